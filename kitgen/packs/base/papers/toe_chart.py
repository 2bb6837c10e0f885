"""The organisation chart, in quarter millimetres with y running down."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import cos, radians, sin, sqrt
from textwrap import wrap

from kitgen.packs.base.papers.toe_lines import LanceLines, UnitLine

_WIDTH, _GUTTER = 696, 16
_MOST_IN_FULL, _COMPACT_ROW = 4, 6  # an even row leaves the middle gutter free for the trunk
_WIDEST_BOX, _TITLED_BOX = 300, 200
_LABELLED_PITCH = 33
_HEAVIEST = 100
_LINE, _COMMAND_LETTERS = 13, 40


@dataclass(frozen=True)
class Hex:
    x: float
    corners: tuple[tuple[float, float], ...]
    unit: UnitLine
    label: tuple[str, ...]  # in lines, as is a box's name


@dataclass(frozen=True)
class Box:
    x: float
    width: float
    name: tuple[str, ...]
    tons: int
    hexes: tuple[Hex, ...]
    has_labels: bool


@dataclass(frozen=True)
class Row:
    boxes: tuple[Box, ...]
    above: int  # the room that wrapped names take, above the hexes
    below: int  # and that wrapped labels take


@dataclass(frozen=True)
class Chart:
    is_compact: bool
    rows: tuple[Row, ...]


def chart(lances: Sequence[LanceLines]) -> Chart:
    is_compact = len(lances) > _MOST_IN_FULL
    across = _COMPACT_ROW if len(lances) > _COMPACT_ROW else max(len(lances), 1)
    width = min((_WIDTH - 2 - _GUTTER * (across - 1)) / across, _WIDEST_BOX)
    rows = []
    for first in range(0, len(lances), across):
        row = lances[first : first + across]
        left = (_WIDTH - len(row) * (width + _GUTTER) + _GUTTER) / 2
        places = (left + n * (width + _GUTTER) for n in range(len(row)))
        boxes = [_box(lance, x, width, is_compact) for lance, x in zip(row, places, strict=True)]
        names = max(len(box.name) for box in boxes)
        labels = max((len(h.label) for b in boxes for h in b.hexes if b.has_labels), default=1)
        rows.append(Row(tuple(boxes), _LINE * (names - 1), _LINE * (labels - 1)))
    return Chart(is_compact, tuple(rows))


def command_lines(name: str) -> tuple[str, ...]:
    return tuple(wrap(name, _COMMAND_LETTERS))


def _label(unit: UnitLine, letters: int) -> tuple[str, ...]:
    """Its tonnage stands in for a name that two lines cannot hold. The roster has the name."""
    lines = wrap(unit.model.variant or unit.model.chassis, max(letters, 1), break_long_words=False)
    fits = len(lines) <= 2 and all(len(line) <= letters for line in lines)
    return tuple(lines) if fits else (f"{unit.tons} t",)


def _box(lance: LanceLines, x: float, width: float, is_compact: bool) -> Box:
    pitch = (width - 8) / max(len(lance.units), 1)
    largest = min(pitch * 0.55, 10 if is_compact else 21)
    y = 43 if is_compact else 54
    hexes = []
    for place, unit in enumerate(lance.units):
        middle = round(x + 4 + pitch * (place + 0.5), 1)
        radius = largest * (0.45 + 0.55 * sqrt(min(unit.tons / _HEAVIEST, 1)))
        angles = (radians(angle) for angle in range(30, 390, 60))
        corners = (
            (round(middle + radius * cos(a), 1), round(y + radius * sin(a), 1)) for a in angles
        )
        hexes.append(Hex(middle, tuple(corners), unit, _label(unit, int(pitch / 6.3))))
    name = lance.name.replace(" Lance", "") if width < _TITLED_BOX else lance.title
    letters = int((width - 18) / 8.2 if is_compact else (width - 56) / 8.8)
    return Box(
        x=round(x, 1),
        width=round(width, 1),
        name=tuple(wrap(name.upper(), letters)),
        tons=lance.tons,
        hexes=tuple(hexes),
        has_labels=not is_compact and pitch >= _LABELLED_PITCH,
    )
