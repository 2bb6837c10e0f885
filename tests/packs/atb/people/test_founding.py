from datetime import date

import pytest

from kitgen.model.company import Ownership, Shareholders
from kitgen.model.errors import KitgenError
from kitgen.model.people import AdminFunction
from kitgen.model.roster import Founding
from kitgen.packs.atb.company.lances import mobile_limit
from kitgen.packs.atb.company.shares import check_share_percent, share_value
from kitgen.packs.atb.people.retention import people_managed
from kitgen.packs.base.roster.skills import (
    admin_modifier,
    combat_level,
    highest_rank,
    level_of,
    officer_limit,
    ranked_name,
)
from kitgen.packs.base.system import CampaignSystem
from kitgen.packs.base.universe.machines import weight_class
from tests.playing import Table, rules

# Skill, origin, weight and quality dice; then skills, level, unit table, weight and shares.
ROSTER = [
    (8, 15, [8], 7, (3, 4), "veteran", "davion", "heavy", 6),
    (6, 3, [6], 4, (4, 4), "regular", "periphery", "medium", 4),
    (10, 17, [2], 9, (3, 3), "veteran", None, None, 4),
    (4, 9, [12, 4], 5, (6, 6), "green", "star-league", "light", 4),
    (12, 20, [12], 12, (2, 3), "elite", "periphery", "assault", 6),
    (2, 1, [3], 8, (7, 8), "ultra-green", None, None, 1),
    (7, 11, [7], 7, (4, 5), "regular", "marik", "medium", 3),
    (9, 13, [5], 6, (4, 5), "regular", "liao", "light", 3),
    (5, 6, [9], 10, (6, 7), "green", "periphery", "medium", 2),
    (7, 7, [10], 3, (4, 5), "regular", "major-periphery", "heavy", 4),
    (6, 16, [4], 11, (4, 5), "regular", "davion", "light", 3),
    (8, 10, [8], 8, (4, 5), "regular", "steiner", "medium", 3),
]


def found(table, **choices):
    CampaignSystem.of(table.rules).found(table.turn, table.company, Founding(**choices))
    return list(table.company.people.values())


@pytest.fixture(scope="module")
def example():
    table = Table()
    table.company.ownership, table.company.share_percent = Ownership.SHARES, 20
    for skill, origin, weights, quality, *_ in ROSTER:
        table.dice("company.skill-level", skill).dice("company.origin", origin)
        table.dice("company.random-mech", weights[0], quality, *weights[1:])
    table.dice("company.abilities", 64, 25, 7, 3).dice("company.officer-skill-roll", 1, 3, 2, 2, 2)
    found(table)
    assert not table.unused_dice
    return table


@pytest.mark.rules(
    "example.company-roster", "company.sequence", "company.skill-level", "company.commander",
    "company.officers", "company.origin", "company.random-mech", "company.special-mech",
    "company.rat", "company.shares", "skill.levels",
)  # fmt: skip
@pytest.mark.parametrize("number", range(1, 13))
def test_each_founder_of_the_worked_example(example, number):
    skills, level, family, weight, shares = ROSTER[number - 1][4:]
    key, warrior = list(example.company.people.items())[number - 1]
    mech = example.company.unit_of(key)
    rolls = (roll.key.split("/") for roll in example.turn.rolls)
    tables = [r[1] for r in rolls if r[1][:4] == "rat." and r[2] == f"wolves.warrior-{number}"]

    assert (warrior.skills, level_of(example.rules, warrior)) == (skills, level)
    assert (mech and weight_class(example.rules, mech)) == weight
    assert [name[4:].removesuffix("-3000") for name in tables] == [family] * bool(family)
    # The example's 'Mechs are introductory, except the fourth.
    extra = bool(mech and mech.tech == "advanced") - (number == 4)
    assert warrior.shares == shares + extra


@pytest.mark.rules(
    "example.company-roster", "company.bonus-abilities", "company.abilities",
    "company.officer-skill-roll", "company.strategy", "company.personnel",
    "company.starting-funds",
)  # fmt: skip
def test_the_worked_example_as_a_whole(example):
    company, people = example.company, list(example.company.people.values())
    commander = people[0]

    assert [(p.abilities, p.edge) for p in people if p.abilities] == [
        (["Hot Dog"], 0), (["Hopping Jack"], 0), (["Dodge"], 1),
    ]  # fmt: skip
    assert (commander.leadership, commander.tactics, commander.strategy) == (1, 0, 1)
    assert people_managed(example.rules, company) == 18
    assert mobile_limit(example.rules, company) == 4
    assert len(company.units) == 10
    assert ranked_name(example.rules, commander).startswith("Capt. ")
    assert [p.rank for p in people[:5]] == [3, 1, 1, 1, 0]
    assert officer_limit(example.rules, company) == 4
    assert [p.role for p in people[12:]] == ["tech"] * 10 + ["doctor", "admin"]
    assert people[-1].function == "command"
    assert "Custom" in company.unit_of(list(company.people)[4]).notes
    assert all(18 <= p.age_in(3025) <= 53 for p in people)
    assert example.cash == 0


@pytest.mark.rules("company.origin", "company.special-mech", "company.ownership")
def test_a_clan_founder_with_a_special_roll_rides_a_front_line_mech():
    table = Table(date(3056, 1, 1)).dice("company.origin", 20)
    table.dice("company.random-mech", 5, 11, 12, 8)  # +2: quality 13, then weights 14 and 10
    commander = found(table)[0]
    assert (commander.clan, commander.brought, commander.shares) == (True, "heavy clan", 0)
    assert any("/rat.clan-front" in roll.key for roll in table.turn.rolls)


@pytest.mark.rules("company.personnel")
def test_the_support_staff_are_twelve_in_any_mix():
    roles = [person.role for person in found(Table(), doctors=2, admins=4)[12:]]
    assert [roles.count(role) for role in ("tech", "doctor", "admin")] == [6, 2, 4]
    with pytest.raises(KitgenError, match="make 14"):
        found(Table(), techs=12)


@pytest.mark.rules("company.native-abilities", "skill.variation")
def test_optional_rolls_for_founders():
    table = Table(native_abilities="on", skill_variation="on")
    table.dice("company.skill-level", 7).dice("skill.variation", 1, 6)
    table.dice("company.native-abilities", 12).dice("company.abilities", 1, 11)
    commander = found(table)[0]
    # 4/5 varies to 5/4, and command makes it 4/3: a Veteran, with one ability and two native.
    assert commander.skills == (4, 3)
    assert len(commander.abilities) + commander.edge == 3


@pytest.mark.rules("example.skills", "skill.experience-level")
@pytest.mark.parametrize(
    ("gunnery", "piloting", "level"),
    [
        (4, 4, "regular"), (3, 5, "regular"), (3, 3, "veteran"), (2, 4, "veteran"),
        (2, 3, "elite"), (6, 6, "green"), (7, 7, "ultra-green"), (5, 6, "green"),
    ],
)  # fmt: skip
def test_a_level_is_the_mean_of_two_skills(gunnery, piloting, level):
    assert combat_level(rules(), gunnery, piloting) == level


@pytest.mark.rules("company.max-rank")
@pytest.mark.parametrize(("crewed", "rank"), [(3, 2), (4, 3), (11, 3), (12, 4), (35, 4), (36, 5)])
def test_the_highest_rank_counts_crewed_units(crewed, rank):
    table = Table()
    table.lance("alpha", tons=[50] * crewed)
    table.unit("spare")
    assert highest_rank(table.rules, table.company) == rank


@pytest.mark.rules("company.max-rank")
def test_only_the_commander_holds_the_highest_rank():
    table = Table()
    table.lance("alpha", tons=[50] * 6)
    old, new = list(table.company.people.values())[:2]
    old.rank, new.rank = 3, 2
    with pytest.raises(KitgenError, match="max-rank"):
        table.do("person.promote", person="alpha-pilot-2")
    table.do("person.promote", person="alpha-pilot-2", commander=True)
    assert (old.rank, new.rank) == (2, 3)


@pytest.mark.rules("example.company-officer-limit", "company.officer-limit", "officer.limit")
def test_a_fifth_officer_needs_fifteen_warriors():
    table = Table()
    table.lance("alpha", tons=[50] * 11)
    for person in list(table.company.people.values())[:4]:
        person.rank = 1
    for number in range(4):
        with pytest.raises(KitgenError, match="officer-limit"):
            table.do("person.promote", person="alpha-pilot-5")
        table.person(f"extra-{number}")
    table.dice("company.officer-skill-roll", 2).do("person.promote", person="alpha-pilot-5")
    assert sum(person.is_officer for person in table.company.people.values()) == 5
    assert table.company.people["alpha-pilot-5"].tactics == 1
    table.person("wrench", "tech")
    with pytest.raises(KitgenError, match="never officers"):
        table.do("person.promote", person="wrench")


@pytest.mark.rules("company.admin-modifier")
@pytest.mark.parametrize(
    ("levels", "modifier"),
    [([], -2), (["ultra-green"], -2), (["green"], -1), (["regular", "veteran"], 1), (["elite"], 2)],
)
def test_the_best_admin_of_a_function_counts(levels, modifier):
    table = Table()
    table.person("other", "admin", skill="elite", function="command")
    for level in levels:
        table.person(level, "admin", skill=level, function="logistics")
    assert admin_modifier(table.rules, table.company, AdminFunction.LOGISTICS).value == modifier


@pytest.mark.rules("company.ownership")
@pytest.mark.parametrize(("who", "holders"), [("mechwarriors", 1), ("combat", 2), ("everyone", 3)])
def test_who_holds_shares(who, holders):
    table = Table()
    table.company.ownership, table.company.shareholders = Ownership.SHARES, Shareholders(who)
    for role in ("mechwarrior", "vehicle-crew", "tech", "dependent"):
        table.do("person.add", name=role, role=role, free=True)
    assert [p.shares for p in table.company.people.values()] == [1] * holders + [0] * (4 - holders)


@pytest.mark.rules("company.share-payout")
@pytest.mark.parametrize("percent", [10, 25, 60])
def test_the_cut_is_a_whole_step(percent):
    table = Table()
    with pytest.raises(KitgenError, match="20, 30, 40 or 50"):
        check_share_percent(table.turn, table.company, percent)


@pytest.mark.rules("money.share-value")
def test_a_share_leaves_out_ships_and_deducts_loans():
    table = Table(cash=1_000_000)
    table.person("voss", shares=4)
    table.unit("griffin")  # sells for 2,000,000
    loan = {"principal": 600_000, "balance": 600_000, "interest": 10, "quarters": 4}
    holdings = {
        "ships": {"union": {"name": "Union", "price": 200_000_000}},
        "loans": {"loan-1": {**loan, "signed": "3025-01-01"}},
    }
    table.company.holdings = type(table.company.holdings).model_validate(holdings)
    assert share_value(table.rules, table.company, table.cash) == 600_000
    assert share_value(table.rules, table.company, table.cash - 9_000_000) == 0
