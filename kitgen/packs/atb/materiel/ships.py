"""Finding, buying, hiring and selling ships (`ship.search`)."""

from statistics import median_high
from typing import Annotated

from pydantic import Field

from kitgen.engine.turn import Turn
from kitgen.model.arguments import Arguments, Positional
from kitgen.model.company import Company
from kitgen.model.dates import add_months, long_date, month_of
from kitgen.model.errors import KitgenError
from kitgen.model.fields import Count, Day, Name, Price
from kitgen.model.holdings import Ship, ShipKind, ShipOffer, ShipTons
from kitgen.model.money import ZERO, percent_of, to_cents
from kitgen.model.names import find, new_id, slug, suggest
from kitgen.model.people import AdminFunction
from kitgen.model.wording import cbills, counted, listed
from kitgen.packs.base.money.costs import require_cash
from kitgen.packs.base.roster.fleet import can_support
from kitgen.packs.base.roster.lances import serving
from kitgen.packs.base.roster.skills import admin_modifier
from kitgen.packs.base.roster.value import ship_value
from kitgen.rules.rulebook import Rules
from kitgen.rules.ship_classes import class_id, ship_classes
from kitgen.rules.tables import Row

_FOR_SALE = (ShipKind.DROPSHIP, ShipKind.JUMPSHIP)


class Search(Arguments):
    kind: Annotated[ShipKind, Positional()]


def search(turn: Turn, company: Company, order: Search) -> None:
    """Pay to look for a dropship or a jumpship, once a month between contracts."""
    rules, holdings, month = turn.rules, company.holdings, month_of(turn.today)
    if order.kind not in _FOR_SALE:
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
    facts = {"kind": order.kind, "rating": company.rating}
    found = turn.roll("ship.search", company.id, facts, plus=[admin])
    if found.result == "nothing":
        turn.report(f"The search finds no ship, on a total of {found.total}.", company)
        return
    row = turn.roll(f"ship.{order.kind}", company.id).row
    offer = holdings.ship_offer = ShipOffer(ship=ship_of(rules, order.kind, row))
    if found.result == "for-hire":
        dice = rules.row("ship.terms", "years").text()
        offer.years = turn.throw("ship.years", company.id, dice)
        rate = percent_of(row.number("hire"), rules.number("ship.terms", "hire"))
        offer.ship.hire = to_cents(rate)
    command = "hire" if offer.years else "buy"
    turn.report(f"Found, this month only: {describe(offer)} (kitgen ship {command}).", company)


def describe(offer: ShipOffer) -> str:
    ship = offer.ship
    if offer.years:
        return f"{ship.name} for hire, {counted(offer.years, 'year')} at {cbills(ship.hire)} a week"
    return f"{ship.name} for sale at {cbills(ship.price)}"


def ship_of(rules: Rules, kind: ShipKind, row: Row) -> Ship:
    hull = rules.row("ship.hulls", row.result)
    return Ship(
        name=row.label,
        kind=kind,
        tons=hull.integer("tons"),
        price=to_cents(hull.number("price")),
        crew=row.integer("crew"),
        mech_bays=row.integer("mechs", 0),
        vehicle_bays=row.integer("vehicles", 0),
        light_only=hull.flag("light-only"),
        fighter_bays=hull.integer("fighters", 0),
        infantry_bays=hull.integer("platoons", 0),
        cargo=row.integer("cargo", 0),
        collars=row.integer("collars", 0),
    )


def for_sale(rules: Rules, kind: ShipKind) -> dict[str, Row]:
    """The classes that a search may find."""
    table = "ship.dropship" if kind is ShipKind.DROPSHIP else "ship.jumpship"
    return {row.result: row for row in rules.column(table).rows}


def hull_tons(rules: Rules, key: str) -> int:
    return rules.row("ship.hulls", key).integer("tons")


def ship_by_class(
    rules: Rules, design: str, kind: ShipKind, tons: int | None
) -> tuple[Ship, list[str]]:
    """With each of its figures that is a guess."""
    classes, key = for_sale(rules, kind), class_id(design)
    if row := classes.get(key):
        ship = ship_of(rules, kind, row)
        ship.tons = tons or ship.tons
        return ship, ["price"]
    hulls = {hull_tons(rules, name): name for name in classes}
    named = ship_classes(rules).get(key)
    known = tons or (named.tons if named else None)
    tons = known or median_high(hulls)
    near = min(sorted(hulls), key=lambda weight: abs(weight - tons))
    price = round(rules.row("ship.hulls", hulls[near]).number("price") * tons / near, -6)
    ship = Ship(name=design, kind=kind, tons=tons, price=to_cents(price))
    ship.crew = classes[hulls[near]].integer("crew")
    holds = "bays" if kind is ShipKind.DROPSHIP else "collars"
    return ship, [*["tonnage"] * (not known), "price", "crew", f"{holds} (as none)"]


def warn_of_ship(turn: Turn, key: str, ship: Ship, guesses: list[str]) -> None:
    if guesses:
        turn.warn(
            f"For the {ship.name}, kitgen guesses the {listed(guesses)}. "
            f"The true figures go under '{key}' in campaign.yaml."
        )


class TakeShip(Arguments):
    name: Name | None = Field(default=None, description="Default: its class.")


class BuyShip(TakeShip):
    price: Price | None = Field(default=None, description="Its stock price, if your books differ.")


def buy_ship(turn: Turn, company: Company, order: BuyShip) -> None:
    """Buy the ship that this month's search found."""
    offer = _take_offer(company)
    ship = offer.ship
    if offer.years:
        turn.forbid(company, f"The {ship.name} is only for hire (ship.search).", "Use 'ship hire'.")
        ship.hire = ZERO
    ship.price = ship.price if order.price is None else order.price
    require_cash(turn, company, ship.price, f"The {ship.name} (ship.search)")
    turn.post(company, -ship.price, "ships", f"Bought {ship.name}")
    _commission(turn, company, ship, order.name)


def hire_ship(turn: Turn, company: Company, order: TakeShip) -> None:
    """Hire the ship that this month's search found. It is paid for every Monday."""
    offer = _take_offer(company)
    if not offer.years:
        raise KitgenError(f"The {offer.ship.name} is for sale, not hire.", "Use 'kitgen ship buy'.")
    offer.ship.hired_until = add_months(turn.today, 12 * offer.years)
    _commission(turn, company, offer.ship, order.name)


def _take_offer(company: Company) -> ShipOffer:
    offer, company.holdings.ship_offer = company.holdings.ship_offer, None
    if offer is None:
        raise KitgenError(
            "No ship is on offer. One that a search finds is gone when the month ends.",
            "Look for one with 'kitgen ship search dropship'.",
        )
    return offer


def _commission(turn: Turn, company: Company, ship: Ship, name: str | None) -> None:
    ship.name = name or ship.name
    key = new_id(ship.name, company.holdings.ships)
    company.holdings.ships[key] = ship
    terms = f", at {cbills(ship.hire)} a week" if ship.hire else ""
    until = f" until {long_date(ship.hired_until)}" if ship.hired_until else ""
    turn.report(f"The {ship.name} ({key}) joins the company{terms}{until}.", company)


class AddShip(TakeShip):
    design: Annotated[Name, Positional()]
    kind: ShipKind | None = None
    tons: ShipTons | None = None
    price: Price | None = Field(default=None, description="Stock price.")
    crew: Count | None = None
    mech_bays: Count | None = None
    vehicle_bays: Count | None = None
    fighter_bays: Count | None = None
    infantry_bays: Count | None = None
    cargo: Count | None = Field(default=None, description="Tons.")
    collars: Count | None = None
    hire: Price | None = Field(default=None, description="A week, if it is on hire.")
    hired_until: Day | None = None


def add_ship(turn: Turn, company: Company, order: AddShip) -> None:
    """Enter a ship that the company already has, such as a Union. Nothing is charged."""
    rules = turn.rules
    classes = {
        row.result: (kind, row) for kind in _FOR_SALE for row in rules.column(f"ship.{kind}").rows
    }
    known = classes.get(slug(order.design))
    if not known and order.kind is None:
        raise KitgenError(
            f"kitgen does not know the class '{order.design}'.",
            f"{suggest(order.design, classes)} For another class, give its --kind and figures.",
        )
    if order.hired_until and not order.hire:
        raise KitgenError("A hire needs its weekly rate.", "Add --hire.")
    usual = ship_of(rules, *known).model_dump() if known else {"name": order.design}
    given = order.model_dump(exclude={"design"}, exclude_none=True)
    _commission(turn, company, Ship.model_validate(usual | given), None)


class WhichShip(Arguments):
    ship: Annotated[str, Positional()]

    def key_in(self, company: Company) -> str:
        return find(self.ship, {k: [s.name] for k, s in company.holdings.ships.items()}, "ship")


class SellShip(WhichShip):
    price: Price | None = Field(default=None, description="Default: its sale value.")


def sell_ship(turn: Turn, company: Company, order: SellShip) -> None:
    """Sell a ship, or hand a hired one back."""
    ship = company.holdings.ships.pop(order.key_in(company))
    if ship.hire:
        if ship.hired_until and ship.hired_until > turn.today:
            until = long_date(ship.hired_until)
            turn.forbid(company, f"The {ship.name} is hired until {until} (ship.search).")
        turn.report(f"The {ship.name} goes back to its owners.", company)
        return
    price = ship_value(turn.rules, ship) if order.price is None else order.price
    paid = turn.post(company, price, "sales", f"Sold {ship.name}")
    turn.report(f"Sold the {ship.name} for {cbills(paid)}.", company)


class Support(WhichShip):
    off: bool = Field(default=False, description="Return it to ordinary duty.")


def set_support(turn: Turn, company: Company, order: Support) -> None:
    """Make a DropShip the workshop on contract. It can be lost when the company defends."""
    ships = company.holdings.ships
    ship = ships[order.key_in(company)]
    if order.off:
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


def pay_for_hired_ships(turn: Turn, company: Company) -> None:
    for ship in company.holdings.ships.values():
        turn.post(company, -ship.hire, "transport", f"Hire of {ship.name}")


def return_hired_ships(turn: Turn, company: Company) -> None:
    ships = company.holdings.ships
    for key in [k for k, s in ships.items() if s.hired_until and s.hired_until <= turn.today]:
        turn.report(f"The hire of the {ships.pop(key).name} ends.", company)
