from datetime import date, timedelta

import pytest

from kitgen.model.errors import KitgenError
from kitgen.packs.atb.field.bonuses import award_bonuses, settle_prizes
from kitgen.packs.atb.field.lostech import check_lostech
from kitgen.packs.base.universe.machines import weight_class
from tests.packs.atb.field.fighting import MONDAY, on_contract, pass_monday


def won(*dice):
    table, contract = on_contract()
    table.dice("event.bonus", *dice).dice("civilian.model", 1)
    words = award_bonuses(table.turn, table.company, contract, "test", 1)
    return table, contract, words


@pytest.mark.rules("event.bonus")
def test_dependents_and_parts_arrive_at_once():
    table, _, words = won(1, 3)
    assert words == ["3 dependents"]
    assert [person.role for person in table.company.people.values()][4:] == ["dependent"] * 3
    assert won(3, 5)[1].bonus_parts == 5


@pytest.mark.rules("event.bonus")
def test_a_recruit_is_of_the_kind_chosen():
    table, _, _ = won(2)
    table.do("company.claim", prize="recruit", role="doctor")
    assert [r.person.role for r in table.company.staffing.recruits.values()] == ["doctor"]
    with pytest.raises(KitgenError, match="No bonus is waiting"):
        table.do("company.claim", prize="recruit")


@pytest.mark.rules("event.bonus")
@pytest.mark.parametrize(("die", "model"), [(4, "J-27"), (5, "Armored"), (6, "Harvester")])
def test_a_unit_can_be_kept(die, model):
    table, _, _ = won(die)
    table.do("company.claim", prize=model, keep=True)
    assert list(table.company.units.values())[-1].name.startswith(model)
    assert table.entries("bonus") == []


@pytest.mark.rules("event.bonus")
def test_an_unclaimed_unit_becomes_its_value():
    table, _, _ = won(4)
    (prize,) = table.company.spoils.prizes.values()
    for days, paid in ((30, []), (31, [prize.unit.price / 2]), (32, [prize.unit.price / 2])):
        table.turn.today = MONDAY + timedelta(days=days)
        settle_prizes(table.turn, table.company)
        assert table.entries("bonus") == paid


@pytest.mark.parametrize(("wait", "waiting"), [("month", 1), ("week", 0)])
def test_a_bonus_still_waits_when_the_calendar_next_stops(wait, waiting):
    """Its 30 days end on 31 January, and `advance` runs on to the 1st."""
    table, contract = on_contract(date(3025, 1, 1), options={"recruits_wait": wait})
    table.dice("event.bonus", 4).dice("civilian.model", 1)
    award_bonuses(table.turn, table.company, contract, "test", 1)
    table.turn.today = date(3025, 2, 1)
    settle_prizes(table.turn, table.company)
    assert len(table.company.spoils.prizes) == waiting


def noticed(die, today=MONDAY):
    table, _ = on_contract(today)
    table.company.units["alpha-2"].lostech = True
    table.unit("stored", lostech=True)
    table.dice("lostech.risk", 1).dice("lostech.check", die).dice("battle.day", 3)
    check_lostech(table.turn, table.company)
    return table


@pytest.mark.rules("lostech.check")
@pytest.mark.parametrize(("year", "rolls"), [(3040, 1), (3041, 0)])
def test_only_deployed_lostech_is_noticed_and_only_through_3040(year, rolls):
    table = noticed(5, date(year, 1, 6))
    assert len(table.rolls("lostech.risk")) == rolls
    assert (table.campaign.battles, table.company.spoils.bids) == ({}, {})


@pytest.mark.rules("lostech.check")
@pytest.mark.parametrize(("die", "skill"), [(1, "elite"), (2, "veteran")])
def test_thieves_ambush_that_unit(die, skill):
    (battle,) = noticed(die).campaign.battles.values()
    assert (battle.scenario, battle.picked, battle.date) == (
        "ambush",
        ["alpha-2"],
        date(3025, 1, 5),
    )
    assert (battle.raiders.skill, battle.raiders.quality) == (skill, "A")


@pytest.mark.rules("lostech.check")
def test_a_buyer_pays_twice_the_stock_price():
    table = noticed(3)
    table.do("unit.trade", unit="alpha-2")
    assert table.entries("sales") == [8_000_000]
    assert "alpha-2" not in table.company.units
    assert not table.campaign.prompts


@pytest.mark.rules("lostech.check")
def test_a_buyer_gives_two_of_the_same_class():
    table = noticed(4)
    table.do("unit.trade", unit="alpha-2")
    new = list(table.company.units.values())[4:]
    assert [weight_class(table.rules, unit) for unit in new] == ["medium", "medium"]
    assert table.company.unit_of("alpha-pilot-2").lance == "alpha"


@pytest.mark.rules("lostech.check")
def test_an_offer_is_gone_next_monday():
    table = noticed(3)
    table.dice("lostech.risk", 2)
    pass_monday(table)
    with pytest.raises(KitgenError, match="No buyer"):
        table.do("unit.trade", unit="alpha-2")
