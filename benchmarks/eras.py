"""Whether the later eras play true: `python benchmarks/eras.py [SEEDS] [WORD...]`.

In 3075, 3145 and 3151, in both games and both systems, each seed plays two years unattended and
prints its kit as HTML. Words such as `3151 chaos` keep only the combinations that have them all.

Every record and page is then searched for the name of a faction or a unit out of its time. The
factions' years are written here and the units' are read from their files, so that nothing rests
on the engine's own filters.
"""

import gc
import html
import re
import sys
import traceback
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass, field
from functools import cache
from itertools import product
from pathlib import Path
from tempfile import TemporaryDirectory

import yaml

from kitgen import Campaign
from kitgen.app.session import open_session
from kitgen.model.battle import Method
from kitgen.packs.base.battles.resolving import odds

YEARS, SYSTEMS = (3075, 3145, 3151), ("atb", "chaos")
MOST_MINIS = {"classic": 12, "alpha-strike": 24}
FAIR, GOAL = range(75, 136), 0.9
UNIT_FILES = ("mechs", "clan-mechs", "vehicles", "battle-armor", "civilians")
UNITS = Path(__file__).resolve().parents[1] / "data" / "base" / "units"
ON = 9999
# Each name, with the first and last year of each time in which it was in use.
FACTIONS = {
    "Alyina Mercantile League": (3151, ON),
    "Arc-Royal Defense Cordon": (3058, 3067),
    "Arc-Royal Liberty Coalition": (3151, ON),
    "Calderon Protectorate": (3066, ON),
    "Chaos March": (3057, 3069),
    "Circinus Federation": (2785, 3081),
    "Clan Diamond Shark": (2984, 3099),
    "Clan Ghost Bear": (2807, 3103),
    "Clan Nova Cat": (2807, 3143),
    "Clan Sea Fox": (3100, ON),
    "Clan Smoke Jaguar": (2807, 3060),
    "Clan Steel Viper": (2807, 3075),
    "Clan Wolf-in-Exile": (3057, 3151),
    "ComStar": (2788, 3141),
    "Duchy of Andurien": (3030, 3040, 3079, ON),
    "Duchy of Oriente": (3079, 3086),
    "Duchy of Tamarind-Abbey": (3078, 3139),
    "Federated Commonwealth": (3028, 3067),
    "Filtvelt Coalition": (3072, ON),
    "Free Rasalhague Republic": (3034, 3070),
    "Free Worlds League": (2271, 3078, 3139, ON),
    "Fronc Reaches": (3066, ON),
    "Galatean League": (3144, 3152),
    "Illyrian Palatinate": (2350, 3063),
    "Isle of Skye": (3152, ON),
    "Lothian League": (2691, 3055, 3087, ON),
    "Lyran Alliance": (3057, 3084),
    "Lyran Commonwealth": (2341, 3057, 3084, ON),
    "Malthus Confederation": (3151, ON),
    "Marik Commonwealth": (3079, 3082),
    "Marik-Stewart Commonwealth": (3082, 3139),
    "Oriente Protectorate": (3086, 3139),
    "Outworlds Alliance": (2413, 3083),
    "Principality of Regulus": (3079, 3086),
    "Rasalhague Dominion": (3103, ON),
    "Raven Alliance": (3083, ON),
    "Regulan Fiefs": (3086, 3148),
    "Republic of the Sphere": (3081, 3151),
    "Rim Collection": (3048, 3148),
    "Rim Commonality": (3075, 3139),
    "St. Ives Compact": (3029, 3063),
    "Tamar Pact": (3151, ON),
    "Timbuktu Collective": (3148, ON),
    "Vesper Marches": (3151, ON),
    "Wolf Empire": (3142, ON),
    "Word of Blake": (3052, 3081),
}


@dataclass
class Run:
    battles: int = 0
    fitting: int = 0
    pages: int = 0
    faults: list[str] = field(default_factory=list)


@cache
def unit_years() -> dict[str, int]:
    files = ((UNITS / f"{name}.yaml").read_text("utf-8") for name in UNIT_FILES)
    listed = (yaml.load(text, yaml.CBaseLoader) for text in files)
    return {name: int(unit["year"]) for units in listed for name, unit in units.items()}


def out_of_time(text: str, first: int, last: int) -> list[str]:
    """The names in a text that belong to none of those years."""
    text = " ".join(text.split())
    found = [
        name
        for name, ends in FACTIONS.items()
        if name in text
        and not any(a <= last and first <= b for a, b in zip(ends[::2], ends[1::2], strict=True))
    ]
    unbuilt = [name for name, year in unit_years().items() if year > last and name in text]
    if (
        unbuilt
    ):  # `Locust IIC` is no sign of a later model whose name begins with it, or the reverse
        longer = [n for n in unit_years() if n not in unbuilt and any(u in n for u in unbuilt)]
        for name in longer:
            text = text.replace(name, "")
        found += [name for name in unbuilt if re.search(rf"{re.escape(name)}(?![\w-])", text)]
    return found


def texts(folder: Path, founded: int, today: int) -> Iterator[tuple[Path, str, int, int]]:
    """Each file, with the years that it may speak of."""
    for path in sorted((folder / "months").glob("*.yaml")):
        year = int(path.name[:4])
        # A January's books hold the news of the states that fell at the new year.
        yield path, path.read_text("utf-8"), max(founded, year - 1), year
    yield folder / "campaign.yaml", (folder / "campaign.yaml").read_text("utf-8"), founded, today
    for path in sorted((folder / "output").rglob("*.html")):
        markup = re.sub(r"(?s)<(style|script)\b.*?</\1>", "", path.read_text("utf-8"))
        yield path, html.unescape(re.sub(r"<[^>]*>", " ", markup)), founded, today


def parties_out_of_time(folder: Path) -> Iterator[str]:
    """Stricter than the search of the text: each side of what was open at a month's close."""
    for path in sorted((folder / "months").glob("*.yaml")):
        year, books = int(path.name[:4]), yaml.load(path.read_text("utf-8"), yaml.CBaseLoader)
        for key, contract in books.get("contracts", {}).items():
            if contract.get("stage", "offer") in ("offer", "signed", "active"):
                sides = f"{contract['employer']['name']} / {contract['enemy']['name']}"
                yield from (f"{path.name}: {n} in {key}" for n in out_of_time(sides, year, year))


def play(
    year: int, game: str, system: str, seed: int, months: int = 24, document: str = "kit"
) -> Run:
    run = Run()
    with TemporaryDirectory() as scratch:
        folder = Path(scratch, "company")
        campaign = Campaign.create(
            folder, seed=seed, date=f"{year}-01-01", game=game, packs=[system]
        )
        campaign.advance(months=months, auto=True)
        run.pages = len(campaign.render(document, audience="gm", format="html"))
        session = open_session(folder)
        assert session.history
        for month in session.history.months():
            for battle in session.history.month(month).battles.values():
                if battle.result and battle.result.method is not Method.REFUSED:
                    minis = len(battle.friends) + len(battle.enemies)
                    run.battles += 1
                    run.fitting += minis <= MOST_MINIS[game] and odds(session.rules, battle) in FAIR
        today = int(str(campaign.status()["date"])[:4])
        if today < year + months // 12:
            run.faults.append(f"play stopped in {today}")
        for path, text, first, last in texts(folder, year, today):
            run.faults += [f"{path.name}: {name}" for name in out_of_time(text, first, last)]
        run.faults += parties_out_of_time(folder)
    return run


def attempt(case: tuple[int, str, str, int]) -> Run:
    try:
        return play(*case)
    except Exception:  # one seed's failure must not hide the rest
        return Run(faults=[traceback.format_exc(limit=-3)])


def main(seeds: int, words: set[str]) -> bool:
    print("| Year | Game | System | Battles | Fit | Pages | Faults |\n" + "| --- " * 7 + "|")
    faults, is_met = [], True
    with ProcessPoolExecutor(initializer=gc.set_threshold, initargs=(200_000,)) as pool:
        for case in product(YEARS, MOST_MINIS, SYSTEMS):
            if not words <= set(map(str, case)):
                continue
            runs = list(pool.map(attempt, [(*case, seed) for seed in range(1, seeds + 1)]))
            battles, found = sum(r.battles for r in runs), sum(len(r.faults) for r in runs)
            share = sum(run.fitting for run in runs) / max(battles, 1)
            cells = (*case, battles, f"{share:.1%}", sum(run.pages for run in runs), found)
            print("| " + " | ".join(map(str, cells)) + " |", flush=True)
            is_met &= share >= GOAL and not found
            faults += [
                f"{case}, seed {n}: {f}" for n, run in enumerate(runs, 1) for f in run.faults
            ]
    print(*faults, "The goal is met." if is_met else "The goal is not met.", sep="\n")
    return is_met


if __name__ == "__main__":
    sys.exit(not main(int(sys.argv[1]) if sys.argv[1:] else 20, set(sys.argv[2:])))
