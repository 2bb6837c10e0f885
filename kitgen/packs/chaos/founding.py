"""A new command, and a fresh start for one that has failed."""

from decimal import Decimal

from kitgen.engine.turn import Turn
from kitgen.model.arguments import Arguments
from kitgen.model.company import Company
from kitgen.model.errors import KitgenError
from kitgen.model.messages import Message, drop
from kitgen.model.roster import Founding
from kitgen.model.wording import counted
from kitgen.packs.base.game import Game
from kitgen.packs.base.roster.crews import crew_for
from kitgen.packs.base.roster.enlisting import found_from_roster
from kitgen.packs.base.universe.factions import is_hiring_hall
from kitgen.packs.base.universe.machines import GENERAL
from kitgen.packs.chaos import money
from kitgen.packs.chaos.enemy import cut_to_size, roll_force
from kitgen.packs.chaos.forces import Limits, limits_at, points_of
from kitgen.packs.chaos.market import take_in
from kitgen.packs.chaos.pilots import give_name, new_crew
from kitgen.packs.chaos.reputation import RULING
from kitgen.packs.chaos.state import ID, Mark, Standing
from kitgen.rules.rulebook import Rules


def _figure(rules: Rules, key: str) -> int:
    return rules.integer("chaos.found", key)


def found(turn: Turn, company: Company, founding: Founding) -> None:
    rules = turn.rules
    if (founding.techs, founding.doctors, founding.admins) != (None, None, None):
        raise KitgenError("Chaos Campaign has no staff.", drop("techs", "doctors", "admins"))
    limits = limits_at(rules, _figure(rules, "scale"))._replace(units=_figure(rules, "units"))
    if not founding.roster:
        _roll_units(turn, company, limits)
    found_from_roster(turn, company, founding)
    if not limits.allow(rules, company.units.values()):
        points = f"{points_of(rules, company.units.values()):,} {Game.of(rules).strength_name}"
        turn.warn(
            f"A new command has at most {limits.units} units, worth {limits.points:,}. "
            f"This one has {len(company.units)}, worth {points}, and is kept as you wrote it."
        )
    _name_founders(rules, company)
    _mention_spare_players(turn, company)
    start = _figure(rules, "reputation")
    company.ext[ID] = Standing(
        scale=_figure(rules, "scale"),
        marks=[Mark(date=turn.today, event=RULING, label="A new command", points=start)],
        at_hall=is_hiring_hall(rules, company.place.world, turn.today),
    )


def _mention_spare_players(turn: Turn, company: Company) -> None:
    players, units = int(turn.rules.option("players")), len(company.units)
    if players > units and len(turn.campaign.companies) == 1:
        turn.report(
            f"With {counted(units, 'unit')} for {counted(players, 'player')}, whoever has none "
            "helps to run the enemy. To seat more, buy a unit and hire its pilot before you sign.",
            company,
        )


def first_warchest(rules: Rules) -> Decimal:
    return rules.number("chaos.found", "warchest")


def _roll_units(turn: Turn, company: Company, limits: Limits) -> None:
    rolled = roll_force(turn, f"{company.id}.founding", GENERAL, limits.units)
    for model in cut_to_size(turn, rolled, GENERAL, limits.points, limits, limits.units):
        unit = company.units[take_in(turn, company, model)]
        unit.pilot = new_crew(turn, company, crew_for(model))
        company.commander = company.commander or unit.pilot


def _name_founders(rules: Rules, company: Company) -> None:
    """Each player's character is named, as far as a command may have named pilots."""
    warriors = [person for person in company.people.values() if person.role.fights]
    warriors.sort(key=lambda person: (not person.player, person is not company.leader))
    played = min(sum(bool(p.player) for p in warriors), rules.integer("chaos.pilots", "most"))
    for person in warriors[: max(played, _figure(rules, "named"))]:
        give_name(rules, person)
        person.xp = person.xp or _figure(rules, "pilot-points")


def start_again(turn: Turn, company: Company, _: Arguments) -> None:
    """Disband the command, and found a new one under the same name."""
    if contract := turn.campaign.running_contract(company):
        raise KitgenError(
            f"{company.name} is serving {contract.title}.", Message("See {contract.close} first.")
        )
    if any(not battle.result for battle in turn.campaign.battles_of(company)):
        raise KitgenError("A track is still to be fought.", Message("See {battle.list}."))
    turn.report(f"{company.name} disbands, and its name passes to a new command.", company)
    turn.post(company, -turn.campaign.cash(company), "capital", "The old command’s books closed")
    company.people, company.units, company.lances = {}, {}, {}
    company.commander = company.in_debt_since = company.journey = None
    found(turn, company, Founding())
    money.credit(turn, company, first_warchest(turn.rules), "capital", "Starting cash")
    turn.answered(company, "company.settle")
