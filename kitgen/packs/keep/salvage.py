"""`keep.salvage`: what is left in a destroyed location, item by item."""

from decimal import ROUND_DOWN, Decimal
from typing import Annotated

from pydantic import Field

from kitgen.engine.turn import Turn
from kitgen.model.arguments import Arguments, Positional, Shown
from kitgen.model.company import Company
from kitgen.model.errors import KitgenError
from kitgen.model.fields import Name, Price
from kitgen.model.messages import Message, drop
from kitgen.model.names import find
from kitgen.model.units import Damage, Unit
from kitgen.model.wording import listed
from kitgen.packs.base.workshop.stores import put_in_store
from kitgen.packs.keep import equipment, stores
from kitgen.packs.keep.bins import Which, check_location
from kitgen.packs.keep.state import (
    PACK,
    Bin,
    Item,
    ItemState,
    Location,
    Tonnage,
    fittings_of,
    refitting,
)

_KILOGRAM = Decimal("0.001")


class LoseLocation(Arguments):
    unit: Which
    location: Annotated[Location, Positional()] = Field(description="Such as right-torso or RT.")
    intact: Annotated[list[Name], Shown("ITEM")] = Field(
        default_factory=list, description="An item that survives in it."
    )
    wrecked: Annotated[list[Name], Shown("ITEM")] = Field(
        default_factory=list, description="An item that took a critical hit."
    )
    off: bool = Field(default=False, description="It was not destroyed after all.")


def lose_location(turn: Turn, company: Company, arguments: LoseLocation) -> None:
    """Record a destroyed location and what is in it. Bins listed there need no entry."""
    unit, place = company.units[company.find_unit(arguments.unit)], arguments.location
    if unit.kind.is_troops:
        raise KitgenError(f"The {unit.name} has no locations.", "Name a ’Mech or a vehicle.")
    check_location(unit, place)
    destroyed, where = refitting(unit).destroyed, f"The {place.label.lower()} of the {unit.name}"
    if arguments.off:
        if destroyed.pop(place, None) is None:
            raise KitgenError(f"{where} is not recorded as destroyed.", drop("off"))
        turn.report(f"{where} stands.", company)
        return
    if unit.state is Damage.UNDAMAGED:
        raise KitgenError(
            f"The {unit.name} is undamaged.",
            Message("Report the battle first, or give its state with {unit.set}."),
        )
    destroyed[place] = [
        *(item for item in destroyed.get(place, []) if item.state is ItemState.SALVAGED),
        *(Item(name=name) for name in arguments.intact),
        *(Item(name=name, state=ItemState.WRECKED) for name in arguments.wrecked),
    ]
    loaded = [f"{b.loaded} rounds of {b.weapon}" for b in stranded(unit) if b.location is place]
    left = listed([*arguments.intact, *loaded]) or "nothing"
    turn.report(f"{where} is destroyed. Left in it, and unusable: {left}.", company)


def stranded(unit: Unit) -> list[Bin]:
    fittings = fittings_of(unit)
    return [held for held in fittings.bins if held.loaded and held.location in fittings.destroyed]


def intact(unit: Unit) -> list[Item]:
    places = fittings_of(unit).destroyed.values()
    return [item for items in places for item in items if item.state is ItemState.INTACT]


def has_salvage(unit: Unit) -> bool:
    return bool(intact(unit) or stranded(unit))


class Strip(Arguments):
    unit: Which
    item: Annotated[list[Name], Shown("ITEM")] = Field(
        default_factory=list, description="Take only this. Default: everything."
    )
    tons: Annotated[dict[str, Tonnage], Shown("ITEM=TONS")] = Field(
        default_factory=dict, description="Its listed weight. Default: its shipping weight."
    )
    price: Annotated[dict[str, Price], Shown("ITEM=AMOUNT")] = Field(
        default_factory=dict, description="Its list price. Without one it sells for nothing."
    )


def strip(turn: Turn, company: Company, arguments: Strip) -> None:
    """Move what survives in a unit's destroyed locations to the stores."""
    rules, unit = turn.rules, company.units[company.find_unit(arguments.unit)]
    if not has_salvage(unit):
        raise KitgenError(
            f"Nothing is left in a destroyed location of the {unit.name} (keep.salvage).",
            Message("{unit.lose} records one, with what is in it."),
        )
    items = intact(unit)
    bins = [(equipment.ammunition_name(rules, b.weapon, b.munition), b) for b in stranded(unit)]
    names = [item.name for item in items]
    wanted = {find(typed, [*names, *(n for n, _ in bins)], "item") for typed in arguments.item}
    weights = {find(typed, names, "item"): tons for typed, tons in arguments.tons.items()}
    prices = {find(typed, names, "item"): price for typed, price in arguments.price.items()}
    taken = []
    for item in (item for item in items if item.name in wanted or not wanted):
        spares = stores.as_spares(rules, unit, item.name)
        spares.tons = tons = weights.get(item.name) or spares.tons
        spares.price = prices.get(item.name, spares.price)
        put_in_store(company, spares)
        item.state = ItemState.SALVAGED
        taken.append(f"{item.name} ({equipment.tons_in_words(tons)})")
    for name, held in (found for found in bins if found[0] in wanted or not wanted):
        tons = (held.tons * held.loaded / held.capacity).quantize(_KILOGRAM, ROUND_DOWN)
        stores.put_in(company, name, tons, stores.list_price(rules, held.weapon, held.munition))
        held.loaded = 0
        taken.append(f"{name} ({equipment.tons_in_words(tons)})")
    turn.report(f"The stores gain from the {unit.name}: {listed(taken)}.", company)


def mend_locations(_: Turn, company: Company) -> None:
    for unit in company.units.values():
        if PACK in unit.ext and unit.state is Damage.UNDAMAGED:
            refitting(unit).destroyed.clear()
