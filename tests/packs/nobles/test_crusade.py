from datetime import date

import pytest

from kitgen.api import Campaign
from kitgen.app.outcome import Handling
from kitgen.app.settings.packs import switch_pack
from kitgen.model.battle import Part
from kitgen.model.errors import KitgenError
from kitgen.packs.atb.company.travel import fares_to_come
from kitgen.packs.nobles.crusade import least_units
from tests.packs.nobles.holding import house, latest, quiet, rider, station, step


def crusading(*people, jumps=0, **land):
    table = house(cash=1_000_000, **land)
    rider(table, "cy")
    station(table, next(iter(table.house.regions)), "noble", "bob")
    table.dice("contract.mission-type", 7)
    table.do("crusade.start", unit=[f"{key}-mech" for key in people or ("ann", "cy")], jumps=jumps)
    table.job = table.campaign.running_contract(table.company)
    return table


@pytest.mark.rules("nobles.crusade", "nobles#7")
def test_of_eleven_units_three_go_with_a_knight_on_a_first():
    table = house()
    for key in "stuvwxyz":
        rider(table, key)
    assert least_units(table.rules, table.company) == 3

    with pytest.raises(KitgenError, match="at least 3 must go, and this is 2"):
        table.do("crusade.start", unit=["ann-mech", "s-mech"])
    with pytest.raises(KitgenError, match="needs a knight"):
        table.do("crusade.start", unit=["s-mech", "t-mech", "u-mech"])
    quiet(table).advance(1)
    with pytest.raises(KitgenError, match="starts on a 1st"):
        table.do("crusade.start", unit=["noble-mech", "s-mech", "t-mech"])


@pytest.mark.rules("nobles.crusade")
def test_the_terms_are_fixed_and_pay_counts_the_detachment_alone():
    table = crusading(jumps=2)
    job, rules = table.job, table.rules
    lines = {line.label: line.amount for line in job.pay.lines}

    assert job.employer.id == "federated-suns"
    assert job.clauses.model_dump() == {
        "command": "integrated", "salvage": 50, "exchange": False,
        "support": 100, "battle_loss": 0, "transport": 100,
    }  # fmt: skip
    two_mechs = 2 * 4_000_000 * rules.number("money.unit-value", "D")
    monthly = two_mechs * rules.number("money.rates", "contract-base") / 100
    assert (lines["Base pay"], lines["Overhead"], job.pay.fee.amount) == (
        monthly * job.months,
        0,
        0,
    )
    assert (job.required_lances, table.company.journey) == (1, None)
    assert table.house.crusade.journey.jumps == 2
    with pytest.raises(KitgenError, match="one crusade at a time"):
        table.do("crusade.start", unit=["bob-mech"])


def test_the_fares_to_come_are_the_detachments_alone():
    table = crusading(jumps=2)
    fares = [fare for _, fare in fares_to_come(table.rules, table.company)]

    assert fares == [75_000, 75_000]  # two of a Union's 12 bays at 150,000, and a collar at 50,000


@pytest.mark.rules("nobles.crusade", "nobles.officer-skills")
def test_the_crusade_rolls_weekly_for_its_own_lance_under_the_usual_rules():
    table = crusading("ann")
    table.company.people["ann"].tactics = 1
    step(table, "battle-rolls"), step(table, "breaches")
    assert [roll.key.rpartition(".")[2] for roll in table.rolls("battle.type")] == ["alpha"]
    assert table.job.score == 0

    table.do("battle.add", scenario="stand-up", contract=table.job.id)
    battle = latest(table)
    assert (len(battle.friends_of(Part.ATTACHED)), battle.orders.tactics) == (2, 1)
    table.do("battle.report", result="victory")
    assert (table.job.score, table.entries("war-damage")) == (1, [])


def test_crusaders_and_garrisons_keep_apart():
    table = crusading()
    table.do("lance.arrange")
    assert list(table.company.units_in("farm")) == ["noble-mech", "bob-mech"]
    table.do("battle.add", scenario="convoy-rescue", contract=table.job.id)
    assert latest(table).picked == ["ann-mech", "cy-mech"]

    with pytest.raises(KitgenError, match="cannot fight there"):
        table.do("battle.pick", unit=["bob-mech"])
    with pytest.raises(KitgenError, match="is on crusade"):
        station(table, "farm", "ann")


@pytest.mark.rules("nobles.crusade-award", "nobles#7")
@pytest.mark.parametrize(("second", "won"), [("hills", "coastal"), ("light-urban", "heavy-urban")])
def test_a_six_wins_a_region_but_a_city_only_with_two_towns(second, won):
    table = crusading(town="light-urban basic-base", other=second)
    table.dice("nobles.crusade-award", 6).dice("nobles.terrain", 9, 10)
    table.do("contract.close", verdict="success")

    assert [region.terrain for region in table.house.regions.values()] == [
        "light-urban",
        second,
        won,
    ]


@pytest.mark.rules("nobles.crusade-award")
@pytest.mark.parametrize(("verdict", "rolls"), [("success", 1), ("failure", 0)])
def test_a_five_or_a_failure_wins_nothing(verdict, rolls):
    table = crusading()
    table.dice("nobles.crusade-award", 5).do("contract.close", verdict=verdict)

    assert (len(table.house.regions), len(table.rolls("nobles.crusade-award"))) == (1, rolls)


@pytest.mark.rules("nobles.standing")
def test_only_crusaders_roll_to_leave_and_the_yearly_roll_keeps_its_date():
    table = crusading()
    table.company.staffing.settled_since = date(3024, 6, 1)
    table.do("contract.close")
    quiet(table).dice("retention.roll", 12, 12).advance(1)

    assert list(table.company.staffing.last_round.decisions) == ["ann", "cy"]
    assert table.company.staffing.settled_since == date(3024, 6, 1)
    assert (table.house.crusade, list(table.company.lances)) == (None, ["farm"])


def test_a_company_under_contract_takes_land_and_gives_it_up_again(tmp_path):
    campaign = Campaign.create(tmp_path / "wolves", seed="1", cash=9_000_000)
    campaign.do("contract.add", employer="federated-suns", mission="objective-raid", jumps=1)
    offer = campaign.status()["companies"]["wolves"]["offers"][-1]["id"]
    campaign.do("contract.sign", offer=offer)
    for is_on in (True, False, True):
        switch_pack(tmp_path / "wolves", "nobles", Handling(), on=is_on)
        campaign.advance(days=9, auto=True)

    status = campaign.status()["companies"]["wolves"]
    assert ([each["id"] for each in status["contracts"]], status["world"]) == ([offer], "Galatea")
    assert (status["rating"], status["offers"]) == ("D", [])
