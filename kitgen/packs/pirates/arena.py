"""Calling a duel or a 'Mech contest, and the dice that can stand in for one."""

from kitgen.engine.turn import Turn
from kitgen.model.company import Company
from kitgen.model.messages import Command
from kitgen.model.wording import listed
from kitgen.packs.base.battles.battlefield import terrain_setting
from kitgen.packs.base.game import Game
from kitgen.packs.pirates.state import Duel, band_of, figure
from kitgen.rules.rulebook import Rules

REPORT = "duel.report"


def call_duel(turn: Turn, company: Company, title: str, entrants: list[str]) -> Duel:
    terrain = terrain_setting(turn.rules, turn.roll("map.terrain", f"{company.id}.duel").row)
    duel = Duel(title=title, date=turn.today, entrants=entrants, terrain=terrain)
    band_of(company).duel = duel
    return duel


def ask_for_winner(turn: Turn, company: Company, duel: Duel) -> None:
    names = listed(f"{company.people[key].name} ({key})" for key in duel.entrants)
    turn.ask(
        f"duel-{company.id}",
        company,
        REPORT,
        f"{duel.title}: {names} must fight it out.",
        answers={
            "Print the briefing": Command("print", "duel"),
            "Enter the result": Command("duel.report", winner="PERSON"),
            "Or let the dice decide": Command("duel.resolve"),
        },
    )


def best_entrants(turn: Turn, company: Company, candidates: list[str]) -> list[str]:
    """`pirates.mech-contest`: the lowest skills, then the heavier 'Mech, then by lot."""

    def merit(key: str) -> tuple[int, int]:
        unit = company.unit_of(key)
        return sum(Game.of(turn.rules).field_skills(company.people[key])), -(
            unit.tons if unit else 0
        )

    ranked, places = sorted(candidates, key=merit), figure(turn.rules, "entrants")
    if len(ranked) <= places:
        return ranked
    last = merit(ranked[places - 1])
    entrants = [key for key in ranked if merit(key) < last]
    tied = [key for key in ranked if merit(key) == last]
    while len(entrants) < places < len(entrants) + len(tied):
        entrants.append(turn.pick("pirates.mech-contest", f"{company.id}.entrant", tied))
        tied.remove(entrants[-1])
    return [*entrants, *tied][:places]


def strengths(rules: Rules, company: Company, entrants: list[str]) -> dict[str, int]:
    """Strength by skill. Someone with no 'Mech borrows the weakest one entered."""
    rides = {key: company.unit_of(key) for key in entrants}
    game = Game.of(rules)
    weakest = min((game.strength(unit) for unit in rides.values() if unit), default=1000)
    found = {}
    for key, unit in rides.items():
        points, skills = (
            game.strength(unit) if unit else weakest,
            game.field_skills(company.people[key]),
        )
        found[key] = max(1, int(game.with_crew(rules, points, skills)))
    return found


def roll_winner(turn: Turn, company: Company, entrants: list[str]) -> str:
    """Each has a share of a d100 in proportion to their strength."""
    shares = strengths(turn.rules, company, entrants)

    def winner(total: int) -> str:
        mark = (total - 1) * sum(shares.values()) // 100
        for key, share in shares.items():
            if (mark := mark - share) < 0:
                return key
        return entrants[-1]

    def means(total: int) -> str:
        return f"{company.people[winner(total)].name} wins"

    return winner(turn.throw("pirates.duel", company.id, "1d100", means=means))
