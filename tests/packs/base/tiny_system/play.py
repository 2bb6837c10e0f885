"""A game of Border Patrol, in a kitgen that ships nothing else but base.

It needs a process of its own, so it leaves what it saw in `seen.json`.
"""

import gc
import json
import re
import shutil
import sys
from importlib import import_module
from pathlib import Path

from kitgen import resources

HERE = Path(__file__).parent
SAVE = HERE.parents[2] / "importers" / "fixtures" / "old.cpnx"


def install(into):
    shutil.copytree(resources.DATA / "base", into / "base")
    shutil.copytree(HERE / "data", into / "patrol")
    resources.DATA = into
    sys.modules["kitgen.packs.patrol"] = import_module(__package__)
    sys.modules["kitgen.packs.patrol.pack"] = import_module(f"{__package__}.pack")


def play(folder):
    from kitgen import Campaign
    from tests.desk.sitting import ROSTER, Sitting, words

    seen = {"cash": {}, "papers": {}, "pdfs": {}, "desk": {}}
    game = Campaign.create(
        folder, name="Wolves", date="3025-01-01", seed=1, cash=1_000_000, packs=["patrol"]
    )
    gm = Sitting(folder)

    def look(moment, *papers):
        seen["cash"][moment] = str(gm.cash)
        for paper in papers:
            (page, *_) = game.render(paper, audience="gm", format="html")
            seen["papers"][f"{moment} {paper}"] = words(page.read_text("utf-8"))
        for tab in re.findall(r'<li><a href="([^"]+)"', gm.get("/").text):
            seen["desk"][f"{moment} {tab}"] = words(gm.get(tab).text)

    game.import_roster(ROSTER)
    game.advance()
    look("waiting", "toe", "briefing", "form")
    game.do("battle.refit", smaller=True)
    game.do("battle.report", result="defeat", damage={"A2": "light"}, hits={"A2": 1})
    look("lost")
    game.do("battle.amend", result="victory", damage={"E1": "inoperable"}, salvage=["E1"])
    look("amended", "report", "slip")
    game.do("job.take")
    game.advance()
    game.do("battle.resolve")
    game.do("battle.amend", notes="The raiders were after the granary.")
    look("hired", "booklet", "dossier", "ledger", "report")
    game.advance(months=1, auto=True)
    look("later", "cards", "repairs", "yearbook")
    for paper in ("dossier", "toe", "cards", "briefing", "form", "repairs", "slip"):
        (page,) = game.render(paper, format="html", blank=True)
        seen["papers"][f"blank {paper}"] = words(page.read_text("utf-8"))
    for paper in ("booklet", "dossier", "ledger", "toe", "report"):
        seen["pdfs"][paper] = str(game.render(paper, audience="gm")[0])
    seen["exchanged"] = exchange(folder)
    return seen | {"modules": list(sys.modules)}


def exchange(folder):
    """What each import says, of the company's own exports and of a MekHQ save."""
    from tests.cli.running import Shell

    kitgen, said = Shell(folder), {}
    other = folder.with_name("other")
    Shell(other.parent)("new other --name Other --pack patrol --cash 0")
    for what, name in (("force", "force.mul"), ("roster", "roster.csv"), ("ledger", "ledger.csv")):
        file = folder.with_name(name)
        kitgen(f"export {what} --out {file.as_posix()}")
        said[what] = Shell(other)(f"import {what} {file.as_posix()}")
    said["mekhq"] = Shell(other.parent)(f"import mekhq {SAVE.as_posix()} ash --pack patrol")
    said["played on"] = Shell(other.with_name("ash"))("advance --months 1 --auto")
    return {what: result.output for what, result in said.items()}


if __name__ == "__main__":
    gc.set_threshold(200_000)  # as the command line does
    home = Path(sys.argv[1])
    install(home / "data")
    (home / "seen.json").write_text(json.dumps(play(home / "wolves")), "utf-8")
