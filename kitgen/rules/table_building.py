"""From a table's YAML to a `Table`, refusing gaps, overlaps, misshapen cells and bad references."""

import re
from collections.abc import Iterator, Mapping
from itertools import pairwise
from typing import Any

from kitgen.model.effects import Trigger
from kitgen.model.errors import Location, Problem, refuse_if_any
from kitgen.model.names import suggest, title
from kitgen.rules.dice import Dice, is_dice, parse_dice
from kitgen.rules.odds import chances
from kitgen.rules.spans import Span, parse_span
from kitgen.rules.tables import Column, ResultSpec, Row, Source, Status, Table, TableSpec


def link_problems(
    table: Table, tables: Mapping[str, Table], ends: dict[str, bool]
) -> Iterator[Problem]:
    """Unknown references and rolls that never end, located from the top of the table's file.

    `ends` keeps what is learnt of each table, so that a long chain is followed only once.
    """
    links: list[tuple[Location, str, bool]] = []
    if table.spec.next:
        links.append(((table.id, "next"), table.spec.next, False))
    links += [((table.id, "columns", c.key), c.see, True) for c in table.columns if c.see]
    for name, result in table.spec.results.items():
        links += [((table.id, "results", name, "then"), target, True) for target in result.then]

    broken = False
    for at, target, is_rolled in links:
        if target not in tables:
            yield Problem(f"There is no table '{target}'.", suggest(target, tables), at)
            broken = True
        elif is_rolled and table.dice and tables[target].dice is None:
            yield Problem(f"Table {target} has no dice to roll.", "Name a table with dice.", at)
    if not broken and not _can_end(table.id, tables, ends):
        yield Problem(
            f"A roll on {table.id} can never end: every result leads to another roll, in a circle.",
            "Give one table of the circle a result without 'then'.",
            (table.id,),
        )


def _can_end(start: str, tables: Mapping[str, Table], ends: dict[str, bool]) -> bool:
    # For each table reached, each column's ways on: the tables that one result goes on to roll.
    ways: dict[str, list[list[tuple[str, ...]]]] = {}
    waiting = [start]
    while waiting:
        table_id = waiting.pop()
        if table_id in ends:
            ways[table_id] = [] if ends[table_id] else [[]]  # it needs no way on, or has none
        elif table_id in tables and table_id not in ways:
            ways[table_id] = list(_ways_on(tables[table_id]))
            waiting += [target for column in ways[table_id] for way in column for target in way]

    unproven, before = set(ways), None
    while len(unproven) != before:
        before = len(unproven)
        for table_id in reversed(ways):  # the far end of a chain first
            if all(any(unproven.isdisjoint(way) for way in column) for column in ways[table_id]):
                unproven.discard(table_id)
    ends |= {table_id: table_id not in unproven for table_id in ways}
    return ends[start]


def _ways_on(table: Table) -> Iterator[list[tuple[str, ...]]]:
    for column in table.columns:
        if column.see:
            yield [(column.see,)]
        elif table.dice and any(row.then for row in column.rows):
            odds = chances(table.dice, column)
            yield [row.then for row, chance in zip(column.rows, odds, strict=True) if chance]


MOST_ROWS = 2000
_NO_RESULT = ResultSpec()


def build_table(spec: TableSpec, source: Source, *, is_house: bool = False) -> Table:
    """Problems are located from the top of the table's file."""
    at: Location = (source.table,)
    dice = parse_dice(spec.dice) if spec.dice else None
    cells: dict[str, tuple[Location, Any]] = {
        key: ((*at, "columns", key), rows) for key, rows in spec.columns.items()
    } or {"": ((*at, "rows"), spec.rows)}

    dice = dice and dice.starting_at(_lowest_row(next(iter(cells.values()))[1]))
    problems = [*_heading_problems(spec, at), *_trigger_problems(spec, at)]
    problems += _range_problems(spec.columns, (*at, "columns"), "column")
    for place, rows in cells.values():
        if not (isinstance(rows, str) and rows and spec.columns):
            problems += _column_problems(spec, dice, rows, place)
    refuse_if_any(problems)

    columns = [_column(spec, source, key, rows) for key, (_, rows) in cells.items()]
    columns.sort(key=lambda column: column.span.bounds if column.span else (0, 0))
    return Table(source.table, spec, source, dice, tuple(columns), is_house)


def _lowest_row(rows: object) -> int | None:
    spans = filter(None, map(parse_span, rows if isinstance(rows, dict) else ()))
    return min(spans, key=lambda span: span.bounds, default=Span(None, None)).low


def _column(spec: TableSpec, source: Source, key: str, cells: str | Mapping[str, Any]) -> Column:
    if isinstance(cells, str):
        return Column(source, key, parse_span(key), (), see=cells)
    rows = [_row(spec, source, row_key, cell) for row_key, cell in cells.items()]
    rows.sort(key=lambda row: row.span.bounds if row.span else (0, 0))
    return Column(source, key, parse_span(key), tuple(rows))


def _row(spec: TableSpec, source: Source, key: str, cell: str | Mapping[str, str]) -> Row:
    inline = {"result": cell} if isinstance(cell, str) else dict(cell)
    result = inline.pop("result", key)
    shared = spec.results.get(result, _NO_RESULT)
    label = inline.pop("label", None) or shared.label or spec.labels.get(result) or title(result)
    values = {**shared.values, **inline}
    return Row(
        source, key, parse_span(key), result, label, values, tuple(shared.then), shared.effects
    )


def _heading_problems(spec: TableSpec, at: Location) -> Iterator[Problem]:
    if not re.fullmatch(r"[a-z0-9][a-z0-9.-]*", str(at[0])):
        yield Problem(
            f"'{at[0]}' cannot be a table's id.",
            "Use small letters, digits, dots and hyphens, as in 'salvage.find'.",
            at,
        )
    if spec.status is Status.RECONSTRUCTED and not spec.note:
        yield Problem("A reconstructed table needs a note.", "Add 'note:' to say how.", at)
    if spec.columns and spec.rows:
        yield Problem("The table has both rows and columns.", "Keep one of them.", (*at, "rows"))
    if spec.columns and not spec.by:
        yield Problem("Nothing picks the column.", "Add 'by: year' or another fact.", at)
    if spec.by and not spec.columns:
        yield Problem("'by' picks a column, and there are none.", "Remove it.", (*at, "by"))
    for name, modifier in spec.modifiers.items():
        if (modifier.value is None) == (not modifier.values):
            yield Problem(
                f"Modifier '{name}' needs either 'value' or 'values'.",
                "Write 'value: -1', or 'values: {A: 2, B: 1}'.",
                (*at, "modifiers", name),
            )
    for name, result in spec.results.items():
        yield from _dice_problems(result.values, (*at, "results", name, "values"))


def _trigger_problems(spec: TableSpec, at: Location) -> Iterator[Problem]:
    if spec.trigger is None:
        if spec.during:
            cause = "'during' limits a trigger, and there is none."
            yield Problem(cause, "Add one, such as 'trigger: victory'.", (*at, "during"))
        return
    if not spec.dice:
        yield Problem("A table with a trigger needs dice.", "Add 'dice: 1d6'.", (*at, "trigger"))
    if spec.by not in (None, "year", "rating"):
        cause = f"A trigger cannot choose the column for '{spec.by}'."
        yield Problem(cause, "Use 'by: year' or 'by: rating', or plain rows.", (*at, "by"))
    for name, result in spec.results.items():
        if spec.trigger is Trigger.CONTRACT_END and result.effects and result.effects.score:
            yield Problem(
                "A contract that has ended has had its verdict, so its score cannot change.",
                "Remove 'score', or use another trigger.",
                (*at, "results", name, "effects", "score"),
            )


def _column_problems(
    spec: TableSpec, dice: Dice | None, rows: object, at: Location
) -> Iterator[Problem]:
    if not isinstance(rows, dict) or not rows:
        yield Problem("There are no rows here.", "Write them as '2..6: nothing'.", at)
        return
    if len(rows) > MOST_ROWS:
        yield Problem(f"There are {len(rows):,} rows.", f"Keep to {MOST_ROWS:,}.", at)
        return
    for key, cell in rows.items():
        yield from _cell_problems(spec, key, cell, (*at, key))
    yield from _range_problems(rows, at, "row", dice)


def _cell_problems(spec: TableSpec, key: str, cell: object, at: Location) -> Iterator[Problem]:
    values: dict[str, Any] = cell if isinstance(cell, dict) else {"result": cell}
    if "effects" in values:
        yield Problem(
            f"Row {key} has effects, which belong to a result.",
            f"Write '{key}: prize', and under 'results:' put 'prize: {{effects: {{cash: 500}}}}'.",
            at,
        )
        return
    if not cell or not all(isinstance(value, str) for value in values.values()):
        yield Problem(
            f"Row {key} is neither a result nor a set of values.",
            f"Write '{key}: parts' or '{key}: {{label: Spare parts, tons: 2}}'.",
            at,
        )
        return
    yield from _dice_problems(values, at)
    result = values.get("result")
    if spec.results and result is not None and result not in spec.results:
        yield Problem(
            f"Row {key} gives '{result}', which is not under 'results'.",
            suggest(result, spec.results),
            at,
        )


def _dice_problems(values: Mapping[str, str], at: Location) -> Iterator[Problem]:
    for name, value in values.items():
        if name not in ("result", "label") and is_dice(value):
            try:
                parse_dice(value)
            except ValueError as error:
                yield Problem(str(error), at=(*at, name))


def _range_problems(
    entries: Mapping[str, object], at: Location, what: str, dice: Dice | None = None
) -> Iterator[Problem]:
    parsed = {key: parse_span(key) for key in entries}
    spans = {key: span for key, span in parsed.items() if span}
    if not spans and not dice:
        return  # a lookup by name
    misread = [key for key, span in parsed.items() if not span or span.bounds[0] > span.bounds[1]]
    for key in misread:
        yield Problem(
            f"'{key}' is not a range.", "Write 7, 7..11 (low end first), ..6 or 12.. .", (*at, key)
        )
    if misread:
        return
    ordered = sorted(spans.items(), key=lambda item: item[1].bounds)
    for (key, span), (next_key, next_span) in pairwise(ordered):
        high, next_low = span.bounds[1], next_span.bounds[0]
        if next_low <= high:
            shared = Span(next_span.low, min(span, next_span, key=lambda s: s.bounds[1]).high)
            yield Problem(
                f"The {what}s {key} and {next_key} overlap at {shared}.",
                f"Give {shared} to one of them.",
                (*at, next_key),
            )
        elif next_low > high + 1:
            if dice and dice.are_digits and not dice.can_show(int(high) + 1, int(next_low) - 1):
                continue
            gap = Span(int(high) + 1, int(next_low) - 1)
            yield Problem(
                f"No {what} covers {gap}, between {key} and {next_key}.",
                f"Add a {what} for it, or widen one of these.",
                (*at, next_key),
            )
    if dice:
        yield from _uncovered_ends(dice, ordered, at)


def _uncovered_ends(dice: Dice, ordered: list[tuple[str, Span]], at: Location) -> Iterator[Problem]:
    (first_key, first), (last_key, last) = ordered[0], ordered[-1]
    lowest, highest = dice.naturals[0] + dice.plus, dice.naturals[-1] + dice.plus
    gaps = {}
    if first.low is not None and first.low > lowest:
        gaps[Span(lowest, first.low - 1)] = first_key
    if last.high is not None and last.high < highest:
        gaps[Span(last.high + 1, highest)] = last_key
    for gap, key in gaps.items():
        yield Problem(
            f"No row covers {gap}, which {dice} can roll.",
            "Add a row for it, or leave that end open with '..'.",
            (*at, key),
        )
