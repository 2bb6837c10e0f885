"""`auto.strength` and `auto.odds`."""

from collections.abc import Collection, Iterable, Mapping
from decimal import ROUND_HALF_UP, Decimal
from math import prod
from operator import attrgetter

from kitgen.model.battle import Battle, Combatant, Part
from kitgen.model.units import Damage
from kitgen.model.working import Modifier
from kitgen.packs.base.battles.scenario import Scenario
from kitgen.packs.base.game import Game, Skills
from kitgen.rules.rulebook import Rules, per_rules
from kitgen.rules.tables import Facts

_LEFT_OUT = (Part.CIVILIAN, Part.DROPSHIP)
_is_rival = attrgetter("rival")


def strength_factors(
    rules: Rules, unit: Combatant, side: Collection[Combatant]
) -> Mapping[str, Decimal]:
    """What a model's strength is multiplied by. Empty for one that is left out."""
    if unit.part in _LEFT_OUT:
        return {}
    skills = Game.of(rules).skills_of(unit)
    return _factors(rules, skills, unit.state, unit.reinforcement, any(map(_is_rival, side)))


@per_rules
def _factors(
    rules: Rules, skills: Skills, state: Damage, is_late: bool, has_rivals: bool
) -> Mapping[str, Decimal]:
    applies = {
        "damaged": state is Damage.HEAVY,
        "reinforcement": is_late and not rules.is_on("early-entry"),
        "rivals": has_rivals,
    }
    others = {name: rules.number("auto.factors", name) for name, is_so in applies.items() if is_so}
    return {"skill": Game.of(rules).skill_factor(rules, skills), **others}


def unit_strength(rules: Rules, unit: Combatant, side: Collection[Combatant]) -> Decimal:
    factors = strength_factors(rules, unit, side)
    return prod(factors.values(), start=Decimal(Game.of(rules).strength(unit) if factors else 0))


def strength(rules: Rules, units: Iterable[Combatant]) -> int:
    side = list(units)
    rivals = list(filter(_is_rival, side))  # all that a unit's strength asks of its side
    total = sum((unit_strength(rules, unit, rivals) for unit in side), Decimal(0))
    return int(total.to_integral_value(ROUND_HALF_UP))


def odds(rules: Rules, battle: Battle) -> int:
    """The company's strength as a percentage of the enemy's, in a mustered battle."""
    ours, theirs = (strength(rules, side.values()) for side in (battle.friends, battle.enemies))
    return 100 * ours // max(1, theirs)


def outcome_modifiers(rules: Rules, battle: Battle) -> list[Modifier]:
    """Everything that is added to `auto.result`, in a mustered battle."""
    orders, percent = battle.orders, odds(rules, battle)
    assert orders
    able = rules.integer("auto.factors", "able-commander")
    facts: Facts = {
        "able-commander": orders.tactics + orders.leadership >= able,
        "opfor-limit": rules.is_on("opfor-limit"),
    }
    return [
        Modifier(label=f"Odds {percent}", value=rules.integer("auto.odds", percent)),
        Modifier(label=battle.summary, value=Scenario.of(rules, battle).integer("odds")),
        *rules.table("auto.result").modifiers(facts),
    ]
