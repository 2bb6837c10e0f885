"""Entering a battle's result from the cards, and what it does to the crews."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Annotated, ClassVar

from pydantic import Field

from kitgen.engine.turn import Turn
from kitgen.model.arguments import Arguments, OrBlank, Shown
from kitgen.model.battle import Battle, Combatant, Method, UnitResult
from kitgen.model.errors import KitgenError, Problem
from kitgen.model.fields import Name
from kitgen.model.units import Damage
from kitgen.packs.alpha_strike.damage import (
    ARMOR,
    KILLED,
    STRUCTURE,
    CardDamage,
    carried_by,
    read_criticals,
    state_of,
)
from kitgen.packs.alpha_strike.figures import figures_of
from kitgen.packs.base.battles.accounts import result_of
from kitgen.packs.base.battles.reporting import Entering
from kitgen.packs.base.game import Game

_CRITS = "crits"
_Bubbles = Annotated[dict[str, OrBlank[Annotated[int, Field(ge=0, le=99)]]], Shown("UNIT=N")]
_Entries = dict[str, int | str | None]  # one unit's, by field. None takes an earlier one back.


class FromTheCards(Arguments):
    """Takes the place of MegaMek's marks in `battle report` and `battle amend`."""

    marks: ClassVar[dict[str, str]] = {}

    armor: _Bubbles = Field(
        default_factory=dict, description="Armor bubbles marked on its card, old ones included."
    )
    structure: _Bubbles = Field(default_factory=dict, description="Structure bubbles marked.")
    crits: Annotated[dict[str, OrBlank[Name]], Shown("UNIT=HITS")] = Field(
        default_factory=dict,
        description='Critical hits, by the letters on its card, as in "A1=E W2". K kills the crew.',
    )

    def enter_marks(self, entering: Entering) -> Iterator[Problem]:
        cleared = [name for name in getattr(self, "clear", ()) if name in FromTheCards.model_fields]
        marked = (key for key, result in entering.unit_results.items() if result.marks)
        typed: dict[str, _Entries] = {key: dict.fromkeys(cleared) for key in marked if cleared}
        for name in FromTheCards.model_fields:
            for key, value in entering.matched(getattr(self, name), name):
                typed.setdefault(key, {})[name] = value
        for key, entries in typed.items():
            try:
                _mark(entering, key, entries)
            except KitgenError as error:
                yield from (replace(p, at=(*(p.at or [_CRITS]), key)) for p in error.problems)


def _mark(entering: Entering, key: str, entries: _Entries) -> None:
    rules, unit = entering.turn.rules, entering.going_in[key]
    result, carried = entering.unit_results[key], carried_by(rules, unit)
    earlier = CardDamage.read(result.marks)
    armor, structure = (_bubbles(unit, name, entries, earlier) for name in (ARMOR, STRUCTURE))
    criticals = earlier.criticals
    if _CRITS in entries:
        criticals = read_criticals(rules, unit, str(entries[_CRITS] or ""))
    if structure > carried.structure and entries.get(ARMOR) is None:
        armor = figures_of(unit).armor  # it goes first
    for name, count in ((ARMOR, armor), (STRUCTURE, structure)):
        if entries.get(name) is not None and count < (old := getattr(carried, name)):
            entering.turn.warn(f"{unit.tag} went in with {old} {name} marked, so it keeps those.")
    damage = CardDamage(armor, structure, criticals).at_least(carried)
    # A state that was only worked out from the earlier marks goes with them.
    is_stated = key in entering.stated or result.state is not result.marked_state
    state = state_of(rules, unit, damage) if damage != carried else Damage.UNDAMAGED
    result.state = state.worst(result.state) if is_stated else state
    result.marks = damage.marks(state.worst(unit.state)) if damage != carried else ""


def _bubbles(unit: Combatant, name: str, entries: _Entries, earlier: CardDamage) -> int:
    count, most = (
        int(entries.get(name, getattr(earlier, name)) or 0),
        getattr(figures_of(unit), name),
    )
    if count > most:
        cause = f"{unit.tag} has {most} {name} bubbles, so {count} cannot be marked."
        raise KitgenError([Problem(cause, "Count the marked ones on its card.", (name,))])
    return count


def wound_the_crews(turn: Turn, battle: Battle) -> None:
    """`strike.wounds`. A card has no boxes for its pilot, so hits follow from the unit's fate."""
    result, units = result_of(battle), battle.friends | battle.enemies
    fatal = Game.of(turn.rules).fatal_hits
    for key, unit_result in result.unit_results.items() if result.method is Method.PLAYED else ():
        before, entered = units[key], (result.entered or {}).get(key, UnitResult())
        if before.kind.is_troops and unit_result.state.is_out:
            unit_result.state = Damage.DESTROYED  # they leave no wreck
        wounds = turn.rules.column("strike.wounds").get(unit_result.state)
        if KILLED in CardDamage.read(unit_result.marks).criticals:
            unit_result.hits = fatal
        elif wounds and not entered.hits and unit_result.state is not before.state:
            unit_result.hits = min(fatal - 1, before.hits + wounds.integer())
