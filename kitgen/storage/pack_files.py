"""The files of a pack, shipped or in a campaign's `house/`."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Any

from kitgen.model.errors import KitgenError, Problem, refuse_file
from kitgen.storage.yaml_file import YamlFile, parse_yaml, read_bytes

HOUSE = "house"
IMPORTED_CARDS, IMPORTED_DESIGNS = "alpha-strike.yaml", "imported-units.yaml"
_YAML = (".yaml", ".yml")
_RESERVED = ("pack", "theme")
_LEFT_ALONE = ("theme.css",)
_TELLING_KEYS = {
    "contract": {"employer", "mission", "months", "jumps"},
    "villain": {"bounty", "reputation", "commands", "returns", "skills", "abilities"},
    "battle": {"scenario", "objectives", "enemies", "side", "villain", "after", "briefing"},
}
MOST_FILES = 500  # in each of these folders of house/
MOST_KILOBYTES = dict.fromkeys(("battles", "contracts", "handouts", "villains"), 2000) | {
    "text": 500
}
_WINDOWS = ("desktop.ini", "thumbs.db")


@dataclass(frozen=True)
class PackFile:
    pack: str
    path: Path
    name: str  # as messages give it

    @property
    def is_house(self) -> bool:
        return self.pack == HOUSE

    @cached_property
    def yaml(self) -> YamlFile:
        try:
            return parse_yaml(read_bytes(self.path, self.name), self.name)
        except KitgenError as error:
            return YamlFile(self.name, [], problems=list(error.problems), is_parsed=False)

    @property
    def entries(self) -> dict[str, Any]:
        """The tables or designs as written, by id."""
        return self.yaml.data if isinstance(self.yaml.data, dict) else {}

    def line_of(self, key: str) -> int:
        return self.yaml.lines[key,]

    def with_own_problems(self, problems: Iterable[Problem]) -> list[Problem]:
        if self.yaml.data and not self.entries:
            fix = "Start each with its id and a colon, and indent the rest below it."
            problems = [Problem("The file is not a set of tables or units.", fix)]
        return self.yaml.with_own_problems(problems)


@dataclass
class PackFiles:
    tables: list[PackFile] = field(default_factory=list)
    changes: list[PackFile] = field(default_factory=list)  # to other packs' tables
    units: list[PackFile] = field(default_factory=list)
    text: list[PackFile] = field(default_factory=list)
    handouts: list[PackFile] = field(default_factory=list)
    battles: list[PackFile] = field(default_factory=list)
    contracts: list[PackFile] = field(default_factory=list)
    villains: list[PackFile] = field(default_factory=list)
    others: list[PackFile] = field(default_factory=list)
    problems: list[Problem] = field(default_factory=list)


def _has_tables(file: PackFile) -> bool:
    """So that a group's tables are not passed over for the name of their file."""
    entries = file.entries.values() if file.is_house else ()
    return any(isinstance(entry, dict) and entry.keys() & {"rows", "columns"} for entry in entries)


def _strayed(file: PackFile) -> str | None:
    """What a file is that has been saved among the tables, and holds none."""
    if not file.is_house or _has_tables(file) or file.path.stem.lower() in _RESERVED:
        return None
    keys = {key.lower() for key, value in file.entries.items() if not isinstance(value, dict)}
    return next((kind for kind, telling in _TELLING_KEYS.items() if keys & telling), None)


def _check_sizes(house: Path, paths: Iterable[Path]) -> None:
    """Before any of them is parsed, since every command reads them all."""
    sizes: dict[str, dict[Path, int]] = {top: {} for top in MOST_KILOBYTES}
    for path in (path for path in paths if path.suffix.lower() in (*_YAML, ".md")):
        top = path.relative_to(house).parts[0].lower()
        if top in sizes and not path.name.startswith(".") and path.is_file():
            sizes[top][path] = path.stat().st_size
    for top, found in sizes.items():
        if len(found) > MOST_FILES:
            cause = f"The folder has {len(found):,} files, and the limit is {MOST_FILES}."
            refuse_file(f"{HOUSE}/{top}", cause, "Move out those that you no longer need.")
        if sum(found.values()) > MOST_KILOBYTES[top] * 1024:
            largest = max(found, key=found.__getitem__).relative_to(house).as_posix()
            cause = f"The files in {HOUSE}/{top}/ come to over {MOST_KILOBYTES[top]:,} KB."
            refuse_file(
                f"{HOUSE}/{largest}", cause, "Shorten this one, the largest, or move it out."
            )


def list_files(pack: str, folder: Path, shown_as: str) -> PackFiles:
    files, paths = PackFiles(), sorted(folder.rglob("*"), key=Path.as_posix)
    if pack == HOUSE:
        _check_sizes(folder, paths)
    for path in paths:
        relative = path.relative_to(folder)
        if any(part.startswith(".") for part in relative.parts) or path.is_dir():
            continue  # editors and macOS leave hidden files
        file = PackFile(pack, path, f"{shown_as}/{relative.as_posix()}")
        top, suffix = relative.parts[0].lower(), path.suffix.lower()
        is_imported = top in (IMPORTED_CARDS, IMPORTED_DESIGNS) and not _has_tables(file)
        if suffix in _YAML and (top == "units" or is_imported):
            files.units.append(file)
        elif suffix in _YAML and top == "battles" and not _has_tables(file):
            files.battles.append(file)
        elif suffix in _YAML and top == "contracts" and not _has_tables(file):
            files.contracts.append(file)
        elif suffix in _YAML and top == "villains" and not _has_tables(file):
            files.villains.append(file)
        elif suffix in _YAML and top == "changes" and not file.is_house:
            files.changes.append(file)
        elif suffix in _YAML and (kind := _strayed(file)):
            cause = f"This reads like a {kind}, and is in the wrong folder."
            fix = f"Move it to house/{kind}s/."
            files.problems.append(Problem(cause, fix, file=file.name, line=1))
        elif suffix in _YAML and (top.removesuffix(suffix) not in _RESERVED or _has_tables(file)):
            files.tables.append(file)
        elif suffix == ".md" and top == "text":
            files.text.append(file)
        elif suffix == ".md" and top == "handouts":
            files.handouts.append(file)
        elif suffix == ".txt" and path.stem.lower().endswith((*_YAML, ".md", ".css")):
            cause = "The name ends in .txt, so the file would not be read."
            files.problems.append(Problem(cause, f"Rename it {path.stem}.", file=file.name))
        elif relative.as_posix().lower() not in _LEFT_ALONE and path.name.lower() not in _WINDOWS:
            files.others.append(file)
    return files
