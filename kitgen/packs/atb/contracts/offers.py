"""`contract.offers`: the month's offers and subcontracts, and when they stop the calendar."""

from collections.abc import Iterable
from typing import Annotated

from kitgen.engine.turn import Turn
from kitgen.model.arguments import Arguments, Positional, Shown
from kitgen.model.campaign import Books, CampaignState
from kitgen.model.company import Company
from kitgen.model.contract import Contract, Party, Stage
from kitgen.model.dates import add_months, long_date
from kitgen.model.errors import KitgenError
from kitgen.model.messages import Command
from kitgen.model.people import AdminFunction
from kitgen.model.wording import counted
from kitgen.packs.atb.contracts.drafting import describe_offer, draft_offer
from kitgen.packs.atb.contracts.finding import find_offer
from kitgen.packs.atb.points import Offers
from kitgen.packs.atb.records import OfferTerms
from kitgen.packs.base.house.adventure import bring_on_what_is_due
from kitgen.packs.base.roster.skills import admin_modifier
from kitgen.packs.base.universe.factions import (
    capital_of,
    is_backwater,
    is_hiring_hall,
    is_minor_world,
    party,
)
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


SIGN = "contract.sign"


def make_first_offers(turn: Turn, company: Company) -> None:
    offers = Offers.of(turn.rules)
    bring_on_what_is_due(turn, company)
    if company.episodes or offers.other_work(turn, company):
        return  # an adventure opens with its own contract alone
    for offer in (offers.roll or _first_offers)(turn, company):
        turn.report(describe_offer(offer), company)
    ask_to_sign(turn, company)


def _first_offers(turn: Turn, company: Company) -> list[Contract]:
    number = turn.rules.integer("contract.offers-location", "first-day")
    return [draft_offer(turn, company, OfferTerms()) for _ in range(number)]


def _monthly_offers(turn: Turn, company: Company) -> list[Contract]:
    employers = _employers(turn, company)
    return [draft_offer(turn, company, OfferTerms(), known=known) for known in employers]


def make_monthly_offers(turn: Turn, company: Company) -> None:
    if Offers.of(turn.rules).other_work(turn, company):
        return
    is_busy = turn.campaign.running_contract(company) is not None
    if company.founded == turn.today:
        if is_busy:  # with a garrison, which may have brought a subcontract
            ask_to_sign(turn, company)
        return
    if company.rogue_since:
        company.dealings.promises = []
        if not is_busy:
            turn.report("No lawful employer will hire a rogue company.", company)
        return
    # A forecast's run ends with its contract, before it could sign another.
    is_unread = is_busy and not turn.keeps_records
    offers = [] if is_unread else (Offers.of(turn.rules).roll or _monthly_offers)(turn, company)
    if not is_busy:
        for line in map(describe_offer, offers) if offers else ["Nobody is hiring this month."]:
            turn.report(line, company)
    ask_to_sign(turn, company)


def _employers(turn: Turn, company: Company) -> list[Party | None]:
    """One for each of the month's offers. None is still to be rolled."""
    rules, place, today, dealings = turn.rules, company.place, turn.today, company.dealings
    facts: dict[str, str | bool] = {"rating": company.rating.value}
    capital = None
    if not company.journey:
        facts["minor-world"] = is_minor_world(rules, place, today)
        facts["backwater"] = is_backwater(rules, place, today)
        facts["hiring-hall"] = is_hiring_hall(rules, place.world, today)
        capital = capital_of(rules, place.world, today.year)
    number = turn.roll("contract.offers", company.id, facts).row.integer()
    employers: list[Party | None] = [None] * number
    if capital:
        more = rules.integer("contract.offers-location", "capital")
        employers += [party(rules, capital, today.year)] * more
    returning = [promise.employer for promise in dealings.promises if promise.due <= today]
    dealings.promises = [promise for promise in dealings.promises if promise.due > today]
    return [dealings.retainer] * len(employers) if dealings.retainer else [*employers, *returning]


def signable(turn: Turn, company: Company) -> list[Contract]:
    if company.rogue_since:
        return []
    offers = turn.campaign.contracts_of(company, Stage.OFFER)
    if turn.campaign.running_contract(company) or company.journey:
        return [
            offer
            for offer in offers
            if offer.parent and not obstacle(turn.rules, turn.campaign, company, offer)
        ]
    return [offer for offer in offers if not offer.parent and not is_left_behind(company, offer)]


def is_left_behind(company: Company, offer: Contract) -> bool:
    return offer.sequel is not None and offer.world != company.place.world


def ask_to_sign(turn: Turn, company: Company) -> None:
    turn.answered(company, SIGN)
    if not (offers := signable(turn, company)):
        return
    first, lapses = offers[0], long_date(min(offer.lapses for offer in offers))
    what = counted(len(offers), "subcontract" if first.parent else "offer")
    answers = {
        "Read it": Command("contract.show", first.id),
        "Sign it": Command("contract.sign", first.id),
    }
    turn.ask(
        f"offers-{company.id}",
        company,
        SIGN,
        f"{what} on the table until {lapses}.",
        optional=True,
        answers=answers if first.parent else {},
    )


def ask_to_sign_after(turn: Turn, contract: Contract) -> None:
    """Offers that came while the company was busy went unannounced."""
    company = turn.campaign.companies[contract.company]
    if not contract.parent:
        for offer in signable(turn, company):
            if offer.sequel is None or offer.offered < turn.today:
                turn.report(describe_offer(offer), company)
    ask_to_sign(turn, company)


def withdraw_offers(turn: Turn, company: Company, offers: Iterable[Contract]) -> None:
    for offer in list(offers):
        del turn.campaign.contracts[offer.id]
    if not any(turn.campaign.contracts_of(company, Stage.OFFER)):
        turn.answered(company, SIGN)


def withdraw_lapsed_offers(turn: Turn, company: Company) -> None:
    for offer in turn.campaign.contracts_of(company, Stage.OFFER):
        if offer.lapses < turn.today:
            del turn.campaign.contracts[offer.id]


class Decline(Arguments):
    offer: Annotated[str | None, Positional(), Shown("OFFER")] = None


def decline(turn: Turn, company: Company, arguments: Decline) -> None:
    """Turn down one offer, or all of them."""
    offers = list(turn.campaign.contracts_of(company, Stage.OFFER))
    if not offers:
        raise KitgenError("There is no offer to decline.")
    for offer in [find_offer(turn, company, arguments.offer)] if arguments.offer else offers:
        del turn.campaign.contracts[offer.id]
        turn.report(f"Declined {offer.id}: {offer.title}.", company)
    ask_to_sign(turn, company)
