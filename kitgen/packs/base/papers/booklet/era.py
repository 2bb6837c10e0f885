"""Which tables, and which of their columns, belong to one year."""

from collections.abc import Iterable, Sequence

from kitgen.rules.rulebook import Rules
from kitgen.rules.tables import Column, Table

USUAL_YEAR = 3025


def is_dated(table: Table) -> bool:
    return table.spec.by == "year" and table.columns[0].span is not None


def columns_in(table: Table, year: int) -> Sequence[Column]:
    return [table.column({"year": year})] if is_dated(table) else table.columns


def is_table_id(rules: Rules, text: str) -> bool:
    """Only an id with a dot, so that a house table called `light` claims no result."""
    return "." in text and text in rules.tables


def named_by(rules: Rules, columns: Iterable[Column]) -> list[Table]:
    """The tables that an index gives as its results."""
    results = dict.fromkeys(row.result for column in columns for row in column.rows)
    return [rules.table(result) for result in results if is_table_id(rules, result)]


def indexed_in(rules: Rules, index: Table, year: int) -> list[Table]:
    """Those that have rows of their own that year. If none has, the nearest years serve."""
    tables = named_by(rules, columns_in(index, year))
    nearest = min((_years_away(table, year) for table in tables if is_dated(table)), default=0)
    current = [table for table in tables if _years_away(table, year) <= nearest]
    serving = (
        rules.table(columns_in(table, year)[0].see or table.id) if is_dated(table) else table
        for table in current
    )
    return list({table.id: table for table in serving}.values())


def of_other_eras(rules: Rules, year: int) -> set[str]:
    """The shipped tables that nobody rolls on in that year."""
    if (index := rules.tables.get("rat.tables")) is None:
        return set()
    every = {row.result for column in index.columns for row in column.rows}
    current = {row.result for row in columns_in(index, year)[0].rows}
    sides = [rules.table(key) for key in rules.tables if key.startswith("faction.e")]
    span = columns_in(index, year)[0].span
    last = min(year, span.bounds[1]) if span else year  # a later year plays as the last one does
    return (every - current) | {t.id for t in sides if not t.is_house and _years_away(t, int(last))}


def _years_away(table: Table, year: int) -> float:
    span = columns_in(table, year)[0].span if is_dated(table) else None
    low, high = span.bounds if span else (year, year)
    return max(low - year, year - high, 0)
