"""Guests, support, the fire plan, unit points and perks."""

import pytest

from kitgen.model.errors import KitgenError
from kitgen.packs.base.battles.orders import mustered
from kitgen.packs.pbp.artillery import first_target
from kitgen.packs.pbp.characters import members, ratings_of
from kitgen.packs.pbp.freelancers import pool_of
from kitgen.packs.pbp.state import Character, Pool, Ride, read
from tests.packs.pbp.forum import CO, THIRD, XO, Forum


def pool(table):
    return read(table.campaign, Pool).freelancers


def drafted():
    table = Forum().fight()
    table.do("freelancer.add", name="Vex", model="Stinger STG-3R", mental=2)
    table.do("mission.draft", freelancer="vex", fee=40_000)
    return table


@pytest.mark.rules("pbp.freelancers")
def test_a_freelancer_fights_one_mission_and_is_no_member():
    table = drafted()
    assert (len(members(table.company)), pool(table)) == (4, {})
    table.win(damage={"Vex": "heavy"}, hits={"Vex": 1})

    vex = pool(table)["vex"]
    assert (vex.unit.state, vex.person.hits, read(vex.person, Character).cash) == (
        "heavy",
        1,
        40_000,
    )
    assert read(vex.unit, Ride).familiarity == {"vex": 1}
    assert (len(table.company.people), len(table.company.units)) == (4, 4)
    assert table.entries("freelancers") == [-40_000]
    table.do("contract.close")
    assert (vex.unit.state, vex.person.hits) == ("undamaged", 0)


def test_a_guests_mech_is_not_the_hosts_to_sell():
    drafted().refuses("only guests", "unit.sell", unit="stinger")


def test_a_dead_freelancer_costs_the_host_no_payout():
    table = drafted().win(hits={"Vex": 6})
    assert (pool(table), table.entries("payouts"), table.company.fallen) == ({}, [], [])


def test_guests_go_home_from_a_mission_that_is_called_off():
    table = drafted()
    table.do("contract.close")
    assert (list(pool(table)), len(table.company.units)) == (["vex"], 4)


def test_an_amendment_does_not_send_a_guest_home_twice():
    table = drafted().win()
    table.do("battle.amend", damage={"alpha-1": "light"})
    assert (list(pool(table)), len(table.company.people)) == (["vex"], 4)


def test_a_member_may_go_freelance_and_join_again():
    table = Forum()
    table.do("freelancer.release", person=THIRD, with_unit=True)
    assert (THIRD in table.company.people, pool(table)[THIRD].unit.tons) == (False, 30)
    table.do("freelancer.join", freelancer=THIRD)
    assert (table.company.unit_of(THIRD).tons, pool(table)) == (30, {})


def test_a_loan_moves_the_fee_and_the_member_comes_back_as_they_fared():
    table = Forum().fight()
    hawks = table.rival()
    table.do_as(hawks, "mission.lend", person=THIRD, to="wolves", fee=250_000, terms="First pick")
    told = {line.audience for line in table.turn.lines if "First pick" in line.text}
    assert (told, table.campaign.cash(hawks)) == ({"wolves", "hawks"}, 250_000)
    assert table.entries("freelancers")[0] == -250_000

    table.win(damage={"alpha-3-2": "light"})
    unit = hawks.units["alpha-3"]
    assert (unit.state, unit.pilot, unit.lance) == ("light", THIRD, "alpha")
    assert read(unit, Ride).familiarity == {THIRD: 1}
    assert table.company.units["alpha-3"].state == "undamaged"


@pytest.mark.rules("pbp#13")
@pytest.mark.parametrize("who", [CO, XO])
def test_neither_the_co_nor_the_xo_is_lent(who):
    table = Forum().with_xo()
    table.rival()
    table.refuses("never lent", "mission.lend", person=who, to="hawks")


@pytest.mark.rules("pbp.unit-points")
@pytest.mark.parametrize(
    ("report", "points"),
    [
        ({"result": "victory"}, 3),
        ({"result": "victory", "objectives": 3}, 5),
        ({"result": "defeat"}, 0),
        ({"result": "defeat", "objectives": 1}, 1),
        ({"result": "victory", "points": 7}, 7),
    ],
)
def test_a_mission_earns_a_point_an_objective_and_two_for_victory(report, points):
    table = Forum().fight()
    table.do("battle.report", **report)
    assert table.points == points


def test_an_amended_result_moves_the_points():
    table = Forum().fight()
    table.do("battle.report", result="defeat")
    table.do("battle.amend", result="victory", damage={"e3": "inoperable", "e1": "inoperable"})
    assert (table.points, table.battle.cache_claimed) == (3, False)


@pytest.mark.rules("pbp.summary-ending")
def test_the_report_prints_a_summary_endings_level():
    table = Forum().fight()
    table.do("battle.report", result="defeat", ending="At all cost")
    assert "Damage accepted: At all cost" in " ".join(table.battle.result.remarks)


@pytest.mark.rules("pbp.support", "pbp#3")
@pytest.mark.parametrize(("kind", "target"), [("pegasus-scout", 10), ("pegasus-ew", 12)])
def test_a_pegasus_needs_its_unit_roll_and_a_failure_is_free(kind, target):
    table = Forum(points=2).fight()
    table.dice("pbp.unit-roll", target - 1).do("mission.support", kind=kind)
    assert (table.points, table.battle.friends) == (2, {})
    table.refuses("one attempt", "mission.support", kind=kind)

    table = Forum(points=2).fight()
    table.dice("pbp.unit-roll", target).do("mission.support", kind=kind)
    assert (table.points, table.battle.friends["al1"].tons) == (0, 35)
    table.do("battle.report", result="defeat", damage={"AL1": "destroyed"})
    assert table.points == -4


@pytest.mark.rules("pbp#8")
def test_a_bombardment_is_two_dice_and_the_cos_rank_in_rounds():
    table = Forum(points=1).fight().dice("pbp.unit-roll", 5).dice("pbp.support", 7)
    table.do("mission.support", kind="bombardment")
    assert (table.points, table.mission.support["bombardment"].rounds) == (0, 8)
    table.do("mission.plot", hex="0812", round="heap", count=8)
    assert "0812" not in table.said
    table.refuses("0 rounds left", "mission.plot", hex="0813", round="he")
    table.refuses("takes 1 unit point", "mission.support", kind="mission-support")


@pytest.mark.rules("pbp#13", "pbp.mission-fire-support")
def test_support_rounds_are_plotted_by_turn_and_four_at_most():
    table = Forum(points=1).fight().dice("pbp.unit-roll", 5).dice("pbp.support", 7)
    table.do("mission.support", kind="mission-support")
    table.do("mission.plot", hex="0101", round="smoke", turn=2, count=4)
    fifth = {"hex": "0102", "round": "copperhead", "turn": 2}
    table.refuses("5 rounds in one turn", "mission.plot", **fifth)
    table.refuses("Add --turn", "mission.plot", hex="0102", round="smoke")
    table.do("mission.guns", per_turn=5)
    table.do("mission.plot", **fifth)
    assert sum(shot.count for shot in table.mission.fire_plan) == 5


@pytest.mark.rules("pbp.spotter-capture", "pbp#9")
@pytest.mark.parametrize(("roll", "target", "stays"), [(5, 9, True), (4, 11, False)])
def test_a_safe_spotter_lowers_the_target_and_a_captured_one_is_gone(roll, target, stays):
    table = Forum().fight()
    table.do("unit.add-platoon", name="Eyes")
    platoon = list(table.company.units)[-1]
    table.do("mission.guns", gun="Long Tom", skill="veteran")
    table.dice("pbp.spotter-capture", roll).do("mission.spot", unit=platoon, trained=True)
    assert first_target(table.rules, table.mission) == target
    assert (platoon in table.company.units, len(table.company.people) == 5) == (stays, stays)


@pytest.mark.rules("pbp.perks")
def test_a_perk_costs_familiarity_with_that_machine_and_the_pilots_own_cash():
    table = Forum()
    table.do("person.set", person=XO, cash=120_000)
    table.refuses("1 familiarity, and .* has 0", "perk.develop", person=XO, perk="Steady")
    table.fight().refuses("on a mission", "perk.develop", person=XO, perk="Steady")
    table.win().do("perk.develop", person=XO, perk="Steady")

    ride = read(table.company.units["alpha-2"], Ride)
    assert (ride.familiarity, table.character(XO).cash) == ({XO: 0}, 20_000)
    assert [(perk.name, perk.pilot) for perk in ride.perks] == [("Steady", XO)]


def test_an_heirloom_grants_a_missing_option_only_while_it_is_ridden():
    table, free = Forum(), {"person": CO, "points": 0, "price": 0}
    table.refuses("not an heirloom", "perk.develop", **free, perk="A", grants="tactics")
    table.do("perk.heirloom", unit="alpha-1")
    table.refuses("No heirloom grants", "perk.develop", **free, perk="A", grants="tinker")
    table.do("perk.develop", **free, perk="A", grants="tactics")
    with pytest.raises(KitgenError, match="grants one option"):
        table.do("perk.develop", **free, perk="B", grants="missiles")

    table.fight()
    assert mustered(table.rules, table.company, table.battle).orders.tactics == 1
    table.do("unit.assign", unit="alpha-1", pilot="none")
    assert ratings_of(table.rules, table.company, CO)["tactics"] == 0


def test_the_packs_own_entries_can_be_amended_but_not_points_that_are_spent():
    table = Forum().fight().win(points=5)
    table.do("battle.amend", points=2)
    assert table.points == 2
    table.do("company.award", points=-2)
    table.refuses("has spent 2 unit points", "battle.amend", points=0)


def test_an_amendment_reaches_a_freelancer_who_has_gone_home():
    table = drafted().win()
    pool = pool_of(table.turn)
    table.do("battle.amend", hits={"vex": 2}, damage={"vex": "heavy"})
    assert (pool["vex"].person.hits, pool["vex"].unit.state) == (2, "heavy")
    table.do("battle.amend", hits={"vex": 6})
    assert "vex" not in pool
    table.do("battle.amend", hits={"vex": ""}, damage={"vex": ""})
    assert pool == pool_of(drafted().win().turn)


def test_an_amendment_reaches_a_member_who_was_lent():
    table = Forum().fight()
    hawks = table.rival()
    table.do_as(hawks, "mission.lend", person=THIRD, to="wolves")
    table.win(damage={"alpha-3-2": "light"}, hits={"alpha-3-2": 6})
    assert THIRD not in hawks.people

    table.do("battle.amend", damage={"alpha-3-2": "heavy"}, hits={"alpha-3-2": 1})

    assert (hawks.units["alpha-3"].state, hawks.units["alpha-3"].pilot) == ("heavy", THIRD)
    assert (hawks.people[THIRD].hits, hawks.fallen, table.campaign.cash(hawks)) == (1, [], 0)
