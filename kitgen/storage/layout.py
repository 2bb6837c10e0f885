"""Where each thing is kept in a campaign folder."""

import re
from codecs import BOM_UTF8
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass
from hashlib import sha256
from pathlib import Path

from kitgen.storage.stamped import stamp_of
from kitgen.storage.yaml_file import read_bytes
from kitgen.user_files import read_head

CAMPAIGN = "campaign.yaml"
PAST_RULES, RULES_FILE = "past-rules", "rules.yaml"
_HEAD = 256  # bytes
_MONTH_FILE = re.compile(r"\d{4}-(0[1-9]|1[0-2])\.yaml")
_NUMBERED_FILE = re.compile(r"\d{4,9}\.yaml")


@dataclass(frozen=True)
class Layout:
    root: Path

    @property
    def campaign(self) -> Path:
        return self.root / CAMPAIGN

    @property
    def house(self) -> Path:
        return self.root / "house"

    @property
    def private(self) -> Path:
        return self.root / ".kitgen"

    @property
    def forecasts(self) -> Path:
        return self.private / "forecasts"

    @property
    def written(self) -> Path:
        """The list of what was printed and exported."""
        return self.private / "written.json"

    @property
    def handed_out(self) -> Path:
        return self.private / "handed-out.json"

    @property
    def undone(self) -> Path:
        return self.private / "undone"

    @property
    def pending(self) -> Path:
        """The note of a change that is under way."""
        return self.private / "pending.json"

    def latest(self, revision: int) -> Path:
        """campaign.yaml as kitgen last wrote it, if that was at this journal's revision."""
        return self.private / "latest" / f"{revision:04}-{self.mark(revision)}.yaml"

    def redo(self, revision: int) -> Path:
        """The note of an undo that went back to that revision."""
        return self.private / "redo" / f"{revision:04}.json"

    def replaced(self, revision: int) -> Path:
        """The folder for the files of house/ that a command replaced."""
        return self.private / "replaced" / f"{revision:04}"

    def read(self, path: Path) -> bytes:
        return read_bytes(path, self.name(path))

    def mark(self, revision: int) -> str:
        """Tells a command from any other that has had the same revision."""
        path = self.entry(revision)
        return fingerprint(self.read(path)) if path.is_file() else ""

    def name(self, path: Path) -> str:
        """As messages give it."""
        return path.relative_to(self.root).as_posix()

    def month(self, month: str) -> Path:
        return self.root / "months" / f"{month}.yaml"

    def megamek(self, index: str) -> Path:
        return self.root / "megamek" / f"{index}.sqlite"

    def entry(self, revision: int) -> Path:
        return self.root / "journal" / f"{revision:04}.yaml"

    def copy(self, revision: int) -> Path:
        """campaign.yaml as it last stood at that revision."""
        return self.private / "copies" / f"{revision:04}.yaml"

    def rules_at(self, revision: int) -> Path:
        return self.root / PAST_RULES / f"{revision:04}"

    def past_rules(self) -> dict[int, Path]:
        """Each whole folder by its revision, oldest first."""
        folders = (path.parent for path in (self.root / PAST_RULES).glob(f"*/{RULES_FILE}"))
        return dict(sorted((int(path.name), path) for path in folders if path.name.isdecimal()))

    def entries(self) -> dict[int, Path]:
        return _numbered(self.entry(0).parent)

    def copies(self) -> dict[int, Path]:
        return _numbered(self.copy(0).parent)

    def months(self) -> dict[Path, int]:
        """Each month's file with its revision, oldest first. An unreadable stamp counts as 0."""
        paths = sorted(self.month("").parent.glob("*.yaml"))
        return {path: self._stamp(path) for path in paths if _MONTH_FILE.fullmatch(path.name)}

    def _stamp(self, path: Path) -> int:
        """It is on the second line, unless someone has moved it."""
        name = self.name(path)
        head = read_head(path, _HEAD, name).rpartition(b"\n")[0]
        return stamp_of(head) or stamp_of(read_bytes(path, name)) or 0

    def later_than(self, revision: int) -> list[Path]:
        """The journal entries, closed months and kept rules of later commands."""
        kept = (path for path in (self.root / PAST_RULES).glob("*") if path.name.isdecimal())
        return [
            *(
                f
                for path in kept
                if int(path.name) > revision
                for f in path.rglob("*")
                if f.is_file()
            ),
            *(path for stamp, path in self.entries().items() if stamp > revision),
            *(path for path, stamp in self.months().items() if stamp > revision),
        ]

    def remove_empty_folders(self) -> None:
        top = self.root / PAST_RULES
        for path in sorted([top, *top.rglob("*")], reverse=True):
            with suppress(OSError):
                path.rmdir()

    def set_aside(self, paths: Iterable[Path]) -> None:
        for path in paths:
            self.undone.mkdir(parents=True, exist_ok=True)
            path.replace(self.aside(self.name(path)))

    def aside(self, name: str) -> Path:
        """An unused path for a file that no longer counts, and yet is not ours to destroy."""
        stem = name.removeprefix(".kitgen/").removesuffix(".yaml").replace("/", "-")
        return unused(self.undone / f"{stem}.yaml")


def unused(path: Path) -> Path:
    """The path, with a number added if it is taken."""
    free, copy = path, 1
    while free.exists():
        copy += 1
        free = path.with_stem(f"{path.stem}-{copy}")
    return free


def fingerprint(content: bytes) -> str:
    """The same whichever line endings Git or an editor has given the file."""
    lines = content.removeprefix(BOM_UTF8).rstrip().splitlines()
    return sha256(b"\n".join(lines)).hexdigest()[:16]


def _numbered(folder: Path) -> dict[int, Path]:
    paths = (path for path in folder.glob("*.yaml") if _NUMBERED_FILE.fullmatch(path.name))
    return dict(sorted((int(path.stem), path) for path in paths))
