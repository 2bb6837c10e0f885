"""One person in full, the recruits, the retention odds and the open claims."""

from fractions import Fraction

from kitgen.model.company import Company
from kitgen.model.money import to_cents
from kitgen.model.people import Role
from kitgen.model.wording import signed
from kitgen.model.working import Modifier, total_amount
from kitgen.packs.atb.company.shares import share_value
from kitgen.packs.atb.people.hiring import find_recruit, hiring_costs
from kitgen.packs.atb.people.leaving import appeal
from kitgen.packs.atb.people.payouts import (
    cheapest_unit,
    claims_rule,
    mech_class,
    payout_lines,
    spare_mechs,
    top_up,
)
from kitgen.packs.atb.people.retention import (
    chance_of_leaving,
    exemption,
    next_round_in_words,
    retention_risks,
)
from kitgen.packs.atb.people.salaries import salary_lines
from kitgen.packs.base.listings import (
    course_rows,
    find_subject,
    money_rows,
    particulars,
    worded_skills,
)
from kitgen.packs.base.money.costs import salary
from kitgen.packs.base.money.value import sale_value
from kitgen.packs.base.roster.healing import sick_list
from kitgen.packs.base.roster.skills import job_title
from kitgen.views.listing import Facts, Rows
from kitgen.views.request import Request


def show_person(request: Request) -> Facts:
    """Someone's record, their odds of leaving and what their XP can buy. Default: the commander."""
    rules, campaign, company = request.rules, request.live, request.find_company()
    key = find_subject(request)
    person, unit, today = company.people[key], company.unit_of(key), campaign.clock.date
    risk = next((r for r in retention_risks(rules, campaign, company, today) if r.key == key), None)
    care = next((care for care in sick_list(rules, company) if care.patient is person), None)
    per_share = share_value(rules, company, campaign.cash(company))
    offers = [t.price for t in company.staffing.treatments if t.person == key and t.price]
    odds = f"None, as {exemption(rules, company, key)}"
    return {
        "id": key,
        **particulars(rules, person, today.year),
        "unit": unit.name if unit else None,
        "joined_with": person.brought,
        "whole_on": care.whole_on(today) if care else None,
        "treatment_on_offer": offers[0] if offers else None,
        "chance_of_leaving": _percent(chance_of_leaving(rules, risk)) if risk else odds,
        "salary_lines": money_rows(salary_lines(rules, person)),
        "retention_modifiers": _modifier_rows(risk.modifiers if risk else []),
        "payout": money_rows(payout_lines(rules, company, person, per_share)),
        "regard_for_the_unit": _modifier_rows(
            appeal(rules, person, unit) if unit and person.role is Role.MECHWARRIOR else []
        ),
        "training": course_rows(rules, person),
    }


def list_recruits(request: Request) -> Rows | Facts:
    """Who is waiting to be hired. Name one to see their record and price in full."""
    rules, company = request.rules, request.find_company()
    recruits = company.staffing.recruits
    if request.subject:
        recruit = recruits[find_recruit(company, request.subject)]
        return {
            **particulars(rules, recruit.person, request.live.clock.date.year),
            "brings": recruit.unit.name if recruit.unit else None,
            "note": recruit.note or None,
            "waits_until": recruit.lapses,
            "cost_to_hire": money_rows(hiring_costs(rules, company, recruit)),
        }
    return [
        {
            "id": key,
            "role": job_title(rules, recruit.person),
            "skills": worded_skills(request.rules, recruit.person),
            "brings": recruit.unit.name if recruit.unit else None,
            "cost": total_amount(hiring_costs(rules, company, recruit)),
            "salary": to_cents(salary(rules, recruit.person)),
            "until": recruit.lapses,
            "note": recruit.note,
        }
        for key, recruit in recruits.items()
    ]


def show_retention(request: Request) -> Facts:
    """Each person's chance of leaving, bonus and payout, and how the last round went."""
    rules, campaign, company = request.rules, request.live, request.find_company()
    today, staffing = campaign.clock.date, company.staffing
    risks = retention_risks(rules, campaign, company, today)
    later = f"When {next_round_in_words(rules, company, today)}"
    return {
        "next_roll": "Now" if staffing.next_round else later,
        "last_roll": staffing.last_round.date if staffing.last_round else None,
        "fatigue": staffing.fatigue if rules.is_on("fatigue") else None,
        "mech_claims": claims_rule(rules) if any(risk.mech_class for risk in risks) else None,
        "odds": [
            {
                "id": risk.key,
                "leaves": _percent(chance_of_leaving(rules, risk)),
                "with_bonus": _percent(chance_of_leaving(rules, risk, bonus=True)),
                "bonus": to_cents(risk.bonus),
                "payout": total_amount(risk.payout),
                "mech_class": risk.mech_class or None,
                "modifiers": ", ".join(f"{m.label} {signed(m.value)}" for m in risk.modifiers),
            }
            for risk in risks
        ],
        "left_last_time": _leavers(company),
    }


def _leavers(company: Company) -> Rows:
    last = company.staffing.last_round
    return [
        {
            "name": decision.name,
            "roll": decision.total,
            "paid": decision.paid,
            "took": decision.took,
        }
        for decision in (last.decisions.values() if last else ())
        if decision.left
    ]


def list_claims(request: Request) -> Rows:
    """The 'Mechs owed to those who left, and what each way of settling would cost."""
    rules, company = request.rules, request.find_company()
    rows: list[Facts] = []
    for key, claim in company.staffing.claims.items():
        cheapest = cheapest_unit(rules, company, claim)
        for choice in dict.fromkeys([cheapest, *spare_mechs(company), None]):
            unit = company.units[choice] if choice else None
            rows.append(
                {
                    "id": key,
                    "owed_class": claim.owed,
                    "unit": choice or "none",
                    "pilot": unit.pilot if unit else None,
                    "class": mech_class(rules, unit) if unit else None,
                    "value": to_cents(sale_value(rules, unit)) if unit else None,
                    "cash_on_top": to_cents(top_up(rules, claim, unit)),
                    "note": "costs least" if choice == cheapest else None,
                }
            )
    return rows


def _percent(chance: Fraction) -> str:
    return f"{float(chance):.0%}"


def _modifier_rows(modifiers: list[Modifier]) -> Rows:
    return [{"item": line.label, "points": line.value} for line in modifiers]
