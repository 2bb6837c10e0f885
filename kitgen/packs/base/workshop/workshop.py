"""`repair.location` and `parts.level`: where the techs work, and what they can get."""

from collections.abc import Callable
from dataclasses import dataclass
from decimal import Decimal

from kitgen.model.campaign import CampaignState
from kitgen.model.company import Company
from kitgen.model.contract import Stage
from kitgen.model.people import AdminFunction
from kitgen.model.units import Unit
from kitgen.model.working import Modifier, total_value
from kitgen.packs.base.points import Upkeep
from kitgen.packs.base.roster.skills import admin_modifier
from kitgen.rules.rulebook import Rules
from kitgen.rules.slots import Slot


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


@dataclass(frozen=True)
class Workshops(Slot):
    """Where the campaign system has the techs work."""

    # None when the company is at home.
    on_campaign: Callable[[Rules, CampaignState, Company], Workshop | None] = lambda *_: None


def workshop_of(rules: Rules, campaign: CampaignState, company: Company) -> Workshop:
    """Today's."""
    away = Workshops.of(rules).on_campaign(rules, campaign, company)
    usual = away or home_workshop(rules, company, campaign.clock.date.year)
    return Upkeep.of(rules).workshop(rules, campaign, company, usual) or usual


def home_workshop(rules: Rules, company: Company, year: int, rating: str | None = None) -> Workshop:
    standing = rules.row("parts.level-by-rating", rating or company.rating.letter)
    supply = [
        Modifier(label=f"Rating {company.rating}", value=standing.integer("parts")),
        admin_modifier(rules, company, AdminFunction.LOGISTICS),
    ]
    return workshop_at(rules, standing.integer("workshop"), supply, year)


def workshop_at(rules: Rules, step: int, supply: list[Modifier], year: int) -> Workshop:
    if era := rules.integer("parts.level-by-year", year):
        supply = [*supply, Modifier(label=f"The year {year}", value=era)]
    location = rules.row("repair.location", step)
    return Workshop(location.label, step, location.number("days"), tuple(supply))


def workshop_for_unit(
    rules: Rules, campaign: CampaignState, company: Company, unit: Unit, usual: Workshop
) -> Workshop:
    """Where one unit is worked on. A pack may give some a place of their own."""
    return Upkeep.of(rules).place_for(rules, campaign, company, unit, usual) or usual


def spend_bonus_part(campaign: CampaignState, company: Company) -> None:
    contracts = campaign.contracts_of(company, Stage.ACTIVE, standing=True)
    next(c for c in contracts if c.bonus_parts).bonus_parts -= 1
