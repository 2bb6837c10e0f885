"""Bookkeeping, availability rolls, stock caps and a default."""

from datetime import date
from decimal import Decimal

import pytest

from kitgen.model.units import Machine
from kitgen.packs.pbp import buying
from kitgen.packs.pbp.buying import availability
from kitgen.packs.pbp.state import Rating
from tests.packs.pbp.forum import CO, FOURTH, THIRD, XO, Forum
from tests.playing import rules

LOCUST = {"model": "Locust LCT-1V"}  # 20 tons, so its number is 7
ARMOR = {"part": "armor", "price": 10_000, "tons": 1}  # level 1, so its number is 6


@pytest.mark.rules("pbp.availability", "pbp#4")
@pytest.mark.parametrize(
    ("kind", "motive", "tons", "number"),
    [
        ("vehicle", "tracked", 50, 10),
        ("vehicle", "wheeled", 30, 10),
        ("vehicle", "hover", 35, 17),
        ("vtol", "vtol", 10, 11),
        ("mech", None, 55, 11),
    ],
)
def test_availability_numbers(kind, motive, tons, number):
    machine = Machine(name="It", kind=kind, motive=motive, tons=tons)
    assert availability(rules("pbp"), machine) == number


def test_each_character_has_one_roll_which_buys_at_list_price():
    table = Forum().dice("pbp.availability", 6, 7)
    table.do("market.buy", **LOCUST, by=XO)
    assert not table.entries("purchases")
    table.refuses("no availability roll left", "market.buy", **LOCUST, by=XO)
    table.do("market.buy", **LOCUST, by=THIRD)
    assert table.entries("purchases") == [-table.company.units["locust-lct-1v"].price]


def test_an_impossible_number_waits_for_the_gm_and_spends_no_roll():
    table = Forum(cash=20_000_000)
    table.refuses("availability 15", "market.buy", model="Atlas AS7-D", by=XO)
    table.refuses("Choose from|Did you mean", "market.buy", model="Atlas AS9", by=XO)
    table.dice("pbp.availability", 9).do("market.buy", model="Atlas AS7-D", by=XO, number=9)
    assert "atlas-as7-d" in table.company.units


@pytest.mark.rules("pbp.sequence")
def test_bookkeeping_closes_with_a_contracts_start_and_opens_afresh_at_its_end():
    table = Forum().dice("pbp.availability", 2, 2)
    table.do("market.buy", **LOCUST, by=XO)
    table.contract()
    table.refuses("waits for bookkeeping", "market.buy", **LOCUST, by=THIRD)
    table.refuses("waits for bookkeeping", "person.promote", person=THIRD, kind="corporal")

    table.do("contract.close")
    assert table.campaign.prompts["bookkeeping-wolves"].optional
    table.do("market.buy", **LOCUST, by=XO)
    table.refuses("no availability roll left", "market.buy", **LOCUST, by=XO)


def test_no_market_is_rolled():
    table = Forum()
    table.advance(1)
    assert (table.company.holdings.market, table.rolls("market.generate")) == ({}, [])


@pytest.mark.rules("pbp.inventory", "pbp#1")
def test_the_company_techs_caps_match_the_formulas_but_for_structure():
    table = Forum()
    assert list(buying.caps(table.rules, table.company).values()) == [2, 2, Decimal("0.5"), 1, 2]
    tech = {rating: table.rules.row("pbp.characters", rating).integer("npc") for rating in Rating}
    rows = table.rules.column("pbp.inventory").rows
    assert [buying.cap_from(row, tech) for row in rows] == [2, 2, 1, 1, 2]


@pytest.mark.rules("pbp#2")
def test_an_los_ratings_set_the_caps():
    table = Forum().with_lo(mental=3, x_tech=2, damage_magnet=1, ballistics=1, trigger_happy=2)
    assert list(buying.caps(table.rules, table.company).values()) == [7, 7, 1, 8, 5]


def test_stock_is_refused_over_its_own_cap_whatever_it_is_called():
    table = Forum()
    table.do("market.stock", part="Armour plates", price=1, tons="1.5")
    table.do("market.stock", part="SRM ammo", price=1, tons=1)
    table.refuses("2.5 t of standard armour, and the cap is 2", "market.order", **ARMOR, name="X")
    table.refuses("2 t of ammunition", "market.stock", part="LRM ammo", price=1, tons=1)


def test_the_lo_has_an_extra_roll_for_stock_alone():
    table = Forum().with_lo(mental=1).dice("pbp.availability", 2, 6)
    table.do("market.buy", **LOCUST, by=THIRD)
    table.refuses("no availability roll left", "market.buy", **LOCUST, by=THIRD)
    table.do("market.order", **ARMOR, count=1)
    assert table.entries("parts") == [-10_000]
    table.refuses("no availability roll left", "market.order", part="flamer", price=1, tons=1)


@pytest.mark.parametrize(("leadership", "spent"), [(3, []), (4, [-10_000])])
def test_the_company_tech_rolls_once_if_the_co_passes_a_check(leadership, spent):
    table = Forum().dice("pbp.inventory", leadership).dice("pbp.availability", 6)
    table.do("market.order", **ARMOR)
    assert table.entries("parts") == spent
    table.refuses("has called on the company tech", "market.order", **ARMOR)


@pytest.mark.rules("pbp.transport")
def test_transports_are_capped_by_the_leaders_mechs_but_kept():
    table, apc = Forum(), "Heavy Wheeled APC (MG)"  # 20 tons
    for _ in range(4):
        table.do("unit.add", name=apc)
    assert buying.transport_tons(table.rules, table.company) == 80
    table.refuses("100 tons of transports.* allow 70", "market.buy", model=apc, by=CO)
    table.with_xo().dice("pbp.availability", 7).do("market.buy", model=apc, by=FOURTH)
    assert buying.transport_tons(table.rules, table.company) == 100


def test_a_default_forfeits_collateral_and_makes_no_rogue():
    table = Forum(today=date(3025, 4, 1), cash=0)
    table.unit("spare", price=4_000_000)
    table.do("loan.add", amount=1_000_000, signed="3025-01-01")
    table.advance(1)
    assert "forfeits its collateral" in table.campaign.prompts["instalment-wolves"].question
    table.advance(1)

    company = table.company
    assert (company.rogue_since, company.holdings.loans, company.holdings.defaults) == (None, {}, 1)
    assert list(company.units) == ["alpha-1", "alpha-2", "alpha-3", "alpha-4"]
    assert table.entries("loans") == [-1_000_000]
