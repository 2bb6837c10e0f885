import csv
import json
from decimal import Decimal

import pytest

from kitgen.app.exporting.ledger import export_ledger
from tests.views.books import closed, entry, live, session

JANUARY = closed(
    "3025-01",
    [
        entry("3025-01-01", "1000", "Stake", "capital"),
        entry("3025-01-09", "-250.50", 'Arm, "left"'),
    ],
)
FEBRUARY = live("3025-02-09", [entry("3025-02-01", "-800", "Pay", "salaries")], opening="749.50")


def rows(campaign, *months, **asked):
    text = export_ledger(session(None, [], campaign, *months), **asked).decode()
    return list(csv.DictReader(text.splitlines()))


def test_the_whole_campaign_is_numbered_as_on_paper():
    assert export_ledger(session(None, [], FEBRUARY, JANUARY)).decode().splitlines() == [
        "date,number,category,description,amount,balance",
        "3025-01-01,1,capital,Stake,1000.00,1000.00",
        '3025-01-09,2,other,"Arm, ""left""",-250.50,749.50',
        "3025-02-01,1,salaries,Pay,-800.00,-50.50",
    ]


def test_one_month_as_json_has_money_as_strings():
    text = export_ledger(session(None, [], FEBRUARY, JANUARY), "json", month="3025-02")
    (row,) = json.loads(text)
    assert list(row.values()) == ["3025-02-01", 1, "salaries", "Pay", "-800.00", "-50.50"]


def test_amounts_add_up_to_the_cash_even_when_it_began_as_an_opening_balance():
    assert sum(Decimal(row["amount"]) for row in rows(FEBRUARY)) == Decimal("-50.50")


@pytest.mark.parametrize("memo", ["=1+1", "+1 lance", "-5 morale", "@home"])
def test_text_never_becomes_a_formula_and_amounts_stay_numbers(memo):
    (row,) = rows(live("3025-02-09", [entry("3025-02-01", "-5", memo)]))
    assert (row["description"], row["amount"]) == (f"'{memo}", "-5.00")
