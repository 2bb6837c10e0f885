"""An `entity`: one unit as MegaMek or MekBay writes it, and the state that its damage comes to."""

import re
from dataclasses import dataclass, field, replace
from xml.etree.ElementTree import Element

from kitgen.importers.entity_sheet import STRUCTURE, Location, criticals_of, locations_of, marks_on
from kitgen.importers.megamek.units import packed_design
from kitgen.importers.xml_file import as_name, attributes, flag, whole
from kitgen.model.people import FATAL_HITS, WORST_SKILL
from kitgen.model.record_sheet import written
from kitgen.model.units import Damage, Machine, UnitKind
from kitgen.rules.catalogue import Design

_ON_FOOT = (
    "Pilot", "MechWarrior", "MekWarrior", "Vehicle Crew", "Spacecraft Crew from",
    "Pods/Lifeboats from",
)  # fmt: skip
_KINDS = {
    **dict.fromkeys(("biped", "quad", "tripod", "lam", "quadvee"), UnitKind.MECH),
    **dict.fromkeys(
        ("leg", "jump", "motorized", "motorized scuba", "umu", "scuba"), UnitKind.INFANTRY
    ),
    **dict.fromkeys(("aerodyne", "aerospace", "airship"), UnitKind.FIGHTER),
    "spheroid": UnitKind.DROPSHIP,
    "vtol": UnitKind.VTOL,
}
# Mechanized infantry moves as a vehicle does, so only its name tells.
_TROOPS = re.compile(r"\b(Platoon|Squad|Infantry$|Century \(|Level I\b|Field (Gun|Artillery))")
_SUITED = re.compile(r"\bBattle ?Armor\b|\(Sqd\d\)")
_SHIP_PARTS = ("kf", "sail", "transportbay", "dcriticals")


@dataclass(frozen=True)
class Pilot:
    name: str  # empty for MegaMek's `Unnamed`
    callsign: str = ""
    gunnery: int | None = None
    piloting: int | None = None
    hits: int = 0
    size: int | None = None  # of the crew or platoon, if the file gives it
    ejected: bool = False
    id: str = ""
    advantages: tuple[str, ...] = ()
    edge: int = 0
    implants: tuple[str, ...] = ()
    mates: tuple["Pilot", ...] = ()  # in the other seats of its cockpit


@dataclass(frozen=True)
class Entity:
    chassis: str
    model: str = ""
    movement: str = ""
    id: str = ""
    pilot: Pilot | None = None
    is_commander: bool = False
    force: str = ""  # the lance or the like that holds it
    turn: int = 0  # on which it enters
    quirks: tuple[str, ...] = ()
    section: str = ""  # of a battle record
    locations: dict[int, Location] = field(default_factory=dict)
    criticals: dict[str, int] = field(default_factory=dict)  # hits, on a vehicle or a fighter
    marks: tuple[str, ...] = ()  # its damage, in the words of `model.record_sheet`
    signs: frozenset[str] = frozenset()  # of its kind: a ship's parts, and its type of crew
    design: Design | None = None  # a custom unit's own
    # MegaMek has no place for these. kitgen writes them, so that its own lists read back equal.
    tons: int | None = None
    state: Damage = Damage.UNDAMAGED

    @property
    def name(self) -> str:
        return as_name(f"{self.chassis} {self.model}")

    @property
    def is_on_foot(self) -> bool:
        """An ejected pilot or crew, which is no unit."""
        return self.chassis in _ON_FOOT

    @property
    def suits(self) -> int | None:
        """In a squad of battle armour."""
        found = re.search(r"\(Sqd([1-9])\)", self.name)
        return int(found[1]) if found else None

    @property
    def kind(self) -> UnitKind:
        """As far as its name and its way of moving tell."""
        if self.design:
            return self.design.kind
        if _SUITED.search(self.name) and self.movement not in ("biped", "aerodyne", "spheroid"):
            return UnitKind.BATTLE_ARMOR
        if "infantry_crew" in self.signs or self.movement.startswith("beast"):
            return UnitKind.INFANTRY
        is_named_so = _TROOPS.search(self.name) or _TROOPS.search(self.chassis)
        if is_named_so and self.movement not in ("biped", "quad", "aerodyne", "spheroid"):
            return UnitKind.INFANTRY
        return _KINDS.get(self.movement, UnitKind.VEHICLE if self.movement else UnitKind.MECH)


def read_entity(element: Element, section: str = "") -> Entity:
    given = attributes(element)
    if not as_name(given.get("chassis", "")):
        raise ValueError("It has no chassis.")
    levels = attributes(element.find("force")).get("force", "").strip("|").split("||")
    crew_type = attributes(element.find("crew")).get("crewtype", "").lower()
    entity = Entity(
        chassis=as_name(given["chassis"]),
        model=as_name(given.get("model", "")),
        movement=given.get("type", "").lower(),
        id=_id(given),
        pilot=_pilot(element),
        is_commander=flag(given, "commander"),
        force=as_name(levels[-1].partition("|")[0]),
        turn=whole(given.get("deployment", "")),
        quirks=options_in(given.get("quirks", "")),
        section=section,
        locations=locations_of(element),
        criticals=criticals_of(element),
        marks=marks_on(element),
        signs=frozenset([crew_type, *(child.tag for child in element if child.tag in _SHIP_PARTS)]),
        design=packed_design(element.find("construction_data")),
        tons=whole(given.get("kitgentons", "")) or None,
        state=Damage(given.get("kitgenstate") or Damage.UNDAMAGED),
    )
    # MegaMek kills someone on foot as it does a soldier, and may leave their hits as they were.
    is_slain = section == "devastated" or entity.locations.get(0, Location()).is_lost
    if entity.is_on_foot and entity.pilot and is_slain:
        return replace(entity, pilot=replace(entity.pilot, hits=FATAL_HITS))
    return entity


def options_in(text: str) -> tuple[str, ...]:
    return tuple(filter(None, map(as_name, text.split("::"))))


def edge_in(text: str) -> int:
    points = re.search(r"\bedge (\d{1,2})\b", text)
    return int(points[1]) if points else 0


def _id(given: dict[str, str]) -> str:
    return as_name(given.get("externalid", "")).lower() if given.get("externalid") != "-1" else ""


def _pilot(entity: Element) -> Pilot | None:
    seats = [*entity.findall("pilot"), *entity.findall("crew/crewmember")]
    if not seats:
        return None
    crew = attributes(entity.find("crew"))
    first, *mates = (_seated(crew | attributes(seat)) for seat in seats)
    return replace(first, size=first.size or (len(seats) if mates else None), mates=tuple(mates))


def _seated(given: dict[str, str]) -> Pilot:
    by_weapon = [_skill(given, f"gunnery{kind}") for kind in "lmb"]
    gunnery = _skill(given, "gunnery")
    if gunnery is None and (known := [skill for skill in by_weapon if skill is not None]):
        gunnery = sum(known) // len(known)
    name, hits = as_name(given.get("name", "")), given.get("hits", "")
    return Pilot(
        name="" if name == "Unnamed" else name,
        callsign=as_name(given.get("nick", "")),
        gunnery=gunnery,
        piloting=_skill(given, "piloting"),
        hits=FATAL_HITS if hits.lower() == "dead" else min(max(whole(hits), 0), FATAL_HITS),
        size=max(whole(given.get("size", "")), 0) or None,
        ejected=flag(given, "ejected"),
        id=_id(given),
        advantages=options_in(given.get("advantages", "")),
        edge=edge_in(given.get("edge", "")),
        implants=options_in(f"{given.get('implants', '')}::{given.get('eiimplants', '')}"),
    )


def _skill(given: dict[str, str], name: str) -> int | None:
    skill = whole(given[name]) if given.get(name) else None
    if skill is not None and not 0 <= skill <= WORST_SKILL:
        raise ValueError(f"Its {name} is {skill}, and a skill runs from 0 to {WORST_SKILL}.")
    return skill


_HEAD, _CENTRE = 0, 1
# Its legs, and how many of them it cannot move without.
_LEGS = {"quad": ({4, 5, 6, 7}, 3), "quadvee": ({4, 5, 6, 7}, 3), "tripod": ({6, 7, 8}, 3)}
_TWO_LEGS = {6, 7}, 2
_HULL, _SUPERHEAVY_HULL, _ROTOR = range(5), range(7), 5
_HEAVIEST_TANK = 100
_TROOPERS = 0
_BODIES = {UnitKind.VEHICLE: "vehicle", UnitKind.VTOL: "vtol", UnitKind.FIGHTER: "fighter"}


def state_of(entity: Entity, machine: Machine) -> Damage:
    kind = machine.kind
    if entity.section == "devastated" or "broken-up" in entity.criticals:
        return Damage.DESTROYED
    if kind is UnitKind.MECH:
        state = _mech(entity)
    elif kind.is_troops:
        state = _troops(entity, machine)
    elif kind in (UnitKind.FIGHTER, UnitKind.DROPSHIP):
        state = _flyer(entity, kind)
    else:
        state = _vehicle(entity, machine)
    if entity.pilot and (entity.pilot.ejected or entity.pilot.hits == FATAL_HITS):
        state = state.worst(Damage.INOPERABLE)  # nobody is left to bring it home
    return state.worst(entity.state)


def marks_of(entity: Entity, machine: Machine) -> str:
    """To keep until the unit is repaired. Troops have none, since the rules make them whole."""
    legs = "quad" if entity.movement in ("quad", "quadvee") else "biped"
    body = legs if machine.kind is UnitKind.MECH else _BODIES.get(machine.kind)
    state = state_of(replace(entity, pilot=None, section="", state=Damage.UNDAMAGED), machine)
    return written(state, body, entity.marks) if body and state is not Damage.UNDAMAGED else ""


def _marks(entity: Entity) -> Damage:
    places = entity.locations.values()
    if entity.criticals or any(p.slots_hit or "internal" in p.points for p in places):
        return Damage.HEAVY
    return Damage.LIGHT if any(place.points for place in places) else Damage.UNDAMAGED


def _mech(entity: Entity) -> Damage:
    if entity.locations.get(_CENTRE, Location()).is_lost:
        return Damage.DESTROYED
    lost = {
        index for index, place in entity.locations.items() if place.is_lost or place.is_breached
    }
    hits = [system for place in entity.locations.values() for system in place.systems_hit]
    gyro, engine = hits.count("gyro"), hits.count("engine")
    legs, fewest = _LEGS.get(entity.movement, _TWO_LEGS)
    is_beheaded = _HEAD in lost or "cockpit" in hits
    if is_beheaded or _CENTRE in lost or len(lost & legs) >= fewest or gyro > 1 or engine > 2:
        return Damage.INOPERABLE
    return Damage.CRIPPLED if lost or gyro or engine > 1 else _marks(entity)


def _flyer(entity: Entity, kind: UnitKind) -> Damage:
    if entity.locations.get(STRUCTURE, Location()).is_lost:
        return Damage.DESTROYED
    engine = entity.criticals.get("engine", 0)
    if engine >= (3 if kind is UnitKind.FIGHTER else 6):
        return Damage.INOPERABLE
    return Damage.CRIPPLED if engine > 1 else _marks(entity)


def _vehicle(entity: Entity, machine: Machine) -> Damage:
    lost = {index for index, place in entity.locations.items() if place.is_lost}
    is_vtol = machine.kind is UnitKind.VTOL
    if lost.intersection(_SUPERHEAVY_HULL if machine.tons > _HEAVIEST_TANK else _HULL):
        return Damage.DESTROYED
    is_stuck = 0 < machine.walk <= entity.criticals.get("motive", 0)
    if is_stuck or entity.criticals.keys() & {"engine", "immobile"} or (is_vtol and _ROTOR in lost):
        return Damage.INOPERABLE
    return Damage.CRIPPLED if lost else _marks(entity)


def suits_lost(entity: Entity, machine: Machine) -> int:
    places = (entity.locations.get(suit) for suit in range(1, machine.suits + 1))
    return sum(place.is_lost for place in places if place)


def _troops(entity: Entity, machine: Machine) -> Damage:
    """A platoon's soldiers are its first location, and each suit of battle armour a later one."""
    soldiers = entity.locations.get(_TROOPERS) or Location()
    suits = [place for index, place in entity.locations.items() if index != _TROOPERS]
    fallen = suits_lost(entity, machine) or sum(suit.is_destroyed for suit in suits)
    squad = machine.suits or entity.suits or (entity.pilot and entity.pilot.size)
    if (soldiers.is_lost and not machine.suits) or (squad and fallen >= squad):
        return Damage.DESTROYED
    if machine.suits and 2 * fallen >= machine.suits:
        return Damage.CRIPPLED
    if ("internal" in soldiers.points and not machine.suits) or fallen:
        return Damage.HEAVY
    # A platoon's lack of armour is written as lost.
    is_armoured = machine.suits or "front" not in soldiers.points
    is_marked = is_armoured and any("front" in suit.points for suit in suits)
    return Damage.LIGHT if is_marked else Damage.UNDAMAGED
