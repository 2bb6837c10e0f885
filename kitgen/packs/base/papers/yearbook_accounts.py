"""The yearbook's money: each month's ledger, and the year's totals and charts."""

from collections.abc import Sequence
from datetime import date
from decimal import Decimal
from itertools import accumulate
from typing import NamedTuple

from kitgen.model.campaign import Books
from kitgen.model.dates import MONTH_NAMES
from kitgen.model.ledger import Posting
from kitgen.model.money import ZERO
from kitgen.model.wording import true_minus
from kitgen.packs.base.papers.cash_chart import cash_chart
from kitgen.packs.base.papers.contract_accounts import Tally, by_category
from kitgen.packs.base.papers.cost_chart import cost_chart
from kitgen.views.charts import CashChart, CostChart
from kitgen.views.request import date_of

# The charts are in quarters of a millimetre.
_COLUMN_STEP, _TOP, _BOTTOM, _MONTH_CHART = 58, 18, 160, 124
_UNITS = ((10**12, "T"), (10**9, "B"), (10**6, "M"), (10**3, "k"))


class Line(NamedTuple):
    number: int
    day: date
    memo: str
    amount: Decimal
    balance: Decimal


class Flow(NamedTuple):
    opening: Decimal
    paid_in: Decimal
    paid_out: Decimal
    closing: Decimal


class MonthLedger(NamedTuple):
    day: date  # its last, or today
    flow: Flow
    chart: CashChart
    lines: tuple[Line, ...]


class Column(NamedTuple):
    x: float  # its middle
    top: float
    height: float
    month: str
    figure: str


class YearChart(NamedTuple):
    zero: float
    columns: tuple[Column, ...]


class Accounts(NamedTuple):
    flow: Flow
    months: tuple[MonthLedger, ...]
    categories: Tally
    cash: YearChart
    costs: CostChart | None


def accounts(months: Sequence[Books], company: str) -> Accounts:
    postings = [list(books.ledger.postings(company)) for books in months]
    ledgers = tuple(_ledger(b, company, own) for b, own in zip(months, postings, strict=True))
    flows = [ledger.flow for ledger in ledgers]
    return Accounts(
        flow=Flow(
            flows[0].opening,
            sum((flow.paid_in for flow in flows), ZERO),
            sum((flow.paid_out for flow in flows), ZERO),
            flows[-1].closing,
        ),
        months=ledgers,
        categories=by_category((posting.entry for own in postings for posting in own), company),
        cash=_year_chart(ledgers),
        costs=cost_chart({_short(m.day): own for m, own in zip(ledgers, postings, strict=True)}),
    )


def _ledger(books: Books, company: str, postings: Sequence[Posting]) -> MonthLedger:
    today, opening = date_of(books), books.ledger.opening.get(company, ZERO)
    first, changes = today.replace(day=1), [ZERO] * today.day
    for posting in postings:
        changes[min(max(posting.entry.date, first), today).day - 1] += posting.amount
    paid_in = sum((max(ZERO, posting.amount) for posting in postings), ZERO)
    paid_out = sum((max(ZERO, -posting.amount) for posting in postings), ZERO)
    return MonthLedger(
        today,
        Flow(opening, paid_in, paid_out, books.ledger.cash(company)),
        cash_chart(first, list(accumulate(changes, initial=opening)), _MONTH_CHART),
        tuple(Line(p.number, p.entry.date, p.entry.memo, p.amount, p.balance) for p in postings),
    )


def _year_chart(ledgers: Sequence[MonthLedger]) -> YearChart:
    closings = [ledger.flow.closing for ledger in ledgers]
    low, high = min(ZERO, *closings), max(Decimal(1), *closings)

    def y(amount: Decimal) -> float:
        return round(_BOTTOM - (_BOTTOM - _TOP) * float((amount - low) / (high - low)), 1)

    columns = (
        Column(
            x=_COLUMN_STEP * (ledger.day.month - 0.5),
            top=y(max(cash, ZERO)),
            height=round(abs(y(cash) - y(ZERO)), 1),
            month=_short(ledger.day),
            figure=_roughly(cash),
        )
        for ledger, cash in zip(ledgers, closings, strict=True)
    )
    return YearChart(y(ZERO), tuple(columns))


def _short(day: date) -> str:
    return MONTH_NAMES[day.month - 1][:3]


def _roughly(amount: Decimal) -> str:
    size, suffix = next((unit for unit in _UNITS if abs(amount) >= unit[0]), (1, ""))
    return true_minus(f"{amount / size:.{int(size > 1)}f}{suffix}")
