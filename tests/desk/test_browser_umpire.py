"""An umpire's first month with three rival companies, in Chromium."""

import os
import shutil
from decimal import Decimal
from importlib.util import find_spec

import pytest
from pypdf import PdfReader, PdfWriter

from kitgen.packs.coopers.state import standing_of, world_of
from kitgen.render.pdf import can_typeset
from tests.desk.browsing import browser_page, serious_faults, served
from tests.desk.sitting import Sitting

pytestmark = pytest.mark.skipif(
    not os.environ.get("KITGEN_BROWSER")
    and not (shutil.which("chromium") and find_spec("axe_playwright_python") and can_typeset()),
    reason="the browser tests need Chromium, Pango and pip install -e '.[browser]'",
)


def press(page, name):
    found = page.get_by_role("link", name=name, exact=True)
    with page.expect_navigation():
        found.or_(page.get_by_role("button", name=name, exact=True)).last.click()


def unfold(page, title):
    page.locator("summary").get_by_text(title).first.click()


def obvious_step(page):
    return page.locator(".next .primary").inner_text()


def found_three(page):
    press(page, "Found a company")
    page.get_by_role("radio", name="Coopers World").check()
    press(page, "Next: your table")
    assert "roll no battles" in page.inner_text("main")
    press(page, "Next: your company")
    page.get_by_label("Company’s name").fill("Lancers")
    unfold(page, "More choices")
    page.get_by_label("Seed").fill("7")
    press(page, "Found the company")
    assert obvious_step(page) == "Add a rival"
    for name in ("Hounds", "Ghosts"):
        press(page, "Add a rival")
        page.get_by_label("Company’s name").fill(name)
        press(page, "Save")
    assert serious_faults(page) == []


def type_the_lancers_orders(page):
    press(page, "Orders of Lancers")
    unfold(page, "Hire troops")
    page.get_by_label("Tank crew (400 Cr)").fill("1")
    unfold(page, "Buy equipment")
    unfold(page, "CMC")
    page.get_by_role("combobox", name="Wasp WSP-1A (1,614 Cr)").select_option("2")
    assert serious_faults(page) == []
    press(page, "Save")
    assert "Nothing yet from Hounds and Ghosts." in page.inner_text("main")


def upload_the_hounds_orders(page, folder):
    with page.expect_download() as download:
        page.get_by_role("link", name="Papers for Hounds").click()
    download.value.save_as(folder / "papers.pdf")
    text = " ".join(each.extract_text() for each in PdfReader(folder / "papers.pdf").pages)
    assert "10,000 Cr" in text
    assert "6,372" not in text  # what the Lancers have left
    form = PdfWriter(clone_from=folder / "papers.pdf")
    form.update_page_form_field_values(None, {"buy:cmc": "Panther", "notes": "We ambush them"})
    form.write(folder / "orders.pdf")
    press(page, "Home")
    press(page, "Orders of Hounds")
    page.get_by_label("Filled-in form").set_input_files(folder / "orders.pdf")
    page.get_by_text("This form now holds what").wait_for()
    assert page.get_by_role("combobox", name="Panther").first.input_value() == "Panther PNT-9R"
    press(page, "Save")


def let_a_mission(page):
    assert obvious_step(page) == "Roll missions"
    press(page, "Post a mission")
    page.get_by_label("Title").fill("Convoy")
    page.get_by_label("Your valuation").fill("4200")
    press(page, "Save")
    for name, ask in (("Lancers", "3900"), ("Hounds", "4500")):
        press(page, f"Orders of {name}")
        page.get_by_role("textbox", name="Convoy").fill(ask)
        press(page, "Save")
    press(page, "Choose for Convoy")
    assert "valued at 4,200 Cr" in page.inner_text("main")
    assert serious_faults(page) == []
    press(page, "Choose")


def fight_it(page):
    press(page, "Advance")
    assert "Convoy, with Lancers, is ready to play." in page.inner_text("main")
    press(page, "Enter the result")
    page.get_by_label("Result").select_option("Victory")
    assert serious_faults(page) == []
    press(page, "Save")
    assert "Ammunition costs 20 Cr" in page.inner_text("main")
    press(page, "Home")


def show_the_hounds_their_view(page):
    press(page, "Hounds")
    with page.expect_popup() as popup:
        page.get_by_role("link", name="Players’ view").click()
    view = popup.value
    text = view.inner_text("main")
    assert "4,500 Cr" in text
    assert "Honour 0, Notoriety 0" in text
    assert [secret for secret in ("3,900", "4,200", "Ammunition") if secret in text] == []
    assert serious_faults(view) == []
    view.close()


def test_an_umpire_runs_a_month_for_three_rivals(tmp_path):
    (folder := tmp_path / "world").mkdir()
    with served(folder) as address, browser_page() as page:
        page.set_default_timeout(90_000)
        page.goto(address)
        found_three(page)
        type_the_lancers_orders(page)
        upload_the_hounds_orders(page, tmp_path)
        press(page, "Arrive on Coopers World")
        press(page, "Save")
        press(page, "Advance")
        let_a_mission(page)
        fight_it(page)
        show_the_hounds_their_view(page)
        press(page, "Advance")
        assert "January 3025 closes" in page.inner_text("main")

    campaign = Sitting(folder).campaign
    lancers, hounds, ghosts = campaign.companies.values()
    assert [[unit.name for unit in each.units.values()] for each in (lancers, hounds, ghosts)] == [
        ["Wasp WSP-1A", "Wasp WSP-1A"],
        ["Panther PNT-9R"],
        [],
    ]
    assert standing_of(hounds).forms_read == 1
    assert world_of(campaign).missions["m1"].engaged() == ["lancers"]
    # Two budgets, less the Wasps, a crew and its upkeep, plus the fee, less ammunition.
    credits = 10_000 + 25_000 - 2 * 1_614 - 400 - 40 + 3_900 - 20
    maintenance = Decimal("2483.08")  # 4 weeks in 52 of 2% of half of 3,228,000 C-bills
    assert campaign.cash(lancers) == credits * 1_000 - maintenance
    assert campaign.cash(ghosts) == 35_000_000
