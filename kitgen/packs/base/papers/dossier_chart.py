"""The stars around a route, to scale, in quarter millimetres with y running down."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date

from kitgen.model.contract import Contract
from kitgen.rules.star_map import StarMap, World

WIDTH, HEIGHT = 132, 94
_MARGIN = 14
_FEWEST_STARS = 45  # the chart takes in more space until it shows this many
_LEAST_SPAN, _MOST_SPAN = 150, 700  # light years from top to bottom
_SCALE_BARS = (1000, 500, 200, 100, 50, 30)
_LONGEST_BAR, _BAR_WORDS = 32, 36

Point = tuple[float, float]


@dataclass(frozen=True)
class Chart:
    friendly: tuple[Point, ...]
    hostile: tuple[Point, ...]
    others: tuple[Point, ...]
    path: tuple[Point, ...]
    bar_light_years: int
    bar: float
    bar_x: float  # in the bottom corner that the route leaves free


def chart(stars: StarMap, contract: Contract, path: Sequence[World], day: date) -> Chart:
    """Coreward is up and spinward is right, as on published maps."""
    xs, ys = [world.x for world in path], [world.y for world in path]
    middle_x, middle_y = (min(xs) + max(xs)) / 2, (min(ys) + max(ys)) / 2
    scale = 1 / max(
        (max(xs) - min(xs)) / (WIDTH - 2 * _MARGIN),
        (max(ys) - min(ys)) / (HEIGHT - 2 * _MARGIN),
        _LEAST_SPAN / HEIGHT,
    )

    def point(world: World) -> Point:
        x, y = (world.x - middle_x) * scale, (middle_y - world.y) * scale
        return round(WIDTH / 2 + x, 1), round(HEIGHT / 2 + y, 1)

    def in_view() -> dict[int, Point]:
        points = enumerate(map(point, stars.worlds))
        return {n: (x, y) for n, (x, y) in points if 2 < x < WIDTH - 2 and 2 < y < HEIGHT - 2}

    while len(shown := in_view()) < _FEWEST_STARS and HEIGHT / scale < _MOST_SPAN:
        scale /= 1.2
    hostile = {*stars.claimed(contract.enemy.id, day)}
    friendly = {*stars.claimed(contract.host or contract.employer.id, day)} - hostile
    others = {n for n in shown if stars.worlds[n].owners(day)} - hostile - friendly
    bar = next((ly for ly in _SCALE_BARS if ly * scale <= _LONGEST_BAR), _SCALE_BARS[-1])
    lowest = min(path, key=lambda world: world.y)

    def points(worlds: set[int]) -> tuple[Point, ...]:
        return tuple(at for number, at in shown.items() if number in worlds)

    return Chart(
        friendly=points(friendly),
        hostile=points(hostile),
        others=points(others),
        path=tuple(map(point, path)),
        bar_light_years=bar,
        bar=round(bar * scale, 1),
        bar_x=1 if lowest.x > middle_x else round(WIDTH - bar * scale - _BAR_WORDS, 1),
    )
