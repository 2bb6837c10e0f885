"""The unit markets: rolling models, each month's stock, and buying and selling."""

from collections.abc import Collection
from decimal import Decimal
from itertools import count
from typing import Annotated

from pydantic import Field

from kitgen.engine.turn import Turn
from kitgen.model.arguments import Arguments, Positional, Shown
from kitgen.model.campaign import CampaignState
from kitgen.model.company import Company, Rating
from kitgen.model.contract import Quality, Stage
from kitgen.model.dates import month_of
from kitgen.model.errors import KitgenError
from kitgen.model.holdings import Market, UnitOffer
from kitgen.model.messages import Command, Message
from kitgen.model.money import ZERO, percent_of, to_cents
from kitgen.model.names import find, slug
from kitgen.model.units import Damage, Machine, Technology, Unit, UnitKind, Weight, Word
from kitgen.model.wording import cbills, counted, plain, signed
from kitgen.model.working import Modifier, MoneyLine, total_value
from kitgen.packs.atb.field.battle_armor import roll_squad, squads_on_sale
from kitgen.packs.atb.points import Equipment
from kitgen.packs.base.money.costs import require_cash, store_factor
from kitgen.packs.base.money.value import damaged_parts, sale_value
from kitgen.packs.base.roster.enlisting import receive_unit
from kitgen.packs.base.roster.unit_commands import report_forfeit
from kitgen.packs.base.universe.factions import capital_of, party
from kitgen.packs.base.universe.machines import VEHICLES, model_in, roll_built, roll_model, specify
from kitgen.rules.rulebook import Rules
from kitgen.rules.tables import Row


def roll_royal(turn: Turn, subject: str, weight: Weight) -> Machine:
    row = roll_built(turn, "special.royal", subject, {"weight": weight})
    return model_in(turn, row, tech=Technology.ADVANCED, lostech=True)


def roll_weight(turn: Turn, subject: str, allowed: Collection[Weight] = tuple(Weight)) -> Weight:
    if len(allowed) == 1:
        return next(iter(allowed))
    rolled = turn.roll("market.weight", subject, reroll=lambda r: r.choice(Weight) not in allowed)
    return rolled.row.choice(Weight)


def roll_civilian(turn: Turn, subject: str, kind: str | None = None) -> Machine:
    kind = kind or turn.roll("civilian.type", subject).result
    row = roll_built(turn, "civilian.model", subject, {"kind": kind})
    if row.result == "heavy-apc":
        row = roll_built(turn, "civilian.heavy-apc", subject, {})
    return model_in(turn, row)


ROLLED_MARKETS = (Market.OPEN, Market.EMPLOYER, Market.AUCTION, Market.FACTORY, Market.BLACK)


def stock_markets(turn: Turn, company: Company) -> None:
    holdings, month = company.holdings, month_of(turn.today)
    if holdings.ship_search != month:
        holdings.ship_search = holdings.ship_offer = None
    if holdings.market_month == month:
        return  # a company founded on the 1st has had this month's
    holdings.market_month, holdings.market = month, {}
    for market in ROLLED_MARKETS:
        if not why_closed(turn.rules, turn.campaign, company, market):
            _stock(turn, company, market)
    _stock_civilian(turn, company)
    turn.report(f"The markets offer {counted(len(holdings.market), 'unit')}.", company)


def why_closed(
    rules: Rules, campaign: CampaignState, company: Company, market: Market
) -> str | None:
    if (own := Equipment.of(rules).why_closed(campaign, company, market)) is not None:
        return own or None
    if market is Market.FACTORY and company.rating.step < Rating.B.step:
        return f"Factories sell to a company rated B or better, not {company.rating}"
    if market is Market.EMPLOYER and not any(
        campaign.contracts_of(company, Stage.ACTIVE, standing=True)
    ):
        return "An employer sells only during a contract"
    return None


def on_sale(rules: Rules, campaign: CampaignState, company: Company) -> dict[str, UnitOffer]:
    """The listings that can be bought today. A market may close in mid-month."""
    offers = company.holdings.market.items()
    return {key: o for key, o in offers if not why_closed(rules, campaign, company, o.market)}


def price_percent(rules: Rules, market: Market, roll: int, *, selling: bool) -> Decimal:
    """`market.price`: a high roll favours the company either way."""
    margin = roll - rules.row("market.generate", market).integer("target")
    return max(ZERO, 100 + rules.number("market.price", "step") * (margin if selling else -margin))


def machine_of(rules: Rules, offer: UnitOffer) -> Machine:
    return offer.machine or specify(rules, offer.model)


def _stock(turn: Turn, company: Company, market: Market) -> None:
    rules, subject = turn.rules, f"{company.id}.{market}"
    terms = rules.row("market.generate", market)
    mechs, vehicles = (
        turn.throw("market.generate", f"{subject}.{kind}", terms.text("roll"))
        * terms.integer("times")
        for kind in ("mechs", VEHICLES)
    )
    vehicles += rules.integer("market.price", "more-vehicles")
    families = [_family(turn, company, subject, terms)] * mechs if mechs > 0 else []
    quality = terms.choice(Quality, "quality")
    for number, family in enumerate(families + [VEHICLES] * vehicles, start=1):
        slot = f"{subject}-{number}"
        weight = turn.roll("market.weight", slot).row.choice(Weight)
        machine = roll_model(turn, slot, family, weight, quality)
        if rules.catalogue.is_built_by(machine.name, turn.today.year):
            _list(turn, company, market, number, machine)
    squads = 0 if market is Market.AUCTION else squads_on_sale(turn, subject)
    first = len(families) + max(0, vehicles) + 1
    for number in range(first, first + squads):
        slot = f"{subject}-{number}"
        if squad := roll_squad(turn, slot, _family(turn, company, slot, terms)):
            _list(turn, company, market, number, squad)


def _list(turn: Turn, company: Company, market: Market, number: int, machine: Machine) -> None:
    rules, dice = turn.rules, turn.rules.row("market.price", "roll").text()
    roll = turn.throw("market.price", f"{company.id}.{market}-{number}", dice)
    price = percent_of(machine.price, price_percent(rules, market, roll, selling=False))
    offer = unit_offer(rules, market, machine, price)
    company.holdings.market[f"{market}-{number}"], offer.roll = offer, roll


def _family(turn: Turn, company: Company, subject: str, terms: Row) -> str:
    source, place, year = terms.text("units"), company.place, turn.today.year
    if source == "employer":
        contract = turn.campaign.running_contract(company) or turn.campaign.standing_duty(company)
        if contract:
            return contract.employer.units
    elif source == "owner":
        if owner := place.owner or capital_of(turn.rules, place.world, year):
            return party(turn.rules, owner, year).units
    elif source != "inner-sphere":
        return source
    return turn.roll("market.house", subject).result


def _stock_civilian(turn: Turn, company: Company) -> None:
    rules, market = turn.rules, Market.CIVILIAN
    subject, dice = f"{company.id}.{market}", rules.row("market.price", "civilian-mechs").text()
    for number in range(1, turn.throw("market.generate", subject, dice) + 1):
        mech = roll_civilian(turn, f"{subject}-{number}", "civilian-mech")
        if rules.catalogue.is_built_by(mech.name, turn.today.year):
            company.holdings.market[f"{market}-{number}"] = unit_offer(
                rules, market, mech, mech.price
            )


def civilian_vehicles(rules: Rules, year: int) -> list[str]:
    """The models that are always on sale."""
    columns = [rules.column("civilian.model", kind=kind) for kind in ("civilian-vehicle", "apc")]
    rows = (row for column in (*columns, rules.column("civilian.heavy-apc")) for row in column.rows)
    designs = {row.result: rules.catalogue.get(row.result) for row in rows}
    return [name for name, design in designs.items() if design and design.year <= year]


def offer_unit(turn: Turn, company: Company, machine: Machine, price: Decimal, seller: str) -> str:
    """Add a listing to this month's market, and say how to buy it."""
    ids = (f"{Market.PRIVATE}-{number}" for number in count(1))
    key = next(key for key in ids if key not in company.holdings.market)
    offer = company.holdings.market[key] = unit_offer(turn.rules, Market.PRIVATE, machine, price)
    offer.seller = seller
    turn.report(
        f"On sale this month from {seller}: the {machine.name}, at {cbills(offer.price)} "
        + Message("({}).", Command("market.buy", key), spelling="bare"),
        company,
    )
    return key


def unit_offer(rules: Rules, market: Market, machine: Machine, price: Decimal) -> UnitOffer:
    design, figures = rules.catalogue.get(machine.name), machine.specification()
    is_listed = design is not None and design.specification() == figures
    described = (
        None if is_listed and not rules.catalogue.is_imported else Machine.model_validate(figures)
    )
    return UnitOffer(market=market, model=machine.name, price=to_cents(price), machine=described)


class Buy(Arguments):
    listing: Annotated[str, Positional()]
    quirk: list[Word] = Field(
        default_factory=list, description="One that the model has. Bad Reputation cuts the price."
    )


def buy(turn: Turn, company: Company, arguments: Buy) -> None:
    """Buy a unit from {market.list}{, by its id|}, or a civilian vehicle by its name."""
    buy_unit_offer(turn, company, arguments.listing, arguments.quirk)


def buy_unit_offer(turn: Turn, company: Company, typed: str, quirks: list[str]) -> None:
    rules = turn.rules
    key, offer = find_unit_offer(rules, company, typed, turn.today.year)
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
    if machine.suits:
        turn.report("The suits come empty. The next infantry recruits will be troopers.", company)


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


def find_unit_offer(rules: Rules, company: Company, typed: str, year: int) -> tuple[str, UnitOffer]:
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
    return key, unit_offer(rules, Market.CIVILIAN, vehicle, vehicle.price)


class Sell(Arguments):
    market: Annotated[Market, Positional()]
    unit: Annotated[list[str], Shown("UNIT")] = Field(description="Several make a lot.")


def sell(turn: Turn, company: Company, arguments: Sell) -> None:
    """Sell at a market: open, auction, black or civilian. The price roll is binding."""
    rules, market = turn.rules, arguments.market
    if market not in (Market.OPEN, Market.AUCTION, Market.BLACK, Market.CIVILIAN):
        raise KitgenError(
            f"The {market} market buys nothing (market.generate).",
            "Use open, auction, black or civilian.",
        )
    units = {key: company.units[key] for key in map(company.find_unit, arguments.unit)}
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
    worth = sale_value(rules, unit) if by_value else unit.price

    def bid(total: int) -> str:
        percent = price_percent(rules, market, total, selling=True)
        return f"A bid of {cbills(percent_of(worth, percent))}"

    roll = turn.throw("market.price", subject, dice, plus=modifiers, means=bid)
    percent = price_percent(rules, market, roll, selling=True)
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
