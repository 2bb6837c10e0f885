"""The after-action report. Its figures are from the battle's own record alone."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from datetime import date
from decimal import Decimal

from kitgen.model.battle import (
    BattleResult,
    Combatant,
    Fate,
    Method,
    Part,
    SalvageTally,
    UnitResult,
)
from kitgen.model.dates import long_date
from kitgen.model.money import ZERO
from kitgen.model.wording import counted
from kitgen.model.working import total_amount
from kitgen.packs.base.papers.common.engagement import (
    STATE_HEADS,
    Engagement,
    Model,
    allies_in,
    crew_of,
    is_wreck,
)
from kitgen.packs.base.papers.sections import Section, sections_of
from kitgen.packs.base.papers.story.telling import account_of
from kitgen.views.document import Request
from kitgen.views.frame import Frame

_TAKERS = {Fate.SALVAGED: "Company", Fate.EMPLOYER: "Employer"}


@dataclass(frozen=True)
class Count:
    done: int
    of: int


@dataclass(frozen=True)
class OwnLine:
    tag: str
    model: Model
    crew: str
    state: str
    detail: str
    is_lost: bool
    ammo: int | None
    hits: int
    is_dead: bool
    ejected: bool
    kills: int
    xp: int | None


@dataclass(frozen=True)
class OtherLine:
    tag: str
    model: Model
    state: str
    goes_to: str
    value: Decimal | None


@dataclass(frozen=True)
class Salvage:
    """For the whole contract so far."""

    percent: int
    exchange: bool
    taken: Decimal
    allowance: Decimal
    room: Decimal  # below zero when the company has taken too much
    taken_share: float  # of all the salvage


@dataclass(frozen=True)
class ReportView:
    frame: Frame
    victory: bool
    field_held: bool
    deployed: bool
    lost: Count
    destroyed: Count
    commander: str
    was_resolved: bool
    played: date | None
    notes: str
    opening: str
    account: str
    states: Mapping[str, str]
    fatal_hits: int
    units: tuple[OwnLine, ...]
    allies_lost: tuple[OtherLine, ...]
    wrecks: tuple[OtherLine, ...]
    on_the_field: Decimal
    salvage: Salvage | None
    cash_lines: tuple[tuple[str, Decimal], ...]
    cash: Decimal
    repair_estimate: Decimal
    score: Section | None
    remarks: tuple[str, ...]
    survivors: tuple[OtherLine, ...]  # empty, except for the GM


def report_view(request: Request) -> ReportView:
    fight = Engagement.find(request, fought=True)
    battle, result = fight.battle, fight.result()
    allies = allies_in(battle)
    wrecks = _others(fight, result, battle.enemies, out=True)
    opening, account = account_of(fight)
    return ReportView(
        frame=_frame(fight, result),
        victory=result.victory,
        field_held=result.field_held,
        deployed=result.method is not Method.REFUSED,
        lost=_count(battle.friends, result),
        destroyed=_count(battle.enemies, result),
        commander=fight.orders.commander,
        was_resolved=result.method is Method.RESOLVED,
        played=result.played,
        notes=result.notes,
        opening=opening,
        account=account,
        states=STATE_HEADS,
        fatal_hits=fight.game.fatal_hits,
        units=tuple(_own_lines(fight, result)),
        allies_lost=_others(fight, result, allies, out=True),
        wrecks=wrecks,
        on_the_field=sum((wreck.value or ZERO for wreck in wrecks), ZERO),
        salvage=_salvage(result.salvage) if result.salvage and result.salvage.total else None,
        cash_lines=tuple((line.label, line.amount) for line in result.cash_lines),
        cash=total_amount(result.cash_lines),
        repair_estimate=result.repair_estimate,
        score=sections_of(fight).score,
        remarks=tuple(result.remarks),
        survivors=_others(fight, result, battle.enemies, out=False) if request.is_for_gm else (),
    )


def _frame(fight: Engagement, result: BattleResult) -> Frame:
    battle = fight.battle
    length = f" in {counted(result.turns, 'turn')}" if result.turns else ""
    fought = f"{'won' if result.victory else 'lost'}{length}"
    told = "forfeited" if result.method is Method.REFUSED else fought
    frame = fight.frame(
        "report",
        document="After-action report",
        form="Form B-3",
        deck=f"{fight.deck}; {told} on {long_date(battle.date)}",
        title=f"{result.outcome} at {fight.name}",
    )
    return replace(frame, revision=None)  # which would change with every later command


def _count(units: Mapping[str, Combatant], result: BattleResult) -> Count:
    starting = [key for key, unit in units.items() if unit.counts_for_victory]
    return Count(
        sum(is_wreck(result.unit_results.get(key, UnitResult())) for key in starting), len(starting)
    )


def _own_lines(fight: Engagement, result: BattleResult) -> Iterator[OwnLine]:
    for key, unit in fight.battle.friends_of(Part.OWN, Part.ATTACHED).items():
        if unit_result := result.unit_results.get(key):
            is_own, is_dead = unit.part is Part.OWN, fight.game.is_fatal(unit_result.hits)
            yield OwnLine(
                tag=unit.tag,
                model=Model.of(fight.rules, unit.name),
                crew=crew_of(unit),
                state=unit_result.state.value,
                detail=unit_result.damage_in_words,
                is_lost=unit_result.fate is Fate.LOST,
                ammo=unit_result.ammo if is_own else None,
                hits=unit_result.hits,
                is_dead=is_dead,
                ejected=unit_result.ejected,
                kills=unit_result.kills,
                xp=unit_result.xp if is_own and not is_dead else None,
            )


def _others(
    fight: Engagement, result: BattleResult, units: Mapping[str, Combatant], *, out: bool
) -> tuple[OtherLine, ...]:
    return tuple(
        OtherLine(
            tag=unit.tag,
            model=Model.of(fight.rules, unit.name),
            state=unit_result.state.label,
            goes_to=_taker(fight, result, unit_result),
            value=unit_result.value if unit_result.fate in _TAKERS else None,
        )
        for key, unit in units.items()
        if is_wreck(unit_result := result.unit_results.get(key, UnitResult())) is out
    )


def _taker(fight: Engagement, result: BattleResult, unit_result: UnitResult) -> str:
    if unit_result.fate is Fate.EMPLOYER and (unit_result.sold or not fight.has_paymaster):
        return "Sold" if unit_result.sold else "Not taken"
    return _TAKERS.get(unit_result.fate, "Scrap" if result.field_held else "Enemy")


def _salvage(tally: SalvageTally) -> Salvage:
    return Salvage(
        percent=tally.percent,
        exchange=tally.exchange,
        taken=tally.taken,
        allowance=tally.allowance,
        room=tally.allowance - tally.taken,
        taken_share=round(float(100 * tally.taken / tally.total), 1),
    )
