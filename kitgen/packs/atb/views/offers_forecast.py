"""The offer comparison's chart of forecast profit, in quarters of a millimetre."""

from collections.abc import Sequence
from dataclasses import dataclass
from decimal import Decimal

from kitgen.model.forecast import ASSUMPTIONS, Forecast, Percentile
from kitgen.packs.base.papers.common.money_charts import round_levels, short_amount
from kitgen.views.charts import Tick

_LEFT, _RIGHT = 140, 590
_TOP, _ROW, _UNDER_AXIS = 26, 56, 20
_MOST_BANDS = 7
_MOST_ROWS = 8  # in one chart, which cannot break across pages


@dataclass(frozen=True)
class Mark:
    at: float
    low: float  # the ends of its sampling error
    high: float


@dataclass(frozen=True)
class Spread:
    number: str
    world: str
    forecast: Forecast
    y: int
    p10: Mark
    p50: Mark
    p90: Mark


@dataclass(frozen=True)
class SpreadChart:
    spreads: tuple[Spread, ...]
    levels: tuple[Tick, ...]
    zero: float
    top: int
    axis: int
    height: int


@dataclass(frozen=True)
class Forecasts:
    charts: tuple[SpreadChart, ...]
    missing: tuple[str, ...]  # the numbers of the offers that have none
    assumptions: tuple[str, ...] = ASSUMPTIONS


def forecasts_of(offers: Sequence[tuple[str, str, Forecast | None]]) -> Forecasts | None:
    """From each offer's number, world and forecast. Every chart has the same scale."""
    made = [(number, world, forecast) for number, world, forecast in offers if forecast]
    if not made:
        return None
    ends = [
        end for *_, f in made for percentile in (f.p10, f.p50, f.p90) for end in _ends(percentile)
    ]
    levels = round_levels(min(*ends, Decimal(0)), max(*ends, Decimal(0)), _MOST_BANDS)
    return Forecasts(
        tuple(_chart(made[n : n + _MOST_ROWS], levels) for n in range(0, len(made), _MOST_ROWS)),
        missing=tuple(number for number, _, forecast in offers if not forecast),
    )


def _chart(made: Sequence[tuple[str, str, Forecast]], levels: list[Decimal]) -> SpreadChart:
    def x(amount: Decimal) -> float:
        share = float((amount - levels[0]) / (levels[-1] - levels[0]))
        return round(_LEFT + (_RIGHT - _LEFT) * share, 1)

    def mark(percentile: Percentile) -> Mark:
        return Mark(x(percentile.amount), *map(x, _ends(percentile)))

    axis = _TOP + _ROW * len(made)
    return SpreadChart(
        spreads=tuple(
            Spread(number, world, f, _TOP + _ROW * row, mark(f.p10), mark(f.p50), mark(f.p90))
            for row, (number, world, f) in enumerate(made)
        ),
        levels=tuple(Tick(x(level), short_amount(level)) for level in levels),
        zero=x(Decimal(0)),
        top=_TOP,
        axis=axis,
        height=axis + _UNDER_AXIS,
    )


def _ends(percentile: Percentile) -> tuple[Decimal, Decimal]:
    return percentile.amount - percentile.error, percentile.amount + percentile.error
