"""The enemy's lances and reinforcements."""

from collections import Counter

from kitgen.model.battle import Combatant, Part, Zone
from kitgen.model.units import Weight
from kitgen.model.working import Modifier
from kitgen.packs.atb.battles.arrivals import arrival_by_speed
from kitgen.packs.atb.battles.sides import Side
from kitgen.packs.atb.materiel.models import roll_weight
from kitgen.packs.atb.points import Battles
from kitgen.packs.base.battles.evening import in_good_time
from kitgen.packs.base.battles.forces import group_names, sight
from kitgen.packs.base.battles.scenario import Scenario, weights_in
from kitgen.packs.base.universe.factions import CLAN
from kitgen.rules.rulebook import Rules
from kitgen.rules.tables import Row


def roll_opfor(enemy: Side, scenario: Scenario, zone: Zone, extra_lances: int = 0) -> None:
    """`extra_lances` come for a DropShip, and the scenario does not change them."""
    turn, battle = enemy.turn, enemy.battle
    bonus = [
        Modifier(label=battle.scenario_name, value=scenario.integer("lance-bonus")),
        *Battles.of(turn.rules).enemy_bonus(turn.rules, battle),
    ]
    classes = []
    for _ in range(scenario.integer("lance-rolls", 1)):
        rolled = turn.roll("opfor.lances", battle.id, {"weight": battle.lance_weight}, plus=bonus)
        classes += [w.shifted(scenario.integer("lance-shift")) for w in weights_in(rolled.row)]
    usual = len(classes)
    classes += [roll_weight(turn, f"{battle.id}.extra-{n + 1}") for n in range(extra_lances)]

    formation = _formation(enemy)
    groups = group_names(classes, formation.text("formation") if formation else "lance")
    for number, (weight, group) in enumerate(zip(classes, groups, strict=True), start=1):
        swaps = scenario if number <= usual else None
        _roll_lance(enemy, f"{battle.id}.lance-{number}", group, weight, zone, swaps)
        sight(enemy.battle, group, weight)


def roll_reinforcements(enemy: Side, zone: Zone) -> None:
    turn, rules = enemy.turn, enemy.turn.rules
    row = turn.roll("reinforce.bot", enemy.battle.id).row
    if row.result == "none":
        return
    subject = f"{enemy.battle.id}.reinforcements"
    for unit in _roll_lance(enemy, subject, "Reinforcements", row.choice(Weight), zone, None):
        arrives = row.integer("turn")
        if rules.is_on("reinforce-by-speed"):
            base_turn = rules.integer("battle.entry-turn", "reinforcement")
            arrives = arrival_by_speed(rules, base_turn, unit)
        unit.reinforcement, unit.turn = True, in_good_time(rules, max(unit.turn, arrives))


def regional_variant(rules: Rules, family: str, weights: list[Weight]) -> list[Weight]:
    """`opfor.regional`: one change to a lance that has enough of the classes named."""
    row = rules.column("opfor.regional").get(family)
    if row is None:
        return weights
    among, old, new = (weights_in(row, name) for name in ("among", "replace", "with"))
    held = Counter(weights)
    if sum(held[weight] for weight in among) < row.integer("at-least") or Counter(old) - held:
        return weights
    return sorted((held - Counter(old) + Counter(new)).elements(), key=lambda w: w.step)


def _formation(enemy: Side) -> Row | None:
    """None for those who fight in lances."""
    party, formations = enemy.contract.enemy, enemy.turn.rules.column("opfor.formations")
    return formations.get(party.id) or formations.get(party.kind)


def _roll_lance(
    enemy: Side, subject: str, group: str, weight: Weight, zone: Zone, scenario: Scenario | None
) -> list[Combatant]:
    turn, rules = enemy.turn, enemy.turn.rules
    formation, is_clan = _formation(enemy), enemy.contract.enemy.kind == CLAN
    kind = "mechs"
    if rules.is_on("enemy-vehicles") and not is_clan:
        kind = turn.roll("opfor.lance-type", subject).result
    table = "opfor.star-weights" if formation else "opfor.weights"
    slots = weights_in(turn.roll(table, subject, {"weight": weight}).row)
    while formation and len(slots) < formation.integer("units"):
        slots.insert(len(slots) // 2, slots[len(slots) // 2])
    if kind == "mechs" and rules.is_on("regional-lances"):
        slots = regional_variant(rules, enemy.family, slots)
    if scenario:
        slots = sorted((w for slot in slots for w in _swap(scenario, slot)), key=lambda w: w.step)

    units = []
    for place, slot in enumerate(slots, start=1):
        vehicle = kind == "vehicles" or (kind == "mixed" and place % 2 == 0)
        for _ in range(rules.integer("opfor.units", "vehicles-per-slot") if vehicle else 1):
            units.append(enemy.add_rolled(Part.OPFOR, group, zone, slot, vehicle=vehicle))
    if is_clan and turn.roll("contract.clan-stars", subject).result == "nova":
        for carrier in list(units):
            units.append(enemy.add_elementals(group, zone))
            units[-1].turn = carrier.turn
    return units


def _swap(scenario: Scenario, weight: Weight) -> list[Weight]:
    row = scenario.terms.get(f"{weight}-becomes")
    return weights_in(row) if row else [weight]
