"""The shape that every handout shares, so that one view serves paper, Markdown and BBCode."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from decimal import Decimal

from kitgen.model.wording import cbills, true_minus
from kitgen.views.frame import Frame

TICK = "\N{BALLOT BOX}"  # a cell that is a box for the pencil


@dataclass(frozen=True)
class Column:
    title: str
    width: int = 0  # in millimetres; 0 takes what is left
    is_figure: bool = False


@dataclass(frozen=True)
class Section:
    title: str
    columns: tuple[Column, ...] = ()
    rows: tuple[tuple[str, ...], ...] = ()
    aside: str = ""
    lead: str = ""  # above the table
    note: str = ""
    spare_rows: int = 0  # empty ones, on paper
    is_half: bool = False

    @property
    def has_table(self) -> bool:
        return bool(self.rows or self.spare_rows)

    @property
    def lines(self) -> list[list[tuple[str, str]]]:
        """Each row as labels and values, for a list. With no rows, the labels wait for values."""
        titles = [column.title for column in self.columns]
        if not self.rows:
            return [[(title, "") for title in titles]]
        if self.is_pairs:
            return [
                [(row[at], row[at + 1])] for at in range(0, len(titles), 2) for row in self.rows
            ]
        rows = (zip(titles, row, strict=True) for row in self.rows)
        return [[(title, cell) for title, cell in row if cell not in ("", TICK)] for row in rows]

    @property
    def is_pairs(self) -> bool:
        """Two columns, or the same two twice: each name with its value."""
        titles = [column.title for column in self.columns]
        return titles in (titles[:2], titles[:2] * 2)


@dataclass(frozen=True)
class Handout:
    frame: Frame
    sections: tuple[Section, ...]
    tick: str = TICK

    @property
    def bands(self) -> list[list[tuple[int, Section]]]:
        """The numbered sections, with halves side by side."""
        bands: list[list[tuple[int, Section]]] = []
        for number, section in enumerate(self.sections, start=1):
            if section.is_half and bands and len(bands[-1]) == 1 and bands[-1][0][1].is_half:
                bands[-1].append((number, section))
            else:
                bands.append([(number, section)])
        return bands


def figure(title: str, width: int = 16) -> Column:
    return Column(title, width, is_figure=True)


def cells(rows: Iterable[Sequence[object]]) -> tuple[tuple[str, ...], ...]:
    """Each on one line, as a forum's table needs."""
    return tuple(tuple(" ".join(_text(cell).split()) for cell in row) for row in rows)


def _text(cell: object) -> str:
    if isinstance(cell, Decimal):
        return cbills(cell)
    if isinstance(cell, int):
        return true_minus(cell)
    return "" if cell is None else str(cell)
