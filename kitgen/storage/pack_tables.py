"""The tables in force: known by id from the start, and built when first asked for."""

import re
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from functools import cache
from typing import Any

from pydantic import TypeAdapter, ValidationError

from kitgen.model.errors import KitgenError, Problem, refuse_if_any
from kitgen.model.names import suggest
from kitgen.model.validation import validation_problems
from kitgen.rules.table_building import build_table, link_problems
from kitgen.rules.tables import Source, Table, TableSpec
from kitgen.storage.pack_files import PackFile
from kitgen.storage.table_changes import changed

_TOP_LEVEL_KEY = re.compile(rb"^([a-z0-9][a-z0-9.-]*):", re.MULTILINE)


class Tables(Mapping[str, Table]):
    def __init__(self, files: Iterable[PackFile], changes: Iterable[PackFile] = ()) -> None:
        self.files, self._changes = list(files), tuple(changes)
        # Each id's files, in the order that they apply. The last is in force.
        self._written_in: dict[str, list[PackFile]] = {}
        self._built: dict[str, Table] = {}
        for file in self.files:
            for table_id in _ids(file):
                self._written_in.setdefault(table_id, []).append(file)

    def __getitem__(self, table_id: str) -> Table:
        if table_id not in self._built:
            self._built[table_id] = _build(self._written_in[table_id][-1], table_id, self._changes)
        return self._built[table_id]

    def __contains__(self, table_id: object) -> bool:
        return table_id in self._written_in

    def __iter__(self) -> Iterator[str]:
        return iter(self._written_in)

    def __len__(self) -> int:
        return len(self._written_in)

    def problems(self, file: PackFile) -> list[Problem]:
        """Everything that is wrong in one file, links to other tables included."""
        found: list[Problem] = []
        ends: dict[str, bool] = {}
        for table_id in file.entries:
            found += self._replacement_problems(file, table_id)
            try:
                table = _build(file, table_id, self._changes)
            except KitgenError as error:
                found += error.problems
                continue
            with suppress(KitgenError):  # a broken table that it leads to is reported in its turn
                found += link_problems(table, self, ends)
        return file.with_own_problems(found)

    def _replacement_problems(self, file: PackFile, table_id: str) -> Iterator[Problem]:
        files = self._written_in.get(table_id, [file])
        earlier = files[: files.index(file)]
        replaces = _says_replaces(file.entries[table_id])
        if twin := next((other for other in earlier if other.pack == file.pack), None):
            yield Problem(
                f"Table {table_id} is also in {twin.name}:{twin.line_of(table_id)}.",
                "Remove or rename one of them.",
                (table_id,),
            )
        elif earlier and replaces is False:
            yield Problem(
                f"Pack {earlier[-1].pack} already has a table {table_id}.",
                "Add 'replaces: true' to use yours in its place, or give yours another id.",
                (table_id,),
            )
        elif replaces and not earlier:
            others = [key for key, where in self._written_in.items() if where[0].pack != file.pack]
            yield Problem(
                f"There is no table '{table_id}' to replace.",
                f"{suggest(table_id, others)} For a new table, remove 'replaces'.",
                (table_id, "replaces"),
            )


def _ids(file: PackFile) -> Iterable[str]:
    return file.entries if file.is_house else _shipped_ids(file)


@cache
def _shipped_ids(file: PackFile) -> list[str]:
    """We write these files, so their ids can be picked out without parsing them."""
    return [key.decode() for key in _TOP_LEVEL_KEY.findall(file.path.read_bytes())]


def _says_replaces(written: Any) -> bool | None:
    """None if the table is too broken to tell."""
    if not isinstance(written, dict):
        return None
    try:
        return bool(written.get("replaces")) and _yes_or_no().validate_python(written["replaces"])
    except ValidationError:
        return None


@cache
def _yes_or_no() -> TypeAdapter[bool]:
    return TypeAdapter(bool)


def _build(file: PackFile, table_id: str, changes: tuple[PackFile, ...]) -> Table:
    if file.is_house:
        return _table(file, table_id, file.entries.get(table_id))
    return _shipped_table(file, table_id, changes)


@cache
def _shipped_table(file: PackFile, table_id: str, changes: tuple[PackFile, ...]) -> Table:
    refuse_if_any(file.with_own_problems([]))
    return _table(file, table_id, changed(table_id, file.entries.get(table_id), changes))


def _table(file: PackFile, table_id: str, written: Any) -> Table:
    source = Source(table_id, file.name, file.line_of(table_id))
    try:
        return build_table(TableSpec.model_validate(written), source, is_house=file.is_house)
    except ValidationError as error:
        problems = validation_problems(error, TableSpec, (table_id,))
        problems += _row_problems(written, source, problems)
    except KitgenError as error:
        problems = list(error.problems)
    raise KitgenError(file.yaml.locate(problems))


def _row_problems(written: Any, source: Source, known: list[Problem]) -> list[Problem]:
    """What is wrong among the rows of a table whose heading is wrong too."""
    if not isinstance(written, dict):
        return []
    faulty = {problem.at[1] for problem in known}
    sound = {key: value for key, value in written.items() if key not in faulty}
    try:
        build_table(TableSpec.model_validate({**sound, "title": source.table}), source)
    except KitgenError as error:
        return [problem for problem in error.problems if len(problem.at) > 2]
    return []
