"""Who can crew a unit and how many it takes, and the equipment in which a platoon is seated."""

from collections.abc import Iterable

from kitgen.engine.turn import Turn
from kitgen.model.company import Company
from kitgen.model.names import slug
from kitgen.model.people import Person, Role
from kitgen.model.units import Machine, Unit, UnitKind
from kitgen.packs.base.game import Game
from kitgen.rules.rulebook import Rules

FOOT = "foot"


def roll_platoon(turn: Turn, subject: str) -> tuple[Machine, int]:
    """The platoon's equipment, and its number of soldiers."""
    movement, weapon = (
        turn.roll("infantry.type", f"{subject}.{feature}", {"feature": feature}).result
        for feature in ("movement", "weapon")
    )
    return outfit(turn.rules, movement, weapon), full_strength(turn.rules, movement)


def full_strength(rules: Rules, movement: str) -> int:
    return rules.row("infantry.movement", movement).integer("soldiers")


def outfit(rules: Rules, movement: str, weapon: str) -> Machine:
    legs, arms = rules.row("infantry.movement", movement), rules.row("infantry.weapons", weapon)
    platoon = Machine(
        name=f"{legs.label} {arms.label} Platoon",
        kind=UnitKind.INFANTRY,
        motive=legs.key,
        tons=legs.integer("tons"),
        bv=legs.integer("bv") + arms.integer("bv"),
        price=legs.number("price") + arms.number("price"),
        walk=legs.integer("walk"),
        jump=legs.integer("jump"),
    )
    Game.of(rules).give_figures(rules, platoon)
    return platoon


def movement_of(rules: Rules, platoon: Machine) -> str:
    row = rules.column("infantry.movement").get(platoon.motive or FOOT)
    return row.key if row else FOOT


def weapon_of(rules: Rules, platoon: Unit) -> str:
    """The one on its record, or else in its name, or else the table's first."""
    known = [row.key for row in rules.column("infantry.weapons").rows]
    named = [weapon for weapon in known if f"-{weapon}-" in f"-{slug(platoon.name)}-"]
    return next(w for w in (*map(slug, platoon.weapons), *named, *known) if w in known)


def is_on_foot(rules: Rules, unit: Machine) -> bool:
    return unit.kind is UnitKind.INFANTRY and movement_of(rules, unit) == FOOT


def vehicle_crew(rules: Rules, vehicle: Machine) -> int:
    return -(-vehicle.tons // rules.integer("recruit.terms", "tons-per-crew"))


def fill_in_crews(turn: Turn, company: Company, keys: Iterable[str]) -> None:
    """Unless the roster gives each of a crew a row, which leaves some of them with no unit."""
    people = {key: company.people[key] for key in keys}
    one_by_one = {person.role for key, person in people.items() if not company.unit_of(key)}
    for key, person in people.items():
        unit = company.unit_of(key)
        if not unit or "crew" in person.model_fields_set or person.role in one_by_one:
            continue
        if person.role is Role.VEHICLE_CREW:
            person.crew = vehicle_crew(turn.rules, unit)
        elif unit.suits:
            person.crew = unit.suits
        elif unit.kind is UnitKind.INFANTRY:
            person.crew = full_strength(turn.rules, "foot")
        if person.crew > 1:
            turn.report(
                f"{unit.name} has the usual crew of {person.crew}, under {person.name}.", company
            )


_CREWS = {
    UnitKind.MECH: Role.MECHWARRIOR,
    UnitKind.FIGHTER: Role.AEROSPACE_PILOT,
    UnitKind.INFANTRY: Role.INFANTRY,
    UnitKind.BATTLE_ARMOR: Role.BATTLE_ARMOR,
}


def crew_for(machine: Machine) -> Role:
    return _CREWS.get(machine.kind, Role.VEHICLE_CREW)


def can_crew(person: Person, unit: Unit) -> bool:
    return person.role is crew_for(unit)
