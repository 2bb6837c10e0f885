"""`heal.rate`: one hit heals in each period, sooner under a good doctor."""

from collections.abc import Iterator
from datetime import date, timedelta
from typing import NamedTuple

from kitgen.engine.turn import Turn
from kitgen.model.company import Company
from kitgen.model.people import Person, Role
from kitgen.packs.base.roster.skills import credit_tasks, level_of, staff
from kitgen.rules.rulebook import Rules


class Care(NamedTuple):
    patient: Person
    doctor: Person | None
    period: timedelta

    def whole_on(self, today: date) -> date:
        return (self.patient.healing_since or today) + self.period * self.patient.hits


def sick_list(rules: Rules, company: Company) -> Iterator[Care]:
    """The best doctor takes the worst hurt."""
    wounded = sorted((p for p in company.people.values() if p.hits), key=lambda p: -p.hits)
    doctors = list(staff(rules, company, Role.DOCTOR).values()) if wounded else []
    for place, patient in enumerate(wounded):
        ward = place // rules.integer("heal.limits", "patients")
        doctor = doctors[ward] if ward < len(doctors) else None
        days = rules.integer("heal.rate", level_of(rules, doctor) if doctor else "none")
        yield Care(patient, doctor, timedelta(days=days))


def heal(turn: Turn, company: Company) -> None:
    for patient, doctor, period in sick_list(turn.rules, company):
        patient.healing_since = patient.healing_since or turn.today
        if patient.healing_since + period > turn.today:
            continue
        patient.hits -= 1
        patient.healing_since = turn.today if patient.hits else None
        if doctor:
            credit_tasks(turn.rules, doctor, turn.rules.integer("heal.limits", "tasks"))
        if not patient.hits:
            turn.report(f"{patient.name} has recovered.", company)
