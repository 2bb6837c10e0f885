"""The listings of people, units, lances, ships, loans and the company as a whole."""

from kitgen.model.company import Company
from kitgen.model.errors import KitgenError
from kitgen.model.holdings import Loan, Ship
from kitgen.model.messages import Message
from kitgen.model.money import to_cents
from kitgen.model.names import title
from kitgen.model.people import Level, Person, Role
from kitgen.model.units import Consent, Unit
from kitgen.model.wording import counted, listed, plain, signed
from kitgen.model.working import MoneyLine
from kitgen.packs.base.game import Game, skills_text
from kitgen.packs.base.money.costs import running_costs, salary, weekly_maintenance
from kitgen.packs.base.money.credit import credit_of, interest_for, next_instalment
from kitgen.packs.base.money.value import (
    damaged_parts,
    net_worth,
    parts_working,
    sale_value,
    ship_value,
    wear_factor,
)
from kitgen.packs.base.roster.fitness import is_fit
from kitgen.packs.base.roster.healing import sick_list
from kitgen.packs.base.roster.lances import is_carried
from kitgen.packs.base.roster.skills import job_title, level_of, ranked_name, staff
from kitgen.packs.base.roster.training import courses
from kitgen.packs.base.system import Workshop
from kitgen.packs.base.workshop.repairs import (
    cost_lines,
    day_lines,
    free_techs,
    needs_repair,
    repair_cost,
    repair_days,
    workshop_for_unit,
    workshop_of,
)
from kitgen.rules.rulebook import Rules
from kitgen.views.listing import Facts, Rows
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
            "skills": skills_text(person.skills) if person.role.fights else None,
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


def money_rows(lines: list[MoneyLine]) -> Rows:
    return [{"item": line.label, "working": line.working, "amount": line.amount} for line in lines]


def supply_of(workshop: Workshop) -> str:
    working = ", ".join(f"{line.label} {signed(line.value)}" for line in workshop.supply)
    store = (
        f"; {workshop.priced_by}, prices × {plain(workshop.prices)}" if workshop.prices != 1 else ""
    )
    return f"{workshop.parts_level} ({working}){store}"


def list_loans(request: Request) -> Facts:
    """What the company owes, and what it may still borrow."""
    rules, company = request.rules, request.find_company()
    credit = credit_of(rules, company, request.live.cash(company))
    return {
        "may_borrow": credit.room,
        "working": credit.working,
        "interest": f"{plain(interest_for(rules, company))}% a year" if credit.room else None,
        "rogue_since": company.rogue_since,
        "loans": [_loan(key, loan) for key, loan in company.holdings.loans.items()],
    }


def _loan(key: str, loan: Loan) -> Facts:
    instalment = next_instalment(loan)
    return {
        "id": key,
        "borrowed": loan.principal,
        "owed": loan.balance,
        "rate": f"{plain(loan.interest)}%",
        "next_due": "in default" if loan.defaulted else instalment.due,
        "principal": None if loan.defaulted else instalment.principal,
        "interest": None if loan.defaulted else instalment.interest,
    }


def show_unit(request: Request) -> Facts:
    """One unit, with the working of its value and of any repair."""
    rules, company = request.rules, request.find_company()
    if request.subject is None:
        raise KitgenError("No unit is named.", Message("Give one from {unit.list}."))
    unit = company.units[key := company.find_unit(request.subject)]
    pilot, weeks = company.pilot_of(unit), rules.number("money.rates", "weeks-a-month")
    game = Game.of(rules)
    card = game.card_in_words(unit)
    facts: dict[str, object] = {
        "name": unit.name,
        "type": f"{unit.tons}-ton {unit.kind}, {unit.tech}{', Star League' * unit.lostech}",
        game.strength_name.lower(): game.strength(unit),
        **({"card": card} if card else {}),
        "estimated": listed(f for f in unit.estimated if not card or f in ("pv", "price")) or None,
        "pilot": pilot.name if pilot else None,
        "lance": unit.lance,
        "state": f"{unit.state}{', mothballed' * unit.mothballed}",
        **_about_squad(rules, company, key),
        "quirks": listed(map(title, unit.quirks)) or None,
        "weapons": listed(unit.weapons) or None,
        "notes": unit.notes or None,
        "refit": unit.refit.into.name if unit.refit else None,
        "ready": unit.repair.ready if unit.repair else None,
        "maintenance_a_month": to_cents(weekly_maintenance(rules, company, unit) * weeks),
        "sale_value": to_cents(sale_value(rules, unit)),
        "value_lines": money_rows(_value_lines(rules, unit)),
    }
    if needs_repair(unit) and not unit.repair:
        workshop, tech = workshop_of(rules, request.live, company), _likely_tech(rules, company)
        workshop = workshop_for_unit(rules, request.live, company, unit, workshop)
        facts |= {
            "parts_level": supply_of(workshop),
            "repair_cost": repair_cost(rules, workshop, unit),
            "repair_days": repair_days(rules, workshop, unit, tech),
            "cost_lines": money_rows(cost_lines(rules, workshop, unit)),
            "day_lines": [
                {"item": line.label, "working": line.working, "days": line.value}
                for line in day_lines(rules, workshop, unit, tech)
            ],
        }
    return facts


def _about_squad(rules: Rules, company: Company, key: str) -> Facts:
    unit = company.units[key]
    if not unit.suits:
        return {}
    ride = company.spoils.carriers[key] if is_carried(rules, company, key) else None
    return {"suits": f"{unit.suits - unit.suits_lost} of {unit.suits}", "carried_by": ride}


def _value_lines(rules: Rules, unit: Unit) -> list[MoneyLine]:
    damage = to_cents(damaged_parts(rules, unit, unit.state))
    wear = to_cents(sale_value(rules, unit)) - unit.price + damage
    percent = plain(rules.row("repair.states", unit.state).number("percent"))
    share = parts_working(rules, unit) if unit.suits else f"{percent}%"
    factor = plain(wear_factor(rules, unit.condition))
    lines = [
        MoneyLine(label="Stock price", amount=unit.price),
        MoneyLine(label="Damage", amount=-damage, working=f"{unit.state.label}, {share}"),
        MoneyLine(label="Wear", amount=wear, working=f"Condition {unit.condition}, × {factor}"),
    ]
    return [line for line in lines if line.amount]


def _likely_tech(rules: Rules, company: Company) -> Level:
    techs = free_techs(rules, company) or list(staff(rules, company, Role.TECH))
    return level_of(rules, company.people[techs[0]]) if techs else Level.REGULAR


def capacity(ship: Ship) -> str:
    room = {
        "’Mech": ship.mech_bays,
        "light vehicle" if ship.light_only else "vehicle": ship.vehicle_bays,
        "fighter": ship.fighter_bays,
        "platoon": ship.infantry_bays,
        "ton": ship.cargo,
        "DropShip": ship.collars,
    }
    return ", ".join(counted(number, noun) for noun, number in room.items() if number)


_POINTS = ("leadership", "tactics", "strategy", "negotiation", "edge", "shares", "kills", "hits")


def particulars(rules: Rules, person: Person, year: int) -> Facts:
    return {
        "name": ranked_name(rules, person),
        "callsign": person.callsign,
        "player": person.player,
        "role": job_title(rules, person),
        "age": person.age_in(year),
        "origin": person.origin,
        "skills": worded_skills(rules, person),
        "injuries": listed(injury.label for injury in person.injuries) or None,
        "abilities": listed(person.abilities) or None,
        **{name: getattr(person, name) or None for name in _POINTS},
        "xp": person.xp,
        "salary": to_cents(salary(rules, person)),
        "contracts_left_as_bondsman": person.bondsman,
        "notes": person.notes or None,
    }


def worded_skills(rules: Rules, person: Person) -> str | None:
    if not person.role.fights:
        return None
    game = Game.of(rules)
    trained, fighting = skills_text(game.skills_of(person)), skills_text(game.field_skills(person))
    return f"{trained}, fighting as {fighting}" if person.injuries else trained


def find_subject(request: Request) -> str:
    company = request.find_company()
    key = company.find_person(request.subject) if request.subject else company.commander
    if key is None:
        raise KitgenError("The company has no commander.", "Name the person to show.")
    return key


def show_person(request: Request) -> Facts:
    """Someone's record, and what their XP can buy. Default: the commander."""
    rules, company, key = request.rules, request.find_company(), find_subject(request)
    person, unit, today = company.people[key], company.unit_of(key), request.live.clock.date
    care = next((care for care in sick_list(rules, company) if care.patient is person), None)
    return {
        "id": key,
        **particulars(rules, person, today.year),
        "unit": unit.name if unit else None,
        "whole_on": care.whole_on(today) if care else None,
        "training": course_rows(rules, person),
    }


def course_rows(rules: Rules, person: Person) -> Rows:
    offered = courses(rules, person).items()
    return [{"id": subject, "gives": course.label, "xp": course.xp} for subject, course in offered]


def list_lances(request: Request) -> Rows:
    """Each lance, with the number and weight of its units that are fit to fight."""
    company, rows = request.find_company(), []
    for key in company.lances:
        fit = [u for u in company.units_in(key).values() if is_fit(request.rules, company, u)]
        rows.append({"id": key, "fit": len(fit), "tons": sum(unit.tons for unit in fit)})
    return rows


def list_ships(request: Request) -> Facts:
    """The company's ships."""
    return {
        "ships": [
            {
                "id": key,
                "carries": capacity(ship),
                "duty": "support" if ship.support else None,
                "value": to_cents(ship_value(request.rules, ship)),
                "hire_a_week": ship.hire or None,
                "until": ship.hired_until,
            }
            for key, ship in request.find_company().holdings.ships.items()
        ]
    }


def show_company(request: Request) -> Facts:
    """What the company is worth, its workshop and its monthly costs."""
    rules, company = request.rules, request.find_company()
    cash, workshop = request.live.cash(company), workshop_of(rules, request.live, company)
    return {
        "name": company.name,
        "cash": cash,
        "net_worth": net_worth(rules, company, cash, ships=True),
        "workshop": f"{workshop.name}, parts level {supply_of(workshop)}",
        "monthly_costs": money_rows(running_costs(rules, company)),
    }
