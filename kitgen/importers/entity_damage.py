"""A unit's record sheet as one of the states that the booklet defines."""

from dataclasses import replace

from kitgen.importers.entity import Entity
from kitgen.importers.entity_sheet import STRUCTURE, Location
from kitgen.model.people import FATAL_HITS
from kitgen.model.record_sheet import written
from kitgen.model.units import Damage, Machine, UnitKind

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
    elif kind in (UnitKind.INFANTRY, UnitKind.BATTLE_ARMOR):
        state = _troops(entity)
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


def _troops(entity: Entity) -> Damage:
    """A platoon's soldiers are its first location, and each suit of battle armour a later one."""
    soldiers = entity.locations.get(_TROOPERS) or Location()
    suits = [place for index, place in entity.locations.items() if index != _TROOPERS]
    fallen = sum(suit.is_destroyed for suit in suits)
    squad = entity.suits or (entity.pilot and entity.pilot.size)
    if soldiers.is_lost or (squad and fallen >= squad):
        return Damage.DESTROYED
    if "internal" in soldiers.points or fallen:
        return Damage.HEAVY
    is_armoured = "front" not in soldiers.points  # a platoon's lack of armour is written as lost
    is_marked = is_armoured and any("front" in suit.points for suit in suits)
    return Damage.LIGHT if is_marked else Damage.UNDAMAGED
