"""MegaMek's unit lists and battle records (`.mul`)."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from kitgen.importers.entity import Entity, Pilot, read_entity
from kitgen.importers.entity_sheet import add_marks
from kitgen.importers.xml_file import attributes, is_newer, naming, read_xml
from kitgen.model.errors import refuse_file
from kitgen.model.people import FATAL_HITS
from kitgen.model.units import Damage
from kitgen.model.wording import counted

MOST_MEGABYTES = 10
MOST_UNITS = 2000
_VERSION = "0.49.19"  # the lobby warns of a list with none
_SECTIONS = ("survivors", "allies", "salvage", "retreated", "devastated")
_VALUES = re.compile(rb'\s\w+="[^"]*"')
_EDGE_USES = ("headhit", "tac", "ko", "explosion")  # without them, older versions never spend it


@dataclass(frozen=True)
class Kill:
    killed: str  # as displayed: the unit, any number that tells twins apart, and its owner
    killer: str  # a unit's id, if one is known

    @property
    def name(self) -> str:
        return re.sub(r"( #\d+| ID:\d+)? \((?:[^()]|\([^()]*\))*\)$", "", self.killed)


@dataclass(frozen=True)
class UnitList:
    path: Path
    is_record: bool
    entities: list[Entity]
    kills: list[Kill]
    warnings: list[str]
    has_wounds: bool = True  # MekBay writes neither hits nor ejections

    @property
    def units(self) -> list[Entity]:
        return [entity for entity in self.entities if not entity.is_on_foot]


def read_unit_list(path: Path) -> UnitList:
    roots = ("unit", "record", "entity")
    root = read_xml(path, "a MegaMek unit list", roots, MOST_MEGABYTES, _escaped)
    plain = [*root.findall("entity"), *root.findall("unit/entity")]
    found = [("", e) for e in ([root] if root.tag == "entity" else plain)]
    found += [
        (part.tag, e) for part in root if part.tag in _SECTIONS for e in part.findall("entity")
    ]
    version = attributes(root).get("version", "")
    newer = f"The file is from MegaMek {version[:20]}, which is newer than kitgen knows."
    if not found:
        cause = f"{newer} No units are found." if is_newer(version) else "The list has no units."
        refuse_file(path, cause, "Save the list again with its units.")
    if len(found) > MOST_UNITS:
        refuse_file(path, f"The list has over {MOST_UNITS:,} units.", "Save a smaller one.")
    entities = []
    for number, (section, element) in enumerate(found, start=1):
        with naming(path, f"Unit {number} ({element.get('chassis', 'unnamed')[:60]})"):
            entities.append(read_entity(element, section))
    kills = [
        Kill(kill.get("killed", ""), kill.get("killer", "").lower().removeprefix("none"))
        for kill in map(attributes, root.findall("kills/kill"))
    ]
    warnings = [f"{newer} Check what was read."] if is_newer(version) else []
    lists = [part for part in (root, *root) if part.tag in ("unit", "record", *_SECTIONS)]
    if unseated := sum(child.tag in ("pilot", "crew") for part in lists for child in part):
        warnings.append(f"Left out: {counted(unseated, 'pilot')} with no unit.")
    has_wounds = not version.startswith("mekbay")
    return UnitList(path, root.tag == "record", entities, kills, warnings, has_wounds)


def _escaped(content: bytes) -> bytes:
    """MegaMek writes `&` and `<` in a name or a file’s path as they are."""

    def escape(name: re.Match[bytes]) -> bytes:
        return re.sub(rb"&(?!(amp|lt|gt|quot|apos|#\w+);)", b"&amp;", name[0]).replace(
            b"<", b"&lt;"
        )

    return _VALUES.sub(escape, content)


def write_unit_list(entities: Iterable[Entity]) -> bytes:
    root = Element("unit", version=_VERSION)
    forces: dict[str, int] = {}
    for entity in entities:
        element = _add(
            root,
            "entity",
            chassis=entity.chassis,
            externalId=entity.id,
            commander="true" * entity.is_commander,
            deployment=entity.turn or None,
            kitgenTons=entity.tons,
            kitgenState=None if entity.state is Damage.UNDAMAGED else entity.state,
        )
        element.set("model", entity.model)
        if entity.movement:
            element.set("type", entity.movement.capitalize())
        if entity.pilot:
            _add_pilot(element, entity.pilot)
        add_marks(element, entity.marks)
        if name := entity.force.replace("|", "/"):
            _add(element, "Force", force=f"{name}|{forces.setdefault(name, len(forces) + 1)}||")
    indent(root)
    return f'<?xml version="1.0" encoding="UTF-8"?>\n{tostring(root, "unicode")}\n'.encode()


def _add_pilot(entity: Element, pilot: Pilot) -> None:
    uses = [f"edge_when_{use}" for use in _EDGE_USES]
    element = _add(
        entity,
        "pilot",
        name=pilot.name or "Unnamed",
        nick=pilot.callsign,
        gunnery=pilot.gunnery,
        piloting=pilot.piloting,
        hits="Dead" if pilot.hits == FATAL_HITS else pilot.hits or None,
        externalId=pilot.id,
        advantages="::".join(pilot.advantages),
        edge="::".join([f"edge {pilot.edge}", *uses]) if pilot.edge else None,
    )
    element.set("size", str(pilot.size or ""))  # left empty, it is a full crew; left out, one


def _add(parent: Element, tag: str, **values: object) -> Element:
    given = {name: str(value) for name, value in values.items() if value not in (None, "")}
    return SubElement(parent, tag, given)
