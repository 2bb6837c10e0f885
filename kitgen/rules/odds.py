"""Exact odds."""

from bisect import bisect_right
from fractions import Fraction
from itertools import pairwise
from math import comb

from kitgen.rules.dice import Dice
from kitgen.rules.tables import Column


def chances(dice: Dice, column: Column, modifier: int = 0) -> list[Fraction]:
    """The chance of each row of the column, in order. The rows at its ends take all beyond."""
    ways = dice.sides**dice.count
    tops = (int(row.span.bounds[1]) - dice.plus - modifier for row in column.rows[:-1] if row.span)
    reached = [0, *(_ways_up_to(dice, top) for top in tops), ways]
    return [Fraction(after - before, ways) for before, after in pairwise(reached)]


def ways_to_show(dice: Dice) -> dict[int, int]:
    """For each natural, in order, how many throws give it."""
    return {n: _ways_up_to(dice, n) - _ways_up_to(dice, n - 1) for n in dice.naturals}


def _ways_up_to(dice: Dice, top: int) -> int:
    """Counted as if the dice had no highest side, then put right for each number of dice over it.

    This takes a step for each die, where adding one die at a time takes one for each total.
    """
    if dice.are_digits:
        return bisect_right(dice.naturals, top)
    return sum(
        (-1 if over % 2 else 1) * comb(dice.count, over) * comb(left, dice.count)
        for over in range(dice.count + 1)
        if (left := top - over * dice.sides) > 0
    )
