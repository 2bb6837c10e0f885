"""Maintenance, the bills that are paid on the 1st, and those to come."""

from calendar import MONDAY
from datetime import date
from decimal import Decimal
from math import ceil

from kitgen.engine.turn import Turn
from kitgen.model.campaign import CampaignState, Outlook
from kitgen.model.company import Company
from kitgen.model.contract import Stage
from kitgen.model.dates import last_day
from kitgen.model.money import ZERO, percent_of, to_cents
from kitgen.model.names import title
from kitgen.model.people import Person
from kitgen.model.units import Damage, Unit, UnitKind
from kitgen.model.wording import cbills, counted
from kitgen.model.working import MoneyLine, total_amount
from kitgen.packs.base.money.credit import instalments_due
from kitgen.packs.base.money.value import owned_ships, sale_value, ship_value
from kitgen.packs.base.points import Upkeep
from kitgen.packs.base.system import CampaignSystem
from kitgen.rules.rulebook import Rules

INSTALMENT = "Instalment"


def salary(rules: Rules, person: Person) -> Decimal:
    return CampaignSystem.of(rules).salary(rules, person)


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
    squads = unit.suits or 1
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


def running_costs(rules: Rules, company: Company) -> list[MoneyLine]:
    return CampaignSystem.of(rules).running_costs(rules, company)


def pay_running_costs(turn: Turn, company: Company) -> None:
    costs = running_costs(turn.rules, company)
    for line in costs:
        memo = f"{line.label}, {line.working}" if line.working else line.label
        turn.post(company, -line.amount, line.label.lower(), memo)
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
        harm = "lowers the rating and " if CampaignSystem.of(turn.rules).rating else ""
        turn.report(f"The treasury is at {cbills(cash)}. Debt {harm}stops new repairs.", company)


def look_ahead(rules: Rules, campaign: CampaignState, company: Company) -> Outlook:
    return (CampaignSystem.of(rules).outlook or outlook)(rules, campaign, company)


def outlook(rules: Rules, campaign: CampaignState, company: Company) -> Outlook:
    next_first = campaign.clock.next_bills
    running = campaign.contracts_of(company, Stage.SIGNED, Stage.ACTIVE)
    schedule = [payment for c in running if c.pay for payment in c.pay.schedule]
    due = [payment for payment in schedule if not payment.paid and payment.due <= next_first]
    loans = company.holdings.loans
    coming = Outlook(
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
    for add_to in Upkeep.of(rules).outlook:
        add_to(rules, campaign, company, coming)
    return coming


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


def store_factor(rules: Rules, campaign: CampaignState, company: Company) -> Decimal:
    """What equipment and supplies are multiplied by."""
    usual = CampaignSystem.of(rules).price_factor(rules, campaign, company)
    return usual * Upkeep.of(rules).price_factor(campaign, company)
