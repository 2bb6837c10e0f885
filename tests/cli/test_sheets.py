import csv
from decimal import Decimal

import pytest
from beancount import loader
from beancount.core.data import Transaction
from openpyxl import load_workbook

from tests.cli.running import Shell, found_wolves

MEMOS = ["=1+1", "+1 lance", "-5 morale", "@home", "'=kept", 'Café "Zoë", \\n', "#1\n_x0041_"]
FORMATS = ["csv", "xlsx", "json"]


@pytest.fixture
def books(tmp_path):
    """2,000,000 of starting cash, less seven entries of 10.25 from the year before."""
    kitgen = found_wolves(tmp_path / "first")
    with (tmp_path / "old.csv").open("w", newline="", encoding="utf-8") as stream:
        rows = [["3024-12-31", f"'{m}" if m[0] == "'" else m, "-10.25"] for m in MEMOS]
        csv.writer(stream).writerows([["date", "description", "amount"], *rows])
    kitgen(f"import ledger {tmp_path}/old.csv")
    return kitgen


def test_an_imported_ledger_passes_the_audit_and_can_be_tried_or_undone(books, tmp_path):
    assert books.wolves["cash"] == "1999928.25"
    books("check")
    before = books.files()
    again = books(f"import ledger {tmp_path}/old.csv --repeats post --dry-run")
    assert "and is 1,999,856.50" in again.stdout
    assert books.files() == before
    books("undo")
    assert books.wolves["cash"] == "2000000.00"


@pytest.mark.parametrize("kind", FORMATS)
def test_a_ledger_and_a_roster_read_back_equal(books, tmp_path, kind):
    (tmp_path / "more.csv").write_text(
        "name,callsign,age,abilities,unit,state,mothballed\n"
        '=Jo,@home,31,"Dodge; Sniper",,,\n,,,,Locust LCT-1V,heavy,yes\n'
    )
    books(f"import roster {tmp_path}/more.csv")
    for what in ("ledger", "roster"):
        books(f"export {what} --out {tmp_path}/{what}.{kind}")
    Shell(tmp_path)(f"new copy --seed 2 --roster {tmp_path}/roster.{kind}")
    copy = Shell(tmp_path / "copy")
    copy(f"import ledger {tmp_path}/ledger.{kind}")

    for what in ("ledger", "roster"):
        assert copy(f"export {what}").stdout == books(f"export {what}").stdout
    assert "already matches" in books(f"import roster {tmp_path}/roster.{kind}").stdout


def test_a_workbook_has_text_as_text_and_amounts_as_numbers(books, tmp_path):
    books(f"export ledger --out {tmp_path}/l.xlsx")
    rows = list(load_workbook(tmp_path / "l.xlsx").active.iter_rows(min_row=3, max_row=6))
    assert [(row[3].value, row[3].data_type, row[4].value) for row in rows] == [
        (memo, "s", -10.25) for memo in MEMOS[:4]
    ]


def test_beancount_accepts_the_ledger_and_reads_the_same_entries(books):
    books("advance --months 1 --auto")
    books("ledger add --amount 5 --memo Tip --category 2nd-hand")
    entries, errors, _ = loader.load_string(books("export ledger --format beancount").stdout)
    found = [(e.narration, e.postings[0].units.number) for e in entries if type(e) is Transaction]

    assert not errors
    assert found[:7] == [(memo, Decimal("-10.25")) for memo in MEMOS]
    assert sum(amount for _, amount in found) == Decimal(books.wolves["cash"])
    month = books("export ledger --format beancount --month 3025-02").stdout
    assert not loader.load_string(month)[1]


def test_a_roster_updates_those_it_names_and_adds_the_rest(tmp_path):
    kitgen = found_wolves(tmp_path)
    (tmp_path / "more.csv").write_text(
        "name,gunnery,xp,unit\nmara voss,2,,Wolverine WVR-6R\nIvo Rask,,,Griffin GRF-1N\n"
        "Oda Pike,,7,\nJo Tan,,,Locust LCT-1V\n"
    )
    kitgen(f"import roster {tmp_path}/more.csv")
    people = {p["id"]: p for p in kitgen.wolves["people"]}
    pilots = {u["name"]: u["pilot"] for u in kitgen.wolves["units"]}

    assert (len(people), len(kitgen.wolves["units"])) == (6, 5)
    assert (people["mara-voss"]["gunnery"], people["mara-voss"]["piloting"]) == (2, 4)
    assert (people["oda-pike"]["role"], people["oda-pike"]["xp"]) == ("tech", 7)
    assert (pilots["Wolverine WVR-6R"], pilots["Griffin GRF-1N"]) == ("mara-voss", "ivo-rask")

    (tmp_path / "bad.csv").write_text("name,unit\nOda Pike,Locust LCT-1V\nAl,Nothing Known\n")
    refusal = kitgen.refused(f"import roster {tmp_path}/bad.csv")
    assert "bad.csv:2: Oda Pike" in refusal
    assert "bad.csv:3: " in refusal
