"""Salaries, assistants and the overhead on them."""

from decimal import Decimal
from math import prod

from kitgen.model.company import Company
from kitgen.model.money import ZERO, percent_of, to_cents
from kitgen.model.names import slug
from kitgen.model.people import Person, Role
from kitgen.model.wording import cbills, counted, plain
from kitgen.model.working import MoneyLine
from kitgen.packs.atb.points import Personnel
from kitgen.packs.base.money.costs import maintenance, salary
from kitgen.packs.base.money.value import owned_ships
from kitgen.packs.base.roster.skills import level_of, second_job
from kitgen.rules.rulebook import Rules

_ANTI_MECH = "anti-mech"


def salary_lines(rules: Rules, person: Person) -> list[MoneyLine]:
    jobs = (person.role, person.second_role)
    return [
        MoneyLine(
            label=role.label,
            amount=to_cents(prod(factors, start=Decimal(1))),
            working=" × ".join([cbills(factors[0]), *(plain(f) for f in factors[1:] if f != 1)]),
        )
        for role, factors in zip(filter(None, jobs), salary_parts(rules, person), strict=True)
    ]


def salary_parts(rules: Rules, person: Person) -> list[list[Decimal]]:
    """For each role, its base and what that is multiplied by."""
    if not Personnel.of(rules).usual_salaries:
        return [[salary(rules, person)], *[[ZERO]] * bool(person.second_role)]

    def factor(name: str) -> Decimal:
        return rules.number("money.salary-factor", name)

    parts = [[rules.number("money.salary", person.role), factor(level_of(rules, person))]]
    if person.role.is_troops and any(_ANTI_MECH in slug(a) for a in person.abilities):
        parts[0].append(factor(_ANTI_MECH))
    if second := second_job(person):
        role, level = second
        parts.append([rules.number("money.salary", role), factor(level), factor("secondary")])
    common = [factor("officer")] if person.is_officer else []
    return [[*part, *common, Decimal(person.crew)] for part in parts]


def hiring_fee(rules: Rules, person: Person) -> Decimal:
    return salary(rules, person) * rules.number("money.rates", "hiring-fee")


def assistants_of(rules: Rules, person: Person) -> int:
    team = rules.column("company.assistants").get(person.role)
    return team.integer() if team else 0


def hired_assistants(rules: Rules, company: Company) -> int:
    """Each dependent saves the hire of one astech."""
    people = company.people.values()
    astechs = sum(assistants_of(rules, person) for person in people if person.role is Role.TECH)
    dependents = sum(person.crew for person in people if person.role is Role.DEPENDENT)
    return sum(assistants_of(rules, person) for person in people) - min(astechs, dependents)


def payroll(rules: Rules, company: Company) -> MoneyLine:
    people = [person for person in company.people.values() if person.role is not Role.DEPENDENT]
    assistants = hired_assistants(rules, company)
    crews = sum(ship.crew for ship in owned_ships(company))
    total = sum(salary(rules, person) for person in people)
    total += assistants * rules.number("money.salary", "assistant")
    total += crews * rules.number("money.salary", "ship-crew")
    heads = counted(sum(person.crew for person in people) + crews, "person", "people")
    working = f"{heads} and {counted(assistants, 'assistant')}"
    return MoneyLine(label="Salaries", amount=to_cents(total), working=working)


def overhead(rules: Rules, company: Company) -> MoneyLine:
    return _overhead_on(rules, payroll(rules, company))


def _overhead_on(rules: Rules, salaries: MoneyLine) -> MoneyLine:
    percent = rules.number("money.rates", "overhead")
    amount = to_cents(percent_of(salaries.amount, percent))
    return MoneyLine(label="Overhead", amount=amount, working=f"{plain(percent)}% of salaries")


def usual_salary(rules: Rules, person: Person) -> Decimal:
    return sum((prod(part, start=Decimal(1)) for part in salary_parts(rules, person)), ZERO)


def monthly_bills(rules: Rules, company: Company) -> list[MoneyLine]:
    salaries = payroll(rules, company)
    return [salaries, _overhead_on(rules, salaries), maintenance(rules, company)]
