"""The command line, run in this process."""

import json
import shlex

from click.testing import CliRunner

from kitgen.cli import commands

ROSTER = """\
name,role,officer,gunnery,piloting,unit,tons,lance
Mara Voss,MechWarrior,commander,3,4,Griffin GRF-1N,55,Alpha
Ivo Rask,MechWarrior,,4,5,Wolverine WVR-6R,55,Alpha
Noor Hale,MechWarrior,,4,5,Phoenix Hawk PXH-1,45,Alpha
Kenji Lund,MechWarrior,,4,5,Scrapheap SCR-1,45,Alpha
Oda Pike,Tech,,,,,,
"""


class Shell:
    def __init__(self, folder):
        self.folder = folder

    def __call__(self, line, exit_code=0, input=None):
        words = ["-C", str(self.folder), *shlex.split(line)]
        result = CliRunner().invoke(commands, words, input=input, catch_exceptions=False)
        assert result.exit_code == exit_code, result.output
        return result

    def json(self, line):
        return json.loads(self(f"{line} --json").stdout)

    @property
    def wolves(self):
        return self.json("status")["companies"]["wolves"]

    def files(self):
        """Everything that the campaign keeps."""
        paths = (path for path in self.folder.rglob("*") if path.is_file())
        found = {path.relative_to(self.folder).as_posix(): path.read_bytes() for path in paths}
        return {name: data for name, data in found.items() if not name.startswith(".kitgen")}

    def refused(self, line):
        """The message of a command that must change nothing."""
        before = self.files()
        result = self(line, exit_code=1)
        assert self.files() == before
        assert not result.stdout
        return result.stderr


def found_wolves(parent, flags="", *, fitted=False):
    flags += "" if fitted else " --as-written"
    parent.mkdir(exist_ok=True)
    roster = parent / "roster.csv"
    roster.write_text(ROSTER)
    Shell(parent)(f"new wolves --seed 1 --cash 2000000 --roster {shlex.quote(str(roster))} {flags}")
    return Shell(parent / "wolves")


def go_to_battle(kitgen):
    """A Stand Up fight on Wednesday 5 January, with 50% salvage and no attached unit."""
    kitgen(
        "contract add --employer federated-suns --enemy draconis-combine --mission relief-duty "
        "--jumps 0 --command independent --salvage 50 --support none --transport none"
    )
    kitgen("contract sign 3")
    dice = "--roll battle.type/wolves.alpha=70 --roll battle.day/wolves.alpha=3"
    kitgen(f"advance {dice} --roll event.roll/offer-3025-01-3=18")
    return "battle-3025-01-05-alpha"
