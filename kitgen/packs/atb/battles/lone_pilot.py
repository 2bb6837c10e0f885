"""`special.pilot`, and whom that one MechWarrior meets."""

from dataclasses import replace

from kitgen.engine.turn import Turn
from kitgen.model.battle import Battle, Combatant, Part, Zone
from kitgen.model.company import Company
from kitgen.model.contract import Contract, Morale
from kitgen.model.people import Level
from kitgen.model.units import Damage, Machine, Unit, UnitKind, Weight
from kitgen.packs.atb.battles.sides import Side
from kitgen.packs.atb.company.lances import deployed
from kitgen.packs.atb.materiel.models import roll_civilian, roll_royal, roll_weight
from kitgen.packs.atb.points import Battles
from kitgen.packs.base.battles.forces import sight
from kitgen.packs.base.battles.own_force import starters
from kitgen.packs.base.battles.scenario import Scenario
from kitgen.packs.base.roster.enlisting import receive_unit
from kitgen.packs.base.roster.skills import ranked_name, starting_skills
from kitgen.packs.base.universe.assignment_tables import STAR_LEAGUE, roll_model
from kitgen.packs.base.universe.machines import weight_class
from kitgen.rules.rulebook import Rules


def draw_pilot(turn: Turn, company: Company, contract: Contract, battle: Battle) -> bool:
    """Whether anybody can go."""
    rules, scenario = turn.rules, Scenario.of(turn.rules, battle)
    if not battle.picked:
        lances = deployed(rules, company, contract)
        units = {key: unit for lance in lances for key, unit in lance.units.items()}
        able = sorted(k for k, unit in units.items() if _qualifies(rules, company, scenario, unit))
        battle.picked = [turn.pick("special.pilot", battle.id, able)] if able else []
    unit = next(iter(starters(rules, company, battle).values()), None)
    pilot = company.pilot_of(unit) if unit else None
    if unit is None or pilot is None:
        return False
    battle.lance_name, battle.lance_weight = ranked_name(rules, pilot), weight_class(rules, unit)
    return True


def _qualifies(rules: Rules, company: Company, scenario: Scenario, unit: Unit) -> bool:
    pilot = company.pilot_of(unit)
    if pilot is None or pilot.hits or unit.kind is not UnitKind.MECH:
        return False
    wanted = scenario.text("who") in ("", "officer" if pilot.is_officer else "non-officer")
    is_of_class = weight_class(rules, unit) in scenario.classes("classes")
    return wanted and is_of_class and unit.state is Damage.UNDAMAGED


def open_cache(turn: Turn, company: Company, contract: Contract, battle: Battle) -> Machine | None:
    """`special.cache`: the 'Mech to fight for. A primitive one is handed over at once instead."""
    subject = f"{battle.id}.cache"
    held = turn.roll("special.cache", battle.id, {"mission": battle.scenario}).result
    if held == "primitive":
        model = roll_civilian(turn, subject, "primitive-mech")
        if Battles.of(turn.rules).cache_is_plunder(battle):
            return model
        key = receive_unit(turn, company, model)
        turn.report(f"{battle.lance_name} finds a primitive {model.name} ({key}) to keep.", company)
        return None
    is_piloted = Scenario.of(turn.rules, battle).text("cache") == "enemy"
    weight = battle.lance_weight if is_piloted else roll_weight(turn, subject)
    if held == "royal":
        return roll_royal(turn, subject, weight)
    return roll_model(turn, subject, STAR_LEAGUE, weight, contract.true_enemy.quality)


def roll_mission_forces(
    allies: Side, enemy: Side, own: Zone, theirs: Zone, find: Machine | None
) -> None:
    battle = enemy.battle
    scenario = Scenario.of(enemy.turn.rules, battle)
    enemy = _opponent(allies, enemy, scenario)
    weight = battle.lance_weight.shifted(scenario.integer("enemy-shift"))
    group, number = f"{weight.label} force", scenario.integer("enemies")
    if battle.lance_weight is Weight.LIGHT:
        number = scenario.integer("enemies-against-light", number)
    for _ in range(number):
        unit = enemy.add_rolled(Part.OPFOR, group, theirs, weight)
        if steps := scenario.integer("skill-shift"):
            _make_duellist(enemy, unit, steps)
    if find and scenario.text("cache") == "enemy":
        enemy.add(Part.CACHE, group, theirs, find)
    elif find:
        allies.add(Part.CACHE, "Star League ’Mech", own, find, Level.GREEN)
    sight(enemy.battle, group, weight)
    civilians = scenario.text("civilians-are", "civilians").capitalize()
    allies.add_civilians(scenario.integer("civilians"), own, civilians)


def _opponent(allies: Side, enemy: Side, scenario: Scenario) -> Side:
    battle = enemy.battle
    if battle.raiders:
        battle.enemy = "Unknown raiders"
        return replace(enemy, force=battle.raiders).as_irregulars("raiders")
    if scenario.text("enemy-from") == "allies":
        battle.enemy = "Traitors"
        return replace(allies, is_enemy=True)
    if enemy.contract.secret.morale is Morale.ROUT:
        battle.enemy = "Pirates"
        return enemy.as_irregulars("rout")
    return enemy


def _make_duellist(enemy: Side, unit: Combatant, steps: int) -> None:
    rules, skill = enemy.turn.rules, enemy.force.skill
    terms = rules.column("special.duellist")
    gunnery, piloting = starting_skills(rules, skill.shifted(steps))
    if skill.step + steps > Level.ELITE.step:
        gunnery, piloting = terms.row("gunnery").integer(), terms.row("piloting").integer()
    is_outweighed = enemy.battle.lance_weight is Weight.ASSAULT
    better = terms.row("against-assault").integer() if is_outweighed else 0
    unit.gunnery, unit.piloting = max(0, gunnery - better), max(0, piloting - better)
