"""Employers and enemies, the worlds that they hold, and the jumps between those."""

from datetime import date
from difflib import get_close_matches

from kitgen.engine.turn import Turn
from kitgen.model.company import Place
from kitgen.model.contract import Contract, Party
from kitgen.model.dates import parse_date
from kitgen.model.errors import Code, KitgenError
from kitgen.model.messages import Message, sentences
from kitgen.model.names import find, new_id, slug, title
from kitgen.rules.rulebook import Rules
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


HOUSE = "is-house"
MINOR = "minor-faction"
CLAN = "clan"
REBELS = "rebels"
PIRATES = "pirates"
_HOUSES = {
    "davion": "federated-suns",
    "kurita": "draconis-combine",
    "liao": "capellan-confederation",
    "marik": "free-worlds-league",
    "steiner": "lyran-commonwealth",
}
_NEAR_MISS = 0.88


def party(rules: Rules, faction: str, year: int) -> Party:
    """A faction that the list does not name, such as a house table's, is a minor one."""
    factions = rules.column("faction.list")
    row = factions.get(faction)
    name = row.label if row else title(faction)
    row = row or factions.row(MINOR)
    kind = row.text("kind")
    change = rules.column("faction.changes").get(faction)
    if change and year >= change.integer("from"):
        name, kind = change.text("name", name), change.text("kind", kind)
    return Party(id=new_id(faction, ()), name=name, kind=kind, units=row.text("units"))


def typed_faction(turn: Turn, typed: str) -> str:
    """The listed faction that the GM means, or else their own name for one."""
    factions = {
        row.key: [row.label, party(turn.rules, row.key, turn.today.year).name]
        for row in turn.rules.column("faction.list").rows
    }
    if (house := _HOUSES.get(slug(typed).removeprefix("house-"))) in factions:
        return str(house)
    try:
        return find(typed, factions, "faction")
    except KitgenError as unknown:
        fix = unknown.problems[0].fix
        # Pay and units go by the faction, so a slip of the pen must not found a new one.
        known, wanted = [slug(name) for names in factions.values() for name in names], slug(typed)
        is_slip = get_close_matches(wanted, known, n=1, cutoff=_NEAR_MISS)
        if (is_slip or any(name.startswith(wanted) for name in known)) and not turn.roller.reason:
            own = Message('If it is a faction of your own, add {reason="why"}.')
            raise KitgenError(
                unknown.problems[0].cause, sentences(fix, own), Code.FORBIDDEN
            ) from None
        turn.warn(f"'{typed}' is taken as a minor faction of your own. {fix}")
        return typed


def typed_party(turn: Turn, typed: str) -> Party:
    return party(turn.rules, typed_faction(turn, typed), turn.today.year)


def is_hiring_hall(rules: Rules, world: str, today: date) -> bool:
    hall = rules.column("contract.hiring-halls").get(world)
    if hall is None:
        return False
    try:
        opens, closes = parse_date(hall.text("opens")), parse_date(hall.text("closes", str(today)))
    except ValueError as error:
        hall.source.refuse(f"has a wrong date in row {hall.key}.", str(error))
    return opens <= today <= closes


def capital_of(rules: Rules, world: str, year: int) -> str | None:
    capital = rules.column("world.capitals", year=year).get(world)
    return capital.result if capital else None


def is_minor_world(rules: Rules, place: Place, today: date) -> bool:
    stars = rules.star_map
    world = stars.find(place.world)
    mapped = None if world is None else next(iter(stars.worlds[world].owners(today)), None)
    owner = place.owner or capital_of(rules, place.world, today.year) or mapped
    return owner is not None and party(rules, owner, today.year).kind == MINOR


def is_backwater(rules: Rules, place: Place, today: date) -> bool:
    world = rules.star_map.find(place.world)
    return place.backwater or (world is not None and rules.star_map.is_interior(world, today))
