"""`kitgen import ledger`."""

from collections import Counter
from collections.abc import Sequence
from decimal import Decimal
from pathlib import Path
from typing import Any

from kitgen.app.outcome import Handling, Outcome
from kitgen.app.play.changes import change
from kitgen.app.requests import request_for
from kitgen.app.session import Session
from kitgen.engine.turn import Turn
from kitgen.importers.ledger import Accounts, LedgerRow, read_ledger
from kitgen.model.errors import KitgenError
from kitgen.model.journal import GM
from kitgen.model.money import ZERO
from kitgen.model.sheet_reading import SheetReading, folded
from kitgen.model.wording import cbills, counted
from kitgen.packs.base.papers.ledger_sheet import ledger_rows

_REPEATS = {"skip": "post only the new rows", "post": "post them a second time"}
_OPENING = {
    "replace": "it takes the place of what the treasury holds",
    "skip": "the treasury has it already",
    "post": "add it to the treasury",
}

Booked = tuple[Any, str, Any]  # the date, the description and the amount


def import_ledger(
    path: Path, source: Path, handling: Handling, *, company: str | None = None
) -> Outcome:
    """Closed months never change, so every row is posted today and remembers its own date."""

    def play(session: Session, turn: Turn) -> dict[str, Any]:
        owner, reading = turn.campaign.find_company(company), handling.reading
        accounts, cash = read_ledger(source, reading), turn.campaign.cash(owner)
        books = list(ledger_rows(request_for(session, GM, company=owner.id)))
        booked = [(day, folded(str(memo)), amount) for day, _, _, memo, amount, _ in books]
        rows = _new_rows(accounts.rows, booked, reading)
        rows = _with_opening(rows, accounts, cash, reading)
        reading.require_answers()
        if not rows:
            raise KitgenError(f"{source.name} has nothing new to post.", "Add rows to it first.")

        turn.warnings += accounts.warnings
        for row in rows:
            turn.post(owner, row.amount, row.category, row.description)
            turn.campaign.ledger.entries[-1].dated = None if row.date == turn.today else row.date
        paid_in = sum((row.amount for row in rows if row.amount > 0), ZERO)
        paid_out = sum((-row.amount for row in rows if row.amount < 0), ZERO)
        turn.report(
            f"Posted {counted(len(rows), 'entry', 'entries')}: {cbills(paid_in)} in and "
            f"{cbills(paid_out)} out. Cash was {cbills(cash)}, "
            f"and is {cbills(turn.campaign.cash(owner))}.",
            owner,
        )
        return {"file": source.name}

    return change(path, "import.ledger", handling, play)


def _new_rows(
    rows: Sequence[LedgerRow], booked: Sequence[Booked], reading: SheetReading
) -> list[LedgerRow]:
    """Each entry in the books accounts for one row, so two equal bills on a day stay two."""
    is_dated = any(row.date for row in rows)
    unclaimed = Counter((day if is_dated else None, memo, amount) for day, memo, amount in booked)
    fresh, repeats = [], []
    for row in rows:
        key = row.date, folded(row.description), row.amount
        if unclaimed[key]:
            unclaimed[key] -= 1
            repeats.append(row)
        else:
            fresh.append(row)
    question = reading.ask("repeats", "Rows that the ledger has already", _REPEATS)
    if repeats:
        doubt = f"The ledger already has {len(repeats):,} of this file’s {len(rows):,} entries."
        question.insist(repeats[0].line, doubt)
    if question.given == "post":
        return list(rows)
    for row in repeats:
        reading.leave_out(row.line, "already in the ledger")
    _suspect_corrections(fresh, [key for key, count in unclaimed.items() if count], reading)
    return fresh


def _suspect_corrections(
    rows: Sequence[LedgerRow], booked: Sequence[Booked], reading: SheetReading
) -> None:
    """A row that was reworded or corrected since its import would be posted twice."""
    by_memo = {(day, memo): (memo, amount) for day, memo, amount in booked}
    by_amount = {(day, amount): (memo, amount) for day, memo, amount in booked if day}
    for row in (row for row in rows if row.date and not row.is_opening):
        twin = by_memo.get((row.date, folded(row.description)))
        if twin := twin or by_amount.get((row.date, row.amount)):
            doubt = f"The ledger has '{twin[0][:60]}' for {cbills(twin[1])} on the same day."
            reading.rows[row.line].questions[0].insist(row.line, f"{doubt} This may be the same.")


def _with_opening(
    rows: list[LedgerRow], accounts: Accounts, cash: Decimal, reading: SheetReading
) -> list[LedgerRow]:
    """The money that a ledger starts from may be in the treasury already."""
    stated = next((row for row in rows if row.is_opening), None)
    amount = stated.amount if stated else accounts.implied_opening
    is_continued = len(rows) < len(accounts.rows)
    guess = "skip" if amount == cash or (is_continued and not stated) else "post"
    # To go back to the opening balance would undo the rows that were posted before.
    options = {way: text for way, text in _OPENING.items() if way != "replace" or not is_continued}
    question = reading.ask("opening", f"Opening balance of {cbills(amount)}", options)
    if not amount:
        return rows
    question.guess, question.is_remarkable = guess, not stated
    if guess == "post" and cash:
        doubt = f"The file starts from {cbills(amount)}, and the treasury holds {cbills(cash)}."
        question.insist(stated.line if stated else None, doubt)
    if question.answer == "replace":
        amount -= cash
        if stated and amount:
            reading.take(stated.line, f"{amount:+,.2f}, to bring the treasury to it")
            stated.amount = amount
    if question.answer == "skip" or not amount:
        if stated:
            reading.leave_out(stated.line, "the treasury has it already")
        return [row for row in rows if row is not stated]
    if stated:
        return rows
    first = min((row.date for row in accounts.rows if row.date), default=None)
    fields = {"date": first, "description": "Opening balance", "category": "capital"}
    return [LedgerRow.model_validate({"line": 0, "amount": amount, **fields}), *rows]
