"""Roll tables as the users of Homebrewery, Foundry and d66 games lay them out."""

import json
from fractions import Fraction

import pytest

from tests.cli.running import Shell
from tests.cli.test_table_files import WEATHER, foundry, rows, saved

HEAD = "| d6 | Result |\n|:--:|:---|\n"
FIRST, LAST = "| 1–3 | Clear |\n| 4 | Thick fog |\n", "| 5–6 | Rain |\n"
TABLE = HEAD + FIRST + LAST
BREWS = {
    "a wide block": "{{wide\n##### Weather\n" + TABLE + "}}\n\\page\n",
    "a framed block": '{{classTable,frame,font-size:"9 pt"\n##### Weather\n' + TABLE + "}}",
    "a div": "<div class='wide'>\n##### Weather\n" + TABLE + "</div>",
    "a note": "> ##### Weather\n" + "".join(f"> {line}\n" for line in TABLE.splitlines()),
    "a style sheet": "```css\n# no | 1\n```\n<style>\n#p1 {}\n</style>\n# Weather\n" + TABLE,
    "a comment": "# Weather\n<!--\n# Old\n" + HEAD + "| 1-6 | Snow |\n-->\n" + TABLE,
    "a style after it": "##### Weather\n" + TABLE + "{color:red}\n:\n\\column",
    "prose around it": "# Weather\nRoll at dawn.\n" + TABLE + "Then play.",
    "a bold title": "**Weather**\n" + TABLE,
    "a bold note": "# Weather\n**Roll at dawn**\n" + TABLE,
    "an underlined title": "Weather\n-------\n" + TABLE,
    "a column break": "##### Weather\n" + HEAD + FIRST + "\n\\column\n\n" + HEAD + LAST,
    "a page break": "# Weather\n" + HEAD + FIRST + "\\page\n# Weather (cont.)\n" + HEAD + LAST,
    "widths": "# Weather\n| d6 | Result |\n|:-10%-:|--90%--|\n" + FIRST + LAST,
    "two rows of headings": "# Weather\n| Spring ||\n" + TABLE,
    "no outer bars": "# Weather\nd6 | Result\n-|-\n1-3 | Clear\n4 | Thick fog\n5-6 | Rain",
    "styled cells": "# Weather\n| **d6** | Result |\n|-|-|\n| 1&ndash;3 | {{color:red Clear}} |\n"
    "| 4 | Thick<br>[fog](#p2) |\n| 5-6 | ***Rain***{color:blue} |",
    "a spacer": "# Weather\n| d6 | Result | &nbsp; | d6 | Result |\n|-|-|-|-|-|\n"
    "| 1-3 | Clear | | 5-6 | Rain |\n| 4 | Thick fog | | | |",
}
BY_TENS = [(f"{tens}1", f"{tens}6", "Sun" if tens < 6 else "Hail") for tens in range(1, 7)]
LISTED = "".join(f"\n{low}-{high},{text}" for low, high, text in BY_TENS)
RANGES = [([int(low), int(high)], text) for low, high, text in BY_TENS]
D66 = [
    *(("weather.csv", f"{head},Result{LISTED}") for head in ("d66", "D66", "1d66", "Roll")),
    ("weather.csv", f"1d6 x 10 + 1d6,Result{LISTED}"),
    ("weather.csv", "d66,Result\n11-56,Sun\n61-66,Hail"),
    ("weather.csv", "d6,d6,Result\n1-5,1-6,Sun\n6,1-2,Hail\n,3-6,Hail"),
    ("weather.csv", "d66,1,2,3,4,5,6" + "".join(f"\n{n[0]}" + f",{t}" * 6 for n, _, t in BY_TENS)),
    *(
        ("w.json", foundry(RANGES, formula=formula))
        for formula in ("1d6*10+1d6", "(1d6 * 10) + 1d6", "d6 + 10*d6", "1d66")
    ),
]


@pytest.fixture
def kitgen(tmp_path):
    return Shell(tmp_path)


@pytest.mark.parametrize("layout", BREWS)
def test_a_homebrewery_page_gives_its_table(kitgen, tmp_path, layout):
    said = kitgen(f"import table {saved(tmp_path, 'brew.md', BREWS[layout])}")
    assert rows(kitgen, "weather") == WEATHER
    assert not said.stderr


def test_a_joined_cell_repeats_the_one_above(kitgen, tmp_path):
    text = "# Weather\n| d2 | Result |\n|-|-|\n| 1 | Lt. <Ghost> \\| *R&D* |\n| 2 | ^|"
    kitgen(f"import table {saved(tmp_path, 'brew.md', text)}")
    assert [row[1] for row in rows(kitgen, "weather")] == ["Lt. <Ghost> | R&D"] * 2


@pytest.mark.parametrize(("name", "text"), D66)
def test_d66_is_two_dice_read_as_tens_and_units(kitgen, tmp_path, name, text):
    kitgen(f"import table {saved(tmp_path, name, text)}")
    table = kitgen.json("table show weather")

    assert table["dice"] == "d66"
    hail = [Fraction(row["chance"]) for row in table["rows"] if row["label"] == "Hail"]
    assert sum(hail) == Fraction(1, 6)
    assert {row["label"] for row in table["rows"]} == {"Sun", "Hail"}


def test_d66_takes_only_what_two_dice_show_and_goes_back_to_foundry(kitgen, tmp_path):
    kitgen(f"import table {saved(tmp_path, *D66[0])}")
    assert kitgen.json("roll weather --die 61")["label"] == "Hail"
    assert "cannot show 17" in kitgen.refused("roll weather --die 17")
    assert json.loads(kitgen("export table weather").stdout)["formula"] == "1d6*10+1d6"


def test_a_missing_d66_row_is_refused(kitgen, tmp_path):
    table = saved(tmp_path, "t.csv", "d66,Result\n11-16,Sun\n22-66,Hail")
    assert "No row covers 17..21" in kitgen.refused(f"import table {table}")


def test_a_d66_table_that_starts_at_1_is_one_die(kitgen, tmp_path):
    (tmp_path / "house").mkdir()
    text = "weather: {title: Weather, dice: d66, rows: {1..22: sun, 23..66: hail}}"
    saved(tmp_path, "house/weather.yaml", text)
    assert [row[2] for row in rows(kitgen, "weather")] == ["1/3", "2/3"]


def test_dice_that_are_added_up_are_read_whole(kitgen, tmp_path):
    twins = saved(tmp_path, "weather.csv", "d6 + d6 + 1,Result\n3,Sun\n4-13,Hail")
    kitgen(f"import table {twins}")
    assert rows(kitgen, "weather")[0] == ("3", "Sun", "1/36")
    mixed = saved(tmp_path, "t.csv", "d12 + d8,Result\n2-9,Sun\n10-20,Hail")
    assert "cannot roll 'd12 + d8'" in kitgen.refused(f"import table {mixed}")


def test_rows_that_the_dice_cannot_reach_are_named(kitgen, tmp_path):
    text = "# Weather\nRoll 1d4 times.\n\n" + TABLE.replace("d6", "Roll")
    said = kitgen(f"import table {saved(tmp_path, 't.md', text)}")
    assert "t.md:8: 1d4 cannot reach 1 row" in said.stderr
