from datetime import date
from decimal import Decimal

import pytest

from kitgen.model.holdings import Ship
from kitgen.packs.base.money.costs import outlook
from kitgen.packs.camops.pay import transport_period
from kitgen.packs.camops.peacetime import peacetime_lines, ship_fuel, spare_parts, unit_fuel
from tests.cli.running import Shell
from tests.packs.camops.forces import (
    added,
    amounts,
    bare,
    clause_dice,
    clauses,
    pay,
    rolled,
    tombstones,
    twelve,
)
from tests.playing import rules

QUOTE = "contract quote --pack camops --base 16625422.25 --mission objective-raid"


@pytest.mark.rules("example.camops-tombstones")
@pytest.mark.parametrize(
    ("terms", "total"),
    [
        ("--employer major-power --reputation 3.5 --jumps 9", "234,617,958.79"),
        ("--employer 'Federated Suns' --reputation 3.5 --travel-months 6", "258,558,566.83"),
        ("--employer independent --reputation -4", "39,901,013.40"),  # × 3 × 1.6 × 1 × 0.5
    ],
)
def test_a_quote_needs_no_campaign(tmp_path, terms, total):
    assert total in Shell(tmp_path)(f"{QUOTE} {terms}").stdout.splitlines()[0]


@pytest.mark.parametrize(
    ("terms", "cause"),
    [("--rating B", "pays by reputation"), ("--reputation 1 --jumps 2 --travel-months 3", "both")],
)
def test_a_quote_refuses_terms_that_do_not_fit(tmp_path, terms, cause):
    assert cause in Shell(tmp_path)(f"{QUOTE} --employer noble {terms}", exit_code=1).stderr


def raid(table):
    table.do("company.force", peacetime_cost="4,236,075")
    clause_dice(table, 9, 7, 8, 5)
    return rolled(table, employer="major-power", mission="objective-raid", jumps=9)


@pytest.mark.rules(
    "example.camops-tombstones",
    "camops.base-payment",
    "camops.payment",
    "camops.clauses",
    "camops.terms-by-mission",
    "camops.terms-by-reputation",
)
def test_the_tombstones_contract():
    table = tombstones()
    offer = raid(table)
    assert added(offer) == [-2, -1, 1, 2]
    assert clauses(offer) == ["House", "30%", "BLC 20%", "50%"]
    assert pay(table, offer).monthly_base == Decimal("16625422.25")
    assert amounts(table, offer) == {
        "Mission pay": "114914918.59",
        "Travel pay": "119703040.20",
        "Support": "0.00",
        "Transport": "0.00",
    }
    assert pay(table, offer).net == Decimal("234617958.79")


@pytest.mark.rules("camops.payment")
def test_pay_comes_in_equal_parts_and_those_for_the_way_home_on_the_last_day():
    table = tombstones()
    schedule = pay(table, raid(table)).schedule
    # An eighth is 29,327,244.85. Nine jumps land on 12 March, so the contract ends on 12 June.
    assert [(p.due, str(p.amount)) for p in schedule] == [
        *((date(3025, month, 1), "29327244.85") for month in range(2, 7)),
        (date(3025, 6, 12), "87981734.54"),
    ]
    assert [p.label for p in schedule[:-1]] == [f"Instalment {n} of 5" for n in range(1, 6)]


@pytest.mark.rules("camops.transport-period")
def test_the_transport_period():
    months = [transport_period(rules("camops"), jumps) for jumps in range(11)]
    assert months == [0, 1, 2, 2, 3, 3, 4, 4, 5, 5, 6]
    table = tombstones(travel_rounding="up")
    assert pay(table, raid(table)).net == Decimal("258558566.83")


@pytest.mark.rules("example.camops-corporation", "camops.employer-independent")
def test_a_corporation_hires_twelve_mechs():
    table = twelve()
    table.do("company.force", peacetime_cost=200_000)
    table.dice("camops.employer", 6).dice("camops.employer-independent", 12)
    table.dice("camops.check", 10).dice("camops.mission", 6)
    clause_dice(table, 7, 7, 3, 8)

    offer = rolled(table, jumps=3)

    assert (offer.employer.id, offer.mission) == ("corporation", "security-duty")
    assert added(offer) == [-5, 1, 2, 0]
    assert clauses(offer) == ["Integrated", "50%", "Straight 60%", "55%"]
    assert list(amounts(table, offer).values()) == [
        "12600720.00",
        "3500200.00",
        "720000.00",
        "1469285.73",
    ]
    assert pay(table, offer).net == Decimal("18290205.73")


@pytest.mark.rules("camops.peacetime-cost")
@pytest.mark.parametrize(
    ("facts", "engine", "parts", "fuel"),
    [
        ({}, None, 500, 0),
        ({"quirks": ["ubiquitous", "difficult-to-maintain"]}, None, 625, 0),
        ({"kind": "vehicle"}, {"kind": "ice", "tons": 17}, 400, 6_800),  # 4 × 1.7 × 1,000
        ({"kind": "vehicle"}, {"kind": "fuel-cell", "tons": 10}, 400, 60_000),
        ({"kind": "fighter"}, {"kind": "fusion", "tons": 3}, 750, 180_000),
        ({"kind": "infantry", "motive": "foot", "tons": 3}, None, 60, 0),
        ({"kind": "infantry", "motive": "motorized", "tons": 6}, None, 120, 480),
        ({"kind": "infantry", "motive": "mechanized", "tons": 20}, None, 200, 1_600),
        ({"kind": "battle-armor", "tons": 4, "jump": 3}, None, 40, 320),
        ({"kind": "battle-armor", "tons": 4}, None, 40, 0),
    ],
)
def test_a_units_parts_and_fuel(facts, engine, parts, fuel):
    table = bare()
    unit = table.unit("one", **facts)
    if engine:
        table.do("unit.engine", unit="one", **engine)
    assert (spare_parts(table.rules, unit), unit_fuel(table.rules, unit)) == (parts, fuel)


@pytest.mark.parametrize(
    ("facts", "fuel"),
    [
        ({"tons": 9_700, "mech_bays": 36}, 414_000),
        ({"tons": 11_200}, 949_500),  # 15 × 4.22 × 15,000
        ({"kind": "jumpship", "tons": 152_000}, 888_750),  # 3 × 19.75 × 15,000
        ({"kind": "warship", "tons": 200_000}, 8_892_000),
    ],
)
def test_a_ships_fuel(facts, fuel):
    assert ship_fuel(rules("camops"), Ship(name="Ship", **facts)) == fuel


@pytest.mark.rules("camops.peacetime-cost", "camops.government-garrison")
@pytest.mark.parametrize(("force", "change"), [("mercenary", -28_300), ("government", 0)])
def test_the_peacetime_cost_is_paid_monthly_and_garrison_duty_meets_it(force, change):
    table = bare(force_type=force)
    table.lance("alpha", ammo=2)
    lines = peacetime_lines(table.rules, table.company)
    # 4 × 1,500 and an officer's 300; 200 tons × 10; 8 tons × 10,000 × 25%
    assert [line.amount for line in lines] == [6_300, 2_000, 20_000, 0]

    table.advance(1)

    assert table.cash == change
    income = outlook(table.rules, table.campaign, table.company).income
    assert sum(line.amount for line in income) == 28_300 + change


def test_a_government_force_under_contract_draws_no_garrison_pay():
    table = tombstones(force_type="government")
    table.contract()
    table.advance(1)
    assert table.entries("contract-pay") == []
