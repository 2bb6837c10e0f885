"""What a battle asks of the campaign system. A system that answers nothing gets plain battles."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple

from kitgen.engine.turn import Turn
from kitgen.model.battle import Battle, BattleResult, Combatant
from kitgen.model.company import Company
from kitgen.packs.base.roster.personnel import strike_off
from kitgen.rules.rulebook import Rules
from kitgen.rules.slots import Slot, nothing


def _strike_off(turn: Turn, company: Company, person: str, _subject: str) -> None:
    strike_off(turn, company, person)


class ResultBoxes(NamedTuple):
    """The fields of a report that the desk asks of each unit."""

    own: tuple[str, ...]
    enemy: tuple[str, ...]
    goals: tuple[str, ...]  # the ids of the rows of `scored` and `times`, which are no units
    entered: Mapping[str, Any]  # what the system's own fields hold, once there is a result
    rival: str = ""  # the company that is the enemy, whose pilots are no villains


@dataclass(frozen=True)
class BattleRules(Slot):
    field_counts: bool = True  # whether it matters who holds the field
    # On its day, gives a booked battle its forces and its field, and says whether it goes ahead.
    # Without this, the enemies in `Battle.given` are fielded.
    set_up: Callable[[Turn, Company, Battle], bool] | None = None
    # Sets the turn on which each of the company's units enters, where that is not the first.
    delay_arrivals: Callable[[Rules, Company, Battle, dict[str, Combatant]], None] = nothing
    # The turn on which an enemy enters, once fitting has given it another model.
    enemy_arrival: Callable[[Rules, Battle, Combatant], int] = lambda _rules, _battle, e: e.turn
    # Adds what is at stake to a mustered battle's orders.
    add_stakes: Callable[[Rules, Company, Battle], None] = nothing
    # Sentences on what the players can still decide, for the question that asks for the result.
    advice: Callable[[Battle], Iterable[str]] = lambda _: ()
    # Does what the players would have done, before dice settle a battle that nobody attends.
    prepare_unattended: Callable[[Turn, Company, Battle], None] = nothing
    # Forbids or queries a result. The flag is whether somebody counted the civilians.
    check_result: Callable[[Turn, Company, Battle, BattleResult, bool], None] = nothing
    # For a system whose report has fields of its own. It is given a mustered battle.
    result_boxes: Callable[[Rules, Battle], ResultBoxes | None] = nothing
    # Takes one who was killed off the roster, given their id and a subject for any rolls.
    settle_death: Callable[[Turn, Company, str, str], None] = _strike_off
    # The company's places in a big battle, and how it fills them again when fitting leaves fewer.
    places: Callable[[Rules], int] = lambda _: 0
    pick_force: Callable[[Turn, Company, Battle], None] = nothing
