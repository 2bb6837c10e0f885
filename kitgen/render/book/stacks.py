"""Pieces one above another: in a column of the page, or in a box."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass

from reportlab.lib.colors import Color

from kitgen.render.book.pieces import BookPen, Piece

_FUZZ = 0.01
_MOST_PASSING = 6  # paragraphs that may pass a table


def depth(pieces: Sequence[Piece]) -> float:
    return sum(p.height + p.gap for p in pieces) - pieces[0].gap if pieces else 0


def paint_stack(pieces: Sequence[Piece], x: float, top: float, stretch: float = 1) -> None:
    for place, piece in enumerate(pieces):
        top -= piece.gap * (1 if pieces[place - 1].leads else stretch) if place else 0
        piece.pen.mark(piece, x, top)
        piece.paint(x, top)
        top -= piece.height


def fill(
    pieces: Sequence[Piece], height: float, *, may_cut: bool = True, must: bool = False
) -> tuple[list[Piece], list[Piece]]:
    """Those that go in this height, and the rest. With `must`, something goes at any cost."""
    taken: list[Piece] = []
    used = 0.0
    for piece in pieces:
        used += piece.gap if taken else 0
        if used + piece.height > height + _FUZZ:
            break
        taken.append(piece)
        used += piece.height
    else:
        return taken, []
    place = len(taken)
    room, later = height - used, pieces[place + 1 :]
    is_stuck = must and all(each.leads for each in taken)
    if ((may_cut and room >= piece.least_part) or is_stuck) and (parts := piece.cut(room)):
        return [*taken, parts[0]], [parts[1], *later]
    if is_stuck:
        return (taken, [piece, *later]) if taken else ([piece], list(later))
    if piece.floats and taken and not taken[-1].leads:
        passing = _prose_from(later, room + piece.gap)
        return [*taken, *passing], [piece, *later[len(passing) :]]
    return _without_leaders(taken, pieces[place:])


def _without_leaders(taken: list[Piece], rest: Sequence[Piece]) -> tuple[list[Piece], list[Piece]]:
    end = len(taken)
    while end and taken[end - 1].leads:
        end -= 1
    return taken[:end], [*taken[end:], *rest]


def _prose_from(pieces: Sequence[Piece], room: float) -> list[Piece]:
    """The paragraphs before the next table, box or heading, as far as they fit."""
    prose: list[Piece] = []
    for piece in pieces[:_MOST_PASSING]:
        room -= piece.gap + piece.height
        if piece.floats or piece.leads or room < 0:
            break
        prose.append(piece)
    return prose


@dataclass(frozen=True)
class Border:
    padding: float = 0
    fill: Color | None = None
    stroke: Color | None = None
    weight: float = 0.6
    is_bar: bool = False  # the stroke is down the left alone
    is_capped: bool = False  # its first piece touches the top


class Stack(Piece):
    """A table with its title, or a box. Its pieces are narrower than it by the padding."""

    def __init__(
        self,
        pen: BookPen,
        pieces: Sequence[Piece],
        width: float,
        border: Border,
        again: Callable[[], Piece] | None = None,
    ) -> None:
        """`again` gives the title of each part after the first."""
        super().__init__(pen, width)
        self.pieces, self.border, self.again = pieces, border, again
        self.top = 0 if border.is_capped else border.padding * 0.7
        self.height = self.top + depth(pieces) + border.padding

    def cut(self, height: float) -> tuple[Piece, Piece] | None:
        room = height - self.top - self.border.padding
        first, rest = fill(self.pieces, room, must=height > self.pen.height * 0.8)
        if not (first and rest) or depth(first) > room + _FUZZ or (self.again and len(first) < 2):
            return None
        parts = first, [self.again(), *rest] if self.again else rest
        one, two = (Stack(self.pen, p, self.width, self.border, self.again) for p in parts)
        return self.parted(one, two)

    def grow(self, most: float) -> float:
        share = most / (sum(piece.height for piece in self.pieces) or 1)
        grown = sum(piece.grow(piece.height * share) for piece in self.pieces)
        self.height += grown
        return grown

    def settle(self) -> None:
        for piece in self.pieces:
            piece.settle()
        self.height = self.top + depth(self.pieces) + self.border.padding

    def all_anchors(self) -> Iterable[str]:
        return [*self.anchors, *(a for piece in self.pieces for a in piece.all_anchors())]

    def paint(self, x: float, top: float) -> None:
        border, canvas = self.border, self.pen.canvas
        area = x, top - self.height, self.width, self.height
        if border.fill:
            canvas.setFillColor(self.pen.colour(border.fill))
            canvas.rect(*area, stroke=0, fill=1)
        if border.stroke:
            canvas.setStrokeColor(self.pen.colour(border.stroke))
            canvas.setLineWidth(border.weight)
            if border.is_bar:
                canvas.line(x + border.weight / 2, top, x + border.weight / 2, top - self.height)
            else:
                canvas.rect(*area)
        paint_stack(self.pieces, x + border.padding, top - self.top)
