"""Charts of cash by the day and of costs by category, in quarters of a millimetre."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from datetime import date
from decimal import Decimal
from math import ceil, floor

from kitgen.model.dates import last_day, short_date
from kitgen.model.ledger import Posting
from kitgen.model.money import ZERO
from kitgen.model.names import title
from kitgen.model.wording import plain, true_minus
from kitgen.views.charts import Bar, CashChart, CostChart, Extreme, Piece, Share, Tick

_LEFT, _RIGHT = 44, 451
_TOP, _UNDER_AXIS = 30, 18  # room for the key above and the dates below
_MOST_BANDS = 4
_LEAST_BAND = Decimal(1000)
_UNITS = ((10**12, "T"), (10**9, "B"), (10**6, "M"), (10**3, "k"))

_WIDTH, _KEY_HEIGHT, _ROW_HEIGHT = 696, 34, 19
_LABEL_ROOM, _TOTAL_ROOM = 34, 124
# Far enough apart for a mono laser. Neighbours alternate, and the key keeps their order.
_SHADES = ("#222", "#ccc", "#666", "#fff", "#999", "#f1f1f1")
_THE_REST = "Other costs"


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


def cost_chart(periods: Mapping[str, Iterable[Posting]]) -> CostChart | None:
    """A lone period with no label fills the page's width. None if nothing was spent."""
    spent = {label: _by_category(postings) for label, postings in periods.items()}
    groups = _groups(spent.values())
    if not groups:
        return None
    amounts = {
        label: [sum((costs.get(key, ZERO) for key in keys), ZERO) for keys in groups.values()]
        for label, costs in spent.items()
    }
    left, right = (_LABEL_ROOM, _WIDTH - _TOTAL_ROOM) if any(periods) else (1, _WIDTH - 1)
    scale = (right - left) / float(max(map(sum, amounts.values())))
    bars = tuple(
        Bar(_KEY_HEIGHT + row * _ROW_HEIGHT, label, _pieces(costs, left, scale), sum(costs, ZERO))
        for row, (label, costs) in enumerate(amounts.items())
    )
    percents = _percents([sum(column, ZERO) for column in zip(*amounts.values(), strict=True)])
    step = (_WIDTH - left) / len(_SHADES)
    key = tuple(
        Share(round(left + index * step, 1), _SHADES[index], label, percents[index])
        for index, label in enumerate(groups)
    )
    return CostChart(key, bars, _KEY_HEIGHT + len(bars) * _ROW_HEIGHT - 4)


def _by_category(postings: Iterable[Posting]) -> dict[str, Decimal]:
    """Net, so that neither a refund nor income that a correction took back counts as a cost."""
    costs: dict[str, Decimal] = defaultdict(Decimal)
    for posting in postings:
        costs[posting.entry.category] -= posting.amount
    return {category: cost for category, cost in costs.items() if cost > 0}


def _groups(periods: Iterable[Mapping[str, Decimal]]) -> dict[str, list[str]]:
    """The categories under each shade, the dearest first."""
    totals: dict[str, Decimal] = defaultdict(Decimal)
    for costs in periods:
        for category, amount in costs.items():
            totals[category] += amount
    ranked = sorted(totals, key=lambda category: -totals[category])
    named = len(ranked) if len(ranked) <= len(_SHADES) else len(_SHADES) - 1
    groups: dict[str, list[str]] = defaultdict(list)
    for place, category in enumerate(ranked):
        groups[title(category) if place < named else _THE_REST].append(category)
    return groups


def _pieces(amounts: list[Decimal], left: float, scale: float) -> tuple[Piece, ...]:
    pieces = []
    for shade, amount in zip(_SHADES, amounts, strict=False):
        if amount:
            pieces.append(Piece(round(left, 1), round(float(amount) * scale, 1), shade))
            left += float(amount) * scale
    return tuple(pieces)


def _percents(amounts: list[Decimal]) -> list[int]:
    """Whole numbers that add up to 100: the largest remainders are rounded up."""
    exact = [100 * amount / sum(amounts) for amount in amounts]
    raised = sorted(range(len(exact)), key=lambda index: -(exact[index] % 1))
    spare = 100 - sum(map(int, exact))
    return [int(share) + (index in raised[:spare]) for index, share in enumerate(exact)]
