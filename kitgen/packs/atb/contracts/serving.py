"""A signed contract's start, payments and end."""

from datetime import timedelta
from typing import Annotated

from pydantic import Field

from kitgen.engine.steps import Phase
from kitgen.engine.turn import Turn
from kitgen.model.arguments import Arguments, Positional, Shown
from kitgen.model.battle import BattleKind
from kitgen.model.company import Company, PastContract
from kitgen.model.contract import Contract, Morale, Payment, Quality, ScoreLine, Stage, Verdict
from kitgen.model.wording import cbills
from kitgen.packs.atb.company.deployment import ARRANGE
from kitgen.packs.atb.company.lances import describe_requirement, required_lances
from kitgen.packs.atb.contracts.finding import find_running
from kitgen.packs.atb.contracts.score import (
    add_score,
    final_verdict,
)
from kitgen.packs.atb.points import Battles, Contracts


def start_contracts(turn: Turn, company: Company) -> None:
    started = []
    for contract in turn.campaign.contracts_of(company, Stage.SIGNED):
        if contract.term[0] <= turn.today:
            started.append(contract)
            contract.stage = Stage.ACTIVE
            contract.opening_rating = Quality(company.rating.letter)
            if not contract.parent:
                contract.required_lances = required_lances(turn.rules, company)
            required = describe_requirement(turn.rules, contract, contract.required_lances)
            turn.report(f"{contract.title} begins. It requires {required}.", company)
    if started:
        Contracts.of(turn.rules).started(turn, company, started)
    for contract in started:
        turn.announce(Phase.CONTRACT_STARTED, contract)


def pay_instalments(turn: Turn, company: Company) -> None:
    for contract in turn.campaign.contracts_of(company, Stage.SIGNED, Stage.ACTIVE):
        for payment in _unpaid(contract):
            if payment.due <= turn.today:
                _pay(turn, company, contract, payment)


def end_early(turn: Turn, contract: Contract, how: Verdict) -> ScoreLine | None:
    """An early victory or a lost base. The contract is settled tomorrow."""
    if contract.ends_early is Verdict.FAILURE or contract.ends_early is how:
        return None
    contract.ends_early = how
    contract.end = min(contract.term[1], turn.today + timedelta(days=1))
    cancel_battles(turn, contract)
    return add_score(turn, contract, "early-victory") if how is Verdict.SUCCESS else None


def cancel_battles(turn: Turn, contract: Contract, *, sparing: BattleKind | None = None) -> None:
    """Those still to be fought, except of the kind spared."""
    campaign = turn.campaign
    for key, battle in list(campaign.battles.items()):
        if battle.contract == contract.id and not battle.result and battle.kind is not sparing:
            Battles.of(turn.rules).cancelled(turn, battle)
            del campaign.battles[key]
            campaign.prompts.pop(key, None)


def end_contracts(turn: Turn, company: Company) -> None:
    for contract in turn.campaign.contracts_of(company, Stage.ACTIVE):
        if contract.term[1] <= turn.today:
            _settle(turn, company, contract)


def _settle(
    turn: Turn,
    company: Company,
    contract: Contract,
    ruling: Verdict | None = None,
) -> None:
    """Every way out of a contract passes through here, so that none skips a payment."""
    if Contracts.of(turn.rules).settle(turn, company, contract, ruling):
        return
    ran_its_term = contract.term[1] <= turn.today and contract.ends_early is None
    cancel_battles(turn, contract)
    turn.answered(company, ARRANGE)
    by_score = final_verdict(turn, contract, served=ran_its_term or bool(contract.ends_early))
    verdict = ruling or by_score
    contract.stage, contract.verdict = Stage.ENDED, verdict
    contract.start, contract.end = min(contract.term[0], turn.today), turn.today
    how = "with its base lost and" if contract.ends_early is Verdict.FAILURE else "on"
    turn.report(f"{contract.title} ends: {verdict}, {how} a score of {contract.score}.", company)

    if ran_its_term or verdict is Verdict.SUCCESS:
        for payment in _unpaid(contract):
            _pay(turn, company, contract, payment)
    past = PastContract(
        contract=contract.id, employer=contract.employer.id, verdict=verdict, ended=turn.today
    )
    company.record.append(past)
    contract.secret.effects, contract.bonus_parts = [], 0
    contract.secret.morale, contract.secret.routed_until = Morale.NORMAL, None
    for subcontract in turn.campaign.contracts_of(company, Stage.OFFER, Stage.SIGNED, Stage.ACTIVE):
        if subcontract.parent != contract.id:
            continue
        if subcontract.is_running:
            _settle(turn, company, subcontract)
        else:
            del turn.campaign.contracts[subcontract.id]
    turn.announce(Phase.CONTRACT_ENDED, contract)


def _unpaid(contract: Contract) -> list[Payment]:
    return [p for p in contract.pay.schedule if not p.paid] if contract.pay else []


def _pay(turn: Turn, company: Company, contract: Contract, payment: Payment) -> None:
    assert contract.pay
    payment.paid = turn.today
    memo = f"Contract pay, {payment.label.lower()}"
    turn.post(company, payment.amount, "contract-pay", memo, contract.id)
    memo = f"Shareholders’ cut, {contract.pay.share_percent}%"
    cut = turn.post(company, -payment.shareholders, "shareholders", memo, contract.id)
    if not payment.amount:
        return
    shared = f", of which {cbills(-cut)} goes to the shareholders" if cut else ""
    turn.report(f"{payment.label} received: {cbills(payment.amount)}{shared}.", company)


class Close(Arguments):
    contract: Annotated[str | None, Positional(), Shown("CONTRACT")] = None
    verdict: Verdict | None = Field(
        default=None, description="Default: by the score. A company that walks out has breached."
    )


def close(turn: Turn, company: Company, order: Close) -> None:
    """End a contract today. Only a success earns the instalments still to come."""
    end_today(turn, company, find_running(turn, company, order.contract), order.verdict)


def end_today(turn: Turn, company: Company, contract: Contract, ruling: Verdict | None) -> None:
    if company.journey and not company.journey.jumps_made:
        company.journey = None
    _settle(turn, company, contract, ruling)
