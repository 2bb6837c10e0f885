"""Markets, parts, ships and loans, and one unit's working."""

from decimal import Decimal

from kitgen.model.company import Company
from kitgen.model.errors import KitgenError
from kitgen.model.holdings import Loan, Market, Ship
from kitgen.model.money import to_cents
from kitgen.model.names import find, slug, title
from kitgen.model.people import Level, Role
from kitgen.model.units import Machine, Unit
from kitgen.model.wording import counted, listed, plain, signed
from kitgen.model.working import MoneyLine, total_amount
from kitgen.packs.atb.company.travel import fare_lines, fare_per_jump
from kitgen.packs.atb.materiel.ships import describe
from kitgen.packs.atb.materiel.stock import civilian_vehicles, machine_of, on_sale
from kitgen.packs.atb.materiel.trade import find_listing, price_lines
from kitgen.packs.base.money.costs import weekly_maintenance
from kitgen.packs.base.money.credit import credit_of, interest_for, next_instalment
from kitgen.packs.base.roster.intake import store_factor
from kitgen.packs.base.roster.skills import level_of, staff
from kitgen.packs.base.roster.value import damaged_parts, sale_value, ship_value, wear_factor
from kitgen.packs.base.universe.machines import specify
from kitgen.packs.base.workshop.parts import on_sale_from
from kitgen.packs.base.workshop.repairs import (
    cost_lines,
    day_lines,
    free_techs,
    needs_repair,
    repair_cost,
    repair_days,
)
from kitgen.packs.base.workshop.workshop import Workshop, workshop_for_unit, workshop_of
from kitgen.rules.rulebook import Rules
from kitgen.views.listing import Facts, Listing, Rows
from kitgen.views.request import Request


def money_rows(lines: list[MoneyLine]) -> Rows:
    return [{"item": line.label, "working": line.working, "amount": line.amount} for line in lines]


def list_market(request: Request) -> Rows:
    """This month's units for sale. 'civilian' adds the vehicles that are always on sale."""
    rules, company = request.rules, request.find_company()
    market = find(request.subject, list(Market), "market") if request.subject else None
    store = store_factor(rules, request.live, company)
    rows = [
        _listing(key, machine_of(rules, offer), offer.price * store)
        for key, offer in on_sale(rules, request.live, company).items()
        if market in (None, offer.market)
    ]
    if market == Market.CIVILIAN:
        vehicles = (
            specify(rules, name) for name in civilian_vehicles(rules, request.live.clock.date.year)
        )
        rows += [_listing(slug(v.name), v, v.price * store) for v in vehicles]
    return rows


def show_listing(request: Request) -> Facts:
    """One unit on sale, with the working of its price."""
    rules, company = request.rules, request.find_company()
    if request.subject is None:
        raise KitgenError("No listing is named.", "Give one from 'kitgen market list'.")
    key, offer = find_listing(rules, company, request.subject, request.live.clock.date.year)
    lines = price_lines(rules, offer, store_factor(rules, request.live, company))
    facts = _listing(key, machine_of(rules, offer), total_amount(lines))
    return {**facts, "seller": offer.seller or None, "price_lines": money_rows(lines)}


def _listing(key: str, machine: Machine, price: Decimal) -> Facts:
    return {
        "id": key,
        "unit": machine.name,
        "kind": machine.kind,
        "tons": machine.tons,
        "bv": machine.bv,
        "price": to_cents(price),
        "of_stock": f"{100 * price / machine.price:.0f}%" if machine.price else None,
    }


def list_parts(request: Request) -> Facts:
    """The parts level, the company's stores, and each part's level."""
    rules, company = request.rules, request.find_company()
    workshop, year = workshop_of(rules, request.live, company), request.live.clock.date.year
    return {
        "parts_level": supply_of(workshop),
        "bonus_parts": workshop.bonus_parts,
        "stores": [
            {"id": key, "part": s.name, "count": s.count, "price": s.price, "arrives": s.arrives}
            for key, s in company.holdings.spares.items()
        ],
        "parts": [
            {
                "id": part.key,
                "part": part.label,
                "level": part.integer("level"),
                "not_until": first if (first := on_sale_from(rules, part) or 0) > year else None,
            }
            for part in rules.column("parts.table").rows
        ],
    }


def supply_of(workshop: Workshop) -> str:
    working = ", ".join(f"{line.label} {signed(line.value)}" for line in workshop.supply)
    store = (
        f"; {workshop.priced_by}, prices × {plain(workshop.prices)}" if workshop.prices != 1 else ""
    )
    return f"{workshop.parts_level} ({working}){store}"


def list_ships(request: Request) -> Facts:
    """The company's ships, any on offer, and the fare for what they cannot carry."""
    rules, company = request.rules, request.find_company()
    offer = company.holdings.ship_offer
    return {
        "on_offer": f"{describe(offer)}; {_capacity(offer.ship)}" if offer else None,
        "fare_per_jump": fare_per_jump(rules, company),
        "ships": [
            {
                "id": key,
                "carries": _capacity(ship),
                "duty": "support" if ship.support else None,
                "value": to_cents(ship_value(rules, ship)),
                "hire_a_week": ship.hire or None,
                "until": ship.hired_until,
            }
            for key, ship in company.holdings.ships.items()
        ],
        "fare": money_rows(fare_lines(rules, company)),
    }


def _capacity(ship: Ship) -> str:
    room = {
        "’Mech": ship.mech_bays,
        "light vehicle" if ship.light_only else "vehicle": ship.vehicle_bays,
        "fighter": ship.fighter_bays,
        "platoon": ship.infantry_bays,
        "ton": ship.cargo,
        "DropShip": ship.collars,
    }
    return ", ".join(counted(number, noun) for noun, number in room.items() if number)


def list_loans(request: Request) -> Facts:
    """What the company owes, and what it may still borrow."""
    rules, company = request.rules, request.find_company()
    credit = credit_of(rules, company, request.live.cash(company))
    return {
        "may_borrow": credit.room,
        "working": credit.working,
        "interest": f"{plain(interest_for(rules, company))}% a year" if credit.room else None,
        "rogue_since": company.rogue_since,
        "loans": [_loan(key, loan) for key, loan in company.holdings.loans.items()],
    }


def _loan(key: str, loan: Loan) -> Facts:
    instalment = next_instalment(loan)
    return {
        "id": key,
        "borrowed": loan.principal,
        "owed": loan.balance,
        "rate": f"{plain(loan.interest)}%",
        "next_due": "in default" if loan.defaulted else instalment.due,
        "principal": None if loan.defaulted else instalment.principal,
        "interest": None if loan.defaulted else instalment.interest,
    }


def show_unit(request: Request) -> Facts:
    """One unit, with the working of its value and of any repair."""
    rules, company = request.rules, request.find_company()
    if request.subject is None:
        raise KitgenError("No unit is named.", "Give one from 'kitgen unit list'.")
    unit = company.units[company.find_unit(request.subject)]
    pilot, weeks = company.pilot_of(unit), rules.number("money.rates", "weeks-a-month")
    facts: dict[str, object] = {
        "name": unit.name,
        "type": f"{unit.tons}-ton {unit.kind}, {unit.tech}{', Star League' * unit.lostech}",
        "bv": unit.bv,
        "estimated": listed(unit.estimated) or None,
        "pilot": pilot.name if pilot else None,
        "lance": unit.lance,
        "state": f"{unit.state}{', mothballed' * unit.mothballed}",
        "quirks": listed(map(title, unit.quirks)) or None,
        "weapons": listed(unit.weapons) or None,
        "notes": unit.notes or None,
        "refit": unit.refit.into.name if unit.refit else None,
        "ready": unit.repair.ready if unit.repair else None,
        "maintenance_a_month": to_cents(weekly_maintenance(rules, company, unit) * weeks),
        "sale_value": to_cents(sale_value(rules, unit)),
        "value_lines": money_rows(_value_lines(rules, unit)),
    }
    if needs_repair(unit) and not unit.repair:
        workshop, tech = workshop_of(rules, request.live, company), _likely_tech(rules, company)
        workshop = workshop_for_unit(rules, request.live, company, unit, workshop)
        facts |= {
            "parts_level": supply_of(workshop),
            "repair_cost": repair_cost(rules, workshop, unit),
            "repair_days": repair_days(rules, workshop, unit, tech),
            "cost_lines": money_rows(cost_lines(rules, workshop, unit)),
            "day_lines": [
                {"item": line.label, "working": line.working, "days": line.value}
                for line in day_lines(rules, workshop, unit, tech)
            ],
        }
    return facts


def _value_lines(rules: Rules, unit: Unit) -> list[MoneyLine]:
    damage = to_cents(damaged_parts(rules, unit, unit.state))
    wear = to_cents(sale_value(rules, unit)) - unit.price + damage
    percent = plain(rules.row("repair.states", unit.state).number("percent"))
    factor = plain(wear_factor(rules, unit.condition))
    lines = [
        MoneyLine(label="Stock price", amount=unit.price),
        MoneyLine(label="Damage", amount=-damage, working=f"{unit.state.label}, {percent}%"),
        MoneyLine(label="Wear", amount=wear, working=f"Condition {unit.condition}, × {factor}"),
    ]
    return [line for line in lines if line.amount]


def _likely_tech(rules: Rules, company: Company) -> Level:
    techs = free_techs(rules, company) or list(staff(rules, company, Role.TECH))
    return level_of(rules, company.people[techs[0]]) if techs else Level.REGULAR


LISTINGS = [
    Listing("unit.show", show_unit, "UNIT"),
    Listing("market.list", list_market, "MARKET"),
    Listing("market.show", show_listing, "LISTING"),
    Listing("market.parts", list_parts),
    Listing("ship.list", list_ships),
    Listing("loan.list", list_loans),
]
