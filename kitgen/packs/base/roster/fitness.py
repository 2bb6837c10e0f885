"""Who and what can go into battle. `status` imports this, so it imports little."""

from kitgen.model.company import Company
from kitgen.model.people import Person
from kitgen.model.units import Unit
from kitgen.packs.base.points import Roster
from kitgen.rules.rulebook import Rules


def can_fight(rules: Rules, person: Person) -> bool:
    is_able = person.role.fights and person.hits < rules.integer("heal.limits", "unfit")
    return is_able and not Roster.of(rules).is_laid_up(person)


def can_deploy(rules: Rules, unit: Unit) -> bool:
    if unit.mothballed or not rules.row("repair.states", unit.state).flag("deploys"):
        return False
    checks = Roster.of(rules).grounded
    return not (checks and any(is_grounded(rules, unit) for is_grounded in checks))


def is_fit(rules: Rules, company: Company, unit: Unit) -> bool:
    pilot = company.pilot_of(unit)
    return pilot is not None and can_fight(rules, pilot) and can_deploy(rules, unit)
