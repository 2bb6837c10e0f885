"""Markets, parts and fares."""

from decimal import Decimal

from kitgen.model.errors import KitgenError
from kitgen.model.holdings import Market
from kitgen.model.messages import Message
from kitgen.model.money import to_cents
from kitgen.model.names import find, slug
from kitgen.model.units import Machine
from kitgen.model.working import total_amount
from kitgen.packs.atb.company.travel import fare_lines, fare_per_jump
from kitgen.packs.atb.materiel.markets import (
    civilian_vehicles,
    find_unit_offer,
    machine_of,
    on_sale,
    price_lines,
)
from kitgen.packs.atb.materiel.parts import on_sale_from
from kitgen.packs.atb.materiel.ships import describe
from kitgen.packs.base import listings
from kitgen.packs.base.game import Game
from kitgen.packs.base.listings import capacity, money_rows, supply_of
from kitgen.packs.base.money.costs import store_factor
from kitgen.packs.base.universe.machines import specify
from kitgen.packs.base.workshop.repairs import workshop_of
from kitgen.rules.rulebook import Rules
from kitgen.views.listing import Facts, Rows
from kitgen.views.request import Request


def list_market(request: Request) -> Rows:
    """This month's units for sale. {'civilian'|Civilian} adds the vehicles always on sale."""
    rules, company = request.rules, request.find_company()
    market = find(request.subject, list(Market), "market") if request.subject else None
    store = store_factor(rules, request.live, company)
    rows = [
        _offer_facts(rules, key, machine_of(rules, offer), offer.price * store)
        for key, offer in on_sale(rules, request.live, company).items()
        if market in (None, offer.market)
    ]
    if market == Market.CIVILIAN:
        vehicles = (
            specify(rules, name) for name in civilian_vehicles(rules, request.live.clock.date.year)
        )
        rows += [_offer_facts(rules, slug(v.name), v, v.price * store) for v in vehicles]
    return rows


def show_listing(request: Request) -> Facts:
    """One unit on sale, with the working of its price."""
    rules, company = request.rules, request.find_company()
    if request.subject is None:
        raise KitgenError("No listing is named.", Message("Give one from {market.list}."))
    key, offer = find_unit_offer(rules, company, request.subject, request.live.clock.date.year)
    lines = price_lines(rules, offer, store_factor(rules, request.live, company))
    facts = _offer_facts(rules, key, machine_of(rules, offer), total_amount(lines))
    return {**facts, "seller": offer.seller or None, "price_lines": money_rows(lines)}


def _offer_facts(rules: Rules, key: str, machine: Machine, price: Decimal) -> Facts:
    game = Game.of(rules)
    return {
        "id": key,
        "unit": machine.name,
        "kind": machine.kind,
        "tons": machine.tons,
        game.strength_name.lower(): game.strength(machine),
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


def list_ships(request: Request) -> Facts:
    """The company's ships, any on offer, and the fare for what they cannot carry."""
    rules, company = request.rules, request.find_company()
    offer = company.holdings.ship_offer
    return {
        "on_offer": f"{describe(offer)}; {capacity(offer.ship)}" if offer else None,
        "fare_per_jump": fare_per_jump(rules, company),
        **listings.list_ships(request),
        "fare": money_rows(fare_lines(rules, company)),
    }
