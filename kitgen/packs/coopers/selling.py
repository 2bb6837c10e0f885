"""`coopers.selling`: to a rival, to a dealer or by advert, and to the bank after a default."""

from collections import Counter
from typing import Annotated

from pydantic import Field

from kitgen.engine.turn import Turn
from kitgen.model.arguments import Arguments, Positional, Shown
from kitgen.model.campaign import Books, CampaignState
from kitgen.model.company import Company
from kitgen.model.errors import KitgenError
from kitgen.model.messages import Command, Message
from kitgen.model.names import new_id
from kitgen.model.units import Unit
from kitgen.model.wording import cbills, listed
from kitgen.packs.base.money.loans import Bank
from kitgen.packs.base.money.value import sale_value
from kitgen.packs.base.roster.unit_commands import report_forfeit
from kitgen.packs.coopers.state import (
    CR,
    Credits,
    cr,
    post,
    publish,
    share,
    spend,
    standing_of,
    vehicle_of,
    world_of,
    write_to,
)
from kitgen.packs.coopers.troops import seat_the_idle
from kitgen.packs.coopers.vehicles import condition_of, list_price, require_at_hand
from kitgen.rules.rulebook import Rules


class Sell(Arguments):
    unit: Annotated[str, Positional()]
    dealer: bool = Field(default=False, description="At once, for a share of its list price.")
    advert: bool = Field(default=False, description="Advertise it. A price of 0 withdraws it.")
    to: Annotated[str | None, Shown("COMPANY")] = Field(default=None, description="The buyer.")
    price: Annotated[Credits | None, CR] = Field(default=None, description="Agreed, or asked.")


def dealer_price(rules: Rules, unit: Unit) -> int:
    return share(list_price(rules, unit), rules.number("coopers.selling", "dealer"))


def sell(turn: Turn, company: Company, arguments: Sell) -> None:
    """Sell a vehicle to a dealer, to another company or by advert."""
    key = company.find_unit(arguments.unit)
    unit = company.units[key]
    if arguments.dealer + arguments.advert + bool(arguments.to) != 1 or arguments.dealer != (
        arguments.price is None
    ):
        raise KitgenError(
            "A sale takes one of three forms (coopers.selling).",
            Message("Give {dealer}, or {advert} {price=CR}, or {to=COMPANY} {price=CR}."),
        )
    require_at_hand(turn, company, key)
    if arguments.price is None:
        price = dealer_price(turn.rules, company.units.pop(key))
        post(turn, company, price, "sales", f"Sold {unit.name} to a dealer")
        turn.report(f"A dealer pays {cr(price)} for the {unit.name}.", company)
        report_forfeit(turn, company, unit)
    elif arguments.to:
        _sell_to(turn, company, turn.campaign.find_company(arguments.to), key, arguments.price)
    else:
        vehicle_of(unit).advert = arguments.price or None
        state = f"advertised at {cr(arguments.price)}" if arguments.price else "not advertised"
        turn.report(f"The {unit.name} is {state}.", company)
    seat_the_idle(company)


def _sell_to(turn: Turn, seller: Company, buyer: Company, key: str, price: int) -> None:
    if buyer is seller:
        raise KitgenError(f"{seller.name} cannot sell to itself.", "Name another company.")
    rules, unit = turn.rules, seller.units.pop(key)
    spend(turn, buyer, price, "purchases", f"The {unit.name} from {seller.name}")
    post(turn, seller, price, "sales", f"Sold {unit.name} to {buyer.name}")
    vehicle = vehicle_of(unit)
    report_forfeit(turn, seller, unit)
    unit.pause_work(turn.today)
    unit.pilot = unit.lance = unit.damaged_in = vehicle.advert = None
    buyer.units[new_id(unit.name, buyer.units)] = unit
    seat_the_idle(buyer)
    publish(turn, f"{seller.name} sells its {unit.name} to {buyer.name}.")
    account = standing_of(seller).accounts.get(vehicle.supplier or "")
    maker = world_of(turn.campaign).suppliers.get(vehicle.supplier or "")
    fair = list_price(rules, unit) * rules.number("coopers.selling", "second-hand") / 100
    if maker and account and price > fair:
        account.orders = 0
        write_to(turn, seller, f"{maker.name} resents the resale, and forgets your earlier orders.")


def adverts(books: Books) -> list[tuple[Company, str, Unit, int]]:
    return [
        (company, key, unit, price)
        for company in books.companies.values()
        for key, unit in company.units.items()
        if (price := vehicle_of(unit).advert)
    ]


def answer_adverts(turn: Turn, campaign: CampaignState) -> None:
    """`coopers.advert`."""
    rules, offered = turn.rules, adverts(campaign)
    alike = Counter(unit.name for _, _, unit, _ in offered)
    for company, key, unit, price in offered:
        worth = list_price(rules, unit)
        over = 100 * price - rules.number("coopers.selling", "second-hand") * worth
        facts = {
            "scarce": alike[unit.name] < rules.integer("coopers.selling", "scarce"),
            "over" if over > 0 else "under": int(abs(over) // worth),
            "worn": condition_of(rules, unit) <= rules.integer("coopers.selling", "worn"),
        }
        if turn.roll("coopers.advert", f"{company.id}.{key}", facts).result != "sold":
            write_to(turn, company, f"Nobody answers the advert for the {unit.name}.")
            continue
        del company.units[key]
        seat_the_idle(company)
        post(turn, company, price, "sales", f"Sold {unit.name} by advert")
        publish(turn, f"{company.name} sells its {unit.name} by advert, for {cr(price)}.")
        report_forfeit(turn, company, unit)


def forfeit(turn: Turn, company: Company, key: str) -> None:
    """Nobody goes rogue here. The bank takes the dearest vehicles, and returns any excess."""
    owed, taken = company.holdings.loans.pop(key).balance, []
    company.holdings.defaults += 1
    values = {at: sale_value(turn.rules, unit) for at, unit in company.units.items()}
    for at in sorted(values, key=lambda at: -values[at]):
        if owed > 0:
            owed -= values[at]
            taken.append(f"the {company.units.pop(at).name}")
    turn.post(company, -owed, "loans", f"Forfeit on {key}, the difference")
    rest = f"charges the last {cbills(owed)}" if owed > 0 else f"returns {cbills(-owed)}"
    seized = listed(taken) or "no vehicle"
    write_to(turn, company, f"In default on {key}: the bank seizes {seized}, and {rest} C-bills.")


BANK = Bank(
    foreclose=forfeit,
    warning="The company cannot pay today’s instalment. Raise the rest, or at the next advance "
    "the bank seizes vehicles for the whole loan.",
    sale=Command("unit.sell", "UNIT", dealer=True),
)
