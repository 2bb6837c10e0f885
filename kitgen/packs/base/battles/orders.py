"""A battle's orders, which depend on who turns up."""

from collections.abc import Iterator
from math import ceil

from kitgen.model.battle import Battle, Orders
from kitgen.model.company import Company
from kitgen.packs.base.battles.forces import battle_commander, own_force
from kitgen.packs.base.battles.scenario import Scenario, read_fraction
from kitgen.packs.base.battles.system import BattleRules
from kitgen.packs.base.battles.victory import goals_of, has_deadline, turn_limit, verdict_at_time
from kitgen.packs.base.points import Fighting
from kitgen.packs.base.roster.skills import ranked_name
from kitgen.rules.rulebook import Rules


def mustered(rules: Rules, company: Company, battle: Battle) -> Battle:
    """The battle with the company's units and its orders: as fought, or as things stand now."""
    if battle.result:
        return battle
    friends = own_force(rules, company, battle) | battle.friends
    ready = battle.model_copy(update={"friends": friends, "standby": {}})
    ready.orders = _orders(rules, company, ready)
    BattleRules.of(rules).add_stakes(rules, company, ready)
    Fighting.of(rules).orders(rules, company, ready)
    return ready


def _orders(rules: Rules, company: Company, battle: Battle) -> Orders:
    scenario = Scenario.of(rules, battle)
    commander = battle_commander(rules, company, battle)
    leadership = commander.leadership if commander else 0
    staying_power = leadership * rules.integer("officer.skills", "percent-per-leadership")
    least_kills = rules.integer("fit.terms", "least-kills") if battle.fit else 0
    goals = goals_of(scenario, battle, staying_power, least_kills)
    theirs = sum(unit.counts_for_victory for unit in battle.enemies.values())
    unnamed = read_fraction(rules.row("auto.factors", "default-kills"))
    limit = turn_limit(rules, battle, goals)
    return Orders(
        commander=ranked_name(rules, commander) if commander else "",
        leadership=leadership,
        tactics=commander.tactics if commander else 0,
        strategy=commander.strategy if commander else 0,
        to_win=goals.to_win,
        to_lose=goals.to_lose,
        kills_needed=goals.kills or ceil(theirs * unnamed),
        turn_limit=limit,
        at_time=verdict_at_time(rules, battle, goals, limit),
        winner_holds_field=scenario.text("field") != "defender",
        notes=list(_notes(rules, scenario, battle, limit)),
        victory_points=0,
        defeat_points=0,
    )


def _notes(rules: Rules, scenario: Scenario, battle: Battle, limit: int) -> Iterator[str]:
    if turns := scenario.integer("scout-turns"):
        home = battle.field.own_home if battle.field else None
        far, near = (home.opposite, home) if home else ("far", "starting")
        yield (
            f"One unit must also reach the {far} edge, stand still there for {turns} more turns, "
            f"and return to the {near} edge."
        )
    if scenario.integer("turns") and scenario.share("keep-civilians"):
        yield f"Hold out until the end of turn {limit}."
    elif has_deadline(scenario, limit):
        yield f"You have until the end of turn {limit}."
    if scenario.text("civilians-with") == "attacker":
        yield "The civilians must stay on the map."
    if battle.attacking and scenario.integer("enter") and rules.is_on("early-entry"):
        pursuers = [unit.turn for unit in battle.enemies.values() if unit.counts_for_victory]
        if (first := min(pursuers, default=1)) > 1:
            yield f"The enemy enters behind you on turn {first}."
    if not battle.attacking and (edge := scenario.text("attacker-home")):
        yield f"The enemy runs for the {edge} edge from turn 1, under Forced Withdrawal."
