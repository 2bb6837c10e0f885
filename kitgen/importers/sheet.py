"""A file as spreadsheets save it: its table, what each column holds, and its rows."""

import re
import unicodedata
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from difflib import get_close_matches
from functools import cached_property, lru_cache
from itertools import pairwise, zip_longest
from pathlib import Path

from kitgen.importers.cells import UNCALCULATED, Line, Marked, Page, Reading
from kitgen.importers.pages import (
    MOST_TITLE_LINES,
    SEPARATORS,
    csv_page,
    is_workbook,
    json_page,
    parse_json,
    unescaped,
    workbook_pages,
)
from kitgen.importers.parts import (
    Part,
    Place,
    cell_name,
    letter,
    on_its_side,
    on_worksheet,
    side_by_side,
)
from kitgen.importers.spellings import SHORT_FORM, figure
from kitgen.model.errors import refuse_if_any
from kitgen.model.messages import Argument, Message
from kitgen.model.names import slug
from kitgen.model.sheet_reading import KEEP, SKIP, Question, RowReading, SheetReading, folded
from kitgen.model.validation import shown
from kitgen.model.wording import listed

MOST_ROWS = 2000
MOST_COLUMNS = 200
IGNORE = "ignore"
EMPTY = "(empty)"  # stands for an empty cell, where that has to be given a meaning
DASHES = ("-", "--", "–", "—")
AS_YOU_SAID = "as you said"
OWNER = "company"  # the meaning of a column that says whose each row is

_MOST_TABLES = 50
_LONGEST_SHOWN = 90
_MOSTLY = 0.6
_FEWEST_SIDEWAYS = 3
_EMPHASIS = re.compile(r"(\*\*|__|~~)(.+)\1")
_APOSTROPHES = "'’"  # as in 'Mech, which reads badly between quotation marks
_EVERY_WORKSHEET = "all"
_WORKSHEET = {KEEP: "read this worksheet", SKIP: "leave this worksheet out"}
_OWNERS = {KEEP: "this company’s rows", SKIP: "another’s rows, left out"}
_ASIDE = re.compile(
    r"\b(summary|totals?|overview|budget|forecast|plans?|old|backup|copy|archive|wish ?list"
    r"|template|example|opfor|enem(y|ies)|market)\b"
)
_DITTO = ('"', "''", "〃", "ditto")
_RULE = re.compile(r":?[-=_–—]{3,}:?")
_COMMENT = re.compile(r"#(?!\d|#|[A-Z/0]+[!?]|N/A)")  # and not a spreadsheet's #REF! or ####


@dataclass(eq=False)
class Column:
    heading: str
    cells: list[str]  # those that are filled
    question: Question
    line: int | None  # of its heading

    meaning: str = field(init=False)  # kept, since every cell of a long sheet asks for it

    def __post_init__(self) -> None:
        self.guess(self.question.guess or IGNORE)

    def guess(self, meaning: str) -> None:
        self.question.guess = meaning
        self.meaning = self.question.given or meaning

    @property
    def title(self) -> str:
        return shown(self.heading) if self.heading else self.question.label

    def mostly(self, test: Callable[[str], object]) -> bool:
        cells = [cell for cell in self.cells if cell not in DASHES][:MOST_ROWS]
        return bool(cells) and sum(bool(test(cell)) for cell in cells) > len(cells) / 2

    def suspect(self, why: str, *likely: str) -> None:
        self.question.insist(self.line, f"The column {self.title} {why}", *likely)


@dataclass(eq=False)
class Row:
    line: int
    cells: dict[Column, str]  # those that are filled
    table: Sequence[Column]
    is_after_gap: bool = False
    captions: Sequence[str] = ()  # on a table's first row: its title and its worksheet's name

    def all(self, *meanings: str) -> list[tuple[Column, str]]:
        return [(column, cell) for column, cell in self.cells.items() if column.meaning in meanings]

    def get(self, meaning: str) -> str:
        for column, cell in self.cells.items():
            if column.meaning == meaning:
                return cell
        return ""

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
    # Makes tables of lines that are laid out some other way, or gives none.
    reshape: Callable[[Sequence[Line]], list[Part]] = lambda _: []
    # Makes a list of flat records of another program's JSON.
    flatten: Callable[[object], object] = lambda data: data
    # Whether worksheets with these names are plainly parts of one whole, such as its lances.
    are_parts: Callable[[Sequence[str]], bool] = lambda _: False
    # Whether a row that begins with this is a total, and so needs no formula's result.
    is_total: Callable[[str], bool] = lambda _: False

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
            example = Argument("column", f'"HEADING={meanings[0]}"')
            fix = Message("Add one, or say which column that is with {}.", example)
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
        pages = _worksheets(workbook_pages(content, finder.fit, None, sheet), finder, sheet)
        lines = [line for page in pages for line in (*page.above, *page.lines)]
        bare = [(n, [cell for cell in cells if cell]) for n, cells in lines]
    elif re.match(r'\s*(\[\s*[\]{]|\{\s*")', text := sheet.text(content)):
        pages = [json_page(shape.flatten(parse_json(text, sheet)), sheet)]
    else:
        pages = [csv_page(text, finder.fit, sheet)]
        bare = _bare_lines(text) if shape.may_be_list else []
    sheet.separator = pages[0].separator

    is_list = shape.may_be_list and bare and all(len(cells) == 1 for _, cells in bare)
    if is_list and not any(finder.score(cells) for _, cells in bare[:MOST_TITLE_LINES]):
        parts = [Part(None, [shape.needs[0]], bare)]
    else:
        parts = [part for page in pages for part in _parts(page, finder, sheet)]
    if (count := sum(len(part.body) for part in parts)) > shape.most_rows:
        sheet.refuse(None, f"There are {count:,} rows.", f"Keep to {shape.most_rows:,}.")
    for part in parts:
        sheet.above += part.above
        for line, cells in part.above:
            _note_title(sheet, line, cells, part.header)
        first = len(sheet.rows)
        for table in _tables((part.line, part.header), part.body, finder, sheet):
            _add_table(sheet, shape, table)
        for row in sheet.rows[first : first + 1]:
            row.captions, row.is_after_gap = part.captions or [""], False
    _keep_one_company(sheet)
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


@lru_cache(maxsize=2**16)
def words_of(text: str) -> str:
    """`K.I.A. (Styk)` as `kia styk`, for patterns to search."""
    return slug(text.replace(".", "")).replace("-", " ")


def is_merged(cell: str) -> bool:
    return isinstance(cell, Marked) and cell.is_merged


def is_red(cell: str) -> bool:
    return isinstance(cell, Marked) and cell.is_red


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

    def is_whole(self, cells: Sequence[str]) -> bool:
        """The headings of a table that needs no other beside it."""
        return self.score(cells) > 1 and bool(set(self.meanings(cells)) & set(self.shape.needs))

    def sideways(self, lines: Sequence[Line]) -> list[Part]:
        """The table, if its headings run down the side."""
        top = next((n for n, (_, cells) in enumerate(lines) if _filled(cells) > 1), 0)
        if len(lines) > MOST_COLUMNS or self.score(lines[top][1]) != 1:
            return []
        part = on_its_side(lines, top)
        is_table = self.is_plain(part.header) and self.is_whole(part.header)
        is_table = is_table and self.score(part.header) >= _FEWEST_SIDEWAYS
        return [part] if is_table and self.meanings(part.header[:1]) else []

    def choose(self, lines: Sequence[Line]) -> int:
        """The place of the first table's headings, or -1 if it has none."""
        top = range(min(len(lines), MOST_TITLE_LINES))
        sure = [place for place in top if self._has_what_is_needed(place, lines[:MOST_ROWS])]
        plain = (place for place in sure if self.is_plain(lines[place][1]))
        start = next(plain, max(sure or top, key=lambda place: self.fit(lines[place][1])))
        options = {str(lines[at][0]): f"on line {lines[at][0]}" for at in top}
        line, cells = lines[start]
        if self.reading.asked("headings"):  # the flag is about the first worksheet
            return start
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


def _worksheets(pages: Sequence[Page], finder: _Headings, sheet: Sheet) -> list[Page]:
    """Those to read. A worksheet's name says something only beside others."""
    if len(pages) <= 1 and not any(c.flag == "sheet" for c in sheet.reading.corrections):
        return [replace(pages[0], name="") if pages else Page([])]
    scores = {page.name: finder.score(page.lines[0][1]) for page in pages}
    best = max(scores, key=scores.__getitem__, default=None)
    rivals = [page for page in pages if scores[page.name] > 1]
    options = {name: name for name in scores}
    if rivals[1:] and _EVERY_WORKSHEET not in map(folded, scores):
        options[_EVERY_WORKSHEET] = "all that hold a table"
    names = [page.name for page in rivals]
    is_split = _EVERY_WORKSHEET in options and finder.shape.are_parts(names)
    question = sheet.reading.ask(
        "sheet", "Worksheet", options, _EVERY_WORKSHEET if is_split else best
    )
    question.is_remarkable = True
    if rivals[1:] and not is_split:
        doubt = f"The worksheets {listed(map(shown, names))} each hold a table."
        question.insist(None, doubt, _EVERY_WORKSHEET, *names)
    chosen = [page for page in pages if page.name == question.answer]
    if question.answer and not chosen:
        chosen = [
            replace(page, above=[], lines=on_worksheet([*page.above, *page.lines], page.name, n))
            for n, page in enumerate(rivals)
            if _is_wanted(page, sheet)
        ]
    refuse_if_any([*sheet.reading.misfits("sheet"), *sheet.reading.unanswered()])
    if others := [shown(name) for name in scores if all(page.name != name for page in chosen)]:
        sheet.reading.totals.append(f"Worksheets that were not read: {listed(others)}.")
    return chosen or [Page([])]


def _is_wanted(page: Page, sheet: Sheet) -> bool:
    question = sheet.word(page.name, _WORKSHEET, KEEP)
    if _ASIDE.search(words_of(page.name)):
        question.insist(None, f"By its name, the worksheet {question.label} may not count.")
    return question.answer == KEEP


def _parts(page: Page, finder: _Headings, sheet: Sheet) -> list[Part]:
    lines = [(line, cells) for line, cells in (*page.above, *page.lines) if any(cells)]
    if not lines:
        sheet.refuse(None, "The file is empty.", f"Add a column headed '{finder.shape.needs[0]}'.")
    if max(len(cells) for _, cells in lines) > MOST_COLUMNS:
        lines = [(line, _within_width(line, cells, sheet)) for line, cells in lines]
    is_told = any(each.flag == "headings" for each in sheet.reading.corrections)
    if is_told or not (parts := finder.shape.reshape(lines) or finder.sideways(lines)):
        start = finder.choose(lines)
        line, header = (None, []) if start < 0 else lines[start]
        whole = Part(line, header, lines[start + 1 :], lines[: max(start, 0)])
        parts = side_by_side(whole, finder.is_whole)
    return [replace(part, worksheet=page.name) for part in parts]


def _keep_one_company(sheet: Sheet) -> None:
    if len(set(map(folded, sheet.cells(OWNER)))) <= 1:
        return
    kept, owner = [], ""
    is_named_once = len(set(cells := sheet.cells(OWNER))) == len(cells)
    for row in sheet.rows:
        owner = row.get(OWNER) or (owner if is_named_once else "")
        question = sheet.word(owner or EMPTY, _OWNERS, None)
        question.insist(row.line, f"The sheet has several companies. Is {question.label} this one?")
        if question.answer == SKIP:
            sheet.reading.leave_out(row.line, "another company’s")
        else:
            kept.append(row)
    sheet.rows = kept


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
            plain = map(_unmarked, cells) if sheet.separator == "|" else cells
            body.append((line, [*map(unescaped, plain)] if sheet.separator else cells))
    for (_, above), (_, cells) in pairwise(body):
        for index in range(min(len(above), len(cells))):
            cells[index] = above[index] if cells[index] in _DITTO else cells[index]
    columns = _columns(sheet, shape, table, body)
    sheet.columns += columns.values()
    kept = list(columns.values())
    for line, cells in body:
        row = Row(line, {}, kept, bool(sheet.rows) and line - 1 not in sheet.reading.rows)
        if UNCALCULATED in cells and shape.is_total(next(filter(None, cells))):
            cells = ["" if cell == UNCALCULATED else cell for cell in cells]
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


def _unmarked(cell: str) -> str:
    """A wiki's table has `**bold**` and `~~struck through~~`."""
    if not (found := _EMPHASIS.fullmatch(cell)):
        return cell
    text = Marked(found[2])
    text.look = "struck through" if found[1] == "~~" else ""
    return text


def _columns(sheet: Sheet, shape: Shape, table: _Table, body: Sequence[Line]) -> dict[int, Column]:
    """By their place, leaving out those with neither a heading nor a cell."""
    columns, headings = {}, [folded(heading) for heading in table.header]
    for index in range(max(len(cells) for cells in (table.header, *(c for _, c in body)))):
        heading = table.header[index] if index < len(table.header) else ""
        cells = [row[index] for _, row in body if index < len(row) and row[index]]
        if not (heading or cells):
            continue
        name = letter(index)
        names = [cell_name(table.line or 0, name)]
        names += [name] if name.lower() not in headings and not sheet.columns else []
        is_unique = heading and headings.count(folded(heading)) == 1
        names += [" ".join(heading.split())] if is_unique else []
        label = f"{name} {shown(heading.lstrip(_APOSTROPHES))}" if heading else name
        if isinstance(table.line, Place) and table.line.worksheet:
            label = f"{table.line.worksheet}: {label}"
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
