import pytest

from kitgen.model.errors import KitgenError
from kitgen.packs.atb.field.operations import run_operations
from kitgen.packs.base.roster.crews import roll_platoon
from tests.packs.atb.field.fighting import fight, meet, on_contract, platoon, report
from tests.playing import Table


def posted(operation, **facts):
    table, contract = on_contract()
    table.company.leader.strategy = 1
    key = platoon(table, **facts)
    table.do("unit.support", platoon="grey", operation=operation)
    return table, contract, key


def monday(table, *dice):
    table.dice("infantry.support", *dice)
    run_operations(table.turn, table.company)


@pytest.mark.rules("infantry.type")
@pytest.mark.parametrize(
    ("dice", "name"),
    [
        ((1, 6), "Foot Laser"),
        ((3, 2), "Foot Machine Gun"),
        ((4, 3), "Motorized Flamer"),
        ((5, 4), "Motorized SRM"),
        ((6, 5), "Jump LRM"),
        ((6, 1), "Jump Rifle"),
    ],
)
def test_movement_and_weapon_are_rolled_apart(dice, name):
    machine, _ = roll_platoon(Table().dice("infantry.type", *dice).turn, "test")
    assert (machine.name, machine.kind) == (f"{name} Platoon", "infantry")


@pytest.mark.rules("infantry.equipment")
def test_equipment_needs_its_parts_level():
    table, _ = on_contract(mission="pirate-hunting")  # parts level 2 in 3025
    unit = table.company.units[platoon(table, weapon="flamer")]
    before = table.cash
    table.do("unit.equip", platoon="grey", movement="Mechanized")
    table.do("unit.equip", platoon="grey", weapon="SRM")
    assert (unit.name, before - table.cash) == ("Mechanized SRM Platoon", 200_000 + 30_000)
    for too_rare in ({"weapon": "laser"}, {"movement": "jump"}):
        with pytest.raises(KitgenError, match="parts level 3, and the company has 2"):
            table.do("unit.equip", platoon="grey", **too_rare)
    with pytest.raises(KitgenError, match="cannot ride"):
        table.do("unit.mount", platoon="grey", transport="alpha-1")


@pytest.mark.rules("infantry.support")
@pytest.mark.parametrize(
    ("strategy", "facts", "operation", "cause"),
    [
        (1, {}, "patrol", "allows 1 operation, and the company has 1"),
        (2, {"soldiers": 7}, "guard", "has 7 soldiers"),
        (2, {"movement": "jump"}, "rescue", "motorized or mechanized"),
    ],
)
def test_what_an_operation_takes(strategy, facts, operation, cause):
    table, _, _ = posted("guard")
    table.company.leader.strategy = strategy
    platoon(table, "Blue", **facts)
    with pytest.raises(KitgenError, match=cause):
        table.do("unit.support", platoon="blue", operation=operation)


@pytest.mark.rules("infantry.support")
def test_a_patrol_wins_one_battle_of_its_week_for_nothing():
    table, contract, _ = posted("patrol")
    monday(table, 6)
    cash = table.cash
    key = meet(table)
    assert "battle patrol" in table.campaign.prompts[key].question
    table.do("battle.patrol")
    assert (contract.score, table.cash, table.campaign.prompts) == (1, cash, {})
    assert not any(person.xp for person in table.company.people.values())
    meet(table)
    with pytest.raises(KitgenError, match="No patrol"):
        table.do("battle.patrol")


@pytest.mark.rules("infantry.support")
def test_a_patrol_s_victory_is_no_base_attack_and_does_not_keep():
    table, _, _ = posted("patrol")
    monday(table, 6)
    meet(table, scenario="base-attack")
    with pytest.raises(KitgenError, match="cannot win this Base Attack"):
        table.do("battle.patrol")
    monday(table, 5)
    assert table.company.spoils.patrol_victories == 0


def test_unattended_play_takes_a_patrol_s_victory():
    table, contract, _ = posted("patrol")
    table.turn.unattended = True
    table.dice("infantry.support", 6).dice("battle.type", 100).dice("battle.day", 1)
    table.advance(1)
    (battle,) = table.campaign.battles.values()
    assert (contract.score, battle.result.unit_results) == (1, {})


@pytest.mark.rules("infantry.support")
@pytest.mark.parametrize("attacking", [True, False])
def test_guards_join_a_defence(attacking):
    table, _, guards = posted("guard")
    result = report(table, meet(table, attacking=attacking))
    assert (guards in result.unit_results) is not attacking


@pytest.mark.rules("infantry.support")
def test_search_and_rescue_saves_one_a_week():
    table, _, _ = posted("rescue", movement="motorized")
    people = table.company.people
    people["alpha-pilot-3"].player = "Sam"
    fight(table, hits={"alpha-pilot-2": 6, "alpha-pilot-3": 6})
    assert people["alpha-pilot-3"].hits == 5
    assert table.rolls("injury.permanent")
    fight(table, hits={"alpha-pilot-4": 6})
    assert not {"alpha-pilot-2", "alpha-pilot-4"} & set(people)
    monday(table)
    fight(table, hits={"alpha-pilot-1": 6})
    assert people["alpha-pilot-1"].hits == 5


@pytest.mark.rules("infantry.support")
def test_saboteurs_bring_a_bonus_or_never_return():
    table, contract, key = posted("sabotage")
    table.dice("event.bonus", 3, 4)
    for die in (2, 5, 6):
        monday(table, die)
    assert contract.bonus_parts == 4
    monday(table, 1)
    assert key not in table.company.units
    assert "grey" not in table.company.people


@pytest.mark.rules("infantry.support")
def test_operations_stop_off_contract_and_with_the_platoon():
    table, _, key = posted("sabotage")
    table.do("contract.close")
    monday(table)
    del table.company.units[key]
    monday(table)
    assert not table.rolls("infantry.support")
    assert not table.company.spoils.operations
