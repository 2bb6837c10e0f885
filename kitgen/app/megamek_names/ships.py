"""Ships by MegaMek's names. A unit list writes an aerodyne ship just as it writes a fighter."""

import re

from kitgen.importers.entity import Entity
from kitgen.model.holdings import Ship, ShipKind
from kitgen.model.units import UnitKind
from kitgen.packs.base.roster.ships import for_sale, hull_tons, ship_by_class
from kitgen.rules.rulebook import Rules
from kitgen.rules.ship_classes import class_id, ship_classes

_WARSHIP = re.compile(r"(?i)(cruiser|destroyer|corvette|frigate|battleship|(?<!pocket )warship)\b")
_BY_YEAR = re.compile(r"\(\d{4}\w?\)")  # as a ship's models are named, and no fighter's


def ship_kind(rules: Rules, entity: Entity) -> ShipKind | None:
    """None for whatever is no ship."""
    if entity.kind not in (UnitKind.FIGHTER, UnitKind.DROPSHIP) and entity.movement:
        return None
    known = ship_classes(rules).get(class_id(entity.chassis))
    has_drive = not entity.signs.isdisjoint(("kf", "sail")) or "jumpship" in entity.name.lower()
    is_ship = (
        has_drive
        or entity.kind is UnitKind.DROPSHIP
        or not entity.signs.isdisjoint(("transportbay", "dcriticals", "vessel"))
        or (entity.movement and "dropship" in entity.name.lower())
        or _BY_YEAR.match(entity.model)
        or (entity.movement and known)
    )
    if not is_ship:
        return None
    if _WARSHIP.search(entity.chassis):
        return ShipKind.WARSHIP
    is_listed = known and known.kind is ShipKind.JUMPSHIP
    return ShipKind.JUMPSHIP if has_drive or is_listed else ShipKind.DROPSHIP


def ship_from(
    rules: Rules, entity: Entity, kind: ShipKind, tons: int | None
) -> tuple[Ship, list[str]]:
    """With each of its figures that is a guess. `tons` are the file's, if it gives them."""
    ship, guesses = ship_by_class(rules, entity.chassis, kind, tons)
    ship.name, ship.external_id = entity.name, entity.id or None
    return ship, guesses


def ship_entity(rules: Rules, ship: Ship) -> Entity:
    """By its class and not by its own name, which is all that a bought ship may have kept."""
    name = ship.name.rpartition(", ")[2]  # an imported ship's class follows its own name
    chassis, model = re.findall(r"^([^(']*)(.*)", name)[0]
    classes = ship_classes(rules)
    by_weight = (key for key in for_sale(rules, ship.kind) if hull_tons(rules, key) == ship.tons)
    known = classes.get(class_id(chassis))
    if not (known or ship.external_id or model):
        known = classes.get(next(by_weight, ""))
    if known:
        return Entity(known.chassis, model or f"({known.year})", known.shape)
    return Entity(name, "", "spheroid")
