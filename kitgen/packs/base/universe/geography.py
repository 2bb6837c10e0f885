"""Places on the star map, and the jumps between them."""

from datetime import date

from kitgen.model.company import Place
from kitgen.model.contract import Contract
from kitgen.rules.star_map import StarMap, World

_MOST_JUMPS = 200  # that a contract can record


def distance(stars: StarMap, origin: str, world: str) -> int | None:
    """In jumps, if both worlds are on the map."""
    start, end = stars.find(origin), stars.find(world)
    return None if start is None or end is None else min(stars.jumps(start, end), _MOST_JUMPS)


def stops(stars: StarMap, origin: str, world: str, jumps: int) -> list[World]:
    """Every world of the route, ends included. None unless the map has one of that many jumps."""
    start, end = stars.find(origin), stars.find(world)
    chain = None if start is None or end is None else stars.chain(start, end)
    return [stars.worlds[number] for number in chain] if chain and len(chain) == jumps + 1 else []


def place_of(stars: StarMap, name: str, day: date) -> Place:
    """A world that is not on the map keeps its name, and has no owner."""
    if (number := stars.find(name)) is None:
        return Place(world=name)
    world = stars.worlds[number]
    return Place(world=world.name, owner=next(iter(world.owners(day)), None))


def remeasure(offer: Contract, before: StarMap, after: StarMap, origin: str) -> None:
    """The company has moved, or the map has changed. A distance that the GM typed stands."""
    if offer.is_local or offer.jumps != distance(before, offer.origin, offer.world):
        return
    if (jumps := distance(after, origin, offer.world)) is not None:
        offer.origin, offer.jumps = origin, jumps
