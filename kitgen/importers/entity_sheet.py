"""The marks on an entity's record sheet, with every location numbered as MegaMek numbers it."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from xml.etree.ElementTree import Element

from kitgen.importers.xml_file import attributes, flag, whole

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
