"""What the desk shows that no listing does: the livery, the trend of cash, a month's days."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace
from datetime import date, timedelta
from decimal import Decimal
from typing import Any, NamedTuple

from kitgen.app.requests import request_for
from kitgen.app.watching import Opened
from kitgen.model.campaign import Books
from kitgen.model.company import Company
from kitgen.model.dates import month_of
from kitgen.model.journal import GM, PLAYERS, JournalEntry, ReportLine
from kitgen.model.money import Currency
from kitgen.model.theme import USUAL_THEME
from kitgen.packs.base.diary import falling_due
from kitgen.packs.base.system import CampaignSystem
from kitgen.render.html import environment
from kitgen.views.frame import Frame
from kitgen.views.request import date_of

_MONTHS_OF_TREND = 6
_AGE_OF_NEWS = timedelta(days=92)


class Event(NamedTuple):
    day: date
    what: str
    amount: Decimal | None = None
    battle: str | None = None  # one that has a page
    is_secret: bool = False


def page_filters(currency: Callable[[], Currency]) -> Mapping[str, Callable[..., Any]]:
    """Those of the printed pages, so that figures and dates read the same."""

    def in_currency(name: str) -> Callable[[Decimal], Any]:
        return lambda amount: environment(currency()).filters[name](amount)

    return {**environment().filters, **{n: in_currency(n) for n in ("cbills", "signed_cbills")}}


def livery(opened: Opened | None, company: Company | None) -> Frame:
    frame = Frame("", "", "", company.name if company else "kitgen")
    if opened is None or company is None:
        return frame
    request = request_for(opened.session, GM)
    request = replace(request, read_theme=lambda _: USUAL_THEME)  # a theme is for the papers
    return opened.keep(("livery", company.id), lambda: request.in_livery(frame, company))


def is_rated(opened: Opened) -> bool:
    return CampaignSystem.of(opened.session.rules).rating is not None


def months_of(opened: Opened) -> list[str]:
    return [*opened.history.months(), month_of(opened.campaign.clock.date)]


def books_of(opened: Opened, month: str | None) -> Books:
    return request_for(opened.session, GM, month=month).books()


def cash_trend(opened: Opened, company: Company) -> list[tuple[date, Decimal]]:
    """Cash at the end of each day on which it moved, in the latest months, and today."""
    recent = opened.history.present[-_MONTHS_OF_TREND:]
    cash: dict[date, Decimal] = {}
    for books in (*map(opened.history.month, recent), opened.campaign):
        if company.id in books.companies:
            cash |= {p.entry.date: p.balance for p in books.ledger.postings(company.id)}
            cash[date_of(books)] = books.cash(company)
    return sorted(cash.items())


def events_of(opened: Opened, company: Company, month: str) -> list[Event]:
    books = books_of(opened, month)
    if company.id not in books.companies:
        return []
    events = [*_battles(books, company), *_takings(books, company)]
    if books is opened.campaign:
        due = falling_due(opened.session.rules, books, company)
        events += [Event(each.day, each.what, each.amount) for each in due]
    return sorted(events, key=lambda event: event.day)


def _battles(books: Books, company: Company) -> Iterator[Event]:
    for battle in books.battles_of(company):
        outcome = battle.result.outcome if battle.result else "Battle"
        event = Event(
            battle.date, f"{outcome}: {battle.name or battle.summary}, {battle.lance_name}"
        )
        is_known = battle.is_revealed or battle.result
        yield event._replace(battle=battle.id) if is_known else event._replace(is_secret=True)


def _takings(books: Books, company: Company) -> Iterator[Event]:
    days: dict[date, list[tuple[str, Decimal]]] = {}
    for posting in books.ledger.postings(company.id):
        days.setdefault(posting.entry.date, []).append((posting.entry.memo, posting.amount))
    for day, lines in days.items():
        what = lines[0][0] if len(lines) == 1 else f"{len(lines)} ledger entries"
        yield Event(day, what, sum((amount for _, amount in lines), Decimal(0)))


def last_entry(opened: Opened) -> JournalEntry | None:
    return opened.keep("last", lambda: next(opened.history.journal(newest_first=True), None))


def news_for(opened: Opened, audience: str, most: int) -> list[ReportLine]:
    """The latest lines that the audience may read, oldest first."""
    companies = opened.campaign.companies
    readers = {PLAYERS, audience, *(companies if len(companies) == 1 else ())}
    lines: list[ReportLine] = []
    # Not the last few commands: those that the audience cannot see would push its news out.
    for entry in opened.history.journal(newest_first=True):
        if entry.until < opened.campaign.clock.date - _AGE_OF_NEWS:
            break
        lines[:0] = [line for line in entry.report if audience == GM or line.audience in readers]
        if len(lines) >= most:
            break
    return lines[-most:]
