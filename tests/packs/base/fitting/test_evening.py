"""A game worth playing: weather, entry, time and map."""

from math import ceil

import pytest

from kitgen.model.errors import KitgenError
from kitgen.packs.base.battles.victory import turns_in_an_evening
from tests.packs.atb.battles.fighting import BIG, SPECIAL, STANDARD, fight, latest, serving
from tests.playing import rules

WORTH_PLAYING = dict.fromkeys(("mild_weather", "early_entry", "turn_limits", "close_maps"), "on")
# By Tactical Operations, these add nothing to a 'Mech's shots, and the next add 1 at most.
FAIR = {"daylight", "clear", "light-rain", "light-snow", "light-gale", "light-fog"}
POOR = {"dusk", "moderate-rain", "moderate-snow", "heavy-rain", "heavy-snow", "sleet"}
POOR |= {"moderate-gale", "ice-storm", "heavy-fog"}
BATTLES = [(name, {"side": side}) for name in STANDARD for side in ("attacking", "defending")]
BATTLES += [(name, {}) for name in SPECIAL + BIG]


def evening(*roles, walk=5, **options):
    table = serving(*roles, **WORTH_PLAYING | options)
    for unit in table.company.units.values():
        unit.walk = walk
    return table


def sheets(battle):
    return battle.field.sheets_across, battle.field.sheets_down


@pytest.mark.parametrize(("scenario", "arguments"), BATTLES)
def test_every_battle_can_be_played_in_an_evening(scenario, arguments):
    for seed, role in enumerate(("fight", "scout", "fight")):
        table = evening(role, walk=4 + seed, seed=f"{scenario}{seed}", fitted=True, dropships="on")
        battle = fight(table, scenario, **arguments)
        field, orders = battle.field, battle.orders
        assert {field.light.id, field.weather.id} <= FAIR | POOR
        assert {field.light.id, field.weather.id} & FAIR
        assert max(unit.turn for unit in (battle.friends | battle.enemies).values()) <= 3
        assert 5 <= orders.turn_limit <= 14
        assert orders.at_time
        assert max(sheets(battle)) <= 3
        assert field.sheets.endswith(")")


def test_a_dark_night_and_a_tornado_are_rolled_again():
    table = evening().dice("map.light", 10, 1).dice("map.weather", 9)
    field = fight(table.dice("map.weather-strength", 5, 3)).field
    assert (field.light.id, field.weather.id) == ("daylight", "sleet")


def test_dusk_leaves_no_room_for_a_storm_even_on_a_reroll():
    table = evening().dice("map.light", 6).dice("map.weather", 1)
    table.company.leader.tactics = 1
    fight(table)
    table.dice("map.weather", 9, 6).dice("map.weather-strength", 6, 1)
    table.do("battle.reroll", condition="weather")
    assert latest(table).field.weather.id == "light-rain"


def test_a_lance_that_is_called_in_comes_on_the_third_turn():
    table = evening("fight", "fight")
    fight(table, lance="alpha")
    table.dice("reinforce.player", 6).do("battle.reinforce", lance="bravo")
    assert latest(table).friends["bravo-1"].turn == 3


def test_the_quarry_has_one_turn_of_start():
    battle = fight(evening().dice("reinforce.bot", 1), "chase", side="attacking")
    assert {unit.turn for unit in battle.friends.values()} == {1}
    assert {unit.turn for unit in battle.enemies.values()} == {2}


@pytest.mark.parametrize(("walk", "start"), [(5, ("centre", 1)), (6, ("south", 2))])
def test_a_slow_lance_heads_off_what_it_cannot_catch(walk, start):
    unit = fight(evening(walk=walk), "chase", side="defending").friends["alpha-1"]
    assert (unit.zone, unit.turn) == start


@pytest.mark.parametrize(
    ("minutes", "fighters", "bystanders", "turns"),
    [(180, 12, 0, 8), (180, 8, 4, 10), (240, 12, 0, 11), (180, 2, 0, 14), (60, 12, 0, 5)],
)
def test_the_turn_limit_follows_the_time(minutes, fighters, bystanders, turns):
    assert turns_in_an_evening(rules(game_minutes=minutes), fighters, bystanders) == turns


@pytest.mark.parametrize("scenario", ["chase", "breakthrough"])
@pytest.mark.parametrize("walk", [2, 3, 4, 6, 8])
def test_a_race_can_be_run_in_the_time(scenario, walk):
    battle = fight(evening(walk=walk, fitted=True), scenario, side="attacking")
    hexes_a_turn = ceil(walk * 1.5) * 0.75
    assert hexes_a_turn * battle.orders.turn_limit >= 17 * battle.field.sheets_down
    assert battle.field.sheets_down >= (2 if walk >= 6 else 1)


@pytest.mark.parametrize("walk", [3, 5, 8])
def test_a_scout_can_get_there_and_back(walk):
    table = evening(walk=walk, fitted=True).dice("map.start", 1).dice("map.size", 20)
    battle = fight(table, "recon-raid", side="attacking")
    running = battle.orders.turn_limit - 2
    assert ceil(walk * 1.5) * 0.75 * running >= 2 * 17 * battle.field.sheets_down


def test_at_time_each_side_s_whole_goal_is_worth_the_same():
    # Three of six enemies win it, and two of four losses lose it: 3 × 4 = 2 × 6.
    orders = fight(evening(), enemy=["Locust LCT-1V"] * 6).orders
    assert "Score 4 for each" in orders.at_time
    assert "The enemy scores 6 for each" in orders.at_time


def test_the_clock_and_the_map_do_not_betray_reinforcements():
    alone, relieved = (fight(evening().dice("reinforce.bot", die)) for die in (1, 6))
    assert len(relieved.enemies) > len(alone.enemies)
    assert (alone.orders.turn_limit, alone.field) == (relieved.orders.turn_limit, relieved.field)


def test_as_written_there_is_no_limit_and_the_map_is_as_rolled():
    battle = fight(serving(), "chase")
    assert (battle.orders.turn_limit, battle.orders.at_time, sheets(battle)) == (0, "", (1, 4))


def test_the_sheets_suit_the_terrain_and_come_from_those_owned():
    table = evening().dice("map.terrain", 8).dice("map.size", 1)
    fight(table, enemy=["Locust LCT-1V"] * 4)
    table.do("maps.own", box=["map set 4, Deserts"])
    named = latest(table).field.sheets
    assert sorted(named.removesuffix(" (Map Set 4)").split(" and ")) == [
        "Heavy Forest 1",
        "Heavy Forest 2",
    ]


def test_two_sides_of_one_sheet_are_never_both_asked_for():
    table = evening()
    table.do("maps.own", box=["Armoured Combat"])
    battle = fight(table, "pirate-free-for-all")
    assert sorted(sheets(battle)) == [1, 2]
    assert sorted(letter for letter in battle.field.sheets if letter.isdigit()) == ["2", "3"]


def test_a_box_that_is_not_known_is_refused_with_a_suggestion():
    table = evening()
    with pytest.raises(KitgenError, match="Grassy"):
        table.do("maps.own", box=["Grassy"])
    with pytest.raises(KitgenError, match="Name the boxes"):
        table.do("maps.own")
