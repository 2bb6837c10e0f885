"""An entity's record sheet: its locations as MegaMek numbers them, and our line of marks."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from xml.etree.ElementTree import Element, SubElement

from kitgen.importers.xml_file import as_name, attributes, flag, whole
from kitgen.model.record_sheet import SYSTEMS, words_of

STRUCTURE = 20  # a fighter's, which only MekBay writes as a location
TURRET = 8  # past the hull of any vehicle
# MekBay numbers only a biped's locations as MegaMek does. The rest it tells apart by their text.
_MEKBAY = {
    "Front Right Leg": 4, "Front Left Leg": 5, "Rear Right Leg": 6, "Rear Left Leg": 7,
    "FR": 1, "RS": 2, "LS": 3, "RR": 4, "RO": 5, "TU": TURRET, "FT": TURRET,
    "FRRS": 2, "FRLS": 3, "RRRS": 2, "RRLS": 3,
    "LWG": 1, "RWG": 2, "AFT": 3, "Structural Integrity": STRUCTURE,
    **{f"T{suit}": suit for suit in range(1, 7)},
}  # fmt: skip
_VEHICLES = ("tracked", "wheeled", "hover", "vtol", "wige", "naval", "hydrofoil", "submarine")
_HEAD, _CENTRE, _RIGHT_TORSO, _LEFT_TORSO = range(4)
_COCKPIT, _GYRO = 3, range(4, 8)  # slots, which MegaMek knows only by position
_NAMED_SYSTEM = re.compile(r"\b(engine|gyro|cockpit)\b")
_WORKING = ("0", "false", "none", "")
_LOST_IF_NONE = ("lifesupport", "gear", "dockingcollar", "kfboom")
_MOST_MARKS = 200  # more than a record sheet has room for
# MekBay names these, and MegaMek knows them only as `System`.
_SYSTEM = re.compile(
    r"(?i)\b(engine|gyro|cockpit|sensors|life support|shoulder|hip|(arm|leg|hand|foot) actuator)\b"
)
_ARMOUR_TYPES = {"front": {}, "rear": {"type": "Rear"}, "internal": {"type": "Internal"}}


@dataclass
class Location:
    """Points are those left, and are given only where some are gone."""

    points: dict[str, int] = field(default_factory=dict)  # front, rear and internal
    is_destroyed: bool = False
    is_blown_off: bool = False
    is_breached: bool = False
    slots_hit: int = 0
    systems_hit: list[str] = field(default_factory=list)  # engine, gyro or cockpit, for each hit

    @property
    def is_lost(self) -> bool:
        return self.is_destroyed or self.is_blown_off or self.points.get("internal") == 0


def locations_of(entity: Element) -> dict[int, Location]:
    found: dict[int, Location] = {}
    for index, element in numbered_locations(entity):
        _mark(found.setdefault(index, Location()), index, element)
    return found


def numbered_locations(entity: Element) -> Iterator[tuple[int, Element]]:
    movement = attributes(entity).get("type", "").lower()
    has_crew = attributes(entity.find("crew")).get("crewtype") == "crew"
    for element in entity.findall("location"):
        label = (element.text or "").strip()
        index = _MEKBAY.get(label) or whole(attributes(element).get("index", ""))
        if label == "Right Torso" and has_crew and movement in _VEHICLES:
            index = TURRET  # MekBay has one code for that and for a rear turret
        yield index, element


def _mark(location: Location, index: int, element: Element) -> None:
    location.is_destroyed |= flag(attributes(element), "isdestroyed")
    location.is_blown_off |= element.find("blownoff") is not None
    location.is_breached |= element.find("breached") is not None
    location.slots_hit += len(element.findall("stabilizer"))
    for armor in map(attributes, element.findall("armor")):
        if (points := armor.get("points", "n/a").lower()) != "n/a":
            left = 0 if points == "destroyed" else max(0, whole(points))
            location.points[armor.get("type", "front").lower()] = left
    for slot in map(attributes, element.findall("slot")):
        if flag(slot, "ishit", "isdestroyed", "ismissing"):
            location.slots_hit += 1
            system = _system(slot.get("type", "").lower(), index, slot.get("index", ""))
            location.systems_hit += [system] if system else []


def _system(name: str, location: int, slot: str) -> str | None:
    """MekBay names what is in the slot, and MegaMek calls them all `System`."""
    if name != "system":
        named = _NAMED_SYSTEM.search(name)
        return named[1] if named else None
    if location == _HEAD:
        return "cockpit" if whole(slot) == _COCKPIT else None
    if location == _CENTRE and whole(slot) in _GYRO:
        return "gyro"
    return "engine" if location in (_CENTRE, _RIGHT_TORSO, _LEFT_TORSO) else None


def criticals_of(entity: Element) -> dict[str, int]:
    """`motive` is the movement points that are lost."""
    found = {
        name: int(value[:9]) if value.isdecimal() else 1
        for tag in ("tcriticals", "acriticals", "dcriticals")
        for name, value in attributes(entity.find(tag)).items()
        if value.lower() not in _WORKING or (name in _LOST_IF_NONE and value.lower() == "none")
    }
    motive = attributes(entity.find("motive"))
    if any(map(whole, motive.values())):
        found["motive"] = whole(motive.get("damage", ""))
        # Old versions say so outright, but they also say it of a vehicle that only lacks a crew.
        if attributes(entity.find("movement")).get("speed", "").lower() == "immobile":
            found["immobile"] = 1
    if entity.find("turretlock") is not None:
        found["turret"] = 1
    if attributes(entity.find("structural")).get("integrity") == "0":
        found["broken-up"] = 1
    return found


def marks_on(entity: Element) -> tuple[str, ...]:
    is_vtol = attributes(entity).get("type", "").lower() == "vtol"
    marks = []
    for index, element in numbered_locations(entity):
        if index == STRUCTURE:
            left = (attributes(armor).get("points", "") for armor in element.findall("armor"))
            marks += [f"structural integrity {whole(points)}" for points in left]
            continue
        is_mekbays_turret = index == TURRET and attributes(element).get("index") != str(TURRET)
        number = 5 + is_vtol if is_mekbays_turret else index
        marks += [f"{number} {mark}" for mark in _in_location(element)]
    for system in (child for child in entity if child.tag in SYSTEMS):
        marks += [f"{system.tag} {name} {value}" for name, value in system.items()]
    return tuple(marks[:_MOST_MARKS])


def _in_location(location: Element) -> Iterator[str]:
    if flag(attributes(location), "isdestroyed"):
        yield "destroyed"
    for tag, mark in (("blownoff", "blown-off"), ("breached",) * 2, ("stabilizer",) * 2):
        if location.find(tag) is not None:
            yield mark
    for armor in map(attributes, location.findall("armor")):
        if (points := armor.get("points", "n/a").lower()) != "n/a":
            left = 0 if points == "destroyed" else max(0, whole(points))
            yield f"{armor.get('type', 'front').lower()} {left}"
    for slot in map(attributes, location.findall("slot")):
        if flag(slot, "ishit", "isdestroyed"):
            name = as_name(slot.get("type", ""))[:60].strip()
            name = "System" if _SYSTEM.search(name) else name
            yield f"{'bin' if 'shots' in slot else 'slot'} {slot.get('index', '')} {name}"


def add_marks(entity: Element, marks: Iterable[str]) -> None:
    parents: dict[str, Element] = {}
    for at, what, *rest in map(words_of, marks):
        if at not in parents:
            is_location = at.isdecimal()
            parents[at] = (
                SubElement(entity, "location", index=at) if is_location else SubElement(entity, at)
            )
        parent = parents[at]
        if at in SYSTEMS:
            parent.set(what, rest[0])
        elif what == "destroyed":
            parent.set("isDestroyed", "true")
        elif what in _ARMOUR_TYPES:
            points = rest[0] if int(rest[0]) else "Destroyed"
            SubElement(parent, "armor", {"points": points, **_ARMOUR_TYPES[what]})
        elif what in ("slot", "bin"):
            slot = SubElement(parent, "slot", index=rest[0], type=rest[1])
            slot.attrib |= {"shots": "0"} if what == "bin" else {}
            slot.attrib |= {"isHit": "true", "isDestroyed": "true"}
        elif what == "stabilizer":
            SubElement(parent, what, isHit="true")
        else:
            SubElement(parent, "blownOff" if what == "blown-off" else what)
