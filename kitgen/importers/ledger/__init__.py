"""A group's own accounts: a date, a description and an amount in each row."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from decimal import Decimal
from itertools import pairwise
from pathlib import Path

from pydantic import SkipValidation, ValidationError

from kitgen.importers.ledger import words
from kitgen.importers.ledger.checks import (
    Balances,
    check_totals,
    settle_signs,
    suspect_hidden_totals,
)
from kitgen.importers.ledger.columns import (
    LEDGER,
    MONEY,
    find_products,
    names_its_money,
    suspect_columns,
    suspect_units,
)
from kitgen.importers.ledger.entries import SIGNS, SOUNDS_LIKE_A_COST, Entry, EntryReader, Kind
from kitgen.importers.sheet import Sheet, read_sheet
from kitgen.importers.spellings import figure
from kitgen.model.fields import Day, Money, Record, Text
from kitgen.model.messages import Argument, Message
from kitgen.model.money import ZERO, to_cents
from kitgen.model.names import new_id, slug
from kitgen.model.sheet_reading import SKIP, SheetReading
from kitgen.model.validation import validation_problems
from kitgen.model.wording import cbills

_LABELLED = re.compile(r"(\D{3,60}?)[:= ]+([-(]?\d.{0,30})")  # Starting cash: 2,000,000


class LedgerRow(Record):
    line: SkipValidation[int]  # which may carry its worksheet's name
    date: Day | None = None
    description: Text
    amount: Money
    category: str
    is_opening: bool = False


@dataclass(frozen=True)
class Accounts:
    rows: list[LedgerRow]
    implied_opening: Decimal  # where the balance starts, if no row says
    warnings: list[str]


def read_ledger(path: Path, reading: SheetReading) -> Accounts:
    """Questions may be left open in the reading, so that the caller's own are asked with them."""
    sheet = read_sheet(path, LEDGER, reading)
    if not any(map(names_its_money, sheet.having("income", "expense"))):
        sheet.require("description", "category", "type")
    sheet.require(*MONEY)
    find_products(sheet)
    suspect_units(sheet)
    if not sheet.having(*MONEY) or any(question.is_open for question in reading.questions):
        suspect_columns(sheet)
        sheet.refuse_if_faulty()
    if not sheet.rows and not sheet.problems:
        sheet.refuse(None, "The ledger has no entries.", "Add a row for each.")
    reader = EntryReader(sheet)
    entries = reader.entries()
    if sheet.problems or reader.decimal.is_open:  # so no sum can be checked
        suspect_columns(sheet)
        list(_rows(sheet, entries))
        sheet.refuse_if_faulty()

    balances = settle_signs(sheet, entries)
    opening, stated = _above_the_headings(sheet, reader)
    is_stated = any(entry.kind is Kind.OPENING for entry in entries)
    opening = ZERO if is_stated else balances.opening or opening
    suspect_hidden_totals(entries)
    has_totals = stated or any(entry.kind is Kind.TOTAL for entry in entries)
    sums = check_totals(sheet, entries, opening) if has_totals else set()
    for line, amount in stated:
        if to_cents(abs(amount)) not in sums:
            doubt = f"This row gives {cbills(amount)}, and the rows as read do not add up to that."
            reading.ask_of_row(line, {SKIP: "leave it out"}, None).insist(line, doubt)
    _raise_doubts(sheet, entries, balances)
    rows = list(_rows(sheet, entries))
    if sheet.problems:
        sheet.refuse_if_faulty()
    if balances.closing is not None and not balances.breaks:
        reading.totals.append(
            f"The sheet’s balance agrees, and ends at {cbills(balances.closing)}."
        )
    return Accounts(rows, to_cents(opening), sheet.warnings)


def _above_the_headings(
    sheet: Sheet, reader: EntryReader
) -> tuple[Decimal, list[tuple[int, Decimal]]]:
    """The opening balance that a title gives, and the totals, each with its line."""
    opening, totals = ZERO, []
    for line, cells in sheet.above:
        filled = [cell for cell in cells if cell]
        pairs = [*pairwise(filled), *(m.groups() for c in filled if (m := _LABELLED.fullmatch(c)))]
        for label, cell in pairs:
            is_year = re.fullmatch(r"[23]\d{3}", cell)
            if figure(cell) is None or is_year:
                continue
            if words.is_opening(label):
                opening = reader.figure(line, cell) or ZERO
            elif words.is_summary(label) or words.may_be_summary(label):
                totals.append((line, reader.figure(line, cell) or ZERO))
    return opening, totals


def _raise_doubts(sheet: Sheet, entries: list[Entry], balances: Balances) -> None:
    unproven = [entry for entry in entries if entry not in balances.proven]
    is_reversed = any(question.given == "reversed" for question in sheet.reading.asked("signs"))
    for entry in unproven:
        for question, doubt in entry.doubts:
            if is_reversed and doubt == SOUNDS_LIKE_A_COST:
                continue
            question.insist(entry.line, doubt, *(SIGNS if entry.is_sign_open else ()))
    if any(entry.kind is not Kind.TOTAL for entry in unproven):
        suspect_columns(
            sheet, [entry.row for entry in entries if entry.is_posted and entry.net < 0]
        )
    for entry, expected in balances.breaks:
        [(column, _)] = entry.row.all("balance")
        sheet.object_to(
            entry.line,
            f"The balance is {cbills(entry.balance or ZERO)}, "
            f"and the amounts as read make it {cbills(expected)}.",
            Message(
                "Mend the row or the reading. To trust the amounts alone, add {}.",
                Argument("column", f'"{column.question.alias}=ignore"'),
            ),
        )


def _rows(sheet: Sheet, entries: list[Entry]) -> Iterator[LedgerRow]:
    for entry in (entry for entry in entries if entry.is_posted):
        amounts = {column: amount for column, amount in entry.amounts.items() if to_cents(amount)}
        if amounts:
            sheet.reading.take(entry.line, " and ".join(f"{n:+,.2f}" for n in amounts.values()))
        else:
            sheet.reading.leave_out(entry.line, "its amount is zero")
        for column, amount in amounts.items():
            own = column.heading if names_its_money(column) else ""
            named = (entry.row.get("category"), entry.row.get("type"), own)
            category = next((n for n in named if slug(n) and not words.plain_direction(n)), "")
            is_opening = entry.kind is Kind.OPENING
            fields = {
                "line": entry.line,
                "date": entry.day,
                "amount": to_cents(amount),
                "description": entry.description or ("Opening balance" if is_opening else own),
                "category": new_id(category or ("capital" if is_opening else "other"), ()),
                "is_opening": is_opening,
            }
            try:
                row = LedgerRow.model_validate(fields)
            except ValidationError as error:
                for problem in validation_problems(error, LedgerRow):
                    more = Message(" To do without, add {dates=none}.") * (problem.at == ("date",))
                    sheet.object_to(entry.line, problem.cause, problem.fix + more)
                continue
            if abs(row.amount - amount) > Decimal("0.000001"):
                sheet.warn(entry.line, f"The amount {amount} was rounded to {row.amount}.")
            yield row
