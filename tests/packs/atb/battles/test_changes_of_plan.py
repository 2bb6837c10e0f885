"""The GM's own battles, and rosters that change while a battle waits."""

from datetime import date

import pytest

from kitgen.model.battle import Method
from kitgen.model.errors import KitgenError
from kitgen.packs.base.battles.listings import show_battle
from kitgen.packs.base.battles.opening import open_battles
from kitgen.packs.base.roster.personnel import strike_off
from tests.packs.atb.battles.fighting import fight, goals, latest, serving
from tests.packs.atb.views.fights import BRIEFING, FORM, REPORT, html_of, request
from tests.playing import Table


def test_a_battle_against_enemies_of_the_gms_choosing():
    named = ["Atlas AS7-D", "Locust LCT-1V"]
    table = serving().dice("reinforce.bot", 6)
    battle = fight(table, "Stand Up", side="def", enemy=named, name="Miller's Ford")
    assert [unit.name for unit in battle.enemies.values()] == named
    assert (battle.name, battle.summary) == ("Miller's Ford", "Stand Up, defending")
    assert battle.id in table.campaign.prompts


def test_a_battle_added_for_later_opens_on_its_day():
    table = serving().dice("battle.type", 50)
    table.do("battle.add", scenario="ambush", unit="alpha-2", on="3025-01-06")
    assert not table.campaign.prompts
    table.advance(5)
    assert (table.turn.today, latest(table).is_waiting) == (date(3025, 1, 6), True)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"scenario": "stand-off"}, "stand-up"),
        ({"scenario": "type"}, "scenario"),
        ({"scenario": "probe", "on": "3024-01-01"}, "from today until the contract ends"),
        ({"scenario": "probe", "lance": "zulu"}, "zulu"),
        ({"scenario": "probe", "enemy": ["Atlass AS7"]}, "does not know"),
        ({"scenario": "ambush", "lance": "alpha"}, "--lance does not apply"),
    ],
)
def test_a_battle_that_cannot_be_added(arguments, message):
    with pytest.raises(KitgenError) as refusal:
        serving().do("battle.add", **arguments)
    assert message in " ".join(f"{p.cause} {p.fix}" for p in refusal.value.problems)


def test_a_big_battle_needs_a_contract():
    with pytest.raises(KitgenError, match="needs an employer"):
        Table().do("battle.add", scenario="convoy-rescue")


@pytest.mark.parametrize("second", ["probe", "ambush", "convoy-attack"])
def test_a_second_battle_for_the_same_units_waits_a_day(second):
    table = serving()
    first = fight(table)
    table.do("battle.add", scenario=second)
    assert list(table.campaign.prompts) == [first.id]
    table.do("battle.report", result="victory")
    table.dice("battle.type", 50).advance(3)
    assert (table.turn.today, latest(table).is_waiting) == (date(3025, 1, 4), True)


def test_two_lances_may_fight_on_one_day():
    table = serving("fight", "fight")
    fight(table, lance="alpha")
    fight(table, lance="bravo")
    assert len(table.campaign.prompts) == 2


def test_goals_follow_the_roster():
    table = serving(tons=(30,) * 5)
    assert goals(fight(table).orders.to_lose) == ["Lose 3 of 5 units"]
    table.do("unit.sell", unit="alpha-5")
    assert goals(latest(table).orders.to_lose) == ["Lose 2 of 4 units"]


def sell_every_unit(table):
    for key in list(table.company.units):
        table.do("unit.sell", unit=key)


def dismiss_every_pilot(table):
    for key in list(table.company.people):
        strike_off(table.turn, table.company, key)


def disband_the_lance(table):
    del table.company.lances["alpha"]
    for unit in table.company.units.values():
        unit.lance = None


@pytest.mark.parametrize("change", [sell_every_unit, dismiss_every_pilot, disband_the_lance])
@pytest.mark.parametrize("scenario", ["breakthrough", "cache-1", "ally-rescue"])
@pytest.mark.parametrize("answer", ["resolve", "refuse", "report"])
def test_a_waiting_battle_can_always_be_printed_and_answered(change, scenario, answer):
    table = serving(dropships="on").dice("dropship.use", 1)
    battle = fight(table, scenario)
    change(table)
    assert battle.scenario_name in html_of(BRIEFING, table)
    assert html_of(BRIEFING, table, "gm")
    assert FORM.show(request(table))
    assert show_battle(request(table, "gm"))["id"] == battle.id
    table.do(f"battle.{answer}", **({"result": "defeat"} if answer == "report" else {}))
    assert battle.id not in table.campaign.prompts
    assert battle.scenario_name in html_of(REPORT, table)


def test_dice_cannot_win_a_battle_that_nobody_is_left_to_fight():
    table = serving().dice("auto.result", 12)
    fight(table)
    sell_every_unit(table)
    table.do("battle.resolve")
    assert (latest(table).result.method, table.job.score) == (Method.REFUSED, -3)


def test_an_ambush_lapses_when_its_unit_is_sold_first():
    table = serving()
    table.do("battle.add", scenario="ambush", unit="alpha-2", on="3025-01-04")
    table.do("unit.sell", unit="alpha-2")
    table.turn.today = date(3025, 1, 4)
    open_battles(table.turn, table.company)
    assert (table.campaign.battles, table.job.score) == ({}, 0)
