"""Cutting a rolled map down until the forces meet, and naming the mapsheets to lay."""

from collections.abc import Iterable
from typing import Annotated

from pydantic import Field

from kitgen.engine.turn import Turn
from kitgen.model.arguments import Arguments, Shown
from kitgen.model.battle import Battle, Battlefield, Zone
from kitgen.model.company import Company
from kitgen.model.errors import KitgenError
from kitgen.model.messages import Message
from kitgen.model.names import find, slug
from kitgen.model.wording import counted, listed
from kitgen.packs.base.battles.battlefield import mapsheets
from kitgen.packs.base.battles.orders import mustered
from kitgen.packs.base.battles.scenario import Scenario
from kitgen.packs.base.battles.victory import (
    in_plain_view,
    runs_north_south,
    time_for,
    turns_to_cross,
)
from kitgen.packs.base.game import Game
from kitgen.rules.rulebook import Rules
from kitgen.rules.tables import Row
from kitgen.views.listing import Rows
from kitgen.views.request import Request

PUBLISHED = "map.published"
_TOWN = "light-urban"  # one sheet of it, with open ground around


def lay_the_map(turn: Turn, battle: Battle) -> None:
    """It rolls no dice, so call it again whenever the forces, the ground or the sheets change."""
    if not turn.keeps_records:
        return  # dice settle a battle alike on any number of sheets
    rules, field, owned = turn.rules, battle.field, turn.campaign.mapsheets
    assert field
    if table := Game.of(rules).open_table:
        table.lay(turn, battle)
        return
    size = mapsheets(rules, field.width, field.height)
    if rules.is_on("close-maps"):
        at_hand = len(_choose(rules, owned, [""], len(owned))) or int(rules.option("sheet-limit"))
        ready = mustered(rules, turn.campaign.companies[battle.company], battle)
        size = _close_map(rules, ready, *size, min(at_hand, int(rules.option("sheet-limit"))))
    field.sheets_across, field.sheets_down = size
    field.sheets = ""
    if owned or rules.is_on("close-maps"):
        field.sheets = sheets_for(rules, owned, _grounds(field), size[0] * size[1], battle.number)


def _grounds(field: Battlefield) -> list[str]:
    """A town in open country takes one sheet."""
    terrain = field.terrain.id
    has_town = field.template.id.startswith("town") and not terrain.endswith("urban")
    return [_TOWN, terrain] if has_town else [terrain]


def _close_map(rules: Rules, battle: Battle, across: int, down: int, room: int) -> tuple[int, int]:
    """Depth runs from one home edge to the other."""
    field, orders = battle.field, battle.orders
    assert field
    assert orders
    is_upright = runs_north_south(field.own_home)
    depth, breadth = (down, across) if is_upright else (across, down)
    minis = len(in_plain_view(battle))
    most = min(room, rules.integer("evening.sheets", minis))
    deepest = rules.integer("evening.limits", "approach")
    if Scenario.of(rules, battle).text("attacker-home"):
        depth = min(depth, room, rules.integer("evening.limits", "race"))
        most = max(most, depth)
    else:
        if Zone.CENTRE in (field.own_zone, field.enemy_zone):
            depth, breadth = max(depth, breadth), min(depth, breadth)  # or the zones all but touch
        depth = min(depth, deepest, most)
    area, goals = min(most, across * down), [*orders.to_win, *orders.to_lose]
    per_sheet = rules.integer("table.mapsheets", "sheet-height" if is_upright else "sheet-width")
    while depth > 1 and turns_to_cross(rules, battle, goals, depth * per_sheet) > time_for(
        rules, battle
    ):
        depth -= 1
        breadth = max(breadth, area // depth if depth == 1 else 1)
    breadth = max(1, min(breadth, most // depth, max(deepest, most // deepest)))
    return (breadth, depth) if is_upright else (depth, breadth)


def sheets_for(rules: Rules, owned: list[str], grounds: list[str], count: int, shift: int) -> str:
    """`Lakes and Streams (Grasslands)`. `shift` varies the choice among equals."""
    boxes: dict[str, list[str]] = {}
    chosen = _choose(rules, owned, grounds, count, shift)
    for sheet in chosen:
        boxes.setdefault(sheet.text("box"), []).append(sheet.label)
    names = [f"{listed(labels)} ({box})" for box, labels in boxes.items()]
    return "; ".join(names + [f"any {count - len(chosen)} more"] * (len(chosen) < count))


def _choose(
    rules: Rules, owned: list[str], grounds: list[str], count: int, shift: int = 0
) -> list[Row]:
    """The best suited first. Among equals, those from a box that is already open."""
    left = [row for row in rules.column(PUBLISHED).rows if not owned or row.key in owned]
    alike = rules.column("map.alike").get(grounds[-1]) if grounds[-1] else None
    wanted = [*grounds, *(alike.words() if alike else ())]
    chosen: list[Row] = []

    def misfit(sheet: Row) -> tuple[int, bool, int]:
        suits = sheet.words("suits")
        near = (place for place, ground in enumerate(wanted) if ground in suits)
        place = next(near, len(wanted))
        is_new_box = all(sheet.text("box") != other.text("box") for other in chosen)
        return place, is_new_box, suits[:1] != wanted[place : place + 1]

    while left and len(chosen) < count:
        misfits = list(map(misfit, left))
        least = min(misfits)
        best = [sheet for sheet, each in zip(left, misfits, strict=True) if each == least]
        chosen.append(sheet := best[shift % len(best)])
        left = [other for other in left if other.key not in (sheet.key, sheet.text("back", ""))]
        if wanted[0] == _TOWN and wanted[1:]:
            wanted.pop(0)
    return chosen


def boxes_of(rules: Rules) -> dict[str, list[Row]]:
    boxes: dict[str, list[Row]] = {}
    for sheet in rules.column(PUBLISHED).rows:
        boxes.setdefault(sheet.text("box"), []).append(sheet)
    return boxes


class Own(Arguments):
    box: Annotated[list[str], Shown("BOX")] = Field(
        default_factory=list, description="A box or map pack, such as Grasslands."
    )
    sheet: Annotated[list[str], Shown("SHEET")] = Field(
        default_factory=list, description="A single mapsheet, such as Woodland."
    )
    any: bool = Field(default=False, description="Forget the list, and name any published sheet.")


def own_maps(turn: Turn, _: Company, arguments: Own) -> None:
    """Say which mapsheets the group owns, in place of any earlier list. Briefings name those."""
    if arguments.any == bool(arguments.box or arguments.sheet):
        raise KitgenError(
            Message("Name the boxes or sheets that you own, or else give {any}."),
            Message("{maps.list} shows those that kitgen knows."),
        )
    boxes = {slug(name): sheets for name, sheets in boxes_of(turn.rules).items()}
    box_names = {key: _spellings(sheets[0].text("box")) for key, sheets in boxes.items()}
    sheets = {row.key: [row.label] for row in turn.rules.column(PUBLISHED).rows}
    owned = [
        row.key for typed in _each(arguments.box) for row in boxes[find(typed, box_names, "box")]
    ]
    owned += [find(typed, sheets, "mapsheet") for typed in _each(arguments.sheet)]
    turn.campaign.mapsheets = list(dict.fromkeys(owned))
    mine = counted(len(turn.campaign.mapsheets), "map")
    turn.report(f"Briefings now choose from {f'your {mine}' if owned else 'every published map'}.")
    if len(turn.campaign.mapsheets) == 1:
        turn.warn("With one mapsheet, every battle is played on that alone.")
    for battle in turn.campaign.battles.values():
        if battle.is_waiting and battle.field:
            before = battle.field.sheets
            lay_the_map(turn, battle)
            if battle.field.sheets not in ("", before):
                turn.report(
                    f"For {battle.name}, lay {battle.field.sheets}. Print its briefing again."
                )


def _each(typed: list[str]) -> list[str]:
    return [name.strip() for text in typed for name in text.split(",") if name.strip()]


def _spellings(box: str) -> Iterable[str]:
    short, initials = box.removeprefix("A Game of "), "".join(word[0] for word in box.split())
    names = [box, short, f"Map Pack {box}", initials]
    return [*names, *(name.replace("Armored", "Armoured") for name in names)]


def list_maps(request: Request) -> Rows:
    """The published mapsheets that a briefing can name, and which of them the group owns."""
    owned = request.live.mapsheets

    def share(sheets: list[Row]) -> str:
        held = [sheet.label for sheet in sheets if sheet.key in owned]
        return "all" if len(held) == len(sheets) else ", ".join(held) or "no"

    return [
        {
            "box": box,
            "owned": share(sheets) if owned else "not said",
            "mapsheets": ", ".join(sheet.label for sheet in sheets),
        }
        for box, sheets in boxes_of(request.rules).items()
    ]
