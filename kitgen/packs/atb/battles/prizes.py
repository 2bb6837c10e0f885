"""What a battle earns: rolls on `event.bonus`, and a cache's find."""

from kitgen.engine.turn import Turn
from kitgen.model.battle import Battle, BattleResult
from kitgen.packs.base.battles.scenario import Scenario
from kitgen.rules.adjusting import adjustable
from kitgen.rules.rulebook import Rules


def bonuses_for_civilians(rules: Rules, battle: Battle, result: BattleResult) -> int:
    scenario = Scenario.of(rules, battle)
    if not result.victory and scenario.text("bonus-in-defeat") != "yes":
        return 0
    return result.civilians_saved * scenario.integer("bonus-per-civilian")


@adjustable
def is_claimed(rules: Rules, battle: Battle) -> bool:
    """Whether the employer wants a Star League 'Mech that this battle wins."""
    return battle.date.year <= rules.integer("special.claim", "through")


def bonus_rolls(turn: Turn, battle: Battle) -> int:
    assert battle.result
    count = bonuses_for_civilians(turn.rules, battle, battle.result)
    if battle.result.victory and (dice := Scenario.of(turn.rules, battle).text("bonus-dice")):
        count += max(0, turn.throw("battle.bonus", battle.id, dice))
    return count
