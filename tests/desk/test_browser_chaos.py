"""Three players of Alpha Strike fight two tracks of a Chaos Campaign in the Hinterlands."""

import re

from pypdf import PdfReader

from kitgen.app.queries.status import load_campaign
from tests.desk.browsing import browser_page, serious_faults, served
from tests.desk.test_browser import press, pytestmark  # noqa: F401 (it skips alike)

SEED = "11"  # a Raid of two tracks, with Pay 100%, Support Straight 20% and Transport 75%


def said(page):
    return " ".join(page.inner_text("main").split())


def squeezed(text):
    """A PDF's headings are read with spaces between their letters."""
    return "".join(text.split()).lower()


def downloaded(page, button):
    with page.expect_download() as download:
        button.click()
    return squeezed("".join(side.extract_text() for side in PdfReader(download.value.path()).pages))


def tick(page, *labels):
    for label in labels:
        page.get_by_label(label, exact=True).check()


def found_the_command(page):
    press(page, "Found a company", "link")
    for choice in ("Alpha Strike", "Chaos Campaign", "3151"):
        page.get_by_role("radio", name=re.compile(f"^{choice}")).check()
    press(page, "Next: your table")
    page.get_by_label("Players").fill("3")
    page.get_by_label("Table, in inches").fill("60 by 44")
    press(page, "Next: your company")
    page.get_by_label("Company’s name").fill("Ash Hounds")
    for label in ("Book", "Region"):
        page.get_by_label(label).select_option(label="Hinterlands")
    page.get_by_text("More choices").click()
    page.get_by_label("Seed").fill(SEED)
    assert serious_faults(page) == []
    press(page, "Found the company")


def advance_to_a_track(page):
    press(page, "Home", "link")
    for _ in range(7):
        if page.get_by_role("link", name="Enter the result").count():
            return
        press(page, "Advance")
    raise AssertionError("No track came.")


def test_two_tracks_from_an_empty_folder_to_the_warchest_ledger(tmp_path):
    with browser_page() as page, served(tmp_path) as address:
        page.goto(address)
        found_the_command(page)

        def cash():
            campaign = load_campaign(tmp_path)
            return campaign.cash(campaign.companies["ash-hounds"])

        assert "With 2 units for 3 players" in said(page)
        dossier = downloaded(page, page.get_by_role("link", name="Print the dossier"))
        assert squeezed("Raid on Kelenfold") in dossier

        press(page, "Markets", "link")
        assert serious_faults(page) == []
        press(page, "Buy a unit", "link")
        page.get_by_label("Model").fill("Wasp WSP-5A")
        press(page, "Buy")
        press(page, "People", "link")
        press(page, "Hire a crew", "link")
        press(page, "Hire")
        assert cash() == 3000 - 17 * 40 - 100  # 40 SP for each PV, and a plain crew

        press(page, "Contracts", "link")
        assert serious_faults(page) == []
        press(page, "Bargain", "link")
        assert "you have 1 step left to use" in said(page)
        page.get_by_label("Pay", exact=True).select_option(label="110% (step 8)")
        assert serious_faults(page) == []
        press(page, "Bargain")
        press(page, "Sign", "link")
        press(page, "Sign")
        assert cash() == 2220 - 75  # a quarter of the fare of 300

        advance_to_a_track(page)
        assert serious_faults(page) == []
        press(page, "Choose the force", "link")
        assert "Scale 1 allows 3 units worth 100 PV" in said(page)
        force = page.get_by_role("group", name="Units that fight").get_by_role("checkbox")
        for box, fights in zip(force.all(), (True, False, True), strict=True):
            box.set_checked(fights)
        assert serious_faults(page) == []
        press(page, "Save")
        (track,) = load_campaign(tmp_path).battles.values()
        assert track.picked[1:] == ["wasp-wsp-5a"]

        packet = downloaded(page, page.get_by_role("link", name="Print tonight’s packet"))
        for part in ("TRACK BRIEFING", "TRACK RECORD", "OUR CARDS", "Wasp WSP-5A"):
            assert squeezed(part) in packet
        assert "--from" not in packet
        press(page, "Home", "link")  # a slow print leaves the page of its progress open

        before = cash()
        press(page, "Enter the result", "link")
        tick(page, "O1 met", "O2 met", "T1 met", "A1 best", "A3 leave")
        page.get_by_label("A3 armor").fill("1")
        page.get_by_label("SP to each named pilot").fill("50")
        assert serious_faults(page) == []
        press(page, "Save")
        assert "Shares for 1 named pilot: 50 SP" in said(page)
        assert cash() == before + 500 - 50 - 32  # a win, and 80% of rearming two units at 20

        press(page, "Repairs", "link")
        assert serious_faults(page) == []
        before = cash()
        press(page, "Repair or leave", "link")
        press(page, "(Save|Repair)")
        assert cash() == before - 8  # 80% of half an SP a ton, and Size 1 counts as 20 tons

        press(page, "People", "link")
        leader = load_campaign(tmp_path).companies["ash-hounds"].leader
        press(page, leader.name, "link")
        assert serious_faults(page) == []
        with page.expect_navigation():
            page.get_by_role("row", name="Edge tokens").get_by_role("link").click()
        press(page, "(Save|Place)")
        leader = load_campaign(tmp_path).companies["ash-hounds"].leader
        assert (leader.edge, leader.xp) == (2, 150 + 50 + 20 - 60)

        advance_to_a_track(page)
        with page.expect_popup() as popup:
            page.get_by_role("link", name="Players’ view").click()
        view = popup.value
        assert "1 won of 1 fought, and 1 to come" in said(view)
        second = next(b for b in load_campaign(tmp_path).battles.values() if b.is_waiting)
        assert second.name.upper() in said(view).upper()
        secrets = {unit.name for unit in second.enemies.values()} - {"Wasp WSP-5A"}  # ours too
        assert secrets
        assert not [name for name in secrets if name in said(view)]
        assert serious_faults(view) == []
        view.close()

        press(page, "Enter the result", "link")
        tick(page, "T1 met")
        press(page, "Save")
        (contract,) = load_campaign(tmp_path).contracts.values()
        assert [line.points for line in contract.score_lines] == [1, 0]

        press(page, "Money", "link")
        assert serious_faults(page) == []
        ledger = downloaded(page, page.get_by_role("button", name="Download as PDF"))
        for line in ("WARCHEST LEDGER", f"Combat pay, {second.name} 250", f"{cash():,.0f} SP"):
            assert squeezed(line) in ledger
