"""Bands of columns as Platypus flowables, and the pages that they fall on.

Platypus's own `BalancedColumns` leaves a heading at the foot of a column, and shrinks what is over.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field
from io import BytesIO
from typing import Any

from reportlab.lib.units import mm
from reportlab.platypus import BaseDocTemplate, Flowable, Frame, PageBreak, PageTemplate

from kitgen.render.book.press import Piece, Press
from kitgen.render.book.stacks import depth, fill, paint_stack
from kitgen.render.book.styles import GUTTER

_BETWEEN_BANDS = 7
_WORTH_A_CUT = 22 * mm  # saved by splitting a table between columns
_MOST_STRETCH = 2.6  # of the gaps in a column, to bring its foot level with its neighbour's


def column_width(width: float, count: int) -> float:
    return (width + GUTTER) / count - GUTTER


@dataclass
class Page:
    bands: list[tuple["Columns", float]] = field(default_factory=list)  # with each one's top

    @property
    def pieces(self) -> list[Piece]:
        return [piece for band, _ in self.bands for column in band.columns for piece in column]


class Columns(Flowable):
    """Level if it ends on this page. Otherwise it is split, and fills the page."""

    def __init__(
        self, press: Press, pieces: Sequence[Piece], count: int, following: "Columns | None" = None
    ) -> None:
        super().__init__()
        self.press, self.pieces, self.count, self.following = press, pieces, count, following
        self.columns: list[list[Piece]] = []
        self.is_split = False
        self.spaceBefore = max(pieces[0].gap, _BETWEEN_BANDS)

    def wrap(self, width: float, height: float) -> tuple[float, float]:
        if not self.is_split:
            columns, rest = self._filled(height)
            if rest or self._must_wait(height, depth(columns[0])):
                return width, height + 1
            self.columns = self._level(columns)
        self.height = min(max(map(depth, self.columns)), height)
        return width, self.height

    def split(self, width: float, height: float) -> list[Flowable]:
        columns, rest = self._filled(height)
        if not (columns[0] and rest) or self._must_wait(height, 0):
            return []
        first = Columns(self.press, columns[0], self.count)
        first.columns, first.is_split = self._level(columns) if rest[0].breaks else columns, True
        return [first, PageBreak(), Columns(self.press, rest, self.count, self.following)]

    def drawOn(self, canvas: Any, x: float, y: float, _sW: float = 0) -> None:  # noqa: N802, N803
        """It only notes its place, since page numbers are not known yet."""
        canvas.pages_laid.setdefault(canvas.getPageNumber(), Page()).bands.append(
            (self, y + self.height)
        )

    def paint(self, top: float) -> None:
        for place, column in enumerate(self.columns):
            for piece in column:
                piece.settle()
            gaps = sum(piece.gap for piece in column[1:])
            stretch = 1 + (self.height - depth(column)) / gaps if gaps else 1
            x = place * (column_width(self.press.width, self.count) + GUTTER)
            paint_stack(column, x, top, stretch if stretch <= _MOST_STRETCH else 1.5)

    def _is_at_top(self, height: float) -> bool:
        return height > self.press.height - 1

    def _must_wait(self, height: float, own: float) -> bool:
        """For the next page: it starts one, or it is an opening with no room for its text."""
        if self._is_at_top(height):
            return False
        if self.pieces[0].breaks:
            return True
        if self.following is None or not self.pieces[-1].leads or not own:
            return False
        room = height - own - self.following.spaceBefore
        columns, rest = self.following._filled(room)
        return not columns[0] or (bool(rest) and room < 22 * mm)

    def _filled(
        self, height: float, *, may_cut: bool = True
    ) -> tuple[list[list[Piece]], list[Piece]]:
        columns, rest = [], list(self.pieces)
        for place in range(self.count):
            column: list[Piece] = []
            if not (place and rest and rest[0].breaks):
                column, rest = fill(rest, height, may_cut=may_cut, must=self._is_at_top(height))
            columns.append(column)
        return columns, rest

    def _level(self, columns: list[list[Piece]]) -> list[list[Piece]]:
        if self.count == 1:
            return columns
        own = Columns(self.press, [piece for column in columns for piece in column], self.count)
        own = (
            own
            if self.pieces[-1] is not own.pieces[-1] and any(p.breaks for p in self.pieces[1:])
            else self
        )
        whole, cut = (own._lowest(columns, may_cut=may_cut) for may_cut in (False, True))
        is_better = max(map(depth, cut)) + _WORTH_A_CUT < max(map(depth, whole))
        return cut if is_better or whole is columns else whole

    def _lowest(self, columns: list[list[Piece]], *, may_cut: bool) -> list[list[Piece]]:
        low, high = sum(map(depth, columns)) / self.count - 20, max(map(depth, columns)) + 1
        trial = min(high, self.press.height - 1)
        while high - low > 2:
            tried, rest = self._filled(trial, may_cut=may_cut)
            if rest:
                low = trial
            else:
                columns, high = tried, trial
            trial = (low + high) / 2
        return columns


def paginate(press: Press, bands: Sequence[tuple[Sequence[Piece], int]]) -> list[Page]:
    """A spread that crosses the turn of a leaf is tried on the next page, if little is wasted."""
    pages = _laid_out(press, bands)
    for spread in dict.fromkeys(piece.spread for pieces, _ in bands for piece in pieces):
        first, last, left = _extent(pages, spread) if spread else (0, 0, 0)
        if first // 2 == last // 2 or first % 2 == 0 or left > press.height / 2:
            continue
        start = next(piece for pieces, _ in bands for piece in pieces if piece.spread == spread)
        start.breaks = True
        tried = _laid_out(press, bands)
        first, last, _ = _extent(tried, spread)
        start.breaks = first // 2 == last // 2
        pages = tried if start.breaks else pages
    return pages


def _extent(pages: Sequence[Page], spread: str) -> tuple[int, int, float]:
    """Its first and last page, and how much of the first it takes."""
    numbers = [n for n, page in enumerate(pages, 1) if any(p.spread == spread for p in page.pieces)]
    taken = sum(
        (piece.height + piece.gap) / band.count
        for band, _ in pages[numbers[0] - 1].bands
        for column in band.columns
        for piece in column
        if piece.spread == spread
    )
    return numbers[0], numbers[-1], taken


def _laid_out(press: Press, bands: Sequence[tuple[Sequence[Piece], int]]) -> list[Page]:
    story: list[Columns] = []
    for pieces, count in reversed(bands):
        story.insert(0, Columns(press, pieces, count, story[0] if story else None))
    frame = Frame(0, 0, press.width, press.height, 0, 0, 0, 0)
    template = PageTemplate(frames=[frame], pagesize=(press.width, press.height))
    pages: dict[int, Page] = {}
    template.onPage = lambda canvas, _: setattr(canvas, "pages_laid", pages)
    BaseDocTemplate(BytesIO(), pageTemplates=[template]).build(list(story))
    return list(pages.values())
