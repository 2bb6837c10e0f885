"""Work that is paid for is never billed again, whatever interrupts it."""

from datetime import date, timedelta

import pytest

from kitgen.model.company import Rating
from kitgen.model.units import Damage
from kitgen.packs.base.papers.repairs import jobs_waiting
from kitgen.packs.base.roster.personnel import strike_off
from tests.playing import Table

START = date(3050, 3, 5)


def in_repair(state="inoperable"):
    """At a Transport Bay with every part to be had: 30% of 4,000,000, and 20 + 7 days."""
    table = Table(START, cash=10_000_000)
    table.turn.steps_in = {
        phase: [step for step in steps if step.id in ("repairs", "repairs-finish")]
        for phase, steps in table.turn.steps_in.items()
    }
    table.person("brandt", "tech")
    table.person("pike", "tech")
    contract = table.contract(mission="garrison-duty")
    unit = table.unit("it", state=state)
    table.do("unit.repair", unit="it", tech="brandt")
    return table, contract, unit


def make_parts_scarce(table):
    table.do("contract.close")
    table.company.rating = Rating.F


def take_for_another_job(table):
    table.unit("other", state="light", price=0)
    table.do("unit.repair", unit="other", tech="brandt")


INTERRUPTIONS = {
    "dismissed": lambda table: table.do("person.dismiss", person="brandt"),
    "removed": lambda table: table.do("person.remove", person="brandt"),
    "resigned": lambda table: strike_off(table.turn, table.company, "brandt"),
    "retrained": lambda table: table.do("person.set", person="brandt", role="doctor"),
    "held": lambda table: table.do("unit.repair", unit="it", hold=True),
    "taken off": take_for_another_job,
    "handed over": lambda table: None,
}


@pytest.mark.parametrize("interruption", INTERRUPTIONS)
def test_the_next_tech_finishes_a_repair_for_nothing_and_on_time(interruption):
    table, _, unit = in_repair()
    table.advance(10)
    make_parts_scarce(table)
    INTERRUPTIONS[interruption](table)
    table.do("unit.repair", unit="it", tech="pike")
    assert table.entries("repairs") == [-1_200_000]
    assert unit.repair.ready == START + timedelta(days=27)
    assert "takes over the It (inoperable): paid for already" in table.turn.lines[-1].text


def test_the_queue_takes_it_up_unasked_even_in_debt_and_the_sheet_says_so():
    table, _, unit = in_repair()
    table.advance(10)
    make_parts_scarce(table)
    table.do("person.dismiss", person="brandt")
    table.turn.post(table.company, -table.cash - 1, "other", "Everything")
    (job,) = jobs_waiting(table.rules, table.campaign, table.company, table.turn.today)
    assert (job.parts, job.to_pay, job.ready) == ("Paid for", 0, START + timedelta(days=27))
    table.advance(18)
    assert (unit.state, table.entries("repairs")) == ("undamaged", [-1_200_000])


def test_no_bonus_part_is_spent_on_a_job_that_has_its_parts():
    table, contract, unit = in_repair()
    table.do("person.dismiss", person="brandt")
    contract.bonus_parts = 1
    table.advance(1)
    assert (unit.repair.tech, contract.bonus_parts) == ("pike", 1)


def test_worse_damage_is_billed_for_the_difference_alone():
    table, _, unit = in_repair("heavy")
    make_parts_scarce(table)
    unit.set_state(Damage.CRIPPLED)
    table.do("unit.repair", unit="it")
    # 5% was paid. The other 10% is two parts levels short, and so costs double.
    assert table.entries("repairs") == [-200_000, -800_000]


def test_a_finished_repair_pays_nothing_towards_the_next():
    table, _, unit = in_repair("heavy")
    table.do("person.dismiss", person="brandt")
    table.advance(6)
    unit.set_state(Damage.HEAVY)
    table.do("unit.repair", unit="it")
    assert table.entries("repairs") == [-200_000, -200_000]


def in_refit():
    table, _, unit = in_repair("light")
    table.advance(2)
    table.do("contract.close")
    table.do("unit.refit", unit="it", tech="brandt", into="Mine", price=4_000_000, custom=True)
    return table, unit


def test_a_refit_outlives_its_tech():
    table, unit = in_refit()
    ready = unit.repair.ready
    table.advance(3)
    table.do("person.dismiss", person="brandt")
    cash = table.cash
    table.advance(1)
    assert (unit.repair.tech, unit.repair.ready, table.cash) == ("pike", ready, cash)


@pytest.mark.parametrize(
    ("action", "order"),
    [("unit.sell", {"unit": "it"}), ("market.sell", {"market": "black", "unit": ["it"]})],
)
def test_a_sale_in_mid_job_says_what_is_forfeited(action, order):
    repairing, refitting = in_repair()[0], in_refit()[0]
    for table in (repairing, refitting):
        table.do(action, **order)
    assert "forfeits 1,200,000.00 paid for its repair" in repairing.turn.lines[-1].text
    assert "forfeits 200,000.00 paid for its refit as Mine" in refitting.turn.lines[-1].text


@pytest.mark.parametrize(("price", "refund"), [(200_000, 200_000), (5_000_000, 1_200_000)])
def test_a_part_from_the_stores_is_not_paid_for_again_in_the_repair(price, refund):
    table, _, _ = in_repair()
    table.do("market.stock", part="PPC", price=price)
    table.do("market.use", part="ppc", unit="it")
    table.do("person.dismiss", person="brandt")
    table.advance(1)
    assert table.entries("repairs") == [-1_200_000, refund]
