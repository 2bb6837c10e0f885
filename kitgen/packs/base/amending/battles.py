"""`battle amend`, and what a battle keeps for it."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from copy import deepcopy
from dataclasses import dataclass
from datetime import date
from itertools import chain
from typing import Annotated

from pydantic import Field

from kitgen.engine.calendar import all_books
from kitgen.engine.steps import Phase
from kitgen.engine.turn import Turn
from kitgen.model.arguments import OrBlank, Shown
from kitgen.model.battle import Battle, BattleResult, Fate, Method, Part, UnitResult
from kitgen.model.campaign import CampaignState, ClosedMonth
from kitgen.model.company import Company
from kitgen.model.contract import Contract
from kitgen.model.errors import KitgenError
from kitgen.model.fields import Count, Name
from kitgen.model.form_fields import seal_of
from kitgen.model.messages import IN_FIELDS, Command, Message
from kitgen.model.money import ZERO
from kitgen.model.names import find
from kitgen.model.people import Hits, Person, Role
from kitgen.model.record_sheet import in_words
from kitgen.model.units import Damage, Suits, Unit
from kitgen.model.villain import PilotFate
from kitgen.packs.base.amending.applying import apply, tell
from kitgen.packs.base.amending.differences import carry_over, differences
from kitgen.packs.base.amending.records import (
    AmendingRules,
    Amendment,
    Before,
    Change,
    Correcting,
    Repairs,
    before_of,
    changes_between,
    note_everything,
    put_back,
    what_changed,
)
from kitgen.packs.base.amending.replay import Amendments, Played, Replay, Scratch
from kitgen.packs.base.amending.timeline import books_since, contracts_in
from kitgen.packs.base.battles.accounts import company_of, result_of
from kitgen.packs.base.battles.reporting import (
    FieldControl,
    Report,
    Result,
    conclude,
    keeps_the_field,
    read_result,
    unit_results_from,
)
from kitgen.packs.base.battles.system import BattleRules
from kitgen.packs.base.game import Game
from kitgen.packs.base.villains.recovery import follow_the_record
from kitgen.rules.rulebook import Rules

_ENTERED = {"method", "victory", "field_held", "outcome", "played", "turns", "notes", "met"}
_RESULT_FIELDS = {"damage": "state", "salvage": "fate", "fate": "pilot_fate"} | {
    flag: flag for flag in ("detail", "ammo", "hits", "ejected", "kills", "marks", "suits_lost")
}
_Tons = Annotated[int, Field(ge=0, le=100)]


class NothingToAmendError(KitgenError):
    pass


class Amend(Correcting, Report):
    result: Result | None = Field(default=None)  # type: ignore[assignment]
    field: FieldControl | None = Field(
        default=None, description="If it went by the scenario, it follows a changed result."
    )
    damage: Annotated[dict[str, OrBlank[Damage]], Shown("UNIT=STATE")] = Field(  # type: ignore[assignment]
        default_factory=dict, description=Report.model_fields["damage"].description
    )
    detail: Annotated[dict[str, OrBlank[Name]], Shown("UNIT=TEXT")] = Field(  # type: ignore[assignment]
        default_factory=dict, description=Report.model_fields["detail"].description
    )
    ammo: Annotated[dict[str, OrBlank[_Tons]], Shown("UNIT=TONS")] = Field(  # type: ignore[assignment]
        default_factory=dict, description="Tons to pay for. A1= means all that it carries."
    )
    hits: Annotated[dict[str, OrBlank[Hits]], Shown("PERSON=N")] = Field(  # type: ignore[assignment]
        default_factory=dict, description=Report.model_fields["hits"].description
    )
    suits_lost: Annotated[dict[str, OrBlank[Suits]], Shown("UNIT=N")] = Field(  # type: ignore[assignment]
        default_factory=dict, description=Report.model_fields["suits_lost"].description
    )
    kills: Annotated[dict[str, OrBlank[Count]], Shown("UNIT=N")] = Field(default_factory=dict)  # type: ignore[assignment]
    fate: Annotated[dict[str, OrBlank[PilotFate]], Shown("VILLAIN=FATE")] = Field(  # type: ignore[assignment]
        default_factory=dict, description=Report.model_fields["fate"].description
    )

    @classmethod
    def admit_form(
        cls,
        campaign: CampaignState,
        printed_for: Mapping[str, str],
        seal: str,
        closed: Iterable[ClosedMonth] = (),
    ) -> None:
        key = printed_for.get("battle", "")
        books = (each.battles for each in chain([campaign], closed))
        battle = next((battles[key] for battles in books if key in battles), None)
        if battle is None or seal_of(battle) != seal:
            cause = f"The form is from another campaign, or {key} has since been changed."
            raise KitgenError(
                cause, Message("Use the battle's own form, or give the correction {}.", IN_FIELDS)
            )


def note_before(turn: Turn, battle: Battle) -> None:
    """The first step of the aftermath."""
    result_of(battle).entered = unit_results_as_entered(battle)
    own, system = battle.friends_of(Part.OWN), AmendingRules.of(turn.rules)
    fighting = {*own, *(unit.pilot or "" for unit in own.values())}
    before = note_everything(turn.campaign, company_of(turn, battle), fighting)
    if contract := turn.campaign.contract_of(battle):
        before.standing = system.standing(contract)
    battle.ext[system.kept_under] = before


def keep_what_changed(turn: Turn, battle: Battle) -> None:
    """And the last."""
    system, contract = AmendingRules.of(turn.rules), turn.campaign.contract_of(battle)
    everything = battle.ext[system.kept_under]
    before = battle.ext[system.kept_under] = what_changed(everything, company_of(turn, battle))
    if contract and everything.standing != system.standing(contract):
        before.standing = everything.standing


def unit_results_as_entered(battle: Battle) -> dict[str, UnitResult]:
    """A copy. For a result that the dice gave, or of format 1, they are worked out afresh."""
    result, everyone = result_of(battle), battle.friends | battle.enemies
    if result.entered is not None:
        return deepcopy(result.entered)
    unit_results = {
        key: UnitResult(
            state=unit_result.state
            if unit_result.state is not everyone[key].state
            else Damage.UNDAMAGED,
            hits=unit_result.hits if unit_result.hits != everyone[key].hits else 0,
            kills=unit_result.kills,
            ejected=unit_result.ejected,
            pilot_fate=unit_result.pilot_fate,
            ammo=None
            if unit_result.fate is Fate.LOST or unit_result.state is Damage.DESTROYED
            else unit_result.ammo,
            fate=Fate.SALVAGED if unit_result.fate is Fate.SALVAGED else Fate.KEPT,
        )
        for key, unit_result in result.unit_results.items()
    }
    return {
        key: unit_result for key, unit_result in unit_results.items() if unit_result != UnitResult()
    }


def _as_entered(battle: Battle) -> BattleResult:
    facts = result_of(battle).model_dump(include={*_ENTERED, "civilians_saved"})
    entered = unit_results_as_entered(battle)
    return BattleResult(**facts, entered=entered, unit_results=unit_results_from(battle, entered))


@dataclass
class PlayedBattle:
    rules: Rules
    battle: Battle
    correction: BattleResult | None = None

    @property
    def id(self) -> str:
        return self.battle.id

    @property
    def name(self) -> str:
        return self.battle.name or self.battle.id

    @property
    def company(self) -> str:
        return self.battle.company

    @property
    def date(self) -> date:
        return self.battle.date

    @property
    def before(self) -> Before:
        return before_of(self.rules, self.battle)

    @property
    def fought(self) -> dict[str, list[str]]:
        own = self.battle.friends_of(Part.OWN)
        return {"people": [unit.pilot or "" for unit in own.values()], "units": list(own)}

    def rewind(self, scratch: Scratch) -> None:
        battle, company = deepcopy(self.battle), scratch.campaign.companies[self.company]
        put_back(self.before, company)
        company.fallen = [each for each in company.fallen if each.battle != battle.id]
        self._seat_those_who_fought(company)
        for key, went_in in battle.friends_of(Part.OWN).items():
            Repairs.model_validate(went_in.damage()).put_on(company.units[key])
            company.people[went_in.pilot or ""].hits = went_in.hits
        if contract := scratch.campaign.contract_of(battle):
            self._rewind_contract(contract, battle)
        scratch.announce(Phase.BATTLE_REWOUND, battle)
        battle.result = None
        scratch.to_come[battle.id] = battle

    def play(self, scratch: Scratch, *, corrected: bool) -> None:
        company = scratch.campaign.companies[self.company]
        battle = scratch.to_come.pop(self.id)
        self._seat_those_who_fought(company)
        for key, went_in in battle.friends_of(Part.OWN).items():
            went_in.take_damage_from(company.units[key])
            went_in.hits = company.people[went_in.pilot or ""].hits
        for enemy in battle.enemies.values():
            if villain := company.villains.get(enemy.villain or ""):
                follow_the_record(self.rules, villain, battle, enemy)
        result = deepcopy(self.correction) if corrected else _as_entered(self.battle)
        assert result
        if result.method is not Method.REFUSED:
            result.unit_results = unit_results_from(battle, result.entered or {})
            BattleRules.of(self.rules).check_result(scratch, company, battle, result, True)
        else:
            result.unit_results = {}
        conclude(scratch, company, battle, result)

    def _seat_those_who_fought(self, company: Company) -> None:
        """Any who have gone with no record are stood in for, so that the sums can be done."""
        for key, went_in in self.battle.friends_of(Part.OWN).items():
            pilot, skills = (
                went_in.pilot or "",
                went_in.model_dump(include={*Game.of(self.rules).skills}),
            )
            if pilot not in company.people:
                company.people[pilot] = Person(
                    name=went_in.pilot_name, role=Role.MECHWARRIOR, **skills
                )
            if key not in company.units:
                company.units[key] = Unit.model_validate(went_in.specification())
            if seat := company.unit_of(pilot):
                seat.pilot = None
            company.units[key].pilot = pilot

    def _rewind_contract(self, contract: Contract, battle: Battle) -> None:
        AmendingRules.of(self.rules).rewind(contract, battle, self.before.standing)
        result = result_of(self.battle)
        if tally := result.salvage:
            unit_results = result.unit_results.values()
            taken = sum(
                (
                    unit_result.value
                    for unit_result in unit_results
                    if unit_result.fate is Fate.SALVAGED
                ),
                ZERO,
            )
            left = sum(
                (
                    unit_result.value
                    for unit_result in unit_results
                    if unit_result.fate is Fate.EMPLOYER
                ),
                ZERO,
            )
            contract.salvage_taken = tally.taken - taken
            contract.salvage_left = tally.total - tally.taken - left


def amend_battle(turn: Turn, company: Company, typed: Amend) -> None:
    """Correct a result. What you leave out stands, and so does every die.

    {salvage}, {ejected} and {met} replace their lists.
    """
    amend_with(turn, company, typed)


def amend_with(
    turn: Turn,
    company: Company,
    typed: Amend,
    revise: Callable[[Battle], Iterable[Change]] = lambda _: (),
    others: Sequence[str] = (),
) -> Replay:
    """`revise` corrects what a pack keeps on the battle. It can affect the companies `others`."""
    battle = find_fought(turn, company, typed.battle)
    with turn.recorder.result(None):
        played = PlayedBattle(turn.rules, battle)
        replay = Replay(turn, played, results_since(turn, battle.date, {company.id, *others}))
        played.correction = _corrected(replay.now, battle, typed)
        entries = [
            *_entry_changes(battle, _as_entered(battle), played.correction),
            *revise(replay.now.to_come[battle.id]),
        ]
        if not entries:
            raise NothingToAmendError(
                f"That changes nothing in the result of {battle.name}.",
                Message("Give what was wrong, as in {result=defeat} or {damage=A2=light}."),
            )
        turn.report(f"Amended {battle.name}.", company)
        tags = {unit.tag for unit in battle.enemies.values()}  # their damage is the GM's to know
        for entry in entries:
            tell(turn, [entry], None if entry.item.partition(",")[0] in tags else company)
        replay.run()
        amended = turn.campaign.battles[battle.id] = replay.now.campaign.battles[battle.id]
        effects = apply(replay, before_of(turn.rules, amended), battle.id)
        later = correct_later_results(turn, replay)
    amendment = Amendment(
        date=turn.today, reason=turn.roller.reason, entries=entries, effects=effects[company.id]
    )
    amendment.reports = {each.id: each.number for each in later if each.company == company.id}
    before_of(turn.rules, amended).amendments = [*played.before.amendments, amendment]
    for key, changes in effects.items():
        tell(turn, changes, turn.campaign.companies[key])
    turn.report(
        Message(
            "Its report is out of date. {} lists the pages to replace.",
            Command("print", "slip", battle.id),
        ),
        company,
    )
    return replay


def find_fought(turn: Turn, company: Company, typed: str | None) -> Battle:
    """The latest, unless one is named."""
    fought: dict[str, Battle] = {}
    for books in all_books(turn):
        for battle in books.battles_of(company):
            if battle.result:
                fought.setdefault(battle.id, battle)
        latest = max(fought.values(), key=lambda b: (b.date, b.number), default=None)
        if typed and typed in fought:
            return fought[typed]
        # An older battle is in later books only because it was amended.
        if typed is None and latest and books is books_since(turn, latest.date)[-1]:
            return latest
    if typed and (waiting := turn.campaign.battles.get(typed)) and waiting.is_waiting:
        raise KitgenError(f"{typed} has no result yet.", Message("Enter it with {battle.report}."))
    if not fought:
        raise KitgenError("No battle has a result yet.", Message("Enter one with {battle.report}."))
    names = {key: battle.other_names for key, battle in fought.items()}
    return fought[find(typed or "", names, "battle with a result")]


def results_since(turn: Turn, day: date, companies: set[str]) -> list[Played]:
    books = reversed(books_since(turn, day))
    newest = {key: battle for each in books for key, battle in each.battles.items()}
    since = (b for b in newest.values() if b.result and b.date >= day)
    ordered = sorted(since, key=lambda battle: (battle.date, battle.number))
    fought = [PlayedBattle(turn.rules, battle) for battle in ordered if battle.company in companies]
    return [*fought, *Amendments.of(turn.rules).other_results(turn, day, companies)]


def correct_later_results(turn: Turn, replay: Replay) -> list[Battle]:
    """How their units went in, their sums and their totals. Returns those whose reports change."""
    Amendments.of(turn.rules).after_replay(turn, replay)
    changed = []
    for played in (each for each in replay.later if isinstance(each, PlayedBattle)):
        was, now = (each.campaign.battles[played.id] for each in (replay.was, replay.now))
        if was != now:
            battle = turn.campaign.battles[played.id] = deepcopy(played.battle)
            before_of(turn.rules, battle)
            for difference in differences(was, now):
                carry_over(battle, difference)
            if was.result != now.result:
                turn.report(f"The report of {battle.name} changes too.", company_of(turn, battle))
                changed.append(battle)
    filed = contracts_in(books_since(turn, replay.amended.date))
    for key in (battle.contract for battle in turn.campaign.battles.values()):
        if key in filed:  # books that hold a battle hold its contract
            turn.campaign.contracts.setdefault(key, deepcopy(filed[key]))
    return changed


def _corrected(scratch: Turn, battle: Battle, typed: Amend) -> BattleResult:
    old, company = _as_entered(battle), scratch.campaign.companies[battle.company]
    standing = Result.VICTORY if old.victory else Result.DEFEAT
    result, field = typed.result or standing, typed.field
    was_ruled = old.field_held != keeps_the_field(
        scratch.rules, battle, old.victory, old.unit_results
    )
    field_stands = result is standing or (was_ruled and old.method is Method.PLAYED)
    if field is None and field_stands and "field" not in typed.clear:
        field = FieldControl.HELD if old.field_held else FieldControl.LOST
    earlier = unit_results_as_entered(battle)
    replaced = {*typed.clear, *(name for name in ("salvage", "ejected") if getattr(typed, name))}
    for name in (_RESULT_FIELDS[flag] for flag in replaced if flag in _RESULT_FIELDS):
        for unit_result in earlier.values():
            setattr(unit_result, name, getattr(UnitResult(), name))
    report = typed.model_copy(update={"result": result, "field": field})
    scratch.warnings = []
    new = read_result(scratch, company, battle, report, earlier)
    if not (new.field_held or typed.salvage):
        kept = {k: t.model_copy(update={"fate": Fate.KEPT}) for k, t in (new.entered or {}).items()}
        new.entered = {
            key: unit_result for key, unit_result in kept.items() if unit_result != UnitResult()
        }
        new.unit_results = unit_results_from(battle, new.entered)
    new.method = Method.PLAYED if old.method is Method.REFUSED else old.method
    new.outcome = old.outcome if result is standing else new.outcome
    for name in ("played", "turns", "notes"):
        if getattr(typed, name) in (None, "") and name not in typed.clear:
            setattr(new, name, getattr(old, name))
    if not typed.met and "met" not in typed.clear:
        is_by_dice = old.method is Method.RESOLVED and result is not standing
        # Dice meet every objective in a victory, and none in a defeat.
        new.met = list(battle.objectives) * new.victory if is_by_dice else old.met
    is_recounted = typed.civilians is not None or "civilians" in typed.clear
    if not is_recounted and civilians_alive(battle, new) == civilians_alive(battle, old):
        new.civilians_saved = old.civilians_saved
    return new


def civilians_alive(battle: Battle, result: BattleResult) -> int:
    """By their damage."""
    civilians = battle.friends_of(Part.CIVILIAN)
    return sum(not result.unit_results.get(key, UnitResult()).state.is_out for key in civilians)


def _entry_changes(battle: Battle, old: BattleResult, new: BattleResult) -> Iterator[Change]:
    yield from changes_between(_entries(battle, old), _entries(battle, new))
    for key, unit in (battle.friends | battle.enemies).items():
        was, now = (result.unit_results.get(key, UnitResult()).marks for result in (old, new))
        if was != now and in_words("", was) == in_words("", now):
            yield Change(item=f"{unit.tag}, marks", was="As first read", now="Other points")


def _entries(battle: Battle, result: BattleResult) -> dict[str, str]:
    entries: dict[str, object] = {
        "Result": result.outcome,
        "Field": "Held" if result.field_held else "Lost",
        "Civilians saved": result.civilians_saved,
        "Turns": result.turns or "",
        "Played": result.played or "",
        "Notes": result.notes,
    }
    for number in battle.objectives:
        entries[f"Objective {number}"] = "Met" if number in result.met else "Not met"
    for key, unit in (battle.friends | battle.enemies).items():
        unit_result = result.unit_results.get(key, UnitResult(state=unit.state, hits=unit.hits))
        # A standing enemy's model is the GM's secret.
        name = f"{unit.tag} {unit.name}" if key in battle.friends else unit.tag
        entries |= {
            f"{name}, damage": unit_result.state.label,
            f"{name}, detail": unit_result.detail,
            f"{name}, marks": in_words("", unit_result.marks),
            f"{name}, tons of ammunition": "" if unit_result.ammo is None else unit_result.ammo,
            f"{name}, hits": unit_result.hits,
            f"{name}, suits lost": unit_result.suits_lost,
            f"{name}, ejected": "Yes" if unit_result.ejected else "No",
            f"{name}, kills": unit_result.kills,
            f"{name}, fate": unit_result.pilot_fate or "",
            f"{name}, salvaged": "Yes" if unit_result.fate is Fate.SALVAGED else "No",
        }
    return {item: str(value) for item, value in entries.items()}
