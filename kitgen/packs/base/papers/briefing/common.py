"""What the players' briefing shares with the GM sheet: goals, conditions and the turn track."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from kitgen.model.battle import Combatant, Goal
from kitgen.packs.base.battles.reporting import holds_field
from kitgen.packs.base.papers.common.engagement import Engagement, tag_runs
from kitgen.packs.base.papers.sections import sections_of

SIZE = "Size"  # the label of a condition
_MOST_BOXES = 14  # in one line of a panel
_FEWEST_TURNS = 12
_DICE_MINUS = re.compile(r"(?<=\dd6)-")
_COUNTING = "Immobile, abandoned and fled units count as destroyed."
_COUNTING_IN_A_RACE = "A unit is destroyed if immobile, abandoned or fled by another edge."
_RACING = ("Get", "Let through")  # goals that are met by leaving the map


@dataclass(frozen=True)
class Tally:
    verb: str
    count: int
    of: int
    what: str
    boxes: int


@dataclass(frozen=True)
class Goals:
    to_win: tuple[Tally, ...]
    to_lose: tuple[Tally, ...]
    notes: tuple[str, ...]
    attacking: bool
    held_in_victory: bool
    held_in_defeat: bool
    at_time: str

    @property
    def counting(self) -> str:
        is_race = any(goal.verb in _RACING for goal in (*self.to_win, *self.to_lose))
        return _COUNTING_IN_A_RACE if is_race else _COUNTING

    @property
    def win_note(self) -> str:
        return " ".join(self.notes) or f"{self.counting} Reinforcements do not count."

    @property
    def lose_note(self) -> str:
        tie = f"A tie, or time called, goes to {'the enemy' if self.attacking else 'you'}."
        if self.at_time:  # which has its own way to part level scores
            tie = f"Both goals at once: you {'lose' if self.attacking else 'win'}."
        return " ".join([*([self.counting] if self.notes else []), self.field_note, tie])

    @property
    def field_note(self) -> str:
        if any("hold the field" in note for note in self.notes):
            return ""  # the scenario has a rule of its own
        if self.held_in_victory != self.held_in_defeat:
            return "The winner holds the field."
        holder = "the company" if self.held_in_victory else "the enemy"
        return f"Win or lose, {holder} holds the field."


@dataclass(frozen=True)
class ConditionLine:
    label: str
    value: str
    effect: str
    is_fixed: bool


@dataclass(frozen=True)
class Track:
    turns: tuple[int, ...]
    events: Mapping[int, str]
    limit: int | None


def goals_of(fight: Engagement) -> Goals:
    orders = fight.orders
    return Goals(
        to_win=tuple(map(_tally, orders.to_win)),
        to_lose=tuple(map(_tally, orders.to_lose)),
        notes=tuple(_DICE_MINUS.sub("−", note) for note in orders.notes),
        attacking=fight.battle.attacking,
        held_in_victory=holds_field(fight.battle, True),
        held_in_defeat=holds_field(fight.battle, False),
        at_time=orders.at_time,
    )


def _tally(goal: Goal) -> Tally:
    boxes = goal.of if goal.of <= _MOST_BOXES else goal.count
    # Survivors are not ticked off: their losses are, in the other panel.
    has_boxes = goal.verb != "Keep" and boxes <= _MOST_BOXES
    what = "enemy" if (goal.of, goal.what) == (1, "enemies") else goal.what
    return Tally(goal.verb, goal.count, goal.of, what, boxes * has_boxes)


def conditions_of(fight: Engagement) -> tuple[ConditionLine, ...]:
    field = fight.field
    sheets = "mapsheet" if field.sheets_across == field.sheets_down == 1 else "mapsheets"
    fixed = sections_of(fight).fixed
    how = "At least" if fixed is None else "Fixed at" if SIZE in fixed else "Rolled as"
    rolled = f"{how} {field.width} × {field.height} {fight.game.distance_unit}."
    has_map = bool(fight.battle.written("map"))
    harmless = " (no effect)" * (field.weather.id != "clear" and not field.weather.effect)
    size = (
        f"{field.sheets_across} × {field.sheets_down} {sheets}",
        f"{'Follow the map, or lay' if has_map else 'Lay'} {field.sheets}."
        if field.sheets
        else rolled,
    )
    if table := fight.game.open_table:
        size = (
            f"{field.width} × {field.height} {fight.game.distance_unit}",
            f"The squares are 12 inches, and an edge zone is {table.zone_depth(fight.rules)} deep.",
        )
    said = {
        "Terrain": (field.terrain.label, field.terrain.effect),
        "Ground": ("As on the map", "")
        if has_map
        else (field.template.label, field.template.effect),
        SIZE: size,
        "Light": (field.light.label, field.light.effect),
        "Weather": (field.weather.label + harmless, field.weather.effect),
    }
    return tuple(
        ConditionLine(label, *words, label in (fixed or ())) for label, words in said.items()
    )


def track_of(
    fight: Engagement, units: Iterable[Combatant], maybe: Iterable[tuple[int, str]] = ()
) -> Track:
    """`maybe` holds the arrivals that still depend on a roll."""
    arriving: dict[int, list[str]] = {}
    for unit in units:
        arriving.setdefault(unit.turn, []).append(unit.tag)
    events = {turn: tag_runs(tags) for turn, tags in arriving.items()}
    for turn, name in maybe:
        events.setdefault(turn, []).append(f"{name}?")
    if limit := fight.orders.turn_limit:
        events.setdefault(limit, []).append("Last turn")
    # The joiners keep a run of tags on one line.
    words = {turn: " ".join(names).replace("–", "–\u2060") for turn, names in events.items()}
    fewest = 0 if fight.orders.at_time else _FEWEST_TURNS
    return Track(tuple(range(1, max([fewest, *events]) + 1)), words, limit or None)
