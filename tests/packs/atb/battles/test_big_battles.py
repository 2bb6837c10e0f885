"""Battles for eight picked units."""

import pytest

from kitgen.model.battle import Part
from kitgen.model.contract import Morale
from kitgen.model.errors import KitgenError
from kitgen.model.units import Damage
from kitgen.packs.atb.battles.schedule import schedule_big
from kitgen.packs.atb.battles.stakes import bonus_rolls
from kitgen.packs.base.battles.opening import open_battles
from tests.packs.atb.battles.fighting import (
    MONDAY,
    fight,
    goals,
    latest,
    letters,
    serving,
    starting,
)

HALF = "Destroy 6 of 12 enemies"


@pytest.mark.rules("big.type")
@pytest.mark.parametrize(
    ("mission", "scenarios"),
    [
        ("objective-raid", "ally-rescue convoy-rescue convoy-attack convoy-attack convoy-attack"),
        ("garrison-duty", "ally-rescue ally-rescue civilian-riot convoy-rescue convoy-rescue"),
        ("riot-duty", "ally-rescue civilian-riot civilian-riot civilian-riot convoy-rescue"),
        ("pirate-hunting", "ally-rescue convoy-rescue convoy-rescue convoy-attack"),
        ("security-duty", "ally-rescue ally-rescue civilian-riot convoy-rescue convoy-attack"),
    ],
)
def test_the_contract_picks_the_column(mission, scenarios):
    table = serving(terms={"mission": mission}).dice("big.type", 1, 2, 3, 4, 5, 6)
    rolled = [schedule_big(table.turn, table.company, table.job, "x", MONDAY) for _ in range(6)]
    expected = [*scenarios.split(), "pirate-free-for-all", "pirate-free-for-all"][:6]
    assert [battle.scenario for battle in rolled] == expected


@pytest.mark.rules(
    "big.ally-rescue", "big.civilian-riot", "big.convoy-rescue", "big.convoy-attack",
    "big.pirate-free-for-all",
)  # fmt: skip
@pytest.mark.parametrize(
    ("scenario", "to_win", "to_lose", "attached", "entry"),
    [
        ("ally-rescue", [HALF, "Keep 3 of 8 allies alive"], [4, 6], "LM", ("south", 7, "north")),
        (
            "civilian-riot",
            [f"{HALF}, or 12 rioters", "Keep 1 of 8 civilians alive"],
            [5, 8],
            "LM",
            ("south", 1, "north"),
        ),
        (
            "convoy-rescue",
            [HALF, "Keep 6 of 12 civilians alive"],
            [5, 7],
            "L",
            ("north", 2, "south"),
        ),
        ("convoy-attack", ["Destroy 12 of 12 civilians"], [4], "LMH", ("south", 1, "centre")),
        (
            "pirate-free-for-all",
            [HALF, "Destroy 6 of 12 pirates"],
            [4],
            "LMH",
            ("centre", 1, "north"),
        ),
    ],
)
def test_goals_and_deployment(scenario, to_win, to_lose, attached, entry):
    battle = fight(serving().dice("market.weight/.at", 10, 8, 4, 1), scenario)
    assert goals(battle.orders.to_win) == to_win
    assert [goal.count for goal in battle.orders.to_lose] == to_lose
    lent = battle.friends_of(Part.ATTACHED).values()
    assert [unit.player_runs for unit in lent] == [True] * 4
    assert set(letters(lent)) == set(attached)
    first = battle.friends["alpha-1"]
    assert (first.zone, first.turn, battle.enemies["e1"].zone) == entry
    assert battle.orders.winner_holds_field


@pytest.mark.rules("big.ally-rescue")
def test_light_allies_face_a_heavy_enemy():
    table = serving().dice("market.weight/allies", 10, 10).dice("market.weight/enemies", 1, 2)
    battle = fight(table, "ally-rescue")
    assert "A" not in letters(battle.friends_of(Part.ALLY).values())
    assert "L" not in letters(starting(battle))


@pytest.mark.rules("big.convoy-rescue")
def test_a_convoys_escort_is_fast_and_its_survivors_pay_even_in_defeat():
    table = serving().dice("rat.davion-3000", 2, 3, 4, 5)
    battle = fight(table, "convoy-rescue")
    assert min(unit.walk for unit in battle.friends_of(Part.ATTACHED).values()) >= 6
    table.do("battle.report", result="defeat", civilians=5)
    assert bonus_rolls(table.turn, latest(table)) == 5


@pytest.mark.rules("big.pirate-free-for-all")
def test_the_pirates_are_a_regular_force_of_their_own():
    table = serving(terms={"enemy_skill": "elite"})
    pirates = [unit for unit in fight(table, "pirate-free-for-all").enemies.values() if unit.rival]
    assert {(unit.zone, unit.gunnery) for unit in pirates} == {("south", 4)}
    assert [list(roll.modifiers) for roll in table.rolls("rat.periphery-3000")] == [
        ["Quality: C"]
    ] * 12


@pytest.mark.rules("big.civilian-riot")
def test_a_riot_needs_light_weapons_and_its_rebels_have_the_employers_castoffs():
    table = serving().dice("big.rebel-lance", 3, 4, 1).dice("opfor.weights", 1, 4, 1)
    table.company.units["alpha-1"].weapons = ["lrm"]
    table.company.units["alpha-2"].weapons = ["mg"]
    battle = fight(table, "civilian-riot")
    assert battle.picked == ["alpha-2", "alpha-3", "alpha-4"]
    assert letters(starting(battle)) == "L" * 8 + "M" * 4
    assert sum(not roll.modifiers for roll in table.rolls("rat.davion-3000")) == 12  # quality F
    assert battle.field.terrain.id.endswith("urban")
    with pytest.raises(KitgenError, match=r"big\.civilian-riot"):
        table.do("battle.pick", unit=["alpha-1"])
    table.do("battle.pick", unit=["alpha-3"])
    assert "flamer" in table.turn.warnings[-1]


@pytest.mark.rules("big.force")
def test_the_best_fit_units_go_by_default():
    table = serving("fight", "defend", "reserve")
    units = table.company.units
    units["alpha-2"].state, units["alpha-3"].state = Damage.CRIPPLED, Damage.HEAVY
    units["bravo-1"].bv, units["alpha-3"].bv = 600, 3000
    table.person("bravo-pilot-2", gunnery=6, piloting=7)
    battle = fight(table, "convoy-attack")
    assert set(units) - set(battle.friends) == {"alpha-2", "alpha-3", "bravo-1", "bravo-2"}
    assert not battle.friends_of(Part.ATTACHED)
    with pytest.raises(KitgenError, match=r"9 units, for 8 places \(big\.force\)"):
        table.do("battle.pick", unit=[*battle.picked, "bravo-1"])
    with pytest.raises(KitgenError, match="alpha-2 is not fit"):
        table.do("battle.pick", unit=["alpha-2"])


@pytest.mark.rules("big.force")
def test_picking_again_does_not_reroll_the_employers_mechs():
    table = serving()
    fight(table, "convoy-attack")
    table.do("battle.pick", unit=["A1", "alpha-1"])
    first = latest(table).friends
    assert len(first) == 8
    table.do("battle.pick")
    assert list(latest(table).friends_of(Part.ATTACHED)) == ["at1", "at2", "at3", "at4"]
    table.do("battle.pick", unit=["alpha-1"])
    assert latest(table).friends == first


@pytest.mark.rules("morale.level")
def test_a_rout_calls_off_big_battles():
    table = serving(terms={"mission": "garrison-duty"})
    schedule_big(table.turn, table.company, table.job, "before", MONDAY)
    table.job.secret.morale = Morale.ROUT
    assert schedule_big(table.turn, table.company, table.job, "during", MONDAY) is None
    open_battles(table.turn, table.company)
    assert not table.campaign.battles
