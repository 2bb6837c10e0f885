from datetime import date
from decimal import Decimal

import pytest

from kitgen.model.errors import KitgenError
from kitgen.model.holdings import Market
from kitgen.packs.atb.materiel.markets import machine_of, why_closed
from kitgen.packs.base.money.costs import store_factor
from kitgen.packs.base.workshop.repairs import workshop_of
from tests.packs.pirates.band import (
    FEUD,
    OBJECTIVE,
    QUIET,
    asked,
    offered,
    raiding,
    waiting,
)

BETRAYAL, SUPPLY_FAILURE, LOOT, SPECIAL = 16, 17, 18, 19


def workshop(table):
    return workshop_of(table.rules, table.campaign, table.company)


def after(event, die=None, **settings):
    """A Break Force, whose workshop is step 2 and whose parts level in 3025 is 1."""
    table = raiding(FEUD, event=event, **settings)
    table.dice("pirates.betrayal" if event == BETRAYAL else "pirates.special-events", die or 6)
    table.advance(1)
    return table


@pytest.mark.rules("pirates.events", "pirates#6")
def test_loot_for_the_taking():
    table = raiding(FEUD, event=LOOT)
    table.dice("pirates.events/rolls", 3).dice("pirates.loot", 1, 4, 2).advance(1)

    assert sum(table.entries("loot")) == 1_250_000


@pytest.mark.rules("pirates.events")
@pytest.mark.parametrize("event", [8, 11, 18, 20])
def test_some_events_need_a_job(event):
    table = offered(OBJECTIVE)
    table.do("job.decline")
    table.dice("pirates.events", event).advance(1)

    assert table.rolls("pirates.events")[0].natural == event
    assert not table.campaign.battles
    assert not table.rolls("pirates.loot")


@pytest.mark.rules("pirates.events")
def test_a_supply_failure_lowers_the_parts_level():
    assert (workshop(after(1)).parts_level, workshop(after(SUPPLY_FAILURE)).parts_level) == (1, 0)


@pytest.mark.rules("pirates.betrayal", "pirates.old-modifiers", "pirates#9")
def test_ratted_out_lowers_one_weeks_rolls_and_a_quiet_lance_rolls_again():
    table = after(BETRAYAL, 4)
    table.dice("battle.type", 47, 60, 47).advance(date(3025, 1, 11))

    assert [roll.total for roll in table.rolls("battle.type")] == [37, 50, 47]


@pytest.mark.rules("pirates.betrayal")
def test_a_betrayal_can_spoil_the_workshop_or_double_prices():
    dear = after(BETRAYAL, 5)

    assert workshop(after(BETRAYAL, 1)).name == "In the Field"
    assert store_factor(dear.rules, dear.campaign, dear.company) == workshop(dear).prices == 2
    dear.dice("battle.type", *[QUIET] * 5).advance(date(3025, 2, 1))
    assert store_factor(dear.rules, dear.campaign, dear.company) == 1


@pytest.mark.rules("pirates.special-events", "pirates.old-modifiers")
def test_enemy_confusion_can_have_a_battle_rolled_again():
    table = after(SPECIAL, 4)
    assert asked(table) == ["job.confuse"]
    table.do("job.confuse", ruse="fewer")
    table.dice("battle.type", 70, QUIET).advance(date(3025, 1, 10))

    assert len(table.rolls("battle.type")) == 2
    assert not table.campaign.battles
    with pytest.raises(KitgenError, match="not in confusion"):
        table.do("job.confuse", ruse="fewer")


@pytest.mark.rules("pirates.special-events")
def test_stepped_up_patrols_make_the_second_roll_stand():
    table = after(SPECIAL, 1)
    table.dice("battle.type", QUIET, 70).advance(9)

    assert waiting(table).scenario == "stand-up"


@pytest.mark.rules("pirates.special-events")
def test_locals_improve_the_workshop_for_the_first_week_alone():
    table, names = after(SPECIAL, 6), []
    table.dice("battle.type", QUIET, QUIET)
    for day in (2, 3, 9, 10):
        table.advance(date(3025, 1, day))
        names.append(workshop(table).name)

    assert names == ["Field Workshop", "Transport Bay", "Transport Bay", "Field Workshop"]


@pytest.mark.rules("pirates.special-events")
def test_an_interdiction_slows_the_work():
    # A Regular tech's 7+ comes up 21 times in 36, and 8+ comes up 15 times.
    assert workshop(after(SPECIAL, 3)).pace == Decimal("1.5") * 21 / 15


@pytest.mark.rules("pirates.special-events")
def test_a_surplus_cheapens_parts_now_and_the_next_black_market():
    table = after(SPECIAL, 5)
    assert workshop(table).prices == Decimal("0.8")
    table.dice("battle.type", *[QUIET] * 5).dice("market.generate/black.mechs", 4)
    table.dice("market.price/black-1", 6).advance(40)
    offer = table.company.holdings.market["black-1"]

    assert offer.price == machine_of(table.rules, offer).price * Decimal("0.9")


@pytest.mark.rules("pirates.rating")
def test_a_raid_has_no_employers_market():
    table = raiding(FEUD)

    assert "no employer" in why_closed(table.rules, table.campaign, table.company, Market.EMPLOYER)
