"""What every document carries at its head and foot, such as a badge, and the room for each."""

from dataclasses import dataclass, replace
from datetime import date
from hashlib import sha256
from math import cos, pi, sin
from typing import Protocol
from unicodedata import east_asian_width

from kitgen.model.colours import USUAL_ACCENT
from kitgen.model.money import C_BILLS, Currency
from kitgen.model.theme import HERALDIC, USUAL_THEME, Theme

Polygon = tuple[tuple[float, float], ...]

# Points, and how far in the notches between them reach.
_STARS = ((4, 0.3), (5, 0.42), (6, 0.5), (8, 0.45), (7, 0.55), (4, 0.5))
_CHEVRON: Polygon = ((14, 0), (42, 16.2), (70, 0), (70, 5.6), (42, 21.8), (14, 5.6))
_LOWEST_CHEVRON = 58
_CHEVRON_PITCH = 8.6


@dataclass(frozen=True)
class Insignia:
    """Shapes in a box 84 wide and 94 high, with y running down."""

    star: Polygon
    chevrons: tuple[Polygon, ...]
    rim: Polygon = ((81, 69.5), (42, 92), (3, 69.5), (3, 24.5), (42, 2), (81, 24.5))
    inner_rim: Polygon = ((75.8, 66.5), (42, 86), (8.2, 66.5), (8.2, 27.5), (42, 8), (75.8, 27.5))
    picture: bytes = b""  # a PNG that takes the shapes' place


def insignia_for(name: str) -> Insignia:
    digest = sha256(name.encode()).digest()
    points, notch = _STARS[digest[0] % len(_STARS)]
    chevrons = 1 + digest[1] % 3
    room = 3 - chevrons  # fewer chevrons leave room for a larger star
    tops = (_LOWEST_CHEVRON - index * _CHEVRON_PITCH for index in range(chevrons))
    return Insignia(
        star=_star(points, notch, middle=32 + 4.3 * room, radius=17.5 + 3.5 * room),
        chevrons=tuple(tuple((x, round(y + top, 1)) for x, y in _CHEVRON) for top in tops),
    )


def _shield(left: float, top: float, point: float) -> Polygon:
    """Its sides run straight down, and then curve in to the point."""
    waist, steps = 58, [index / 10 for index in range(11)]
    side = [((42 - left) * (1 - t**2), waist + (point - waist) * t * (1.5 - t / 2)) for t in steps]
    right = [(42 + x, y) for x, y in side]
    corners = [(left, top), (84 - left, top), *right, *((84 - x, y) for x, y in right[-2::-1])]
    return tuple((round(x, 1), round(y, 1)) for x, y in corners)


def _star(points: int, notch: float, middle: float, radius: float) -> Polygon:
    corners = []
    for index in range(2 * points):
        reach, angle = radius * (notch if index % 2 else 1), index * pi / points
        corners.append((round(42 + reach * sin(angle), 1), round(middle - reach * cos(angle), 1)))
    return tuple(corners)


# Lengths are in millimetres and type sizes in points, as in templates/shared/page.css.
_MM_PER_POINT = 25.4 / 72
_BESIDE_INSIGNIA = 149
_BESIDE_KEY = 120
_LARGEST_TITLE, _SMALLEST_TITLE = 32, 14
_WIDEST_STAMP = 56
_TYPED_LETTER = 1.92
_FIELD_PADDING = 4.5


@dataclass(frozen=True)
class Field:
    """One cell of the strip under the masthead. An empty value leaves room for a pencil."""

    label: str
    value: str = ""


@dataclass(frozen=True)
class Stamp:
    word: str
    detail: str = ""

    @property
    def width(self) -> int:
        word = (_ems(self.word) + 0.12 * len(self.word)) * 16 * _MM_PER_POINT
        return min(round(max(word, 1.7 * len(self.detail)) + 9), _WIDEST_STAMP)


GM_STAMP = Stamp("GM only", "Not for players")


@dataclass(frozen=True)
class Frame:
    document: str  # "Monthly ledger"
    title: str
    stem: str  # the file's name, without its extension
    company: str = ""
    deck: str = ""
    form: str = ""  # "Form A-1"
    stamp: Stamp | None = None
    day: date | None = None
    revision: int | None = None
    closed_month: str | None = None  # whose books it is drawn from
    gm_only: bool = False
    for_enemy_side: bool = False  # with `gm_only`: the GM hands it to a player who runs enemies
    fields: tuple[Field, ...] = ()
    key: Field | None = None  # the page's one key answer, in the raised tab
    accent: str = USUAL_ACCENT
    currency: Currency = C_BILLS
    picture: bytes = b""  # the company's own insignia, as PNG
    theme: Theme = USUAL_THEME

    @property
    def insignia(self) -> Insignia:
        shapes = replace(insignia_for(self.company), picture=self.picture)
        if self.theme.name == HERALDIC:
            return replace(shapes, rim=_shield(3, 3, 92), inner_rim=_shield(7.5, 7.5, 86.8))
        return shapes

    @property
    def secrecy(self) -> str:
        """The mark on each page of a paper that is `gm_only`."""
        return "Enemy side only" if self.for_enemy_side else "GM only"

    @property
    def stamp_room(self) -> int:
        return self.stamp.width + 5 if self.stamp else 0

    @property
    def title_size(self) -> int:
        """The largest size that keeps the title to a line. At the smallest, it wraps."""
        room = (_BESIDE_INSIGNIA - self.stamp_room) / _MM_PER_POINT
        return max(min(int(room / max(_ems(self.title), 1)), _LARGEST_TITLE), _SMALLEST_TITLE)

    @property
    def field_widths(self) -> tuple[float, ...]:
        """Each field's share of the strip. When they cannot all fit, only the longest wrap."""
        wanted = [
            _FIELD_PADDING + _TYPED_LETTER * max(len(field.value) or 14, len(field.label))
            for field in self.fields
        ]
        widest = max(wanted, default=0)
        while sum(min(width, widest) for width in wanted) > _BESIDE_KEY:
            widest -= 1
        widths = [min(width, widest) for width in wanted]
        return tuple(round(width * _BESIDE_KEY / sum(widths), 2) for width in widths)


class View(Protocol):
    """A frozen dataclass of what one document shows."""

    @property
    def frame(self) -> Frame: ...


def _ems(text: str) -> float:
    """A slight overestimate of the text's width in the display face's capitals."""
    return sum(map(_letter_ems, text.upper()))


def _letter_ems(letter: str) -> float:
    if letter in " I'’.,:;!":
        return 0.31
    return 1 if letter in "MWÆŒЖМФШЩЫЮ@%—" or east_asian_width(letter) in "WF" else 0.68
