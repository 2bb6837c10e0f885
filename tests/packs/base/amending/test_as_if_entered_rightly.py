"""Enter wrongly, play on and amend, beside a twin that entered the result rightly.

`KITGEN_AMEND_SEEDS=500` runs that many seeds for each pack.
"""

import os
from collections import Counter

import pytest

from tests.packs.base.amending.twins import amended_and_right, duel_amended_and_right
from tests.sweeps import swept

SEEDS = int(os.environ.get("KITGEN_AMEND_SEEDS", "4"))
PACKS = ["", "pbp", "pirates", "nobles", "camops", "life", "keep", "coopers", "keep coopers"]


@pytest.mark.parametrize("packs", swept(PACKS, "", "pirates", "keep coopers"))
def test_an_amendment_gives_the_campaign_that_the_right_entry_would_have(packs):
    played = Counter()
    for seed in range(SEEDS):
        if twins := amended_and_right(tuple(packs.split()), seed):
            assert twins.wrong.standing() == twins.right.standing(), f"seed {seed}"
            played += twins.given
    assert played["days"], "no case played on"


@pytest.mark.parametrize(("pack", "seed"), [("pirates", 290), ("nobles", 366), ("nobles", 397)])
def test_cases_that_larger_runs_found(pack, seed):
    """A raid's last day, a crusade, and an amendment that is amended."""
    twins = amended_and_right((pack,), seed)
    assert twins.wrong.standing() == twins.right.standing()


def test_so_does_the_amendment_of_a_pirates_duel():
    for seed in range(SEEDS * 2):
        twins = duel_amended_and_right(seed)
        assert twins.wrong.standing() == twins.right.standing(), f"seed {seed}"
