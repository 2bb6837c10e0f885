"""The ledger's chart of cash at the end of each day, in quarters of a millimetre."""

from collections.abc import Sequence
from datetime import date
from decimal import Decimal
from math import ceil, floor

from kitgen.model.dates import last_day, short_date
from kitgen.model.wording import plain, true_minus
from kitgen.views.charts import CashChart, Extreme, Tick

_LEFT, _RIGHT = 44, 451
_TOP, _UNDER_AXIS = 30, 18  # room for the key above and the dates below
_MOST_BANDS = 4
_LEAST_BAND = Decimal(1000)
_UNITS = ((10**12, "T"), (10**9, "B"), (10**6, "M"), (10**3, "k"))


def cash_chart(first: date, balances: Sequence[Decimal], height: int) -> CashChart:
    """`balances` holds the opening balance, then one for each day so far."""
    length = last_day(first).day
    low, high = min(balances[1:]), max(balances[1:])
    levels = round_levels(min(*balances, Decimal(0)), max(*balances, Decimal(0)))
    axis = height - _UNDER_AXIS

    def x(day: float) -> float:
        return round(_LEFT + (_RIGHT - _LEFT) * day / (length + 1), 1)

    def y(amount: Decimal) -> float:
        share = float((amount - levels[0]) / (levels[-1] - levels[0]))
        return round(axis - (axis - _TOP) * share, 1)

    def extreme(amount: Decimal) -> Extreme | None:
        day = balances.index(amount, 1)
        return (
            Extreme(x(day + 0.5), y(amount), amount, first.replace(day=day)) if low < high else None
        )

    line = [(x(day + end), y(amount)) for day, amount in enumerate(balances) for end in (0, 1)]
    zero = y(Decimal(0))
    return CashChart(
        height=height,
        axis=axis,
        zero=zero,
        levels=tuple(Tick(y(level), short_amount(level)) for level in levels),
        days=tuple(
            Tick(x(d + 0.5), short_date(first.replace(day=d))) for d in range(1, length + 1, 7)
        ),
        line=tuple(line),
        area=(*line, (line[-1][0], zero), (line[0][0], zero)),
        low=extreme(low),
        high=extreme(high),
        left=_LEFT,
        right=_RIGHT,
    )


def round_levels(low: Decimal, high: Decimal, most_bands: int = _MOST_BANDS) -> list[Decimal]:
    """Round amounts, evenly spaced, that take in both ends."""
    least = max((high - low) / most_bands, _LEAST_BAND)
    power = Decimal(10) ** least.adjusted()
    step = next(power * times for times in (1, 2, 5, 10) if power * times >= least)
    bottom = floor(low / step)
    return [step * index for index in range(bottom, max(ceil(high / step), bottom + 1) + 1)]


def short_amount(amount: Decimal) -> str:
    size, suffix = next((unit for unit in _UNITS if abs(amount) >= unit[0]), (1, ""))
    return true_minus(f"{plain(amount / size)}{suffix}")
