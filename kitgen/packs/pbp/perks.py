"""What each character has of their own: C-bills, and the perks that familiarity buys."""

from collections.abc import Callable
from decimal import Decimal
from typing import Annotated

from pydantic import Field

from kitgen.engine.turn import Turn
from kitgen.model.arguments import Arguments, Positional, Shown
from kitgen.model.battle import Battle, Method
from kitgen.model.company import Company
from kitgen.model.errors import KitgenError
from kitgen.model.fields import Count, Money, Name, Price, Text
from kitgen.model.messages import Message
from kitgen.model.money import ZERO, instalments, to_cents
from kitgen.model.names import slug, suggest
from kitgen.model.people import FATAL_HITS, Person
from kitgen.model.units import Unit, UnitKind, Word
from kitgen.model.wording import cbills
from kitgen.packs.base.battles.accounts import company_of, participants, result_of
from kitgen.packs.base.money.costs import require_cash, salary
from kitgen.packs.pbp.characters import (
    Who,
    find_member,
    members,
    own_ratings,
    perks_of,
    rating_label,
)
from kitgen.packs.pbp.guests import is_fighting
from kitgen.packs.pbp.state import PACK, Character, Perk, Rating, Ride, read
from kitgen.packs.pbp.unit_points import is_mission


class Pay(Arguments):
    person: Who
    amount: Money = Field(description="From the treasury to the purse. Below zero, the other way.")


def pay(turn: Turn, company: Company, arguments: Pay) -> None:
    """Move C-bills between the treasury and a character's own purse."""
    person = company.people[find_member(company, arguments.person)]
    require_cash(turn, company, arguments.amount, f"Paying {person.name}")
    spend(turn, company, person, -arguments.amount, "That payment (pbp.characters)")
    way = "to" if arguments.amount > 0 else "in by"
    turn.post(company, -arguments.amount, "purses", f"Paid {way} {person.name}")
    purse = person.kept_by(PACK, Character).cash
    turn.report(f"{person.name} now has {cbills(purse)} C-bills.", company)


def spend(turn: Turn, company: Company, person: Person, cost: Decimal, what: str) -> None:
    character = person.kept_by(PACK, Character)
    if cost > character.cash:
        turn.forbid(
            company,
            f"{what} costs {cbills(cost)}, and {person.name} has {cbills(character.cash)}.",
            Message("{person.pay} fills a purse from the treasury."),
        )
    character.cash = max(ZERO, character.cash - cost)


def bank_salaries(usual: Callable[[Turn, Company], None], turn: Turn, company: Company) -> None:
    usual(turn, company)
    if turn.rules.is_on("purses"):
        for person in members(company).values():
            person.kept_by(PACK, Character).cash += to_cents(salary(turn.rules, person))


def bank_dividends(turn: Turn, company: Company) -> None:
    """The month's shareholders' cut, a share at a time, so that no cent is lost."""
    entries = (e for e in turn.campaign.ledger.entries if e.category == "shareholders")
    cut = -sum((entry.change_for(company.id) for entry in entries), ZERO)
    held = sum(person.shares for person in company.people.values())
    if cut <= 0 or not held or not turn.rules.is_on("purses"):
        return
    each = instalments(cut, held)
    for person in company.people.values():
        theirs, each = each[: person.shares], each[person.shares :]
        if theirs and person.role.fights:
            person.kept_by(PACK, Character).cash += max(ZERO, sum(theirs, ZERO))


Machine = Annotated[str, Positional(), Shown("UNIT")]

_RULE = "pbp.perks"


def grow_familiar(turn: Turn, battle: Battle) -> None:
    if not is_mission(battle) or result_of(battle).method is Method.REFUSED:
        return
    units, gain = company_of(turn, battle).units, turn.rules.integer(_RULE, "per-mission")
    for participant in participants(battle):
        unit = units.get(participant.key)
        if unit and unit.kind is UnitKind.MECH and participant.unit_result.hits < FATAL_HITS:
            known = unit.kept_by(PACK, Ride).familiarity
            known[participant.pilot] = known.get(participant.pilot, 0) + gain


class Develop(Arguments):
    person: Who
    perk: Annotated[Name, Positional()]
    effect: Text = Field(default="", description="What it does. Players read it.")
    ew: bool = Field(default=False, description="It is electronic, so Guardian ECM disrupts it.")
    grants: Rating | None = Field(default=None, description="The option from an heirloom’s perk.")
    points: Count | None = Field(default=None, description="Familiarity, in place of the usual.")
    price: Price | None = Field(default=None, description="C-bills, in place of the usual.")


def develop(turn: Turn, company: Company, arguments: Develop) -> None:
    """Between missions, buy a perk for a pilot in the 'Mech that they ride."""
    rules, key = turn.rules, find_member(company, arguments.person)
    person, unit = company.people[key], company.unit_of(key)
    if unit is None or unit.kind is not UnitKind.MECH:
        raise KitgenError(f"{person.name} has no ’Mech ({_RULE}).", Message("See {unit.assign}."))
    if any(slug(perk.name) == slug(arguments.perk) for perk in perks_of(unit, key)):
        raise KitgenError(f"{person.name} has {arguments.perk} in the {unit.name} already.")
    if is_fighting(turn, company, key):
        turn.forbid(
            company, f"{person.name} is on a mission, and perks come between them ({_RULE})."
        )
    if arguments.grants:
        _check_heirloom(turn, company, key, unit, arguments.grants)
    ride = unit.kept_by(PACK, Ride)
    points = rules.integer(_RULE, "points") if arguments.points is None else arguments.points
    cost = rules.number(_RULE, "cash") if arguments.price is None else arguments.price
    if points > (held := ride.familiarity.get(key, 0)):
        turn.forbid(
            company,
            f"{arguments.perk} takes {points} familiarity, and {person.name} has {held} with the "
            f"{unit.name} ({_RULE}).",
        )
    spend(turn, company, person, cost, f"{arguments.perk} ({_RULE})")
    ride.familiarity[key] = max(0, held - points)
    ride.perks.append(
        Perk(
            name=arguments.perk,
            pilot=key,
            effect=arguments.effect,
            ew=arguments.ew,
            grants=arguments.grants,
        )
    )
    turn.report(
        f"{person.name} develops {arguments.perk} in the {unit.name}, for {points} familiarity and "
        f"{cbills(cost)} C-bills.",
        company,
    )


def _check_heirloom(turn: Turn, company: Company, key: str, unit: Unit, option: Rating) -> None:
    rules, person = turn.rules, company.people[key]
    options, label = rules.column("pbp.heirlooms"), rating_label(rules, option)
    if options.get(option) is None:
        fix = suggest(option, [row.key for row in options.rows])
        turn.forbid(company, f"No heirloom grants {label} ({_RULE}).", fix)
    if not read(unit, Ride).heirloom:
        fix = Message("{perk.heirloom} makes it one.")
        turn.forbid(company, f"The {unit.name} is not an heirloom ({_RULE}).", fix)
    if own_ratings(rules, person)[option]:
        turn.forbid(company, f"{person.name} has {label} already ({_RULE}).")
    if any(perk.grants for perk in perks_of(unit, key)):
        turn.forbid(company, f"An heirloom grants one option, and this one has ({_RULE}).")


class Heirloom(Arguments):
    unit: Machine
    off: bool = Field(default=False, description="It is not one after all.")


def mark_heirloom(turn: Turn, company: Company, arguments: Heirloom) -> None:
    """Mark a 'Mech as an heirloom, whose perk can grant an option."""
    unit = company.units[company.find_unit(arguments.unit)]
    unit.kept_by(PACK, Ride).heirloom = not arguments.off
    turn.report(f"The {unit.name} is {'no' if arguments.off else 'an'} heirloom.", company)


class Flaw(Arguments):
    unit: Machine
    name: Annotated[Word, Positional()]


def add_flaw(turn: Turn, company: Company, arguments: Flaw) -> None:
    """Note a bad perk, merit or flaw that comes with a 'Mech. It joins the unit's quirks."""
    unit = company.units[company.find_unit(arguments.unit)]
    unit.quirks = list(dict.fromkeys([*unit.quirks, arguments.name]))
    turn.report(f"The {unit.name} has the quirk {arguments.name}.", company)
