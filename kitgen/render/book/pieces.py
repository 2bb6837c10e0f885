"""The pen that all the pieces of one book share, and what each piece can do."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import Any

from reportlab.lib.styles import ParagraphStyle
from reportlab.lib.units import mm
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.platypus import Flowable

from kitgen.render.book.styles import Look
from kitgen.render.paper import Paper
from kitgen.render.pen import Pen, Style
from kitgen.render.tagged_canvas import TaggedCanvas
from kitgen.views.frame import Frame

_DICE = re.compile(r"(?<=\d)D(?=\d)")
_FOLDED_SCALE = 0.88


class BookPen(Pen):
    """A pen that draws down from the origin, in millimetres, and knows each anchor's page."""

    def __init__(self, frame: Frame, paper: Paper, scale: float = 1) -> None:
        canvas = TaggedCanvas(frame, paper.width * (2 if paper.is_folded else 1), paper.height)
        super().__init__(canvas, paper, frame.accent, frame.theme)
        self.frame = frame
        self.scale = _FOLDED_SCALE if paper.is_folded else scale
        self.width, self.height = (
            n * mm / self.scale for n in (paper.type_width, paper.type_height)
        )
        self.folios: dict[str, int] | None = None  # until the book is laid out
        self.page = 0
        self.fragments: dict[tuple[str, str], Any] = {}  # by paragraph style and markup
        self._lengths: dict[tuple[object, ...], float] = {}
        self.styles: dict[Look, ParagraphStyle] = {}

    def at(self, x: float, y: float) -> tuple[float, float]:
        return x * mm, -y * mm

    def runs(self, text: str, style: Style) -> list[tuple[TTFont, str]]:
        """The text in the fonts that have its letters."""
        if style.capitals and _DICE.search(capitals := text.upper()):  # 1D20 reads as 1020
            text, style = _DICE.sub("d", capitals), replace(style, capitals=False)
        return self._parts(text, style)

    def length(self, text: str, style: Style) -> float:
        """In points. Cells repeat, so each is measured once."""
        key = text, style.face.file, style.size, style.capitals
        if key not in self._lengths:
            self._lengths[key] = sum(
                font.stringWidth(part, style.size) for font, part in self.runs(text, style)
            )
        return self._lengths[key]

    def mark(self, piece: "Piece", x: float, top: float) -> None:
        """Its anchors and bookmark. Folded pages are in the printer's order, so they have none."""
        if self.paper.is_folded or not (piece.anchors or piece.bookmark):
            return
        left, top = self.canvas.absolutePosition(x, top + 4 * mm)
        for name in piece.anchors:
            self.canvas.anchor(name, top)
        if piece.bookmark:
            self._bookmarks += 1
            key = str(self._bookmarks)
            self.canvas.bookmarkPage(key, fit="XYZ", left=left, top=top)
            self.canvas.addOutlineEntry(piece.bookmark, key, level=piece.level, closed=True)


class Piece(Flowable):
    """It is made for one width, so its height is known from the start."""

    gap = 0.0  # above it, unless it heads a column
    leads = False  # it stays with what follows
    floats = False  # prose may pass it, to fill a column in which it does not fit
    least_part = 0.0  # it is not split to fill less room than this
    anchors: Sequence[str] = ()
    breaks = False  # it starts a page
    bookmark, level = "", 1
    spread = ""

    def __init__(self, pen: BookPen, width: float, height: float = 0) -> None:
        super().__init__()
        self.pen, self.width, self.height = pen, width, height

    def wrap(self, *_: float) -> tuple[float, float]:
        return self.width, self.height

    def cut(self, height: float) -> "tuple[Piece, Piece] | None":
        """A first part that is no taller than this, and the rest."""
        return None

    def grow(self, most: float) -> float:
        """Takes up spare height, if that makes it more useful. Returns how much."""
        return 0

    def settle(self) -> None:
        """Takes in the true page numbers, which never makes it taller."""

    def paint(self, x: float, top: float) -> None:
        canvas = self.pen.canvas
        canvas.saveState()
        canvas.translate(x, top)
        self.draw()
        canvas.restoreState()

    def draw(self) -> None:
        """Downwards from the origin."""

    def all_anchors(self) -> Iterable[str]:
        return self.anchors

    def parted(self, first: "Piece", rest: "Piece") -> "tuple[Piece, Piece]":
        first.gap, first.anchors, first.bookmark = self.gap, self.anchors, self.bookmark
        first.leads = False
        first.spread = rest.spread = self.spread
        rest.leads, rest.least_part, rest.floats = self.leads, self.least_part, self.floats
        return first, rest
