"""This computer's folders, for a GM who points at MegaMek's and does not type its path."""

import os
import re
import stat
import sys
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from itertools import islice
from pathlib import Path
from string import ascii_uppercase

from kitgen.model.errors import refuse_file

MOST_LISTED = 500
_MOST_READ = 20_000  # of one folder's entries
_MOST_SUGGESTED = 8
_USUAL = ("Desktop", "Documents", "Downloads", "Games", "OneDrive/Desktop", "OneDrive/Documents")
_NAMED_SO = re.compile("megamek|mekhq", re.IGNORECASE)


@dataclass(frozen=True)
class Folder:
    path: Path
    folders: list[Path]
    zips: list[Path]
    is_cut_short: bool

    @property
    def has_data(self) -> bool:
        return any(each.name.lower() == "data" for each in self.folders)


def look_in(typed: str) -> Folder:
    """Explorer's "Copy as path" puts quotes round it."""
    text = typed.strip().strip('"')
    try:
        path = Path(text or Path.home()).expanduser().resolve()
        path = path.parent if path.is_file() else path
        with os.scandir(path) as scan:
            entries = list(islice(scan, _MOST_READ))
    except (OSError, ValueError, RuntimeError) as error:
        is_refused = isinstance(error, PermissionError)
        cause = "You are not allowed to open it." if is_refused else "There is no such folder."
        refuse_file(text, cause, "Choose another below.")
    folders, zips = [], []
    for entry in sorted(entries, key=lambda each: each.name.casefold()):
        with suppress(OSError):
            if _is_hidden(entry):
                continue
            if entry.is_dir():
                folders.append(Path(entry))
            elif entry.name.lower().endswith(".zip"):
                zips.append(Path(entry))
    is_cut_short = len(entries) == _MOST_READ or max(len(folders), len(zips)) > MOST_LISTED
    return Folder(path, folders[:MOST_LISTED], zips[:MOST_LISTED], is_cut_short)


def _is_hidden(entry: os.DirEntry[str]) -> bool:
    if sys.platform == "win32" and entry.stat().st_file_attributes & stat.FILE_ATTRIBUTE_HIDDEN:
        return True
    # A name that is not text cannot be put on a page.
    return entry.name.startswith(".") or bool(re.search("[\ud800-\udfff]", entry.name))


def places(campaign: Path) -> dict[str, Path]:
    """Where to start looking, by name."""
    home = Path.home()
    found = {"Home folder": home, **{name.replace("/", " "): home / name for name in _USUAL}}
    found["Beside the campaign"] = campaign.resolve().parent
    if sys.platform == "win32":
        found |= {f"Drive {letter}:": Path(f"{letter}:/") for letter in ascii_uppercase[2:]}
    else:
        found |= {"Applications": Path("/Applications"), "This computer": Path("/")}
    return {name: path for name, path in found.items() if _is_folder(path)}


def likely_folders(campaign: Path) -> list[Path]:
    """Those in the usual places that are named after MegaMek or MekHQ, and hold `data`."""
    # Not the other drives, where one that is asleep or on a network would keep the page waiting.
    near = (p for p in places(campaign).values() if p.anchor == Path.home().anchor)
    named = [path for place in near for path in _named_so(place)]
    named += [inner for path in named for inner in _named_so(path)]  # as Windows unpacks a zip
    installs = dict.fromkeys(path for path in named if _is_folder(path / "data"))
    return list(installs)[:_MOST_SUGGESTED]


def _named_so(place: Path) -> Iterator[Path]:
    with suppress(OSError), os.scandir(place) as scan:
        entries = (each for each in islice(scan, _MOST_READ) if _NAMED_SO.search(each.name))
        yield from sorted(Path(each) for each in entries if not _is_hidden(each))


def _is_folder(path: Path) -> bool:
    with suppress(OSError):  # such as a drive that is locked
        return path.is_dir()
    return False
