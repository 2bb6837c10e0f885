from datetime import date

import pytest

from kitgen.model.holdings import Market
from kitgen.model.units import Damage, LanceRole, Machine
from kitgen.packs.atb.company.caretaker import take_care
from kitgen.packs.atb.company.deployment import rotate_units
from kitgen.packs.atb.materiel.markets import unit_offer
from kitgen.packs.atb.people.hiring import keep_up_strength
from tests.playing import Table


def shopping(cash):
    table = Table(cash=cash)
    table.lance("alpha")
    table.person("walker")
    for market, bv in (("black", 3000), ("open", 800), ("auction", 1000)):
        mech = Machine(name=market, tons=50, bv=bv, walk=4, price=3_000_000)
        offer = unit_offer(table.rules, Market(market), mech, mech.price)
        table.company.holdings.market[f"{market}-1"] = offer
    take_care(table.turn, table.company)
    return table


def test_a_warrior_on_foot_gets_the_strongest_from_an_honest_seller_and_nothing_more_is_bought():
    table = shopping(50_000_000)
    assert table.company.unit_of("walker").name == "auction"
    assert table.entries("purchases") == [-3_000_000]


def test_nothing_is_bought_with_the_money_for_wages_and_repairs():
    assert shopping(3_500_000).entries("purchases") == []


def test_a_wreck_changes_places_with_a_fresh_unit_and_the_reserve_keeps_its_officer():
    table = Table()
    table.lance("alpha")
    table.lance("bravo")
    table.contract()
    table.company.lances["alpha"].role = LanceRole.SCOUT
    table.company.lances["bravo"].role = LanceRole.RESERVE
    table.company.units["alpha-3"].state = Damage.CRIPPLED
    rotate_units(table.turn, table.company)
    assert list(table.company.units_in("alpha")) == ["alpha-1", "alpha-2", "alpha-4", "bravo-2"]
    assert table.company.units["alpha-3"].lance == "bravo"


@pytest.mark.parametrize(("cash", "searches"), [(1_000_000, 0), (5_000_000, 1)])
def test_only_a_company_with_money_to_spare_recruits_at_long_odds(cash, searches):
    # Rating D, no admin and MechWarriors are -5, so that 26 searches in 36 find nobody.
    table = Table(cash=cash)
    table.lance("alpha")
    keep_up_strength(table.turn, table.company)
    assert len(table.rolls("recruit.paid")) == searches


def test_it_borrows_only_against_pay_that_is_coming():
    for under_contract in (True, False):
        table = Table()
        table.lance("alpha")
        if under_contract:
            table.contract(mission="garrison-duty")
        table.do("ledger.add", amount=-table.cash - 50_000, memo="Bad luck")
        take_care(table.turn, table.company)
        assert bool(table.company.holdings.loans) is under_contract
        assert (table.cash > 0) is under_contract


def test_it_sells_a_unit_rather_than_default():
    table = Table(date(3025, 3, 31), unattended=True)
    table.lance("alpha")
    table.do("loan.add", amount=1_000_000, years=1, signed="3025-01-15")
    table.advance(2)
    assert (table.entries("loans"), table.company.rogue_since) == ([-280_000], None)
    assert len(table.company.units) == 3


def test_a_wreck_is_rebuilt_only_when_that_is_cheaper_than_replacing_it():
    # Inoperable sells at 35% of stock. Its repair costs 30% in a garrison, and 75% on a raid.
    for mission, is_kept in (("garrison-duty", True), ("recon-raid", False)):
        table = Table(cash=50_000_000)
        table.person("walker")
        table.contract(mission=mission)
        table.unit("wreck", state="inoperable", repair_held=True)
        take_care(table.turn, table.company)
        assert ("wreck" in table.company.units) is is_kept
