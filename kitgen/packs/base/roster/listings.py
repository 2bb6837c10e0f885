"""People, units, lances and the company as a whole."""

from kitgen.model.company import Company, Ownership
from kitgen.model.money import to_cents
from kitgen.model.people import Role
from kitgen.model.units import Consent, Unit
from kitgen.model.working import total_value
from kitgen.packs.atb.company.rating import assess
from kitgen.packs.atb.company.shares import share_value
from kitgen.packs.atb.company.travel import fare_per_jump
from kitgen.packs.atb.materiel.listings import money_rows, supply_of
from kitgen.packs.base.money.costs import running_costs, salary
from kitgen.packs.base.roster.lances import mobile_limit, muster
from kitgen.packs.base.roster.skills import level_of, officer_limit, people_managed, ranked_name
from kitgen.packs.base.roster.value import net_worth, sale_value
from kitgen.packs.base.system import CampaignSystem
from kitgen.packs.base.workshop.repairs import needs_repair, repair_cost
from kitgen.packs.base.workshop.workshop import Workshop, workshop_of
from kitgen.rules.rulebook import Rules
from kitgen.views.listing import Facts, Listing, Rows
from kitgen.views.request import Request


def list_people(request: Request) -> Rows:
    """Everyone on the roster."""
    rules = request.rules
    return [
        {
            "id": key,
            "name": ranked_name(rules, person),
            "role": person.function.label + " admin" if person.function else person.role.label,
            "level": None if person.role is Role.DEPENDENT else level_of(rules, person).label,
            "skills": "{}/{}".format(*person.skills) if person.role.fights else None,
            "hits": person.hits,
            "xp": person.xp,
            "salary": to_cents(salary(rules, person)),
        }
        for key, person in request.find_company().people.items()
    ]


def list_units(request: Request) -> Rows:
    """Every unit, with its state and any repair."""
    rules, company = request.rules, request.find_company()
    tags, workshop = company.unit_tags(), workshop_of(rules, request.live, company)
    return [
        {
            "id": key,
            "tag": tags.get(key),
            "tons": unit.tons,
            "pilot": unit.pilot,
            "lance": unit.lance,
            "value": to_cents(sale_value(rules, unit)),
            "state": unit.state,
            "repair": _repair(rules, company, workshop, unit),
        }
        for key, unit in company.units.items()
    ]


def _repair(rules: Rules, company: Company, workshop: Workshop, unit: Unit) -> str | None:
    if unit.repair:
        job = "" if needs_repair(unit) else "refit, "
        return f"{job}{company.people[unit.repair.tech].name}, ready {unit.repair.ready}"
    if not needs_repair(unit):
        return "refit waiting" if unit.refit else None
    status = "held" if unit.repair_held or unit.mothballed else "waiting"
    if status == "waiting" and unit.consent is Consent.ASKED:
        status = "needs a yes"
    return f"{status}, costs {repair_cost(rules, workshop, unit):,}"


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


LISTINGS = [
    Listing("person.list", list_people),
    Listing("unit.list", list_units),
    Listing("lance.list", list_lances),
    Listing("company.show", show_company),
]
