"""A `<table>` as a Platypus table, tagged cell by cell."""

from collections.abc import Iterable, Iterator, Sequence
from copy import copy
from dataclasses import replace
from itertools import accumulate
from typing import Any
from xml.etree.ElementTree import Element

from reportlab.lib.units import mm
from reportlab.platypus import Flowable, Table

from kitgen.render.book.pieces import BookPen, Piece
from kitgen.render.book.styles import CELL, COLUMN_HEAD, STRIPE, Look
from kitgen.render.book.text import Text
from kitgen.render.book.tree import classes, find, text_of, width_of
from kitgen.render.fonts import TEXT_BOLD
from kitgen.render.pen import ACCENT, CENTRE, INK, LEFT, LINE, RIGHT, SHADE, SOFT, TINT, Style
from kitgen.render.tagged_canvas import Tag

_SIDE, _ABOVE, _BELOW = 1 * mm, 0.1, 0.9
_NARROWEST = 6.5 * mm  # column
_FEWEST_ROWS = 3  # in each part of a table that is split
_LONGEST_GROUP = 12  # rows that are kept together
_WRITING_HEIGHT = 5.6 * mm
_MARKS, _FOLIO = {"tick": 3 * mm, "bar": 7 * mm}, 9 * mm  # their widths
_ALIGNMENTS = {"is-roll": CENTRE, "is-figure": CENTRE, "is-amount": RIGHT, "is-odds": RIGHT}
_ALIGNMENTS |= {"center": CENTRE, "right": RIGHT}
_BOLD_CELL = replace(CELL, style=replace(CELL.style, face=TEXT_BOLD))
_LOOKS = {"is-roll": _BOLD_CELL, "is-name": _BOLD_CELL, "is-odds": CELL.in_colour(SOFT)}
_LOOKS["is-group"] = replace(CELL, style=Style(TEXT_BOLD, 7.6, ACCENT))


class _Cell(Flowable):
    """Most are one short line, which is drawn directly: a paragraph takes ten times as long."""

    def __init__(self, pen: BookPen, cell: Element, width: float, row: Tag) -> None:
        kind = cell.get("class") or cell.get("align") or ""
        look = _look_of(cell)
        self.is_group, self.is_empty = kind == "is-group", _is_empty(cell)
        self.pen, self.look, self.row, self.width = pen, look, row, width
        self.align, self.height = _ALIGNMENTS.get(kind, LEFT), look.leading
        self.text: Piece | None = None
        bar = find(cell, "bar") if kind == "is-bar" else None
        self.bar = 0 if bar is None else width_of(bar) / 100
        runs = pen.runs(text_of(cell), look.style)
        self.font, self.line = runs[0] if runs else (pen.font(look.style.face), "")
        self.length = pen.length(text_of(cell), look.style)
        if (
            len(runs) > 1
            or (self.length > width + _SIDE and not self.is_group)
            or (len(cell) and bar is None)
        ):
            self.text = Text(pen, cell, replace(look, align=self.align), width, parent=row)
            self.height = max(self.text.height, look.leading)

    def cut(self, height: float) -> tuple["_Cell", "_Cell"]:
        first, rest = copy(self), copy(self)
        parts = self.text.cut(height) if self.text and self.height > height else None
        if parts:
            first.text, rest.text = parts
            first.height, rest.height = (part.height for part in parts)
        else:
            rest.text, rest.line, rest.bar, rest.height = None, "", 0, 0
        return first, rest

    def wrap(self, *_: float) -> tuple[float, float]:
        return self.width, self.height

    def drawOn(self, canvas: Any, x: float, y: float, _sW: float = 0) -> None:  # noqa: N802, N803
        style = self.look.style
        if self.text:
            self.text.settle()
            self.pen.mark(self.text, x, y + self.height)
            self.text.paint(x, y + self.height)
            return
        with canvas.tag(self.look.role, self.row):
            if self.bar:
                thickness = 1 if self.pen.is_sparing else 4
                canvas.setFillColor(self.pen.accent)
                canvas.rect(x, y + 2.2, self.width * self.bar, thickness, stroke=0, fill=1)
            elif self.line:
                left = x + self.align * (self.width - self.length)
                line = canvas.beginText(left, y + self.height - style.size)
                line.setFont(self.font.fontName, style.size)
                line.setFillColor(self.pen.colour(style.colour))
                line.textOut(self.line)
                canvas.drawText(line)


class Grid(Piece):
    gap = 2.0

    def __init__(
        self,
        pen: BookPen,
        widths: Sequence[float],
        head: list[list[_Cell]],
        rows: list[list[_Cell]],
        is_form: bool,
    ) -> None:
        super().__init__(pen, sum(widths))
        self.widths, self.head, self.rows, self.is_form = widths, head, rows, is_form
        least = [0] * len(head) + [_WRITING_HEIGHT * is_form] * len(rows)
        self.heights = [
            max(max(cell.height for cell in row) + _ABOVE + _BELOW, floor)
            for row, floor in zip([*head, *rows], least, strict=True)
        ]
        self.heights[: len(head)] = [height + 1.4 for height in self.heights[: len(head)]]
        self.height = sum(self.heights)

    def cut(self, height: float) -> tuple[Piece, Piece] | None:
        count = sum(bottom <= height for bottom in accumulate(self.heights)) - len(self.head)
        # Only a table that fills a column by itself is worth leaving a row or two alone.
        is_huge = self.height > self.pen.height * 0.8 and height > self.pen.height / 2
        fewest = 1 if is_huge else _FEWEST_ROWS
        if count < 1 and is_huge and self.rows:
            room = height - sum(self.heights[: len(self.head)]) - _ABOVE - _BELOW
            upper, lower = map(list, zip(*(cell.cut(room) for cell in self.rows[0]), strict=True))
            if max(cell.height for cell in upper) > room:
                return None
            parts = [upper], [lower, *self.rows[1:]]
        elif (count := min(count, len(self.rows) - fewest)) >= fewest:
            earlier = range(count, max(count - _LONGEST_GROUP, fewest - 1), -1)
            count = next(filter(self._starts_group, earlier), count)
            parts = self.rows[:count], self.rows[count:]
        else:
            return None
        first, rest = (Grid(self.pen, self.widths, self.head, p, self.is_form) for p in parts)
        return self.parted(first, rest)

    def _starts_group(self, place: int) -> bool:
        """With a heading of its own, or with a first cell that the rows below it share."""
        if any(cell.is_group for row in self.rows for cell in row):
            return any(cell.is_group for cell in self.rows[place])
        return not self.rows[place][0].is_empty

    def grow(self, most: float) -> float:
        each = (
            min(most / len(self.rows), _WRITING_HEIGHT * 0.7) if self.is_form and self.rows else 0
        )
        body = slice(len(self.head), None)
        self.heights[body] = [height + each for height in self.heights[body]]
        self.height = sum(self.heights)
        return each * len(self.rows)

    def all_anchors(self) -> Iterable[str]:
        texts = (cell.text for row in self.rows for cell in row if cell.text)
        return [*self.anchors, *(anchor for text in texts for anchor in text.anchors)]

    def paint(self, x: float, top: float) -> None:
        body, whole = (0, len(self.head)), ((0, 0), (-1, -1))
        colour = self.pen.colour
        stripe = STRIPE if colour(TINT) == TINT else colour(TINT)
        style: list[Any] = [
            ("LEFTPADDING", *whole, _SIDE),
            ("RIGHTPADDING", *whole, _SIDE),
            ("TOPPADDING", *whole, _ABOVE),
            ("BOTTOMPADDING", *whole, _BELOW),
            ("VALIGN", *whole, "MIDDLE" if self.is_form else "TOP"),
            ("GRID", *whole, 0.5, colour(LINE))
            if self.is_form
            else ("LINEABOVE", body, (-1, -1), 0.25, colour(LINE))
            if self.pen.is_sparing
            else ("ROWBACKGROUNDS", body, (-1, -1), [None, stripe]),
            ("LINEBELOW", (0, -1), (-1, -1), 0.5, colour(INK)),
        ]
        if self.head:
            style += [
                ("BACKGROUND", (0, 0), (-1, 0), colour(SHADE)),
                ("VALIGN", (0, 0), (-1, 0), "MIDDLE"),
            ]
        table = Table([*self.head, *self.rows], list(self.widths), self.heights, style=style)
        table.wrapOn(self.pen.canvas, self.width, self.height)
        table.drawOn(self.pen.canvas, x, top - self.height)


def grids(pen: BookPen, table: Element, width: float, *, is_form: bool = False) -> Iterator[Grid]:
    """One, unless it has more columns than can stand abreast."""
    rows = [list(row) for row in table.iter("tr")]
    shares = [width_of(column) / 100 for column in table.iter("col")]
    abreast = len(shares) or max(int(width / _NARROWEST), 1)
    for start in range(0, len(rows[0]), abreast):
        tier = [row[start : start + abreast] for row in rows]
        yield _grid(pen, tier, _widths(pen, tier, width, shares, is_form), is_form)


def _grid(pen: BookPen, rows: list[list[Element]], widths: list[float], is_form: bool) -> Grid:
    tag = Tag("Table")

    def cells(row: list[Element]) -> list[_Cell]:
        own = Tag("TR", tag)
        return [_Cell(pen, e, w - 2 * _SIDE, own) for e, w in zip(row, widths, strict=False)]

    head = [row for row in rows[:1] if row[0].tag == "th"]
    shown = [cells(row) for row in head if any(map(text_of, row))]
    return Grid(pen, widths, shown, [cells(row) for row in rows[len(head) :]], is_form)


def _widths(
    pen: BookPen, rows: list[list[Element]], width: float, shares: list[float], is_form: bool
) -> list[float]:
    """The template's shares, if they wrap nothing. Otherwise short columns are served first."""
    columns = list(zip(*rows, strict=False))
    sizes = [[_lengths(pen, cell) for cell in column] for column in columns]
    natural = [min(max(whole for _, whole in each) + 2 * _SIDE, width) for each in sizes]
    if shares and all(n <= share * width for n, share in zip(natural, shares, strict=True)):
        return [share * width for share in shares]
    if sum(natural) <= width:
        to_write_in = [
            float(each[0].get("data-dashes", 1)) * (is_form and any(map(_is_empty, each[1:])))
            for each in columns
        ]
        return _with_spare(natural, to_write_in if any(to_write_in) else natural, width)
    words = [min(max(word for word, _ in each), width / 3) + 2 * _SIDE for each in sizes]
    short = [n if n <= width / len(natural) else low for n, low in zip(natural, words, strict=True)]
    for least in (short, words):
        if sum(least) < width:
            return _with_spare(
                least, [n - low for n, low in zip(natural, least, strict=True)], width
            )
    return _with_spare([min(_NARROWEST * 0.7, width / len(words))] * len(words), words, width)


def _with_spare(least: list[float], claims: list[float], width: float) -> list[float]:
    each = (width - sum(least)) / sum(claims)
    return [low + claim * each for low, claim in zip(least, claims, strict=True)]


def _is_empty(cell: Element) -> bool:
    return not (len(cell) or text_of(cell))


def _lengths(pen: BookPen, cell: Element) -> tuple[float, float]:
    """Of its longest word, and of all of it. A heading may take two lines."""
    text, look = text_of(cell), _look_of(cell)
    if "is-group" in classes(cell):
        return 0, 0
    whole = pen.length(text, look.style) * (1.05 if len(cell) else 1)
    for element in cell.iter():
        whole += _MARKS.get(element.get("class", ""), 0) + _FOLIO * ("data-folio" in element.attrib)
        whole += width_of(element) * mm if "blank" in classes(element) else 0
    word = pen.length(max(text.split(), key=len), look.style) * 1.05 if " " in text else whole
    return word, max(word, whole * 0.62) if cell.tag == "th" else whole


def _look_of(cell: Element) -> Look:
    return COLUMN_HEAD if cell.tag == "th" else _LOOKS.get(cell.get("class", ""), CELL)
