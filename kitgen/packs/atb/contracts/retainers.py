"""`contract.retainer`: an employer who wants the company for itself."""

from collections import Counter
from typing import Annotated

from pydantic import Field

from kitgen.engine.turn import Turn
from kitgen.model.arguments import Arguments, Positional
from kitgen.model.company import Company
from kitgen.model.contract import Contract, Party, Verdict
from kitgen.model.errors import KitgenError
from kitgen.model.fields import Choice, Name
from kitgen.model.messages import Command, Message
from kitgen.packs.atb.contracts.parties import is_nameless
from kitgen.packs.atb.points import Offers
from kitgen.packs.base.universe.factions import HOUSE, typed_party
from kitgen.rules.rulebook import Rules

RETAINER = "contract.retainer"

_WORTH = {Verdict.SUCCESS: 1, Verdict.PARTIAL: 0, Verdict.FAILURE: -1, Verdict.BREACHED: -1}


def balances(company: Company) -> Counter[str]:
    """Successes less failures, by employer."""
    balance: Counter[str] = Counter()
    for past in company.record:
        balance[past.employer] += _WORTH[past.verdict]
    return balance


def balance_needed(rules: Rules) -> int:
    return rules.integer("contract.special-terms", "retainer-balance")


def review_after(turn: Turn, contract: Contract) -> None:
    if not Offers.of(turn.rules).is_dead_end(turn, contract):
        review_retainer(turn, turn.campaign.companies[contract.company], contract.employer)


def review_retainer(turn: Turn, company: Company, employer: Party) -> None:
    """The balance with this employer has just changed."""
    dealings, balance = company.dealings, balances(company)[employer.id]
    is_held = dealings.retainer is not None and dealings.retainer.id == employer.id
    if balance < balance_needed(turn.rules):
        if is_held:
            dealings.retainer = None
            turn.report(f"{employer.name} ends its retainer, at a balance of {balance}.", company)
        if dealings.retainer_offer and dealings.retainer_offer.id == employer.id:
            _close_offer(turn, company)
    elif not dealings.retainer and not is_nameless(turn.rules, employer):
        dealings.retainer_offer = employer.model_copy()
        turn.report(f"{employer.name} offers a retainer, at a balance of {balance}.", company)
        turn.ask(
            f"retainer-{company.id}",
            company,
            RETAINER,
            Message(
                "{} would make every offer, with better clauses, if you answer {}.",
                employer.name,
                Command("contract.retainer", "accept"),
            ),
            optional=True,
            answers={
                "Accept it": Command("contract.retainer", "accept"),
                "Decline it": Command("contract.retainer", "decline"),
            },
        )


def answer_by_default(turn: Turn, company: Company, _prompt: str = "") -> None:
    """Only a Great House pays well enough to be the company's one employer."""
    if employer := company.dealings.retainer_offer:
        is_wanted = employer.kind == HOUSE and not company.dealings.retainer
        is_earned = balances(company)[employer.id] >= balance_needed(turn.rules)
        answer = Answer.ACCEPT if is_wanted and is_earned else Answer.DECLINE
        answer_retainer(turn, company, Retain(answer=answer))


class Answer(Choice):
    ACCEPT = "accept"
    DECLINE = "decline"
    END = "end"


class Retain(Arguments):
    answer: Annotated[Answer, Positional()]
    employer: Name | None = Field(default=None, description="Default: whoever has offered one.")


def answer_retainer(turn: Turn, company: Company, order: Retain) -> None:
    """Accept or decline a retainer, or end the one that the company holds."""
    dealings, needed = company.dealings, balance_needed(turn.rules)
    if order.answer is Answer.END:
        _resign(turn, company)
        return
    employer = typed_party(turn, order.employer) if order.employer else dealings.retainer_offer
    if employer is None or (order.answer is Answer.DECLINE and not dealings.retainer_offer):
        raise KitgenError(
            "No retainer is on offer.", Message("{contract.standing} shows how near one is.")
        )
    if order.answer is Answer.DECLINE:
        _close_offer(turn, company)
        turn.report("Declined the retainer.", company)
        return
    if dealings.retainer:
        cause = f"The company is on retainer to {dealings.retainer.name} (contract.retainer)."
        turn.forbid(company, cause)
    if (balance := balances(company)[employer.id]) < needed:
        turn.forbid(
            company,
            f"A retainer needs a balance of {needed}, and that with {employer.name} is {balance} "
            "(contract.retainer).",
            Message("Enter earlier contracts with {contract.past}."),
        )
    _accept(turn, company, employer)


def _accept(turn: Turn, company: Company, employer: Party) -> None:
    company.dealings.retainer = employer.model_copy()
    _close_offer(turn, company)
    turn.report(f"On retainer to {employer.name}, who makes every offer from now on.", company)


def _close_offer(turn: Turn, company: Company) -> None:
    company.dealings.retainer_offer = None
    turn.answered(company, RETAINER)


def _resign(turn: Turn, company: Company) -> None:
    held = company.dealings.retainer
    if held is None:
        raise KitgenError("The company holds no retainer.")
    balance, needed = balances(company)[held.id], balance_needed(turn.rules)
    if balance >= needed:
        turn.forbid(
            company,
            f"A retainer lasts until the balance falls below {needed}, and that with {held.name} "
            f"is {balance} (contract.retainer).",
        )
    company.dealings.retainer = None
    turn.report(f"The retainer with {held.name} is over.", company)
