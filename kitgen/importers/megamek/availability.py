"""The force generator's files, `forcegenerator/3145.xml`, as assignment tables.

Each says how common a chassis is in a faction, and then each model within that chassis. Two points
of rating double the weight.
"""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from kitgen.importers.megamek.files import File, UnreadableError
from kitgen.importers.megamek.trees import Tree, xml_records
from kitgen.model.units import UnitKind, Weight
from kitgen.rules.assignments import QUALITIES, Entry, Service
from kitgen.rules.catalogue import Catalogue, Design
from kitgen.rules.rulebook import Rules

_YEAR = re.compile(r"(\d{4})\.xml$", re.IGNORECASE)
_RATING = re.compile(r"(\d{1,2})([+-]?)(?::(\d{4}))?")
_HIGHEST = 20
_KINDS = {"mek": UnitKind.MECH, "mech": UnitKind.MECH, "tank": UnitKind.VEHICLE}
_NOT_FOR_THE_LINE = {"civilian", "support", "cargo", "artillery", "engineer", "minesweeper"}
_SCALE = 1000  # of a chassis of rating 0, so that weights are whole numbers
_OMNI_BIAS = 4  # the front line has most of a Clan's OmniMechs
_HANDICAP = 10  # years, so that a finished table of the same time is preferred
_CLANS = [f"{clan} CLAN.IS CLAN" for clan in ("CWE CW", "CJF", "RD CGB", "CHH")]
# For each of our families, the factions that it pools. Each is followed by those it inherits from.
_POOLS = {
    "kurita": ["DC IS"],
    "davion": ["FS IS"],
    "steiner": ["LA IS"],
    "marik": ["FWL MSC IS"],
    "liao": ["CC IS"],
    "rasalhague": ["FRR IS"],
    "comstar": ["CS IS", "WOB IS"],
    "republic": ["ROS IS"],
    "periphery": ["MERC IS", "Periphery"],
    "major-periphery": ["TC Periphery", "MOC Periphery"],
    "clan-front": _CLANS,
    "clan-second": _CLANS,
    "vehicles": ["MERC IS"],
}


class Rating(NamedTuple):
    by_quality: tuple[int, ...]  # from A to F
    since: int


Ratings = dict[str, Rating]


@dataclass(frozen=True)
class Chassis:
    kind: UnitKind
    ratings: Ratings
    models: dict[str, Ratings]  # by full name


def era_of(file: File) -> int:
    found = _YEAR.search(file.name)
    assert found
    return int(found[1])


def read_availability(file: File) -> list[Chassis]:
    sections = (tree for tag, tree in xml_records(file, ("ratgen",)) if tag == "units")
    listed = [chassis for section in sections for chassis in section.trees("chassis")]
    if not listed:
        raise UnreadableError("It lists no units, as the force generator’s files do.")
    return [
        Chassis(kind, _ratings(chassis), dict(_models(chassis)))
        for chassis in listed
        if (kind := _KINDS.get(chassis.text("unittype").lower()))
    ]


def _models(chassis: Tree) -> Iterator[tuple[str, Ratings]]:
    for model in chassis.trees("model"):
        if not _NOT_FOR_THE_LINE.intersection(model.words("roles")):
            yield f"{chassis.text('name')} {model.text('name')}".strip(), _ratings(model)


def _ratings(tree: Tree) -> Ratings:
    """From `DC:5,CS:4-,CGS:2+:3020`, or the newer `FS!A:7!B:5`. A code that is neither is none."""
    found = {}
    for code in tree.text("availability").split(","):
        faction, _, levels = code.strip().partition("!")
        if levels:
            given = dict(re.findall(r"([^!:]+):(\d{1,2})", levels))
            # A Clan's levels have names of their own.
            usual = 0 if given.keys() & {*QUALITIES} else max(map(int, given.values()), default=0)
            steps, since = [int(given.get(quality, usual)) for quality in QUALITIES], 0
        elif match := _RATING.fullmatch(faction.partition(":")[2].strip()):
            faction, since = faction.partition(":")[0].strip(), int(match[3] or 0)
            falls = {"+": range(5), "-": range(4, -1, -1), "": [0] * 5}[match[2]]
            steps = [int(match[1]) - fall for fall in falls]
        else:
            continue
        found[faction] = Rating(tuple(min(step, _HIGHEST) for step in steps), since)
    return found


def generated_tables(
    eras: Mapping[int, Sequence[Chassis]], catalogue: Catalogue, rules: Rules
) -> tuple[dict[str, list[Entry]], dict[tuple[str, Weight, str], list[Service]]]:
    """A table for each era, family and weight, and whom each serves."""
    rows: dict[str, list[Entry]] = {}
    served: dict[tuple[str, Weight, str], list[Service]] = {}
    for era, listed in sorted(eras.items()):
        designs = {name: catalogue.get(name) for chassis in listed for name in chassis.models}
        for family in _POOLS:
            by_weight: dict[Weight, list[Entry]] = {}
            for design, entry in _entries(family, listed, designs):
                weight = rules.row("unit.weight-class", design.tons).choice(Weight)
                by_weight.setdefault(weight, []).append(entry)
            for weight, entries in by_weight.items():
                rows[name := f"Force generator {era} {family} {weight}"] = entries
                for quality in QUALITIES:
                    service = Service(name, era, 0, _HANDICAP)
                    served.setdefault((family, weight, quality), []).append(service)
    return rows, served


def _entries(
    family: str, listed: Iterable[Chassis], designs: Mapping[str, Design | None]
) -> Iterator[tuple[Design, Entry]]:
    kind = UnitKind.VEHICLE if family == "vehicles" else UnitKind.MECH
    pools = [(*pool.split(), "General") for pool in _POOLS[family]]
    for chassis in (each for each in listed if each.kind is kind):
        weights: dict[str, list[float]] = {}
        years: dict[str, int] = {}
        for pool in pools:
            for name, shares, since in _shares(chassis, pool):
                sums = weights.get(name, [0] * len(QUALITIES))
                weights[name] = [one + other for one, other in zip(sums, shares, strict=True)]
                years[name] = min(since, years.get(name, since))
        for name, shares in weights.items():
            design = designs[name]
            if design and design.kind is kind and any(shares):
                is_favoured = family.startswith("clan") and design.omni == (family == "clan-front")
                whole = [round(share * _SCALE * _OMNI_BIAS**is_favoured) for share in shares]
                yield design, Entry(design.name, 0, max(design.year, years[name]), whole)


def _shares(chassis: Chassis, pool: Sequence[str]) -> Iterator[tuple[str, list[float], int]]:
    """Each model's part of the chassis's weight at each quality, and its first year there."""
    if (own := _inherited(chassis.ratings, pool)) is None:
        return
    models = {n: r for n, ratings in chassis.models.items() if (r := _inherited(ratings, pool))}
    totals = [sum(_weight(r.by_quality[q]) for r in models.values()) for q in range(len(QUALITIES))]
    for name, rating in models.items():
        parts = zip(own.by_quality, rating.by_quality, totals, strict=True)
        shares = [_weight(whole) * _weight(part) / (total or 1) for whole, part, total in parts]
        yield name, shares, max(own.since, rating.since)


def _inherited(ratings: Ratings, pool: Sequence[str]) -> Rating | None:
    return next((ratings[faction] for faction in pool if faction in ratings), None)


def _weight(rating: int) -> float:
    return float(2 ** (rating / 2)) if rating > 0 else 0
