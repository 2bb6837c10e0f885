"""Rows and columns ready to print, and how wide each column is set."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import zip_longest
from math import ceil
from statistics import fmean
from unicodedata import east_asian_width

from kitgen.packs.base.papers.booklet.parts import Ref

# Lengths are in millimetres, as if the type were 9 pt. It is 8.4, so the measures are 7% wider.
_LONGEST_LINE = 84
_PADDING = 2.6
_HEADING_LETTER = 1.6
_UNWRAPPED = 23  # shorter text than this is never made to wrap
_REFERENCE = 22
_BAR = 10
_MOST_LINES_PER_ROW = 1.5


@dataclass(frozen=True)
class Measure:
    """The width of a column of the page, and of the page."""

    narrow: float
    wide: float


FULL_PAGE, HALF_PAGE = Measure(90, 186), Measure(72.5, 151)


@dataclass(frozen=True)
class Cell:
    text: str = ""
    lead: str = ""  # a roll, in bold before the text
    refs: tuple[Ref, ...] = ()
    odds: str = ""  # after the text, where they have no column
    bar: int = 0  # percent of the longest bar
    is_group: bool = False  # it heads the rows below it
    items: tuple["Cell", ...] = ()  # run in, one after another

    @cached_property
    def width(self) -> float:
        own = text_width(f"{self.lead}  {self.text} {self.odds}".strip()) + _REFERENCE * len(
            self.refs
        )
        return own + sum(item.width + _PADDING for item in self.items)


@dataclass(frozen=True)
class Strip:
    """One column of the printed grid."""

    heading: str
    kind: str  # roll, name, text, figure, amount, odds, bar, folded or list
    cells: Sequence[Cell]

    @cached_property
    def natural(self) -> float:
        if self.kind == "bar":
            return _BAR
        widest = max(cell.width for cell in self.cells) * (1.06 if self.kind == "roll" else 1)
        heading = max(map(len, self.heading.split() or [""])) * _HEADING_LETTER
        return max(widest, heading, len(self.heading) * _HEADING_LETTER / 2.2) + _PADDING

    @cached_property
    def least(self) -> float:
        """Long text may take two lines, a sentence more, and a list as many as it needs."""
        if self.kind == "list":
            return min(self.natural, _LONGEST_LINE)
        if self.kind not in ("text", "name"):
            return self.natural
        words = [word for cell in self.cells for word in cell.text.split()]
        longest = max(
            [*map(text_width, words), *(len(w) * _HEADING_LETTER for w in self.heading.split()), 0]
        )
        wrapped = max(min(self.natural * 0.62, _LONGEST_LINE / 2), longest + _PADDING, _UNWRAPPED)
        return min(self.natural, wrapped, _LONGEST_LINE)


@dataclass(frozen=True)
class Grid:
    headings: tuple[str, ...]  # empty when no column has one
    kinds: tuple[str, ...]
    widths: tuple[float, ...]  # percentages
    rows: tuple[tuple[Cell, ...], ...]
    is_wide: bool


def fits(strips: Sequence[Strip], room: float) -> bool:
    return sum(strip.least for strip in strips) <= room


def suits(strips: Sequence[Strip], room: float) -> bool:
    """Whether it fits without so much wrapping that it would read better across the page."""
    if not fits(strips, room):
        return False
    lines = [
        [ceil(cell.width / max(width - _PADDING, 1)) for cell in strip.cells]
        for strip, width in zip(strips, _widths(strips, room), strict=True)
    ]
    return fmean(map(max, zip_longest(*lines, [], fillvalue=1))) <= _MOST_LINES_PER_ROW


def fits_unwrapped(strips: Sequence[Strip], room: float) -> bool:
    return sum(strip.natural for strip in strips) <= room


def set_grid(strips: Sequence[Strip], room: float, *, is_wide: bool) -> Grid:
    widths = _widths(strips, room)
    depth = max(len(strip.cells) for strip in strips)
    columns = [[*strip.cells, *[Cell()] * (depth - len(strip.cells))] for strip in strips]
    headings = tuple(strip.heading for strip in strips)
    return Grid(
        headings=headings if any(headings) else (),
        kinds=tuple(strip.kind for strip in strips),
        widths=tuple(round(100 * width / sum(widths), 2) for width in widths),
        rows=tuple(zip(*columns, strict=True)),
        is_wide=is_wide,
    )


def _widths(strips: Sequence[Strip], room: float) -> list[float]:
    if not fits_unwrapped(strips, room):
        # The text columns that need least are satisfied first, so that few of them wrap.
        widths = [strip.least for strip in strips]
        for place in sorted(range(len(strips)), key=lambda n: strips[n].natural - widths[n]):
            widths[place] = min(strips[place].natural, widths[place] + max(0, room - sum(widths)))
        return widths
    share = {
        "text": 3,
        "name": 1,
        "list": 3,
        "folded": 3,
        "figure": 2,
        "amount": 1,
        "roll": 0.7,
        "bar": 1,
        "odds": 0,
    }
    spare = (room - sum(s.natural for s in strips)) / sum(share[s.kind] for s in strips)
    return [strip.natural + spare * share[strip.kind] for strip in strips]


@lru_cache(maxsize=20_000)  # each cell is measured for every shape that its table might take
@lru_cache(maxsize=16384)
def text_width(text: str) -> float:
    """A slight overestimate, in the text face."""
    return sum(map(_letter_width, text))


def _letter_width(letter: str) -> float:
    if letter in " iljI.,:;'’()":
        return 0.85
    if letter in "frt-/":
        return 1.15
    if letter in "mwMW%":
        return 2.45
    if east_asian_width(letter) in "WF":
        return 3.2
    return 1.8 if letter.isupper() else 1.6
