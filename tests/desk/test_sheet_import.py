"""On the desk a spreadsheet's reading is shown, and can be corrected, before it is saved."""

import pytest

from tests.desk.sitting import Sitting, filled, options, upload, words

BOOKS = b"Date,Description,Booty,Expense\n3024-01-01,Pay,900,\n3024-01-09,Ammo,,100\n"
PEOPLE = b"Name,Does,Mech\nJo Ito,Pilot,Wasp WSP-1A\nDi Ng,Tech,\n"


def test_a_ledger_is_corrected_with_pick_lists_and_saved_as_it_was_shown(gm):
    address, cash = "/do/import.ledger", gm.cash
    page = gm.post(address, {"_file": upload("books.csv", BOOKS)}, 422).text
    assert "'Booty' holds figures" in words(page)
    assert "--column" not in page
    assert options(page, "_read:column:C1")["income"] == "Income"

    picks = {"_read:column:C1": "income"}
    page = gm.post(address, filled(page) | picks, 200).text
    assert "900.00 in and 100.00 out" in words(page)
    picks["_read:row:3"] = "skip"
    page = gm.post(address, filled(page) | picks, 200).text  # a new pick is shown before it counts
    assert gm.cash == cash
    gm.post(address, filled(page) | picks)
    assert gm.cash == cash + 900


def test_a_new_file_forgets_the_picks_for_the_last(gm):
    form = {"_file": upload("books.csv", BOOKS), "_read:column:C1": "income"}
    assert "'Booty' holds figures" in words(gm.post("/do/import.ledger", form, 422).text)


@pytest.mark.parametrize("order", ["new", "company.add", "import.roster"])
def test_a_roster_is_corrected_wherever_one_is_taken(gm, tmp_path, order):
    gm = Sitting(tmp_path / "empty") if order == "new" else gm
    page = gm.post(f"/do/{order}", {"name": "Hawks", "_file": upload("r.csv", PEOPLE)}, 422).text
    picks = {"_read:column:B1": "role"}
    page = gm.post(f"/do/{order}", filled(page) | picks, 200).text
    assert "Di Ng, Tech" in words(page)
    gm.post(f"/do/{order}", filled(page) | picks)
    assert [*gm.campaign.companies.values()][-1].people["di-ng"].role == "tech"


def test_a_shelf_is_shown_before_it_is_saved(gm):
    page = gm.post("/do/import.shelf", {"_file": upload("m.csv", b"2x Locust\n")}, 200).text
    assert "2 × Locust" in words(page)
    assert not gm.campaign.shelf
    gm.post("/do/import.shelf", filled(page))
    assert gm.campaign.shelf[0].count == 2
