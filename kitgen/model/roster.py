"""A group's own company as their spreadsheet lists it, and what they decide in founding it."""

from dataclasses import dataclass, field
from typing import Annotated

from pydantic import Field, SkipValidation

from kitgen.model.fields import Count, Name, Price, Record
from kitgen.model.holdings import ShipKind, ShipTons
from kitgen.model.people import Age, Person
from kitgen.model.units import Damage, Speed, Technology, Tons, UnitKind


class RosterUnit(Record):
    """None is a figure that the roster does not give."""

    name: Name
    tons: Tons | None = None
    kind: UnitKind | None = None
    bv: Count | None = None
    pv: Annotated[int, Field(ge=1, le=999)] | None = None  # only in Alpha Strike
    price: Price | None = None
    walk: Speed | None = None
    jump: Speed | None = None
    tech: Technology | None = None
    state: Damage = Damage.UNDAMAGED
    mini: Name | None = None
    mothballed: bool = False
    ammo: Annotated[int, Field(ge=0, le=100)] | None = None


class RosterShip(Record):
    design: Name  # its class
    kind: ShipKind
    name: Name | None = None
    tons: ShipTons | None = None
    crew: Count | None = None
    price: Price | None = None

    @property
    def title(self) -> str:
        return f"{self.name[:50]}, {self.design[:60]}" if self.name else self.design


class RosterRow(Record):
    """A person, a unit, or a person with their unit."""

    line: SkipValidation[int]  # which may carry its worksheet's name
    person: Person | None = None
    age: Age | None = None
    is_commander: bool = False
    unit: RosterUnit | None = None
    lance: Name | None = None
    typed: dict[str, str] = Field(default_factory=dict)  # each cell as it stands, by its meaning


@dataclass(frozen=True)
class Roster:
    file: str
    rows: list[RosterRow]
    warnings: list[str]
    gone: list[tuple[int, str]] = field(default_factory=list)  # the dead and retired, by line
    ships: list[RosterShip] = field(default_factory=list)


@dataclass(eq=False)
class RosterEdit:
    """A row for a company that exists. Of those whom it has, only the fields that are set count."""

    row: RosterRow
    person: str | None = None  # their id, unless they are new
    unit: str | None = None
    is_renamed: bool = False
    is_remodelled: bool = False  # the unit's model was corrected
    is_seated: bool = True  # the row says who pilots its unit
    cleared: set[str] = field(default_factory=set)  # the columns that the GM emptied


@dataclass(frozen=True)
class Founding:
    roster: Roster | None = None  # without one, the dice make the company
    techs: int | None = None
    doctors: int | None = None
    admins: int | None = None
