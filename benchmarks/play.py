"""How long unattended play takes. Run it as `python benchmarks/play.py`."""

import shutil
from collections.abc import Callable
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from timing import against_floor, kitgen, seconds

SEEDS = (1, 2, 3)


def on_a_copy(campaign: Path, *words: str) -> Callable[[], float]:
    def job() -> float:
        copy = campaign.with_name("copy")
        shutil.rmtree(copy, ignore_errors=True)
        shutil.copytree(campaign, copy)
        return seconds(kitgen("-C", copy, *words))

    return job


def advance(campaign: Path, months: int) -> None:
    seconds(kitgen("-C", campaign, "advance", "--auto", "--months", str(months)))


def month_cost(campaign: Path) -> float:
    """The mean of the next six months, since one may be a quiet voyage and the next a war."""
    costs = []
    for _ in range(6):
        job = on_a_copy(campaign, "advance", "--auto", "--months", "1")
        costs.append(median(job() for _ in range(3)))
        advance(campaign, 1)
    return sum(costs) / len(costs)


def main(scratch: Path) -> None:
    for seed in SEEDS:
        campaign = scratch / f"seed-{seed}"
        seconds(kitgen("new", campaign, "--seed", str(seed), "--cash", "3000000"))
        year = on_a_copy(campaign, "advance", "--auto", "--months", "12")
        against_floor(f"a year unattended, seed {seed}", year, runs=5, goal=6)
        advance(campaign, 9)
        early = month_cost(campaign)
        advance(campaign, 102)
        late = month_cost(campaign)
        name = f"months 118-123 against 10-15, seed {seed}"
        print(f"{name:44} {late:6.2f} s / {early:.3f} s = {late / early:6.2f} (goal: at most 1.5)")


if __name__ == "__main__":
    with TemporaryDirectory() as folder:
        main(Path(folder))
