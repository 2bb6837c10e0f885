import pytest

from kitgen.model.battle import Part
from kitgen.model.contract import Verdict
from kitgen.model.errors import KitgenError
from kitgen.model.holdings import Ship
from kitgen.packs.base.battles.orders import mustered
from tests.packs.pirates.band import (
    FEUD,
    OBJECTIVE,
    asked,
    everyone_stays,
    lawful,
    raid_of,
    raiding,
    waiting,
)

SPECIAL_MISSION, BETRAYAL, BIG_BATTLE = 8, 16, 20
ALLIED_TRAITORS, CACHE_1, CACHE_2 = 8, 13, 17  # in the column for raids


def mission(die):
    table = raiding(OBJECTIVE, event=SPECIAL_MISSION)
    return table.dice("special.type", die).dice("event.day", 1)


def ally_attack(tons):
    table = raiding(OBJECTIVE, event=BIG_BATTLE)
    table.lance("bravo", tons=tons)
    table.company.units["alpha-4"].tons = 20
    table.dice("big.type", 1).dice("event.day", 1).advance(1)
    return table


@pytest.mark.rules("pirates.ally-attack")
def test_ally_attack_takes_the_bands_own_heavier_units_against_two_forces():
    table = ally_attack((30, 60, 70))
    battle = mustered(table.rules, table.company, waiting(table))
    main = [unit for unit in battle.enemies.values() if not unit.reinforcement]
    relief = [unit for unit in battle.enemies.values() if unit.reinforcement]

    assert list(battle.friends) == ["alpha-1", "alpha-2", "alpha-3", "bravo-2", "bravo-3"]
    assert [(unit.zone, unit.tons >= 40) for unit in main] == [("centre", True)] * 12
    assert [(u.zone, u.turn, u.tons <= 55) for u in relief] == [("south", 8, True)] * 12
    assert [(goal.verb, goal.count) for goal in battle.orders.to_win] == [
        ("Destroy", 7),
        ("Keep", 3),
    ]
    with pytest.raises(KitgenError, match="bars alpha-4"):
        table.do("battle.pick", unit=["alpha-1", "alpha-2", "alpha-3", "alpha-4"])
    with pytest.raises(KitgenError, match="needs 4"):
        table.do("battle.pick", unit=["alpha-1"])


@pytest.mark.rules("pirates.ally-attack")
def test_ally_attack_lapses_with_fewer_than_four_units():
    assert not ally_attack((20, 20, 20)).campaign.battles


@pytest.mark.rules("pirates.civilian-attack")
@pytest.mark.parametrize(("damage", "held"), [({}, False), ({"E1": "destroyed"}, True)])
def test_civilian_attack_leaves_the_field_to_the_enemy_unless_it_loses_a_mech(damage, held):
    table = mission(ALLIED_TRAITORS)
    table.advance(1)
    battle = waiting(table)
    table.do("battle.report", result="victory", damage=damage)
    table.dice("pirates.loot", 2, 2, 2).advance(2)

    assert [unit.part for unit in battle.enemies.values()] == [Part.OPFOR] * 2 + [Part.CIVILIAN] * 3
    assert table.campaign.battles[battle.id].result.field_held is held
    assert table.entries("loot") == [250_000] * 3


def test_a_lawful_company_still_meets_allied_traitors():
    table = lawful()
    table.contract()
    table.dice("special.type", ALLIED_TRAITORS).do("contract.event", event="special-mission")

    assert [battle.scenario for battle in table.campaign.battles.values()] == ["allied-traitors"]


@pytest.mark.rules("pirates.star-league")
@pytest.mark.parametrize("find", [1, 3])
def test_a_band_fights_even_for_a_primitive_find_and_keeps_what_it_wins(find):
    table = mission(CACHE_1)
    table.dice("special.cache", find).advance(1)
    with pytest.raises(KitgenError, match=r"pirates\.star-league"):
        table.do("battle.decline")
    assert len(table.company.units) == 4
    table.do("battle.report", result="victory")

    assert len(table.company.units) == 5
    assert asked(table) == []


@pytest.mark.rules("pirates.star-league")
def test_the_second_cache_may_be_declined_at_no_cost():
    table = mission(CACHE_2)
    table.advance(1)
    table.do("battle.decline")

    assert (raid_of(table).score, asked(table), table.campaign.battles) == (0, [], {})


def lose_the_base(table, *, with_ship=False, **report):
    if with_ship:
        table.company.holdings.ships["union"] = Ship(name="Union", mech_bays=12, support=True)
    table.dice("dropship.support", 1).dice("battle.type", 1, 50)
    table.do("battle.add", scenario="base-attack", lance="alpha", side="defending")
    everyone_stays(table).do("battle.report", result="defeat", **report)


@pytest.mark.rules("pirates.base-defence")
def test_with_its_ship_safe_a_beaten_band_lifts_off():
    table = raiding(FEUD)
    raid = raid_of(table)
    lose_the_base(table)
    table.advance(2)

    assert (raid.verdict, len(table.campaign.battles)) == (Verdict.FAILURE, 1)
    assert len(table.company.units) == 4


@pytest.mark.rules("pirates.base-defence")
@pytest.mark.parametrize(("result", "left"), [("victory", 8), ("defeat", 4)])
def test_a_lost_ship_means_a_chase_that_can_cost_the_whole_lance(result, left):
    table = raiding(FEUD, lances=("bravo", "alpha"))
    raid = raid_of(table)
    lose_the_base(table, with_ship=True, damage={"alpha-2": "heavy"})
    chase = mustered(table.rules, table.company, waiting(table))

    assert (chase.scenario, chase.attacking, chase.date) == ("chase", True, raid.start)
    assert chase.friends["alpha-2"].state == "heavy"
    table.dice("pirates.hold-order", 1).dice("pirates.power-struggle", 1)
    table.do("battle.report", result=result)
    assert (len(table.company.units), len(table.company.people)) == (left, left)
    assert table.entries("payouts") == []
    table.advance(2)
    assert raid.verdict is Verdict.FAILURE


@pytest.mark.rules("pirates.base-defence")
def test_the_table_may_say_that_a_hired_ship_was_lost():
    table = raiding(FEUD)
    with pytest.raises(KitgenError, match="no lost base"):
        table.do("battle.escape")
    lose_the_base(table)
    table.do("battle.escape")

    assert waiting(table).scenario == "chase"


@pytest.mark.rules("pirates.betrayal")
def test_space_chicken_saves_the_ship_and_forces_the_chase():
    table = raiding(FEUD, event=BETRAYAL)
    table.dice("pirates.betrayal", 2).advance(1)
    lose_the_base(table, with_ship=True)

    assert list(table.company.holdings.ships) == ["union"]
    assert waiting(table).scenario == "chase"
