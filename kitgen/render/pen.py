"""Drawing with ReportLab in the terms of page.css: millimetres, from the type area's top left."""

from bisect import bisect
from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cache
from io import BytesIO
from itertools import groupby
from typing import Any
from unicodedata import bidirectional

from anyascii import anyascii
from reportlab.lib.colors import Color, HexColor
from reportlab.lib.units import mm
from reportlab.lib.utils import ImageReader
from reportlab.pdfbase.pdfmetrics import registerFont
from reportlab.pdfbase.ttfonts import TTFont

from kitgen.model.colours import USUAL_ACCENT
from kitgen.model.theme import COLOURS, HERALDIC, INK_SAVER, USUAL_THEME, Face, Theme
from kitgen.render.fonts import TEXT, TEXT_BOLD
from kitgen.render.paper import BINDING, Paper
from kitgen.render.tagged_canvas import TaggedCanvas, font_of

# These and the standard faces stand for the variables of page.css. A pen draws its theme's own.
_VARIABLES = {name: HexColor(colour) for name, colour in COLOURS.items()}
INK, SOFT, LINE, TINT, SHADE, WASH, BAR, ACCENT = _VARIABLES.values()
WHITE = HexColor("#ffffff")
HAIR, RULE = 0.5, 0.75  # in points
LEFT, CENTRE, RIGHT = 0, 0.5, 1
_MOST_LETTERS = 400  # more than any line holds


@cache
def _font_for(letter: str, face: Face) -> TTFont | None:
    """The face itself, then our text face, which has the most letters, then the system's fonts."""
    for candidate in (face, TEXT if face.weight == TEXT.weight else TEXT_BOLD):
        if ord(letter) in font_of(candidate).face.charToGlyph:
            return font_of(candidate)
    return _borrowed(letter)


@cache
def _borrowed(letter: str) -> TTFont | None:
    from kitgen.render.system_fonts import borrowed_font

    # A pen neither joins letters nor sets them from right to left.
    if bidirectional(letter) in ("R", "AL") or not letter.isprintable():
        return None
    name = f"Letter{ord(letter):X}"
    if (data := borrowed_font(letter, name)) is None:
        return None
    font = TTFont(name, data)
    registerFont(font)
    return font


@dataclass(frozen=True)
class Style:
    face: Face
    size: float  # in points
    colour: Color = INK
    spacing: float = 0  # between letters, in ems
    capitals: bool = False


class Pen:
    def __init__(
        self,
        canvas: TaggedCanvas,
        paper: Paper,
        accent: str = USUAL_ACCENT,
        theme: Theme = USUAL_THEME,
    ) -> None:
        self.canvas, self.paper, self.theme = canvas, paper, theme
        self.accent = HexColor(accent)
        self.is_heraldic, self.is_sparing = theme.name == HERALDIC, theme.name == INK_SAVER
        self._colours = {id(c): HexColor(theme.colour(name)) for name, c in _VARIABLES.items()}
        self._colours[id(ACCENT)] = self.accent
        self.missing: set[str] = set()
        self._bookmarks = 0

    def colour(self, colour: Color) -> Color:
        return self._colours.get(id(colour), colour)

    def font(self, face: Face) -> TTFont:
        return font_of(self.theme.face(face))

    def at(self, x: float, y: float) -> tuple[float, float]:
        """The binding margin changes sides from page to page."""
        left = BINDING if self.canvas.getPageNumber() % 2 else self.paper.outer
        return (left + x) * mm, (self.paper.height - self.paper.top - y) * mm

    def area(self, x: float, y: float, width: float, height: float) -> dict[str, Any]:
        left, bottom = self.at(x, y + height)
        return {"x": left, "y": bottom, "width": width * mm, "height": height * mm}

    def measure(self, text: str, style: Style) -> float:
        style = self._sized(style)
        return sum(_width(font, part, style) for font, part in self._parts(text, style))

    def write(
        self, text: str, x: float, baseline: float, style: Style, align: float = LEFT
    ) -> float:
        """Returns the width that it took."""
        width, style = self.measure(text, style), self._sized(style)
        x -= align * width
        self.canvas.setFillColor(self.colour(style.colour))
        parts = self._parts(text, style)
        for font, part in parts:
            self.canvas.setFont(font.fontName, style.size)
            spacing = style.spacing * style.size
            self.canvas.drawString(*self.at(x, baseline), part, charSpace=spacing)
            x += _width(font, part, style) if len(parts) > 1 else 0
        return width

    def picture(self, png: bytes, x: float, y: float, width: float, height: float) -> None:
        area = self.area(x, y, width, height)
        self.canvas.drawImage(ImageReader(BytesIO(png)), **area, preserveAspectRatio=True)

    def wrap(self, text: str, style: Style, width: float) -> list[str]:
        """ReportLab's own wrapping knows nothing of letter spacing, nor splits a long word."""
        lines = []
        while text:
            end = self._fitting(text[:_MOST_LETTERS], style, width)
            if end < len(text) and " " in text[: end + 1]:
                end = text.rindex(" ", 0, end + 1)
            lines.append(text[:end])
            text = text[end:].lstrip()
        return lines

    def shorten(self, text: str, style: Style, width: float) -> str:
        if self.measure(text, style) <= width:
            return text
        return f"{self.wrap(text, style, width - self.measure('…', style))[0]}…"

    def rule(
        self, x: float, y: float, width: float, weight: float = HAIR, colour: Color = LINE
    ) -> None:
        self.shape([(x, y), (x + width, y)], stroke=colour, weight=weight, closed=False)

    def box(
        self,
        x: float,
        y: float,
        width: float,
        height: float,
        *,
        fill: Color | None = None,
        stroke: Color | None = None,
        weight: float = RULE,
    ) -> None:
        corners = [(x, y), (x + width, y), (x + width, y + height), (x, y + height)]
        self.shape(corners, fill=fill, stroke=stroke, weight=weight)

    def shape(
        self,
        corners: Iterable[tuple[float, float]],
        *,
        fill: Color | None = None,
        stroke: Color | None = None,
        weight: float = RULE,
        closed: bool = True,
    ) -> None:
        first, *rest = (self.at(x, y) for x, y in corners)
        path = self.canvas.beginPath()
        path.moveTo(*first)
        for corner in rest:
            path.lineTo(*corner)
        if closed:
            path.close()
        self.canvas.setFillColor(self.colour(fill or WHITE))
        self.canvas.setStrokeColor(self.colour(stroke or INK))
        self.canvas.setLineWidth(weight)
        self.canvas.drawPath(path, stroke=stroke is not None, fill=fill is not None)

    def emblem(self, corners: Iterable[tuple[float, float]], colour: Color) -> None:
        """A solid shape, or its outline where ink is to be saved."""
        if self.is_sparing:
            self.shape(corners, stroke=colour, weight=HAIR)
        else:
            self.shape(corners, fill=colour)

    def theme_rule(self, y: float, width: float) -> None:
        """Under a title, in the themes that have no raised tab."""
        if self.is_heraldic:
            self.rule(0, y - 0.9, width, 1.2, ACCENT)
            self.rule(0, y, width, HAIR, LINE)
        else:
            self.rule(0, y, width, RULE, INK)

    def bookmark(self, title: str, y: float, level: int) -> None:
        self._bookmarks += 1
        key, (left, top) = str(self._bookmarks), self.at(0, y - 4)
        self.canvas.bookmarkPage(key, fit="XYZ", left=left, top=top)
        self.canvas.addOutlineEntry(title, key, level=level, closed=level > 0)

    def _fitting(self, text: str, style: Style, width: float) -> int:
        """How many of its letters fit, and at least one."""
        if self.measure(text, style) <= width:
            return len(text)
        ends = range(1, len(text))
        return bisect(ends, width, key=lambda end: self.measure(text[:end], style)) or 1

    def _sized(self, style: Style) -> Style:
        """Labels have only the room of our text face's capitals, which are narrow."""
        if not style.capitals or style.face is not TEXT_BOLD:
            return style
        usual, own = (
            f.stringWidth("DAMAGE", 1) for f in (font_of(TEXT_BOLD), self.font(TEXT_BOLD))
        )
        return replace(style, size=style.size * usual / own) if own > usual else style

    def _parts(self, text: str, style: Style) -> list[tuple[TTFont, str]]:
        """ReportLab has no fallback font, and would leave a gap without a word."""
        text, own = text.upper() if style.capitals else text, self.font(style.face)
        face = self.theme.face(style.face)
        if text.isascii() and text.isprintable() and not face.data:  # ours have all of those
            return [(own, text)]
        parts = []
        for font, letters in groupby(text, lambda letter: _font_for(letter, face)):
            part = "".join(letters)
            if font is None:
                self.missing.update(part)
            parts.append((font, part) if font else (own, anyascii(part)))
        return parts


def _width(font: TTFont, text: str, style: Style) -> float:
    return (font.stringWidth(text, style.size) + style.spacing * style.size * len(text)) / mm
