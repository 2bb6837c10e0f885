"""The pages that go by the month: the calendar, the ledger and the log."""

from calendar import Calendar
from typing import Any

from flask import Blueprint, abort, request

from kitgen.app.for_desk.overview import books_of, events_of, months_of
from kitgen.desk.frame import page
from kitgen.desk.sections import find_tab, section
from kitgen.desk.state import company, opened
from kitgen.model.dates import first_day, month_name, month_of
from kitgen.model.money import ZERO

pages = Blueprint("books", __name__)

_COMMANDS_A_PAGE = 15


def _chosen_month(usual: str | None = None) -> dict[str, Any]:
    months = months_of(opened())
    month = request.args.get("month") or usual or months[-1]
    if month not in months:
        abort(404)
    return {"month": month, "months": {key: month_name(first_day(key)) for key in months}}


@pages.get("/month")
def month() -> str:
    chosen = _chosen_month()
    first, events = first_day(chosen["month"]), events_of(opened(), company(), chosen["month"])
    return page(
        "month",
        month_name(first),
        first=first,
        weeks=Calendar().monthdatescalendar(first.year, first.month),
        events=events,
        later=[event for event in events if month_of(event.day) > chosen["month"]],
        **chosen,
    )


@pages.get("/money")
def money() -> str:
    own, closed = company(), opened().history.months()[-1:]
    # Just after a close the new month has no entry, and the one to read is the last.
    is_blank = not any(True for _ in opened().campaign.ledger.postings(own.id))
    has_last = is_blank and closed and own.id in books_of(opened(), closed[0]).companies
    chosen = _chosen_month(closed[0] if has_last else None)
    books = books_of(opened(), chosen["month"])
    return page(
        "money",
        "Money",
        books=books,
        opening=books.ledger.opening.get(own.id, ZERO),
        postings=list(books.ledger.postings(own.id)),
        **chosen,
        **section(*find_tab("money").groups),
    )


@pages.get("/log")
def log() -> str:
    history = opened().history
    before = request.args.get("before", opened().campaign.revision + 1, int)
    earlier = [revision for revision in history.revisions() if revision < before]
    shown = earlier[-_COMMANDS_A_PAGE:]
    return page(
        "log",
        "Log",
        entries=[history.entry(revision) for revision in reversed(shown)],
        older=shown[0] if len(earlier) > len(shown) else None,
    )


@pages.get("/log/<int:revision>")
def rolls(revision: int) -> str:
    if revision not in opened().history.revisions():
        abort(404)
    return page("rolls", "Dice", entry=opened().history.entry(revision))
