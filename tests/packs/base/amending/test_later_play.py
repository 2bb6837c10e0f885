"""Amending after play has gone on. Each 'Mech costs 4,000,000, of which Light damage is 1%."""

import shutil
from datetime import date
from pathlib import Path

import pytest

from kitgen.model.errors import KitgenError
from kitgen.model.people import Role
from kitgen.packs.atb.people.recruits import offer_recruit
from kitgen.packs.base.amending.records import before_of
from tests.cli.running import Shell
from tests.packs.atb.field.fighting import meet, mission, on_contract, report, said

LIGHT, HEAVY = 40_000, 200_000
PILOT = "alpha-pilot-2"


def at_work(**terms):
    """With a tech and a doctor, and parts that are not scarce."""
    table, contract = on_contract(cash=5_000_000, **{"mission": "garrison-duty", **terms})
    table.person("tech", "tech"), table.person("doc", "doctor")
    table.dice("battle.type", *[50] * 20).dice("event.roll", *[18] * 3)
    return table, contract


def wait(table, until):
    for _ in range(12):
        table.advance(until)
    assert table.turn.today == until


def fought(table, **facts):
    report(table, key := meet(table, key=f"battle-{len(table.turn.lines)}"), **facts)
    return key


def test_a_repair_is_refunded_though_the_unit_has_been_damaged_again():
    table, _ = at_work()
    first = fought(table, damage={"A1": "heavy"})
    wait(table, date(3025, 1, 20))
    fought(table, damage={"A1": "light"})
    assert table.entries("repairs") == [-HEAVY]

    table.do("battle.amend", battle=first, damage={"A1": "light"})

    assert table.entries("repairs") == [-HEAVY, HEAVY - LIGHT]
    assert "Repairs: -200,000.00 becomes -40,000.00, so the company gets 160,000.00." in said(table)
    assert table.company.units["alpha-1"].state == "light"


def test_a_repair_under_way_is_over_if_the_lighter_one_would_be():
    table, _ = at_work()
    fought(table, damage={"A1": "crippled"})
    table.do("unit.repair", unit="alpha-1", tech="tech")
    wait(table, date(3025, 1, 9))

    table.do("battle.amend", damage={"A1": "light"})

    unit = table.company.units["alpha-1"]
    assert (unit.state, unit.repair, sum(table.entries("repairs"))) == ("undamaged", None, -LIGHT)


def test_todays_wounds_stand_when_one_that_has_healed_is_taken_back():
    table, _ = at_work()
    first = fought(table, hits={"A2": 1})
    wait(table, date(3025, 1, 25))
    assert table.company.people[PILOT].hits == 0
    fought(table, hits={"A2": 2})

    table.do("battle.amend", battle=first, hits={"A2": 0})

    assert table.company.people[PILOT].hits == 2


def test_damage_that_was_only_carried_through_a_later_battle_goes_with_its_cause():
    table, _ = at_work(support="blc-40")
    first = fought(table, damage={"A1": "light", "A2": "light"})
    fought(table, damage={"A2": "heavy"})

    table.do("battle.amend", battle=first, damage={"A1": "", "A2": ""})

    assert [table.company.units[f"alpha-{n}"].state for n in (1, 2)] == ["undamaged", "heavy"]
    assert sum(table.entries("compensation")) == HEAVY * 40 // 100
    assert list(
        before_of(table.rules, table.campaign.battles[first]).amendments[0].reports.values()
    ) == [2]


def test_a_pilot_who_was_not_killed_has_the_wages_of_the_months_since():
    wrong, right = at_work()[0], at_work()[0]
    fought(wrong, hits={"A2": 6}), fought(right)
    for table in (wrong, right):
        wait(table, date(3025, 2, 2))
    assert wrong.entries("salaries") != right.entries("salaries")

    wrong.do("battle.amend", hits={"A2": 0})

    assert sum(wrong.entries("salaries")) == sum(right.entries("salaries"))
    assert wrong.cash == right.cash


def test_a_unit_that_has_been_sold_fetches_the_price_of_its_true_state():
    table, _ = at_work(options={"unit_value": "stock"})
    fought(table, damage={"A1": "heavy"})
    table.do("unit.sell", unit="alpha-1")
    table.do("battle.amend", damage={"A1": "light"})
    assert table.entries("sales") == [4_000_000 - HEAVY, HEAVY - LIGHT]


def test_the_sale_of_a_wreck_that_was_never_won_is_named_and_then_taken_back():
    table, _ = at_work(salvage="100")
    fought(table, salvage=["E1"])
    table.do("unit.sell", unit="Foe 1")
    with pytest.raises(KitgenError, match=r"'unit sell' for Foe 1, on 3 Jan 3025, would"):
        table.do("battle.amend", salvage=["none"])

    table.turn.roller.reason = "It was the employer's"
    table.do("battle.amend", salvage=["none"])
    assert sum(table.entries("sales")) == 0


def test_a_death_is_refused_for_a_pilot_who_has_fought_since():
    table, _ = at_work()
    first = fought(table)
    fought(table)
    with pytest.raises(KitgenError, match="would not be with the company, and has since fought"):
        table.do("battle.amend", battle=first, hits={"A2": 6})


def test_an_ended_contract_takes_its_new_verdict_and_the_pay_that_goes_with_it():
    table, contract = at_work(months=6)
    fought(table, result="defeat")
    table.do("contract.close")
    paid = sum(table.entries("contract-pay"))
    whole = sum(payment.amount for payment in contract.pay.schedule)
    assert (contract.verdict, paid < whole) == ("failure", True)

    table.do("battle.amend", result="victory")

    assert contract.verdict == table.company.record[-1].verdict == "success"
    assert sum(table.entries("contract-pay")) == whole
    table.do("battle.amend", result="defeat")
    assert (contract.verdict, sum(table.entries("contract-pay"))) == ("failure", paid)


def test_a_verdict_that_the_gm_gave_stands():
    table, contract = at_work()
    fought(table, result="defeat")
    table.do("contract.close", verdict="breached")
    table.do("battle.amend", result="victory")
    assert (contract.score, contract.verdict) == (1, "breached")


def test_a_mech_from_a_cache_goes_back_with_the_victory_that_won_it():
    table, contract = at_work()
    units = list(table.company.units)
    report(table, mission(table, contract, "cache-2").id)
    table.do("battle.cache", answer="keep")
    table.turn.roller.reason = "Misread"

    table.do("battle.amend", result="defeat")

    assert list(table.company.units) == units
    assert [line.event for line in contract.score_lines] == ["special-defeat"]


def thawed(pack, folder):
    shutil.unpack_archive(Path(__file__).parents[3] / f"frozen/format-1/{pack}.zip", folder)
    return Shell(folder)


def test_a_battle_of_format_1_has_its_repair_refunded_in_the_preview_report_and_log(tmp_path):
    """January's ledger has 243,205.35 for the Griffin, which was damaged again in February."""
    kitgen = thawed("atb", tmp_path)
    amend = "battle amend battle-3025-01-05-alpha --damage A1=undamaged"
    for command in (f"{amend} --dry-run", amend, "log"):
        assert "so the company gets 243,205.35" in kitgen(command).stdout
    assert "243205.35" in kitgen("export ledger").stdout.splitlines()[-1]
    kitgen("check")


def test_a_new_verdict_counts_in_the_rating_that_closed_its_contract():
    wrong, right = at_work()[0], at_work()[0]
    for table, result in ((wrong, "defeat"), (right, "victory")):
        table.company.rating_adjustment = 30  # on the edge between two letters
        fought(table, result=result)
        table.do("contract.close")
    assert wrong.company.rating != right.company.rating

    wrong.do("battle.amend", result="victory")

    assert wrong.company.record == right.company.record
    assert wrong.company.rating == right.company.rating


@pytest.mark.parametrize("open_before", [0, 1])
def test_a_later_hire_fills_the_vacancy_that_an_amendment_opens(open_before):
    table, _ = at_work()
    table.company.staffing.vacancies = {Role.MECHWARRIOR: 1} if open_before else {}
    fought(table)
    offer_recruit(table.turn, table.company, "wolves.test", Role.MECHWARRIOR)
    table.do("person.hire", recruit=next(iter(table.company.staffing.recruits)))

    for hits, left in ((6, open_before), (0, 0), (6, open_before)):
        table.do("battle.amend", hits={"A2": hits})
        assert sum(table.company.staffing.vacancies.values()) == left
