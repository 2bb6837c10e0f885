"""A contract's money, line by line, as the dossier and the offer comparison show it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import date
from decimal import Decimal
from itertools import groupby

from kitgen.model.contract import Contract, Payment, Stage
from kitgen.model.dates import long_date
from kitgen.model.money import to_cents
from kitgen.model.working import MoneyLine
from kitgen.packs.atb.contracts.pay import as_if_signed, prospect
from kitgen.rules.rulebook import Rules
from kitgen.views.request import Found, date_of

_MOST_LISTED = 5  # a longer schedule gives its equal instalments one line


@dataclass(frozen=True)
class Sum:
    label: str
    amount: Decimal
    working: str = ""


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


def priced(rules: Rules, found: Found[Contract]) -> Contract:
    """An offer has no pay or dates of its own, so it is shown as if signed on the books' day."""
    if found.record.stage is not Stage.OFFER:
        return found.record
    return as_if_signed(rules, found.company, found.record, date_of(found.books))


def working(contract: Contract) -> Working:
    pay = contract.pay
    assert pay
    return Working(
        monthly_base=pay.monthly_base,
        factors=tuple(Sum(factor.label, factor.value) for factor in pay.factors),
        lines=tuple(map(_sum, pay.lines)),
        gross=pay.gross,
        fee=Sum(pay.fee.label, 0 - pay.fee.amount, pay.fee.working),
        net=pay.net,
        fare=pay.fare,
        schedule=tuple(_schedule(pay.schedule)),
        paydays=tuple(payment.due for payment in pay.schedule),
    )


def profit(rules: Rules, found: Found[Contract], contract: Contract) -> Profit:
    expected = prospect(rules, found.company, contract, date_of(found.books))
    return Profit(
        lines=tuple(map(_sum, expected.lines)),
        total=expected.profit,
        months_away=expected.months_away,
        monthly=to_cents(expected.profit / expected.months_away),
    )


def _sum(line: MoneyLine) -> Sum:
    return Sum(line.label, line.amount, line.working)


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
