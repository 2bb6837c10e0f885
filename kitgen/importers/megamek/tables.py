"""A folder's assignment tables: their rows, and whom each serves."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass

from kitgen.importers.assignment_table import AssignmentTable
from kitgen.importers.megamek.files import refuse
from kitgen.importers.megamek.trees import Tree
from kitgen.model.units import UnitKind, Weight
from kitgen.rules.assignments import QUALITIES, Entry, Service
from kitgen.rules.catalogue import Catalogue

_GENERAL = "periphery"
# For each of our families of tables: MekHQ's faction codes, and the words in MegaMek's names.
_FAMILIES = {
    "kurita": ("DC", "kurita|draconis"),
    "davion": ("FS FC", "davion|federated"),
    "steiner": ("LA", "steiner|lyran"),
    "marik": ("FWL", "marik|free worlds"),
    "liao": ("CC", "liao|capellan"),
    "rasalhague": ("FRR", "rasalhague"),
    "comstar": ("CS", "comstar|com guards?"),
    "republic": ("ROS", "republic of the sphere|rots"),
    "star-league": ("SL", "star league"),
    "major-periphery": ("TC MOC OA", "taurian|canopus|outworlds"),
    "clan": ("CLAN CJF CW CGB CSJ CNC CSV CHH CWE RD", "clans?"),
    _GENERAL: ("General MERC Periphery", "mercenary|mercenaries|periphery"),
}
_CLAN_RATINGS = {"KESHIK": "A", "FL": "B", "SL": "C", "SOL": "D", "PG": "F", "PGC": "F"}
# The rating of the table that each quality of a Clan line rolls on.
_CLAN_LINES = {"clan-front": "ABBBB", "clan-second": "CCCDF"}
_USUAL_SOURCE = "xotl"  # MekHQ's first choice


@dataclass(frozen=True)
class Found:
    file: str
    table: AssignmentTable


@dataclass(frozen=True)
class Purpose:
    era: int
    families: list[str]
    weights: list[Weight]
    ratings: list[str]  # none for any


def indexed_purposes(era: Tree) -> Iterator[tuple[str, Purpose]]:
    """From one era of MekHQ's index of tables."""
    year = era.text("year")
    for rat in era.trees("rat") if re.fullmatch(r"\d{4}", year) else ():
        codes, classes = {*rat.words("factions")}, rat.words("weightclasses")
        families = [family for family, (own, _) in _FAMILIES.items() if codes & {*own.split()}]
        weights = [weight for weight in Weight if weight[0].upper() in classes]
        ratings = [_CLAN_RATINGS.get(word.upper(), word) for word in rat.words("ratings")]
        yield rat.text("name"), Purpose(int(year), families, weights, ratings)


def usable_rows(
    tables: Mapping[str, Found], catalogue: Catalogue, skip: Callable[[str, str, int], None]
) -> dict[str, list[Entry]]:
    """Without the units that we lack, or the tables that lead to none that we have."""
    _refuse_circles(tables)
    rows: dict[str, list[Entry]] = {}
    for name, found in tables.items():
        rows[name] = []
        for row in found.table.rows:
            if row.is_table and row.name in tables:
                rows[name].append(Entry(row.name, row.weight, None))
            elif not row.is_table and (design := catalogue.get(row.name)):
                rows[name].append(Entry(design.name, row.weight, design.year))
            else:
                kind = "table" if row.is_table else "usable unit"
                skip(found.file, f"There is no {kind} {row.name[:80]!r}.", row.line)
    live = _leading_to(
        (name for name, entries in rows.items() if any(e.year is not None for e in entries)), tables
    )
    return {
        name: [entry for entry in entries if entry.year is not None or entry.name in live]
        for name, entries in rows.items()
        if name in live
    }


def _refuse_circles(tables: Mapping[str, Found]) -> None:
    """MegaMek's own tables roll salvage on each other. Only a circle with no way out is a fault."""
    exits = (
        name
        for name, found in tables.items()
        if not found.table.rows
        or any(not row.is_table or row.name not in tables for row in found.table.rows)
    )
    if trapped := tables.keys() - _leading_to(exits, tables):
        name, path = min(trapped), dict[str, None]()
        while name not in path:
            path[name] = None
            name = tables[name].table.rows[0].name
        circle = [*path][[*path].index(name) :]
        shown = " → ".join([*circle[:5], *["…"] * (len(circle) > 5), name])
        cause = f"These tables refer to each other in a circle, and never give a unit: {shown}."
        refuse(tables[name].file, cause, "Give one of them a unit, or take them out.")


def _leading_to(ends: Iterable[str], tables: Mapping[str, Found]) -> set[str]:
    callers: dict[str, list[str]] = {}
    for name, found in tables.items():
        for row in found.table.rows:
            if row.is_table:
                callers.setdefault(row.name, []).append(name)
    reached, waiting = set(), list(ends)
    while waiting:
        reached.add(name := waiting.pop())
        waiting += callers.pop(name, ())
    return reached


def services(
    tables: Mapping[str, Found],
    rows: Mapping[str, list[Entry]],
    indexed: Mapping[str, list[Purpose]],
    catalogue: Catalogue,
) -> dict[tuple[str, Weight, str], list[Service]]:
    """The tables for each family, weight and quality."""
    served: dict[tuple[str, Weight, str], list[Service]] = {}
    for name, entries in rows.items():
        file = tables[name].file
        kinds = Counter(catalogue.designs[e.name].kind for e in entries if e.year is not None)
        kind = max(kinds, key=kinds.__getitem__, default=UnitKind.MECH)
        for purpose in indexed.get(name) or _named_purposes(name, file):
            if len(purpose.weights) != 1:
                continue  # the rules roll the weight first
            rank = 2 * (not purpose.ratings) + (_USUAL_SOURCE not in file.lower())
            for family, ratings in _lines(purpose.families, kind):
                for quality, rating in zip(QUALITIES, ratings, strict=True):
                    if rating in (purpose.ratings or QUALITIES):
                        key = (family, purpose.weights[0], quality)
                        served.setdefault(key, []).append(Service(name, purpose.era, rank))
    return served


def _lines(families: Iterable[str], kind: UnitKind) -> Iterator[tuple[str, str]]:
    for family in families:
        if kind is UnitKind.MECH:
            yield from _CLAN_LINES.items() if family == "clan" else [(family, QUALITIES)]
        elif kind is UnitKind.VEHICLE and family == _GENERAL:
            yield "vehicles", QUALITIES


def _named_purposes(name: str, file: str) -> Iterator[Purpose]:
    """With no index, from a name such as `Kurita 3050 Medium Mechs B`, or else its folders."""
    for text in (name, f"{name} {file}"):
        text = re.sub(r"[^a-z0-9]+", " ", text.lower())
        year = re.search(r"\b(2[3-9]|3[0-2])\d\d\b", text)
        families = [f for f, (_, words) in _FAMILIES.items() if re.search(rf"\b({words})\b", text)]
        if year and families:
            weights = [weight for weight in Weight if weight in text.split()]
            rating = re.search(rf"[ (]([{QUALITIES}])\)?$", name)
            yield Purpose(int(year[0]), families[:1], weights, [rating[1]] if rating else [])
            return
