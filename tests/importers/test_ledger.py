from datetime import date
from decimal import Decimal

import pytest

from kitgen.importers.ledger import read_ledger
from kitgen.model.errors import KitgenError
from kitgen.model.sheet_reading import SheetReading
from tests.importers.test_ledger_shapes import told
from tests.importers.workbooks import workbook

HEAD = "date,description,amount\n"
EXPECTED = [(date(3025, 1, 2), "Pay", Decimal(1500)), (date(3025, 3, 14), "Arm", Decimal("-80.5"))]
SPELLINGS = [
    HEAD + "3025-01-02,Pay,1500\n3025-03-14,Arm,-80.50",
    HEAD + '1/2/3025,Pay,"1,500"\n3/14/3025,Arm,(80.50)',
    HEAD + "02/01/3025,Pay,1 500 C-bills\n14/03/3025,Arm,80.50-",
    HEAD + "2 Jan 3025,Pay,1.5E+03\n3025-03-14T00:00:00,Arm,−$80.50",
    "Our books\n\nAMOUNT;Memo;Date\n1.500;Pay;02.01.3025\n;;\n-80,5;Arm;14.03.3025",
    "date,details,in,out\n3025-01-02,Pay,1500,\n3025-03-14,Arm,-,80.50\n,Total,1500,80.50",
    "date,details,credit,debit\n3025-01-02,Pay,1500,0\n3025-03-14,Arm,0,-80.50",
    "date,memo,amount,type\n3025-01-02,Pay,1500,Income\n3025-03-14,Arm,80.50,Expense",
    "number,date,memo,amount\n#1,30250102,Pay,1500\n#2,30250314,Arm,-80.5",
]


@pytest.fixture
def read(tmp_path):
    def read(text, flags=""):
        (tmp_path / "l.csv").write_text(text, encoding="utf-8")
        accounts = read_ledger(tmp_path / "l.csv", reading := told(flags))
        return [(row.date, row.description, row.amount) for row in accounts.rows], reading

    return read


@pytest.mark.parametrize("text", SPELLINGS)
def test_every_spelling_gives_the_same_entries(read, text):
    assert read(text)[0] == EXPECTED


def test_a_workbooks_dates_and_numbers_are_taken_as_they_are(tmp_path):
    rows = [
        ["date", "description", "amount", "balance"],
        [date(3025, 1, 2), "Pay", 1500, "=C2"],
        [(date(3025, 3, 14) - date(1899, 12, 30)).days, "Arm", -80.504, "=D2+C3"],
    ]
    found = read_ledger(workbook(tmp_path / "l.xlsx", Books=rows), SheetReading())
    assert [(row.date, row.description, row.amount) for row in found.rows] == EXPECTED
    assert found.warnings == ["l.xlsx:3: The amount -80.504 was rounded to -80.50."]


def test_what_has_two_meanings_waits_to_be_told(read):
    text = HEAD + "02/01/3025,Pay,1.500"
    with pytest.raises(KitgenError, match=r"(?s)--dates dmy.*--decimal point"):
        read(text)
    assert read(text, "dates dmy decimal comma")[0] == EXPECTED[:1]


def test_every_fault_is_given_at_once(read):
    with pytest.raises(KitgenError) as refusal:
        read(HEAD + ",Pay,1\n3025-02-30,Pay,lots\n2024-01-01,Pay,1\n3025-01-01,Pay,\n1/1/25,A,1,2")
    assert [problem.line for problem in refusal.value.problems] == [3, 3, 4, 6]


def test_rows_of_nothing_are_listed_as_left_out(read):
    _, reading = read(HEAD + "3025-01-02,Pay,5\n3025-01-03,Payout,0\n")
    assert [row.taken_as for row in reading.rows.values()] == ["+5.00", "its amount is zero"]
