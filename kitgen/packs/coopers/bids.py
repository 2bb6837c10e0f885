"""`coopers.wire`: the list of Veteran and Elite troops for hire, and sealed bids for them.

A refusal is worded from the bidder's own affairs and the public list alone.
"""

from datetime import date
from typing import Annotated

from pydantic import Field

from kitgen.engine.turn import Turn
from kitgen.model.arguments import Arguments, Positional, Shown
from kitgen.model.campaign import Books
from kitgen.model.company import Company
from kitgen.model.dates import add_months, long_date
from kitgen.model.errors import KitgenError
from kitgen.model.fields import Name
from kitgen.model.messages import Command, Message
from kitgen.model.names import find, slug
from kitgen.model.wording import listed, signed
from kitgen.model.working import Modifier, total_value
from kitgen.packs.base.roster.personnel import roll_name
from kitgen.packs.coopers.state import (
    CR,
    Bid,
    Category,
    Fee,
    Grade,
    Hireling,
    Stage,
    cr,
    post,
    publish,
    purse,
    standing_of,
    world_of,
    write_to,
)
from kitgen.packs.coopers.troops import described, enlist, market_price
from kitgen.rules.rulebook import Rules


def _closing_day(turn: Turn) -> date:
    day = turn.today.replace(day=min(turn.rules.integer("coopers.troops", "closing"), 28))
    return day if day > turn.today else add_months(day, 1)


class AddHireling(Arguments):
    category: Annotated[Category, Positional()]
    grade: Grade = Field(default=Grade.VETERAN, description="Veteran or Elite.")
    price: Annotated[Fee | None, CR] = Field(
        default=None, description="Its market price. Default: the list’s."
    )
    name: Name | None = Field(default=None, description="Default: a rolled one.")


def add(turn: Turn, company: Company, arguments: AddHireling) -> None:
    """Put a TU on the wire. Before departure it joins the home system's pool."""
    if arguments.grade.step < Grade.VETERAN.step:
        raise KitgenError(
            "The wire lists only Veterans and Elites (coopers.wire).",
            Message("Companies take on lesser troops with {troop.hire}."),
        )
    world, companies = world_of(turn.campaign), turn.campaign.companies.values()
    world.troops_listed += 1
    key, home = f"w{world.troops_listed}", any(is_at_home(each) for each in companies)
    # Not by any roster, so that the list owes nothing to one company's doings.
    nobody = company.model_copy(update={"people": {}})
    troop = world.wire[key] = Hireling(
        name=arguments.name or roll_name(turn, nobody, key),
        category=arguments.category,
        grade=arguments.grade,
        price=arguments.price or market_price(turn.rules, arguments.category, arguments.grade),
        closes=turn.today if home else _closing_day(turn),
        home=home,
    )
    what = described(turn.rules, troop.category, troop.grade)
    when = "before departure" if home else f"on {long_date(troop.closes)}"
    turn.report(f"{key.upper()}: {troop.name}, {what}, at {cr(troop.price)}. Bids close {when}.")


def is_at_home(company: Company) -> bool:
    return standing_of(company).stage is Stage.DEPARTURE


class Draw(Arguments):
    count: Annotated[int, Field(ge=1, le=30)] | None = Field(
        default=None, description="Default: the usual number."
    )


def draw(turn: Turn, company: Company, arguments: Draw) -> None:
    """Let the dice put troops on the wire."""
    for _ in range(arguments.count or len(turn.campaign.companies) + 1):
        subject = f"w{world_of(turn.campaign).troops_listed + 1}"
        category = turn.roll("coopers.wire-category", subject).row.choice(Category)
        grade = turn.roll("coopers.wire-grade", subject).row.choice(Grade)
        add(turn, company, AddHireling(category=category, grade=grade))


_YES = "acceptable"
RESOLVE = "wire.resolve"
_PROMPT = "bids"
Which = Annotated[str, Positional(), Shown("HIRELING")]


def _find(turn: Turn, typed: str) -> tuple[str, Hireling]:
    world, number = world_of(turn.campaign), slug(typed).removeprefix("w")
    if number.isdecimal() and f"w{number}" not in world.wire:
        if 0 < int(number[:9]) <= world.troops_listed:
            raise KitgenError(f"The bid is late: W{number} has left the wire (coopers.wire).")
        raise KitgenError(f"There is no W{number} on the wire.", Message("See {wire.list}."))
    names = {key: [troop.name, key[1:]] for key, troop in world.wire.items()}
    key = find(typed, names, "TU on the wire")
    return key, world.wire[key]


def _require_cover(turn: Turn, company: Company, key: str, fee: int) -> None:
    others = sum(bid.standing for at, bid in standing_of(company).bids.items() if at != key)
    cash = purse(turn.rules, turn.campaign, company)
    if fee + others > cash:
        turn.forbid(
            company,
            f"Open bids may not exceed cash (coopers.wire). With this one, {company.name} would "
            f"have bid {cr(fee + others)}, and it has {cr(cash)}.",
        )


class PlaceBid(Arguments):
    hireling: Which
    fee: Annotated[Fee, CR] = Field(description="The hiring fee offered.")


def bid(turn: Turn, company: Company, arguments: PlaceBid) -> None:
    """Enter a company's sealed bid for a TU on the wire."""
    key, troop = _find(turn, arguments.hireling)
    bids = standing_of(company).bids
    if troop.closed:
        raise KitgenError(
            f"The bid is late: bidding for {troop.name} has closed (coopers.wire).",
            "Wait for the next list.",
        )
    if troop.home and not is_at_home(company):
        turn.forbid(company, f"{troop.name} signs only before departure (coopers.setup).")
    if key in bids:
        turn.forbid(company, f"{company.name} has bid for {troop.name} already (coopers.wire).")
    _require_cover(turn, company, key, arguments.fee)
    bids[key] = Bid(fee=arguments.fee)
    turn.report(f"Sealed: {cr(arguments.fee)} for {troop.name}.", company)
    rules, table = turn.rules, "coopers.recruitment"

    def means(total: int) -> str:
        return f"{troop.name} {'accepts' if rules.row(table, total).result == _YES else 'refuses'}"

    plus = bid_modifiers(rules, company, arguments.fee, troop.price)
    turn.expect(table, key, str(rules.table(table).dice), plus, means)


def rebid(turn: Turn, company: Company, arguments: PlaceBid) -> None:
    """Enter a company's second and last bid, in a bidding war."""
    key, troop = _find(turn, arguments.hireling)
    first = standing_of(company).bids.get(key)
    if not (first and first.contested):
        raise KitgenError(
            f"{company.name} has not been asked to bid again for {troop.name} "
            "(coopers.bidding-war)."
        )
    if first.rebid:
        cause = f"{company.name} has bid again for {troop.name} already (coopers.bidding-war)."
        turn.forbid(company, cause)
    if arguments.fee < first.fee:
        cause = f"A second bid may not be under the first, {cr(first.fee)} (coopers.bidding-war)."
        turn.forbid(company, cause)
    _require_cover(turn, company, key, arguments.fee)
    first.rebid = arguments.fee
    turn.report(f"Sealed: a second bid of {cr(arguments.fee)} for {troop.name}.", company)


def bidders(books: Books, key: str) -> list[tuple[Company, Bid]]:
    companies = books.companies.values()
    return [(each, bids[key]) for each in companies if key in (bids := standing_of(each).bids)]


def bid_modifiers(rules: Rules, company: Company, fee: int, price: int) -> list[Modifier]:
    standing, table = standing_of(company), rules.table("coopers.recruitment")
    step = table.spec.modifiers["notoriety"].per if "notoriety" in table.spec.modifiers else 1
    facts = {
        "under": max(0, price - fee),
        "over": max(0, fee - price),
        "notoriety": standing.notoriety + step - 1,  # which rounds it up
    }
    honour = rules.integer("coopers.recruitment-honour", standing.honour)
    return [*table.modifiers(facts), Modifier(label="Honour", value=honour)]


def _answer_bids(turn: Turn, key: str, troop: Hireling) -> None:
    """`coopers.recruitment`."""
    rules, accepted = turn.rules, []
    troop.closed = True
    if not (offers := _solvent(turn, key, troop)):
        return
    table = "coopers.recruitment"
    sway = {c.id: total_value(bid_modifiers(rules, c, bid.fee, troop.price)) for c, bid in offers}

    def means(die: int) -> str:
        names = [c.name for c, _ in offers if rules.row(table, die + sway[c.id]).result == _YES]
        return f"{troop.name} would join {listed(names, 'or') or 'nobody'}"

    die = turn.throw(table, key, str(rules.table(table).dice), means=means)
    for company, offer in offers:
        plus = sway[company.id]
        answer = rules.row(table, die + plus).result
        turn.report(
            f"{troop.name}: {company.name} bids {cr(offer.fee)}. Die {die}, modifier "
            f"{signed(plus)}, total {die + plus}: {answer}."
        )
        if answer == _YES:
            accepted.append((company, offer))
        else:
            _turn_down(turn, company, key, f"{troop.name} refuses your bid of {cr(offer.fee)}.")
    if len(accepted) == 1:
        _join(turn, accepted[0][0], key, troop)
        return
    for company, offer in accepted:
        offer.contested = True
        write_to(turn, company, f"{troop.name} ({key.upper()}) asks for your second and last bid.")


def _fight_it_out(turn: Turn, key: str, troop: Hireling) -> None:
    """`coopers.bidding-war`."""
    if not (offers := _solvent(turn, key, troop)):
        return
    floor = max(offer.standing for _, offer in offers) - turn.rules.integer(
        "coopers.troops", "margin"
    )
    claims = {
        company.id: (standing_of(company).honour, offer.standing, -standing_of(company).notoriety)
        for company, offer in offers
        if offer.standing >= floor
    }
    best = sorted(company for company, claim in claims.items() if claim == max(claims.values()))
    winner = turn.pick("coopers.bidding-war", key, best)
    for company, _ in offers:
        if company.id != winner:
            _turn_down(turn, company, key, f"{troop.name} has signed elsewhere.")
    _join(turn, turn.campaign.companies[winner], key, troop)


def _solvent(turn: Turn, key: str, troop: Hireling) -> list[tuple[Company, Bid]]:
    """Cash may have gone since a bid was sealed."""
    for company, offer in bidders(turn.campaign, key):
        if offer.standing > purse(turn.rules, turn.campaign, company):
            _turn_down(turn, company, key, f"Your bid for {troop.name} lapses for want of cash.")
    return bidders(turn.campaign, key)


def _turn_down(turn: Turn, company: Company, key: str, text: str) -> None:
    del standing_of(company).bids[key]
    write_to(turn, company, text)


def _join(turn: Turn, company: Company, key: str, troop: Hireling) -> None:
    fee, troop.hired_by = standing_of(company).bids.pop(key).standing, company.id
    post(turn, company, -fee, "hiring", f"Hiring {troop.name}")
    enlist(turn.rules, company, troop.name, troop.category, troop.grade, fee)
    write_to(turn, company, f"{troop.name} signs with you for {cr(fee)}.")
    what = described(turn.rules, troop.category, troop.grade)
    publish(turn, f"{troop.name}, {what}, joins {company.name}.")


def due(turn: Turn) -> dict[str, Hireling]:
    wire = world_of(turn.campaign).wire
    return {
        key: each for key, each in wire.items() if not each.closed and each.closes <= turn.today
    }


def wars(books: Books) -> dict[str, Hireling]:
    wire = world_of(books).wire
    return {key: each for key, each in wire.items() if each.closed and bidders(books, key)}


def call_for_bids(turn: Turn, _: object) -> None:
    if due(turn):
        answers = {
            "Read an order form": Command("orders.enter", source="FILE"),
            "Or type a bid": Command("wire.bid", "HIRELING", fee="CR", company="COMPANY"),
            "Then open the bids": Command("wire.resolve"),
        }
        turn.ask(_PROMPT, None, RESOLVE, "Bids for troops close today.", answers=answers)


def resolve(turn: Turn, company: Company, _: Arguments) -> None:
    """Open the sealed bids. If that starts bidding wars, do it again to settle those."""
    turn.campaign.prompts.pop(_PROMPT, None)
    if contested := wars(turn.campaign):
        for key, troop in contested.items():
            _fight_it_out(turn, key, troop)
        call_for_bids(turn, None)
        return
    closing = due(turn)
    if not closing:
        closing = {
            key: each for key, each in world_of(turn.campaign).wire.items() if not each.closed
        }
        if not closing:
            raise KitgenError("No TU on the wire is open to bids.", Message("See {wire.list}."))
        closes = long_date(min(each.closes for each in closing.values()))
        turn.forbid(None, f"Bids stay sealed until {closes} (coopers.wire).")
    turn.report("The bids are opened.")
    for key, troop in closing.items():
        _answer_bids(turn, key, troop)
    if contested := wars(turn.campaign):
        answers = {
            "Read an order form": Command("orders.enter", source="FILE"),
            "Or type a second bid": Command("wire.rebid", "HIRELING", fee="CR", company="COMPANY"),
            "Then settle it": Command("wire.resolve"),
        }
        names = listed(f"{each.name} ({key.upper()})" for key, each in contested.items())
        question = f"There is a bidding war for {names}."
        turn.ask(_PROMPT, None, RESOLVE, question, answers=answers)
        prompts = turn.campaign.prompts  # it comes before any other, such as setting up
        turn.campaign.prompts = {_PROMPT: prompts.pop(_PROMPT), **prompts}
