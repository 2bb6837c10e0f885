"""A list of the miniatures that a group owns: bare names, or a sheet with counts."""

import re
from collections.abc import Iterator, Sequence
from pathlib import Path

from pydantic import ValidationError

from kitgen.importers.sheet import (
    AS_YOU_SAID,
    IGNORE,
    Column,
    Row,
    Shape,
    Sheet,
    read_sheet,
    whole_number,
    words_of,
)
from kitgen.model.sheet_reading import KEEP, SKIP, SheetReading
from kitgen.model.shelf import Mini
from kitgen.model.validation import validation_problems
from kitgen.model.wording import counted
from kitgen.rules.rulebook import Rules

_MEANINGS = {
    "name": ("mini", "minis", "miniature", "miniatures", "chassis", "mech", "unit", "model"),
    "count": ("quantity", "qty", "number", "owned", "copies", "have", "amount", "how many"),
    "kind": ("type", "unit type"),
    "weight": ("class", "weight class"),
    "tons": ("tonnage", "tonnes", "mass"),
}
_ROW = {KEEP: "take it as read", SKIP: "leave it out"}
_TICKS = {"yes": "1", "y": "1", "x": "1", "true": "1", "no": "0", "n": "0", "false": "0"}
_TOTAL = re.compile(r"((sub|grand) ?)?totals?( minis| miniatures)?( (?P<count>\d+))?")
_HEADING = re.compile(
    r"((lights?|mediums?|heavy|heavies|assaults?|inner sphere|clan|my|our|(battle)?me(ch|k)s"
    r"|vehicles|minis|miniatures|(un)?painted)( |$))+"
)
_NOT_OWNED = re.compile(r"\b(wish ?list|wanted|want|to buy|on order|ordered|sold|lent|lost)\b")
# `2x Locust`, `2 Locust`, `Locust x2` and `Locust (2)`.
_COUNTED = (
    re.compile(r"(?P<count>\d+)\s*[x×]?\s+(?P<name>.+)", re.IGNORECASE),
    re.compile(r"(?P<name>.+?)\s+[x×(]\s*(?P<count>\d+)\)?", re.IGNORECASE),
)


def read_shelf(path: Path, rules: Rules, reading: SheetReading) -> tuple[list[Mini], list[str]]:
    """The minis, and warnings."""
    shape = Shape(_MEANINGS, needs=("name",), refine=_refine, may_be_list=True)
    sheet = read_sheet(path, shape, reading)
    sheet.require("name")
    _suspect_columns(sheet)
    if not sheet.having("name") or reading.unanswered():
        sheet.refuse_if_faulty()
    minis = []
    for row in _mini_rows(sheet, rules):
        try:
            mini = Mini.model_validate(_figures(row, rules))
        except ValidationError as error:
            for problem in validation_problems(error, Mini):
                sheet.object_to(row.line, problem.cause, problem.fix)
            continue
        if not (mini.weight or rules.catalogue.variants(mini.name)):
            doubt = "It will stand in for any class, unless a 'weight' column gives its own."
            sheet.warn(row.line, f"{mini.name} is not on kitgen’s list. {doubt}")
        reading.take(row.line, f"{mini.count} × {mini.name}")
        minis.append(mini)
    if not minis and not sheet.problems:
        sheet.refuse(None, "The list has no minis on it.", "Add a row for each.")
    sheet.refuse_if_faulty()
    owned = counted(sum(mini.count for mini in minis), "mini")
    reading.totals.append(f"The sheet has {owned} in {counted(len(minis), 'row')}.")
    return minis, sheet.warnings


def _refine(columns: Sequence[Column]) -> None:
    """Beside a chassis, `Model` is its variant, which a miniature does not have."""
    if sum(column.meaning == "name" for column in columns) > 1:
        for column in (each for each in columns if words_of(each.heading) == "model"):
            column.guess(IGNORE)


def _suspect_columns(sheet: Sheet) -> None:
    for column in sheet.unread:
        is_numbering = column.cells[:3] == ["1", "2", "3"]
        is_small = column.mostly(lambda cell: re.fullmatch(r"[x×]?1?\d", whole_number(cell)))
        if is_small and not is_numbering and not sheet.having("count"):
            column.suspect("may say how many there are of each.")
        elif any(_NOT_OWNED.search(words_of(text)) for text in (column.heading, *column.cells)):
            column.suspect("seems to mark minis that the group does not have. Skip their rows.")


def _mini_rows(sheet: Sheet, rules: Rules) -> Iterator[Row]:
    """Without headings, totals, and whatever stands under a heading such as `Wish list`."""
    is_wanted, counts = False, [0]
    for row in sheet.rows:
        question = sheet.reading.ask_of_row(row.line, _ROW, KEEP)
        name = row.get("name") or next(iter(row.cells.values()), "")
        words, is_listed = words_of(name), rules.catalogue.variants(name)
        is_heading = _HEADING.fullmatch(words) or _NOT_OWNED.fullmatch(words) or name.endswith(":")
        if question.given:
            why = AS_YOU_SAID if question.given == SKIP else ""
        elif total := _TOTAL.fullmatch(words):
            why, stated = "a total", whole_number(row.get("count")) or total["count"]
            if stated and stated not in (str(counts[-1]), str(sum(counts))):
                question.insist(row.line, f"The rows as read come to {sum(counts)}, not {stated}.")
            counts.append(0)
        elif is_heading and not is_listed and len(row.cells) == 1:
            why, is_wanted = "a heading", bool(_NOT_OWNED.search(words))
        else:
            why = "under a heading for minis that the group lacks" if is_wanted else ""
            if row.look("name") or (not is_listed and _NOT_OWNED.search(words)):
                question.insist(row.line, "The group may not have this mini.")
        if why:
            question.guess = KEEP if question.given else SKIP
            sheet.reading.leave_out(row.line, why)
        else:
            count = _figures(row, rules).get("count", "1")
            counts[-1] += int(count[:9]) if count.isdecimal() else 0
            yield row


def _figures(row: Row, rules: Rules) -> dict[str, str]:
    figures = {column.meaning: cell for column, cell in row.all(*_MEANINGS)}
    name = figures.get("name", "")
    if "count" in figures:
        figures["count"] = _TICKS.get(figures["count"].lower()) or whole_number(figures["count"])
    elif not rules.catalogue.variants(name):
        matches = (pattern.fullmatch(name) for pattern in _COUNTED)
        figures |= next((match.groupdict() for match in matches if match), {})
    if weight := figures.get("weight", figures.pop("tons", None)):
        tons = whole_number(weight)
        is_tonnage = tons.isdecimal() and len(tons) <= 3
        figures["weight"] = (
            rules.row("unit.weight-class", int(tons)).result if is_tonnage else weight
        )
    return figures
