"""A track's briefing and its report."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from decimal import Decimal
from fractions import Fraction
from math import ceil
from typing import NamedTuple

from kitgen.model.battle import Battle, Combatant, Fate, Method, UnitResult
from kitgen.model.dates import long_date
from kitgen.model.wording import counted, listed
from kitgen.packs.base.fitting.seats import runners
from kitgen.packs.base.game import skills_text
from kitgen.packs.base.papers import villains
from kitgen.packs.base.papers.briefing.common import ConditionLine, conditions_of
from kitgen.packs.base.papers.briefing.diagram import Diagram, Mark, draw_map
from kitgen.packs.base.papers.briefing.story import Story, gm_story, players_story
from kitgen.packs.base.papers.common.engagement import Engagement, Measures, Model, going_in
from kitgen.packs.base.papers.sections import PaperSections
from kitgen.packs.chaos import forces, goals
from kitgen.packs.chaos.aftermath import combat_pay
from kitgen.packs.chaos.pilots import EDGE, ability_effect
from kitgen.packs.chaos.state import Sheet, track_of
from kitgen.packs.chaos.views.ledger import Line, add_line, total_of
from kitgen.views.frame import Field, Frame
from kitgen.views.request import Request

_MAP_ROOM, _LESS_ROOM = 56, 44  # millimetres of height: less if both forces are listed
_SHARES = {"¼": Fraction(1, 4), "⅓": Fraction(1, 3), "½": Fraction(1, 2), "¾": Fraction(3, 4)}
_USUAL = ("daylight", "clear")


class GoalLine(NamedTuple):
    tag: str
    text: str
    vp: int
    each: bool
    met: int = 0


class Side(NamedTuple):
    title: str
    goals: tuple[GoalLine, ...]
    points: int = 0


class UnitLine(NamedTuple):
    tag: str
    model: Model
    crew: str
    skills: str
    movement: str
    points: int
    edge: int
    remarks: str
    player: str


@dataclass(frozen=True)
class BriefingView:
    frame: Frame
    measures: Measures
    sides: tuple[Side, ...] = ()
    stakes: str = ""
    story: Story | None = None
    secrets: Story | None = None
    diagram: Diagram | None = None
    conditions: tuple[ConditionLine, ...] = ()
    deployment: str = ""
    set_up: str = ""
    complications: tuple[tuple[str, str], ...] = ()
    ours: tuple[UnitLine, ...] = ()
    theirs: tuple[UnitLine, ...] = ()  # for the GM, or if they are another company's
    enemy: str = ""
    asides: tuple[str, str] = ("", "")
    shares: tuple[str, str] = ("", "")
    foes: tuple[villains.Profile, ...] = ()
    conduct: tuple[villains.Secrets, ...] = ()  # for the GM
    turns: int = 12
    edge: str = ""
    page: str = "briefing"


def _sides(battle: Battle) -> tuple[Side, ...]:
    track = track_of(battle)
    sheet = track.sheet or Sheet()
    titles = {goals.OURS: "Your objectives", goals.THEIRS: "The enemy’s"}
    return tuple(
        Side(
            title,
            tuple(
                GoalLine(key.upper(), each.text, each.vp, each.each, goals.times_met(sheet, key))
                for key, each in goals.of_side(track, side).items()
            ),
            goals.points_for(track, sheet, side),
        )
        for side, title in titles.items()
    )


def briefing_view(request: Request) -> BriefingView:
    rules, measures = request.rules, Measures.of(request.rules)
    if request.blank:
        frame = request.frame(
            None, None, document="Track briefing", title="Briefing", name="briefing",
            form="Form B-1", fields=[Field(label) for label in ("Track and side", "Enemy")],
            key=Field("Turns"),
        )  # fmt: skip
        return BriefingView(frame, measures)
    fight = Engagement.find(request)
    battle, field, track = fight.battle, fight.field, track_of(fight.battle)
    where = (
        Field("Contract", fight.contract.title) if fight.contract else Field("World", battle.world)
    )
    frame = fight.frame(
        "briefing",
        document="Track briefing",
        form="Form B-1",
        deck=f"Track {battle.number}: {battle.summary}, at Scale {track.scale}",
        fields=[Field("Date", long_date(battle.date)), where, Field("Enemy", battle.enemy)],
        key=Field("Turns", str(track.turns)),
    )
    marks = [(field.own_zone, Mark("own", "")), (field.enemy_zone, Mark("enemy", ""))]
    draw = PaperSections.of(rules).diagram or draw_map
    attack_from = field.own_zone if battle.attacking else field.enemy_zone
    is_open = request.is_for_gm or bool(track.twin)
    limit, support = (
        forces.limits_at(rules, track.scale).points,
        goals.support_in_words(rules, battle),
    )
    points = [forces.points_of(rules, side.values()) for side in (battle.friends, battle.enemies)]
    ours, theirs = (f"{each:,} of {limit:,} {measures.strength}" for each in points)
    our_shares, their_shares = (_shares(each, measures.strength) for each in points)
    conduct = villains.for_the_gm_sheet(rules, fight.company, battle) if request.is_for_gm else ()
    is_usual = (field.light.id, field.weather.id) == _USUAL
    needless = {
        "Ground": field.template.id == field.terrain.id,
        "Light": is_usual,
        "Weather": is_usual,
    }
    return BriefingView(
        frame=frame,
        measures=measures,
        sides=_sides(battle),
        stakes=_stakes(fight),
        story=players_story(fight),
        secrets=gm_story(fight) if request.is_for_gm else None,
        diagram=draw(rules, field, marks, attack_from, _LESS_ROOM if is_open else _MAP_ROOM),
        conditions=tuple(each for each in conditions_of(fight) if not needless.get(each.label)),
        deployment=(
            f"{'The enemy sets' if battle.attacking else 'You set'} up first. Each side starts "
            f"within {goals.zone_in_words(rules)} of its home edge. Yours is the {field.own_home}."
        ),
        set_up=track.set_up,
        complications=tuple(_complications(fight)),
        ours=tuple(_unit(fight, unit, is_own=True) for unit in battle.friends.values()),
        theirs=tuple(_unit(fight, unit) for unit in battle.enemies.values()) if is_open else (),
        enemy=_scouting(fight),
        asides=(f"{ours} · {support[0]}", f"{theirs} · " * is_open + support[1]),
        shares=(our_shares, their_shares * is_open),
        foes=villains.for_the_briefing(rules, fight.company, battle),
        conduct=conduct,
        turns=track.turns,
        edge=ability_effect(rules, EDGE),
    )


def _scouting(fight: Engagement) -> str:
    players = [seat.player for seat in fight.seats if seat.is_enemy]
    run_by = f" {listed(players)} will run the enemy with the GM." if players else ""
    return f"Scouts report {counted(len(fight.battle.enemies), 'unit')}.{run_by}"


def _complications(fight: Engagement) -> Iterator[tuple[str, str]]:
    """Another company's bear on this side too."""
    track = track_of(fight.battle)
    yield from ((each.name, each.effect) for each in track.complications)
    if twin := fight.found.books.battles.get(track.twin or ""):
        for each in track_of(twin).complications:
            yield f"{each.name}, for {fight.battle.enemy}", f"Their orders read: “{each.effect}”"


def _stakes(fight: Engagement) -> str:
    battle, track = fight.battle, track_of(fight.battle)
    salvage = goals.salvage_in_words(track.salvagers, attacking=battle.attacking)
    every, win, other = (
        combat_pay(fight.rules, fight.contract, track.scale, tier)
        for tier in ("every", "win", "other")
    )
    pay = f"Combat pay is {win:,} SP for a win, {every:,} if you meet all your objectives, "
    pay += f"or else {other:,}."
    return f"More victory points win. Down means crippled or worse. {pay * bool(every)} {salvage}"


def _shares(points: int, name: str) -> str:
    """What the objectives' fractions come to, so that nobody divides at the table."""
    parts = (f"{sign} is {ceil(points * share):,}" for sign, share in _SHARES.items())
    return f"Of {points:,} {name}, {listed(parts)}."


def _unit(fight: Engagement, unit: Combatant, *, is_own: bool = False) -> UnitLine:
    game, track = fight.game, track_of(fight.battle)
    pilot = fight.company.people.get(unit.pilot or "") if is_own else None
    if not is_own and (rival := fight.found.books.companies.get(track.rival or "")):
        seat = rival.units.get(track.rival_units.get(unit.tag.lower(), ""))
        pilot = rival.pilot_of(seat) if seat else None
    remarks = [", ".join(going_in(unit)), unit.damage_in_words, *unit.abilities]
    remarks += [f"Miniature: {unit.mini}"] * bool(unit.mini)
    return UnitLine(
        unit.tag,
        Model.of(fight.rules, unit.name),
        pilot.name if pilot else unit.pilot_name,
        skills_text(game.skills_of(unit)),
        game.movement(unit),
        game.strength(unit),
        pilot.edge if pilot else 0,
        " · ".join(filter(None, remarks)),
        runners(fight.seats).get(unit.tag, ""),
    )


class FateLine(NamedTuple):
    tag: str
    model: Model
    crew: str
    state: str
    fate: str
    hits: int = 0
    kills: int = 0
    sp: Decimal | int = 0  # that the pilot gained, or that the wreck is worth


@dataclass(frozen=True)
class ReportView:
    frame: Frame
    measures: Measures
    sides: tuple[Side, ...]
    notes: str
    ours: tuple[FateLine, ...]
    wrecks: tuple[FateLine, ...]
    lines: tuple[Line, ...]
    total: Line
    remarks: tuple[str, ...]
    page: str = "report"


def report_view(request: Request) -> ReportView:
    fight = Engagement.find(request, fought=True)
    battle, result = fight.battle, fight.result()
    lines: list[Line] = []
    for each in result.cash_lines:
        add_line(lines, each.label, each.amount)
    sides, total = _sides(battle), total_of(lines)
    how = {Method.RESOLVED: "Settled by dice", Method.REFUSED: "Not fought"}.get(result.method)
    score = f"{sides[0].points} to {sides[1].points}"
    is_scored = any(side.points for side in sides) and not how
    frame = fight.frame(
        "report",
        document="Track report",
        form="Form B-3",
        title=f"{result.outcome} at {fight.name}",
        deck=f"Track {battle.number}: {battle.summary}, on {long_date(battle.date)}",
        fields=[
            Field("Enemy", battle.enemy),
            Field("Victory points", score) if is_scored else Field("Result", how or result.outcome),
        ],
        key=Field("To the warchest", f"{total.change:+,.0f} SP".replace("-", "−")),
    )
    return ReportView(
        frame=replace(frame, revision=None),  # which would change with every later command
        measures=Measures.of(fight.rules),
        sides=sides if is_scored else (),
        notes=result.notes,
        ours=tuple(_our_units(fight, result.unit_results)),
        wrecks=tuple(_their_units(fight, result.unit_results)),
        lines=tuple(lines),
        total=total,
        remarks=tuple(result.remarks),
    )


def _our_units(fight: Engagement, results: dict[str, UnitResult]) -> Iterator[FateLine]:
    sheet = track_of(fight.battle).sheet or Sheet()
    for key, unit in fight.battle.friends.items():
        if after := results.get(key):
            fates = {
                "Unit lost": after.fate is Fate.LOST,
                "Killed": fight.game.is_fatal(after.hits),
                "Best pilot": key in sheet.best,
            }
            yield FateLine(
                unit.tag,
                Model.of(fight.rules, unit.name),
                unit.pilot_name,
                after.state.label,
                ", ".join(words for words, is_so in fates.items() if is_so),
                after.hits,
                after.kills,
                after.xp,
            )


def _their_units(fight: Engagement, results: dict[str, UnitResult]) -> Iterator[FateLine]:
    """A drawn enemy that left the field is still the GM's secret."""
    is_open = fight.request.is_for_gm or track_of(fight.battle).twin
    takers = {Fate.SALVAGED: "Kept", Fate.EMPLOYER: "Salvaged"}
    for key, unit in fight.battle.enemies.items():
        after = results.get(key, UnitResult(state=unit.state))
        if after.state.is_out or is_open:
            model, fate = Model.of(fight.rules, unit.name), takers.get(after.fate, "")
            yield FateLine(
                unit.tag, model, unit.pilot_name, after.state.label, fate, sp=after.value
            )
