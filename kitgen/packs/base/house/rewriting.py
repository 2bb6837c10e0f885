"""`battle edit`: rewriting a battle that has no result yet."""

from collections.abc import Iterator
from typing import Annotated

from kitgen.engine.turn import Turn
from kitgen.model.arguments import Arguments, NoBox, NoFlag
from kitgen.model.battle import Battle, Part, Stance
from kitgen.model.company import Company
from kitgen.model.errors import KitgenError, Problem, refuse_if_any
from kitgen.model.fields import Day
from kitgen.model.messages import Command, Message
from kitgen.model.names import find
from kitgen.model.script import Script
from kitgen.packs.base.battles import battlefield
from kitgen.packs.base.battles.forces import field_given, level_of_enemy
from kitgen.packs.base.battles.mapsheets import lay_the_map
from kitgen.packs.base.battles.opening import ask_for_result
from kitgen.packs.base.battles.reporting import Which
from kitgen.packs.base.battles.system import BattleRules
from kitgen.packs.base.battles.writing import NONE, Writing, write
from kitgen.packs.base.fitting.refitting import follow_new_enemy, report_odds
from kitgen.packs.base.villains.fielding import bring_those_written, change_villain, forget_misspelt


class _Which(Arguments):
    battle: Which = None


class Edit(Writing, _Which):
    # These let the file that added a battle edit it too. They cannot change.
    scenario: Annotated[str | None, NoFlag(), NoBox()] = None
    side: Annotated[Stance | None, NoFlag(), NoBox()] = None
    lance: Annotated[str | None, NoFlag(), NoBox()] = None
    unit: Annotated[str | None, NoFlag(), NoBox()] = None
    on: Annotated[Day | None, NoFlag(), NoBox()] = None
    contract: Annotated[str | None, NoFlag(), NoBox()] = None


def edit_battle(turn: Turn, company: Company, typed: Edit) -> None:
    """Rewrite a battle that has no result yet. What you leave out stands.

    The word 'none' takes away a briefing, notes, objectives or a map.
    """
    battle = _find_unfought(turn, company, typed)
    refuse_if_any(_changes_to_the_booking(turn, company, battle, typed))
    before = battle.model_copy(deep=True)
    write(turn, battle, typed)
    if battle == before:
        raise KitgenError(
            f"That changes nothing in {battle.name or battle.summary}.",
            Message("Give what is to change, such as {briefing}."),
        )
    if not battle.is_revealed:
        turn.report(f"{battle.name or battle.summary} is rewritten.")
        return
    is_recast = battle.written("villain") != before.written("villain")
    if battle.given or is_recast or battle.objectives != before.objectives:
        battle.script = battle.script or Script()
        battle.script.rewrites += 1
    battle.enemy = (battle.script and battle.script.against) or battle.enemy
    battlefield.follow_the_script(turn, battle, before.script or Script())
    if battle.given:
        _replace_the_enemy(turn, battle)
    elif is_recast:
        change_villain(turn, battle)
    if battle.enemies != before.enemies:
        report_odds(turn, battle)
    forget_misspelt(turn, battle, before)
    lay_the_map(turn, battle)
    if battle.name != before.name:
        ask_for_result(turn, company, battle)
    turn.report(f"{battle.name} is rewritten. Print its papers again.")


def _find_unfought(turn: Turn, company: Company, typed: Edit) -> Battle:
    """The one named, or else the one with that name, or else the only one that waits."""
    battles = {b.id: b for b in turn.campaign.battles_of(company) if not b.result}
    if not battles:
        raise KitgenError(
            "No battle is booked or waiting.", Message("{battle.amend} corrects a result.")
        )
    if typed.battle:
        names = {key: battle.other_names for key, battle in battles.items()}
        return battles[find(typed.battle, names, "battle without a result")]
    named = [battle for battle in battles.values() if typed.name and battle.name == typed.name]
    waiting = [battle for battle in battles.values() if battle.is_waiting]
    meant, *others = named or waiting or list(battles.values())
    if others:
        raise KitgenError(
            "More than one battle could be meant.", f"Name one: {', '.join(battles)}."
        )
    return meant


def _changes_to_the_booking(
    turn: Turn, company: Company, battle: Battle, typed: Edit
) -> Iterator[Problem]:
    def names(word: str | None, known: list[str]) -> bool:
        try:
            return not word or bool(find(word, {"": known}, "") == "")
        except KitgenError:
            return False

    contract, scenario = turn.campaign.contract_of(battle), battle.scenario
    stands = {
        "scenario": names(
            typed.scenario and typed.scenario.rpartition(".")[2], [scenario, battle.scenario_name]
        ),
        "side": typed.side is None or (typed.side is Stance.ATTACKING) == battle.attacking,
        "lance": not typed.lance or company.find_lance(typed.lance) == battle.lance,
        "unit": not typed.unit or company.find_unit(typed.unit) in battle.picked,
        # A battle is put off while another has its lance.
        "on": typed.on is None
        or typed.on == battle.date
        or typed.on <= min(battle.date, turn.today),
        "contract": names(
            typed.contract, [contract.id, *contract.other_names] if contract else [NONE]
        ),
    }
    fix = Message("Put it back, or take the battle back with {} and add it again.", Command("undo"))
    for key in (key for key, is_same in stands.items() if not is_same):
        yield Problem(f"'{key}' cannot change once a battle is booked.", fix, (key,))


def _replace_the_enemy(turn: Turn, battle: Battle) -> None:
    """Its civilians and turrets belong to the scenario, and stay."""
    assert battle.field
    stays = (Part.CIVILIAN, Part.TURRET)
    battle.enemies = {key: unit for key, unit in battle.enemies.items() if unit.part in stays}
    battle.contacts = []
    level = level_of_enemy(turn.campaign.contract_of(battle))
    units = field_given(turn.rules, battle, level, battle.field.enemy_zone)
    for unit in units:
        unit.turn = BattleRules.of(turn.rules).enemy_arrival(turn.rules, battle, unit)
    bring_those_written(turn, battle, units)
    if battle.fit:
        battle.fit.enemies = [*units, *(u for u in battle.fit.enemies if u.part in stays)]
    follow_new_enemy(turn, battle)
