"""The players' view, a long print and the choice of a folder, in Chromium."""

import os
import shutil
from importlib.util import find_spec

import pytest
from pypdf import PdfReader

from kitgen.app.outcome import Handling
from kitgen.app.play.changes import act
from kitgen.render.pdf import can_typeset
from tests.desk.browsing import DESKTOP, browser_page, serious_faults, served
from tests.importers.megamek.installs import install

pytestmark = pytest.mark.skipif(
    not os.environ.get("KITGEN_BROWSER")
    and not (shutil.which("chromium") and find_spec("axe_playwright_python") and can_typeset()),
    reason="the browser tests need Chromium, Pango and pip install -e '.[browser]'",
)

PHONE = {"width": 360, "height": 640}


@pytest.fixture(scope="module")
def folder(folders, tmp_path_factory):
    return shutil.copytree(folders[1], tmp_path_factory.mktemp("players") / "at-war")


@pytest.fixture(scope="module")
def address(folder):
    with served(folder) as address:
        yield address


@pytest.fixture(scope="module")
def page():
    with browser_page() as page:
        page.set_default_timeout(90_000)
        yield page


def overflow(page):
    return page.evaluate("document.documentElement.scrollWidth - innerWidth")


def test_the_players_view_fits_a_phone_and_follows_the_campaign(page, address, folder):
    page.set_viewport_size(PHONE)
    page.goto(f"{address}players/")
    assert (overflow(page), serious_faults(page)) == (0, [])

    chapter = page.get_by_label("Which Rules booklet")
    picked = chapter.select_option(index=2)
    page.evaluate("scrollTo(0, 300); document.querySelector('main').isUntouched = true")
    with page.expect_response(lambda response: response.status == 304):
        pass
    assert page.evaluate("document.querySelector('main').isUntouched")

    page.route("**/players/", lambda route: route.abort())  # as when the desk is closed
    page.get_by_text("The desk is not answering").wait_for()
    act(folder, "ledger.add", {"amount": "5", "memo": "A tip from the bar"}, Handling())
    page.unroute("**/players/")
    page.get_by_text("A tip from the bar").wait_for()
    assert page.get_by_text("The desk is not answering").count() == 0
    assert (page.evaluate("scrollY"), [chapter.input_value()]) == (300, picked)

    with page.expect_navigation():
        page.get_by_role("link", name="Read the briefing").click()
    assert overflow(page) == 0


def test_tonights_packet_shows_its_progress_and_then_downloads(page, address):
    page.set_viewport_size(DESKTOP)
    page.goto(f"{address}papers")
    page.evaluate("document.querySelectorAll('details').forEach((each) => each.open = true)")
    assert serious_faults(page) == []
    with page.expect_download() as download:
        page.get_by_role("link", name="Print tonight’s packet").click()
        page.get_by_role("progressbar").wait_for()
    pages = PdfReader(download.value.path()).pages
    page.get_by_text(f"{len(pages)} pages, for one side").wait_for()
    assert serious_faults(page) == []


def test_a_megamek_folder_is_picked(page, address, tmp_path):
    install(tmp_path / "MekHQ")
    page.set_viewport_size(DESKTOP)
    page.goto(f"{address}megamek")
    page.get_by_role("button", name="Choose the folder").click()
    page.get_by_label("Or paste a path").fill(str(tmp_path))
    for name in ("Open", "MekHQ"):
        with page.expect_navigation():
            page.get_by_role("button", name=name, exact=True).click()
    assert serious_faults(page) == []
    page.get_by_role("button", name="Use this folder").click()
    page.get_by_text("Read 3 units and 2 renames").wait_for()
