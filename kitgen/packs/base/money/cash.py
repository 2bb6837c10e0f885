"""Entries that the GM makes by hand."""

from typing import Annotated

from pydantic import AfterValidator, Field

from kitgen.engine.turn import Turn
from kitgen.model.arguments import Arguments
from kitgen.model.company import Company
from kitgen.model.errors import KitgenError
from kitgen.model.fields import Money, Name, Text
from kitgen.model.names import new_id


class AddEntry(Arguments):
    amount: Money = Field(description="Income is positive.")
    memo: Text = Field(description="What it was for. Players read it.")
    category: Annotated[Name, AfterValidator(lambda name: new_id(name, ()))] = Field(
        default="other", description="Its heading in the ledger. Players read it."
    )


def add_entry(turn: Turn, company: Company, entry: AddEntry) -> None:
    """Enter income or a cost by hand."""
    if not entry.amount:
        raise KitgenError("The amount is zero.", "Give income as 50000 and a cost as -50000.")
    if not entry.memo:
        raise KitgenError("The memo is empty.", "Say what the money was for.")
    turn.post(company, entry.amount, entry.category, entry.memo)
    figure, cash = turn.rules.currency.figure, turn.campaign.cash(company)
    turn.report(f"Entered {figure(entry.amount)}: {entry.memo}. Cash is {figure(cash)}.", company)
