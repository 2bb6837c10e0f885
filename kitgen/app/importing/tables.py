"""`kitgen import table`: each table becomes a file in `house/`, with or without a campaign."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import chain, count
from pathlib import Path
from typing import Any

from kitgen.app.outcome import Handling, Outcome
from kitgen.app.play.changes import change
from kitgen.app.session import Session, open_session
from kitgen.engine.turn import Turn
from kitgen.importers.cells import Reading
from kitgen.importers.roll_tables import read_roll_tables
from kitgen.importers.roll_tables.draft import Draft
from kitgen.importers.roll_tables.house import house_tables
from kitgen.model.errors import KitgenError, refuse_if_any
from kitgen.model.messages import Message
from kitgen.model.names import portable, slug
from kitgen.model.wording import counted
from kitgen.rules.dice import Dice, parse_dice
from kitgen.storage.folder import CampaignFolder
from kitgen.storage.house_files import write_without_a_campaign
from kitgen.storage.pack_files import HOUSE
from kitgen.storage.pack_tables import Tables
from kitgen.storage.yaml_writing import as_data, to_yaml

_LONGEST_ID = 120
_RESERVED = ("pack", "theme", "units")  # files of house/ that are not tables


@dataclass(frozen=True)
class TableImport:
    files: Sequence[Path]
    id: str | None = None
    title: str | None = None
    formula: str | None = None
    worksheet: str | None = None
    replace: bool = False


@dataclass
class Imported:
    files: dict[str, bytes] = field(default_factory=dict)  # by their names in house/
    report: list[str] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)


def import_tables(path: Path, asked: TableImport, handling: Handling) -> Outcome | Imported:
    """An `Outcome` in a campaign, where undo takes it back."""
    if not CampaignFolder(path).exists:
        imported = _prepare(path, open_session(path, required=False), asked)
        if not handling.dry_run:
            kept = write_without_a_campaign(path, imported.files)
            imported.report += [f"The table that it replaces is kept as {file}." for file in kept]
        return imported

    def play(session: Session, turn: Turn) -> dict[str, Any]:
        imported = _prepare(path, session, asked)
        turn.warnings += imported.warnings
        for line in imported.report:
            turn.report(line)
        assert session.loaded
        session.loaded.house.update(imported.files)
        return {"files": [file.name for file in asked.files], HOUSE: list(imported.files)}

    return change(path, "import.table", handling, play)


def _prepare(path: Path, session: Session, asked: TableImport) -> Imported:
    tables, dice = session.rules.tables, _dice(asked.formula)
    assert isinstance(tables, Tables)
    readings = [Reading(file.name) for file in asked.files]
    found: list[Draft] = []
    for file, reading in zip(asked.files, readings, strict=True):
        try:
            found += read_roll_tables(file, reading, dice, asked.worksheet)
        except KitgenError as error:
            reading.problems[:] = dict.fromkeys([*reading.problems, *error.problems])
    if len(found) > 1 and (asked.id or asked.title):
        cause: str = Message("{id} and {title} are for one table, and there are {}.", len(found))
        raise KitgenError(cause, "Leave them out, or import one table at a time.")
    own = {key: tables[key] for file in tables.files if file.is_house for key in file.entries}
    shipped = set(tables) - {key for key, table in own.items() if not table.spec.replaces}
    drafts: dict[str, Draft] = {}
    for draft in (replace(draft, title=asked.title or draft.title) for draft in found):
        drafts[asked.id or _free_id(draft.title, {*drafts, *shipped, *_RESERVED})] = draft

    imported = Imported()
    for key, written in house_tables(drafts, own).items():
        draft, name = drafts[key], portable(f"{key}.yaml")
        for cause, fix in _clashes(path, tables, key, asked.replace):
            draft.reading.object_to(draft.line, cause, fix)
        table = {"title": "", **({"replaces": True} if key in shipped else {}), **written}
        imported.files[name] = to_yaml(as_data({key: table})).encode()
        size = f"{counted(len(draft.rows), 'row')} on {draft.dice}"
        imported.report.append(f"{draft.title} is now table {key} in {HOUSE}/{name}: {size}.")
    refuse_if_any(p for r in readings for p in sorted(r.problems, key=lambda p: p.line or 0))
    imported.warnings = [warning for reading in readings for warning in reading.warnings]
    return imported


def _free_id(title: str, taken: set[str]) -> str:
    """Longer than other ids may be, since MegaMek's tables differ only in their last letter."""
    stem = slug(title)[:_LONGEST_ID].strip("-") or "table"
    return next(key for key in chain([stem], (f"{stem}-{n}" for n in count(2))) if key not in taken)


def _dice(formula: str | None) -> Dice | None:
    try:
        return parse_dice(formula) if formula else None
    except ValueError as error:
        raise KitgenError(str(error)) from None


def _clashes(path: Path, tables: Tables, key: str, may_replace: bool) -> Iterator[tuple[str, str]]:
    name, another = (
        f"{HOUSE}/{portable(f'{key}.yaml')}",
        Message("give this one another id with {id}"),
    )
    own = {file.name: file.entries for file in tables.files if file.is_house}
    elsewhere = [file for file, entries in own.items() if key in entries and file != name]
    if (
        key in _RESERVED
        or len(key) > 2 * _LONGEST_ID
        or slug(key.replace(".", "-")) != key.replace(".", "-")
    ):
        yield f"A table cannot have the id '{key}'.", "Choose another, such as 'salvage.find'."
    elif elsewhere:
        yield (
            f"Table {key} is already in {elsewhere[0]}.",
            Message("Take it out of there, or {}.", another),
        )
    elif (path / name).exists() and list(own.get(name, ())) != [key]:
        yield f"{name} holds something else.", Message("Rename that file, or {}.", another)
    elif key in tables and not may_replace:
        yield (
            f"There is already a table {key}.",
            Message("Add {replace} to take its place, or {}.", another),
        )
