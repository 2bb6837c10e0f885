"""Who has won: each side's goals, and how many turns it has to reach them."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from math import ceil, gcd

from kitgen.model.battle import Battle, Battlefield, BattleKind, Combatant, Goal, Part, Zone
from kitgen.model.units import UnitKind
from kitgen.packs.base.battles.scenario import Scenario, Share, read_fraction
from kitgen.packs.base.game import Game
from kitgen.rules.rulebook import Rules

_BASE = (Part.CIVILIAN, Part.TURRET)


@dataclass(frozen=True)
class Goals:
    to_win: list[Goal]
    to_lose: list[Goal]
    kills: int  # the fighting enemies that they name


def goals_of(scenario: Scenario, battle: Battle, staying_power: int, least_kills: int) -> Goals:
    """`staying_power` is the percentage points that Leadership is worth."""
    # Only in a standard battle do allies count as part of the company's side.
    parts = [Part.OWN, Part.ATTACHED] + [Part.ALLY] * (battle.kind is BattleKind.STANDARD)
    ours = sum(unit.counts_for_victory for unit in battle.friends_of(*parts).values())
    kills = [_at_least(least_kills, goal) for goal in _kill_goals(scenario, battle)]
    to_win = [*kills, *_target_goals(scenario, battle)]
    to_lose = []
    if share := scenario.share("lose"):
        to_lose.append(_at_least(least_kills, _goal("Lose", share, ours, "units", staying_power)))
    elif battle.kind is BattleKind.SPECIAL:
        to_lose.append(Goal(verb="Lose", count=ours, of=ours, what="’Mech", working="your own"))
    for goal in _survival_goals(scenario, battle, ours, staying_power):
        to_win.append(goal)
        what = goal.what.split(" off ")[0].removesuffix(" alive")
        to_lose.append(_denial("Lose", goal, what))
    if not battle.attacking and scenario.text("attacker-home") and kills:
        to_lose.append(_denial("Let through", kills[0], "enemies"))
    everyone = Goal(verb="Lose", count=ours, of=ours, what="units", working="all of them")
    return Goals(to_win, to_lose or [everyone], sum(goal.count for goal in kills))


def _goal(verb: str, share: Share, units: int, what: str, plus_percent: int = 0) -> Goal:
    count, working = share.of(units, plus_percent), share.working(units, plus_percent)
    return Goal(verb=verb, count=count, of=units, what=what, working=working)


def _at_least(kills: int, goal: Goal) -> Goal:
    """So that one lucky shot does not end a small battle."""
    if not goal.count < kills < goal.of:
        return goal
    return goal.model_copy(update={"count": kills, "working": "the fewest in a fitted battle"})


def _scaled(share: Share, battle: Battle, what: str) -> Share:
    if not (share.is_count and battle.fit):
        return share
    return share.scaled(battle.fit.counts.get(what, 0), battle.counts()[what])


def _denial(verb: str, goal: Goal, what: str) -> Goal:
    """What makes a goal impossible."""
    working = f"that leaves fewer than {goal.count}"
    return Goal(verb=verb, count=goal.of - goal.count + 1, of=goal.of, what=what, working=working)


def _kill_goals(scenario: Scenario, battle: Battle) -> Iterator[Goal]:
    starting = [unit for unit in battle.enemies.values() if unit.counts_for_victory]
    rivals = sum(unit.rival for unit in starting)
    theirs = len(starting) - rivals
    if escape := scenario.share("enemy-exit"):
        yield _denial("Destroy", _goal("Exit", escape, theirs, "enemies"), "enemies")
    elif (share := scenario.share("destroy")) and theirs:
        what = "enemies" if theirs > 1 else "enemy"
        if instead := scenario.share("or-destroy-civilians"):
            crowd = sum(unit.part is Part.CIVILIAN for unit in battle.enemies.values())
            what += f", or {instead.of(crowd)} {scenario.text('enemy-civilians-are', 'civilians')}"
        yield _goal("Destroy", _scaled(share, battle, "enemies"), theirs, what)
    if (share := scenario.share("destroy-pirates")) and rivals:
        yield _goal("Destroy", share, rivals, "pirates")


def _target_goals(scenario: Scenario, battle: Battle) -> Iterator[Goal]:
    targets = sum(unit.part in _BASE for unit in battle.enemies.values())
    for term, what in (("destroy-civilians", "civilians"), ("destroy-base", "base units")):
        if share := scenario.share(term):
            yield _goal("Destroy", share, targets, what)


def _survival_goals(
    scenario: Scenario, battle: Battle, ours: int, staying_power: int
) -> Iterator[Goal]:
    charges = len(battle.friends_of(*_BASE))
    if share := scenario.share("exit"):
        what = f"units off the {scenario.text('attacker-home')} edge"
        yield _goal("Get", share, ours, what, -staying_power)
    if share := scenario.share("keep-civilians"):
        yield _goal("Keep", _scaled(share, battle, "charges"), charges, "civilians alive")
    if share := scenario.share("keep-base"):
        yield _goal("Keep", _scaled(share, battle, "charges"), charges, "base units alive")
    if share := scenario.share("keep-allies"):
        allies = len(battle.friends_of(Part.ALLY))
        yield _goal("Keep", _scaled(share, battle, "allies"), allies, "allies alive")
    if share := scenario.share("keep"):
        yield _goal("Keep", share, ours, "units alive", -staying_power)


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
        depth = size_as_laid(rules, field)[runs_north_south(field.own_home)]
        needed = turns_to_cross(rules, battle, [*goals.to_win, *goals.to_lose], depth)
    return max(needed, min(turns, printed or turns))


def has_deadline(scenario: Scenario, limit: int) -> bool:
    """A battle's own limit decides it only if the evening has time for all of those turns."""
    return 0 < scenario.integer("turns") <= limit


def runs_north_south(home: Zone) -> bool:
    return home not in (Zone.EAST, Zone.WEST)


def size_as_laid(rules: Rules, field: Battlefield) -> tuple[int, int]:
    """West to east and north to south, in the game's unit of distance."""
    if Game.of(rules).open_table:
        return field.width, field.height
    across, down = (rules.integer("table.mapsheets", s) for s in ("sheet-width", "sheet-height"))
    return field.sheets_across * across, field.sheets_down * down


def turns_to_cross(rules: Rules, battle: Battle, goals: Iterable[Goal], depth: int) -> int:
    """When the last runner that a goal needs is home, on a map this deep. 0 if none must run."""
    scenario, game = Scenario.of(rules, battle), Game.of(rules)
    runners = next((goal.count for goal in goals if goal.verb in ("Get", "Let through")), 0)
    watch = scenario.integer("scout-turns")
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
