"""A small run of `benchmarks/eras.py`, and that its search would find a fault."""

import runpy
from pathlib import Path

import pytest

ERAS = runpy.run_path(str(Path(__file__).parents[1] / "benchmarks" / "eras.py"))


@pytest.mark.parametrize(
    ("text", "year", "found"),
    [
        ("a raid on the Word of\nBlake", 3075, []),
        ("a raid on the Word of\nBlake", 3145, ["Word of Blake"]),
        ("for the Free Worlds League", 3100, ["Free Worlds League"]),
        ("one Atlas AS7-K, damaged", 3025, ["Atlas AS7-K"]),
        ("one Atlas AS7-D, damaged", 3025, []),
    ],
)
def test_the_search_finds_what_is_out_of_its_time(text, year, found):
    assert ERAS["out_of_time"](text, year, year) == found


@pytest.mark.parametrize(
    ("year", "game", "system"), [(3075, "classic", "atb"), (3151, "alpha-strike", "atb")]
)
def test_a_later_era_plays_with_nothing_out_of_its_time(year, game, system):
    run = ERAS["play"](year, game, system, seed=1, months=4, document="tonight")
    assert run.faults == []
    assert run.pages > 0
    assert run.fitting >= run.battles - 1 > 0
