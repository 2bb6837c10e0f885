"""The ships that a company owns or has on hire."""

from statistics import median_high
from typing import Annotated

from pydantic import Field

from kitgen.engine.turn import Turn
from kitgen.model.arguments import Arguments, Positional
from kitgen.model.company import Company
from kitgen.model.dates import long_date
from kitgen.model.errors import KitgenError
from kitgen.model.fields import Count, Day, Name, Price
from kitgen.model.holdings import Ship, ShipKind, ShipTons
from kitgen.model.messages import Message
from kitgen.model.money import to_cents
from kitgen.model.names import find, new_id, slug, suggest
from kitgen.model.wording import cbills, listed
from kitgen.packs.base.money.value import ship_value
from kitgen.rules.rulebook import Rules
from kitgen.rules.ship_classes import class_id, ship_classes
from kitgen.rules.tables import Row

FOR_SALE = (ShipKind.DROPSHIP, ShipKind.JUMPSHIP)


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


def receive_ship(turn: Turn, company: Company, ship: Ship, name: str | None) -> None:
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


def add_ship(turn: Turn, company: Company, arguments: AddShip) -> None:
    """Enter a ship that the company already has, such as a Union. Nothing is charged."""
    rules = turn.rules
    classes = {
        row.result: (kind, row) for kind in FOR_SALE for row in rules.column(f"ship.{kind}").rows
    }
    known = classes.get(slug(arguments.design))
    if not known and arguments.kind is None:
        raise KitgenError(
            f"kitgen does not know the class '{arguments.design}'.",
            Message(
                "{} For another class, give its {kind} and figures.",
                suggest(arguments.design, classes),
            ),
        )
    if arguments.hired_until and not arguments.hire:
        raise KitgenError("A hire needs its weekly rate.", Message("Add {hire}."))
    usual = ship_of(rules, *known).model_dump() if known else {"name": arguments.design}
    given = arguments.model_dump(exclude={"design"}, exclude_none=True)
    receive_ship(turn, company, Ship.model_validate(usual | given), None)


class WhichShip(Arguments):
    ship: Annotated[str, Positional()]

    def key_in(self, company: Company) -> str:
        return find(self.ship, {k: [s.name] for k, s in company.holdings.ships.items()}, "ship")


class SellShip(WhichShip):
    price: Price | None = Field(default=None, description="Default: its sale value.")


def sell_ship(turn: Turn, company: Company, arguments: SellShip) -> None:
    """Sell a ship, or hand a hired one back."""
    ship = company.holdings.ships.pop(arguments.key_in(company))
    if ship.hire:
        if ship.hired_until and ship.hired_until > turn.today:
            until = long_date(ship.hired_until)
            turn.forbid(company, f"The {ship.name} is hired until {until} (ship.search).")
        turn.report(f"The {ship.name} goes back to its owners.", company)
        return
    price = ship_value(turn.rules, ship) if arguments.price is None else arguments.price
    paid = turn.post(company, price, "sales", f"Sold {ship.name}")
    turn.report(f"Sold the {ship.name} for {cbills(paid)}.", company)


def pay_for_hired_ships(turn: Turn, company: Company) -> None:
    for ship in company.holdings.ships.values():
        turn.post(company, -ship.hire, "transport", f"Hire of {ship.name}")


def return_hired_ships(turn: Turn, company: Company) -> None:
    ships = company.holdings.ships
    for key in [k for k, s in ships.items() if s.hired_until and s.hired_until <= turn.today]:
        turn.report(f"The hire of the {ships.pop(key).name} ends.", company)


def lose_ship(turn: Turn, company: Company, key: str) -> None:
    if ship := company.holdings.ships.pop(key, None):
        turn.report(f"The {ship.name} is lost.", company)
