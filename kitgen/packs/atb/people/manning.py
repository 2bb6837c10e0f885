"""Keeping a company up to strength when nobody is at the table."""

from collections import Counter
from decimal import Decimal

from kitgen.engine.turn import Turn
from kitgen.model.company import Company
from kitgen.model.people import AdminFunction, Level, Role
from kitgen.model.staffing import Recruit
from kitgen.model.units import Damage, UnitKind
from kitgen.model.wording import counted
from kitgen.model.working import total_amount
from kitgen.packs.atb.people.hiring import (
    Hire,
    Search,
    expected_applicants,
    has_searched,
    hire,
    hiring_costs,
    recruit_paid,
)
from kitgen.packs.atb.people.joining import dependents_of, is_on_contract
from kitgen.packs.atb.people.payouts import spare_mechs
from kitgen.packs.atb.people.risks import group_size, people_managed
from kitgen.packs.atb.points import Personnel
from kitgen.packs.base.money.costs import running_costs
from kitgen.packs.base.roster.personnel import strike_off
from kitgen.packs.base.roster.skills import level_of
from kitgen.rules.rulebook import Rules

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
