"""A company's ledger as rows for a spreadsheet, numbered as it is on paper."""

from collections.abc import Iterator
from dataclasses import replace

from kitgen.model.money import ZERO
from kitgen.views.attachment import Cell, Spreadsheet
from kitgen.views.request import Request, date_of

COLUMNS = ("date", "number", "category", "description", "amount", "balance")


def ledger_sheet(request: Request, stem: str) -> Spreadsheet:
    description = f"The ledger of {request.find_company().name}"
    return Spreadsheet(f"{stem}.csv", description, COLUMNS, tuple(ledger_rows(request)))


def ledger_rows(request: Request) -> Iterator[tuple[Cell, ...]]:
    """The month asked for, or else the whole campaign."""
    company = request.find_company().id
    months = [request.month] if request.month else request.months()
    balance = ZERO
    for books in (replace(request, month=month).books() for month in months):
        opening = books.ledger.opening.get(company, ZERO)
        # Cash typed in as an opening balance has no entry, and the amounts must add up to the cash.
        if opening != balance and not request.month:
            first = date_of(books).replace(day=1)
            yield first, 0, "capital", "Opening balance", opening - balance, opening
        balance = opening
        for number, entry, amount, balance in books.ledger.postings(company):
            yield entry.dated or entry.date, number, entry.category, entry.memo, amount, balance
