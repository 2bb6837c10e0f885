"""The umpire's sheet: valuations, every bid and application, business ratings and rolls."""

from collections.abc import Iterator
from datetime import date
from itertools import takewhile

from kitgen.model.campaign import Books
from kitgen.model.dates import long_date, month_name, month_of, short_date
from kitgen.model.wording import signed
from kitgen.model.working import total_value
from kitgen.packs.coopers.applications import joint_standing, ranked
from kitgen.packs.coopers.bids import bid_modifiers, bidders
from kitgen.packs.coopers.missions import name_of, names_of
from kitgen.packs.coopers.state import purse, standing_of, world_of
from kitgen.packs.coopers.suppliers import summary
from kitgen.packs.coopers.troops import troops_of, upkeep_of
from kitgen.packs.coopers.views.public import DATE, TAG
from kitgen.packs.coopers.views.sheet import (
    Column,
    Section,
    Sheet,
    number,
    sheet,
    table,
    world_frame,
)
from kitgen.views.frame import Field
from kitgen.views.request import Request, date_of

# Those that decide between companies or over money. `kitgen log` has the rest.
_OTHERS = "the rest are in the desk’s log"
_ROLLS = ("negotiation", "recruitment", "bidding-war", "suppliers", "advert", "wear")


def umpire_view(request: Request) -> Sheet:
    rules, books = request.rules, request.books()
    world, day, companies = world_of(books), date_of(books), books.companies.values()
    frame = world_frame(
        request,
        books,
        document="Umpire’s sheet",
        title="Under seal",
        name=f"{month_of(day)} umpire",
        deck=f"What no company may see of {month_name(day)}",
        form="Form W-6",
        fields=[
            Field("As of", long_date(day)),
            Field("Missions", str(len(world.missions))),
            Field("Companies", str(len(companies))),
        ],
        key=Field("Sealed bids", str(sum(len(standing_of(each).bids) for each in companies))),
    )
    purses = table(
        [
            Column("Company", 0, "name"),
            number("Honour"),
            number("Notoriety"),
            number("Upkeep, Cr"),
            number("Cash, Cr", 26),
        ],
        (
            (
                each.name,
                standing_of(each).honour,
                standing_of(each).notoriety,
                sum(upkeep_of(rules, person) for person in troops_of(each).values()),
                f"{purse(rules, books, each):,.2f}",
            )
            for each in companies
        ),
    )
    missions = table(
        [
            TAG,
            Column("Mission and applicants"),
            Column("Stage", 18),
            number("H", 10),
            number("N", 9),
            number("Value, ask"),
            number("Fee", 16),
            number("Bonus", 14),
        ],
        _applications(books),
    )
    bids = table(
        [
            TAG,
            Column("TU", 40, "name"),
            Column("Bidder"),
            number("Market", 16),
            number("Bid", 16),
            number("Modifier", 16),
            number("Rebid", 16),
        ],
        (
            (
                key.upper(),
                troop.name,
                bidder.name,
                troop.price,
                bid.fee,
                signed(total_value(bid_modifiers(rules, bidder, bid.fee, troop.price))),
                bid.rebid,
            )
            for key, troop in world.wire.items()
            for bidder, bid in bidders(books, key)
        ),
    )
    firms = table(
        [Column("Supplier", 40, "name"), Column("Orders waiting"), number("Rating", 14)],
        (
            (firm.name, _waiting(books, key), firm.secret.rating)
            for key, firm in world.suppliers.items()
        ),
    )
    columns = [DATE, Column("For", 26), Column("Subject", 50), Column("Dice"), number("Total", 12)]
    return sheet(
        frame,
        [
            Section("Companies", "", purses),
            Section("Missions", "applicants as the employer ranks them, in Cr", missions),
            Section("Sealed bids", "in Cr", bids, empty="None is open."),
            Section("Suppliers", "an order must roll over the rating", firms),
            Section("Rolls", _OTHERS, table(columns, _rolls(request, day))),
        ],
    )


def _applications(books: Books) -> Iterator[tuple[object, ...]]:
    for mission in world_of(books).missions.values():
        for portion, value in mission.secret.valuations.items():
            name, day = name_of(mission, portion), short_date(mission.day)
            yield portion.upper(), name, day, None, None, value, None, None
            for each in ranked(books, mission.secret.applications) + mission.secret.proposals:
                if each.portion == portion:
                    who = f"– {names_of(books, each.companies)}", each.progress.label
                    money = each.ask, each.fee or None, each.bonuses or None
                    yield "", *who, *joint_standing(books, each), *money


def _waiting(books: Books, supplier: str) -> str:
    accounts = ((c.name, standing_of(c).accounts.get(supplier)) for c in books.companies.values())
    return " ".join(f"{name}: {summary(a.pending)}." for name, a in accounts if a and a.pending)


def _rolls(request: Request, day: date) -> list[tuple[object, ...]]:
    month, wanted = month_of(day), {f"coopers.{rule}" for rule in _ROLLS}
    journal = request.history.journal(newest_first=True) if request.history else iter(())
    entries = list(takewhile(lambda entry: month_of(entry.until) >= month, journal))
    rows: list[tuple[object, ...]] = []
    for roll in (roll for entry in reversed(entries) for roll in entry.rolls):
        when, rule, subject = roll.key.split("/", 2)
        if when.startswith(month) and rule in wanted:
            plus = "".join(f", {label} {signed(value)}" for label, value in roll.modifiers.items())
            dice = f"{roll.dice} shows {roll.natural}{plus}"
            what = rule.partition(".")[2].replace("-", " ").capitalize()
            rows.append((short_date(date.fromisoformat(when)), what, subject, dice, roll.total))
    return rows
