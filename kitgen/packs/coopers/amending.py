"""`mission amend`: correcting a tally, with its losses, Honour, Notoriety and bonuses."""

import re
from collections.abc import Iterable, Iterator, Mapping
from copy import deepcopy
from dataclasses import dataclass
from datetime import date
from itertools import chain
from typing import Annotated, Any

from pydantic import Field

from kitgen.engine.calendar import all_books
from kitgen.engine.turn import Turn
from kitgen.model.arguments import OrBlank, Shown
from kitgen.model.campaign import CampaignState, ClosedMonth
from kitgen.model.company import Casualty, Company
from kitgen.model.errors import KitgenError
from kitgen.model.fields import Name
from kitgen.model.messages import IN_FIELDS, Command, Message
from kitgen.model.money import to_cents
from kitgen.model.people import FATAL_HITS, Hits
from kitgen.model.units import Damage
from kitgen.model.working import total_value
from kitgen.packs.base.amending.applying import apply, tell
from kitgen.packs.base.amending.differences import carry_over, differences
from kitgen.packs.base.amending.records import Before, Change, Correcting, Repairs, put_back
from kitgen.packs.base.amending.replay import Replay
from kitgen.packs.base.amending.timeline import books_since
from kitgen.packs.base.battles.reporting import Result
from kitgen.packs.coopers import reputation
from kitgen.packs.coopers.missions import find_portion
from kitgen.packs.coopers.points import Supplies
from kitgen.packs.coopers.state import (
    BEST_CONDITION,
    CR,
    ID,
    Credits,
    Deeds,
    Mission,
    Tally,
    TroopResult,
    Vehicle,
    Victim,
    World,
    cr,
    in_cbills,
    publish,
    standing_of,
    vehicle_of,
    world_of,
    write_to,
)
from kitgen.packs.coopers.tallies import (
    Number,
    Report,
    bonuses,
    book_losses,
    check_objectives,
    counts_given,
    paying_deal,
    read_awards,
    read_misdeeds,
    read_unit_results,
    seal_of,
)

_RESULT_FIELDS = {
    "damage": "state",
    "detail": "detail",
    "recovered": "recovered",
    "hits": "hits",
    "ammo": "ammo",
}
_DEED_FIELDS = {"award": "awards", "misdeed": "misdeeds"} | {
    flag: flag for flag in ("objectives", "kills", "close", "bonus")
}
_Counts = dict[str, OrBlank[Number]]
_Kills = Annotated[dict[Victim, OrBlank[Number]], Shown("KIND=N")]
_Tons = Annotated[int, Field(ge=0, le=100)]


class Amend(Correcting, Report):
    result: Result | None = None  # type: ignore[assignment]
    objectives: Number | None = Field(default=None, description="Taken single-handed.")  # type: ignore[assignment]
    kills: _Kills = Field(  # type: ignore[assignment]
        default_factory=dict, description="The right count. A kind that is not named stands."
    )
    close: _Kills = Field(default_factory=dict)  # type: ignore[assignment]
    award: Annotated[_Counts, Shown("AWARD=N")] = Field(default_factory=dict)  # type: ignore[assignment]
    misdeed: Annotated[_Counts, Shown("MISDEED=N")] = Field(default_factory=dict)  # type: ignore[assignment]
    damage: Annotated[dict[str, OrBlank[Damage]], Shown("UNIT=STATE")] = Field(default_factory=dict)  # type: ignore[assignment]
    detail: Annotated[dict[str, OrBlank[Name]], Shown("UNIT=TEXT")] = Field(  # type: ignore[assignment]
        default_factory=dict, description=Report.model_fields["detail"].description
    )
    hits: Annotated[dict[str, OrBlank[Hits]], Shown("PERSON=N")] = Field(default_factory=dict)  # type: ignore[assignment]
    ammo: Annotated[dict[str, OrBlank[_Tons]], Shown("UNIT=TONS")] = Field(default_factory=dict)  # type: ignore[assignment]
    bonus: Annotated[Credits | None, CR] = Field(default=None, description="By a written clause.")  # type: ignore[assignment]

    @classmethod
    def admit_form(
        cls,
        campaign: CampaignState,
        printed_for: Mapping[str, str],
        seal: str,
        closed: Iterable[ClosedMonth] = (),
    ) -> None:
        key, company = printed_for.get("mission", ""), printed_for.get("company", "")
        books = (each.seen_by(ID, World).missions for each in chain([campaign], closed))
        mission = next((missions[key] for missions in books if key in missions), None)
        if not mission or company not in mission.tallies or seal_of(mission, company) != seal:
            cause = f"The tally is for {key.upper()} of another campaign."
            raise KitgenError(
                cause, Message("Use the mission's own tally, or give the correction {}.", IN_FIELDS)
            )


@dataclass
class PlayedTally:
    key: str
    mission: Mission
    company: str
    before: Before
    correction: dict[str, TroopResult] | None = None

    @property
    def tally(self) -> Tally:
        return self.mission.tallies[self.company]

    @property
    def id(self) -> str:
        return f"{self.key}-{self.company}"

    @property
    def name(self) -> str:
        return self.mission.title

    @property
    def date(self) -> date:
        return self.tally.reported or self.mission.day

    @property
    def fought(self) -> dict[str, list[str]]:
        fielded = self.tally.fielded
        return {"people": list(fielded), "units": [tu.unit for tu in fielded.values() if tu.unit]}

    def rewind(self, scratch: Turn) -> None:
        company = scratch.campaign.companies[self.company]
        mission = world_of(scratch.campaign).missions[self.key] = deepcopy(self.mission)
        put_back(self.before, company)
        unit_results = unit_results_as_entered(self.tally)
        for key, tu in mission.tallies[self.company].fielded.items():
            fell = Casualty(name=tu.name, died=self.date)
            company.fallen = [casualty for casualty in company.fallen if casualty != fell]
            unit = company.units.get(tu.unit or "")
            if unit and key in company.people:
                unit.pilot = key
            if unit and unit_results[key].state.step:
                Repairs().put_on(unit)
            if unit and self.tally.before and ID in unit.ext:
                vehicle_of(unit).condition = tu.condition
            if unit_results[key].hits and (person := company.people.get(key)):
                person.hits = 0
            tu.xp = 0
        Supplies.of(scratch.rules).rewind(company, mission.tallies[self.company])

    def play(self, scratch: Turn, *, corrected: bool) -> None:
        unit_results = self.correction if corrected else unit_results_as_entered(self.tally)
        assert unit_results is not None
        mission = world_of(scratch.campaign).missions[self.key]
        book_losses(
            scratch, scratch.campaign.companies[self.company], self.key, mission, unit_results
        )

    def tally_in(self, campaign: CampaignState) -> Tally:
        return world_of(campaign).missions[self.key].tallies[self.company]


def unit_results_as_entered(tally: Tally) -> dict[str, TroopResult]:
    """A copy, with one for each TU."""
    if tally.unit_results is None:
        return {key: _unit_result_in(tu.fate) for key, tu in tally.fielded.items()}
    return {key: tally.unit_results.get(key, TroopResult()).model_copy() for key in tally.fielded}


def _unit_result_in(fate: str) -> TroopResult:
    """Format 1 kept only the words of the debrief."""
    is_recovered, hits = "recovered" in fate, re.search(r"(\d) hit", fate)
    state = next((state for state in Damage if state.value in fate), Damage.UNDAMAGED)
    return TroopResult(
        state=Damage.DESTROYED if is_recovered or "vehicle lost" in fate else state,
        recovered=is_recovered,
        hits=FATAL_HITS if "killed" in fate else int(hits[1]) if hits else None,
    )


def amend(turn: Turn, company: Company, arguments: Amend) -> None:
    """Correct a tally. What you leave out stands, and so does every die.

    {recovered} replaces its list.
    """
    key = find_reported(turn, company, arguments.mission)
    mission = _reopened(turn, key)
    tally = mission.tallies[company.id]
    if (old_deeds := tally.deeds) is None:
        fix = Message("Correct its effects with {reputation.set} and {ledger.add}.")
        raise KitgenError(f"The tally for {mission.title} lacks its 'deeds'.", fix)
    old, old_unit_results = deepcopy(tally), unit_results_as_entered(tally)
    unit_results = _corrected_unit_results(tally, arguments)
    deeds = _corrected_deeds(turn, company, old_deeds, arguments, (old_unit_results, unit_results))
    check_objectives(turn, mission, arguments.objectives or 0)
    tally.achieved = (
        tally.achieved if arguments.result is None else arguments.result is Result.VICTORY
    )
    tally.notes = arguments.notes or ("" if "notes" in arguments.clear else tally.notes)
    reputation.score(turn.rules, mission, tally, deeds)
    if tally == old and unit_results == old_unit_results:
        cause = f"That changes nothing in the tally for {mission.title}."
        raise KitgenError(cause, Message("Give the right figure, as in {kills=afv=3}."))
    if unit_results != old_unit_results:
        tell(turn, list(_unit_result_changes(tally, old_unit_results, unit_results)), company)
        _correct_losses(turn, company, key, unit_results)
    _settle_bonuses(turn, company, mission, old_deeds, deeds)
    text = (
        f"Correction: {company.name} {'achieves' if tally.achieved else 'fails'} {mission.title}, "
        f"earning {total_value(tally.honour)} Honour and {total_value(tally.notoriety)} Notoriety."
    )
    if not mission.over:
        turn.report(text)  # Honour gives the valuation away
    elif (tally.achieved, tally.honour, tally.notoriety) != (
        old.achieved,
        old.honour,
        old.notoriety,
    ):
        publish(turn, text)
        _correct_totals(turn, company, key, old)


def find_reported(turn: Turn, company: Company, typed: str | None) -> str:
    """The company's latest mission, unless one is named."""
    everything = World(missions_posted=world_of(turn.campaign).missions_posted)
    for books in all_books(turn):
        everything.missions = books.seen_by(ID, World).missions | everything.missions
        if (typed or "").lower() in everything.missions:
            break
    tallies = {k: mission.tallies.get(company.id) for k, mission in everything.missions.items()}
    days = {
        key: (tally.reported or everything.missions[key].day, int(key[1:]))
        for key, tally in tallies.items()
        if tally and tally.achieved is not None
    }
    if typed:
        books = turn.campaign.model_copy(update={"ext": {ID: everything}})
        key, mission, _ = find_portion(books, typed)
        if key in days:
            return key
    elif days:
        return max(days, key=lambda key: days[key])
    cause = f"{company.name} has no tally in" + (f" for {mission.title}." if typed else ".")
    raise KitgenError(cause, Message("{mission.report} enters one."))


def _reopened(turn: Turn, key: str) -> Mission:
    """In the open month's books, since a closed month never changes."""
    worlds = (books.seen_by(ID, World) for books in all_books(turn))
    newest = next(world.missions[key] for world in worlds if key in world.missions)
    mission = world_of(turn.campaign).missions.setdefault(key, deepcopy(newest))
    mission.amended = turn.today
    return mission


def _corrected_unit_results(tally: Tally, arguments: Amend) -> dict[str, TroopResult]:
    unit_results = unit_results_as_entered(tally)
    for flag in {
        *arguments.clear,
        *["recovered"] * bool(arguments.recovered),
    } & _RESULT_FIELDS.keys():
        for unit_result in unit_results.values():
            setattr(unit_result, _RESULT_FIELDS[flag], getattr(TroopResult(), _RESULT_FIELDS[flag]))
    return read_unit_results(tally, arguments, unit_results)


def _corrected_deeds(
    turn: Turn,
    company: Company,
    old: Deeds,
    arguments: Amend,
    unit_results: tuple[dict[str, TroopResult], ...],
) -> Deeds:
    cleared = {_DEED_FIELDS[flag] for flag in arguments.clear if flag in _DEED_FIELDS}
    kept = Deeds(**{name: deepcopy(value) for name, value in old if name not in cleared})
    was, now = (
        sum(unit_result.is_casualty for unit_result in each.values()) for each in unit_results
    )
    if "misdeeds" in cleared or old.misdeeds.get("casualties", 0) == was:  # it went by the TUs
        kept.misdeeds["casualties"] = now
    awards = read_awards(turn, company, _zero_if_blank(arguments.award))
    misdeeds = read_misdeeds(turn, _zero_if_blank(arguments.misdeed))
    return Deeds(
        objectives=kept.objectives if arguments.objectives is None else arguments.objectives,
        kills=counts_given(kept.kills | _zero_if_blank(arguments.kills)),
        close=counts_given(kept.close | _zero_if_blank(arguments.close)),
        awards=counts_given(kept.awards | awards),
        misdeeds=counts_given(kept.misdeeds | misdeeds),
        bonus=kept.bonus if arguments.bonus is None else arguments.bonus,
    )


def _zero_if_blank(counts: Mapping[Any, int | None]) -> dict[Any, int]:
    return {key: count or 0 for key, count in counts.items()}


def _unit_result_changes(
    tally: Tally, old: dict[str, TroopResult], new: dict[str, TroopResult]
) -> Iterator[Change]:
    def entries(unit_result: TroopResult) -> dict[str, str]:
        return {
            "damage": unit_result.state.label,
            "detail": unit_result.detail,
            "recovered": "Yes" if unit_result.recovered else "No",
            "hits entered": str(unit_result.hits or ""),
            "tons of ammunition": "" if unit_result.ammo is None else str(unit_result.ammo),
        }

    for key, tu in tally.fielded.items():
        was, now = entries(old[key]), entries(new[key])
        changed = (item for item in was if was[item] != now[item])
        yield from (Change(item=f"{tu.name}, {k}", was=was[k], now=now[k]) for k in changed)


def _reported_since(turn: Turn, company: Company, key: str) -> list[PlayedTally]:
    """That mission's tally, and the company's later ones."""
    first = _played(turn, company, key, world_of(turn.campaign).missions[key])
    worlds = (books.seen_by(ID, World) for books in reversed(books_since(turn, first.date)))
    missions = {at: mission for world in worlds for at, mission in world.missions.items()}
    reported = (
        _played(turn, company, at, mission)
        for at, mission in missions.items()
        if at != key and company.id in mission.tallies and mission.tallies[company.id].deeds
    )
    later = (each for each in reported if each.date >= first.date)
    return [first, *sorted(later, key=lambda each: each.date)]


def _played(turn: Turn, company: Company, key: str, mission: Mission) -> PlayedTally:
    tally = mission.tallies[company.id]
    return PlayedTally(key, mission, company.id, tally.before or _last_seen(turn, company, tally))


def _last_seen(turn: Turn, company: Company, tally: Tally) -> Before:
    """Format 1 kept nothing of what a mission took, but the month before may have it."""
    before = Before()
    for key, tu in tally.fielded.items():
        lost = [("people", key)] * ("killed" in tu.fate)
        lost += [("units", tu.unit or "")] * ("vehicle lost" in tu.fate)
        for name, at in lost:
            rosters = (books.companies.get(company.id) for books in all_books(turn))
            held = (getattr(roster, name).get(at) for roster in rosters if roster)
            if record := next(filter(None, held), None):
                getattr(before, name)[at] = record
    return before


def _correct_losses(
    turn: Turn, company: Company, key: str, unit_results: dict[str, TroopResult]
) -> None:
    with turn.recorder.result(None):
        played, *later = _reported_since(turn, company, key)
        _require_records(turn, company, played, unit_results)
        played.correction = unit_results
        replay = Replay(turn, played, later)
        replay.run()
        new, tally = played.tally_in(replay.now.campaign), played.tally
        tally.fielded, tally.unit_results, tally.before = new.fielded, new.unit_results, new.before
        tally.reported, tally.ext = new.reported, new.ext
        assert tally.before
        effects = apply(replay, tally.before)
        for each in (each for each in later if each in replay.later):
            was, now = (each.tally_in(scratch.campaign) for scratch in (replay.was, replay.now))
            for difference in differences(was, now):
                held = _reopened(turn, each.key).tallies[company.id]
                for pack, kept in was.ext.items():  # which is plain data until it is read
                    held.kept_by(pack, type(kept))
                carry_over(held, difference)
    for vehicle in (unit.seen_by(ID, Vehicle) for unit in company.units.values()):
        if vehicle.condition is not None:  # an overhaul may have made good the wear that is undone
            vehicle.condition = min(max(vehicle.condition, 1), BEST_CONDITION)
    for at, changes in effects.items():
        tell(turn, changes, turn.campaign.companies[at])


def _require_records(
    turn: Turn, company: Company, played: PlayedTally, unit_results: dict[str, TroopResult]
) -> None:
    for key, tu in played.tally.fielded.items():
        lives = "killed" in tu.fate and unit_results[key].hits != FATAL_HITS
        is_saved = "vehicle lost" in tu.fate and not unit_results[key].is_lost
        if lives and key not in played.before.people:
            name, command = tu.name, Command("person.add")
        elif is_saved and tu.unit not in played.before.units:
            name, command = f"the {tu.machine}", Command("unit.add")
        else:
            continue
        fix = Message("If you overrule, the rest is corrected, and {} can do that.", command)
        turn.forbid(company, f"No record is left from which to bring back {name}.", fix)


def _settle_bonuses(turn: Turn, company: Company, mission: Mission, old: Deeds, new: Deeds) -> None:
    if (deal := paying_deal(mission, company)) is None:
        return
    paid, due = (bonuses(turn.rules, deal, deeds)[1] for deeds in (old, new))
    if gap := to_cents(in_cbills(turn.rules, due)) - to_cents(in_cbills(turn.rules, paid)):
        turn.post(company, gap, "mission-pay", f"Bonuses for {mission.title}, corrected")
        moved = f"you {'get' if due > paid else 'pay back'} {cr(abs(due - paid))}"
        text = f"The bonuses for {mission.title} are {cr(due)}, not {cr(paid)}, so {moved}."
        write_to(turn, company, text)


def _correct_totals(turn: Turn, company: Company, key: str, old: Tally) -> None:
    """By the difference, mission after mission, since Honour stops at nothing after each."""
    first, *later = _reported_since(turn, company, key)
    shame = total_value(first.tally.notoriety) - total_value(old.notoriety)
    honour = reputation.honour_after(first.tally) - reputation.honour_after(old)
    _move_totals(first.tally, honour, shame)
    for each in (each for each in later if each.mission.over and _is_after(each, first)):
        if honour or shame:
            tally = _reopened(turn, each.key).tallies[company.id]
            was = reputation.honour_after(tally)
            tally.honour_before = max(0, tally.honour_before + honour)
            honour = reputation.honour_after(tally) - was
            _move_totals(tally, honour, shame)
    standing = standing_of(company)
    for name, rise in (("honour", honour), ("notoriety", shame)):
        was = getattr(standing, name)
        setattr(standing, name, now := max(0, was + rise))
        if now != was:
            tell(turn, [Change(item=name.title(), was=str(was), now=str(now))], company)


def _is_after(later: PlayedTally, first: PlayedTally) -> bool:
    return (later.date, int(later.key[1:])) > (first.date, int(first.key[1:]))


def _move_totals(tally: Tally, *rises: int) -> None:
    tally.after = [max(0, was + rise) for was, rise in zip(tally.after, rises, strict=False)]
