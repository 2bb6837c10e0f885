"""A contract's money, line by line, as the dossier and the offer comparison show it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import date
from decimal import Decimal
from itertools import groupby

from kitgen.model.contract import Pay, Payment
from kitgen.model.dates import long_date
from kitgen.model.working import MoneyLine

_MOST_LISTED = 5  # a longer schedule gives its equal instalments one line


@dataclass(frozen=True)
class Sum:
    label: str
    amount: Decimal
    working: str = ""

    @classmethod
    def of(cls, line: MoneyLine) -> "Sum":
        return cls(line.label, line.amount, line.working)


@dataclass(frozen=True)
class Due:
    label: str
    times: int
    amount: Decimal  # each time


@dataclass(frozen=True)
class Profit:
    lines: tuple[Sum, ...]
    total: Decimal
    months_away: int
    monthly: Decimal


@dataclass(frozen=True)
class Working:
    monthly_base: Decimal
    factors: tuple[Sum, ...]
    lines: tuple[Sum, ...]
    gross: Decimal
    fee: Sum
    net: Decimal
    fare: Decimal
    schedule: tuple[Due, ...]
    paydays: tuple[date, ...]


def working(pay: Pay) -> Working:
    return Working(
        monthly_base=pay.monthly_base,
        factors=tuple(Sum(factor.label, factor.value) for factor in pay.factors),
        lines=tuple(map(Sum.of, pay.lines)),
        gross=pay.gross,
        fee=Sum(pay.fee.label, 0 - pay.fee.amount, pay.fee.working),
        net=pay.net,
        fare=pay.fare,
        schedule=tuple(_schedule(pay.schedule)),
        paydays=tuple(payment.due for payment in pay.schedule),
    )


def _schedule(payments: Sequence[Payment]) -> Iterator[Due]:
    def run_of(payment: Payment) -> object:
        if len(payments) > _MOST_LISTED and _is_instalment(payment):
            return payment.amount
        return payment.label

    for _, run in groupby(payments, key=run_of):
        first, *rest = run
        label = long_date(first.due) if _is_instalment(first) else first.label
        yield Due(label, 1 + len(rest), first.amount)


def _is_instalment(payment: Payment) -> bool:
    return payment.label.startswith("Instalment")
