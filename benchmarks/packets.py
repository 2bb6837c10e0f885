"""The length of a game night's packet: `python benchmarks/packets.py [SEEDS] [FOLDER]`.

For each pack and seed, a new company with every default takes its first offer. Its first battles
are printed with the GM's pages and then settled by dice. The PDFs are kept in FOLDER, if given.
"""

import sys
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from pypdf import PdfReader

from kitgen import Campaign
from kitgen.app.printing.packet import PAGES_FOR_A_BATTLE
from kitgen.model.errors import KitgenError

PACKS = ("atb", "camops", "keep", "life", "nobles", "pbp", "pirates")  # Coopers has no briefings
BATTLES, MOST_STEPS = 3, 120


def packets(job: tuple[str, int, Path | None]) -> list[float]:
    """Each packet's pages, for each battle that it holds."""
    pack, seed, keep_in = job
    found: list[float] = []
    with TemporaryDirectory() as scratch:
        campaign = Campaign.create(
            Path(scratch, "company"),
            seed=seed,
            date=f"{(3025, 3039, 3055)[seed % 3]}-01-01",
            packs=[pack] * (pack != "atb"),
        )
        for _ in range(MOST_STEPS):
            status = campaign.status()
            waiting = [p["id"] for p in status["prompts"] if p["action"] == "battle.report"]
            if waiting:
                out = (keep_in or Path(scratch)) / f"{pack}-{seed}-{len(found) + 1}.pdf"
                campaign.render("tonight", audience="gm", out=out)
                found.append(len(PdfReader(out).pages) / len(waiting))
                campaign.do("battle.resolve", battle=waiting[0])
            elif status["prompts"] and not is_in_the_field(status):
                campaign.advance(days=1, auto=True)
            else:
                advance(campaign)
            if len(found) == BATTLES:
                break
    return found


def is_in_the_field(status: dict) -> bool:
    return any(company["contracts"] for company in status["companies"].values())


def advance(campaign: Campaign) -> None:
    try:
        campaign.advance()
    except KitgenError:  # something other than a battle must be answered first
        campaign.advance(days=1, auto=True)


def main(seeds: int, keep_in: Path | None) -> None:
    jobs = [(pack, seed, keep_in) for seed in range(1, seeds + 1) for pack in PACKS]
    pages: dict[str, list[float]] = {pack: [] for pack in PACKS}
    with ProcessPoolExecutor() as pool:
        for (pack, *_), found in zip(jobs, pool.map(packets, jobs), strict=True):
            pages[pack] += found
    pages["All"] = [count for counts in pages.values() for count in counts]
    print(f"| Pack | Packets | Median pages | Most | Over {PAGES_FOR_A_BATTLE} |")
    print("| --- | --- | --- | --- | --- |")
    for pack, counts in pages.items():
        middle, most = median(counts or [0]), max(counts, default=0)
        over = sum(count > PAGES_FOR_A_BATTLE for count in counts)
        print(f"| {pack} | {len(counts)} | {middle:g} | {most:g} | {over} |")
    print("Packets by length:", dict(sorted(Counter(pages["All"]).items())))


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 5, Path(sys.argv[2]) if sys.argv[2:] else None)
