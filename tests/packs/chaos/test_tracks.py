from datetime import date

import pytest

from kitgen.model.errors import KitgenError
from kitgen.model.shelf import Mini
from kitgen.packs.chaos import forces, goals
from kitgen.packs.chaos.state import track_of
from tests.packs.chaos.league import GRIFFIN, LOCUST, SHADOW_HAWK, League

ATLAS = "Atlas AS7-D"  # 1,897 BV


def under_contract(game="classic", cash=3000, options=None, **terms):
    league = League(game, cash, **options or {})
    league.sign(**terms)
    return league


@pytest.mark.rules("chaos.track-type", "chaos.command")
def test_a_track_has_its_type_side_terrain_and_complications():
    game = League().dice("chaos.track-type", 4).dice("chaos.attacker", 1).dice("chaos.terrain", 2)
    game.sign(track=[], command="integrated")
    battle = game.dice("chaos.command", 6).dice("chaos.complications", 3, 3, 1).next_track()
    assert (battle.summary, battle.field.terrain.label) == ("Strike, defending", "Desert")
    assert [each.name for each in track_of(battle).complications] == ["Jammed Net", "Late Orders"]


@pytest.mark.rules("chaos.objectives", "chaos.combat-pay")
@pytest.mark.parametrize(
    ("scored", "outcome", "pay"),
    [
        ("all t1", "Victory", 750),
        ("o2 t1 t3", "Victory", 500),
        ("o1 t1", "Draw", 250),
        ("o3 t2", "Defeat", 250),
    ],
)
def test_the_points_decide_the_result_and_the_pay(scored, outcome, pay):
    game = under_contract()
    assert game.fight(result="points", scored=scored.split()) == pay
    assert next(iter(game.campaign.battles.values())).result.outcome == outcome


def test_an_objective_may_score_each_time_and_a_result_may_not_deny_the_points():
    game = under_contract(track=["objective raid, attacking"], scale=2)
    game.next_track()
    with pytest.raises(KitgenError, match="The points are 300 to 200, which is no defeat"):
        game.do("battle.report", result="defeat", times={"O2": 3, "T2": 2})
    with pytest.raises(KitgenError, match="Nothing says who won"):
        game.do("battle.report")
    assert game.fight(result="points", times={"O2": 3, "T2": 2}) == 2 * 500


def test_a_track_from_the_book_takes_its_own_objectives():
    game = under_contract()
    game.next_track()
    game.do("battle.goals", ours=["Hold the bridge=200", "Take a crate: 50 VP each"], turns=7)
    assert game.fight(result="points", scored=["hold the bridge", "t2"], times={"o2": 1}) == 750


@pytest.mark.rules("chaos.salvage")
@pytest.mark.parametrize(
    ("track", "result", "term", "roll", "earned"),
    [
        ("assault, attacking", "victory", "50%", 4, [474, 108]),
        ("assault, attacking", "victory", "exchange", 4, [237, 54]),
        ("assault, attacking", "victory", "50%", 3, []),
        ("assault, attacking", "defeat", "50%", 4, []),
        ("recon, attacking", "victory", "50%", 4, []),
        ("pursuit, defending", "victory", "50%", 4, []),
        ("strike, attacking", "victory", "50%", 4, [474]),
        ("strike, attacking", "defeat", "50%", 4, [108]),
    ],
)
def test_the_track_says_who_salvages(track, result, term, roll, earned):
    game = under_contract(track=[track], salvage=term).dice("chaos.salvage", roll, roll)
    game.fight(LOCUST, ATLAS, result=result, damage={"E1": "inoperable", "E2": "inoperable"})
    assert game.entries("salvage") == earned


@pytest.mark.rules("chaos.salvage")
def test_a_wreck_is_kept_for_the_employers_share_and_repaired_apart():
    game = under_contract().dice("chaos.salvage", 8)
    assert game.fight(LOCUST, salvage=["E1"]) == 500 + 43 - 216
    game.do("unit.repair", unit="locust")
    assert game.entries("repairs") == [-100, 60]
    game = under_contract(salvage="exchange")
    with pytest.raises(KitgenError, match="keeping a wreck takes a 10% share"):
        game.fight(LOCUST, salvage=["E1"])


@pytest.mark.rules("chaos.support")
def test_battle_support_pays_all_repairs_and_a_share_of_a_lost_unit():
    game = under_contract(support="battle 50").dice("chaos.salvage", 3)
    # The Griffin is worth 1,272 BV, and so sells for 636.
    assert game.fight(damage={"A1": "inoperable", "A2": "crippled"}, hits={"A1": 6}) == 500 + 318
    assert ([*game.company.people], len(game.company.units)) == (["bo"], 1)


@pytest.mark.rules("chaos.repair-time")
@pytest.mark.parametrize(("roll", "fit"), [(9, 1), (10, 2)])
def test_between_two_tracks_of_a_month_the_dice_say_what_is_ready(roll, fit):
    game = League().dice("chaos.repair-time", roll)
    game.sign(schedule="2-0-0")
    game.fight(damage={"A1": "heavy", "A2": "light"})
    assert len(game.next_track().picked) == fit


@pytest.mark.rules("chaos.costs", "chaos.alpha-strike")
@pytest.mark.parametrize(
    ("played", "left", "paid"), [("classic", 1, [60, 30]), ("as", 2, [30, 30])]
)
def test_a_month_heals_two_wounds_or_in_alpha_strike_one(played, left, paid):
    game = under_contract(played, support="none")
    game.fight(hits={"ann": 3})
    game.run_to(date(3025, 2, 2))
    assert game.company.people["ann"].hits == left
    assert [-amount for amount in game.entries("repairs")] == paid


def test_a_repair_waits_for_the_money_and_never_overdraws():
    game = under_contract(cash=0, support="none", schedule="1-0-0", track=["assault"])
    game.fight(result="defeat", damage={"A1": "crippled"})  # -150 - 500 + 550 + 250 leaves 150
    assert (game.cash, game.griffin.is_paid_for) == (150, False)
    game.run_to(date(3025, 3, 2))
    assert (game.cash, game.griffin.state) == (150 + 2 * 50 - 165, "undamaged")


@pytest.mark.rules("chaos.pilots")
def test_pilots_share_at_most_200_for_each_scale():
    game = under_contract()
    game.do("unit.add", name=LOCUST)
    game.do("person.hire", name="Eve", named=True)
    with pytest.raises(KitgenError, match="at most 66 SP"):
        game.fight(pilot_pay=67)
    game.do("person.hire", name="Fay", named=True)
    with pytest.raises(KitgenError, match="4 named pilots at most"):
        game.do("person.hire", name="Gus", named=True)


@pytest.mark.rules("chaos.handicap")
def test_the_side_with_the_lower_handicap_gets_more_support():
    game = under_contract(options={"opfor_limit": "off"})
    game.do("person.set", person="ann", gunnery=3, piloting=4)
    # (12 + 4 + 0) / 2 = 8, for 80 BV, which is 4 support points.
    assert goals.support_in_words(game.rules, game.next_track()) == (
        "32 BSP",
        "32 BSP, and 4 more for handicap",
    )


@pytest.mark.rules("chaos.scale")
def test_a_force_keeps_within_its_scale_and_the_enemy_follows_it():
    game = under_contract()
    game.do("unit.add", name=ATLAS)
    game.do("person.hire", name="Eve")
    battle = game.next_track()
    assert [game.company.units[key].name for key in battle.picked] == [GRIFFIN, SHADOW_HAWK]
    with pytest.raises(KitgenError, match="worth 3,169 BV, and Scale 1 allows 3 worth 3,000"):
        game.do("battle.pick", unit=["atlas", "griffin"])
    game.do("battle.pick", unit=["griffin"])
    assert forces.points_of(game.rules, battle.enemies.values()) == pytest.approx(1272, rel=0.08)


def test_as_written_the_enemy_fills_the_scale_and_comes_from_the_shelf():
    game = under_contract(options={"opfor_limit": "off"})
    game.campaign.shelf = [Mini(name=name) for name in ("Atlas", "Hunchback", "Wasp")]
    enemies = game.next_track().enemies.values()
    assert 2700 <= forces.points_of(game.rules, enemies) <= 3000
    assert {unit.mini for unit in enemies} <= {"Atlas", "Hunchback", "Wasp"}


@pytest.mark.rules("chaos.costs")
def test_buying_selling_and_training_the_command():
    game = League(cash=5000)
    with pytest.raises(KitgenError, match="only at a hiring hall"):
        game.do("market.buy", model=LOCUST)
    game.do("company.travel", world="Galatea")
    with pytest.raises(KitgenError, match=r"Atlas AS7-K.*30"):
        game.do("market.buy", model="Atlas AS7-K")
    game.do("market.buy", model=LOCUST)
    game.do("unit.sell", unit="locust")
    for training in ({"formation": "Strike"}, {"learn": "Ambush"}, {"learn": "Rally"}):
        game.do("company.train", **training)
    game.do("company.train", learn="Feint", forget="ambush")
    assert game.cash == 5000 - 300 - 432 + 216 - 500 - 250 - 500 - 250


def opposed(game="classic"):
    league = League(game)
    rival, first = league.add_rival(), league.sign(track=["strike, attacking"] * 2)
    terms = {"pay": "100%", "support": "none", "transport": "100%", "salvage": "50%"}
    league.by(rival, "contract.add", opposes=first.id, mission="garrison", **terms)
    league.by(rival, "contract.sign")
    return league, rival


def test_one_report_settles_both_sides():
    game, rival = opposed()
    game.dice("chaos.salvage", 9)
    gained = game.fight(
        result="points", scored=["O1", "O2", "T1"], damage={"A1": "light", "E2": "inoperable"},
        ammo={"A1": 0, "A2": 0, "E1": 1, "E2": 0}, hits={"di": 1}, best=["A1", "E1"],
        rival_pilot_pay=50,
    )  # fmt: skip
    # The Shadow Hawk sells for 532. Their 3,000 is whole, since pay and maintenance cancel out.
    assert gained == 500 + 106 - (28 - 16)
    assert game.campaign.cash(rival) == 3000 + 250 - 100 - 275 - 10 - 30
    assert [person.xp for person in rival.people.values()] == [70, 50]
    assert [battle.result.outcome for battle in game.campaign.battles.values()] == [
        "Victory",
        "Defeat",
    ]
    assert (len(game.rolls("chaos.salvage")), game.campaign.prompts) == (1, {})


def test_in_alpha_strike_both_sides_cards_go_on_the_one_report():
    game, rival = opposed("alpha-strike")
    game.next_track()
    game.by(rival, "battle.report", result="victory", armor={"E1": 2}, structure={"A1": 1})
    assert (game.griffin.state, rival.units["griffin-grf-1n"].state) == ("light", "heavy")
    assert game.entries("combat-pay") == [0, 250]  # theirs is posted first


def test_a_side_that_gives_up_earns_nothing_and_one_that_leaves_is_replaced():
    game, rival = opposed()
    game.next_track()
    game.by(rival, "battle.refuse")
    assert (game.cash, game.campaign.cash(rival)) == (2900 + 500, 3000)
    game.by(rival, "contract.close")
    assert game.next_track().enemy == "Draconis Combine"


def test_the_enemys_objectives_are_worded_for_the_reader():
    track = track_of(under_contract().next_track())
    assert [each.text for each in track.objectives.values()] == [
        "Half of your units make an attack or cross the centre line",
        "Down half of the enemy’s BV",
        "Leave no enemy on the field",
        "Half of its units make an attack or cross the centre line",
        "Down half of your BV",
        "Leave none of your units on the field",
    ]


def test_no_commander_is_announced_who_would_never_come():
    game = under_contract()
    game.next_track()
    assert game.company.villains == {}


@pytest.mark.parametrize("played", ["classic", "alpha-strike"])
def test_the_gms_villain_stays_through_a_refit_and_within_the_scale(played):
    game = under_contract(played)
    battle = game.next_track()
    game.do("battle.edit", villain="Red Duke")
    (duke,) = (unit for unit in battle.enemies.values() if unit.villain)
    for change in ({"larger": True}, {"easier": True}, {"reset": True}):
        game.do("battle.refit", **change)
        named = [(u.pilot_name, u.name) for u in battle.enemies.values() if u.villain]
        assert named == [("Red Duke", duke.name)]
        assert forces.limits_at(game.rules, 1).allow(game.rules, battle.enemies.values())


def test_a_villain_of_a_written_track_loses_the_wreck_that_the_pool_takes():
    game = League()
    game.do("battle.add", track="strike", enemy=[LOCUST, ATLAS], villain="Red Duke")
    game.dice("chaos.salvage", 7, 7).do(
        "battle.report",
        result="defeat",
        damage={"E1": "inoperable", "E2": "inoperable"},  # the winner drags the Atlas clear
        kills={"E1": 2},
        fate={"E1": "escaped"},
    )
    (meeting,) = game.company.villains["red-duke"].meetings.values()
    assert (meeting.kills, meeting.unit_lost, meeting.was_beaten) == (2, True, False)
