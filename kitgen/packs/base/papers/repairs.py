"""The repair sheet: who works on what, what it costs, and when each unit is back."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from datetime import date, timedelta
from decimal import Decimal
from typing import NamedTuple

from kitgen.model.campaign import Books, CampaignState
from kitgen.model.company import Company
from kitgen.model.dates import long_date, month_of
from kitgen.model.money import ZERO
from kitgen.model.people import Level, Role
from kitgen.model.units import Damage, Unit
from kitgen.model.wording import counted
from kitgen.packs.base.papers.common.accounts import as_campaign
from kitgen.packs.base.papers.sections import PaperSections, Section
from kitgen.packs.base.roster.fitness import can_deploy
from kitgen.packs.base.roster.skills import level_of, staff
from kitgen.packs.base.system import Workshop
from kitgen.packs.base.workshop.repairs import (
    free_techs,
    has_bonus_part,
    needs_a_yes,
    needs_repair,
    parts_shortfall,
    refit_days,
    repair_cost,
    repair_days,
    workshop_for_unit,
    workshop_of,
)
from kitgen.rules.rulebook import Rules
from kitgen.views.frame import Field, Frame
from kitgen.views.request import Request, date_of

_DAY = timedelta(days=1)

_DOCUMENT, _TITLE, _FORM = "Repair sheet", "Repairs", "Form P-2"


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


class Stock(NamedTuple):
    name: str
    number: int
    arrives: date | None


@dataclass(frozen=True)
class RepairsView:
    frame: Frame
    own: Section | None  # the campaign system's
    is_blank: bool = False
    in_hand: tuple[Job, ...] = ()
    waiting: tuple[Job, ...] = ()
    paid: Decimal = ZERO
    to_pay: Decimal = ZERO
    wrecks: tuple[str, ...] = ()
    idle_techs: tuple[str, ...] = ()
    stores: tuple[Stock, ...] = ()


def has_work(request: Request) -> bool:
    return any(unit.refit or needs_repair(unit) for unit in request.find_company().units.values())


def repairs_view(request: Request) -> RepairsView:
    rules = request.rules
    own = PaperSections.of(rules).repairs(request)
    if request.blank:
        labels = [Field(label) for label in ("Workshop", "Parts level", "Techs free")]
        frame = request.frame(
            None, None, document=_DOCUMENT, title=_TITLE, name="repairs", form=_FORM,
            fields=labels, key=Field("All ready by"),
        )  # fmt: skip
        return RepairsView(frame, own, is_blank=True)
    books, company = request.books(), request.find_company()
    campaign = as_campaign(books)
    workshop, idle = workshop_of(rules, campaign, company), free_techs(rules, company)
    in_hand = jobs_in_hand(rules, company)
    waiting = list(jobs_waiting(rules, campaign, company, _next_start(books)))
    frame = request.frame(
        books,
        company,
        document=_DOCUMENT,
        title=_TITLE,
        name=f"{month_of(date_of(books))} repairs",
        deck=f"{counted(len(in_hand), 'job')} in hand and {len(waiting) or 'none'} waiting"
        if in_hand or waiting
        else "The workshop is idle",
        form=_FORM,
        fields=[
            Field("Workshop", workshop.name),
            Field("Parts level", str(workshop.parts_level)),
            Field("Bonus parts", str(workshop.bonus_parts)),
            Field("Techs free", f"{len(idle)} of {len(staff(rules, company, Role.TECH))}"),
        ],
        key=_finish([*in_hand, *waiting]),
    )
    return RepairsView(
        frame,
        own,
        in_hand=tuple(in_hand),
        waiting=tuple(waiting),
        paid=sum((job.paid for job in in_hand), ZERO),
        to_pay=sum((job.to_pay for job in waiting), ZERO),
        wrecks=tuple(u.name for u in company.units.values() if u.state is Damage.DESTROYED),
        idle_techs=tuple(company.people[key].name for key in idle),
        stores=tuple(Stock(s.name, s.count, s.arrives) for s in company.holdings.spares.values()),
    )


def _next_start(books: Books) -> date:
    """The techs take up new jobs once a day."""
    is_to_come = isinstance(books, CampaignState) and "repairs" not in books.clock.done
    return date_of(books) + timedelta(days=not is_to_come)


def _finish(jobs: list[Job]) -> Field:
    dates = [job.ready for job in jobs if job.ready]
    if len(dates) < len(jobs):
        return Field("With no ready date", counted(len(jobs) - len(dates), "job"))
    return Field("All ready by", long_date(max(dates))) if dates else Field("Jobs", "None")
