"""The list of a unit's ammunition bins, as on its record sheet."""

from decimal import Decimal
from typing import Annotated

from pydantic import Field

from kitgen.engine.turn import Turn
from kitgen.model.arguments import Arguments, Positional, Shown
from kitgen.model.company import Company
from kitgen.model.errors import KitgenError
from kitgen.model.fields import Name
from kitgen.model.messages import Message
from kitgen.model.units import Unit, UnitKind
from kitgen.model.wording import counted, listed
from kitgen.packs.keep import equipment
from kitgen.packs.keep.state import (
    STANDARD,
    Bin,
    Location,
    Rounds,
    Tonnage,
    fittings_of,
    refitting,
)

_MOST_BINS = 40

Which = Annotated[str, Positional()]


def check_location(unit: Unit, location: Location) -> None:
    places = Location.of(unit.kind)
    if location not in places:
        raise KitgenError(
            f"The {unit.name} has no {location.label.lower()}.", f"Use {listed(places, 'or')}."
        )


class AddBin(Arguments):
    unit: Which
    weapon: Annotated[Name, Positional()] = Field(description="Such as “LRM 10” or AC/5.")
    tons: Annotated[Tonnage, Shown("TONS")] = Field(default=Decimal(1), description="Of one bin.")
    count: Annotated[int, Field(ge=1, le=_MOST_BINS)] = Field(
        default=1, description="How many such bins."
    )
    rounds: Annotated[Rounds, Field(ge=1)] | None = Field(
        default=None, description="That one bin holds. Default: as usual for the weapon."
    )
    munition: Name = Field(default=STANDARD, description="Such as Inferno.")
    location: Annotated[Location | None, Shown("LOCATION")] = Field(
        default=None, description="Such as right-torso or RT."
    )


def add_bin(turn: Turn, company: Company, arguments: AddBin) -> None:
    """List a full ammunition bin from a unit's record sheet. It reloads from the stores."""
    rules, unit = turn.rules, company.units[company.find_unit(arguments.unit)]
    weapon = equipment.weapon_name(rules, arguments.weapon)
    if unit.kind.is_troops:
        raise KitgenError(f"The {unit.name} has no ammunition bins.", "Name a ’Mech or a vehicle.")
    if unit.kind is UnitKind.MECH and arguments.weapon.lower() == "flamer":
        raise KitgenError(
            "A ’Mech’s flamer burns no fuel (keep.flamer-fuel).",
            "If it carries a vehicle’s, give 'vehicle flamer'.",
        )
    if arguments.location:
        check_location(unit, arguments.location)
    usual = equipment.row_for(rules, "keep.rounds", weapon)
    capacity = arguments.rounds or (int(usual.integer() * arguments.tons) if usual else 0)
    if not capacity:
        raise KitgenError(
            f"kitgen does not know how many rounds that bin of {weapon} holds.",
            Message("Add {rounds}."),
        )
    held = Bin(
        weapon=weapon,
        munition=equipment.munition_name(arguments.munition),
        tons=arguments.tons,
        capacity=capacity,
        loaded=capacity,
        location=arguments.location,
    )
    bins = refitting(unit).bins
    if len(bins) + arguments.count > _MOST_BINS:
        raise KitgenError(f"A unit has {_MOST_BINS} bins at most, and this has {len(bins)}.")
    for _ in range(arguments.count):
        bins.append(held.model_copy())
        turn.report(f"The {unit.name} has {describe(turn, unit, len(bins))}.", company)


def describe(turn: Turn, unit: Unit, number: int) -> str:
    held = bin_of(unit, number)
    name = equipment.ammunition_name(turn.rules, held.weapon, held.munition)
    mark = equipment.artemis_mark(unit, held)
    return f"bin {number}: {name}, {held.loaded} of {held.capacity}{f', {mark}' * bool(mark)}"


def bin_of(unit: Unit, number: int) -> Bin:
    bins = fittings_of(unit).bins
    if not 1 <= number <= len(bins):
        raise KitgenError(
            f"The {unit.name} has {counted(len(bins), 'bin')} listed, and no bin {number}.",
            Message("{unit.bins} shows them, and {unit.add-bin} lists one."),
        )
    return bins[number - 1]


def check_rounds(held: Bin, number: int, rounds: int) -> None:
    if rounds > held.capacity:
        raise KitgenError(
            f"Bin {number} holds {held.capacity} rounds, not {rounds}.", "Give no more than that."
        )


class RemoveBin(Arguments):
    unit: Which
    bin: Annotated[int, Positional()] = Field(
        description=Message("Its number, from {unit.bins}.", spelling="short")
    )


def remove_bin(turn: Turn, company: Company, arguments: RemoveBin) -> None:
    """Strike a bin from a unit's list, as a correction or after a refit."""
    unit = company.units[company.find_unit(arguments.unit)]
    turn.report(f"The {unit.name} loses {describe(turn, unit, arguments.bin)}.", company)
    del refitting(unit).bins[arguments.bin - 1]


class CountRounds(Arguments):
    unit: Which
    left: Annotated[dict[int, Rounds], Shown("BIN=N")] = Field(description="Rounds left in a bin.")


def count_rounds(turn: Turn, company: Company, arguments: CountRounds) -> None:
    """Enter the rounds left on a record sheet. The stores do not change."""
    unit = company.units[company.find_unit(arguments.unit)]
    for number, rounds in arguments.left.items():
        check_rounds(bin_of(unit, number), number, rounds)
        bin_of(unit, number).loaded = rounds
        turn.report(f"The {unit.name} has {describe(turn, unit, number)}.", company)
