"""Slips pasted on pages, and pages on sheets."""

from collections.abc import Iterator, Sequence

from kitgen.model.wording import listed
from kitgen.render.book.folding import gatherings, sheet_sides
from kitgen.render.book.furniture import running_lines
from kitgen.render.book.galley import GUTTER, Slip, column_width, slips_of
from kitgen.render.book.lines import BookPen
from kitgen.render.book.pagination import Placed, paginate
from kitgen.render.book.tree import find, main_of
from kitgen.render.fonts import TEXT, warnings_about
from kitgen.render.paper import Paper, Rendered
from kitgen.render.pen import ACCENT, SOFT, Style
from kitgen.render.tagged_canvas import TaggedCanvas
from kitgen.views.frame import Frame

Page = list[tuple[Slip, Placed]]
_FRAME_MARGIN = 1.5
_RESPELT = (
    "The book's fonts have no {}, so the PDF spells them in Latin letters. "
    "With --format html they are shown as typed."
)


def draw_book(html: str, frame: Frame, paper: Paper) -> Rendered:
    main = main_of(html)
    canvas = TaggedCanvas(frame, paper.width * (2 if paper.is_folded else 1), paper.height)
    pen = BookPen(canvas, paper, frame.accent)
    slips = {slip.piece: slip for slip in slips_of(pen, main, frame)}
    plan = paginate(list(slips), paper.type_height)
    pages = [[(slips[placed.piece], placed) for placed in page] for page in plan]
    numbered = list(enumerate(pages, start=1))
    pen.folios = {slip.anchor: n for n, page in numbered for slip, _ in page if slip.anchor}
    heads = list(_running_heads(pages))
    has_cover = find(main[0], "cover") is not None
    sides = sheet_sides(len(pages)) if paper.is_folded else [(n,) for n, _ in numbered]

    def draw_page(number: int, half: int) -> None:
        left = half * paper.width + (paper.binding if number % 2 else paper.outer)
        _paste(pen, pages[number - 1], left)
        pen.left, pen.top = left, paper.top
        if number > 1 or not has_cover:
            running_lines(pen, frame, heads[number - 1], number, len(pages))
        elif paper.is_folded:
            pen.write(_how_to_bind(len(pages)), 0, paper.type_height + 3, Style(TEXT, 8, SOFT))

    for side in sides:
        with canvas.page():
            for half, number in enumerate(side):
                if number <= len(pages):
                    draw_page(number, half)
    return Rendered(canvas.finish(), warnings_about(pen.missing, _RESPELT))


def _how_to_bind(pages: int) -> str:
    sheets = listed([str(count) for count in gatherings(pages)])
    return f"Print two-sided, flipped on the short edge. Fold and staple {sheets} sheets at a time."


def _running_heads(pages: Sequence[Page]) -> Iterator[str]:
    """The chapter that each page carries on, unless a new one opens at its head."""
    chapter = ""
    for page in pages:
        yield "" if page[0][0].chapter else chapter
        chapter = next((slip.chapter for slip, _ in reversed(page) if slip.chapter), chapter)


def _paste(pen: BookPen, page: Page, left: float) -> None:
    for slip, placed in page:
        width = column_width(pen, slip.piece.columns)
        pen.left, pen.top = left + placed.column * (width + GUTTER), pen.paper.top + placed.top
        if not pen.paper.is_folded:  # where pages are in the printer's order, not the reader's
            _bookmark(pen, slip)
        with pen.canvas.tag("H1" if slip.chapter else "Div" if slip.bookmark else "P"):
            pen.stack(slip.slabs)
        if slip.is_framed:
            size = width + 2 * _FRAME_MARGIN, slip.piece.height + 1.2
            pen.box(-_FRAME_MARGIN, -0.6, *size, stroke=ACCENT, weight=1.5)


def _bookmark(pen: BookPen, slip: Slip) -> None:
    title = slip.chapter or slip.bookmark
    if key := slip.anchor or slip.chapter:
        x, y = pen.at(0, -4)
        pen.canvas.bookmarkPage(key, fit="XYZ", left=x, top=y)
    if title:
        pen.canvas.addOutlineEntry(title, key, level=0 if slip.chapter else 1, closed=True)
