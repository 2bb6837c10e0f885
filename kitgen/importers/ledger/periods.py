"""Books with a row for each kind of money and a column for each month."""

from collections.abc import Sequence

from kitgen.importers.cells import Line
from kitgen.importers.ledger import words
from kitgen.importers.pages import MOST_TITLE_LINES
from kitgen.importers.parts import Part, in_column
from kitgen.importers.spellings import figure


def by_period(lines: Sequence[Line]) -> list[Part]:
    """A table for each such column, or none if the books are not kept that way."""
    for place, (_, cells) in enumerate(lines[:MOST_TITLE_LINES]):
        if any(figure(cell) is not None for cell in cells):
            continue
        periods = [index for index, cell in enumerate(cells) if words.is_period(cell)]
        if periods[1:] and periods[0] and len(periods) * 2 >= sum(map(bool, cells)):
            return _tables(lines, place, periods)
    return []


def _tables(lines: Sequence[Line], place: int, periods: list[int]) -> list[Part]:
    (top, header), width = lines[place], max(len(cells) for _, cells in lines)
    header, *rows = ([*cells, *[""] * (width - len(cells))] for _, cells in lines[place:])
    numbers = [line for line, _ in lines[place + 1 :]]
    labels = [index for index in range(periods[0]) if any(row[index] for row in rows)]
    if not labels:
        return []
    # A column of totals repeats the months.
    rest = (index for index in range(periods[0], width) if index not in periods)
    kept = {*labels, *(index for index in rest if not words.is_summary(header[index]))}
    headings = [heading if index in kept else "" for index, heading in enumerate(header)]
    headings[labels[-1]] = "Description"
    parts: list[Part] = []
    for period in periods:
        body: list[Line] = []
        for line, row in zip(numbers, rows, strict=True):
            cells = [cell if i in kept or i == period else "" for i, cell in enumerate(row)]
            is_heading = any(cells) and not any(row[index] for index in periods)
            if row[period] or is_heading:
                day = header[period] if row[period] and words.is_dated(header[period]) else ""
                body.append((in_column(line, period), [*cells, day]))
        named = [*headings[:period], "Amount", *headings[period + 1 :], "Date"]
        above = [] if parts else list(lines[:place])
        parts.append(Part(in_column(top, period), named, body, above))
    return parts
