"""Wall times of whole processes, as multiples of a floor measured in the same run."""

import os
import subprocess
import sys
import time
from collections.abc import Callable, Sequence
from pathlib import Path
from statistics import median

os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # a GM's Python keeps its bytecode
FLOOR = [sys.executable, "-c", "import click, yaml; from pydantic import BaseModel"]


def kitgen(*words: str | Path) -> list[str]:
    return [sys.executable, "-m", "kitgen", *map(str, words)]


def seconds(command: Sequence[str]) -> float:
    began = time.perf_counter()
    ran = subprocess.run(command, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, text=True)
    if ran.returncode:
        sys.exit(f"{' '.join(command)} failed:\n{ran.stderr}")
    return time.perf_counter() - began


def against_floor(
    name: str, job: Callable[[], float], runs: int, goal: float | None = None
) -> None:
    """The floor and the job take turns, so that a busy machine slows both."""
    floors, jobs = zip(*((seconds(FLOOR), job()) for _ in range(runs)), strict=True)
    floor, took = median(floors), median(jobs)
    aim = f"  (goal: at most {goal})" if goal else ""
    print(f"{name:44} {took:6.2f} s / {floor:.3f} s = {took / floor:6.1f} floors{aim}")
