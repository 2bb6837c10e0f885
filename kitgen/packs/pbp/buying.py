"""Units and stock: finding them by a roll, and how much a company may keep and carry."""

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
from kitgen.model.holdings import Load, Market, Spares
from kitgen.model.messages import Message
from kitgen.model.names import find, slug, suggest
from kitgen.model.units import Machine, Technology, Unit, UnitKind
from kitgen.model.wording import cbills, plain
from kitgen.packs.atb.materiel import parts
from kitgen.packs.atb.materiel.markets import buy_unit_offer, machine_of
from kitgen.packs.base.money.costs import require_cash, store_factor
from kitgen.packs.base.roster.enlisting import receive_unit
from kitgen.packs.base.roster.unit_commands import AddUnit
from kitgen.packs.base.targets import against
from kitgen.packs.base.universe.machines import specify
from kitgen.packs.base.workshop import stores
from kitgen.packs.base.workshop.stores import StockPart
from kitgen.packs.pbp.bookkeeping import require_open, spend_roll, stock_rolls_left
from kitgen.packs.pbp.characters import (
    Attempt,
    Check,
    Ratings,
    commander_of,
    find_member,
    make_check,
    ratings_of,
)
from kitgen.packs.pbp.posts import holder
from kitgen.packs.pbp.state import PACK, Outfit, Post, Rating, Ride, read
from kitgen.rules.dice import parse_dice
from kitgen.rules.rulebook import Rules
from kitgen.rules.tables import Row

_TRANSPORT, _EQUIPMENT = "transport", "equipment"


def _names(row: Row, name: str) -> bool:
    return not set(slug(name).split("-")).isdisjoint(map(slug, row.words("words")))


def stock_class(rules: Rules, name: str) -> str:
    rows = (row for row in rules.column("pbp.names").rows if row.key != _TRANSPORT)
    return next((row.key for row in rows if _names(row, name)), _EQUIPMENT)


def cap_from(row: Row, ratings: Ratings) -> Decimal:
    """A row's sum, such as `mental + 2 × tinker`."""
    total = Decimal(0)
    for term in row.text("with").split("+"):
        product = Decimal(1)
        for factor in map(str.strip, term.split("×")):
            try:
                product *= Decimal(factor) if factor[:1].isdigit() else ratings[Rating(factor)]
            except (ValueError, ArithmeticError):
                row.source.refuse(
                    f"has '{factor}' in row {row.key}.", "Write a sum such as mental + 2 × tinker."
                )
        total += product
    return total


def caps(rules: Rules, company: Company) -> dict[str, Decimal]:
    keeper, rows = holder(company, Post.LOGISTICS), rules.column("pbp.inventory").rows
    if keeper is None:
        return {row.key: row.number("without") for row in rows}
    ratings = ratings_of(rules, company, keeper)
    return {row.key: cap_from(row, ratings) for row in rows}


def held(rules: Rules, company: Company, kind: str) -> Decimal:
    stores = company.holdings.spares.values()
    return sum((s.tons * s.count for s in stores if stock_class(rules, s.name) == kind), Decimal(0))


def over_cap(rules: Rules, company: Company, name: str, tons: Decimal) -> str:
    kind = stock_class(rules, name)
    row, total = rules.row("pbp.inventory", kind), held(rules, company, kind) + tons
    if total <= (cap := caps(rules, company)[row.key]):
        return ""
    return (
        f"That makes {plain(total)} t of {row.label.lower()}, and the cap is {plain(cap)} t "
        "(pbp.inventory)."
    )


def cap_entries(
    usual: Callable[[Turn, Company, StockPart], None],
    turn: Turn,
    company: Company,
    arguments: StockPart,
) -> None:
    if arguments.tons and (
        cause := over_cap(turn.rules, company, arguments.part, arguments.tons * arguments.count)
    ):
        turn.forbid(company, cause)
    usual(turn, company, arguments)


def transport_allowance(company: Company) -> int:
    leaders = filter(None, (company.commander, holder(company, Post.XO)))
    rides = filter(None, map(company.unit_of, leaders))
    return sum(unit.tons for unit in rides if unit.kind is UnitKind.MECH)


def is_transport(rules: Rules, machine: Machine) -> bool:
    if isinstance(machine, Unit) and read(machine, Ride).transport:
        return True
    is_vehicle = machine.kind in (UnitKind.VEHICLE, UnitKind.VTOL)
    return is_vehicle and _names(rules.row("pbp.names", _TRANSPORT), machine.name)


def transport_tons(rules: Rules, company: Company) -> int:
    return sum(unit.tons for unit in company.units.values() if is_transport(rules, unit))


def check_transports(turn: Turn, company: Company, more: int) -> None:
    total, most = transport_tons(turn.rules, company) + more, transport_allowance(company)
    if total > most:
        turn.forbid(
            company,
            f"That makes {total} tons of transports, and the ’Mechs of the CO and XO allow "
            f"{most} (pbp.transport).",
        )


def cap_bought_transports(
    usual: Callable[[Turn, Company, AddUnit], None],
    turn: Turn,
    company: Company,
    arguments: AddUnit,
) -> None:
    usual(turn, company, arguments)
    if arguments.paid and is_transport(turn.rules, next(reversed(company.units.values()))):
        check_transports(turn, company, 0)


Buyer = Annotated[str | None, Shown("PERSON")]
Number = Annotated[int, Field(ge=0, le=100)] | None

RULE = "pbp.availability"


def availability(rules: Rules, machine: Machine) -> int | None:
    """A vehicle whose motive type is not known counts as tracked."""
    kind = (machine.motive or "tracked") if machine.kind is UnitKind.VEHICLE else machine.kind
    row = rules.column(RULE).get(kind)
    return ceil(machine.tons / row.number("per")) + row.integer("plus") if row else None


def number_for(rules: Rules, machine: Machine, given: int | None) -> int:
    number = availability(rules, machine) if given is None else given
    if number is None:
        raise KitgenError(
            f"The {machine.name} has no availability number ({RULE}).",
            Message("Give one with {number}."),
        )
    return number


def find_part(rules: Rules, typed: str) -> Row:
    table = rules.column("parts.table")
    return table.row(find(typed, {row.key: [row.label] for row in table.rows}, "part"))


def part_name(rules: Rules, part: Row, called: str | None, *, ammunition: bool) -> str:
    """The name tells its class of stock, so one that would mislead gains the usual name."""
    usual = f"{part.label}{' ammunition' * ammunition}"
    if called and stock_class(rules, called) != stock_class(rules, usual):
        return f"{called} ({usual})"
    return called or usual


def highest_number(rules: Rules) -> int:
    dice = parse_dice(rules.row("pbp.supply", "roll").text())
    return dice.naturals[-1] + dice.plus


def require_possible(turn: Turn, name: str, number: int) -> None:
    if number > (most := highest_number(turn.rules)):
        raise KitgenError(
            f"{name} has availability {number}, and no roll beats {most} ({RULE}).",
            Message("The GM may give another with {number}."),
        )


def search(turn: Turn, company: Company, who: str, subject: str, name: str, number: int) -> bool:
    dice = turn.rules.row("pbp.supply", "roll").text()
    means = against(number, "Found and bought", "Not found")
    attempt = Attempt(turn.throw(RULE, f"{company.id}.{subject}", dice, means=means), number)
    turn.report(f"{who} finds {'' if attempt.passed else 'no '}{name}: {attempt}.", company)
    return attempt.passed


class Buy(Arguments):
    model: Annotated[str, Positional()]
    by: Buyer = Field(default=None, description="Who spends their availability roll.")
    number: Number = Field(default=None, description="The GM’s own availability number.")
    transport: bool = Field(default=False, description="It is a transport, whatever its name.")


def buy(turn: Turn, company: Company, arguments: Buy) -> None:
    """Roll to buy a model at list price. {An id|A unit} from {market.list} needs no roll."""
    rules, listing = turn.rules, slug(arguments.model)
    offer = company.holdings.market.get(listing)
    machine = machine_of(rules, offer) if offer else _find_model(turn, company, arguments)
    if arguments.transport or is_transport(rules, machine):
        check_transports(turn, company, machine.tons)
    owned = set(company.units)
    if offer:
        buy_unit_offer(turn, company, listing, [])
        outfit = company.kept_by(PACK, Outfit)
        outfit.available = [key for key in outfit.available if key != listing]
    else:
        _roll_to_buy(turn, company, machine, arguments)
    for key in company.units.keys() - owned if arguments.transport else ():
        company.units[key].kept_by(PACK, Ride).transport = True


def _find_model(turn: Turn, company: Company, arguments: Buy) -> Machine:
    catalogue = turn.rules.catalogue
    design = catalogue.get(arguments.model)
    if design is None:
        variants = [variant.name for variant in catalogue.of_chassis(arguments.model)]
        known = variants or [*company.holdings.market, *catalogue.designs]
        raise KitgenError(
            f"There is no model '{arguments.model}'.", suggest(arguments.model, known)
        )
    if arguments.number is None and not is_sold(design.year, design.tech, turn.today.year):
        turn.forbid(company, f"Nobody sells the {design.name} in {turn.today.year} ({RULE}).")
    return specify(turn.rules, design.name)


def is_sold(built: int, tech: Technology, year: int) -> bool:
    return built <= year and tech is not Technology.CLAN


def _roll_to_buy(turn: Turn, company: Company, machine: Machine, arguments: Buy) -> None:
    require_open(turn, company, "A purchase")
    if arguments.by is None:
        raise KitgenError(f"A purchase takes someone’s roll ({RULE}).", Message("Add {by=PERSON}."))
    key, number = (
        find_member(company, arguments.by),
        number_for(turn.rules, machine, arguments.number),
    )
    require_possible(turn, f"The {machine.name}", number)
    price = machine.price * store_factor(turn.rules, turn.campaign, company)
    require_cash(turn, company, price, f"The {machine.name} ({RULE})")
    spend_roll(turn, company, company.people[key], RULE)
    if search(turn, company, company.people[key].name, key, machine.name, number):
        paid = -turn.post(company, -price, "purchases", f"Bought {machine.name}")
        bought = receive_unit(turn, company, machine)
        company.units[bought].bought = turn.today
        turn.report(f"Bought the {machine.name} ({bought}) for {cbills(paid)}.", company)


def no_markets(_: object, turn: Turn, company: Company) -> None:
    """A month's private offers lapse, but not what mission salvage has made available."""
    holdings, available = company.holdings, read(company, Outfit).available
    holdings.ship_search = holdings.ship_offer = None
    holdings.market = {key: offer for key, offer in holdings.market.items() if key in available}


def close_markets(company: Company) -> None:
    offers = company.holdings.market.items()
    company.holdings.market = {key: o for key, o in offers if o.market is Market.PRIVATE}


class Order(Arguments):
    part: Annotated[Name, Positional()]
    price: Price = Field(description="The list price of one.")
    tons: Annotated[Load, Shown("TONS")] = Field(description="The weight of one.")
    count: stores.Quantity = Field(default=1, description="One roll buys them all.")
    by: Buyer = Field(
        default=None, description="Who rolls. Default: the LO or QM, or else the company tech."
    )
    number: Number = Field(default=None, description="The GM’s own availability number.")
    name: Name | None = Field(default=None, description="What to call it, such as “LRM 20”.")
    ammunition: bool = Field(default=False, description="Ordinary ammunition for that weapon.")
    clan: bool = Field(default=False, description="A Clan part.")
    unit: Annotated[str | None, Shown("UNIT")] = Field(
        default=None, description="The Star League unit that it is for."
    )
    bonus_part: bool = Field(default=False, description="Spend one for each, and make no roll.")


def order_stock(turn: Turn, company: Company, arguments: Order) -> None:
    """Roll to buy stock from {market.parts}, within the company's caps."""
    rules, part = turn.rules, find_part(turn.rules, arguments.part)
    name = "Clan " * arguments.clan + part_name(
        rules, part, arguments.name, ammunition=arguments.ammunition
    )
    if cause := over_cap(rules, company, name, arguments.tons * arguments.count):
        turn.forbid(company, cause)
    usual = parts.OrderPart(**arguments.model_dump(exclude={"by", "number", "name"}), name=name)
    if arguments.bonus_part:
        parts.order_part(turn, company, usual)
        return
    require_open(turn, company, "A purchase")
    number = arguments.number
    if number is None:
        number = parts.part_level(turn, company, part, usual) + rules.integer("pbp.supply", "part")
    require_possible(turn, name, number)
    cost: Decimal = arguments.price * arguments.count * store_factor(rules, turn.campaign, company)
    require_cash(turn, company, cost, f"{name} ({RULE})")
    searcher = _send_for_stock(turn, company, arguments.by)
    if searcher and search(turn, company, *searcher, name, number):
        paid = -turn.post(company, -cost, "parts", f"Bought {arguments.count} × {name}")
        spares = Spares(
            name=name, count=arguments.count, price=arguments.price, tons=arguments.tons
        )
        key = stores.put_in_store(company, spares)
        turn.report(f"Bought {arguments.count} × {name} ({key}) for {cbills(paid)}.", company)


def _send_for_stock(turn: Turn, company: Company, typed: str | None) -> tuple[str, str] | None:
    """Spends a roll, and gives the name and id of whoever makes it."""
    keeper = holder(company, Post.LOGISTICS)
    key = find_member(company, typed) if typed else keeper
    has_extra = key == keeper and stock_rolls_left(turn.rules, company)
    if key and not has_extra:
        spend_roll(turn, company, company.people[key], RULE)
        return company.people[key].name, key
    if not has_extra and read(company, Outfit).bookkeeping:
        turn.forbid(
            company,
            "The CO has called on the company tech at this bookkeeping (pbp.inventory).",
            Message("Spend a character’s own roll with {by=PERSON}."),
        )
    company.kept_by(PACK, Outfit).stock_rolls += 1
    if key:
        return company.people[key].name, key
    asked = make_check(turn, company, commander_of(company), Check.LEADERSHIP, "pbp.inventory")
    answer = "goes looking" if asked.passed else "will not go"
    turn.report(f"The CO’s Leadership check is {asked}: the company tech {answer}.", company)
    return ("The company tech", "tech") if asked.passed else None
