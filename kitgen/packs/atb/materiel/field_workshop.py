"""`parts.level`: the workshop that a company has on a mission."""

from dataclasses import replace
from decimal import Decimal

from kitgen.model.campaign import CampaignState
from kitgen.model.company import Company
from kitgen.model.contract import Stage, Upshot
from kitgen.model.names import title
from kitgen.model.working import Modifier, total_value
from kitgen.packs.atb.company.fleet import support_dropship
from kitgen.packs.base.money.costs import store_factor
from kitgen.packs.base.system import Workshop
from kitgen.packs.base.workshop.workshop import home_workshop, workshop_at
from kitgen.rules.rulebook import Rules, per_rules


def workshop_for(
    rules: Rules, company: Company, mission: str | None, year: int, rating: str | None = None
) -> Workshop:
    """On a mission or between contracts, before any event. A contract keeps its first day's."""
    if not mission:
        return home_workshop(rules, company, year, rating)
    has_ship = bool(support_dropship(company))
    return _on_mission(rules, mission, year, rating or company.rating.letter, has_ship)


@per_rules
def _on_mission(rules: Rules, mission: str, year: int, rating: str, has_ship: bool) -> Workshop:
    standing = rules.row("parts.level-by-rating", rating)
    missions = rules.column("parts.level")
    row = missions.get(mission) or missions.row("other")
    step = row.integer("workshop") + standing.integer("contract-bonus")
    if has_ship:
        step += rules.integer("repair.job", "support-dropship")
    step = min(step, rules.integer("repair.job", "best-field-workshop"))
    supply = [Modifier(label=title(mission), value=row.integer("parts"))]
    return workshop_at(rules, step, supply, year)


def on_contract(rules: Rules, campaign: CampaignState, company: Company) -> Workshop | None:
    """Today's, with events counted. Of several contracts, the best serves."""
    today = campaign.clock.date
    contracts = list(campaign.contracts_of(company, Stage.ACTIVE))
    if not contracts:
        return None
    shops = [
        workshop_for(rules, company, c.mission, c.term[0].year, c.opening_rating) for c in contracts
    ]
    supplies = [
        (*shop.supply, *contract.effects_on(Upshot.PARTS, today))
        for shop, contract in zip(shops, contracts, strict=True)
    ]
    return replace(
        max(shops, key=lambda shop: shop.step),
        supply=max(supplies, key=total_value),
        prices=store_factor(rules, campaign, company),
        bonus_parts=sum(contract.bonus_parts for contract in contracts),
    )


def company_store(rules: Rules, campaign: CampaignState, company: Company) -> Decimal:
    """Repeats of the event do not add up."""
    contracts = campaign.contracts_of(company, Stage.ACTIVE, standing=True)
    if any(c.effects_on(Upshot.COMPANY_STORE, campaign.clock.date) for c in contracts):
        return rules.number("market.price", "company-store")
    return Decimal(1)
