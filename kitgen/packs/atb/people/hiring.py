"""Finding and hiring recruits, and keeping up to strength when nobody is at the table."""

from collections import Counter
from datetime import date, timedelta
from decimal import Decimal
from fractions import Fraction
from typing import Annotated

from pydantic import Field

from kitgen.engine.turn import Turn
from kitgen.model.arguments import Arguments, Positional
from kitgen.model.company import Company, names_of
from kitgen.model.dates import long_date
from kitgen.model.errors import KitgenError
from kitgen.model.messages import Command, Message, drop, sentences
from kitgen.model.money import percent_of, to_cents
from kitgen.model.names import find
from kitgen.model.people import AdminFunction, Level, Role
from kitgen.model.staffing import Recruit
from kitgen.model.units import Damage, UnitKind
from kitgen.model.wording import cbills, counted, listed, plain
from kitgen.model.working import Modifier, MoneyLine, total_amount, total_value
from kitgen.packs.atb.company.shares import holds_shares, settle_stake
from kitgen.packs.atb.people.payouts import lodge_claim, spare_mechs
from kitgen.packs.atb.people.recruits import (
    CUSTOM_NOTE,
    dependents_of,
    is_on_contract,
    put_on_list,
    roll_applicant,
    roll_recruit,
)
from kitgen.packs.atb.people.retention import group_size, people_managed
from kitgen.packs.atb.people.salaries import hiring_fee
from kitgen.packs.atb.points import Personnel
from kitgen.packs.base.money.costs import require_cash, running_costs, salary
from kitgen.packs.base.roster.enlisting import receive_unit
from kitgen.packs.base.roster.personnel import appoint_commander, close_vacancy, enrol, strike_off
from kitgen.packs.base.roster.skills import admin_modifier, level_of
from kitgen.rules.odds import chances
from kitgen.rules.rulebook import Rules
from kitgen.rules.tables import Facts

HIRE = "person.hire"


def week_ends(day: date) -> date:
    return day + timedelta(days=6 - day.weekday())


def recruit_weekly(turn: Turn, company: Company) -> None:
    """`recruit.type`. By default the calendar stops only for someone who makes good a loss."""
    key = roll_applicant(turn, company, company.id, week_ends(turn.today))
    if key is None:
        return
    recruit = company.staffing.recruits[key]
    role = recruit.person.role
    replaces = company.staffing.vacancies.get(role)
    stops = turn.rules.option("recruit-stops")
    wanted = stops == "all" or (stops == "mechwarriors" and role == Role.MECHWARRIOR)
    if (replaces or wanted) and not turn.unattended:
        why = "could fill an empty place" if replaces else "asks to join"
        refusal = "Leave that place empty" if replaces else "Turn them away"
        turn.ask(
            f"recruit-{company.id}",
            company,
            HIRE,
            f"{recruit.person.name} {why}, and will wait until {long_date(recruit.lapses)}.",
            optional=True,
            answers={
                "Hire": Command("person.hire", key),
                refusal: Command("person.decline", key),
                "See the terms": Command("person.recruits"),
            },
        )


def withdraw_lapsed_recruits(turn: Turn, company: Company) -> None:
    for key, recruit in list(company.staffing.recruits.items()):
        if recruit.lapses < turn.today:
            _turn_away(turn, company, key)


def _turn_away(turn: Turn, company: Company, key: str) -> None:
    recruit = company.staffing.recruits.pop(key)
    if recruit.owed:
        lodge_claim(turn, company, recruit.person.name, recruit.owed)


def has_searched(company: Company, today: date) -> bool:
    searched = company.staffing.searched
    return searched is not None and week_ends(searched) == week_ends(today)


class Search(Arguments):
    role: Annotated[Role, Positional()]


def recruit_paid(turn: Turn, company: Company, arguments: Search) -> None:
    """Pay to look for recruits of one role, such as mechwarrior or tech. Off contract only."""
    rules = turn.rules
    if arguments.role is Role.DEPENDENT:
        raise KitgenError(
            "Dependents are not recruited.", Message("Use {person.add} to enter one.")
        )
    if is_on_contract(turn, company):
        turn.forbid(company, "The company cannot pay for recruiting on contract (recruit.paid).")
    if has_searched(company, turn.today):
        monday = long_date(week_ends(turn.today) + timedelta(days=1))
        turn.forbid(company, f"The next paid recruiting is on {monday} (recruit.paid).")
    fee = rules.number("recruit.terms", "search")
    if turn.campaign.cash(company) >= 0:  # the rule prices a search in debt, so it allows one
        require_cash(turn, company, fee, "Recruiting (recruit.paid)")
    facts, admin = _search_terms(turn, company, arguments.role)
    count = turn.roll("recruit.paid", company.id, facts, plus=[admin]).row.integer()
    turn.post(company, -fee, "hiring", f"Recruiting, {arguments.role.label}")
    company.staffing.searched = turn.today
    turn.report(f"{cbills(fee)} of recruiting finds {counted(count, 'applicant')}.", company)
    for number in range(1, count + 1):
        subject = f"{company.id}.paid-{number}"
        recruit = roll_recruit(turn, company, subject, arguments.role, week_ends(turn.today))
        put_on_list(turn, company, recruit)


def _search_terms(turn: Turn, company: Company, role: Role) -> tuple[Facts, Modifier]:
    facts: Facts = {"role": role, "rating": company.rating, "debt": turn.campaign.cash(company) < 0}
    return facts, admin_modifier(turn.rules, company, AdminFunction.HUMAN_RESOURCES)


def expected_applicants(turn: Turn, company: Company, role: Role) -> Fraction:
    facts, admin = _search_terms(turn, company, role)
    table, column = turn.rules.resolve("recruit.paid", {})
    assert table.dice
    odds = chances(table.dice, column, total_value([*table.modifiers(facts), admin]))
    return sum(
        (r.integer() * chance for r, chance in zip(column.rows, odds, strict=True)), Fraction()
    )


def hiring_costs(rules: Rules, company: Company, recruit: Recruit) -> list[MoneyLine]:
    person, unit = recruit.person, recruit.unit
    lines = []
    if not recruit.captive:
        months = plain(rules.number("money.rates", "hiring-fee"))
        working = f"{months} × {cbills(salary(rules, person))}"
        fee = to_cents(hiring_fee(rules, person))
        lines.append(MoneyLine(label="Hiring fee", amount=fee, working=working))
    if unit and person.role is not Role.INFANTRY and not holds_shares(company, person):
        percent = rules.number("recruit.terms", "unit-percent")
        amount = to_cents(percent_of(unit.price, percent))
        working = f"{plain(percent)}% of {cbills(unit.price)}"
        lines.append(MoneyLine(label=unit.name, amount=amount, working=working))
    if recruit.buy_in:
        lines.append(MoneyLine(label="Inherited ’Mech", amount=recruit.buy_in))
    return lines


def find_recruit(company: Company, typed: str) -> str:
    known = {key: names_of(recruit.person) for key, recruit in company.staffing.recruits.items()}
    try:
        return find(typed, known, "recruit")
    except KitgenError as error:
        problem = error.problems[0]
        wait = Message("They may have stopped waiting. {person.recruits} lists those who have not.")
        raise KitgenError(problem.cause, sentences(wait, problem.fix)) from None


class Hire(Arguments):
    recruit: Annotated[str, Positional()]
    function: AdminFunction | None = Field(
        default=None, description="For an admin. Default: one that nobody holds."
    )


def hire(turn: Turn, company: Company, arguments: Hire) -> None:
    """Hire someone from {person.recruits}, with any machine that they bring."""
    rules, listed_as = turn.rules, find_recruit(company, arguments.recruit)
    recruit = company.staffing.recruits[listed_as]
    person = recruit.person
    if arguments.function and person.role is not Role.ADMIN:
        raise KitgenError(f"{person.name} is not an admin.", drop("function"))
    costs = hiring_costs(rules, company, recruit)
    require_cash(turn, company, total_amount(costs), f"Hiring {person.name} (money.hiring-fee)")
    for line in costs:
        category = "hiring" if line.label == "Hiring fee" else "purchases"
        turn.post(company, -line.amount, category, f"{line.label}, {person.name}")
    del company.staffing.recruits[listed_as]
    person.function = arguments.function or person.function
    if not recruit.owed:
        settle_stake(rules, company, person, recruit.unit, founder=False)
    key = enrol(turn, company, person)
    if costs:
        paid = listed(f"{cbills(line.amount)} ({line.label})" for line in costs)
        turn.report(f"Hiring cost {paid}.", company)
    if recruit.unit:
        unit = company.units[receive_unit(turn, company, recruit.unit)]
        unit.pilot, unit.notes = key, CUSTOM_NOTE if recruit.custom else ""
        unit.bought = turn.today
    if company.leader is None:
        appoint_commander(turn, company)
    turn.answered(company, HIRE)


class Decline(Arguments):
    recruit: Annotated[str, Positional()]


def decline(turn: Turn, company: Company, arguments: Decline) -> None:
    """Turn a recruit away, and stop looking to fill one empty place of that role."""
    key = find_recruit(company, arguments.recruit)
    person = company.staffing.recruits[key].person
    close_vacancy(company, person.role)
    turn.report(f"{person.name} is turned away.", company)
    turn.answered(company, HIRE)
    _turn_away(turn, company, key)


_MONTHS_IN_HAND = 6
_MOST_DEPENDENTS = 12
_HEADS_IN_HAND = 5  # so that a poor company does not spend its last money on long odds
_SPARE_PLACES = 2  # for MechWarriors, left to the free weekly roll
_TECHS_PER_UNIT = Decimal("0.6")  # with fewer, it is worth paying to find more


def keep_up_strength(turn: Turn, company: Company, _: str = "") -> None:
    _thin_dependents(turn, company)
    _hire_the_useful(turn, company)
    if is_on_contract(turn, company) or has_searched(company, turn.today):
        return
    role = _most_missed(turn.rules, company)
    if role is None or not (likely := expected_applicants(turn, company, role)):
        return
    per_head = turn.rules.number("recruit.terms", "search") * likely.denominator / likely.numerator
    if _can_spare(turn, company, per_head * _HEADS_IN_HAND):
        recruit_paid(turn, company, Search(role=role))
        _hire_the_useful(turn, company)


def _hire_the_useful(turn: Turn, company: Company) -> None:
    rules, recruits = turn.rules, company.staffing.recruits

    def merit(key: str) -> tuple[bool, int]:
        return recruits[key].unit is not None, level_of(rules, recruits[key].person).step

    for key in sorted(recruits, key=merit, reverse=True):
        recruit = recruits[key]
        if not is_useful(rules, company, recruit):
            continue
        cost = total_amount(hiring_costs(rules, company, recruit))
        is_dear = recruit.unit is not None or recruit.buy_in > 0
        if _can_spare(turn, company, cost) if is_dear else cost <= turn.campaign.cash(company):
            hire(turn, company, Hire(recruit=key))
            _seat_newcomer(company)


def is_useful(rules: Rules, company: Company, recruit: Recruit) -> bool:
    if (is_wanted := Personnel.of(rules).is_wanted(rules, company, recruit)) is not None:
        return is_wanted
    role = recruit.person.role
    heads = Counter(person.role for person in company.people.values())
    has_room = group_size(company, role) < people_managed(rules, company)
    if role is Role.MECHWARRIOR:
        strength = rules.integer("company.personnel", "mechwarriors")
        if recruit.unit:
            return _mechs(company) < strength and (has_room or heads[role] <= strength)
        is_able = level_of(rules, recruit.person) is not Level.ULTRA_GREEN
        return heads[role] < _mechs(company) or (is_able and heads[role] < strength)
    if role is Role.ADMIN:
        return not heads[role] or (has_room and heads[role] < len(AdminFunction))
    if role is Role.DOCTOR:
        return not heads[role]
    if role is Role.TECH:
        usual = rules.integer("company.personnel", "staff") - len((Role.DOCTOR, Role.ADMIN))
        return has_room and heads[role] < max(min(len(company.units), usual), 1)
    return bool(company.staffing.vacancies.get(role)) and recruit.unit is not None


def _most_missed(rules: Rules, company: Company) -> Role | None:
    heads = Counter(person.role for person in company.people.values())
    strength = rules.integer("company.personnel", "mechwarriors")
    fewest = {
        Role.MECHWARRIOR: max(min(_mechs(company), strength), strength - _SPARE_PLACES),
        Role.TECH: int(min(len(company.units), strength) * _TECHS_PER_UNIT),
        Role.DOCTOR: 1,
        Role.ADMIN: 1,
    }
    role = max(fewest, key=lambda role: fewest[role] - heads[role])
    return role if heads[role] < fewest[role] else None


def _thin_dependents(turn: Turn, company: Company) -> None:
    """Bonuses bring in more than ever leave, and a roster must stay readable."""
    people = company.people
    surplus = [key for key in dependents_of(company)[_MOST_DEPENDENTS:] if not people[key].player]
    for key in surplus:
        strike_off(turn, company, key)
    if surplus:
        turn.report(f"Homes are found for {counted(len(surplus), 'dependent')}.", company)


def _seat_newcomer(company: Company) -> None:
    key, person = next(reversed(company.people.items()))
    ready = [unit for unit in spare_mechs(company).values() if not unit.repair_held]
    if ready and person.role is Role.MECHWARRIOR and not company.unit_of(key):
        min(ready, key=lambda unit: (unit.state.step, -unit.tons)).pilot = key


def _mechs(company: Company) -> int:
    units = company.active_units.values()
    return sum(u.kind is UnitKind.MECH and u.state is not Damage.DESTROYED for u in units)


def _can_spare(turn: Turn, company: Company, cost: Decimal) -> bool:
    reserve = total_amount(running_costs(turn.rules, company)) * _MONTHS_IN_HAND
    return cost + reserve <= turn.campaign.cash(company)
