"""What a monthly ledger shows."""

from dataclasses import dataclass
from datetime import date
from decimal import Decimal

from kitgen.model.wording import cbills, counted
from kitgen.views.attachment import Attachment
from kitgen.views.charts import CashChart, CostChart
from kitgen.views.frame import Frame

MOST_LINES_TAGGED = 500  # tagging takes about twenty times as long for each line
_LONG_MEMO, _LONGEST_WHOLE_MEMO = 100, 1000
_TEN_YEARS = 120


@dataclass(frozen=True)
class Sum:
    label: str
    amount: Decimal


@dataclass(frozen=True)
class Tally:
    lines: tuple[Sum, ...]
    total: Decimal


@dataclass(frozen=True)
class Line:
    number: int
    day: date
    starts_day: bool
    memo: str
    belongs_to: str
    paid_in: Decimal
    paid_out: Decimal
    balance: Decimal

    @property
    def is_long(self) -> bool:
        return len(self.memo) > _LONG_MEMO

    @property
    def may_split(self) -> bool:
        return len(self.memo) > _LONGEST_WHOLE_MEMO


@dataclass(frozen=True)
class Verdict:
    label: str
    words: str
    note: str
    is_alarming: bool = False


@dataclass(frozen=True)
class Ahead:
    due: date
    bills: Tally
    income: Tally
    debts: Tally
    running_costs: Decimal
    fares: Decimal
    months_left: int | None  # none when nothing drains the cash
    is_overdrawn: bool

    @property
    def verdict(self) -> Verdict:
        costs, months = cbills(self.running_costs), self.months_left
        if self.is_overdrawn:
            note = f"Running costs add {costs} a month to the debt."
            return Verdict("Cash in hand", "Overdrawn", note, is_alarming=True)
        if months is None:
            return Verdict("Cash would last", "For ever", "The company has no running costs.")
        span = counted(months, "month") if months else "Under a month"
        start = "After the fares, at" if self.fares else "At"
        note = f"{start} {costs} a month in running costs, with no income and no battles."
        return Verdict("Cash would last", "Over ten years" if months > _TEN_YEARS else span, note)


@dataclass(frozen=True)
class Figures:
    """Room for the month's longest amount: columns widen first, and only then type shrinks."""

    column: float  # millimetres
    scale: float
    headline_scale: float


@dataclass(frozen=True)
class Accounts:
    first: date
    is_closed: bool
    opening: Decimal
    paid_in: Decimal
    paid_out: Decimal
    closing: Decimal
    chart: CashChart
    costs: CostChart | None
    categories: Tally
    lines: tuple[Line, ...]
    ahead: Ahead | None
    figures: Figures

    @property
    def closing_label(self) -> str:
        return "Closing balance" if self.is_closed else "Balance today"


@dataclass(frozen=True)
class LedgerView:
    frame: Frame
    accounts: Accounts | None  # none on the blank form
    attachments: tuple[Attachment, ...] = ()

    @property
    def is_too_long_to_tag(self) -> bool:
        return self.accounts is not None and len(self.accounts.lines) > MOST_LINES_TAGGED
