from datetime import date

import pytest

from kitgen.model.company import Rating
from kitgen.model.errors import KitgenError
from kitgen.model.units import Damage
from kitgen.packs.atb.materiel.parts import workshop_for
from kitgen.packs.base.money.value import sale_value
from kitgen.packs.base.workshop.repairs import (
    parts_shortfall,
    repair_cost,
    repair_days,
    workshop_of,
)
from tests.packs.atb.materiel.outfit import affect, listed
from tests.playing import Table


def shop(mission=None, *, rating="D", tech="regular", today=date(3025, 3, 10), **unit):
    table = Table(today, cash=10_000_000)
    table.company.rating = Rating(rating)
    table.person("tech", "tech", skill=tech)
    contract = table.contract(mission=mission) if mission else None
    return table, contract, table.unit("it", **unit)


def workshop(table):
    return workshop_of(table.rules, table.campaign, table.company)


@pytest.mark.rules("repair.location", "cycle#8")
@pytest.mark.parametrize(
    ("mission", "rating", "has_ship", "name"),
    [
        ("recon-raid", "B", True, "Transport Bay"),
        ("recon-raid", "C", True, "Field Workshop"),
        ("recon-raid", "C", False, "In the Field"),
        ("garrison-duty", "A", False, "Transport Bay"),
        (None, "C", True, "Transport Bay"),
        (None, "B", False, "Maintenance Facility"),
        (None, "A*", False, "Factory"),
    ],
)
def test_where_the_techs_work(mission, rating, has_ship, name):
    table, _, _ = shop(rating=rating)
    table.do("ship.add", design="leopard")
    table.do("ship.support", ship="leopard", off=not has_ship)
    assert workshop_for(table.rules, table.company, mission, 3025).name == name


@pytest.mark.rules("repair.location")
@pytest.mark.parametrize("ship", [{"design": "mule"}, {"design": "union", "hire": 60_000}])
def test_a_support_dropship_is_owned_and_has_bays(ship):
    table = Table()
    table.do("ship.add", **ship)
    with pytest.raises(KitgenError, match="cannot be the support"):
        table.do("ship.support", ship=ship["design"])


@pytest.mark.rules("parts.level", "cycle#9")
def test_the_parts_level():
    table, contract, _ = shop("pirate-hunting")
    assert workshop(table).parts_level == 2
    affect(contract, "parts", -1, until=date(3025, 3, 31))
    assert workshop(table).parts_level == 1
    table.campaign.clock.date = date(3025, 4, 1)
    assert workshop(table).parts_level == 2

    table, contract, _ = shop("guerrilla")
    affect(contract, "parts", 1)  # only the final level stops at 0
    assert workshop(table).parts_level == 0

    table, _, _ = shop(rating="B", today=date(3050, 1, 1))
    table.person("clerk", "admin", skill="veteran", function="logistics")
    assert workshop(table).parts_level == 4


@pytest.mark.rules("repair.job", "repair.states", "cycle#11")
def test_a_crippled_mech_in_a_field_workshop():
    table, _, unit = shop("relief-duty", tech="veteran", state="crippled")
    shown = listed(table, "unit.show", "it")
    assert [line["amount"] for line in shown["cost_lines"]] == [600_000, 300_000]
    assert [line["days"] for line in shown["day_lines"]] == [12, 7, 3]
    assert [line["amount"] for line in shown["value_lines"]] == [4_000_000, -600_000, -1_700_000]
    table.do("unit.repair", unit="it")
    assert (table.entries("repairs"), unit.repair.ready) == ([-900_000], date(3025, 4, 1))


@pytest.mark.rules("repair.job", "cycle#12")
def test_light_damage_takes_a_day_and_company_store_doubles_it_once():
    table, contract, unit = shop("garrison-duty", state="light")
    assert workshop(table).parts_level == 3
    assert repair_cost(table.rules, workshop(table), unit) == 40_000
    assert repair_days(table.rules, workshop(table), unit, table.company.people["tech"].skill) == 1
    affect(contract, "company-store")
    affect(contract, "company-store")
    assert repair_cost(table.rules, workshop(table), unit) == 80_000


@pytest.mark.rules("repair.job")
@pytest.mark.parametrize(
    ("facts", "short"),
    [
        ({"state": "heavy"}, 0),
        ({"state": "heavy", "tech": "advanced"}, 2),
        ({"state": "heavy", "lostech": True}, 2),
        ({"state": "heavy", "tech": "clan"}, 4),
        ({"state": "light", "tech": "clan"}, 0),
    ],
)
def test_rare_machines_need_rare_parts(facts, short):
    table, _, _ = shop("relief-duty")
    assert parts_shortfall(table.rules, workshop(table), table.unit("rare", **facts)) == short


@pytest.mark.rules("repair.job")
def test_a_bonus_part_cancels_one_shortfall_and_delivery_even_if_the_job_changes_hands():
    table, contract, unit = shop("relief-duty", tech="veteran", state="crippled")
    contract.bonus_parts = 1
    table.unit("lostech", state="crippled", lostech=True)
    table.unit("second", state="crippled")
    table.person("other", "tech", skill="veteran")
    table.do("unit.repair", unit="lostech")
    assert contract.bonus_parts == 1
    table.do("unit.repair", unit="it")
    table.do("unit.repair", unit="it", tech="tech")
    table.do("unit.repair", unit="second")
    assert table.entries("repairs") == [-1_500_000, -600_000, -900_000]
    assert (contract.bonus_parts, unit.repair.ready) == (0, date(3025, 3, 22))


@pytest.mark.rules("repair.job", "repair.maintenance")
def test_one_tech_takes_the_shortest_job_first_and_nothing_wears_out():
    table, _, heavy = shop(state="heavy", today=date(3025, 3, 2))
    light = table.unit("light", state="light")
    table.advance(1)
    assert (heavy.repair, light.repair.ready) == (
        None,
        date(3025, 3, 6),
    )  # a day, and 1 level short
    table.advance(date(3025, 3, 31))
    assert {(unit.state, unit.condition) for unit in (heavy, light)} == {("undamaged", "D")}


@pytest.mark.rules("repair.value", "repair.states")
@pytest.mark.parametrize(
    ("state", "value"),
    [("light", 1_980_000), ("heavy", 1_900_000), ("inoperable", 1_400_000), ("destroyed", 200_000)],
)
def test_damage_comes_off_the_value(state, value):
    table, _, unit = shop(state=state)
    assert sale_value(table.rules, unit) == value


@pytest.mark.rules("repair.refit")
def test_a_refit_costs_the_rise_and_five_percent_and_then_changes_the_model():
    table, _, unit = shop(tech="veteran", today=date(3025, 3, 2))
    table.do("unit.refit", unit="it", into="It Mk II", price=5_000_000, bv=1200, change="engine")
    assert table.entries("repairs") == [-1_250_000]
    table.advance(date(3025, 3, 13))  # 14 days × 0.75 is 10.5
    assert unit.name == "It"
    table.advance(1)
    assert (unit.name, unit.price, unit.bv, unit.quirks) == ("It Mk II", 5_000_000, 1200, [])


@pytest.mark.rules("repair.refit")
def test_a_custom_design_needs_no_factory_and_survives_an_interruption():
    table, _, unit = shop(tech="elite", today=date(3025, 3, 2))
    table.do("unit.refit", unit="it", into="Mine", price=3_000_000, change="structure", custom=True)
    unit.set_state(Damage.LIGHT)
    table.advance(date(3025, 3, 30))
    assert table.entries("repairs") == [-150_000, -60_000]
    assert (unit.name, unit.quirks, unit.refit) == ("Mine", ["difficult-to-maintain"], None)


@pytest.mark.rules("repair.refit")
@pytest.mark.parametrize(
    ("mission", "order", "cause"),
    [
        (None, {"into": "X", "price": 1, "change": "systems"}, "needs a Maintenance Facility"),
        ("garrison-duty", {"into": "X", "price": 1}, "between contracts"),
        (None, {"into": "Atlas AS7-D"}, "its own weight"),
        (None, {"into": "X"}, "--price"),
    ],
)
def test_forbidden_refits(mission, order, cause):
    table, _, _ = shop(mission)
    with pytest.raises(KitgenError, match=cause):
        table.do("unit.refit", unit="it", **order)


@pytest.mark.rules("assignment.check")
def test_a_swap_is_checked_for_the_pilot_who_loses_by_it():
    table = Table(cash=1_000_000)
    for key, tons in (("big", 70), ("small", 20)):
        table.person(f"{key}-pilot")
        table.unit(key, tons=tons, pilot=f"{key}-pilot")
    table.dice("retention.roll", 12).do("unit.assign", unit="big", pilot="small-pilot", swap=True)
    assert table.company.units["small"].pilot == "big-pilot"
    assert ["big-pilot" in roll.key for roll in table.rolls("retention.roll")] == [True]


def test_quirks_are_stored_in_one_spelling_and_can_be_cleared():
    table, _, unit = shop()
    table.do("unit.set", unit="it", quirk=["Bad Reputation", "bad-reputation"], weapon=["LRM"])
    assert (unit.quirks, unit.weapons) == (["bad-reputation"], ["lrm"])
    table.do("unit.set", unit="it", quirk=["None"])
    assert (unit.quirks, unit.weapons) == ([], ["lrm"])
