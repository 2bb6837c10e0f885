from datetime import date
from fractions import Fraction

import pytest

from kitgen.model.company import Journey, Ownership, PastContract, Rating
from kitgen.model.errors import KitgenError
from kitgen.model.staffing import RetentionRound
from kitgen.packs.atb.people.recruits import add_dependents, offer_person
from kitgen.packs.atb.people.retention import (
    chance_of_leaving,
    retain_prudently,
    retention_risks,
    tire,
)
from tests.playing import Table


def company_of(rating="C", **options):
    """A commander, and a round that is due."""
    table = Table(cash=10_000_000, **options)
    table.person("boss", rank=3)
    table.company.commander, table.company.rating = "boss", Rating(rating)
    table.company.staffing.next_round = RetentionRound(date=table.turn.today)
    return table


def risks(table):
    found = retention_risks(table.rules, table.campaign, table.company, table.turn.today)
    return {risk.key: risk for risk in found}


@pytest.mark.rules("cycle#23", "retention.roll")
@pytest.mark.parametrize(("bonus", "total", "paid"), [([], 4, []), (["voss"], 5, [-150_000])])
def test_an_old_officer_after_a_failure(bonus, total, paid):
    table = company_of("D", fatigue="on")
    table.person("voss", gunnery=3, piloting=4, rank=1, born=3025 - 52)
    table.company.staffing.fatigue = 12
    table.company.record.append(PastContract(employer="marik", verdict="failure"))
    table.dice("retention.roll", 8).do("person.retain", bonus=bonus)

    decision = table.company.staffing.last_round.decisions["voss"]
    assert (decision.total, decision.left) == (total, not bonus)
    assert ("voss" in table.company.people) == bool(bonus)
    assert table.entries("bonuses") == paid
    assert str(decision.bonus) == ("150000.00" if bonus else "0.00")  # as it reads back


@pytest.mark.rules("fault#8")
@pytest.mark.parametrize(("roll", "payouts"), [(4, []), (3, [-50_000])])
def test_a_bonus_is_paid_once_whatever_happens(roll, payouts):
    table = company_of()
    table.person("voss")
    table.dice("retention.roll", roll).do("person.retain", bonus=["voss", "Voss"])
    assert (table.entries("bonuses"), table.entries("payouts")) == ([-50_000], payouts)
    with pytest.raises(KitgenError, match="Nobody rolls until"):
        table.do("person.retain", bonus=["all"])


@pytest.mark.rules("fault#9", "officer.skills")
@pytest.mark.parametrize(("warriors", "stayers"), [(12, 12), (13, 1)])
def test_only_members_count_against_leadership(warriors, stayers):
    table = company_of()
    for number in range(warriors - 1):
        table.person(f"pilot-{number}")
    for _ in range(3):
        offer_person(table.turn, table.company, table.company.leader.model_copy(), "Captured")
    add_dependents(table.turn, table.company, "test", 3)
    table.dice("retention.roll", *[5] * 12).do("person.retain")
    assert sum(person.role.fights for person in table.company.people.values()) == stayers


@pytest.mark.rules("example.company-leadership", "company.leadership", "officer.skills")
@pytest.mark.parametrize(("size", "modifier"), [(18, 0), (19, -1), (35, -1), (36, -2)])
def test_each_group_has_its_own_limit(size, modifier):
    table = company_of()
    table.company.leader.leadership = 1
    table.person("voss")
    for number in range(size):
        table.person(f"tech-{number}", "tech")
    assert (risks(table)["tech-0"].total, risks(table)["voss"].total) == (modifier, 0)


@pytest.mark.rules("retention.roll")
@pytest.mark.parametrize(
    ("facts", "total"),
    [
        ({"gunnery": 7, "piloting": 8}, 2),
        ({"gunnery": 2, "piloting": 3}, -2),
        ({"born": 3025 - 49}, 0),
        ({"born": 3025 - 50}, -1),
        ({"role": "infantry", "crew": 28}, 1),
        ({"abilities": ["Tactical Genius"]}, -1),
        ({"abilities": ["Tactical Genius"], "rank": 1}, 1),
        ({"injuries": ["gunnery", "gunnery"]}, -2),
    ],
)
def test_personal_modifiers(facts, total):
    table = company_of()
    table.person("voss", **facts)
    assert risks(table)["voss"].total == total


@pytest.mark.rules("retention.roll")
def test_the_odds_are_exact():
    table = company_of("A*")
    table.person("voss", gunnery=2, piloting=3)
    table.company.rogue_since = table.turn.today
    risk = risks(table)["voss"]  # 4 - 4 - 1, so a 5 or less leaves
    assert chance_of_leaving(table.rules, risk) == Fraction(10, 36)
    assert chance_of_leaving(table.rules, risk, bonus=True) == Fraction(6, 36)


@pytest.mark.rules("retention.roll")
@pytest.mark.parametrize(("option", "rolling"), [("on", []), ("off", ["hero"])])
def test_who_does_not_roll(option, rolling):
    table = company_of(players_stay=option)
    table.person("hero", player="Sam")
    table.person("captive", bondsman=2)
    table.person("child", "dependent")
    assert list(risks(table)) == rolling
    with pytest.raises(KitgenError, match="does not roll"):
        table.do("person.retain", bonus=["captive"])


@pytest.mark.rules("retention.roll", "company.share-payout")
def test_a_contracts_end_calls_a_round_that_advancing_rolls():
    table = Table(date(3025, 1, 4), cash=1_000_000)
    table.lance("alpha")
    table.person("wrench", "tech")
    table.company.ownership, table.company.share_percent = Ownership.SHARES, 40
    contract = table.contract()
    table.do("contract.close", verdict="success")
    table.company.share_percent = 50  # a promise for the next contract buys nothing

    assert table.campaign.prompts["retention-wolves"].optional
    assert not table.rolls("retention.roll")
    assert risks(table)["alpha-pilot-2"].total == risks(table)["wrench"].total + 2
    table.dice("retention.roll", 12, 12, 12, 12).advance(1)
    assert table.company.staffing.last_round.contract == contract.id
    assert (len(table.rolls("retention.roll")), table.entries("bonuses")) == (4, [])


@pytest.mark.rules("retention.roll")
@pytest.mark.parametrize(("since", "due"), [(date(3024, 2, 1), True), (date(3024, 2, 2), False)])
def test_twelve_quiet_months_call_a_round(since, due):
    table = Table(date(3025, 2, 1))
    table.lance("alpha")
    table.company.staffing.settled_since = since
    table.advance(1)
    assert ("retention-wolves" in table.campaign.prompts) == due


@pytest.mark.rules("company.admin-functions")
def test_an_admin_changes_function_only_at_a_round():
    table = company_of()
    admin = table.person("clerk", "admin", function="command")
    table.dice("retention.roll", 12).do("person.retain")
    table.do("person.reassign", person="clerk", function="hr")
    assert admin.function == "human-resources"
    table.turn.today = date(3025, 1, 9)
    with pytest.raises(KitgenError, match="admin-functions"):
        table.do("person.reassign", person="clerk", function="transport")


def test_unattended_play_pays_only_to_keep_a_mech():
    table = company_of()
    table.person("owner", brought="medium introductory")
    table.unit("griffin", pilot="owner")
    table.person("wrench", "tech")
    retain_prudently(table.dice("retention.roll", 12, 12).turn, table.company)
    assert table.entries("bonuses") == [-50_000]


@pytest.mark.rules("cycle#29", "fatigue.month")
def test_fatigue_builds_up():
    table = Table(fatigue="on")
    table.lance("alpha")
    company = table.company

    def months(count):
        for _ in range(count):
            tire(table.turn, company)
        return company.staffing.fatigue

    assert months(1) == 0
    contract = table.contract(mission="recon-raid")
    assert months(3) == 9
    del table.campaign.contracts[contract.id]
    company.journey = Journey(to=company.place, left=table.turn.today, jumps=3)
    assert months(1) == 9
    company.journey = None
    contract = table.contract(mission="planetary-assault")
    assert months(2) == 13
    modifiers = risks(table)["alpha-pilot-2"].modifiers
    assert [line.value for line in modifiers if "fatigue" in line.label] == [-1]
    del table.campaign.contracts[contract.id]
    assert months(1) == 11
