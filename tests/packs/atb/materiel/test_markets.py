from collections import Counter
from datetime import date
from decimal import Decimal

import pytest

from kitgen.model.company import Rating
from kitgen.model.errors import KitgenError
from kitgen.model.holdings import Market
from kitgen.model.money import percent_of
from kitgen.model.units import Machine
from kitgen.packs.atb.materiel.markets import (
    machine_of,
    offer_unit,
    price_percent,
    stock_markets,
    unit_offer,
)
from kitgen.packs.base.universe.machines import specify, weight_class
from tests.packs.atb.materiel.outfit import affect, listed, with_mechs
from tests.playing import Table

ODDITY = Machine(name="Oddity", tons=50, bv=1000, walk=4, price=2_000_000)


def on_sale(table, market):
    offers = table.company.holdings.market.values()
    return [machine_of(table.rules, offer) for offer in offers if offer.market == market]


def put(table, key, market):
    table.company.holdings.market[key] = unit_offer(
        table.rules, Market(market), ODDITY, ODDITY.price
    )


@pytest.mark.rules("market.generate", "cycle#19")
@pytest.mark.parametrize(
    ("market", "dice", "mechs", "vehicles"),
    [
        ("auction", (5, 3), 6, 1),
        ("auction", (1, 2), 0, 0),
        ("open", (6, 2), 4, 1),
        ("black", (5, 4), 4, 3),
        ("factory", (4, 3), 1, 1),
        ("employer", (6, 6), 3, 4),
        ("civilian", (4,), 4, 0),
    ],
)
def test_how_many_are_on_sale(market, dice, mechs, vehicles):
    table = Table()
    table.contract()
    table.company.rating = Rating.B
    stock_markets(table.dice(f"market.generate/{market}", *dice).turn, table.company)
    kinds = Counter(machine.kind == "mech" for machine in on_sale(table, market))
    assert (kinds[True], kinds[False]) == (mechs, vehicles)
    if market == "employer":
        assert any("employer-1" in roll.key for roll in table.rolls("rat.davion-3000"))


@pytest.mark.rules("market.generate")
def test_factories_and_employers_are_closed_to_an_idle_company_and_listings_last_a_month():
    table = Table(date(3025, 1, 31))
    stock_markets(table.turn, table.company)
    offer_unit(table.turn, table.company, ODDITY, Decimal(1), "a collector")
    assert not any("factory" in r.key or "employer" in r.key for r in table.turn.rolls)
    table.advance(2)
    assert table.company.holdings.market_month == "3025-02"
    with pytest.raises(KitgenError, match="gone"):
        table.do("market.buy", listing="private-1")


@pytest.mark.rules("market.weight", "market.price")
@pytest.mark.parametrize(
    ("die", "weight"), [(3, "light"), (4, "medium"), (7, "medium"), (9, "heavy"), (10, "assault")]
)
def test_each_listing_rolls_its_weight_and_price(die, weight):
    table = Table()
    table.dice("market.generate/open", 3).dice("market.weight/open-1", die)
    stock_markets(table.dice("market.price/open-1", 4).turn, table.company)
    mech = on_sale(table, "open")[0]
    assert weight_class(table.rules, mech) == weight
    assert listed(table, "market.list", "open")[0]["of_stock"] == "115%"
    assert table.company.holdings.market["open-1"].machine is None


@pytest.mark.rules("market.price", "cycle#20")
def test_the_example_purchase():
    percent = price_percent(Table().rules, Market.FACTORY, 9, selling=False)
    assert percent_of(Decimal(3_046_950), percent) == Decimal("2589907.50")


@pytest.mark.rules("market.price", "repair.value", "cycle#21")
def test_a_crippled_mech_at_auction_and_sold_outright():
    table = with_mechs(2, resale="stock")
    table.unit("wreck", state="crippled")
    table.unit("twin", state="crippled")
    with pytest.raises(KitgenError, match="lots of 3"):
        table.do("market.sell", market="auction", unit=["wreck", "m0", "M0"])
    table.dice("market.price", 7, 5, 2).do(
        "market.sell", market="auction", unit=["wreck", "m0", "m1"]
    )
    table.do("unit.sell", unit="twin")
    assert table.entries("sales") == [3_800_000, 4_000_000, 3_400_000, 1_700_000]


@pytest.mark.rules("market.price")
@pytest.mark.parametrize(
    ("year", "facts", "paid"),
    [
        (3039, {"lostech": True}, 4_800_000),
        (3040, {"lostech": True}, 4_000_000),
        (3025, {"quirks": ["Bad Reputation"]}, 3_800_000),
    ],
)
def test_what_changes_a_selling_roll(year, facts, paid):
    table = Table(date(year, 1, 1), resale="stock")
    table.unit("it", **facts)
    table.dice("market.price", 7).do("market.sell", market="open", unit=["it"])
    assert table.cash == paid


def test_the_unit_list_knows_star_league_machines():
    rules = Table().rules
    assert specify(rules, "Crab CRB-27").lostech
    assert not specify(rules, "Griffin GRF-1N").lostech


@pytest.mark.rules("market.price", "market.generate")
def test_a_purchase_cannot_be_resold_that_month():
    table = Table(cash=5_000_000)
    put(table, "open-1", "open")
    table.do("market.buy", listing="oddity", quirk=["bad reputation"])
    assert table.entries("purchases") == [-1_900_000]
    with pytest.raises(KitgenError, match="bought this month"):
        table.do("market.sell", market="open", unit=["oddity"])
    table.unit("dented", state="light")
    with pytest.raises(KitgenError, match="open market takes no"):
        table.do("market.sell", market="open", unit=["dented"])
    with pytest.raises(KitgenError, match="buys nothing"):
        table.do("market.sell", market="factory", unit=["dented"])


@pytest.mark.rules("market.black", "fault#6")
@pytest.mark.parametrize(
    ("die", "lost", "units"), [(1, 2_000_000, 0), (2, 1_000_000, 0), (3, 2_000_000, 1)]
)
def test_a_black_market_listing_is_gone_whatever_happens(die, lost, units):
    table = Table(cash=9_000_000)
    put(table, "black-1", "black")
    put(table, "black-10", "black")
    table.dice("market.black", die).do("market.buy", listing="black-1")
    with pytest.raises(KitgenError, match="gone"):
        table.do("market.buy", listing="black-1")
    assert (table.cash, len(table.company.units)) == (9_000_000 - lost, units)


@pytest.mark.rules("market.black")
@pytest.mark.parametrize(("die", "paid"), [(1, 0), (2, 2_000_000), (6, 4_000_000)])
def test_the_black_market_ignores_damage_and_may_not_pay(die, paid):
    table = Table(resale="stock")
    table.unit("it", state="inoperable")
    table.dice("market.price", 6).dice("market.black", die)
    table.do("market.sell", market="black", unit=["it"])
    assert (table.cash, table.company.units) == (paid, {})


@pytest.mark.rules("market.generate")
def test_civilian_vehicles_trade_at_stock_price_at_any_time():
    table = Table(cash=93_000, resale="stock")
    table.do("market.buy", listing="Armored Personnel Carrier (Hover MG)")
    assert table.cash == 0
    table.do("market.sell", market="civilian", unit=["armored"])
    assert table.cash == 93_000


def test_company_store_doubles_a_listing_and_the_refusal_gives_the_figures():
    table = Table(cash=3_000_000)
    affect(table.contract(), "company-store")
    put(table, "open-1", "open")
    with pytest.raises(KitgenError, match=r"costs 4,000,000\.00"):
        table.do("market.buy", listing="open-1")


def test_by_default_wrecks_at_auction_fetch_about_what_they_are_worth():
    table = Table(fitted=True)
    for key in "abc":
        table.unit(key, state="inoperable")  # half of 4,000,000 less 30%
    table.dice("market.price", 5, 5, 7).do("market.sell", market="auction", unit=list("abc"))
    assert table.entries("sales") == [1_400_000, 1_400_000, 1_540_000]
