"""`pbp.inventory`: who rolls for stock, and what it takes to find it."""

from decimal import Decimal
from typing import Annotated

from pydantic import Field

from kitgen.engine.turn import Turn
from kitgen.model.arguments import Arguments, Positional, Shown
from kitgen.model.company import Company
from kitgen.model.fields import Name, Price
from kitgen.model.holdings import Load, Spares
from kitgen.model.messages import Message
from kitgen.model.wording import cbills
from kitgen.packs.atb.materiel import parts
from kitgen.packs.base.money.costs import require_cash, store_factor
from kitgen.packs.base.workshop import stores
from kitgen.packs.pbp import stock
from kitgen.packs.pbp.bookkeeping import require_open, spend_roll, stock_rolls_left
from kitgen.packs.pbp.buying import (
    RULE,
    Buyer,
    Number,
    find_part,
    part_name,
    require_possible,
    search,
)
from kitgen.packs.pbp.posts import holder
from kitgen.packs.pbp.ratings import Check, commander_of, find_member, make_check
from kitgen.packs.pbp.state import PACK, Outfit, Post, read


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


def order_stock(turn: Turn, company: Company, order: Order) -> None:
    """Roll to buy stock from {market.parts}, within the company's caps."""
    rules, part = turn.rules, find_part(turn.rules, order.part)
    name = "Clan " * order.clan + part_name(rules, part, order.name, ammunition=order.ammunition)
    if cause := stock.over_cap(rules, company, name, order.tons * order.count):
        turn.forbid(company, cause)
    usual = parts.OrderPart(**order.model_dump(exclude={"by", "number", "name"}), name=name)
    if order.bonus_part:
        parts.order_part(turn, company, usual)
        return
    require_open(turn, company, "A purchase")
    number = order.number
    if number is None:
        number = parts.part_level(turn, company, part, usual) + rules.integer("pbp.supply", "part")
    require_possible(turn, name, number)
    cost: Decimal = order.price * order.count * store_factor(rules, turn.campaign, company)
    require_cash(turn, company, cost, f"{name} ({RULE})")
    searcher = _send_for_stock(turn, company, order.by)
    if searcher and search(turn, company, *searcher, name, number):
        paid = -turn.post(company, -cost, "parts", f"Bought {order.count} × {name}")
        spares = Spares(name=name, count=order.count, price=order.price, tons=order.tons)
        key = stores.put_in_store(company, spares)
        turn.report(f"Bought {order.count} × {name} ({key}) for {cbills(paid)}.", company)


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
