"""Reputation, peacetime cost and halls on the GM's screen."""

from collections.abc import Iterator

from kitgen.model.campaign import CampaignState
from kitgen.model.company import Company
from kitgen.model.contract import Stage
from kitgen.model.messages import Command, Message
from kitgen.model.names import title
from kitgen.model.wording import plain, signed
from kitgen.model.working import total_amount
from kitgen.packs.camops.halls import footing_of, open_halls
from kitgen.packs.camops.pay import base_payment, unit_prices
from kitgen.packs.camops.peacetime import is_on_garrison, peacetime_cost, peacetime_lines
from kitgen.packs.camops.reputation import Reputation, reputation
from kitgen.packs.camops.stages import party_of
from kitgen.packs.camops.state import ForceType, Profile, deal_of, force_of, read
from kitgen.rules.rulebook import Rules
from kitgen.views.listing import Facts, Listing, Rows
from kitgen.views.request import Request


def describe_reputation(standing: Reputation) -> str:
    return f"{standing.score}: {signed(standing.modifier)} to dice, pay × {plain(standing.factor)}"


def describe_force(rules: Rules, company: Company, year: int) -> str:
    force, profile = force_of(rules, company), read(company, Profile)
    serves = force is ForceType.GOVERNMENT and profile.state
    state = f" ({party_of(rules, profile.state or '', year).name})" if serves else ""
    return f"A {force} force{state}" + ", seeking covert work" * profile.seeks_covert


def summary(rules: Rules, campaign: CampaignState, company: Company) -> Iterator[tuple[str, str]]:
    today = campaign.clock.date
    yield "CamOps", f"Reputation {describe_reputation(reputation(rules, company, today))}"
    hall = footing_of(rules, campaign, company, today).hall
    duty = "On garrison duty" if is_on_garrison(rules, campaign, company) else hall.label
    yield "Hiring", f"{describe_force(rules, company, today.year)}. {duty}."
    for offer in campaign.contracts_of(company, Stage.OFFER):
        if (deal := deal_of(offer)) and (other := deal.job.instead):
            command = Message("{}", Command("contract.mission", offer.id, other), spelling="bare")
            yield "Choice", f"{offer.id} may be {title(other)} instead: " + command


def show_reputation(request: Request) -> Facts:
    """The reputation score, line by line."""
    standing = reputation(request.rules, request.find_company(), request.live.clock.date)
    return {
        "score": standing.score,
        "rating": plain(standing.rating),
        "modifier": standing.modifier,
        "pay_factor": plain(standing.factor),
        "lines": [
            {"part": line.label, "working": line.working, "points": line.value}
            for line in standing.lines
        ],
    }


def show_peacetime(request: Request) -> Facts:
    """The monthly peacetime cost, and the base payment that follows from it."""
    rules, company = request.rules, request.find_company()
    lines, prices = peacetime_lines(rules, company), unit_prices(company)
    return {
        "peacetime_cost": total_amount(lines),
        "entered_for_contracts": read(company, Profile).peacetime_cost,
        "unit_prices": prices,
        "base_payment": base_payment(rules, peacetime_cost(rules, company), prices),
        "lines": [
            {"item": line.label, "working": line.working, "amount": line.amount} for line in lines
        ],
    }


def list_halls(request: Request) -> Rows:
    """The hiring halls that are open, with what each adds to the rolls."""
    rules, campaign = request.rules, request.live
    return [
        {"world": world, "class": hall}
        | {
            stage: rules.row("camops.hiring-hall", hall).integer(stage)
            for stage in ("offers", "employer", "mission")
        }
        for world, hall in open_halls(rules, campaign, campaign.clock.date).items()
    ]


LISTINGS = [
    Listing("reputation.show", show_reputation),
    Listing("company.peacetime", show_peacetime),
    Listing("hall.list", list_halls),
]
