"""What is refused outright."""

import zipfile

import pytest

from kitgen.importers.megamek.tables import usable_rows
from kitgen.model.errors import KitgenError
from tests.importers.megamek.installs import OLD_MTF, install, read, zipped
from tests.playing import rules

ENTITIES = '<!DOCTYPE planets [<!ENTITY a "aaaa"><!ENTITY b "&a;&a;">]><planets>&b;</planets>'
REFUSED = {
    "over 100 times its size": lambda: {"u.zip": zipped({"a.mtf": bytes(11 * 2**20)})},
    "over 2 MB": lambda: {"u.zip": zipped({"a.mtf": bytes(3 * 2**20)})},
    "within a zip": lambda: {"u.zip": zipped({"v.zip": zipped({"w.zip": zipped({})})})},
    "does not read": lambda: {"u.zip": zipped({"a.mtf": OLD_MTF}, zipfile.ZIP_BZIP2)},
    "cut short": lambda: {"u.zip": zipped({"a.mtf": OLD_MTF})[:80]},
    "damaged": lambda: {"u.zip": zipped({"a.mtf": OLD_MTF}, 0).replace(b"Mule", b"Mole")},
    "leaves the folder: '../a.mtf'": lambda: {"u.zip": zipped({"..\\a.mtf": OLD_MTF})},
    "leaves the folder: '/a.mtf'": lambda: {"u.zip": zipped({"/a.mtf": OLD_MTF})},
}


@pytest.mark.parametrize("cause", REFUSED)
def test_a_dangerous_or_broken_file(tmp_path, cause):
    with pytest.raises(KitgenError, match=cause):
        read(tmp_path, REFUSED[cause]())


def test_a_file_that_is_not_needed_is_passed_over(tmp_path):
    abilities = '<!-- <planets> --><!DOCTYPE a [<!ENTITY b "<rat>">]><abilities>&b;</abilities>'
    files = {"data/universe/customspa.xml": abilities, "backups/old.zip": "cut", "a.mtf": OLD_MTF}
    found = read(tmp_path, files)
    assert (len(found.designs), found.skipped) == (1, [])


def test_entities_are_never_expanded_in_a_file_that_is_needed(tmp_path):
    (problem,) = read(tmp_path, {"planets.xml": ENTITIES}).skipped
    assert "XML entities" in problem.cause


def test_a_link_out_of_the_folder(tmp_path):
    install(tmp_path, {"elsewhere/a.mtf": OLD_MTF, "mm/b.mtf": OLD_MTF})
    (tmp_path / "mm" / "campaigns").symlink_to(tmp_path / "elsewhere")
    (tmp_path / "mm" / "again").symlink_to(tmp_path / "mm")
    assert len(read(tmp_path / "mm").designs) == 1
    (tmp_path / "mm" / "data").symlink_to(tmp_path / "elsewhere")
    with pytest.raises(KitgenError, match="data: It is a link that leaves the folder"):
        read(tmp_path / "mm")


def rows_of(folder, **tables):
    found = read(folder, {f"rat/{name}.txt": f"{name}\n{rows}" for name, rows in tables.items()})
    return usable_rows(found.tables, rules().catalogue, found.skip)


def test_a_circle_of_tables_with_no_way_out(tmp_path):
    with pytest.raises(KitgenError, match=r"rat/B.txt: .* in a circle.*B → C → B"):
        rows_of(tmp_path, A="@B,1", B="@C,1", C="@B,2\n@C,1")


def test_tables_may_roll_salvage_on_each_other(tmp_path):
    rows = rows_of(tmp_path, A="@B,1\nAtlas AS7-D,9\n@C,5", B="@A,1", C="Unheard Of,1")
    assert {name: [row.name for row in table] for name, table in rows.items()} == {
        "A": ["B", "Atlas AS7-D"],
        "B": ["A"],
    }
