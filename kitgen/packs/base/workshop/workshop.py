"""`repair.location` and `parts.level`: where the techs work, and what they can get."""

from kitgen.model.campaign import CampaignState
from kitgen.model.company import Company
from kitgen.model.contract import Stage
from kitgen.model.people import AdminFunction
from kitgen.model.units import Unit
from kitgen.model.working import Modifier
from kitgen.packs.base.points import Upkeep
from kitgen.packs.base.roster.skills import admin_modifier
from kitgen.packs.base.system import CampaignSystem, Workshop
from kitgen.rules.rulebook import Rules


def workshop_of(rules: Rules, campaign: CampaignState, company: Company) -> Workshop:
    """Today's."""
    away = CampaignSystem.of(rules).workshop(rules, campaign, company)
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
