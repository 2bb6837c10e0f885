"""The order of steps, and rulings that only show where two rules meet."""

from datetime import date

import pytest

from kitgen.engine.steps import Phase
from kitgen.model.company import Ownership, Rating
from kitgen.model.errors import KitgenError
from kitgen.model.roster import Founding
from kitgen.packs.atb.company.rating import assess
from kitgen.packs.atb.people.retention import retention_facts, retention_risks
from kitgen.packs.base.money.costs import salary
from kitgen.packs.base.roster.abilities import suits
from kitgen.packs.base.system import CampaignSystem
from tests.packs.atb.materiel.outfit import example_company, listed
from tests.playing import PLAYBOOK, Table


@pytest.mark.rules("cycle.calendar")
@pytest.mark.parametrize(
    ("phase", "order"),
    [
        (Phase.MONTH_START, "rating markets fatigue xp-spending payroll loans yearly-retention"),
        (Phase.WEEK_START, "breaches training battle-rolls operations lostech recruits ship-hire"),
        (Phase.CONTRACT_ENDED, "admin-xp closing-rating bondsmen closing-retention"),
        (Phase.DAY_START, "contract-end bonds-cut retention"),
    ],
)
def test_steps_run_in_the_printed_order(phase, order):
    steps = [step.id for step in PLAYBOOK.steps if step.phase is phase]
    assert [step for step in steps if step in order.split()] == order.split()


@pytest.mark.rules("company.sequence")
def test_every_skill_is_rolled_before_the_officers_and_the_mechs():
    table = Table()
    table.dice("company.skill-level", *[10] * 24)
    CampaignSystem.of(table.rules).found(table.turn, table.company, Founding())
    order = ["skill-level", "officer-skill-roll", "abilities", "origin"]
    rolled = [roll.key.split("/")[1].removeprefix("company.") for roll in table.turn.rolls]
    places = [order.index(rule) for rule in rolled if rule in order]
    assert (places, places.count(0), set(places)) == (sorted(places), 24, {0, 1, 2, 3})


@pytest.mark.rules("retention.roll")
@pytest.mark.parametrize("verdict", ["failure", "success"])
def test_the_garrison_and_not_its_subcontract_is_the_last_contract(verdict):
    table = Table()
    table.lance("alpha")
    main = table.contract(mission="garrison-duty")
    sub = main.model_copy(update={"id": "sub", "parent": main.id}, deep=True)
    table.campaign.contracts["sub"] = sub
    table.do("contract.adjust", contract="sub", points=5 if verdict == "failure" else -5, memo="GM")
    table.do("contract.close", contract=main.id, verdict=verdict)
    assert sub.verdict != main.verdict
    pilot = table.company.people["alpha-pilot-2"]
    facts = retention_facts(table.rules, table.campaign, table.company, pilot, table.turn.today)
    assert facts["failed"] is (verdict == "failure")


@pytest.mark.rules("company.share-payout", "retention.roll")
@pytest.mark.parametrize(("percent", "modifier"), [(25, 0), (35, 1), (70, 3)])
def test_an_overruled_cut_earns_its_whole_steps(percent, modifier):
    table = Table()
    table.company.ownership, table.company.rating = Ownership.SHARES, Rating.C
    table.company.staffing.shared_percent = percent
    table.person("voss", shares=1)
    (risk,) = retention_risks(table.rules, table.campaign, table.company, table.turn.today)
    assert risk.total == modifier


@pytest.mark.rules("company.share-payout", "company.officer-limit", "company.max-rank")
def test_refusals_name_the_rule_and_yield_to_a_reason():
    table = example_company()
    table.company.leader.rank, table.company.people["w2"].rank = 3, 2
    with pytest.raises(KitgenError, match=r"rank 2.*10 crewed units allow rank 3.*max-rank"):
        table.do("person.promote", person="w2")
    with pytest.raises(KitgenError, match=r"never officers.*officer.limit"):
        table.do("person.promote", person="doc")
    table.turn.roller.reason = "A field commission"
    table.do("person.promote", person="doc")
    assert table.company.people["doc"].rank == 1
    table.company.ownership, table.company.share_percent = Ownership.SHARES, 25
    assert table.contract().pay.share_percent == 25


@pytest.mark.rules("company.officer-skills")
def test_a_commission_does_not_pass_the_cap():
    table = example_company()
    table.company.people["w2"].rank, table.company.people["w5"].leadership = 0, 10
    table.dice("company.officer-skill-roll", 1).do("person.promote", person="w5")
    assert table.company.people["w5"].leadership == 10


@pytest.mark.rules("company.ability-upgrades")
def test_an_upgrade_needs_only_the_earlier_ability():
    table = Table()
    voss = table.person("voss", xp=40, abilities=["Laser Specialist"])
    table.do("person.train", person="voss", subject="gunnery-laser")
    assert (voss.abilities, voss.xp) == (["Gunnery/Laser"], 0)


@pytest.mark.rules("assignment.check")
@pytest.mark.parametrize(("weapon", "reaches"), [("AC/5", True), ("AC/10", True), ("AC/20", False)])
def test_a_sniper_likes_an_autocannon_of_range_15(weapon, reaches):
    table = Table()
    assert suits(table.rules, "Sniper", table.unit("gun", weapons=[weapon])) is reaches


@pytest.mark.rules("money.salary", "rating.support")
def test_a_secondary_role_earns_half_and_supplies_half():
    table = example_company()
    table.do("person.set", person="w1", second_role="tech", second_skill="veteran")
    # (1,500 × 1.6 + 800 × 1.6 ÷ 2) × 1.2, and 400 hours + 45 ÷ 2
    assert salary(table.rules, table.company.leader) == 3_648
    lines = listed(table, "person.show", "w1")["salary_lines"]
    assert [(line["working"], line["amount"]) for line in lines] == [
        ("1,500.00 × 1.6 × 1.2", 2_880),
        ("800.00 × 1.6 × 0.5 × 1.2", 768),
    ]
    rating = assess(table.rules, table.campaign, table.company)
    assert "422 of 496 hours, 85%" in [line.working for line in rating.lines]
    table.do("person.set", person="w1", drop=["second-role"])
    assert salary(table.rules, table.company.leader) == 2_880
    with pytest.raises(KitgenError, match="cannot also be"):
        table.do("person.set", person="doc", second_role="doctor")


@pytest.mark.rules("rating.score", "example.rating")
def test_the_gm_adjusts_the_rating():
    table = example_company()
    table.do("company.adjust", rating=10)
    assert (table.company.rating, listed(table, "company.show")["rating_today"]) == (
        "C",
        "C, on 46 points",
    )


@pytest.mark.rules("rating.finances")
@pytest.mark.parametrize(("cash", "since", "points"), [(1, date(3024, 12, 1), 36), (-1, None, 26)])
def test_debt_is_the_treasury_of_this_moment(cash, since, points):
    table = example_company(cash=cash)
    table.company.in_debt_since = since
    assert listed(table, "company.show")["rating_today"] == f"D, on {points} points"
