"""Salvage rolls and mission salvage."""

from decimal import Decimal

import pytest

from kitgen.packs.pbp.state import Outfit, read
from tests.packs.pbp.forum import CO, THIRD, XO, Forum

LASER = {"part": "laser", "price": 40_000, "tons": 1}  # level 3, so its number is 8


def victors(points=0, **terms):
    table = Forum(points=points)
    table.do("person.set", person=XO, mental=3, x_tech=2)
    return table.fight(**terms).win(points=0)


def test_a_wreck_named_in_the_report_still_waits_for_its_roll():
    table = Forum().fight().win(salvage=["E3"])
    assert len(table.company.units) == 4
    assert "must be rolled for" in table.turn.warnings[-1]
    assert [p.action for p in table.campaign.prompts.values()] == ["salvage.auto"]


@pytest.mark.rules("pbp.salvage", "pbp#7")
@pytest.mark.parametrize(("roll", "stores"), [(7, 0), (8, 1)])
def test_a_parts_target_is_the_tech_check_and_its_availability(roll, stores):
    table = victors()
    table.dice("pbp.salvage", roll).do("salvage.part", **LASER, by=XO)
    assert len(table.company.holdings.spares) == stores
    table.refuses("has had an attempt", "salvage.roll", wreck="E3", by=XO)
    table.refuses("has been tried once", "salvage.part", **LASER, by=CO)


@pytest.mark.parametrize(("fit", "sales"), [(False, 1), (True, 0)])
def test_a_part_over_its_cap_is_fitted_or_sold(fit, sales):
    table = victors().dice("pbp.salvage", 12)
    table.do("salvage.part", **LASER | {"tons": 5}, by=XO, fit=fit)
    assert (table.company.holdings.spares, len(table.entries("salvage"))) == ({}, sales)


def test_a_recovered_wreck_counts_against_the_share_and_the_haul():
    table = victors(salvage="100").dice("pbp.salvage", 7)  # 10 - 3 - 2 + (7 - 5)
    table.do("salvage.roll", wreck="Locust", by=XO)
    (contract,) = table.campaign.contracts.values()
    assert table.company.units["locust-lct-1v"].state == "inoperable"
    assert contract.salvage_taken == table.battle.result.unit_results["e3"].value > 0
    table.refuses("haul of 75 tons.* carry 70", "salvage.roll", wreck="E1", by=CO)


def test_an_amendment_keeps_what_was_won():
    table = victors(points=6, salvage="100").dice("pbp.salvage", 7).dice("pbp.unit-roll", 7)
    table.do("salvage.roll", wreck="E3", by=XO)
    table.do("salvage.claim", wreck="E1")
    (contract,) = table.campaign.contracts.values()
    before = table.cash, table.points, contract.salvage_taken, list(table.company.units)

    table.do("battle.amend", turns=9)
    assert (table.cash, table.points, contract.salvage_taken, list(table.company.units)) == before
    assert table.battle.result.salvage.taken == contract.salvage_taken
    assert any("Mission salvage" in line.label for line in table.battle.result.cash_lines)


def test_salvage_needs_room_in_the_contract_a_member_who_fought_and_the_same_day():
    victors(salvage="10").refuses("10% clause leaves room", "salvage.roll", wreck="E1", by=XO)
    table = victors()
    table.person("late")
    table.refuses("did not fight", "salvage.roll", wreck="E3", by="late")
    table.refuses("would need 15", "salvage.roll", wreck="E1", by=THIRD)
    table.advance(1)
    table.refuses("on the day of the mission", "salvage.roll", wreck="E3", by=XO)


@pytest.mark.rules("pbp.mission-salvage", "pbp#6")
@pytest.mark.parametrize(
    ("roll", "spent", "payout", "is_available"),
    [
        (12, 6, 1_200_000, True),
        (10, 6, 1_200_000, True),
        (7, 3, 900_000, False),
        (4, 0, 600_000, False),
    ],
)
def test_mission_salvage_pays_by_the_blocks_won(roll, spent, payout, is_available):
    table = victors(points=6)
    table.battle.result.unit_results["e1"].value = Decimal(600_000)
    table.dice("pbp.unit-roll", roll).do("salvage.claim", wreck="E1")
    assert (6 - table.points, table.entries("salvage")) == (spent, [payout])
    assert bool(table.company.holdings.market) is is_available
    table.refuses("no wreck", "salvage.claim", wreck="E1")


def test_a_claim_needs_the_points_for_every_block():
    victors(points=5).refuses("6 unit points, and the company has 5", "salvage.claim", wreck="E1")


def test_a_mech_that_is_fully_won_is_bought_with_no_roll():
    table = victors(points=2).dice("pbp.unit-roll", 6)
    table.do("salvage.claim", wreck="E3")
    table.do("market.buy", model="claimed")
    assert table.company.units["locust-lct-1v"].state == "undamaged"
    assert (table.rolls("pbp.availability"), read(table.company, Outfit).available) == ([], [])


def test_a_claim_is_marked_as_sold_and_the_hint_gives_what_is_left():
    table = victors(points=6, salvage="100").dice("pbp.unit-roll", 7)
    (before,) = (prompt.question for prompt in table.campaign.prompts.values())
    table.do("salvage.claim", wreck="E1")
    (after,) = (prompt.question for prompt in table.campaign.prompts.values())
    unit_results = table.battle.result.unit_results
    left = sum(unit_result.value for key, unit_result in unit_results.items() if key != "e1")
    assert f"room for {left + unit_results['e1'].value:,}" in before
    assert f"room for {left:,}" in after
    table.do("battle.amend", turns=9)
    assert table.battle.result.unit_results["e1"].sold


def test_no_roll_is_offered_after_a_defeat():
    table = Forum(points=6).fight(salvage="100")
    table.do("battle.report", result="defeat", field="held", salvage=["E3"])
    (prompt,) = table.campaign.prompts.values()
    assert not any("salvage roll" in answer for answer in prompt.answers.values())
    assert "claimed with unit points" in table.turn.warnings[-1]


def test_a_victory_that_has_been_rolled_on_is_taken_back_only_with_a_reason():
    table = victors(salvage="100").dice("pbp.salvage", 7)
    table.do("salvage.roll", wreck="E3", by=XO)
    table.refuses("needs a victory", "battle.amend", result="defeat")
