"""Finding, buying and hiring ships (`ship.search`), and the support DropShip."""

from typing import Annotated

from pydantic import Field

from kitgen.engine.turn import Turn
from kitgen.model.arguments import Arguments, Positional
from kitgen.model.company import Company
from kitgen.model.dates import add_months, month_of
from kitgen.model.errors import KitgenError
from kitgen.model.fields import Price
from kitgen.model.holdings import ShipKind, ShipOffer
from kitgen.model.messages import Command, Message
from kitgen.model.money import ZERO, percent_of, to_cents
from kitgen.model.people import AdminFunction
from kitgen.model.wording import cbills, counted
from kitgen.packs.atb.company.lances import serving
from kitgen.packs.atb.company.travel import can_support
from kitgen.packs.base.money.costs import require_cash
from kitgen.packs.base.roster.ships import FOR_SALE, TakeShip, WhichShip, receive_ship, ship_of
from kitgen.packs.base.roster.skills import admin_modifier
from kitgen.rules.tables import Row


class Search(Arguments):
    kind: Annotated[ShipKind, Positional()]


def search(turn: Turn, company: Company, arguments: Search) -> None:
    """Pay to look for a dropship or a jumpship, once a month between contracts."""
    rules, holdings, month = turn.rules, company.holdings, month_of(turn.today)
    if arguments.kind not in FOR_SALE:
        raise KitgenError("Nobody sells a WarShip.", "Search for a dropship or a jumpship.")
    if serving(turn.campaign, company):
        turn.forbid(company, "Ships are sought between contracts (ship.search).")
    if holdings.ship_search == month:
        turn.forbid(company, "The company has had this month’s search (ship.search).")
    fee = rules.number("ship.terms", "search")
    require_cash(turn, company, fee, "A search (ship.search)")
    turn.post(company, -fee, "transport", "Search for a ship")
    holdings.ship_search, holdings.ship_offer = month, None

    admin = admin_modifier(rules, company, AdminFunction.LOGISTICS)
    facts = {"kind": arguments.kind, "rating": company.rating}
    found = turn.roll("ship.search", company.id, facts, plus=[admin])
    table, classes = f"ship.{arguments.kind}", rules.column("ship.classes")

    def is_unbuilt(row: Row) -> bool:
        known = classes.get(row.result)
        return known is not None and known.integer("year") > turn.today.year

    if found.result == "nothing" or all(map(is_unbuilt, rules.column(table).rows)):
        turn.report(f"The search finds no ship, on a total of {found.total}.", company)
        return
    row = turn.roll(table, company.id, reroll=is_unbuilt).row
    offer = holdings.ship_offer = ShipOffer(ship=ship_of(rules, arguments.kind, row))
    if found.result == "for-hire":
        dice = rules.row("ship.terms", "years").text()
        offer.years = turn.throw("ship.years", company.id, dice)
        rate = percent_of(row.number("hire"), rules.number("ship.terms", "hire"))
        offer.ship.hire = to_cents(rate)
    take = Command("ship.hire") if offer.years else Command("ship.buy")
    turn.report(
        Message("Found, this month only: {} ({}).", describe(offer), take, spelling="bare"), company
    )


def describe(offer: ShipOffer) -> str:
    ship = offer.ship
    if offer.years:
        return f"{ship.name} for hire, {counted(offer.years, 'year')} at {cbills(ship.hire)} a week"
    return f"{ship.name} for sale at {cbills(ship.price)}"


class BuyShip(TakeShip):
    price: Price | None = Field(default=None, description="Its stock price, if your books differ.")


def buy_ship(turn: Turn, company: Company, arguments: BuyShip) -> None:
    """Buy the ship that this month's search found."""
    offer = _take_offer(company)
    ship = offer.ship
    if offer.years:
        turn.forbid(
            company,
            f"The {ship.name} is only for hire (ship.search).",
            Message("Use {ship.hire}.", spelling="short"),
        )
        ship.hire = ZERO
    ship.price = ship.price if arguments.price is None else arguments.price
    require_cash(turn, company, ship.price, f"The {ship.name} (ship.search)")
    turn.post(company, -ship.price, "ships", f"Bought {ship.name}")
    receive_ship(turn, company, ship, arguments.name)


def hire_ship(turn: Turn, company: Company, arguments: TakeShip) -> None:
    """Hire the ship that this month's search found. It is paid for every Monday."""
    offer = _take_offer(company)
    if not offer.years:
        raise KitgenError(
            f"The {offer.ship.name} is for sale, not hire.", Message("Use {ship.buy}.")
        )
    offer.ship.hired_until = add_months(turn.today, 12 * offer.years)
    receive_ship(turn, company, offer.ship, arguments.name)


def _take_offer(company: Company) -> ShipOffer:
    offer, company.holdings.ship_offer = company.holdings.ship_offer, None
    if offer is None:
        raise KitgenError(
            "No ship is on offer. One that a search finds is gone when the month ends.",
            Message("Look for one with {}.", Command("ship.search", "dropship")),
        )
    return offer


class Support(WhichShip):
    off: bool = Field(default=False, description="Return it to ordinary duty.")


def set_support(turn: Turn, company: Company, arguments: Support) -> None:
    """Make a DropShip the workshop on contract. It can be lost when the company defends."""
    ships = company.holdings.ships
    ship = ships[arguments.key_in(company)]
    if arguments.off:
        ship.support = False
        turn.report(f"The {ship.name} is on ordinary duty.", company)
        return
    if not can_support(ship):
        raise KitgenError(
            f"The {ship.name} cannot be the support DropShip (repair.location).",
            "Choose a DropShip that the company owns, with ’Mech or vehicle bays.",
        )
    for other in ships.values():
        other.support = other is ship
    turn.report(f"The {ship.name} is the support DropShip.", company)
