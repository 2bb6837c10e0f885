"""Which offers tonight's papers show: those that the company could sign as things stand."""

from kitgen.model.contract import Contract, Stage
from kitgen.packs.atb.contracts.offers import is_left_behind
from kitgen.packs.atb.contracts.subcontracts import obstacle
from kitgen.views.document import Request


def while_an_offer_can_be_signed(request: Request) -> bool:
    offers = request.live.contracts_of(request.find_company(), Stage.OFFER)
    return any(_can_be_signed(request, offer) for offer in offers)


def is_running_or_can_be_signed(request: Request) -> bool:
    contract = request.live.contracts.get(request.subject or "")
    if contract is not None and contract.stage is Stage.OFFER:
        return _can_be_signed(request, contract)
    return contract is not None and contract.is_running


def _can_be_signed(request: Request, offer: Contract) -> bool:
    campaign, company = request.live, request.find_company()
    if offer.parent:
        return not obstacle(request.rules, campaign, company, offer)
    is_busy = campaign.running_contract(company) or company.journey
    return not (is_busy or is_left_behind(company, offer))
