"""How large a battle may be."""

from math import floor

from kitgen.model.battle import Battle
from kitgen.packs.base.battles.scenario import Scenario, read_fraction
from kitgen.packs.base.battles.system import BattleRules
from kitgen.rules.rulebook import Rules


def is_fitting(rules: Rules) -> bool:
    return rules.is_on("opfor-limit") or rules.option("mini-limit") != "0"


def mini_limit(rules: Rules, battle: Battle) -> int:
    """0 is no limit."""
    return (battle.fit and battle.fit.minis) or int(rules.option("mini-limit"))


def share_of(rules: Rules, term: str, number: int) -> int:
    return floor(number * read_fraction(rules.row("fit.terms", term)))


def full_places(rules: Rules) -> int:
    return BattleRules.of(rules).places(rules)


def places(rules: Rules, battle: Battle) -> int:
    """For the company in a big battle. Each player has one, as far as half the table goes."""
    printed, limit = full_places(rules), mini_limit(rules, battle)
    if not limit:
        return printed
    seats = min(int(rules.option("players")), limit // 2)
    least = Scenario.of(rules, battle).integer("least-units", 1)
    return min(printed, max(share_of(rules, "task-force", limit), seats, least))
