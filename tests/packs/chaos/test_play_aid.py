"""The play aid is enough to set a track up, and says what the program does."""

import pytest

from kitgen import Campaign
from kitgen.packs.chaos.booklet import figures
from tests.desk.sitting import words
from tests.packs.chaos.league import LOCUST, League


@pytest.mark.parametrize(
    ("game", "said"),
    [
        ("classic", ["within 3 hexes of its own", "four buildings (CF 40)", "City on every sheet"]),
        ("alpha-strike", ["within 4 inches of its own", "four buildings (CF 4)", "Depth, inches"]),
    ],
)
def test_it_has_the_ground_the_zones_and_each_tracks_set_up(tmp_path, game, said):
    campaign = Campaign.create(tmp_path / "c", seed=1, packs=["chaos"], game=game)
    (page,) = campaign.render("booklet", format="html")
    text = words(page.read_text("utf-8"))
    assert [each for each in [*said, "What the states of damage mean"] if each not in text] == []
    assert "0 or less" not in text


@pytest.mark.parametrize(("enemies", "row"), [(2, "1 to 4"), (3, "5 to 8"), (7, "9 or more")])
def test_its_mapsheets_are_those_of_the_briefing(enemies, row):
    game = League()
    game.sign()
    field = game.next_track(*[LOCUST] * enemies).field
    laid = (row, str(field.sheets_across), str(field.sheets_down))
    assert laid in figures(game.rules, 3025)["sheets"].rows


def test_its_modifiers_are_signed_and_its_months_are_the_books():
    rows = figures(League(book="hinterlands").rules, 3025)["modifiers"].rows
    assert ["Expedition, 6 months", "–", "+1", "–", "–", "+2"] in rows
    assert ["Corporation", "+2", "−2", "+1", "+2", "–"] in rows
