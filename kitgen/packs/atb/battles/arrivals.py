"""`battle.entry-turn` and `dropship.drop`: the turn on which each unit enters."""

from kitgen.model.battle import Battle, Combatant, DropMethod, Zone
from kitgen.model.company import Company
from kitgen.model.units import LanceRole, Machine, Unit, UnitKind
from kitgen.packs.base.battles.evening import in_good_time
from kitgen.packs.base.battles.own_force import battle_commander, fit_units
from kitgen.packs.base.battles.scenario import Scenario
from kitgen.packs.base.roster.lances import is_carried
from kitgen.rules.rulebook import Rules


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
    """Fighters fly in by themselves."""
    kinds = {unit.kind for unit in units.values()}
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
