"""What a unit carries, kept under `ext.keep`."""

from decimal import Decimal
from typing import Annotated, Self

from pydantic import Field, model_validator

from kitgen.model.fields import Choice, Id, Name, Record
from kitgen.model.holdings import Load
from kitgen.model.units import Unit, UnitKind

PACK = "keep"
STANDARD = "Standard"

Tonnage = Annotated[Load, Field(gt=0)]
Rounds = Annotated[int, Field(ge=0, le=100_000)]


class Location(Choice):
    HEAD = "head"
    CENTRE_TORSO = "centre-torso"
    LEFT_TORSO = "left-torso"
    RIGHT_TORSO = "right-torso"
    LEFT_ARM = "left-arm"
    RIGHT_ARM = "right-arm"
    LEFT_LEG = "left-leg"
    RIGHT_LEG = "right-leg"
    FRONT = "front"
    LEFT_SIDE = "left-side"
    RIGHT_SIDE = "right-side"
    REAR = "rear"
    TURRET = "turret"
    ROTOR = "rotor"
    BODY = "body"

    @classmethod
    def synonyms(cls) -> dict[str, str]:
        pairs = (place.value.split("-") for place in cls if "-" in place)
        initials = {first[0] + second[0]: first + second for first, second in pairs}
        return {**initials, "hd": "head", "h": "head", "centertorso": "centre-torso"}

    @property
    def label(self) -> str:
        return self.value.replace("-", " ").capitalize()

    @classmethod
    def of(cls, kind: UnitKind) -> list["Location"]:
        is_mech = kind is UnitKind.MECH
        return [place for place in cls if (place.step < cls.FRONT.step) is is_mech]


class Bin(Record):
    weapon: Name
    munition: Name = STANDARD
    tons: Tonnage
    capacity: Annotated[Rounds, Field(ge=1)]
    loaded: Rounds
    location: Location | None = None

    @model_validator(mode="after")
    def _fits(self) -> Self:
        if self.loaded > self.capacity:
            raise ValueError(f"The bin holds {self.capacity} rounds. Load no more than that.")
        return self


class ItemState(Choice):
    INTACT = "intact"
    WRECKED = "wrecked"
    SALVAGED = "salvaged"


class Item(Record):
    name: Name
    state: ItemState = ItemState.INTACT


class Passenger(Record):
    squad: Id  # a row of keep.squad-weights
    count: Annotated[int, Field(ge=1, le=1000)]


class Fittings(Record):
    bins: list[Bin] = Field(default_factory=list)
    has_tsm: bool | None = None  # None: as its model has
    artemis: list[Name] = Field(default_factory=list)  # launchers
    infantry_bay_tons: Load = Decimal(0)
    passengers: list[Passenger] = Field(default_factory=list)
    destroyed: dict[Location, list[Item]] = Field(default_factory=dict)  # with what each holds


class Expenditure(Record):
    """On a battle: the rounds in each bin of the units that drew on theirs, as they went in."""

    went_in: dict[Id, list[Rounds]] = Field(default_factory=dict)
    paid_for: dict[Id, list[Rounds]] = Field(default_factory=dict)  # and of those that did not


def fittings_of(unit: Unit) -> Fittings:
    """To read. A unit with nothing recorded gains no entry."""
    return unit.seen_by(PACK, Fittings)


def refitting(unit: Unit) -> Fittings:
    """To change."""
    return unit.kept_by(PACK, Fittings)
