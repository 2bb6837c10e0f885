"""A form shows its price and odds, and nothing of how the campaign's own dice will fall."""

import re
from itertools import product

import pytest

from tests.desk.sitting import RAID, filled, words
from tests.desk.touring import begin

PART = "/do/market.order?part=industrial-armor&price=1000&count=3"


def panel(page):
    return words(re.search(r'<section class="panel preview".*?</section>', page, re.S)[0])


def percent(wanted):
    """Of the 36 ways that two dice fall."""
    ways = sum(wanted(a + b) for a, b in product(range(1, 7), repeat=2))
    return f"{100 * ways / 36:.1f}%"


def test_a_part_shows_the_admins_chance_and_what_finding_it_costs(gm):
    shown = panel(gm.get(PART).text)  # a Regular admin needs 7
    assert f"Not found today {percent(lambda n: n < 7)} nothing" in shown
    assert f"on 7 or more {percent(lambda n: n >= 7)} −3,000.00" in shown


def test_a_modifier_moves_the_odds(gm):
    form = {"part": "industrial-armor", "price": "1000", "clan": "yes", "_reason": "Loot"}
    shown = panel(gm.post("/do/market.order", form | {"_preview": "odds"}, 200).text)
    assert f"on 7 or more {percent(lambda n: n - 2 >= 7)}" in shown


def test_a_table_is_read_with_its_modifiers(gm):
    offer = gm.campaign.contracts[RAID]
    plus = sum(each.value for each in offer.clause_modifiers["command"])
    gm.post("/do/person.set", {"person": "luka-horvath", "negotiation": "1"})
    shown = panel(gm.get(f"/do/contract.negotiate?offer={RAID}&clause=command").text)
    assert f"House {percent(lambda n: 3 <= n + plus <= 7)}" in shown
    assert f"Liaison {percent(lambda n: 8 <= n + plus <= 11)}" in shown


def test_a_fee_that_is_paid_whatever_the_dice_is_the_price(gm):
    shown = panel(gm.get("/do/ship.search?kind=dropship").text)
    assert "This costs 100,000.00 C-bills , which leaves 3,900,000.00" in shown


def test_a_check_shows_its_target(tmp_path):
    gm = begin(tmp_path / "post", "pbp", 1, 1)
    who = gm.company.commander
    gm.post("/do/person.set", {"person": who, "mental": "3"})
    shown = panel(gm.get(f"/do/person.check?person={who}&kind=mental").text)
    assert f"Passed, on 5 or more {percent(lambda n: n >= 8 - 3)}" in shown


@pytest.mark.parametrize(
    "address", ["/do/battle.resolve", "/do/market.sell?market=black&unit=locust-lct-1v", PART]
)
def test_another_seed_changes_nothing_that_is_shown(at_war, address):
    def shown():
        page = at_war.get(address).text
        sent = at_war.post(address, filled(page) | {"_preview": "odds"}, 200).text
        return words(page), words(sent)

    before = shown()
    assert "Chance" in before[0]
    at_war.edit("seed: 1", "seed: another")
    assert shown() == before


def test_real_dice_are_typed_beside_the_odds_and_the_seeds_show_only_when_asked(gm):
    form = filled(gm.get(PART).text)
    (roll,) = (name for name in form if name.startswith("_roll:"))
    assert "2d6:" in words(gm.post("/do/market.order", form | {"_preview": "yes"}, 200).text)
    missed = gm.post("/do/market.order", form | {roll: "2", "_preview": "odds"}, 200).text
    assert "2, needing 7" in panel(missed)
    gm.post("/do/market.order", form | {roll: "12"})
    assert gm.cash == 4_000_000 - 3_000
