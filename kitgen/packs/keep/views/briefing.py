"""`keep.scale`: the usual briefing and GM sheet, measured in inches."""

from dataclasses import replace
from decimal import Decimal

from kitgen.model.wording import plain
from kitgen.packs.base.papers.briefing.common import SIZE, ConditionLine
from kitgen.packs.base.papers.briefing.enemy_orders import EnemyOrdersView, enemy_orders_view
from kitgen.packs.base.papers.briefing.gm_sheet import Formation, GmSheetView
from kitgen.packs.base.papers.briefing.players import BlankBriefing, BriefingView, briefing_view
from kitgen.packs.base.papers.common.engagement import Engagement
from kitgen.views.request import Request

_MOVES = "Moves are in inches too."


def briefing_in_inches(request: Request) -> BriefingView | GmSheetView | BlankBriefing:
    view, rules = briefing_view(request), request.rules
    if isinstance(view, BlankBriefing) or not rules.is_on("miniatures"):
        return view
    scale, field = rules.number("keep.scale", "hex"), Engagement.find(request).field
    width, height = field.width, field.height
    if rules.is_on("close-maps"):
        width = field.sheets_across * rules.integer("table.mapsheets", "sheet-width")
        height = field.sheets_down * rules.integer("table.mapsheets", "sheet-height")
    size = f"{plain(width * scale)} × {plain(height * scale)} inches"

    def sized(value: str) -> tuple[ConditionLine, ...]:
        return tuple(
            replace(line, value=value, effect=_MOVES) if line.label == SIZE else line
            for line in view.conditions
        )

    if isinstance(view, GmSheetView):
        rosters = tuple(tuple(_formation(f, scale) for f in roster) for roster in view.rosters)
        return replace(view, conditions=sized(f"{size}; moves are in inches"), rosters=rosters)
    rows = rules.integer("table.mapsheets", "edge-rows")
    depth = f"{rows} rows", f"{plain(rows * scale)} inches"
    return replace(
        view,
        conditions=sized(size),
        friends=tuple(replace(f, movement=_inches(f.movement, scale)) for f in view.friends),
        key=tuple(replace(k, lines=tuple(x.replace(*depth) for x in k.lines)) for k in view.key),
        diagram=replace(view.diagram, grid="", seams=""),
    )


def enemy_orders_in_inches(request: Request) -> EnemyOrdersView:
    view, rules = enemy_orders_view(request), request.rules
    if not rules.is_on("miniatures"):
        return view
    scale = rules.number("keep.scale", "hex")
    units = tuple(replace(unit, movement=_inches(unit.movement, scale)) for unit in view.units)
    briefing = briefing_in_inches(request)
    assert not isinstance(briefing, BlankBriefing)
    return replace(view, units=units, conditions=briefing.conditions)


def _formation(formation: Formation, scale: Decimal) -> Formation:
    units = tuple(replace(u, movement=_inches(u.movement, scale)) for u in formation.units)
    return replace(formation, units=units)


def _inches(movement: str, scale: Decimal) -> str:
    """`4/6/0` as `12/18/0`."""
    return "/".join(plain(int(mp) * scale) if mp.isdecimal() else mp for mp in movement.split("/"))
