"""`pbp.perks`: familiarity with one machine, and what it buys."""

from typing import Annotated

from pydantic import Field

from kitgen.engine.turn import Turn
from kitgen.model.arguments import Arguments, Positional, Shown
from kitgen.model.battle import Battle, Method
from kitgen.model.company import Company
from kitgen.model.errors import KitgenError
from kitgen.model.fields import Count, Name, Price, Text
from kitgen.model.messages import Message
from kitgen.model.names import slug, suggest
from kitgen.model.people import FATAL_HITS
from kitgen.model.units import Unit, UnitKind, Word
from kitgen.model.wording import cbills
from kitgen.packs.base.battles.accounts import company_of, participants, result_of
from kitgen.packs.pbp.characters import Who
from kitgen.packs.pbp.guests import is_fighting
from kitgen.packs.pbp.purses import spend
from kitgen.packs.pbp.ratings import find_member, own_ratings, perks_of, rating_label
from kitgen.packs.pbp.state import PACK, Perk, Rating, Ride, read
from kitgen.packs.pbp.unit_points import is_mission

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


def develop(turn: Turn, company: Company, order: Develop) -> None:
    """Between missions, buy a PERK for a pilot in the 'Mech that they ride."""
    rules, key = turn.rules, find_member(company, order.person)
    person, unit = company.people[key], company.unit_of(key)
    if unit is None or unit.kind is not UnitKind.MECH:
        raise KitgenError(f"{person.name} has no ’Mech ({_RULE}).", Message("See {unit.assign}."))
    if any(slug(perk.name) == slug(order.perk) for perk in perks_of(unit, key)):
        raise KitgenError(f"{person.name} has {order.perk} in the {unit.name} already.")
    if is_fighting(turn, company, key):
        turn.forbid(
            company, f"{person.name} is on a mission, and perks come between them ({_RULE})."
        )
    if order.grants:
        _check_heirloom(turn, company, key, unit, order.grants)
    ride = unit.kept_by(PACK, Ride)
    points = rules.integer(_RULE, "points") if order.points is None else order.points
    cost = rules.number(_RULE, "cash") if order.price is None else order.price
    if points > (held := ride.familiarity.get(key, 0)):
        turn.forbid(
            company,
            f"{order.perk} takes {points} familiarity, and {person.name} has {held} with the "
            f"{unit.name} ({_RULE}).",
        )
    spend(turn, company, person, cost, f"{order.perk} ({_RULE})")
    ride.familiarity[key] = max(0, held - points)
    ride.perks.append(
        Perk(name=order.perk, pilot=key, effect=order.effect, ew=order.ew, grants=order.grants)
    )
    turn.report(
        f"{person.name} develops {order.perk} in the {unit.name}, for {points} familiarity and "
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


def mark_heirloom(turn: Turn, company: Company, order: Heirloom) -> None:
    """Mark a 'Mech as an heirloom, whose perk can grant an option."""
    unit = company.units[company.find_unit(order.unit)]
    unit.kept_by(PACK, Ride).heirloom = not order.off
    turn.report(f"The {unit.name} is {'no' if order.off else 'an'} heirloom.", company)


class Flaw(Arguments):
    unit: Machine
    name: Annotated[Word, Positional()]


def add_flaw(turn: Turn, company: Company, order: Flaw) -> None:
    """Note a bad perk, merit or flaw that comes with a 'Mech. It joins the unit's quirks."""
    unit = company.units[company.find_unit(order.unit)]
    unit.quirks = list(dict.fromkeys([*unit.quirks, order.name]))
    turn.report(f"The {unit.name} has the quirk {order.name}.", company)
