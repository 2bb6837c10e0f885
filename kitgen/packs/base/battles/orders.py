"""A battle's orders, which depend on who turns up."""

from collections.abc import Iterator
from math import ceil

from kitgen.model.battle import Battle, BattleKind, DropMethod, Orders, Part
from kitgen.model.company import Company
from kitgen.model.wording import counted, listed
from kitgen.packs.atb.battles.prizes import is_claimed
from kitgen.packs.atb.contracts.score import points_for
from kitgen.packs.base.battles.evening import has_deadline, turn_limit, verdict_at_time
from kitgen.packs.base.battles.goals import goals_of
from kitgen.packs.base.battles.own_force import battle_commander, drop_method, own_force, starters
from kitgen.packs.base.battles.scenario import Scenario, read_fraction
from kitgen.packs.base.roster.skills import ranked_name
from kitgen.rules.adjusting import adjustable
from kitgen.rules.rulebook import Rules


@adjustable
def mustered(rules: Rules, company: Company, battle: Battle) -> Battle:
    """The battle with the company's units and its orders: as fought, or as things stand now."""
    if battle.result:
        return battle
    friends = own_force(rules, company, battle) | battle.friends
    ready = battle.model_copy(update={"friends": friends, "standby": {}})
    if battle.drop:
        method = drop_method(battle, starters(rules, company, battle))
        ready.drop = battle.drop.model_copy(update={"method": method})
    ready.orders = _orders(rules, company, ready)
    return ready


@adjustable
def initiative_bonus(rules: Rules, _: Company, battle: Battle) -> int:
    """In a mustered battle."""
    assert battle.orders
    return battle.orders.tactics * rules.integer("battle.tactics", "initiative")


def _orders(rules: Rules, company: Company, battle: Battle) -> Orders:
    scenario = Scenario.of(rules, battle)
    commander = battle_commander(rules, company, battle)
    leadership = commander.leadership if commander else 0
    staying_power = leadership * rules.integer("officer.skills", "percent-per-leadership")
    least_kills = rules.integer("fit.terms", "least-kills") if battle.fit else 0
    goals = goals_of(scenario, battle, staying_power, least_kills)
    theirs = sum(unit.counts_for_victory for unit in battle.enemies.values())
    scored_as = "special-" if battle.kind is BattleKind.SPECIAL else ""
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
        notes=[*_notes(rules, scenario, battle, limit), *_ship_notes(rules, battle)],
        victory_points=points_for(rules, f"{scored_as}victory"),
        defeat_points=points_for(rules, f"{scored_as}defeat"),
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
    if bonus := scenario.integer("bonus-per-civilian"):
        when = "win or lose" if scenario.text("bonus-in-defeat") == "yes" else "if you win"
        yield f"Each surviving civilian earns {counted(bonus, 'bonus roll')}, {when}."
    if dice := scenario.text("bonus-dice"):
        yield f"A victory earns {dice} bonus rolls."
    if scenario.share("destroy-base") or scenario.share("keep-base"):
        yield "Base units are the civilians and turrets."
    if scenario.share("destroy-base"):
        yield "A victory routs the enemy."
    if scenario.integer("keep-base"):
        yield "A defeat ends the contract in failure."
    if battle.kind is BattleKind.SPECIAL and scenario.text("field") == "defender":
        yield "You hold the field only if every guard is destroyed in that time."
    if weapons := scenario.text("weapons"):
        yield f"Each of your units needs a {listed(weapons.replace('-', ' ').split(', '), 'or')}."
    if rivals := [unit for unit in battle.enemies.values() if unit.rival]:
        yield (
            f"The pirates start in the {rivals[0].zone}, hostile to both "
            "sides. Kills by any side count."
        )
    if scenario.text("cache"):
        is_wanted = is_claimed(rules, battle)
        claim = ", which the employer will claim in exchange for another" if is_wanted else ""
        yield f"A victory wins the Star League ’Mech{claim}."


def _ship_notes(rules: Rules, battle: Battle) -> Iterator[str]:
    terms = rules.column("dropship.drop") if battle.friends_of(Part.DROPSHIP) else None
    if terms is None:
        return
    if battle.drop and battle.drop.method is DropMethod.HOT:
        yield "The lance makes a hot drop."
    elif battle.drop:
        yield (
            "The DropShip lands in your zone. After a defeat it is captured on "
            f"{terms.row('captured-on').text()} or less on {terms.row('dice').text()}."
        )
    if battle.drop and not battle.drop.ship:
        yield f"Losing the lent ship is {terms.row('lent-breaches').text()} minor breaches."
    if battle.support_ship:
        yield "Your support DropShip is on the map, and a defeat loses it."
