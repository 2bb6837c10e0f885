"""Seeded play and its HTML, to compare before and after a redesign.

    python -m tests.recording FOLDER [--quick]

Record each version into a folder of its own, and compare the two with `diff -r`.
"""

import json
import re
import shutil
import sys
from concurrent.futures import ProcessPoolExecutor
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import NamedTuple
from unittest.mock import patch

from kitgen import Campaign
from kitgen.app.founding.new import add_company
from kitgen.app.outcome import Handling
from kitgen.app.session import open_session
from kitgen.app.settings.packs import list_packs
from kitgen.engine.steps import Phase
from kitgen.packs.base.papers import DOCUMENTS
from kitgen.storage.pack_data import manifest_of

BOOKS = ("booklet", "reference")  # rules, not play, and slow
WITHOUT_BOOKS = [replace(each, in_kit=False) if each.id in BOOKS else each for each in DOCUMENTS]


class Game(NamedTuple):
    packs: tuple[str, ...]
    months: int
    year: int = 3025
    seed: int = 1  # its first contract is near
    as_written: bool = False

    @property
    def name(self):
        return f"{'+'.join(self.packs) or 'atb'}-{self.year}-{self.months}"


def games(quick):
    packs = list_packs(Path())
    alone = [(pack["id"],) for pack in packs]
    pairs = [(p["id"], other) for p in packs for other in p["combines_with"] if p["id"] < other]
    yield Game((), 9, seed=9)
    yield Game((), 6, 3052, 6, as_written=True)
    yield from (Game(each, 4) for each in alone)
    if not quick:
        yield from (Game(each, 14, 3051, 2) for each in [(), *alone])
        yield from (Game(each, 8, 3030, 3) for each in pairs)


def record(into, game):
    folder = into / game.name
    campaign = Campaign.create(
        folder,
        name="Grey Wolves",
        date=f"{game.year}-01-01",
        seed=game.seed,
        cash=3_000_000,
        packs=game.packs,
        as_written=game.as_written,
    )
    for rival in [name for pack in game.packs for name in manifest_of(pack).demo.rivals][:1]:
        add_company(folder, {"name": rival}, None, Handling())
    campaign.advance(months=game.months, auto=True)
    with patch("kitgen.packs.base.papers.DOCUMENTS", WITHOUT_BOOKS):
        campaign.render("kit", audience="gm", format="html")
        for _ in range(4):  # to a battle, with luck
            if "battle.report" not in str(campaign.status()["prompts"]):
                _play_on(campaign)
        for audience in ("gm", *campaign.status()["companies"]):
            campaign.render("tonight", audience=audience, format="html")
    steps = open_session(folder).playbook.steps
    order = {phase.name: [s.id for s in steps if s.phase == phase] for phase in Phase}
    (folder / "steps.json").write_text(json.dumps(order, indent=0), "utf-8")
    (folder / "status.json").write_text(json.dumps(campaign.status(), indent=0), "utf-8")
    _tidy(folder)


def _play_on(campaign):
    if campaign.status()["prompts"]:
        campaign.advance(days=1, auto=True)
    else:
        campaign.advance()


def _tidy(folder):
    """Without fingerprints, which would repeat a difference in every later file."""
    for name in (".kitgen", "past-rules"):
        shutil.rmtree(folder / name, ignore_errors=True)
    for path in folder.rglob(".printed.json"):
        path.unlink()
    for path in [*folder.rglob("*.yaml"), *folder.rglob("*.html")]:
        text = re.sub(r"base64,[\w+/=]+|\b[0-9a-f]{16,}\b", "…", path.read_text("utf-8"))
        path.write_text(text, "utf-8")


if __name__ == "__main__":
    with ProcessPoolExecutor() as pool:
        list(pool.map(partial(record, Path(sys.argv[1])), games("--quick" in sys.argv)))
