"""How long a forecast takes: `python benchmarks/forecast.py [RUNS]`."""

import shutil
import subprocess
import sys
import time
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from timing import FLOOR, kitgen, seconds

RUNS = 1000
OFFER = ("--mission", "objective-raid", "--months", "3", "--jumps", "4")


def timed_forecast(campaign: Path, runs: int, cores: int) -> tuple[float, bytes]:
    shutil.rmtree(campaign / ".kitgen" / "forecasts", ignore_errors=True)
    flags = ("--runs", str(runs), "--cores", str(cores), "--json")
    began = time.perf_counter()
    result = subprocess.check_output(kitgen("-C", campaign, "forecast", *flags))
    return time.perf_counter() - began, result


def main(campaign: Path, runs: int) -> None:
    seconds(kitgen("new", campaign, "--seed", "1", "--cash", "3000000"))
    seconds(kitgen("-C", campaign, "contract", "decline"))
    seconds(kitgen("-C", campaign, "contract", "add", *OFFER))
    floors = [seconds(FLOOR) for _ in range(5)]
    two, shared = timed_forecast(campaign, runs, cores=2)
    floor = median(floors + [seconds(FLOOR) for _ in range(5)])
    one, alone = timed_forecast(campaign, runs, cores=1)
    assert shared == alone, "Two cores gave another result than one."

    name, goal = f"{runs:,} runs of three months, two cores", f"at most 80 for {RUNS:,}"
    print(f"{name:44} {two:6.2f} s / {floor:.3f} s = {two / floor:6.1f} floors  (goal: {goal})")
    name = "one core against two, same result"
    print(f"{name:44} {one:6.2f} s / {two:.2f} s = {one / two:6.2f}  (goal: at least 1.7)")


if __name__ == "__main__":
    with TemporaryDirectory() as folder:
        main(Path(folder) / "company", int(sys.argv[1]) if sys.argv[1:] else RUNS)
