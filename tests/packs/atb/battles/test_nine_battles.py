"""The goals and layout of each standard battle."""

# ruff: noqa: E501

import pytest

from kitgen.model.battle import Part
from kitgen.packs.atb.battles.stakes import bonus_rolls
from kitgen.packs.base.battles.reporting import holds_field
from tests.packs.atb.battles.fighting import HEAVY, fight, goals, latest, letters, serving, starting

ATT, DEF = "attacking", "defending"
BASE = "Keep 7 of 12 units alive"


@pytest.mark.rules(
    "battle.stand-up", "battle.probe", "battle.hide-and-seek", "battle.hold-the-line",
    "battle.extraction", "battle.breakthrough", "battle.chase", "battle.recon-raid",
    "battle.base-attack", "table.zones",
)  # fmt: skip
@pytest.mark.parametrize(
    ("scenario", "side", "to_win", "lose", "zones", "held"),
    [
        ("stand-up", ATT, ["Destroy 4 of 8 enemies"], 2, "east west", "winner"),
        ("probe", DEF, ["Destroy 2 of 8 enemies"], 1, "west east", "winner"),
        ("hide-and-seek", ATT, ["Destroy 4 of 8 enemies"], 2, "east centre", "winner"),
        ("hide-and-seek", DEF, ["Destroy 3 of 8 enemies"], 2, "centre east", "winner"),
        ("hold-the-line", ATT, ["Destroy 4 of 8 enemies"], 2, "east centre", "winner"),
        ("hold-the-line", DEF, ["Destroy 3 of 8 enemies"], 2, "centre east", "winner"),
        ("extraction", ATT, ["Keep 2 of 4 civilians alive", "Keep 3 of 4 units alive"], 2, "east centre", "never"),
        ("extraction", DEF, ["Destroy 3 of 8 enemies", "Destroy 4 of 4 civilians"], 4, "centre east", "always"),
        ("breakthrough", ATT, ["Get 3 of 4 units off the north edge"], 2, "south centre", "never"),
        ("breakthrough", DEF, ["Destroy 5 of 8 enemies"], 4, "centre south", "always"),
        ("chase", ATT, ["Get 2 of 4 units off the north edge"], 3, "south south", "never"),
        ("chase", DEF, ["Destroy 9 of 16 enemies"], 8, "south south", "always"),
        ("recon-raid", ATT, ["Keep 4 of 4 units alive"], 1, "east centre", "never"),
        ("recon-raid", DEF, ["Destroy 4 of 8 enemies"], 4, "centre east", "always"),
        ("base-attack", ATT, ["Destroy 8 of 16 enemies", "Destroy 14 of 14 base units", BASE], 6, "east centre", "winner"),
        ("base-attack", DEF, ["Destroy 8 of 16 enemies", "Keep 3 of 14 base units alive", BASE], 6, "centre east", "winner"),
    ],
)  # fmt: skip
def test_goals_zones_and_the_field(scenario, side, to_win, lose, zones, held):
    table = serving().dice("opfor.lances", 11, 11).dice("opfor.weights", 1, 1).dice("map.start", 3)
    battle = fight(table, scenario, side=side)
    assert goals(battle.orders.to_win) == to_win
    assert battle.orders.to_lose[-1].count == lose
    assert f"{battle.field.own_zone} {battle.field.enemy_zone}" == zones
    holds = {"winner": (True, False), "never": (False, False), "always": (True, True)}[held]
    assert (holds_field(battle, True), holds_field(battle, False)) == holds


@pytest.mark.rules("battle.probe", "battles#10")
def test_a_probe_splits_heavy_units():
    battle = fight(serving(tons=HEAVY).dice("opfor.lances", 8).dice("opfor.weights", 3), "probe")
    assert letters(starting(battle)) == "LMMMMMMM"
    assert battle.orders.kills_needed == 2


@pytest.mark.rules("battle.chase", "battle.entry-turn", "battles#11")
def test_a_chase_is_lighter_and_strung_out():
    table = serving(tons=(55,) * 5).dice("opfor.lances", 17, 2)
    table.company.units["alpha-1"].jump = 5
    table.company.units["alpha-2"].walk = 4
    battle = fight(table, "chase")
    assert [contact.weight for contact in battle.contacts] == ["medium"] + ["light"] * 4
    assert (battle.friends["alpha-1"].turn, battle.friends["alpha-2"].turn) == (6, 8)
    assert battle.orders.to_win[0].count == 3
    assert battle.field.own_reinforcements == battle.field.enemy_reinforcements == "north"


@pytest.mark.rules("battle.victory", "battles#12")
@pytest.mark.parametrize(
    ("scenario", "units", "count"), [("breakthrough", 6, 5), ("recon-raid", 4, 4)]
)
def test_more_than_a_share(scenario, units, count):
    assert fight(serving(tons=(30,) * units), scenario).orders.to_win[0].count == count


@pytest.mark.rules("battle.base-attack")
def test_a_base_has_civilians_turrets_and_lighter_allies():
    table = serving().dice("opfor.weights/allies", 1, 4).dice("map.base-terrain", 4)
    battle = fight(table, "base-attack", side=DEF)
    assert letters(battle.friends_of(Part.ALLY).values()) == "LLLLLLLM"
    assert (len(battle.friends_of(Part.CIVILIAN)), len(battle.friends_of(Part.TURRET))) == (8, 6)
    assert battle.field.terrain.id == "heavy-urban"


@pytest.mark.rules("battle.extraction", "battle.recon-raid")
@pytest.mark.parametrize(
    ("scenario", "report", "die", "rolls"),
    [
        ("extraction", {"result": "victory", "civilians": 3}, 1, 3),
        ("extraction", {"result": "defeat", "civilians": 3}, 1, 0),
        ("recon-raid", {"result": "victory"}, 6, 4),
        ("recon-raid", {"result": "victory"}, 1, 0),
        ("stand-up", {"result": "victory"}, 6, 0),
    ],
)
def test_bonus_rolls(scenario, report, die, rolls):
    table = serving().dice("battle.bonus", die, die)
    fight(table, scenario)
    table.do("battle.report", **report)
    assert bonus_rolls(table.turn, latest(table)) == rolls
