from datetime import date

import pytest

from kitgen.model.company import Rating
from kitgen.model.contract import ScoreLine, Stage, Verdict
from kitgen.model.errors import KitgenError
from kitgen.packs.pirates.outlawry import switch_on
from tests.packs.pirates.band import HIRED, OBJECTIVE, asked, lawful, offered, pirates, raid_of


def scored(table, contract, points):
    line = ScoreLine(date=table.turn.today, event="ruling", points=points, label="Ruling")
    contract.score_lines.append(line)


@pytest.mark.rules("pirates.going-rogue", "pirates#2")
@pytest.mark.parametrize(
    ("score", "die", "is_rogue"),
    [(-9, None, False), (-14, 2, False), (-14, 1, True), (-21, 3, True), (-21, 4, False)],
)
def test_a_disgraceful_score_brings_the_rogue_test(score, die, is_rogue):
    table = lawful()
    scored(table, table.contract(), score)
    table.dice("pirates.going-rogue", die or 1).do("contract.close")

    assert bool(table.company.rogue_since) is is_rogue
    assert len(table.rolls("pirates.going-rogue")) == bool(die)


@pytest.mark.rules("pirates.going-rogue")
@pytest.mark.parametrize(("die", "stage"), [(1, Stage.ENDED), (2, Stage.ACTIVE)])
def test_a_refusal_ends_the_contract_on_a_one(die, stage):
    table = lawful()
    contract = table.contract()
    table.do("battle.add", scenario="stand-up", lance="alpha")
    table.dice("pirates.going-rogue", die).do("battle.refuse")

    assert contract.score == -3  # a defeat and a breach
    assert contract.stage is stage
    assert bool(table.company.rogue_since) is (die == 1)


@pytest.mark.rules("pirates.going-rogue", "pirates.rating")
def test_turning_pirate_fails_the_contract_and_everyone_rolls_once_at_rating_f():
    table = lawful()
    contract = table.contract()
    scored(table, contract, 5)
    paid = table.cash
    table.do("company.go-rogue")

    assert (contract.verdict, table.cash, table.company.rating) == (Verdict.FAILURE, paid, Rating.F)
    table.dice("retention.roll", 12, 12, 12).dice("pirates.job", OBJECTIVE).advance(1)
    # Regular -2, a failed contract -1, pirates -1. The commander never rolls.
    assert [roll.total for roll in table.rolls("retention.roll")] == [8, 8, 8]
    assert asked(table) == ["job.accept"]
    with pytest.raises(KitgenError, match="rogue since"):
        table.do("company.go-rogue")


@pytest.mark.rules("pirates.going-rogue")
def test_a_default_makes_pirates_who_get_that_months_job():
    table = lawful(today=date(3025, 4, 1), cash=0)
    table.do("loan.add", amount=5_000_000, signed="3025-01-01")
    table.dice("retention.roll", 12, 12, 12)
    while "job.accept" not in asked(table):
        table.advance(1)

    assert table.company.rogue_since == table.turn.today == date(3025, 4, 1)
    assert len(table.rolls("retention.roll")) == 3


def test_a_lawful_company_gets_offers_and_no_job():
    table = lawful()
    switch_on(table.turn, table.company)
    table.advance(1)

    assert table.rolls("contract.offers")
    assert not table.rolls("pirates.job") + table.rolls("pirates.events")
    assert table.company.ext == {}
    with pytest.raises(KitgenError, match="Only a rogue company"):
        table.do("job.accept")


def test_switching_on_takes_up_a_defaulter_once():
    table = lawful()
    contract = table.contract()
    table.company.rogue_since = date(3024, 10, 1)
    switch_on(table.turn, table.company)
    table.dice("retention.roll", 12, 12, 12).do("person.retain")
    table.turn.today = date(3025, 1, 2)
    switch_on(table.turn, table.company)

    assert contract.is_running
    assert asked(table) == []


@pytest.mark.rules("pirates.mercenary-contract")
@pytest.mark.parametrize("command", ["job.accept", "contract.sign"])
def test_a_mercenary_contract_is_with_one_of_the_others_and_never_a_garrison(command):
    table = pirates()
    # At rating F the mission roll is at -2: 12 is Garrison Duty, and 7 an Objective Raid.
    table.dice("pirates.job", HIRED).dice("contract.employer-others", 6)
    table.dice("contract.mission-type", 12, 7).dice("contract.location", 1, 1).advance(1)
    table.do(command, **({"offer": "offer-3025-01-1"} if command == "contract.sign" else {}))
    contract = raid_of(table)

    assert (contract.employer.id, contract.mission) == ("corporation", "objective-raid")
    assert contract.pay.net > 0
    assert asked(table) == []
    table.advance(1)
    assert not table.rolls("pirates.events")
    assert table.company.rating is Rating.F


@pytest.mark.rules("pirates.respectable", "pirates#10")
@pytest.mark.parametrize(
    ("verdict", "die", "answer", "is_rogue"),
    [
        ("success", 6, "accept", False),
        ("success", 6, "decline", True),
        ("success", 5, None, True),
        ("failure", 6, None, True),
    ],
)
def test_a_successful_contract_may_earn_a_pardon(verdict, die, answer, is_rogue):
    table = offered(HIRED)
    table.do("job.accept")
    table.dice("pirates.respectable", die).do("contract.close", verdict=verdict)

    assert len(table.rolls("pirates.respectable")) == (verdict == "success")
    assert ("company.amnesty" in asked(table)) is bool(answer)
    if answer:
        table.do("company.amnesty", answer=answer)
    assert bool(table.company.rogue_since) is is_rogue
    assert (table.company.rating is Rating.F) is is_rogue


def test_the_gms_pardon_withdraws_the_job():
    table = offered(OBJECTIVE)
    table.do("company.pardon")

    assert asked(table) == []
    with pytest.raises(KitgenError, match="Only a rogue company"):
        table.do("job.accept")
