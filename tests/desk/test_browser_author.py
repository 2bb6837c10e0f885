"""A GM who writes a battle of their own, prints it, and sees its villain get away."""

import re
from decimal import Decimal

from PIL import Image
from pypdf import PdfReader

from kitgen.app.queries.status import load_campaign
from tests.desk import test_browser
from tests.desk.browsing import browser_page, serious_faults, served
from tests.desk.test_browser import press

pytestmark = test_browser.pytestmark

SECRET = "The miller is the paymaster."


def fill(page, boxes):
    for label, text in boxes.items():
        page.get_by_label(label, exact=True).fill(text)


def packet(page, path):
    with page.expect_download() as download:
        page.get_by_role("link", name="Print tonight’s packet").first.click()
    download.value.save_as(path)
    pages = PdfReader(path).pages
    return pages, " ".join(" ".join(each.extract_text() for each in pages).split())


def found(page):
    press(page, "Found a company", "link")
    press(page, "Next: your table")
    press(page, "Next: your company")
    page.get_by_text("More choices").click()
    page.get_by_label("Seed").fill("1")
    press(page, "Found the company")


def write(page, sketch):
    press(page, "Story", "link")
    assert serious_faults(page) == []
    press(page, "Add a battle", "link")
    page.get_by_text("Ground, weather and map").click()
    page.get_by_text("a villain and your notes").click()
    page.get_by_label("Scenario").select_option(label="Hold the Line")
    page.get_by_label("Light", exact=True).select_option(label="Moonless night")
    page.get_by_label("Map picture").set_input_files(sketch)
    boxes = {
        "Name of the battle": "Miller's Ford",
        "Briefing": "The convoy crosses at midnight.",
        "Objectives 1, Goal": "Keep the mill standing",
        "Objectives 1, Cash reward": "150,000",
        "Objectives 2, Goal": "Find out who pays them",
        "Enemy force 1, Model": "Firestarter FS9-H",
        "Enemy force 1, Pilot": "Silas Crowe",
        "Enemy force 2, Model": "Jenner JR7-D",
        "Enemy force 3, Model": "Hunchback HBK-4G",
        "GM’s notes": SECRET,
    }
    fill(page, boxes)
    assert serious_faults(page) == []
    press(page, "Save")


def test_a_battle_of_ones_own(tmp_path):
    folder, sketch = tmp_path / "herons", tmp_path / "My sketch.png"
    folder.mkdir()
    Image.new("RGB", (300, 200), "blue").save(sketch)
    with served(folder) as address, browser_page() as page:
        page.goto(address)
        found(page)
        write(page, sketch)

        press(page, "Home", "link")
        assert serious_faults(page) == []
        press(page, "GM’s sheet", "link")
        assert "Jenner" in page.inner_text("body")
        page.go_back()
        press(page, "Edit the battle", "link")
        assert serious_faults(page) == []
        fill(
            page,
            {"Enemy force 2, Model": "Warhammer WHM-6R", "Objectives 1, Cash reward": "200,000"},
        )
        press(page, "Save")

        press(page, "Papers", "link")
        pages, players = packet(page, tmp_path / "players.pdf")
        for shown in ("crosses at midnight", "+200,000 C-bills", "Moonless night", "As on the map"):
            assert shown in players
        assert (300, 200) in [each.image.size for each in pages[0].images]
        press(page, "Home", "link")
        _, whole = packet(page, tmp_path / "gm.pdf")
        for secret in (SECRET, "Crowe", "Warhammer"):
            assert secret in whole
            assert secret not in players

        press(page, "Home", "link")
        press(page, "Enter the result", "link")
        assert serious_faults(page) == []
        for label in ("Victory", "E1 heavy", "E2 destroyed", "E3 destroyed"):
            page.get_by_label(label, exact=True).check()
        page.get_by_label(re.compile(r"Keep the mill standing.*200,000")).check()
        page.get_by_label("E1 fate").select_option(label="Escaped")
        for box in page.get_by_label(re.compile(r"^\w\d ammo$")).all():
            box.fill("0")
        press(page, "Save")
        campaign = load_campaign(folder)
        (company,), (ford,) = campaign.companies.values(), campaign.battles.values()
        assert [each.name for each in ford.enemies.values()][1] == "Warhammer WHM-6R"
        assert campaign.cash(company) == Decimal(3_000_000 + 200_000)

        press(page, "Story", "link")
        press(page, "Silas Crowe", "link")
        assert serious_faults(page) == []
        press(page, "Name them in", "link")
        press(page, "Save")
    (rematch,) = (each for each in load_campaign(folder).battles.values() if each.is_waiting)
    (crowe,) = (each for each in rematch.enemies.values() if each.pilot_name == "Silas Crowe")
    assert (crowe.name, crowe.state.label) == ("Firestarter FS9-H", "Heavy")
