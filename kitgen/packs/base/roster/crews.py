"""Who can crew a unit, and how many people that takes where nobody has said."""

from collections.abc import Iterable

from kitgen.engine.turn import Turn
from kitgen.model.company import Company
from kitgen.model.people import Person, Role
from kitgen.model.units import Machine, Unit, UnitKind
from kitgen.packs.base.roster.platoons import full_strength
from kitgen.rules.rulebook import Rules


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
}


def crew_for(machine: Machine) -> Role:
    return _CREWS.get(machine.kind, Role.VEHICLE_CREW)


def can_crew(person: Person, unit: Unit) -> bool:
    return person.role is crew_for(unit)
