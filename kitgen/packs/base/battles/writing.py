"""Writing a battle: the GM's briefing, objectives, ground and enemies, before or on its day."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from typing import Annotated, ClassVar

from pydantic import BeforeValidator, Field

from kitgen.engine.turn import Turn
from kitgen.model.arguments import Arguments, FromFile, NoBox, NoFlag, Picture, Shown
from kitgen.model.battle import Battle, BattleKind
from kitgen.model.company import Company
from kitgen.model.contract import Quality
from kitgen.model.errors import KitgenError, Location, Problem, refuse_if_any
from kitgen.model.fields import Name, Text
from kitgen.model.names import find, slug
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
from kitgen.packs.base.battles.forces import read_skills
from kitgen.packs.base.battles.scenario import KINDS, scenario_tables
from kitgen.packs.base.game import Game
from kitgen.packs.base.house.effects import effect_problems
from kitgen.packs.base.house.handouts import facts_of, with_facts
from kitgen.packs.base.universe.machines import (
    GENERAL,
    listed_model,
    require_built,
    roll_model,
    specify,
)
from kitgen.packs.base.villains.casting import known_as, require_one
from kitgen.rules.rulebook import Rules

NONE = "none"
_BRING_THEIR_OWN = (BattleKind.SPECIAL, BattleKind.BIG)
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
    villain: Annotated[Name | None, Shown("VILLAIN")] = Field(
        default=None,
        description="Who comes with the enemy: a villain, a new name, or 'none'. Default: rolled.",
    )
    surprise: bool | None = Field(default=None, description="The briefing warns of no villain.")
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
    company = turn.campaign.companies[battle.company]
    enemies = _read(turn.rules, typed, script, problems)
    if enemies and battle.kind is not BattleKind.STANDARD:
        problems.append(_brings_its_own(battle.scenario_name))
    refuse_if_any([*problems, *unclear_names(turn.rules, company, typed)])
    if typed.briefing:
        facts = facts_of(company, turn.campaign.contract_of(battle))
        script.briefing = with_facts(
            script.briefing, facts, turn.campaign.cash(company), battle.date
        )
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
            table = find(scenario, tables := scenario_tables(rules), "scenario")
            if typed.enemies and KINDS.get(table.partition(".")[0]) in _BRING_THEIR_OWN:
                problems.append(_brings_its_own(tables[table][-1]))
    _read(rules, typed, Script(), problems)
    return problems


def _brings_its_own(scenario: str) -> Problem:
    return Problem(f"{scenario} brings its own enemy.", "Leave the enemies out.", ("enemies",))


def villains_named(typed: Writing) -> Iterator[tuple[Location, str]]:
    if typed.villain and typed.villain.lower() != NONE:
        yield ("villain",), typed.villain
    for place, enemy in enumerate(typed.enemies):
        if enemy.pilot:
            yield ("enemies", place, "pilot"), enemy.pilot


def unclear_names(rules: Rules, company: Company, typed: Writing) -> list[Problem]:
    problems: list[Problem] = []
    for at, name in villains_named(typed):
        with _noted(problems, *at):
            require_one(rules, company, name)
    return problems


def _read(
    rules: Rules, typed: Writing, script: Script, problems: list[Problem]
) -> list[WrittenEnemy]:
    """Into the script, but for the enemies. The word `none` takes a part away."""
    for part in ("briefing", "notes", "against", "map"):
        if text := getattr(typed, part):
            setattr(script, part, "" if text.lower() == NONE else text)
    script.villain = typed.villain or script.villain
    script.surprise = script.surprise if typed.surprise is None else typed.surprise
    for part, known in battlefield.conditions(rules).items():
        if word := getattr(typed, part):
            with _noted(problems, part):
                labels = {key: [row.label] for key, row in known.items()}
                setattr(script, part, "" if word.lower() == NONE else find(word, labels, part))
    if typed.objectives:
        script.objectives = [each for each in typed.objectives if each.goal.lower() != NONE]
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
            yield _with_figures(rules, _from_flag(rules, text))
    for place, enemy in enumerate(typed.enemies):
        if enemy.unit:
            with _noted(problems, "enemies", place, "unit"):
                if not enemy.tons:
                    listed_model(rules, enemy.unit, "For one of your own, give its tons too.")
                _with_figures(rules, enemy)
        if enemy.skills:
            with _noted(problems, "enemies", place, "skills"):
                read_skills(rules, enemy.skills)
        earlier = (slug(each.pilot or "") for each in typed.enemies[:place])
        if enemy.pilot and slug(enemy.pilot) in earlier:
            cause, at = f"{enemy.pilot} pilots two units.", ("enemies", place, "pilot")
            problems.append(Problem(cause, "Give each pilot a name of their own.", at))
        if enemy.tons and not enemy.unit:
            cause = "This enemy has tons, but no unit."
            problems.append(Problem(cause, "Name its model too.", ("enemies", place)))
        yield enemy


def _with_figures(rules: Rules, enemy: WrittenEnemy) -> WrittenEnemy:
    Game.of(rules).require_figures(specify(rules, enemy.unit or "", tons=enemy.tons))
    return enemy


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
        require_built(turn, enemy.unit)
        return specify(turn.rules, enemy.unit, tons=enemy.tons)
    company = turn.campaign.companies[battle.company]
    villain = company.villains.get(known_as(turn.rules, company, enemy.pilot or "") or "")
    if villain and (own := villain.standing().unit):
        return own
    contract = turn.campaign.contract_of(battle)
    family = contract.enemy.units if contract else GENERAL
    quality = contract.true_enemy.quality if contract else Quality.C
    return roll_model(turn, f"{battle.id}.e{number}", family, battle.lance_weight, quality)
