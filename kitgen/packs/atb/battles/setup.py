"""`battle.generate`: on its day, a battle gets its forces and its field."""

from dataclasses import replace

from kitgen.engine.turn import Turn
from kitgen.model.battle import Battle, BattleKind, Part, Zone
from kitgen.model.company import Company
from kitgen.model.contract import Contract, Morale, Stage
from kitgen.model.units import Weight
from kitgen.packs.atb.battles.mustering import roll_dropships
from kitgen.packs.atb.battles.sides import Side, enemy_arrival, roll_opfor, roll_reinforcements
from kitgen.packs.atb.battles.special_forces import (
    best_units,
    draw_pilot,
    open_cache,
    roll_big_forces,
    roll_mission_forces,
)
from kitgen.packs.atb.company.lances import attachment
from kitgen.packs.atb.contracts.score import all_battles
from kitgen.packs.base.battles.battlefield import Ground, roll_grounds
from kitgen.packs.base.battles.forces import field_given, starters
from kitgen.packs.base.battles.opening import name_battle, set_up_as_booked, take_the_field
from kitgen.packs.base.battles.scenario import Scenario, weights_in
from kitgen.rules.rulebook import Rules


def set_up(turn: Turn, company: Company, battle: Battle) -> bool:
    """Whether there is still a battle to fight."""
    if not battle.contract:
        return set_up_as_booked(turn, company, battle)
    rules, contract = turn.rules, turn.campaign.contracts.get(battle.contract)
    if contract is None or contract.stage is not Stage.ACTIVE or contract.ends_early:
        return False
    if battle.kind is BattleKind.BIG and contract.secret.morale is Morale.ROUT:
        return False
    scenario, find = Scenario.of(rules, battle), None
    if battle.kind is BattleKind.SPECIAL:
        if not draw_pilot(turn, company, contract, battle):
            turn.report(f"Nobody qualifies for the {battle.scenario_name}, so it lapses.")
            return False
        if scenario.text("cache") and not (find := open_cache(turn, company, contract, battle)):
            return False

    name_battle(turn, company, battle, _number(turn, contract))
    own, theirs = roll_grounds(turn, battle, scenario)
    own, theirs = _head_off(rules, company, battle, own, theirs)
    allies, enemy = Side.allies(turn, battle, contract), Side.enemy(turn, battle, contract)
    match battle.kind:
        case BattleKind.STANDARD:
            _roll_standard_forces(company, allies, enemy, own, theirs)
        case BattleKind.SPECIAL:
            roll_mission_forces(allies, enemy, own.start, theirs.start, find)
        case BattleKind.BIG:
            battle.picked = battle.picked or best_units(rules, company, battle)
            roll_big_forces(allies, enemy, own.start, theirs.start)
    take_the_field(turn, company, battle, own, theirs)
    return True


def _head_off(
    rules: Rules, company: Company, battle: Battle, own: Ground, theirs: Ground
) -> tuple[Ground, Ground]:
    """Pursuers who are too slow to catch their quarry from behind start across its path."""
    if not (Scenario.of(rules, battle).integer("enter") and rules.is_on("early-entry")):
        return own, theirs
    units = starters(rules, company, battle).values()
    fast = sum(unit.walk >= rules.integer("evening.limits", "pursuit-walk") for unit in units)
    is_fast = 2 * fast >= len(units)
    if battle.attacking:
        return own, replace(theirs, start=Zone.CENTRE) if is_fast else theirs
    return own if is_fast else replace(own, start=Zone.CENTRE), theirs


def _number(turn: Turn, contract: Contract) -> int:
    battles = turn.campaign.battles.values()
    waiting = sum(other.is_waiting and other.contract == contract.id for other in battles)
    return len(all_battles(contract)) + waiting + 1


def _roll_standard_forces(
    company: Company, allies: Side, enemy: Side, own: Ground, theirs: Ground
) -> None:
    battle = allies.battle
    scenario, is_given = Scenario.of(allies.turn.rules, battle), bool(battle.given)
    # First, since a drop changes when the attached units enter.
    extra_lances = roll_dropships(allies, company, own.start)
    _attach_units(allies, own.start)
    _add_allied_lances(allies, scenario, own.start)
    if is_given:
        for unit in field_given(enemy.rules, battle, enemy.force.skill, theirs.start):
            unit.turn = enemy_arrival(enemy.rules, battle, unit)
    else:
        roll_opfor(enemy, scenario, theirs.start, extra_lances)

    attacker, defender = (allies, enemy) if battle.attacking else (enemy, allies)
    attack, defence = (own, theirs) if battle.attacking else (theirs, own)
    if scenario.text("civilians-with") == "attacker":
        attacker.add_civilians(scenario.integer("civilians"), attack.start.opposite)
    else:
        defender.add_civilians(scenario.integer("civilians"), defence.start)
    defender.add_turrets(scenario.integer("turrets"), defence.start)
    if not is_given:
        roll_reinforcements(enemy, theirs.reinforcements)


def _attach_units(allies: Side, zone: Zone) -> None:
    rules = allies.turn.rules
    terms = attachment(rules, allies.contract)
    roles = rules.column("lance.roles")
    # The GM may send in a lance from reserve.
    weight = (roles.get(allies.battle.lance_role) or roles.rows[0]).choice(Weight, "attached")
    for _ in range(terms.integer("units")):
        unit = allies.add_rolled(Part.ATTACHED, "Attached", zone, weight)
        unit.player_runs = terms.text("run-by", "") == "players"


def _add_allied_lances(allies: Side, scenario: Scenario, zone: Zone) -> None:
    battle = allies.battle
    weight = battle.lance_weight.shifted(scenario.integer("allied-shift"))
    for number in range(1, scenario.integer("allied-lances") + 1):
        rolled = allies.turn.roll(
            "opfor.weights", f"{battle.id}.allies-{number}", {"weight": weight}
        )
        for slot in weights_in(rolled.row):
            allies.add_rolled(Part.ALLY, f"Allied lance {number}", zone, slot)
