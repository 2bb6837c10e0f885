"""Correcting a track's sheet, for each company that fought it."""

from collections.abc import Iterable, Iterator
from decimal import Decimal
from functools import partial
from typing import Annotated, Any

from pydantic import Field

from kitgen.engine.turn import Turn
from kitgen.model.arguments import Shown
from kitgen.model.battle import Battle
from kitgen.model.company import Company
from kitgen.model.contract import Contract, Stage, Verdict
from kitgen.model.errors import KitgenError
from kitgen.model.money import ZERO
from kitgen.model.wording import listed
from kitgen.packs.base.amending import battles as base
from kitgen.packs.base.amending.records import (
    AmendedContract,
    AmendingRules,
    Change,
    Sums,
    changes_between,
)
from kitgen.packs.base.amending.replay import Amendments, Played, Scratch
from kitgen.packs.base.amending.timeline import books_since
from kitgen.packs.base.battles.reporting import FieldControl
from kitgen.packs.base.game import Game
from kitgen.packs.chaos import goals, reputation, results
from kitgen.packs.chaos.contracts import mark_for, verdict_on
from kitgen.packs.chaos.state import Outcome, Sheet, deal_of, standing_of, track_of

_ON_THE_SHEET = ["damage", "detail", "marks", "ammo", "hits", "kills", "ejected", "salvage"]
_ON_THE_SHEET += ["suits_lost"]


class Amend(results.TrackFields, base.Amend):
    result: Outcome | None = Field(  # type: ignore[assignment]
        default=None, description="'points' lets the objectives decide."
    )
    field: FieldControl | None = Field(default=None, description=results.FIELD)
    salvage: Annotated[list[str], Shown("ENEMY")] = Field(
        default_factory=list, description=results.KEPT
    )


def amend_track(turn: Turn, company: Company, typed: Amend) -> None:
    """Correct a track’s result, for both sides. What you leave out stands, and so does every die.

    Each list that you give, such as {scored} or {salvage}, replaces the old one.
    """
    battle = base.find_fought(turn, company, typed.battle)
    for books in books_since(turn, battle.date):  # a closed month's state is plain data until read
        for contract in books.contracts.values():
            deal_of(contract)
        for other in books.battles.values():
            track_of(other)
    track = track_of(battle)
    earlier = track.sheet or Sheet(result=Outcome.DEFEAT)
    is_reversed = typed.result not in (None, Outcome.POINTS, earlier.result)
    if is_reversed and earlier.result is not Outcome.POINTS:
        earlier = earlier.model_copy(update={"scored": [], "times": {}})  # they went with it
    sheet = results.filled_in(turn.rules, battle, earlier, typed)
    unchanged = [_amend_side(turn, battle, sheet, typed)]
    if track.rival in turn.campaign.companies:
        twin = base.find_fought(turn, turn.campaign.companies[track.rival], track.twin)
        clear = [name for name in typed.clear if name != "met"]
        shared = typed.model_copy(update={"field": None, "met": [], "clear": clear})
        unchanged.append(_amend_side(turn, twin, results.mirrored(battle, twin, sheet), shared))
    if all(unchanged) and unchanged[0]:
        raise unchanged[0]


def _amend_side(turn: Turn, battle: Battle, sheet: Sheet, typed: Amend) -> KitgenError | None:
    """A correction may concern one side alone, so the other's refusal is only returned."""
    whole = [*typed.clear, *_ON_THE_SHEET, *Game.of(turn.rules).damage_fields]
    fields = results.for_base(turn.rules, battle, sheet) | {"battle": battle.id, "clear": whole}
    company = turn.campaign.companies[battle.company]
    try:
        base.amend_with(turn, company, typed.model_copy(update=fields), partial(_revise, sheet))
    except base.NothingToAmendError as error:
        return error
    return None


def _revise(sheet: Sheet, battle: Battle) -> Iterable[Change]:
    track = track_of(battle)
    was, track.sheet = track.sheet or Sheet(), sheet
    return changes_between(_entries(battle, was), _entries(battle, sheet))


def _entries(battle: Battle, sheet: Sheet) -> dict[str, str]:
    """Those that base does not list."""
    track, everyone = track_of(battle), battle.friends | battle.enemies
    entries = {
        f"Objective {key.upper()}": f"{each.vp * goals.times_met(sheet, key)} VP"
        for key, each in track.objectives.items()
    }
    entries["Drawn"] = "Yes" if goals.outcome_of(track, sheet) is Outcome.DRAW else "No"
    entries["Decided by"] = "The points" if sheet.result is Outcome.POINTS else "The GM’s word"
    entries["Each named pilot’s share"] = str(sheet.pilot_pay)
    entries["The other side’s pilots’ share"] = str(sheet.rival_pilot_pay)
    for label, keys in (("Best pilot", sheet.best), ("Left unrepaired", sheet.leave)):
        entries[label] = listed(everyone[key].tag for key in keys)
    ours = [key for key in sheet.salvage if key in battle.friends]
    entries["Kept by the other side"] = listed(everyone[key].tag for key in ours)
    for field, label in (("advanced", "advanced tons"), ("ammo", "tons"), ("kills", "kills")):
        for key, count in getattr(sheet, field).items():
            if field == "advanced" or key in battle.enemies:
                entries[f"{everyone[key].tag}, {label}"] = str(count)
    return entries


def _rewind(contract: Contract, battle: Battle, _: Any) -> None:
    contract.score_lines = [line for line in contract.score_lines if line.battle != battle.id]


def _settle(turn: Turn, company: Company, amended: AmendedContract, sums: Sums) -> Iterator[Change]:
    old, live, _ = amended
    if live.stage is not Stage.ENDED or live.verdict in (None, Verdict.BREACHED):
        return
    if deal_of(old).held_back != deal_of(live).held_back:
        for side, contract in enumerate((old, live)):
            sums["repairs"][side] += deal_of(contract).held_back
    verdict = live.ends_early or verdict_on(turn.rules, live)
    if verdict is live.verdict:
        return
    before = reputation.earned(company)
    yield Change(item=live.title, was=str(live.verdict), now=str(verdict))
    live.verdict = verdict
    for past in (past for past in company.record if past.contract == live.id):
        past.verdict = verdict
    for mark in (mark for mark in standing_of(company).marks if mark.contract == live.id):
        mark.event, mark.label = mark_for(live, verdict)
    reputation.count_again(turn.rules, company)
    yield from changes_between(
        {"Reputation": str(before)}, {"Reputation": str(reputation.earned(company))}
    )


def _set_the_warchest(was: Turn, now: Turn, played: Played) -> None:
    """As it stood on the day, since what the track could pay for depends on it."""
    if not isinstance(played, base.PlayedBattle):
        return
    gap = Decimal(track_of(played.battle).warchest) - was.campaign.ledger.cash(played.company)
    for scratch in (was, now):
        ledger = scratch.campaign.ledger
        ledger.opening[played.company] = ledger.opening.get(played.company, ZERO) + gap
        assert isinstance(scratch, Scratch)
        track_of(scratch.to_come[played.id]).warchest = int(ledger.cash(played.company))


AMENDING = AmendingRules(rewind=_rewind, settle=_settle)
AMENDMENTS = Amendments(before_result=_set_the_warchest)
