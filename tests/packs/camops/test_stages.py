from datetime import date
from decimal import Decimal

import pytest

from kitgen.model.company import Journey, Place
from kitgen.model.errors import KitgenError
from kitgen.packs.camops.stages import members
from kitgen.packs.camops.state import deal_of
from tests.packs.camops.forces import (
    added,
    amounts,
    clause_dice,
    clauses,
    month,
    pay,
    rolled,
    standing,
    tombstones,
    twelve,
)


@pytest.mark.rules(
    "example.camops-stages", "camops.sequence", "camops.check", "camops.offers", "camops.mission"
)
def test_the_stages_run_in_order_with_hall_negotiator_and_reputation():
    table = tombstones()
    table.dice("camops.check", 7, 8).dice("camops.employer", 6).dice("camops.mission", 4)

    offers = month(table)

    assert len(offers) == 3
    assert (deal_of(offers[0]).employer_class, offers[0].mission) == ("major-power", "recon-raid")
    assert offers[0].lapses == date(3025, 1, 31)
    stages = [(roll.key.split("/")[1], roll.total) for roll in table.turn.rolls]
    assert stages[:2] == [("camops.check", 16), ("camops.employer", 10)]
    assert stages[3:5] == [("camops.check", 13), ("camops.mission", 9)]


@pytest.mark.rules("camops.hiring-hall")
@pytest.mark.parametrize(
    ("hall", "offers"), [("none", 1), ("questionable", 2), ("minor", 2), ("great", 3)]
)
def test_the_gm_classes_a_hall(hall, offers):
    table = tombstones()
    table.do("hall.set", grade=hall, world="GALATEA")
    # The margin before the hall is 5 + 4 + 3 − 8 = 4.
    assert len(month(table.dice("camops.check", 5))) == offers


def test_there_is_no_hall_in_transit():
    table = tombstones()
    table.company.journey = Journey(to=Place(world="Solaris"), left=table.turn.today, jumps=2)
    assert month(table.dice("camops.check", 4)) == []  # 4 + 4 + 3 − 3 − 8


@pytest.mark.rules("camops.employer", "camops.employer-faction")
@pytest.mark.parametrize(("year", "expected"), [(3025, "major-power"), (3045, "superpower")])
def test_a_superpower_hires_only_while_there_is_one(year, expected):
    table = tombstones(date(year, 1, 1))
    offer = rolled(table.dice("camops.employer", 12))
    assert deal_of(offer).employer_class == expected
    assert (offer.employer.id == "federated-commonwealth") is (year == 3045)
    assert ("federated-suns" in members(table.rules, "major-power", year)) is (year == 3025)


def major_power_offer(table):
    table.dice("camops.employer", 6).dice("camops.check", 8).dice("camops.mission", 4)
    clause_dice(table, 9, 7, 8, 5)
    return rolled(table)


@pytest.mark.rules("camops.employer")
def test_a_lower_row_keeps_the_mission_and_reads_the_same_clause_dice():
    table = tombstones()
    key = major_power_offer(table).id

    table.do("contract.employer", offer=key, employer="Minor Power")

    offer = table.campaign.contracts[key]
    assert (offer.employer.name, offer.mission) == ("ComStar", "recon-raid")
    # Recon Raid −1 −2 +1 −1, Minor Power 0 −2 0 0, reputation −1 0 0 −1
    command, _, support, transport = clauses(offer)
    assert (command, support, transport) == ("House", "BLC 20%", "25%")
    assert offer.clauses.exchange
    with pytest.raises(KitgenError, match="Major Power is a higher row than Minor Power"):
        table.do("contract.employer", offer=key, employer="draconis")


@pytest.mark.rules("camops.employer-independent")
def test_an_independent_is_rolled_for_and_may_be_lowered_again():
    table = tombstones()
    key = major_power_offer(table).id
    with pytest.raises(KitgenError, match="take 'independent' first"):
        table.do("contract.employer", offer=key, employer="corporation")

    table.dice("camops.employer-independent", 2).dice("camops.mission", 3)
    table.do("contract.employer", offer=key, employer="independent")
    offer = table.campaign.contracts[key]
    assert (offer.employer.id, offer.mission) == ("mercenary", "security-duty")  # 2 + 4, 3 + 5

    table.do("contract.employer", offer=key, employer="noble")
    assert table.campaign.contracts[key].employer.name == "Minor Noble"


def test_the_faction_is_picked_once_and_must_exist():
    table = tombstones()
    key = major_power_offer(table).id
    with pytest.raises(KitgenError, match="not hiring in 3025"):
        table.do("contract.employer", offer=key, employer="St. Ives")
    table.do("contract.employer", offer=key, employer="lyran")
    assert table.campaign.contracts[key].employer.id == "lyran-commonwealth"
    with pytest.raises(KitgenError, match="picked once"):
        table.do("contract.employer", offer=key, employer="draconis")


@pytest.mark.rules("example.camops-covert", "camops.mission-special", "camops.terms-special")
def test_a_covert_recon_raid():
    table = tombstones()
    table.dice("camops.check", 2).dice("camops.mission", 3).dice("camops.mission-special", 9)

    offer = rolled(table, employer="major-power")  # margin 2 + 4 + 1 − 8

    assert (offer.mission, deal_of(offer).job.covert) == ("recon-raid", True)
    assert str(pay(table, offer).factors[0].value) == "1.9"
    # 0 −1 0 −2, with a Major Power's 0 −1 0 +1 and reputation's −1 0 0 −1
    assert added(offer) == [-1, -2, 0, -2]


def test_seeking_covert_work_subtracts_the_margin_and_special_may_lead_to_it():
    table = tombstones()
    table.do("company.force", covert=True)
    table.dice("camops.check", 8).dice("camops.mission", 8).dice("camops.mission-special", 7, 11)

    offer = rolled(table, employer="major-power")  # less 5: Special, Covert, 6

    assert (offer.mission_id, offer.mission, offer.months) == ("sabotage", "guerrilla", 24)
    assert offer.title.startswith("Sabotage on ")


def special(table, die):
    table.dice("camops.check", 3).dice("camops.mission", 3).dice("camops.mission-special", die)
    clause_dice(table, 12, 7, 2, 7)
    return rolled(table, employer="major-power", jumps=0, monthly_base=1_000_000)


@pytest.mark.rules("camops.mission-special")
def test_the_players_choose_between_two_missions():
    table = tombstones()
    offer = special(table, 11)
    assert (offer.mission, offer.months, clauses(offer)[0]) == ("riot-duty", 4, "Liaison")

    table.do("contract.mission", offer=offer.id, mission="garrison")

    assert (offer.mission, offer.months, clauses(offer)[0]) == ("garrison-duty", 18, "Independent")
    with pytest.raises(KitgenError):
        table.do("contract.mission", offer=offer.id, mission="guerrilla")


@pytest.mark.rules("camops.mission-special", "camops.terms-special")
def test_a_high_risk_contract_is_paid_and_fought_in_two_parts():
    table = tombstones()
    offer = special(table, 5)
    lines = amounts(table, offer)
    # 1,000,000 × 1.2 × 1.2 × (3 × 2.1, and 9 × 2.0)
    assert (lines["First part"], lines["Second part"]) == ("9072000.00", "25920000.00")
    assert added(offer) == [-3, -5, 2, -1]

    table.do("contract.sign", offer=offer.id)
    contract = table.campaign.contracts[offer.id]
    step = next(step for step in table.playbook.steps if step.id == "second-part")
    for day, mission in (
        (date(3025, 3, 31), "recon-raid"),
        (date(3025, 4, 1), "planetary-assault"),
    ):
        table.turn.today = day
        step.run(table.turn, table.company)
        assert contract.mission == mission
    assert contract.end == date(3026, 1, 1)


@pytest.mark.rules("camops.enemy")
def test_garrison_duty_stays_so_against_rebels_and_a_noble_borrows_a_host():
    table = tombstones().dice("camops.check", 3).dice("camops.mission", 10)
    offer = rolled(table.dice("contract.employer", 20), employer="noble", enemy="rebels")
    assert (offer.mission, offer.host) == ("garrison-duty", "draconis-combine")
    assert table.rolls("contract.force-rating")
    assert table.rolls("contract.location")


@pytest.mark.rules("example.camops-pirate", "camops.force-types")
def test_pirates_get_a_target_with_fixed_terms_and_no_pay():
    table = twelve(force_type="pirate")
    table.company.place = Place(world="Galatea")  # whose hall is closed to them
    for number in range(3):
        table.company.people[f"admin-{number}"].negotiation = 2
    table.dice("camops.check", 9, 6).dice("camops.employer", 8).dice("camops.mission", 7)

    (target,) = month(table)

    assert (standing(table).score, standing(table).modifier) == (-88, 1)
    assert (target.enemy.name, target.mission) == ("ComStar", "recon-raid")
    assert clauses(target) == ["Independent", "100%", "None", "None"]
    assert (pay(table, target).net, pay(table, target).schedule) == (0, [])


@pytest.mark.rules("camops.force-types")
def test_a_government_force_gets_one_assignment_from_its_state():
    table = tombstones()
    table.do("company.force", kind="government", state="draconis")
    table.dice("camops.check", 2).dice("camops.mission", 6)

    (offer,) = month(table)

    assert (offer.employer.id, offer.mission) == ("draconis-combine", "objective-raid")
    assert clauses(offer)[:2] == ["Integrated", "None"]
    assert [roll.total for roll in table.rolls("camops.check")] == [8]  # as at a great hall
    assert (len(table.rolls("camops.clauses")), table.rolls("camops.employer")) == (2, [])


def test_a_clan_force_makes_a_fresh_check_in_place_of_special_work():
    table = tombstones(date(3052, 1, 1))
    table.do("company.force", kind="government", state="clan-wolf")
    table.dice("camops.check", 12, 2).dice("camops.mission", 7, 9)
    (offer,) = month(table)
    assert (offer.employer.name, offer.mission) == ("Clan Wolf", "recon-raid")


@pytest.mark.rules("camops.terms-by-employer")
def test_temperament_and_era_change_pay_and_clauses():
    table = tombstones(date(3063, 1, 1))
    offer = rolled(table, employer="draconis", mission="objective-raid")
    assert added(offer) == [-2, -3, 1, 2]

    table.do("contract.temperament", employer="draconis", trait=["generous", "controlling"])

    assert added(offer) == [-4, -3, 3, 3]
    assert pay(table, offer).factors[1].value == Decimal("1.4")
    with pytest.raises(KitgenError, match="both generous and stingy"):
        table.do("contract.temperament", employer="draconis", trait=["generous", "stingy"])


@pytest.mark.rules("camops.bargaining")
def test_bargaining_adds_half_the_difference_towards_zero():
    table = tombstones(clause_bargaining="on")
    table.dice("camops.bargaining/company", 11, 5, 7, 8).dice(
        "camops.bargaining/employer", *[7] * 4
    )
    offer = rolled(table, employer="major-power", mission="objective-raid")
    # Differences +3 −3 −1 0, on top of −2 −1 +1 +2
    assert added(offer) == [-1, -2, 1, 2]


def test_there_is_no_bargaining_by_default_and_never_a_reroll():
    table = tombstones()
    offer = rolled(table)
    assert table.rolls("camops.bargaining") == []
    with pytest.raises(KitgenError, match="no rerolls"):
        table.do("contract.negotiate", offer=offer.id, clause="command")


@pytest.mark.parametrize(("cash", "bound_for"), [(50_000_000, "Galatea"), (0, None)])
def test_idle_mercenaries_head_for_a_hall_when_unattended(cash, bound_for):
    table = twelve(cash=cash, unattended=True)
    table.company.place = Place(world="Terra")

    assert month(table.dice("camops.check", 2)) == []

    assert "needs 8 or more" in table.turn.lines[0].text  # 9 − 3 + 3 − 1
    journey = table.company.journey
    assert (journey and journey.to.world) == bound_for


@pytest.mark.parametrize(("steady", "offers"), [("on", 1), ("off", 0)])
def test_by_default_an_idle_company_always_has_an_offer(steady, offers):
    table = twelve(steady_work=steady)
    assert len(month(table.dice("camops.check", 2))) == offers
