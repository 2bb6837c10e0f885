"""Each character's own C-bills."""

from collections.abc import Callable
from decimal import Decimal

from pydantic import Field

from kitgen.engine.turn import Turn
from kitgen.model.arguments import Arguments
from kitgen.model.company import Company
from kitgen.model.fields import Money
from kitgen.model.messages import Message
from kitgen.model.money import ZERO, instalments, to_cents
from kitgen.model.people import Person
from kitgen.model.wording import cbills
from kitgen.packs.base.money.costs import require_cash, salary
from kitgen.packs.pbp.characters import Who
from kitgen.packs.pbp.ratings import (
    find_member,
    members,
)
from kitgen.packs.pbp.state import PACK, Character


class Pay(Arguments):
    person: Who
    amount: Money = Field(description="From the treasury to the purse. Below zero, the other way.")


def pay(turn: Turn, company: Company, order: Pay) -> None:
    """Move C-bills between the treasury and a character's own purse."""
    person = company.people[find_member(company, order.person)]
    require_cash(turn, company, order.amount, f"Paying {person.name}")
    spend(turn, company, person, -order.amount, "That payment (pbp.characters)")
    way = "to" if order.amount > 0 else "in by"
    turn.post(company, -order.amount, "purses", f"Paid {way} {person.name}")
    purse = person.kept_by(PACK, Character).cash
    turn.report(f"{person.name} now has {cbills(purse)} C-bills.", company)


def spend(turn: Turn, company: Company, person: Person, cost: Decimal, what: str) -> None:
    character = person.kept_by(PACK, Character)
    if cost > character.cash:
        turn.forbid(
            company,
            f"{what} costs {cbills(cost)}, and {person.name} has {cbills(character.cash)}.",
            Message("{person.pay} fills a purse from the treasury."),
        )
    character.cash = max(ZERO, character.cash - cost)


def bank_salaries(usual: Callable[[Turn, Company], None], turn: Turn, company: Company) -> None:
    usual(turn, company)
    if turn.rules.is_on("purses"):
        for person in members(company).values():
            person.kept_by(PACK, Character).cash += to_cents(salary(turn.rules, person))


def bank_dividends(turn: Turn, company: Company) -> None:
    """The month's shareholders' cut, a share at a time, so that no cent is lost."""
    entries = (e for e in turn.campaign.ledger.entries if e.category == "shareholders")
    cut = -sum((entry.change_for(company.id) for entry in entries), ZERO)
    held = sum(person.shares for person in company.people.values())
    if cut <= 0 or not held or not turn.rules.is_on("purses"):
        return
    each = instalments(cut, held)
    for person in company.people.values():
        theirs, each = each[: person.shares], each[person.shares :]
        if theirs and person.role.fights:
            person.kept_by(PACK, Character).cash += max(ZERO, sum(theirs, ZERO))
