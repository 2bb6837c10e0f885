"""Claiming the bonuses that need a choice: a unit or its value, and a recruit's kind."""

from decimal import Decimal
from typing import Annotated

from pydantic import Field

from kitgen.engine.turn import Turn
from kitgen.model.arguments import Arguments, Positional
from kitgen.model.company import Company
from kitgen.model.errors import KitgenError
from kitgen.model.messages import Message, drop
from kitgen.model.money import to_cents
from kitgen.model.names import find
from kitgen.model.people import Role
from kitgen.model.units import Damage, Machine
from kitgen.model.wording import cbills
from kitgen.packs.atb.people.joining import offer_recruit
from kitgen.packs.base.money.value import value_in
from kitgen.packs.base.roster.enlisting import receive_unit
from kitgen.rules.rulebook import Rules


def cash_value(rules: Rules, machine: Machine) -> Decimal:
    return to_cents(value_in(rules, machine, Damage.UNDAMAGED))


class Claim(Arguments):
    prize: Annotated[str, Positional()]
    keep: bool = Field(default=False, description="Take the unit itself, and not its value.")
    role: Role | None = Field(default=None, description="A recruit's kind. Default: mechwarrior.")


def claim(turn: Turn, company: Company, order: Claim) -> None:
    """Collect a bonus: a unit or its value in cash, or a recruit of the kind that you name."""
    prizes = company.spoils.prizes
    if not prizes:
        raise KitgenError("No bonus is waiting.", "One that is left too long is settled for you.")
    names = {key: [prize.unit.name] if prize.unit else [] for key, prize in prizes.items()}
    key = find(order.prize, names, "waiting bonus")
    machine = prizes[key].unit
    if machine and order.role:
        raise KitgenError(f"The bonus is a {machine.name}, and not a recruit.", drop("role"))
    if not machine and (order.keep or order.role is Role.DEPENDENT):
        raise KitgenError("The bonus is a recruit.", Message("Name a kind, as in {role=tech}."))
    del prizes[key]
    if machine is None:
        offer_recruit(turn, company, f"{company.id}.bonus-{key}", order.role or Role.MECHWARRIOR)
    elif order.keep:
        unit = receive_unit(turn, company, machine)
        turn.report(f"The {machine.name} ({unit}) joins the company.", company)
    else:
        memo = f"Bonus, in place of the {machine.name}"
        paid = turn.post(company, cash_value(turn.rules, machine), "bonus", memo)
        turn.report(f"{memo}: {cbills(paid)}.", company)


def settle_prizes(turn: Turn, company: Company) -> None:
    for key, prize in list(company.spoils.prizes.items()):
        if turn.unattended or prize.until < turn.today:
            claim(turn, company, Claim(prize=key))
