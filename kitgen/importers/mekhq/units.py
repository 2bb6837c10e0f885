"""The units of a save, what their parts tell of them, and the forces that hold them."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from xml.etree.ElementTree import Element

from kitgen.importers.entity import Entity, read_entity
from kitgen.importers.megamek.units import design_in
from kitgen.importers.xml_file import as_name, is_true, number_of, text_of, whole
from kitgen.model.units import Condition, Technology, UnitKind
from kitgen.rules.catalogue import Design

_QUALITIES = {grade: step for grades in ("abcdef", "012345") for step, grade in enumerate(grades)}
# By the start of a part's class. The first that a unit has decides.
_KINDS_BY_PART = (
    (("battlearmor", "baarmor"), UnitKind.BATTLE_ARMOR),
    (("infantry",), UnitKind.INFANTRY),
    (("meklocation", "protomek"), UnitKind.MECH),
    (("rotor",), UnitKind.VTOL),
    (("tanklocation",), UnitKind.VEHICLE),
    (("avionics", "structuralintegrity"), UnitKind.FIGHTER),
)
_HEAVIEST_SMALL_CRAFT = 200


@dataclass(frozen=True)
class SavedUnit:
    id: str
    entity: Entity
    nickname: str
    history: str
    drivers: tuple[str, ...]
    gunners: tuple[str, ...]
    crew: tuple[str, ...]  # all of them, once each and the drivers first
    force: str
    is_mothballed: bool
    is_unfinished: bool  # on order, or in a refit
    # From its parts:
    kind: UnitKind | None
    is_large_craft: bool
    tons: int | None
    walk: int | None
    jump: int | None
    tech: Technology | None
    condition: Condition


@dataclass(frozen=True)
class SavedForce:
    id: str
    name: str
    above: tuple[str, ...]  # the nearest two forces that hold it, short of the root
    units: tuple[str, ...]  # some may no longer exist


def parts_by_unit(root: Element) -> dict[str, list[Element]]:
    """Spares are under the empty id."""
    parts = defaultdict(list)
    for part in root.findall("parts/part"):
        parts[text_of(part, "unitid").lower().removeprefix("-1")].append(part)
    return parts


def id_of(unit: Element) -> str:
    return as_name(unit.get("id", "")).lower()


def read_customs(root: Element) -> dict[str, Design | None]:
    """The designs that the save carries, by name."""
    return {
        as_name(text_of(custom, "name")): design_in(text_of(custom, "mtf", "blk"))
        for custom in root.findall("custom")
    }


def read_unit(
    unit: Element, parts: Sequence[Element], customs: Mapping[str, Design | None]
) -> SavedUnit:
    if (element := unit.find("entity")) is None:
        raise ValueError("It has no entity.")
    entity = read_entity(element)
    entity = replace(entity, id=id_of(unit), design=customs.get(entity.name))

    def ids(*tags: str) -> tuple[str, ...]:
        homes = (unit, *unit.findall("mothballinfo"))
        found = (e.text or "" for tag in tags for home in homes for e in home.findall(tag))
        named = (text.strip().lower() for text in found)
        return tuple(dict.fromkeys(key for key in named if key not in ("", "-1", "null")))

    classes = [_class_of(part) for part in parts]
    kinds = (kind for starts, kind in _KINDS_BY_PART if any(c.startswith(starts) for c in classes))
    kind = next(kinds, None)
    if kind is UnitKind.INFANTRY:  # whose marks only count the soldiers who are assigned today
        entity = replace(entity, locations={})
    if "kfdrivecoil" in classes:
        entity = replace(entity, signs=entity.signs | {"kf"})
    tons = max((number_of(part, "unittonnage") for part in parts), default=0) or None
    engines = (number_of(p, "enginerating") for p in parts if _class_of(p).endswith("enginepart"))
    rating, is_mech = max(engines, default=0), kind is UnitKind.MECH
    is_rated = is_mech or (kind is UnitKind.VEHICLE and entity.movement == "tracked")
    return SavedUnit(
        id=entity.id,
        entity=entity,
        nickname=as_name(text_of(unit, "fluffname")),
        history=text_of(unit, "history"),
        drivers=ids("driverid", "pilotid"),
        gunners=ids("gunnerid", "pilotid"),
        crew=ids("driverid", "pilotid", "gunnerid", "vesselcrewid", "navigatorid", "techofficerid"),
        force=next((key for key in ids("formationid", "forceid")), ""),
        is_mothballed=is_true(unit, "mothballed"),
        is_unfinished=unit.find("refit") is not None or number_of(unit, "daystoarrival") > 0,
        kind=kind,
        is_large_craft=(tons or 0) > _HEAVIEST_SMALL_CRAFT and kind in (None, UnitKind.FIGHTER),
        tons=tons,
        walk=min(rating // tons, 30) or None if tons and is_rated else None,
        jump=min(sum(c.endswith("jumpjet") for c in classes), 30) if is_mech else None,
        tech=Technology.CLAN if any(map(_is_clan_frame, parts)) else None,
        condition=_condition(parts or [unit]),
    )


def _class_of(part: Element) -> str:
    return part.get("type", "").rpartition(".")[2].lower().removeprefix("missing")


def _is_clan_frame(part: Element) -> bool:
    return _class_of(part) in ("meklocation", "armor") and is_true(part, "clan")


def _condition(parts: Iterable[Element]) -> Condition:
    grades = (text_of(part, "quality").lower()[-1:] for part in parts)
    steps = [_QUALITIES[grade] for grade in grades if grade in _QUALITIES]
    return Condition.A.shifted(round(sum(steps) / len(steps))) if steps else Condition.D


def read_forces(root: Element) -> Iterator[SavedForce]:
    """Each before those that it holds."""

    def forces_in(holder: Element, *tags: str) -> list[Element]:
        lists = (child for child in holder if child.tag in tags)
        return [force for each in lists for force in each if force.tag in ("force", "formation")]

    waiting: list[tuple[Element, tuple[str, ...] | None]]
    waiting = [(top, None) for top in forces_in(root, "forces", "formations")[::-1]]
    while waiting:
        force, above = waiting.pop()
        units = tuple(map(id_of, force.findall("units/unit")))
        name = as_name(text_of(force, "name")) or "Unnamed"
        yield SavedForce(str(whole(force.get("id", ""))), name, above or (), units)
        chain = () if above is None else (name, *above[:1])
        waiting += [(held, chain) for held in forces_in(force, "subforces", "subformations")[::-1]]
