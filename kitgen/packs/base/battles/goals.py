"""`battle.victory`: a scenario's shares as counts of the units on the field."""

from collections.abc import Iterator
from dataclasses import dataclass

from kitgen.model.battle import Battle, BattleKind, Goal, Part
from kitgen.packs.base.battles.scenario import Scenario, Share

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
