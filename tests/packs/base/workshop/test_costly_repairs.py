"""A 4,000,000 'Mech between contracts: Light damage costs 1%, and Heavy 5%."""

from datetime import date

import pytest

from kitgen.model.company import Rating
from kitgen.model.errors import KitgenError
from kitgen.model.units import Damage
from kitgen.packs.base.workshop.approvals import ask_about_repairs
from kitgen.packs.base.workshop.repairs import start_repairs
from tests.packs.atb.field.fighting import fight, on_contract
from tests.playing import Table


def workshop(*states, cash=1_000_000, techs=3, limit=10, **options):
    table = Table(date(3050, 1, 10), cash=cash, repair_limit=limit, **options)
    table.lance("alpha")
    table.company.rating = Rating.A  # so that no part is scarce
    for number in range(techs):
        table.person(f"tech-{number}", "tech")
    for unit, state in zip(table.company.units.values(), states, strict=False):
        unit.state = Damage(state)
    return table


def day(table):
    """What the techs have paid so far, and how many questions there are."""
    table.campaign.prompts.clear()
    start_repairs(table.turn, table.company)
    ask_about_repairs(table.turn, table.company)
    return -sum(table.entries("repairs")), len(table.campaign.prompts)


def test_cheap_work_starts_and_the_rest_is_one_question_asked_once():
    table = workshop("light", "heavy", "heavy")
    assert day(table) == (40_000, 1)
    assert day(table) == (40_000, 0)
    table.turn.today = date(3050, 2, 1)
    assert day(table) == (40_000, 1)


@pytest.mark.parametrize(("cash", "paid"), [(2_000_000, 200_000), (1_999_999, 0)])
def test_the_limit_is_a_tenth_of_the_cash(cash, paid):
    assert day(workshop("heavy", cash=cash))[0] == paid


def test_as_written_the_techs_spend_what_there_is():
    assert day(workshop("heavy", cash=200_000, limit=100)) == (200_000, 0)


def test_a_yes_to_one_leaves_the_question_open_for_the_other():
    table = workshop("heavy", "heavy")
    day(table)
    table.do("unit.approve", unit=["alpha-2"])
    (prompt,) = table.campaign.prompts.values()
    assert "Alpha-1" in prompt.question
    assert "Alpha-2" not in prompt.question
    assert day(table) == (200_000, 0)


def test_a_yes_waits_for_a_tech_and_does_not_cover_worse_damage():
    table = workshop("heavy", "heavy", techs=1, cash=1_900_000)
    table.do("unit.approve")
    assert day(table) == (200_000, 0)
    table.company.units["alpha-2"].set_state(Damage.CRIPPLED)
    assert day(table) == (200_000, 1)


def test_a_yes_is_refused_where_nothing_was_asked():
    with pytest.raises(KitgenError, match="is waiting for a yes"):
        workshop("light").do("unit.approve", unit=["alpha-1"])


def test_the_question_comes_with_the_result_of_a_battle():
    table, _ = on_contract(options={"repair_limit": 10})
    fight(table, damage={"alpha-1": "heavy"})
    assert table.campaign.prompts["repairs-wolves"].action == "unit.approve"


@pytest.mark.parametrize(
    ("state", "cash", "is_started"),
    [("heavy", 1_000_000, True), ("heavy", 201_000, False), ("crippled", 900_000, True)],
)
def test_unattended_the_bills_come_first_unless_the_unit_cannot_fight(state, cash, is_started):
    table = workshop(state, cash=cash, unattended=True)
    paid, questions = day(table)
    assert (bool(paid), questions) == (is_started, 0)
