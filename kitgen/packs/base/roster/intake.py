"""How units reach a company, and what Company Store does to prices."""

from decimal import Decimal
from itertools import count

from kitgen.engine.turn import Turn
from kitgen.model.campaign import CampaignState
from kitgen.model.company import Company
from kitgen.model.contract import Stage, Upshot
from kitgen.model.holdings import Market, UnitOffer
from kitgen.model.money import to_cents
from kitgen.model.names import new_id
from kitgen.model.units import Machine, Unit
from kitgen.model.wording import cbills
from kitgen.rules.adjusting import adjustable
from kitgen.rules.rulebook import Rules


def receive_unit(turn: Turn, company: Company, machine: Machine) -> str:
    """Put an undamaged unit on the roster, with no pilot. The caller pays and reports."""
    key = new_id(machine.name, company.units)
    company.units[key] = Unit.model_validate(machine.specification())
    return key


def offer_unit(turn: Turn, company: Company, machine: Machine, price: Decimal, seller: str) -> str:
    """Add a listing to this month's market, and say how to buy it."""
    ids = (f"{Market.PRIVATE}-{number}" for number in count(1))
    key = next(key for key in ids if key not in company.holdings.market)
    offer = company.holdings.market[key] = listing(turn.rules, Market.PRIVATE, machine, price)
    offer.seller = seller
    turn.report(
        f"On sale this month from {seller}: the {machine.name}, at {cbills(offer.price)} "
        f"(kitgen market buy {key}).",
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


@adjustable
def store_factor(rules: Rules, campaign: CampaignState, company: Company) -> Decimal:
    """What equipment and supplies are multiplied by. Repeats of the event do not add up."""
    contracts = campaign.contracts_of(company, Stage.ACTIVE, standing=True)
    if any(c.effects_on(Upshot.COMPANY_STORE, campaign.clock.date) for c in contracts):
        return rules.number("market.price", "company-store")
    return Decimal(1)
