"""The offer or contract that a command means."""

from kitgen.engine.turn import Turn
from kitgen.model.company import Company
from kitgen.model.contract import Contract, Stage
from kitgen.model.dates import long_date
from kitgen.model.errors import KitgenError
from kitgen.model.messages import Message
from kitgen.model.names import find


def find_offer(turn: Turn, company: Company, typed: str) -> Contract:
    offer = _find(turn, company, typed)
    if offer.signed:
        raise KitgenError(f"{offer.id} was signed on {long_date(offer.signed)}.")
    return offer


def find_contract(turn: Turn, company: Company, typed: str | None) -> Contract:
    """At any stage. With no name, the one that is running."""
    usual = turn.campaign.running_contract(company) or turn.campaign.standing_duty(company)
    contract = _find(turn, company, typed) if typed else usual
    if contract is None:
        raise KitgenError("The company is not under contract.", Message("See {contract.list}."))
    return contract


def find_running(turn: Turn, company: Company, typed: str | None) -> Contract:
    contract = find_contract(turn, company, typed)
    if contract.stage is Stage.OFFER:
        raise KitgenError(f"{contract.id} is only an offer.", "Sign it first.")
    if contract.stage is Stage.ENDED:
        raise KitgenError(f"{contract.id} ended on {long_date(contract.term[1])}, and is settled.")
    return contract


def find_active(turn: Turn, company: Company, typed: str | None) -> Contract:
    contract = find_running(turn, company, typed)
    if contract.stage is not Stage.ACTIVE:
        start = long_date(contract.term[0])
        raise KitgenError(f"{contract.id} does not start until {start}.", "Advance to that day.")
    return contract


def _find(turn: Turn, company: Company, typed: str) -> Contract:
    names = {c.id: c.other_names for c in turn.campaign.contracts_of(company, standing=True)}
    return turn.campaign.contracts[find(typed, names, "offer or contract")]
