"""`big.force`, and the other forces of a big battle."""

from dataclasses import replace

from kitgen.model.battle import Battle, Part, Zone
from kitgen.model.company import Company
from kitgen.model.units import Damage, Unit, UnitKind, Weight
from kitgen.packs.atb.battles.sides import Side
from kitgen.packs.atb.materiel.models import roll_weight
from kitgen.packs.atb.points import Lances
from kitgen.packs.base.battles.forces import group_names, middle_class, sight
from kitgen.packs.base.battles.scenario import Scenario, weights_in
from kitgen.packs.base.fitting.limits import places
from kitgen.packs.base.game import Game
from kitgen.packs.base.roster.fitness import is_fit
from kitgen.rules.rulebook import Rules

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
        skill = game.skill_factor(rules, game.field_skills(company.people[unit.pilot or ""]))
        return unit.state is not Damage.HEAVY, float(game.strength(unit) * skill)

    able = [
        key
        for key, unit in company.units.items()
        if unit.lance and unit.kind is not UnitKind.INFANTRY and is_fit(rules, company, unit)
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
