"""An entity's damage as kitgen's line of marks, and back as MegaMek's MULParser reads it."""

import re
from collections.abc import Iterable, Iterator
from xml.etree.ElementTree import Element, SubElement

from kitgen.importers.entity_sheet import STRUCTURE, TURRET, numbered_locations
from kitgen.importers.xml_file import as_name, attributes, flag, whole
from kitgen.model.record_sheet import SYSTEMS, words_of

_MOST_MARKS = 200  # more than a record sheet has room for
# MekBay names these, and MegaMek knows them only as `System`.
_SYSTEM = re.compile(
    r"(?i)\b(engine|gyro|cockpit|sensors|life support|shoulder|hip|(arm|leg|hand|foot) actuator)\b"
)
_ARMOUR_TYPES = {"front": {}, "rear": {"type": "Rear"}, "internal": {"type": "Internal"}}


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
