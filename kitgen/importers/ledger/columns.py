"""The columns of a ledger, and those that it would be rash to leave unread."""

import re
from collections.abc import Sequence

from kitgen.importers.ledger import words
from kitgen.importers.sheet import IGNORE, Column, Shape, Sheet, spelling, words_of
from kitgen.importers.spellings import figure

MOST_ROWS = 20_000
MONEY = ("amount", "income", "expense")

_MEANINGS = {
    "date": ("day", "when", "game date", "in game date", "campaign date", "transaction date"),
    "description": (
        "memo", "details", "detail", "item", "narration", "what", "transaction", "desc", "event",
        "entry", "reason", "purpose", "particulars", "for", "payee",
    ),
    "amount": ("c-bills", "sum", "value", "change", "net", "amt", "net change", "in/out"),
    "income": (
        "in", "paid in", "money in", "cash in", "credit", "credits", "cr", "deposit", "deposits",
        "received", "receipts", "revenue", "revenues", "earned", "earnings", "inflow", "incoming",
    ),
    "expense": (
        "out", "paid out", "money out", "cash out", "debit", "debits", "dr", "expenses", "cost",
        "costs", "spent", "spending", "withdrawal", "withdrawals", "expenditure", "outflow",
        "outgoing", "outgoings",
    ),
    "balance": (
        "running balance", "running total", "funds", "cash", "bal", "treasury", "warchest",
        "cash on hand", "new balance", "closing balance", "ending balance", "remaining", "total",
    ),
    "type": ("kind", "direction", "transaction type", "dr/cr", "cr/dr", "income/expense"),
    "category": ("account", "heading"),
    "status": ("state", "cleared"),
    "quantity": (),
    "notes": ("note", "comment", "comments", "remarks"),
    "number": ("no", "nr", "id", "ref", "reference", "session", "week", "turn", "year", "month"),
}  # fmt: skip
_WORDING = {
    "type": "income or expense",
    "status": "whether the row counts",
    "quantity": "quantity, to multiply by",
    "notes": "notes, not posted",
    "number": "a reference, not posted",
}
_NOISE = r"\b(c[- ]?bills?|cb|csb|amount|(in )?(thousands?|millions?)|k|m|000s?)\b"
_PURSES = r"company|owner|player|paid (by|from)|purse|wallet|currency|fund|whose|paid"
_A_PURSE = r"\b(personal|savings|escrow|private|bank|petty cash|wallet|purse)\b"


def _refine(columns: Sequence[Column]) -> None:
    def having(*meanings: str) -> list[Column]:
        return [column for column in columns if column.meaning in meanings]

    for column in columns:
        name, question = spelling(column.heading), column.question
        is_figures = column.mostly(lambda cell: figure(cell) is not None)
        if column.heading in ("#", "№"):
            question.guess = "number"
        elif name == "month" and not having("date") and not is_figures:
            question.guess = "date"
        elif column.heading.replace(" ", "") in ("+/-", "+", "-", "±"):
            question.guess = {"+": "income", "-": "expense"}.get(column.heading, "amount")
        elif name == "total" and not having(*MONEY):
            question.guess = "amount"
        elif question.guess in ("description", "category", "notes") and is_figures:
            question.guess = IGNORE
        if question.guess in (*MONEY, "notes") and column.mostly(words.plain_direction):
            question.guess = "type"
    if not having("description"):
        for column in having("notes")[:1]:
            column.question.guess = "description"


LEDGER = Shape(
    _MEANINGS,
    needs=("date",),
    refine=_refine,
    several=("description", "income", "expense", "status", "notes", "number"),
    derived=("number", "balance"),
    wording=_WORDING,
    noise=_NOISE,
    most_rows=MOST_ROWS,
)


def suspect_units(sheet: Sheet) -> None:
    """`Amount (SP)` is not in C-bills, however well it adds up."""
    for column in sheet.having(*MONEY):
        remark = re.sub(_NOISE, "", column.heading.partition("(")[2], flags=re.IGNORECASE)
        if re.search("[a-z]", words_of(remark)) and not words.scale_of_heading(column.heading):
            column.suspect("may not be in C-bills.")


def suspect_columns(sheet: Sheet) -> None:
    """For a ledger whose own balance does not prove its sum."""
    for column in sheet.unread:
        if any(figure(cell) for cell in column.cells):
            column.suspect("holds figures, and kitgen does not know what they are.")
        elif column.mostly(words.plain_direction):
            column.suspect("seems to say which rows are income and which are expenses.")
        elif column.mostly(_is_a_status) or any(map(words.unpaid, column.cells)):
            column.suspect("seems to say which rows count.")
        elif re.fullmatch(_PURSES, words_of(column.heading)) and len(set(column.cells)) > 1:
            column.suspect("seems to say whose money each row is.")
        elif re.search(r"frequency|recur|repeat|how often|times", words_of(column.heading)):
            column.suspect("seems to say how often each row is paid.")
    for column in sheet.having("amount"):
        is_unsigned = not any(re.search(r"[-−–(+]", cell) for cell in column.cells)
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


def _is_a_status(cell: str) -> bool:
    ticks = ("yes", "no", "y", "n", "x", "true", "false", "")
    return words.counts(cell) is not None or words_of(cell) in ticks
