"""What playing an offer many times came to."""

from collections.abc import Sequence
from dataclasses import dataclass
from decimal import Decimal
from fractions import Fraction
from math import ceil, floor, sqrt
from statistics import fmean, stdev

from kitgen.model.fields import Count, Id, Money, Record
from kitgen.model.money import to_cents

_STANDARD_ERRORS = 1.96  # either way, for 95% confidence
_ROUNDED_TO_THOUSANDS = 20_000  # smaller sums, such as Support Points, go to tens

ASSUMPTIONS = (
    "The company signs today, and is then played unattended: dice settle every battle.",
    "Only what the company knows is used. The enemy may prove other than reported.",
    "Profit is pay and other takings, less wages, upkeep, fares, repairs and the shareholders’ "
    "cut, until the last day. Loans, the way home, and units bought, sold, lost or salvaged are "
    "left out.",
    "Each ± is the sampling error, at 95% confidence.",
)


@dataclass(frozen=True)
class Run:
    succeeded: bool
    profit: Decimal
    salvage: Decimal
    ran_out_of_cash: bool
    battles: int
    units_lost: int
    deaths: int


class Chance(Record):
    times: Count
    runs: Count

    @property
    def fraction(self) -> Fraction:
        return Fraction(self.times, self.runs)

    @property
    def error(self) -> float:
        """Agresti and Coull's, which is not zero for a thing that never happened."""
        padded = self.runs + _STANDARD_ERRORS**2
        share = (self.times + _STANDARD_ERRORS**2 / 2) / padded
        return _STANDARD_ERRORS * sqrt(share * (1 - share) / padded)

    def __str__(self) -> str:
        return f"{self.times / self.runs:.0%} ± {self.error:.0%}"


class Average(Record):
    mean: float
    error: float

    def __str__(self) -> str:
        return f"{self.mean:.1f} ± {self.error:.1f}"


class Percentile(Record):
    amount: Money
    error: Money

    def __str__(self) -> str:
        places = -3 if max(abs(self.amount), self.error) >= _ROUNDED_TO_THOUSANDS else -1
        return f"{round(self.amount, places) + 0:,.0f} ± {round(self.error, places):,.0f}"


class Forecast(Record):
    offer: Id
    title: str
    runs: Count
    success: Chance
    out_of_cash: Chance
    p10: Percentile
    p50: Percentile
    p90: Percentile
    salvage: Percentile  # the median
    battles: Average
    units_lost: Average
    deaths: Average

    @property
    def figures(self) -> list[tuple[str, str]]:
        figures = {
            "Success": self.success,
            "Profit, 1 run in 10 below": self.p10,
            "Profit, middle run": self.p50,
            "Profit, 1 run in 10 above": self.p90,
            "Salvage besides, middle run": self.salvage,
            "Running out of cash": self.out_of_cash,
            "Battles to play": self.battles,
            "Units lost": self.units_lost,
            "Deaths": self.deaths,
        }
        return [(label, str(figure)) for label, figure in figures.items()]


def summed_up(offer: str, title: str, runs: Sequence[Run]) -> Forecast:
    profits = sorted(run.profit for run in runs)
    return Forecast(
        offer=offer,
        title=title,
        runs=len(runs),
        success=Chance(times=sum(run.succeeded for run in runs), runs=len(runs)),
        out_of_cash=Chance(times=sum(run.ran_out_of_cash for run in runs), runs=len(runs)),
        p10=_percentile(profits, 10),
        p50=_percentile(profits, 50),
        p90=_percentile(profits, 90),
        salvage=_percentile(sorted(run.salvage for run in runs), 50),
        battles=_average([run.battles for run in runs]),
        units_lost=_average([run.units_lost for run in runs]),
        deaths=_average([run.deaths for run in runs]),
    )


def _percentile(ordered: Sequence[Decimal], percent: int) -> Percentile:
    """By nearest rank. The error is half the span of the ranks that could hold the true one."""
    count, share = len(ordered), percent / 100
    rank = ceil(count * percent / 100) - 1
    reach = _STANDARD_ERRORS * sqrt(count * share * (1 - share))
    low, high = max(0, floor(rank - reach)), min(count - 1, ceil(rank + reach))
    return Percentile(amount=ordered[rank], error=to_cents((ordered[high] - ordered[low]) / 2))


def _average(counts: Sequence[int]) -> Average:
    error = _STANDARD_ERRORS * stdev(counts) / sqrt(len(counts))
    return Average(mean=round(fmean(counts), 3), error=round(error, 3))
