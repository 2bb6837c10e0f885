import pytest

from kitgen.desk.uploads import LARGEST_MEGABYTES
from tests.desk.sitting import ROSTER, filled, upload, words

FINE = {"amount": "-5", "memo": "Fine"}
MARKUP = '<script>alert(1)</script>" onfocus="x {{7*7}}'


@pytest.mark.parametrize("host", ["elsewhere.example", "127.0.0.1.example:3025", "a.localhost"])
def test_a_foreign_host_is_refused_and_told_nothing(gm, host):
    headers = {"Host": host}
    for response in (
        gm.client.get("/", headers=headers),
        gm.client.get("/static/desk.css", headers=headers),
        gm.client.post("/do/ledger.add", data=gm.guards() | FINE, headers=headers),
    ):
        assert (response.status_code, response.text) == (400, "The desk answers only at 127.0.0.1.")
    assert gm.campaign.revision == 1


@pytest.mark.parametrize("token", [{}, {"_token": ""}, {"_token": "wröng"}])
def test_every_form_needs_the_token(gm, token):
    for address in ("/do/ledger.add", "/do/battle.report", "/undo", "/forecast", "/pack/x/on"):
        gm.post(address, FINE | token, 403, guards={"_seen": gm.guards()["_seen"]})
    assert gm.campaign.revision == 1


def test_a_form_from_before_a_restart_comes_back_unsaved(gm):
    old = gm.guards() | FINE | {"_token": "an earlier desk’s"}
    for site in ("cross-site", "same-site", "none"):
        sent = gm.client.post("/do/ledger.add", data=old, headers={"Sec-Fetch-Site": site})
        assert sent.status_code == 403
    own = {"Sec-Fetch-Site": "same-origin"}
    assert gm.client.post("/undo", data=old, headers=own).status_code == 403
    back = gm.client.post("/do/ledger.add", data=old, headers=own)
    assert (back.status_code, gm.campaign.revision) == (409, 1)
    assert filled(back.text)["memo"] == [FINE["memo"]]
    gm.post("/do/ledger.add", filled(back.text))


def test_a_roster_that_is_no_longer_held_is_not_passed_over(gm):
    form = {"name": "Ravens", "_held": "gone"}
    assert "No file is chosen" in gm.post("/do/company.add", form, 422).text


def test_an_upload_has_a_limit(gm):
    claimed = {"CONTENT_LENGTH": str(LARGEST_MEGABYTES * 2**20 + 1)}
    form = gm.guards() | {"_file": upload("big.csv", b"name\n")}
    response = gm.client.post("/do/import.roster", data=form, environ_overrides=claimed)
    assert response.status_code == 413
    assert "up to 64 MB" in response.text


def test_no_path_reaches_outside(gm, tmp_path):
    (tmp_path / "private.yaml").write_text("zqprivate")
    for address in (
        "/static/../layout.html",
        "/fonts/..%2fdesk%2flayout.html",
        "/papers/..%2f..%2fprivate.yaml",
        "/papers/ledger.html?month=../../private",
        "/papers/toe.html?for=../..",
        "/money?month=../../private",
        "/tables/..%2fprivate",
        "/export/campaign.yaml",
    ):
        response = gm.client.get(address)
        assert response.status_code in (404, 422), address
        assert "zqprivate" not in response.text
    sent = {"_file": upload(f"../../..{tmp_path}/crew.csv", ROSTER.read_bytes()), "_preview": "yes"}
    gm.client.post("/do/import.roster", data=gm.guards() | sent)
    assert sorted(path.name for path in tmp_path.iterdir()) == ["private.yaml", "wolves"]
    assert "No file is chosen" in gm.post("/do/import.roster", {"_held": str(ROSTER)}, 422).text


def test_users_text_stays_text(gm):
    gm.post("/do/ledger.add", FINE | {"memo": MARKUP})
    gm.post("/do/person.set", {"person": "ivo-rask", "name": MARKUP})
    gm.post("/do/lance.add", {"name": MARKUP})
    pages = [gm.get(a).text for a in ("/money", "/", "/toe", "/people", "/log", "/players/")]
    pages.append(gm.get("/do/unit.assign").text)
    pages.append(
        gm.post("/do/ledger.add", {"amount": f"'kitgen {MARKUP}'", "memo": MARKUP}, 422).text
    )
    for page in pages:
        assert MARKUP in words(page)
        assert "<script>" not in page
        assert '" onfocus' not in page


def test_a_hand_edit_shows_on_reload(gm):
    assert "Wolves" in gm.get("/").text
    gm.edit("name: Wolves", "name: Foxes!")  # of the same length
    assert "Foxes!" in gm.get("/").text
    for title in ("Omens", "Signs"):
        table = f"house.omens:\n  title: {title}\n  dice: 1d6\n  rows: {{1-6: Rain}}\n"
        (gm.folder / "house/own.yaml").write_text(table)
        assert f"<h1>{title}</h1>" in gm.get("/tables/house.omens").text


def test_a_broken_edit_shows_its_file_and_line_and_undo_still_works(gm):
    gm.post("/do/ledger.add", FINE)
    gm.edit("tons: 75", "tons: heavy")
    lines = (gm.folder / "campaign.yaml").read_text("utf-8").splitlines()
    line = next(number for number, text in enumerate(lines, 1) if "tons: heavy" in text)
    for address in ("/", "/toe", "/do/advance", "/papers/toe.html"):
        assert f"campaign.yaml, line {line}" in gm.get(address, 422).text
    assert "heavy" not in gm.get("/players/", 422).text
    gm.post("/undo")
    assert "4,000,000.00" in gm.get("/").text

    (gm.folder / "house/own.yaml").write_text("house.omens:\n  title: Omens\n  dice: many\n")
    assert "house/own.yaml, line 3" in gm.get("/", 422).text
