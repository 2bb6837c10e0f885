from datetime import date

import pytest

from kitgen.model.contract import Upshot
from kitgen.model.errors import KitgenError
from kitgen.packs.base.money.costs import store_factor
from tests.packs.atb.contracts.jobs import finish, game, look, said

BETRAYAL, SPECIAL = 15, 19


def month_of(die, mission="garrison-duty", *, also=(), **dice):
    """The contract, on 2 January."""
    table = game(also=["events", *also]).dice("event.roll", die)
    for rule, total in dice.items():
        table.dice(f"event.{rule}", total)
    contract = table.contract(mission=mission)
    table.advance(1)
    return table, contract


def effects(contract, day):
    return [(on, m.value) for on in Upshot for m in contract.effects_on(on, day)]


@pytest.mark.rules("event.roll", "cycle#16")
@pytest.mark.parametrize(
    ("mission", "event"),
    [
        ("recon-raid", "betrayal"),
        ("garrison-duty", "rebellion"),
        ("riot-duty", "rebellion"),
        ("pirate-hunting", "civil-disturbance"),
        ("cadre-duty", "special-mission"),
    ],
)
def test_each_mission_reads_its_column(mission, event):
    table, _ = month_of(14, mission)
    assert [roll.result for roll in table.rolls("event.roll")] == [event]


@pytest.mark.rules("event.roll", "event.betrayal", "event.special")
@pytest.mark.parametrize(
    ("die", "dice", "effect", "lasts", "points"),
    [
        (12, {}, ("morale", 1), True, 0),
        (13, {}, ("morale", 2), True, 0),
        (16, {}, ("morale", 1), True, 1),
        (17, {}, ("parts", -1), False, 0),
        (18, {}, ("morale", -1), True, 0),
        (BETRAYAL, {"betrayal": 1}, ("parts", -1), True, 1),
        (BETRAYAL, {"betrayal": 2}, ("stranded", 0), True, 1),
        (BETRAYAL, {"betrayal": 3}, ("battles", -5), True, 1),
        (BETRAYAL, {"betrayal": 4}, ("battles", -10), False, 1),
        (BETRAYAL, {"betrayal": 5}, ("company-store", 0), True, 1),
        (BETRAYAL, {"betrayal": 6}, None, False, 1),
        (SPECIAL, {"special": 1}, ("morale", 1), True, 0),
        (SPECIAL, {"special": 3}, ("parts", -1), True, 0),
        (SPECIAL, {"special": 4}, ("morale", -1), True, 0),
        (SPECIAL, {"special": 5}, ("parts", 1), True, 0),
    ],
)
def test_effects(die, dice, effect, lasts, points):
    _, contract = month_of(die, **dice)
    assert effects(contract, date(3025, 1, 31)) == ([effect] if effect else [])
    assert effects(contract, date(3025, 2, 1)) == ([effect] if lasts else [])
    assert contract.score == points


@pytest.mark.rules("event.betrayal")
def test_hidden_betrayals_look_alike_to_the_players():
    tables = [month_of(BETRAYAL, betrayal=die)[0] for die in (2, 3, 4, 6)] + [month_of(16)[0]]
    assert len({said(table, "wolves") for table in tables}) == 1
    assert len({repr(look(table, "contract.show", audience="wolves")) for table in tables}) == 1
    assert "Diversion" in repr(look(tables[1], "contract.show"))


@pytest.mark.rules("event.betrayal")
def test_betrayals_add_up_in_the_battle_roll_and_prices_double_once():
    table, _ = month_of(BETRAYAL, betrayal=3, also=["battle-rolls"])
    for event in ("false-intelligence", "company-store", "company-store"):
        table.do("contract.event", event=event)
    table.dice("battle.type", 60).advance(date(3025, 1, 4))
    assert table.rolls("battle.type")[0].total == 45
    assert store_factor(table.rules, table.campaign, table.company) == 2


@pytest.mark.rules("event.roll", "event.special")
@pytest.mark.parametrize(
    ("die", "dice", "kind", "scenario"),
    [
        (8, {}, "special", None),
        (14, {}, "big", "civilian-riot"),
        (20, {}, "big", None),
        (SPECIAL, {"special": 2}, "special", "ambush"),
    ],
)
def test_battles_fall_on_a_secret_day_of_the_month(die, dice, kind, scenario):
    table, _ = month_of(die, day=23, **dice)
    [battle] = table.campaign.battles.values()
    assert (battle.kind, battle.date) == (kind, date(3025, 1, 23))
    assert scenario in (None, battle.scenario)
    assert "23 Jan" not in said(table, "wolves")


@pytest.mark.rules("event.roll")
@pytest.mark.parametrize(("day", "battles"), [(14, 1), (15, 0)])
def test_a_battle_after_the_contracts_end_is_dropped(day, battles):
    table = game(date(3025, 1, 15), also=["events"]).dice("event.roll", 20).dice("event.day", day)
    table.contract(months=1)
    table.advance(date(3025, 2, 2))
    assert len(table.campaign.battles) == battles


@pytest.mark.rules("morale.level")
def test_a_rout_leaves_special_missions_and_no_big_battle():
    table, _ = month_of(18)
    table.do("contract.adjust", morale="rout")
    table.do("contract.event", event="big-battle")
    table.do("contract.event", event="special-mission")
    assert [battle.kind for battle in table.campaign.battles.values()] == ["special"]


@pytest.mark.rules("event.roll")
def test_bonus_parts_and_effects_end_with_the_contract():
    table = game(also=["events"]).dice("event.roll", 1).dice("event.bonus", 3, 4)
    raid = table.contract(months=1)
    table.do("contract.event", event="free-trader")
    table.advance(1)
    assert raid.bonus_parts == 4
    finish(table, raid)
    assert (raid.bonus_parts, raid.secret.effects) == (0, [])


@pytest.mark.rules("event.special")
def test_a_surplus_mech_is_offered_at_half_price():
    table = game().dice("market.weight", 10)
    table.contract()
    table.dice("event.special", 6).do("contract.event", event="special-event")
    [offer] = table.company.holdings.market.values()
    design = table.rules.catalogue.get(offer.model)
    assert design.tons >= 80
    assert (offer.price, offer.seller) == (design.price / 2, "Federated Suns")


def test_no_event_comes_in_transit():
    table = game(also=["events"])
    table.contract(jumps=6)
    table.advance(date(3025, 2, 2))
    assert not table.rolls("event.roll")
    with pytest.raises(KitgenError, match="does not start until 19 Feb"):
        table.do("contract.event", event="bonus")
