"""The deployment diagram and its mapsheets' hexes, in millimetres with y running down."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from math import atan2, degrees, hypot, sqrt
from typing import NamedTuple, TypeVar

from kitgen.model.battle import Battlefield, Zone
from kitgen.packs.base.battles.scenario import read_fraction
from kitgen.packs.base.battles.victory import size_as_laid
from kitgen.rules.rulebook import Rules

Hex = tuple[int, int]
Point = tuple[float, float]

ABOVE = 5.5  # the margin for a home edge's label
COLUMN = sqrt(3) / 2  # from one column to the next, in hex heights


@dataclass(frozen=True)
class Board:
    columns: int
    rows: int
    depth: int  # of an edge zone
    pitch: float  # the height of a hex
    x: float

    @property
    def width(self) -> float:
        return (self.columns + 1 / 3) * COLUMN * self.pitch

    @property
    def height(self) -> float:
        return (self.rows + 1 / 2) * self.pitch

    @property
    def middle(self) -> Point:
        return self.x + self.width / 2, ABOVE + self.height / 2

    def centre_of(self, place: Hex) -> Point:
        column, row = place
        return (
            self.x + (column + 2 / 3) * COLUMN * self.pitch,
            ABOVE + (row + (1 + column % 2) / 2) * self.pitch,
        )

    def outlines(self, hexes: Iterable[Hex], *, whole: bool = True) -> str:
        """In a full grid, the hexes below supply each one's lower half."""
        side, rise = self.pitch / sqrt(3), self.pitch / 2
        path = f"l{side / 2:.2f} {-rise:.2f}h{side:.2f}l{side / 2:.2f} {rise:.2f}"
        path += f"l{-side / 2:.2f} {rise:.2f}h{-side:.2f}z" if whole else ""
        return "".join(f"M{x - side:.2f} {y:.2f}{path}" for x, y in map(self.centre_of, hexes))

    def slashes(self, hexes: Iterable[Hex]) -> str:
        reach = self.pitch / 4
        return "".join(
            f"M{x - reach:.2f} {y + reach:.2f}l{2 * reach:.2f} {-2 * reach:.2f}"
            for x, y in map(self.centre_of, hexes)
        )

    def anchor(self, zone: Zone) -> Point:
        east, south = bearing(zone)
        inset = self.depth * self.pitch / 2
        x, y = self.middle
        return x + east * (self.width / 2 - inset), y + south * (self.height / 2 - inset)


def zone_hexes(zone: Zone, columns: int, rows: int, depth: int, centre: Fraction) -> list[Hex]:
    """`centre` is that zone's share of the map, both ways."""
    east, south = bearing(zone)

    def is_inside(column: int, row: int) -> bool:
        across = columns - 1 - column if east > 0 else column  # hexes from the zone's own edges
        down = rows - 1 - row if south > 0 else row
        if zone is Zone.ANY_EDGE:
            return min(column, row, columns - 1 - column, rows - 1 - row) < depth
        if east and south:
            return min(across, down) < depth and across < columns / 2 and down < rows / 2
        if east or south:
            return (across if east else down) < depth
        return all(
            abs(2 * place + 1 - size) * centre.denominator < size * centre.numerator
            for place, size in ((column, columns), (row, rows))
        )

    return [(c, r) for c in range(columns) for r in range(rows) if is_inside(c, r)]


def bearing(zone: Zone) -> tuple[int, int]:
    zone = Zone.NORTH if zone is Zone.ANY_EDGE else zone  # its marks must stand somewhere
    return ("east" in zone) - ("west" in zone), ("south" in zone) - ("north" in zone)


_WIDTH = 114
_KEY_BESIDE, _KEY_BELOW = 46, 17  # the room that the key takes
_LEFT, _RIGHT = 11, 6  # margins for the compass and the home edges
_NARROW = 30  # marks would hide the zones of a narrow map, so they flank it
_FINEST_GRID = 1.05  # smaller hexes would print as a grey wash
_MARK_PITCH = 8.2
_EDGES = (Zone.NORTH, Zone.EAST, Zone.SOUTH, Zone.WEST)


@dataclass(frozen=True)
class Mark:
    side: str  # `own`, `enemy` or `civilians`
    letter: str
    x: float = 0
    y: float = 0
    points_at: Point | None = None


@dataclass(frozen=True)
class HomeEdge:
    side: str
    x: float  # its middle
    y: float
    length: float
    angle: int  # clockwise from north
    has_label: bool


@dataclass(frozen=True)
class Arrow:
    x: float
    y: float
    angle: float
    length: float


@dataclass(frozen=True)
class Diagram:
    width: float
    height: float
    key_beside: bool
    box: tuple[float, float, float, float]  # the sheets: x, y, width and height
    grid: str  # these five are SVG paths
    seams: str
    own_zone: str
    enemy_zone: str
    hatching: str
    hairline: float
    homes: tuple[HomeEdge, ...]
    marks: tuple[Mark, ...]
    advance: Arrow | None


class Paths(NamedTuple):
    """The fields of `Diagram` that depend on what the ground is."""

    grid: str
    seams: str
    own_zone: str
    enemy_zone: str
    hatching: str
    hairline: float


BoardT = TypeVar("BoardT", bound=Board)


def draw_map(
    rules: Rules,
    field: Battlefield,
    marks: Sequence[tuple[Zone, Mark]],
    attack_from: Zone,
    room: float,
) -> Diagram:
    columns, rows = size_as_laid(rules, field)
    depth = rules.integer("table.mapsheets", "edge-rows")
    centre = read_fraction(rules.row("table.mapsheets", "centre"))

    def paths(board: Board) -> Paths:
        own, enemy = (
            zone_hexes(z, columns, rows, depth, centre) for z in (field.own_zone, field.enemy_zone)
        )
        everywhere = ((column, row) for column in range(columns) for row in range(rows))
        return Paths(
            grid=board.outlines(everywhere, whole=False) if board.pitch >= _FINEST_GRID else "",
            seams=_seams(board, field),
            own_zone=board.outlines(own),
            enemy_zone=board.outlines(enemy),
            hatching=board.slashes(enemy),
            hairline=round(min(0.18, board.pitch / 12), 2),
        )

    return drawn(Board(columns, rows, depth, 1, 0), paths, field, marks, attack_from, room)


def drawn(
    shape: BoardT,
    paths: Callable[[BoardT], Paths],
    field: Battlefield,
    marks: Sequence[tuple[Zone, Mark]],
    attack_from: Zone,
    room: float,
) -> Diagram:
    """The largest that fits, with its key, in a height of `room`. `shape` has a pitch of 1."""

    def pitch_in(width: float, height: float) -> float:
        return min((width - _LEFT - _RIGHT) / shape.width, (height - 2 * ABOVE) / shape.height)

    beside, below = pitch_in(_WIDTH - _KEY_BESIDE, room), pitch_in(_WIDTH, room - _KEY_BELOW)
    pitch = max(beside, below)
    width = _WIDTH - _KEY_BESIDE if beside >= below else _WIDTH
    spare = width - _LEFT - _RIGHT - shape.width * pitch
    board = replace(shape, pitch=pitch, x=_LEFT + spare / 2)
    homes = (("own", field.own_home), ("enemy", field.enemy_home))
    return Diagram(
        width=width,
        height=round(board.height + 2 * ABOVE, 2),
        key_beside=beside >= below,
        box=(round(board.x, 2), ABOVE, round(board.width, 2), round(board.height, 2)),
        **paths(board)._asdict(),
        homes=tuple(_home(board, side, edge) for side, edge in homes if edge in _EDGES),
        marks=_placed(board, marks),
        advance=_advance(board, attack_from),
    )


def _seams(board: Board, field: Battlefield) -> str:
    across, down = field.sheets_across, field.sheets_down
    upright = (board.x + board.width * seam / across for seam in range(1, across))
    level = (ABOVE + board.height * seam / down for seam in range(1, down))
    return "".join(f"M{x:.2f} {ABOVE}v{board.height:.2f}" for x in upright) + "".join(
        f"M{board.x:.2f} {y:.2f}h{board.width:.2f}" for y in level
    )


def _home(board: Board, side: str, edge: Zone) -> HomeEdge:
    east, south = bearing(edge)
    x, y = board.middle
    return HomeEdge(
        side,
        x=round(x + east * board.width / 2, 2),
        y=round(y + south * board.height / 2, 2),
        length=round(board.height if east else board.width, 2),
        angle=90 * east if east else 90 + 90 * south,
        has_label=not east or board.width >= _NARROW,
    )


def _placed(board: Board, marks: Sequence[tuple[Zone, Mark]]) -> tuple[Mark, ...]:
    placed: list[Mark] = []
    for zone in dict.fromkeys(zone for zone, _ in marks):
        here = [mark for place, mark in marks if place is zone]
        for mark in (_flanking if board.width < _NARROW else _lined_up)(board, zone, here):
            placed.append(_clear_of(placed, mark, board))
    return tuple(placed)


def _clear_of(others: Sequence[Mark], mark: Mark, board: Board) -> Mark:
    """Marks of neighbouring zones can meet. The later one steps aside, towards the middle."""
    step = _MARK_PITCH if mark.y <= board.middle[1] else -_MARK_PITCH
    while any(hypot(mark.x - other.x, mark.y - other.y) < _MARK_PITCH * 0.9 for other in others):
        mark = replace(mark, y=round(mark.y + step, 2))
    return mark


def _one_a_side(marks: list[Mark]) -> list[Mark]:
    letters = {mark.side: "" if mark.side == "enemy" else mark.letter for mark in marks}
    return [Mark(side, letter) for side, letter in letters.items()]


def _lined_up(board: Board, zone: Zone, marks: list[Mark]) -> list[Mark]:
    east, south = bearing(zone)
    is_upright = bool(east and not south)
    span = board.height if is_upright else board.width
    if len(marks) * _MARK_PITCH > (span if bool(east) != bool(south) else span / 2):
        marks = _one_a_side(marks)
    x, y = board.anchor(zone)
    x = min(max(x, board.x + _MARK_PITCH / 2), board.x + board.width - _MARK_PITCH / 2)
    y = min(max(y, ABOVE + _MARK_PITCH / 2), ABOVE + board.height - _MARK_PITCH / 2)
    # A corner's marks start in the corner, and any others are centred.
    first = -(len(marks) - 1) * (1 + east * abs(south)) / 2
    steps = [(first + index) * _MARK_PITCH for index in range(len(marks))]
    places = [(x, y + step) if is_upright else (x + step, y) for step in steps]
    return [
        Mark(mark.side, mark.letter, round(x, 2), round(y, 2))
        for mark, (x, y) in zip(marks, places, strict=True)
    ]


def _flanking(board: Board, zone: Zone, marks: list[Mark]) -> list[Mark]:
    east, _ = bearing(zone)
    x, y = board.anchor(zone)
    placed = []
    for index, mark in enumerate(_one_a_side(marks)):
        first = east or (1 if marks[0].side == "enemy" else -1)
        hand = -first if index % 2 else first
        beside = board.middle[0] + hand * (board.width / 2 + _MARK_PITCH * 0.8)
        target = (round(x + hand * board.pitch, 2), round(y, 2))
        clear = min(max(y, ABOVE + _MARK_PITCH / 2), ABOVE + board.height - _MARK_PITCH / 2)
        placed.append(Mark(mark.side, mark.letter, round(beside, 2), round(clear, 2), target))
    return placed


def _advance(board: Board, zone: Zone) -> Arrow | None:
    """From just clear of the attacker's marks to just short of the centre zone."""
    (x, y), (to_x, to_y) = board.anchor(zone), board.middle
    distance = hypot(to_x - x, to_y - y)
    clear = _MARK_PITCH * (0.4 if board.width < _NARROW else 1.1 if "-" in zone else 0.8)
    length = distance * 0.62 - clear
    if length < _MARK_PITCH / 2:
        return None
    x, y = x + (to_x - x) * clear / distance, y + (to_y - y) * clear / distance
    angle = degrees(atan2(to_y - y, to_x - x))
    return Arrow(round(x, 2), round(y, 2), round(angle, 1), round(length, 2))
