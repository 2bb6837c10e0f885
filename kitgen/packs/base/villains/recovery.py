"""How a villain and their machine recover between one battle and the next."""

from datetime import date

from kitgen.model.battle import Battle, Combatant
from kitgen.model.units import Damage, Damaged
from kitgen.model.villain import Standing, Villain
from kitgen.packs.base.game import Game
from kitgen.rules.rulebook import Rules


def mended(rules: Rules, standing: Standing, day: date) -> Damaged:
    """Their machine is patched up enough to fight at once, and then improves with time."""
    if standing.unit is None or not standing.damage.state.step:
        return Damaged()
    state = standing.damage.state
    while not rules.row("repair.states", state).flag("deploys") and state.step:
        state = state.shifted(-1)
    days = max(0, (day - standing.damaged).days)
    state = state.shifted(-(days // max(1, rules.integer("villain.terms", "mend-days"))))
    if state is standing.damage.state:
        return standing.damage
    return Damaged(state=state, detail=standing.damage.detail if state is Damage.HEAVY else "")


def healed(rules: Rules, standing: Standing, day: date) -> int:
    if not standing.meetings:
        return 0
    days = max(0, (day - standing.meetings[-1].date).days)
    hits = min(standing.hits, Game.of(rules).fatal_hits - 1)
    return max(0, hits - days // max(1, rules.integer("villain.terms", "heal-days")))


def follow_the_record(rules: Rules, villain: Villain, battle: Battle, unit: Combatant) -> None:
    """A unit whose villain is dead or held keeps its place in the force, with a stand-in."""
    standing = villain.standing(before=battle.id)
    is_there = standing.is_at_large
    is_theirs = is_there and standing.unit is not None and standing.unit.name == unit.name
    unit.pilot_name = villain.name if is_there else ""
    unit.take_damage_from(mended(rules, standing, battle.date) if is_theirs else Damaged())
    unit.hits = healed(rules, standing, battle.date) if is_there else 0
    unit.abilities = list(villain.abilities) if is_there else []
