"""A book laid out, and its pages drawn on sheets."""

from collections.abc import Iterator, Sequence

from reportlab.lib.units import mm

from kitgen.model.wording import listed
from kitgen.render.book.columns import Page, paginate
from kitgen.render.book.folding import gatherings, sheet_sides
from kitgen.render.book.furniture import Cover, Opening, running_lines
from kitgen.render.book.pieces import BookPen
from kitgen.render.book.story import bands_of
from kitgen.render.book.tree import main_of
from kitgen.render.fonts import TEXT, warnings_about
from kitgen.render.paper import Paper, Rendered
from kitgen.render.pen import SOFT, Style
from kitgen.views.frame import Frame

_RESPELT = (
    "The book's fonts have no {}, so the PDF spells them in Latin letters. "
    "With {format=html} they are shown as typed."
)
_SCALES = (1, 0.97, 0.93)


def draw_book(html: str, frame: Frame, paper: Paper) -> Rendered:
    pen, pages = _laid_out(html, frame, paper)
    numbered = list(enumerate(pages, start=1))
    pen.folios = {
        anchor: number
        for number, page in reversed(numbered)
        for piece in page.pieces
        for anchor in piece.all_anchors()
    }
    chapters = list(_chapters_carried_on(pages))
    for side in sheet_sides(len(pages)) if paper.is_folded else [(n,) for n, _ in numbered]:
        with pen.canvas.page():
            for half, number in enumerate(side):
                if number <= len(pages):
                    pen.page = number
                    _draw_page(pen, pages, chapters[number - 1], half)
    return Rendered(pen.canvas.finish(), warnings_about(pen.missing, _RESPELT))


def _laid_out(html: str, frame: Frame, paper: Paper) -> tuple[BookPen, list[Page]]:
    """If a theme's fonts spill a sheet on to a third page, it is set a little smaller."""
    trials = []
    for scale in _SCALES:
        pen = BookPen(frame, paper, scale)
        trials.append((pen, pages := paginate(pen, bands_of(pen, main_of(html)))))
        if len(pages) != 3 or paper.is_folded or not frame.theme.swaps:
            return trials[-1]
    return trials[0]


def _draw_page(pen: BookPen, pages: Sequence[Page], chapter: Opening | None, half: int) -> None:
    paper, canvas, page = pen.paper, pen.canvas, pages[pen.page - 1]
    left = half * paper.width + (paper.binding if pen.page % 2 else paper.outer)
    canvas.saveState()
    canvas.translate(left * mm, (paper.height - paper.top) * mm)
    canvas.scale(pen.scale, pen.scale)
    page.paint(pen.height)
    if not isinstance(page.pieces[0], Cover):
        running_lines(pen, chapter, len(pages))
    elif paper.is_folded:
        pen.write(_how_to_bind(len(pages)), 0, pen.height / mm + 5, Style(TEXT, 8.4, SOFT))
    canvas.restoreState()


def _how_to_bind(pages: int) -> str:
    counts = [str(count) for count in gatherings(pages)]
    sheets = f"{listed(counts)} sheets {'at a time' if len(counts) > 1 else 'together'}"
    return f"Print two-sided, flipped on the short edge. Fold and staple {sheets}."


def _chapters_carried_on(pages: Sequence[Page]) -> Iterator[Opening | None]:
    """For each page's running head. There is none where a chapter opens at the top."""
    chapter = None
    for page in pages:
        yield None if isinstance(page.pieces[0], Opening) else chapter
        chapter = next((p for p in reversed(page.pieces) if isinstance(p, Opening)), chapter)
