"""`event.bonus`: rolling a windfall, handing it over, and claiming one that needs a choice."""

from datetime import timedelta
from decimal import Decimal
from typing import Annotated

from pydantic import Field

from kitgen.engine.turn import Turn
from kitgen.model.arguments import Arguments, Positional
from kitgen.model.battle import Battle
from kitgen.model.company import Company
from kitgen.model.contract import Contract
from kitgen.model.errors import KitgenError
from kitgen.model.messages import Message, drop
from kitgen.model.money import to_cents
from kitgen.model.names import find, new_id
from kitgen.model.people import Role
from kitgen.model.spoils import Prize
from kitgen.model.units import Damage, Machine
from kitgen.model.wording import cbills, counted, listed
from kitgen.packs.atb.battles.stakes import bonus_rolls
from kitgen.packs.atb.materiel.markets import roll_civilian
from kitgen.packs.atb.people.recruits import add_dependents, offer_recruit, waiting_until
from kitgen.packs.base.battles.accounts import company_of, remark
from kitgen.packs.base.money.value import value_in
from kitgen.packs.base.roster.enlisting import receive_unit
from kitgen.rules.rulebook import Rules


def cash_value(rules: Rules, machine: Machine) -> Decimal:
    return to_cents(value_in(rules, machine, Damage.UNDAMAGED))


class Claim(Arguments):
    prize: Annotated[str, Positional()]
    keep: bool = Field(default=False, description="Take the unit itself, and not its value.")
    role: Role | None = Field(default=None, description="A recruit's kind. Default: mechwarrior.")


def claim(turn: Turn, company: Company, arguments: Claim) -> None:
    """Collect a bonus: a unit or its value in cash, or a recruit of the kind that you name."""
    prizes = company.spoils.prizes
    if not prizes:
        raise KitgenError("No bonus is waiting.", "One that is left too long is settled for you.")
    names = {key: [prize.unit.name] if prize.unit else [] for key, prize in prizes.items()}
    key = find(arguments.prize, names, "waiting bonus")
    machine = prizes[key].unit
    if machine and arguments.role:
        raise KitgenError(f"The bonus is a {machine.name}, and not a recruit.", drop("role"))
    if not machine and (arguments.keep or arguments.role is Role.DEPENDENT):
        raise KitgenError("The bonus is a recruit.", Message("Name a kind, as in {role=tech}."))
    del prizes[key]
    if machine is None:
        offer_recruit(
            turn, company, f"{company.id}.bonus-{key}", arguments.role or Role.MECHWARRIOR
        )
    elif arguments.keep:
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


def award_bonuses(
    turn: Turn, company: Company, contract: Contract, subject: str, count: int
) -> list[str]:
    """What was won, in words. Whatever needs a choice waits among the company's prizes."""
    slots = (f"{subject}.bonus-{number}" for number in range(1, count + 1))
    return [_award(turn, company, contract, slot) for slot in slots]


def _award(turn: Turn, company: Company, contract: Contract, subject: str) -> str:
    bonus = turn.roll("event.bonus", subject)
    match bonus.result:
        case "dependents":
            add_dependents(turn, company, subject, bonus.row.integer("number"))
            return counted(bonus.row.integer("number"), "dependent")
        case "bonus-parts":
            contract.bonus_parts += bonus.row.integer("number")
            return counted(bonus.row.integer("number"), "bonus part")
        case "recruit":
            _hold(turn, company, None)
            return "a recruit of the company’s choice"
        case "civilian-vehicle" | "apc" | "civilian-mech":
            machine = roll_civilian(turn, subject, bonus.result)
            _hold(turn, company, machine)
            return f"one {machine.name} or its value"
    return f"{bonus.describe()}, for the GM to award"


def _hold(turn: Turn, company: Company, unit: Machine | None) -> None:
    prizes = company.spoils.prizes
    until = turn.today + timedelta(days=turn.rules.integer("bonus.terms", "days"))
    key = new_id(unit.name.split()[0] if unit else "recruit", prizes)
    prizes[key] = Prize(unit=unit, until=waiting_until(turn, until))


def roll_bonuses(turn: Turn, battle: Battle) -> None:
    if not battle.contract:
        return
    company, contract = company_of(turn, battle), turn.campaign.contracts[battle.contract]
    if won := award_bonuses(turn, company, contract, battle.id, bonus_rolls(turn, battle)):
        remark(turn, battle, f"The company earns {listed(won)}.")
