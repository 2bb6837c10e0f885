"""The correction slip: what an amended result was, what it is now, and which pages are stale."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import date
from typing import NamedTuple

from kitgen.model.battle import Battle
from kitgen.model.dates import long_date, month_name, month_of
from kitgen.model.errors import KitgenError
from kitgen.model.messages import Command, Message
from kitgen.model.units import Damage
from kitgen.model.wording import cbills
from kitgen.packs.base.amending.records import Amendment, Change, before_of
from kitgen.packs.base.papers.sections import Page, PaperSections
from kitgen.packs.base.system import CampaignSystem
from kitgen.rules.rulebook import Rules
from kitgen.views.frame import Field, Frame, Stamp
from kitgen.views.request import Found, Request

_DOCUMENT, _FORM = "Correction slip", "Form B-4"
_AMOUNT = re.compile(r"-?[\d,]+\.\d\d")
_NOTES = "Notes"
_OF_THE_CONTRACT = {"Contract score", "Verdict", "Early end", "Bonus parts"}
_OUT = {state.label for state in Damage if state.is_out}


class Line(NamedTuple):
    item: str
    was: str
    now: str


class Correction(NamedTuple):
    day: date
    reason: str
    entries: tuple[Line, ...]
    effects: tuple[Line, ...]
    notes: Line | None  # too long for a row


@dataclass(frozen=True)
class SlipView:
    frame: Frame
    corrections: tuple[Correction, ...] = ()  # none on the blank form
    pages: tuple[Page, ...] = ()


def amended_battles(request: Request) -> list[str]:
    return [found.record.id for found in _amended(request)]


def slip_view(request: Request) -> SlipView:
    if request.blank:
        frame = request.frame(
            None, None, document=_DOCUMENT, title="Correction", name="slip", form=_FORM,
            fields=[Field("Battle"), Field("Fought")], key=Field("Corrected on"),
        )  # fmt: skip
        return SlipView(frame)
    found = request.find_battle() if request.subject else next(_amended(request), None)
    amendments = before_of(request.rules, found.record).amendments if found else []
    if not (found and amendments):
        raise KitgenError(
            f"{found.record.name} has not been amended." if found else "No battle was amended.",
            Message("A slip follows {battle.amend}. Add {blank} for an empty one."),
        )
    battle, latest = found.record, amendments[-1].date
    name = battle.name or battle.scenario_name
    frame = request.frame(
        found.books,
        found.company,
        document=_DOCUMENT,
        title=name,
        name=f"{battle.date} slip {battle.number} {name}",
        deck=f"Battle {battle.number}: {battle.summary}",
        form=_FORM,
        stamp=Stamp("Amended", long_date(latest)),
        day=latest,
        fields=[
            Field("Fought", long_date(battle.date)),
            Field("World", battle.world or "–"),
            Field("Force", battle.lance_name),
        ],
        key=Field("Result now", battle.result.outcome if battle.result else "–"),
    )
    corrections = (_correction(battle, a, with_secrets=request.is_for_gm) for a in amendments)
    return SlipView(
        frame, tuple(corrections), tuple(dict.fromkeys(_pages(request.rules, battle, amendments)))
    )


def _amended(request: Request) -> Iterator[Found[Battle]]:
    """The latest amendment first."""
    days = [
        (amendments[-1].date, found)
        for found in request.battles()
        if (amendments := before_of(request.rules, found.record).amendments)
    ]
    return (found for _, found in sorted(days, key=lambda pair: pair[0], reverse=True))


def _correction(battle: Battle, amendment: Amendment, *, with_secrets: bool) -> Correction:
    lines = map(_line, amendment.entries)
    entries = list(lines if with_secrets else _as_players_saw(battle, lines))
    return Correction(
        amendment.date,
        amendment.reason if with_secrets else "",
        tuple(line for line in entries if line.item != _NOTES),
        tuple(map(_line, amendment.effects)),
        next((line for line in entries if line.item == _NOTES), None),
    )


def _line(change: Change) -> Line:
    was, now = (re.sub(r"^-(?=\d)", "−", text) for text in (change.was, change.now))
    if not change.posted:
        return Line(change.item, was, now)
    way = "received" if change.posted > 0 else "paid"
    return Line(f"{change.item}: {cbills(abs(change.posted))} {way}", was, now)


def _as_players_saw(battle: Battle, lines: Iterator[Line]) -> Iterator[Line]:
    """The condition of an enemy that got away is the GM's secret."""
    enemies = {unit.tag for unit in battle.enemies.values()}
    for line in lines:
        tag, _, aspect = line.item.partition(", ")
        if tag not in enemies or aspect == "salvaged":
            yield line
        elif aspect == "damage" and _OUT & {line.was, line.now}:
            was, now = (state if state in _OUT else "Got away" for state in (line.was, line.now))
            yield Line(line.item, was, now)


def _pages(rules: Rules, battle: Battle, amendments: Sequence[Amendment]) -> Iterator[Page]:
    yield Page(f"Report of battle {battle.number}", Command("print", "report", battle.id))
    for amendment in amendments:
        for key, number in amendment.reports.items():
            yield Page(f"Report of battle {number}", Command("print", "report", key))
        month, name = month_of(amendment.date), month_name(amendment.date)
        cash = {change.item for change in amendment.effects if _AMOUNT.fullmatch(change.now)}
        items = {change.item for change in amendment.effects}
        roster = items - cash - _OF_THE_CONTRACT
        # Format 1 posted the refund of a repair without an effect of its own.
        damage = any(change.item.endswith(", damage") for change in amendment.entries)
        if cash or damage:
            yield Page(f"Ledger for {name}", Command("print", "ledger", month=month))
        if items:
            yield from PaperSections.of(rules).stale_pages(battle, amendment.date)
        if roster:
            yield Page("TO&E", Command("print", "toe"))
            yield Page("Pilot cards", Command("print", "cards"))
        if roster and not CampaignSystem.of(rules).work_in_hand:  # which has no such sheet
            yield Page("Repair sheet", Command("print", "repairs"))
