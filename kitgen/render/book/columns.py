"""Bands of columns as Platypus flowables, and the pages that they fall on.

Platypus's own `BalancedColumns` leaves a heading at the foot of a column, and shrinks what is over.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field
from io import BytesIO
from itertools import pairwise
from typing import Any

from reportlab.lib.units import mm
from reportlab.platypus import BaseDocTemplate, Flowable, Frame, PageBreak, PageTemplate

from kitgen.render.book.pieces import BookPen, Piece
from kitgen.render.book.stacks import depth, fill, paint_stack
from kitgen.render.book.styles import GUTTER

_BETWEEN_BANDS = 7
_LEAST_AFTER_AN_OPENING = 22 * mm
_WORTH_A_CUT = 22 * mm  # saved by splitting a table between columns
_MOST_LEFT_EMPTY = 0.75  # of a page, to keep a spread on facing pages
_MOST_OPENING = 0.7  # added to every gap of a short page
_MOST_STRETCH = 2.6  # of the gaps in a column, to bring its foot level with its neighbour's


def column_width(width: float, count: int) -> float:
    return (width + GUTTER) / count - GUTTER


@dataclass
class Page:
    bands: list["Columns"] = field(default_factory=list)

    @property
    def pieces(self) -> list[Piece]:
        return [piece for band in self.bands for column in band.columns for piece in column]

    def paint(self, height: float) -> None:
        """Room that is left over goes to the rows of worksheets, and then a little to each gap."""
        between = [0, *(band.spaceBefore for band in self.bands[1:])]
        spare = max(height - sum(between) - sum(band.height for band in self.bands), 0)
        for band in self.bands:
            for piece in band.columns[0] if band.count == 1 else ():
                grown = piece.grow(spare)
                band.height, spare = band.height + grown, spare - grown
        air = [min(map(_gaps, band.columns)) for band in self.bands]
        opening = min(spare / (sum(air) + sum(between) or 1), _MOST_OPENING)
        top = 0.0
        for band, before, gaps in zip(self.bands, between, air, strict=True):
            top -= before * (1 + opening)
            band.height += gaps * opening
            band.paint(top, 1 + opening)
            top -= band.height


class Columns(Flowable):
    """Level if it ends on this page. Otherwise it is split, and fills the page."""

    def __init__(
        self, pen: BookPen, pages: dict[int, Page], pieces: Sequence[Piece], count: int
    ) -> None:
        super().__init__()
        self.pen, self.pages, self.pieces, self.count = pen, pages, pieces, count
        self.following: Columns | None = None
        self.columns: list[list[Piece]] = []
        self.spaceBefore = max(pieces[0].gap, _BETWEEN_BANDS)

    def wrap(self, width: float, height: float) -> tuple[float, float]:
        if not self.columns:
            columns, rest = self.filled(height)
            if rest or self._strands_its_text(height):
                return width, height + 1
            self.columns = self._level(columns)
        self.height = min(_deepest(self.columns), height)
        return width, self.height

    def split(self, width: float, height: float) -> list[Flowable]:
        columns, rest = self.filled(height)
        if not (columns[0] and rest):
            return []
        first, second = (Columns(self.pen, self.pages, p, self.count) for p in (columns[0], rest))
        first.columns = columns
        return [first, PageBreak(), second]

    def drawOn(self, canvas: Any, x: float, y: float, _sW: float = 0) -> None:  # noqa: N802, N803
        """It only notes its page, since page numbers are not known yet."""
        self.pages.setdefault(canvas.getPageNumber(), Page()).bands.append(self)

    def paint(self, top: float, usual: float) -> None:
        for place, column in enumerate(self.columns):
            for piece in column:
                piece.settle()
            stretch = 1 + (self.height - depth(column)) / (_gaps(column) or 1)
            x = place * (column_width(self.pen.width, self.count) + GUTTER)
            paint_stack(column, x, top, stretch if stretch <= _MOST_STRETCH else usual)

    def filled(
        self, height: float, *, may_cut: bool = True
    ) -> tuple[list[list[Piece]], list[Piece]]:
        """Its columns at this height, and what is left over."""
        columns, rest = [], list(self.pieces)
        for _ in range(self.count):
            column, rest = fill(rest, height, may_cut=may_cut, must=self._is_at_top(height))
            columns.append(column)
        return columns, rest

    def _is_at_top(self, height: float) -> bool:
        return height > self.pen.height - 1

    def _strands_its_text(self, height: float) -> bool:
        """Whether it is a chapter's opening with too little room below it."""
        if self._is_at_top(height) or self.following is None or not self.pieces[-1].leads:
            return False
        room = height - depth(self.pieces) - self.following.spaceBefore
        columns, rest = self.following.filled(room)
        return (
            not columns[0]
            or (bool(rest) and room < _LEAST_AFTER_AN_OPENING)
            or height < self.pieces[0].least_part
        )

    def _level(self, columns: list[list[Piece]]) -> list[list[Piece]]:
        if self.count == 1:
            return columns
        whole, cut = (self._lowest(columns, may_cut=may_cut) for may_cut in (False, True))
        return cut if whole is columns or _deepest(cut) + _WORTH_A_CUT < _deepest(whole) else whole

    def _lowest(self, columns: list[list[Piece]], *, may_cut: bool) -> list[list[Piece]]:
        low, high = sum(map(depth, columns)) / self.count - 20, _deepest(columns) + 1
        trial = min(high, self.pen.height - 1)
        while high - low > 2:
            tried, rest = self.filled(trial, may_cut=may_cut)
            if rest:
                low = trial
            else:
                columns, high = tried, trial
            trial = (low + high) / 2
        return columns


def _gaps(column: Sequence[Piece]) -> float:
    """Those that may stretch."""
    return sum(piece.gap for above, piece in pairwise(column) if not above.leads)


def _deepest(columns: Sequence[Sequence[Piece]]) -> float:
    return max(map(depth, columns))


def paginate(pen: BookPen, bands: Sequence[tuple[Sequence[Piece], int]]) -> list[Page]:
    """A spread that crosses the turn of a leaf is tried on the next page, if little is wasted."""
    pages = _laid_out(pen, bands)
    for spread in dict.fromkeys(piece.spread for pieces, _ in bands for piece in pieces):
        first, last, left = _extent(pages, spread) if spread else (0, 0, 0)
        if first // 2 == last // 2 or first % 2 == 0 or left > pen.height * _MOST_LEFT_EMPTY:
            continue
        start = next(piece for pieces, _ in bands for piece in pieces if piece.spread == spread)
        start.breaks = True
        tried = _laid_out(pen, bands)
        first, last, _ = _extent(tried, spread)
        start.breaks = first // 2 == last // 2
        pages = tried if start.breaks else pages
    return pages


def _extent(pages: Sequence[Page], spread: str) -> tuple[int, int, float]:
    """Its first and last page, and how much of the first it takes."""
    numbers = [n for n, page in enumerate(pages, 1) if any(p.spread == spread for p in page.pieces)]
    taken = sum(
        (piece.height + piece.gap) / band.count
        for band in pages[numbers[0] - 1].bands
        for column in band.columns
        for piece in column
        if piece.spread == spread
    )
    return numbers[0], numbers[-1], taken


def _laid_out(pen: BookPen, bands: Sequence[tuple[Sequence[Piece], int]]) -> list[Page]:
    pages: dict[int, Page] = {}
    story: list[Flowable] = []
    for pieces, count in bands:
        starts = [place for place, piece in enumerate(pieces) if piece.breaks or not place]
        for start, end in pairwise([*starts, len(pieces)]):
            story += [PageBreak()] * pieces[start].breaks
            story.append(Columns(pen, pages, pieces[start:end], count))
    for band, following in pairwise(story):
        if isinstance(band, Columns) and isinstance(following, Columns):
            band.following = following
    frame = Frame(0, 0, pen.width, pen.height, 0, 0, 0, 0)
    template = PageTemplate(frames=[frame], pagesize=(pen.width, pen.height))
    BaseDocTemplate(BytesIO(), pageTemplates=[template]).build(story)
    return list(pages.values())
