"""Who and what can go into battle. `status` imports this, so it imports little."""

from kitgen.model.company import Company
from kitgen.model.people import Person
from kitgen.model.units import Unit
from kitgen.rules.adjusting import adjustable
from kitgen.rules.rulebook import Rules


@adjustable
def can_fight(rules: Rules, person: Person) -> bool:
    return person.role.fights and person.hits < rules.integer("heal.limits", "unfit")


@adjustable
def can_deploy(rules: Rules, unit: Unit) -> bool:
    return not unit.mothballed and rules.row("repair.states", unit.state).flag("deploys")


def is_fit(rules: Rules, company: Company, unit: Unit) -> bool:
    pilot = company.pilot_of(unit)
    return pilot is not None and can_fight(rules, pilot) and can_deploy(rules, unit)
