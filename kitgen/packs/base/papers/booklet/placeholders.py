"""Finding the `[[...]]` placeholders in a chapter, and checking what they name."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from kitgen.model.errors import KitgenError, Problem
from kitgen.model.names import suggest
from kitgen.packs.base.papers.booklet.era import columns_in
from kitgen.packs.base.papers.booklet.wording import Words
from kitgen.rules.rulebook import Rules
from kitgen.rules.tables import Column, Row, Table

_PLACEHOLDER = re.compile(r"\[\[(?P<inside>[^\[\]\n]*)(?P<end>\]\])?")
EXAMPLES = {
    "table": "[[table contract.offers]]",
    "tables": "[[tables rat.tables]]",
    "options": "[[options]]",
    "value": "[[value money.rates.advance]]",
    "ref": "[[ref contract.offers]]",
    "rule": "[[rule ID ID]]",
    "if": "[[if enemy-vehicles]]",
    "end": "[[end]]",
    "reference": "[[reference]]",
}
_BLOCKS = ("table", "tables", "options")
_DIRECTIONS = ("if", "end", "reference")
_WORDLESS = ("options", "end", "reference")


@dataclass(frozen=True)
class Placeholder:
    kind: str
    target: str
    start: int
    end: int
    is_closed: bool
    is_alone: bool  # on its line

    @property
    def is_block(self) -> bool:
        return self.kind in _BLOCKS

    def check_form(self) -> None:
        if self.kind not in EXAMPLES:
            raise KitgenError(
                f"There is no placeholder '{self.kind}'.", suggest(self.kind, EXAMPLES)
            )
        example = f"Write it as {EXAMPLES[self.kind]}."
        if not self.is_closed:
            raise KitgenError(f"This [[{self.kind} is not closed on its line.", example)
        if bool(self.target) == (self.kind in _WORDLESS):
            raise KitgenError(
                f"This [[{self.kind}]] has too {'many' if self.target else 'few'} words.", example
            )
        if self.kind in (*_BLOCKS, *_DIRECTIONS) and not self.is_alone:
            hint = ", or mention a table in a sentence with [[ref ID]]" if self.is_block else ""
            fix = f"Move it{hint}."
            raise KitgenError(f"[[{self.kind}]] needs a line of its own.", fix)


def placeholders_in(line: str) -> Iterator[Placeholder]:
    for match in _PLACEHOLDER.finditer(line):
        kind, *words = match["inside"].lower().replace(":", " ").split() or [""]
        is_alone = line.strip() == match[0]
        yield Placeholder(kind, " ".join(words), *match.span(), bool(match["end"]), is_alone)


def quote(rules: Rules, year: int, path: str, *, is_house_text: bool) -> str:
    """The text for `TABLE.ROW` or `TABLE.ROW.NAME`. With several columns, one comes before ROW."""
    table = _table_of(rules, path)
    try:
        return _value_in(rules, table, year, path.removeprefix(table.id).removeprefix("."))
    except KitgenError as error:
        if is_house_text or not table.is_house:
            raise
        # The GM can mend their own table, but not our prose.
        fix = f"Add it, since the booklet quotes {path}."
        place = table.source
        cause = error.problems[0].cause
        raise KitgenError([Problem(cause, fix, file=place.file, line=place.line)]) from None


def _table_of(rules: Rules, path: str) -> Table:
    parts = path.split(".")
    for length in range(len(parts), 0, -1):
        if (table_id := ".".join(parts[:length])) in rules.tables:
            return rules.table(table_id)
    return rules.table(".".join(parts[:2]))


def _value_in(rules: Rules, table: Table, year: int, path: str) -> str:
    columns = columns_in(table, year)
    column = columns[0]
    if len(columns) > 1:
        key, path = _take(table, "column", path, [column.key for column in columns])
        column = next(column for column in columns if column.key == key)
    if column.see:
        return _value_in(rules, rules.table(column.see), year, path)
    row, name = _row(table, column, path)
    words = Words(rules, table)
    if not name and "value" not in row.values and (result := words.result(row)):
        return result
    name, rest = _take(table, f"value in row {row.key} called", name or "value", list(row.values))
    if rest:
        raise KitgenError(f"'{rest}' means nothing after the value's name.", "Remove it.")
    return words.value(name, row.values[name])


def _row(table: Table, column: Column, path: str) -> tuple[Row, str]:
    """By its key as written, or by any number that its range holds."""
    if column.rows[0].span and (number := re.fullmatch(r"(-?\d{1,9})(?:\.([^.]+))?", path)):
        return column.row(int(number[1])), number[2] or ""
    key, rest = _take(table, "row", path, [row.key for row in column.rows])
    return column.row(key), rest


def _take(table: Table, what: str, path: str, keys: list[str]) -> tuple[str, str]:
    """The key that starts the path, and the rest. A key may have dots of its own."""
    for key in sorted(keys, key=len, reverse=True):
        if f"{path}.".startswith(f"{key.lower()}."):
            return key, path[len(key) + 1 :]
    typed = path.partition(".")[0]
    raise KitgenError(f"Table {table.id} has no {what} '{typed}'.", suggest(typed, keys))
