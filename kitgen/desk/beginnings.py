"""The ways to begin in an empty folder, other than by founding a company."""

from pathlib import Path
from typing import Any

from kitgen.app.for_desk.choices import Option
from kitgen.app.founding.demo import play_demo
from kitgen.app.founding.new import Settings
from kitgen.app.importing.mekhq.importing import import_mekhq
from kitgen.app.importing.restoring import restore
from kitgen.app.outcome import Handling, Outcome
from kitgen.app.settings.games import packs_for
from kitgen.app.settings.packs import optional_packs
from kitgen.app.watching import Watch
from kitgen.desk.fields import Field, fields_of
from kitgen.desk.forms import Form, Upload
from kitgen.desk.state import desk


def beginnings() -> dict[str, Form]:
    home = desk().home
    packs = [Option(key, manifest.title) for key, manifest in optional_packs().items()]
    rule_sets = Field(
        "pack", "ticks", "On top of the usual rules.", options=packs, label="Rule packs"
    )
    settings = {each.name: each for each in fields_of("new", Settings, None)}
    game = settings["game"]

    def from_mekhq(typed: dict[str, Any], handling: Handling, file: Path) -> Outcome:
        packs = tuple(packs_for(typed.get("game"), typed.get("pack", ())))
        allow_newer = "allow_newer" in typed
        return import_mekhq(
            file, home, handling, seed=typed.get("seed"), packs=packs, allow_newer=allow_newer
        )

    def from_archive(typed: dict[str, Any], handling: Handling, file: Path) -> Outcome:
        campaign = restore(file, home)
        desk().watch = Watch(home)  # it may have been on the demo
        return Outcome(str(campaign.clock.date), ["The campaign is restored."], [], [])

    def open_demo(typed: dict[str, Any], handling: Handling, file: None) -> Outcome:
        packs = packs_for(typed.get("game"), typed.get("pack", ()))
        folder = home / "output" / "-".join(["demo", *packs])
        play_demo(folder, packs=packs)
        desk().watch = Watch(folder)
        return Outcome("", ["This is the demo. Nothing that you do here touches your own."], [], [])

    newer = Field("allow_newer", "tick", "Try a save from a version that kitgen does not know.")
    forms = [
        Form(
            "import.mekhq",
            "Carry on from MekHQ",
            "The people, units, contracts and books of a MekHQ save. The save is only read.",
            [game, settings["seed"], newer, rule_sets],
            from_mekhq,
            Upload("MekHQ save", ".cpnx,.gz,.xml"),
            button="Import",
        ),
        Form(
            "restore",
            "Restore an archive",
            "Rebuild a campaign from the GM’s archive PDF, in the desk’s folder.",
            [],
            from_archive,
            Upload("Archive", ".pdf"),
            button="Restore",
            has_preview=False,
        ),
        Form(
            "demo",
            "Open the demo",
            "Half a year in the life of a rolled company, to look around in.",
            [game, rule_sets],
            open_demo,
            button="Open the demo",
            has_preview=False,
        ),
    ]
    return {form.id: form for form in forms}
