"""Laying a manuscript out until its page breaks and page references hold."""

from collections.abc import Sequence

from kitgen.render.fonts import warnings_about
from kitgen.render.manuscript import BOXED, LEFT_OUT, Manuscript
from kitgen.render.paper import Rendered
from kitgen.render.pluto import corrections
from kitgen.render.pluto.blocks import FOOT, Block, Glue, blocks_in, glue_in, headings_in, marked
from kitgen.render.pluto.corrections import Places, with_page_numbers
from kitgen.render.pluto.finishing import finished, has_boxes, unreadable
from kitgen.render.pluto.layout import Layout, bare

# Each break that is moved costs a layout, so a very long paper has only its first few moved.
_MOST_MARKUP_TO_RETRY = 4_000_000
_TRIES_FOR_PAGE_NUMBERS = 3


def typeset(manuscript: Manuscript) -> Rendered:
    html, layout = manuscript.html, Layout(manuscript)
    blocks = blocks_in(html)
    headings, glue = headings_in(blocks, html), glue_in(blocks, layout.css)
    titles = [heading.block for heading in headings]
    rows = [block for block in blocks if "data-carried" in block.attributes]

    places = _settle(layout, html, glue, [*titles, *rows])
    pdf = layout.pdf(margin_rules=corrections.carry_rules(rows, places))
    data = finished(pdf, headings, places, manuscript)
    missing = _missing_letters(layout, html) if has_boxes(pdf) else []
    left_out = map(LEFT_OUT.format, layout.refused)
    return Rendered(data, (*warnings_about(missing, BOXED), *left_out))


def _settle(layout: Layout, html: str, glue: Sequence[Glue], wanted: Sequence[Block]) -> Places:
    """Where everything ends up. It leaves that layout loaded."""
    watched = [*wanted, *(block for each in glue for block in (each.first, each.second))]
    most = max(_MOST_MARKUP_TO_RETRY // len(html), 1)
    breaks: dict[Block, str] = {}
    places: Places = {}
    for _ in range(most + _TRIES_FOR_PAGE_NUMBERS):
        trial = marked(html, watched, breaks)
        numbered = with_page_numbers(trial, places)
        layout.load(numbered, corrections.break_rules(breaks))
        places = layout.places()
        height = places[FOOT].down
        block = corrections.first_stranded(glue, places, height, breaks)
        if block and len(breaks) < most:
            breaks[block] = corrections.filler(block, height - places[block.id].down)
        elif with_page_numbers(trial, places) == numbered:
            break
    return places


def _missing_letters(layout: Layout, html: str) -> list[str]:
    """PlutoPrint does not say which letters it found no font for, so each is given a page."""
    letters = sorted(letter for letter in set(html) if not letter.isascii())
    pages = "".join(f'<p class="new-page">&#{ord(letter)};</p>' for letter in letters)
    layout.load(bare(pages), "")
    return [letters[page] for page in unreadable(layout.pdf())]
