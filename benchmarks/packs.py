"""Each pack and allowed pair, unattended for two years: `python benchmarks/packs.py [SEEDS]`.

Every one then prints its kit, as HTML. A year's cost is CPU time, for each company.
"""

import sys
import time
import traceback
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from statistics import fmean
from tempfile import TemporaryDirectory

from kitgen import Campaign
from kitgen.app.audit import check
from kitgen.app.founding.new import add_company
from kitgen.app.outcome import Handling
from kitgen.app.settings.packs import list_packs
from kitgen.storage.pack_data import manifest_of

CASH = 3_000_000
Packs = tuple[str, ...]


def combinations() -> list[Packs]:
    packs = list_packs(Path())
    pairs = [(p["id"], other) for p in packs for other in p["combines_with"] if p["id"] < other]
    return [(), *((pack["id"],) for pack in packs), *pairs]


def play(job: tuple[Packs, int]) -> float | None:
    """Seconds for a company's year, or None if it failed."""
    packs, seed = job
    with TemporaryDirectory() as scratch:
        try:
            return play_in(Path(scratch, "company"), packs, seed)
        except Exception:
            print(f"{' + '.join(packs)}, seed {seed}:\n{traceback.format_exc()}", file=sys.stderr)
            return None


def play_in(folder: Path, packs: Packs, seed: int) -> float:
    campaign = Campaign.create(folder, seed=seed, cash=CASH, packs=packs)
    rivals = [name for pack in packs for name in manifest_of(pack).demo.rivals]
    for name in rivals:
        add_company(folder, {"name": name}, None, Handling())
    began = time.process_time()
    for year in (3026, 3027):
        assert campaign.advance(months=12, auto=True).date == f"{year}-01-01"
    took = time.process_time() - began
    check(folder)
    campaign.render("kit", audience="gm", format="html")
    return took / 2 / (1 + len(rivals))


def main(seeds: int) -> None:
    """The combinations take turns, seed by seed, so that a busy machine slows them all."""
    costs: dict[Packs, list[float]] = {packs: [] for packs in combinations()}
    jobs = [(packs, seed) for seed in range(1, seeds + 1) for packs in costs]
    with ProcessPoolExecutor() as pool:
        for (packs, _), cost in zip(jobs, pool.map(play, jobs), strict=True):
            if cost is not None:
                costs[packs].append(cost)
    print("| Packs | Seeds played through | A year, against no pack |\n| --- | --- | --- |")
    for packs, played in costs.items():
        ratio = fmean(played or [0]) / fmean(costs[()])
        print(f"| {' + '.join(packs) or 'none'} | {len(played)} of {seeds} | {ratio:.2f} |")


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 20)
