"""An open table, measured in inches, in place of mapsheets."""

from math import ceil

from kitgen.engine.turn import Turn
from kitgen.model.battle import Battle, Battlefield, Zone
from kitgen.packs.base.battles.orders import mustered
from kitgen.packs.base.battles.scenario import Scenario, read_fraction
from kitgen.packs.base.battles.victory import (
    in_plain_view,
    runs_north_south,
    time_for,
    turns_to_cross,
)
from kitgen.packs.base.game import OpenTable
from kitgen.rules.rulebook import Rules

_SIDES = ("table-length", "table-width")
_SQUARE_FOOT = 144


def whole_table(rules: Rules) -> tuple[int, int]:
    """Its long side, then its short one."""
    short, long = sorted(int(rules.option(side)) for side in _SIDES)
    return long, short


def room_for(rules: Rules) -> int:
    long, short = whole_table(rules)
    return int(long * short * rules.number("fit.size", "per-square-foot") / _SQUARE_FOOT)


def lay_the_table(turn: Turn, battle: Battle) -> None:
    """`strike.table`: only as much of it as lets the forces meet, and a race be run, in time."""
    rules, field = turn.rules, battle.field
    assert field
    breadth, depth = whole_table(rules)
    if rules.is_on("close-maps"):
        ready = mustered(rules, turn.campaign.companies[battle.company], battle)
        breadth, depth = _close_in(rules, ready, field)
    is_upright = runs_north_south(field.own_home)
    field.width, field.height = (breadth, depth) if is_upright else (depth, breadth)


def _close_in(rules: Rules, battle: Battle, field: Battlefield) -> tuple[int, int]:
    """Depth runs from one home edge to the other."""
    assert battle.orders
    usual, terms = rules.row("strike.table", len(in_plain_view(battle))), "strike.scale"
    breadth, depth = usual.integer("breadth"), usual.integer("depth")
    if Scenario.of(rules, battle).text("attacker-home"):
        breadth, depth = min(breadth, depth), rules.integer(terms, "race")
    elif Zone.CENTRE in (field.own_zone, field.enemy_zone):
        breadth, depth = (
            max(side, rules.integer(terms, "surrounded")) for side in (breadth, depth)
        )
    long, short = whole_table(rules)
    most = (long, short) if breadth >= depth else (short, long)
    breadth, depth = min(breadth, most[0]), min(depth, most[1])
    goals, step = [*battle.orders.to_win, *battle.orders.to_lose], rules.integer(terms, "step")
    while depth - step >= rules.integer(terms, "least") and (
        turns_to_cross(rules, battle, goals, depth) > time_for(rules, battle)
    ):
        depth -= step
    return breadth, depth


def centre_zone(rules: Rules, field: Battlefield) -> tuple[int, int]:
    share = read_fraction(rules.row("strike.scale", "centre"))
    return ceil(field.width * share), ceil(field.height * share)


TABLE = OpenTable(
    sides=_SIDES,
    room=room_for,
    lay=lay_the_table,
    zone_depth=lambda rules: rules.integer("strike.scale", "zone"),
    centre=lambda rules, field: "{} × {} inches".format(*centre_zone(rules, field)),
)
