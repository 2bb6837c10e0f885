"""Foundry VTT's RollTable, as every version from 0.6 exports it."""

import html
import re
from dataclasses import replace
from fractions import Fraction
from itertools import pairwise
from typing import Annotated, Any

import nh3
from pydantic import BaseModel, Field, ValidationError

from kitgen.importers.cells import Reading
from kitgen.importers.pages import parse_json
from kitgen.importers.roll_tables.draft import ROLL_ON, Draft, DraftRow, by_weight, read_formula
from kitgen.model.messages import Message
from kitgen.model.validation import shown
from kitgen.rules.dice import Dice
from kitgen.rules.spans import Span
from kitgen.rules.table_building import MOST_ROWS

_NEWEST_KNOWN = 14
_MOST_AT_ONCE = 50  # results that one roll draws
_LINK = re.compile(r"@\w{1,20}\[([^\]]{0,300})\](?:\{([^}]{0,300})\})?")
_INLINE_ROLL = re.compile(r"\[\[(?:/\w+ )?([^\]]{0,300})\]\](?:\{([^}]{0,300})\})?")
_BREAK = re.compile(r"<(?=br|/?(?:p|div|li|tr|td|h\d)\b)", re.IGNORECASE)

End = Annotated[int, Field(gt=-(10**9), lt=10**9)]


class _Parts(BaseModel):
    """What kitgen's export ran together into `text`. It holds while that text is unchanged."""

    text: str
    label: str
    values: dict[str, str] = {}
    links: tuple[str, ...] = ()


class _Flags(BaseModel):
    kitgen: _Parts | None = None


class _Result(BaseModel):
    range: tuple[End, End] | tuple[()] | tuple[None, None] | None = None
    weight: Annotated[int, Field(ge=0, lt=10**9)] | None = None
    text: str | None = None
    name: str | None = None
    description: str | None = None
    documentCollection: str | None = None  # noqa: N815
    collection: str | None = None
    documentUuid: str | None = None  # noqa: N815
    flags: _Flags | None = None


class _Table(BaseModel):
    name: str
    formula: str | None = None
    description: str | None = None
    replacement: bool | None = None
    results: Annotated[list[_Result], Field(min_length=1, max_length=MOST_ROWS)]


def read_foundry(text: str, dice: Dice | None, reading: Reading) -> list[Draft]:
    data = parse_json(text, reading)
    return [_draft(table, dice, reading) for table in (data if isinstance(data, list) else [data])]


def _draft(data: Any, dice: Dice | None, reading: Reading) -> Draft:
    table = _validated(data, reading)
    title = _plain(table.name)
    rows = [_row(result, title) for result in table.results]
    for number, row in enumerate(rows, start=1):
        if row.span.bounds[0] > row.span.bounds[1]:
            cause = f"Result {number} has the range {row.span.label}."
            reading.object_to(None, cause, "Put its low end first.")
    if table.replacement is False:
        reading.warn(None, "Foundry draws each result only once. In kitgen it can come again.")
    if unranged := [str(n) for n, row in enumerate(rows, start=1) if row.span.low is None]:
        if len(unranged) < len(rows):
            reading.refuse(None, f"Result {unranged[0]} has no range.", "Give it one in Foundry.")
        weights = [Fraction(result.weight or 1) for result in table.results]
        dice, rows = by_weight(list(zip(rows, weights, strict=True)), reading)
    reading.refuse_if_faulty()
    dice = dice or _dice(table.formula, rows, reading)
    dice = dice.starting_at(min(row.span.low or 0 for row in rows))
    rows = _one_to_a_roll(rows, dice, reading)
    return Draft(reading, None, title, dice, rows, when=_plain(table.description))


def _validated(data: Any, reading: Reading) -> _Table:
    if not (isinstance(data, dict) and "results" in data):
        fix = "In Foundry, right-click the table and choose Export Data."
        reading.refuse(None, "The file is JSON, but not a Foundry roll table.", fix)
    stats = data.get("_stats")
    version = str(stats.get("coreVersion")) if isinstance(stats, dict) else ""
    if (major := re.match(r"\d{1,4}", version)) and int(major[0]) > _NEWEST_KNOWN:
        reading.warn(None, f"Foundry {version} is newer than kitgen knows. Check the rows.")
    try:
        return _Table.model_validate(data)
    except ValidationError as error:
        # A union reports each of its forms, and the first says enough.
        faults = {fault["loc"][:3]: fault["msg"] for fault in reversed(error.errors())}
    for at, message in reversed(faults.items()):
        place = " ".join(str(part + 1 if isinstance(part, int) else part) for part in at)
        cause = f"Under '{place}': {message.replace('Field required', 'It is missing')}."
        reading.object_to(None, cause, "Mend it in Foundry, and export the table again.")
    reading.refuse_if_faulty()
    raise AssertionError("a validation error has at least one fault")


def _row(result: _Result, title: str) -> DraftRow:
    span = Span(*(result.range or (None, None)))
    name, text = _plain(result.name), _plain(result.description) or _plain(result.text)
    parts = result.flags.kitgen if result.flags else None
    if parts and parts.text == text and not name:
        return DraftRow(None, span, parts.label, parts.values, parts.links)
    target = name or text
    kind = f"{result.documentCollection} {result.collection} {result.documentUuid}"
    if "RollTable" in kind and target == title:
        return DraftRow(None, span, text if name and text else "Roll again")
    if "RollTable" in kind and target:
        label = f"{name}: {text}" if name and text else ROLL_ON + target
        return DraftRow(None, span, label, links=(target,))
    return DraftRow(None, span, ": ".join(dict.fromkeys(filter(None, (name, text)))))


def _plain(marked_up: str | None) -> str:
    text = html.unescape(nh3.clean(_BREAK.sub(" <", _encodable(marked_up or "")), tags=set()))
    for pattern in (_LINK, _INLINE_ROLL):
        text = pattern.sub(lambda match: match[2] or match[1], text)
    return " ".join(text.split())


def _encodable(text: str) -> str:
    return text.encode(errors="replace").decode()


def _dice(formula: str | None, rows: list[DraftRow], reading: Reading) -> Dice:
    highest = max(row.span.high or 1 for row in rows)
    try:
        return read_formula((formula or "").strip() or f"1d{highest}")
    except ValueError:
        cause = f"kitgen cannot roll the formula {shown(formula or f'1d{highest}')}."
        reading.refuse(None, cause, Message("Give plain dice in its place, as in {formula=2d6}."))


def _one_to_a_roll(rows: list[DraftRow], dice: Dice, reading: Reading) -> list[DraftRow]:
    """Foundry draws every result whose range holds the roll, and rolls again if none does."""
    reach = Span(dice.naturals[0] + dice.plus, dice.naturals[-1] + dice.plus)
    bounds = [tuple(map(int, span.bounds)) for span in (*(row.span for row in rows), reach)]
    cuts = sorted({cut for low, high in bounds for cut in (low, high + 1)})
    merged: list[DraftRow] = []
    earlier: list[DraftRow] = []
    for low, after in pairwise(cuts):
        span = Span(low, after - 1)
        drawn = [row for row, ends in zip(rows, bounds, strict=False) if ends[0] <= low <= ends[1]]
        if drawn and drawn == earlier:
            merged[-1] = replace(merged[-1], span=Span(merged[-1].span.low, span.high))
            continue
        earlier = drawn
        if dice.are_digits and not drawn and not dice.can_show(low, after - 1):
            continue
        if len(drawn) > _MOST_AT_ONCE:
            cause = f"A roll of {span.label} draws {len(drawn)} results."
            reading.refuse(None, cause, "Give each its own range in Foundry.")
        if not drawn:
            reading.warn(None, f"No result covers {span.label}, which now says 'Roll again'.")
        elif len(drawn) > 1:
            reading.warn(None, f"{len(drawn)} results cover {span.label}, and now share a row.")
        label = "; ".join(dict.fromkeys(row.label for row in drawn)) if drawn else "Roll again"
        links = tuple(link for row in drawn for link in row.links)
        merged.append(DraftRow(None, span, label, drawn[0].values if drawn else {}, links))
    return merged
