"""Ships by MegaMek's names. A unit list writes an aerodyne ship just as it writes a fighter."""

import re
from typing import NamedTuple

from kitgen.importers.entity import Entity
from kitgen.model.holdings import Ship, ShipKind
from kitgen.model.money import to_cents
from kitgen.model.names import slug
from kitgen.model.units import UnitKind
from kitgen.packs.atb.materiel.ships import ship_of
from kitgen.rules.rulebook import Rules
from kitgen.rules.tables import Row


class ShipClass(NamedTuple):
    chassis: str
    model: str  # the first that was built
    tons: int | None  # none where the rules' own table gives them
    movement: str = "aerodyne"


_ROUND = "spheroid"
_CLASSES = {
    slug(each.chassis).removesuffix("-jumpship"): each
    for each in (
        ShipClass("Achilles", "(2582)", 4500),
        ShipClass("Avenger", "(2816)", 1400),
        ShipClass("Behemoth", "(2658)", 100_000, _ROUND),
        ShipClass("Broadsword", "(2979)", 1900),
        ShipClass("Buccaneer", "(2708)", None),
        ShipClass("Condor", "(2801)", 4500),
        ShipClass("Confederate", "(2602)", 1900, _ROUND),
        ShipClass("Excalibur", "(2786)", None, _ROUND),
        ShipClass("Fortress", "(2613)", 6000, _ROUND),
        ShipClass("Fury", "(2638)", 1900),
        ShipClass("Gazelle", "(2531)", None),
        ShipClass("Intruder", "(2655)", 3000, _ROUND),
        ShipClass("Leopard", "(2537)", None),
        ShipClass("Leopard CV", "(2581)", 1900),
        ShipClass("Lion", "(2595)", 7300, _ROUND),
        ShipClass("Mammoth", "(2658)", 52_000, _ROUND),
        ShipClass("Monarch", "(2759)", 5000),
        ShipClass("Mule", "(2737)", None, _ROUND),
        ShipClass("Overlord", "(2762)", None, _ROUND),
        ShipClass("Overlord C", "(2818)", 11_600, _ROUND),
        ShipClass("Seeker", "(2815)", None, _ROUND),
        ShipClass("Titan", "(2647)", 12_000),
        ShipClass("Triumph", "(2593)", 8600),
        ShipClass("Union", "(2708)", None, _ROUND),
        ShipClass("Union C", "(2829)", 4700, _ROUND),
        ShipClass("Vengeance", "(2682)", 11_400),
        ShipClass("Invader Jumpship", "(2631)", None),
        ShipClass("Merchant Jumpship", "(2503)", None),
        ShipClass("Monolith Jumpship", "(2776)", 430_000),
        ShipClass("Scout JumpShip", "(2712)", None),
        ShipClass("Star Lord JumpShip", "(2590)", 274_000),
        ShipClass("Tramp JumpShip", "(2754)", 250_000),
    )
}
_WARSHIP = re.compile(r"(?i)(cruiser|destroyer|corvette|frigate|battleship|(?<!pocket )warship)\b")
_BY_YEAR = re.compile(r"\(\d{4}\w?\)")  # as a ship's models are named, and no fighter's


def ship_kind(entity: Entity) -> ShipKind | None:
    """None for whatever is no ship."""
    if entity.kind not in (UnitKind.FIGHTER, UnitKind.DROPSHIP) and entity.movement:
        return None
    has_drive = not entity.signs.isdisjoint(("kf", "sail")) or "jumpship" in entity.name.lower()
    is_ship = (
        has_drive
        or entity.kind is UnitKind.DROPSHIP
        or not entity.signs.isdisjoint(("transportbay", "dcriticals", "vessel"))
        or (entity.movement and "dropship" in entity.name.lower())
        or _BY_YEAR.match(entity.model)
        or (entity.movement and _class_id(entity.chassis) in _CLASSES)
    )
    if not is_ship:
        return None
    if _WARSHIP.search(entity.chassis):
        return ShipKind.WARSHIP
    is_listed = (known := _CLASSES.get(_class_id(entity.chassis))) and "Jump" in known.chassis
    return ShipKind.JUMPSHIP if has_drive or is_listed else ShipKind.DROPSHIP


def ship_from(
    rules: Rules, entity: Entity, kind: ShipKind, tons: int | None
) -> tuple[Ship, list[str]]:
    """With each of its figures that is a guess. `tons` are the file's, if it gives them."""
    classes = {row.result: row for row in _for_sale(rules, kind)}
    key = _class_id(entity.chassis)
    if row := classes.get(key):
        ship = ship_of(rules, kind, row)
        ship.name, ship.tons, ship.external_id = entity.name, tons or ship.tons, entity.id or None
        return ship, ["price"]
    hulls = sorted((rules.row("ship.hulls", name) for name in classes), key=_tons)
    known = tons or (key in _CLASSES and _CLASSES[key].tons)
    tons = known or _tons(hulls[len(hulls) // 2])
    near = min(hulls, key=lambda hull: abs(_tons(hull) - tons))
    price = to_cents(round(near.number("price") * tons / _tons(near), -6))
    ship = Ship(name=entity.name, kind=kind, tons=tons, price=price, external_id=entity.id or None)
    ship.crew = classes[near.key].integer("crew")
    holds = "bays" if kind is ShipKind.DROPSHIP else "collars"
    return ship, [*["tonnage"] * (not known), "price", "crew", f"{holds} (as none)"]


def ship_entity(rules: Rules, ship: Ship) -> Entity:
    """By its class and not by its own name, which is all that a bought ship may have kept."""
    name = ship.name.rpartition(", ")[2]  # an imported ship's class follows its own name
    chassis, model = re.findall(r"^([^(']*)(.*)", name)[0]
    alike = (row.result for row in _for_sale(rules, ship.kind))
    by_weight = (key for key in alike if _tons(rules.row("ship.hulls", key)) == ship.tons)
    if known := _CLASSES.get(_class_id(chassis)):
        return Entity(known.chassis, model or known.model, known.movement)
    if not (ship.external_id or model) and (known := _CLASSES.get(next(by_weight, ""))):
        return Entity(known.chassis, known.model, known.movement)
    return Entity(name, "", _ROUND)


def _class_id(chassis: str) -> str:
    return re.sub("-(class-)?(jumpship|dropship|class)$", "", slug(chassis))


def _for_sale(rules: Rules, kind: ShipKind) -> tuple[Row, ...]:
    return rules.column("ship.dropship" if kind is ShipKind.DROPSHIP else "ship.jumpship").rows


def _tons(hull: Row) -> int:
    return hull.integer("tons")
