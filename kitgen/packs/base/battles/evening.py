"""`evening.time`: how many turns a battle gets, and who has won when they run out."""

from collections.abc import Iterable
from math import ceil, gcd

from kitgen.model.battle import Battle, BattleKind, Combatant, Goal, Part, Zone
from kitgen.model.units import UnitKind
from kitgen.packs.base.battles.goals import Goals
from kitgen.packs.base.battles.scenario import Scenario, read_fraction
from kitgen.packs.base.game import Game
from kitgen.rules.rulebook import Rules

_ON_FOOT = (UnitKind.INFANTRY, UnitKind.BATTLE_ARMOR)
_STANDING_BY = (Part.CIVILIAN, Part.TURRET, Part.DROPSHIP)


def turns_in_an_evening(rules: Rules, fighters: int, bystanders: int = 0) -> int:
    time = rules.column("evening.time")
    a_turn = fighters * time.row("fighter").number() + bystanders * time.row("bystander").number()
    minutes = int(rules.option("game-minutes")) - time.row("setting-up").integer()
    turns = int(minutes / (a_turn or 1))
    return max(time.row("fewest").integer(), min(turns, time.row("most").integer()))


def in_plain_view(battle: Battle) -> list[Combatant]:
    """Whatever is printed for the players must not betray the enemy's reinforcements."""
    return [*battle.friends.values(), *(u for u in battle.enemies.values() if not u.reinforcement)]


def time_for(rules: Rules, battle: Battle) -> int:
    """The turns that the group has time for, with the forces of a mustered battle."""
    units, unseen = in_plain_view(battle), 0
    if battle.kind is BattleKind.STANDARD:
        unseen = rules.integer("evening.time", "unseen")
        if limit := int(rules.option("mini-limit")):
            unseen = max(0, min(unseen, limit - len(units)))
    quick = sum(unit.part in _STANDING_BY or unit.kind in _ON_FOOT for unit in units)
    return turns_in_an_evening(rules, len(units) + unseen - quick, quick)


def turn_limit(rules: Rules, battle: Battle, goals: Goals) -> int:
    """0 is none. A race always has the turns that it takes, even where the evening has not."""
    printed = Scenario.of(rules, battle).integer("turns")
    if not rules.is_on("turn-limits"):
        return printed
    turns = time_for(rules, battle)
    needed = 0
    if field := battle.field:
        sheets = field.sheets_down if runs_north_south(field.own_home) else field.sheets_across
        needed = turns_to_cross(rules, battle, [*goals.to_win, *goals.to_lose], sheets)
    return max(needed, min(turns, printed or turns))


def has_deadline(scenario: Scenario, limit: int) -> bool:
    """A battle's own limit decides it only if the evening has time for all of those turns."""
    return 0 < scenario.integer("turns") <= limit


def runs_north_south(home: Zone) -> bool:
    return home not in (Zone.EAST, Zone.WEST)


def turns_to_cross(rules: Rules, battle: Battle, goals: Iterable[Goal], sheets: int) -> int:
    """When the last runner that a goal needs is home, on a map this deep. 0 if none must run."""
    assert battle.field
    scenario, game = Scenario.of(rules, battle), Game.of(rules)
    runners = next((goal.count for goal in goals if goal.verb in ("Get", "Let through")), 0)
    watch = scenario.integer("scout-turns")
    side = "sheet-height" if runs_north_south(battle.field.own_home) else "sheet-width"
    depth = sheets * rules.integer("table.mapsheets", side)
    going = read_fraction(rules.row("evening.limits", "going"))

    def home_on(unit: Combatant) -> int:
        crossing = ceil(depth / (game.run(unit) * going))
        return unit.turn - 1 + (2 * crossing + watch if watch else crossing)

    units = (battle.friends if battle.attacking else battle.enemies).values()
    times = sorted(home_on(unit) for unit in units if unit.counts_for_victory and game.run(unit))
    return max(times[: 1 if watch else runners], default=0)


def verdict_at_time(rules: Rules, battle: Battle, goals: Goals, limit: int) -> str:
    """How to judge a battle that nobody has won, after its last turn or when the evening ends."""
    if not rules.is_on("turn-limits"):
        return ""
    scenario = Scenario.of(rules, battle)
    if edge := scenario.text("attacker-home"):
        dash = rules.integer("evening.limits", "last-dash")
        runner = "a unit of yours" if battle.attacking else "an enemy"
        return (
            f"If {runner} could run off the {edge} edge in {dash} more turns, it has got away. "
            "Any other counts as destroyed."
        )
    if scenario.integer("scout-turns"):
        return (
            "Unless you are already beaten, you win if a scout has finished its watch and is not "
            "crippled or destroyed. It need not be home."
        )
    targets = sum(goal.count for goal in goals.to_win if goal.verb == "Destroy")
    if not targets:
        return "You win unless you are already beaten."
    # Points that make each side's whole goal worth the same.
    ours = sum(unit.counts_for_victory for unit in battle.friends.values())
    own = (g.count for g in goals.to_lose if g.what in ("units", "’Mech") and g.count < g.of)
    losses = max(1, min(own, default=ceil(ours / 2)))
    scale = gcd(targets, losses)
    score = "Score"
    if has_deadline(scenario, limit):
        score = "If every turn was played, you have lost. If not, score"
    return (
        f"{score} {2 * losses // scale} for each box that you have ticked to win. The enemy scores "
        f"{2 * targets // scale} for each of your units that is out. A crippled unit scores half. "
        "The higher score wins; if level, the side that dealt more damage."
    )


def in_good_time(rules: Rules, turn: int, who: str = "latecomers") -> int:
    """`early-entry`: nobody sits out the evening."""
    return min(turn, rules.integer("evening.limits", who)) if rules.is_on("early-entry") else turn
