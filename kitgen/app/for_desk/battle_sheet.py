"""A battle's units in the order of the paper form, and what stands entered for them."""

from dataclasses import dataclass
from typing import Any

from kitgen.app.for_desk.choices import Picker
from kitgen.model.battle import Battle, Combatant, Fate, Part
from kitgen.packs.base.amending.battles import civilians_alive, unit_results_as_entered
from kitgen.packs.base.battles.orders import mustered
from kitgen.packs.base.battles.reporting import unit_results_from
from kitgen.packs.base.battles.system import BattleRules, ResultBoxes
from kitgen.packs.base.game import Game
from kitgen.packs.base.papers.form import damage_words
from kitgen.packs.base.papers.sections import PaperSections

_OF_PACKS = ("ending", "objectives", "points")
_STATE_HEADS = {"undamaged": "None", "inoperable": "Inop.", "destroyed": "Destr."}


@dataclass(frozen=True)
class Side:
    title: str
    columns: tuple[str, ...]  # fields of the report
    units: dict[str, Combatant]


@dataclass(frozen=True)
class BattleSheet:
    battle: Battle
    sides: tuple[Side, ...]
    # In the shape of the report's arguments: as the units went in, or as the result has them.
    standing: dict[str, Any]
    state_heads: dict[str, str]  # where the heading is not the state's own name
    state_meanings: str
    goals: tuple[str, ...] = ()  # objectives that the campaign system scores


def battle_sheet(picker: Picker, typed: str | None) -> BattleSheet:
    request = picker.request(typed)
    found = request.find_battle()
    battle = mustered(request.rules, found.company, found.record)
    own = battle.friends_of(Part.OWN, Part.ATTACHED)
    allies = {key: unit for key, unit in battle.friends.items() if key not in own}
    game = Game.of(request.rules)
    marked = game.damage_fields
    ours = (*marked, "hits", "kills") if marked else ("ammo", "hits", "ejected", "kills", "detail")
    if not marked and any(unit.suits for unit in own.values()):
        ours = ("suits_lost", *ours)
    usual = ResultBoxes(("damage", *ours), ("damage", "salvage", "hits", "ejected"), (), {})
    boxes = BattleRules.of(request.rules).result_boxes(request.rules, battle) or usual
    named = {k: unit for k, unit in battle.enemies.items() if unit.pilot_name and not boxes.rival}
    rest = {key: unit for key, unit in battle.enemies.items() if key not in named}
    sides = (
        Side("Our units", boxes.own, own),
        Side("Allies", ("damage", "kills"), allies),
        Side("Named enemies", tuple(dict.fromkeys((*boxes.enemy, "kills", "fate"))), named),
        Side(boxes.rival or "The enemy", boxes.enemy, rest),
    )
    standing = _standing(battle) | _marked(game, battle) | dict(boxes.entered)
    on_paper = PaperSections.of(request.rules).damage_boxes
    heads = dict(on_paper.state.options) if on_paper else _STATE_HEADS
    meanings = "" if on_paper else damage_words(request.rules)
    filled = tuple(side for side in sides if side.units)
    return BattleSheet(battle, filled, standing, heads, meanings, boxes.goals)


def _marked(game: Game, battle: Battle) -> dict[str, Any]:
    """In a game with fields of its own for them."""
    if not game.damage_fields:
        return {}
    entered = unit_results_as_entered(battle) if battle.result else {}
    marked: dict[str, Any] = {name: {} for name in (*game.damage_fields, "marks", "ammo")}
    for key, unit in (battle.friends | battle.enemies).items():
        latest = entered[key] if key in entered and entered[key].marks else unit
        for name, value in game.damage_entries(latest).items():
            marked[name][key] = value
    return marked


def _standing(battle: Battle) -> dict[str, Any]:
    everyone = battle.friends | battle.enemies
    result = battle.result
    entered = unit_results_as_entered(battle) if result else {}
    unit_results = unit_results_from(battle, entered) | {
        k: t for k, t in entered.items() if k in battle.enemies
    }
    standing: dict[str, Any] = {
        "damage": {key: unit_results.get(key, unit).state for key, unit in everyone.items()},
        "hits": {
            k: hits for k, unit in everyone.items() if (hits := unit_results.get(k, unit).hits)
        },
    }
    if lost := {k: n for k, u in battle.friends.items() if (n := entered.get(k, u).suits_lost)}:
        standing["suits_lost"] = lost
    if result is None:
        return standing
    if result.civilians_saved != civilians_alive(battle, result):
        standing["civilians"] = result.civilians_saved
    for kept in map(dict, battle.ext.values()):  # a pack's own entries, under their flags' names
        standing |= {name: kept[name] for name in _OF_PACKS if kept.get(name) is not None}
    return standing | {
        "result": "victory" if result.victory else "defeat",
        "field": "held" if result.field_held else "lost",
        "ammo": {
            key: unit_result.ammo
            for key, unit_result in unit_results.items()
            if unit_result.ammo is not None
        },
        "detail": {
            key: unit_result.detail
            for key, unit_result in unit_results.items()
            if unit_result.detail
        },
        "marks": {
            key: unit_result.marks for key, unit_result in unit_results.items() if unit_result.marks
        },
        "kills": {
            key: unit_result.kills for key, unit_result in unit_results.items() if unit_result.kills
        },
        "fate": {key: each.pilot_fate for key, each in entered.items() if each.pilot_fate},
        "ejected": [key for key, unit_result in unit_results.items() if unit_result.ejected],
        "salvage": [
            key for key, unit_result in unit_results.items() if unit_result.fate is Fate.SALVAGED
        ],
        "met": result.met,
        "turns": result.turns,
        "played": result.played,
        "notes": result.notes,
    }
