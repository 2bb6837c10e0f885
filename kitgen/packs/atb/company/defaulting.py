"""A company that defaults on a loan goes rogue, until the GM pardons it."""

from pydantic import Field

from kitgen.engine.turn import Turn
from kitgen.model.arguments import Arguments
from kitgen.model.company import Company
from kitgen.model.errors import KitgenError
from kitgen.model.messages import Message
from kitgen.model.wording import cbills
from kitgen.packs.atb.company import caretaker
from kitgen.packs.atb.company.rating import update_rating
from kitgen.packs.base.money.loans import Bank


def default_on(turn: Turn, company: Company, key: str) -> None:
    loan = company.holdings.loans[key]
    loan.defaulted = True
    company.holdings.defaults += 1
    company.rogue_since = company.rogue_since or turn.today
    turn.report(
        f"The company defaults on {key}, owing {cbills(loan.balance)}, and is declared rogue. "
        "It gets no offers or loans until the GM pardons it "
        + Message("({company.pardon}).", spelling="bare"),
        company,
    )
    update_rating(turn, company)


class Pardon(Arguments):
    forgive: bool = Field(default=False, description="Write off the defaulted loans too.")


def pardon(turn: Turn, company: Company, order: Pardon) -> None:
    """Make a rogue company lawful again. A default stays on its record."""
    loans = company.holdings.loans
    forgiven = [key for key, loan in loans.items() if loan.defaulted and order.forgive]
    if not (company.rogue_since or forgiven):
        raise KitgenError("The company is not rogue, so there is nothing to pardon.")
    for key in forgiven:
        turn.report(f"{cbills(loans.pop(key).balance)} is written off on {key}.", company)
    make_lawful(turn, company)


def make_lawful(turn: Turn, company: Company) -> None:
    company.rogue_since = None
    turn.report("The company is pardoned.", company)
    update_rating(turn, company)


BANK = Bank(
    foreclose=default_on,
    warning="{shortfall} Raise the rest, or the next advance is a default and the company goes "
    "rogue.",
    raise_cash=caretaker.meet_instalment,
)
