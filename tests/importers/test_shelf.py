import pytest

from kitgen.importers.shelf import read_shelf
from kitgen.model.errors import KitgenError
from kitgen.model.sheet_reading import SheetReading
from tests.playing import rules


def read(tmp_path, text, encoding="utf-8"):
    path = tmp_path / "shelf.csv"
    path.write_bytes(text.encode(encoding))
    return read_shelf(path, rules(), SheetReading())


@pytest.mark.parametrize(
    "text",
    [
        "name,count\nLocust,2\nAtlas,1\n",
        "Our minis;\r\n\r\nQty;Miniature\r\n2,0;Locust\r\n;\r\n;Atlas\r\n",
        "2x Locust\n\nAtlas",
        "Locust x2\nAtlas\n",
        "Minis\nLocust (2)\n1 Atlas\n",
    ],
)
def test_a_shelf_reads_the_same_however_it_is_typed(tmp_path, text):
    minis, warnings = read(tmp_path, text)
    assert [(mini.name, mini.count) for mini in minis] == [("Locust", 2), ("Atlas", 1)]
    assert warnings == []


def test_an_unlisted_mini_takes_a_class_or_a_tonnage_and_warns_without(tmp_path):
    minis, warnings = read(tmp_path, "mini,weight\nTin toy,Heavy\nDuck,35\nPebble,\n")
    assert [mini.weight for mini in minis] == ["heavy", "light", None]
    assert [warning.split()[:2] for warning in warnings] == [["shelf.csv:4:", "Pebble"]]


def test_every_mistake_has_its_line(tmp_path):
    with pytest.raises(KitgenError) as refusal:
        read(tmp_path, "name,count,weight\nLocust,two,\nAtlas,1,huge\n")
    assert [problem.line for problem in refusal.value.problems] == [2, 3]


def test_two_columns_need_their_headings(tmp_path):
    with pytest.raises(KitgenError, match="no column headed 'name'"):
        read(tmp_path, "Locust,2\nAtlas,1\n")
