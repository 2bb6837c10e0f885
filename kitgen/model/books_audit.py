"""The audit of the ledger: each month adds up, and carries on from the one before."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise

from kitgen.model.campaign import Books, ClosedMonth
from kitgen.model.dates import add_months, first_day, month_of
from kitgen.model.errors import Problem
from kitgen.model.messages import Command, Message
from kitgen.model.money import ZERO
from kitgen.model.wording import cbills

_ADJUST = Message("Put the figure back. To change the cash, use {ledger.add}.")


def ledger_problems(
    books: Books, month: str, closed: Mapping[str, ClosedMonth | None]
) -> Iterator[Problem]:
    """For the open month or a closed one. `closed` has None for a month that is unreadable."""
    if previous := closed.get(_shifted(month, -1)):
        for company in books.companies:
            opening = books.ledger.opening.get(company, ZERO)
            closing = previous.closing.get(company, opening)  # a new company brings its own
            if opening != closing:
                yield Problem(
                    f"{month} opens with {cbills(opening)} for {company}, "
                    f"and {previous.month} closed with {cbills(closing)}.",
                    _ADJUST,
                    ("ledger", "opening", company),
                )
    for index, entry in enumerate(books.ledger.entries):
        if month_of(entry.date) != month:
            yield Problem(
                f"The entry is dated {entry.date}, and stands in the ledger of {month}.",
                f"Give it a date in {month}.",
                ("ledger", "entries", index, "date"),
            )


def month_problems(closed: ClosedMonth, month: str) -> Iterator[Problem]:
    if closed.month != month:
        cause = f"The file is named for {month}, and holds {closed.month}."
        yield Problem(cause, "Put the right file back.", ("month",))
    for company in closed.companies:
        cash, closing = closed.ledger.cash(company), closed.closing.get(company, ZERO)
        if cash != closing:
            yield Problem(
                f"{month} closes with {cbills(closing)} for {company}, "
                f"and its opening and entries add up to {cbills(cash)}.",
                _ADJUST,
                ("closing", company),
            )


def sequence_problems(closed: Sequence[str], open_month: str, began: str) -> Iterator[Problem]:
    """Every month from `began` until the open one must be closed, and no later one."""
    if closed and closed[-1] >= open_month:
        cause = f"The date is in {open_month}, and {closed[-1]} is closed already."
        yield Problem(
            cause,
            Message("Put the date back. To go back, use {}.", Command("undo")),
            ("clock", "date"),
        )
    months = sorted({_shifted(began, -1), *closed, open_month})
    for before, after in pairwise(months):
        first, last = _shifted(before, 1), _shifted(after, -1)
        if first <= last < open_month:
            others = f", with those after it up to {last}" if last > first else ""
            fix = "Restore it from your own backup, or put back a date that was changed by hand."
            yield Problem(f"The file is missing{others}.", fix, file=f"months/{first}.yaml")


def _shifted(month: str, months: int) -> str:
    return month_of(add_months(first_day(month), months))
