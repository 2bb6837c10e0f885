"""How long saves and ledgers take to import: `python benchmarks/importing.py [SAVE...]`.

With no arguments it takes the samples in ../shared, or else the tests' own small save.
"""

import gzip
import re
import shutil
import sys
from collections.abc import Callable
from datetime import date, timedelta
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory
from xml.etree.ElementTree import fromstring, tostring

from timing import against_floor, kitgen, seconds

ROOT = Path(__file__).resolve().parents[1]
LISTS = (
    "units",
    "parts",
    "personnel",
    "humanResources/personnel",
    "kills",
    "finances/transactions",
    "forces/force/subforces",
    "forces/force/subForces",
    "formations/formation/subFormations",
)


def importing(save: Path, scratch: Path) -> Callable[[], float]:
    def job() -> float:
        shutil.rmtree(scratch / "game", ignore_errors=True)
        return seconds(kitgen("import", "mekhq", save, scratch / "game", "--seed", "1"))

    return job


def enlarged(save: Path, times: int, scratch: Path) -> Path:
    """With that many copies of every person, unit, part, force and ledger entry."""
    content = save.read_bytes()
    root = fromstring(gzip.decompress(content) if save.suffix == ".gz" else content)
    for home in (found for path in LISTS for found in root.findall(path)):
        text = tostring(home, "unicode")
        for copy in range(1, times):
            fresh = re.sub(r"\b[0-9a-f]{3}(?=[0-9a-f]{5}-[0-9a-f]{4}-)", f"{copy:03}", text)
            home.extend(fromstring(re.sub('(<(force|formation) id=")', rf"\g<1>{copy}000", fresh)))
    path = scratch / f"times-{times}.cpnx"
    path.write_bytes(tostring(root))
    return path


def posting(rows: int, scratch: Path) -> Callable[[], float]:
    """A ledger with a running balance, in which no two descriptions are the same."""
    dice, balance, lines = Random(1), 0, ["Date,Description,Category,Amount,Balance"]
    for row in range(rows):
        category, sign = dice.choice([("Contract", 1), ("Salvage", 1), ("Repairs", -1)])
        balance += (amount := sign * dice.randrange(1000, 900_000))
        day = date(3000, 1, 1) + timedelta(row // 3)
        lines.append(f"{day},{category} {row},{category},{amount},{balance}")
    (ledger := scratch / f"{rows}.csv").write_text("\n".join(lines), encoding="utf-8")

    def job() -> float:
        shutil.rmtree(scratch / "game", ignore_errors=True)
        seconds(kitgen("new", scratch / "game", "--seed", "1"))
        return seconds(kitgen("-C", scratch / "game", "import", "ledger", ledger))

    return job


def against_a_tenth(name: str, jobs: list[Callable[[], float]]) -> None:
    small, large = map(median, zip(*([job() for job in jobs] for _ in range(3)), strict=True))
    print(f"{name:44} {large:6.2f} s / {small:.3f} s = {large / small:6.1f} (goal: at most 10)")


def main(saves: list[Path], scratch: Path) -> None:
    for save in saves:
        against_floor(f"import {save.name}", importing(save, scratch), runs=5, goal=6)
    jobs = [importing(enlarged(saves[-1], times, scratch), scratch) for times in (1, 10)]
    against_a_tenth("ten times the size against once", jobs)
    jobs = [posting(rows, scratch) for rows in (2000, 20_000)]
    against_a_tenth("a ledger of 20,000 rows against 2,000", jobs)


if __name__ == "__main__":
    samples = sorted(ROOT.glob("../shared/formats/samples/cpnx/*"))
    own = [ROOT / "tests" / "importers" / "fixtures" / "old.cpnx"]
    with TemporaryDirectory() as folder:
        main([*map(Path, sys.argv[1:])] or samples or own, Path(folder))
