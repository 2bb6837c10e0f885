"""Regrouping a table's rows, so that they take fewer lines or line up across its columns."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import groupby

from kitgen.rules.spans import Span
from kitgen.rules.tables import Column, Row


def merged(column: Column) -> Column:
    """Neighbours with the same result share a line."""
    runs = [list(run) for _, run in groupby(column.rows, lambda r: (r.result, r.label, r.values))]
    rows = (
        replace(run[0], span=Span(run[0].span.low, run[-1].span.high))
        for run in runs
        if run[0].span and run[-1].span
    )
    return Column(column.source, column.key, column.span, tuple(rows))


def shared_ranges(columns: Sequence[Column]) -> Column:
    """Ranges fine enough that each has one result in every column."""
    spans = [row.span for column in columns for row in column.rows if row.span]
    lowest = min(spans, key=lambda span: span.bounds[0]).low
    highest = max(spans, key=lambda span: span.bounds[1]).high
    cuts = sorted({span.low for span in spans if span.low is not None} - {lowest})
    ends = zip(
        [lowest, *cuts], [*(cut - 1 for cut in cuts if cut is not None), highest], strict=True
    )
    first = columns[0].rows[0]
    rows = (replace(first, key=str(span), span=span) for span in (Span(*pair) for pair in ends))
    return Column(first.source, "", None, tuple(rows))


def shared_names(columns: Sequence[Column]) -> Column:
    """Every column's rows, each new one after the row that it follows in its own column."""
    rows: list[Row] = []
    for column in columns:
        place = 0
        for row in column.rows:
            keys = [known.key for known in rows]
            if row.key not in keys:
                rows.insert(place, row)
            place = keys.index(row.key) + 1 if row.key in keys else place + 1
    return Column(columns[0].source, "", None, tuple(rows))


def within(row: Row) -> int:
    assert row.span
    return next((end for end in (row.span.low, row.span.high) if end is not None), 0)
