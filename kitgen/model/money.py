"""Money: exact decimals, rounded once."""

import re
from decimal import ROUND_HALF_UP, Decimal
from typing import NamedTuple

ZERO = Decimal("0.00")
_CENT = Decimal("0.01")
_LIMIT = Decimal(10) ** 15
_AMOUNT = re.compile(r"[-+]?(\d+|[1-9]\d{0,2}([, _']\d{3})+)(\.\d{1,2})?")


class Currency(NamedTuple):
    """What a campaign system counts its money in."""

    name: str = "C-bills"
    short: str = "C-bills"  # after an amount
    is_whole: bool = False  # so that cents are shown only where there are some
    experience: str = "XP"  # what a warrior earns
    chest: str = "treasury"

    def figure(self, amount: Decimal) -> str:
        text = f"{amount:,.2f}"
        return text.removesuffix(".00") if self.is_whole else text

    def amount(self, amount: Decimal) -> str:
        return f"{self.figure(amount)} {self.short}"


C_BILLS = Currency()


def to_cents(amount: Decimal | int) -> Decimal:
    """`money.rounding`: to 0.01 C-bill, halves up."""
    return Decimal(amount).quantize(_CENT, ROUND_HALF_UP) + 0  # adding 0 turns -0 into 0


def percent_of(amount: Decimal, percent: Decimal | int) -> Decimal:
    return amount * percent / 100


def instalments(total: Decimal, count: int) -> list[Decimal]:
    """Equal rounded parts, of which the last takes the remainder."""
    each = to_cents(total / count)
    return [*[each] * (count - 1), total - each * (count - 1)]


def parse_money(typed: object) -> Decimal:
    if isinstance(typed, Decimal) and typed.is_finite():
        amount = typed
    else:
        text = " ".join(str(typed).replace("−", "-").split())
        if not _AMOUNT.fullmatch(text):
            raise ValueError(
                f"'{typed}' is not an amount of money. "
                "Write it as 1500000 or 1,500,000.50, with at most two decimals after a point."
            )
        amount = Decimal(re.sub(r"[, _']", "", text))
    if abs(amount) >= _LIMIT:
        raise ValueError(f"That amount is too large. Keep it under {_LIMIT:,}.")
    return to_cents(amount)
