"""Against the Bot's part of a battle's papers: stakes, Tactics, reinforcements and the score."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from kitgen.model.battle import BattleResult
from kitgen.model.contract import Contract
from kitgen.model.messages import Command
from kitgen.model.wording import signed, true_minus
from kitgen.model.working import total_value
from kitgen.packs.atb.battles.sides import reinforcement_turn
from kitgen.packs.atb.battles.tactics import (
    Condition,
    initiative_bonus,
    is_fixed,
    possible_reinforcements,
    rerolls_for,
)
from kitgen.packs.base.papers.common.engagement import Engagement
from kitgen.packs.base.papers.sections import BattleSections, LanceOnCall, Section
from kitgen.views.frame import Field

_TEMPLATE = "atb/battle.html"
_TRACK_CELLS, _TRACK_START = 12, -5


class Commander(NamedTuple):
    tactics: int
    rerolls_left: int
    initiative: int
    leadership: int


class Score(NamedTuple):
    before: int
    lines: tuple[tuple[str, int], ...]
    now: int
    track: tuple[int, ...]


def battle_sections(fight: Engagement) -> BattleSections:
    rules, battle, contract, result = fight.rules, fight.battle, fight.contract, fight.battle.result
    orders = fight.orders
    rerolls = max(0, rerolls_for(rules, orders.tactics) - battle.rerolls_used)
    initiative = initiative_bonus(rules, fight.company, battle)
    command = Commander(orders.tactics, rerolls, initiative, orders.leadership)
    on_call = () if result or not contract else tuple(_on_call(fight, contract))
    stake = f"{signed(orders.victory_points)} or {signed(orders.defeat_points)}"
    is_scored = contract is not None and not contract.standing
    return BattleSections(
        stake=Field("Contract points at stake", true_minus(stake))
        if is_scored
        else Field("Battle of the year" if contract else "Battle", str(battle.number)),
        fixed=[each.label for each in Condition if is_fixed(rules, battle, each)],
        command=Section(_TEMPLATE, "command", command),
        breach_points=rules.integer("contract.score", "breach") if is_scored else None,
        call_dice=rules.row("reinforce.player", "dice").text(),
        on_call=on_call,
        commands=() if result else tuple(_commands(rerolls, on_call)),
        score=Section(_TEMPLATE, "score", _score(result)) if result and is_scored else None,
    )


def _on_call(fight: Engagement, contract: Contract) -> Iterator[LanceOnCall]:
    rules, company, battle = fight.rules, fight.company, fight.battle
    for key, needs in possible_reinforcements(rules, company, contract, battle).items():
        turn = reinforcement_turn(rules, company, battle, key)
        yield LanceOnCall(key, company.lances[key].title, needs, turn)


def _commands(rerolls: int, calls: Sequence[LanceOnCall]) -> Iterator[tuple[str, Command]]:
    if rerolls:
        yield "reroll a condition", Command("battle.reroll", condition="NAME")
    if calls:
        lance = "NAME" if calls[1:] else calls[0].id
        yield "call another lance", Command("battle.reinforce", lance=lance)


def _score(result: BattleResult) -> Score:
    now = result.score_before + total_value(result.score_lines)
    first = min(max(_TRACK_START, now - _TRACK_CELLS + 1), now)
    lines = tuple((line.label, line.value) for line in result.score_lines)
    return Score(result.score_before, lines, now, tuple(range(first, first + _TRACK_CELLS)))
