from datetime import date

import pytest

from kitgen.model.battle import Part
from kitgen.model.contract import Morale
from kitgen.model.errors import KitgenError
from kitgen.packs.base.battles.opening import open_battle
from kitgen.packs.base.battles.orders import mustered
from tests.packs.nobles.holding import attacked, house, latest, rider, station, step
from tests.playing import rules


def two_regions():
    """Worked example 3's."""
    table = house(woods="wooded", farm="flatlands basic-base")
    station(table, "woods", "ann")
    station(table, "farm", "noble", "bob")
    return table


def booked(table):
    return [(battle.lance, battle.scenario) for battle in table.campaign.battles.values()]


def opened(table):
    (battle,) = table.campaign.battles.values()
    open_battle(table.turn, table.company, battle)
    return latest(table)


@pytest.mark.rules("nobles.battles")
def test_each_region_rolls_in_the_defend_column_and_fights_on_its_own_ground():
    table = two_regions()
    table.dice("battle.type", 3, 50).dice("nobles.battle-day", 9)
    step(table, "region-battles")
    assert booked(table) == [("woods", "hold-the-line")]

    battle = opened(table)
    assert (battle.date, battle.field.terrain.id) == (date(3025, 2, 9), "wooded")
    assert (battle.lance_weight, list(battle.friends_of(Part.OWN))) == ("light", ["ann-mech"])
    assert not battle.friends_of(Part.ATTACHED)


@pytest.mark.rules("nobles.battles")
@pytest.mark.parametrize(
    ("morale", "rolls"), [(Morale.HIGH, (5, 8)), (Morale.INVINCIBLE, (50, 14))]
)
def test_a_base_attack_is_the_months_only_battle_and_falls_on_the_capitol(morale, rolls):
    table = two_regions()
    table.duty.secret.morale = morale
    table.dice("battle.type", *rolls)
    step(table, "region-battles")

    assert booked(table) == [("farm", "base-attack")]
    battle = mustered(table.rules, table.company, opened(table))
    assert battle.field.terrain.id == "flatlands"
    assert "contract" not in " ".join(battle.orders.notes)
    table.dice("nobles.capitol-loss", 2).do("battle.report", result="defeat")
    assert (list(table.house.regions), table.duty.ends_early) == (["farm"], None)


@pytest.mark.rules("nobles.militia", "nobles.officer-skills")
def test_the_militia_is_green_and_tactics_adds_to_it_instead_of_rerolls():
    table = two_regions()
    table.company.leader.tactics = 2
    battle = attacked(table, "farm")
    militia = battle.friends_of(Part.ALLY).values()

    assert [(unit.gunnery, unit.piloting, unit.player_runs) for unit in militia] == [
        (6, 7, False)
    ] * 5
    assert {unit.zone for unit in militia} == {battle.field.own_zone}
    assert battle.orders.tactics == 0
    table.do("battle.report", result="victory", damage={"al1": "destroyed"})
    assert len(table.company.units) == 3


@pytest.mark.rules("nobles.garrison")
@pytest.mark.parametrize(("terrain", "waits"), [("hills", True), ("badlands", False)])
def test_with_no_garrison_the_militia_fights_alone_and_the_reserve_never_does(terrain, waits):
    table = house(here=terrain, farm="flatlands basic-base")
    table.dice("battle.type", 3, 50).dice("nobles.region-loss", 2)
    step(table, "region-battles")
    battle = opened(table)

    assert (battle.is_waiting, battle.friends_of(Part.OWN)) == (waits, {})
    if waits:
        with pytest.raises(KitgenError, match="too late"):
            station(table, "here", "ann")


@pytest.mark.rules("nobles.garrison")
def test_the_house_keeps_all_salvage_and_has_no_score():
    table = two_regions()
    attacked(table, "farm")
    table.do("battle.report", result="victory", salvage=["e1", "e2"])

    assert (len(table.company.units), table.duty.score) == (5, 0)
    with pytest.raises(KitgenError, match="never ends"):
        table.do("contract.close")


@pytest.mark.rules("nobles.admins")
def test_the_transport_admin_and_a_starport_say_how_many_may_come():
    table = house(
        woods="wooded", farm="flatlands basic-base", city="heavy-urban standard-base starport"
    )
    table.person("carter", "admin", skill="green", function="transport")
    tanks = [f"tank-{number}" for number in range(6)]
    for key in tanks:
        rider(table, key, "vehicle-crew", unit={"kind": "vehicle", "walk": 4})
    station(table, "woods", "ann"), station(table, "farm", "noble"), station(table, "city", *tanks)
    attacked(table, "woods")
    table.do("landhold.reinforce", unit=["noble-mech", *(f"{key}-mech" for key in tanks[:4])])

    late = [unit.turn for unit in latest(table).friends.values() if unit.reinforcement]
    assert late == [12 - 5, *[12 - 4] * 4]
    assert not table.rolls("reinforce.player")
    with pytest.raises(KitgenError, match="can move 1 unit to a battle, and that makes 2"):
        table.do("landhold.reinforce", unit=["tank-4-mech"])


@pytest.mark.rules("nobles.battle-damage", "nobles.region-loss", "nobles#6")
@pytest.mark.parametrize(("roll", "held"), [(1, ["farm"]), (2, ["woods", "farm"])])
def test_a_defeat_outside_the_capitol(roll, held):
    table = two_regions()
    attacked(table, "woods")
    table.dice("nobles.region-loss", roll).do("battle.report", result="defeat")

    assert (table.entries("war-damage"), list(table.house.regions)) == ([-60_000], held)
    assert table.company.units["ann-mech"].lance == ("woods" if roll == 2 else None)


@pytest.mark.rules("nobles.region-loss", "nobles#6")
@pytest.mark.parametrize(("roll", "held"), [(1, "woods"), (2, "farm")])
def test_a_defeat_in_the_capitol_costs_one_region_or_the_other(roll, held):
    table = two_regions()
    attacked(table, "farm")
    table.dice("nobles.capitol-loss", roll).do("battle.report", result="defeat")

    assert (table.entries("war-damage"), list(table.house.regions)) == ([-100_000], [held])
    assert not table.rolls("nobles.region-loss")


@pytest.mark.rules("nobles.region-loss")
def test_losing_the_last_region_ends_the_campaign_unless_the_result_is_amended():
    table = house()
    station(table, "farm", "noble")
    attacked(table, "farm")
    table.do("battle.report", result="defeat")
    assert "campaign is over" in table.campaign.prompts["fallen-wolves"].question

    table.do("battle.amend", result="victory")
    assert table.house.regions["farm"].facilities == ["basic-base"]
    assert (table.house.title, list(table.company.units_in("farm"))) == ("baronet", ["noble-mech"])
    assert (table.campaign.prompts, sum(table.entries("war-damage"))) == ({}, -100_000)

    table.do("battle.amend", result="defeat")
    assert (table.house.regions, list(table.campaign.prompts)) == ({}, ["fallen-wolves"])


@pytest.mark.rules("nobles.battle-damage")
def test_a_region_is_mended_once_a_month():
    table = two_regions()
    for region in ("woods", "woods", "farm"):
        attacked(table, region)
        table.do("battle.report", result="victory")

    assert table.entries("war-damage") == [-60_000, -100_000]


@pytest.mark.rules("nobles.region-loss")
def test_a_special_mission_risks_no_land():
    table = two_regions()
    table.do("battle.add", scenario="ambush", unit="ann-mech")
    table.do("battle.report", result="defeat")

    assert (len(table.house.regions), table.entries("war-damage")) == (2, [])


@pytest.mark.rules("nobles.facilities")
def test_a_hospital_spares_a_hit_but_not_a_life_and_only_once_when_amended():
    table = house(town="light-urban basic-base hospital")
    station(table, "town", "noble", "ann")
    attacked(table, "town")
    table.do("battle.report", result="victory", hits={"noble": 2, "ann": 6})
    table.do("battle.amend", turns=9)

    assert (table.company.leader.hits, "ann" in table.company.people) == (1, False)


@pytest.mark.rules("nobles.events")
def test_civil_disturbance_is_a_fight_with_four_civilians():
    table = two_regions()
    table.dice("event.roll", 12).dice("nobles.unrest", 1)
    step(table, "monthly-events")
    battle = opened(table)

    assert (battle.lance, battle.scenario, battle.enemy) == ("woods", "stand-up", "Rebels")
    assert (
        len(battle.enemies) == len([r for r in table.rolls("civilian.type") if ".e" in r.key]) == 4
    )
    assert (table.duty.enemy.id, table.duty.secret.effects) == ("pirates", [])


@pytest.mark.rules("nobles.events")
def test_an_uprising_is_one_light_lance_and_a_rebellion_comes_to_the_capitol():
    table = two_regions()
    table.do("contract.event", event="sporadic-uprisings")
    battle = opened(table)
    assert [(contact.weight, contact.units) for contact in battle.contacts] == [("light", 4)]

    table = two_regions()
    table.do("contract.event", event="rebellion")
    battle = opened(table)
    assert (battle.lance, battle.enemy, battle.kind) == ("farm", "Rebels", "standard")
    assert len(table.rolls("opfor.lances")) == 1


@pytest.mark.rules("nobles.events")
def test_a_betrayal_lasts_until_the_year_ends():
    table = two_regions()
    table.dice("event.roll", 15).dice("event.betrayal", 4)
    step(table, "monthly-events")

    assert [(e.value, e.until) for e in table.duty.secret.effects] == [(-10, date(3025, 12, 31))]
    assert table.duty.score_lines == []


@pytest.mark.rules("nobles.star-league")
@pytest.mark.parametrize(
    ("terrain", "held", "kept"), [("hills", 0, 0), ("light-urban", 0, 1), ("light-urban", 1, 0)]
)
def test_the_liege_takes_a_star_league_mech_unless_the_title_has_room(terrain, held, kept):
    table = house(here=terrain)
    table.company.units["bob-mech"].lostech = bool(held)
    table.dice("special.cache", 3).do("battle.add", scenario="cache-1", unit="ann-mech")
    (battle,) = table.campaign.battles.values()
    assert "for the liege" in " ".join(mustered(table.rules, table.company, battle).orders.notes)
    table.do("battle.report", result="victory")

    assert sum(unit.lostech for unit in table.company.units.values()) == held + kept
    assert (len(table.company.units), table.campaign.prompts) == (4, {})


@pytest.mark.parametrize(("roll", "held"), [(1, ["woods"]), (2, ["woods", "farm"])])
def test_by_default_the_capitol_rolls_like_any_region(roll, held):
    table = two_regions()
    table.turn.rules = rules("nobles", land_loss="eased")
    attacked(table, "farm")
    table.dice("nobles.region-loss", roll).do("battle.report", result="defeat")
    assert list(table.house.regions) == held


@pytest.mark.parametrize(("is_played", "held"), [(True, []), (False, ["farm"])])
def test_by_default_the_last_region_is_lost_only_on_the_table(is_played, held):
    table = house(farm="flatlands basic-base")
    table.turn.rules = rules("nobles", land_loss="eased")
    station(table, "farm", "noble")
    attacked(table, "farm")
    table.dice("nobles.region-loss", 1)
    if is_played:
        table.do("battle.report", result="defeat")
    else:
        table.dice("auto.result", 2).do("battle.resolve")
    assert not latest(table).result.victory
    assert list(table.house.regions) == held
