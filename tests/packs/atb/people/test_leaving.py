import pytest

from kitgen.model.company import Ownership
from kitgen.model.errors import KitgenError
from kitgen.packs.atb.people.leaving import appeal, settle_death
from kitgen.packs.atb.people.recruits import dependents_of
from tests.playing import Table


@pytest.fixture
def table():
    return with_voss(class_price="stock")


def with_voss(**options):
    """A Veteran officer who joined with the Medium 'Mech that they still ride."""
    table = Table(cash=10_000_000, **options)
    table.person("boss", rank=3)
    table.company.commander = "boss"
    table.person("voss", gunnery=3, piloting=4, rank=1, brought="medium introductory")
    table.unit("griffin", tons=55, pilot="voss")
    return table


@pytest.mark.rules("cycle#24", "payout.cash", "payout.unit")
@pytest.mark.parametrize(
    ("unit", "paid"),
    [("archer", 300_000), ("lynx", 300_000), ("griffin", 3_300_000), ("none", 9_300_000)],
)
def test_a_leaver_is_owed_a_class(table, unit, paid):
    table.unit("archer", tons=70)
    table.unit("lynx", tons=55, tech="advanced")
    table.dice("payout.unit", 3).do("person.dismiss", person="voss")
    table.do("person.settle", person="voss", unit=unit)
    assert sum(table.entries("payouts")) == -paid
    assert set(table.company.units) == {"archer", "lynx", "griffin"} - {unit}
    assert not table.campaign.prompts
    with pytest.raises(KitgenError, match="Nobody is owed"):
        table.do("person.settle", person="voss")


@pytest.mark.parametrize(("unit", "paid"), [("griffin", 1_300_000), ("none", 3_300_000)])
def test_by_default_a_class_short_costs_a_million(unit, paid):
    table = with_voss(fitted=True)
    table.dice("payout.unit", 3).do("person.dismiss", person="voss")
    table.do("person.settle", person="voss", unit=unit)
    assert sum(table.entries("payouts")) == -paid


@pytest.mark.rules("cycle#24", "payout.unit")
@pytest.mark.parametrize(("theft", "left"), [(3, "griffin"), (4, "archer")])
def test_a_thief_gets_no_cash(table, theft, left):
    table.unit("archer", tons=70)
    table.dice("payout.unit", 4).dice("payout.theft", theft).do("person.dismiss", person="voss")
    assert (list(table.company.units), table.entries("payouts")) == ([left], [])


@pytest.mark.rules("payout.unit")
def test_a_claim_that_is_passed_by_is_settled_with_what_is_left(table):
    table.unit("atlas", tons=100, pilot="boss")
    table.unit("hulk", tons=70, state="inoperable", repair_held=True)
    table.dice("payout.unit", 3).do("person.dismiss", person="voss")
    del table.company.units["griffin"]
    table.advance(1)
    # The Heavy wreck is class 2, one short. The commander's ride is never taken.
    assert (list(table.company.units), table.entries("payouts")[-1]) == (["atlas"], -3_000_000)


@pytest.mark.rules("payout.unit")
def test_someone_who_brought_nothing_is_owed_nothing(table):
    table.company.people["voss"].brought = None
    table.dice("payout.unit", 3).do("person.dismiss", person="voss")
    assert (table.company.staffing.claims, table.entries("payouts")) == ({}, [-300_000])


@pytest.mark.rules("payout.cash")
@pytest.mark.parametrize(
    ("facts", "paid"),
    [
        ({"role": "tech", "skill": "elite"}, 100_000),
        ({"role": "admin", "skill": "ultra-green"}, 10_000),
        ({"role": "vehicle-crew", "crew": 3}, 60_000),
        ({"role": "infantry", "crew": 28}, 50_000),
        ({"role": "dependent"}, 0),
    ],
)
def test_everyone_else_takes_cash(table, facts, paid):
    table.person("other", **facts)
    table.do("person.dismiss", person="other")
    assert sum(table.entries("payouts")) == -paid


@pytest.mark.rules("payout.cash", "money.share-value")
def test_a_shareholder_takes_only_the_shares(table):
    table.company.ownership = Ownership.SHARES
    table.company.people["boss"].shares, table.company.people["voss"].shares = 7, 3
    table.do("person.dismiss", person="voss")
    assert table.entries("payouts") == [-3_600_000]  # 3 tenths of 10,000,000 + 2,000,000
    assert list(table.company.units) == ["griffin"]


@pytest.mark.rules("payout.killed", "payout.unit")
@pytest.mark.parametrize(
    ("roll", "dependents", "recruits"), [(1, 0, []), (2, 1, []), (3, 4, []), (5, 0, ["doctor"])]
)
def test_after_a_death(table, roll, dependents, recruits):
    table.dice("payout.killed", roll, 4).dice("payout.unit", 6, 4).dice("recruit.type", 7, 6, 12)
    settle_death(table.turn, table.company, "voss", "battle")
    staffing = table.company.staffing
    assert (table.entries("payouts"), staffing.claims["voss"].owed) == ([-300_000], 2)
    assert len(dependents_of(table.company)) == dependents
    assert [recruit.person.role for recruit in staffing.recruits.values()] == recruits


@pytest.mark.rules("payout.killed")
@pytest.mark.parametrize("is_hired", [True, False])
def test_an_heir_inherits_the_claim(table, is_hired):
    heir = table.person("junior", "dependent")
    settle_death(table.dice("payout.killed", 6).turn, table.company, "voss", "battle")
    assert (table.entries("payouts"), heir.skills) == ([-300_000], (6, 7))
    table.do("person.hire" if is_hired else "person.decline", recruit="junior")
    assert table.entries("purchases") == [-2_000_000] * is_hired
    assert heir.brought == "medium introductory"
    assert [claim.owed for claim in table.company.staffing.claims.values()] == [2] * (not is_hired)


@pytest.mark.rules("payout.killed")
def test_an_heir_from_outside_inherits_the_shares(table):
    table.company.ownership, table.company.people["voss"].shares = Ownership.SHARES, 5
    settle_death(table.dice("payout.killed", 6).turn, table.company, "voss", "battle")
    assert [person.shares for person in table.company.people.values()] == [0, 5]
    assert table.entries("payouts") == []


@pytest.mark.rules("cycle#25", "assignment.check")
@pytest.mark.parametrize(
    ("quirks", "rank", "ownership", "leaves"),
    [
        (["Cramped Cockpit"], 0, "wages", False),
        ([], 0, "wages", True),
        ([], 1, "wages", False),
        ([], 0, "shares", False),
    ],
)
def test_a_lesser_mech_forces_a_roll(table, quirks, rank, ownership, leaves):
    table.company.ownership = Ownership(ownership)
    table.person("chen", rank=rank)
    table.unit("archer", tons=70, pilot="chen", quirks=quirks)
    table.unit("hunchback", tons=50)
    table.dice("retention.roll", 2).dice("payout.unit", 3)
    table.do("unit.assign", unit="hunchback", pilot="chen")
    assert ("chen" not in table.company.people) == leaves
    assert table.company.units["hunchback"].pilot == (None if leaves else "chen")


@pytest.mark.rules("assignment.check")
@pytest.mark.parametrize(
    ("pilot", "mech", "points"),
    [
        ({}, {"tech": "clan", "omni": True}, 2 + 4),
        ({}, {"tech": "advanced", "omni": True}, 2 + 3),
        ({}, {"tech": "primitive", "quirks": ["Easy to Pilot"]}, 2 + 0 + 1),
        ({"gunnery": 2, "piloting": 3}, {"quirks": ["Easy to Pilot"]}, 3),
        ({"abilities": ["Melee Specialist"]}, {"quirks": ["No/Minimal Arms"]}, 3 - 1),
        ({"abilities": ["Sniper", "Gunnery/Missile", "Dodge"]}, {"weapons": ["LRM 10"]}, 3 + 2),
        ({"abilities": ["Jumping Jack"]}, {"jump": 5}, 3 + 1),
        ({"abilities": ["Hopping Jack"]}, {"jump": 5}, 3),
    ],
)
def test_what_a_pilot_values(table, pilot, mech, points):
    lines = appeal(table.rules, table.person("chen", **pilot), table.unit("ride", **mech))
    assert sum(line.value for line in lines) == points
