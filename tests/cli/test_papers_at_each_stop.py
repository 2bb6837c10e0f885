"""Wherever the calendar stops, the papers agree with `status` and with what can be bought."""

from datetime import date
from decimal import Decimal

import pytest

from kitgen.app.session import open_session
from kitgen.views.request import Request
from tests.cli.running import Shell, found_wolves, go_to_battle

BILLS = {"salaries", "overhead", "maintenance"}


def paper(kitgen, name, **asked):
    session = open_session(kitgen.folder)
    request = Request(session.rules, session.campaign, session.history, "gm", **asked)
    return session.playbook.documents[name].show(request)


def bills_on(sheet):
    (line,) = (line for line in sheet.diary if line.what == "Salaries and upkeep")
    return line


def assert_papers_agree(kitgen):
    sheet, accounts = paper(kitgen, "month"), paper(kitgen, "ledger").accounts
    status = kitgen.json("status")
    assert sheet.frame.day == date.fromisoformat(status["date"])
    assert accounts.closing == Decimal(status["companies"]["wolves"]["cash"])
    due = bills_on(sheet).day
    assert f"{due.day} {due:%b}: the month's bills" in kitgen("status").stdout
    assert accounts.ahead.due == due
    listed = {row["id"]: Decimal(row["price"]) for row in kitgen.json("market list")}
    assert {ware.id: ware.price for ware in sheet.wares} == listed
    return sheet


def test_from_the_founding_through_a_battle_to_the_next_month(tmp_path):
    kitgen = found_wolves(tmp_path)
    assert bills_on(assert_papers_agree(kitgen)).day == date(3025, 1, 1)
    go_to_battle(kitgen)
    assert bills_on(assert_papers_agree(kitgen)).day == date(3025, 2, 1)
    while kitgen.json("status")["date"] < "3025-02-01":
        is_battle = any(p["action"] == "battle.report" for p in kitgen.json("status")["prompts"])
        kitgen("battle report --result victory" if is_battle else "advance")
        sheet = assert_papers_agree(kitgen)
    assert bills_on(sheet).day == date(3025, 2, 1)
    assert "buy today" in sheet.wares_last
    kitgen("ledger add --amount 90000000 --memo Gift")
    assert_papers_agree(kitgen)
    kitgen(f"market buy {sheet.wares[0].id}")

    kitgen("print tonight --format html")
    assert [p.name for p in kitgen.folder.glob("output/*/tonight/*month*")] == [
        "3025-02-month.html"
    ]
    kitgen("advance --days 1")
    sheet = assert_papers_agree(kitgen)
    assert (bills_on(sheet).day, "month’s end" in sheet.wares_last) == (date(3025, 3, 1), True)


@pytest.mark.parametrize(
    "pack", ["atb", "camops", "atb --pack coopers", "nobles", "pbp", "pirates"]
)
def test_the_bills_of_a_first_morning_are_those_that_are_then_paid(tmp_path, pack):
    Shell(tmp_path)(f"new wolves --seed 1 --pack {pack}")
    kitgen = Shell(tmp_path / "wolves")
    kitgen("advance --auto --months 1")
    line, before = bills_on(paper(kitgen, "month")), kitgen.wolves["cash"]
    assert line.day == date(3025, 2, 1)
    kitgen("advance --auto --days 1")
    entries = open_session(kitgen.folder).campaign.ledger.entries
    paid = [entry for entry in entries if entry.category in BILLS | {"upkeep", "facilities"}]
    assert -line.amount == sum(entry.amount for entry in paid) > 0, (before, entries)


def test_a_market_that_has_closed_is_neither_listed_nor_printed(tmp_path):
    kitgen = found_wolves(tmp_path)
    kitgen("contract add --mission garrison-duty --started 3024-12-15")
    kitgen("advance --auto --months 1")
    kitgen("advance --auto --days 1")
    assert any(ware.id.startswith("employer") for ware in assert_papers_agree(kitgen).wares)
    kitgen("contract close")
    assert not any(ware.id.startswith("employer") for ware in assert_papers_agree(kitgen).wares)


def test_an_instalment_is_in_the_diary_once(tmp_path):
    kitgen = found_wolves(tmp_path)
    kitgen("loan take 500000")
    for stop in ("3025-03-01", "3025-04-01"):  # a month before it is due, and on that morning
        while kitgen.json("status")["date"] < stop:
            kitgen("advance")
        diary = paper(kitgen, "month").diary
        days = [line.day for line in diary if "nstalment" in line.what]
        assert days == [date(3025, 4, 1)]
