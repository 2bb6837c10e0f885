"""Who hires and who fights whom in a year, and where. Any campaign system may ask."""

from collections.abc import Sequence
from datetime import date
from itertools import product

from kitgen.engine.turn import Turn
from kitgen.model.contract import Party
from kitgen.packs.base.universe.factions import (
    CLAN,
    HOUSE,
    MINOR,
    OTHERS,
    PIRATES,
    REBELS,
    exists,
    has_just_fallen,
    in_year,
    is_hiring_hall,
    party,
)
from kitgen.rules.rulebook import Rules
from kitgen.rules.star_map import INDEPENDENT, StarMap

_EMPLOYERS = "faction.employer"
_STATES = (HOUSE, MINOR, CLAN)
_LONE_WORLD = "planetary-government"
_SMALL_STATES = (MINOR, _LONE_WORLD, "regional-government")
_FRONT_DEPTH = 45  # light years, doubled until the front holds enough worlds to choose from
_FRONT_WORLDS = 8
_NEIGHBOURLY = 90  # light years; the starter map has only one world in eight


def roll_state(turn: Turn, subject: str) -> str:
    """One that is hiring. Before the table's years, each is as likely as it is large."""
    rules, year = turn.rules, turn.today.year
    if _has_begun(rules, _EMPLOYERS, year):
        return turn.roll(_EMPLOYERS, subject, reroll=lambda row: row.result == OTHERS).result
    holders = [
        faction
        for faction, worlds in _states(rules, turn.today).items()
        if party(rules, faction, year).kind != CLAN
        for _ in worlds
    ]
    return turn.pick(_EMPLOYERS, subject, holders or [_LONE_WORLD])


def roll_foe(turn: Turn, subject: str, faction: str) -> str:
    """A state that it is fighting, or rebels or pirates. With no table, any neighbour will do."""
    if table := foes_table(turn.rules, faction, turn.today.year):
        return turn.roll(table, subject, reroll=lambda row: row.result == OTHERS).result
    near = neighbours(turn.rules, faction, turn.today)
    return turn.pick("faction.enemy", subject, [*near, *near, REBELS, PIRATES])


def foes_table(rules: Rules, faction: str, year: int) -> str | None:
    table = f"faction.enemy-{faction}"
    is_due = _has_begun(rules, _EMPLOYERS, year) and table in rules.tables
    return table if is_due else None


def _has_begun(rules: Rules, table: str, year: int) -> bool:
    span = rules.table(table).columns[0].span
    return span is None or span.bounds[0] <= year


def _states(rules: Rules, day: date) -> dict[str, Sequence[int]]:
    listed = rules.column("faction.list")
    return {
        faction: worlds
        for faction, worlds in sorted(rules.star_map.held(day).items())
        if (row := listed.get(faction))
        and row.text("kind") in _STATES
        and exists(rules, faction, day.year)
    }


def neighbours(rules: Rules, faction: str, day: date) -> list[str]:
    """The states that have a world near one of its own."""
    stars = rules.star_map
    own = stars.claimed(faction, day)
    return [
        other
        for other, worlds in _states(rules, day).items()
        if other != faction
        and any(stars.light_years(a, b) <= _NEIGHBOURLY for a, b in product(own, worlds))
    ]


def hiring_halls(rules: Rules, day: date) -> list[str]:
    """The worlds whose halls are open."""
    halls = rules.column("contract.hiring-halls").rows
    return [hall.key for hall in halls if is_hiring_hall(rules, hall.key, day)]


def as_employer(faction: Party) -> Party:
    """A Clan that hires does so on a minor faction's terms."""
    return faction.model_copy(update={"kind": MINOR}) if faction.kind == CLAN else faction


def succeed(rules: Rules, side: Party, other: Party | None, year: int) -> Party | None:
    """Who stands in this side's place in the new year, or None if it has left no heir."""
    before = party(rules, side.id, year - 1)
    if not has_just_fallen(rules, side.id, year):
        name = party(rules, side.id, year).name
        return side.model_copy(update={"name": name}) if side.name == before.name else side
    heir = in_year(rules, side.id, year)
    if heir == MINOR or (other and heir == in_year(rules, other.id, year)):
        return None
    return party(rules, heir, year)


def suitable_worlds(
    rules: Rules, day: date, employer: str, enemy: str, defender: str
) -> Sequence[int]:
    """The defender's worlds that face the attacker. A side with no state hides among others."""
    stars = rules.star_map
    attacker = employer if defender == enemy else enemy

    def realm(faction: str) -> Sequence[int]:
        is_state = party(rules, faction, day.year).kind in _STATES
        return stars.claimed(faction, day) if is_state else ()

    if worlds := realm(defender):
        return _front(stars, worlds, realm(attacker))
    if party(rules, defender, day.year).kind in _SMALL_STATES:
        return _front(stars, stars.claimed(INDEPENDENT, day), realm(attacker))
    if defender == enemy and (worlds := realm(employer)):
        return worlds
    houses = [
        world
        for faction, worlds in stars.held(day).items()
        if faction != enemy and party(rules, faction, day.year).kind == HOUSE
        for world in worlds
    ]
    return _front(stars, houses, realm(attacker))


def _front(stars: StarMap, worlds: Sequence[int], facing: Sequence[int]) -> Sequence[int]:
    """Those in or beside a square of the map that holds one of the others."""
    depth = _FRONT_DEPTH

    def square(number: int) -> tuple[float, float]:
        world = stars.worlds[number]
        return world.x // depth, world.y // depth

    while facing:
        around = product({*map(square, facing)}, (-1, 0, 1), (-1, 0, 1))
        near = {(x + across, y + up) for (x, y), across, up in around}
        front = [world for world in worlds if square(world) in near]
        if len(front) >= min(_FRONT_WORLDS, (len(worlds) + 1) // 2):
            return front
        depth *= 2
    return worlds
