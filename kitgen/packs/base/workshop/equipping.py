"""The commands that enter a platoon, change its equipment and put it in a transport."""

from typing import Annotated

from pydantic import Field

from kitgen.engine.turn import Turn
from kitgen.model.arguments import Arguments, Positional, Shown
from kitgen.model.company import Company, names_of
from kitgen.model.errors import KitgenError
from kitgen.model.fields import Name
from kitgen.model.messages import Message
from kitgen.model.money import ZERO
from kitgen.model.names import find, new_id
from kitgen.model.people import Level, Person, Role
from kitgen.model.units import Unit, UnitKind
from kitgen.model.wording import cbills
from kitgen.packs.base.money.costs import require_cash, store_factor
from kitgen.packs.base.roster.crews import full_strength, is_on_foot, movement_of, outfit, weapon_of
from kitgen.packs.base.roster.enlisting import fill_in_skills, receive_unit
from kitgen.packs.base.universe.battle_armor import why_not_carried
from kitgen.packs.base.workshop.repairs import workshop_of
from kitgen.rules.rulebook import Rules
from kitgen.rules.tables import Row

_MOVEMENT = "foot, motorized, jump or mechanized."
_WEAPONS = "rifle, machine-gun, flamer, srm, lrm or laser."


def find_platoon(company: Company, typed: str, *, or_squad: bool = False) -> str:
    """By its unit, or by the name of its soldiers' record."""
    platoons = {
        key: [
            unit.name,
            *([unit.pilot or "", *names_of(p)] if (p := company.pilot_of(unit)) else []),
        ]
        for key, unit in company.units.items()
        if unit.kind is UnitKind.INFANTRY or (or_squad and unit.suits)
    }
    return find(typed, platoons, "platoon or squad" if or_squad else "platoon")


def _find_row(rules: Rules, table: str, typed: str, what: str) -> Row:
    rows = {row.key: row for row in rules.column(table).rows}
    return rows[find(typed, {key: [row.label] for key, row in rows.items()}, what)]


class AddPlatoon(Arguments):
    name: Annotated[Name, Positional()]
    movement: str = Field(default="foot", description=_MOVEMENT)
    weapon: str = Field(default="rifle", description=_WEAPONS)
    skill: Level = Level.REGULAR
    soldiers: Annotated[int, Field(ge=1, le=100)] | None = Field(
        default=None, description="Default: a full platoon."
    )


def add_platoon(turn: Turn, company: Company, arguments: AddPlatoon) -> None:
    """Enter a platoon that the company already has, with its equipment. Nothing is charged."""
    rules = turn.rules
    movement = _find_row(rules, "infantry.movement", arguments.movement, "kind of movement").key
    weapon = _find_row(rules, "infantry.weapons", arguments.weapon, "platoon weapon").key
    person = new_id(arguments.name, company.people)
    company.people[person] = Person(
        name=arguments.name,
        role=Role.INFANTRY,
        skill=arguments.skill,
        crew=arguments.soldiers or full_strength(rules, movement),
    )
    fill_in_skills(rules, company.people[person])
    key = receive_unit(turn, company, outfit(rules, movement, weapon))
    company.units[key].pilot = person
    turn.report(
        f"{arguments.name} joins the company, as a {company.units[key].name} ({key}).", company
    )


class Equip(Arguments):
    platoon: Annotated[str, Positional()]
    movement: str | None = Field(default=None, description=_MOVEMENT)
    weapon: str | None = Field(default=None, description=_WEAPONS)


def equip(turn: Turn, company: Company, arguments: Equip) -> None:
    """Buy a platoon other weapons or transport, at list price."""
    rules, platoon = turn.rules, company.units[find_platoon(company, arguments.platoon)]
    old = movement_of(rules, platoon), weapon_of(rules, platoon)
    legs = _find_row(rules, "infantry.movement", arguments.movement or old[0], "kind of movement")
    arms = _find_row(rules, "infantry.weapons", arguments.weapon or old[1], "platoon weapon")
    bought = [row for row, held in zip((legs, arms), old, strict=True) if row.key != held]
    if not bought:
        raise KitgenError(
            f"That changes nothing for the {platoon.name}.",
            Message("Give another {movement} or {weapon}."),
        )
    level = workshop_of(rules, turn.campaign, company).parts_level
    for item in (rules.row("infantry.equipment", row.key) for row in bought):
        if item.integer() > level:
            turn.forbid(
                company,
                f"{item.label}: that takes parts level {item.integer()}, and the company has "
                f"{level} (infantry.equipment).",
            )
    factor = store_factor(rules, turn.campaign, company)
    cost = sum((row.number("price") * factor for row in bought), ZERO)
    require_cash(turn, company, cost, "The equipment (infantry.equipment)")
    turn.post(company, -cost, "purchases", f"Equipment for {platoon.name}")
    _reissue(rules, platoon, old, (legs.key, arms.key))
    working = " + ".join(f"{row.label} {cbills(row.number('price') * factor)}" for row in bought)
    turn.report(f"The {platoon.name} has its new equipment: {working}.", company)


def _reissue(rules: Rules, platoon: Unit, old: tuple[str, str], new: tuple[str, str]) -> None:
    figures = outfit(rules, *new).specification()
    if platoon.name != outfit(rules, *old).name:
        del figures["name"]  # the players have named it
    for field, value in figures.items():
        setattr(platoon, field, value)
    platoon.weapons = [new[1]]


class Mount(Arguments):
    platoon: Annotated[str, Positional()] = Field(description="Or a squad of battle armor.")
    transport: Annotated[str, Positional(), Shown("VEHICLE")] = Field(
        description="Or an OmniMech, for a squad. Or 'none'."
    )


def mount(turn: Turn, company: Company, arguments: Mount) -> None:
    """Give a foot platoon or a squad of battle armor its ride, and so that unit's lance."""
    key = find_platoon(company, arguments.platoon, or_squad=True)
    platoon, spoils = company.units[key], company.spoils
    if arguments.transport.lower() == "none":
        spoils.carriers.pop(key, None)
        turn.report(f"The {platoon.name} has no transport.", company)
        return
    if not (platoon.suits or is_on_foot(turn.rules, platoon)):
        raise KitgenError(f"The {platoon.name} is not on foot, so it cannot ride in a transport.")
    carrier = company.find_unit(arguments.transport)
    vehicle = company.units[carrier]
    if platoon.suits:
        riders = (other for other, ride in spoils.carriers.items() if ride == carrier)
        aboard = [company.units[each] for each in riders if each != key and each in company.units]
        if cause := why_not_carried(turn.rules, platoon, vehicle, aboard):
            turn.forbid(company, f"{cause}.", "Choose another, or let the squad walk.")
    elif vehicle.kind not in (UnitKind.VEHICLE, UnitKind.VTOL):
        turn.forbid(company, f"The {vehicle.name} is not a vehicle (infantry.deployment).")
    spoils.carriers[key], platoon.lance = carrier, vehicle.lance
    spoils.operations.pop(key, None)
    where = "on" if vehicle.kind is UnitKind.MECH else "in"
    turn.report(f"The {platoon.name} rides {where} the {vehicle.name}.", company)
