"""`kitgen household`: knights, their 'Mechs, and squires."""

from typing import Annotated

from pydantic import Field

from kitgen.engine.turn import Turn
from kitgen.model.arguments import Arguments, Positional, Shown
from kitgen.model.company import Company
from kitgen.model.errors import KitgenError
from kitgen.model.fields import Choice
from kitgen.model.messages import Command, Message
from kitgen.model.people import Role
from kitgen.model.wording import counted, listed
from kitgen.packs.base.roster.personnel import raise_rank
from kitgen.packs.base.roster.training import Train, train
from kitgen.packs.nobles import household, land
from kitgen.packs.nobles.household import owner_of, standing_of, those, unhorsed
from kitgen.packs.nobles.limits import within_limits
from kitgen.packs.nobles.state import (
    PACK,
    Standing,
    Station,
    Tenure,
    house_of,
    station_of,
)
from kitgen.rules.rulebook import Rules

GRANT = "household.grant"


class Who(Arguments):
    person: Annotated[str, Positional(), Shown("PERSON")] = Field(description="Their name or id.")


class Grant(Who):
    unit: Annotated[str | None, Shown("UNIT")] = Field(
        default=None, description="The ’Mech to give. Default: the one that they pilot."
    )


def knight(turn: Turn, company: Company, arguments: Grant) -> None:
    """Knight a squire, who then owns the 'Mech that the noble hands over."""
    key = company.find_person(arguments.person)
    person, standing = company.people[key], standing_of(company, key)
    if standing is not Standing.SQUIRE:
        cause = f"New knights come from the squires, and {person.name} is none (nobles.knights)."
        if standing is not Standing.CIVILIAN:
            raise KitgenError(cause, Message("See {household.list}."))
        turn.forbid(company, cause)
    knights, limit = (
        len(those(company, Standing.KNIGHT)),
        household.knight_limit(turn.rules, company),
    )
    if waiting := unhorsed(company):
        turn.forbid(
            company,
            f"Nobody is knighted while {company.people[waiting[0]].name} lacks a ’Mech "
            "(nobles.knights).",
            Message("Give one with {household.grant}."),
        )
    if knights >= limit:
        turn.forbid(
            company,
            f"The house has {counted(knights, 'knight')}, and may have {limit} (nobles.titles).",
        )
    with within_limits(turn, company):
        unit = _unit_for(turn, company, key, arguments.unit)
        if not person.is_officer:
            raise_rank(turn, company, key, 1)
        dub(turn.rules, company, key, unit)
    turn.report(f"{person.name} is knighted, and owns the {company.units[unit].name}.", company)


def dub(rules: Rules, company: Company, key: str, unit: str) -> None:
    person = company.people[key]
    station = person.kept_by(PACK, Station)
    station.standing, person.brought = Standing.KNIGHT, None
    station.title = land.title_name(rules, house_of(company), "knight")
    hand_over(company, key, unit)


def hand_over(company: Company, key: str, given: str) -> None:
    """A knight owns one 'Mech, so any other goes back to the noble."""
    unit, old = company.units[given], company.unit_of(key)
    for other in company.units.values():
        if PACK in other.ext and other.kept_by(PACK, Tenure).owner == key:
            other.kept_by(PACK, Tenure).owner = None
    if old and old is not unit:
        old.pilot = None
        if unit.lance is None:
            unit.lance, old.lance = old.lance, None
    unit.pilot, unit.repair_held = key, False
    unit.kept_by(PACK, Tenure).owner = key


def _unit_for(turn: Turn, company: Company, key: str, typed: str | None) -> str:
    ridden = next((each for each, unit in company.units.items() if unit.pilot == key), None)
    given = company.find_unit(typed) if typed else ridden
    if given is None:
        raise KitgenError(
            f"{company.people[key].name} pilots no ’Mech.", Message("Name one with {unit}.")
        )
    unit = company.units[given]
    if not household.is_knightly(turn.rules, unit):
        turn.forbid(
            company,
            f"A knight needs a BattleMech, and the {unit.name} is civilian, scrap or no ’Mech at "
            "all (nobles.knights).",
        )
    if (owner := owner_of(company, unit)) and owner != key:
        turn.forbid(
            company, f"The {unit.name} belongs to {company.people[owner].name} (nobles.knights)."
        )
    return given


def grant(turn: Turn, company: Company, arguments: Grant) -> None:
    """Give a knight a 'Mech, in place of one that is lost or goes back to the noble."""
    key = company.find_person(arguments.person)
    name = company.people[key].name
    if standing_of(company, key) is not Standing.KNIGHT:
        raise KitgenError(f"{name} is not a knight.", Message("See {household.knight}."))
    with within_limits(turn, company):
        unit = _unit_for(turn, company, key, arguments.unit)
        hand_over(company, key, unit)
    turn.report(f"{name} now owns the {company.units[unit].name}.", company)
    if not unhorsed(company):
        turn.answered(company, GRANT)


def ask_for_mechs(turn: Turn, company: Company) -> None:
    if waiting := unhorsed(company):
        turn.ask(
            f"knights-{company.id}",
            company,
            GRANT,
            f"The house owes a ’Mech to {listed(company.people[key].name for key in waiting)}.",
            optional=True,
            answers={
                "See what is for sale": Command("market.list"),
                "Give one": Command("household.grant", waiting[0], unit="UNIT"),
            },
        )


def squire(turn: Turn, company: Company, arguments: Who) -> None:
    """Make a squire of a dependent who has the XP, or of a civilian with a 'Mech kill."""
    key = company.find_person(arguments.person)
    person, standing = company.people[key], standing_of(company, key)
    needed, kills = (
        turn.rules.integer("nobles.household", "mech-kills"),
        station_of(person).mech_kills,
    )
    if standing not in (Standing.DEPENDENT, Standing.CIVILIAN):
        raise KitgenError(
            f"{person.name} is neither a dependent nor a civilian MechWarrior (nobles.squires).",
            Message("A MechWarrior from {person.recruits} is a squire once hired."),
        )
    if standing is Standing.CIVILIAN and kills < needed:
        turn.forbid(
            company,
            f"A civilian needs {counted(needed, '’Mech kill')}, and {person.name} has {kills} "
            "(nobles.squires).",
        )
    with within_limits(turn, company):
        if standing is Standing.DEPENDENT:
            train(turn, company, Train(person=key, subject=Role.MECHWARRIOR))
            person.kept_by(PACK, Station).family = True
        else:
            person.kept_by(PACK, Station).standing = None
            if working := company.unit_of(key):
                working.pilot = None
    turn.report(f"{person.name} is a squire.", company)


class Bond(Choice):
    FAMILY = "family"
    VASSAL = "vassal"


class Kin(Who):
    bond: Annotated[Bond, Positional()] = Field(description="family or vassal.")


def set_kin(turn: Turn, company: Company, arguments: Kin) -> None:
    """Say whether someone is family. A knight of the family is first in line for the title."""
    person = company.people[company.find_person(arguments.person)]
    person.kept_by(PACK, Station).family = is_family = arguments.bond is Bond.FAMILY
    turn.report(f"{person.name} is {'family' if is_family else 'a vassal'}.", company)
