"""A company's private statement. It reads nothing of a rival's but a joint application."""

from collections.abc import Iterator
from decimal import Decimal
from itertools import islice

from kitgen.model.campaign import Books
from kitgen.model.company import Company
from kitgen.model.dates import add_months, long_date, month_name, month_of, short_date
from kitgen.model.money import ZERO, to_cents
from kitgen.model.units import Consent, Damage, Unit
from kitgen.model.wording import cbills, listed, true_minus
from kitgen.packs.coopers.applications import terms_of
from kitgen.packs.coopers.missions import LIVE, name_of, names_of
from kitgen.packs.coopers.reputation import clearing_cost
from kitgen.packs.coopers.selling import dealer_price
from kitgen.packs.coopers.state import (
    Progress,
    cr,
    in_cbills,
    in_credits,
    purse,
    standing_of,
    vehicle_of,
    world_of,
)
from kitgen.packs.coopers.suppliers import may_approach, summary
from kitgen.packs.coopers.troops import (
    category_of,
    described,
    fee_of,
    grade_of,
    troops_of,
    upkeep_of,
)
from kitgen.packs.coopers.vehicles import condition_of, is_worn_out, overhaul_cost, vehicles_of
from kitgen.packs.coopers.views.public import DATE, TAG, with_modifications
from kitgen.packs.coopers.views.sheet import Column, Section, Sheet, number, sheet, table, text
from kitgen.rules.rulebook import Rules
from kitgen.views.frame import Field, Stamp
from kitgen.views.request import Request, date_of


def packet_view(request: Request) -> Sheet:
    rules, books, company = request.rules, request.books(), request.find_company()
    standing, day = standing_of(company), date_of(books)
    frame = request.frame(
        books,
        company,
        document="Company statement",
        title="Private packet",
        name=f"{month_of(day)} packet",
        deck=f"Between you and the umpire, as of {long_date(day)}",
        form="Form W-5",
        stamp=Stamp("Sealed", "Show no rival"),
        fields=[
            Field("Honour", str(standing.honour)),
            Field("Notoriety", str(standing.notoriety)),
            Field("To clear a point", f"{clearing_cost(rules, company, 1)} Honour"),
            Field("Open bids", cr(sum(bid.standing for bid in standing.bids.values()))),
        ],
        key=Field("Cash, Cr", text(purse(rules, books, company))),
    )
    since = add_months(day, -1)
    letters = [
        (short_date(note.date), note.text) for note in standing.letters if note.date >= since
    ]
    business = table(
        [TAG, Column("For", 58, "name"), Column("Terms")], _business(rules, books, company)
    )
    return sheet(
        frame,
        [
            Section("Letters", "the past month’s", table([DATE, Column("Letter")], letters)),
            Section("Open business", "applications, bids and orders", business, empty="None."),
            _troops(rules, company),
            _vehicles(rules, company),
            _suppliers(books, company),
            *(_ledger(rules, each, company) for each in _recent_books(request, books, company)),
        ],
    )


def _business(rules: Rules, books: Books, company: Company) -> Iterator[tuple[str, str, str]]:
    world, standing = world_of(books), standing_of(company)
    for mission in (each for each in world.missions.values() if not each.over):
        for half in mission.proposals_by(company.id):
            partners = names_of(books, half.companies[1:])
            terms = f"You ask {cr(half.ask)} jointly. It waits for the same from {partners}."
            yield half.portion.upper(), name_of(mission, half.portion), terms
        for deal in (each for each in mission.applications(*LIVE) if company.id in each.companies):
            terms = f"You ask {cr(deal.ask)}."
            if deal.progress is not Progress.APPLIED:
                verb = "Agreed" if deal.progress is Progress.ENGAGED else "Offered"
                terms = f"{verb}: {terms_of(rules, deal)}."
            if others := [key for key in deal.companies if key != company.id]:
                terms += f" Split with {names_of(books, others)}."
            sent = filter(None, map(company.people.get, deal.forces.get(company.id, [])))
            terms += f" Forces: {listed(each.name for each in sent) or 'all that can fight'}."
            yield deal.portion.upper(), name_of(mission, deal.portion), terms
    for key, bid in standing.bids.items():
        if troop := world.wire.get(key):
            again = f" Second bid: {cr(bid.rebid)}." if bid.rebid else " You may bid once more."
            yield key.upper(), troop.name, f"You bid {cr(bid.fee)}.{again * bid.contested}"
    for key, account in standing.accounts.items():
        if (order := account.pending) and key in world.suppliers:
            yield (
                "",
                world.suppliers[key].name,
                f"{summary(order)}. Answer on {short_date(order.due)}.",
            )


def _troops(rules: Rules, company: Company) -> Section:
    troops = troops_of(company).values()
    rows = (
        (
            p.name,
            described(rules, category_of(p), grade_of(rules, p)),
            p.hits or None,
            p.xp,
            fee_of(rules, p),
            upkeep_of(rules, p),
        )
        for p in troops
    )
    columns = [Column("TU", 58, "name"), Column("Serves as"), number("Hits", 11), number("XP", 11)]
    total = ("Due on the 1st", "", "", "", "", sum(upkeep_of(rules, each) for each in troops))
    columns += [number("Fee, Cr"), number("Upkeep, Cr")]
    return Section("Troops", "vehicles cost maintenance besides", table(columns, rows, total))


def _vehicles(rules: Rules, company: Company) -> Section:
    rows = (
        (
            f"V{place}",
            with_modifications(unit),
            _readiness(rules, unit),
            condition_of(rules, unit),
            overhaul_cost(rules, unit, 1),
            dealer_price(rules, unit),
        )
        for place, unit in enumerate(vehicles_of(company).values(), start=1)
    )
    columns = [TAG, Column("Vehicle", 56, "name"), Column("State"), number("Condition", 17)]
    columns += [number("Overhaul", 18), number("Dealer", 16)]
    stores = listed(f"{count} × {name}" for name, count in standing_of(company).parts.items())
    return Section(
        "Vehicles",
        "Cr for a point of overhaul, and from a dealer",
        table(columns, rows),
        empty="The company has none.",
        note=f"In store: {stores}." if stores else "",
    )


def _readiness(rules: Rules, unit: Unit) -> str:
    vehicle = vehicle_of(unit)
    facts = [f"damage: {unit.state}"] * (unit.state is not Damage.UNDAMAGED)
    facts += filter(None, [unit.damage_in_words])
    facts += [f"repaired by {short_date(unit.repair.ready)}"] if unit.repair else []
    facts += ["rebuilt only on your order"] * (unit.repair_held or unit.consent is Consent.ASKED)
    facts += [f"workshop until {short_date(vehicle.job.ready)}"] if vehicle.job else []
    facts += ["worn out"] * is_worn_out(rules, unit) + ["no crew"] * (not unit.pilot)
    facts += [f"advertised at {cr(vehicle.advert)}"] if vehicle.advert else []
    said = ", ".join(facts) or "ready"
    return said[0].upper() + said[1:]


def _suppliers(books: Books, company: Company) -> Section:
    rows = []
    for key, account in standing_of(company).accounts.items():
        wait = f"Closed to you until your Honour is over {account.honour_at_request}"
        state = "Will hear an order" if may_approach(company, key) else wait
        if firm := world_of(books).suppliers.get(key):
            rows.append(
                (firm.name, "Considering your order" if account.pending else state, account.orders)
            )
    columns = [Column("Supplier", 58, "name"), Column("Standing"), number("Orders taken", 24)]
    return Section("Suppliers", "any other will hear an order", table(columns, rows))


def _recent_books(request: Request, books: Books, company: Company) -> list[Books]:
    """The month before as well, since packets go out on the 1st."""
    recent = islice(request.books_until(books), 2)
    return [each for each in recent if company.id in each.companies][::-1]


def _ledger(rules: Rules, books: Books, company: Company) -> Section:
    def credits(amount: Decimal) -> str:
        return true_minus(cbills(to_cents(in_credits(rules, amount))))

    rows = [("", "Brought forward", "", credits(books.ledger.opening.get(company.id, ZERO)))]
    rows += [
        (short_date(entry.date), entry.dated_memo, credits(amount), credits(balance))
        for _, entry, amount, balance in books.ledger.postings(company.id)
    ]
    columns = [DATE, Column("Entry"), number("Cr", 24), number("Balance", 26)]
    aside = f"at {text(in_cbills(rules, 1))} C-bills to the credit"
    return Section(f"Ledger, {month_name(date_of(books))}", aside, table(columns, rows))
