"""Ratings, checks, purses, posts and promotion."""

from datetime import date

import pytest

from kitgen.packs.atb.battles.tactics import initiative_bonus
from kitgen.packs.atb.company.lances import muster
from kitgen.packs.base.battles.orders import mustered
from kitgen.packs.base.roster.skills import ranked_name
from kitgen.packs.pbp import buying, posts
from kitgen.packs.pbp.characters import Check, ratings_of, target_of, unit_roll_target
from tests.packs.pbp.forum import CO, FOURTH, THIRD, XO, Forum


@pytest.mark.rules("pbp.characters", "pbp.checks")
def test_a_character_is_entered_with_ratings_that_set_the_targets():
    table = Forum()
    table.do("person.add", name="Mara", free=True, mental=2, x_tech=3, leadership=1, cash=500)

    mara, plain = (ratings_of(table.rules, table.company, key) for key in ("mara", XO))
    assert [target_of(table.rules, mara, check) for check in Check] == [6, 7, 5, 5]
    assert {name: value for name, value in plain.items() if value} == {"mental": 1}
    assert table.character("mara").cash == 500


@pytest.mark.parametrize(("roll", "verdict"), [(6, "Failed"), (7, "Passed")])
def test_a_check_meets_or_beats_its_target(roll, verdict):
    table = Forum()
    table.dice("pbp.checks", roll).do("person.check", person=XO, kind="mental")
    assert table.said.endswith(f"{roll}, needing 7. {verdict}.")


@pytest.mark.rules("pbp.electronics", "pbp#12")
@pytest.mark.parametrize(("roll", "mode"), [(8, "Passive"), (10, "Partial"), (11, "Active")])
def test_a_shortfall_in_x_tech_makes_electronics_harder(roll, mode):
    table = Forum()
    table.do("person.set", person=XO, mental=2)
    table.dice("pbp.checks", roll).do("person.check", person=XO, kind="electronics")
    assert f"needing 9. {mode}." in table.said


def test_purses_take_salaries_and_payments():
    table = Forum(cash=1_000_000)
    table.advance(1)
    assert table.character(XO).cash == 1500  # a Regular MechWarrior's salary

    before = table.cash
    table.do("person.pay", person=XO, amount=8500)
    assert (table.character(XO).cash, before - table.cash) == (10_000, 8500)
    table.refuses("has 10,000.00", "person.pay", person=XO, amount=-10_001)


def test_the_shareholders_cut_reaches_the_purses_to_the_cent():
    table = Forum(today=date(3025, 1, 31))
    table.company.people[CO].shares, table.company.people[XO].shares = 2, 1
    table.turn.post(table.company, -100, "shareholders", "Cut")
    table.advance(1)
    assert [str(table.character(key).cash) for key in (CO, XO)] == ["66.66", "33.34"]


@pytest.mark.rules("pbp.initiative", "pbp.transport", "pbp#3")
def test_the_co_and_xo_set_initiative_transport_and_the_unit_roll():
    table = Forum()
    rules, company = table.rules, table.company
    assert posts.initiative(rules, company, with_co=False) == 0

    table.with_xo().fight()
    ready = mustered(rules, company, table.battle)
    assert initiative_bonus(rules, company, ready) == 6
    assert ready.orders.commander == "2nd Lt. Alpha-Pilot-1"  # though the XO has more ranks
    assert posts.initiative(rules, company, with_co=False) == 1
    assert buying.transport_allowance(company) == 125
    assert unit_roll_target(rules, company) == 4


@pytest.mark.rules("pbp.posts")
def test_the_one_logistics_post_needs_a_rank_and_is_named_by_it():
    table = Forum().with_lo(mental=1)
    table.refuses("holds a rank", "person.appoint", person=FOURTH, post="qm")
    table.refuses("is the CO", "person.appoint", person=CO, post="lo")
    assert posts.post_title(table.company, THIRD) == "LO"

    table.character(FOURTH).nco_rank = 1
    table.do("person.appoint", person=FOURTH, post="lo")
    assert [posts.post_title(table.company, key) for key in (THIRD, FOURTH)] == ["", "QM"]


def test_the_xo_succeeds_and_nobody_is_demoted():
    table = Forum().with_xo()
    table.company.people[THIRD].rank = 3
    table.do("person.remove", person=CO)
    assert table.company.commander == XO
    assert (table.character(XO).post, table.company.people[THIRD].rank) == (None, 3)


def test_a_lance_deploys_without_an_officer():
    table = Forum()
    table.do("unit.assign", unit="alpha-1", lance="none")
    assert muster(table.rules, table.company, "alpha", None).problem == ""


def candidate(points=12):
    table = Forum(points=points)
    table.do("person.set", person=XO, mental=2, leadership=2, cash=150_000)
    return table


@pytest.mark.rules("pbp.promotion", "pbp#5")
@pytest.mark.parametrize(
    ("rolls", "after"),
    [((6, 8), (2, 50_000, 1, 25)), ((6, 7), (12, 150_000, 0, 0)), ((5, 12), (12, 150_000, 0, 0))],
)
def test_ocs_is_paid_for_only_when_both_rolls_pass(rolls, after):
    table = candidate().dice("pbp.unit-roll", rolls[0]).dice("pbp.promotion", rolls[1])
    table.do("person.promote", person=XO, kind="ocs")
    person = table.company.people[XO]
    assert (table.points, table.character(XO).cash, person.rank, person.xp) == after


def test_a_second_attempt_takes_the_cos_availability_roll():
    table = candidate().dice("pbp.unit-roll", 2, 2)
    table.do("person.promote", person=XO, kind="ocs")
    assert table.character(CO).rolls_spent == 0
    table.do("person.promote", person=XO, kind="ocs")
    table.refuses("no availability roll left", "person.promote", person=XO, kind="ocs")


def test_points_and_cash_are_checked_before_any_roll():
    table = candidate(points=9)
    table.refuses("10 unit points, and the company has 9", "person.promote", person=XO, kind="ocs")
    table.do("company.award", points=1)
    table.refuses("100,000.00, and .* 0.00", "person.promote", person=THIRD, kind="corporal")
    assert not table.turn.rolls


@pytest.mark.rules("pbp#13")
def test_the_limits_on_promotion():
    table = candidate(points=40)
    table.person("fifth")
    table.do("person.set", person=XO, leadership=3)
    table.company.people[XO].rank = 1
    table.refuses("6 members, and this one has 5", "person.promote", person=XO, kind="xo")
    table.refuses("both officer and NCO", "person.promote", person=XO, kind="corporal")
    table.character(THIRD).nco_rank, table.character(FOURTH).nco_rank = 2, 1
    table.refuses("A lance has one Sergeant", "person.promote", person=FOURTH, kind="sergeant")
    assert ranked_name(table.rules, table.company.people[THIRD]) == "Sgt. Alpha-Pilot-3"

    table.person("sixth")
    table.dice("pbp.unit-roll", 8).dice("pbp.promotion", 10)
    table.do("person.promote", person=XO, kind="xo")
    assert (posts.post_title(table.company, XO), table.company.people[XO].rank) == ("XO", 2)
