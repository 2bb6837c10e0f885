"""Contracts, tracks, pilots and units, as the GM may see them."""

from decimal import Decimal

from kitgen.model.contract import Contract, Stage
from kitgen.model.errors import KitgenError
from kitgen.model.messages import Message
from kitgen.model.people import Person
from kitgen.model.units import Damage, Unit
from kitgen.model.wording import listed, signed
from kitgen.packs.base import listings as base
from kitgen.packs.base.battles import listings as battles
from kitgen.packs.base.battles.orders import mustered
from kitgen.packs.base.game import Game, skills_text
from kitgen.packs.base.universe.factions import is_hiring_hall
from kitgen.packs.base.universe.powers import hiring_halls
from kitgen.packs.chaos import contracts, forces, goals, money, pilots, terms, workshop
from kitgen.packs.chaos.bargaining import steps_left
from kitgen.packs.chaos.market import resale
from kitgen.packs.chaos.offers import opposing
from kitgen.packs.chaos.reputation import reputation_of
from kitgen.packs.chaos.state import Term, deal_of, is_named, standing_of, track_of
from kitgen.packs.chaos.upkeep import maintenance_at, running_costs
from kitgen.views.listing import Facts, Listing, Rows
from kitgen.views.request import Request


def list_contracts(request: Request) -> Rows:
    """The offers on the table, and every contract so far."""
    found = (each.record for each in request.contracts())
    return [
        {
            "id": contract.id,
            "stage": contract.verdict or contract.stage,
            "title": contract.title,
            "employer": contract.employer.name,
            "months": contract.months,
            "scale": deal_of(contract).scale,
            "tracks": sum(map(int, deal_of(contract).schedule)),
            "pay": terms.agreed(request.rules, contract, Term.PAY).label,
        }
        for contract in found
        if contract.stage is not Stage.OFFER or contract.id in request.live.contracts
    ]


def show_contract(request: Request) -> Facts:
    """An offer’s or a contract’s terms, money and tracks."""
    found, rules = request.find_contract(), request.rules
    contract, deal = found.record, deal_of(found.record)
    rival, (fare, cover) = opposing(found.books, contract), contracts.transport(rules, contract)
    reputation = reputation_of(rules, found.company, request.live.clock.date)
    left = steps_left(rules, deal.offered, deal.agreed, reputation, deal.scale)
    return {
        "id": contract.id,
        "title": contract.title,
        "stage": contract.verdict or contract.stage,
        "employer": contract.employer.name,
        "enemy": contract.enemy.name,
        "opposed_by": found.books.companies[rival.company].name if rival else None,
        "scale": deal.scale,
        "months": contract.months,
        "start": contract.start,
        "end": contract.end,
        "schedule": "-".join(deal.schedule),
        "steps_left": max(0, left) if contract.stage is Stage.OFFER else None,
        "base_pay": Decimal(contracts.base_pay(rules, contract)),
        "maintenance": Decimal(maintenance_at(rules, deal.scale)),
        "transport": Decimal(fare - cover),
        "support_held_back": deal.held_back or None,
        "notes": contract.secret.notes or None,
        "terms": [
            {
                "term": term.label,
                "step": deal.agreed.get(term),
                "agreed": terms.agreed(rules, contract, term).label,
                "offered": terms.rung_at(rules, term, deal.offered.get(term, 1)).label,
            }
            for term in Term
        ],
        "tracks": _tracks(request, contract),
    }


def _tracks(request: Request, contract: Contract) -> Rows:
    results = {line.date: line.label for line in contract.score_lines}
    return [
        {
            "date": plan.date,
            "track": request.rules.row("chaos.tracks", plan.kind).label,
            "side": "Attacking" if plan.attacking else "Defending",
            "result": results.get(plan.date),
        }
        for plan in deal_of(contract).plans
    ]


def show_track(request: Request) -> Facts:
    """A track’s field, objectives and forces. It shows the enemy, so keep it from the players."""
    found, rules = request.find_battle(), request.rules
    battle = mustered(rules, found.company, found.record)
    track, usual = track_of(battle), battles.show_battle(request)
    needless = ("to_win", "beaten_if", "goals", "off_the_table", "fitting", "light", "weather")
    sheet, (ours, theirs) = track.sheet, goals.support_in_words(rules, battle)
    return {
        **{name: fact for name, fact in usual.items() if name not in needless},
        "scale": track.scale,
        "terrain": battle.field.terrain.label if battle.field else None,
        "opposed": battle.enemy if track.twin else None,
        "points": {
            "ours": forces.points_of(rules, battle.friends.values()),
            "theirs": forces.points_of(rules, battle.enemies.values()),
            "limit": forces.limits_at(rules, track.scale).points,
        },
        "our_support": ours,
        "their_support": theirs,
        "salvage": goals.salvage_in_words(track.salvagers, attacking=battle.attacking),
        "set_up": track.set_up or None,
        "goals": [
            {
                "goal": key.upper(),
                "side": "Ours" if key.startswith(goals.OURS) else "Theirs",
                "objective": each.text,
                "vp": each.vp,
                "scores": "each time" if each.each else "once",
                "met": goals.times_met(sheet, key) if sheet else None,
            }
            for key, each in track.objectives.items()
        ],
        "complications": [{"name": c.name, "effect": c.effect} for c in track.complications],
    }


def list_people(request: Request) -> Rows:
    """Every crew and named pilot."""
    return [
        {"id": key, **_particulars(request, key, person)}
        for key, person in request.find_company().people.items()
    ]


def _particulars(request: Request, key: str, person: Person) -> Facts:
    unit, named = request.find_company().unit_of(key), is_named(person)
    return {
        "name": person.name,
        "named": named,
        "rides": unit.name if unit else None,
        "skills": skills_text(person.skills) if person.role.fights else None,
        "wounds": person.hits,
        "edge": person.edge if named else None,
        "handicap": pilots.handicap_of(request.rules, person) if person.role.fights else None,
        "to_place": person.xp if named else None,
    }


def show_person(request: Request) -> Facts:
    """Someone’s record, and what their Support Points can buy. Default: the commander."""
    key = base.find_subject(request)
    person = request.find_company().people[key]
    ladders = pilots.ladders_of(request.rules, person).values() if is_named(person) else ()
    return {
        "id": key,
        **_particulars(request, key, person),
        "callsign": person.callsign,
        "player": person.player,
        "kills": person.kills,
        "abilities": listed(person.abilities) or None,
        "notes": person.notes or None,
        "training": [
            {"id": each.id, "gives": f"{each.label} {each.ahead[0].label}", "sp": each.next_cost}
            for each in ladders
            if each.ahead
        ],
    }


def _repair(request: Request, unit: Unit) -> tuple[str | None, Decimal | None]:
    """How it stands, and what is still to pay."""
    if not workshop.needs_repair(unit):
        return "Paid for, and ready on the 1st" if workshop.is_in_the_workshop(unit) else None, None
    company = request.find_company()
    bill = workshop.repair_bill(
        request.rules, company, workshop.employed_on(request.live, company), unit
    )
    return "Left as it is" if unit.repair_held else "Waits for the money", Decimal(bill.due)


def list_units(request: Request) -> Rows:
    """Every unit, with its state and any repair."""
    rules, company = request.rules, request.find_company()
    tags, game = company.unit_tags(), Game.of(rules)
    return [
        {
            "id": key,
            "tag": tags.get(key),
            "tons": unit.tons,
            game.strength_name.lower(): game.strength(unit),
            "pilot": unit.pilot,
            "value": Decimal(resale(rules, unit)),
            "state": unit.state,
            "repair": _repair(request, unit)[0],
        }
        for key, unit in company.units.items()
    ]


def show_unit(request: Request) -> Facts:
    """One unit, with its price and what each repair would cost."""
    rules, company, game = request.rules, request.find_company(), Game.of(request.rules)
    if request.subject is None:
        raise KitgenError("No unit is named.", Message("Give one from {unit.list}."))
    unit = company.units[company.find_unit(request.subject)]
    pilot, (standing, due) = company.pilot_of(unit), _repair(request, unit)
    contract = workshop.employed_on(request.live, company)
    bills = {
        row.label: workshop.bill_for(
            rules, company, contract, money.repair_price(rules, unit, Damage(row.key)), "", ""
        )
        for row in rules.column("chaos.repairs").rows
    }
    return {
        "name": unit.name,
        "type": f"{unit.tons}-ton {unit.kind}, {unit.tech}",
        game.strength_name.lower(): game.strength(unit),
        "estimated": listed(unit.estimated) or None,
        "pilot": pilot.name if pilot else None,
        "state": f"{unit.state}{', mothballed' * unit.mothballed}",
        "damage": unit.damage_in_words or None,
        "repair": standing,
        "repair_cost": due,
        "price": Decimal(money.price_of(rules, unit)),
        "sale_value": Decimal(resale(rules, unit)),
        "notes": unit.notes or None,
        "repairs": [
            {"damage": label, "cost": bill.cost, "cover": bill.cover, "to_pay": bill.due}
            for label, bill in bills.items()
        ],
    }


def show_company(request: Request) -> Facts:
    """The command’s warchest, Reputation and monthly costs."""
    rules, company, today = request.rules, request.find_company(), request.live.clock.date
    standing = standing_of(company)
    return {
        "name": company.name,
        "cash": request.live.cash(company),
        "reputation": reputation_of(rules, company, today),
        "scale": standing.scale,
        "in_debt_since": company.in_debt_since,
        "formation": standing.formation,
        "command_abilities": listed(standing.abilities) or None,
        "monthly_costs": base.money_rows(running_costs(rules, company)),
        "record": [
            {"date": mark.date, "event": mark.label, "reputation": signed(mark.points)}
            for mark in standing.marks
        ],
    }


def list_market(request: Request) -> Facts:
    """The units of the day that the warchest can buy, the strongest of each chassis."""
    rules, company, today = request.rules, request.find_company(), request.live.clock.date
    game, cash = Game.of(rules), request.live.cash(company)
    is_open = is_hiring_hall(rules, company.place.world, today) and not (
        company.journey or workshop.employed_on(request.live, company)
    )
    if not is_open:
        halls = listed(hiring_halls(rules, today), "or")
        return {"shop": f"Units are sold between contracts, at a hiring hall: {halls}."}
    built = (design for design in rules.catalogue.designs.values() if design.year <= today.year)
    affordable = sorted((d for d in built if money.price_of(rules, d) <= cash), key=game.strength)
    return {
        "shop": f"The hall on {company.place.world} sells any unit that has been built.",
        "units": [
            {
                "id": design.name,
                "type": design.kind.label,
                "tons": design.tons,
                game.strength_name.lower(): game.strength(design),
                "price": Decimal(money.price_of(rules, design)),
            }
            for _, design in sorted({d.chassis: d for d in affordable}.items())[:MOST_LISTED]
        ],
    }


MOST_LISTED = 400
LISTINGS = [
    Listing("contract.list", list_contracts),
    Listing("contract.show", show_contract, "CONTRACT"),
    Listing("market.list", list_market),
    Listing("battle.show", show_track, "BATTLE", replaces=True),
    Listing("company.show", show_company, replaces=True),
    Listing("person.list", list_people, replaces=True),
    Listing("person.show", show_person, "PERSON", replaces=True),
    Listing("unit.list", list_units, replaces=True),
    Listing("unit.show", show_unit, "UNIT", replaces=True),
]
