from datetime import date
from decimal import Decimal

import pytest

from kitgen.importers import roster as reader
from kitgen.importers.cells import Reading
from kitgen.importers.workbook import read_workbook
from kitgen.model.errors import KitgenError
from kitgen.model.sheet_reading import SheetReading
from tests.importers.workbooks import rewrite, share_strings, workbook
from tests.playing import rules

ROWS = [
    ["The Wolves"],
    [],
    ["Name", "Gunnery", "Mech", "Lance", "Price"],
    ["Mara Voss", 3.0, "Griffin GRF-1N", "Anvil", 1500.5],
    [],
    ["Ivo Rask", 4, "Locust LCT-1V"],
]


def read_roster(path, reading=None):
    return reader.read_roster(path, rules(), reading or SheetReading())


def test_the_worksheet_with_the_headings_is_read_and_merged_cells_fill_down(tmp_path):
    path = workbook(tmp_path / "r.xlsx", merge="D4:D6", Notes=[["Bring dice"]], Pilots=ROWS)
    roster = read_roster(path, reading := SheetReading())

    assert [(r.line, r.person.name, r.person.gunnery, r.lance) for r in roster.rows] == [
        (4, "Mara Voss", 3, "Anvil"),
        (6, "Ivo Rask", 4, "Anvil"),
    ]
    assert roster.rows[0].unit.price == Decimal("1500.50")
    assert "Worksheets that were not read: 'Notes'." in reading.totals


def test_lost_skills_and_formulas_without_results_are_named_together(tmp_path):
    rows = [["name", "skills"], ["Jo", date(2026, 4, 5)], ["Al", "=B2"]]
    with pytest.raises(KitgenError, match=r"(?s):2: .*like a date.*:3: A formula"):
        read_roster(workbook(tmp_path / "r.xlsx", Pilots=rows))


HOSTILE = {
    "unpacks to more than": lambda xml: xml + b" " * 11 * 2**20,
    "XML entities": lambda xml: b'<!DOCTYPE w [<!ENTITY a "aa"><!ENTITY b "&a;&a;">]>' + xml,
    "reaches row 1,048,576": lambda xml: xml.replace(b'r="A6"', b'r="XFD1048576"'),
    "damaged or cut short": lambda xml: xml[:-40],
}


@pytest.mark.parametrize("cause", HOSTILE)
def test_a_workbook_that_is_not_what_it_seems_is_refused(tmp_path, cause):
    path = workbook(tmp_path / "r.xlsx", Pilots=ROWS)
    rewrite(path, HOSTILE[cause])
    with pytest.raises(KitgenError, match=cause):
        read_roster(path)


def test_a_merged_range_as_large_as_the_worksheet_costs_nothing(tmp_path):
    path = workbook(tmp_path / "r.xlsx", merge="D4:D6", Pilots=ROWS)
    rewrite(path, lambda xml: xml.replace(b"D4:D6", b"D4:XFD1048576"))
    assert [row.lance for row in read_roster(path).rows] == ["Anvil", "Anvil"]


def test_a_fence_a_total_and_decimal_commas_change_nothing(tmp_path):
    path = tmp_path / "r.csv"
    path.write_text("```csv\nname;unit;tons;price\nJo;Hut;5,5E+01;1.500,50\nTotal;;55;\n```\n")
    roster = read_roster(path, reading := SheetReading())

    assert [(r.unit.tons, r.unit.price) for r in roster.rows] == [(55, Decimal("1500.50"))]
    assert reading.rows[4].taken_as == "a total"


@pytest.mark.parametrize("is_shared", [True, False])
def test_an_escape_is_undone_once_wherever_the_text_is_kept(tmp_path, is_shared):
    text = b"<t>_x005F_x0041_ _x0042_</t>"
    cell = b't="s"><v>0</v>' if is_shared else b't="inlineStr"><is>' + text + b"</is>"
    path = workbook(tmp_path / "r.xlsx", Pilots=[[1]])
    rewrite(path, lambda xml: xml.replace(b't="n"><v>1</v>', cell))
    share_strings(path, text)
    assert read_workbook(path.read_bytes(), Reading("r.xlsx")) == {"Pilots": [(1, ["_x0041_ B"])]}
