"""`contract.location`: the world on which a contract falls, and how far away it is."""

from collections.abc import Sequence
from datetime import date

from kitgen.engine.turn import Turn
from kitgen.model.company import Place
from kitgen.model.contract import Contract
from kitgen.packs.base.universe.factions import distance, place_of
from kitgen.packs.base.universe.powers import suitable_worlds
from kitgen.rules.rulebook import Rules
from kitgen.rules.star_map import INDEPENDENT, StarMap

_FRONTIER = "world.frontier"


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
