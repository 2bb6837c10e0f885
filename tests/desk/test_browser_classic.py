"""A group brings its own workbook and plays two nights of Classic BattleTech."""

from decimal import Decimal

from openpyxl import load_workbook
from pypdf import PdfReader

from kitgen.app.queries.status import load_campaign
from tests.desk import test_browser
from tests.desk.browsing import browser_page, serious_faults, served
from tests.desk.test_browser import advance_until, press
from tests.importers.workbooks import workbook

pytestmark = test_browser.pytestmark

ROSTER = [
    ["Harlan's Hellhounds - Company Roster"],
    [],
    ["Lance", "MechWarrior", "Rank", "G/P", "'Mech", "Tons", "Played by"],
    ["Command", "Marcus Harlan", "Captain", "3/4", "Marauder MAD-3R", 75, "Dave"],
    ["Command", "Yuki Tanaka", "Sergeant", "4/4", "Warhammer WHM-6R", 70, "Priya"],
    ["Command", "Olaf Brandt", "MechWarrior", "4/5", "Shadow Hawk 2H", 55, "Tom"],
    ["Command", "Renée Duval", "MechWarrior", "4/5", "CN9-A Centurion", 50, "Jen"],
    ["Recon", "Sam Okafor", "Lieutenant", "3/5", "Phoenix Hawk PXH-1", 45, "Tom"],
    ["Recon", "Lena Petrov", "MechWarrior", "4/5", "Jenner JR7-D", 35, "Dave"],
    ["Recon", "Diego Ruiz", "MechWarrior", "5/6", "Locust 1V", 20, "Priya"],
    ["Recon", "Mei Chen", "Corporal", "4/5", "Wolverine WVR-6R", 55, "Jen"],
    [],
    ["Total tonnage", None, None, None, None, "=SUM(F4:F11)"],
]
TECHS = [
    ["Name", "Job", "Experience"],
    ["Gus Malone", "Chief Tech", "Veteran"],
    ["Ana Silva", "Mech Tech", "Regular"],
    ["Doc Reyes", "Doctor", "Regular"],
]


def fetch(page, name, role):
    with page.expect_download(timeout=120_000) as download:
        page.get_by_role(role, name=name).first.click()
    return download.value.path()


def text_of(pdf):
    return " ".join("\n".join(each.extract_text() for each in PdfReader(pdf).pages).split())


def go(page, name):
    press(page, name, "link")
    assert serious_faults(page) == []


def company_in(folder):
    return next(iter(load_campaign(folder).companies.values()))


def found_and_sign(page, book):
    press(page, "Found a company", "link")
    press(page, "Next: your table")
    press(page, "Next: your company")
    page.get_by_text("More choices").click()
    page.get_by_label("Roster").set_input_files(book)
    for label, text in {"Company’s name": "Hellhounds", "Cash": "2,450,000", "Seed": "1"}.items():
        page.get_by_label(label).fill(text)
    press(page, "Found the company")
    assert serious_faults(page) == []
    press(page, "Save this")
    go(page, "Go to Home")
    go(page, "Compare the offers")
    go(page, "Sign$")
    press(page, "Sign")


def win(page):
    go(page, "Enter the result")
    for label in ("Victory", "C2 crippled", "E1 inoperable", "E2 inoperable", "E3 inoperable"):
        page.get_by_label(label).check()
    page.get_by_label("E1 salvage").check()
    page.get_by_label("C1 kills").fill("3")
    press(page, "Save")


def lose_and_correct(page):
    press(page, "Enter the result", "link")
    page.get_by_label("Defeat").check()
    page.get_by_label("C1 hits").fill("2")
    press(page, "Save")
    go(page, "Battles")
    go(page, "Correct a result")
    page.get_by_label("C1 hits").fill("0")
    page.get_by_label("C4 hits").fill("2")
    press(page, "Save")


def test_two_nights_from_the_group_s_workbook_to_the_ledger(tmp_path):
    folder = tmp_path / "ours"
    folder.mkdir()
    with browser_page() as page, served(folder) as address:
        page.goto(address)
        found_and_sign(page, workbook(tmp_path / "ours.xlsx", Roster=ROSTER, Techs=TECHS))
        company = company_in(folder)
        assert (len(company.people), company.people["olaf-brandt"].player) == (11, "Tom")
        assert sum(unit.tons for unit in company.units.values()) == 405
        assert company.unit_of("olaf-brandt").name == "Shadow Hawk SHD-2H"

        advance_until(page, "Enter the result")
        packet = text_of(fetch(page, "Print tonight’s packet", "link"))
        (battle,) = (each for each in load_campaign(folder).battles.values() if each.is_waiting)
        assert all(enemy.name in packet for enemy in battle.enemies.values())
        assert "Shadow Hawk SHD-2H" in packet
        press(page, "Back to Home", "link")
        win(page)
        assert len(company_in(folder).units) == 9
        go(page, "Repairs")
        press(page, "Say yes", "link")
        press(page, "Save")
        go(page, "TO&E")
        press(page, "Rename Recon", "link")
        page.get_by_label("New name").fill("Whippets")
        press(page, "Save")
        assert company_in(folder).lances["recon"].title == "Whippets Lance"
        go(page, "People")
        press(page, "Hire(?! a recruit)", "link")
        press(page, "Hire")
        assert len(company_in(folder).people) == 12

        press(page, "Home", "link")
        advance_until(page, "Enter the result")
        lose_and_correct(page)
        people, today = company_in(folder).people, load_campaign(folder).clock.date
        assert (people["marcus-harlan"].hits, people["renee-duval"].hits) == (0, 2)
        assert "Renée Duval would fight wounded" in page.inner_text("main")
        with page.expect_popup() as popup:
            page.get_by_role("link", name="Players’ view").click()
        assert "Renée Duval recovers from 2 hits" in popup.value.inner_text("main")
        assert serious_faults(popup.value) == []
        popup.value.close()

        advance_until(page, f"{today:%B %Y} closes")
        go(page, "Money")
        ledger = text_of(fetch(page, "Download as PDF", "button"))
        with fetch(page, "Excel", "button").open("rb") as file:
            _, *entries = load_workbook(file).active.values

    (closing,) = load_campaign(folder).ledger.opening.values()
    assert f"{closing:,.2f}" in ledger
    amounts, balances = ([Decimal(str(row[n])) for row in entries] for n in (4, 5))
    assert balances[0] + sum(amounts[1:]) == balances[-1] == closing
