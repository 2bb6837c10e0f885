"""`coopers.suppliers`: the firms, their catalogues, and orders from request to delivery."""

import re
from datetime import timedelta
from math import ceil
from typing import Annotated

from pydantic import Field

from kitgen.engine.turn import Turn
from kitgen.model.arguments import Arguments, Positional, Shown
from kitgen.model.campaign import Books
from kitgen.model.company import Company
from kitgen.model.dates import long_date
from kitgen.model.errors import KitgenError
from kitgen.model.fields import Count, Name
from kitgen.model.messages import Message
from kitgen.model.names import find, new_id, slug
from kitgen.model.units import Machine, Tons, UnitKind, Weight
from kitgen.model.wording import listed
from kitgen.model.working import Modifier
from kitgen.packs.base.roster.enlisting import receive_unit
from kitgen.packs.base.universe.machines import specify, weight_class
from kitgen.packs.coopers.points import Supplies
from kitgen.packs.coopers.state import (
    CR,
    Account,
    BusinessRating,
    Category,
    Fee,
    Item,
    Job,
    Purchase,
    Stage,
    Supplier,
    cr,
    in_cbills,
    in_credits,
    post,
    purse,
    require_credits,
    share,
    standing_of,
    vehicle_of,
    whole,
    world_of,
    write_to,
)
from kitgen.packs.coopers.troops import NOT_FROM_THE_ARMY, seat_the_idle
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


def set_supplier(turn: Turn, _: Company, arguments: SetSupplier) -> None:
    """Add a supplier, or change the terms of one."""
    suppliers, wanted = world_of(turn.campaign).suppliers, slug(arguments.name)
    firm = next((s for key, s in suppliers.items() if wanted in (key, slug(s.name))), None)
    if firm is None:
        if arguments.rating is None:
            raise KitgenError(
                f"There is no supplier '{arguments.name}', and a new one needs a business rating.",
                Message("Add {rating}, or choose from: {}.", ", ".join(suppliers)),
            )
        firm = suppliers[new_id(arguments.name, suppliers)] = Supplier(name=arguments.name)
    firm.secret.rating = arguments.rating or firm.secret.rating
    firm.prices = arguments.prices or firm.prices
    firm.poor_quality = (
        firm.poor_quality if arguments.poor_quality is None else arguments.poor_quality
    )
    turn.report(f"{firm.name} is rated {firm.secret.rating}, and charges {firm.prices}% of list.")


class _Seller(Arguments):
    supplier: Annotated[str, Positional()]


class Stock(Goods, _Seller):
    pass


def stock(turn: Turn, _: Company, arguments: Stock) -> None:
    """Put a vehicle or equipment in a supplier's catalogue, or change its entry."""
    firm, item = find_supplier(turn.campaign, arguments.supplier)[1], _item(turn.rules, arguments)
    same = (key for key, each in firm.catalogue.items() if slug(each.name) == slug(item.name))
    firm.catalogue[next(same, new_id(item.name, firm.catalogue))] = item
    turn.report(f"{firm.name} lists the {item.name} at {cr(item.price)}.")


class Delist(_Seller):
    item: Annotated[str, Positional(), Shown("ITEM")]


def delist(turn: Turn, _: Company, arguments: Delist) -> None:
    """Take an item out of a supplier's catalogue."""
    firm = find_supplier(turn.campaign, arguments.supplier)[1]
    key = find(arguments.item, {key: [item.name] for key, item in firm.catalogue.items()}, "item")
    turn.report(f"{firm.name} no longer sells the {firm.catalogue.pop(key).name}.")


# `2 Wasps`, `2x Wasp` or `Wasp x2`. A number after a name needs its x, or SRM 6 would be six.
_COUNT_FIRST = re.compile(r"(?P<count>\d{1,2})(?: ?[x×*]? +| ?[×*])(?P<name>.+)", re.I)
_COUNT_LAST = re.compile(r"(?P<name>.+?)(?: +x| ?[×*]) ?(?P<count>\d{1,2})", re.I)
_PLURAL = re.compile(r"(['’]?s|(?<=s)es)$", re.I)


class Order(Arguments):
    supplier: Annotated[str, Positional()]
    item: Annotated[list[str], Field(min_length=1, max_length=100), Shown("ITEM")] = Field(
        description="From its catalogue, such as Wasp or '2 x Wasp'."
    )
    modify: Annotated[list[str], Shown("ITEM")] = Field(
        default_factory=list, description="Equipment to fit to each vehicle."
    )


def _pick(supplier: Supplier, typed: list[str], what: str, *, parts: bool = False) -> list[Item]:
    stock = {k: item for k, item in supplier.catalogue.items() if not (parts and item.is_vehicle)}
    names, picked = {key: [item.name] for key, item in stock.items()}, []
    for text in typed:
        found = _COUNT_FIRST.fullmatch(text.strip()) or _COUNT_LAST.fullmatch(text.strip())
        count, name = (int(found["count"]), found["name"]) if found else (1, text)
        if not any(slug(item.name).startswith(slug(name)) for item in stock.values()):
            name = _PLURAL.sub("", name) if count > 1 else name
        picked += [stock[find(name, names, what)]] * count
    return picked


def machine_for(rules: Rules, item: Item) -> Machine:
    known = rules.catalogue.get(item.name)
    kind = None if known else UnitKind.VEHICLE
    return specify(rules, item.name, tons=item.tons, kind=kind, price=in_cbills(rules, item.price))


def fitting_cost(rules: Rules, fitting: list[Item]) -> int:
    factor = rules.row("coopers.modifications", "manufacturer").number("factor")
    return share(sum(part.price for part in fitting), factor * 100)


def price_of(rules: Rules, company: Company, key: str, supplier: Supplier, item: Item) -> int:
    price = share(item.price, supplier.prices)
    if (standing_of(company).stage, key) == (Stage.ARRIVAL, CMC):
        return share(price, 100 - rules.number("coopers.setup", "discount"))
    return price


def order(turn: Turn, company: Company, typed: Order) -> None:
    """Ask a supplier for equipment. While a company sets up, it buys outright."""
    rules, standing = turn.rules, standing_of(company)
    key, supplier = find_supplier(turn.campaign, typed.supplier)
    items = _pick(supplier, typed.item, f"{supplier.name} item")
    fitting = _pick(supplier, typed.modify, f"{supplier.name} feature", parts=True)
    if not items:
        raise KitgenError("The order is for nothing.", "Order one or more of an item.")
    vehicles = [item for item in items if item.is_vehicle]
    Supplies.of(turn.rules).check_order(turn, company, items, fitting)
    _check_goods(turn, company, items, fitting)
    total = sum(price_of(rules, company, key, supplier, item) for item in items)
    total += len(vehicles) * fitting_cost(rules, fitting)
    due = turn.today + timedelta(days=rules.row("coopers.suppliers", "reply").integer("days"))
    purchase = Purchase(items=items, fitting=fitting, total=total, due=due)
    if _sells_at_once(company, key):
        for item in (*items, *fitting):
            if cause := why_not_yet(rules, company, key, item):
                turn.forbid(company, f"{cause} (coopers.setup).")
        require_credits(turn, company, total, "The order")
        turn.report(_deliver(turn, company, key, purchase), company)
        return

    account = standing.accounts.setdefault(key, Account())
    if account.pending:
        day = long_date(account.pending.due)
        raise KitgenError(
            f"{supplier.name} has yet to answer the last order.", f"Wait until {day}."
        )
    if not may_approach(company, key):
        turn.forbid(
            company,
            f"{company.name} may not approach {supplier.name} again until its Honour is over "
            f"{account.honour_at_request} (coopers.suppliers). It has {standing.honour}.",
        )
    require_credits(turn, company, total, "The order")
    account.pending, account.honour_at_request = purchase, standing.honour
    turn.report(f"{supplier.name} answers on {long_date(due)} about {summary(purchase)}.", company)

    def means(total: int) -> str:
        return f"{supplier.name} {'accepts' if total > supplier.secret.rating else 'declines'}"

    die, plus = _die(rules), order_modifiers(rules, company, key, purchase)
    turn.expect("coopers.suppliers", f"{company.id}.{key}", die, plus, means)


def _die(rules: Rules) -> str:
    return rules.row("coopers.suppliers", "die").text()


def may_approach(company: Company, supplier: str) -> bool:
    standing = standing_of(company)
    account = standing.accounts.get(supplier, Account())
    before = account.honour_at_request
    return not account.pending and (before is None or standing.honour > before)


def summary(purchase: Purchase) -> str:
    names = [item.name for item in purchase.items]
    goods = listed(f"{names.count(name)} × {name}" for name in dict.fromkeys(names))
    fitted = f", fitted with {listed(p.name for p in purchase.fitting)}" if purchase.fitting else ""
    return f"{goods}{fitted}, for {cr(purchase.total)}"


def _check_goods(turn: Turn, company: Company, items: list[Item], fitting: list[Item]) -> None:
    vehicles = [item for item in items if item.is_vehicle]
    if fitting and not vehicles:
        raise KitgenError("The order has modifications and no vehicle.", "Order them as items.")
    for part in (part for part in fitting if part.weight):
        for item in vehicles:
            if (weight := weight_class(turn.rules, machine_for(turn.rules, item))) != part.weight:
                turn.forbid(
                    company,
                    f"The maker fits a {part.name} only in the {part.weight} class "
                    f"(coopers.modifications), and the {item.name} is {weight}.",
                    "A workshop can fit it later.",
                )


def _sells_at_once(company: Company, supplier: str) -> bool:
    stage = standing_of(company).stage
    return stage is Stage.DEPARTURE or (stage, supplier) == (Stage.ARRIVAL, CMC)


def why_not_yet(rules: Rules, company: Company, supplier: str, item: Item) -> str:
    """What keeps an item from a company that is setting up, if anything does."""
    if not _sells_at_once(company, supplier):
        return ""
    at_home = standing_of(company).stage is Stage.DEPARTURE
    most = rules.integer("coopers.setup", "weapon-grade")
    if at_home and item.is_vehicle and machine_for(rules, item).kind is not UnitKind.MECH:
        return f"Before departure no vehicle but a ’Mech may be bought, so no {item.name}"
    if at_home and (item.grade or 0) > most:
        return f"Before departure the top grade is {most}, and a {item.name} is {item.grade}"
    if not at_home and item.crew in (*NOT_FROM_THE_ARMY, Category.ARTILLERY):
        return f"On arrival no {item.crew} equipment is to be had, so no {item.name}"
    return ""


def order_modifiers(rules: Rules, company: Company, key: str, purchase: Purchase) -> list[Modifier]:
    standing, rows = standing_of(company), rules.column("coopers.suppliers")
    fame, shame = rows.row("honour"), rows.row("notoriety")
    steps = max(0, standing.honour - fame.integer("above")) // fame.integer("per")
    worth = {
        "Order size": rules.integer("coopers.order-size", purchase.total),
        "Earlier orders": standing.accounts[key].orders * rows.row("earlier").integer(),
        "Honour": rules.integer("coopers.supplier-honour", standing.honour)
        + steps * fame.integer(),
        "Notoriety": ceil(standing.notoriety / shame.number("per")) * shame.integer(),
        "Modifications": bool(purchase.fitting) * rows.row("modified").integer(),
    }
    return [Modifier(label=label, value=value) for label, value in worth.items()]


def answer_orders(turn: Turn, company: Company) -> None:
    rules = turn.rules
    for key, account in standing_of(company).accounts.items():
        purchase = account.pending
        if not purchase or purchase.due > turn.today:
            continue
        account.pending = None
        if (supplier := world_of(turn.campaign).suppliers.get(key)) is None:
            continue
        plus = order_modifiers(rules, company, key, purchase)
        total = turn.throw("coopers.suppliers", f"{company.id}.{key}", _die(rules), plus=plus)
        if total <= supplier.secret.rating:
            reply = f"{supplier.name} declines the order of {summary(purchase)}."
        elif purchase.total > purse(rules, turn.campaign, company):
            reply = f"For want of cash, {supplier.name} cancels the order of {summary(purchase)}."
        else:
            account.orders += 1
            reply = _deliver(turn, company, key, purchase)
        write_to(turn, company, reply)


def _deliver(turn: Turn, company: Company, key: str, purchase: Purchase) -> str:
    rules, parts = turn.rules, standing_of(company).parts
    supplier = world_of(turn.campaign).suppliers[key]
    post(turn, company, -purchase.total, "purchases", f"{supplier.name}: {summary(purchase)}")
    cost, work = (
        fitting_cost(rules, purchase.fitting),
        rules.row("coopers.modifications", "manufacturer"),
    )
    ready = turn.today + timedelta(weeks=ceil(cost / work.number("per")) * work.integer("weeks"))
    for item in purchase.items:
        if not item.is_vehicle:
            parts[item.name] = parts.get(item.name, 0) + 1
            continue
        unit = company.units[receive_unit(turn, company, machine_for(rules, item))]
        vehicle, unit.bought = vehicle_of(unit), turn.today
        vehicle.supplier, vehicle.crew = key, item.crew or Category.TANK_CREW
        quality = "poor" if supplier.poor_quality else "new"
        vehicle.condition = rules.integer("coopers.condition", quality)
        if purchase.fitting:
            vehicle.job = Job(ready=ready, fitting=[part.name for part in purchase.fitting])
            vehicle.modifications_cost = cost
    seat_the_idle(company)
    wait = f" The work is done on {long_date(ready)}." if purchase.fitting else ""
    return f"{supplier.name} supplies {summary(purchase)}.{wait}"
