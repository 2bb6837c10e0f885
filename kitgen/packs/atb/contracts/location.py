"""`contract.location`: the world on which a contract falls, and how far away it is."""

from collections.abc import Sequence
from datetime import date
from itertools import product

from kitgen.engine.turn import Turn
from kitgen.model.company import Place
from kitgen.model.contract import Contract
from kitgen.packs.base.universe.factions import CLAN, MINOR, distance, party, place_of
from kitgen.rules.rulebook import Rules
from kitgen.rules.star_map import INDEPENDENT, StarMap

_FRONTIER = "world.frontier"
_SMALL_STATES = (MINOR, "planetary-government", "regional-government")
_FRONT_DEPTH = 45  # light years, doubled until the front holds enough worlds to choose from
_FRONT_WORLDS = 8


def locate(turn: Turn, offer: Contract, world: str | None, jumps: int | None) -> None:
    """Give an offer its world and distance. What the GM typed stands."""
    rules, stars = turn.rules, turn.rules.star_map
    if world and world != offer.origin and stars.find(world) is None:
        turn.warn(f"{world} is not on the star map, so it is a world of your own, with no owner.")
    if jumps == 0:
        world = world or offer.origin
    known = None if world is None else distance(stars, offer.origin, world)
    extra = 0
    if jumps is None and known is None:
        extra = max(0, turn.roll("contract.location", offer.id).row.integer("jumps"))
    rolled = int(rules.option("nearest-world")) + extra

    owner, is_rolled = _defender(rules, offer), world is None
    if world is None:
        employer = offer.host or offer.employer.id
        suitable = suitable_worlds(rules, turn.today, employer, offer.enemy.id, owner)
        if suitable and not rules.table(_FRONTIER).is_house:
            world = _pick(turn, offer, suitable, extra, jumps)
            known = distance(stars, offer.origin, world)
        else:
            listed = any(column.key == owner for column in rules.table(_FRONTIER).columns)
            world = turn.roll(
                _FRONTIER, offer.id, {"owner": owner if listed else INDEPENDENT}
            ).label
    offer.jumps = next(count for count in (jumps, known, rolled) if count is not None)
    if jumps is None and not offer.jumps:
        world, is_rolled = offer.origin, False
    place = place_of(stars, world, turn.today)
    offer.world, offer.world_owner = place.world, _holder(stars, place, owner, turn.today)
    if stars.find(world) is None and not is_rolled:
        here = turn.campaign.companies[offer.company].place
        offer.world_owner = here.owner if here.world == world else None


def _defender(rules: Rules, offer: Contract) -> str:
    on_enemy_soil = rules.row("contract.missions", offer.mission).text("world") == "enemy"
    return offer.enemy.id if on_enemy_soil else offer.host or offer.employer.id


def _holder(stars: StarMap, place: Place, defender: str, day: date) -> str | None:
    """The defender, if it has a claim to the world or the map knows no better."""
    number, claimed = stars.find(place.world), stars.claimed(defender, day)
    return defender if claimed and (number is None or number in claimed) else place.owner


def suitable_worlds(
    rules: Rules, day: date, employer: str, enemy: str, defender: str
) -> Sequence[int]:
    """The defender's worlds that face the attacker. A side with no state hides among others."""
    stars = rules.star_map
    attacker = employer if defender == enemy else enemy

    def realm(faction: str) -> Sequence[int]:
        is_state = party(rules, faction, day.year).kind in ("is-house", MINOR, CLAN)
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
        if faction != enemy and party(rules, faction, day.year).kind == "is-house"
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


def _pick(turn: Turn, offer: Contract, worlds: Sequence[int], extra: int, jumps: int | None) -> str:
    """One of those whose distance comes closest to the nearest's plus the extra jumps."""
    stars = turn.rules.star_map
    if (start := stars.find(offer.origin)) is not None:
        away = {world: stars.jumps(start, world) for world in worlds}
        wanted = min(away.values()) + extra if jumps is None else jumps
        miss = min(abs(count - wanted) for count in away.values())
        worlds = [world for world, count in away.items() if abs(count - wanted) == miss]
    percentile = turn.throw("contract.world", offer.id, "1d100") - 1
    return stars.worlds[worlds[percentile * len(worlds) // 100]].name
