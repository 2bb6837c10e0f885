from datetime import date
from decimal import Decimal
from math import prod

import pytest

from kitgen.engine.steps import Phase
from kitgen.model.company import Place
from kitgen.model.errors import KitgenError
from kitgen.packs.atb.contracts.pay import as_if_signed
from kitgen.packs.atb.contracts.size import unit_count
from kitgen.packs.base.universe.factions import is_hiring_hall, party
from tests.packs.atb.contracts.jobs import admin, clauses, game, modifiers, offers, rolled, said
from tests.playing import rules


def pay_of(table, offer):
    return as_if_signed(table.rules, table.company, offer, table.turn.today).pay


def terms(table, offer):
    """Months, multiplier and the share of overhead."""
    pay = pay_of(table, offer)
    overhead = pay.lines[1].working.rpartition(" ")[2]
    return offer.months, prod(factor.value for factor in pay.factors), overhead


def forces(offer):
    return [(side.skill, side.quality) for side in (offer.allies, offer.reported_enemy)]


@pytest.mark.rules("example.atb-offers", "contract.offers", "contract.offers-location")
@pytest.mark.parametrize(
    ("rating", "place", "die", "expected"),
    [
        ("D", Place(world="Galatea"), 5, 3),
        ("F", Place(world="Rim", owner="taurian-concordat", backwater=True), 6, 0),
        ("A", Place(world="Rim", owner="taurian-concordat", backwater=True), 6, 4),
        ("A*", Place(world="Nowhere"), 4, 4),
        ("C", Place(world="Luthien"), 1, 1),
    ],
)
def test_number_of_offers(rating, place, die, expected):
    table = game(rating=rating, also=["offers"]).dice("contract.offers", die)
    table.company.place = place
    table.advance(1)
    assert len(offers(table)) == expected
    if place.world == "Luthien":
        assert offers(table)[0].employer.id == "draconis-combine"


@pytest.mark.rules("example.atb-offers")
def test_the_first_day_brings_two_offers_that_lapse_with_the_month():
    table = game(date(3025, 1, 10), rating="F", also=["first-offers"])
    table.turn.announce(Phase.FOUNDED, table.company)
    assert (len(offers(table)), table.rolls("contract.offers")) == (2, [])
    table.advance(date(3025, 1, 31))
    assert len(offers(table)) == 2
    table.advance(1)
    assert not offers(table)


def test_offers_are_quiet_under_contract_and_named_when_it_ends():
    table = game(date(3025, 1, 10), also=["offers", "open-offers"]).dice("contract.offers", 4)
    table.contract(months=1)
    table.advance(date(3025, 2, 10))
    assert len(offers(table)) == 2
    assert "offer-3025-02" not in said(table)
    table.advance(1)
    assert "offer-3025-02-2: " in said(table)
    assert [prompt.action for prompt in table.campaign.prompts.values()] == ["contract.sign"]


def test_a_rogue_company_gets_no_offers_and_cannot_sign():
    table = game(rating="A", also=["offers"])
    offer = rolled(table)
    table.company.rogue_since = date(3024, 1, 1)
    table.advance(1)
    assert offers(table) == [offer]
    with pytest.raises(KitgenError, match="rogue"):
        table.do("contract.sign", offer=offer.id)


@pytest.mark.rules("contract.hiring-halls")
@pytest.mark.parametrize(
    ("world", "day", "is_open"),
    [
        ("Galatea", date(3000, 1, 1), True),
        ("Outreach", date(3030, 12, 31), False),
        ("outreach", date(3067, 10, 15), True),
        ("Outreach", date(3067, 10, 16), False),
        ("Northwind", date(3057, 1, 1), True),
        ("Fletcher", date(3057, 12, 31), False),
    ],
)
def test_hiring_halls(world, day, is_open):
    assert is_hiring_hall(rules(), world, day) is is_open


@pytest.mark.rules(
    "example.atb-house-raid",
    "contract.sequence",
    "contract.enemy",
    "contract.pay-multiplier",
    "contract.clause-modifiers",
    "contract.location",
)
def test_a_house_raid():
    table = game(rating="D")
    admin(table, "command")
    table.dice("contract.employer", 42).dice("contract.mission-type", 8)
    table.dice("contract.enemy-federated-suns", 3, 15).dice("contract.force-rating", 7, 9, 10, 10)
    table.dice("contract.random-clause", 4, 2).dice("contract.clauses", 10, 8, 7, 6)
    offer = rolled(table.dice("contract.location", 2, 3))

    assert (offer.employer.id, offer.enemy.id) == ("federated-suns", "draconis-combine")
    assert offer.mission == "objective-raid"
    assert forces(offer) == [("regular", "D"), ("veteran", "C")]
    assert terms(table, offer) == (3, Decimal("1.536"), "100%")
    assert modifiers(offer) == [-1, 0, -1, 0]
    assert clauses(offer) == ["Liaison", "50%", "Straight 80%", "45%"]
    assert offer.jumps == 1 + 3
    order = list(dict.fromkeys(roll.key.split("/")[1][9:] for roll in table.turn.rolls))
    assert order[:7] == [
        *("employer", "mission-type", "enemy-federated-suns", "force-rating"),
        *("random-clause", "clauses", "location"),
    ]
    table.dice("contract.intel", 6).do("contract.sign", offer=offer.id)
    assert table.campaign.contracts[offer.id].true_enemy == offer.reported_enemy


@pytest.mark.rules("example.atb-clan-garrison", "contract.negotiation", "contract.force-modifiers")
def test_a_clan_garrison():
    table = game(date(3052, 1, 1), rating="A", units=40)
    admin(table, "command", "elite", negotiation=1)
    admin(table, "logistics")
    admin(table, "transport", "veteran")
    table.dice("contract.employer", 21).dice("contract.mission-type", 8)
    table.dice("contract.enemy-draconis-combine", 7).dice("contract.force-rating", 6, 10, 9, 7)
    table.dice("contract.random-clause", 1, 3).dice("contract.clauses", 2, 6, 5, 9, 8, 7, 7)
    offer = rolled(table)

    assert (offer.employer.id, offer.mission) == ("draconis-combine", "garrison-duty")
    assert (offer.enemy.id, offer.enemy.units) == ("clan-smoke-jaguar", "clan-front")
    assert forces(offer) == [("green", "C"), ("elite", "B")]
    assert terms(table, offer) == (18, Decimal("2.4"), "50%")
    assert modifiers(offer) == [5, -3, 3, 3]
    assert clauses(offer)[0] == "House"
    table.do("contract.negotiate", offer=offer.id, clause="command")
    assert clauses(offer) == ["Independent", "Exchange 30%", "BLC 60%", "100%"]
    assert not table.unused_dice
    for clause in ("command", "salvage", "support"):
        with pytest.raises(KitgenError, match=r"contract\.negotiation"):
            table.do("contract.negotiate", offer=offer.id, clause=clause)


@pytest.mark.rules("example.atb-private-riot", "contract.size-limit", "contract.employer-others")
def test_a_private_riot():
    table = game(date(3045, 1, 1), rating="F", units=17, size_limit="on")
    table.dice("contract.employer", 99, 93).dice("contract.employer-others", 1)
    table.dice("contract.mission-type", 12).dice("contract.enemy-outworlds-alliance", 2)
    table.dice("contract.force-rating", 7, 4, 8, 7).dice("contract.random-clause", 1, 2, 2, 2)
    offer = rolled(table.dice("contract.clauses", 6, 7, 9, 6))

    assert (offer.employer.id, offer.host) == ("private-citizen", "outworlds-alliance")
    assert (offer.mission, offer.enemy.id) == ("riot-duty", "rebels")
    assert forces(offer) == [("green", "F"), ("regular", "F")]
    assert (offer.allies.primitive, offer.reported_enemy.primitive) == (True, False)
    assert terms(table, offer) == (4, Decimal("0.4"), "50%")
    assert modifiers(offer) == [-4, 0, -6, -5]
    assert clauses(offer) == ["Integrated", "40%", "Straight 20%", "None"]
    assert not table.unused_dice


@pytest.mark.rules("contract.size-limit")
@pytest.mark.parametrize(
    ("rating", "units", "option", "picks"),
    [
        ("C", 37, "on", 0),
        ("C", 38, "on", 1),
        ("D", 35, "on", 5),
        ("A", 80, "on", 0),
        ("F", 20, "off", 0),
    ],
)
def test_size_penalties(rating, units, option, picks):
    table = game(rating=rating, units=units, size_limit=option)
    rolled(table)
    assert sum(".size" in roll.key for roll in table.rolls("contract.random-clause")) == picks


@pytest.mark.rules("contract.unit-count", "contract.overhead")
@pytest.mark.parametrize(("units", "share"), [(12, "100%"), (13, "50%"), (48, "50%"), (49, "0%")])
def test_overhead_goes_by_units_without_infantry(units, share):
    table = game(units=units - 2)
    for kind in ("vehicle", "fighter", "infantry"):
        table.unit(kind, kind=kind)
    assert unit_count(table.rules, table.company) == units
    assert terms(table, rolled(table))[2] == share


@pytest.mark.rules("contract.employer-others", "contract.enemy-corporate")
@pytest.mark.parametrize(
    ("year", "die", "dice", "expected"),
    [
        (3025, 2, {}, ("regional-government", "periphery", "regional-government")),
        (
            3025,
            3,
            {"planetary-government": [1, 1]},
            ("planetary-government", "periphery", "planetary-government"),
        ),
        (
            3025,
            3,
            {"planetary-government": [1, 2], "employer": [100, 1]},
            ("planetary-government", "periphery", "capellan-confederation"),
        ),
        (
            3025,
            3,
            {"planetary-government": [2, 2], "employer": [11], "enemy-draconis-combine": [12]},
            ("planetary-government", "kurita", "lyran-commonwealth"),
        ),
        (
            3050,
            4,
            {"enemy-free-rasalhague-republic": [7]},
            ("free-rasalhague-republic", "general", "clan-wolf"),
        ),
        (
            3025,
            5,
            {"employer": [31], "enemy-federated-suns": [20], "employer-others": [6]},
            ("mercenary", "periphery", "corporation"),
        ),
        (3025, 6, {"enemy-corporate": [4]}, ("corporation", "periphery", "pirates")),
    ],
)
def test_other_employers(year, die, dice, expected):
    table = game(date(year, 1, 1)).dice("contract.employer", 99)
    table.dice("contract.employer-others", die)
    for rule, totals in dice.items():
        table.dice(f"contract.{rule}", *totals)
    offer = rolled(table, mission="objective-raid")
    assert (offer.employer.id, offer.employer.units, offer.enemy.id) == expected
    assert not table.unused_dice


@pytest.mark.rules("contract.enemy")
def test_pirate_hunting_needs_no_roll_and_cadre_duty_keeps_rebels():
    table = game().dice("contract.enemy-lyran", 1)
    assert (
        rolled(table, employer="regional-government", mission="pirate-hunting").enemy.id
        == "pirates"
    )
    cadre = rolled(table, employer="lyran-commonwealth", mission="cadre-duty")
    assert (cadre.mission, cadre.enemy.id) == ("cadre-duty", "rebels")


@pytest.mark.rules("contract.employer-class")
@pytest.mark.parametrize(
    ("faction", "year", "kind", "mission", "allies"),
    [
        ("free-rasalhague-republic", 3049, "is-house", "objective-raid", 0),
        ("free-rasalhague-republic", 3050, "minor-faction", "extraction-raid", -1),
        ("marian-hegemony", 3050, "minor-faction", "extraction-raid", -1),
        ("corporation", 3050, "corporation", "extraction-raid", -2),
    ],
)
def test_classes_of_employer(faction, year, kind, mission, allies):
    table = game(date(year, 1, 1)).dice("contract.mission-type", 6)
    offer = rolled(table, employer=faction, enemy="draconis-combine")
    assert (party(table.rules, faction, year).kind, offer.mission) == (kind, mission)
    assert sum(table.rolls("contract.force-rating")[0].modifiers.values()) == allies


@pytest.mark.rules("contract.force-modifiers", "contract.clan-line")
@pytest.mark.parametrize(
    ("year", "mission", "enemy", "expected"),
    [
        (3038, "guerrilla", "draconis-combine", [-3, -4, 2, 1]),
        (3039, "planetary-assault", "st-ives-compact", [1, 1, 0, 0]),
        (3052, "cadre-duty", "pirates", [-4, -4, -2, -2]),
        (3052, "security-duty", "clan-wolf", [-1, -1, 4, 4]),
        (3052, "recon-raid", "clan-wolf", [0, 0, 2, 2]),
    ],
)
def test_force_modifiers(year, mission, enemy, expected):
    table = game(date(year, 1, 1))
    rolled(table, employer="free-worlds-league", mission=mission, enemy=enemy)
    assert [sum(r.modifiers.values()) for r in table.rolls("contract.force-rating")] == expected


@pytest.mark.rules("contract.clan-line")
@pytest.mark.parametrize(("die", "line"), [(1, "clan-front"), (2, "clan-second")])
def test_relief_duty_rolls_for_the_clan_line(die, line):
    table = game(date(3052, 1, 1)).dice("contract.clan-line", die)
    assert rolled(table, mission="relief-duty", enemy="clan-wolf").enemy.units == line


@pytest.mark.rules("contract.random-clause")
def test_two_picks_from_one_source_differ():
    table = game(rating="A").dice("contract.random-clause", 2, 2, 3)
    offer = rolled(table, enemy="pirates", enemy_skill="green")
    picked = [
        c for c, found in offer.clause_modifiers.items() for m in found if m.label == "Rating A"
    ]
    assert picked == ["salvage", "support"]


@pytest.mark.rules("contract.intel")
def test_a_mistaken_report_is_the_gms_secret():
    table = game(date(3045, 1, 1))
    offer = rolled(table, mission="recon-raid", enemy="draconis-combine", enemy_skill="green")
    table.dice("contract.intel", 10).dice("contract.force-rating", 12, 11)
    table.do("contract.sign", offer=offer.id)
    signed = table.campaign.contracts[offer.id]
    assert (signed.true_enemy.skill, signed.true_enemy.quality) == ("elite", "B")
    assert (signed.reported_enemy.skill, signed.clauses) == ("green", offer.clauses)
    assert "Elite" not in said(table, "wolves")


@pytest.mark.parametrize(("year", "nearest"), [(2990, 3000), (3160, 3152), (3152, None)])
def test_a_year_outside_the_tables_is_mentioned_at_founding(year, nearest):
    table = game(date(year, 1, 1), also=["first-era"])
    table.turn.announce(Phase.FOUNDED, table.company)
    if nearest:
        assert f"{year} uses the employers and enemies of {nearest}" in said(table)
        assert "house/tables" in said(table)
    else:
        assert not said(table)


def test_leaving_the_tables_behind_is_mentioned_once():
    table = game(date(3152, 12, 1), also=["era"])
    table.advance(date(3154, 2, 1))
    assert said(table).count("The tables cover 3000 to 3152") == 1


@pytest.mark.rules("contract.negotiation")
def test_the_gm_may_overrule_the_ban_on_rerolling_salvage():
    table = game()
    offer = rolled(table, employer="federated-suns", mission="garrison-duty", enemy="pirates")
    offer.clause_modifiers = {}
    table.turn.roller.reason = "An old favour"
    table.dice("contract.clauses", 9).do("contract.negotiate", offer=offer.id, clause="salvage")
    assert offer.clauses.salvage == 60
