"""Entering the result of a battle that was played on the table."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import Annotated, Any, ClassVar, NamedTuple, TypeVar

from pydantic import BeforeValidator, Field

from kitgen.engine.steps import Phase
from kitgen.engine.turn import Turn
from kitgen.model.arguments import Arguments, FromFile, Positional, Shown
from kitgen.model.battle import (
    Battle,
    BattleKind,
    BattleResult,
    Combatant,
    Fate,
    Method,
    Part,
    UnitResult,
)
from kitgen.model.campaign import CampaignState, ClosedMonth
from kitgen.model.company import Company, names_of
from kitgen.model.errors import KitgenError, Problem, refuse_if_any
from kitgen.model.fields import Choice, Count, Name, RealDay, Text
from kitgen.model.form_fields import seal_of
from kitgen.model.messages import IN_FIELDS, Command, Message
from kitgen.model.names import find
from kitgen.model.people import Hits
from kitgen.model.record_sheet import Marks
from kitgen.model.script import one_or_many
from kitgen.model.units import Damage, Suits
from kitgen.model.villain import PilotFate
from kitgen.model.wording import counted
from kitgen.packs.base.battles.objectives import objectives_named
from kitgen.packs.base.battles.orders import mustered
from kitgen.packs.base.battles.system import BattleRules
from kitgen.packs.base.game import Game
from kitgen.packs.base.points import Fighting
from kitgen.rules.rulebook import Rules

REPORT = "battle.report"

T = TypeVar("T")
Which = Annotated[str | None, Positional(), Shown("BATTLE")]
Met = Annotated[
    list[Annotated[str, BeforeValidator(str)]], BeforeValidator(one_or_many), Shown("OBJECTIVE")
]


class Result(Choice):
    VICTORY = "victory"
    DEFEAT = "defeat"

    @classmethod
    def synonyms(cls) -> dict[str, str]:
        return {"win": "victory", "won": "victory", "loss": "defeat", "lost": "defeat"}


class FieldControl(Choice):
    HELD = "held"
    LOST = "lost"


class Entering(NamedTuple):
    """A result that is being entered."""

    turn: Turn
    going_in: Mapping[str, Combatant]
    unit_results: dict[str, UnitResult]
    stated: set[str]  # the units whose state is given this time
    # Gives each of a field's entries under its unit's key.
    matched: Callable[[Mapping[str, Any], str], Iterable[tuple[str, Any]]]


class Report(Arguments, FromFile):
    document: ClassVar[str] = "form"
    file_help: ClassVar[str] = (
        "The filled PDF form, MegaMek’s .mul record, or YAML with these flags as keys."
    )

    battle: Which = None
    result: Result
    field: FieldControl | None = Field(default=None, description="Default: as the scenario says.")
    damage: Annotated[dict[str, Damage], Shown("UNIT=STATE")] = Field(
        default_factory=dict,
        description="Yours, attached or enemy: light, heavy, crippled, inoperable or destroyed.",
    )
    detail: Annotated[dict[str, Name], Shown("UNIT=TEXT")] = Field(
        default_factory=dict,
        description='New damage, as in "A1=left arm gone". Players read it until it is repaired.',
    )
    ammo: Annotated[dict[str, Annotated[int, Field(ge=0, le=100)]], Shown("UNIT=TONS")] = Field(
        default_factory=dict, description="Tons to pay for, if not all that it carries."
    )
    hits: Annotated[dict[str, Hits], Shown("PERSON=N")] = Field(
        default_factory=dict, description="All of a crew’s hits, old ones too. The sixth kills."
    )
    suits_lost: Annotated[dict[str, Suits], Shown("UNIT=N")] = Field(
        default_factory=dict, description="By a squad of battle armor, old losses included."
    )
    ejected: Annotated[list[str], Shown("PERSON")] = Field(default_factory=list)
    kills: Annotated[dict[str, Count], Shown("UNIT=N")] = Field(default_factory=dict)
    fate: Annotated[dict[str, PilotFate], Shown("VILLAIN=FATE")] = Field(
        default_factory=dict,
        description="Escaped, captured or killed. Default: dice, if their machine is out.",
    )
    salvage: Annotated[list[str], Shown("ENEMY")] = Field(
        default_factory=list, description="A wreck that the company takes, such as E3."
    )
    met: Met = Field(
        default_factory=list, description="An objective that was met, by its number, or 'all'."
    )
    civilians: Count | None = Field(default=None, description="Friendly civilians left alive.")
    turns: Count | None = Field(default=None, description="How many turns it took.")
    played: RealDay | None = Field(default=None, description="The real date of the game.")
    notes: Text = Field(default="", description="The story, in Markdown. Players read it.")
    marks: Annotated[dict[str, Marks], Shown("UNIT=MARKS")] = Field(
        default_factory=dict,
        description=Message(
            "A record sheet’s marks, which {source} reads from a .mul. Players read it."
        ),
    )

    def enter_marks(self, entering: Entering) -> Iterable[Problem]:
        """Another game has its own fields for what is marked."""
        for key, marks in entering.matched(self.marks, "marks"):
            entering.unit_results[key].marks = marks or ""
        return ()

    @classmethod
    def admit_form(
        cls,
        campaign: CampaignState,
        printed_for: Mapping[str, str],
        seal: str,
        closed: Iterable[ClosedMonth] = (),
    ) -> None:
        key = printed_for.get("battle", "")
        battle = campaign.battles.get(key)
        if battle is None:
            cause = f"The form is for {key}, from a closed month or another campaign."
        elif seal_of(battle) != seal:
            cause = f"The form is from another campaign, or {key} has since been changed."
        elif battle.result:
            cause = f"The form is for {battle.name} ({key}), which has its result."
        else:
            return
        raise KitgenError(
            cause, Message("Use the waiting battle's own form, or give the result {}.", IN_FIELDS)
        )


def find_waiting(turn: Turn, company: Company, typed: str | None) -> Battle:
    battles = {b.id: b for b in turn.campaign.battles_of(company) if b.is_revealed}
    waiting = [key for key, battle in battles.items() if battle.is_waiting]
    if not waiting:
        raise KitgenError(
            "No battle is waiting for a result.",
            Message(
                "{} runs to the next one, and {battle.amend} corrects a result.", Command("advance")
            ),
        )
    if typed is None and len(waiting) > 1:
        raise KitgenError("More than one battle is waiting.", f"Name one: {', '.join(waiting)}.")
    names = {key: battle.other_names for key, battle in battles.items()}
    if typed in battles and typed not in waiting:
        raise KitgenError(f"{typed} has its result.", Message("{battle.amend} corrects it."))
    return battles[
        find(typed, {k: names[k] for k in waiting}, "waiting battle") if typed else waiting[0]
    ]


def holds_field(battle: Battle, victory: bool) -> bool:
    assert battle.orders
    return victory if battle.orders.winner_holds_field else not battle.attacking


def conclude(turn: Turn, company: Company, battle: Battle, result: BattleResult) -> None:
    """Fix the mustered battle with its result, and let the aftermath follow."""
    battle.result = result
    if battle.fit:
        battle.fit = battle.fit.model_copy(update={"friends": [], "enemies": [], "fielded": []})
    turn.campaign.battles[battle.id] = battle
    turn.campaign.prompts.pop(battle.id, None)
    field = f" The field is {'held' if result.field_held else 'lost'}."
    field *= BattleRules.of(turn.rules).field_counts
    turn.report(f"{result.outcome} at {battle.name}.{field}", company)
    with turn.recorder.result(battle.id):
        turn.announce(Phase.BATTLE_REPORTED, battle)


def report_battle(turn: Turn, company: Company, typed: Report) -> None:
    """Enter the result of a battle. A unit that is not mentioned comes back as it went in."""
    battle = mustered(turn.rules, company, find_waiting(turn, company, typed.battle))
    result = read_result(turn, company, battle, typed, {})
    usual = keeps_the_field(turn.rules, battle, result.victory, result.unit_results)
    if result.field_held != usual:
        turn.warn(
            f"By the rules of {battle.scenario_name}, the field would be "
            f"{'held' if usual else 'lost'}. It stands as you entered it."
        )
    is_counted = typed.civilians is not None
    BattleRules.of(turn.rules).check_result(turn, company, battle, result, is_counted)
    conclude(turn, company, battle, result)


def keeps_the_field(
    rules: Rules, battle: Battle, victory: bool, unit_results: Mapping[str, UnitResult]
) -> bool:
    if (own := Fighting.of(rules).holds_field(rules, battle, unit_results)) is not None:
        return own
    # Defenders who always keep the field cannot keep it from a lone unit that puts them all out.
    is_swept = battle.kind is BattleKind.SPECIAL and all(
        key in unit_results and unit_results[key].state.is_out for key in battle.enemies
    )
    return holds_field(battle, victory) or (victory and is_swept)


def read_result(
    turn: Turn, company: Company, battle: Battle, typed: Report, earlier: Mapping[str, UnitResult]
) -> BattleResult:
    """What was typed, over any unit results that were entered earlier."""
    victory = typed.result is Result.VICTORY
    entered = {key: UnitResult() for key in battle.friends | battle.enemies} | dict(earlier)
    refuse_if_any(_enter_unit_results(turn, company, battle, typed, entered))
    entered = {
        key: unit_result for key, unit_result in entered.items() if unit_result != UnitResult()
    }
    unit_results = unit_results_from(battle, entered)

    civilians = battle.friends_of(Part.CIVILIAN)
    alive = sum(not unit_results[key].state.is_out for key in civilians)
    if (typed.civilians or 0) > len(civilians):
        raise KitgenError(f"There were only {len(civilians)} friendly civilians in this battle.")
    is_held = keeps_the_field(turn.rules, battle, victory, unit_results)
    return BattleResult(
        method=Method.PLAYED,
        victory=victory,
        field_held=typed.field is FieldControl.HELD if typed.field else is_held,
        outcome=typed.result.label,
        played=typed.played,
        turns=typed.turns,
        notes=typed.notes,
        civilians_saved=alive if typed.civilians is None else typed.civilians,
        met=objectives_named(battle, typed.met),
        unit_results=unit_results,
        entered=entered,
    )


def unit_results_from(battle: Battle, entered: Mapping[str, UnitResult]) -> dict[str, UnitResult]:
    """For every friend, with what it carried in, and for each enemy that has an entry."""
    unit_results = {}
    for key, unit in (battle.friends | battle.enemies).items():
        if key in battle.friends or key in entered:
            unit_result = unit_results[key] = entered.get(key, UnitResult()).model_copy()
            unit_result.state, unit_result.hits = (
                unit.state.worst(unit_result.state),
                max(unit.hits, unit_result.hits),
            )
            if unit_result.fate is Fate.SALVAGED and unit_result.state is Damage.UNDAMAGED:
                unit_result.state = Damage.INOPERABLE
            if unit.suits:
                unit_result.suits_lost = max(unit.suits_lost, unit_result.suits_lost)
                unit_result.settle_losses(unit.suits)
    return unit_results


def _enter_unit_results(
    turn: Turn, company: Company, battle: Battle, typed: Report, unit_results: dict[str, UnitResult]
) -> list[Problem]:
    problems: list[Problem] = []
    friends = {key: [unit.tag, unit.name] for key, unit in battle.friends.items()}
    for key, unit in battle.friends_of(Part.OWN).items():
        friends[key] += [unit.pilot or "", *names_of(company.people[unit.pilot or ""])]
    enemies = {key: [unit.name] for key, unit in battle.enemies.items()}
    villains = {
        key: [*enemies[key], unit.pilot_name, unit.pilot_name.split()[-1]]
        for key, unit in battle.enemies.items()
        if unit.pilot_name
    }
    enemies |= villains

    def matched(
        entries: Mapping[str, T], flag: str, *sides: dict[str, list[str]]
    ) -> Iterator[tuple[str, T]]:
        seen = set()
        for name, value in entries.items():
            try:
                key = find_combatant(name, sides)
                if key in seen:
                    raise KitgenError(f"{key} is given twice under {flag}.", "Keep one of them.")
            except KitgenError as error:
                problems.extend(Problem(p.cause, p.fix, (flag, name)) for p in error.problems)
            else:
                seen.add(key)
                yield key, value

    going_in = battle.friends | battle.enemies
    states = dict(matched(typed.damage, "damage", friends, enemies))
    for key, state in states.items():
        is_in_play = state is Damage.UNDAMAGED and Game.of(turn.rules).damage_fields
        if state and state.step < (before := going_in[key].state).step and not is_in_play:
            turn.warn(f"A unit that went in {before} cannot come out {state}, so it has not.")
        unit_results[key].state = state or Damage.UNDAMAGED
        if not unit_results[key].state.step and not going_in[key].state.step:
            unit_results[key].detail = ""
    entering = Entering(
        turn,
        going_in,
        unit_results,
        set(states),
        lambda given, flag: matched(given, flag, friends, enemies),
    )
    problems.extend(list(typed.enter_marks(entering)))
    for key, lost in matched(typed.suits_lost, "suits_lost", friends, enemies):
        problems += _enter_losses(turn, key, going_in[key], unit_results[key], lost or 0)
    for key, detail in matched(typed.detail, "detail", friends, enemies):
        unit_results[key].detail = detail or ""
        is_damaged = unit_results[key].state.worst(going_in[key].state).step
        if detail and not (is_damaged or unit_results[key].suits_lost):
            cause = f"{going_in[key].tag} has a line of detail, but no damage."
            problems.append(Problem(cause, "Give its damage too.", ("detail", key)))
    for key, unit_result in unit_results.items():
        if unit_result.marked_state.step > unit_result.state.worst(going_in[key].state).step:
            unit_result.marks = ""  # the GM has overruled the file
    for key, hits in matched(typed.hits, "hits", friends, enemies):
        if hits is not None and hits < (carried := going_in[key].hits):
            turn.warn(f"Hits count old wounds too, so a pilot with {carried} keeps them.")
        unit_results[key].hits = hits or 0
    for key, tons in matched(typed.ammo, "ammo", friends):
        unit_results[key].ammo = tons
    for key, kills in matched(typed.kills, "kills", friends, villains):
        unit_results[key].kills = kills or 0
    for key, fate in matched(typed.fate, "fate", villains):
        unit_results[key].pilot_fate = fate
        if fate not in (None, PilotFate.KILLED) and Game.of(turn.rules).is_fatal(
            unit_results[key].hits
        ):
            cause = f"{going_in[key].pilot_name} has hits enough to be dead."
            problems.append(Problem(cause, "Check the hits and the fate.", ("fate", key)))
    for key, _ in matched(dict.fromkeys(typed.ejected), "ejected", friends, enemies):
        unit_results[key].ejected = True
    for key, _ in matched(dict.fromkeys(typed.salvage), "salvage", enemies):
        unit_results[key].fate = Fate.SALVAGED

    for side, other, whose in ((friends, enemies, "the enemy"), (enemies, friends, "our side")):
        if (kills := sum(unit_results[key].kills for key in side)) > len(other):
            cause = f"That makes {kills} kills, and {whose} had {len(other)} units."
            problems.append(Problem(cause, "Check the kills.", ("kills",)))
    return problems


def _enter_losses(
    turn: Turn, key: str, squad: Combatant, unit_result: UnitResult, lost: int
) -> Iterator[Problem]:
    if lost > squad.suits:
        has = f"has {counted(squad.suits, 'suit')}" if squad.suits else "is not battle armor"
        cause = f"{squad.tag} {has}, so it cannot have lost {counted(lost, 'suit')}."
        yield Problem(cause, "Check the unit and the number.", ("suits_lost", key))
    elif 0 < lost < squad.suits_lost:
        turn.warn(f"{squad.tag} went in {counted(squad.suits_lost, 'suit')} short, and stays so.")
    unit_result.suits_lost = lost


def find_combatant(typed: str, sides: tuple[dict[str, list[str]], ...]) -> str:
    """Ids and tags are unique. A model's name that both sides field means the company's own."""
    everyone = {key: names for side in sides for key, names in side.items()}
    try:
        return find(typed, everyone, "unit or pilot in this battle called")
    except KitgenError as unclear:
        try:
            return find(typed, sides[0], "unit")
        except KitgenError:
            raise unclear from None


class Refuse(Arguments):
    battle: Which = None


def refuse_battle(turn: Turn, company: Company, arguments: Refuse) -> None:
    """Refuse to deploy. It counts as a defeat."""
    forfeit(turn, company, find_waiting(turn, company, arguments.battle))


def forfeit(turn: Turn, company: Company, battle: Battle) -> None:
    result = BattleResult(method=Method.REFUSED, victory=False, field_held=False, outcome="Defeat")
    conclude(turn, company, mustered(turn.rules, company, battle), result)
