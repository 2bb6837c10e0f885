"""The workshop's jobs: those in hand, and a forecast of those that wait."""

from collections.abc import Iterator
from dataclasses import replace
from datetime import date, timedelta
from decimal import Decimal
from typing import NamedTuple

from kitgen.model.campaign import CampaignState
from kitgen.model.company import Company
from kitgen.model.money import ZERO
from kitgen.model.people import Level, Role
from kitgen.model.units import Damage, Unit
from kitgen.model.wording import counted
from kitgen.packs.base.roster.fitness import can_deploy
from kitgen.packs.base.roster.skills import level_of, staff
from kitgen.packs.base.workshop.repairs import (
    has_bonus_part,
    needs_a_yes,
    needs_repair,
    parts_shortfall,
    refit_days,
    repair_cost,
    repair_days,
)
from kitgen.packs.base.workshop.workshop import Workshop, workshop_for_unit, workshop_of
from kitgen.rules.rulebook import Rules

_DAY = timedelta(days=1)


class Job(NamedTuple):
    tag: str
    unit: str
    work: str
    parts: str
    can_fight: bool
    paid: Decimal
    to_pay: Decimal = ZERO
    tech: str = ""
    ready: date | None = None
    hindrance: str = ""  # why it has no date


def jobs_in_hand(rules: Rules, company: Company) -> list[Job]:
    tags = company.unit_tags()
    jobs = [
        _job(rules, unit, tags.get(key, ""), "Bonus part" if unit.bonus_part else "")._replace(
            tech=company.people[unit.repair.tech].name, ready=unit.repair.ready
        )
        for key, unit in company.units.items()
        if unit.repair
    ]
    return sorted(jobs, key=lambda job: job.ready or date.max)


def jobs_waiting(
    rules: Rules, campaign: CampaignState, company: Company, first_day: date
) -> Iterator[Job]:
    """In the order of `start_repairs`, with the dates that it would give from `first_day` on."""
    tags, workshop = company.unit_tags(), workshop_of(rules, campaign, company)
    cash, techs = max(ZERO, campaign.cash(company)), staff(rules, company, Role.TECH)
    busy = {u.repair.tech: u.repair.ready for u in company.units.values() if u.repair}
    free = {key: max(busy.get(key, first_day), first_day) for key in techs}

    def earliest(unit: Unit) -> date:
        return max(first_day, unit.damaged + _DAY) if unit.damaged else first_day

    def turn_of(key: str) -> tuple[bool, date, Decimal]:
        unit = company.units[key]
        days = rules.row("repair.states", unit.state).number("days")
        start = max(earliest(unit), min(free.values(), default=first_day))
        return not needs_repair(unit), start, days

    waiting = [key for key, unit in company.units.items() if _has_work(unit) and not unit.repair]
    stalled = []
    while waiting:
        key = min(waiting, key=turn_of)
        waiting.remove(key)
        unit = company.units[key]
        place = workshop_for_unit(rules, campaign, company, unit, workshop)
        cost = repair_cost(rules, place, unit) if needs_repair(unit) else ZERO
        job = _job(rules, unit, tags.get(key, ""), _parts(rules, place, unit), cost)
        is_asked = needs_a_yes(rules, unit, cost, campaign.cash(company))
        hindrance = _hindrance(unit, has_tech=bool(techs), has_cash=cost <= cash)
        if hindrance := hindrance or "Needs a yes" * is_asked:
            stalled.append(job._replace(hindrance=hindrance))
            continue
        tech = min(free, key=lambda tech: max(free[tech], earliest(unit)))  # the best, in a tie
        days = _days(rules, place, unit, level_of(rules, techs[tech]))
        free[tech], cash = max(free[tech], earliest(unit)) + _DAY * days, cash - cost
        if needs_repair(unit) and not unit.bonus_part and has_bonus_part(rules, workshop, unit):
            workshop = replace(workshop, bonus_parts=workshop.bonus_parts - 1)
        yield job._replace(tech=techs[tech].name, ready=free[tech])
    yield from stalled


def _has_work(unit: Unit) -> bool:
    return needs_repair(unit) or (unit.refit is not None and unit.state is Damage.UNDAMAGED)


def _job(rules: Rules, unit: Unit, tag: str, parts: str, to_pay: Decimal = ZERO) -> Job:
    is_refit = unit.refit and not needs_repair(unit)
    work = f"Refit as {unit.refit.into.name}" if unit.refit and is_refit else unit.state.label
    work += f": {unit.damage_in_words}" if unit.damage_in_words else ""
    return Job(tag, unit.name, work, parts, can_deploy(rules, unit), unit.repair_paid, to_pay)


def _parts(rules: Rules, workshop: Workshop, unit: Unit) -> str:
    if not needs_repair(unit):
        return ""
    if has_bonus_part(rules, workshop, unit):
        return "Bonus part"
    if unit.is_paid_for:
        return "Paid for"
    short = parts_shortfall(rules, workshop, unit)
    return f"Parts {counted(short, 'level')} short" if short else "Parts to be had"


def _days(rules: Rules, workshop: Workshop, unit: Unit, tech: Level) -> int:
    if unit.refit and not needs_repair(unit):
        return refit_days(rules, workshop, unit, tech)
    return repair_days(rules, workshop, unit, tech)


def _hindrance(unit: Unit, *, has_tech: bool, has_cash: bool) -> str:
    causes = {
        "Mothballed": unit.mothballed,
        "Held back": unit.repair_held,
        "No tech": not has_tech,
        "No cash": not has_cash,
    }
    return next((cause for cause, applies in causes.items() if applies), "")
