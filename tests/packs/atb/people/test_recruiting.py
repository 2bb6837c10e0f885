from datetime import date
from decimal import Decimal

import pytest

from kitgen.model.company import Ownership, Rating
from kitgen.model.errors import KitgenError
from kitgen.model.people import Person, Role
from kitgen.model.staffing import Recruit
from kitgen.model.units import Machine
from kitgen.packs.atb.people.hiring import keep_up_strength, recruit_weekly
from kitgen.packs.atb.people.recruits import (
    add_dependents,
    dependents_of,
    offer_person,
    roll_dependents,
)
from kitgen.packs.atb.people.salaries import payroll
from kitgen.packs.base.roster.personnel import strike_off
from kitgen.packs.base.universe.machines import weight_class
from tests.playing import Table

MONDAY = date(3025, 1, 3)


def weekly(table, roll):
    recruit_weekly(table.dice("recruit.type", roll).turn, table.company)
    return next(reversed(table.company.staffing.recruits.values()), None)


def wait(table, key, unit=None, **facts):
    person = Person.model_validate({"name": key.title(), "role": "mechwarrior", **facts})
    table.company.staffing.recruits[key] = Recruit(person=person, unit=unit, lapses=MONDAY)
    return person


@pytest.mark.rules("cycle#5", "recruit.type", "recruit.skill", "recruit.unit", "recruit.origin")
def test_a_recruit_under_contract():
    table = Table(MONDAY)
    table.lance("alpha")
    table.person("clerk", "admin", function="hr")
    table.contract()
    table.dice("company.skill-level", 12).dice("company.abilities", 63)
    recruit = weekly(table.dice("recruit.unit", 9).dice("company.origin", 19), 10)

    assert (recruit.person.role, recruit.person.skills) == ("mechwarrior", (3, 4))
    assert recruit.person.abilities == ["Hot Dog"]
    assert weight_class(table.rules, recruit.unit) == "light"
    assert (recruit.person.origin, recruit.custom) == ("Solaris VII", True)


@pytest.mark.rules("recruit.type")
def test_every_row_of_the_weekly_roll():
    recruits = [weekly(Table(), roll) for roll in range(2, 13)]
    assert [recruit and recruit.person.role for recruit in recruits] == [
        "admin", "tech", "mechwarrior", "vehicle-crew", "infantry", None,
        "infantry", "vehicle-crew", "mechwarrior", "tech", "doctor",
    ]  # fmt: skip
    assert recruits[4].unit.kind == "infantry"


@pytest.mark.rules("recruit.type", "recruit.tech-type")
def test_a_company_with_fighters_draws_their_pilots_and_techs():
    table = Table().dice("recruit.tech-type", 4, 1, 4)
    assert [weekly(table, 3).person.trade for _ in range(2)] == ["’Mech tech", "Mechanic"]
    table.unit("sparrowhawk", kind="fighter")
    assert weekly(table, 3).person.trade == "Aerospace tech"
    assert weekly(table, 5).person.role == "aerospace-pilot"


@pytest.mark.rules("recruit.unit")
def test_a_crew_is_rolled_unless_it_brings_a_vehicle():
    table = Table().dice("recruit.unit", 7, 12).dice("recruit.crew", 6)
    on_foot, driving = weekly(table, 9), weekly(table, 9)
    assert (on_foot.unit, on_foot.person.crew) == (None, 6)
    assert weight_class(table.rules, driving.unit) == "heavy"
    assert driving.person.crew == (4 if driving.unit.tons == 60 else 5)


@pytest.mark.rules("recruit.type")
def test_as_printed_a_recruit_is_gone_by_the_next_monday():
    table = Table(MONDAY, cash=1_000_000, recruits_wait="week").dice("recruit.type", 12, 7)
    table.advance(date(3025, 1, 10))
    (key,) = table.company.staffing.recruits
    table.advance(1)
    with pytest.raises(KitgenError, match="stopped waiting"):
        table.do("person.hire", recruit=key)


def test_every_recruit_of_the_month_is_there_when_the_calendar_stops():
    table = Table(MONDAY, cash=1_000_000, fitted=True).dice("recruit.type", 12, 12, 12, 12, 12)
    offer_person(table.turn, table.company, Person(name="Defector", role="tech", skill="green"), "")
    table.advance(date(3025, 2, 1))
    recruits = table.company.staffing.recruits
    assert [recruit.lapses.day for recruit in recruits.values()] == [1, 1, 1, 1, 1, 6]
    table.do("person.hire", recruit=next(iter(recruits)))
    assert len(table.company.people) == 1
    while table.turn.today.day < 3:
        table.advance(date(3025, 2, 3))
    assert len(recruits) == 1


def test_the_calendar_stops_for_a_recruit_only_after_a_loss():
    table = Table(MONDAY).dice("recruit.type", 12, 12)
    table.person("doc", "doctor")
    strike_off(table.turn, table.company, "doc")
    table.advance(10)
    assert table.turn.today == MONDAY
    table.do("person.decline", recruit=next(iter(table.company.staffing.recruits)))
    table.advance(10)
    assert table.turn.today == date(3025, 1, 13)


@pytest.mark.parametrize(
    ("stops", "roll", "day"),
    [("replacements", 10, 8), ("mechwarriors", 10, 3), ("mechwarriors", 12, 8), ("all", 12, 3)],
)
def test_the_gm_chooses_which_recruits_stop_the_calendar(stops, roll, day):
    table = Table(MONDAY, recruit_stops=stops).dice("recruit.type", roll)
    table.lance("alpha")
    table.advance(5)
    assert table.turn.today == date(3025, 1, day)


@pytest.mark.rules("cycle#6", "recruit.paid")
def test_paid_recruiting_in_debt():
    table = Table(MONDAY, cash=-1)
    table.company.rating = Rating.B
    table.person("clerk", "admin", function="hr", skill="veteran")
    table.dice("recruit.paid", 9).do("person.recruit", role="mechwarrior")

    assert table.rolls("recruit.paid")[0].total == 6
    assert [r.person.role for r in table.company.staffing.recruits.values()] == ["mechwarrior"] * 2
    assert table.entries("hiring") == [-100_000]
    with pytest.raises(KitgenError, match="10 Jan 3025"):
        table.do("person.recruit", role="tech")


@pytest.mark.rules("recruit.paid")
def test_no_paid_recruiting_on_contract():
    table = Table(cash=1_000_000)
    table.lance("alpha")
    table.contract()
    with pytest.raises(KitgenError, match="on contract"):
        table.do("person.recruit", role="tech")


@pytest.mark.rules("example.company-recruit", "company.ownership", "money.hiring-fee")
def test_an_employee_is_paid_for_the_mech():
    table = Table(cash=1_751_799)
    mech = Machine(name="Griffin", tons=55, price=Decimal(3_500_000))
    person = wait(table, "voss", mech, gunnery=6, piloting=7)
    with pytest.raises(KitgenError, match=r"1,751,800\.00"):  # with two months of 1,500 × 0.6
        table.do("person.hire", recruit="voss")
    table.turn.post(table.company, Decimal(1), "capital", "A coin")
    table.do("person.hire", recruit="voss")
    assert (table.entries("purchases"), table.entries("hiring")) == ([-1_750_000], [-1_800])
    assert any("1,800.00 (Hiring fee)" in line.text for line in table.turn.lines)
    assert (person.brought, table.company.unit_of("voss").name) == (
        "medium introductory",
        "Griffin",
    )


@pytest.mark.rules("example.company-recruit", "company.shares", "xp.level-up")
def test_a_shareholder_gets_shares_for_the_mech():
    table = Table(cash=1_800)
    table.lance("alpha", tons=[50] * 5)
    table.company.ownership = Ownership.SHARES
    mech = Machine(name="Griffin", tons=55, price=Decimal(3_500_000))
    person = wait(table, "voss", mech, gunnery=6, piloting=7, xp=25)
    table.do("person.hire", recruit="voss")
    assert (person.shares, table.cash) == (1, 0)
    for skill in ("gunnery", "gunnery", "piloting", "piloting"):
        table.do("person.train", person="voss", subject=skill)
    table.do("person.promote", person="voss")
    assert person.shares == 3


@pytest.mark.rules("money.hiring-fee")
def test_a_veteran_tech_costs_two_months_and_a_defector_nothing():
    table = Table(cash=2_560)
    table.do("person.add", name="Wrench", role="tech", skill="veteran")
    turncoat = Person(name="Turncoat", role=Role.MECHWARRIOR, gunnery=4, piloting=5)
    table.do("person.hire", recruit=offer_person(table.turn, table.company, turncoat, "Captured"))
    assert table.entries("hiring") == [-2_560]
    assert table.company.commander == "turncoat"


@pytest.mark.rules("cycle#22", "dependents.roll")
@pytest.mark.parametrize(
    ("rating", "roll", "heads", "change"),
    [("B", 8, 40, 2), ("F", 3, 40, -1), ("C", 4, 50, -1), ("C", 6, 50, 1), ("C", 6, 49, 0)],
)
def test_dependents_come_and_go_by_the_head_count(rating, roll, heads, change):
    table = Table().dice("dependents.roll", roll)
    table.company.rating = Rating(rating)
    table.person("platoon", "infantry", crew=heads - 3)
    add_dependents(table.turn, table.company, "test", 3)
    roll_dependents(table.turn, table.company)
    assert len(dependents_of(table.company)) == 3 + change


@pytest.mark.rules("dependents.roll")
def test_a_dependent_saves_an_astechs_wage():
    table = Table()
    table.person("wrench", "tech")
    add_dependents(table.turn, table.company, "test", 2)
    assert payroll(table.rules, table.company).amount == 800 + 4 * 400


def test_unattended_play_hires_for_an_empty_mech_and_no_more():
    table = Table(cash=10_000, unattended=True)
    table.lance("alpha", tons=[50] * 12)
    strike_off(table.turn, table.company, "alpha-pilot-2")
    wait(table, "green", gunnery=6, piloting=7)
    wait(table, "ace", gunnery=4, piloting=5)
    keep_up_strength(table.turn, table.company)
    assert table.company.units["alpha-2"].pilot == "ace"
    assert list(table.company.staffing.recruits) == ["green"]
