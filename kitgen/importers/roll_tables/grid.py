"""A roll table laid out in cells, whether of a spreadsheet or of Markdown."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import replace
from fractions import Fraction
from itertools import pairwise

from kitgen.importers.cells import TOTAL, UNCALCULATED, Line, Page, Reading
from kitgen.importers.pages import unescaped
from kitgen.importers.roll_tables.draft import Draft, DraftRow, by_weight, read_formula
from kitgen.importers.sheet import spelling
from kitgen.model.messages import Message
from kitgen.model.validation import shown
from kitgen.model.wording import counted
from kitgen.rules.dice import MOST_DICE, MOST_SIDES_ALONE, Dice, parse_dice
from kitgen.rules.spans import Span, parse_span
from kitgen.rules.table_building import MOST_ROWS

_HEADINGS = {
    "roll": "roll range die dice dieroll diceroll rolled throw no number",
    "low": "min low from minimum",
    "high": "max high to maximum",
    "weight": "weight weights chance odds probability frequency percent",
    "result": "result results outcome text entry label name item event unit mech",
}
_ROLES = {word: role for role, words in _HEADINGS.items() for word in words.split()}
_DIE = r"\d{0,2}d(?:\d+|%)(?: ?[*x×] ?100?)?"
_DICE = re.compile(
    rf"(?<![\w-]){_DIE}(?: ?\+ ?{_DIE}){{0,9}}(?: ?[-+−] ?\d+)?(?!\w)", re.IGNORECASE
)
_LIKE_A_DATE = re.compile(r"\d+[-/ ][^\W\d]{3}|[^\W\d]{3}[-/ ]\d+|\d+([-/.])\d+\1\d+|\d+/\d+")
_PERCENTILE_TOP = re.compile(r"(?<!\d)00+$")
_FACES = list("123456")
_ONE_DIE = re.compile(r"((first|second|1st|2nd) )?(1?d6|die)( [12])?|tens|units|ones", re.I)


def heading_score(cells: Sequence[str]) -> int:
    """Headings score most. Failing any, the first row with a range starts the table."""
    filled = [cell for cell in cells if cell]
    if filled and _span(filled[0]):
        return int(len(filled) > 1)
    roles = {_role(cell) for cell in filled} - {None}
    return 2 * len(roles) + (len(filled) > 1) if roles else 0


def read_grid(page: Page, title: str, dice: Dice | None, reading: Reading) -> Draft | None:
    """None if it is too faulty to go on with, which `reading` then explains."""
    lines = [(line, cells) for line, cells in page.lines if any(cells)]
    if len(lines) > MOST_ROWS + 1:
        reading.refuse(None, f"There are {len(lines):,} rows.", f"Keep to {MOST_ROWS:,}.")
    width = sum(map(bool, lines[0][1])) if lines else 1
    for line, cells in page.above if page.separator or page.name else ():
        # One cell is a title, except in a list, where it may as well be a result.
        if sum(map(bool, cells)) >= min(width, 2) and not cells[0].lower().startswith("sep="):
            reading.warn(line, "This row is above the headings, and was not read.")
    start = lines[0][0] if lines else None
    header, body = _headed(lines, has_headings=not page.separator and not page.name)
    faults = len(reading.problems)
    body = [(n, cells) for n, cells in body if _is_sound(n, cells, header, page, reading)]
    if page.separator:
        body = [(line, [unescaped(cell) for cell in cells]) for line, cells in body]
    header, body = as_tens_and_units(header, body)
    columns = _Columns(header, body, reading)
    entries = [entry for line, cells in body for entry in columns.entries(line, cells)]
    if not entries and len(reading.problems) == faults:
        reading.object_to(start, "The table has no rows.", "Give each a roll and a result.")
    if len(reading.problems) > faults:
        return None
    if columns.starts:
        rows = [row for row, _ in entries]
        above = [cell for _, cells in page.above for cell in cells]
        dice = dice or _stated([header[columns.starts[0]], title, *above], start, reading)
        dice = dice or _likeliest_dice(rows, start, reading)
        dice = dice.starting_at(min(row.span.low or 0 for row in rows))
        rows = _from_one(rows, dice)
        _warn_of_unreached(rows, dice, reading)
    else:
        if columns.weight is None:
            reading.warn(start, "No column gives a roll or a weight, so all rows are as likely.")
        dice, rows = by_weight(entries, reading)
    return Draft(reading, start, title, dice, rows, heading=columns.heading)


def _headed(lines: list[Line], *, has_headings: bool) -> tuple[list[str], list[Line]]:
    first = lines[0][1] if lines else []
    if heading_score(first) > 1 or (has_headings and not heading_score(first)):
        return first, [line for line in lines[1:] if line[1] != first]
    return [""] * len(first), lines


def _is_sound(line: int, cells: list[str], header: list[str], page: Page, reading: Reading) -> bool:
    if page.separator and re.match(r"#(?!\d)", cells[0]):
        reading.warn(line, "This row starts with #, and was taken for a comment.")
    elif TOTAL.fullmatch(next(filter(None, cells))):
        reading.warn(line, "This row is a total, and was not read.")
    elif UNCALCULATED in cells:
        reading.object_to_formula(line)
    elif any(cells[len(header) :]):
        cause = f"The row has {len(cells)} cells, and the first has {len(header)}."
        fix = f"Put quotes around any cell with {page.separator!r} in it."
        reading.object_to(line, cause, fix if page.separator else r"Write | in a cell as \|.")
    else:
        return True
    return False


class _Columns:
    """Which column holds what. A long table may be folded into several, side by side."""

    def __init__(self, header: list[str], body: list[Line], reading: Reading) -> None:
        self.header, self.reading = header, reading
        roles = [_role(heading) for heading in header]
        used = [n for n in range(len(header)) if any(any(cells[n : n + 1]) for _, cells in body)]
        used = sorted({*used, *(n for n, h in enumerate(header) if spelling(h) == "result")})
        rolls = [n for n in used if roles[n] in ("roll", "low")]
        rolls.sort(key=lambda n: spelling(header[n]) in ("no", "number"))
        self.starts = [n for n in rolls if header[n] == header[rolls[0]]]
        weights = [n for n in used if roles[n] == "weight"]
        if not (rolls or weights) and len(used) > 1:
            ranged = sum(bool(_span("".join(cells[used[0] : used[0] + 1]))) for _, cells in body)
            self.starts = used[:1] if 2 * ranged >= len(body) else []
        self.weight = weights[0] if weights and not self.starts else None
        self.highs = [n for n in used if roles[n] == "high"] if "low" in roles else []
        odds = [n for n in weights if spelling(header[n]) != "weight"]  # kitgen works them out
        self.texts = [n for n in used if n not in (*self.starts, *self.highs, *odds, self.weight)]
        self.texts.sort(key=lambda n: spelling(header[n]) not in ("result", "results"))
        self.heading = header[self.texts[0]] if self.texts else ""

    def entries(self, line: int, cells: list[str]) -> list[tuple[DraftRow, Fraction]]:
        cells = [*cells, *[""] * (len(self.header) - len(cells))]
        found = []
        for first, last in pairwise([0, *self.starts[1:], len(self.header)]):
            if not any(cells[first:last]):
                continue
            block = range(first, last)
            label, *_ = [cells[n] for n in self.texts if n in block] or [""]
            others = [n for n in self.texts if n in block][1:]
            values = {self._name(n, first): cells[n] for n in others if cells[n]}
            ends = [cells[n] for n in (*self.starts, *self.highs) if n in block]
            span = self._range(line, ends) if ends else Span(None, None)
            weight = Fraction(1) if self.weight is None else self._weight(line, cells[self.weight])
            if span and weight:
                found.append((DraftRow(line, span, label, values), weight))
        return found

    def _name(self, place: int, first: int) -> str:
        heading = self.header[place] or f"Column {place - first + 1}"
        copy = self.header[first:place].count(heading)
        return f"{heading} {copy + 1}" if copy else heading

    def _range(self, line: int, ends: list[str]) -> Span | None:
        typed = "..".join(filter(None, ends))
        if span := _span(typed):
            return span
        if _LIKE_A_DATE.fullmatch(typed):
            fix = "A spreadsheet turns 1-2 into one. Write 1..2, or format the column as text."
            self.reading.object_to(line, f"The roll {shown(typed)} looks like a date.", fix)
        else:
            cause = f"{shown(typed)} is not a roll." if typed else "The row has no roll."
            self.reading.object_to(line, cause, "Write 7, 7-11, 6 or less, or 12+.")
        return None

    def _weight(self, line: int, typed: str) -> Fraction:
        text = typed.removesuffix("%").strip()
        if not re.fullmatch(r"(?![1-9]\d{0,2}[.,]\d{3}$)\d{1,9}([.,]\d{1,4}|/[1-9]\d{0,4})?", text):
            fix = "Write it as 3, 12.5% or 1/6, with no mark between thousands."
            self.reading.object_to(line, f"{shown(typed)} is not a clear weight.", fix)
            return Fraction(0)
        if not (weight := Fraction(text.replace(",", "."))):
            self.reading.warn(line, "The weight is 0, so the row was left out.")
        return weight


def _role(heading: str) -> str | None:
    if heading.strip() in ("#", "%"):
        return "roll" if "#" in heading else "weight"
    if _DICE.search(heading):
        return "roll" if spelling(_DICE.sub("", heading)) in ("", *_ROLES) else None
    return _ROLES.get(spelling(heading))


def _span(typed: str) -> Span | None:
    """`96-00` ends at 100."""
    text = re.sub(r"(?<=\d)[.,]00?(?!\d)|(?<=\d)\.$", "", unicodedata.normalize("NFKC", typed[:40]))
    text = re.sub("[‐‑‒]", "-", text)
    span = parse_span(text)
    if span and span.high == 0 and not text.startswith("-"):
        return parse_span(_PERCENTILE_TOP.sub(r"1\g<0>", text))
    return span


def _from_one(rows: list[DraftRow], dice: Dice) -> list[DraftRow]:
    """A d10 marked 0 to 9 shows 0 for ten, and so does a d100 marked 00 to 99."""
    highest = max(row.span.bounds[1] for row in rows)
    if dice.count > 1 or dice.plus or dice.sides not in (10, 100) or highest != dice.sides - 1:
        return rows
    zero = next((row for row in rows if row.span.low == 0), None)
    if zero is None:
        return rows
    rest = [replace(zero, span=Span(1, zero.span.high))] if zero.span.high else []
    top = replace(zero, span=Span(dice.sides, dice.sides))
    return [*rest, *(row for row in rows if row is not zero), top]


def _warn_of_unreached(rows: list[DraftRow], dice: Dice, reading: Reading) -> None:
    """The dice may have been taken from a sentence that meant another roll."""
    low, high = (dice.naturals[end] + dice.plus for end in (0, -1))
    if beyond := [row for row in rows if row.span.bounds[0] > high or row.span.bounds[1] < low]:
        doubt = Message("If those are not its dice, give {formula}.")
        text = f"{dice} cannot reach {counted(len(beyond), 'row')} without a modifier. "
        reading.warn(beyond[0].line, text + doubt)


def _stated(texts: list[str], line: int | None, reading: Reading) -> Dice | None:
    for match in filter(None, map(_DICE.search, texts)):
        try:
            return read_formula(match[0])
        except ValueError:
            if match.string == texts[0]:  # elsewhere it may be no roll at all
                cause = f"kitgen cannot roll {shown(match[0])}."
                reading.refuse(line, cause, Message("Give dice of one kind, as in {formula=2d10}."))
    return None


def _likeliest_dice(rows: list[DraftRow], line: int | None, reading: Reading) -> Dice:
    low, high = min(r.span.bounds[0] for r in rows), max(r.span.bounds[1] for r in rows)
    if low == 1 and low <= high <= MOST_SIDES_ALONE:
        return Dice(1, int(high))
    is_d66 = (low, high) == (11, 66)
    if is_d66 or (1 < low <= MOST_DICE and high == 6 * low):
        dice = parse_dice("d66") if is_d66 else Dice(int(low), 6)
        reading.warn(
            line, Message("No dice are named. The rolls suggest {}; {formula} gives others.", dice)
        )
        return dice
    fix = Message("Head the rolls with them, or add them as in {formula=2d6}.")
    reading.refuse(line, "The table does not say which dice to roll.", fix)


def as_tens_and_units(header: list[str], body: list[Line]) -> tuple[list[str], list[Line]]:
    """Any other table comes back as it is."""
    if header[1:] == _FACES and [cells[0] for _, cells in body] == _FACES:
        return ["d66", "Result"], [
            (line, [tens + units, result])
            for line, (tens, *results) in body
            for units, result in zip(_FACES, results, strict=False)
        ]
    if len(header) > 2 and all(map(_ONE_DIE.fullmatch, header[:2])):
        return ["d66", *header[2:]], list(_paired(body))
    return header, body


def _paired(body: list[Line]) -> Iterator[Line]:
    """The first die is often written once, beside the first of its rows."""
    tens = ""
    for line, cells in body:
        first, second, *rest = [*cells, ""]
        tens = first or tens
        for digit in _shown(tens) or [tens]:
            units = _shown(second) or [second]
            yield line, [f"{digit}{units[0]}..{digit}{units[-1]}", *rest[:-1]]


def _shown(roll: str) -> list[str]:
    span = parse_span(roll)
    return [face for face in _FACES if span and int(face) in span]
