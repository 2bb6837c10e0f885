"""The hexes of a battle's mapsheets (`table.zones`), in millimetres with y running down."""

from collections.abc import Iterable
from dataclasses import dataclass
from fractions import Fraction
from math import sqrt

from kitgen.model.battle import Zone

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
