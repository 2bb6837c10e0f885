"""Every battle is cut to the table, against a fair enemy that is still what the dice meant."""

import re
from datetime import date

import pytest

from kitgen.model.battle import Battle, Misfit, Part
from kitgen.model.errors import KitgenError
from kitgen.model.shelf import Mini
from kitgen.packs.base.battles.listings import show_battle
from tests.packs.atb.battles import fighting
from tests.packs.atb.battles.fighting import BIG, SPECIAL, STANDARD, fight, goals, latest, starting
from tests.packs.atb.field.fighting import said
from tests.packs.atb.views.fights import BRIEFING, html_of, request
from tests.packs.base.fitting.measures import fits, minis, odds, worth

EVERY = [
    *((name, {"side": side}) for name in STANDARD for side in ("attacking", "defending")),
    *((name, {}) for name in SPECIAL + BIG),
]


def serving(*roles, **settings):
    """Each 'Mech is worth 1,050, so a lance is worth 4,200."""
    return fighting.serving(*roles, **{"fitted": True, "battle_cap": 0} | settings)


@pytest.mark.rules("table.opfor-limit")
@pytest.mark.parametrize(("scenario", "side"), EVERY)
def test_every_battle_is_small_fair_and_tidy(scenario, side):
    table = serving(terms={"command": "liaison"}, dropships="on", enemy_vehicles="on")
    battle = fight(table.dice("dropship.use", 1), scenario, **side)
    assert fits(battle)
    assert all(1 <= goal.count <= goal.of for goal in battle.orders.to_win + battle.orders.to_lose)
    tags = [unit.tag for unit in (*battle.enemies.values(), *battle.friends.values())]
    for letters, number in (re.fullmatch(r"(\D+)(\d+)", tag).groups() for tag in tags):
        assert number == "1" or letters == "A" or f"{letters}{int(number) - 1}" in tags
    seen = {contact.group: contact.units for contact in battle.contacts}
    groups = [unit.group for unit in starting(battle) if not unit.rival]
    assert seen == {group: groups.count(group) for group in groups}

    table.do("battle.resolve")
    saved = latest(table).model_dump(mode="json")
    assert Battle.model_validate(saved).model_dump(mode="json") == saved
    assert not saved["fit"]["enemies"]


@pytest.mark.parametrize("limit", [1, 5, 7, 30])
@pytest.mark.parametrize("scenario", ["base-attack", "ambush", *BIG])
def test_no_limit_leaves_a_battle_without_an_enemy_or_with_a_goal_out_of_reach(scenario, limit):
    battle = fight(serving(mini_limit=limit, opfor_share=25), scenario)
    assert starting(battle)
    assert all(1 <= goal.count <= goal.of for goal in battle.orders.to_win + battle.orders.to_lose)
    assert minis(battle) <= limit or "too small" in battle.fit.account


def test_a_table_too_small_for_the_lance_gets_one_enemy_and_a_line():
    table = serving(mini_limit=3)
    assert len(fight(table).enemies) == 1
    assert "side alone has 4 miniatures, for a limit of 3" in said(table)


def test_a_hard_roll_is_still_the_harder_fight():
    one_lance, three = (
        fight(serving().dice("opfor.lances", die).dice("reinforce.bot", reinforced))
        for die, reinforced in ((9, 1), (20, 6))
    )
    assert len(one_lance.fit.enemies) < len(three.fit.enemies)
    assert odds(three) < 95 < odds(one_lance)


def test_an_elite_enemy_is_few_and_good_and_a_rabble_is_many():
    elite, green = (
        fight(serving(terms={"enemy_skill": skill}).dice("opfor.lances", 15))
        for skill in ("elite", "green")
    )
    assert len(elite.enemies) <= 3 < 5 <= len(green.enemies)
    assert {unit.gunnery for unit in elite.enemies.values()} == {2}
    assert {unit.gunnery for unit in green.enemies.values()} == {6}


def test_a_clan_bids_down():
    terms = {"enemy": "clan-jade-falcon", "enemy_skill": "veteran"}
    battle = fight(serving(today=date(3052, 1, 3), terms=terms))
    assert fits(battle)
    assert len(starting(battle)) < 4
    assert "The Clan commander bid away" in battle.fit.account


@pytest.mark.parametrize("seed", range(8))
def test_no_runner_is_swapped_for_a_slow_model(seed):
    battle = fight(serving(seed=str(seed), opfor_share=60), "chase", side="defending")
    rolled = {unit.name: unit.walk for unit in battle.fit.enemies}
    assert min(unit.walk for unit in battle.enemies.values()) >= min(5, *rolled.values())


def test_one_lucky_shot_does_not_end_a_probe():
    battle = fight(serving(mini_limit=8), "probe")  # a quarter of four would be one
    assert [goal.count for goal in battle.orders.to_win + battle.orders.to_lose] == [2, 2]


def test_a_goal_that_names_a_number_becomes_the_same_share():
    base = fight(serving(), "base-attack", side="defending")
    left = len(base.friends_of(Part.CIVILIAN, Part.TURRET))
    assert left <= 4  # and 3 of 14 of those, rounded up, is 1
    assert f"Keep 1 of {left} base units alive" in goals(base.orders.to_win)


@pytest.mark.parametrize(
    ("options", "places"), [({}, 4), ({"players": 6}, 6), ({"mini_limit": 24}, 8)]
)
def test_a_big_battle_has_a_third_of_the_table_or_a_place_for_each_player(options, places):
    battle = fight(serving("fight", "fight", **options), "convoy-attack")
    assert len(battle.friends_of(Part.OWN, Part.ATTACHED)) == places


def test_a_limit_alone_cuts_the_enemy_and_changes_nothing_else():
    rolled = fight(serving(fitted=False).dice("opfor.lances", 20))
    cut = fight(serving(fitted=False, mini_limit=10).dice("opfor.lances", 20))
    assert minis(cut) == 10 < minis(rolled)
    assert {u.name for u in cut.enemies.values()} <= {u.name for u in rolled.enemies.values()}


def test_the_share_option_scales_the_enemy():
    usual, half = (fight(serving(opfor_share=share)) for share in (100, 50))
    assert worth(half.enemies) == pytest.approx(worth(usual.enemies) / 2, rel=0.15)


def test_only_the_gm_reads_what_was_changed():
    table = serving()
    battle = fight(table, "base-attack")
    shown = show_battle(request(table, "gm"))
    assert shown["strength"] == pytest.approx(
        {"ours": worth(battle.friends), "theirs": worth(battle.enemies)}, abs=1
    )
    assert len(shown["friends"]) + len(shown["enemies"]) == minis(battle)
    assert "6 civilians and 5 turrets" in html_of(BRIEFING, table, "gm")
    assert "As rolled" not in html_of(BRIEFING, table)


def test_named_enemies_stay_while_the_rest_is_fitted():
    table = serving()
    battle = fight(table, "base-attack", side="defending", enemy=["Atlas AS7-D"] * 5)
    assert [unit.name for unit in battle.enemies.values()] == ["Atlas AS7-D"] * 5
    assert minis(battle) == 12
    assert "The enemy is as you named it" in said(table)
    with pytest.raises(KitgenError, match="You named the enemy"):
        table.do("battle.refit", easier=True)


def test_a_fair_enemy_comes_from_the_shelf():
    table, owned = serving(), ("Locust", "Jenner", "Griffin", "Warhammer", "Archer", "Atlas")
    table.campaign.shelf = [Mini(name=name) for name in owned]
    battle = fight(table)
    assert fits(battle)
    assert all(unit.name.startswith(unit.mini) for unit in battle.enemies.values())
    assert len({unit.mini for unit in battle.enemies.values()}) == len(battle.enemies)
    assert not battle.fit.misfits


def test_a_shelf_that_cannot_make_a_fair_enemy_says_so():
    table = serving()
    table.campaign.shelf = [Mini(name="Locust")]
    battle = fight(table)
    assert fits(battle)
    assert list(battle.fit.misfits) == [Misfit.SHELF]
    assert "The shelf cannot make a fair enemy" in said(table)


@pytest.mark.parametrize("fitted", [True, False])
@pytest.mark.parametrize(("flag", "more"), [("larger", 2), ("smaller", -2)])
def test_a_battle_is_made_larger_or_smaller_at_the_same_odds(fitted, flag, more):
    table = serving(fitted=fitted).dice("reinforce.bot", 1)
    before = fight(table)
    size, percent = minis(before), odds(before)
    table.do("battle.refit", **{flag: True})
    assert minis(latest(table)) == size + more
    assert odds(latest(table)) == pytest.approx(percent, rel=0.12)


def test_a_battle_is_made_harder_or_easier_and_put_back_with_no_dice():
    table = serving()
    first, rolls = fight(table).model_copy(deep=True), len(table.turn.rolls)
    table.do("battle.refit", harder=True)
    assert odds(latest(table)) < odds(first)
    for _ in range(2):
        table.do("battle.refit", easier=True)
    assert odds(latest(table)) > odds(first)
    table.do("battle.refit", reset=True)
    assert latest(table).enemies == first.enemies
    assert len(table.turn.rolls) == rolls


@pytest.mark.parametrize(
    ("flags", "words"),
    [({"smaller": True}, "cannot be made smaller"), ({"harder": True, "easier": True}, "together")],
)
def test_a_refit_that_cannot_be_is_refused(flags, words):
    table = serving()
    fight(table, "officer-duel")
    with pytest.raises(KitgenError, match=words):
        table.do("battle.refit", **flags)


def test_the_fit_follows_the_lance_unless_it_is_held():
    table = serving()
    fight(table)
    for key in ("alpha-3", "alpha-4"):
        table.do("unit.set", unit=key, state="crippled")
    smaller = latest(table)
    assert len(smaller.friends) == 2
    assert fits(smaller)
    assert "Print its papers again" in said(table)

    table.do("battle.refit", hold=True)
    table.do("unit.set", unit="alpha-3", state="undamaged")
    assert latest(table).enemies == smaller.enemies


def test_an_enemy_that_was_edited_by_hand_stays():
    table = serving()
    fight(table).enemies["e1"].name = "Black Widow"
    table.do("unit.set", unit="alpha-4", state="crippled")
    assert latest(table).enemies["e1"].name == "Black Widow"


def test_reinforcements_come_as_far_as_there_is_room_with_players_first():
    table = serving("fight", "fight", terms={"command": "liaison"})
    table.company.people["bravo-pilot-4"].player = "Sam"
    fight(table, lance="alpha")
    table.dice("reinforce.player", 6).do("battle.reinforce", lance="bravo")
    battle = latest(table)
    assert fits(battle)
    # Three fifths of 12 is 7: the lance, its liaison, and two more.
    assert [key for key in battle.friends if "bravo" in key] == ["bravo-1", "bravo-4"]
    assert "The table has no room for B2 and B3." in said(table)
