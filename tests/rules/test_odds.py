from collections import Counter
from fractions import Fraction
from itertools import product

import pytest

from kitgen.rules.dice import parse_dice
from kitgen.rules.odds import chances
from kitgen.rules.table_building import build_table
from kitgen.rules.tables import Source, TableSpec


def odds(dice, rows, modifier=0):
    spec = TableSpec(title="T", dice=dice, rows=dict.fromkeys(rows, "x"))
    table = build_table(spec, Source("t"))
    return chances(table.dice, table.columns[0], modifier)


@pytest.mark.parametrize("text", ["1d20", "2d6", "3d6-2", "4d3+1", "5d1"])
@pytest.mark.parametrize("modifier", [-30, -1, 0, 4, 30])
def test_the_odds_are_those_of_counting_every_throw(text, modifier):
    dice = parse_dice(text)
    throws = list(product(range(1, dice.sides + 1), repeat=dice.count))
    totals = Counter(min(max(sum(faces) + dice.plus + modifier, 3), 12) for faces in throws)
    expected = [Fraction(totals[total], len(throws)) for total in range(3, 13)]
    assert odds(text, ["..3", *map(str, range(4, 12)), "12.."], modifier) == expected


def test_the_most_dice_have_exact_odds():
    lowest, next_lowest, below, _, above = odds(
        "20d1000", ["20", "21", "22..10009", "10010", "10011.."]
    )
    assert (lowest, next_lowest) == (Fraction(1, 1000**20), Fraction(20, 1000**20))
    assert lowest + next_lowest + below == above  # 10,010 is the mean


def test_the_seed_rolls_d66_as_tens_and_units():
    dice = parse_dice("d66")
    assert dice.natural(dice.faces("1", "3025-01-01/morale.roll/x")) == 16  # pinned as 1 and 6
