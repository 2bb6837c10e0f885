"""A month's bills, debt, and moving between worlds."""

from datetime import date
from decimal import Decimal
from math import ceil
from typing import Annotated

from pydantic import Field

from kitgen.engine.steps import Phase
from kitgen.engine.turn import Turn
from kitgen.model.arguments import Arguments, Positional
from kitgen.model.company import Company, Journey, Place
from kitgen.model.dates import add_months, long_date
from kitgen.model.errors import KitgenError
from kitgen.model.fields import Name
from kitgen.model.messages import Command, Message
from kitgen.model.wording import listed
from kitgen.model.working import MoneyLine
from kitgen.packs.base.universe.factions import distance, is_hiring_hall, place_of
from kitgen.packs.base.universe.powers import hiring_halls
from kitgen.packs.chaos import market, money
from kitgen.packs.chaos.founding import start_again
from kitgen.packs.chaos.money import sp
from kitgen.packs.chaos.reputation import months_in_debt
from kitgen.packs.chaos.state import standing_of
from kitgen.packs.chaos.upkeep import has_hall_rate, running_costs
from kitgen.rules.rulebook import Rules

SETTLE = "company.settle"


def pay_maintenance(turn: Turn, company: Company) -> None:
    rules, standing = turn.rules, standing_of(company)
    standing.at_hall = is_idle_at_a_hall(turn, company)
    for line in running_costs(rules, company):
        money.charge(turn, company, line.amount, "maintenance", f"{line.label}, {line.working}")
        turn.report(f"Paid {sp(line.amount)} in maintenance ({line.working}).", company)
    if has_hall_rate(rules, company):
        standing.cheap_months, standing.full_months = standing.cheap_months + 1, 0
    elif standing.cheap_months:
        standing.full_months += 1
        if standing.full_months >= rules.integer("chaos.hall", "restored"):
            standing.cheap_months = standing.full_months = 0


def is_idle_at_a_hall(turn: Turn, company: Company) -> bool:
    is_busy = company.journey or turn.campaign.running_contract(company)
    return not is_busy and is_hiring_hall(turn.rules, company.place.world, turn.today)


def watch_debt(turn: Turn, company: Company) -> None:
    if (cash := turn.campaign.cash(company)) >= 0:
        company.in_debt_since = None
    elif company.in_debt_since is None:
        company.in_debt_since = turn.today
        last = add_months(turn.today, turn.rules.integer("chaos.month", "debt-months"))
        turn.report(
            f"The warchest is at {sp(cash)}. Until it recovers, Reputation suffers and the command "
            f"may sell but not buy, repair or train. It has until {long_date(last)}.",
            company,
        )


def call_in_debt(turn: Turn, company: Company) -> None:
    cash, months = turn.campaign.cash(company), months_in_debt(company, turn.today)
    is_overdue = cash < 0 and months >= turn.rules.integer("chaos.month", "debt-months")
    if is_overdue and (company.units or not turn.campaign.running_contract(company)):
        turn.ask(
            f"debt-{company.id}"[:120],
            company,
            SETTLE,
            f"The command has been in debt for {months} months, and owes {sp(-cash)}. "
            "It must sell units or disband.",
            answers={
                "Sell what it takes, or disband": Command(SETTLE),
                "Choose a unit to sell first": Command("unit.sell", "UNIT"),
            },
        )


def settle(turn: Turn, company: Company, arguments: Arguments) -> None:
    """Sell units until the debt is met. A command that is left with nothing starts again."""
    rules, campaign = turn.rules, turn.campaign
    if campaign.cash(company) >= 0:
        turn.report("The command is not in debt.", company)
    while (owed := -campaign.cash(company)) > 0 and company.units:
        prices = {key: market.resale(rules, unit) for key, unit in company.units.items()}
        enough = [key for key, price in prices.items() if price >= owed]
        key = min(enough, key=prices.__getitem__) if enough else max(prices, key=prices.__getitem__)
        market.sell_unit(turn, company, market.Sell(unit=key))
    if campaign.cash(company) < 0 and not campaign.running_contract(company):
        start_again(turn, company, arguments)
    turn.answered(company, SETTLE)
    watch_debt(turn, company)


def settle_by_default(turn: Turn, company: Company, _: str) -> None:
    settle(turn, company, Arguments())


def fare(rules: Rules, jumps: int, scale: int) -> MoneyLine:
    figures = rules.column("chaos.transport")
    each, working = figures.row("flat").number(), f"Scale {scale}"
    if rules.is_on("travel-by-jumps"):
        each = figures.row("fixed").number() + jumps * figures.row("jump").number()
        each, working = each if jumps else Decimal(0), f"{jumps} jumps at Scale {scale}"
    return MoneyLine(label="Transport", amount=Decimal(ceil(each * scale)), working=working)


def months_of_travel(rules: Rules, jumps: int) -> int:
    a_month = max(1, rules.integer("chaos.transport", "jumps-a-month"))
    return ceil(jumps / a_month) if rules.is_on("travel-by-jumps") else 0


def set_out(turn: Turn, company: Company, to: Place, jumps: int, arrives: date) -> None:
    company.journey = Journey(to=to, left=turn.today, jumps=jumps, prepaid=True)
    standing_of(company).arrives = arrives if months_of_travel(turn.rules, jumps) else turn.today
    standing_of(company).at_hall = False
    arrive(turn, company)


def arrive(turn: Turn, company: Company) -> None:
    if company.journey and (standing_of(company).arrives or turn.today) <= turn.today:
        company.place, company.journey, standing_of(company).arrives = (
            company.journey.to,
            None,
            None,
        )
        standing_of(company).at_hall = is_idle_at_a_hall(turn, company)
        turn.report(f"The command is on {company.place.world}.", company)
        turn.announce(Phase.ARRIVED, company)


def jumps_to(rules: Rules, company: Company, world: str) -> int:
    """A world that is not on the map is a month away."""
    known = distance(rules.star_map, company.place.world, world)
    return rules.integer("chaos.transport", "jumps-a-month") if known is None else known


class Travel(Arguments):
    world: Annotated[Name | None, Positional()] = Field(
        default=None, description="Default: the nearest hiring hall."
    )


def travel(turn: Turn, company: Company, arguments: Travel) -> None:
    """Move between contracts, at the command’s own cost."""
    rules, halls = turn.rules, hiring_halls(turn.rules, turn.today)
    if company.journey or turn.campaign.running_contract(company):
        cause = "is on its way already" if company.journey else "is under contract"
        raise KitgenError(f"{company.name} {cause}.", "Wait until it is free.")
    if not (arguments.world or halls):
        raise KitgenError("No hiring hall is open this year.", Message("Name a {world}."))
    world = arguments.world or min(halls, key=lambda hall: jumps_to(rules, company, hall))
    place = place_of(rules.star_map, world, turn.today)
    if place.world == company.place.world:
        raise KitgenError(f"{company.name} is on {place.world}.", "Name another world.")
    if not is_hiring_hall(rules, place.world, turn.today):
        turn.warn(f"{place.world} has no hiring hall. There is one on {listed(halls, 'or')}.")
    jumps = jumps_to(rules, company, place.world)
    line = fare(rules, jumps, standing_of(company).scale)
    money.charge(turn, company, line.amount, "transport", f"Transport to {place.world}")
    turn.report(f"Paid {sp(line.amount)} for transport to {place.world}.", company)
    set_out(turn, company, place, jumps, add_months(turn.today, months_of_travel(rules, jumps)))
