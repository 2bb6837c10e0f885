"""The after-action form: the fields of `reporting.Report`, in their order and by their names."""

from collections import Counter
from collections.abc import Iterator, Sequence

from kitgen.model.battle import Battle, Combatant, Part
from kitgen.model.dates import long_date
from kitgen.model.form_fields import LAST, seal_of, spare_row
from kitgen.model.villain import PilotFate
from kitgen.model.wording import counted
from kitgen.packs.base.battles.reporting import FieldControl, Result
from kitgen.packs.base.papers import villains
from kitgen.packs.base.papers.common.engagement import (
    STATE_HEADS,
    Engagement,
    allies_in,
    crew_of,
    going_in,
)
from kitgen.packs.base.papers.sections import DamageBoxes, PaperSections, sections_of
from kitgen.rules.rulebook import Rules
from kitgen.views.document import Request
from kitgen.views.form import HOW_TO_ENTER, FormRow, FormTable, FormView, Question
from kitgen.views.frame import Field, Frame

_DOCUMENT, _FORM = "After-action form", "Form B-2"
# In millimetres: what one side has for its rows, and what each takes.
_ROOM, _HEAD = 129, 18.1
_LINED_ROW, _NAMED_ROW, _PENCIL_ROW, _TIGHT_ROW = 13.2, 8.6, 8, 5.2
_WRITTEN_ROW = 6.6  # the least that holds a box to write in
_NO_OPTIONS = 3.4  # what a heading saves if no column has options
_SPARE_ENEMIES = 6  # always, so that their number says nothing of reinforcements
_ONLY_OF_OUR_OWN = ("ammo", "detail", "armor", "structure", "crits")
_BLANK_FRIENDS, _BLANK_ENEMIES = 6, 16

_DAMAGE = Question("damage", "Damage", "choice", 60, tuple(STATE_HEADS.items()), required=True)
_KILLS = Question("kills", "Kills", "text", 12)
_OWN_QUESTIONS = (
    Question("ammo", "Ammo", "text", 12),
    Question("hits", "Hits", "text", 12),
    Question("ejected", "Ejected", "tick", 14),
)
_SUITS = Question("suits_lost", "Suits lost", "text", 15)
DETAIL = Question("detail", "Detail", "text", 0)
_MET = Question("met", "Met", "tick", 13)
_SALVAGE = Question("salvage", "Salvage", "tick", 13)
_FATE = Question("fate", "Fate", "choice", 48, tuple((f.value, f.label) for f in PilotFate))
_VERDICTS = (
    Question(
        "result", "Result", "choice", 60, tuple((r.value, r.label) for r in Result), required=True
    ),
    Question(
        "field",
        "Field",
        "choice",
        60,
        tuple((f.value, f.label) for f in FieldControl),
        required=True,
    ),
)
_CIVILIANS = Question("civilians", "Civilians alive", "text", 26)
_SQUADS = (
    "BATTLE ARMOR: count the suits lost, old ones too. One is Heavy, half are Crippled, and all "
    "are Destroyed."
)
_CLOSING = (Question("turns", "Turns", "text", 26), Question("played", "Played on", "text", 26))


def form_view(request: Request) -> FormView:
    if request.blank:
        frame = request.frame(
            None,
            None,
            document=_DOCUMENT,
            title="After the battle",
            name="after-action form",
            deck="Fill it in at the table, before the minis are packed away",
            form=_FORM,
            key=Field("Battle’s name"),
        )
        own, enemy = _spares("own", _BLANK_FRIENDS), _spares("enemy", _BLANK_ENEMIES)
        return _form(request.rules, frame, None, own, [], enemy, has_civilians=True, row=_TIGHT_ROW)

    fight = Engagement.find(request)
    battle = fight.battle
    frame = fight.frame(
        "form",
        document=_DOCUMENT,
        form=_FORM,
        deck=f"{battle.summary}, with {battle.lance_name} on {long_date(battle.date)}",
        key=Field("Battle", str(battle.number)),
    )
    own = [_own_row(*entry) for entry in battle.friends_of(Part.OWN, Part.ATTACHED).items()]
    allies = [
        FormRow(k, unit.tag)
        for k, unit in allies_in(battle).items()
        if unit.part is not Part.CIVILIAN
    ]
    enemy = [*_enemy_rows(fight), *_spares("enemy", _SPARE_ENEMIES)]
    named = [
        FormRow(unit.tag.lower(), unit.tag, villain.name)
        for villain, unit in villains.announced(fight.company, battle)
    ]
    # A lance may be called at the table, after the form is printed.
    sizes = Counter(unit.lance for unit in fight.company.units.values())
    on_call = max((sizes[lance.id] for lance in sections_of(fight).on_call), default=0)
    has_civilians = bool(battle.friends_of(Part.CIVILIAN))
    room = (
        _ROOM
        - _PENCIL_ROW * (has_civilians + _has_squads(battle))
        - sum(_NAMED_ROW if DETAIL.name in r.without else _LINED_ROW for r in own)
        - _HEAD * (bool(allies) + bool(battle.objectives) + bool(named))
        + _NO_OPTIONS * bool(battle.objectives)
    )
    lines = (len(allies) + 1) // 2 + (len(enemy) + 1) // 2 + len(battle.objectives)

    def taken(row: float) -> float:
        return lines * row + len(named) * max(row, _WRITTEN_ROW)

    # Rows that are only ticked close up, if that keeps the form to one side.
    row = _TIGHT_ROW if taken(_TIGHT_ROW) <= room < taken(_PENCIL_ROW) else _PENCIL_ROW
    free = int((room - taken(row)) // _LINED_ROW)
    own += _spares("own", on_call if free < 0 else min(on_call, free))
    return _form(
        fight.rules,
        frame,
        battle,
        own,
        allies,
        enemy,
        has_civilians=has_civilians,
        row=row,
        named=named,
    )


def _form(
    rules: Rules,
    frame: Frame,
    battle: Battle | None,
    own: list[FormRow],
    allies: list[FormRow],
    enemy: list[FormRow],
    *,
    has_civilians: bool,
    row: float = _PENCIL_ROW,
    named: Sequence[FormRow] = (),
) -> FormView:
    objectives = battle.objectives.items() if battle else ()
    aside = "ammo in tons, or blank for a full load · hits as on the record sheet"
    boxes = PaperSections.of(rules).damage_boxes or DamageBoxes(
        _DAMAGE, _OWN_QUESTIONS, DETAIL, aside, damage_words(rules)
    )
    if battle and _has_squads(battle) and boxes.state is _DAMAGE:
        boxes = boxes._replace(own=(_SUITS, *boxes.own), reminder=f"{boxes.reminder} {_SQUADS}")
    tables = (
        FormTable(
            "Objectives",
            "tick each that was met, win or lose",
            "Objective",
            (_MET,),
            tuple(FormRow(str(number), str(number), each.goal) for number, each in objectives),
            row,
        ),
        FormTable(
            "Our units",
            boxes.aside,
            "Unit, pilot",
            (boxes.state, *boxes.own, _KILLS),
            tuple(own),
            line=boxes.line,
        ),
        FormTable("Allies", "by the tags on the briefing", "", (boxes.state,), tuple(allies), row),
        FormTable(
            "The enemy",
            "the GM has the tags · write in any others",
            "",
            (boxes.state, _SALVAGE),
            tuple(enemy),
            row,
        ),
        FormTable(
            "Named enemies",
            "leave the fate blank, for dice to decide",
            "Name",
            (_FATE, _KILLS),
            tuple(named),
            max(row, _WRITTEN_ROW),
        ),
    )
    return FormView(
        frame=frame,
        document="form",
        printed_for=(("battle", battle.id if battle else ""),),
        seal=seal_of(battle) if battle else "",
        verdicts=_VERDICTS,
        tables=tuple(table for table in tables if table.rows),
        closing_title="For the record",
        # A blank form is for a pencil.
        closing_aside=HOW_TO_ENTER if battle else "",
        closing=(_CIVILIANS, *_CLOSING) if has_civilians else _CLOSING,
        notes=Question(LAST, "Notes, which the players will read", "text", 114),
        reminders=(boxes.reminder,),
    )


def damage_words(rules: Rules) -> str:
    rows = rules.column("repair.meanings").rows
    meanings = " ".join(f"{row.key.upper()}: {row.text()}." for row in rows)
    return f"Tick the worst damage that fits. {meanings}"


def _own_row(key: str, unit: Combatant) -> FormRow:
    if unit.part is Part.ATTACHED:
        without = (*_ONLY_OF_OUR_OWN, _SUITS.name)
        return FormRow(key, unit.tag, unit.name, crew_of(unit), without=without)
    before = ", ".join(going_in(unit)).lower()
    if unit.suits_lost:
        before = f"{counted(unit.suits_lost, 'suit')} lost"
    crew = crew_of(unit) + (f" ({before})" if before else "")
    unasked = ["ammo", "ejected"] if unit.suits else [_SUITS.name]
    return FormRow(key, unit.tag, unit.name, crew, (*unasked, *["crits"] * unit.kind.is_troops))


def _has_squads(battle: Battle) -> bool:
    return any(unit.suits for unit in battle.friends_of(Part.OWN).values())


def _enemy_rows(fight: Engagement) -> Iterator[FormRow]:
    """Only those that the briefing counts."""
    for key, unit in fight.battle.enemies.items():
        if unit.counts_for_victory or unit.part is Part.CIVILIAN:
            yield FormRow(key, unit.tag)
        elif unit.part is Part.TURRET:
            yield FormRow(key, unit.tag, without=("salvage",))


def _spares(side: str, count: int) -> list[FormRow]:
    return [FormRow(spare_row(side, number)) for number in range(1, count + 1)]
