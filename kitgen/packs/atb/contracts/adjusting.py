"""The GM's rulings on a contract in progress, and their own words for any."""

from typing import Annotated

from pydantic import Field

from kitgen.engine.turn import Turn
from kitgen.model.arguments import Arguments, Positional, Shown
from kitgen.model.company import Company
from kitgen.model.contract import Morale, ScoreLine
from kitgen.model.errors import KitgenError
from kitgen.model.fields import Name, Points, Text
from kitgen.model.messages import Message
from kitgen.model.wording import signed, unless_none
from kitgen.packs.atb.contracts.finding import find_active, find_contract, find_running
from kitgen.packs.atb.contracts.morale import set_morale


class Adjust(Arguments):
    contract: Annotated[str | None, Positional(), Shown("CONTRACT")] = None
    points: Points | None = Field(default=None, description="Added to the score.")
    memo: Name | None = Field(default=None, description="What the points are for. Players read it.")
    morale: Morale | None = Field(default=None, description="The enemy’s.")
    briefing: Text | None = Field(
        default=None, description="For the dossier, in Markdown, or none. Players read it."
    )
    notes: Text | None = Field(default=None, description="For the GM’s copy alone, or none.")


def adjust(turn: Turn, company: Company, order: Adjust) -> None:
    """Change a contract's score, or the enemy's morale, or the words of any dossier."""
    is_ruling = order.points is not None or order.morale is not None
    if not is_ruling and order.briefing is None and order.notes is None:
        raise KitgenError(
            "There is nothing to change.",
            Message("Give {points}, {morale}, {briefing} or {notes}."),
        )
    contract = (find_running if is_ruling else find_contract)(turn, company, order.contract)
    if order.briefing is not None:
        contract.briefing = unless_none(order.briefing)
        whose = "your briefing" if contract.briefing else "the usual briefing"
        turn.report(f"The dossier of {contract.id} opens with {whose}.")
    if order.notes is not None:
        contract.secret.notes = unless_none(order.notes)
        turn.report(f"The GM’s notes on {contract.id} are changed.")
    if order.points is not None:
        if order.memo is None:
            raise KitgenError("Points need a cause.", Message('Add {memo="what for"}.'))
        line = ScoreLine(date=turn.today, event="ruling", points=order.points, label=order.memo)
        contract.score_lines.append(line)
        change = f"{order.memo}: {signed(order.points)}"
        turn.report(f"{change}. The score is {contract.score}.", company)
    if order.morale:
        set_morale(turn, company, find_active(turn, company, contract.id), order.morale)
