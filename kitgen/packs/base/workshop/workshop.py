"""`repair.location` and `parts.level`: where the techs work, and what they can get."""

from dataclasses import dataclass, replace
from decimal import Decimal

from kitgen.model.campaign import CampaignState
from kitgen.model.company import Company
from kitgen.model.contract import Stage, Upshot
from kitgen.model.names import title
from kitgen.model.people import AdminFunction
from kitgen.model.units import Unit
from kitgen.model.working import Modifier, total_value
from kitgen.packs.base.roster.fleet import support_dropship
from kitgen.packs.base.roster.intake import store_factor
from kitgen.packs.base.roster.skills import admin_modifier
from kitgen.rules.adjusting import adjustable
from kitgen.rules.rulebook import Rules


@dataclass(frozen=True)
class Workshop:
    name: str
    step: int
    pace: Decimal  # multiplies a job's days
    supply: tuple[Modifier, ...]  # what the parts level is made of
    prices: Decimal = Decimal(1)  # Company Store
    bonus_parts: int = 0
    priced_by: str = "Company Store"  # why `prices` is not 1

    @property
    def parts_level(self) -> int:
        return max(0, total_value(self.supply))


@adjustable
def workshop_of(rules: Rules, campaign: CampaignState, company: Company) -> Workshop:
    """Today's, with events counted. Of several contracts, the best serves."""
    today = campaign.clock.date
    contracts = list(campaign.contracts_of(company, Stage.ACTIVE))
    if not contracts:
        return workshop_for(rules, company, None, today.year)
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


@adjustable
def workshop_for_unit(
    _rules: Rules, _campaign: CampaignState, _company: Company, _unit: Unit, usual: Workshop
) -> Workshop:
    """Where one unit is worked on. A pack may give some a place of their own."""
    return usual


def workshop_for(
    rules: Rules, company: Company, mission: str | None, year: int, rating: str | None = None
) -> Workshop:
    """On a mission or between contracts, before any event. A contract keeps its first day's."""
    standing = rules.row("parts.level-by-rating", rating or company.rating.letter)
    if mission:
        missions = rules.column("parts.level")
        row = missions.get(mission) or missions.row("other")
        step = row.integer("workshop") + standing.integer("contract-bonus")
        if support_dropship(company):
            step += rules.integer("repair.job", "support-dropship")
        step = min(step, rules.integer("repair.job", "best-field-workshop"))
        supply = [Modifier(label=title(mission), value=row.integer("parts"))]
    else:
        step = standing.integer("workshop")
        supply = [
            Modifier(label=f"Rating {company.rating}", value=standing.integer("parts")),
            admin_modifier(rules, company, AdminFunction.LOGISTICS),
        ]
    if era := rules.integer("parts.level-by-year", year):
        supply.append(Modifier(label=f"The year {year}", value=era))
    location = rules.row("repair.location", step)
    return Workshop(location.label, step, location.number("days"), tuple(supply))


def spend_bonus_part(campaign: CampaignState, company: Company) -> None:
    contracts = campaign.contracts_of(company, Stage.ACTIVE, standing=True)
    next(c for c in contracts if c.bonus_parts).bonus_parts -= 1
