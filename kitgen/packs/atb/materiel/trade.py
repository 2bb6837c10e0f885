"""Buying and selling on the unit markets (`market.price`, `market.black`)."""

from decimal import Decimal
from typing import Annotated

from pydantic import Field

from kitgen.engine.turn import Turn
from kitgen.model.arguments import Arguments, Positional, Shown
from kitgen.model.company import Company
from kitgen.model.dates import month_of
from kitgen.model.errors import KitgenError
from kitgen.model.holdings import Market, UnitOffer
from kitgen.model.messages import Message
from kitgen.model.money import percent_of, to_cents
from kitgen.model.names import find, slug
from kitgen.model.units import Damage, Unit, UnitKind, Word
from kitgen.model.wording import cbills, counted, plain, signed
from kitgen.model.working import Modifier, MoneyLine, total_value
from kitgen.packs.atb.materiel.stock import (
    ROLLED_MARKETS,
    civilian_vehicles,
    listing,
    machine_of,
    price_percent,
    why_closed,
)
from kitgen.packs.base.money.costs import require_cash, store_factor
from kitgen.packs.base.money.value import damaged_parts, sale_value
from kitgen.packs.base.roster.enlisting import receive_unit
from kitgen.packs.base.roster.unit_commands import report_forfeit
from kitgen.packs.base.universe.machines import specify
from kitgen.rules.rulebook import Rules


class Buy(Arguments):
    listing: Annotated[str, Positional()]
    quirk: list[Word] = Field(
        default_factory=list, description="One that the model has. Bad Reputation cuts the price."
    )


def buy(turn: Turn, company: Company, order: Buy) -> None:
    """Buy a unit from {market.list}, by its id, or a civilian vehicle by its name."""
    buy_listing(turn, company, order.listing, order.quirk)


def buy_listing(turn: Turn, company: Company, typed: str, quirks: list[str]) -> None:
    rules = turn.rules
    key, offer = find_listing(rules, company, typed, turn.today.year)
    company.holdings.market.pop(key, None)
    if closed := why_closed(rules, turn.campaign, company, offer.market):
        turn.forbid(company, f"{closed} (market.generate).")
    machine, price = machine_of(rules, offer), offer.price
    if offer.market in ROLLED_MARKETS:
        points = total_value(_quirks(rules, quirks, "buying"))
        price -= percent_of(machine.price, rules.number("market.price", "step") * points)
    price = max(price, Decimal(0)) * store_factor(rules, turn.campaign, company)
    require_cash(turn, company, price, f"The {machine.name} (market.price)")

    if offer.market is Market.BLACK:
        deal = turn.roll("market.black", f"{company.id}.{key}").row
        price = percent_of(price, deal.number("buyer-pays"))
        if not deal.flag("delivered"):
            lost = -turn.post(company, -price, "purchases", f"Swindled over {machine.name}")
            turn.report(f"The {machine.name} never comes, and {cbills(lost)} is gone.", company)
            return
    paid = -turn.post(company, -price, "purchases", f"Bought {machine.name}")
    bought = receive_unit(turn, company, machine)
    company.units[bought].bought = turn.today
    company.units[bought].quirks = list(dict.fromkeys(quirks))
    turn.report(f"Bought the {machine.name} ({bought}) for {cbills(paid)}.", company)


def price_lines(rules: Rules, offer: UnitOffer, store: Decimal) -> list[MoneyLine]:
    stock = machine_of(rules, offer).price
    label, working = "Seller’s terms", ""
    if offer.roll is not None:
        target = rules.row("market.generate", offer.market).integer("target")
        step = plain(rules.number("market.price", "step"))
        label, working = "Price roll", f"{offer.roll} against {target}, at {step}% a point"
    lines = [
        ("Stock price", stock, ""),
        (label, offer.price - stock, working),
        ("Company Store", offer.price * (store - 1), f"× {plain(store)}"),
    ]
    return [MoneyLine(label=a, amount=to_cents(cost), working=b) for a, cost, b in lines if cost]


def find_listing(rules: Rules, company: Company, typed: str, year: int) -> tuple[str, UnitOffer]:
    offers = company.holdings.market
    market, _, number = slug(typed).partition("-")
    # Without this, a sold `auction-1` would be taken as short for `auction-10`.
    if market in tuple(Market) and number.isdigit() and slug(typed) not in offers:
        raise KitgenError(
            f"Listing {slug(typed)} is not on sale. It is gone, or was never there.",
            Message("See {market.list}."),
        )
    always = {slug(name): name for name in civilian_vehicles(rules, year)}
    names = {key: [offer.model] for key, offer in offers.items()}
    key = find(typed, names | {key: [] for key in always}, "listing")
    if key in offers:
        return key, offers[key]
    vehicle = specify(rules, always[key])
    return key, listing(rules, Market.CIVILIAN, vehicle, vehicle.price)


class Sell(Arguments):
    market: Annotated[Market, Positional()]
    unit: Annotated[list[str], Shown("UNIT")] = Field(description="Several make a lot.")


def sell(turn: Turn, company: Company, order: Sell) -> None:
    """Sell at a market: open, auction, black or civilian. The price roll is binding."""
    rules, market = turn.rules, order.market
    if market not in (Market.OPEN, Market.AUCTION, Market.BLACK, Market.CIVILIAN):
        raise KitgenError(
            f"The {market} market buys nothing (market.generate).",
            "Use open, auction, black or civilian.",
        )
    units = {key: company.units[key] for key in map(company.find_unit, order.unit)}
    if not units:
        raise KitgenError("No unit is given to sell.", Message("Add {unit}."))
    lot = rules.integer("market.price", "lot")
    if market is Market.AUCTION and len(units) < lot:
        turn.forbid(
            company,
            f"An auction takes lots of {lot} or more (market.generate), and this is "
            f"{counted(len(units), 'unit')}.",
        )
    for unit in units.values():
        if refusal := _why_unsaleable(turn, market, unit):
            turn.forbid(company, refusal, Message("{unit.sell} sells anything, for less."))
    for key, unit in units.items():
        price, working = _fetch(turn, market, f"{company.id}.{key}", unit)
        del company.units[key]
        paid = turn.post(
            company, price, "sales", f"Sold {unit.name}, {unit.state}, {market} market"
        )
        turn.report(f"The {unit.name} goes for {cbills(paid)}: {working}.", company)
        report_forfeit(turn, company, unit)


def _why_unsaleable(turn: Turn, market: Market, unit: Unit) -> str | None:
    if unit.state is Damage.DESTROYED or unit.kind is UnitKind.INFANTRY:
        return f"No market takes scrap or infantry, such as the {unit.name} (market.generate)."
    if market is Market.CIVILIAN:
        if unit.name not in civilian_vehicles(turn.rules, turn.today.year):
            return f"The {unit.name} is not a civilian vehicle (market.generate)."
    elif unit.bought and month_of(unit.bought) == month_of(turn.today):
        return f"The {unit.name} was bought this month, and cannot go to market (market.price)."
    if market is Market.OPEN and unit.state is not Damage.UNDAMAGED:
        return f"The open market takes no {unit.name} that is {unit.state} (market.generate)."
    return None


def _fetch(turn: Turn, market: Market, subject: str, unit: Unit) -> tuple[Decimal, str]:
    rules = turn.rules
    by_value = rules.option("resale") == "value"
    if market is Market.CIVILIAN:
        if by_value:
            return sale_value(rules, unit), "its sale value"
        return unit.price - damaged_parts(rules, unit, unit.state), "its price, less any damage"
    modifiers = _selling_modifiers(rules, market, unit, turn.today.year)
    dice = rules.row("market.price", "roll").text()
    roll = turn.throw("market.price", subject, dice, plus=modifiers)
    percent = price_percent(rules, market, roll, selling=True)
    worth = sale_value(rules, unit) if by_value else unit.price
    price = percent_of(worth, percent)
    named = "".join(f", {m.label} {signed(m.value)}" for m in modifiers)
    working = f"{plain(percent)}% of {cbills(worth)} (roll {roll - total_value(modifiers)}{named})"
    if market is Market.BLACK:
        share = turn.roll("market.black", subject).row.number("seller-gets")
        if share != 100:
            return percent_of(
                price, share
            ), f"the buyer pays {plain(share)}% of the agreed {working}"
    return price, working


def _selling_modifiers(rules: Rules, market: Market, unit: Unit, year: int) -> list[Modifier]:
    modifiers = _quirks(rules, unit.quirks, "selling")
    is_prized = unit.lostech and unit.kind is UnitKind.MECH
    if is_prized and year < rules.integer("market.price", "lostech-before"):
        bonus = rules.integer("market.price", "lostech")
        modifiers.append(Modifier(label="Star League", value=bonus))
    marks_down = market is Market.AUCTION and rules.option("resale") == "stock"
    if marks_down and (damage := rules.column("market.damage").get(unit.state)):
        modifiers.append(Modifier(label=unit.state.label, value=damage.integer()))
    return [modifier for modifier in modifiers if modifier.value]


def _quirks(rules: Rules, quirks: list[str], side: str) -> list[Modifier]:
    rows = (row for row in rules.column("unit.quirks").rows if row.key in quirks)
    return [Modifier(label=row.label, value=row.integer(side)) for row in rows]
