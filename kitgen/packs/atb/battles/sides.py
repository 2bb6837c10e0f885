"""Rolling the employer's units and the enemy's lances, and the turn on which each enters."""

from collections import Counter
from dataclasses import dataclass, replace

from kitgen.engine.turn import Turn
from kitgen.model.battle import Battle, Combatant, DropMethod, Part, Zone
from kitgen.model.company import Company
from kitgen.model.contract import Contract, Force, Quality
from kitgen.model.people import Level
from kitgen.model.units import LanceRole, Machine, Unit, UnitKind, Weight
from kitgen.model.working import Modifier
from kitgen.packs.atb.field.battle_armor import escorts, is_widespread, roll_squad
from kitgen.packs.atb.materiel.markets import roll_civilian, roll_weight
from kitgen.packs.atb.points import Battles
from kitgen.packs.base.battles.forces import (
    add_unit,
    battle_commander,
    fit_units,
    group_names,
    next_tag,
    sight,
)
from kitgen.packs.base.battles.scenario import Scenario, weights_in
from kitgen.packs.base.battles.victory import in_good_time
from kitgen.packs.base.roster.lances import is_carried
from kitgen.packs.base.universe.factions import CLAN
from kitgen.packs.base.universe.machines import VEHICLES, roll_model, specify
from kitgen.rules.rulebook import Rules
from kitgen.rules.tables import Row


def arrival_by_speed(rules: Rules, base_turn: int, machine: Machine) -> int:
    sooner = rules.integer("battle.entry-turn", "jump-jets") if machine.jump else 0
    return max(1, base_turn - machine.walk - sooner)


def entry_turn(
    rules: Rules, battle: Battle, machine: Machine, *, in_lance: bool, zone: Zone, is_enemy: bool
) -> int:
    """Of two delays, the later."""
    scenario, turn = Scenario.of(rules, battle), 1
    if chase := scenario.integer("enter"):
        if rules.is_on("early-entry"):  # the quarry's head start
            is_behind = is_enemy == battle.attacking and zone is not Zone.CENTRE
            return rules.integer("evening.limits", "main-force") if is_behind else 1
        turn = arrival_by_speed(rules, chase, machine)
    if in_lance:
        turn = max(turn, scenario.integer("own-enter") - machine.walk)
        if battle.lance_role is LanceRole.SCOUT and not battle.drop:
            turn = max(turn, rules.integer("battle.entry-turn", "scout") - machine.walk)
    return in_good_time(rules, turn, "main-force")


def enemy_arrival(rules: Rules, battle: Battle, enemy: Combatant) -> int:
    if enemy.reinforcement:
        return enemy.turn
    return entry_turn(rules, battle, enemy, in_lance=False, zone=enemy.zone, is_enemy=True)


def delay_arrivals(
    rules: Rules, company: Company, battle: Battle, force: dict[str, Combatant]
) -> None:
    zone = battle.field.own_zone if battle.field else Zone.CENTRE
    chosen = battle.picked or company.units_in(battle.lance)
    first = {key: company.units[key] for key in force if key in chosen}
    lands = battle.drop and drop_method(battle, first) is DropMethod.LAND
    in_hold = cargo(battle, first) if lands else []
    called = {late: reinforcement_turn(rules, company, battle, late) for late in battle.reinforcing}
    for key, unit in force.items():
        # A platoon comes on with its transport.
        rides = key in first and is_carried(rules, company, key)
        mover = company.spoils.carriers[key] if rides else key
        machine = company.units[mover]
        turn = entry_turn(rules, battle, machine, in_lance=key in first, zone=zone, is_enemy=False)
        if unit.reinforcement:
            turn = max(turn, called[machine.lance or ""])
        elif key in first and mover in in_hold:
            turn = max(turn, cargo_turn(rules))
        unit.turn = turn


def cargo(battle: Battle, units: dict[str, Unit]) -> list[str]:
    """`dropship.drop`: the 'Mechs and vehicles for which the ship has no bay."""
    assert battle.drop
    mechs = [key for key, unit in units.items() if unit.kind is UnitKind.MECH]
    vehicles = [k for k, unit in units.items() if unit.kind in (UnitKind.VEHICLE, UnitKind.VTOL)]
    return mechs[battle.drop.mech_bays :] + vehicles[battle.drop.vehicle_bays :]


def cargo_turn(rules: Rules) -> int:
    return in_good_time(rules, rules.integer("dropship.drop", "cargo-turn"))


def can_hot_drop(battle: Battle, units: dict[str, Unit]) -> bool:
    """Fighters fly in by themselves, and battle armor drops with the 'Mechs."""
    kinds = {unit.kind for unit in units.values() if not unit.suits}
    return kinds <= {UnitKind.MECH, UnitKind.FIGHTER} and not cargo(battle, units)


def drop_method(battle: Battle, units: dict[str, Unit]) -> DropMethod:
    assert battle.drop
    return battle.drop.method or (
        DropMethod.HOT if can_hot_drop(battle, units) else DropMethod.LAND
    )


def reinforcement_turn(rules: Rules, company: Company, battle: Battle, lance: str) -> int:
    """`reinforce.player`: the whole lance moves at the pace of its slowest unit."""
    units = fit_units(rules, company, lance)
    riders = [key for key in units if is_carried(rules, company, key)]
    slowest = min((unit.walk for key, unit in units.items() if key not in riders), default=0)
    commander = battle_commander(rules, company, battle)
    sooner = commander.strategy if commander else 0
    turn = rules.integer("battle.entry-turn", "reinforcement") - slowest - sooner
    return in_good_time(rules, max(1, turn))


NOMINAL_TONS = 1  # turrets, Elementals and DropShips have no weight class
_POINT = "Elemental Point"
_MOST_TRIES = 50  # a table may hold nothing that is fast enough


@dataclass(frozen=True)
class Side:
    """The employer's units or the enemy's, as they are rolled up."""

    turn: Turn
    battle: Battle
    contract: Contract
    is_enemy: bool
    force: Force
    family: str  # of assignment tables

    @classmethod
    def allies(cls, turn: Turn, battle: Battle, contract: Contract) -> "Side":
        return cls(turn, battle, contract, False, contract.allies, contract.employer.units)

    @classmethod
    def enemy(cls, turn: Turn, battle: Battle, contract: Contract) -> "Side":
        return cls(turn, battle, contract, True, contract.true_enemy, contract.enemy.units)

    def as_irregulars(self, name: str) -> "Side":
        """This side, with whatever a row of `opfor.irregulars` changes."""
        row = self.turn.rules.row("opfor.irregulars", name)
        force = Force(
            skill=row.choice(Level, "skill") if "skill" in row.values else self.force.skill,
            quality=row.choice(Quality, "quality")
            if "quality" in row.values
            else self.force.quality,
        )
        return replace(self, force=force, family=row.text("units", self.family))

    @property
    def rules(self) -> Rules:
        return self.turn.rules

    def add_rolled(
        self,
        part: Part,
        group: str,
        zone: Zone,
        weight: Weight,
        *,
        vehicle: bool = False,
        least_walk: int = 0,
    ) -> Combatant:
        for _ in range(_MOST_TRIES):
            model = self._roll_model(self.subject(part), weight, vehicle)
            if model.walk >= least_walk:
                break
        unit = self.add(part, group, zone, model)
        unit.family = VEHICLES if vehicle else self.family
        return unit

    def add_civilians(self, number: int, zone: Zone, group: str = "Civilians") -> None:
        for _ in range(number):
            model = roll_civilian(self.turn, self.subject(Part.CIVILIAN))
            self.add(Part.CIVILIAN, group, zone, model, Level.GREEN)

    def add_turrets(self, number: int, zone: Zone) -> None:
        doing = "attacking-on" if self.battle.attacking else "defending-on"
        facts = {"quality": self.contract.true_enemy.quality, doing: self.contract.mission}
        for _ in range(number):
            subject = self.subject(Part.TURRET)
            weapon = self.turn.roll("turret.type", subject, facts).row
            name = f"{weapon.label} turret"
            if (dual := weapon.result) == "dual-turret":
                twin = self.turn.roll(
                    "turret.type", subject, facts, reroll=lambda r: r.result == dual
                )
                name = f"Dual {twin.label} turret"
            model = self._fixed(name, UnitKind.TURRET, "turret")
            self.add(Part.TURRET, "Turrets", zone, model).turn = 1

    def add_elementals(self, group: str, zone: Zone) -> Combatant:
        model = self._rolled_squad() if is_widespread(self.turn) else None
        if model is None:
            model = self._fixed(_POINT, UnitKind.BATTLE_ARMOR, "elementals")
            listed = specify(self.rules, _POINT)
            model.suits, model.walk, model.jump = listed.suits, listed.walk, listed.jump
        return self.add(Part.INFANTRY, group, zone, model)

    def add_escorts(self, subject: str, group: str, zone: Zone) -> list[Combatant]:
        models = (self._rolled_squad() for _ in range(escorts(self.turn, subject)))
        return [self.add(Part.INFANTRY, group, zone, model) for model in models if model]

    def _rolled_squad(self) -> Machine | None:
        return roll_squad(self.turn, self.subject(Part.INFANTRY), self.family)

    def add(
        self, part: Part, group: str, zone: Zone, model: Machine, level: Level | None = None
    ) -> Combatant:
        rules, battle, level = self.rules, self.battle, level or self.force.skill
        unit = add_unit(
            rules, battle, model, level, is_enemy=self.is_enemy, part=part, group=group, zone=zone
        )
        in_lance = part is Part.ATTACHED
        unit.turn = entry_turn(
            rules, battle, model, in_lance=in_lance, zone=zone, is_enemy=self.is_enemy
        )
        return unit

    def subject(self, part: Part) -> str:
        """For the rolls that make the next unit of this part."""
        return f"{self.battle.id}.{next_tag(self.battle, part, is_enemy=self.is_enemy).lower()}"

    def _roll_model(self, subject: str, weight: Weight, vehicle: bool) -> Machine:
        if self.force.primitive and weight is Weight.LIGHT:
            # The worst-equipped forces fill their lightest places with whatever can carry a gun.
            return roll_civilian(self.turn, subject, "apc" if vehicle else "primitive-mech")
        family = VEHICLES if vehicle else self.family
        return roll_model(self.turn, subject, family, weight, self.force.quality)

    def _fixed(self, name: str, kind: UnitKind, strength: str) -> Machine:
        bv = self.turn.rules.integer("auto.factors", strength)
        return Machine(name=name, kind=kind, tons=NOMINAL_TONS, bv=bv)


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
    elif not (is_clan or enemy.force.primitive):
        for squad in enemy.add_escorts(subject, group, zone):
            squad.turn = min(unit.turn for unit in units)
            units.append(squad)
    return units


def _swap(scenario: Scenario, weight: Weight) -> list[Weight]:
    row = scenario.terms.get(f"{weight}-becomes")
    return weights_in(row) if row else [weight]
