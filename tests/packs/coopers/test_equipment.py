from datetime import date

import pytest

from kitgen.model.roster import Founding
from kitgen.packs.base.system import CampaignSystem
from kitgen.packs.coopers.state import Account, vehicle_of
from tests.packs.coopers.world import World


def firm(rating, price, honour=0, notoriety=0, **terms):
    table = World()
    table.standing(honour=honour, notoriety=notoriety)
    table.do("supplier.set", name="Acme", rating=rating, **terms)
    table.do("supplier.stock", supplier="acme", name="Crawler", tons=60, price=price)
    table.do("supplier.stock", supplier="acme", name="Gun", price=1200)
    return table


def ask(table, die, **more):
    table.do("supplier.order", supplier="acme", item=["crawler"], **more)
    table.dice("coopers.suppliers", die).advance(7)
    assert not table.rolls("coopers.suppliers")
    table.advance(1)
    return table.company.units.get("crawler")


@pytest.mark.rules("coopers.suppliers", "coopers#5")
@pytest.mark.parametrize(
    ("rating", "die", "taken"), [(8, 6, False), (6, 4, False), (4, 2, False), (4, 3, True)]
)
def test_an_order_must_roll_over_the_rating_and_then_waits_for_more_honour(rating, die, taken):
    table = firm(rating, 11_000, 90, 2)
    assert bool(ask(table, die)) is taken
    assert (table.rolls("coopers.suppliers")[0].total, table.gained()) == (die + 2, -11_000 * taken)
    assert "over 90" in table.refusal("supplier.order", supplier="acme", item=["gun"])
    table.standing(honour=91)
    table.do("supplier.order", supplier="acme", item=["gun"])


@pytest.mark.rules("coopers#12")
@pytest.mark.parametrize(("die", "taken"), [(3, False), (4, True)])
def test_a_big_order_from_an_old_customer(die, taken):
    table = firm(8, 35_000 - 2400, 210, 3)
    table.standing().accounts["acme"] = Account(orders=2)
    assert bool(ask(table, die, modify=["gun"])) is taken
    assert table.rolls("coopers.suppliers")[0].total == die + 5


def test_the_black_market_is_dear_and_shoddy():
    table = World()
    table.do("supplier.order", supplier="black", item=["2 x Panther"])
    table.dice("coopers.suppliers", 5).advance(8)
    assert table.gained() == -2 * 3674  # 2,449 and half as much again
    assert [vehicle_of(unit).condition for unit in table.company.units.values()] == [5, 5]


@pytest.mark.rules("coopers.modifications", "coopers#13")
def test_a_manufacturer_charges_double_and_takes_a_week_for_each_thousand():
    table = firm(1, 5000)
    assert "feature 'PPC'" in table.refusal(
        "supplier.order", supplier="acme", item=["crawler"], modify=["PPC"]
    )
    assert "light class" in table.refusal(
        "supplier.order", supplier="ash", item=["bulldog"], modify=["hover"]
    )
    vehicle = vehicle_of(ask(table, 6, modify=["gun"]))
    assert (table.gained(), vehicle.job.ready) == (-7400, date(3025, 1, 30))
    table.go_to(date(3025, 1, 31))
    assert (vehicle.job, vehicle.modifications) == (None, ["Gun"])


@pytest.mark.parametrize(("own_parts", "cost"), [(False, 4800), (True, 2400)])
def test_a_workshop_takes_four_weeks_in_which_the_vehicle_stays_home(own_parts, cost):
    table = firm(1, 5000)
    vehicle = vehicle_of(table.tank())
    assert "in store" in table.refusal("workshop.modify", unit="tank", part="gun", own_parts=True)
    table.standing(parts={"Gun": 1})
    table.do("workshop.modify", unit="tank", part="gun", own_parts=own_parts)
    assert (table.gained(), vehicle.job.ready) == (-cost, date(3025, 1, 30))
    assert bool(table.standing().parts) is not own_parts
    assert not table.mission(1000).tallies["wolves"].fielded


@pytest.mark.rules("coopers.selling", "coopers#14")
def test_a_dealer_pays_a_third():
    table = World()
    table.tank()
    assert "three forms" in table.refusal("unit.sell", unit="tank")
    table.do("unit.sell", unit="tank", dealer=True)
    assert (table.gained(), table.company.units) == (1815, {})


@pytest.mark.parametrize(("price", "orders"), [(2750, 3), (2751, 0)])
def test_a_dear_resale_offends_the_supplier(price, orders):
    table = World("b")
    table.tank(supplier="cmc", condition=3)
    table.standing().accounts["cmc"] = Account(orders=3)
    table.do("unit.sell", unit="tank", to="b", price=price)
    bought = table.campaign.companies["b"].units["tank"]
    assert (table.gained(), table.gained("b"), bought.pilot) == (price, -price, None)
    assert (table.standing().accounts["cmc"].orders, vehicle_of(bought).condition) == (orders, 3)


@pytest.mark.rules("coopers.advert")
@pytest.mark.parametrize(
    ("price", "others", "die", "total"),
    [(2200, 0, 2, 4), (2200, 0, 1, 3), (2201, 1, 2, 3), (2200, 2, 2, 3), (3300, 0, 6, 4)],
)
def test_an_advert_is_answered_at_the_months_end(price, others, die, total):
    table = World("b", today=date(3025, 1, 31))
    table.tank(condition=4)
    for number in range(others):
        table.tank(f"t{number}", company="b", advert=5000)
    table.do("unit.sell", unit="tank", advert=True, price=price)
    table.dice("coopers.advert/wolves", die).advance(1)
    assert table.rolls("coopers.advert")[0].total == total
    assert (table.gained(), bool(table.company.units)) == (
        (price, False) if total > 3 else (0, True)
    )


@pytest.mark.parametrize(("modifications", "cost"), [(0, 1650), (500, 1800)])
def test_an_overhaul_costs_a_share_of_the_total_for_each_point(modifications, cost):
    table = World()
    vehicle = vehicle_of(table.tank(condition=4, modifications_cost=modifications))
    assert "6 is the best" in table.refusal("workshop.overhaul", unit="tank", points=3)
    table.do("workshop.overhaul", unit="tank")
    table.advance(28)
    assert (table.gained(), vehicle.condition) == (-cost, 4)
    table.advance(1)
    assert vehicle.condition == 6


@pytest.mark.parametrize(
    ("staff", "conditions"), [("medical", [3, 4, 4]), ("engineering", [4] * 3)]
)
def test_without_an_engineer_what_fought_may_wear(staff, conditions):
    table = World(today=date(3025, 1, 31))
    table.troop("Staff", staff)
    days = (date(3025, 1, 9), date(3025, 1, 9), date(3024, 12, 9))
    units = [table.tank(f"t{n}", condition=4, fought=day) for n, day in enumerate(days)]
    table.dice("coopers.wear", 1, 2, 1).advance(1)
    assert [vehicle_of(unit).condition for unit in units] == conditions


def test_a_default_forfeits_vehicles_and_nobody_goes_rogue():
    table = World()
    table.tank("dear", 6000, crewed=False), table.tank("cheap", 1000, crewed=False)
    table.do("loan.add", amount=2_000_000, years=1, signed="3024-11-01")
    table.do("ledger.add", amount=-table.cash, memo="Gone")
    table.go_to(date(3025, 2, 2))
    assert (list(table.company.units), table.company.holdings.loans) == (["cheap"], {})
    assert (table.company.rogue_since, table.company.rating) == (None, "C")
    assert table.entries("loans") == [3_000_000 - 2_000_000]  # it sells for half its price


@pytest.mark.rules("coopers.setup")
def test_a_company_fits_out_in_two_stages():
    table = World()
    CampaignSystem.of(table.rules).found(table.turn, table.company, Founding())
    captain = table.company.leader
    assert (captain.rank, captain.skills, table.gained()) == (3, (3, 4), 10_000)
    assert "but a ’Mech" in table.refusal("supplier.order", supplier="cmc", item=["vedette"])
    assert "top grade is 4" in table.refusal("supplier.order", supplier="meridian", item=["ppc"])
    table.do("supplier.order", supplier="cmc", item=["locust", "large laser"])
    table.do("wire.add", category="engineering", price=600)
    table.do("wire.bid", hireling="w1", fee=600)
    assert "still open" in table.refusal("company.arrive")
    table.dice("coopers.recruitment", 4).do("wire.resolve")
    table.do("company.arrive")
    kept = 35_000 - 1511 - 100 - 600
    assert table.gained() == kept

    assert "army" in table.refusal("troop.hire", category="medical")
    assert "no command" in table.refusal("supplier.order", supplier="cmc", item=["command console"])
    table.do("supplier.order", supplier="cmc", item=["vedette"])
    assert (table.gained(), table.rolls("coopers.suppliers")) == (kept - 574, [])  # 718 less 20%
    table.advance(1)
    table.do("troop.hire", category="medical")
    table.do("supplier.order", supplier="cmc", item=["vedette"])
    assert table.standing().accounts["cmc"].pending.total == 718


def test_a_sale_from_the_workshop_says_what_is_forfeited():
    table = World()
    table.tank(condition=4)
    table.do("workshop.overhaul", unit="tank")
    table.do("unit.sell", unit="tank", dealer=True)
    assert "forfeits what was paid for its overhaul" in table.turn.lines[-1].text
