"""Each row of a ledger as an entry, a total or a remark, with what is doubtful about it."""

import re
from dataclasses import dataclass, field
from datetime import date
from decimal import Decimal
from enum import Enum, auto
from itertools import pairwise

from kitgen.importers.ledger import words
from kitgen.importers.ledger.columns import MONEY, names_its_money
from kitgen.importers.ledger.words import EXPENSE, INCOME
from kitgen.importers.sheet import (
    AS_YOU_SAID,
    DASHES,
    EMPTY,
    IGNORE,
    Column,
    Row,
    Sheet,
    is_merged,
    is_red,
    words_of,
)
from kitgen.importers.spellings import Amounts, Dates, UnclearError, cause_and_fix, is_shorthand
from kitgen.model.messages import Argument, Message
from kitgen.model.money import ZERO, parse_money
from kitgen.model.sheet_reading import KEEP, SKIP, Question, folded
from kitgen.model.validation import shown

SIGNS = {"income": INCOME, "expense": EXPENSE}
SOUNDS_LIKE_A_COST = "The row sounds like an expense, and has no minus sign."
_DIRECTIONS = {"income": "income", "expense": "an expense"}
_ROW = {KEEP: "post it as read", SKIP: "leave it out", **_DIRECTIONS}
_STATUS = {KEEP: "post such rows", SKIP: "leave such rows out"}
_RED = {"expense": "marks an expense", "nothing": "means nothing"}
_DATES = {"dmy": "day first", "mdy": "month first", "none": "not read: all are dated today"}
_DECIMAL = {"point": "a point, as in 1,500.50", "comma": "a comma, as in 1.500,50"}
_TIMES = {"1": "C-bills", "1000": "thousands", "1000000": "millions"}
_DITTO = ("same", *DASHES)
_THOUSAND = 1000
_LABELS = ("date", "description", "category", "type", "number", IGNORE)
_AMOUNT_IN_WORDS = re.compile(r"\d[,. ]\d{3}\b|\d{5}|\d ?(k|m|mil|million)\b", re.IGNORECASE)


class Kind(Enum):
    ENTRY = auto()
    OPENING = auto()
    TOTAL = auto()
    REMARK = auto()


@dataclass(eq=False)
class Entry:
    row: Row
    question: Question
    kind: Kind
    description: str
    figures: dict[Column, Decimal]  # as written
    balance: Decimal | None
    section: str  # the last heading above it
    month: str | None = None  # that a heading or the worksheet's name gives
    day: date | None = None
    amounts: dict[Column, Decimal] = field(default_factory=dict)  # income is positive
    is_sign_open: bool = False  # so the balance may settle it
    is_sign_guessed: bool = False  # from a word such as `Salvage`
    doubts: list[tuple[Question, str]] = field(default_factory=list)  # unless the balance proves it

    @property
    def line(self) -> int:
        return self.row.line

    @property
    def net(self) -> Decimal:
        return sum(self.amounts.values(), ZERO)

    @property
    def is_posted(self) -> bool:
        return self.kind in (Kind.ENTRY, Kind.OPENING)

    def doubt(self, why: str, question: Question | None = None) -> None:
        if not self.question.given:
            self.doubts.append((question or self.question, why))

    def reverse(self) -> None:
        self.amounts = {column: -amount for column, amount in self.amounts.items()}


class EntryReader:
    def __init__(self, sheet: Sheet) -> None:
        self.sheet, reading = sheet, sheet.reading
        self.date_format = reading.ask("dates", "Dates", _DATES)
        self.days = Dates(sheet.cells("date"), self.date_format.given)
        self.date_format.is_remarkable = self.days.order in _DATES
        self.date_format.guess = self.days.order if self.date_format.is_remarkable else "plain"
        self.date_format.options = _DATES | {"plain": "as they are written"}
        self.decimal = reading.ask("decimal", "Decimal mark", _DECIMAL)
        money = sheet.cells(*MONEY, "balance")
        self.amounts = Amounts(money, self.decimal.given, separator=sheet.separator)
        self.decimal.guess = self.amounts.decimal
        self.times = reading.ask("times", "Figures are in", _TIMES, "1")
        self._scales = {c: words.scale_of_heading(c.heading) for c in sheet.columns}
        self._find_scale()
        self._has_shorthand = any(map(is_shorthand, money))

    def entries(self) -> list[Entry]:
        entries, section, month = [], "", None
        for row in self.sheet.rows:
            if row.captions:
                section = next(filter(words.plain_direction, row.captions), "")
                month = next(filter(None, map(words.month_of, row.captions)), None)
            if entry := self._entry(row, section):
                entries.append(entry)
                if entry.kind is Kind.REMARK and len(row.cells) == 1:
                    [section] = row.cells.values()
                    month = words.month_of(section) or month
                entry.month = month
        self._date(entries)
        _find_opening(entries)
        self._sign([entry for entry in entries if entry.is_posted])
        return entries

    def figure(self, line: int, cell: str, column: Column | None = None) -> Decimal | None:
        """None is a fault, which has been noted."""
        try:
            amount = self.amounts.read(cell)
            parse_money(amount.to_integral())  # within its limit
        except UnclearError as error:
            self.decimal.insist(line, str(error))
            return None
        except ValueError as error:
            cause, fix = cause_and_fix(error)
            skip = Message(" To leave the row out, add {}.", Argument("row", f"{line}={SKIP}"))
            self.sheet.object_to(line, cause, fix + skip * bool(column))
            return None
        own = self._scales[column] if column and not self.times.given else None
        return amount if is_shorthand(cell) else amount * (own or int(self.times.answer or 1))

    def _find_scale(self) -> None:
        sheet = self.sheet
        scales = {self._scales[column] for column in sheet.having(*MONEY)}
        if len(scales) == 1:
            self.times.guess = str(scales.pop() or 1)
        self.times.is_remarkable = self.times.guess != "1"
        remarks = [(row.line, [*row.cells.values()]) for row in sheet.rows if not row.all(*MONEY)]
        remarks += [(c.line or 0, [c.heading]) for c in sheet.having(IGNORE, "notes", "balance")]
        remarks += [(row.line, [row.get("notes")]) for row in sheet.rows]
        for line, cells in (*sheet.above, *remarks) if self.times.guess == "1" else ():
            if found := next(filter(words.mentions_scale, cells), None):
                self.times.insist(line, f"{shown(found)} may say what the figures are counted in.")

    def _entry(self, row: Row, section: str) -> Entry | None:
        reading, line = self.sheet.reading, row.line
        question = reading.ask_of_row(line, _ROW, KEEP)
        if question.given == SKIP:
            reading.leave_out(line, AS_YOU_SAID)
            return None
        cells = [(c, cell) for c, cell in row.all(*MONEY, "balance") if cell not in DASHES]
        unsettled = [cell for _, cell in cells if words.is_unsettled(cell)]
        if unsettled and not any(c.meaning in MONEY and cell not in unsettled for c, cell in cells):
            question.guess, question.options = SKIP, {SKIP: _ROW[SKIP]}
            reading.leave_out(line, f"its amount is {shown(unsettled[0])}")
            return None
        cells = [(column, cell) for column, cell in cells if cell not in unsettled]
        read = {c: self.figure(line, cell, c) for c, cell in cells if not is_merged(cell)}
        figures = {column: amount for column, amount in read.items() if amount is not None}
        balance = next((figures.pop(c) for c in list(figures) if c.meaning == "balance"), None)
        described = [cell for _, cell in row.all("description")]
        description = ": ".join(described) or row.get("category") or row.get("type")
        entry = Entry(row, question, Kind.ENTRY, description, figures, balance, section)
        labels = [cell for _, cell in row.all(*_LABELS)]
        if None in read.values():
            entry.figures = entry.figures or {next(iter(read)): ZERO}
        elif any(map(words.is_opening, labels)) and (figures or balance is not None):
            entry.kind = Kind.OPENING
        elif any(map(words.is_summary, labels)) and not question.given:
            entry.kind, question.guess = Kind.TOTAL, SKIP
        elif not figures:
            self._without_amount(entry, any(is_merged(cell) for _, cell in cells))
        elif not self._counts(entry):
            return None
        else:
            self._look_over(entry)
        return entry

    def _without_amount(self, entry: Entry, is_shared: bool) -> None:
        row, why = entry.row, "a heading or remark, with no amount"
        entry.kind, entry.question.guess = Kind.REMARK, SKIP
        if is_shared:
            why = "its amount is merged with the one above, and is posted once"
        elif entry.question.given:
            self.sheet.object_to(row.line, "The row has no amount to post.", "Give it one.")
        elif entry.balance is not None:
            why = "only a balance"
        elif (row.get("date") and entry.description) or any(
            map(_AMOUNT_IN_WORDS.search, (cell for _, cell in row.all("description", "notes")))
        ):
            entry.question.options = {SKIP: _ROW[SKIP]}
            entry.doubt("The row has nothing in a column of money. Give it an amount, or skip it.")
        self.sheet.reading.leave_out(row.line, why)

    def _counts(self, entry: Entry) -> bool:
        for column in entry.row.table if not entry.question.given else ():
            if column.meaning == "status" and column.cells:
                word = entry.row.cells.get(column, EMPTY)
                guess = {True: KEEP, False: SKIP, None: None}[words.counts(word)]
                question = self.sheet.word(word, _STATUS, guess)
                if question.answer == SKIP:
                    self.sheet.reading.leave_out(entry.line, f"its {column.title} is {word}")
                    entry.question.guess = SKIP
                    return False
                if not question.answer:
                    entry.doubt(f"Does a row count whose {column.title} is {word}?", question)
        return True

    def _look_over(self, entry: Entry) -> None:
        row = entry.row
        if quantity := row.get("quantity"):
            if not re.fullmatch(r"\d{1,6}(\.\d{1,3})?", quantity):
                self.sheet.object_to(row.line, f"{shown(quantity)} is not a quantity.", "Write 3.")
                return
            entry.figures = {c: amount * Decimal(quantity) for c, amount in entry.figures.items()}
        texts = [cell for _, cell in row.all("description", "notes", "category", "type")]
        if word := next(filter(None, map(words.unpaid, texts)), None):
            entry.doubt(f"The row is marked '{word}', so its money may not have moved.")
        if words.is_outside_the_books(entry.section):
            entry.doubt(f"The row is under {shown(entry.section)}, so it may not count.")
        if words.is_a_rate(row.get("notes")) and not row.get("quantity"):
            entry.doubt("By its note, the amount may be a rate and not the whole sum.")
        if self._has_shorthand and any(0 < abs(n) < _THOUSAND for n in entry.figures.values()):
            entry.doubt("Other amounts have a k or an M, and this small one may lack it.")
        if look := row.look("description", *MONEY):
            entry.doubt(f"The row is {look}, so it may not count.")
        is_classed = words.sound_of(f"{row.get('category')} {row.get('type')}")
        is_bare = not entry.description and not all(map(names_its_money, entry.figures))
        if (words.may_be_summary(entry.description) and not is_classed) or is_bare:
            entry.doubt("The row may be a total or a balance, and not an entry.")
        if next(iter(row.cells.values())).startswith("# "):
            entry.doubt("The row starts with #, so it may be a comment.")
        for left, right in pairwise(row.table) if self.sheet.separator == "," else ():
            digits = f"{row.cells.get(left, '')},{row.cells.get(right, '')}"
            is_split = left in entry.figures and re.fullmatch(r"-?\d{1,3},\d{3}(\.\d\d)?", digits)
            takes_figures = right.meaning in (*MONEY, "balance", "number") or right.question.given
            if is_split and (",0" in digits or not takes_figures):
                entry.doubt(f"{digits} may be one amount that needs quotes around it.")

    def _date(self, entries: list[Entry]) -> None:
        if self.date_format.given == "none":
            return
        if not self.sheet.cells("date"):
            self.date_format.options = {"none": _DATES["none"]}
            if any(map(_counts_rounds, self.sheet.having("number"))):
                self.date_format.guess, self.date_format.is_remarkable = "none", True
            else:
                self.date_format.insist(None, "There is no column headed 'date', or it is empty.")
            return
        posted = [entry for entry in entries if entry.is_posted]
        dated = [e for e in posted if e.row.get("date").lower() not in ("", *_DITTO)]
        for entry in dated:
            entry.day = self._day(entry)
        self._carry_dates(entries, dated)

    def _day(self, entry: Entry) -> date | None:
        cell = entry.row.get("date")
        if entry.month and re.fullmatch(r"\d\d?(st|nd|rd|th)?", cell):
            cell = f"{cell} {entry.month}"
        try:
            return None if words.is_opening(cell) else self.days.read(cell)
        except UnclearError as error:
            self.date_format.options = _DATES
            self.date_format.insist(entry.line, str(error), "dmy", "mdy")
        except ValueError as error:
            cause, fix = cause_and_fix(error)
            skip = Message(
                "If the row is no entry, add {}.", Argument("row", f"{entry.line}={SKIP}")
            )
            self.sheet.object_to(
                entry.line, cause, Message("{} To do without, add {dates=none}. {}", fix, skip)
            )
        return None

    def _carry_dates(self, entries: list[Entry], dated: list[Entry]) -> None:
        """People write a date once for several rows. They also jot sums under the table."""
        has_date = set(dated)
        day, last = (dated[0].day, dated[-1].line) if dated else (None, 0)
        is_habit = any(e.kind is Kind.ENTRY and e not in has_date for e in entries if e.line < last)
        is_apart = True
        for entry in entries:
            is_apart = is_apart or entry.row.is_after_gap or entry.kind is Kind.TOTAL
            is_loose = is_apart or (entry.line > last and not is_habit)
            if entry in has_date:
                day, is_apart = entry.day or day, False
            elif entry.kind is Kind.ENTRY and not entry.row.get("date") and is_loose:
                entry.doubt("The row has no date, so it may be a total or a remark.")
            entry.day = entry.day or day

    def _sign(self, entries: list[Entry]) -> None:
        self._take_red_as_minus(entries)
        self._take_payer_as_minus(entries)
        written = [(c, amount) for e in entries for c, amount in e.figures.items() if amount]
        costs = {amount < 0 for column, amount in written if column.meaning == "expense"}
        is_signed = any(amount < 0 for column, amount in written if column.meaning == "amount")
        spent_on = {e.row.get("type") for e in entries if sum(e.figures.values()) < 0}
        for entry in entries:
            split = {c: amount for c, amount in entry.figures.items() if c.meaning != "amount"}
            whole = {c: amount for c, amount in entry.figures.items() if c not in split}
            entry.amounts = {
                column: -abs(amount) if column.meaning == "expense" else amount
                for column, amount in (split or whole).items()
            }
            if split and whole and entry.net != sum(whole.values()):
                cause = "The amount disagrees with the income or expense."
                self.sheet.object_to(entry.line, cause, "Mend it, or ignore one of the columns.")
            if len(costs) > 1 and any(c.meaning == "expense" and n < 0 for c, n in split.items()):
                entry.is_sign_open = True
                entry.doubt("This cost is negative and others are not, so it may be a refund.")
            if sign := SIGNS.get(entry.question.given or ""):
                entry.amounts = {c: sign * abs(amount) for c, amount in entry.amounts.items()}
                entry.is_sign_open = False
            elif entry.kind is Kind.ENTRY and entry.net:
                if split or is_signed:
                    self._check_direction(entry, spent_on)
                else:
                    self._direct(entry)

    def _take_red_as_minus(self, entries: list[Entry]) -> None:
        """A balance, where there is one, says more than a colour does."""
        red = [(e, c) for e in entries for c, cell in e.row.all("amount") if is_red(cell)]
        red = [(entry, column) for entry, column in red if entry.figures.get(column, ZERO) > 0]
        if not red or len(red) == len(entries) or self.sheet.cells("balance"):
            return
        question = self.sheet.word("red", _RED, "expense")
        question.insist(red[0][0].line, "Some amounts are red, and have no minus sign.")
        for entry, column in red if question.answer == "expense" else ():
            entry.figures[column] *= -1

    def _take_payer_as_minus(self, entries: list[Entry]) -> None:
        """Under `From` and `To`, the company is whoever has a part in every row, on both sides."""
        sides = {words.side(column.heading): column for column in self.sheet.columns}
        rows = [entry for entry in entries if entry.kind is Kind.ENTRY]
        is_signed = any(amount < 0 for entry in rows for amount in entry.figures.values())
        if not sides.keys() >= {INCOME, EXPENSE} or is_signed or self.sheet.having("type"):
            return
        payers, payees = (
            [folded(entry.row.cells.get(sides[sign], "")) for entry in rows]
            for sign in (EXPENSE, INCOME)
        )
        pairs = zip(payers, payees, strict=True)
        parties = {*payers}.intersection(payees, *({*pair} for pair in pairs))
        for entry, payer in zip(rows, payers, strict=True) if len(parties) == 1 else ():
            for column, _ in entry.row.all("amount") if payer in parties else ():
                entry.figures[column] = -entry.figures.get(column, ZERO)

    def _check_direction(self, entry: Entry, spent_on: set[str]) -> None:
        """The figure has a sign of its own, which a word beside it may contradict."""
        row = entry.row
        said = [(row.get("type"), words.direction(row.get("type")))]
        said += [(w, words.plain_direction(w)) for w in (row.get("category"), entry.section)]
        for word, sign in said:
            if sign and sign * entry.net < 0 and len(entry.amounts) == 1:
                entry.is_sign_open = True
                entry.doubt(f"The row is marked {shown(word)}, and its figure says the opposite.")
        is_bare = all(column.meaning == "amount" for column in entry.amounts) and not said[0][1]
        is_bare = is_bare and not row.get("amount").startswith("+")
        if is_bare and entry.net > 0 and words.sound_of(entry.description) == EXPENSE:
            entry.is_sign_open = True
            entry.doubt(SOUNDS_LIKE_A_COST)
        if is_bare and entry.net > 0 and row.get("type") and row.get("type") in spent_on:
            entry.is_sign_open = True
            entry.doubt("Another row of this type has a minus sign, and this has none.")

    def _direct(self, entry: Entry) -> None:
        """No amount in the column has a minus sign, so something else has to say."""
        row = entry.row
        section = entry.section if words.plain_direction(entry.section) else ""
        word = row.get("type") or section or row.get("category")
        if not word and any(column.meaning == "type" and column.cells for column in row.table):
            word = EMPTY
        if not word:
            entry.is_sign_open = True
            return
        guess = next((name for name, sign in SIGNS.items() if sign == words.direction(word)), None)
        question = self.sheet.word(word, _DIRECTIONS, guess)
        sign = SIGNS.get(question.answer or "")
        entry.is_sign_guessed = not (question.given or words.plain_direction(word))
        if sign == EXPENSE:
            entry.reverse()
        if sign is None:
            entry.is_sign_open = True
            entry.doubt(f"{question.label} could mean income or an expense.", question)
        elif not words.plain_direction(word) and words.hints_at(entry.description, -sign):
            entry.is_sign_open = True
            entry.doubt(f"The row is marked {shown(word)}, and its description disagrees.")


def _counts_rounds(column: Column) -> bool:
    """Books that go by session or by mission have no dates to lose."""
    return words.counts_rounds(column.heading) or column.mostly(words.is_numbered)


def is_newest_first(entries: list[Entry]) -> bool:
    days = [entry.day for entry in entries if entry.is_posted and entry.day]
    return bool(days) and days[0] > days[-1]


def _find_opening(entries: list[Entry]) -> None:
    """Only the oldest row opens the books. A later `Brought forward` repeats their sum."""
    rows = [entry for entry in entries if entry.kind is not Kind.REMARK or entry.balance]
    rows = rows[::-1] if is_newest_first(entries) else rows
    first = next((entry for entry in rows if entry.kind is not Kind.TOTAL), None)
    if rows and rows[0].kind is Kind.TOTAL and words_of(rows[0].description) == "balance":
        first = rows[0] if rows[0].row.get("date") else first
    before = None
    for entry in rows:
        if entry is first and entry.kind is not Kind.ENTRY:
            entry.kind, entry.question.guess = Kind.OPENING, KEEP
            for column, _ in entry.row.all("balance") if not entry.figures else ():
                entry.figures = {column: entry.balance or ZERO}
        elif entry.kind is Kind.OPENING:
            has_moved = None not in (before, entry.balance) and before != entry.balance
            is_entry = entry.figures and (entry.question.given or has_moved)
            entry.kind = Kind.ENTRY if is_entry else Kind.TOTAL
            entry.question.guess = KEEP if is_entry else SKIP
        before = before if entry.balance is None else entry.balance
