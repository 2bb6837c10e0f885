"""The columns of a ledger, also where each is a month, and those that must not go unread."""

import re
from collections.abc import Sequence
from itertools import permutations

from kitgen.importers.cells import Line
from kitgen.importers.ledger import words
from kitgen.importers.pages import MOST_TITLE_LINES
from kitgen.importers.parts import Part, in_column
from kitgen.importers.sheet import (
    IGNORE,
    OWNER,
    Column,
    Row,
    Shape,
    Sheet,
    is_red,
    spelling,
    words_of,
)
from kitgen.importers.spellings import figure


def by_period(lines: Sequence[Line]) -> list[Part]:
    """A table for each such column, or none if the books are not kept that way."""
    for place, (_, cells) in enumerate(lines[:MOST_TITLE_LINES]):
        if any(figure(cell) is not None for cell in cells):
            continue
        periods = [index for index, cell in enumerate(cells) if words.is_period(cell)]
        if periods[1:] and periods[0] and len(periods) * 2 >= sum(map(bool, cells)):
            return _tables(lines, place, periods)
    return []


def _tables(lines: Sequence[Line], place: int, periods: list[int]) -> list[Part]:
    (top, header), width = lines[place], max(len(cells) for _, cells in lines)
    header, *rows = ([*cells, *[""] * (width - len(cells))] for _, cells in lines[place:])
    numbers = [line for line, _ in lines[place + 1 :]]
    labels = [index for index in range(periods[0]) if any(row[index] for row in rows)]
    if not labels:
        return []
    # A column of totals repeats the months.
    rest = (index for index in range(periods[0], width) if index not in periods)
    kept = {*labels, *(index for index in rest if not words.is_summary(header[index]))}
    headings = [heading if index in kept else "" for index, heading in enumerate(header)]
    headings[labels[-1]] = "Description"
    parts: list[Part] = []
    for period in periods:
        body: list[Line] = []
        for line, row in zip(numbers, rows, strict=True):
            cells = [cell if i in kept or i == period else "" for i, cell in enumerate(row)]
            is_heading = any(cells) and not any(row[index] for index in periods)
            if row[period] or is_heading:
                day = header[period] if row[period] and words.is_dated(header[period]) else ""
                body.append((in_column(line, period), [*cells, day]))
        named = [*headings[:period], "Amount", *headings[period + 1 :], "Date"]
        above = [] if parts else list(lines[:place])
        parts.append(Part(in_column(top, period), named, body, above))
    return parts


MOST_ROWS = 20_000
MONEY = ("amount", "income", "expense")

_MEANINGS = {
    "date": ("day", "when", "game date", "in game date", "campaign date", "transaction date",
             "datum"),
    "description": (
        "memo", "details", "detail", "item", "narration", "what", "transaction", "desc", "event",
        "entry", "reason", "purpose", "particulars", "for", "payee", "beschreibung",
    ),
    "amount": ("c-bills", "sum", "value", "change", "net", "amt", "net change", "in/out", "betrag"),
    "income": (
        "in", "paid in", "money in", "cash in", "credit", "credits", "cr", "deposit", "deposits",
        "received", "receipts", "revenue", "revenues", "earned", "earnings", "inflow", "incoming",
        "einnahmen",
    ),
    "expense": (
        "out", "paid out", "money out", "cash out", "debit", "debits", "dr", "expenses", "cost",
        "costs", "spent", "spending", "withdrawal", "withdrawals", "expenditure", "outflow",
        "outgoing", "outgoings", "ausgaben",
    ),
    "balance": (
        "running balance", "running total", "funds", "cash", "bal", "treasury", "warchest",
        "cash on hand", "new balance", "closing balance", "ending balance", "remaining", "total",
        "kontostand", "closing",
    ),
    "type": ("kind", "direction", "transaction type", "dr/cr", "cr/dr", "income/expense"),
    "category": ("account", "heading"),
    "status": ("state", "cleared"),
    "quantity": (),
    OWNER: (),
    "notes": ("note", "comment", "comments", "remarks"),
    "number": ("no", "nr", "id", "ref", "reference", "session", "week", "turn", "year", "month"),
}  # fmt: skip
_WORDING = {
    "type": "income or expense",
    "status": "whether the row counts",
    "quantity": "quantity, to multiply by",
    OWNER: "whose row it is",
    "notes": "notes, not posted",
    "number": "a reference, not posted",
}
_NOISE = r"\b(c[- ]?bills?|cb|csb|amount|(in )?(thousands?|millions?)|k|m|000s?)\b"
_COUNTS = r"qty|quantity|count|number|units|tons|amount"
_FIGURES = (*MONEY, "balance", "quantity", "date", IGNORE)
_MOST_FACTORS = 8
_PURSES = r"owner|player|paid (by|from)|purse|wallet|currency|fund|whose|paid"
_OUTFITS = r"(merc(enary)? )?(unit|outfit|command|force|team|group|side|faction)( name)?"
_OURSELVES = r"(the )?(company|unit|treasury|war ?chest)( funds?)?|us"
_A_PURSE = r"\b(personal|savings|escrow|private|bank|petty cash|wallet|purse)\b"


def _refine(columns: Sequence[Column]) -> None:
    def having(*meanings: str) -> list[Column]:
        return [column for column in columns if column.meaning in meanings]

    for column in columns:
        name, question = spelling(column.heading), column.question
        is_figures = column.mostly(lambda cell: figure(cell) is not None)
        is_counter = column.heading in ("#", "№") or (is_figures and name in ("mission", "game"))
        is_numbered = column.cells and all(map(words.is_numbered, column.cells))
        if is_counter or (column.meaning == "date" and is_numbered):
            column.guess("number")
        elif name == "month" and not having("date") and not is_figures:
            column.guess("date")
        elif column.heading.replace(" ", "") in ("+/-", "+", "-", "±"):
            column.guess({"+": "income", "-": "expense"}.get(column.heading, "amount"))
        elif name == "total" and not having(*MONEY):
            column.guess("amount")
        elif question.guess in ("description", "category", "notes") and is_figures:
            column.guess(IGNORE)
        if question.guess in (*MONEY, "notes") and column.mostly(words.plain_direction):
            column.guess("type")
    if not having("description"):
        named = [c for c in having(IGNORE) if spelling(c.heading) in ("source", "mission")]
        for column in [*named, *having("notes")][:1]:
            column.guess("description")


LEDGER = Shape(
    _MEANINGS,
    needs=("date",),
    refine=_refine,
    several=("description", "income", "expense", "status", "notes", "number"),
    derived=("number", "balance"),
    wording=_WORDING,
    noise=_NOISE,
    most_rows=MOST_ROWS,
    reshape=by_period,
)


def names_its_money(column: Column) -> bool:
    """Books with a column for each kind of cost describe it in the heading, such as `Payroll`."""
    return (
        column.meaning in MONEY and bool(column.heading) and not LEDGER.meaning_of(column.heading)
    )


def suspect_units(sheet: Sheet) -> None:
    """`Amount (SP)` is not in C-bills, however well it adds up."""
    for column in sheet.having(*MONEY):
        remark = re.sub(_NOISE, "", column.heading.partition("(")[2], flags=re.IGNORECASE)
        if re.search("[a-z]", words_of(remark)) and not words.scale_of_heading(column.heading):
            column.suspect("may not be in C-bills.")


def find_products(sheet: Sheet) -> None:
    """Where a quantity times a price gives the amount, neither is to be counted again."""
    factors = [c for c in sheet.having(IGNORE, "quantity", "expense") if c.mostly(figure)]
    for count, price in permutations(factors[:_MOST_FACTORS], 2):
        if count.meaning != "quantity" and not re.fullmatch(_COUNTS, words_of(count.heading)):
            continue
        rows = [row for row in sheet.rows if count in row.cells and price in row.cells]
        if rows and all(_is_product(row, count, price) for row in rows):
            count.meaning = "number"  # even if the GM has called it a quantity, as it is
            for column in (count, price):
                if not column.question.given:
                    column.guess("number")
            return
    if any("total" in words_of(column.heading) for column in sheet.having(*MONEY)):
        for column in sheet.having("quantity"):
            column.meaning = "number"


def _is_product(row: Row, count: Column, price: Column) -> bool:
    product = (figure(row.cells[count]) or 0) * (figure(row.cells[price]) or 0)
    sums = [figure(cell) or 0 for column, cell in row.all(*MONEY) if column is not price]
    return any(abs(amount) == abs(product) for amount in sums)


def suspect_columns(sheet: Sheet, spent: Sequence[Row] = ()) -> None:
    """For a ledger whose own balance does not prove its sum."""
    for column in sheet.unread:
        is_on_most_rows = len(column.cells) * 2 > len(sheet.rows)
        is_outfit = re.fullmatch(_OUTFITS, words_of(column.heading)) and is_on_most_rows
        if is_outfit and len(set(column.cells)) > 1:
            column.suspect("may say which company each row belongs to.", OWNER, IGNORE)
        elif any(figure(cell) for cell in column.cells):
            column.suspect("holds figures, and kitgen does not know what they are.", *_FIGURES)
        elif column.mostly(words.plain_direction):
            column.suspect("seems to say which rows are income and which are expenses.")
        elif column.mostly(_is_a_status) or any(map(words.unpaid, column.cells)):
            column.suspect("seems to say which rows count.")
        elif _has_several_purses(column, spent):
            column.suspect("seems to say whose money each row is.", OWNER, "status", IGNORE)
        elif re.search(r"frequency|recur|repeat|how often|times", words_of(column.heading)):
            column.suspect("seems to say how often each row is paid.")
    for column in sheet.having("amount"):
        is_unsigned = not any(re.search(r"[-−–(+]", cell) or is_red(cell) for cell in column.cells)
        is_alone = not sheet.having("balance", "type", "income", "expense")
        is_vague = spelling(column.heading) in ("cbills", "total", "value")
        if is_vague and is_unsigned and is_alone and column.cells[1:]:
            column.suspect("may be the balance after each row, and not its amount.")
    for column in sheet.having("category"):
        is_account = spelling(column.heading) == "account" and len(set(column.cells)) > 1
        if is_account and any(re.search(_A_PURSE, words_of(cell)) for cell in column.cells):
            column.suspect("seems to say whose money each row is.")
    for table in {column.line for column in sheet.columns}:
        for meaning in ("income", "expense"):
            for column in [c for c in sheet.having(meaning) if c.line == table][1:]:
                column.suspect(f"is a second column of {meaning}, and may repeat the first.")


def _has_several_purses(column: Column, spent: Sequence[Row]) -> bool:
    """Income is the company's whoever paid it, so only the payers of its expenses matter."""
    heading = words_of(column.heading)
    payers = {words_of(row.cells.get(column, "")) for row in spent} - {""}
    if heading == "paid by" and spent and all(re.fullmatch(_OURSELVES, each) for each in payers):
        return False
    return bool(re.fullmatch(_PURSES, heading)) and len(set(column.cells)) > 1


def _is_a_status(cell: str) -> bool:
    ticks = ("yes", "no", "y", "n", "x", "true", "false", "")
    return words.counts(cell) is not None or words_of(cell) in ticks
