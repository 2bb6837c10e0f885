from datetime import date

import pytest

from kitgen.packs.coopers.applications import ranked
from kitgen.packs.coopers.state import vehicle_of
from tests.packs.coopers.world import World


def haggle(value, ask, honour, notoriety, dice=None, table=None, **more):
    table = table or World()
    table.standing(honour=honour, notoriety=notoriety)
    table.do("mission.post", title="Raid", value=value)
    table.do("mission.apply", mission="m1", ask=ask, **more)
    table.dice("coopers.negotiation", *filter(None, [dice])).do("mission.negotiate", mission="raid")
    return table, table.world.missions["m1"].secret.applications[0]


@pytest.mark.rules("coopers.negotiation", "coopers#7", "coopers#8")
@pytest.mark.parametrize(
    ("ask", "honour", "notoriety", "dice", "total", "fee", "bonuses"),
    [
        (24_000, 130, 1, 2, 0, 21_000, 0),
        (24_000, 130, 1, 7, 5, 20_400, 0),
        (24_000, 130, 1, 8, 6, 20_000, 200),
        (24_000, 130, 1, 13, 11, 20_000, 0),
        (22_000, 260, 0, 3, -5, 21_500, 0),
        (22_000, 260, 0, 4, -4, 21_000, 0),
        (20_999, 801, 0, 6, -10, 20_999, 0),
        (90_000, 801, 0, 2, -4, 25_000, 0),  # the ask counts as 30,000
    ],
)
def test_the_employers_answer(ask, honour, notoriety, dice, total, fee, bonuses):
    table, deal = haggle(20_000, ask, honour, notoriety, dice)
    assert table.rolls("coopers.negotiation")[0].total == total
    assert (deal.fee, deal.bonuses) == (fee, bonuses)


@pytest.mark.rules("coopers#9")
def test_a_modifier_over_twenty_gets_no_roll_and_no_second_try():
    table, deal = haggle(10_000, 18_000, 4, 8)
    assert (deal.progress, table.rolls("coopers.negotiation")) == ("closed", [])
    assert "already" in table.refusal("mission.apply", mission="m1", ask=9000)
    assert haggle(10_000, 18_000, 4, 7, 2)[1].fee == 9000


@pytest.mark.rules("coopers.negotiation-honour", "coopers#10")
def test_joint_applicants_average_their_reputation_and_split_the_fee():
    table = World("b")
    table.standing("b", honour=81, notoriety=3)
    table.troop("Ours"), table.troop("Theirs", company="b")
    haggle(20_000, 20_500, 120, 0, 20, table, partner=["b"])
    assert table.rolls("coopers.negotiation")[0].total == 20 - 6 + 2
    table.by("b", "mission.accept", mission="m1")
    table.do("mission.muster", mission="m1")
    for company in ("wolves", "b"):
        table.by(company, "mission.report", result="defeat")
        assert table.gained(company) == 10_000


@pytest.mark.parametrize(
    ("honour", "modifier"), [(0, 3), (5, 3), (6, 2), (20, 0), (21, -1), (375, -11), (5000, -16)]
)
def test_honour_sways_the_employer(honour, modifier):
    table, _ = haggle(20_000, 20_001, honour, 0, 10)
    assert table.rolls("coopers.negotiation")[0].total == 10 + modifier


def test_bonuses_pay_by_their_clause_up_to_the_cap():
    table, deal = haggle(20_000, 24_000, 130, 1, 2)
    table.troop("Ours")
    assert "Only 1,000 Cr" in table.refusal("mission.terms", mission="m1", bonuses=1001)
    table.do("mission.terms", mission="m1", bonuses=600, per_kill=250)
    table.do("mission.accept", mission="m1")
    table.do("mission.muster", mission="m1")
    table.do("mission.report", result="victory", kills={"afv": 3})
    assert (deal.fee, table.gained()) == (20_400, 21_000)


@pytest.mark.rules("coopers.missions")
def test_employers_like_low_notoriety_and_take_a_modest_ask_as_it_stands():
    table = World("b", "c", "d")
    table.do("mission.post", title="Raid", value=9000)
    facts = {"wolves": (300, 2, 100), "b": (10, 0, 8000), "c": (10, 0, 7000), "d": (11, 0, 9000)}
    for company, (honour, notoriety, ask) in facts.items():
        table.standing(company, honour=honour, notoriety=notoriety)
        table.by(company, "mission.apply", mission="1", ask=ask)
    mission = table.world.missions["m1"]
    liked = ranked(table.campaign, mission.secret.applications)
    assert [each.companies[0] for each in liked] == ["d", "c", "b", "wolves"]

    table.by("c", "mission.negotiate", mission="m1")
    assert (mission.engaged(), liked[1].fee, table.rolls("coopers.negotiation")) == (
        ["c"],
        7000,
        [],
    )
    assert "late" in table.refusal("mission.apply", "b", mission="m1", ask=1)
    assert "7,000" not in table.letters("b")


def test_portions_have_their_own_fees_and_one_valuation_for_honour():
    table = World("b")
    table.troop("Ours"), table.troop("Theirs", company="b")
    table.do("mission.post", title="Raid", portion={"North": 12_000, "South": 8000})
    assert "m1a, m1b" in table.refusal("mission.apply", mission="raid", ask=1)
    for company, portion, ask in (("wolves", "m1a", 11_000), ("b", "M1B", 8000)):
        table.by(company, "mission.apply", mission=portion, ask=ask)
        table.by(company, "mission.negotiate", mission="m1")
    table.do("mission.muster", mission="m1")
    for company in ("wolves", "b"):
        table.by(company, "mission.report", result="victory")
    assert (table.gained(), table.gained("b"), table.reputation("b")) == (11_000, 8000, (10, 0))


def test_a_company_that_fields_nobody_is_not_paid():
    table = World()
    table.mission(5000)
    table.do("mission.resolve")
    assert (table.gained(), table.reputation()) == (0, (0, 0))


def test_fewer_forces_need_no_new_roll():
    table = World()
    table.troop("First"), table.troop("Second")
    haggle(20_000, 24_000, 130, 1, 13, table)
    table.do("mission.commit", mission="m1", force=["second"])
    table.do("mission.accept", mission="m1")
    table.do("mission.muster", mission="m1")
    assert list(table.world.missions["m1"].tallies["wolves"].fielded) == ["second"]
    assert len(table.rolls("coopers.negotiation")) == 1


@pytest.mark.rules("coopers.breakdown", "coopers#15")
def test_a_vehicle_must_roll_its_condition_or_less():
    table = World()
    units = [table.tank(key, condition=n) for key, n in (("a", 4), ("b", 4), ("c", 1))]
    mission = table.dice("coopers.breakdown", 4, 5).mission(5000)
    assert list(mission.tallies["wolves"].fielded) == ["a-crew"]
    assert len(table.rolls("coopers.breakdown")) == 2
    assert [vehicle_of(unit).condition for unit in units] == [4, 4, 1]


@pytest.mark.rules("coopers.experience", "coopers.condition")
def test_those_who_fought_gain_xp_and_a_recovered_wreck_loses_condition():
    table = World()
    saved, _, medic = table.tank("a"), table.tank("b"), table.troop("Doc", "medical")
    table.mission(5000)
    table.dice("coopers.experience", 3, 1).do(
        "mission.report",
        result="victory",
        damage={"a": "destroyed", "T2": "destroyed"},
        recovered=["a"],
    )
    assert [person.xp for person in table.company.people.values()] == [3, 1, medic.xp] == [3, 1, 0]
    assert (list(table.company.units), saved.state) == (["a"], "inoperable")
    assert vehicle_of(saved).condition == 5


@pytest.mark.rules("coopers.sequence")
def test_the_month_stops_for_the_news_the_bids_and_the_mission():
    table = World(today=date(3025, 1, 1))
    table.troop("Platoon", fee=1300)

    def stop():
        table.advance(date(3025, 2, 1))
        return table.turn.today.day, [prompt.action for prompt in table.campaign.prompts.values()]

    assert (stop(), table.gained()) == ((1, ["mission.draw"]), -130)
    table.do("wire.add", category="infantry")
    table.do("mission.post", title="Raid", value=5000, on="3025-01-20")
    table.do("mission.post", title="Unwanted", value=5000, on="3025-01-25")
    table.do("mission.apply", mission="m1", ask=5000)
    assert stop() == (15, ["wire.resolve"])
    table.do("wire.resolve")
    assert stop() == (20, ["mission.negotiate"])
    table.do("mission.negotiate", mission="m1")
    assert stop() == (20, ["mission.report"])
    table.do("mission.resolve")
    assert stop() == (25, ["mission.negotiate"])
    table.go_to(date(3025, 2, 2))
    assert (table.world.wire, table.world.missions) == ({}, {})
    assert not {"contract.offers", "retention.roll", "xp.monthly", "recruit.type"} & {
        roll.key.split("/")[1] for roll in table.turn.rolls
    }


def test_more_objectives_than_were_posted_are_refused():
    table = World()
    table.tank()
    table.mission(9000, "wolves")
    table.world.missions["m1"].objectives = 2
    refusal = table.refusal("mission.report", mission="m1", result="victory", objectives=20)
    assert "only 2 key objectives" in refusal
