"""A GM can set a battle up and judge it from its papers alone."""

import pytest

from kitgen.model.units import Damage
from tests.packs.atb.battles.fighting import fight, letters, serving, starting
from tests.packs.atb.views.fights import BRIEFING, html_of


def fitted(*roles, walk=5, **settings):
    table = serving(*roles, fitted=True, battle_cap=0, **settings)
    for unit in table.company.units.values():
        unit.walk = walk
    return table


def row_of(page, tag):
    return page.partition(f"<b>{tag}")[2].partition("</tr>")[0]


def test_a_scout_that_starts_in_a_corner_is_told_which_edges():
    battle = fight(fitted().dice("map.start", 2), "recon-raid", side="attacking")
    assert battle.field.own_zone == "north-east"
    assert "reach the south edge" in battle.orders.notes[0]
    assert "return to the north edge" in battle.orders.notes[0]
    assert battle.orders.at_time.startswith("Unless you are already beaten")


@pytest.mark.parametrize(("minutes", "stands"), [(300, True), (120, False)])
def test_a_deadline_stands_only_if_the_evening_reaches_it(minutes, stands):
    orders = fight(fitted(game_minutes=minutes), "extraction", side="defending").orders
    assert (orders.turn_limit == 10) is stands
    assert any("You have until" in note for note in orders.notes) is stands
    assert ("If every turn was played, you have lost" in orders.at_time) is stands


@pytest.mark.parametrize(
    ("scenario", "side", "tags"),
    [("extraction", "attacking", ["CV1"]), ("base-attack", "defending", ["CV1", "TU1"])],
)
def test_the_players_run_what_they_guard(scenario, side, tags):
    table = fitted()
    fight(table, scenario, side=side)
    page = html_of(BRIEFING, table)
    assert all("<b>Player " in row_of(page, tag) for tag in tags)


def test_as_written_the_civilians_are_left_to_the_bot():
    table = serving()
    fight(table, "extraction", side="attacking")
    assert "The GM" in row_of(html_of(BRIEFING, table), "CV1")


@pytest.mark.parametrize("side", ["attacking", "defending"])
def test_a_base_is_named_and_its_turrets_can_be_shot_at(side):
    table = fitted()
    fight(table, "base-attack", side=side)
    assert "Base units are the civilians and turrets" in html_of(BRIEFING, table)
    assert "out only after 40 damage" in html_of(BRIEFING, table, "gm")


def test_damage_that_no_sheet_shows_can_be_marked():
    table = fitted()
    fight(table)
    assert "cross off" not in html_of(BRIEFING, table, "gm")
    table.company.units["alpha-2"].state = Damage.HEAVY
    assert "each location: 1/2 for heavy damage." in html_of(BRIEFING, table, "gm")


def test_the_gm_is_told_how_to_call_a_lance_so_that_the_battle_is_fitted_again():
    table = fitted("fight", "fight")
    fight(table, lance="alpha")
    assert "kitgen battle reinforce --lance bravo" in html_of(BRIEFING, table, "gm")
    assert "Before set-up" in html_of(BRIEFING, table)


@pytest.mark.parametrize(("walk", "start"), [(5, ("south", 2)), (6, ("centre", 1))])
def test_the_enemy_heads_off_a_lance_that_it_could_never_catch(walk, start):
    battle = fight(fitted(walk=walk), "chase", side="attacking")
    assert {(unit.zone, unit.turn) for unit in starting(battle)} == {start}
    assert ("The enemy enters behind you on turn 2." in battle.orders.notes) is (walk == 5)


@pytest.mark.parametrize(
    ("scenario", "side", "tons", "allowed"),
    [
        ("probe", {"side": "attacking"}, [90] * 4, "LM"),
        ("recon-raid", {"side": "defending"}, [90] * 4, "LM"),
        ("hide-and-seek", {"side": "attacking"}, [90] * 4, "LMH"),
        ("ally-rescue", {}, [20] * 4, "MHA"),
    ],
)
def test_fitting_keeps_to_the_classes_that_a_battle_allows(scenario, side, tons, allowed):
    table = fitted(tons=tons, mini_limit=8)
    for unit in table.company.units.values():
        unit.bv = unit.tons**2 // 4  # far from any enemy that the battle allows
    battle = fight(table.dice("reinforce.bot", 1), scenario, **side)
    assert set(letters(starting(battle))) <= set(allowed)


def test_a_town_in_open_country_gets_one_town_sheet():
    table = fitted()
    table.do("maps.own", sheet=["Open Terrain 1", "Open Terrain 3", "Forward Base"])
    field = fight(table.dice("map.terrain", 7).dice("map.template", 5)).field
    assert (field.template.label, "Forward Base" in field.sheets) == ("Town", True)


def test_weather_with_no_modifier_says_so():
    table = fitted().dice("map.weather", 10).dice("map.weather-strength", 1)
    assert fight(table).field.weather.id == "light-fog"
    assert "Light Fog (no effect)" in html_of(BRIEFING, table)
