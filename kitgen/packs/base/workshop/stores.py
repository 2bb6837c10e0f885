"""Single parts in store, for a company that tracks them."""

from decimal import Decimal
from typing import Annotated

from pydantic import Field

from kitgen.engine.turn import Turn
from kitgen.model.arguments import Arguments, Positional, Shown
from kitgen.model.company import Company
from kitgen.model.dates import short_date
from kitgen.model.errors import KitgenError
from kitgen.model.fields import Name, Price
from kitgen.model.holdings import Load, Spares
from kitgen.model.messages import Message, drop
from kitgen.model.names import find, new_id
from kitgen.model.units import Unit
from kitgen.model.wording import cbills
from kitgen.packs.base.money.value import spares_value
from kitgen.packs.base.workshop.repairs import needs_repair

Quantity = Annotated[int, Field(ge=1, le=10_000)]


class StockPart(Arguments):
    part: Annotated[Name, Positional()]
    price: Price = Field(description="The list price of one.")
    count: Quantity = 1
    tons: Annotated[Load, Shown("TONS")] = Field(
        default=Decimal(0), description="The weight of one, which travels as cargo."
    )


def stock_part(turn: Turn, company: Company, arguments: StockPart) -> None:
    """Enter parts that the company already has, under any name. Nothing is charged."""
    key = put_in_store(
        company, Spares(name=arguments.part, **arguments.model_dump(exclude={"part"}))
    )
    turn.report(f"The stores gain {arguments.count} × {arguments.part} ({key}).", company)


def put_in_store(company: Company, spares: Spares) -> str:
    stores = company.holdings.spares
    for key, held in stores.items():
        if held.model_copy(update={"count": spares.count}) == spares:
            held.count += spares.count
            return key
    key = new_id(spares.name, stores)
    stores[key] = spares
    return key


def deliver_parts(turn: Turn, company: Company) -> None:
    for spares in company.holdings.spares.values():
        if spares.arrives and spares.arrives <= turn.today:
            spares.arrives = None
            turn.report(f"Delivered: {spares.count} × {spares.name}.", company)


class UsePart(Arguments):
    part: Annotated[str, Positional()]
    count: Quantity = 1
    sell: bool = Field(default=False, description="Sell it, at its sale value, instead.")
    unit: Annotated[str | None, Shown("UNIT")] = Field(
        default=None, description="The damaged unit that it goes into. Its repair costs that less."
    )


def use_part(turn: Turn, company: Company, arguments: UsePart) -> None:
    """Take a part out of the stores, to fit it or to sell it."""
    stores = company.holdings.spares
    key = find(arguments.part, {key: [held.name] for key, held in stores.items()}, "part in store")
    held = stores[key]
    if arguments.sell and arguments.unit:
        raise KitgenError(
            "A part cannot be both sold and fitted.", Message("Drop {sell} or {unit}.")
        )
    if held.arrives and held.arrives > turn.today:
        turn.forbid(company, f"{held.name} arrives on {short_date(held.arrives)} (parts.acquire).")
    if arguments.count > held.count:
        raise KitgenError(f"The stores hold only {held.count} × {held.name}.")
    held.count -= arguments.count
    if not held.count:
        del stores[key]
    taken = f"{arguments.count} × {held.name}"
    if arguments.sell:
        value = spares_value(turn.rules, held.model_copy(update={"count": arguments.count}))
        paid = turn.post(company, value, "sales", f"Sold {taken}")
        turn.report(f"Sold {taken} for {cbills(paid)}.", company)
    elif arguments.unit:
        unit = company.units[company.find_unit(arguments.unit)]
        _fit(turn, company, unit, taken, held.price * arguments.count)
    else:
        turn.report(f"Used {taken}.", company)


def _fit(turn: Turn, company: Company, unit: Unit, parts: str, price: Decimal) -> None:
    """A repair's bill includes its parts, so one from the stores comes off it."""
    if not needs_repair(unit):
        raise KitgenError(f"The {unit.name} is {unit.state}, and has no repair.", drop("unit"))
    if not unit.is_paid_for:
        raise KitgenError(
            f"The repair of the {unit.name} has not begun.",
            Message("Start it with {unit.repair}, and the part's price is then refunded."),
        )
    refund = min(price, unit.repair_paid)
    unit.repair_paid -= refund
    turn.post(company, refund, "repairs", f"Own parts for {unit.name}", unit.damaged_in)
    turn.report(f"Used {parts} on the {unit.name}, which saves {cbills(refund)}.", company)
