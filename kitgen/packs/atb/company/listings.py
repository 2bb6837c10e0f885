"""The lances with their roles, and the company with its rating."""

from kitgen.model.company import Ownership
from kitgen.model.working import total_value
from kitgen.packs.atb.company.lances import mobile_limit, muster
from kitgen.packs.atb.company.rating import assess
from kitgen.packs.atb.company.shares import share_value
from kitgen.packs.atb.company.travel import fare_per_jump
from kitgen.packs.atb.people.retention import people_managed
from kitgen.packs.base.listings import money_rows, supply_of
from kitgen.packs.base.money.costs import running_costs
from kitgen.packs.base.money.value import net_worth
from kitgen.packs.base.roster.skills import officer_limit
from kitgen.packs.base.system import CampaignSystem
from kitgen.packs.base.workshop.repairs import workshop_of
from kitgen.views.listing import Facts, Rows
from kitgen.views.request import Request


def list_lances(request: Request) -> Rows:
    """Each lance's role and weight, and anything that keeps it from the field."""
    company = request.find_company()
    contract = request.live.running_contract(company)
    musters = [muster(request.rules, company, key, contract) for key in company.lances]
    return [
        {
            "id": lance.lance,
            "role": lance.role,
            "officer": lance.officer.name if lance.officer else None,
            "fit": len(lance.units),
            "tons": lance.tons,
            "weight": lance.weight,
            "problem": lance.problem or None,
        }
        for lance in musters
    ]


def show_company(request: Request) -> Facts:
    """The rating line by line, the monthly costs and the commander's limits."""
    rules, campaign, company = request.rules, request.live, request.find_company()
    assessment = (CampaignSystem.of(rules).rating or assess)(rules, campaign, company)
    cash, workshop = campaign.cash(company), workshop_of(rules, campaign, company)
    has_shares = company.ownership is Ownership.SHARES
    return {
        "name": company.name,
        "cash": cash,
        "net_worth": net_worth(rules, company, cash, ships=True),
        "rogue_since": company.rogue_since,
        "rating": company.rating,
        "rating_today": f"{assessment.rating}, on {total_value(assessment.lines)} points",
        "workshop": f"{workshop.name}, parts level {supply_of(workshop)}",
        "fare_per_jump": fare_per_jump(rules, company),
        "share_value": share_value(rules, company, cash) if has_shares else None,
        "most_officers": officer_limit(rules, company),
        "most_fight_and_scout_lances": mobile_limit(rules, company),
        "most_people_in_each_group": people_managed(rules, company),
        "rating_lines": [
            {"item": line.label, "working": line.working, "points": line.value}
            for line in assessment.lines
        ],
        "monthly_costs": money_rows(running_costs(rules, company)),
    }
