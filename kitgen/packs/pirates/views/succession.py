"""The succession report: a month's mutinies and power vacuums, step by step."""

from dataclasses import dataclass
from datetime import date
from typing import NamedTuple

from kitgen.model.dates import month_name, month_of
from kitgen.model.errors import KitgenError
from kitgen.model.messages import Message
from kitgen.model.wording import counted
from kitgen.packs.base.roster.skills import ranked_name
from kitgen.packs.pirates.state import Succession, peek
from kitgen.views.frame import Field, Frame, Stamp
from kitgen.views.request import Request, date_of


class Affair(NamedTuple):
    day: date
    cause: str
    entries: tuple[tuple[str, str], ...]
    officers: tuple[str, ...]
    is_settled: bool


@dataclass(frozen=True)
class SuccessionView:
    frame: Frame
    affairs: tuple[Affair, ...]


def _of_the_month(request: Request) -> list[Succession]:
    month = month_of(date_of(request.books()))
    return [s for s in peek(request.find_company()).successions if month_of(s.date) == month]


def succession_subjects(request: Request) -> list[str]:
    return ["month"] if _of_the_month(request) else []


def succession_view(request: Request) -> SuccessionView:
    books, company, affairs = request.books(), request.find_company(), _of_the_month(request)
    today = date_of(books)
    if not affairs:
        raise KitgenError(
            f"{company.name} had no mutiny or power vacuum in {month_name(today)}.",
            Message("Name another month with {month}."),
        )
    warriors = [person for person in company.people.values() if person.role.fights]
    leader = ranked_name(request.rules, company.leader) if company.leader else "Nobody"
    frame = request.frame(
        books,
        company,
        document="Succession report",
        title=month_name(today),
        name=f"{month_of(today)} succession",
        deck="Who left, who fought and who leads",
        form="Form R-4",
        stamp=None if affairs[-1].settled else Stamp("Unsettled"),
        fields=[Field("Commander now", leader), Field("World", company.place.world)],
        key=Field("Strength now", counted(len(warriors), "warrior")),
    )
    return SuccessionView(
        frame,
        tuple(
            Affair(
                affair.date,
                affair.cause,
                tuple((entry.stage, entry.text) for entry in affair.entries),
                tuple(affair.officers),
                affair.settled,
            )
            for affair in affairs
        ),
    )
