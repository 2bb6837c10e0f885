"""Missions for one MechWarrior."""

from datetime import date

import pytest

from kitgen.model.battle import Part
from kitgen.model.contract import Force, Morale
from kitgen.model.errors import KitgenError
from kitgen.model.units import Damage
from kitgen.packs.atb.battles.schedule import schedule_special
from kitgen.packs.atb.battles.stakes import bonus_rolls
from kitgen.packs.base.battles.opening import open_battles
from tests.packs.atb.battles.fighting import HEAVY, MONDAY, fight, goals, latest, letters, serving

SAFE = "Keep 1 of 4 civilians alive"


@pytest.mark.rules("special.type", "battles#19")
@pytest.mark.parametrize(
    ("mission", "scenario"),
    [
        ("recon-raid", "prison-break"),
        ("cadre-duty", "prison-break"),
        ("garrison-duty", "allied-traitors"),
        ("riot-duty", "allied-traitors"),
        ("pirate-hunting", "civilian-help"),
    ],
)
def test_the_contract_picks_the_column(mission, scenario):
    table = serving(terms={"mission": mission}).dice("special.type", 11)
    battle = schedule_special(table.turn, table.company, table.job, "event", MONDAY)
    assert battle.scenario == scenario


@pytest.mark.rules("special.pilot")
def test_only_the_unhurt_of_a_deployed_lance_are_drawn():
    table = serving("fight", "reserve").dice("special.pilot", 2)
    table.company.people["alpha-pilot-2"].hits = 1
    table.company.units["alpha-3"].state = Damage.LIGHT
    assert list(fight(table, "ambush").friends) == ["alpha-4"]
    assert table.rolls("special.pilot")[0].dice == "1d2"


@pytest.mark.rules("special.pilot", "special.prison-break")
def test_a_mission_that_nobody_suits_lapses():
    table = serving(tons=HEAVY)
    table.do("battle.add", scenario="prison-break")
    assert (table.campaign.battles, table.campaign.prompts, table.job.score) == ({}, {}, 0)


@pytest.mark.rules("special.officer-duel", "special.ace-duel", "battles#20")
@pytest.mark.parametrize("scenario", ["officer-duel", "ace-duel"])
@pytest.mark.parametrize(
    ("tons", "skill", "enemy"),
    [(90, "regular", ("A", 2, 3)), (50, "green", ("H", 4, 5)), (30, "elite", ("M", 1, 2))],
)
def test_a_duellist_is_heavier_and_better(scenario, tons, skill, enemy):
    battle = fight(serving(tons=(tons,) * 3, terms={"enemy_skill": skill}), scenario)
    [duellist] = battle.enemies.values()
    assert (letters([duellist]), duellist.gunnery, duellist.piloting) == enemy
    assert (battle.picked == ["alpha-1"]) is (scenario == "officer-duel")
    assert (battle.field.light.id, battle.field.weather.id) == ("daylight", "clear")


@pytest.mark.rules(
    "special.ambush", "special.civilian-help", "special.allied-traitors", "special.prison-break",
    "special.cache-1", "special.cache-2", "table.zones",
)  # fmt: skip
@pytest.mark.parametrize(
    ("scenario", "tons", "enemies", "to_win", "zones"),
    [
        ("ambush", 50, "LLL", ["Destroy 2 of 3 enemies"], "centre centre south north"),
        ("ambush", 30, "LL", ["Destroy 2 of 2 enemies"], "centre centre south north"),
        ("civilian-help", 65, "HHH", ["Destroy 2 of 3 enemies", SAFE], "east west east west"),
        ("allied-traitors", 50, "MM", ["Destroy 2 of 2 enemies"], "centre centre south north"),
        ("prison-break", 50, "MMM", [SAFE], "centre east west east"),
        ("cache-1", 50, "MMM", ["Destroy 3 of 3 enemies"], "centre north south north"),
        ("cache-2", 65, "H", ["Destroy 1 of 1 enemy"], "north south north south"),
    ],
)
def test_forces_goals_and_zones(scenario, tons, enemies, to_win, zones):
    table = serving(tons=(tons,) * 3, terms={"command": "integrated"}).dice("map.start", 3)
    battle = fight(table, scenario)
    field = battle.field
    assert letters(battle.enemies.values()) == enemies
    assert goals(battle.orders.to_win) == to_win
    assert goals(battle.orders.to_lose)[0] == "Lose 1 of 1 ’Mech"
    assert f"{field.own_zone} {field.enemy_zone} {field.own_home} {field.enemy_home}" == zones
    assert not battle.friends_of(Part.ATTACHED)


@pytest.mark.rules("special.allied-traitors")
def test_traitors_are_the_employers_own():
    table = serving(terms={"ally_skill": "veteran"})
    assert {unit.gunnery for unit in fight(table, "allied-traitors").enemies.values()} == {3}
    assert len(table.rolls("rat.davion-3000")) == 2


@pytest.mark.rules("special.civilian-help", "special.prison-break")
@pytest.mark.parametrize(
    ("scenario", "result", "rolls"),
    [
        ("civilian-help", "victory", 2),
        ("civilian-help", "defeat", 0),
        ("prison-break", "defeat", 2),
    ],
)
def test_surviving_civilians_earn_bonuses(scenario, result, rolls):
    table = serving()
    fight(table, scenario)
    table.do("battle.report", result=result, civilians=2)
    assert bonus_rolls(table.turn, latest(table)) == rolls


@pytest.mark.rules("morale.level")
def test_green_pirates_stand_in_for_a_routed_enemy():
    table = serving(terms={"mission": "garrison-duty"})
    table.job.secret.morale = Morale.ROUT
    battle = fight(table, "ambush")
    assert (battle.enemy, {unit.gunnery for unit in battle.enemies.values()}) == ("Pirates", {6})
    assert [roll.modifiers for roll in table.rolls("rat.periphery-3000")] == [{}] * 3


def test_raiders_ambush_the_unit_that_they_came_for():
    table = serving()
    table.company.units["alpha-3"].state = Damage.LIGHT
    named = {"mission": "ambush", "unit": "alpha-3", "enemy": Force(skill="elite", quality="A")}
    schedule_special(table.turn, table.company, table.job, "lostech", MONDAY, **named)
    open_battles(table.turn, table.company)
    battle = latest(table)
    assert list(battle.friends) == ["alpha-3"]
    assert {unit.gunnery for unit in battle.enemies.values()} == {2}
    assert [list(roll.modifiers) for roll in table.rolls("rat.periphery-3000")] == [
        ["Quality: A"]
    ] * 3


def gained(table):
    return [unit for key, unit in table.company.units.items() if not key.startswith("alpha")]


@pytest.mark.rules("special.cache")
def test_a_primitive_find_needs_no_battle():
    table = serving().dice("special.cache", 1).dice("civilian.model", 2)
    table.do("battle.add", scenario="cache-1")
    assert [(unit.name, unit.lostech) for unit in gained(table)] == [("Commando COM-1A", False)]
    assert not table.campaign.battles


@pytest.mark.rules("special.cache", "special.cache-1")
@pytest.mark.parametrize("answer", ["keep", "hand-over", None])
def test_the_employer_claims_a_working_find(answer):
    table = serving().dice("special.cache", 6).dice("market.weight", 8).dice("special.royal", 2)
    find = fight(table, "cache-1").friends["sl1"]
    assert (find.name, find.gunnery, find.player_runs) == ("Archer ARC-2Rb", 6, False)
    table.do("battle.report", result="victory")
    assert not gained(table)

    if answer:
        table.do("battle.cache", answer=answer)
    else:
        table.dice("battle.type", 50).advance(1)
    [unit] = gained(table)
    assert (letters([unit]), unit.lostech) == ("H", answer == "keep")
    assert table.job.score == (-1 if answer == "keep" else 0)
    with pytest.raises(KitgenError, match="not claiming"):
        table.do("battle.cache", answer="keep")


@pytest.mark.rules("special.cache", "special.cache-2")
def test_the_enemys_find_is_outside_salvage_and_swapped_for_one_of_its_class():
    table = serving().dice("special.cache", 1).dice("market.weight", 10)
    find = fight(table, "cache-2").enemies["e1"]
    assert (find.lostech, letters([find])) == (True, "M")
    table.do("battle.report", result="victory", damage={"E1": "inoperable"})
    table.do("battle.cache", answer="hand-over")
    assert letters(gained(table)) == "M"
    assert table.job.salvage_taken == table.job.salvage_left == 0


@pytest.mark.rules("special.cache")
@pytest.mark.parametrize(
    ("scenario", "year", "report", "states"),
    [
        ("cache-1", 3025, {"result": "victory", "damage": {"SL1": "inoperable"}}, ["inoperable"]),
        ("cache-1", 3051, {"result": "victory"}, ["undamaged"]),
        ("cache-2", 3051, {"result": "victory"}, ["inoperable"]),
        ("cache-1", 3025, {"result": "defeat"}, []),
    ],
)
def test_finds_that_nobody_claims(scenario, year, report, states):
    table = serving(today=date(year, 1, 3))
    fight(table, scenario)
    table.do("battle.report", **report)
    assert [unit.state for unit in gained(table) if unit.lostech] == states
    assert not latest(table).cache_claimed


@pytest.mark.rules("special.ambush")
def test_losing_the_mech_is_a_defeat_unless_the_gm_overrules_it():
    table = serving()
    [own] = fight(table, "ambush").friends
    with pytest.raises(KitgenError, match=r"always a defeat.*special\.ambush.*"):
        table.do("battle.report", result="victory", damage={own: "inoperable"})
    table.turn.roller.reason = "They fell together"
    table.do("battle.report", result="victory", damage={own: "inoperable"})
    assert latest(table).result.victory


@pytest.mark.rules("special.prison-break")
@pytest.mark.parametrize(
    ("typed", "warning"),
    [
        ({"civilians": 1, "field": "held"}, "the field would be lost"),
        ({}, "All 4 civilians are taken to have lived"),
        ({"civilians": 4, "field": "lost"}, None),
    ],
)
def test_a_report_that_may_be_a_slip_is_accepted_with_a_warning(typed, warning):
    table = serving()
    fight(table, "prison-break")
    table.turn.warnings.clear()
    table.do("battle.report", result="victory", **typed)
    assert [warning in text for text in table.turn.warnings] == [True] * bool(warning)
