"""What the pack keeps on a company, its people, its units and its battles."""

from typing import TypeVar

from pydantic import Field

from kitgen.model.battle import Battle
from kitgen.model.company import Company, Journey, Place
from kitgen.model.contract import Contract, Jumps
from kitgen.model.fields import Choice, Count, Day, Extensible, Id, Month, Name, Price, Record
from kitgen.model.money import ZERO
from kitgen.model.names import find
from kitgen.model.people import Person
from kitgen.model.units import Lance, Unit
from kitgen.model.working import MoneyLine

PACK = "nobles"

KeptT = TypeVar("KeptT", bound=Record)


class Region(Record):
    """Its garrison is the lance with the same id."""

    name: Name
    terrain: Id
    acquired: Day
    facilities: list[Id] = Field(default_factory=list)
    strategy_slots: Count = 0
    excused: bool = False  # the GM has allowed its garrison to break a rule


class Crusade(Record):
    """Where the detachment is, from setting out until it is home again."""

    contract: Id | None = None
    place: Place
    journey: Journey | None = None
    jumps: Jumps = 0
    for_land: bool = True  # not so for a contract from before the house had a liege


class RegionTax(Record):
    name: Name
    terrain: Id
    base: Price
    starport: Price = ZERO
    mechs: Count = 0
    from_mechs: Price = ZERO

    @property
    def total(self) -> Price:
        return self.base + self.starport + self.from_mechs


class TaxRoll(Record):
    month: Month
    regions: list[RegionTax] = Field(default_factory=list)
    admin: MoneyLine
    upkeep: list[MoneyLine] = Field(default_factory=list)


class LaidUp(Record):
    """What must leave the campaign while the pack is off."""

    id: Id
    duty: Contract
    garrisons: dict[Id, list[Id]] = Field(default_factory=dict)


class House(Record):
    liege: Id = "davion"
    title: Id = "baronet"
    seat: Place | None = None
    granted: Day | None = None
    regions: dict[Id, Region] = Field(default_factory=dict)
    crusade: Crusade | None = None
    taxed: TaxRoll | None = None  # the latest
    settled_since: Day | None = None  # the yearly retention clock, while crusaders roll
    laid_up: LaidUp | None = None

    def find_region(self, typed: str) -> str:
        return find(typed, {key: [r.name, r.terrain] for key, r in self.regions.items()}, "region")


class Standing(Choice):
    NOBLE = "noble"
    KNIGHT = "knight"
    SQUIRE = "squire"
    CIVILIAN = "civilian"
    CREW = "crew"
    SUPPORT = "support"
    DEPENDENT = "dependent"


class Station(Record):
    """A person's. Only knights and civilians need a `standing`: the rest follow from the role."""

    standing: Standing | None = None
    title: Name | None = None  # as printed before the name
    family: bool = False
    away: bool = False
    mech_kills: Count = 0


class Tenure(Record):
    """A unit's."""

    owner: Id | None = None  # a knight, or else the noble
    away: bool = False
    workshop: Count = 0  # the step of the place that its latest job took


class LostRegion(Record):
    id: Id
    region: Region
    garrison: list[Id] = Field(default_factory=list)
    lance: Lance | None = None


class Defence(Record):
    """A battle for a region. It holds all that amending its result needs."""

    event: Id | None = None
    region: Region | None = None  # as it stood on the day
    capitol: bool = False
    called: dict[Id, Id] = Field(default_factory=dict)  # reinforcements, and where each is from
    pays: bool | None = None  # whether it is the month's first there
    lost: LostRegion | None = None


_USUAL_STATION, _USUAL_TENURE = Station(), Tenure()


def _read(record: Extensible, model: type[KeptT]) -> KeptT | None:
    """Unlike `kept_by`, this adds nothing to a record that has none."""
    kept = record.ext.get(PACK)
    return kept if kept is None or isinstance(kept, model) else record.kept_by(PACK, model)


def house_of(company: Company) -> House:
    return _read(company, House) or company.kept_by(PACK, House)


def has_house(company: Company) -> bool:
    """Not so for a detachment on its own, which plays by the usual rules."""
    return PACK in company.ext


def station_of(person: Person) -> Station:
    """To read only."""
    return _read(person, Station) or _USUAL_STATION


def tenure_of(unit: Unit) -> Tenure:
    """To read only."""
    return _read(unit, Tenure) or _USUAL_TENURE


def defence_of(battle: Battle) -> Defence | None:
    return _read(battle, Defence)
