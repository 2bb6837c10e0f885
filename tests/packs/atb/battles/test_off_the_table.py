"""Settling a battle with dice."""

import pytest

from kitgen.model.battle import Fate
from kitgen.model.units import Damage
from kitgen.packs.base.battles.listings import show_battle
from kitgen.packs.base.battles.resolving import odds, outcome_modifiers, strength
from tests.packs.atb.battles.fighting import fight, latest, serving
from tests.packs.atb.views.fights import request


def example():
    """MMMM and LLLL, with LLLL reinforcing, all at estimated battle values."""
    table = serving().dice("opfor.lances", 11).dice("opfor.weights", 4, 1, 1)
    table.person("alpha-pilot-1", rank=2, gunnery=3, piloting=4)
    for unit in fight(table.dice("reinforce.bot", 4)).enemies.values():
        unit.bv = 650 if unit.tons <= 35 else 1050
    return table


def enemies_out(battle):
    return [
        key
        for key, unit_result in battle.result.unit_results.items()
        if key in battle.enemies and unit_result.state.is_out
    ]


@pytest.mark.rules("auto.strength", "auto.odds", "battles#22")
def test_strength_and_odds_show_their_working():
    shown = show_battle(request(example(), "gm"))
    assert shown["odds"] == "100 × 4,536 / 8,100 = 56"
    assert shown["off_the_table"][0] == {"modifier": "Odds 56", "value": "0"}
    first, *_, last = shown["strengths"]
    assert (first["working"], first["strength"]) == ("BV 1,050 × 1.32 skill", "1,386")
    assert (last["working"], last["strength"]) == ("BV 650 × 1 skill × 0.5 reinforcement", "325")
    assert shown["goals"][0] == {
        "goal": "Destroy 4 of 8 enemies",
        "working": "1/2 of 8, rounded up",
    }


@pytest.mark.rules("auto.result", "auto.damage", "battles#23")
def test_a_narrow_victory():
    table = example().dice("auto.result", 7).dice("auto.damage", 3, 8, 9, 12)
    table.do("battle.resolve")
    battle = latest(table)
    unit_results = [battle.result.unit_results[f"alpha-{number}"] for number in (1, 2, 3, 4)]
    assert (battle.result.outcome, table.job.score) == ("Narrow victory", 1)
    assert len(enemies_out(battle)) == sum(unit_result.kills for unit_result in unit_results) == 4
    states = [(unit_result.state, unit_result.hits) for unit_result in unit_results]
    assert states == [("undamaged", 0), ("light", 0), ("heavy", 1), ("crippled", 2)]


@pytest.mark.rules("auto.result", "auto.damage", "battles#24")
def test_a_defeat():
    table = example().dice("auto.result", 4).dice("auto.damage", 11, 2, 2, 2)
    table.dice("auto.hits/alpha-1", 5).do("battle.resolve")
    battle = latest(table)
    unit_result = battle.result.unit_results["alpha-1"]
    assert (table.job.score, len(enemies_out(battle))) == (-2, 2)
    assert (unit_result.state, unit_result.hits, unit_result.fate) == (
        Damage.INOPERABLE,
        4,
        Fate.LOST,
    )
    assert "alpha-1" not in table.company.units


@pytest.mark.rules("auto.odds")
@pytest.mark.parametrize(
    ("scenario", "side", "worth"),
    [
        ("stand-up", "attacking", 0),
        ("chase", "attacking", 2),
        ("chase", "defending", 0),
        ("hold-the-line", "attacking", -1),
        ("hide-and-seek", "defending", 1),
        ("prison-break", None, 2),
    ],
)
def test_the_kind_of_battle_changes_the_roll(scenario, side, worth):
    table = serving()
    assert outcome_modifiers(table.rules, fight(table, scenario, side=side))[1].value == worth


@pytest.mark.rules("auto.odds")
def test_an_able_commander_and_a_limited_enemy():
    table = serving(opfor_limit="on")
    table.person("alpha-pilot-1", rank=2, tactics=1, leadership=1)
    fight(table)
    table.do("battle.resolve")
    modifiers = table.rolls("auto.result")[0].modifiers
    assert (modifiers["Able commander"], modifiers["The OpFor limit is on"]) == (1, -2)


@pytest.mark.rules("auto.strength")
def test_damage_counts_and_two_hostile_forces_count_half():
    table = serving()
    table.company.units["alpha-1"].state = Damage.HEAVY
    battle = fight(table, "pirate-free-for-all")
    for unit in (*battle.enemies.values(), *battle.friends.values()):
        unit.bv = 1000
    assert strength(table.rules, battle.friends.values()) == 7750
    assert odds(table.rules, battle) == 100 * 7750 // 12_000


@pytest.mark.rules("auto.result")
def test_a_goal_with_no_kills_takes_a_quarter_and_civilians_round_up():
    table = serving()
    battle = fight(table, "prison-break")
    bonus = sum(modifier.value for modifier in outcome_modifiers(table.rules, battle))
    table.dice("auto.result", 9 - bonus).do("battle.resolve")
    battle = latest(table)
    assert (battle.result.civilians_saved, len(enemies_out(battle))) == (3, 1)
    assert battle.result.victory
    assert not battle.result.field_held


@pytest.mark.rules("auto.damage")
@pytest.mark.parametrize(("die", "state"), [(10, "undamaged"), (11, "destroyed")])
def test_a_platoon_is_wiped_out_or_unharmed(die, state):
    table = example()
    table.person("grunts", "infantry", crew=28)
    table.unit("guards", kind="infantry", tons=3, bv=150, walk=1, pilot="grunts", lance="alpha")
    table.dice("auto.result", 2).dice("auto.damage/guards", die).do("battle.resolve")
    assert latest(table).result.unit_results["guards"].state == state
