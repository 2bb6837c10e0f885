"""Employers and enemies, the worlds that they hold, and the jumps between those."""

from contextlib import suppress
from datetime import date
from difflib import get_close_matches

from kitgen.engine.turn import Turn
from kitgen.model.company import Place
from kitgen.model.contract import Contract, Party
from kitgen.model.dates import parse_date
from kitgen.model.errors import Code, KitgenError
from kitgen.model.messages import Message, sentences
from kitgen.model.names import find, new_id, slug, title
from kitgen.model.wording import listed
from kitgen.rules.rulebook import Rules, per_rules
from kitgen.rules.spans import Span, parse_span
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
OTHERS = "others"  # on a table of employers or enemies: no state, but somebody local
KEEPS_YEARS = "faction-years"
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
    kind, units = row.text("kind"), row.text("units")
    change = rules.column("faction.changes").get(faction)
    if change and change.integer("from", year) <= year <= change.integer("to", year):
        name, kind = change.text("name", name), change.text("kind", kind)
        units = change.text("units", units)
    return Party(id=new_id(faction, ()), name=name, kind=kind, units=units)


@per_rules
def years_of(rules: Rules, faction: str) -> tuple[Span, ...]:
    """None for a faction that is always there, as the GM's own are."""
    row = rules.column("faction.list").get(faction)
    spans = [parse_span(word) for word in row.words("years")] if row else []
    if row and None in spans:
        row.source.refuse(f"has wrong years in row {row.key}.", "Write them as 3030..3039 3079..")
    return tuple(filter(None, spans))


def exists(rules: Rules, faction: str, year: int) -> bool:
    spans = years_of(rules, faction)
    return not spans or any(year in span for span in spans)


def is_out_of_time(rules: Rules, faction: str, year: int) -> bool:
    """Whether the rules in force keep it out of that year's play."""
    return rules.is_on(KEEPS_YEARS) and not exists(rules, faction, year)


def has_just_fallen(rules: Rules, faction: str, year: int) -> bool:
    """One that the GM brought in out of its time is theirs to remove."""
    return is_out_of_time(rules, faction, year) and exists(rules, faction, year - 1)


def without_comstar(rules: Rules, label: str, year: int) -> str:
    """An event's name, in a year when somebody else runs the HPG network."""
    return label.replace("ComStar", "HPG") if is_out_of_time(rules, "comstar", year) else label


def dated_label(rules: Rules, result: str, label: str, year: int) -> str:
    """A table's result as that year words it, such as the Lyran Alliance."""
    if rules.column("faction.changes").get(result):
        return party(rules, result, year).name
    return label if result == "comstar" else without_comstar(rules, label, year)


def in_year(rules: Rules, faction: str, year: int) -> str:
    """The faction, or whoever has its place in that year. With no heir, some minor faction has."""
    for _ in rules.column("faction.list").rows:  # two may be each other's heirs
        if not is_out_of_time(rules, faction, year):
            return faction
        faction = rules.row("faction.list", faction).text("heir", MINOR)
    return MINOR


def faction_names(rules: Rules, year: int) -> list[str]:
    """Those that may be named in that year."""
    keys = (row.key for row in rules.column("faction.list").rows)
    return [party(rules, key, year).name for key in keys if not is_out_of_time(rules, key, year)]


def typed_faction(turn: Turn, typed: str) -> str:
    """The listed faction of today that the GM means, or else their own name for one."""
    rules, year = turn.rules, turn.today.year
    faction = named_faction(turn, typed)
    if is_out_of_time(rules, faction, year):
        name, heir = party(rules, faction, year).name, in_year(rules, faction, year)
        spans = listed(map(_in_words, years_of(rules, faction)))
        instead = f", such as {party(rules, heir, year).name}" * (heir != MINOR)
        cause = f"{name} is in play {spans}, and this is {year}."
        turn.forbid(None, cause, f"Name a faction of today{instead}.")
    return faction


def _in_words(years: Span) -> str:
    ends = (("from", years.low), ("to" if years.low else "until", years.high))
    return " ".join(f"{word} {year}" for word, year in ends if year)


def named_faction(turn: Turn, typed: str) -> str:
    """As `typed_faction`, but of any time. A short name means one of today's before any other."""
    rules, year = turn.rules, turn.today.year
    factions = {
        row.key: [row.label, party(rules, row.key, year).name]
        for row in rules.column("faction.list").rows
    }
    if (house := _HOUSES.get(slug(typed).removeprefix("house-"))) in factions:
        return in_year(rules, str(house), year)
    if not any(slug(typed) in map(slug, (key, *names)) for key, names in factions.items()):
        with suppress(KitgenError):
            return find(typed, {k: v for k, v in factions.items() if exists(rules, k, year)}, "")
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
        turn.warn(
            f"'{typed}' is taken as a minor faction of your own. {fix * bool(is_slip)}".strip()
        )
        return typed


def typed_party(turn: Turn, typed: str) -> Party:
    return party(turn.rules, typed_faction(turn, typed), turn.today.year)


def is_hiring_hall(rules: Rules, world: str, today: date) -> bool:
    hall = rules.column("contract.hiring-halls").get(world)
    if hall is None:
        return False
    try:
        opens, closes = parse_date(hall.text("opens")), parse_date(hall.text("closes", str(today)))
        reopens = parse_date(hall.text("reopens")) if "reopens" in hall.values else date.max
    except ValueError as error:
        hall.source.refuse(f"has a wrong date in row {hall.key}.", str(error))
    return opens <= today <= closes or reopens <= today


def capital_of(rules: Rules, world: str, year: int) -> str | None:
    capital = rules.column("world.capitals", year=year).get(world)
    return capital.result if capital and not is_out_of_time(rules, capital.result, year) else None


def is_minor_world(rules: Rules, place: Place, today: date) -> bool:
    stars = rules.star_map
    world = stars.find(place.world)
    mapped = None if world is None else next(iter(stars.worlds[world].owners(today)), None)
    owner = place.owner or capital_of(rules, place.world, today.year) or mapped
    return owner is not None and party(rules, owner, today.year).kind == MINOR


def is_backwater(rules: Rules, place: Place, today: date) -> bool:
    world = rules.star_map.find(place.world)
    return place.backwater or (world is not None and rules.star_map.is_interior(world, today))
