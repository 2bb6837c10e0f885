"""Choosing a MegaMek folder without typing its path."""

from pathlib import Path

import pytest
from bs4 import BeautifulSoup

from kitgen.app.for_desk.folder_picker import look_in
from tests.desk.sitting import words
from tests.importers.megamek.installs import install


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    home = tmp_path / "home"
    install(home / "Downloads" / "MekHQ-0.50" / "MekHQ-0.50")
    (home / "Letters <b>").mkdir()
    (home / ".hidden").mkdir()
    (home / "diary.txt").touch()
    monkeypatch.setattr(Path, "home", lambda: home)
    return home


def press(gm, page, label, status=200):
    button = BeautifulSoup(page, "html.parser").find("button", string=label)
    sent = {button["name"]: button["value"]} if button.get("name") else {}
    return gm.post(button.find_parent("form")["action"], sent, status).text


def test_a_folder_is_picked_read_and_forgotten_by_buttons_alone(gm):
    page = gm.get("/megamek").text
    for label in ("Choose the folder", "Downloads", "MekHQ-0.50", "MekHQ-0.50"):
        page = press(gm, page, label)
    assert "so it looks right" in page
    press(gm, page, "Use this folder", 303)
    gm.desk.indexing.wait()
    assert gm.get("/megamek/progress").json["done"] > 0
    for _ in range(2):  # as a notice, and ever after
        page = gm.get("/megamek").text
        assert words(page).count("Read 3 units and 2 renames") == 1
    assert "read from “MekHQ-0.50”" in page
    assert gm.desk.watch.open().session.rules.catalogue.get("Mule Deer MD-1")

    press(gm, page, "Forget it", 303)
    assert not gm.desk.watch.open().session.rules.catalogue.get("Mule Deer MD-1")
    gm.post("/megamek/forget", status=422)
    gm.post("/undo")
    assert "read from “MekHQ-0.50”" in gm.get("/megamek").text


def test_it_suggests_an_install_and_lists_only_folders(gm, home):
    page = BeautifulSoup(gm.post("/megamek/look", status=200).text, "html.parser")
    suggested = [each["value"] for each in page.find_all("button", string="Use it")]
    assert suggested == [str(home / "Downloads" / "MekHQ-0.50" / "MekHQ-0.50")]
    assert [each.text for each in page.select(".folders button")] == ["Downloads", "Letters <b>"]


def test_a_pasted_path_may_have_quotes_or_name_a_file(home):
    assert look_in(f' "{home / "diary.txt"}" ').path == home


@pytest.mark.parametrize("typed", ["no/such/folder", "nul\0", "~nobody-at-all/x", "x" * 5000])
def test_a_wrong_path_is_refused(gm, typed):
    assert "There is no such folder" in gm.post("/megamek/look", {"at": typed}, 422).text


def test_a_folder_with_nothing_in_it_changes_nothing(gm, home):
    gm.post("/megamek/import", {"source": str(home / "Letters <b>")})
    gm.desk.indexing.wait()
    assert "It holds no units, tables or planets" in gm.get("/megamek").text
    assert gm.campaign.revision == 1


def test_no_folder_is_listed_without_the_token_or_for_another_host(gm, home):
    for address in ("/megamek/look", "/megamek/import", "/megamek/forget"):
        gm.post(address, {"at": str(home), "source": str(home)}, 403, {"_token": "another"})
        gm.get(address, 405)
    foreign = gm.client.post("/megamek/look", data=gm.guards(), headers={"Host": "example.test"})
    assert foreign.status_code == 400
    assert "Downloads" not in gm.get(f"/megamek?at={home}").text
