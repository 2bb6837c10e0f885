"""The fire plan. The GM runs the OpFor, so the GM's copy is sealed until the mission is over."""

from kitgen.model.journal import GM
from kitgen.model.wording import counted, listed
from kitgen.packs.base.papers.common.engagement import Engagement
from kitgen.packs.pbp import artillery
from kitgen.packs.pbp.state import Mission, SupportKind, read
from kitgen.packs.pbp.views.handout import TICK, Column, Handout, Section, cells, figure
from kitgen.packs.pbp.views.quick_rules import table_section
from kitgen.rules.rulebook import Rules
from kitgen.views.frame import Field
from kitgen.views.request import Request

_KINDS = (SupportKind.BOMBARDMENT, SupportKind.MISSION_SUPPORT)
_LINES = 7


def has_rounds(request: Request) -> bool:
    battle = request.live.battles.get(request.subject or "")
    if battle is None or not battle.is_waiting:
        return False
    return any(artillery.rounds_bought(read(battle, Mission), kind) for kind in _KINDS)


def fire_plan_view(request: Request) -> Handout:
    rules, deck = request.rules, "Keep this from whoever runs the OpFor until each round lands"
    if request.blank:
        mission, is_sealed = Mission(), False
        frame = request.frame(
            None,
            None,
            document="Play by post",
            title="Fire plan",
            name="fire plan",
            deck=deck,
            form="Form F-5",
            fields=[*map(Field, ("Mission", "Gun", "Spotter"))],
            key=Field("First target"),
        )
    else:
        fight = Engagement.find(request)
        mission = read(fight.battle, Mission)
        is_sealed = request.audience == GM and fight.battle.is_waiting and bool(mission.fire_plan)
        gun = f"{artillery.crew_of(rules, mission).label} {artillery.gun_of(rules, mission).label}"
        spotters = [spotter.name for spotter in mission.spotters.values() if not spotter.captured]
        frame = fight.frame(
            "fire plan",
            document="Fire plan",
            form="Form F-5",
            deck=deck,
            fields=[Field("Gun", gun), Field("Spotter", listed(spotters) or "None")],
            key=Field("First target", str(artillery.first_target(rules, mission))),
        )
    plans = (_plan(rules, mission, kind, is_sealed=is_sealed) for kind in _KINDS)
    tables = ("pbp.gunnery", "pbp.corrections", "pbp.bombardment-damage", "pbp.woods")
    return Handout(frame, (*plans, *(table_section(rules, table) for table in tables)))


def _plan(rules: Rules, mission: Mission, kind: SupportKind, *, is_sealed: bool) -> Section:
    shots = [] if is_sealed else artillery.shots_of(mission, kind)
    is_timed = kind is SupportKind.MISSION_SUPPORT
    rows = [
        (shot.turn or number, shot.hex, shot.round, shot.count, TICK)
        for number, shot in enumerate(shots, start=1)
    ]
    columns = (
        Column("Turn" if is_timed else "Salvo", 13),
        Column("Hex"),
        Column("Round", 24),
        figure("Count", 14),
        Column("Fired", 12),
    )
    note = f"Rounds: {listed(rules.row('pbp.support-terms', kind).words(), 'or')}."
    if is_timed:
        note += f" At most {artillery.most_in_a_turn(rules, mission)} in a turn."
    bought = artillery.rounds_bought(mission, kind)
    return Section(
        "Mission support" if is_timed else "Bombardment",
        columns,
        cells(rows),
        aside=counted(bought, "round") if bought else "",
        note="Sealed. The players’ copy has the plan." if is_sealed else note,
        spare_rows=max(1, _LINES - len(rows)),
        is_half=True,
    )
