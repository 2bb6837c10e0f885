from datetime import date
from decimal import Decimal

import pytest

from kitgen.packs.atb.company.travel import arrival, fare_per_jump
from kitgen.packs.atb.people.salaries import hiring_fee, payroll
from kitgen.packs.base.money.costs import maintenance, outlook, salary
from kitgen.packs.base.money.value import net_worth, sale_value
from tests.packs.atb.materiel.outfit import example_company, with_mechs
from tests.playing import Table


@pytest.mark.rules("example.running-costs", "money.salary", "money.overhead", "money.maintenance")
def test_the_example_company_pays_its_bills_on_the_first():
    table = example_company(cash=1_000_000)
    assert salary(table.rules, table.company.leader) == 2880
    table.advance(1)
    assert table.entries("salaries") == [Decimal("-58340.00")]
    assert table.entries("overhead") == [Decimal("-2917.00")]
    assert table.entries("maintenance") == [Decimal("-27692.31")]
    assert hiring_fee(table.rules, table.person("new", "tech", skill="veteran")) == 2560


@pytest.mark.rules("money.salary")
def test_a_dependent_saves_an_astech_and_never_a_medic():
    table = Table()
    table.person("tech", "tech")
    table.person("doc", "doctor")
    table.person("kid", "dependent", skill=None)
    assert payroll(table.rules, table.company).amount == 800 + 1500 + 9 * 400
    for number in range(8):
        table.person(f"kid{number}", "dependent", skill=None)
    assert payroll(table.rules, table.company).amount == 800 + 1500 + 4 * 400


@pytest.mark.rules("money.salary")
def test_anti_mech_infantry_draws_half_as_much_again():
    table = Table()
    platoon = table.person("grunts", "infantry", crew=28, abilities=["Anti-’Mech"])
    assert salary(table.rules, platoon) == 28 * 750 * 1.5


@pytest.mark.rules("money.maintenance")
@pytest.mark.parametrize(
    ("facts", "percent", "flat"),
    [
        ({"kind": "fighter"}, 8000, 260),
        ({"kind": "vehicle"}, 3000, 100),
        ({"kind": "infantry", "pilot": "grunts"}, 1000, 160),
        ({"omni": True}, 4000, 400),
        ({"mothballed": True}, 400, 30),
    ],
)
def test_maintenance_by_kind(facts, percent, flat):
    for option, expected in (("percent", percent), ("flat", flat)):
        table = Table(maintenance=option)
        table.person("grunts", "infantry", crew=28)
        table.unit("it", price=5_200_000, **facts)
        assert maintenance(table.rules, table.company).amount == expected


@pytest.mark.rules("money.unit-value")
@pytest.mark.parametrize(
    ("condition", "value"), [("A", 400_000), ("D", 2_000_000), ("F", 3_600_000)]
)
def test_value_follows_condition(condition, value):
    table = Table()
    assert sale_value(table.rules, table.unit("it", condition=condition)) == value
    assert sale_value(Table(unit_value="stock").rules, table.company.units["it"]) == 4_000_000


@pytest.mark.rules("money.salary", "money.maintenance", "money.contract-base")
def test_an_owned_ship_costs_upkeep_and_earns_pay_and_a_hired_one_neither():
    table = with_mechs(1)
    table.do("ship.add", design="union", price=104_000_000)
    table.do("ship.add", design="scout", price=104_000_000)
    table.do("ship.add", design="mule", hire=20_000)
    rules, company = table.rules, table.company
    assert payroll(rules, company).amount == (14 + 17) * 1000
    # 52,000,000 at 5% and at 6%, for 4 weeks in 52, and the 'Mech.
    assert maintenance(rules, company).amount == 200_000 + 240_000 + Decimal("3076.92")
    assert net_worth(rules, company, Decimal(5), ships=True) == 106_000_005
    assert net_worth(rules, company, Decimal(5), ships=False) == 2_000_005
    hire = outlook(rules, table.campaign, company).running_costs[-1]
    assert (hire.label, hire.amount) == (
        "Ship hire",
        100_000,
    )  # unpaid January has five Mondays
    assert table.contract().pay.monthly_base == 100_000 + 520_000


@pytest.mark.rules("example.transport", "money.transport-cost")
def test_the_three_example_fares():
    table = with_mechs(18)
    for number in range(4):
        table.unit(f"f{number}", kind="fighter")
    table.unit("platoon", kind="infantry")
    assert fare_per_jump(table.rules, table.company) == Decimal("313333.33")
    table = with_mechs(12)
    table.do("ship.add", design="Union")
    assert fare_per_jump(table.rules, table.company) == 50_000
    table.do("ship.add", design="Invader")
    assert fare_per_jump(table.rules, table.company) == 0
    table = with_mechs(12, transport_rate="camops")
    assert fare_per_jump(table.rules, table.company) == Decimal("445238.10")


@pytest.mark.rules("money.transport-cost")
def test_cargo_fills_the_holds_before_a_buccaneer_is_leased():
    table = with_mechs(12)
    table.do("market.stock", part="Armour", price=10_000, count=75, tons=1)
    assert fare_per_jump(table.rules, table.company) == 200_000
    table.do("market.stock", part="Armour", price=10_000, count=230, tons=1)
    assert fare_per_jump(table.rules, table.company) == 200_000 + 25_000 + 50_000


@pytest.mark.rules("money.travel-time", "money.transport-cost")
def test_two_jumps_take_three_weeks_and_each_is_paid_when_made():
    table = with_mechs(12, today=date(3025, 1, 2), cash=1_000_000)
    assert arrival(table.rules, date(3025, 1, 2), 0) == date(3025, 1, 2)
    table.do("company.travel", world="Galatea", jumps=2)
    table.advance(8)
    assert table.entries("transport") == [-200_000]
    table.advance(date(3025, 1, 23))
    assert table.company.journey
    table.advance(1)
    assert (table.company.place.world, table.cash) == ("Galatea", 600_000)
