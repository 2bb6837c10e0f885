"""The warchest ledger: each cost beside the employer's cover, with the balance and Reputation."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date
from decimal import Decimal
from typing import NamedTuple

from kitgen.model.campaign import ClosedMonth
from kitgen.model.dates import month_name, month_of
from kitgen.model.money import ZERO
from kitgen.packs.chaos.money import COVER, sp
from kitgen.packs.chaos.reputation import reputation_of
from kitgen.packs.chaos.state import standing_of
from kitgen.views.frame import Field, Frame
from kitgen.views.request import Request, date_of

_DOCUMENT, _FORM = "Warchest ledger", "Form A-1"


class Line(NamedTuple):
    memo: str
    earned: Decimal
    cost: Decimal
    cover: Decimal = ZERO

    @property
    def change(self) -> Decimal:
        return self.earned - self.cost + self.cover


def add_line(lines: list[Line], memo: str, amount: Decimal) -> bool:
    """A cover joins the cost before it. Says whether there is a new line."""
    if lines and amount > 0 and memo == COVER + lines[-1].memo:
        lines[-1] = lines[-1]._replace(cover=amount)
        return False
    lines.append(Line(memo, max(amount, ZERO), max(-amount, ZERO)))
    return True


def total_of(lines: Iterable[Line]) -> Line:
    sums = [sum(column, ZERO) for column in zip(*(line[1:] for line in lines), strict=True)]
    return Line("In all", *(sums or (ZERO, ZERO, ZERO)))


class Row(NamedTuple):
    day: date
    line: Line
    balance: Decimal
    reputation: int


@dataclass(frozen=True)
class LedgerView:
    frame: Frame
    opening: Decimal | None = None  # none on the blank form
    closing: Decimal = ZERO
    rows: tuple[Row, ...] = ()
    total: Line | None = None
    marks: tuple[tuple[date, str, int], ...] = ()
    page: str = "ledger"


def ledger_view(request: Request) -> LedgerView:
    if request.blank:
        frame = request.frame(
            None, None, document=_DOCUMENT, title="Warchest", name="ledger", form=_FORM,
            fields=[Field("Contract"), Field("Scale")], key=Field("Opening balance, SP"),
        )  # fmt: skip
        return LedgerView(frame)
    books, company = request.books(), request.find_company()
    today, marks = date_of(books), standing_of(company).marks
    lines: list[Line] = []
    days = [
        posting.entry.date
        for posting in books.ledger.postings(company.id)
        if add_line(lines, posting.entry.dated_memo, posting.amount)
    ]
    balance = opening = books.ledger.opening.get(company.id, ZERO)
    rows = []
    for day, line in zip(days, lines, strict=True):
        balance += line.change
        rows.append(Row(day, line, balance, sum(m.points for m in marks if m.date <= day)))
    frame = request.frame(
        books,
        company,
        document=_DOCUMENT,
        title=month_name(today),
        name=f"{month_of(today)} ledger",
        deck="The month is closed" if isinstance(books, ClosedMonth) else "The month so far",
        form=_FORM,
        fields=[
            Field("Opening balance", sp(opening)),
            Field("Scale", str(standing_of(company).scale)),
            Field("Reputation", str(reputation_of(request.rules, company, today))),
        ],
        key=Field("Warchest", sp(balance)),
    )
    news = tuple((m.date, m.label, m.points) for m in marks if month_of(m.date) == month_of(today))
    return LedgerView(frame, opening, balance, tuple(rows), total_of(lines), news)
