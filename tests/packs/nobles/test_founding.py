from datetime import date

import pytest

from kitgen.model.contract import Stage
from kitgen.model.errors import KitgenError
from kitgen.model.roster import Founding
from kitgen.packs.nobles import household, switching
from kitgen.packs.nobles.state import house_of, station_of
from tests.packs.nobles.holding import founded, quiet, station
from tests.packs.nobles.holding import house as a_house


def terrains(table):
    return [region.terrain for region in house_of(table.company).regions.values()]


@pytest.mark.rules("nobles.starting-landhold", "nobles.terrain", "nobles#1")
def test_regions_are_rolled_until_they_pay_a_hundred_thousand():
    table = founded(8, 7, dice={"company.officer-skill-roll": [3, 3]})
    table.company.leader.leadership = 0

    assert terrains(table) == ["wooded", "flatlands"]
    assert house_of(table.company).title == "baronet"
    assert household.knight_limit(table.rules, table.company) == 2
    assert household.squire_limit(table.rules, table.company) == 4


@pytest.mark.rules("nobles#2")
def test_urban_rolls_are_discarded_and_exactly_enough_stops():
    table = founded(9, 3, 5, 12, 4, 4, 7)

    assert terrains(table) == ["badlands", "mountains", "wetlands", "wetlands"]
    assert table.unused_dice == {"nobles.terrain": [7]}


@pytest.mark.rules("nobles.starting-landhold")
def test_the_free_base_moves_on_the_first_day_only():
    table = founded(8, 7)
    woods, plain = house_of(table.company).regions.values()
    assert (woods.facilities, plain.facilities, table.cash) == ([], ["basic-base"], 0)

    table.do("landhold.base", region="wooded")
    assert (woods.facilities, plain.facilities) == (["basic-base"], [])
    quiet(table).advance(1)
    assert table.entries("facilities") == [-30_000]
    with pytest.raises(KitgenError, match="placed at the founding"):
        table.do("landhold.base", region="flatlands")


@pytest.mark.rules("nobles.creation")
def test_the_household_is_a_baronet_two_knights_and_six_staff_all_mounted():
    none_then_light = [2, 4, 7]
    dice = {"company.skill-level": [7] * 9, "company.random-mech": none_then_light * 3}
    table = founded(7, dice=dice)
    company = table.company
    noble, *knights = (person for person in company.people.values() if person.role.fights)

    assert noble is company.leader
    assert [person.skills for person in (noble, *knights)] == [(4, 4), (4, 5), (4, 5)]
    assert len(table.rolls("company.officer-skill-roll")) == 2
    assert [roll.total for roll in table.rolls("company.random-mech")] == [
        3,
        5,
        8,
        2,
        4,
        7,
        2,
        4,
        7,
    ]
    assert [station_of(knight).family for knight in knights] == [True, False]
    assert all(knight.is_officer for knight in knights)
    assert (len(company.people), len(company.units), len(household.mounts(company))) == (9, 3, 2)


def test_a_staff_of_another_size_is_refused():
    with pytest.raises(KitgenError, match="6 support staff"):
        founded(7, founding=Founding(techs=10))


@pytest.mark.rules("nobles.enemy")
def test_a_major_enemy_comes_from_the_lieges_table():
    table = founded(7, dice={"nobles.enemy": [6]}, liege="kurita")
    duty = table.campaign.standing_duty(table.company)

    assert table.rolls("contract.enemy-draconis-combine")[-1].result == duty.enemy.id
    assert (duty.employer.id, duty.mission) == ("draconis-combine", "garrison-duty")
    assert {station_of(p).title for p in table.company.people.values()} == {
        "Baronet",
        "Samurai",
        None,
    }


@pytest.mark.rules("nobles.enemy", "nobles.sequence")
def test_a_new_year_brings_a_new_enemy_at_normal_morale_and_ends_betrayals():
    table = a_house(date(3025, 12, 31))
    table.do("contract.event", event="company-store")
    table.do("contract.adjust", morale="high")
    quiet(table).dice("nobles.enemy", 5).advance(2)
    table.do("landhold.enemy", name="Taurian Concordat")
    duty = table.campaign.standing_duty(table.company)

    assert (duty.id, duty.enemy.name) == ("landhold-3026", "Taurian Concordat")
    assert (duty.secret.morale, table.duty.stage) == ("normal", Stage.ENDED)
    assert "company-store" not in [effect.on for effect in duty.secret.effects]


def test_switching_off_and_on_keeps_the_land_the_enemy_and_the_garrisons():
    table = a_house()
    station(table, "farm", "noble", "ann")
    switching.stop(table.turn, table.company)
    assert table.campaign.standing_duty(table.company) is None
    assert list(table.company.lances) == ["alpha"]

    switching.start(table.turn, table.company)
    assert table.campaign.standing_duty(table.company).enemy.id == "pirates"
    assert list(table.company.lances) == ["farm"]
    assert list(table.company.units_in("farm")) == ["noble-mech", "ann-mech"]
