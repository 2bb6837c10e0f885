"""A contract's route, star chart and calendar, in quarter millimetres with y running down."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date, timedelta
from itertools import takewhile
from math import ceil, dist

from kitgen.model.contract import Contract
from kitgen.model.dates import MONTH_NAMES, add_months, short_date
from kitgen.packs.base.universe.factions import party, stops
from kitgen.rules.rulebook import Rules
from kitgen.rules.star_map import StarMap, World

_CHART_WIDTH, _CHART_HEIGHT = 132, 94
_MARGIN = 14
_FEWEST_STARS = 45  # the chart takes in more space until it shows this many
_LEAST_SPAN, _MOST_SPAN = 150, 700  # light years from top to bottom
_SCALE_BARS = (1000, 500, 200, 100, 50, 30)
_LONGEST_BAR, _BAR_WORDS = 32, 36

Point = tuple[float, float]

_WIDTH = 696
_CHART_ROOM = _CHART_WIDTH + 12
_FIRST_X, _LAST_GAP = 12, 20
_TOP, _DEPTH = 48, 18  # the band in which the route wanders, between the names and the dates
_MOST_NAMES, _MOST_DATES, _MOST_STOPS, _MOST_MONTHS = 9, 11, 40, 25
_LETTER = 5.2  # the width of an average one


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
        (max(xs) - min(xs)) / (_CHART_WIDTH - 2 * _MARGIN),
        (max(ys) - min(ys)) / (_CHART_HEIGHT - 2 * _MARGIN),
        _LEAST_SPAN / _CHART_HEIGHT,
    )

    def point(world: World) -> Point:
        x, y = (world.x - middle_x) * scale, (middle_y - world.y) * scale
        return round(_CHART_WIDTH / 2 + x, 1), round(_CHART_HEIGHT / 2 + y, 1)

    def in_view() -> dict[int, Point]:
        today = day.toordinal()
        points = ((n, point(w)) for n, w in enumerate(stars.worlds) if w.contracts_from <= today)
        return {
            n: (x, y)
            for n, (x, y) in points
            if 2 < x < _CHART_WIDTH - 2 and 2 < y < _CHART_HEIGHT - 2
        }

    while len(shown := in_view()) < _FEWEST_STARS and _CHART_HEIGHT / scale < _MOST_SPAN:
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
        bar_x=1 if lowest.x > middle_x else round(_CHART_WIDTH - bar * scale - _BAR_WORDS, 1),
    )


@dataclass(frozen=True)
class Stop:
    x: float
    y: float
    label: str = ""
    name: str = ""


@dataclass(frozen=True)
class Route:
    origin: str
    world: str
    realm: str  # whose world it is
    left: date
    lands: date
    width: int  # without the chart
    path: tuple[Stop, ...]
    border: float | None  # where enemy space begins
    light_years: int | None
    is_charted: bool  # a real chain of jumps
    is_estimate: bool  # neither that, nor a distance that the GM set against the map
    chart: Chart | None


@dataclass(frozen=True)
class Calendar:
    months: tuple[Stop, ...]  # at each month's left edge
    lift: float
    start: float
    end: float
    paydays: tuple[float, ...]


def route(rules: Rules, contract: Contract, left: date, journey: Sequence[date]) -> Route | None:
    if not contract.jumps:
        return None
    leg = (contract.term[0] - left) / (contract.jumps + 1)
    *days, lands = journey or [left + leg * n for n in range(1, contract.jumps + 2)]
    stars = rules.star_map
    chain = stops(stars, contract.origin, contract.world, contract.jumps)
    found = [n for n in map(stars.find, (contract.origin, contract.world)) if n is not None]
    ends = [stars.worlds[number] for number in found] if len({*found}) == 2 else []
    width = _WIDTH - _CHART_ROOM if ends else _WIDTH
    path = _real_path(chain, days, width) if chain else _sketched_path(days, width)

    owner = contract.world_owner or ""
    sides = {side.id: side.name for side in (contract.employer, contract.enemy)}
    hostile = {stars.worlds[number].name for number in stars.claimed(contract.enemy.id, left)}
    inside = len([*takewhile(lambda world: world.name in hostile, reversed(chain))])
    border = None
    if owner == contract.enemy.id and inside < len(path):
        first = len(path) - (inside if chain else 2)
        border = round((path[first - 1].x + path[min(first, len(path) - 1)].x) / 2, 1)
    return Route(
        origin=contract.origin,
        world=contract.world,
        realm=owner and (sides.get(owner) or _realm(rules, owner, left)),
        left=left,
        lands=min(lands, contract.term[0]),
        width=width,
        path=path,
        border=border,
        light_years=round(dist(ends[0].position, ends[1].position)) if ends else None,
        is_charted=bool(chain),
        is_estimate=not chain and (not ends or stars.jumps(*found) == contract.jumps),
        chart=chart(stars, contract, chain or ends, left) if ends else None,
    )


def _realm(rules: Rules, owner: str, day: date) -> str:
    is_listed = rules.column("faction.list").get(owner) or owner not in rules.star_map.realms
    return party(rules, owner, day.year).name if is_listed else rules.star_map.realms[owner]


def _real_path(chain: Sequence[World], days: Sequence[date], width: int) -> tuple[Stop, ...]:
    """Evenly spaced, and high or low as each star lies off the straight line."""
    start, end = chain[0], chain[-1]
    off = [(w.y - start.y) * (end.x - start.x) - (w.x - start.x) * (end.y - start.y) for w in chain]
    spread = max(off) - min(off)
    heights = [(max(off) - side) / spread if spread else 0.5 for side in off]
    between = list(zip(chain[1:-1], days, strict=False))
    every = ceil(len(between) / _MOST_NAMES) or 1
    room = int(width / (len(chain) - 1) * every / _LETTER)

    def cut(name: str) -> str:
        return name if len(name) <= room else f"{name[: room - 1].strip()}…"

    labels = [
        (short_date(day), cut(world.name)) if n % every == every // 2 else ("", "")
        for n, (world, day) in enumerate(between)
    ]
    return _spaced(heights, labels, width)


def _sketched_path(days: Sequence[date], width: int) -> tuple[Stop, ...]:
    """A mark for each jump, since no world on the way is known."""
    days = days[:: ceil(len(days) / _MOST_STOPS)]
    every = ceil(len(days) / _MOST_DATES)
    labels = [("" if n % every else short_date(day), "") for n, day in enumerate(days, 1)]
    return _spaced([0.75] * (len(days) + 2), labels, width)


def _spaced(
    heights: Sequence[float], labels: Sequence[tuple[str, str]], width: int
) -> tuple[Stop, ...]:
    pitch = (width - _FIRST_X - _LAST_GAP) / (len(heights) - 1)
    return tuple(
        Stop(round(_FIRST_X + pitch * n, 1), round(_TOP + height * _DEPTH, 1), *words)
        for n, (height, words) in enumerate(
            zip(heights, [("", ""), *labels, ("", "")], strict=True)
        )
    )


def calendar(contract: Contract, left: date, paydays: Sequence[date]) -> Calendar:
    start, end = contract.term
    first = min(left, start).replace(day=1)
    last = max([end, *paydays])
    count = (last.year - first.year) * 12 + last.month - first.month + 1
    days = add_months(first, count) - first

    def x(day: date) -> float:
        return round(6 + (_WIDTH - 12) * max(day - first, timedelta()) / days, 1)

    every = ceil(count / _MOST_MONTHS)
    months = [add_months(first, n) for n in range(0, count, every)]
    return Calendar(
        months=tuple(Stop(x(month), 0, _month_label(month, count)) for month in months),
        lift=x(left),
        start=x(start),
        end=x(end),
        paydays=tuple(x(day) for day in dict.fromkeys(paydays)),
    )


def _month_label(month: date, count: int) -> str:
    name = MONTH_NAMES[month.month - 1][:3]
    if count <= _MOST_MONTHS // 2:
        return f"{name} {month.year}"
    return f"’{month.year % 100:02}" if month.month == 1 else name
