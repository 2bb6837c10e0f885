"""What base asks about a track: its orders, its outcome and the boxes of its result."""

from typing import Any

from kitgen.engine.turn import Turn
from kitgen.model.battle import Battle, BattleResult
from kitgen.model.company import Company
from kitgen.packs.base.battles.system import BattleRules, ResultBoxes
from kitgen.packs.base.game import Game
from kitgen.packs.chaos import goals
from kitgen.packs.chaos.state import track_of
from kitgen.rules.rulebook import Rules

_AS_ENTERED = {"result", "scored", "times", "advanced", "best", "leave", "ammo", "kills", "salvage"}


def _give_orders(rules: Rules, company: Company, battle: Battle) -> None:
    """Victory points decide a track, so it has none of a battle's goals."""
    orders = battle.orders
    assert orders
    orders.to_win, orders.to_lose, orders.notes, orders.kills_needed = [], [], [], 0
    orders.turn_limit, orders.at_time = track_of(battle).turns, "More victory points win."


def name_the_outcome(_: Turn, __: Company, battle: Battle, result: BattleResult, ___: bool) -> None:
    """Base knows no draw."""
    if sheet := track_of(battle).sheet:
        result.outcome = goals.outcome_of(track_of(battle), sheet).label


def _boxes(rules: Rules, battle: Battle) -> ResultBoxes:
    track, marked = track_of(battle), Game.of(rules).damage_fields
    own = ("damage", *(marked or ("ammo", "advanced")), "hits", "kills", "best", "leave")
    if any(unit.suits for unit in (battle.friends | battle.enemies).values()) and not marked:
        own += ("suits_lost",)
    entered: dict[str, Any] = {}
    if sheet := track.sheet:
        entered = sheet.model_dump(mode="json", include=_AS_ENTERED) | sheet.card
        entered |= sheet.model_dump(include={"pilot_pay", "rival_pilot_pay"}, exclude_defaults=True)
    if track.twin:
        both = (*own, "salvage")
        return ResultBoxes(both, both, tuple(track.objectives), entered, battle.enemy)
    return ResultBoxes(own, ("damage", "salvage"), tuple(track.objectives), entered)


BATTLES = BattleRules(
    field_counts=False, add_stakes=_give_orders, check_result=name_the_outcome, result_boxes=_boxes
)
