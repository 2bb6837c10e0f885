"""`coopers.suppliers`: the firms, their catalogues, and orders from request to delivery."""

import re
from datetime import timedelta
from math import ceil
from typing import Annotated

from pydantic import Field

from kitgen.engine.turn import Turn
from kitgen.model.arguments import Arguments, Positional, Shown
from kitgen.model.company import Company
from kitgen.model.dates import long_date
from kitgen.model.errors import KitgenError
from kitgen.model.names import find, slug
from kitgen.model.units import Machine, UnitKind
from kitgen.model.wording import listed
from kitgen.model.working import Modifier
from kitgen.packs.base.roster.enlisting import receive_unit
from kitgen.packs.base.universe.machines import specify, weight_class
from kitgen.packs.coopers.catalogues import CMC, find_supplier
from kitgen.packs.coopers.credits import cr, in_cbills, post, purse, require_credits, share
from kitgen.packs.coopers.points import Supplies
from kitgen.packs.coopers.post import write_to
from kitgen.packs.coopers.state import (
    Account,
    Category,
    Item,
    Job,
    Purchase,
    Stage,
    Supplier,
    standing_of,
    vehicle_of,
    world_of,
)
from kitgen.packs.coopers.troops import NOT_FROM_THE_ARMY, seat_the_idle
from kitgen.rules.rulebook import Rules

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
    if standing.stage is Stage.DEPARTURE or (standing.stage, key) == (Stage.ARRIVAL, CMC):
        _check_set_up(turn, company, [*items, *fitting])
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


def _check_set_up(turn: Turn, company: Company, items: list[Item]) -> None:
    rules, at_home = turn.rules, standing_of(company).stage is Stage.DEPARTURE
    most = rules.integer("coopers.setup", "weapon-grade")
    for item in items:
        if at_home and item.is_vehicle and machine_for(rules, item).kind is not UnitKind.MECH:
            cause = f"Before departure no vehicle but a ’Mech may be bought, so no {item.name}"
        elif at_home and (item.grade or 0) > most:
            cause = f"Before departure the top grade is {most}, and a {item.name} is {item.grade}"
        elif not at_home and item.crew in (*NOT_FROM_THE_ARMY, Category.ARTILLERY):
            cause = f"On arrival no {item.crew} equipment is to be had, so no {item.name}"
        else:
            continue
        turn.forbid(company, f"{cause} (coopers.setup).")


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
        die = rules.row("coopers.suppliers", "die").text()
        total = turn.throw("coopers.suppliers", f"{company.id}.{key}", die, plus=plus)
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
