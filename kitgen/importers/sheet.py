"""A file as spreadsheets save it: its table, what each column holds, and its rows."""

import re
import unicodedata
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from difflib import get_close_matches
from functools import cached_property, lru_cache
from itertools import pairwise, zip_longest
from pathlib import Path
from string import ascii_uppercase

from kitgen.importers.cells import UNCALCULATED, Line, Marked, Page, Reading
from kitgen.importers.pages import (
    MOST_TITLE_LINES,
    SEPARATORS,
    csv_page,
    is_workbook,
    json_page,
    unescaped,
    workbook_pages,
)
from kitgen.importers.spellings import SHORT_FORM, figure
from kitgen.model.errors import refuse_if_any
from kitgen.model.names import slug
from kitgen.model.sheet_reading import SKIP, Question, RowReading, SheetReading, folded
from kitgen.model.validation import shown
from kitgen.model.wording import listed

MOST_ROWS = 2000
MOST_COLUMNS = 200
IGNORE = "ignore"
EMPTY = "(empty)"  # stands for an empty cell, where that has to be given a meaning
DASHES = ("-", "--", "–", "—")
AS_YOU_SAID = "as you said"

_MOST_TABLES = 50
_LONGEST_SHOWN = 90
_MOSTLY = 0.6
_DITTO = ('"', "''", "〃", "ditto")
_RULE = re.compile(r":?[-=_–—]{3,}:?")
_COMMENT = re.compile(r"#(?!\d|#|[A-Z/0]+[!?]|N/A)")  # and not a spreadsheet's #REF! or ####


@dataclass(eq=False)
class Column:
    heading: str
    cells: list[str]  # those that are filled
    question: Question
    line: int | None  # of its heading

    @property
    def meaning(self) -> str:
        return self.question.answer or IGNORE

    @property
    def title(self) -> str:
        return shown(self.heading) if self.heading else self.question.label

    def mostly(self, test: Callable[[str], object]) -> bool:
        cells = [cell for cell in self.cells if cell not in DASHES][:MOST_ROWS]
        return bool(cells) and sum(bool(test(cell)) for cell in cells) > len(cells) / 2

    def suspect(self, why: str) -> None:
        self.question.insist(self.line, f"The column {self.title} {why}")


@dataclass(eq=False)
class Row:
    line: int
    cells: dict[Column, str]  # those that are filled
    table: Sequence[Column]
    is_after_gap: bool = False

    def all(self, *meanings: str) -> list[tuple[Column, str]]:
        return [(column, cell) for column, cell in self.cells.items() if column.meaning in meanings]

    def get(self, meaning: str) -> str:
        return next((cell for _, cell in self.all(meaning)), "")

    def look(self, *meanings: str) -> str:
        """`struck through` or `hidden`, if a cell of these is."""
        return max((c.look for _, c in self.all(*meanings) if isinstance(c, Marked)), default="")


@dataclass(frozen=True)
class Shape:
    """One kind of sheet."""

    meanings: Mapping[str, Sequence[str]]  # each with its other headings
    needs: Sequence[str]  # the row of headings has one of these
    refine: Callable[[Sequence[Column]], None]  # guesses again, from what the cells hold
    several: Sequence[str] = ()  # more than one column may hold these
    derived: Sequence[str] = ()  # can be done without, so a formula there needs no result
    wording: Mapping[str, str] = field(default_factory=dict)
    noise: str = "$^"  # the pattern of words that a heading means the same without
    most_rows: int = MOST_ROWS
    may_be_list: bool = False  # a file of one column needs no heading

    @cached_property
    def headings(self) -> dict[str, str]:
        named = ((h, meaning) for meaning, also in self.meanings.items() for h in (meaning, *also))
        return {spelling(heading): meaning for heading, meaning in named}

    @cached_property
    def options(self) -> dict[str, str]:
        return {m: self.wording.get(m, m) for m in self.meanings} | {IGNORE: "not read"}

    def meaning_of(self, heading: str) -> str | None:
        plain = re.sub(self.noise, " ", heading[:200], flags=re.IGNORECASE)
        return self.headings.get(spelling(heading)) or self.headings.get(spelling(plain))


@dataclass
class Sheet(Reading):
    reading: SheetReading = field(default_factory=SheetReading)
    columns: list[Column] = field(default_factory=list)
    rows: list[Row] = field(default_factory=list)
    above: list[Line] = field(default_factory=list)  # the headings
    separator: str = ""
    _words: dict[tuple[str, ...], Question] = field(default_factory=dict)

    def having(self, *meanings: str) -> list[Column]:
        return [column for column in self.columns if column.meaning in meanings]

    def cells(self, *meanings: str) -> list[str]:
        return [cell for column in self.having(*meanings) for cell in column.cells]

    @property
    def unread(self) -> list[Column]:
        """The columns that are left out with no word from the GM."""
        return [column for column in self.having(IGNORE) if not column.question.given]

    def word(self, word: str, options: Mapping[str, str], guess: str | None) -> Question:
        """What a word means, wherever it stands in a column that has these options."""
        key = (folded(word), *options)
        if key not in self._words:
            label = "An empty cell" if word == EMPTY else shown(word)
            self._words[key] = self.reading.ask("word", label, options, guess, subjects=[word])
        return self._words[key]

    def require(self, *meanings: str) -> None:
        if not self.having(*meanings):
            example = f'--column "HEADING={meanings[0]}"'
            fix = f"Add one, or say which column that is with {example}."
            self.object_to(None, f"There is no column headed '{meanings[0]}'.", fix)

    def refuse_if_faulty(self) -> None:
        found = [*self.reading.misfits("sheet", "headings", "column"), *self.reading.unanswered()]
        refuse_if_any(sorted([*found, *self.problems], key=lambda problem: problem.line or 0))


def read_sheet(path: Path, shape: Shape, reading: SheetReading) -> Sheet:
    reading.begin(path.name)
    sheet = Sheet(path.name, reading=reading)
    finder = _Headings(shape, reading)
    content, bare = sheet.content(path), []
    if is_workbook(content):
        page = _worksheet(workbook_pages(content, finder.fit, None, sheet), finder, sheet)
        bare = [(n, [cell for cell in cells if cell]) for n, cells in (*page.above, *page.lines)]
    elif re.match(r'\s*(\[\s*[\]{]|\{\s*")', text := sheet.text(content)):
        page = json_page(text, sheet)
    else:
        page, bare = csv_page(text, finder.fit, sheet), _bare_lines(text)
    sheet.separator = page.separator
    lines = [(line, cells) for line, cells in (*page.above, *page.lines) if any(cells)]
    if not lines:
        sheet.refuse(None, "The file is empty.", f"Add a column headed '{shape.needs[0]}'.")
    if max(len(cells) for _, cells in lines) > MOST_COLUMNS:
        lines = [(line, _within_width(line, cells, sheet)) for line, cells in lines]

    header: tuple[int | None, list[str]]
    is_list = shape.may_be_list and bare and all(len(cells) == 1 for _, cells in bare)
    if is_list and not any(finder.score(cells) for _, cells in bare[:MOST_TITLE_LINES]):
        header, body = (None, [shape.needs[0]]), bare
    else:
        start = finder.choose(lines)
        header, body = ((None, []) if start < 0 else lines[start]), lines[start + 1 :]
        sheet.above = lines[: max(start, 0)]
    if len(body) > shape.most_rows:
        sheet.refuse(None, f"There are {len(body):,} rows.", f"Keep to {shape.most_rows:,}.")
    for line, cells in sheet.above:
        _note_title(sheet, line, cells, header[1])
    for table in _tables(header, body, finder, sheet):
        _add_table(sheet, shape, table)
    reading.rows = dict(sorted(reading.rows.items()))
    return sheet


def whole_number(typed: str) -> str:
    """`4.0`, `4+`, `55 t` and `1,250` in digits alone. The rest is left for validation."""
    plain = " ".join(unicodedata.normalize("NFKC", typed).split())
    if SHORT_FORM.fullmatch(plain):
        plain = f"{float(plain.replace(',', '.')):.15g}"
    text = re.sub(r" ?(t|tons?|tonnes?|\+)$", "", plain, flags=re.IGNORECASE)
    text = re.sub(r"[.,]00?$", "", text)
    if re.fullmatch(r"[1-9]\d{0,2}([,. '’]\d{3})+", text):
        return re.sub(r"\D", "", text)
    return text or typed


def spelling(heading: str) -> str:
    """`Weight (t)` as `weight`."""
    return slug(heading.partition("(")[0]).replace("-", "")


@lru_cache(maxsize=4096)
def words_of(text: str) -> str:
    """`K.I.A. (Styk)` as `kia styk`, for patterns to search."""
    return slug(text.replace(".", "")).replace("-", " ")


def is_merged(cell: str) -> bool:
    return isinstance(cell, Marked) and cell.is_merged


def near_miss(column: Column, shape: Shape) -> str | None:
    """The meaning whose heading this one misspells."""
    near = get_close_matches(spelling(column.heading), shape.headings, n=1, cutoff=0.85)
    return shape.headings[near[0]] if near else None


class _Headings:
    """Tells rows of headings from the rest."""

    def __init__(self, shape: Shape, reading: SheetReading) -> None:
        self.shape, self.reading = shape, reading
        self.named = {
            folded(each.subject): each.answer.lower()
            for each in reading.corrections
            if each.flag == "column" and each.answer.lower() in shape.meanings
        }

    def meanings(self, cells: Iterable[str]) -> list[str]:
        found = (self.named.get(folded(c)) or self.shape.meaning_of(c) for c in cells if c)
        return [meaning for meaning in found if meaning]

    def score(self, cells: Sequence[str]) -> int:
        return len(set(self.meanings(cells)))

    def fit(self, cells: Sequence[str]) -> int:
        """Where no heading is known, the widest split still finds the separator."""
        return self.score(cells) * MOST_COLUMNS + min(sum(map(bool, cells)), MOST_COLUMNS - 1)

    def is_plain(self, cells: Sequence[str]) -> bool:
        """Mostly known headings, and no figure."""
        if _has_figure(reversed(cells)):  # figures tend to stand on the right
            return False
        return self.score(cells) > 1 and len(self.meanings(cells)) >= _MOSTLY * _filled(cells)

    def choose(self, lines: Sequence[Line]) -> int:
        """The place of the first table's headings, or -1 if it has none."""
        top = range(min(len(lines), MOST_TITLE_LINES))
        sure = [place for place in top if self._has_what_is_needed(place, lines)]
        plain = (place for place in sure if self.is_plain(lines[place][1]))
        start = next(plain, max(sure or top, key=lambda place: self.fit(lines[place][1])))
        options = {str(lines[at][0]): f"on line {lines[at][0]}" for at in top}
        line, cells = lines[start]
        question = self.reading.ask("headings", "Headings", options | {"none": "none"}, str(line))
        if not sure and (self.score(cells) <= 1 or _has_figure(cells)):
            question.insist(None, "kitgen cannot tell which line holds the headings.")
        return -1 if question.answer == "none" else list(options).index(question.answer or "")

    def _has_what_is_needed(self, place: int, lines: Sequence[Line]) -> bool:
        """A row of data can pass for the headings, but then its words come again further down."""
        cells = lines[place][1]
        return not _has_figure(cells) and any(
            set(self.meanings([cell])) & set(self.shape.needs)
            and not any(
                later[index : index + 1] == [cell] and later != cells and not self.is_plain(later)
                for _, later in lines[place + 1 :]
            )
            for index, cell in enumerate(cells)
        )

    def begins_table(self, cells: Sequence[str], header: Sequence[str]) -> bool:
        """`Mara Voss, MechWarrior, Commander` does not: a name stands where names do."""
        pairs = zip(header, cells, strict=False)
        under = (c for h, c in pairs if c and set(self.meanings([h])) & set(self.shape.needs))
        return self.is_plain(cells) and all(self.meanings([cell]) for cell in under)


@dataclass
class _Table:
    line: int | None
    header: list[str]
    body: list[Line] = field(default_factory=list)


def _filled(cells: Iterable[str]) -> int:
    return sum(map(bool, cells))


def _has_figure(cells: Iterable[str]) -> bool:
    return any(figure(cell) is not None for cell in cells if cell)


def _within_width(line: int, cells: list[str], sheet: Sheet) -> list[str]:
    if any(cells[MOST_COLUMNS:]):
        sheet.refuse(line, f"The row has {len(cells):,} cells.", f"Keep to {MOST_COLUMNS}.")
    return cells[:MOST_COLUMNS]


def _worksheet(pages: Sequence[Page], finder: _Headings, sheet: Sheet) -> Page:
    if len(pages) <= 1 and not any(c.flag == "sheet" for c in sheet.reading.corrections):
        return pages[0] if pages else Page([])
    scores = {page.name: finder.score(page.lines[0][1]) for page in pages}
    best = max(scores, key=scores.__getitem__, default=None)
    question = sheet.reading.ask("sheet", "Worksheet", {name: name for name in scores}, best)
    question.is_remarkable = True
    if len(rivals := [shown(name) for name, score in scores.items() if score > 1]) > 1:
        doubt = f"The worksheets {listed(rivals)} each hold a table. Import them one at a time."
        question.insist(None, doubt)
    refuse_if_any([*sheet.reading.misfits("sheet"), *sheet.reading.unanswered()])
    if others := [shown(name) for name in scores if name != question.answer]:
        sheet.reading.totals.append(f"Worksheets that were not read: {listed(others)}.")
    return next((page for page in pages if page.name == question.answer), Page([]))


def _bare_lines(text: str) -> list[Line]:
    """Each line without the empty cells around it, split at every separator."""
    lines = (line.strip().strip(SEPARATORS).strip('"') for line in text.split("\n"))
    return [(n, re.split(f"[{SEPARATORS}]", line)) for n, line in enumerate(lines, 1) if line]


def _show_row(sheet: Sheet, line: int, cells: Iterable[str], why_left_out: str = "") -> None:
    text = " ".join(" | ".join(c for c in cells if c and c != UNCALCULATED).split())
    text = text if len(text) <= _LONGEST_SHOWN else f"{text[:_LONGEST_SHOWN]}…"
    text = "".join(filter(str.isprintable, text))
    sheet.reading.rows[line] = RowReading(line, text, why_left_out, bool(why_left_out))


def _note_title(sheet: Sheet, line: int, cells: Sequence[str], header: Sequence[str]) -> None:
    _show_row(sheet, line, cells, "above the headings")
    is_wide = _filled(cells) > max(2, _filled(header) // 2)
    if is_wide and not any(cell.endswith(":") for cell in cells):
        doubt = "This row is above the headings. If it belongs to the table, move it below them."
        sheet.reading.ask_of_row(line, {SKIP: "leave it out"}, None).insist(line, doubt)


def _tables(
    header: tuple[int | None, list[str]], body: Sequence[Line], finder: _Headings, sheet: Sheet
) -> list[_Table]:
    """Headings may come again, the same or for another table, and may take two rows."""
    tables = [_Table(*header)]
    for line, cells in body:
        table = tables[-1]
        if cells == table.header and table.line is not None:
            _show_row(sheet, line, cells, "the headings again")
        elif all(_RULE.fullmatch(cell) for cell in cells if cell):
            _show_row(sheet, line, cells, "a ruled line")
        elif not finder.begins_table(cells, table.header):
            table.body.append((line, cells))
        elif not table.body:
            pairs = zip_longest(table.header, cells, fillvalue="")
            table.header = [lower or upper for upper, lower in pairs]
        elif len(tables) < _MOST_TABLES:
            _show_row(sheet, line, cells, "the headings of another table")
            tables.append(_Table(line, cells))
        else:
            sheet.refuse(line, "The sheet has too many tables.", f"Keep to {_MOST_TABLES}.")
    return tables


def _letter(index: int) -> str:
    rounds, rest = divmod(index, len(ascii_uppercase))
    return (_letter(rounds - 1) if rounds else "") + ascii_uppercase[rest]


def _add_table(sheet: Sheet, shape: Shape, table: _Table) -> None:
    body = []
    for line, cells in table.body:
        is_comment = sheet.separator and _COMMENT.match(cells[0]) and not _has_figure(cells)
        _show_row(sheet, line, cells, "a comment" if is_comment else "")
        if sheet.separator and table.header and any(cells[len(table.header) :]):
            cause = f"The row has {len(cells)} cells, and the headings have {len(table.header)}."
            fix = f"Put quotes around any cell with {sheet.separator!r} in it."
            sheet.object_to(line, cause, fix)
        elif not is_comment:
            body.append((line, [*map(unescaped, cells)] if sheet.separator else cells))
    for (_, above), (_, cells) in pairwise(body):
        for index in range(min(len(above), len(cells))):
            cells[index] = above[index] if cells[index] in _DITTO else cells[index]
    columns = _columns(sheet, shape, table, body)
    sheet.columns += columns.values()
    kept = list(columns.values())
    for line, cells in body:
        row = Row(line, {}, kept, bool(sheet.rows) and line - 1 not in sheet.reading.rows)
        for index, column in columns.items():
            cell = cells[index] if index < len(cells) else ""
            if cell and (cell != UNCALCULATED or column.meaning not in (*shape.derived, IGNORE)):
                row.cells[column] = cell
        read = [cell for column, cell in row.cells.items() if column.meaning != IGNORE]
        if short := next(filter(_may_have_lost_digits, read), None):
            sheet.warn(line, f"{shown(short)} is a spreadsheet's short form. It may be rounded.")
        if UNCALCULATED in read:
            sheet.object_to_formula(line)
        else:
            sheet.rows.append(row)


def _columns(sheet: Sheet, shape: Shape, table: _Table, body: Sequence[Line]) -> dict[int, Column]:
    """By their place, leaving out those with neither a heading nor a cell."""
    columns, headings = {}, [folded(heading) for heading in table.header]
    for index in range(max(len(cells) for cells in (table.header, *(c for _, c in body)))):
        heading = table.header[index] if index < len(table.header) else ""
        cells = [row[index] for _, row in body if index < len(row) and row[index]]
        if not (heading or cells):
            continue
        letter = _letter(index)
        names = [f"{letter}{table.line or 0}"]
        names += [letter] if letter.lower() not in headings and not sheet.columns else []
        is_unique = heading and headings.count(folded(heading)) == 1
        names += [" ".join(heading.split())] if is_unique else []
        label = f"{letter} {shown(heading)}" if heading else letter
        guess = shape.meaning_of(heading) or IGNORE
        question = sheet.reading.ask("column", label, shape.options, guess, subjects=names)
        question.example = ", ".join(map(shown, [*dict.fromkeys(cells)][:3]))
        columns[index] = Column(heading, cells, question, table.line)
    shape.refine(list(columns.values()))
    _check_for_clashes(sheet, shape, columns.values())
    return columns


def _check_for_clashes(sheet: Sheet, shape: Shape, columns: Iterable[Column]) -> None:
    first: dict[str, Column] = {}
    for column in sorted(columns, key=lambda column: not column.question.given):
        if column.meaning in (IGNORE, *shape.several) or not column.cells:
            continue
        if (rival := first.setdefault(column.meaning, column)) is column:
            continue
        cause = f"The columns {rival.title} and {column.title} both give the {column.meaning}."
        if column.question.given:
            sheet.object_to(column.line, cause, "Give one of them another meaning.")
        column.question.insist(column.line, cause)


def _may_have_lost_digits(cell: str) -> bool:
    return bool(SHORT_FORM.fullmatch(cell)) and abs(float(cell.replace(",", "."))) >= 1000
