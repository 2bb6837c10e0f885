"""The desk as a GM meets it. `.ci/run` sets KITGEN_BROWSER, so that there it cannot skip."""

import os
import re
import shutil
from decimal import Decimal
from importlib.util import find_spec

import pytest
from pypdf import PdfReader

from kitgen.app.queries.status import load_campaign
from kitgen.render.pdf import can_typeset
from tests.desk.browsing import TABLET, browser_page, serious_faults, served
from tests.desk.sitting import ROSTER

pytestmark = pytest.mark.skipif(
    not os.environ.get("KITGEN_BROWSER")
    and not (shutil.which("chromium") and find_spec("axe_playwright_python") and can_typeset()),
    reason="the browser tests need Chromium, Pango and pip install -e '.[browser]'",
)

PAGES = [
    *("", "offers", "month", "battles", "toe", "people", "markets", "repairs", "money", "papers"),
    *("tables?find=contract", "tables/battle.type", "log", "orders", "players/"),
    *("list/company.show", "do/battle.report", "do/contract.add", "do/lance.add", "nowhere"),
]


@pytest.fixture(scope="module")
def page():
    with browser_page() as page:
        yield page


def press(page, name, role="button"):
    with page.expect_navigation():
        page.get_by_role(role, name=re.compile(f"^{name}")).first.click()


def advance_until(page, text):
    for _ in range(20):
        if text in page.inner_text("main"):
            return
        if page.get_by_role("link", name="Settle it by dice").count():
            press(page, "Settle it by dice", "link")
            press(page, "Save")
        elif page.get_by_role("link", name="Arrange them for me").count():
            press(page, "Arrange them for me", "link")
            press(page, "Save")
            press(page, "Home", "link")
        else:
            press(page, "(Let it pass, and a|A)dvance")
    raise AssertionError(f"'{text}' never came.")


def test_a_month_from_an_empty_folder_to_the_ledger(page, tmp_path):
    folder, strays = tmp_path / "wolves", []
    folder.mkdir()
    page.on("pageerror", lambda error: strays.append(error))
    with served(folder) as address:
        page.on("request", lambda sent: "//127.0.0.1:" in sent.url or strays.append(sent.url))
        page.goto(address)
        assert serious_faults(page) == []
        press(page, "Found a company", "link")
        for step in ("Next: your table", "Next: your company"):
            assert serious_faults(page) == []
            press(page, step)
        page.get_by_text("More choices").click()
        page.get_by_label("Roster").set_input_files(ROSTER)
        for label, text in {"Company’s name": "Wolves", "Cash": "4,000,000", "Seed": "1"}.items():
            page.get_by_label(label).fill(text)
        press(page, "Found the company")
        assert "how kitgen reads roster.csv" in page.inner_text("main").lower()
        assert serious_faults(page) == []
        press(page, "Save this")
        assert serious_faults(page) == []
        with page.expect_download() as download:
            page.get_by_role("link", name="Print the dossier").first.click()
        assert "WOLVES" in PdfReader(download.value.path()).pages[0].extract_text()
        press(page, "Go to Home", "link")
        assert "8 units and 13 people" in page.inner_text("main")

        press(page, "Compare the offers", "link")
        assert serious_faults(page) == []
        page.get_by_role("link", name="Sign", exact=True).nth(1).click()
        page.locator("details.fold summary").first.click()
        page.get_by_label("Jumps").fill("0")
        page.get_by_role("button", name="Sign").dblclick()
        page.wait_for_url(address)
        assert load_campaign(folder).revision == 2

        press(page, "TO&E", "link")
        page.get_by_label("Lance of Locust LCT-1V").select_option("anvil")
        assert page.get_by_label("Lance of Griffin GRF-1N").is_disabled()  # Set would lose it
        page.get_by_label("Lance of Locust LCT-1V").select_option(label="Dagger")
        assert page.get_by_label("Lance of Griffin GRF-1N").is_enabled()
        press(page, "Home", "link")

        advance_until(page, "Enter the result")
        before = (folder / "campaign.yaml").read_bytes()
        press(page, "Enter the result", "link")
        page.get_by_label("Victory").check()
        page.get_by_label("Held").check()
        page.locator(".entry [value=heavy]").first.check()
        page.get_by_label("E1 destroyed", exact=True).check()
        page.locator("[name^=kills]").first.fill("1")
        with page.expect_navigation():
            page.keyboard.press("Enter")
        assert "Victory at" in page.get_by_role("status", name="Preview").inner_text()
        assert (folder / "campaign.yaml").read_bytes() == before
        press(page, "Roll and save")
        (battle,) = (b for b in load_campaign(folder).battles.values() if b.result)
        unit_result = battle.result.unit_results[next(iter(battle.friends))]
        assert (battle.result.victory, unit_result.state, unit_result.kills) == (True, "heavy", 1)

        press(page, "Undo “Enter a result”")
        assert (folder / "campaign.yaml").read_bytes() == before

        advance_until(page, f"{battle.date:%B %Y} closes")
        press(page, "Money", "link")
        closing = page.locator("tr.sum td").last.inner_text()
        with page.expect_download() as download:
            page.get_by_role("button", name="Download as PDF").click()
        text = "".join(each.extract_text() for each in PdfReader(download.value.path()).pages)

    assert Decimal(closing.replace(",", "")) == load_campaign(folder).ledger.opening["wolves"]
    assert closing in text
    assert "WOLVES" in text
    assert strays == []


def test_a_dropped_file_and_a_picked_record_fill_their_forms(page, at_war):
    with served(at_war.folder) as address:
        page.goto(address + "do/battle.report")
        page.get_by_label("Victory").check()
        file = {"name": "result.yaml", "mimeType": "text/yaml", "buffer": b"result: defeat\n"}
        with page.expect_navigation():
            page.set_input_files("#f-file", file)
        assert page.get_by_label("Defeat").is_checked()

        page.goto(address + "do/person.set?person=ivo-rask")
        with page.expect_navigation():
            page.select_option("#f-person", "mara-voss")
        assert page.input_value("#f-name") == "Mara Voss"
        page.fill("#f-notes", "Owes money")
        press(page, "Save")
    assert at_war.company.people["mara-voss"].notes == "Owes money"


def test_no_page_has_a_serious_fault_or_overflows_a_tablet(page, at_war):
    page.set_viewport_size(TABLET)
    with served(at_war.folder) as address:
        for path in PAGES:
            page.goto(address + path)
            assert serious_faults(page) == [], path
            assert page.evaluate("document.documentElement.scrollWidth") <= TABLET["width"], path
