"""Wounds: healing, permanent injuries, and whom the dice may not kill away from the table."""

from collections.abc import Iterator
from datetime import date, timedelta
from typing import NamedTuple

from kitgen.engine.turn import Turn
from kitgen.model.company import Company
from kitgen.model.people import Injury, Person, Role
from kitgen.model.units import Damage
from kitgen.packs.base.game import Game
from kitgen.packs.base.points import Roster
from kitgen.packs.base.roster.skills import credit_tasks, level_of, staff
from kitgen.rules.rulebook import Rules


def roll_injury(turn: Turn, company: Company, key: str, subject: str, hits: int) -> None:
    """`injury.permanent`, for someone who ends a battle with this many hits."""
    first = turn.rules.table("injury.permanent").columns[0].span
    if not ((first and first.low) or 0) <= hits < Game.of(turn.rules).fatal_hits:
        return
    if turn.roll("injury.permanent", subject, {"hits": hits}).result == "injured":
        person = company.people[key]
        injury = turn.roll("injury.kind", subject).row.choice(Injury)
        person.injuries.append(injury)
        skill = Game.of(turn.rules).skill_name(injury)
        turn.report(f"{person.name} is permanently injured: {skill} is 1 worse.", company)


def is_spared(rules: Rules, company: Company, key: str | None) -> bool:
    if key is None or key not in company.people or not rules.is_on("players-survive"):
        return False
    if company.has_players:
        return bool(company.people[key].player)
    return may_be_played(rules, company, key)


def may_be_played(rules: Rules, company: Company, key: str) -> bool:
    """On a roster that names no players, any pilot or crew may be somebody's character."""
    role = company.people[key].role
    is_pilot = role.fights and not role.is_troops
    return key == company.commander or (is_pilot and Roster.of(rules).pilots_are_played)


def at_worst(rules: Rules, state: Damage, hits: int) -> tuple[Damage, int]:
    """Alive, in a unit that can leave the field."""
    return Damage.CRIPPLED if state.is_out else state, min(hits, Game.of(rules).fatal_hits - 1)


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
