"""Unit files, renames and Units.txt."""

import random
from contextlib import suppress

import pytest

from kitgen.importers.assignment_table import parse_assignment_table
from kitgen.importers.cells import Reading
from kitgen.importers.megamek.files import UnreadableError
from kitgen.importers.megamek.unit_lists import complete_catalogue, read_figures
from kitgen.importers.megamek.units import read_blk, read_mtf
from kitgen.importers.roll_tables import read_megamek
from kitgen.model.errors import KitgenError
from tests.importers.megamek.installs import BLK, FILES, NEW_MTF, OLD_MTF, UNITS_TXT, read
from tests.playing import rules

TABLE = "Name\nLocust LCT-1V,10\n@Other table,5\nWasp WSP-1A,1,x\n"


def facts(design):
    return design.name, design.kind, design.tons, design.year, design.walk, design.jump, design.tech


@pytest.mark.parametrize("newline", ["\n", "\r\n"])
def test_each_layout_of_unit_file(newline):
    new, old = (read_mtf(text.replace("\n", newline)) for text in (NEW_MTF, OLD_MTF))
    tank = read_blk(BLK.replace("\n", newline))
    assert facts(new) == ("Heron (Grey Stalker) Prime", "mech", 35, 3010, 7, 5, "clan")
    assert facts(old) == ("Mule Deer MD-1", "mech", 30, 2800, 6, 0, "introductory")
    assert facts(tank) == ("Señor Tank", "vehicle", 25, 2900, 8, 0, "introductory")
    assert (new.omni, old.omni, tank.motive) == (True, False, "hover")


@pytest.mark.parametrize("model", ["\n", ""])
def test_an_old_file_may_have_no_model(model):
    assert read_mtf(OLD_MTF.replace("MD-1\n\n", model)).name == "Mule Deer"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_any_encoding_that_windows_saves(tmp_path, encoding):
    assert list(read(tmp_path, {"a.blk": BLK.encode(encoding)}).designs) == ["Señor Tank"]


def test_a_bad_file_is_named_and_the_rest_are_read(tmp_path):
    files = {"a.mtf": OLD_MTF.replace(":30", ":heavy"), "b.blk": BLK[:90], "c.mtf": NEW_MTF}
    contents = read(tmp_path, files)
    assert list(contents.designs) == ["Heron (Grey Stalker) Prime"]
    assert [str(problem) for problem in contents.skipped] == [
        "a.mtf: Its mass is 'heavy', where a number is needed.",
        "b.blk: It gives no tonnage, so it is cut short or not a unit file.",
    ]


@pytest.mark.parametrize(
    "text",
    [
        UNITS_TXT,
        '"Chassis"|"Model"|"BV"|"Cost"\n"Mule Deer"|"MD-1"|"1612"|"2100500"\n',
        "My units\n\nCOST;bv;Model;Chassis\n2.100.500,00;1.612;MD-1;Mule Deer\n;;;\n",
        'Chassis,Model,BV,Cost\nMule Deer,MD-1,"1,612","2,100,500"\n',
        "Chassis\tModel\tBV\tCost\nMule Deer\tMD-1\t1612.0\t2.1005E6\n",
    ],
)
def test_figures_as_megamek_or_a_spreadsheet_saves_them(text):
    assert next(read_figures(text, pytest.fail)) == ("Mule Deer MD-1", 1612, 2_100_500)


def test_a_bad_row_of_figures_is_reported(tmp_path):
    contents = read(tmp_path, {"Units.txt": "Chassis|Model|BV|Cost\nA|1|lots|5\nB|2\n"})
    assert ([problem.line for problem in contents.skipped], contents.figures) == ([2, 3], [])


def test_the_catalogue_knows_old_names_and_takes_what_it_lacks_from_ours(tmp_path):
    vedette = BLK.replace("Señor Tank", "Vedette Medium Tank").replace("\n\n", "\n(Standard)\n")
    found = read(tmp_path, FILES | {"v.blk": vedette})
    catalogue = complete_catalogue(
        found.designs.values(), found.renames, found.figures, rules().catalogue
    )
    deer, tank = catalogue.get("Doe D-0"), catalogue.get("Vedette")
    assert (deer.name, deer.bv, deer.price) == ("Mule Deer MD-1", 1612, 2_100_500)
    assert (tank.name, tank.tons, tank.bv) == ("Vedette Medium Tank (Standard)", 25, 475)
    assert catalogue.get("grey stalker prime").tons == 35
    assert catalogue.get("Atlas AS7-D").tons == 100


def mangled(text, seed):
    dice = random.Random(seed)
    junk = ["", "\n", ":", "<", ">", "<>", "</", "#", ",", "@", "-1", "NaN", "1e999", "²", "\0"]
    junk += ["9" * 5000, "\u2028", "Version:", "sNaN", "1e-999999", " ", "\n\n"]
    for _ in range(400):
        letters = list(text)
        for _ in range(dice.randint(1, 6)):
            at = dice.randrange(len(letters) + 1)
            letters[at : at + dice.choice([0, 1, 2, 30])] = [dice.choice(junk)]
        yield "".join(letters)


@pytest.mark.parametrize(
    ("reader", "text"), [(read_mtf, NEW_MTF), (read_mtf, OLD_MTF), (read_blk, BLK)]
)
def test_a_mangled_unit_file_gives_a_sound_unit_or_a_reason(reader, text):
    designs = []
    for variant in mangled(text, seed=1):
        with suppress(UnreadableError):
            designs += filter(None, [reader(variant)])
    assert 20 < len(designs) < 400
    assert all(d.name.startswith(d.chassis) and 1 <= d.tons <= 200 for d in designs)


def test_a_mangled_assignment_table_gives_a_roll_table_or_a_reason():
    drafts = []
    for variant in mangled(TABLE, seed=3):
        with suppress(KitgenError):
            drafts.append(read_megamek(variant, "Title", Reading("table.txt")))
    assert 20 < len(drafts) < 400
    assert all(draft.rows for draft in drafts)


def test_no_line_of_a_mangled_assignment_table_goes_missing():
    for variant in mangled(TABLE, seed=2):
        table = parse_assignment_table(variant)
        lines = [(n, line.strip()) for n, line in enumerate(variant.splitlines(), 1)]
        content = [(n, line) for n, line in lines if not line.startswith("#")][1:]
        seen = [*(row.line for row in table.rows), *(n for n, _ in table.skipped)]
        assert sorted(seen) == [n for n, line in content if line.strip(", ")]
        assert all(row.weight > 0 for row in table.rows)
