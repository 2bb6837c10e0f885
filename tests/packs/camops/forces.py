"""The companies of the worked examples."""

from datetime import date

from kitgen.model.company import Place
from kitgen.model.contract import Clause
from kitgen.model.holdings import Ship
from kitgen.packs.atb.contracts.pay import as_if_signed
from kitgen.packs.camops.offers import roll_offers
from kitgen.packs.camops.reputation import reputation
from tests.playing import Table


def bare(today=date(3025, 1, 1), **settings):
    return Table(today, packs=["camops"], **settings)


def tombstones(today=date(3025, 1, 1), **settings):
    """Score 35, Negotiation 4, on Galatea, with 268,967,320 in units and ships of its own."""
    table = bare(today, **settings)
    table.company.place = Place(world="Galatea")
    table.lance("alpha", price=4_000_000)
    table.company.leader.leadership = 2
    for number in range(4):
        table.person(f"tech-{number}", "tech")
    table.person("agent", "admin", negotiation=4)
    table.company.holdings.ships = {
        "lander": Ship(name="Lander", price=252_967_320, mech_bays=5),
        "ferry": Ship(name="Ferry", kind="jumpship", price=500_000_000, collars=1),
    }
    return table


def twelve(**settings):
    """Score 12, Negotiation 3, at no hall, with twelve ’Mechs worth 40,000,000 and no ships."""
    table = bare(**settings)
    for lance, price in (("alpha", 4_000_000), ("bravo", 3_000_000), ("charlie", 3_000_000)):
        table.lance(lance, price=price)
    table.company.leader.leadership, table.company.leader.tactics = 10, 2
    for number in range(12):
        table.person(f"tech-{number}", "tech")
    for number in range(3):
        table.person(f"admin-{number}", "admin", negotiation=3)
    return table


def standing(table):
    return reputation(table.rules, table.company, table.turn.today)


def parts(table):
    return {line.label: line.value for line in standing(table).lines}


def month(table):
    return roll_offers(table.turn, table.company)


def rolled(table, **terms):
    """One offer, by the dice that have been dictated."""
    table.do("contract.add", **terms)
    return list(table.campaign.contracts.values())[-1]


def clause_dice(table, *dice):
    for clause, die in zip(("command", "salvage", "support", "transport"), dice, strict=True):
        table.dice(f"camops.clauses/{clause}", die)


def clauses(offer):
    return [offer.clauses.label(clause) for clause in Clause]


def added(offer):
    return [sum(m.value for m in found) for found in offer.clause_modifiers.values()]


def pay(table, offer):
    return as_if_signed(table.rules, table.company, offer, table.turn.today).pay


def amounts(table, offer):
    return {line.label: str(line.amount) for line in pay(table, offer).lines}
