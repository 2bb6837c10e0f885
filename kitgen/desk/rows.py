"""A list of records as a table of boxes. A cell's name is `<field>:<row>.<column>`."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from pydantic import BaseModel

from kitgen.app.for_desk.choices import Option
from kitgen.model.errors import KitgenError, Problem

_SPARE_ROWS, _FEWEST_ROWS = 2, 4


class Column(NamedTuple):
    name: str  # `effects.cash`, for a field of a record inside the record
    title: str
    hint: str = ""
    options: Sequence[Option] = ()
    is_closed: bool = False


def is_record(kind: Any) -> bool:
    return isinstance(kind, type) and issubclass(kind, BaseModel)


def as_cells(records: Sequence[object]) -> dict[str, str]:
    """A record that is only a word has a cell with no column, which is read as its first."""
    return {
        f"{row}.{column}": text
        for row, record in enumerate(records)
        for column, text in (_flat(record) if isinstance(record, Mapping) else [("", str(record))])
    }


def _flat(keys: Mapping[str, object], under: str = "") -> Iterator[tuple[str, str]]:
    for key, value in keys.items():
        if isinstance(value, Mapping):
            yield from _flat(value, f"{under}{key}.")
        else:
            text = ", ".join(map(str, value)) if isinstance(value, list) else str(value or "")
            yield f"{under}{key}", text


def filled_rows(columns: Sequence[Column], cells: Mapping[str, str]) -> list[dict[str, str]]:
    rows: dict[str, dict[str, str]] = {}
    for key, text in cells.items():
        row, _, column = key.partition(".")
        rows.setdefault(row, {})[column or columns[0].name] = text
    return list(rows.values())


def with_spares(rows: list[dict[str, str]]) -> list[dict[str, str]]:
    return rows + [{}] * max(_SPARE_ROWS, _FEWEST_ROWS - len(rows))


def records_in(
    field: str, columns: Sequence[Column], cells: Mapping[str, str]
) -> list[dict[str, Any]]:
    return [_nested(field, row) for row in filled_rows(columns, cells)]


def _nested(field: str, cells: Mapping[str, str]) -> dict[str, Any]:
    record: dict[str, Any] = {}
    inner: dict[str, dict[str, str]] = {}
    for key, text in cells.items():
        name, _, rest = key.partition(".")
        if rest:
            inner.setdefault(name, {})[rest] = text
        else:
            record[name] = text
    if twice := sorted(record.keys() & inner.keys()):
        raise KitgenError([Problem(f"A row gives '{twice[0]}' twice.", "Empty one box.", (field,))])
    return record | {name: _nested(field, keys) for name, keys in inner.items()}
