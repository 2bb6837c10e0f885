"""The GM's archive: a page that says what it holds, with the whole campaign attached."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from datetime import date
from decimal import Decimal
from math import ceil

from kitgen.model.archive import ATTACHMENT, DOCUMENT
from kitgen.model.campaign import Books, ClosedMonth
from kitgen.model.company import Company
from kitgen.model.dates import long_date, month_name
from kitgen.model.messages import Command, Message
from kitgen.model.money import ZERO
from kitgen.model.wording import counted, listed
from kitgen.packs.base.papers.ledger import figures_for
from kitgen.packs.base.papers.ledger_sheet import ledger_sheet
from kitgen.views.attachment import Attachment, Folder
from kitgen.views.frame import Field, Frame
from kitgen.views.ledger import Figures
from kitgen.views.request import Request, date_of

_PARTS = {
    "campaign.yaml": "The live campaign, with its seed and the GM’s secrets",
    "months/": "Every closed month",
    "journal/": "Every command, with its rolls and report",
    "house/": "Your own rules",
    "megamek/": "What was imported from MegaMek",
}


@dataclass(frozen=True)
class Part:
    path: str
    holds: str
    files: int
    kilobytes: int


@dataclass(frozen=True)
class Period:
    day: date
    is_open: bool
    entries: int
    opening: Decimal
    paid_in: Decimal
    paid_out: Decimal
    closing: Decimal


@dataclass(frozen=True)
class Account:
    company: str
    strength: str
    months: tuple[Period, ...]
    whole: Period
    figures: Figures


@dataclass(frozen=True)
class ArchiveView:
    frame: Frame
    parts: tuple[Part, ...]
    accounts: tuple[Account, ...]
    attachments: tuple[Attachment, ...]


def archive_view(request: Request) -> ArchiveView:
    request = replace(request, company=None)
    campaign, files = request.live, request.files()
    today, companies = campaign.clock.date, list(campaign.companies.values())
    books = [replace(request, month=month).books() for month in request.months()]
    frame = request.frame(
        campaign,
        companies[0] if len(companies) == 1 else None,
        document=DOCUMENT,
        title=long_date(today),
        name=f"{today} archive",
        deck="The whole campaign is inside this file",
        form="Form A-3",
        fields=[
            Field("Books from", month_name(date_of(books[0]))),
            Field("Closed", counted(len(request.closed_months), "month")),
            Field(
                "Rule sets", listed(request.rules.manifests[pack].title for pack in campaign.packs)
            ),
        ],
        key=Field("Revision", str(campaign.revision)),
    )
    folder = Folder(
        ATTACHMENT, Message("The campaign, for {}", Command("restore")), tuple(files.items())
    )
    sheets = (ledger_sheet(replace(request, company=c.id), f"ledger-{c.id}") for c in companies)
    accounts = tuple(_account(company, books) for company in companies)
    return ArchiveView(frame, tuple(_parts(files)), accounts, (folder, *sheets))


def _parts(files: Mapping[str, bytes]) -> Iterator[Part]:
    for path, holds in _PARTS.items():
        sizes = [len(content) for name, content in files.items() if name.startswith(path)]
        if sizes:
            yield Part(path, holds, len(sizes), ceil(sum(sizes) / 1000))


def _account(company: Company, books: list[Books]) -> Account:
    # A company that joined on the 1st of the open month is in none of the closed ones.
    months = [_period(month, company) for month in books if company.id in month.companies]
    whole = Period(
        day=date_of(books[-1]),
        is_open=True,
        entries=sum(month.entries for month in months),
        opening=months[0].opening if months else ZERO,
        paid_in=sum((month.paid_in for month in months), ZERO),
        paid_out=sum((month.paid_out for month in months), ZERO),
        closing=months[-1].closing if months else ZERO,
    )
    people = counted(len(company.people), "person", "people")
    amounts = [whole.opening, whole.paid_in, whole.paid_out, *(month.closing for month in months)]
    strength = f"{people}, {counted(len(company.units), 'unit')}"
    return Account(company.name, strength, tuple(months), whole, figures_for(amounts))


def _period(books: Books, company: Company) -> Period:
    amounts = [posting.amount for posting in books.ledger.postings(company.id)]
    return Period(
        day=date_of(books),
        is_open=not isinstance(books, ClosedMonth),
        entries=len(amounts),
        opening=books.ledger.opening.get(company.id, ZERO),
        paid_in=sum((amount for amount in amounts if amount > 0), ZERO),
        paid_out=sum((-amount for amount in amounts if amount < 0), ZERO),
        closing=books.cash(company),
    )
