"""What Chaos Campaign adds to `status`, without reading the rules."""

from collections import Counter
from collections.abc import Iterator
from datetime import date

from kitgen.model.campaign import CampaignState
from kitgen.model.company import Company
from kitgen.model.contract import Contract
from kitgen.model.units import Damage, Unit
from kitgen.packs.chaos.state import SUPPORT_POINTS, deal_of, standing_of
from kitgen.views.status import StatusParts


def _company(company: Company) -> str:
    earned = sum(mark.points for mark in standing_of(company).marks)
    return f"{company.name}, Reputation {earned}" + " before its debt" * bool(company.in_debt_since)


def _contract(contract: Contract) -> list[tuple[str, str]]:
    deal, fought = deal_of(contract), len(contract.score_lines)
    unscored = Counter(plan.date for plan in deal.plans if plan.opened)
    unscored -= Counter(line.date for line in contract.score_lines)
    to_come = unscored.total() + sum(not plan.opened for plan in deal.plans)
    return [("Tracks", f"{contract.score} won of {fought} fought, and {to_come} to come")]


def day_of_next_track(campaign: CampaignState, company: Company) -> date | None:
    contract = campaign.running_contract(company)
    plans = deal_of(contract).plans if contract else ()
    return next((plan.date for plan in plans if not plan.opened), None)


def _due(campaign: CampaignState, company: Company) -> Iterator[tuple[date, str]]:
    if day := day_of_next_track(campaign, company):
        yield day, "the next track"


def _repair(unit: Unit) -> str:
    if unit.state is Damage.DESTROYED:
        return "past repair"
    if unit.is_paid_for:
        return "ready on the 1st"
    return "to repair or sell" if unit.repair_held else "until the warchest can pay for it"


STATUS = StatusParts(
    company=_company,
    contract=_contract,
    due=_due,
    repair=_repair,
    currency=SUPPORT_POINTS,
    result={"scored": "O1", "damage": "A1=light"},
)
