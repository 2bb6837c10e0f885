"""Crews and named pilots: hiring them, what their Support Points buy, and their handicap."""

from collections.abc import Iterable
from decimal import Decimal
from typing import Annotated, NamedTuple

from pydantic import Field

from kitgen.engine.turn import Turn
from kitgen.model.arguments import Arguments, Positional, Shown
from kitgen.model.battle import Combatant
from kitgen.model.company import Company
from kitgen.model.errors import KitgenError
from kitgen.model.fields import Name
from kitgen.model.messages import Command, Message
from kitgen.model.names import find, new_id
from kitgen.model.people import Person, Role
from kitgen.packs.base.game import Game, skills_text
from kitgen.packs.base.roster.crews import can_crew, crew_for
from kitgen.packs.base.roster.enlisting import fill_in_skills
from kitgen.packs.base.roster.personnel import appoint_commander, close_vacancy, roll_name
from kitgen.packs.chaos.money import buy, cost_of, sp
from kitgen.packs.chaos.state import ID, Pilot, is_named
from kitgen.rules.rulebook import Rules
from kitgen.rules.tables import Row

EDGE, ABILITY = "edge", "ability"
LADDERS = "chaos.ladders"


class Ladder(NamedTuple):
    """One column of a pilot's card."""

    id: str
    label: str
    field: str  # of the person, for a skill
    now: int
    reached: Row | None
    ahead: list[Row]

    @property
    def placed(self) -> int:
        return self.reached.integer("sp") if self.reached else 0

    @property
    def handicap(self) -> int:
        return self.reached.integer("handicap") if self.reached else 0

    @property
    def next_cost(self) -> int | None:
        return self.ahead[0].integer("sp") - self.placed if self.ahead else None


def ladders_of(rules: Rules, person: Person) -> dict[str, Ladder]:
    """Read from the pilot's skills, so that one who was typed in has the handicap to match."""
    game = Game.of(rules)
    names = (name.lower() for name in game.skill_names)
    columns = [
        *zip(names, game.skills, game.skills_of(person), strict=True),
        (EDGE, "", person.edge),
        (ABILITY, "", len(person.abilities)),
    ]
    ladders = {}
    for key, field, now in columns:
        rows, better = rules.column(LADDERS, column=key).rows, -1 if field else 1
        ahead = [row for row in rows if better * row.integer("gives") > better * now]
        reached = rows[-len(ahead) - 1] if len(ahead) < len(rows) else None
        ladders[key] = Ladder(key, rules.table(LADDERS).label(key), field, now, reached, ahead)
    return ladders


def handicap_of(rules: Rules, person: Person) -> int:
    return sum(ladder.handicap for ladder in ladders_of(rules, person).values())


def side_handicap(rules: Rules, company: Company, units: Iterable[Combatant]) -> int:
    """The average, in tenths. The plain crew of a cheap unit does not bring it down."""
    game, least = Game.of(rules), rules.number("chaos.pilots", "counted-from")
    in_bv = 1 if game.id == "classic" else rules.number("chaos.pilots", "bv-pv")
    counted = [
        handicap_of(rules, pilot)
        for unit in units
        if (pilot := company.people.get(unit.pilot or ""))
        if is_named(pilot) or game.strength(unit) * in_bv >= least
    ]
    return 10 * sum(counted) // len(counted) if counted else 0


def drawn_handicap(rules: Rules, units: Iterable[Combatant]) -> int:
    """The same, for an enemy that is on no roster."""
    game = Game.of(rules)
    crews = [
        Person(name=u.tag, role=Role.MECHWARRIOR, **game.skill_fields(game.skills_of(u)))
        for u in units
    ]
    return 10 * sum(handicap_of(rules, crew) for crew in crews) // max(1, len(crews))


def named_pilots(company: Company) -> dict[str, Person]:
    return {key: person for key, person in company.people.items() if is_named(person)}


def give_name(rules: Rules, person: Person) -> None:
    person.kept_by(ID, Pilot).named = True
    free = (row for row in rules.column(LADDERS, column=EDGE).rows if not row.integer("sp"))
    person.edge = max([person.edge, *(row.integer("gives") for row in free)])


def ability_effect(rules: Rules, ability: str) -> str:
    """All but Edge are in the players' own book."""
    row = rules.column("chaos.edge").get(ability)
    return row.text() if row else ""


def hiring_fee(rules: Rules, person: Person) -> Decimal:
    if person.role is Role.BATTLE_ARMOR:
        return person.crew * cost_of(rules, "trooper-hired")
    return cost_of(rules, "crew") if person.role.fights else Decimal(0)


def _require_room(turn: Turn, company: Company) -> None:
    if len(named_pilots(company)) >= (most := turn.rules.integer("chaos.pilots", "most")):
        turn.forbid(company, f"A command has {most} named pilots at most.")


def new_crew(turn: Turn, company: Company, role: Role, name: str | None = None) -> str:
    name = name or roll_name(turn, company, f"{company.id}.crew")
    person, key = Person(name=name, role=role), new_id(name, company.people)
    fill_in_skills(turn.rules, person)
    company.people[key] = person
    close_vacancy(company, role)
    return key


class Hire(Arguments):
    name: Annotated[Name | None, Positional()] = Field(default=None, description="Default: rolled.")
    unit: Annotated[str | None, Shown("UNIT")] = Field(
        default=None, description="Default: the first that has no crew."
    )
    named: bool = Field(default=False, description="A named pilot, who can improve.")
    player: Name | None = Field(default=None, description="Who plays this character.")


def hire(turn: Turn, company: Company, arguments: Hire) -> None:
    """Hire a crew or a named pilot, and give them a unit."""
    rules, empty = turn.rules, (unit for unit in company.units.values() if not unit.pilot)
    unit = company.units[company.find_unit(arguments.unit)] if arguments.unit else next(empty, None)
    if arguments.named:
        _require_room(turn, company)
    key = new_crew(turn, company, crew_for(unit) if unit else Role.MECHWARRIOR, arguments.name)
    person = company.people[key]
    person.player, person.crew = arguments.player, (unit and unit.suits) or 1
    fee = cost_of(rules, "named") if arguments.named else hiring_fee(rules, person)
    paid = buy(turn, company, fee, "hiring", f"Hiring {person.name}")
    if arguments.named:
        give_name(rules, person)
    if unit:
        unit.pilot = key
    seat = f", in the {unit.name}" if unit else ""
    turn.report(
        f"{person.name} ({skills_text(person.skills)}) joins for {sp(paid)}{seat}.", company
    )
    if company.commander is None:
        appoint_commander(turn, company)


def seat_the_idle(company: Company) -> None:
    """Named pilots first, since only they improve."""
    for key, person in sorted(company.people.items(), key=lambda each: not is_named(each[1])):
        free = (u for u in company.units.values() if not u.pilot and can_crew(person, u))
        if company.unit_of(key) is None and (unit := next(free, None)):
            unit.pilot = key


class NamePilot(Arguments):
    person: Annotated[str, Positional()]
    free: bool = Field(default=False, description="Charge nothing, as for a founder.")


def name_pilot(turn: Turn, company: Company, arguments: NamePilot) -> None:
    """Make a crew a named pilot, for the difference between the two hiring fees."""
    rules, person = turn.rules, company.people[company.find_person(arguments.person)]
    if is_named(person) or not person.role.fights:
        cause = "is a named pilot already" if is_named(person) else "does not fight"
        raise KitgenError(f"{person.name} {cause}.", "Choose a plain crew.")
    _require_room(turn, company)
    fee = 0 if arguments.free else max(Decimal(0), cost_of(rules, "named") - cost_of(rules, "crew"))
    buy(turn, company, fee, "hiring", f"Naming {person.name}")
    give_name(rules, person)
    turn.report(f"{person.name} is now a named pilot, for {sp(fee)}.", company)


class Train(Arguments):
    person: Annotated[str, Positional()]
    subject: Annotated[str, Positional()] = Field(description="A skill, edge or ability.")
    called: Name | None = Field(
        default=None, description="The new ability, from your book. Players read it."
    )


def train(turn: Turn, company: Company, arguments: Train) -> None:
    """Place a named pilot’s own Support Points, to reach the next step of a column."""
    key = company.find_person(arguments.person)
    person = company.people[key]
    if not is_named(person):
        raise KitgenError(
            f"{person.name} is not a named pilot, and only they improve.",
            Message("Make them one with {}.", Command("person.promote", key)),
        )
    ladders = ladders_of(turn.rules, person)
    names = {name: [ladder.label, ladder.field or name] for name, ladder in ladders.items()}
    ladder = ladders[find(arguments.subject, names, "column")]
    if (cost := ladder.next_cost) is None:
        raise KitgenError(f"{person.name} is at the top of {ladder.label}.", "Choose another.")
    if (ladder.id == ABILITY) != bool(arguments.called):
        raise KitgenError(
            "A new ability needs a name, and nothing else takes one.",
            Message("Give {called} with an ability, and only then."),
        )
    if turn.campaign.cash(company) < 0:
        turn.forbid(company, "A command in debt may not train.")
    if cost > person.xp:
        turn.forbid(
            company, f"That step takes {sp(cost)}, and {person.name} has {sp(person.xp)} to place."
        )
    person.xp, gives = max(0, person.xp - cost), ladder.ahead[0].integer("gives")
    if arguments.called:
        person.abilities.append(arguments.called)
    else:
        setattr(person, ladder.field or EDGE, gives)
    turn.report(
        f"{person.name} places {sp(cost)}: {arguments.called or f'{ladder.label} {gives}'}. "
        f"Handicap is {handicap_of(turn.rules, person)}, with {sp(person.xp)} left.",
        company,
    )
