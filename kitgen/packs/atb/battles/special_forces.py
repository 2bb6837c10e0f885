"""Who fights a special mission or a big battle, and whom they meet."""

from dataclasses import replace

from kitgen.engine.turn import Turn
from kitgen.model.battle import Battle, Combatant, Part, Zone
from kitgen.model.company import Company
from kitgen.model.contract import Contract, Morale
from kitgen.model.people import Level
from kitgen.model.units import Damage, Machine, Unit, UnitKind, Weight
from kitgen.packs.atb.battles.sides import Side
from kitgen.packs.atb.company.lances import deployed
from kitgen.packs.atb.materiel.markets import roll_civilian, roll_royal, roll_weight
from kitgen.packs.atb.points import Battles, Lances
from kitgen.packs.base.battles.forces import group_names, middle_class, sight, starters
from kitgen.packs.base.battles.scenario import Scenario, weights_in
from kitgen.packs.base.fitting.seats import places
from kitgen.packs.base.game import Game
from kitgen.packs.base.roster.enlisting import receive_unit
from kitgen.packs.base.roster.fitness import is_fit
from kitgen.packs.base.roster.skills import ranked_name, starting_skills
from kitgen.packs.base.universe.machines import STAR_LEAGUE, roll_model, weight_class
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
    game, skills = Game.of(rules), starting_skills(rules, skill.shifted(steps))
    if skill.step + steps > Level.ELITE.step:
        skills = tuple(terms.row(name).integer() for name in game.skills)
    is_outweighed = enemy.battle.lance_weight is Weight.ASSAULT
    better = terms.row("against-assault").integer() if is_outweighed else 0
    game.train(unit, tuple(max(0, number - better) for number in skills))


_LANCE = 4  # only for listing a large force in groups
_OTHER_WORDS = {"mg": "machine-gun", "machinegun": "machine-gun"}


def is_armed_for(scenario: Scenario, unit: Unit) -> bool | None:
    """None if it matters and the unit's weapons are not on record."""
    needed = scenario.text("weapons").replace(",", " ").split()
    if not needed:
        return True
    carried = [weapon.removesuffix("s") for weapon in unit.weapons]
    return any(_OTHER_WORDS.get(word, word) in needed for word in carried) if carried else None


def best_units(rules: Rules, company: Company, battle: Battle) -> list[str]:
    """The strongest that may go, with Heavy damage last. They keep the roster's order."""
    company = Lances.of(rules).eligible(rules, company, battle)
    scenario, game = Scenario.of(rules, battle), Game.of(rules)

    def merit(key: str) -> tuple[bool, float]:
        unit = company.units[key]
        skills = game.field_skills(company.people[unit.pilot or ""])
        return unit.state is not Damage.HEAVY, float(game.rated(rules, unit, skills))

    able = [
        key
        for key, unit in company.units.items()
        if unit.lance and not unit.kind.is_troops and is_fit(rules, company, unit)
        if is_armed_for(scenario, unit) is not False
    ]
    best = sorted(able, key=merit, reverse=True)[: places(rules, battle)]
    return [key for key in able if key in best]


def fill_places(allies: Side, zone: Zone) -> None:
    """The employer's 'Mechs are rolled once, so picking again never rerolls them."""
    if allies.contract.own_account:
        return
    turn, battle = allies.turn, allies.battle
    scenario = Scenario.of(turn.rules, battle)
    empty = max(0, places(turn.rules, battle) - len(battle.picked))
    battle.friends |= battle.standby
    for _ in range(empty - len(battle.friends_of(Part.ATTACHED))):
        allowed = scenario.classes("attached-classes")
        weight = roll_weight(turn, allies.subject(Part.ATTACHED), allowed)
        walk = scenario.integer("attached-walk")
        unit = allies.add_rolled(Part.ATTACHED, "Attached", zone, weight, least_walk=walk)
        unit.player_runs = True
    spare = list(battle.friends_of(Part.ATTACHED))[empty:]
    battle.standby = {key: battle.friends.pop(key) for key in spare}


def roll_big_forces(allies: Side, enemy: Side, own: Zone, theirs: Zone) -> None:
    turn, battle = enemy.turn, enemy.battle
    scenario = Scenario.of(turn.rules, battle)
    fill_places(allies, own)
    for lance in _roll_lances(allies, scenario, "allies", "ally-classes"):
        for weight in lance:
            allies.add_rolled(Part.ALLY, "Allies", Zone.CENTRE, weight)

    lances = _roll_lances(enemy, scenario, "enemies", "enemy-classes")
    if rebels := scenario.integer("rebel-lances"):
        battle.enemy = "Rebels"
        enemy = replace(enemy, family=allies.family).as_irregulars("rebels")
        for number in range(1, rebels + 1):
            subject = f"{battle.id}.lance-{number}"
            facts = {"weight": turn.roll("big.rebel-lance", subject).result}
            lances.append(weights_in(turn.roll("opfor.weights", subject, facts).row))
    classes = [middle_class(lance) for lance in lances]
    for lance, middle, group in zip(lances, classes, group_names(classes, "lance"), strict=True):
        for weight in lance:
            enemy.add_rolled(Part.OPFOR, group, theirs, weight)
        sight(enemy.battle, group, middle)

    for lance in _roll_lances(enemy, scenario, "pirates", "pirate-classes"):
        pirates, zone = enemy.as_irregulars("pirates"), scenario.terms.row("pirate-zone")
        for weight in lance:
            pirates.add_rolled(Part.OPFOR, "Pirates", zone.choice(Zone), weight).rival = True
    for side, term in ((allies, "civilians"), (enemy, "enemy-civilians")):
        group = scenario.text(f"{term}-are", "civilians").capitalize()
        side.add_civilians(scenario.integer(term), Zone.CENTRE, group)


def _roll_lances(side: Side, scenario: Scenario, term: str, classes: str) -> list[list[Weight]]:
    """A class for each 'Mech that a term calls for, lightest first."""
    weights = [
        roll_weight(side.turn, f"{side.battle.id}.{term}-{number}", scenario.classes(classes))
        for number in range(1, scenario.integer(term) + 1)
    ]
    weights.sort(key=lambda weight: weight.step)
    return [weights[first : first + _LANCE] for first in range(0, len(weights), _LANCE)]
