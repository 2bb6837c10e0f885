"""Freeze campaigns of a new format, once: `python -m tests.frozen.freeze`.

Each is played for two months and stopped in the middle of a later one.
"""

import json
import shutil
from datetime import date
from pathlib import Path
from tempfile import TemporaryDirectory

from kitgen.app.settings.packs import optional_packs
from kitgen.model.fields import FORMAT
from kitgen.storage.pack_data import manifest_of
from tests.cli.running import Shell, found_wolves, go_to_battle
from tests.importers.megamek.installs import install

SHELF = Path(__file__).parent / f"format-{FORMAT}"
HOUSE_TABLE = "house.mess:\n  title: Mess tent\n  dice: 1d6\n  rows: {1..5: stew, 6: steak}\n"


def at_a_battle(scratch):
    """With everything else that a folder can hold: house rules, a comment and MegaMek's index."""
    kitgen = found_wolves(scratch)
    (kitgen.folder / "house/mess.yaml").write_text(HOUSE_TABLE)
    go_to_battle(kitgen)
    kitgen("battle report --result victory --damage A1=heavy --damage E1=inoperable --kills A2=1")
    kitgen(f"import megamek '{install(scratch / 'mekhq')}'")
    kitgen("advance --auto --months 1")
    while not any(p["action"] == "battle.report" for p in kitgen.json("status")["prompts"]):
        kitgen("advance")
    file = kitgen.folder / "campaign.yaml"
    file.write_text("# Tuesdays, at seven\n" + file.read_text("utf-8"), "utf-8")
    return kitgen


def with_pack(scratch, pack, flags=""):
    demo = manifest_of(pack).demo
    flags += "".join(f" --option {name}={value}" for name, value in demo.options.items())
    Shell(scratch)(f"new wolves --seed 1 --pack {pack}{flags}")
    kitgen = Shell(scratch / "wolves")
    for rival in demo.rivals[:1]:
        kitgen(f'company add "{rival}"')
    kitgen("advance --auto --months 2")
    kitgen("advance --auto --days 16")
    return kitgen


def in_an_adventure(scratch):
    """With a theme, handouts, a villain, and a battle of the GM's own that waits."""
    Shell(scratch)("new wolves --seed 1 --cash 3000000 --adventure salt-road")
    kitgen = Shell(scratch / "wolves")
    (kitgen.folder / "house/theme.css").write_text("h1 { letter-spacing: 0.1em }\n")
    kitgen("contract sign 1")
    for settle in ("battle resolve", "status"):
        while not any(p["action"] == "battle.report" for p in kitgen.json("status")["prompts"]):
            kitgen("advance")
        kitgen(settle)
    return kitgen


def freeze(name, kitgen):
    status = kitgen.json("status")
    assert date.fromisoformat(status["date"]).day > 1
    (SHELF / f"{name}.json").write_text(json.dumps(status) + "\n", "utf-8")
    shutil.make_archive(SHELF / name, "zip", kitgen.folder)


def main(scratch):
    SHELF.mkdir()  # what is frozen is never made again
    kitgen = at_a_battle(scratch / "atb")
    freeze("atb", kitgen)
    kitgen(f"print archive --for gm --out '{SHELF / 'atb.pdf'}'")
    plays = {pack: (pack, "") for pack in optional_packs()} | {
        "alpha-strike": ("atb", " --game alpha-strike"),
        "chaos-alpha-strike": ("chaos", " --game alpha-strike --date 3151-01-01"),
    }
    for name in (*plays, "adventure"):
        (scratch / name).mkdir()
    for name, (pack, flags) in plays.items():
        freeze(name, with_pack(scratch / name, pack, flags))
    freeze("adventure", in_an_adventure(scratch / "adventure"))


if __name__ == "__main__":
    with TemporaryDirectory() as folder:
        main(Path(folder))
