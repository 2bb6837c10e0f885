from datetime import date
from decimal import Decimal

import pytest

from kitgen.model.company import Rating
from kitgen.model.errors import KitgenError
from kitgen.packs.base.money.costs import outlook
from kitgen.packs.base.money.loans import collect_instalments
from kitgen.packs.base.roster.ships import pay_for_hired_ships, return_hired_ships
from tests.packs.atb.materiel.outfit import listed
from tests.playing import Table


def searching(roll, kind="dropship", die=17, cash=1_000_000):
    table = Table(date(3025, 1, 2), cash=cash)
    table.company.rating = Rating.B
    table.person("clerk", "admin", skill="green", function="logistics")
    table.dice("ship.search", roll).dice(f"ship.{kind}", die).dice("ship.years", 3)
    table.do("ship.search", kind=kind)
    return table


@pytest.mark.rules("ship.search", "cycle#7")
def test_exactly_the_target_finds_a_union_for_hire():
    table = searching(10)
    table.do("ship.hire", name="Old Faithful")
    ship = table.company.holdings.ships["old-faithful"]
    assert (ship.mech_bays, ship.hire, ship.hired_until) == (12, 60_000, date(3028, 1, 2))
    table.advance(9)  # two Mondays
    assert table.entries("transport") == [-100_000, -60_000, -60_000]
    with pytest.raises(KitgenError, match="hired until"):
        table.do("ship.sell", ship="old")


@pytest.mark.rules("ship.search")
def test_a_hire_ends_on_its_day():
    table = Table(cash=1)
    table.do("ship.add", design="mule", hire=20_000, hired_until="3025-01-01")
    return_hired_ships(table.turn, table.company)
    pay_for_hired_ships(table.turn, table.company)
    assert (table.company.holdings.ships, table.cash) == ({}, 1)


@pytest.mark.rules("ship.search", "cycle#7")
def test_above_the_target_it_is_for_sale_and_below_there_is_nothing():
    table = searching(11, cash=200_100_000)
    table.do("ship.buy", price=200_000_000)
    assert table.cash == 0
    table.do("ship.sell", ship="union")
    assert table.cash == 100_000_000
    with pytest.raises(KitgenError, match="No ship is on offer"):
        searching(9).do("ship.buy")
    assert searching(11, "jumpship", 1).company.holdings.ship_offer is None


@pytest.mark.rules("ship.search")
def test_one_search_a_month_between_contracts_and_its_offer_lapses():
    table = searching(12)
    with pytest.raises(KitgenError, match="this month’s search"):
        table.do("ship.search", kind="jumpship")
    table.advance(date(3025, 2, 2))
    assert table.company.holdings.ship_offer is None
    table.contract()
    with pytest.raises(KitgenError, match="between contracts"):
        table.do("ship.search", kind="dropship")


@pytest.mark.rules("ship.dropship", "ship.jumpship")
@pytest.mark.parametrize(
    ("kind", "die", "expected"),
    [
        ("dropship", 1, ("Buccaneer", 0, 0, 0, 12, 6000)),
        ("dropship", 7, ("Mule", 0, 0, 0, 20, 20_000)),
        ("dropship", 8, ("Seeker", 0, 40, 0, 20, 22_500)),
        ("dropship", 12, ("Gazelle", 0, 15, 0, 10, 15_000)),
        ("dropship", 13, ("Excalibur", 12, 90, 0, 50, 150_000)),
        ("dropship", 15, ("Leopard", 4, 0, 0, 9, 20_000)),
        ("dropship", 20, ("Overlord", 36, 0, 0, 43, 180_000)),
        ("jumpship", 1, ("Scout", 0, 0, 1, 17, 35_000)),
        ("jumpship", 3, ("Merchant", 0, 0, 2, 18, 60_000)),
        ("jumpship", 4, ("Invader", 0, 0, 3, 24, 75_000)),
    ],
)
def test_the_classes(kind, die, expected):
    s = searching(10 if kind == "dropship" else 12, kind, die).company.holdings.ship_offer.ship
    assert (s.name, s.mech_bays, s.vehicle_bays, s.collars, s.crew, s.hire) == expected


def collect_on(table, day):
    table.turn.today = table.campaign.clock.date = day
    collect_instalments(table.turn, table.company)


@pytest.mark.rules("loan.limit", "loan.terms", "cycle#27")
def test_the_example_loan():
    table = Table(date(3025, 1, 15), cash=49_500_000)
    table.company.rating = Rating.C
    table.do("loan.add", amount=10_000_000, signed="3024-11-05", balance=4_000_000)
    assert listed(table, "loan.list")["may_borrow"] == 12_000_000
    with pytest.raises(KitgenError, match=r"may borrow 12,000,000\.00 \(loan.limit\)"):
        table.do("loan.take", amount=12_000_001)
    table.do("loan.take", amount=12_000_000)
    assert listed(table, "loan.list")["may_borrow"] == 0
    table.do("loan.repay", loan="1")
    for month in range(2, 8):
        collect_on(table, date(3025, month, 1))
    assert table.entries("loans") == [12_000_000, -4_000_000, -1_300_000, -1_275_000]


@pytest.mark.rules("loan.limit")
@pytest.mark.parametrize(
    ("rating", "room", "interest"),
    [("F", 0, None), ("D", 2, "12%"), ("B", 7, "8%"), ("A*", 10, "6%")],
)
def test_the_ceiling_and_interest_by_rating(rating, room, interest):
    table = Table(cash=10_500_000)
    table.company.rating = Rating(rating)
    shown = listed(table, "loan.list")
    assert shown["may_borrow"] == room * 1_000_000
    assert shown["interest"] == (interest and f"{interest} a year")


@pytest.mark.rules("loan.terms")
def test_the_last_instalment_takes_the_remainder():
    table = Table(date(3025, 1, 31), cash=9_000_000)
    with pytest.raises(KitgenError, match="at most 5 years"):
        table.do("loan.take", amount=1, years=6)
    table.do("loan.take", amount="1000000.03", years=1)
    for day in (date(3025, 4, 1), date(3025, 7, 1), date(3025, 10, 1), date(3026, 1, 1)):
        collect_on(table, day)
    assert table.entries("loans")[1:] == [-280_000, -272_500, -265_000, Decimal("-257500.03")]
    assert table.company.holdings.loans == {}


def short_of_an_instalment(**settings):
    """280,000 is due on 1 April."""
    table = Table(date(3025, 3, 31), **settings)
    table.unit("mech", mothballed=True)
    table.do("loan.add", amount=1_000_000, years=1, signed="3025-01-15")
    return table


@pytest.mark.rules("loan.terms")
def test_a_company_that_is_short_gets_the_chance_to_sell():
    table = short_of_an_instalment()
    ahead = outlook(table.rules, table.campaign, table.company)
    assert [line.amount for line in ahead.other_bills + ahead.debts] == [280_000, 1_000_000]
    table.advance(5)
    assert [prompt.action for prompt in table.campaign.prompts.values()] == ["loan.repay"]
    table.do("unit.sell", unit="mech")
    table.do("loan.repay")
    assert not table.campaign.prompts
    table.advance(1)
    assert (table.entries("loans"), table.company.rogue_since) == ([-280_000], None)


@pytest.mark.rules("loan.terms", "rating.finances")
def test_passing_the_warning_by_is_a_default_until_the_pardon():
    table = short_of_an_instalment()
    table.company.rating_adjustment = 100
    table.advance(5)
    table.advance(1)
    assert (table.company.rogue_since, table.company.rating) == (date(3025, 4, 1), "F")
    with pytest.raises(KitgenError, match="rogue"):
        table.do("loan.take", amount=1)
    table.do("ledger.add", amount=1 - table.cash, memo="Out of debt")
    table.do("company.pardon")
    assert listed(table, "company.show")["rating_today"] == "C, on 65 points"
    table.do("company.pardon", forgive=True)
    assert listed(table, "company.show")["rating_today"] == "C, on 75 points"
