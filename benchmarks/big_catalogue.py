"""What a whole MekHQ folder costs in play. Run it as `python benchmarks/big_catalogue.py`."""

import random
import shutil
from itertools import product
from math import dist
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from zipfile import ZIP_DEFLATED, ZipFile

from timing import kitgen, seconds

from kitgen.storage.pack_data import faction_ids, starter_map

UNITS, WORLDS, RUNS, MONTHS = 10_000, 3_400, 5, 6
TONS = {"Light": 30, "Medium": 50, "Heavy": 70, "Assault": 90}
HOUSES = ("Kurita", "Davion", "Steiner", "Marik", "Liao", "Taurian", "Mercenary")


def write_units(data: Path, dice: random.Random) -> None:
    names: dict[str, list[str]] = {weight: [] for weight in TONS}
    figures = ["Chassis|Model|BV|Cost"]
    with ZipFile(data / "unit_files.zip", "w", ZIP_DEFLATED) as units:
        for number in range(UNITS):
            weight, tons = dice.choice([*TONS.items()])
            chassis, model = f"Design {number // 8}", f"D-{number}"
            facts = f"chassis:{chassis}\nmodel:{model}\nera:2800\nmass:{tons}\nwalk mp:5\n"
            units.writestr(f"meks/{number}.mtf", facts + "-Empty-\n" * 78)
            figures.append(f"{chassis}|{model}|{tons * 20}|{tons * 85_000}")
            names[weight].append(f"{chassis} {model}")
    (data / "Units.txt").write_text("\n".join(figures))
    with ZipFile(data / "rat_default.zip", "w", ZIP_DEFLATED) as tables:
        for house, era, weight, rating in product(HOUSES, range(2800, 3150, 25), TONS, "ABCDF"):
            name = f"{house} {era} {weight} Mechs {rating}"
            rows = (f"{unit},{dice.randint(1, 60)}" for unit in dice.sample(names[weight], 30))
            tables.writestr(f"{name}.txt", "\n".join([name, *rows]))


def write_worlds(data: Path, dice: random.Random) -> None:
    """Ours, and others scattered among them, each with the history of the nearest of ours."""
    known = starter_map().worlds
    codes = {faction: code for code, faction in faction_ids().items()}
    places = [(world.name, world.position) for world in known]
    while len(places) < WORLDS:
        position = dice.uniform(-560, 560), dice.uniform(-560, 560)
        if dist(position, (0, 0)) < 560:
            places.append((f"Star {len(places)}", position))
    planets = []
    for name, (x, y) in places:
        like = min(known, key=lambda world: dist(world.position, (x, y)))
        events = [(2100 + 100 * n, ("TH", "IND")[n % 2]) for n in range(5)] + [
            (max(2600, day // 365), ",".join(codes[owner] for owner in holders.split(" ")))
            for day, holders in zip(like.changes, like.holders, strict=True)
        ]
        history = "".join(
            f"<event><date>{year}-01-01</date><faction>{code}</faction></event>"
            for year, code in events
        )
        planets.append(
            f"<planet><id>{name}</id><xcood>{x:.3f}</xcood><ycood>{y:.3f}</ycood>{history}</planet>"
        )
    (data / "planets.xml").write_text(f"<planets>{''.join(planets)}</planets>", encoding="utf-8")


def on_a_copy(campaign: Path, *words: str) -> float:
    copy = shutil.copytree(campaign, campaign.with_name("copy"))
    took = seconds(kitgen("-C", copy, *words))
    shutil.rmtree(copy)
    return took


def compare(plain: Path, full: Path, *words: str) -> tuple[float, float]:
    """They take turns, so that a busy machine slows both."""
    pairs = [(on_a_copy(plain, *words), on_a_copy(full, *words)) for _ in range(RUNS)]
    return median(pair[0] for pair in pairs), median(pair[1] for pair in pairs)


def show(name: str, pairs: list[tuple[float, float]], goal: float) -> None:
    plain, full = (sum(times) / len(pairs) for times in zip(*pairs, strict=True))
    print(f"{name:44} {full:6.2f} s / {plain:.3f} s = {full / plain:6.2f} (goal: at most {goal})")


def main(scratch: Path) -> None:
    data, plain, full = scratch / "data", scratch / "plain", scratch / "full"
    data.mkdir()
    write_units(data, random.Random(1))
    write_worlds(data, random.Random(1))
    seconds(kitgen("new", plain, "--seed", "1", "--cash", "3000000"))
    month = ("advance", "--auto", "--months", "1")
    statuses, months = [], []
    shutil.copytree(plain, full)
    took = seconds(kitgen("-C", full, "import", "megamek", data))
    print(f"{f'import of {UNITS:,} units and {WORLDS:,} worlds':44} {took:6.2f} s")
    for _ in range(MONTHS):
        # Each month is played from the same state, with the index and without it.
        shutil.rmtree(plain)
        shutil.copytree(full, plain, ignore=shutil.ignore_patterns("megamek"))
        file = plain / "campaign.yaml"
        lines = file.read_bytes().splitlines(keepends=True)
        file.write_bytes(b"".join(line for line in lines if not line.startswith(b"megamek:")))
        statuses.append(compare(plain, full, "status"))
        months.append(compare(plain, full, *month))
        seconds(kitgen("-C", full, *month))
    show("status, imported against not", statuses, 1.0)
    show("a month unattended, imported against not", months, 1.3)


if __name__ == "__main__":
    with TemporaryDirectory() as folder:
        main(Path(folder))
