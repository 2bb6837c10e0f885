"""Printing, against Chromium printing our own HTML. Run it as `python benchmarks/printing.py`.

Each time is a whole process from a cold start. kitgen's includes reading the campaign and filling
the template, while Chromium is handed the finished page.
"""

import os
import shutil
from collections.abc import Callable
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from browser import chromium
from timing import kitgen, seconds

RUNS = 5


def compare(
    name: str, job: Callable[[], float], peer: Callable[[], float], goal: float, runs: int = RUNS
) -> None:
    """The two take turns, so that a busy machine slows both."""
    peers, jobs = zip(*((peer(), job()) for _ in range(runs)), strict=True)
    ours, theirs = median(jobs), median(peers)
    print(
        f"{name:36} {ours:6.2f} s / {theirs:5.2f} s = {ours / theirs:5.2f}  (goal: at most {goal})"
    )


def against_chromium(demo: Path, document: str, goal: float) -> None:
    page, pdf = demo / f"{document}.html", demo / f"{document}.pdf"
    seconds(kitgen("-C", demo, "print", document, "--out", page))
    ours = kitgen("-C", demo, "print", document, "--out", pdf)

    def browser() -> float:
        with chromium(page, "--no-pdf-header-footer", f"--print-to-pdf={pdf}") as command:
            return seconds(command)

    compare(f"{document}, against Chromium", lambda: seconds(ours), browser, goal)


def kit_again(demo: Path) -> None:
    command = kitgen("-C", demo, "print", "kit", "--out", demo / "kit")

    def cold() -> float:
        shutil.rmtree(demo / "kit", ignore_errors=True)
        return seconds(command)

    compare("kit again, against cold", lambda: seconds(command), cold, goal=0.1, runs=3)


def main(demo: Path) -> None:
    print(f"Wall times on {os.cpu_count()} cores.")
    seconds(kitgen("demo", demo))
    if shutil.which("chromium"):
        against_chromium(demo, "dossier", goal=0.6)
        against_chromium(demo, "booklet", goal=0.6)
    else:
        print("Chromium is not installed, so the dossier and the booklet have no peer.")
    kit_again(demo)


if __name__ == "__main__":
    with TemporaryDirectory() as folder:
        main(Path(folder) / "demo")
