"""Dice never kill a player's character, or destroy their 'Mech, away from the table."""

import pytest

from kitgen.model.staffing import Treatment
from tests.packs.atb.field.fighting import meet, on_contract, report
from tests.packs.pirates.test_mutiny import BOSS, OFFICER_MUTINY, REBEL, mutiny
from tests.playing import rules

LANCE = [f"alpha-pilot-{number}" for number in range(1, 5)]


def routed(*players, **options):
    """The worst that the dice can do."""
    table, _ = on_contract(options={"players_survive": "on"} | options)
    for key in players:
        table.company.people[key].player = "Sam"
    key = meet(table, *[{"bv": 9000}] * 4)
    table.dice("auto.result", 2).dice("auto.damage", *[12] * 4).dice("auto.hits", *[6] * 4)
    table.do("battle.resolve", battle=key)
    return table.company


def test_a_rout_takes_all_but_the_players():
    company = routed("alpha-pilot-2")
    assert [key for key in LANCE if key in company.people] == ["alpha-pilot-2"]
    assert {key: unit.state for key, unit in company.units.items()} == {"alpha-2": "crippled"}
    assert company.people["alpha-pilot-2"].hits == 5


def test_where_no_player_is_named_any_pilot_may_be_one():
    company = routed()
    assert not company.fallen
    assert [unit.state for unit in company.units.values()] == ["crippled"] * 4


def test_as_written_nobody_is_spared():
    assert len(routed("alpha-pilot-2", players_survive="off").fallen) == 4


def test_what_happens_on_the_table_stands():
    table, _ = on_contract(options={"players_survive": "on"})
    table.company.people["alpha-pilot-2"].player = "Sam"
    report(table, meet(table), "defeat", damage={"alpha-2": "destroyed"}, hits={"alpha-2": 6})
    assert "alpha-pilot-2" not in table.company.people
    assert "alpha-2" not in table.company.units


@pytest.mark.parametrize(("option", "returns"), [("on", True), ("off", False)])
def test_even_a_clan_gives_a_player_back(option, returns):
    table, contract = on_contract(options={"players_survive": option})
    table.company.people["alpha-pilot-2"].player = "Sam"
    key = meet(table)
    contract.enemy.kind = "clan"
    table.dice("prisoner.capture", 1)
    report(table, key, "defeat", damage={"alpha-2": "destroyed"})
    assert ("alpha-pilot-2" in table.company.people) is returns


def test_a_treatment_can_fail_but_not_kill():
    table, _ = on_contract(options={"players_survive": "on"})
    table.turn.roller.reason = "for the test"
    table.company.people["alpha-pilot-2"].injuries = ["gunnery"]
    offer = Treatment(person="alpha-pilot-2", injury="gunnery", price=1000)
    table.company.staffing.treatments.append(offer)
    table.dice("injury.cure", 1).do("person.treat", person="alpha-pilot-2")
    assert table.rolls("injury.cure")[-1].result == "dies"
    assert table.company.people["alpha-pilot-2"].injuries == ["gunnery"]


def test_a_player_who_loses_a_mutiny_loses_only_their_rank():
    table = mutiny(OFFICER_MUTINY)
    table.turn.rules = rules("pirates", players_survive="on")
    table.company.people[BOSS].player = "Sam"
    table.dice("pirates.duel", 1).dice("auto.hits", 2, 2).do("duel.resolve")
    assert table.company.commander == REBEL
    assert table.company.unit_of(BOSS).state == "crippled"
    assert not table.rolls("pirates.mutiny-fate")
