"""`pbp.availability`: purchases by availability roll, in place of the markets."""

from math import ceil
from typing import Annotated

from pydantic import Field

from kitgen.engine.turn import Turn
from kitgen.model.arguments import Arguments, Positional, Shown
from kitgen.model.company import Company
from kitgen.model.errors import KitgenError
from kitgen.model.holdings import Market
from kitgen.model.messages import Message
from kitgen.model.names import find, slug, suggest
from kitgen.model.units import Machine, Technology, UnitKind
from kitgen.model.wording import cbills
from kitgen.packs.atb.materiel.stock import machine_of
from kitgen.packs.atb.materiel.trade import buy_listing
from kitgen.packs.base.money.costs import require_cash, store_factor
from kitgen.packs.base.roster.enlisting import receive_unit
from kitgen.packs.base.universe.machines import specify
from kitgen.packs.pbp import stock
from kitgen.packs.pbp.bookkeeping import require_open, spend_roll
from kitgen.packs.pbp.ratings import Attempt, find_member
from kitgen.packs.pbp.state import PACK, Outfit, Ride, read
from kitgen.rules.dice import parse_dice
from kitgen.rules.rulebook import Rules
from kitgen.rules.tables import Row

Buyer = Annotated[str | None, Shown("PERSON")]
Number = Annotated[int, Field(ge=0, le=100)] | None

RULE = "pbp.availability"


def availability(rules: Rules, machine: Machine) -> int | None:
    """A vehicle whose motive type is not known counts as tracked."""
    kind = (machine.motive or "tracked") if machine.kind is UnitKind.VEHICLE else machine.kind
    row = rules.column(RULE).get(kind)
    return ceil(machine.tons / row.number("per")) + row.integer("plus") if row else None


def number_for(rules: Rules, machine: Machine, given: int | None) -> int:
    number = availability(rules, machine) if given is None else given
    if number is None:
        raise KitgenError(
            f"The {machine.name} has no availability number ({RULE}).",
            Message("Give one with {number}."),
        )
    return number


def find_part(rules: Rules, typed: str) -> Row:
    table = rules.column("parts.table")
    return table.row(find(typed, {row.key: [row.label] for row in table.rows}, "part"))


def part_name(rules: Rules, part: Row, called: str | None, *, ammunition: bool) -> str:
    """The name tells its class of stock, so one that would mislead gains the usual name."""
    usual = f"{part.label}{' ammunition' * ammunition}"
    if called and stock.stock_class(rules, called) != stock.stock_class(rules, usual):
        return f"{called} ({usual})"
    return called or usual


def highest_number(rules: Rules) -> int:
    dice = parse_dice(rules.row("pbp.supply", "roll").text())
    return dice.naturals[-1] + dice.plus


def require_possible(turn: Turn, name: str, number: int) -> None:
    if number > (most := highest_number(turn.rules)):
        raise KitgenError(
            f"{name} has availability {number}, and no roll beats {most} ({RULE}).",
            Message("The GM may give another with {number}."),
        )


def search(turn: Turn, company: Company, who: str, subject: str, name: str, number: int) -> bool:
    dice = turn.rules.row("pbp.supply", "roll").text()
    attempt = Attempt(turn.throw(RULE, f"{company.id}.{subject}", dice), number)
    turn.report(f"{who} finds {'' if attempt.passed else 'no '}{name}: {attempt}.", company)
    return attempt.passed


class Buy(Arguments):
    model: Annotated[str, Positional()]
    by: Buyer = Field(default=None, description="Who spends their availability roll.")
    number: Number = Field(default=None, description="The GM’s own availability number.")
    transport: bool = Field(default=False, description="It is a transport, whatever its name.")


def buy(turn: Turn, company: Company, order: Buy) -> None:
    """Roll to buy a MODEL at list price. An id from {market.list} needs no roll."""
    rules, listing = turn.rules, slug(order.model)
    offer = company.holdings.market.get(listing)
    machine = machine_of(rules, offer) if offer else _find_model(turn, company, order)
    if order.transport or stock.is_transport(rules, machine):
        stock.check_transports(turn, company, machine.tons)
    owned = set(company.units)
    if offer:
        buy_listing(turn, company, listing, [])
        outfit = company.kept_by(PACK, Outfit)
        outfit.available = [key for key in outfit.available if key != listing]
    else:
        _roll_to_buy(turn, company, machine, order)
    for key in company.units.keys() - owned if order.transport else ():
        company.units[key].kept_by(PACK, Ride).transport = True


def _find_model(turn: Turn, company: Company, order: Buy) -> Machine:
    catalogue = turn.rules.catalogue
    design = catalogue.get(order.model)
    if design is None:
        variants = [variant.name for variant in catalogue.of_chassis(order.model)]
        known = variants or [*company.holdings.market, *catalogue.designs]
        raise KitgenError(f"There is no model '{order.model}'.", suggest(order.model, known))
    if order.number is None and not is_sold(design.year, design.tech, turn.today.year):
        turn.forbid(company, f"Nobody sells the {design.name} in {turn.today.year} ({RULE}).")
    return specify(turn.rules, design.name)


def is_sold(built: int, tech: Technology, year: int) -> bool:
    return built <= year and tech is not Technology.CLAN


def _roll_to_buy(turn: Turn, company: Company, machine: Machine, order: Buy) -> None:
    require_open(turn, company, "A purchase")
    if order.by is None:
        raise KitgenError(f"A purchase takes someone’s roll ({RULE}).", Message("Add {by=PERSON}."))
    key, number = find_member(company, order.by), number_for(turn.rules, machine, order.number)
    require_possible(turn, f"The {machine.name}", number)
    price = machine.price * store_factor(turn.rules, turn.campaign, company)
    require_cash(turn, company, price, f"The {machine.name} ({RULE})")
    spend_roll(turn, company, company.people[key], RULE)
    if search(turn, company, company.people[key].name, key, machine.name, number):
        paid = -turn.post(company, -price, "purchases", f"Bought {machine.name}")
        bought = receive_unit(turn, company, machine)
        company.units[bought].bought = turn.today
        turn.report(f"Bought the {machine.name} ({bought}) for {cbills(paid)}.", company)


def no_markets(_: object, turn: Turn, company: Company) -> None:
    """A month's private offers lapse, but not what mission salvage has made available."""
    holdings, available = company.holdings, read(company, Outfit).available
    holdings.ship_search = holdings.ship_offer = None
    holdings.market = {key: offer for key, offer in holdings.market.items() if key in available}


def close_markets(company: Company) -> None:
    offers = company.holdings.market.items()
    company.holdings.market = {key: o for key, o in offers if o.market is Market.PRIVATE}
