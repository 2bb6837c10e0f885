"""A book's markup as bands of pieces."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cache, partial
from xml.etree.ElementTree import Element

from reportlab.lib.units import mm

from kitgen.render.book import styles
from kitgen.render.book.columns import column_width, paginate
from kitgen.render.book.furniture import Cover, Entry, Opening, Rule, Title
from kitgen.render.book.pieces import BookPen, Piece
from kitgen.render.book.stacks import Border, Stack
from kitgen.render.book.tables import Grid, grids
from kitgen.render.book.text import Text, plain
from kitgen.render.book.tree import classes, text_of
from kitgen.render.pen import ACCENT, BAR, INK, LINE, WASH

_HEADINGS = dict.fromkeys(("h1", "h2", "h3"), styles.HEADING)
_HEADINGS |= dict.fromkeys(("h4", "h5", "h6"), styles.SUBHEADING)
_BLOCKS = {*_HEADINGS, "p", "ul", "ol", "blockquote", "pre", "hr", "table"}
_NOTES = {"when": styles.WHEN, "modifiers": styles.MODIFIERS, "after": styles.AFTER}
_NOTES["house-tag"] = styles.MODIFIERS.in_colour(ACCENT)
_PADDING, _INDENT, _LEAST_WIDTH = 2 * mm, 4.6 * mm, 30 * mm
_BORDERS = {
    "house": Border(1.3 * mm, stroke=ACCENT, weight=1.5),
    "is-example": Border(_PADDING + 1, WASH, ACCENT, 2.25, is_bar=True),
    "is-card": Border(_PADDING, stroke=BAR, is_capped=True),
    "is-box": Border(_PADDING, stroke=INK),
    "is-worksheet": Border(_PADDING, stroke=INK, weight=1.2),
}
_QUOTE = Border(1.5 * mm, stroke=LINE, weight=1.5, is_bar=True)
_AROUND_A_BLOCK = 7.5
_LEAST_TABLE, _LEAST_BOX = 42 * mm, 80 * mm  # a smaller gap is better left white


Band = tuple[list[Piece], int]  # with its number of columns


def bands_of(pen: BookPen, main: Element) -> list[Band]:
    bands: list[Band] = []
    for band in main:
        count = int(band.attrib["data-columns"])
        setter = _Setter(pen, column_width(pen.width, count), styles.BODY)
        if "contents" in classes(band):
            pieces = setter.contents(band, count, title=bands[-1])
        else:
            pieces = setter.index(band) if band.tag == "nav" else setter.blocks(band)
        if pieces:
            if bands and isinstance(opening := bands[-1][0][-1], Opening):
                opening.spread = pieces[0].spread
            bands.append((pieces, count))
    return bands


@dataclass(frozen=True)
class _Setter:
    pen: BookPen
    width: float
    body: styles.Look
    is_form: bool = False

    def blocks(self, holder: Element) -> list[Piece]:
        pieces: list[Piece] = []
        waiting: list[str] = []  # anchors of blocks that print nothing
        for element in holder:
            own = list(self._block(element))
            waiting += filter(None, [element.get("id")])
            for piece in own:
                piece.spread = element.get("data-spread", "")
            if own:
                own[0].anchors, waiting = [*waiting, *own[0].anchors], []
                own[0].bookmark = own[0].bookmark or element.get("data-bookmark", "").strip()
                if pieces and pieces[-1].floats:
                    own[0].gap = max(own[0].gap, _AROUND_A_BLOCK - 1.5)
                elif pieces and pieces[-1].leads:
                    own[0].gap = min(own[0].gap, 4)
            pieces += own
        if pieces:
            pieces[-1].anchors = [*pieces[-1].anchors, *waiting]
        return pieces

    def index(self, nav: Element) -> list[Piece]:
        looks = (styles.INITIAL if "group" in classes(line) else styles.INDEX_ENTRY for line in nav)
        return [
            Text(self.pen, line, look, self.width) for line, look in zip(nav, looks, strict=True)
        ]

    def contents(self, nav: Element, columns: int, title: Band) -> list[Piece]:
        """Too long for its page, it does without the headings, which the index has too."""
        entries: dict[Element, Piece] = {line: Entry(self.pen, line, self.width) for line in nav}
        fits = len(paginate(self.pen, [title, (list(entries.values()), columns)])) == 1
        return [entry for line, entry in entries.items() if fits or "heading" not in classes(line)]

    def _block(self, element: Element) -> Iterator[Piece]:
        names = classes(element)
        if "cover" in names:
            yield Cover(self.pen, element)
        elif "opens" in names:
            yield Opening(self.pen, element)
        elif "sheet" in names or "inset" in names:
            yield self._stack(element)
        elif "prose" in names:
            yield from self._prose(element, self.body)

    def _stack(self, element: Element) -> Stack:
        """A table with its title and notes, or a box."""
        pen, names = self.pen, classes(element)
        border = next((_BORDERS[name] for name in names if name in _BORDERS), Border())
        width = self.width - 2 * border.padding
        heading = element.find("h3")
        border = replace(border, is_capped=border.is_capped and heading is not None)
        is_table = "sheet" in names
        cap = border.padding * border.is_capped
        title = partial(Title, pen, heading, width, is_table, cap) if heading is not None else None
        if is_table:
            pieces: list[Piece] = []
            for child in (child for child in element if child is not heading):
                if child.tag == "table":
                    pieces += grids(pen, child, width)
                else:
                    pieces.append(Text(pen, child, _NOTES[classes(child)[0]], width))
            if pieces and isinstance(pieces[0], Grid):
                pieces[0].gap = 0
        else:
            pieces = _Setter(pen, width, styles.INSET, "is-worksheet" in names).blocks(element)
            if pieces:
                pieces[0].gap = 2.6
        again = cache(partial(title, is_again=True)) if title else None
        stack = Stack(pen, [title(), *pieces] if title else pieces, self.width, border, again)
        stack.gap, stack.floats = _AROUND_A_BLOCK if title or not is_table else 3, True
        stack.least_part = _LEAST_TABLE if is_table and stack.height > _LEAST_BOX else _LEAST_BOX
        if "is-worksheet" in names:  # it is photocopied
            stack.least_part = pen.height / 2
        return stack

    def _prose(self, holder: Element, look: styles.Look) -> Iterator[Piece]:
        for table, dashes in zip(
            holder.iter("table"), holder.get("data-dashes", "").split(";"), strict=False
        ):
            for heading, count in zip(table.iter("th"), dashes.split(), strict=False):
                heading.set("data-dashes", count)
        for element, following in zip(holder, [*holder[1:], None], strict=False):
            pieces = list(self._passage(element, look))
            if pieces and following is not None and following.tag in ("ul", "ol", "table"):
                pieces[-1].leads |= element.tag == "p" and pieces[-1].height < 4 * look.leading
            yield from pieces

    def _passage(self, element: Element, look: styles.Look) -> Iterator[Piece]:
        pen, width = self.pen, self.width
        if element.tag in _HEADINGS:
            yield Text(pen, element, _HEADINGS[element.tag], width)
        elif element.tag == "table":
            for table in grids(pen, element, width, is_form=self.is_form):
                table.gap, table.least_part = look.gap, _LEAST_TABLE / 2
                yield table
        elif element.tag == "hr":
            yield Rule(pen, width, 4)
        elif element.tag == "pre":
            for place, line in enumerate("".join(element.itertext()).splitlines()):
                spaced = plain(line.replace("  ", " \N{NO-BREAK SPACE}") or "\N{NO-BREAK SPACE}")
                yield Text(pen, spaced, replace(styles.CODE, gap=0 if place else look.gap), width)
        elif element.tag in ("ul", "ol"):
            indent = look.indent + _INDENT * (width - look.indent > _LEAST_WIDTH)
            for number, item in enumerate(element, start=int(element.get("start", "1"))):
                bullet = f"{number}." if element.tag == "ol" else "•"
                yield from self._item(item, replace(look, indent=indent, gap=1.6), bullet)
        elif element.tag == "blockquote" and width - look.indent > _LEAST_WIDTH:
            inner = replace(self, width=width - 2 * _QUOTE.padding)
            quote = Stack(pen, list(inner._item(element, look)), width, _QUOTE)
            quote.gap = look.gap
            yield quote
        else:
            yield from self._item(element, look)

    def _item(self, element: Element, look: styles.Look, bullet: str = "") -> Iterator[Piece]:
        """Text, with any blocks within it."""
        run = plain(element.text or "")
        for child in [*element, None]:
            if child is not None and child.tag not in _BLOCKS:
                run.append(child)
                continue
            if text_of(run) or len(run):
                yield Text(self.pen, run, look, self.width, bullet)
                bullet = ""
            if child is not None:
                is_first = bullet and child.tag == "p"
                yield from (
                    self._item(child, look, bullet) if is_first else self._passage(child, look)
                )
                run, bullet = plain(child.tail or ""), ""
