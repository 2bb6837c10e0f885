"""Entering a track's result on one sheet, which settles both sides if two companies fought it."""

from collections.abc import Iterator
from typing import Annotated, Any

from pydantic import Field

from kitgen.engine.turn import Turn
from kitgen.model.arguments import Arguments, OrBlank, Shown
from kitgen.model.battle import Battle, BattleResult, Combatant, Method
from kitgen.model.company import Company
from kitgen.model.errors import KitgenError, Problem, refuse_if_any
from kitgen.model.fields import Count
from kitgen.model.messages import Message
from kitgen.model.names import find
from kitgen.model.units import Damage
from kitgen.packs.base.battles import reporting
from kitgen.packs.base.battles.orders import mustered
from kitgen.packs.base.battles.reporting import FieldControl, Result, conclude, find_waiting
from kitgen.packs.base.game import Game
from kitgen.packs.chaos import goals
from kitgen.packs.chaos.fighting import name_the_outcome
from kitgen.packs.chaos.state import Few, Outcome, Sheet, track_of
from kitgen.rules.rulebook import Rules

BY_UNIT = ("damage", "detail", "marks", "suits_lost", "ammo", "advanced", "hits", "kills")
UNIT_LISTS = ("ejected", "salvage", "best", "leave")
_OURS_ALONE = ("ammo", "advanced", "kills", "best", "leave")  # unless the enemy is a company
_EVERY = "all"


class TrackFields(Arguments):
    """What a track's report has besides a battle's."""

    scored: Annotated[list[str], Shown("GOAL")] = Field(
        default_factory=list,
        description="An objective met: O1 is ours, T1 theirs, and 'all' is every one of ours.",
    )
    times: Annotated[dict[str, OrBlank[Few]], Shown("GOAL=N")] = Field(
        default_factory=dict, description="How often, for an objective that scores each time."
    )
    advanced: Annotated[dict[str, OrBlank[Few]], Shown("UNIT=TONS")] = Field(
        default_factory=dict, description="Tons of advanced munitions, besides the usual kind."
    )
    best: Annotated[list[str], Shown("UNIT")] = Field(
        default_factory=list, description="The named pilot who was a side’s best."
    )
    leave: Annotated[list[str], Shown("UNIT")] = Field(
        default_factory=list, description="A unit that is not to be repaired yet."
    )
    pilot_pay: Count | None = Field(
        default=None,
        description="SP of the combat pay for each named pilot who fought. Default: 0.",
    )
    rival_pilot_pay: Count | None = Field(
        default=None, description="The same, for the opposing company."
    )


KEPT = "An enemy wreck to keep, at its sale price. Your share of the others is paid in any case."
FIELD = "For the record only, since the track says who may salvage."


class Report(TrackFields, reporting.Report):
    result: Outcome = Field(  # type: ignore[assignment]
        default=Outcome.POINTS, description="Needed only if you give no objectives."
    )
    field: FieldControl | None = Field(default=None, description=FIELD)
    salvage: Annotated[list[str], Shown("ENEMY")] = Field(default_factory=list, description=KEPT)


def twin_of(turn: Turn, battle: Battle) -> Battle | None:
    """The other company's record of a track that waits."""
    return turn.campaign.battles.get(track_of(battle).twin or "")


def report_track(turn: Turn, company: Company, typed: Report) -> None:
    """Enter a track’s result. Pay, salvage, repairs and healing follow from it."""
    battle = mustered(turn.rules, company, find_waiting(turn, company, typed.battle))
    sheet = filled_in(turn.rules, battle, Sheet(), typed)
    if sheet.result is Outcome.POINTS and not (sheet.scored or sheet.times):
        fix = Message("Give the objectives that were met with {scored}, or else the {result}.")
        raise KitgenError([Problem("Nothing says who won.", fix, ("result",))])
    settle(turn, battle, sheet, typed, Method.PLAYED)


def filled_in(rules: Rules, battle: Battle, earlier: Sheet, typed: Any) -> Sheet:
    """What was typed for a report or an amendment, over what was entered before."""
    cleared, problems = getattr(typed, "clear", ()), list[Problem]()
    kept = earlier.model_dump(exclude={name.replace("-", "_") for name in cleared})
    sheet = Sheet.model_validate(kept)

    def meant(name: str, field: str) -> Iterator[str]:
        try:
            yield from (_goals_named if field in ("scored", "times") else _unit_named)(
                battle, name, field
            )
        except KitgenError as error:
            problems.extend(Problem(p.cause, p.fix, (field, name)) for p in error.problems)

    for field in (*BY_UNIT, "times"):
        entries = [(k, v) for name, v in getattr(typed, field).items() for k in meant(name, field)]
        if len(dict(entries)) < len(entries):
            problems.append(Problem(f"One is given twice under {field}.", "Keep one.", (field,)))
        before = getattr(sheet, field)
        setattr(sheet, field, {k: v for k, v in (before | dict(entries)).items() if v is not None})
    for field in Game.of(rules).damage_fields:
        given = getattr(typed, field, {}).items()
        marked = {} if field in cleared else sheet.card.get(field, {})
        now = marked | {key: value for name, value in given for key in meant(name, field)}
        sheet.card[field] = {key: str(value) for key, value in now.items() if value is not None}
    sheet.card = {field: marked for field, marked in sheet.card.items() if marked}
    for field in (*UNIT_LISTS, "scored"):
        if names := getattr(typed, field):
            keys = (key for name in names if name.lower() != "none" for key in meant(name, field))
            setattr(sheet, field, list(dict.fromkeys(keys)))
    for field in ("result", "pilot_pay", "rival_pilot_pay"):
        if (value := getattr(typed, field)) is not None:
            setattr(sheet, field, value)
    refuse_if_any(problems or _contradictions(battle, sheet))
    return sheet


def _unit_named(battle: Battle, typed: str, field: str) -> list[str]:
    sides = [battle.friends, battle.enemies]
    if not track_of(battle).twin and field in (*_OURS_ALONE, "salvage"):
        sides = [battle.enemies if field == "salvage" else battle.friends]
        if field == "kills":
            sides.append(_villains(battle))
    names = [
        {
            key: [unit.tag, unit.name, unit.pilot or "", *_last_words(unit.pilot_name)]
            for key, unit in side.items()
        }
        for side in (sides[::-1] if field == "salvage" else sides)
    ]
    return [reporting.find_combatant(typed, tuple(names))]


def _villains(battle: Battle) -> dict[str, Combatant]:
    return {key: unit for key, unit in battle.enemies.items() if unit.villain}


def _last_words(name: str) -> list[str]:
    """`Captain Mara Voss` is `Mara Voss` and `Voss` too."""
    words = name.split()
    return [" ".join(words[first:]) for first in range(len(words))]


def _goals_named(battle: Battle, typed: str, field: str) -> list[str]:
    track = track_of(battle)
    if typed.lower() == _EVERY and field == "scored":
        return list(goals.of_side(track, goals.OURS))
    key = find(typed, {key: [each.text] for key, each in track.objectives.items()}, "objective")
    if field == "times" and not track.objectives[key].each:
        raise KitgenError(f"{key.upper()} scores only once.", Message("Give it with {scored}."))
    return [key]


def _contradictions(battle: Battle, sheet: Sheet) -> Iterator[Problem]:
    track = track_of(battle)
    ours, theirs = (goals.points_for(track, sheet, side) for side in (goals.OURS, goals.THEIRS))
    if ours and theirs and goals.outcome_of(track, sheet) is not goals.by_points(track, sheet):
        cause = f"The points are {ours} to {theirs}, which is no {sheet.result}."
        fix = Message("Check the objectives, or give {result=points}.")
        yield Problem(cause, fix, ("result",))
    if sheet.rival_pilot_pay and not track.twin:
        yield Problem("No other company fought this track.", "Leave it out.", ("rival_pilot_pay",))
    for side in (battle.friends, battle.enemies):
        if len(side.keys() & sheet.best) > 1:
            yield Problem("A side has only one best pilot.", "Keep one of them.", ("best",))


def mirrored(battle: Battle, twin: Battle, sheet: Sheet) -> Sheet:
    """The same sheet, as the other company would have filled it in."""
    theirs = track_of(battle).rival_units | {
        k: tag for tag, k in track_of(twin).rival_units.items()
    }
    turned: dict[str, Any] = {
        "result": sheet.result.opposite,
        "scored": list(map(goals.other_side, sheet.scored)),
        "times": {goals.other_side(key): times for key, times in sheet.times.items()},
        "pilot_pay": sheet.rival_pilot_pay,
        "rival_pilot_pay": sheet.pilot_pay,
    }
    for field in (*BY_UNIT, "recovery"):
        turned[field] = {theirs[key]: value for key, value in getattr(sheet, field).items()}
    turned["card"] = {
        field: {theirs[key]: value for key, value in marked.items()}
        for field, marked in sheet.card.items()
    }
    for field in UNIT_LISTS:
        turned[field] = [theirs[key] for key in getattr(sheet, field)]
    return Sheet(**turned)


def for_base(rules: Rules, battle: Battle, sheet: Sheet) -> dict[str, Any]:
    """The sheet as the fields of a battle's report, from this company's side."""
    is_won = goals.outcome_of(track_of(battle), sheet) is Outcome.VICTORY
    ours = {
        field: {key: value for key, value in getattr(sheet, field).items() if key in units}
        for field, units in (
            ("ammo", battle.friends),
            ("kills", battle.friends | _villains(battle)),
        )
    }
    card = {field: sheet.card.get(field, {}) for field in Game.of(rules).damage_fields}
    is_told = {*sheet.damage, *(key for marked in card.values() for key in marked)}.__contains__
    wrecks = {key: Damage.INOPERABLE for key in sheet.salvage if not is_told(key)}
    return {
        **sheet.model_dump(include={"detail", "marks", "suits_lost", "hits", "ejected"}),
        **ours,
        **card,
        "damage": sheet.damage | wrecks,
        "result": Result.VICTORY if is_won else Result.DEFEAT,
        "salvage": [key for key in sheet.salvage if key in battle.enemies],
    }


def settle(
    turn: Turn, battle: Battle, sheet: Sheet, typed: reporting.Report, method: Method
) -> None:
    """`battle` is mustered. `typed` gives whatever is not on the sheet, such as the notes."""
    twin = twin_of(turn, battle)
    _conclude(turn, battle, sheet, typed, method)
    if twin:  # only now, since the first side's aftermath has rolled for every wreck
        twin = mustered(turn.rules, turn.campaign.companies[twin.company], twin)
        shared = typed.model_copy(update={"field": None, "met": []})
        _conclude(turn, twin, mirrored(battle, twin, sheet), shared, method)


def _conclude(
    turn: Turn, battle: Battle, sheet: Sheet, typed: reporting.Report, method: Method
) -> None:
    company, track = turn.campaign.companies[battle.company], track_of(battle)
    track.sheet, track.warchest = sheet, int(turn.campaign.cash(company))
    report = typed.model_copy(update=for_base(turn.rules, battle, sheet))
    result = reporting.read_result(turn, company, battle, report, {})
    result.method = method
    name_the_outcome(turn, company, battle, result, True)
    conclude(turn, company, battle, result)


def give_up(turn: Turn, battle: Battle, *, both: bool = False) -> None:
    """An opposing company that is there to fight wins without a shot."""
    companies, twin = turn.campaign.companies, twin_of(turn, battle)
    for side, is_absent in ((battle, True), *([(twin, both)] if twin else [])):
        company, track = companies[side.company], track_of(side)
        outcome = Outcome.DEFEAT if is_absent else Outcome.VICTORY
        ready = mustered(turn.rules, company, side)
        track.sheet = Sheet(result=outcome, ammo=dict.fromkeys(ready.friends, 0))
        track.warchest = int(turn.campaign.cash(company))
        result = BattleResult(
            method=Method.REFUSED, victory=False, field_held=False, outcome="Defeat"
        )
        if not is_absent:
            walkover = reporting.Report(result=Result.VICTORY, ammo=track.sheet.ammo)
            result = reporting.read_result(turn, company, ready, walkover, {})
        conclude(turn, company, ready, result)


def refuse_track(turn: Turn, company: Company, arguments: reporting.Refuse) -> None:
    """Give a track up unfought. It counts as a defeat, and earns no combat pay."""
    give_up(turn, find_waiting(turn, company, arguments.battle))
