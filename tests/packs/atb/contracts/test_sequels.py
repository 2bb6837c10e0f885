from datetime import date
from decimal import Decimal
from math import prod

import pytest

from kitgen.model.errors import KitgenError
from kitgen.packs.atb.contracts.morale import rout
from kitgen.packs.atb.contracts.sequels import major_war
from kitgen.packs.base.universe.factions import party
from tests.packs.atb.contracts.jobs import (
    clauses,
    finish,
    game,
    look,
    offers,
    rolled,
    running,
    score,
)
from tests.playing import rules

ASSAULT = {"employer": "federated-commonwealth", "mission": "planetary-assault"}


def multiplier(contract):
    return prod(factor.value for factor in contract.pay.factors)


@pytest.mark.rules("example.atb-emergency", "contract.emergency")
@pytest.mark.parametrize(
    ("year", "die", "months"), [(3051, 1, 4), (3051, 2, 1), (3051, 3, 0), (3053, 1, 0)]
)
def test_the_worked_extension(year, die, months):
    table = game(date(year, 1, 1)).dice("contract.emergency", die)
    assault = table.contract(**ASSAULT)
    finish(table, assault)
    assert (multiplier(assault), assault.verdict) == (Decimal("1.8"), "success")
    assert len(table.rolls("contract.emergency")) == (year == 3051)
    extension = running(table)
    assert (extension.months if extension else 0) == months
    if extension:
        assert (extension.start, extension.stage) == (assault.end, "active")
        assert (multiplier(extension), extension.score) == (Decimal("2.7"), 0)
        assert (extension.mission, extension.clauses) == (assault.mission, assault.clauses)


@pytest.mark.rules("contract.emergency")
def test_a_second_extension_goes_by_the_first_contract():
    table = game(date(3050, 1, 1)).dice("contract.emergency", 2, 1)
    finish(table, table.contract(**ASSAULT))
    table.company.rating = table.company.rating.shifted(1)
    finish(table, running(table))
    assert (running(table).months, multiplier(running(table))) == (4, Decimal("2.7"))


@pytest.mark.rules("contract.emergency")
@pytest.mark.parametrize("case", ["pirate-hunting", "riot-duty", "routed", "closed"])
def test_contracts_that_are_never_extended(case):
    table = game(date(3050, 1, 1))
    contract = table.contract(**ASSAULT | ({"mission": case} if "-" in case else {}))
    if case == "routed":
        rout(table.turn, table.company, contract)
    if case == "closed":
        table.do("contract.close", verdict="success")
    finish(table, contract)
    assert (contract.stage, table.rolls("contract.emergency")) == ("ended", [])


@pytest.mark.rules("contract.major-wars")
@pytest.mark.parametrize(
    ("faction", "spans"),
    [
        ("capellan-confederation", [(3026, 3040), (3057, 3057), (3060, 3063)]),
        ("draconis-combine", [(3026, 3030), (3034, 3034), (3039, 3040), (3049, 3052)]),
        ("federated-suns", [(3026, 3030), (3039, 3040), (3057, 3057), (3062, 3066)]),
        (
            "federated-commonwealth",
            [(3026, 3030), (3039, 3040), (3049, 3052), (3057, 3057), (3062, 3066)],
        ),
        (
            "lyran-commonwealth",
            [(3026, 3030), (3039, 3040), (3049, 3052), (3057, 3057), (3062, 3066)],
        ),
        ("free-worlds-league", [(3030, 3040), (3057, 3057)]),
        ("free-rasalhague-republic", [(3034, 3034), (3049, 3052)]),
        ("magistracy-of-canopus", [(3030, 3040)]),
        ("st-ives-compact", [(3060, 3063)]),
        ("corporation", []),
    ],
)
def test_years_at_war(faction, spans):
    employer = party(rules(), faction, 3025)
    years = [year for year in range(3000, 3081) if major_war(rules(), employer, year)]
    assert years == [y for first, last in [*spans, (3067, 3080)] for y in range(first, last + 1)]


@pytest.mark.rules("contract.follow-up")
@pytest.mark.parametrize(
    ("done", "enemy", "sequel", "months"),
    [
        ("diversionary-raid", "draconis-combine", "objective-raid", 3),
        ("recon-raid", "draconis-combine", "planetary-assault", 9),
        ("riot-duty", "rebels", "garrison-duty", 18),
    ],
)
def test_follow_ups(done, enemy, sequel, months):
    table = game(date(3020, 1, 1)).dice("contract.follow-up", 6)
    old = table.contract(mission=done, enemy=enemy, jumps=2, transport="100")
    finish(table.dice("contract.clauses", 12, 12, 12), old)
    [offer] = offers(table)
    assert (offer.mission, offer.months, offer.jumps) == (sequel, months, 0)
    for kept in ("employer", "enemy", "world", "allies", "true_enemy"):
        assert getattr(offer, kept) == getattr(old, kept)
    assert (clauses(offer)[2][:3], clauses(offer)[3]) == ("BLC", "None")
    table.do("contract.sign", offer=offer.id)
    assert (running(table).stage, len(running(table).pay.lines)) == ("active", 3)
    assert len(table.rolls("contract.intel")) == 1


@pytest.mark.rules("contract.follow-up")
@pytest.mark.parametrize(
    ("mission", "defeats", "die"),
    [("recon-raid", 0, 5), ("recon-raid", 1, 6), ("objective-raid", 0, 6)],
)
def test_no_follow_up(mission, defeats, die):
    table = game().dice("contract.follow-up", die)
    raid = table.contract(mission=mission)
    score(table, raid, defeat=defeats)
    finish(table, raid)
    assert not offers(table)


def test_a_follow_up_waits_out_an_extension_but_not_on_another_world():
    table = game(date(3027, 1, 1)).dice("contract.emergency", 2, 6).dice("contract.follow-up", 6, 6)
    finish(table, table.contract(mission="recon-raid"))
    finish(table, running(table))
    [offer] = offers(table)
    table.do("company.travel", world="Elsewhere", jumps=0)
    with pytest.raises(KitgenError, match="follow-up is on Nowhere"):
        table.do("contract.sign", offer=offer.id)


@pytest.mark.rules("contract.corporate-repeat")
@pytest.mark.parametrize(("die", "defeats", "extra"), [(1, 0, 1), (2, 0, 0), (1, 1, 0)])
def test_a_pleased_corporation_returns_next_month(die, defeats, extra):
    table = game(also=["offers"]).dice("contract.corporate-repeat", die)
    raid = table.dice("contract.offers", 1, 1, 1).contract(employer="corporation", months=1)
    score(table, raid, defeat=defeats)
    finish(table, raid)
    assert not offers(table)
    table.advance(date(3025, 3, 2))
    assert [offer.employer.id for offer in offers(table)] == ["corporation"] * extra
    assert not table.company.dealings.promises


def favoured(successes, employer="federated-suns", **facts):
    table = game(**facts)
    table.do("contract.past", employer=employer, verdict="failure")
    table.do("contract.past", employer=employer, verdict="success", times=successes + 1)
    return table


@pytest.mark.rules("contract.retainer", "contract.clause-modifiers")
def test_a_retainer_is_won_at_six_and_lost_below():
    table = favoured(5, also=["offers"]).dice("contract.offers", 1, 1, 6)
    with pytest.raises(KitgenError, match=r"balance of 6, .* is 5 \(contract\.retainer"):
        table.do("contract.retainer", answer="accept", employer="federated-suns")
    finish(table, table.contract(months=1))
    table.do("contract.retainer", answer="accept")
    assert look(table, "contract.standing")["retainer"] == "Federated Suns"

    table.advance(date(3025, 3, 2))
    assert len(offers(table)) >= 2
    for offer in offers(table):
        found = offer.clause_modifiers.values()
        assert offer.employer.id == "federated-suns"
        assert [m.value for each in found for m in each if m.label == "Retainer"] == [1] * 4
    with pytest.raises(KitgenError, match="lasts until the balance falls"):
        table.do("contract.retainer", answer="end")
    table.contract()
    table.do("contract.close", verdict="failure")
    assert table.company.dealings.retainer is None


@pytest.mark.rules("contract.retainer")
def test_a_retainer_may_be_declined():
    table = favoured(6)
    table.do("contract.retainer", answer="decline")
    assert "Retainer" not in repr(rolled(table, employer="federated-suns").clause_modifiers)
    with pytest.raises(KitgenError, match="No retainer is on offer"):
        table.do("contract.retainer", answer="accept")


@pytest.mark.rules("contract.retainer")
@pytest.mark.parametrize(
    ("employer", "is_taken"), [("federated-suns", True), ("taurian-concordat", False)]
)
def test_a_retainer_asks_for_an_answer_and_unattended_play_gives_one(employer, is_taken):
    table = favoured(6, employer)
    [prompt] = table.campaign.prompts.values()
    assert (prompt.action, prompt.optional) == ("contract.retainer", True)

    table.turn.unattended = True
    table.advance(1)
    dealings = table.company.dealings
    assert (bool(dealings.retainer), dealings.retainer_offer) == (is_taken, None)
    assert not table.campaign.prompts


@pytest.mark.rules("contract.employer-others")
@pytest.mark.parametrize("year", [3025, 3052])
def test_a_minor_factions_allies_draw_on_the_general_table(year):
    table = game(date(year, 1, 1)).dice("contract.employer", 99)
    table.dice("contract.employer-others", 4)
    table.contract(employer=None, command="integrated")
    table.do("battle.add", scenario="stand-up")
    attached = [roll.key.split("/")[1] for roll in table.turn.rolls if ".at" in roll.key]
    assert attached.count("market.house") == 2
    assert not any("periphery" in rule or "rasalhague" in rule for rule in attached)


def test_six_different_corporations_make_no_retainer():
    assert favoured(6, "corporation").company.dealings.retainer_offer is None


def test_the_gms_own_employer_keeps_its_name_on_retainer():
    table = favoured(6, "Duke McAllister", also=["offers"]).dice("contract.offers", 6)
    table.do("contract.retainer", answer="accept")
    table.advance(1)
    assert {offer.employer.name for offer in offers(table)} == {"Duke McAllister"}
