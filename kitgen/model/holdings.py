"""A company's ships, loans and spare parts, and what is for sale to it."""

from decimal import Decimal
from typing import Annotated

from pydantic import Field

from kitgen.model.fields import Choice, Count, Day, Id, Month, Name, Points, Price, Record
from kitgen.model.money import ZERO
from kitgen.model.units import Machine

Interest = Annotated[Decimal, Field(ge=0, le=100, decimal_places=3)]  # percent a year
Load = Annotated[Decimal, Field(ge=0, le=1000, decimal_places=3)]  # tons
ShipTons = Annotated[int, Field(ge=0, le=5_000_000)]


class ShipKind(Choice):
    DROPSHIP = "dropship"
    JUMPSHIP = "jumpship"
    WARSHIP = "warship"


class Ship(Record):
    name: Name
    kind: ShipKind = ShipKind.DROPSHIP
    tons: ShipTons = 0
    price: Price = ZERO
    crew: Count = 0
    mech_bays: Count = 0
    vehicle_bays: Count = 0
    light_only: bool = False  # the vehicle bays
    fighter_bays: Count = 0
    infantry_bays: Count = 0
    cargo: Count = 0  # tons
    collars: Count = 0
    hire: Price = ZERO  # a week; nothing if the company owns it
    hired_until: Day | None = None
    support: bool = False  # it serves as the workshop, and does nothing else
    external_id: Name | None = None  # MekHQ's
    crewmates: dict[Name, Name] = Field(default_factory=dict)  # the crew's names, by that id


class ShipOffer(Record):
    ship: Ship
    years: Count = 0  # of hire; none if it is for sale


class Loan(Record):
    principal: Price
    balance: Price
    interest: Interest
    signed: Day
    quarters: Annotated[int, Field(ge=1, le=400)]
    paid: Count = 0  # instalments
    defaulted: bool = False


class Market(Choice):
    OPEN = "open"
    EMPLOYER = "employer"
    AUCTION = "auction"
    FACTORY = "factory"
    BLACK = "black"
    CIVILIAN = "civilian"
    PRIVATE = "private"


class UnitOffer(Record):
    market: Market
    model: Name
    price: Price
    roll: Points | None = None  # that set the price
    seller: Name | None = None
    machine: Machine | None = None  # only where the unit list does not describe it


class Spares(Record):
    name: Name
    count: Count = 1
    price: Price = ZERO  # list price, each
    tons: Load = Decimal(0)  # each
    arrives: Day | None = None


class PartHunt(Record):
    """One day's tries at finding parts."""

    day: Day
    tries: dict[Id, Count] = Field(default_factory=dict)  # by admin
    failed: list[Name] = Field(default_factory=list)


class Holdings(Record):
    ships: dict[Id, Ship] = Field(default_factory=dict)
    ship_search: Month | None = None  # the latest
    ship_offer: ShipOffer | None = None
    loans: dict[Id, Loan] = Field(default_factory=dict)
    defaults: Count = 0
    spares: dict[Id, Spares] = Field(default_factory=dict)
    part_hunt: PartHunt | None = None
    market_month: Month | None = None
    market: dict[Id, UnitOffer] = Field(default_factory=dict)

    @property
    def dropships(self) -> dict[str, Ship]:
        """Those on long-term hire too."""
        return {key: ship for key, ship in self.ships.items() if ship.kind is ShipKind.DROPSHIP}
