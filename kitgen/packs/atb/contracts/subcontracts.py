"""`contract.subcontract`: local work on top of a garrison."""

from kitgen.engine.turn import Turn
from kitgen.model.campaign import Books, CampaignState
from kitgen.model.company import Company
from kitgen.model.contract import Contract, Stage
from kitgen.model.dates import add_months, long_date
from kitgen.model.people import AdminFunction
from kitgen.model.wording import counted
from kitgen.packs.atb.contracts.drafting import describe_offer, draft_offer
from kitgen.packs.atb.points import Offers
from kitgen.packs.atb.records import OfferTerms
from kitgen.packs.base.roster.skills import admin_modifier
from kitgen.rules.rulebook import Rules

GARRISON_DUTY = "garrison-duty"


def subcontract_limit(rules: Rules, company: Company) -> int:
    return rules.integer("contract.subcontract-limit", company.rating.letter)


def running_subcontracts(books: Books, company: Company) -> list[Contract]:
    return [c for c in books.contracts_of(company, Stage.SIGNED, Stage.ACTIVE) if c.parent]


def roll_subcontract(turn: Turn, company: Company) -> None:
    rules, garrison = turn.rules, turn.campaign.running_contract(company)
    if not garrison or garrison.mission != GARRISON_DUTY or garrison.stage is not Stage.ACTIVE:
        return
    if Offers.of(turn.rules).is_dead_end(turn, garrison):
        return
    running = running_subcontracts(turn.campaign, company)
    if company.rogue_since or len(running) >= subcontract_limit(rules, company):
        return
    admin = admin_modifier(rules, company, AdminFunction.HUMAN_RESOURCES)
    if turn.roll("contract.subcontract", garrison.id, plus=[admin]).result == "offered":
        offer = draft_offer(turn, company, OfferTerms(), garrison=garrison)
        too_long = (
            " It would outlast the garrison."
            if obstacle(turn.rules, turn.campaign, company, offer)
            else ""
        )
        turn.report(describe_offer(offer) + too_long, company)


def obstacle(rules: Rules, campaign: CampaignState, company: Company, offer: Contract) -> str:
    """Why a subcontract cannot be signed today, or nothing."""
    garrison = campaign.contracts.get(offer.parent or "")
    if garrison is None or garrison.stage is not Stage.ACTIVE:
        return "the contract that it belongs to is not in progress"
    if garrison.mission != GARRISON_DUTY:
        return f"the company is on {garrison.mission_name}, and not Garrison Duty"
    limit = subcontract_limit(rules, company)
    if (running := len(running_subcontracts(campaign, company))) >= limit:
        allowed = counted(limit, "subcontract")
        return f"rating {company.rating} allows {allowed} at once, and the company has {running}"
    if (end := add_months(campaign.clock.date, offer.months)) > garrison.term[1]:
        return (
            f"it would end on {long_date(end)}, and the garrison on {long_date(garrison.term[1])}"
        )
    return ""
