"""The track record: the one form that a track needs, for both sides if two companies fight it."""

from dataclasses import replace

from kitgen.model.battle import Battle, Combatant
from kitgen.model.dates import long_date
from kitgen.model.form_fields import LAST, seal_of, spare_row
from kitgen.model.journal import GM
from kitgen.model.villain import PilotFate
from kitgen.packs.base.papers import villains
from kitgen.packs.base.papers.common.engagement import STATE_HEADS, Engagement, going_in
from kitgen.packs.base.papers.sections import PaperSections
from kitgen.packs.chaos.state import track_of
from kitgen.rules.rulebook import Rules
from kitgen.views.document import until_it_is_fought
from kitgen.views.form import HOW_TO_ENTER, FormRow, FormTable, FormView, Question
from kitgen.views.frame import Field, Frame
from kitgen.views.request import Request

_DOCUMENT, _FORM = "Track record", "Form B-2"
_ROW, _TIGHT_ROW, _BLANK_ROWS = 7, 5.6, 6
_DAMAGE = Question("damage", "Damage", "choice", 57, tuple(STATE_HEADS.items()))
_ON_A_SHEET = (Question("ammo", "Ammo", "text", 11), Question("advanced", "Adv.", "text", 10))
_CREW = (Question("hits", "Hits", "text", 10), Question("kills", "Kills", "text", 10))
_TICKS = (Question("best", "Best", "tick", 9), Question("leave", "Leave", "tick", 10))
_KEEP = Question("salvage", "Keep", "tick", 10)
_GOALS = (Question("scored", "Met", "tick", 12), Question("times", "Times", "text", 14))
_RESULTS = tuple((word, word.capitalize()) for word in ("victory", "draw", "defeat"))
_RESULT = Question("result", "Result, if you tick no objectives", "choice", 110, _RESULTS)

_MEANINGS = (
    "LIGHT: armour only. HEAVY: structure or a critical hit. CRIP.: crippled. INOP.: destroyed, "
    "but it may be recovered. DEST.: truly destroyed. AMMO: tons used, or blank for a full load. "
    "ADV.: tons of advanced munitions."
)
_TICKING = "BEST: the side’s best pilot. LEAVE: do not repair it yet. KEEP: the wreck is bought by "
_FATE = Question("fate", "Fate", "choice", 48, tuple((f.value, f.label) for f in PilotFate))


def is_wanted(request: Request) -> bool:
    """One form serves both sides, so the GM brings only that of the side that was asked."""
    is_the_one = request.audience != GM or request.subject in request.live.prompts
    return is_the_one and until_it_is_fought(request)


def form_view(request: Request) -> FormView:
    if request.blank:
        frame = request.frame(
            None, None, document=_DOCUMENT, title="After the track", name="track record",
            deck="Fill it in at the table, before the minis are packed away", form=_FORM,
            key=Field("Track’s name"),
        )  # fmt: skip
        goals, own, enemy = (
            [FormRow(spare_row(side, number + 1)) for number in range(_BLANK_ROWS)]
            for side in ("goal", "own", "enemy")
        )
        return _form(request.rules, frame, None, goals, own, enemy)
    fight = Engagement.find(request)
    battle, track = fight.battle, track_of(fight.battle)
    frame = fight.frame(
        "form",
        document=_DOCUMENT,
        form=_FORM,
        deck=f"{battle.summary}, against {battle.enemy} on {long_date(battle.date)}",
        key=Field("Track", str(battle.number)),
    )
    goals = [
        FormRow(
            key,
            key.upper(),
            f"{each.text} ({each.vp}{' each' * each.each})",
            without=("scored" if each.each else "times",),
        )
        for key, each in track.objectives.items()
    ]
    own = [_row(key, unit) for key, unit in battle.friends.items()]
    enemy = [_row(k, u) if track.twin else FormRow(k, u.tag) for k, u in battle.enemies.items()]
    foes = villains.announced(fight.company, battle)  # the players hold this form
    named = tuple(FormRow(unit.tag.lower(), unit.tag, villain.name) for villain, unit in foes)
    return _form(fight.rules, frame, battle, goals, own, enemy, named)


def _row(key: str, unit: Combatant) -> FormRow:
    before = ", ".join(going_in(unit)).lower()
    return FormRow(
        key,
        unit.tag,
        unit.name,
        unit.pilot_name + f" ({before})" * bool(before),
        (*["suits_lost"] * (not unit.suits), *["crits"] * unit.kind.is_troops),
    )


def _form(
    rules: Rules,
    frame: Frame,
    battle: Battle | None,
    goals: list[FormRow],
    own: list[FormRow],
    enemy: list[FormRow],
    named: tuple[FormRow, ...] = (),
) -> FormView:
    has_rival = bool(battle and track_of(battle).twin)
    asked: tuple[Question, ...]
    state, asked, line, meanings = _DAMAGE, (*_ON_A_SHEET, *_CREW), None, _MEANINGS
    if boxes := PaperSections.of(rules).damage_boxes:
        state, asked, line, meanings = (
            boxes.state,
            (*boxes.own, _CREW[1]),
            boxes.line,
            boxes.reminder,
        )
    if battle and not boxes and any(u.suits for u in (battle.friends | battle.enemies).values()):
        line = Question("suits_lost", "Lost", "text", 0)
        meanings += " LOST: a squad’s suits."
    state = replace(state, required=False)
    questions = (state, *asked, *_TICKS, *[_KEEP] * has_rival)
    ours = FormTable(
        "Our units",
        boxes.aside if boxes else "tick the worst damage",
        "Unit, pilot",
        questions,
        tuple(own),
        _ROW,
        line,
    )
    theirs = FormTable("The enemy", "the GM has the tags", "", (state, _KEEP), tuple(enemy), _ROW)
    if battle and has_rival:
        theirs = replace(ours, title="Their units", aside=battle.enemy[:60], rows=tuple(enemy))
    tables = [
        FormTable(
            "Objectives",
            "O is ours, and T theirs",
            "Objective (VP)",
            _GOALS,
            tuple(goals),
            _TIGHT_ROW,
        )
    ]
    if battle and battle.objectives:
        rows = (FormRow(str(n), str(n), each.goal) for n, each in battle.objectives.items())
        met = (Question("met", "Met", "tick", 12),)
        tables.append(
            FormTable("The GM’s objectives", "", "Objective", met, tuple(rows), _TIGHT_ROW)
        )
    tables += [ours, theirs]
    if named:
        aside = "leave the fate blank, for dice to decide"
        tables.append(FormTable("Named enemies", aside, "Name", (_FATE, _CREW[1]), named))
    shares = [Question("pilot_pay", "SP to each named pilot", "text", 14)]
    shares += [Question("rival_pilot_pay", "And to each of theirs", "text", 14)] * has_rival
    return FormView(
        frame=frame,
        document="form",
        printed_for=(("battle", battle.id if battle else ""),),
        seal=seal_of(battle) if battle else "",
        verdicts=(_RESULT,),
        tables=tuple(tables),
        closing_title="For the record",
        closing_aside=HOW_TO_ENTER if battle else "",
        closing=(*shares, Question("turns", "Turns", "text", 14)),
        notes=Question(LAST, "Notes, which the players will read", "text", 114),
        reminders=(f"{meanings} {_TICKING}{'the other side' if has_rival else 'you'}.",),
    )
