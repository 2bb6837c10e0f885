"""Ledgers as groups keep them. Each is read rightly, or refused until the GM says how."""

import shlex
from decimal import Decimal

import pytest
from openpyxl import load_workbook
from openpyxl.styles import Font

from kitgen.importers.ledger import read_ledger
from kitgen.model.errors import KitgenError
from kitgen.model.sheet_reading import Correction, SheetReading
from tests.importers.workbooks import workbook

A, B, C, D = "3024-01-01", "3024-01-15", "3024-02-01", "3024-02-15"
PLAIN = "Date,Description,Amount"
TWO = "Date,Description,Income,Expense"

# The rows, with a bar between them, and their sum as worked out by hand.
READ = {
    "numbered missions and no dates": ("Mission,Item,In,Out|1,Pay,900,|2,Ammo,,100", 800),
    "sessions where the dates would be": (
        "When,What,Amount|Session 1,Davion,900|,Ammo,-100|Session 2,Liao,30",
        830,
    ),
    "an amount that is not known yet": (
        f"{PLAIN}|{A},Pay,900|{B},Ammo,-100|{C},Raid,TBD|{D},Fine,?",
        800,
    ),
    "income that others paid": (
        f"{PLAIN},Paid by|{A},Pay,900,Employer|{B},Ammo,-100,Company|{C},Wages,-30,",
        770,
    ),
    "one odd word among rows that are plainly filed": (
        f"{PLAIN},Category|{A},Garrison,900,Contract|{B},Sold,-100,Payroll",
        800,
    ),
    "from and to": (
        f"Date,From,To,Amount,Memo|{A},Davion,Us,900,One|{B},Us,Hart,100,Two|{C},Liao,Us,30,Three",
        830,
    ),
    "income beside expenses": (
        f"Income,,,,Expenses|Date,Source,Amount,,Date,For,Amount|{A},Davion,900,,{A},Locust,100"
        f"|,,,,{B},Wasp,30|,Total,900,,,Total,130",
        770,
    ),
    "a column for each month": (
        ",Jan 3024,Feb 3024,Total|Income,,,|Davion,900,900,1800|Liao,,50,50|Expenses,,,"
        "|Wages,100,120,220|Net,800,830,1630",
        1630,
    ),
    "days under a month's name": (
        "Day,Item,Amount|January 3024,,|5,Pay,900|February 3024,,|5,Ammo,-100",
        800,
    ),
    "a quantity, a price and their product": (
        f"Date,Item,Qty,Unit cost,Total|{A},Davion,1,900,900|{B},Lasers,3,40,-120",
        780,
    ),
    "a unit named on the odd row": (
        f"{PLAIN},Unit|{A},Pay,900,|{A},Ammo,-1,Wasp|{B},Parts,-20,Locust|{C},Wages,-300,",
        579,
    ),
    "a type column": (
        f"Date,Type,Description,Amount|{A},Income,Pay,500000|{B},Expense,Wages,50000"
        f"|{C},Purchase,Locust,1500000",
        -1_050_000,
    ),
    "a dated total": (
        f"{TWO}|{A},Pay,2000000,|{B},Repairs,,5000|{C},Total,2000000,5000",
        1_995_000,
    ),
    "revenue": (
        f'Date,Description,Revenue,Expenses|{A},Pay less repairs,"500,000","20,000"'
        f'|{C},Pay less salaries,"500,000","50,000"',
        930_000,
    ),
    "thousands": (f"Date,Description,Amount (thousands)|{A},Pay,500|{B},Salaries,-50", 450_000),
    "millions": (f"Date,Item,Income (M),Cost (k)|{A},Pay,1.5,|{B},Ammo,,20", 1_480_000),
    "shorthand": (
        f'{TWO},Balance,Notes|1/1/3024,Starting funds,"2,000,000",,"2,000,000",'
        '|1/15/3024,Contract advance,1.2M,,"3,200,000",Davion'
        '|,Repairs,,"(5,000)","3,195,000",same day'
        '|2/1/3024,Salaries,,50k,"3,145,000",|,TOTAL,"3,200,000","55,000",,',
        3_145_000,
    ),
    "months with subtotals": (
        f"{PLAIN}|January 3024,,|{A},Pay,900|{B},Ammo,-100|,January total,800|,,|February,,"
        f"|{C},Pay,700|{D},Fuel,-50|{D},Net for February,650|,Grand total,1450",
        1450,
    ),
    "carried forward": (
        f"{PLAIN}|{A},Opening balance,1000|{B},Ammo,-100|{B},Carried forward,900"
        f"|{C},Balance brought forward,900|{D},Pay,50",
        950,
    ),
    "an opening balance alone in its column": (
        f"{TWO},Balance|{A},Opening balance,,,1000|{B},Ammo,,100,900|{C},Closing balance,,,900",
        900,
    ),
    "a summary beneath": (
        f"{PLAIN}|{A},Pay,900|{B},Ammo,-100|,,|,Total income,900|,Total expenses,100"
        "|,Cash on hand,800",
        800,
    ),
    "a total on top": (f"{PLAIN}|,Current balance,800|{A},Pay,900|{B},Ammo,-100", 800),
    "signs that only the balance gives": (
        f"{PLAIN},Balance|{A},Davion,900,900|{B},Locust,100,800|{C},Liao,50,850",
        850,
    ),
    "a bookkeeper's debits": (
        f"Date,Memo,Debit,Credit,Balance|{A},Davion,900,,900|{B},Locust,,100,800",
        800,
    ),
    "newest first": (
        f"{PLAIN},Total|{C},Ammo,-100,1400|{B},Pay,500,1500|{A},Starting cash,1000,1000",
        1400,
    ),
    "categories and no signs": (
        f"Date,Category,Description,Amount|{A},Contract,Davion,900|{B},Repairs,Wasp,100"
        f"|{C},Salvage,Sold an arm,30|{D},Payroll,February,200",
        630,
    ),
    "income above and expenses below": (
        f"{PLAIN}|Income,,|{A},Davion,900|{B},Liao,30|Expenses,,|{C},Locust,100",
        830,
    ),
    "two tables": (f"Date,Item,Income|{A},Davion,900|,,|Date,Item,Cost|{B},Locust,100", 800),
    "a void row": (f"{PLAIN},Status|{A},Pay,900,Paid|{B},Atlas,-500,Void|{C},Ammo,-1,Paid", 899),
    "a sign in a column of its own": (
        f"Date,Item,+/-,C-Bills|{A},Davion,+,900|{B},Wasp,-,100",
        800,
    ),
    "currency in the headings": ("Month,Event,C-Bills In,C-Bills Out|Jan 3024,Raid,900,100", 800),
    "an entry that only sounds like a total": (
        f"{PLAIN},Balance|{A},Balance of contract pay,900,900|{B},Total refit,-100,800",
        800,
    ),
    "a column that the balance shows to be harmless": (
        f"{PLAIN},Loan left,Balance|{A},Pay,900,5000,900|{B},Instalment,-100,4900,800",
        800,
    ),
}

# The rows, words of the refusal, the flags that settle it, and the sum then.
ASKED = {
    "a row for each month, with no description": (
        f"Date,Contract,Payroll,Repairs|{A},900,100,30|{C},700,100,",
        "'Payroll' holds figures",
        "column Contract=income column Payroll=expense column Repairs=expense",
        1370,
    ),
    "a remark where the date goes": (
        f"{PLAIN}|{A},Pay,900|Loan outstanding,,5000",
        "add --row 3=skip",
        "row 3=skip",
        900,
    ),
    "two companies": (
        f"{PLAIN},Unit|{A},Pay,900,Wolves|{A},Pay,700,Hawks|{B},Ammo,-100,Wolves",
        "which company each row belongs to",
        "column Unit=company word Wolves=keep word Hawks=skip",
        800,
    ),
    "a row of the table on the right": (
        f"Date,Item,Income,,Date,Item,Cost|{A},Davion,900,,{A},Locust (planned),100",
        "s.csv:E2: The row is marked 'planned'",
        "row E2=skip",
        900,
    ),
    "a column for each kind of money": (
        f"Date,Description,Income,Salvage,Salaries|{A},January,900,30,100|{C},Raid,,,200",
        "'Salvage' holds figures",
        "column Salvage=income column Salaries=expense row 2=keep",
        630,
    ),
    "no signs at all": (
        f"{PLAIN}|{A},Davion,900|{B},Locust,100",
        "every row would be income",
        "row 3=expense",
        800,
    ),
    "only costs": (
        f"{PLAIN}|{A},Repairs,900|{B},Ammo,100",
        "would be income",
        "signs reversed",
        -1000,
    ),
    "costs with a running total": (
        f"{PLAIN},Running total|{A},Repairs,900,900|{B},Locust,100,1000",
        "would be income",
        "signs reversed column D=ignore",
        -1000,
    ),
    "costs positive and income negative": (
        f"{PLAIN}|{A},Contract pay,-900|{B},Repairs,100",
        "would be an expense",
        "signs reversed",
        800,
    ),
    "debits with nothing to go by": (
        f"Date,Memo,Debit,Credit|{A},Davion,900,|{B},Locust,,100",
        "as a bank",
        "signs reversed",
        800,
    ),
    "an unknown type": (
        f"Date,Type,Item,Amount|{A},Income,Pay,900|{B},Mech,Wasp,100",
        "'Mech' could mean",
        "word Mech=expense",
        800,
    ),
    "a type under an unknown heading": (
        f"Date,Flow,Item,Amount|{A},In,Davion,900|{B},Out,Wasp,100",
        "'Flow'",
        "column Flow=type",
        800,
    ),
    "thousands in the title": (
        f"All figures in thousands of C-bills,,|{PLAIN}|{A},Pay,500|{B},Ammo,-50",
        "counted in",
        "times 1000",
        450_000,
    ),
    "a quantity": (
        f"Date,Item,Qty,Cost|{A},Armour,4,10000",
        "'Qty' holds figures",
        "column Qty=quantity",
        -40_000,
    ),
    "a pending row": (
        f"{PLAIN},Status|{A},Pay,900,Paid|{B},Atlas,-500,Pending",
        "Pending",
        "word pending=skip",
        900,
    ),
    "a planned purchase": (
        f"{PLAIN}|{A},Pay,900|{B},Atlas (planned),-500",
        "planned",
        "row 3=skip",
        900,
    ),
    "a total with no label": (
        f"{TWO}|{A},Pay,900,|{B},Ammo,,100|{C},Fuel,,5|,,900,105",
        "total",
        "row 5=skip",
        795,
    ),
    "a total under another name": (
        f"{PLAIN}|{A},Pay,900|{B},Ammo,-100|{C},What we made,800",
        "equals the sum",
        "row 4=skip",
        800,
    ),
    "a total that disagrees": (
        f"{PLAIN}|{A},Pay,900|{B},Ammo,-100|,Total,700",
        "do not add up",
        "row 4=skip",
        800,
    ),
    "a balance that disagrees": (
        f"{PLAIN},Balance|{A},Pay,900,900|{B},Ammo,-100,700",
        "make it 800.00",
        "column Balance=ignore",
        800,
    ),
    "a balance in the title that disagrees": (
        f"Current funds:,5000,|{PLAIN}|{A},Pay,900|{B},Ammo,-100",
        "5,000.00",
        "row 1=skip",
        800,
    ),
    "a jotting beneath": (
        f"{PLAIN}|{A},Pay,900|{B},Ammo,-100|,,|,Loan,-5000",
        "no date",
        "row 5=skip",
        800,
    ),
    "a refund among costs": (
        f"{TWO}|{A},Ammo,,100|{B},Ammo back,,-30",
        "refund",
        "row 3=income",
        -70,
    ),
    "a comma with no quotes": (f"{PLAIN},Notes|{A},Pay,500,000", "needs quotes", "row 2=keep", 500),
    "several purses": (
        f"{PLAIN},Paid by|{A},Pay,900,Company|{B},Ammo,-100,Mara",
        "whose money",
        "column D=status word Company=keep word Mara=skip",
        900,
    ),
    "a bill and its parts": (
        f"{PLAIN}|{A},Pay,900|{B},Repairs,-300|{B},Arm,-200|{B},Leg,-100",
        "its parts",
        "row 3=skip",
        600,
    ),
    "a forgotten minus": (
        f"{PLAIN}|{A},Pay,900|{B},Ammo,-30|{C},Fuel,-20|{D},Bought a Wasp,100",
        "no minus sign",
        "row 5=expense",
        750,
    ),
    "a budget beneath": (
        f"{PLAIN}|{A},Ammo,-30|Budget,,|{C},Atlas,-900",
        "under 'Budget'",
        "row 4=skip",
        -30,
    ),
    "another currency": (
        f"{PLAIN} (SP)|{A},Ammo,-30",
        "not be in C-bills",
        "column C=amount times 1000",
        -30_000,
    ),
    "what may be a balance": (
        f"Date,Event,C-Bills|{A},Start,200|{B},After contract,250",
        "may be the balance",
        "column C=amount",
        450,
    ),
    "a forgotten k": (f"{PLAIN}|{A},Pay,2M|{B},Ammo,-50", "may lack it", "row 3=keep", 1_999_950),
    "a cost filed under income's name": (
        f"{PLAIN},Category|{A},Pay,900,Contract|{B},Contract penalty,100,Contract",
        "disagrees",
        "row 3=expense",
        800,
    ),
    "no dates": (
        "Item,In,Out|Pay,900,|Ammo,,100",
        "'date'",
        "dates none",
        800,
    ),
    "other headings": (
        f"Caisse|Jour;Texte;Montant|{A};Solde de mars;900|{B};Munitions;-100",
        "which line holds",
        "column Jour=date column Texte=description column Montant=amount",
        800,
    ),
    "no headings": (
        f"{A},Pay,900|{B},Ammo,-100",
        "which line holds",
        "headings none column A=date column B=description column C=amount",
        800,
    ),
    "two tables side by side": (
        f"Date,Item,Amount,Item,Amount|{A},Davion,900,Wasp,100",
        "both give the amount",
        "column C=income column E=expense",
        800,
    ),
}


def told(flags=""):
    words = shlex.split(flags)
    pairs = (
        (flag, value.rpartition("=")) for flag, value in zip(words[::2], words[1::2], strict=True)
    )
    return SheetReading([Correction(flag, subject, answer) for flag, (subject, _, answer) in pairs])


def total(path, flags=""):
    accounts = read_ledger(path, reading := told(flags))
    reading.require_answers()
    return sum(row.amount for row in accounts.rows) + accounts.implied_opening


def saved(tmp_path, rows):
    (tmp_path / "s.csv").write_text(rows.replace("|", "\n"), encoding="utf-8")
    return tmp_path / "s.csv"


@pytest.mark.parametrize("shape", READ)
def test_a_ledger_that_says_enough_gives_its_sum(tmp_path, shape):
    rows, expected = READ[shape]
    assert total(saved(tmp_path, rows)) == expected


@pytest.mark.parametrize("shape", ASKED)
def test_a_ledger_in_doubt_is_refused_until_the_gm_says(tmp_path, shape):
    rows, words, flags, expected = ASKED[shape]
    with pytest.raises(KitgenError, match=words):
        total(saved(tmp_path, rows))
    assert total(saved(tmp_path, rows), flags) == expected


def test_an_opening_balance_in_the_title_is_found(tmp_path):
    assert total(saved(tmp_path, f'Starting cash:,"2,000"|{PLAIN}|{A},Ammo,-100')) == 1900


def test_an_amount_merged_over_two_rows_is_charged_once(tmp_path):
    rows = [PLAIN.split(","), [A, "Pay", 500_000], [B, "Locust", -80_000], [B, "Wasp"]]
    assert total(workbook(tmp_path / "l.xlsx", merge="C3:C4", Books=rows)) == 420_000


def test_a_worksheet_for_each_year_is_refused_until_one_is_named(tmp_path):
    years = {year: [PLAIN.split(","), [A, "Ammo", -int(year)]] for year in ("3023", "3024")}
    path = workbook(tmp_path / "l.xlsx", **years)
    with pytest.raises(KitgenError, match="'3023' and '3024' each hold a table"):
        total(path)
    assert total(path, "sheet 3024") == -3024


def test_all_worksheets_are_read_as_one_ledger_each_dated_by_its_name(tmp_path):
    header = ["Day", "Item", "Amount"]
    months = {
        "Jan 3024": [header, [2, "Pay", 900], [31, "Wages", -100]],
        "Feb 3024": [header, [None, "Brought forward", 800], [3, "Ammo", -50]],
        "Summary": [["Month", "Net"], ["Jan", 800], ["Feb", -50]],
    }
    path = workbook(tmp_path / "l.xlsx", **months)
    with pytest.raises(KitgenError, match="'Summary' may not count"):
        total(path, "sheet all")
    rows = read_ledger(path, told("sheet all word Summary=skip")).rows
    assert [(str(row.line), str(row.date), row.amount) for row in rows] == [
        ("Jan 3024.2", "3024-01-02", 900),
        ("Jan 3024.3", "3024-01-31", -100),
        ("Feb 3024.3", "3024-02-03", -50),
    ]


def test_a_worksheet_of_expenses_is_spent(tmp_path):
    income, spent = ([PLAIN.split(","), [A, "Davion", amount]] for amount in (900, 100))
    assert total(workbook(tmp_path / "l.xlsx", Income=income, Expenses=spent), "sheet all") == 800


def test_a_total_is_not_multiplied_by_its_quantity(tmp_path):
    path = saved(tmp_path, f"Date,Item,Qty,Total|{A},Lasers,3,-120")
    assert total(path, "column Qty=quantity") == -120


def test_red_figures_are_asked_about(tmp_path):
    rows = [PLAIN.split(","), [A, "Davion", 900], [B, "Locust", 100], [C, "Wasp", -30]]
    book = load_workbook(path := workbook(tmp_path / "l.xlsx", Books=rows))
    book.active["C3"].font = Font(color="FFC00000")
    book.save(path)
    with pytest.raises(KitgenError, match=":3: Some amounts are red"):
        total(path)
    assert total(path, "word red=expense") == 770
    assert total(path, "word red=nothing") == 970


def test_how_a_workbook_looks_is_part_of_what_it_says(tmp_path):
    rows = [PLAIN.split(","), [A, "Pay", 900], [B, "Atlas", -5000], [C, "Wasp", -7000]]
    book = load_workbook(path := workbook(tmp_path / "l.xlsx", Books=rows))
    book.active["C2"].number_format = '0"k"'
    book.active["B3"].font = Font(strike=True)
    book.active.row_dimensions[4].hidden = True
    book.save(path)
    with pytest.raises(
        KitgenError, match=r"(?s):3: The row is struck through.*:4: The row is hidden"
    ):
        total(path)
    assert total(path, "row 3=skip row 4=keep") == Decimal(893_000)


@pytest.mark.parametrize("flags", ["column Nothing=income", "column Amount=lots", "row 9=skip"])
def test_a_correction_that_fits_nothing_is_refused(tmp_path, flags):
    with pytest.raises(KitgenError, match="does not fit this file"):
        total(saved(tmp_path, f"{PLAIN}|{A},Ammo,-1"), flags)
