"""Tables that stand side by side, on their side or on several worksheets, as plain ones."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field, replace
from itertools import groupby, pairwise, zip_longest
from string import ascii_uppercase

from kitgen.importers.cells import Line

_PER_COLUMN = 10**7  # more lines than a file can have
_PER_WORKSHEET = 10**10


class Place(int):
    """A line that a number alone would not name: `E3`, or `Mechs.3` on that worksheet.

    It sorts after the lines of the tables before it.
    """

    worksheet = ""
    column = ""

    def __str__(self) -> str:
        return cell_name(self, self.column)


@dataclass(frozen=True)
class Part:
    """A table, with any further tables under it."""

    line: int | None  # of its headings
    header: list[str]
    body: list[Line]
    above: list[Line] = field(default_factory=list)
    worksheet: str = ""

    @property
    def captions(self) -> list[str]:
        """What it is called, the nearest first."""
        titles = [next(filter(None, cells)) for _, cells in self.above[-1:]]
        return [*titles, *filter(None, [self.worksheet])]


def letter(index: int) -> str:
    rounds, rest = divmod(index, len(ascii_uppercase))
    return (letter(rounds - 1) if rounds else "") + ascii_uppercase[rest]


def cell_name(line: int, column: str) -> str:
    worksheet = f"{line.worksheet}." if isinstance(line, Place) and line.worksheet else ""
    return f"{worksheet}{column}{line % _PER_COLUMN}"


def on_worksheet(lines: Iterable[Line], name: str, order: int) -> list[Line]:
    return [(_place(line + order * _PER_WORKSHEET, name, ""), cells) for line, cells in lines]


def in_column(line: int, index: int) -> Place:
    worksheet = line.worksheet if isinstance(line, Place) else ""
    return _place(line + index * _PER_COLUMN, worksheet, letter(index))


def side_by_side(part: Part, is_header: Callable[[Sequence[str]], bool]) -> list[Part]:
    """An empty column parts two tables, and so do headings that start over."""
    header = part.header
    used = {index for _, cells in part.body for index, cell in enumerate(cells) if cell}
    runs = groupby(range(len(header)), key=lambda index: bool(header[index]) or index in used)
    starts = [next(run) for is_used, run in runs if is_used]
    if len(starts) == 1:
        starts = [index for index, heading in enumerate(header) if heading == header[starts[0]]]
    spans = list(pairwise([0, *starts[1:], max(len(header), max(used, default=0) + 1)]))
    if len(spans) == 1 or not part.line or not all(is_header(header[a:b]) for a, b in spans):
        return [part]
    return [_between(part, part.line, start, end) for start, end in spans]


def on_its_side(lines: Sequence[Line], top: int) -> Part:
    """A table whose headings run down its first column, from this one of the lines."""
    line, rows = lines[top][0], [cells for _, cells in lines[top:]]
    columns = [(n, [*cells]) for n, cells in enumerate(zip_longest(*rows, fillvalue=""))]
    (_, header), *body = ((in_column(line, n), cells) for n, cells in columns if any(cells))
    return Part(line, header, [*body], [*lines[:top]])


def _between(part: Part, header_line: int, start: int, end: int) -> Part:
    def cut(lines: Iterable[Line]) -> list[Line]:
        return [
            (in_column(line, start) if start else line, [""] * start + cells[start:end])
            for line, cells in lines
            if any(cells[start:end])
        ]

    [(line, header)] = cut([(header_line, part.header)])
    return replace(part, line=line, header=header, body=cut(part.body), above=cut(part.above))


def _place(number: int, worksheet: str, column: str) -> Place:
    place = Place(number)
    place.worksheet, place.column = worksheet, column
    return place
