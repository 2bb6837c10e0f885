"""Steps: the named things that happen by themselves, each in its phase."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import date, timedelta
from enum import IntEnum, auto
from typing import Any, Generic, TypeVar

TurnT = TypeVar("TurnT")


class Phase(IntEnum):
    # The calendar, in the order of a day:
    DAY_START = auto()
    YEAR_START = auto()
    MONTH_START = auto()
    WEEK_START = auto()
    DAY = auto()
    MONTH_END = auto()
    # Events, which run inside the command that causes them:
    FOUNDED = auto()
    FORCES_ROLLED = auto()  # before the map, whose size depends on them
    FORCES_CHANGED = auto()  # or may have: after each command, and before dice settle a battle
    BATTLE_OPENED = auto()  # it now waits for a result
    BATTLE_REPORTED = auto()
    BATTLE_REWOUND = auto()  # on an amendment's scratch copy: undo what the aftermath did
    ARRIVED = auto()  # the company has landed on a world
    CONTRACT_SIGNED = auto()
    CONTRACT_STARTED = auto()
    CONTRACT_ENDED = auto()
    SHELF_CHANGED = auto()


def phases_on(day: date) -> list[Phase]:
    due = {
        Phase.DAY_START: True,
        Phase.YEAR_START: (day.month, day.day) == (1, 1),
        Phase.MONTH_START: day.day == 1,
        Phase.WEEK_START: day.weekday() == 0,
        Phase.DAY: True,
        Phase.MONTH_END: (day + timedelta(days=1)).day == 1,
    }
    return [phase for phase, is_due in due.items() if is_due]


@dataclass(frozen=True)
class Step(Generic[TurnT]):
    """`run` gets the turn and a subject: each company, the campaign if `once`, or the event's."""

    id: str
    phase: Phase
    run: Callable[[TurnT, Any], None]
    before: str | None = None
    once: bool = False
    unattended_only: bool = False  # a choice that people make when they are at the table
    for_the_record: bool = False  # it has no bearing on play, so a forecast leaves it out
    replayed: bool = False  # see `Pack.replayed`
    replaces: bool = False
