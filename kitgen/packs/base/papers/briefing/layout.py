"""Fitting the players' briefing to one page, by estimating how its text wraps."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import ceil
from textwrap import wrap

from kitgen.packs.base.papers.briefing.common import ConditionLine, Goals, Track
from kitgen.packs.base.papers.briefing.story import Story
from kitgen.views.frame import Frame

# In millimetres: what the page has for its goals, diagram and force, and what each may take.
_ROOM = 149
_SMALLEST_MAP, _USUAL_MAP, _LARGEST_MAP, _OVERLEAF_MAP = 52, 70, 92, 112
_CLEAR_MAP = 66
_TIGHT_ROW, _PENCIL_ROW = 5.4, 8.0
_LINE, _PROSE_LINE, _HEAD, _OBJECTIVE = 4.06, 4.4, 9, 6.7
_TIME_CALLED = 50  # the letters that introduce the verdict
# In letters or boxes, what one line holds.
_DECK, _KICKER, _PANEL, _PAGE, _REMARK, _BOXES, _EFFECT = 88, 36, 56, 118, 115, 9, 34
_PROSE = 110
_CELLS = 27, 27, 13  # the unit, its pilot and its player


@dataclass(frozen=True)
class Layout:
    map_room: float
    row_height: float
    spare_by_map: float  # what each condition gets beyond its tightest setting
    force_overleaf: bool  # when even the smallest diagram leaves it too little room
    situation: str  # as many of its sentences as there is room for


def share_the_page(
    frame: Frame,
    goals: Goals,
    conditions: Sequence[ConditionLine],
    track: Track,
    *,
    rows: Sequence[Sequence[str]],
    remarks: Sequence[str],
    groups: Sequence[int],
    calls: Sequence[str],
    situation: Sequence[str],
    story: Story | None,
) -> Layout:
    room = _ROOM - _goals_height(goals) - _LINE * _extra_lines(frame, track, calls)
    room -= _LINE * ceil((len(goals.at_time) + _TIME_CALLED) / _PAGE) if goals.at_time else 0
    room -= sum(_LINE * len(wrap(text, _REMARK)) + 0.5 for text in remarks if text)
    if story:  # the GM's words stand in place of ours
        room, situation = room - story_height(story), ()
    lines = [max(len(wrap(*cell)) for cell in zip(row, _CELLS, strict=True)) for row in rows]
    lines += [ceil(units / _BOXES) for units in groups]

    def force_height(row: float) -> float:
        return sum(max(row, count * 3.9 + 0.9) for count in lines)

    # The conditions stand beside the diagram, and may be the taller.
    effects = sum(len(wrap(condition.effect, _EFFECT)) for condition in conditions)
    beside = 5.6 * len(conditions) + 3.6 * effects + 10
    least = max(_SMALLEST_MAP, beside)

    # The words are only colour, so they leave the diagram a size at which it has its labels.
    told = _what_fits(situation, room - force_height(_TIGHT_ROW) - max(least + _LINE, _CLEAR_MAP))
    room -= _situation_height(told)

    def layout(map_room: float, row: float, *, overleaf: bool = False) -> Layout:
        spare = max(0, map_room - beside) / len(conditions)
        return Layout(round(map_room, 1), row, round(spare, 1), overleaf, told)

    if room - force_height(_TIGHT_ROW) < least:
        room += _HEAD  # that of the force
        if story and room < least:  # the story fills a page, and the rest follows it
            return layout(max(least, _USUAL_MAP), _PENCIL_ROW)
        most = max(least, min(_OVERLEAF_MAP, room - _LINE)) if story else _OVERLEAF_MAP
        return layout(most, _PENCIL_ROW, overleaf=True)
    row = _PENCIL_ROW
    while row > _TIGHT_ROW and room - force_height(row) < max(least, _USUAL_MAP):
        row = round(row - 0.2, 1)
    # The heights are estimates, so a diagram that can spare a line leaves it.
    left = room - force_height(row)
    return layout(min(max(left - _LINE, min(left, max(least, _USUAL_MAP))), _LARGEST_MAP), row)


def story_height(story: Story) -> float:
    paragraphs = [" ".join(each.split()) for each in story.text.split("\n\n") if each.strip()]
    words = sum(_PROSE_LINE * len(wrap(each, _PROSE)) + 1.6 for each in paragraphs)
    objectives = _HEAD * bool(story.objectives) + _OBJECTIVE * len(story.objectives)
    return words + objectives + _ROOM * bool(story.picture)


def _what_fits(sentences: Sequence[str], room: float) -> str:
    shorter = (" ".join(sentences[:count]) for count in range(len(sentences), 0, -1))
    return next((text for text in shorter if _situation_height(text) <= room), "")


def _situation_height(text: str) -> float:
    return _LINE * len(wrap(text, _PAGE)) + 2 if text else 0


def _goals_height(goals: Goals) -> float:
    heights = []
    for side, note in ((goals.to_win, goals.win_note), (goals.to_lose, goals.lose_note)):
        tallies = sum(5.6 + 5.6 * bool(tally.boxes) for tally in side) + 3 * (len(side) == 1)
        heights.append(tallies + _LINE * ceil(len(note) / _PANEL))
    return max(heights)


def _extra_lines(frame: Frame, track: Track, calls: Sequence[str]) -> int:
    fields = zip(frame.fields, frame.field_widths, strict=True)
    wrapped = max(ceil(len(field.value) * 1.9 / (width - 4)) for field, width in fields) - 1
    wrapped += (len(frame.deck) > _DECK) + (len(frame.company) > _KICKER)
    captions = max((len(words.split()) for words in track.events.values()), default=0)
    on_call = ceil((34 + sum(len(name) + 30 for name in calls)) / _PAGE) if calls else 0
    return wrapped + max(0, captions - 2) + on_call
