"""The suppliers and what they sell, which the umpire keeps."""

from typing import Annotated

from pydantic import Field

from kitgen.engine.turn import Turn
from kitgen.model.arguments import Arguments, Positional, Shown
from kitgen.model.campaign import Books
from kitgen.model.company import Company
from kitgen.model.errors import KitgenError
from kitgen.model.fields import Count, Name
from kitgen.model.messages import Message
from kitgen.model.names import find, new_id, slug
from kitgen.model.units import Tons, Weight
from kitgen.packs.coopers.credits import CR, Fee, cr, in_credits, whole
from kitgen.packs.coopers.state import BusinessRating, Category, Item, Supplier, world_of
from kitgen.rules.dice import is_dice
from kitgen.rules.rulebook import Rules

CMC = "cmc"


def find_supplier(books: Books, typed: str) -> tuple[str, Supplier]:
    suppliers = world_of(books).suppliers
    key = find(typed, {key: [each.name] for key, each in suppliers.items()}, "supplier")
    return key, suppliers[key]


class Goods(Arguments):
    name: Annotated[Name, Positional()]
    price: Annotated[Fee | None, CR] = Field(
        default=None, description="List price. Default: a known vehicle’s stock price."
    )
    tons: Tons | None = Field(default=None, description="For a vehicle that kitgen does not know.")
    grade: Count | None = Field(default=None, description="A weapon’s grade.")
    weight: Weight | None = Field(default=None, description="The only class that it is fitted to.")
    crew: Category | None = Field(default=None, description="Whom it is for, if not a tank crew.")


def _item(rules: Rules, goods: Goods) -> Item:
    design = rules.catalogue.get(goods.name)
    price = goods.price or (design and max(1, whole(in_credits(rules, design.price))))
    if not price:
        raise KitgenError(
            f"kitgen does not know '{goods.name}', so it has no price.",
            Message("Check the name, or add {price}, and {tons} too if it is a vehicle."),
        )
    return Item(
        name=design.name if design else goods.name,
        price=price,
        is_vehicle=bool(design or goods.tons),
        **goods.model_dump(include={"tons", "grade", "weight", "crew"}),
    )


def open_for_business(turn: Turn) -> None:
    """The first suppliers, unless the campaign has its own."""
    rules, suppliers = turn.rules, world_of(turn.campaign).suppliers
    if suppliers:
        return
    for row in rules.column("coopers.firms").rows:
        firm = suppliers[slug(row.key)] = Supplier(
            name=row.label, prices=row.integer("prices"), poor_quality=row.flag("poor-quality")
        )
        dice = row.text("rating")
        firm.secret.rating = (
            turn.throw("coopers.firms", row.key, dice) if is_dice(dice) else row.integer("rating")
        )
    for table in ("coopers.machines", "coopers.parts"):
        for row in rules.column(table).rows:
            if not rules.catalogue.is_built_by(row.label, turn.today.year):
                continue
            figures = {k: v for k, v in row.values.items() if k in Goods.model_fields}
            item = _item(rules, Goods.model_validate({**figures, "name": row.label}))
            for seller in suppliers.keys() & map(slug, row.text("sellers").split(",")):
                suppliers[seller].catalogue[slug(row.key)] = item.model_copy()


class SetSupplier(Arguments):
    name: Annotated[Name, Positional()]
    rating: BusinessRating | None = Field(default=None, description="Business rating, 1 to 10.")
    prices: Annotated[int, Field(ge=1, le=10_000)] | None = Field(
        default=None, description="What it charges, as a percentage of list price."
    )
    poor_quality: bool | None = Field(default=None, description="Its vehicles start worn.")


def set_supplier(turn: Turn, _: Company, order: SetSupplier) -> None:
    """Add a supplier, or change the terms of one."""
    suppliers, wanted = world_of(turn.campaign).suppliers, slug(order.name)
    firm = next((s for key, s in suppliers.items() if wanted in (key, slug(s.name))), None)
    if firm is None:
        if order.rating is None:
            raise KitgenError(
                f"There is no supplier '{order.name}', and a new one needs a business rating.",
                Message("Add {rating}, or choose from: {}.", ", ".join(suppliers)),
            )
        firm = suppliers[new_id(order.name, suppliers)] = Supplier(name=order.name)
    firm.secret.rating = order.rating or firm.secret.rating
    firm.prices = order.prices or firm.prices
    firm.poor_quality = firm.poor_quality if order.poor_quality is None else order.poor_quality
    turn.report(f"{firm.name} is rated {firm.secret.rating}, and charges {firm.prices}% of list.")


class _Seller(Arguments):
    supplier: Annotated[str, Positional()]


class Stock(Goods, _Seller):
    pass


def stock(turn: Turn, _: Company, order: Stock) -> None:
    """Put a vehicle or equipment in a supplier's catalogue, or change its entry."""
    firm, item = find_supplier(turn.campaign, order.supplier)[1], _item(turn.rules, order)
    same = (key for key, each in firm.catalogue.items() if slug(each.name) == slug(item.name))
    firm.catalogue[next(same, new_id(item.name, firm.catalogue))] = item
    turn.report(f"{firm.name} lists the {item.name} at {cr(item.price)}.")


class Delist(_Seller):
    item: Annotated[str, Positional(), Shown("ITEM")]


def delist(turn: Turn, _: Company, order: Delist) -> None:
    """Take an item out of a supplier's catalogue."""
    firm = find_supplier(turn.campaign, order.supplier)[1]
    key = find(order.item, {key: [item.name] for key, item in firm.catalogue.items()}, "item")
    turn.report(f"{firm.name} no longer sells the {firm.catalogue.pop(key).name}.")
