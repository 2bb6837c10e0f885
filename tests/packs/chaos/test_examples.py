"""The worked examples of the reference, step by step."""

from datetime import date
from decimal import Decimal
from math import ceil

import pytest

from kitgen.model.units import Damage, Machine
from kitgen.packs.base.game import Game
from kitgen.packs.chaos import money, pilots
from kitgen.packs.chaos.offers import terms_in_words
from kitgen.packs.chaos.state import Term, deal_of
from tests.packs.chaos.league import LOCUST, League


@pytest.mark.rules("example.chaos-offer", "chaos.type", "chaos.employer", "chaos.terms")
@pytest.mark.rules("chaos.intensity", "chaos.negotiate", "chaos.steps")
def test_an_offer_is_rolled_bargained_over_and_signed():
    game = League().dice("chaos.type", 8).dice("chaos.employer", 9)
    game.dice("chaos.terms", 7, 8, 6, 10, 7).dice("chaos.intensity", 9).dice("chaos.schedule", 4)
    game.do("contract.add")
    (offer,) = game.campaign.contracts.values()
    assert (offer.mission, offer.months, offer.employer.kind) == ("raid", 3, "corporation")
    assert [deal_of(offer).offered[term] for term in Term] == [7, 3, 7, 7, 7]
    assert deal_of(offer).schedule == "101"

    game.do("contract.negotiate", support="+1", salvage="-2", pay="+1")
    game.do("contract.sign")
    assert terms_in_words(game.rules, offer) == (
        "Pay 110%, Support Straight 60%, Transport 50%, Salvage 20%, Command House"
    )
    assert game.reputation == 1


@pytest.mark.rules("example.chaos-month", "chaos.month", "chaos.warchest", "chaos.transport")
@pytest.mark.rules("chaos.support", "chaos.salvage", "chaos.pilots", "chaos.costs")
def test_a_month_comes_to_3167():
    game = League()
    game.sign()
    assert game.cash == 2850
    game.next_track(LOCUST)
    assert game.cash == 2900

    game.dice("chaos.salvage", 7).do(
        "battle.report",
        result="victory",
        damage={"A1": "heavy", "A2": "light", "E1": "inoperable"},
        ammo={"A1": 2, "A2": 0},
        hits={"ann": 1},
        best=["ann"],
        pilot_pay=100,
    )
    assert game.entries("combat-pay") + game.entries("pilots") == [500, -200]
    assert game.entries("salvage") == [43]
    assert game.entries("repairs") == [-110, 66, -28, 16, -20, 12, -30, 18]
    assert game.cash == 3167
    assert [person.xp for person in game.company.people.values()] == [120, 100]


@pytest.mark.rules("example.chaos-figures", "chaos.alpha-strike", "points.skill")
def test_the_figures_of_units():
    classic, strike = League().rules, League("alpha-strike").rules
    clan = Machine(name="Clan", tons=75, tech="clan")
    assert ceil(money.repair_price(classic, clan, Damage.CRIPPLED)) == 338
    card = {
        "pv": 30,
        "size": 3,
        "move": "8",
        "tmm": 1,
        "damage": "3/3/1",
        "armor": 6,
        "structure": 5,
    }
    heavy = Machine(name="Heavy", tons=75, bv=1101, alpha_strike=card)
    assert money.repair_price(strike, heavy, Damage.CRIPPLED) == 180
    assert (money.price_of(strike, heavy), money.sale_price(strike, heavy)) == (1200, 600)
    assert [Game.of(strike).rated(strike, heavy, (skill,)) for skill in (3, 5)] == [36, 27]
    assert round(Game.of(classic).rated(classic, heavy, (3, 4))) == Decimal(1453)


@pytest.mark.rules("example.chaos-figures", "chaos.ladders")
def test_520_points_make_a_pilot_of_3_4_with_three_tokens():
    game = League()
    ann = game.company.people["ann"]
    ann.xp = 300 + 100 + 120
    for column in ("gunnery", "piloting", "edge", "edge"):
        game.do("person.train", person="ann", subject=column)
    assert (ann.skills, ann.edge, ann.xp) == ((3, 4), 3, 0)
    assert pilots.handicap_of(game.rules, ann) == 21


@pytest.mark.rules("example.chaos-figures", "chaos.reputation")
@pytest.mark.parametrize(("book", "left"), [("draconis-reach", 4), ("hinterlands", 6)])
def test_breaking_a_contract_at_reputation_9(book, left):
    game = League(book=book)
    game.do("company.reputation", reputation=9)
    game.sign(schedule="0-0-1", track=[])
    game.run_to(date(3025, 1, 10))
    game.do("contract.close")
    assert game.reputation == left
