"""Alpha Strike's figures, from a spreadsheet or from the JSON of a list or an army builder."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from kitgen.importers.sheet import (
    DASHES,
    IGNORE,
    Column,
    Row,
    Shape,
    Sheet,
    read_sheet,
    spelling,
    whole_number,
    words_of,
)
from kitgen.importers.spellings import figure
from kitgen.model.alpha_strike import MINIMAL, AlphaStrike, tmm_for
from kitgen.model.sheet_reading import KEEP, SKIP, SheetReading
from kitgen.model.units import MOST_TONS, Technology, UnitKind
from kitgen.model.validation import shown, validation_problems
from kitgen.model.wording import counted
from kitgen.rules.catalogue import Design

_RANGES = ("short", "medium", "long", "extreme")
_MEANINGS = {
    "name": ("unit", "unit name", "chassis", "mech", "element"),
    "variant": ("model",),
    "type": ("tp", "as type", "bftype", "unit type"),
    "pv": ("point value", "points", "base pv", "base points", "bfpointvalue"),
    "size": ("sz", "bfsize"),
    "move": ("mv", "movement", "thr", "thrust", "bfmove"),
    "tmm": ("bftmm",),
    "damage": ("dmg", "s/m/l", "s/m/l/e", "damage s/m/l"),
    **{
        band: (band[0], f"dmg {band[0]}", f"damage {band[0]}", f"damage {band}", f"bfdamage{band}")
        for band in _RANGES
    },
    "overheat": ("ov", "bfoverheat"),
    "armor": ("armour", "arm", "a", "bfarmor"),
    "structure": ("str", "struct", "internal", "bfstructure"),
    "role": (),
    "specials": ("special", "abilities", "special abilities", "bfabilities"),
    "tons": ("tonnage", "weight", "mass"),
    "bv": ("bv2", "battle value"),
    "price": ("cost", "costcr"),
    "year": ("date introduced", "introduced", "intro"),
    "tech": ("technology", "tech base"),
}
_NEEDED = ("pv", "size", "move", "armor", "structure")
_NUMBERS = ("pv", "size", "tmm", "overheat", "armor", "structure")
_ROW = {KEEP: "take it as read", SKIP: "leave it out"}
_KINDS = {
    **dict.fromkeys(("bm", "im", "battlemech", "industrialmech", "mech"), UnitKind.MECH),
    **dict.fromkeys(("cv", "sv", "combatvehicle", "vehicle"), UnitKind.VEHICLE),
    **dict.fromkeys(("af", "cf", "aerospace", "fighter"), UnitKind.FIGHTER),
    **dict.fromkeys(("ci", "infantry"), UnitKind.INFANTRY),
    **dict.fromkeys(("ba", "battlearmor"), UnitKind.BATTLE_ARMOR),
}
_MOTIVES = {"t": "tracked", "w": "wheeled", "h": "hover", "v": "vtol"}
_NO_CARD = ("pm", "sc", "da", "ds", "js", "ws", "ss", "ms")  # ProtoMechs and ships
_A_DATE = re.compile(r"\d{4}-\d\d-\d\d.*|\d+/\d+/\d{4}|\d+/\d+/0\d|\d+\.\d+\.\d+")
_TOTAL = re.compile(r"((sub|grand) ?)?totals?( pv| points)?")
_UNKNOWN = ("", *DASHES, "n/a", "na", "?", "unknown")
_USUAL_SKILL = "4"
_DEEPEST = 6
_EARLIEST = 2000  # the year of a model that is listed with none
_INCHES_A_HEX = 2
_REDISCOVERY = 3040  # a model built since is taken to have advanced technology


@dataclass(frozen=True)
class Listed:
    name: str
    card: AlphaStrike
    design: Design | None  # if the list gives enough for the company's books too


def read_figures(path: Path, reading: SheetReading) -> tuple[list[Listed], list[str]]:
    """The units, and warnings."""
    sheet = read_sheet(path, _SHAPE, reading)
    for meaning in ("name", *_NEEDED, *(() if sheet.having("damage") else _RANGES[:3])):
        sheet.require(meaning)
    for column in sheet.unread:
        if near := _may_be(column, sheet):
            column.suspect(f"may be the {near}, and would not be read.", near, IGNORE)
    if sheet.problems or reading.unanswered():
        sheet.refuse_if_faulty()
    found: dict[str, tuple[int, Listed]] = {}
    for row in sheet.rows:
        if why := _left_out(row, sheet):
            reading.leave_out(row.line, why)
        elif unit := _unit(row, sheet):
            line, first = found.setdefault(unit.name.casefold(), (row.line, unit))
            if first.card != unit.card:
                cause = f"{unit.name} has other figures on line {line}."
                sheet.object_to(row.line, cause, "Keep one row, with the PV for Skill 4.")
            reading.take(row.line, _described(unit))
    if not (found or sheet.problems):
        sheet.refuse(None, "The list has no unit with figures.", "Add a row for each.")
    sheet.refuse_if_faulty()
    reading.totals.append(f"The list has {counted(len(found), 'unit')}.")
    return [unit for _, unit in found.values()], sheet.warnings


def _described(unit: Listed) -> str:
    card = unit.card
    figures = f"PV {card.pv}, size {card.size}, move {card.move}, TMM {card.tmm}"
    hull = f"damage {card.damage}, overheat {card.overheat}, {card.armor} armor"
    return ", ".join([unit.name, figures, hull, f"{card.structure} structure", *card.specials])


def _refine(columns: Sequence[Column]) -> None:
    """`A` and `S` are armor and structure, unless `S` is the first of the ranges."""
    headings = [spelling(column.heading) for column in columns]
    has_structure = any(column.meaning == "structure" for column in columns)
    for place, column in enumerate(columns):
        is_a_range = headings[place + 1 : place + 2] == ["m"]
        if headings[place] == "s" and not (is_a_range or has_structure):
            column.guess("structure")
        if headings[place] == "model" and not any(each.meaning == "name" for each in columns):
            column.guess("name")


def _may_be(column: Column, sheet: Sheet) -> str:
    """A figure that is not needed could be missed without a word."""
    heading = words_of(column.heading)
    signs = {"overheat": r"heat|^ovr$", "specials": r"spec|abilit"}
    likely = (name for name, sign in signs.items() if re.search(sign, heading))
    return next((name for name in likely if not sheet.having(name)), "")


def _left_out(row: Row, sheet: Sheet) -> str:
    question = sheet.reading.ask_of_row(row.line, _ROW, KEEP)
    if question.given:
        return "as you said" * (question.given == SKIP)
    if _TOTAL.fullmatch(words_of(row.get("name"))):
        return "a total"
    if row.get("type").lower() in _NO_CARD:
        return "kitgen has no card for its type"
    if whole_number(row.get("pv")) == "0":
        return "it has no Point Value"
    if not any(map(row.get, _NEEDED[1:])):
        return "it has no figures"
    return ""


def _unit(row: Row, sheet: Sheet) -> Listed | None:
    name, variant = row.get("name"), row.get("variant")
    if name and variant not in DASHES and variant not in name:
        name = f"{name} {variant}"
    name = " ".join(name.split())
    given: dict[str, Any] = {key: whole_number(row.get(key)) for key in _NUMBERS}
    given |= {key: row.get(key) for key in ("move", "role", "specials")}
    given["damage"] = row.get("damage") or [whole_number(row.get(band)) for band in _RANGES[:3]]
    given = {key: value for key, value in given.items() if value not in ("", *DASHES)}
    given["move"] = re.sub(r"[.,]0+$", "", given.get("move", ""))
    if row.get("role").lower() in ("none", "not specified", "undetermined"):
        del given["role"]
    for key in ("move", "damage"):
        if _A_DATE.fullmatch(str(given.get(key))):
            cause = f"{shown(given[key])} under {key} looks like a date."
            fix = (
                "A spreadsheet turns 3/2/1 into one. Format the column as text, and type it again."
            )
            sheet.object_to(row.line, cause, fix)
            return None
    if not name:
        sheet.object_to(row.line, "The row has figures, and no name.", "Name the unit.")
        return None
    for cause, fix in _doubts(row):
        sheet.object_to(row.line, f"{name}: {cause}", fix)
    try:
        card = AlphaStrike.model_validate({"tmm": 0} | given)
        kind = _kind(row, card)
        card = _completed(card, kind, row)
        return Listed(name, card, _design(name, kind, card, row))
    except ValidationError as error:
        for problem in validation_problems(error, AlphaStrike):
            sheet.object_to(row.line, f"{name}: {problem.cause}", problem.fix)
        return None


def _doubts(row: Row) -> Iterator[tuple[str, str]]:
    """What the card's own checks would let by, each with its fix."""
    for key in ("tons", "price"):
        cell = row.get(key)
        number = figure(whole_number(cell))
        if cell.lower() not in _UNKNOWN and (number is None or number < 0):
            yield f"{shown(cell)} under {key} is not an amount.", "Write digits, or leave it empty."
    headings = [spelling(column.heading) for column in row.table]
    skill = next((cell for c, cell in row.cells.items() if spelling(c.heading) == "skill"), "")
    is_printed = any(re.search("^base|adj", heading) for heading in headings)
    if whole_number(skill) not in (*_UNKNOWN, _USUAL_SKILL) and not is_printed:
        yield (
            f"its Skill is {shown(skill)}, so its PV may have been adjusted.",
            f"Give the PV for Skill {_USUAL_SKILL}, and head that column 'base PV'.",
        )


def _kind(row: Row, card: AlphaStrike) -> UnitKind:
    """By its type, or else by how it moves."""
    mode = next(iter(card.modes))[:1]
    by_mode = {"a": UnitKind.FIGHTER, "f": UnitKind.INFANTRY, "m": UnitKind.INFANTRY}
    usual = by_mode.get(mode, UnitKind.MECH if mode in "jqs" else UnitKind.VEHICLE)
    kind = _KINDS.get(spelling(row.get("type")), usual)
    return UnitKind.VTOL if (kind, mode) == (UnitKind.VEHICLE, "v") else kind


def _completed(card: AlphaStrike, kind: UnitKind, row: Row) -> AlphaStrike:
    """The Master Unit List gives every unit a TMM of 0, and only a fighter has a fourth range."""
    figures = card.model_dump()
    if kind is UnitKind.FIGHTER and card.damage.count("/") == 2:
        figures["damage"] += f"/{whole_number(row.get('extreme')) or 0}"
    elif kind is not UnitKind.FIGHTER:
        figures["damage"] = card.damage.split("/")[:3]
        moves = [str(inches) for mode, inches in card.modes.items() if mode != "f"]
        figures["tmm"] = card.tmm or tmm_for(next(iter(moves), card.move))
    return AlphaStrike.model_validate(figures)


def _design(name: str, kind: UnitKind, card: AlphaStrike, row: Row) -> Design | None:
    cells = (whole_number(row.get(key)) for key in ("tons", "bv", "price", "year"))
    tons, bv, price, year = (figure(cell) or 0 for cell in cells)
    if not 1 <= tons <= MOST_TONS or kind in (UnitKind.INFANTRY, UnitKind.BATTLE_ARMOR):
        return None
    variant, scale = row.get("variant"), 1 if kind is UnitKind.FIGHTER else _INCHES_A_HEX
    year = max(int(year), _EARLIEST)
    tech = Technology.CLAN if "clan" in row.get("tech").lower() else None
    fields = {
        "name": name,
        "chassis": name.removesuffix(variant).strip() if variant else name.rpartition(" ")[0],
        "year": year,
        "kind": kind,
        "motive": _MOTIVES.get(next(iter(card.modes))[:1]),
        "tons": int(tons),
        "bv": max(0, int(bv)),
        "price": max(0, int(price)),
        "walk": card.inches // scale,
        "jump": card.jump_inches // scale,
        "tech": tech or (Technology.ADVANCED if year >= _REDISCOVERY else None),
        "ammo": 0 if "ENE" in card.specials else None,
    }
    fields["chassis"] = fields["chassis"] or name
    return Design.model_validate({key: value for key, value in fields.items() if value is not None})


def _flattened(data: object) -> object:
    """A row for each unit, wherever it stands in the JSON. Other JSON stays as it is."""
    return [_flat(unit) for unit in _units_in(data, _DEEPEST)] or data


def _units_in(data: object, depth: int) -> Iterator[dict[str, Any]]:
    if isinstance(data, dict) and data.keys() & {"BFPointValue", "basePoints", "as"}:
        yield data
    elif depth and isinstance(data, dict | list):
        for member in data.values() if isinstance(data, dict) else data:
            yield from _units_in(member, depth - 1)


def _flat(unit: dict[str, Any]) -> dict[str, object]:
    if isinstance(card := unit.get("as"), dict):  # MekBay's
        kept = {key: unit.get(key) for key in ("chassis", "model", "tons", "bv", "cost", "year")}
        unit = kept | {"role": unit.get("role"), "tech": unit.get("techBase")} | card
    flat: dict[str, object] = {}
    for key, value in unit.items():
        if isinstance(value, dict) and key in ("damage", "dmg"):
            flat |= value
        elif key != "Type":
            flat[key] = _cell(key, value)
    for key in [key for key in flat if key.startswith("BFDamage") and not key.endswith("Min")]:
        # The list misspells one of these.
        if flat.get(f"{key}Min") or (key.endswith("Extreme") and flat.get("BFDamageExtemeMin")):
            flat[key] = MINIMAL
    for band in _RANGES:
        if flat.get(f"{band}Minimal") is True:
            flat[band] = MINIMAL
    return {
        meaning: value
        for key, value in flat.items()
        if (meaning := _SHAPE.meaning_of(key)) and not isinstance(value, dict | list)
    }


def _cell(key: str, value: object) -> object:
    if isinstance(value, dict):
        return value.get("Name")
    if not isinstance(value, list):
        return value
    if key == "move":  # as Jeff's tools keep it
        modes = (each for each in value if isinstance(each, dict))
        return "/".join(f"{mode.get('move')}{mode.get('type') or ''}" for mode in modes)
    return ", ".join(map(str, value))


_SHAPE = Shape(_MEANINGS, needs=("name",), refine=_refine, flatten=_flattened)
