"""The book's type. Lengths are in points."""

from dataclasses import dataclass, replace

from reportlab.lib.colors import Color
from reportlab.lib.units import mm

from kitgen.render.fonts import DISPLAY, TEXT, TEXT_BOLD, TEXT_ITALIC, TYPED
from kitgen.render.pen import ACCENT, INK, LEFT, SOFT, Style

STRIPE = Color(0, 0, 0, alpha=0.055)  # so that it shows in a tinted box too
GUTTER = 5.5 * mm


@dataclass(frozen=True)
class Look:
    """A kind of paragraph."""

    style: Style
    leading: float
    gap: float = 0  # above it
    leads: bool = False  # it stays with what follows
    role: str = "P"
    align: float = LEFT
    indent: float = 0
    hang: float = 0  # how much further in its later lines start

    def in_colour(self, colour: Color) -> "Look":
        return replace(self, style=replace(self.style, colour=colour))


BODY = Look(Style(TEXT, 9), 11.3, gap=3.6)
INSET = Look(Style(TEXT, 8.6), 10.7, gap=2.6)
CODE = Look(Style(TYPED, 8), 10, gap=3.6)
HEADING = Look(Style(DISPLAY, 11, ACCENT, capitals=True), 12.5, gap=9, leads=True, role="H2")
SUBHEADING = Look(Style(DISPLAY, 9, capitals=True), 11, gap=7, leads=True, role="H3")
TITLE = Look(Style(DISPLAY, 8.8, INK, capitals=True), 10.4, leads=True, role="H3")
WHEN = Look(Style(TEXT_ITALIC, 8.4), 9.9, gap=1.4, leads=True)
MODIFIERS = replace(WHEN, style=Style(TEXT, 8.4))
AFTER = Look(Style(TEXT, 8.4, SOFT), 9.9, gap=1.6)
CELL = Look(Style(TEXT, 8.4), 9.6, role="TD")
COLUMN_HEAD = Look(Style(TEXT_BOLD, 7, capitals=True), 8, role="TH")
ENTRY = Look(Style(TEXT, 8.4), 9.7)
INDEX_ENTRY = Look(Style(TEXT, 8), 9, hang=2.5 * mm)
GROUP = Look(Style(TEXT_BOLD, 9.4), 12, gap=6, leads=True)
INITIAL = Look(Style(DISPLAY, 9, ACCENT), 10, gap=3, leads=True)
