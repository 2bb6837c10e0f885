"""Markup as Platypus paragraphs, whose page references are filled in when they are drawn."""

import re
from base64 import b64encode
from collections.abc import Iterator
from dataclasses import replace
from functools import cache
from html import escape
from io import BytesIO
from typing import Literal
from xml.etree.ElementTree import Element

from PIL import Image, ImageOps
from reportlab.lib.styles import ParagraphStyle
from reportlab.lib.units import mm
from reportlab.platypus import Paragraph

from kitgen.render.book.pieces import BookPen, Piece
from kitgen.render.book.styles import Look
from kitgen.render.book.tree import classes, width_of
from kitgen.render.fonts import DISPLAY, TEXT, TEXT_BOLD, TEXT_ITALIC, TYPED
from kitgen.render.pen import ACCENT, CENTRE, LINE, RIGHT, SOFT, Style
from kitgen.render.tagged_canvas import Tag

_NBSP = "\N{NO-BREAK SPACE}"
_WIDEST_FOLIO = "000"
_SPACES = re.compile(r"[ \t\n]+")
_ALIGNMENTS: dict[float, Literal[1, 2]] = {CENTRE: 1, RIGHT: 2}
_FACES = {"b": TEXT_BOLD, "strong": TEXT_BOLD, "code": TYPED}
_SLANTED = ("em", "i", "cite")
_UNBOUNDED = 1e6

Fragment = tuple[str, str]


class Text(Piece):
    def __init__(
        self,
        pen: BookPen,
        source: Element | Paragraph,
        look: Look,
        width: float,
        bullet: str = "",
        parent: Tag | None = None,
    ) -> None:
        super().__init__(pen, width)
        self.source, self.look, self.bullet, self.parent = source, look, bullet, parent
        self.gap, self.leads = look.gap, look.leads
        self.has_links = False
        if isinstance(source, Paragraph):
            self._take(source)
        else:
            self.anchors = [e.attrib["id"] for e in source.iter("span") if "id" in e.attrib]
            self.has_links = any(a.get("href", "")[:1] == "#" for a in source.iter("a"))
            self._take(self._paragraph(source, has_folios=True))

    def settle(self) -> None:
        if self.has_links and isinstance(self.source, Element):
            self._take(self._paragraph(self.source, has_folios=True))
            self.has_links = False

    def cut(self, height: float) -> tuple[Piece, Piece] | None:
        """A page number cannot be put into half a paragraph, so only a very long one loses them."""
        whole = self.paragraph
        if (self.leads or self.has_links) and self.height < self.pen.height / 2:
            return None
        if self.has_links and isinstance(self.source, Element):
            whole = self._paragraph(self.source, has_folios=False)
        parts = [part for part in whole.split(self.width, height) if isinstance(part, Paragraph)]
        if len(parts) < 2:
            self._take(self.paragraph)  # refusing to split makes it forget its lines
            return None
        first, rest = (Text(self.pen, p, self.look, self.width, parent=self.parent) for p in parts)
        return self.parted(first, rest) if first.height <= height else None

    def paint(self, x: float, top: float) -> None:
        canvas = self.pen.canvas
        with canvas.tag(self.look.role, self.parent):
            self.paragraph.drawOn(canvas, x, top - self.height)

    def _take(self, paragraph: Paragraph) -> None:
        self.paragraph = paragraph
        self.height = paragraph.wrap(self.width, _UNBOUNDED)[1]

    def _paragraph(self, element: Element, *, has_folios: bool) -> Paragraph:
        speller = _Speller(self.pen, self.width - self.look.indent, has_folios)
        style = _paragraph_style(self.look, self.pen)
        fragments = []
        for markup, text in speller.within(element, self.look.style):
            # Parsing is slow, so each kind of fragment is parsed once and then copied.
            if (key := (style.name, markup)) not in self.pen.fragments:
                self.pen.fragments[key] = Paragraph(markup, style).frags[0]
            fragments.append(self.pen.fragments[key].clone(text=text))
        return Paragraph("", style, bulletText=self.bullet or None, frags=fragments)


def plain(text: str) -> Element:
    element = Element("p")
    element.text = text
    return element


def _paragraph_style(look: Look, pen: BookPen) -> ParagraphStyle:
    if look not in pen.styles:
        pen.styles[look] = ParagraphStyle(
            str(len(pen.styles)),
            fontName=pen.font(look.style.face).fontName,
            fontSize=look.style.size,
            leading=look.leading,
            textColor=pen.colour(look.style.colour),
            alignment=_ALIGNMENTS.get(look.align, 0),
            leftIndent=look.indent + look.hang,
            firstLineIndent=-look.hang,
            bulletFontName=pen.font(TEXT_BOLD).fontName,
            bulletFontSize=look.style.size,
            bulletColor=pen.accent,
            bulletIndent=max(look.indent - 0.6 * look.style.size, 0),  # as near as Platypus allows
            bulletAnchor="end",
            allowWidows=0,
            spaceShrinkage=0,
        )
    return pen.styles[look]


class _Speller:
    """HTML's inline elements as fragments: Platypus's markup for a style, and the text in it."""

    def __init__(self, pen: BookPen, width: float, has_folios: bool) -> None:
        self.pen, self.width, self.has_folios = pen, width, has_folios
        self.named: set[str] = set()  # an index entry names each page once

    def within(self, element: Element, style: Style) -> Iterator[Fragment]:
        yield from self._text(element.text, style)
        for child in element:
            yield from self._element(child, style)
            yield from self._text(child.tail, style)

    def _element(self, element: Element, style: Style) -> Iterator[Fragment]:
        names = classes(element)
        if element.tag == "br":
            yield "<br/>", ""
        elif element.tag == "a":
            yield from self._link(element, style)
        elif "blank" in names:
            dash = self.pen.font(TEXT).stringWidth("_", style.size)
            dashes = int(min(width_of(element) * mm, self.width) / dash)
            yield from self._text("_" * dashes, replace(style, face=TEXT, colour=LINE))
        elif "tick" in names:
            yield f'<img src="{_tick_box()}" width="7" height="7" valign="-0.6"/>', ""
        else:
            if element.tag in _FACES and style.face is not DISPLAY:
                style = replace(style, face=_FACES[element.tag])
            elif element.tag in _SLANTED and style.face is TEXT:
                style = replace(style, face=TEXT_ITALIC)
            if "accent" in names or "no" in names or element.tag == "small":
                style = replace(style, colour=SOFT if element.tag == "small" else ACCENT)
            yield from self.within(element, style)

    def _link(self, link: Element, style: Style) -> Iterator[Fragment]:
        pen, href = self.pen, link.get("href", "")
        page = (pen.folios or {}).get(href[1:]) if href[:1] == "#" else None
        is_known = self.has_folios and (page is not None or pen.folios is None)
        folio = str(page or _WIDEST_FOLIO)
        if "data-folio" in link.attrib:
            is_indexed = link.get("data-folio") == ", "
            is_needless = page and (folio in self.named if is_indexed else page == pen.page)
            if is_known and not is_needless:
                yield from self._text(link.attrib["data-folio"] + folio, style)
            self.named.add(folio)
            return
        fragments = self.within(link, style)
        if "data-page" in link.attrib and is_known:
            word = "p." if link.get("data-page") == "p" else "page"
            fragments = self._text(f"{word}{_NBSP}{folio}", style)
        is_followed = (page or href[:1] not in ("", "#")) and not pen.paper.is_folded
        for markup, text in fragments:
            yield f'<a href="{escape(href)}">{markup}</a>' if is_followed and text else markup, text

    def _text(self, text: str | None, style: Style) -> Iterator[Fragment]:
        if text:
            colour = self.pen.colour(style.colour).hexval()
            for font, part in self.pen.runs(_SPACES.sub(" ", text), style):
                yield f'<font name="{font.fontName}" color="{colour}">x</font>', part


@cache
def _tick_box() -> str:
    """The fonts have none."""
    ImageOps.expand(Image.new("L", (60, 60), "white"), 6, "black").save(data := BytesIO(), "png")
    return f"data:image/png;base64,{b64encode(data.getvalue()).decode()}"
