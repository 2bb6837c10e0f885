from datetime import date

import pytest

from kitgen.model.errors import KitgenError
from kitgen.packs.chaos.offers import terms_in_words
from kitgen.packs.chaos.state import Term, deal_of
from tests.packs.chaos.league import LOCUST, League


@pytest.mark.rules("chaos.negotiate")
@pytest.mark.parametrize(
    ("reputation", "asked", "refusal"),
    [
        (1, {"pay": "+1", "support": "+1"}, "1 step too many"),
        (9, {"pay": "+2"}, "Pay would rise 2 steps, and Scale 1 allows 1"),
        (9, {"pay": "+1", "support": "+1", "salvage": "+1"}, "Reputation 9 at Scale 1 buys 2"),
        (0, {"pay": "-6", "support": "+1", "salvage": "+1", "transport": "+1"}, "1 step too many"),
        (0, {"pay": "-1", "salvage": "-1", "support": "+1"}, "1 step too many"),
        (9, {"command": "+2", "scale": 4}, "Command cannot end on step 9"),
        (9, {"command": "independent", "scale": 3}, "Command would rise 4 steps"),
        (1, {"support": "straight 65"}, "Support has no step"),
    ],
)
def test_bargaining_has_limits(reputation, asked, refusal):
    game = League()
    game.do("company.reputation", reputation=reputation)
    game.offer()
    with pytest.raises(KitgenError, match=refusal):
        game.do("contract.negotiate", **asked)


def test_a_bargain_that_needs_a_higher_scale_cannot_be_signed_at_a_lower():
    game = League()
    game.do("company.reputation", reputation=3)
    game.offer(command="liaison")
    game.do("contract.negotiate", command="Independent", scale=3)
    with pytest.raises(KitgenError, match="Scale 1 allows 1"):
        game.do("contract.sign", scale=1)


@pytest.mark.rules("chaos.terms")
def test_a_rolled_term_leaves_a_dead_step_and_stays_in_its_column():
    game = League().dice("chaos.employer", 6).dice("chaos.terms", 12, 12, 12, 6, 6)
    game.do("contract.add", mission="expedition")
    (offer,) = game.campaign.contracts.values()
    # A House: Transport 9 + 1 stops at 9, Salvage 4 - 2 is None, and Command 7 - 3 + 2 is House.
    assert [deal_of(offer).offered[term] for term in Term] == [9, 10, 9, 1, 7]
    assert "Support Battle 20%" in terms_in_words(game.rules, offer)


@pytest.mark.rules("chaos.steps")
def test_hinterlands_has_its_own_steps_and_a_longer_expedition():
    game = League(book="hinterlands").dice("chaos.employer", 6).dice("chaos.terms", 12, 12)
    game.do("contract.add", mission="expedition")
    (offer,) = game.campaign.contracts.values()
    assert offer.months == 6
    assert "Pay 120%, Support Battle 40%" in terms_in_words(game.rules, offer)


@pytest.mark.rules("chaos.reputation")
@pytest.mark.parametrize(("results", "reputation"), [("victory defeat", 2), ("draw defeat", 1)])
def test_half_of_the_tracks_make_a_success(results, reputation):
    game = League()
    game.sign()
    for result in results.split():
        game.fight(result=result)
    game.run_to(date(3025, 4, 1))
    assert game.reputation == reputation
    assert game.entries("base-pay") == [550] * 3


@pytest.mark.rules("chaos.reputation", "chaos.scale")
def test_a_command_that_cannot_fill_its_scale_is_warned_and_breaks_cheaply():
    game = League()
    game.sign(scale=2)
    assert game.turn.warnings[-1] == "The command cannot fill 2/3 of Scale 2."
    assert game.cash == 3000 - 300
    game.do("contract.close")
    assert game.reputation == 0


@pytest.mark.rules("chaos.type")
def test_a_pirate_hunt_ends_with_two_wins_running():
    game = League()
    hunt = game.sign(mission="pirate-hunt", schedule="2-1-1", track=[])
    game.fight(), game.fight()
    game.run_to(date(3025, 3, 1))
    assert (hunt.verdict, hunt.end, len(hunt.score_lines)) == ("success", date(3025, 1, 31), 2)


@pytest.mark.rules("chaos.type")
def test_guerrillas_pay_double_and_are_paid_back_double_at_the_end():
    game = League()
    game.sign(mission="guerrilla", schedule="1", track=["recon"])
    assert game.fight(damage={"A1": "heavy"}) == 500 - 220
    game.run_to(date(3025, 2, 1))
    assert game.entries("repairs") == [-220, 2 * 132]


@pytest.mark.rules("chaos.type")
def test_nobody_is_hurt_on_cadre_duty():
    game = League()
    game.sign(mission="cadre-duty")
    assert game.fight(LOCUST, damage={"A1": "destroyed", "E1": "inoperable"}, hits={"A1": 6}) == 125
    assert (game.griffin.state, game.company.people["ann"].hits) == ("undamaged", 0)


@pytest.mark.rules("chaos.transport")
def test_by_the_star_map_a_trip_costs_by_the_jump_and_takes_months():
    game = League(travel_by_jumps="on")
    contract = game.sign(world="Uncharted")  # which counts as four jumps
    assert game.entries("transport") == [-250, 125]
    assert (contract.start, game.company.journey.to.world) == (date(3025, 2, 1), "Uncharted")
    assert game.next_track().date == date(3025, 2, 14)
    assert game.company.place.world == "Uncharted"


@pytest.mark.rules("chaos.hall")
def test_a_hall_is_cheap_for_six_months_and_again_after_three_dear_ones():
    game = League(cash=9000)
    game.company.place.world = "Galatea"
    game.run_to(date(3025, 10, 2))
    assert game.entries("maintenance") == [-50] * 6 + [-500] * 3 + [-50]
    assert len(list(game.campaign.contracts.values())) == 1
    game.do("unit.set", unit="griffin", state="heavy")
    game.do("unit.repair", unit="griffin")
    assert game.entries("repairs") == [-55]


@pytest.mark.rules("chaos.debt")
def test_a_debtor_buys_nothing_and_after_six_months_must_sell():
    game = League(cash=3400)
    game.run_to(date(3025, 7, 2))
    assert (game.cash, game.reputation) == (-100, 0)
    game.company.people["ann"].xp = 100
    with pytest.raises(KitgenError, match="in debt may not train"):
        game.do("person.train", person="ann", subject="piloting")
    with pytest.raises(KitgenError, match="the warchest holds −100 SP"):
        game.do("person.hire", name="Eve")
    game.do("ledger.add", amount=1, memo="Too little")
    game.run_to(date(3027, 1, 1))
    assert (game.turn.today, game.reputation) == (date(3026, 1, 1), -1)
    game.do("company.settle")
    assert (game.cash, game.reputation, len(game.company.units)) == (3000, 1, 2)
    assert "ann" not in game.company.people


@pytest.mark.parametrize(
    ("typed", "refusal"),
    [
        ({"schedule": "one a month"}, "is not a schedule"),
        ({"months": 6}, "The schedule has 3 months, and the contract 6"),
        ({"schedule": "1"}, "no room for 2 tracks"),
        ({"track": ["ambush"]}, "There is no track 'ambush'"),
        ({"mission": "retainer"}, "There is no type of contract"),
        ({"pay": "115"}, "Give 50%, 55%"),
    ],
)
def test_a_mistyped_contract_is_refused(typed, refusal):
    with pytest.raises(KitgenError, match=refusal):
        League().offer(**typed)


def test_a_typed_contract_may_be_spelt_in_other_ways():
    usual = League().sign()
    other = League().sign(
        pay="110", support="Straight/60%", command="HOUSE", schedule="1, 0, 1", salvage="step 5",
        track=["Assault (attacker)", "assault=attack"],
    )  # fmt: skip
    assert (other.clauses, deal_of(other).plans) == (usual.clauses, deal_of(usual).plans)
