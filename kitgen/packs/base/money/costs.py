"""Salaries, overhead and maintenance, paid on the 1st."""

from calendar import MONDAY
from datetime import date
from decimal import Decimal
from math import ceil, prod

from kitgen.engine.turn import Turn
from kitgen.model.campaign import CampaignState, Outlook
from kitgen.model.company import Company
from kitgen.model.contract import Stage
from kitgen.model.dates import last_day
from kitgen.model.money import ZERO, percent_of, to_cents
from kitgen.model.names import slug, title
from kitgen.model.people import Person, Role
from kitgen.model.units import Damage, Unit, UnitKind
from kitgen.model.wording import cbills, counted, plain
from kitgen.model.working import MoneyLine, total_amount
from kitgen.packs.base.money.credit import instalments_due
from kitgen.packs.base.roster.fleet import owned_ships
from kitgen.packs.base.roster.skills import level_of, second_job
from kitgen.packs.base.roster.value import sale_value, ship_value
from kitgen.packs.base.system import CampaignSystem
from kitgen.rules.adjusting import adjustable
from kitgen.rules.rulebook import Rules

INSTALMENT = "Instalment"

_ANTI_MECH = "anti-mech"


def salary(rules: Rules, person: Person) -> Decimal:
    return sum((prod(part, start=Decimal(1)) for part in salary_parts(rules, person)), ZERO)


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


@adjustable
def salary_parts(rules: Rules, person: Person) -> list[list[Decimal]]:
    """For each role, its base and what that is multiplied by."""

    def factor(name: str) -> Decimal:
        return rules.number("money.salary-factor", name)

    parts = [[rules.number("money.salary", person.role), factor(level_of(rules, person))]]
    if person.role is Role.INFANTRY and any(_ANTI_MECH in slug(a) for a in person.abilities):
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


def maintenance(rules: Rules, company: Company, *, infantry: bool = True) -> MoneyLine:
    """Straight support leaves the infantry out."""
    units = [
        unit
        for unit in company.units.values()
        if unit.state is not Damage.DESTROYED and (infantry or unit.kind is not UnitKind.INFANTRY)
    ]
    ships = owned_ships(company)
    weekly = sum((weekly_maintenance(rules, company, unit) for unit in units), ZERO)
    weekly += sum(_weekly(rules, ship.kind, ship_value(rules, ship)) for ship in ships)
    amount = to_cents(weekly * rules.number("money.rates", "weeks-a-month"))
    working = counted(len(units), "unit") + (f" and {counted(len(ships), 'ship')}" if ships else "")
    return MoneyLine(label="Maintenance", amount=amount, working=working)


def weekly_maintenance(rules: Rules, company: Company, unit: Unit) -> Decimal:
    squads = 1
    if unit.kind is UnitKind.INFANTRY and (platoon := company.pilot_of(unit)):
        squads = ceil(platoon.crew / rules.number("money.rates", "squad"))
    cost = _weekly(rules, unit.kind, sale_value(rules, unit), omni=unit.omni, squads=squads)
    return percent_of(cost, rules.number("money.rates", "mothballed")) if unit.mothballed else cost


def _weekly(
    rules: Rules, kind: str, value: Decimal, *, omni: bool = False, squads: int = 1
) -> Decimal:
    rates = rules.row("money.maintenance", kind)
    if rules.option("maintenance") == "flat":
        return rates.number("flat-omni" if omni else "flat") * squads
    return percent_of(value, rates.number("percent")) / rules.number("money.rates", "weeks-a-year")


@adjustable
def running_costs(rules: Rules, company: Company) -> list[MoneyLine]:
    salaries = payroll(rules, company)
    return [salaries, _overhead_on(rules, salaries), maintenance(rules, company)]


def pay_running_costs(turn: Turn, company: Company) -> None:
    costs = running_costs(turn.rules, company)
    for line in costs:
        turn.post(company, -line.amount, line.label.lower(), f"{line.label}, {line.working}")
    turn.report(f"Paid {cbills(total_amount(costs))} C-bills in salaries and upkeep.", company)


def require_cash(turn: Turn, company: Company, cost: Decimal, what: str) -> None:
    cash = turn.campaign.cash(company)
    if cost > 0 and to_cents(cost) > cash:
        turn.forbid(
            company,
            f"{what} costs {cbills(cost)}, and the company has {cbills(cash)}.",
            "Sell something first.",
        )


def watch_debt(turn: Turn, company: Company) -> None:
    cash = turn.campaign.cash(company)
    if cash >= 0:
        company.in_debt_since = None
    elif company.in_debt_since is None:
        company.in_debt_since = turn.today
        turn.report(
            f"The treasury is at {cbills(cash)}. Debt lowers the rating and stops new repairs.",
            company,
        )


def look_ahead(rules: Rules, campaign: CampaignState, company: Company) -> Outlook:
    return (CampaignSystem.of(rules).outlook or outlook)(rules, campaign, company)


@adjustable
def outlook(rules: Rules, campaign: CampaignState, company: Company) -> Outlook:
    next_first = campaign.clock.next_bills
    running = campaign.contracts_of(company, Stage.SIGNED, Stage.ACTIVE)
    schedule = [payment for c in running if c.pay for payment in c.pay.schedule]
    due = [payment for payment in schedule if not payment.paid and payment.due <= next_first]
    loans = company.holdings.loans
    return Outlook(
        running_costs=[*running_costs(rules, company), *_ship_hire(company, next_first)],
        other_bills=[
            *(
                MoneyLine(label="Shareholders", amount=p.shareholders)
                for p in due
                if p.shareholders
            ),
            *(
                MoneyLine(label=f"{INSTALMENT}, {key}", amount=instalment.amount)
                for key, instalment in instalments_due(company, next_first).items()
            ),
        ],
        income=[MoneyLine(label="Contract pay", amount=p.amount, working=p.label) for p in due],
        debts=[
            MoneyLine(label=title(key) + ", in default" * loan.defaulted, amount=loan.balance)
            for key, loan in loans.items()
        ],
    )


def _ship_hire(company: Company, first: date) -> list[MoneyLine]:
    """For the Mondays of the month that starts on `first`."""
    days = (first.replace(day=number) for number in range(1, last_day(first).day + 1))
    fees = [
        ship.hire
        for day in days
        for ship in company.holdings.ships.values()
        if ship.hire and day.weekday() == MONDAY and day < (ship.hired_until or date.max)
    ]
    line = MoneyLine(label="Ship hire", amount=sum(fees, ZERO), working="Paid each Monday")
    return [line] if fees else []
