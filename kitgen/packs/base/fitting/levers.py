"""Cutting a force to a number of miniatures and a strength, whatever the rules or the game.

Nothing here rolls dice, so a battle can be fitted again and again from the same roll.
"""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from itertools import accumulate
from typing import Generic, TypeVar

U = TypeVar("U")


@dataclass(frozen=True)
class Lever(Generic[U]):
    """One kind of change, used only while a force misses its strength by more than `slack`."""

    choices: Callable[[Sequence[U], int], Iterable[U]]  # for one place in the force
    slack: float


@dataclass(frozen=True)
class Numbers:
    """How many units a force may have. It goes below `usual_fewest` only to be fair."""

    fewest: int
    usual_fewest: int
    most: int


def cross_section(units: Iterable[U], strength: Callable[[U], float]) -> list[U]:
    """In an order whose first few are always typical: the median, then the quartiles, and so on."""
    ordered, runs = [], [sorted(units, key=strength)]
    for run in runs:
        if run:
            middle = len(run) // 2
            ordered.append(run[middle])
            runs += [run[:middle], run[middle + 1 :]]
    return ordered


def in_proportion(groups: Iterable[Sequence[U]], kept: Iterable[int]) -> list[U]:
    """The first `kept` of each group, and then the rest so that all fill up at the same rate."""
    ranked = [
        ((0, place) if place < first else (1, (place + 1) / len(group)), unit)
        for group, first in zip(groups, kept, strict=True)
        for place, unit in enumerate(group)
    ]
    return [unit for _, unit in sorted(ranked, key=lambda pair: pair[0])]


@dataclass(frozen=True)
class Fitter(Generic[U]):
    strength: Callable[[U], float]
    wanted: float
    slack: float  # the share of `wanted` by which a force may miss it, and still be fair

    def gap(self, force: Iterable[U]) -> float:
        return sum(map(self.strength, force)) - self.wanted

    def is_fair(self, force: Iterable[U]) -> bool:
        return abs(self.gap(force)) <= self.slack * self.wanted

    def choose(self, queue: Sequence[U], numbers: Numbers, levers: Sequence[Lever[U]]) -> list[U]:
        """The head of the queue that comes nearest, tuned. Another length, if that is unfair."""
        most = min(numbers.most, len(queue))
        totals = [0, *accumulate(map(self.strength, queue))]
        usual = range(min(numbers.usual_fewest, most), most + 1)
        size = min(usual, key=lambda size: abs(totals[size] - self.wanted))
        tried: dict[int, list[U]] = {}
        while size not in tried:
            force = tried[size] = self.tune(queue[:size], levers)
            if self.is_fair(force) or not levers:
                return force
            size = min(most, max(numbers.fewest, size + (-1 if self.gap(force) > 0 else 1)))
        return min(tried.values(), key=lambda force: abs(self.gap(force)))

    def tune(self, units: Iterable[U], levers: Iterable[Lever[U]]) -> list[U]:
        """Make the one change that helps most, again and again, with each lever in its turn."""
        force = list(units)
        gap = self.gap(force)
        for lever in levers:
            while abs(gap) > lever.slack * self.wanted:
                changes = (
                    (gap - self.strength(unit) + self.strength(other), place, other)
                    for place, unit in enumerate(force)
                    for other in lever.choices(force, place)
                )
                best = min(changes, key=lambda change: abs(change[0]), default=None)
                if best is None or round(abs(best[0]), 3) >= round(abs(gap), 3):
                    break
                gap, force[best[1]] = best[0], best[2]
        return force
