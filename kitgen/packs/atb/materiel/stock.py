"""`market.generate`: what is on sale each month."""

from decimal import Decimal
from itertools import count

from kitgen.engine.turn import Turn
from kitgen.model.campaign import CampaignState
from kitgen.model.company import Company, Rating
from kitgen.model.contract import Quality, Stage
from kitgen.model.dates import month_of
from kitgen.model.holdings import Market, UnitOffer
from kitgen.model.messages import Command, Message
from kitgen.model.money import ZERO, percent_of, to_cents
from kitgen.model.units import Machine, Weight
from kitgen.model.wording import cbills, counted
from kitgen.packs.atb.materiel.models import roll_civilian
from kitgen.packs.atb.points import Equipment
from kitgen.packs.base.universe.assignment_tables import VEHICLES, roll_model
from kitgen.packs.base.universe.factions import capital_of, party
from kitgen.packs.base.universe.machines import specify
from kitgen.rules.rulebook import Rules
from kitgen.rules.tables import Row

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
    quality, dice = terms.choice(Quality, "quality"), rules.row("market.price", "roll").text()
    for number, family in enumerate(families + [VEHICLES] * vehicles, start=1):
        slot = f"{subject}-{number}"
        weight = turn.roll("market.weight", slot).row.choice(Weight)
        machine = roll_model(turn, slot, family, weight, quality)
        if not rules.catalogue.is_built_by(machine.name, turn.today.year):
            continue
        roll = turn.throw("market.price", slot, dice)
        price = percent_of(machine.price, price_percent(rules, market, roll, selling=False))
        offer = listing(rules, market, machine, price)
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
            company.holdings.market[f"{market}-{number}"] = listing(rules, market, mech, mech.price)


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
    offer = company.holdings.market[key] = listing(turn.rules, Market.PRIVATE, machine, price)
    offer.seller = seller
    turn.report(
        f"On sale this month from {seller}: the {machine.name}, at {cbills(offer.price)} "
        + Message("({}).", Command("market.buy", key), spelling="bare"),
        company,
    )
    return key


def listing(rules: Rules, market: Market, machine: Machine, price: Decimal) -> UnitOffer:
    design, figures = rules.catalogue.get(machine.name), machine.specification()
    is_listed = design is not None and design.specification() == figures
    described = (
        None if is_listed and not rules.catalogue.is_imported else Machine.model_validate(figures)
    )
    return UnitOffer(market=market, model=machine.name, price=to_cents(price), machine=described)
