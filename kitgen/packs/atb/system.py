"""Against the Bot's answers to what base asks of a campaign system."""

from collections.abc import Callable, Iterator
from datetime import date
from decimal import Decimal
from importlib import import_module
from typing import TYPE_CHECKING, Any

from kitgen.model.company import Company
from kitgen.packs.atb.company import (
    rating,
    shares,
    travel,
)
from kitgen.packs.atb.contracts import pay
from kitgen.packs.atb.materiel import parts
from kitgen.packs.atb.people import salaries
from kitgen.packs.base.system import CampaignSystem
from kitgen.rules.rulebook import Rules

if TYPE_CHECKING:
    from kitgen.packs.base.takeover import Takeover


def _journey_ahead(rules: Rules, company: Company) -> Iterator[tuple[date, str, Decimal | None]]:
    if journey := company.journey:
        landing = travel.arrival(rules, journey.left, journey.jumps)
        yield landing, f"Landing on {journey.to.world}", None
    for day, fare in travel.fares_to_come(rules, company):
        yield day, "Fare for a jump", -fare


def _takeover() -> "Takeover":
    from kitgen.packs.atb.takeover import TAKEOVER

    return TAKEOVER


def _later(module: str, name: str) -> Callable[..., Any]:
    """Printing asks the system too, and should not load what only play needs."""
    return lambda *given: getattr(import_module(f"{__package__}.{module}"), name)(*given)


SYSTEM = CampaignSystem(
    found=_later("company.founding", "found_company"),
    suggested_cash=lambda rules: rules.number("company.starting-funds", "suggested"),
    founding_settings=frozenset({"world", "shares", "shareholders", "techs", "doctors", "admins"}),
    welcome=shares.settle_stake,
    promote=_later("company.experience", "reward_promotion"),
    level_up=shares.reward_level,
    reseated=_later("people.leaving", "check_assignment"),
    salary=salaries.usual_salary,
    hiring_fee=salaries.hiring_fee,
    running_costs=salaries.monthly_bills,
    price_factor=parts.company_store,
    workshop=parts.on_contract,
    rating=rating.assess,
    outlook=travel.outlook_with_fares,
    signing="contract.sign",
    quote=pay.quote,
    journey_ahead=_journey_ahead,
    takeover=_takeover,
)
