"""A list of records as a table of boxes. A cell's name is `<field>:<row>.<column>`."""

import re
from collections.abc import Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from pydantic import BaseModel

from kitgen.model.errors import KitgenError, Problem
from kitgen.model.validation import bare_type

_SPARE_ROWS, _FEWEST_ROWS = 2, 4
_BEFORE_A_KEY = re.compile(r"[,;]\s*(?=[^\W\d][\w.]*\s*:)")  # so that `100,000` stays whole


class Column(NamedTuple):
    name: str
    hint: str = ""
    holds_keys: bool = False  # typed as `cash: 5000, score: 1`


def columns_of(model: type[BaseModel]) -> list[Column]:
    return [
        Column(
            name,
            str(info.examples[0]) if info.examples else "",
            is_record(bare_type(info.annotation)),
        )
        for name, info in model.model_fields.items()
    ]


def is_record(kind: Any) -> bool:
    return isinstance(kind, type) and issubclass(kind, BaseModel)


def as_cells(records: Sequence[object]) -> dict[str, str]:
    """A record that is only a word has a cell with no column, which is read as its first."""
    return {
        f"{row}.{column}": _text(value)
        for row, record in enumerate(records)
        for column, value in (record.items() if isinstance(record, Mapping) else [("", record)])
    }


def _text(value: object) -> str:
    if isinstance(value, Mapping):
        return ", ".join(_pairs(value))
    return ", ".join(map(str, value)) if isinstance(value, list) else str(value or "")


def _pairs(keys: Mapping[str, object], under: str = "") -> Iterator[str]:
    for key, value in keys.items():
        if isinstance(value, Mapping):
            yield from _pairs(value, f"{under}{key}.")
        else:
            yield f"{under}{key}: {value}"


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
    keyed = {column.name: column for column in columns if column.holds_keys}
    return [
        {
            name: _keys(field, keyed[name], text) if name in keyed else text
            for name, text in row.items()
        }
        for row in filled_rows(columns, cells)
    ]


def _keys(field: str, column: Column, text: str) -> dict[str, Any]:
    keys: dict[str, Any] = {}
    for pair in _BEFORE_A_KEY.split(text.strip("{} ")):
        name, _, value = (part.strip() for part in pair.partition(":"))
        outer, _, inner = name.lower().partition(".")
        if not value or (outer in keys and not (inner and isinstance(keys[outer], dict))):
            fix = f"Name each thing once, as in '{column.hint}'."
            raise KitgenError([Problem(f"'{pair}' cannot be read.", fix, (field,))])
        keys[outer] = keys.get(outer, {}) | {inner: value} if inner else value
    return keys
