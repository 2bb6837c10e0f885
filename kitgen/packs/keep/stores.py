"""Ammunition, fuel and jump jets, kept among the company's spare parts."""

from collections.abc import Callable
from decimal import Decimal
from math import ceil
from typing import Annotated

from pydantic import Field

from kitgen.engine.turn import Turn
from kitgen.model.arguments import Arguments, Positional, Shown
from kitgen.model.company import Company
from kitgen.model.errors import KitgenError
from kitgen.model.fields import Name, Price
from kitgen.model.holdings import Spares
from kitgen.model.messages import Message
from kitgen.model.money import ZERO, to_cents
from kitgen.model.units import Tons, Unit
from kitgen.model.wording import cbills, listed, plain
from kitgen.packs.base.money.costs import require_cash, store_factor
from kitgen.packs.base.workshop import stores
from kitgen.packs.keep import equipment
from kitgen.packs.keep.equipment import spelt, tons_in_words
from kitgen.packs.keep.state import STANDARD, Tonnage
from kitgen.rules.rulebook import Rules
from kitgen.rules.tables import Row

JET = "jump-jet"

Free = Annotated[bool, Field(description="The company has it already, so charge nothing.")]


def weight_of(rules: Rules, spares: Spares) -> Decimal:
    """Of one."""
    return spares.tons or equipment.shipping_tons(rules, spares.name)


def _lots(company: Company, name: str) -> dict[str, Spares]:
    lots = company.holdings.spares.items()
    return {k: s for k, s in lots if spelt(s.name) == spelt(name) and s.tons and not s.arrives}


def tons_held(company: Company, name: str) -> Decimal:
    return sum((lot.tons * lot.count for lot in _lots(company, name).values()), Decimal(0))


def put_in(company: Company, name: str, tons: Decimal, price_of_a_ton: Decimal) -> None:
    """Whole tons as one line, and any fraction as another."""
    whole, part = divmod(tons, 1)
    for count, each in ((int(whole), Decimal(1)), (1, part)):
        if count and each:
            price = to_cents(price_of_a_ton * each)
            stores.put_in_store(company, Spares(name=name, count=count, price=price, tons=each))


def take_out(company: Company, name: str, tons: Decimal) -> None:
    """Opened lots go first. The caller has seen that there is enough."""
    for key, lot in sorted(_lots(company, name).items(), key=lambda item: item[1].tons):
        count = min(lot.count, ceil(tons / lot.tons))
        lot.count -= count
        tons -= count * lot.tons
        if not lot.count:
            del company.holdings.spares[key]
        if tons <= 0:
            put_in(company, lot.name, -tons, lot.price / lot.tons)
            return


def list_price(rules: Rules, weapon: str, munition: str) -> Decimal:
    fuel = equipment.fuel_price(rules, weapon, munition)
    return rules.number("repair.job", "rearm") if fuel is None else fuel


def pay_for(turn: Turn, company: Company, name: str, tons: Decimal, price: Decimal) -> None:
    factor = store_factor(turn.rules, turn.campaign, company)
    bought = f"{tons_in_words(tons)} of {name}"
    require_cash(turn, company, tons * price * factor, f"Buying {bought} (keep.ammo-loads)")
    paid = -turn.post(company, -tons * price * factor, "ammunition", f"Bought {bought}")
    put_in(company, name, tons, price)
    dearer = f" × {plain(factor)}, Company Store" * (factor != 1)
    turn.report(f"Bought {bought} for {cbills(paid)}, at {cbills(price)} a ton{dearer}.", company)


class BuyAmmo(Arguments):
    weapon: Annotated[Name, Positional()] = Field(description="Such as “LRM 10” or “heavy flamer”.")
    tons: Annotated[Tonnage, Shown("TONS")] = Field(default=Decimal(1), description="How much.")
    munition: Name = Field(default=STANDARD, description="Such as Inferno.")
    price: Price | None = Field(default=None, description="Of a ton, if you have a price list.")
    free: Free = False


def buy_ammo(turn: Turn, company: Company, arguments: BuyAmmo) -> None:
    """Buy ammunition or flamer fuel for the stores. It comes at once."""
    rules = turn.rules
    weapon = equipment.weapon_name(rules, arguments.weapon)
    munition = equipment.munition_name(arguments.munition)
    name = equipment.ammunition_name(rules, weapon, munition)
    price = list_price(rules, weapon, munition) if arguments.price is None else arguments.price
    fixed = equipment.fuel_price(rules, weapon, munition)
    if fixed is not None and price != fixed:
        turn.forbid(company, f"{name} costs {cbills(fixed)} a ton (keep.flamer-fuel).")
    if arguments.free:
        put_in(company, name, arguments.tons, price)
    else:
        pay_for(turn, company, name, arguments.tons, price)
    held, rounds = tons_held(company, name), equipment.row_for(rules, "keep.rounds", weapon)
    shots = f", or {int(held * rounds.integer())} rounds" if rounds else ""
    turn.report(f"The stores hold {tons_in_words(held)} of {name}{shots}.", company)


class BuyJets(Arguments):
    tonnage: Annotated[Tons, Positional()] = Field(description="Of the ’Mech that they are for.")
    count: stores.Quantity = Field(default=1, description="How many jets.")
    industrial: bool = Field(default=False, description="This world is heavily industrialised.")
    bonus_part: bool = Field(default=False, description="Spend one for each: no level, no roll.")
    free: Free = False


def buy_jets(turn: Turn, company: Company, arguments: BuyJets) -> None:
    """Have an admin find jump jets, at the stock price of their size."""
    jets = jets_for(turn.rules, arguments.tonnage) | {"count": arguments.count}
    stocked = stores.StockPart.model_validate(jets | {"part": jets.pop("name")})
    if not arguments.free:  # in a campaign system that has no search for parts
        cost = stocked.price * arguments.count * store_factor(turn.rules, turn.campaign, company)
        require_cash(turn, company, cost, stocked.part)
        turn.post(company, -cost, "parts", f"Bought {arguments.count} × {stocked.part}")
    stores.stock_part(turn, company, stocked)


def is_jet(name: str) -> bool:
    return spelt(name).removesuffix("s") == spelt(JET)


def jets_for(rules: Rules, tonnage: int) -> dict[str, object]:
    return _jets(rules.row("keep.jump-jets", tonnage))


def _jets(size: Row) -> dict[str, object]:
    tons = size.number("tons")
    return {"name": f"Jump jet, {plain(tons)} t", "price": size.number("price"), "tons": tons}


def as_spares(rules: Rules, unit: Unit, item: str) -> Spares:
    """Something taken out of a unit. Only a jump jet has a known price."""
    if is_jet(item):
        return Spares.model_validate(jets_for(rules, unit.tons))
    return Spares(name=item, tons=equipment.shipping_tons(rules, item), price=ZERO)


def listed_jet(turn: Turn, tons: Decimal, price: Decimal) -> dict[str, object]:
    """The name, weight and price of the jet that was typed."""
    size = _jet_size(turn.rules, tons)
    if price not in (ZERO, size.number("price")):
        turn.warn(f"That jet’s price is {cbills(size.number('price'))} (keep.jump-jets).")
    return _jets(size)


def stock_by_our_list(
    usual: Callable[[Turn, Company, stores.StockPart], None],
    turn: Turn,
    company: Company,
    arguments: stores.StockPart,
) -> None:
    if is_jet(arguments.part):
        changes = listed_jet(turn, arguments.tons, arguments.price)
        changes["part"] = changes.pop("name")
    else:
        changes = {"tons": arguments.tons or equipment.shipping_tons(turn.rules, arguments.part)}
    usual(turn, company, arguments.model_copy(update=changes))


def _jet_size(rules: Rules, tons: Decimal) -> Row:
    sizes = {row.number("tons"): row for row in rules.column("keep.jump-jets").rows}
    if tons not in sizes:
        raise KitgenError(
            f"A jump jet weighs {listed(map(plain, sizes), 'or')} tons (keep.jump-jets).",
            Message("Give that as {tons}, or use {stores.buy-jets} with the ’Mech’s tonnage."),
        )
    return sizes[tons]
