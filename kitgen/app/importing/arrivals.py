"""Units that come from MegaMek or MekHQ, where a file gives little more than a name."""

from dataclasses import dataclass
from itertools import takewhile
from typing import Any

from kitgen.importers.entity import Entity, marks_of, state_of, suits_lost
from kitgen.model.names import slug
from kitgen.model.units import MOST_SUITS, Damage, Machine, Unit, UnitKind
from kitgen.packs.base.roster.crews import full_strength, movement_of, outfit, vehicle_crew
from kitgen.packs.base.universe.machines import specify
from kitgen.rules.catalogue import Design
from kitgen.rules.rulebook import Rules

HEAVIEST_UNIT = 200
_MIDDLING_TONS = 50
_FIGURES = ["bv", "price"]
_DESIGNED = {"kind", "tons", "walk", "jump", "tech", "omni"}  # what a unit's own file gives
_QUIRKS = {
    "bad_rep": "bad-reputation",
    "bad_rep_is": "bad-reputation",
    "bad_rep_clan": "bad-reputation",
    "difficult_maintain": "difficult-to-maintain",
    "easy_maintain": "easy-to-maintain",
    # MekBay writes them in words.
    "bad_reputation": "bad-reputation",
    "bad_reputation_inner_sphere": "bad-reputation",
    "bad_reputation_clan": "bad-reputation",
    "difficult_to_maintain": "difficult-to-maintain",
    "easy_to_maintain": "easy-to-maintain",
}
_LEGS = {"leg": "foot", "jump": "jump", "motorized": "motorized", "": "foot"}


@dataclass(frozen=True)
class Arrival:
    unit: Unit
    is_weight_guessed: bool = False


def unit_from(rules: Rules, entity: Entity, **known: Any) -> Arrival:
    """`known` holds the figures that the file gives, for a model that our list lacks."""
    design = rules.catalogue.get(entity.name)
    known = {name: value for name, value in known.items() if value is not None}
    if entity.design and not design:
        known |= entity.design.model_dump(include=_DESIGNED)
    kind = known.setdefault("kind", design.kind if design else entity.kind)
    tons = known.pop("tons", entity.tons)
    is_guess = False
    if kind is UnitKind.BATTLE_ARMOR:
        machine = _squad(rules, entity, design, known)
    elif kind is UnitKind.INFANTRY:
        machine = _platoon(rules, entity, design)
    elif design and design.kind is kind and tons in (None, design.tons):
        machine = specify(rules, design.name)
    elif relative := _relative(rules, entity, kind, tons):
        machine = Machine.model_validate(relative.specification() | known | {"estimated": _FIGURES})
    else:
        is_guess = tons is None
        if kind in (UnitKind.VEHICLE, UnitKind.VTOL):
            known["motive"] = entity.movement or None
        known["kind"] = {UnitKind.TURRET: UnitKind.VEHICLE}.get(kind, kind)
        weight = min(max(tons or _MIDDLING_TONS, 1), HEAVIEST_UNIT)
        machine = specify(rules, entity.name, tons=weight, **known)
    state = state_of(entity, machine)
    if machine.kind is UnitKind.INFANTRY and not state.is_out:
        state = Damage.UNDAMAGED  # the rules make a platoon whole again
    quirks = (_QUIRKS.get(slug(quirk).replace("-", "_")) for quirk in entity.quirks)
    own = {
        "name": entity.name,  # as written, so that MegaMek knows it again
        "state": state,
        "marks": marks_of(entity, machine),
        "quirks": list(dict.fromkeys(filter(None, quirks))),
        "external_id": entity.id,
    }
    unit = Unit.model_validate(machine.specification() | own)
    unit.suits_lost = suits_lost(entity, machine)
    unit.settle_losses(unit.suits)
    return Arrival(unit, is_guess)


def _squad(rules: Rules, entity: Entity, design: Design | None, known: dict[str, Any]) -> Machine:
    """An old file's name does not give its size, which is then the usual one for the model."""
    if design and design.kind is UnitKind.BATTLE_ARMOR:
        return specify(rules, design.name)
    suits = entity.suits or (entity.design and entity.design.suits) or None
    suits = suits and min(suits, MOST_SUITS)
    figures = {name: known.get(name) for name in ("kind", "walk", "jump", "tech")}
    plain = entity.name.partition("(Sqd")[0]
    kin = rules.catalogue.get(plain) or _relative(rules, entity, UnitKind.BATTLE_ARMOR, None)
    machine = specify(rules, kin.name if kin else entity.name, suits=suits, **figures)
    machine.estimated = list(dict.fromkeys([*_FIGURES, *machine.estimated]))
    return machine


def _relative(rules: Rules, entity: Entity, kind: UnitKind, tons: int | None) -> Design | None:
    """The model of the same chassis whose name is nearest, such as a custom refit's original."""
    family = [d for d in rules.catalogue.variants(entity.chassis) if d.kind is kind]

    def nearness(design: Design) -> tuple[int, int]:
        shared = takewhile(
            lambda pair: pair[0] == pair[1], zip(design.name, entity.name, strict=False)
        )
        return len(list(shared)), -design.bv

    return max((d for d in family if tons in (None, d.tons)), key=nearness, default=None)


def _platoon(rules: Rules, entity: Entity, design: Design | None) -> Machine:
    words = f"-{slug(entity.name.replace('(MG)', 'machine gun'))}-"
    weapons = [row.key for row in rules.column("infantry.weapons").rows]
    weapon = next((weapon for weapon in weapons if f"-{weapon}-" in words), weapons[0])
    movements = [row.key for row in rules.column("infantry.movement").rows]
    legs = next((legs for legs in movements if f"-{legs}-" in words), None)
    platoon = outfit(rules, legs or _LEGS.get(entity.movement, "mechanized"), weapon)
    if design and design.bv and design.price:
        platoon.bv, platoon.price = design.bv, design.price
    else:
        platoon.estimated = list(_FIGURES)
    return platoon


def usual_crew(rules: Rules, entity: Entity, unit: Unit) -> int:
    """For a file that does not say, as many as a recruit's unit would come with."""
    if unit.kind is UnitKind.INFANTRY:
        return full_strength(rules, movement_of(rules, unit))
    if unit.kind in (UnitKind.VEHICLE, UnitKind.VTOL):
        return vehicle_crew(rules, unit)
    return unit.suits or 1
