"""`event.bonus`: rolling a windfall and handing it over."""

from datetime import timedelta

from kitgen.engine.turn import Turn
from kitgen.model.battle import Battle
from kitgen.model.company import Company
from kitgen.model.contract import Contract
from kitgen.model.names import new_id
from kitgen.model.spoils import Prize
from kitgen.model.units import Machine
from kitgen.model.wording import counted, listed
from kitgen.packs.atb.battles.stakes import bonus_rolls
from kitgen.packs.atb.materiel.models import roll_civilian
from kitgen.packs.atb.people.joining import add_dependents, waiting_until
from kitgen.packs.base.battles.accounts import company_of, remark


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
    company, contract = company_of(turn, battle), turn.campaign.contracts[battle.contract]
    if won := award_bonuses(turn, company, contract, battle.id, bonus_rolls(turn, battle)):
        remark(turn, battle, f"The company earns {listed(won)}.")
