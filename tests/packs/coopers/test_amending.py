from copy import deepcopy
from datetime import date

import pytest

from kitgen.model.errors import KitgenError
from kitgen.packs.coopers.amending import Amend
from kitgen.packs.coopers.state import World as WorldState
from kitgen.packs.coopers.tallies import seal_of
from tests.packs.coopers.world import World


@pytest.fixture
def table():
    table = World("b")
    table.troop("Ours"), table.troop("Theirs", company="b")
    return table


def test_only_what_is_named_changes_and_no_die_is_rolled(table):
    mission = table.mission(10_000)
    table.do("mission.report", result="victory", kills={"afv": 1, "troops": 4}, award={"skill": 2})
    assert table.reputation() == (15 + 3 + 2, 0)
    rolls = len(table.turn.rolls)
    table.do("mission.amend", mission="m1", kills={"afv": 3}, misdeed={"civilians": 2})
    assert table.reputation() == (15 + 5 + 2 - 2, 2)
    table.do("mission.amend", mission="m1", result="defeat", award={"skill": 0})
    assert table.reputation() == (5 - 2, 2)
    assert mission.tallies["wolves"].after == [3, 2]
    assert (len(table.turn.rolls), table.gained()) == (rolls, 10_000)
    assert "Correction: Wolves fails Raid, earning 5 Honour" in table.world.news[-1].text


def test_honour_that_stopped_at_nothing_is_not_given_back(table):
    table.standing(honour=1)
    table.mission(10_000)
    table.do("mission.report", result="defeat", misdeed={"civilians": 9})
    table.do("mission.amend", mission="m1", misdeed={"civilians": 0})
    assert table.reputation() == (1, 0)


def test_bonuses_are_paid_or_taken_back_up_to_the_cap(table):
    deal = table.mission(10_000).secret.applications[0]
    deal.bonuses, deal.per_kill = 600, 250
    table.do("mission.report", result="victory", kills={"afv": 1})
    table.do("mission.amend", mission="m1", close={"afv": 4})
    assert table.gained() == 10_600
    table.do("mission.amend", mission="m1", close={"afv": 0}, kills={"afv": 2})
    assert table.gained() == 10_500


def test_nothing_is_published_while_a_partners_tally_is_out(table):
    table.mission(10_000, "wolves", "b")
    table.do("mission.report", result="defeat")
    news = len(table.world.news)
    table.do("mission.amend", mission="m1", result="victory")
    assert (len(table.world.news), table.reputation()) == (news, (0, 0))
    assert "no tally in" in table.refusal("mission.amend", "b", mission="m1", objectives=1)
    table.by("b", "mission.report", result="victory")
    assert table.reputation() == table.reputation("b") == (5, 0)


def test_a_refusal_names_the_way_out(table):
    table.mission(10_000)
    table.do("mission.report", result="victory")
    assert "mission amend" in table.refusal("mission.report", mission="m1", result="defeat")
    assert "changes nothing" in table.refusal("mission.amend", mission="m1")
    assert "no mission M7" in table.refusal("mission.amend", mission="m7", objectives=1)


def test_damage_and_a_death_are_amended_after_their_month_has_closed(table):
    table.tank()
    table.mission(10_000)
    table.do("mission.report", result="victory", damage={"tank": "destroyed"}, hits={"ours": 6})
    table.go_to(date(3025, 2, 2))
    january = table.turn.closed_months[0].model_copy(deep=True)

    table.do("mission.amend", mission="m1", damage={"tank": "heavy"}, hits={"ours": ""})

    tank = table.company.units["tank"]
    assert (tank.state, tank.pilot) == ("heavy", "tank-crew")
    assert "ours" in table.company.people
    assert table.company.fallen == []
    assert table.world.missions["m1"].tallies["wolves"].deeds.misdeeds == {}  # no casualties
    assert table.turn.closed_months[0] == january
    table.go_to(date(3025, 3, 2))
    february = table.turn.closed_months[1].seen_by("coopers", WorldState)
    assert february.missions["m1"].tallies["wolves"].fielded["tank-crew"].fate == "heavy damage"


def test_a_tally_of_format_1_is_amended_from_the_words_of_its_debrief(table):
    tank = table.tank()
    table.tank("other")
    tally = table.mission(10_000).tallies["wolves"]
    damage = {"tank": "heavy", "other": "destroyed"}
    table.do("mission.report", result="victory", damage=damage, hits={"ours": 2})
    tally.unit_results = tally.before = tally.reported = None
    table.turn.recorder.events.clear()

    table.do("mission.amend", damage={"tank": "light"}, hits={"ours": 1})

    assert (tank.state, table.company.people["ours"].hits) == ("light", 1)


def test_a_line_of_detail_is_kept_and_amended(table):
    table.tank()
    table.mission(10_000)
    table.do("mission.report", result="victory", damage={"tank": "heavy"}, detail={"tank": "Gun"})
    assert table.company.units["tank"].detail == "Gun"
    table.do("mission.amend", mission="m1", detail={"tank": "Turret jammed"})
    assert table.company.units["tank"].detail == "Turret jammed"


def test_a_closed_months_tally_is_told_from_another_campaigns(table):
    mission = table.mission(10_000)
    table.do("mission.report", result="victory")
    closed, printed_for = [deepcopy(table.campaign)], {"mission": "m1", "company": "wolves"}
    table.world.missions.clear()

    Amend.admit_form(table.campaign, printed_for, seal_of(mission, "wolves"), closed)
    with pytest.raises(KitgenError, match="another campaign"):
        Amend.admit_form(table.campaign, printed_for, "0" * 16, closed)
