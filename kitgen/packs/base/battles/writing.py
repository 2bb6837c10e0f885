"""Writing a battle: the GM's briefing, objectives, ground and enemies, before or on its day."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from typing import Annotated, ClassVar

from pydantic import BeforeValidator, Field

from kitgen.engine.turn import Turn
from kitgen.model.arguments import Arguments, FromFile, NoBox, NoFlag, Picture, Shown
from kitgen.model.battle import Battle, BattleKind, Part, Stance
from kitgen.model.company import Company
from kitgen.model.contract import Quality
from kitgen.model.errors import KitgenError, Problem, refuse_if_any
from kitgen.model.fields import Day, Name, Text
from kitgen.model.messages import Command, Message
from kitgen.model.names import find
from kitgen.model.script import (
    MOST_ENEMIES,
    MOST_OBJECTIVES,
    Objective,
    Script,
    WrittenEnemy,
    one_or_many,
)
from kitgen.model.units import MOST_TONS, Machine
from kitgen.packs.base.battles import battlefield
from kitgen.packs.base.battles.forces import field_given, level_of_enemy, read_skills
from kitgen.packs.base.battles.mapsheets import lay_the_map
from kitgen.packs.base.battles.opening import ask_for_result
from kitgen.packs.base.battles.reporting import Which
from kitgen.packs.base.battles.scenario import scenario_tables
from kitgen.packs.base.battles.system import BattleRules
from kitgen.packs.base.fitting.refitting import follow_new_enemy
from kitgen.packs.base.house.effects import effect_problems
from kitgen.packs.base.universe.machines import GENERAL, listed_model, roll_model, specify
from kitgen.rules.rulebook import Rules

_NONE = "none"
_Listed = BeforeValidator(one_or_many)


class Writing(Arguments, FromFile):
    """What `battle add` and `battle edit` have in common."""

    document: ClassVar[str] = ""
    file_help: ClassVar[str] = "A YAML file with these flags as keys, and a list of 'enemies'."

    name: Name | None = None
    briefing: Text = Field(default="", description="The situation, in Markdown. Players read it.")
    notes: Text = Field(default="", description="In Markdown, for the GM sheet alone.")
    objectives: Annotated[list[Objective], _Listed, Field(max_length=MOST_OBJECTIVES)] = Field(
        default_factory=list, description="Something to achieve, win or lose. Players read it."
    )
    enemy: Annotated[
        list[Name], _Listed, Shown("MODEL"), Field(max_length=MOST_ENEMIES), NoBox()
    ] = Field(
        default_factory=list,
        description="An enemy in a standard battle, or NAME=TONS if unlisted. Default: roll them.",
    )
    enemies: Annotated[list[WrittenEnemy], _Listed, Field(max_length=MOST_ENEMIES), NoFlag()] = (
        Field(
            default_factory=list,
            description="The whole enemy force, in place of a rolled one. What you leave out "
            "of a row is decided for you. Only a unit that kitgen does not know needs tons.",
        )
    )
    against: Name | None = Field(default=None, description="The enemy’s name. Players read it.")
    terrain: Annotated[str | None, Shown("TERRAIN")] = Field(
        default=None, description="Such as wooded."
    )
    light: Annotated[str | None, Shown("LIGHT")] = Field(default=None, description="Such as dusk.")
    weather: Annotated[str | None, Shown("WEATHER")] = Field(
        default=None, description="Such as heavy-rain."
    )
    map: Annotated[Name | None, Shown("FILE"), Picture()] = Field(
        default=None, description="A picture in the house folder, as in ford.png. Players read it."
    )
    # A file that an adventure would bring on by itself may still be added by hand.
    after: Annotated[list[str], _Listed, NoFlag(), NoBox()] = Field(default_factory=list)
    days: Annotated[int | None, NoFlag(), NoBox()] = None


def write(turn: Turn, battle: Battle, typed: Writing) -> None:
    """Put what was given into the battle's script."""
    script, problems = (battle.script or Script()).model_copy(), list[Problem]()
    enemies = _read(turn.rules, typed, script, problems)
    if enemies and battle.kind is not BattleKind.STANDARD:
        cause = f"{battle.scenario_name} brings its own enemy."
        problems.append(Problem(cause, "Leave the enemies out.", ("enemies",)))
    refuse_if_any(problems)
    if enemies and enemies != script.enemies:
        battle.given = [_machine(turn, battle, each, n) for n, each in enumerate(enemies, start=1)]
        battle.hand_picked = True
        script.enemies = enemies if typed.enemies or script.enemies else []
    battle.name = typed.name or battle.name
    battle.script = None if script == Script() else script


def mistakes_in(rules: Rules, typed: Writing) -> list[Problem]:
    """Those that do not depend on the day on which the battle is added."""
    problems: list[Problem] = []
    if scenario := getattr(typed, "scenario", None):
        with _noted(problems, "scenario"):
            find(scenario, scenario_tables(rules), "scenario")
    _read(rules, typed, Script(), problems)
    return problems


def _read(
    rules: Rules, typed: Writing, script: Script, problems: list[Problem]
) -> list[WrittenEnemy]:
    """Into the script, but for the enemies. The word `none` takes a part away."""
    for part in ("briefing", "notes", "against", "map"):
        if text := getattr(typed, part):
            setattr(script, part, "" if text.lower() == _NONE else text)
    for part, known in battlefield.conditions(rules).items():
        if word := getattr(typed, part):
            with _noted(problems, part):
                labels = {key: [row.label] for key, row in known.items()}
                setattr(script, part, "" if word.lower() == _NONE else find(word, labels, part))
    if typed.objectives:
        script.objectives = [each for each in typed.objectives if each.goal.lower() != _NONE]
        for place, objective in enumerate(script.objectives):
            problems += effect_problems(rules, objective.effects, ("objectives", place, "effects"))
    return list(_enemies(rules, typed, problems))


@contextmanager
def about(*at: str | int) -> Iterator[None]:
    """Places a refusal at this key, which gives it a line in a file or a box on the desk."""
    try:
        yield
    except KitgenError as error:
        raise KitgenError(replace(problem, at=at) for problem in error.problems) from None


@contextmanager
def _noted(problems: list[Problem], *at: str | int) -> Iterator[None]:
    """So that one run names every mistake."""
    try:
        with about(*at):
            yield
    except KitgenError as error:
        problems += error.problems


def _enemies(rules: Rules, typed: Writing, problems: list[Problem]) -> Iterator[WrittenEnemy]:
    for place, text in enumerate(typed.enemy):
        with _noted(problems, "enemy", place):
            yield _from_flag(rules, text)
    for place, enemy in enumerate(typed.enemies):
        if enemy.unit and not enemy.tons:
            with _noted(problems, "enemies", place, "unit"):
                listed_model(rules, enemy.unit, "For one of your own, give its tons too.")
        if enemy.skills:
            with _noted(problems, "enemies", place, "skills"):
                read_skills(rules, enemy.skills)
        if enemy.tons and not enemy.unit:
            cause = "This enemy has tons, but no unit."
            problems.append(Problem(cause, "Name its model too.", ("enemies", place)))
        yield enemy


def _from_flag(rules: Rules, typed: str) -> WrittenEnemy:
    name, sign, tons = typed.rpartition("=")
    if not sign:
        listed_model(rules, typed, f'For one of your own, add its tons: "{typed}=75".')
        return WrittenEnemy(unit=typed)
    tons = tons.strip()
    if not (name.strip() and tons.isdecimal() and len(tons) < 4 and 0 < int(tons) <= MOST_TONS):
        raise KitgenError(
            f"'{typed}' is not a model and its tons.",
            f'Write it as "Atlas AS7-D=100", with 1 to {MOST_TONS} tons.',
        )
    return WrittenEnemy(unit=name, tons=int(tons))


def _machine(turn: Turn, battle: Battle, enemy: WrittenEnemy, number: int) -> Machine:
    if enemy.unit:
        return specify(turn.rules, enemy.unit, tons=enemy.tons)
    contract = turn.campaign.contract_of(battle)
    family = contract.enemy.units if contract else GENERAL
    quality = contract.true_enemy.quality if contract else Quality.C
    return roll_model(turn, f"{battle.id}.e{number}", family, battle.lance_weight, quality)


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
    if battle.given or battle.objectives != before.objectives:
        battle.script = battle.script or Script()
        battle.script.rewrites += 1
    battle.enemy = (battle.script and battle.script.against) or battle.enemy
    battlefield.follow_the_script(turn, battle, before.script or Script())
    if battle.given:
        _replace_the_enemy(turn, battle)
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
            typed.contract, [contract.id, *contract.other_names] if contract else [_NONE]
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
    if battle.fit:
        battle.fit.enemies = [*units, *(u for u in battle.fit.enemies if u.part in stays)]
    follow_new_enemy(turn, battle)
