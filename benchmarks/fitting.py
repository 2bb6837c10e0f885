"""How many default battles fit an evening: `python benchmarks/fitting.py [BATTLES] [GAME]`.

Companies of several sizes, in each era and with each pack that has battles, play unattended.
Each gives its first few battles, as they were fought. The same companies then play as written.
"""

import gc
import sys
from collections import Counter
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from functools import partial
from itertools import count, cycle, islice
from pathlib import Path
from statistics import median
from string import ascii_uppercase
from tempfile import TemporaryDirectory

from kitgen import Campaign
from kitgen.app.session import open_session
from kitgen.model.battle import Method, Part
from kitgen.packs.base.battles.resolving import odds

GAME = sys.argv[2] if sys.argv[2:] else "classic"
MOST_MINIS, FAIR = 12 if GAME == "classic" else 24, range(75, 136)
EACH, MOST_YEARS = 8, 2  # battles from one company, and how long it has to find them
# The three lengths have no common factor, so every combination comes up in turn.
YEARS = (3000, 3025, 3031, 3040, 3049, 3052, 3058, 3064)
PACKS = ("", "pirates", "nobles", "pbp", "camops", "keep", "life")
if GAME != "classic":
    YEARS, PACKS = (3025, 3040, 3052, 3064, 3075, 3145, 3151), ("", "pirates", "nobles", "camops")
SIZES = (0, 4, 6, 12, 24)  # units in the roster; 0 is a rolled company
MODELS = (
    "Locust LCT-1V", "Stinger STG-3R", "Jenner JR7-D", "Phoenix Hawk PXH-1", "Griffin GRF-1N",
    "Wolverine WVR-6R", "Thunderbolt TDR-5S", "Warhammer WHM-6R", "Marauder MAD-3R",
    "BattleMaster BLR-1G", "Atlas AS7-D",
)  # fmt: skip
LANCES = ("Anvil", "Blade", "Crown", "Dagger", "Ember", "Flint")
SKILLS = ("4,5", "3,4", "4,5", "5,6", "4,5", "2,3", "4,5")


@dataclass(frozen=True)
class Fought:
    seed: int
    kind: str
    summary: str
    minis: int
    odds: int
    causes: tuple[str, ...]

    @property
    def fits(self) -> bool:
        return self.minis <= MOST_MINIS and self.odds in FAIR


def write_roster(path: Path, units: int, seed: int) -> Path:
    per_lance = 6 if units == 6 else 4
    models, skills = (islice(cycle(each), seed, None) for each in (MODELS, SKILLS))
    lines = ["name,role,officer,gunnery,piloting,unit,lance"]
    for n in range(units):
        officer = "" if n % per_lance else "yes" if n else "commander"
        lance = LANCES[n // per_lance]
        family = f"{ascii_uppercase[n]}ander"
        lines.append(f"Mara {family},MechWarrior,{officer},{next(skills)},{next(models)},{lance}")
        lines.append(f"Ivo {family},Tech,,,,,")
    path.write_text("\n".join([*lines, "Oda Pike,Doctor,,,,,"]))
    return path


def play(as_written: bool, seed: int) -> list[Fought]:
    pack, units = PACKS[seed % len(PACKS)], SIZES[seed % len(SIZES)]
    with TemporaryDirectory() as scratch:
        folder = Path(scratch, "company")
        campaign = Campaign.create(
            folder,
            game=GAME,
            seed=seed,
            date=f"{YEARS[seed % len(YEARS)]}-01-01",
            cash=3_000_000,
            packs=[pack] if pack else [],
            roster=write_roster(Path(scratch, "roster.csv"), units, seed) if units else None,
            as_written=as_written,
        )
        for _ in range(2 * MOST_YEARS):
            campaign.advance(months=6, auto=True)
            if len(battles := list(fought_in(folder, seed))) >= EACH:
                break
        return battles[:EACH]


def fought_in(folder: Path, seed: int) -> Iterator[Fought]:
    """A battle that was forfeited for want of a fit unit never reaches the table."""
    session = open_session(folder)
    assert session.history
    for month in session.history.months():
        for battle in session.history.month(month).battles.values():
            if battle.result and battle.result.method is not Method.REFUSED:
                causes = tuple(cause.value for cause in battle.fit.misfits) if battle.fit else ()
                causes += ("militia alone",) * (not battle.friends_of(Part.OWN))
                minis = len(battle.friends) + len(battle.enemies)
                percent = odds(session.rules, battle)
                yield Fought(seed, battle.kind.value, battle.summary, minis, percent, causes)


def gather(wanted: int, *, as_written: bool) -> list[Fought]:
    battles: list[Fought] = []
    seeds = count()
    with ProcessPoolExecutor(initializer=gc.set_threshold, initargs=(200_000,)) as pool:
        while len(battles) < wanted:
            for found in pool.map(partial(play, as_written), islice(seeds, 8)):
                battles += found
    return battles[:wanted]


def row(name: str, battles: list[Fought]) -> str:
    percents = sorted(battle.odds for battle in battles)
    return (
        f"| {name} | {len(battles)} | {sum(b.fits for b in battles) / len(battles):.1%} "
        f"| {median(b.minis for b in battles):.0f} / {max(b.minis for b in battles)} "
        f"| {percents[0]} / {median(percents):.0f} / {percents[-1]} |"
    )


GROUPINGS: list[Callable[[Fought], str]] = [
    lambda battle: f"Kind: {battle.kind}",
    lambda battle: f"Founded in {YEARS[battle.seed % len(YEARS)]}",
    lambda battle: f"Pack: {PACKS[battle.seed % len(PACKS)] or 'none'}",
    lambda battle: f"Units: {SIZES[battle.seed % len(SIZES)] or 'rolled'}",
]


def main(wanted: int) -> None:
    fitted = gather(wanted, as_written=False)
    print("| Battles | Number | Fit | Miniatures: median / most | Odds, %: least / median / most |")
    print("| --- " * 5 + "|")
    print(row("Fitted", fitted))
    for name_of in GROUPINGS:
        for name in sorted(set(map(name_of, fitted))):
            print(row(name, [battle for battle in fitted if name_of(battle) == name]), flush=True)
    misfits = [battle for battle in fitted if not battle.fits]
    causes = Counter(" and ".join(battle.causes) or "unexplained" for battle in misfits)
    listing = [f"\n{len(misfits)} do not fit: {dict(causes.most_common())}"]
    listing += [
        f"  Seed {b.seed}, {b.summary}: {b.minis} miniatures, {b.odds}%, {' and '.join(b.causes)}"
        for b in misfits
    ]
    print(row("As written", gather(wanted, as_written=True)), *listing, sep="\n")


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 500)
