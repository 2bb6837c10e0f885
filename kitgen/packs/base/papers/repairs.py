"""The repair sheet: who works on what, what it costs, and when each unit is back."""

from dataclasses import dataclass
from datetime import date, timedelta
from decimal import Decimal
from typing import NamedTuple

from kitgen.model.campaign import Books, CampaignState
from kitgen.model.company import Company
from kitgen.model.dates import long_date, month_of
from kitgen.model.money import ZERO
from kitgen.model.people import Role
from kitgen.model.units import Damage
from kitgen.model.wording import counted
from kitgen.packs.base.papers.last_day import as_campaign
from kitgen.packs.base.papers.repair_queue import Job, jobs_in_hand, jobs_waiting
from kitgen.packs.base.roster.skills import level_of, staff
from kitgen.packs.base.workshop.parts import can_be_sought
from kitgen.packs.base.workshop.repairs import free_techs, needs_repair
from kitgen.packs.base.workshop.workshop import workshop_of
from kitgen.rules.rulebook import Rules
from kitgen.views.frame import Field, Frame
from kitgen.views.request import Request, date_of

_DOCUMENT, _TITLE, _FORM = "Repair sheet", "Repairs", "Form P-2"
_MOST_SEARCHERS = 3


class Search(NamedTuple):
    """One try at finding a part."""

    admin: str
    target: int


class Stock(NamedTuple):
    name: str
    number: int
    arrives: date | None


@dataclass(frozen=True)
class RepairsView:
    frame: Frame
    dice: str  # to find a part
    is_blank: bool = False
    in_hand: tuple[Job, ...] = ()
    waiting: tuple[Job, ...] = ()
    paid: Decimal = ZERO
    to_pay: Decimal = ZERO
    wrecks: tuple[str, ...] = ()
    idle_techs: tuple[str, ...] = ()
    seeks_parts: bool = True
    searches: tuple[Search, ...] = ()
    stores: tuple[Stock, ...] = ()


def has_work(request: Request) -> bool:
    return any(unit.refit or needs_repair(unit) for unit in request.find_company().units.values())


def repairs_view(request: Request) -> RepairsView:
    rules = request.rules
    dice = rules.row("parts.acquire", "roll").text()
    if request.blank:
        labels = [Field(label) for label in ("Workshop", "Parts level", "Techs free")]
        frame = request.frame(
            None, None, document=_DOCUMENT, title=_TITLE, name="repairs", form=_FORM,
            fields=labels, key=Field("All ready by"),
        )  # fmt: skip
        return RepairsView(frame, dice, is_blank=True)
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
        dice,
        in_hand=tuple(in_hand),
        waiting=tuple(waiting),
        paid=sum((job.paid for job in in_hand), ZERO),
        to_pay=sum((job.to_pay for job in waiting), ZERO),
        wrecks=tuple(u.name for u in company.units.values() if u.state is Damage.DESTROYED),
        idle_techs=tuple(company.people[key].name for key in idle),
        seeks_parts=can_be_sought(rules),
        searches=_searches(rules, company),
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


def _searches(rules: Rules, company: Company) -> tuple[Search, ...]:
    admins = list(staff(rules, company, Role.ADMIN).values())[:_MOST_SEARCHERS]
    return tuple(
        Search(admin.name, rules.row("skill.levels", level_of(rules, admin)).integer("support"))
        for admin in admins
        for _ in range(rules.integer("parts.acquire", "tries"))
    )
