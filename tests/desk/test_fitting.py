from kitgen.app.outcome import Handling
from kitgen.app.play.changes import act
from tests.desk.sitting import Sitting, words


def test_the_founding_page_asks_about_the_table_and_another_page_changes_it(tmp_path):
    gm = Sitting(tmp_path)
    page = words(gm.get("/do/new?step=table").text)
    assert all(name in page for name in ("Players", "Hours", "Mapsheets"))
    gm.post("/do/new", {"name": "Wolves", "players": "5", "hours": "4"})
    assert "5 players and 4 hours, with at most 16" in words(gm.get("/do/fit").text)
    gm.post("/do/fit", {"hours": "2.5"})
    assert gm.campaign.options["mini-limit"] == "10"


def test_a_waiting_battle_is_refitted_from_the_home_page(at_war):
    act(at_war.folder, "battle.refuse", {}, Handling())
    act(at_war.folder, "battle.add", {"scenario": "stand-up", "lance": "anvil"}, Handling())
    assert "/do/battle.refit" in at_war.get("/").text
    at_war.post("/do/battle.refit", {"minis": "11"})
    assert "refitted to 11 miniatures" in words(at_war.get("/").text)
