"""What the terminal can print or export, the desk can too."""

import csv
import json
from codecs import BOM_UTF8
from io import BytesIO
from urllib.parse import urlencode

import pytest
from bs4 import BeautifulSoup
from openpyxl import load_workbook

from kitgen.app.session import compose_playbook
from kitgen.packs import declared_by
from kitgen.storage.pack_data import shipped_packs
from tests.desk.touring import begin


def press(gm, address, button, form=None, **picked):
    """As a browser sends a form, with the first of each pick-list unless another is picked."""
    page = BeautifulSoup(gm.get(address).text, "html.parser")
    within = page.find("form", {"aria-label": form}) if form else page
    pressed = within.find("button", string=button)
    form = pressed.find_parent("form")
    sent = {each["name"]: each["value"] for each in form.select("input")}
    for select in form.select("select"):
        values = [option["value"] for option in select.select("option")]
        sent[select["name"]] = picked.get(select["name"], values[0])
        assert sent[select["name"]] in values
    return gm.get(f"{pressed['formaction'].partition('?')[0]}?{urlencode(sent)}")


def test_money_exports_the_month_that_is_picked(gm):
    gm.post("/do/ledger.add", {"amount": "5", "memo": "Café in January"})
    gm.post("/do/advance", {"months": "1", "auto": "yes"})
    gm.post("/do/ledger.add", {"amount": "7", "memo": "Tea in February"})

    january = press(gm, "/money", "CSV", month="3025-01")
    assert january.headers["Content-Disposition"].endswith("wolves-ledger-3025-01.csv")
    assert january.data.startswith(BOM_UTF8)  # or Excel misreads the é
    rows = list(csv.reader(january.data.decode("utf-8-sig").splitlines()))[1:]
    assert {row[0][:7] for row in rows} == {"3025-01"}
    assert "Café in January" in {row[3] for row in rows}

    def memos(response):
        return {row[3] for row in load_workbook(BytesIO(response.data)).active.values}

    both = {"Café in January", "Tea in February"}
    assert memos(press(gm, "/money", "Excel", month="3025-02")) & both == {"Tea in February"}
    assert 'href="/export/ledger.xlsx"' in gm.get("/money").text
    assert memos(gm.get("/export/ledger.xlsx")) >= both
    gm.get("/export/ledger.csv?month=2999-01", 422)


def test_only_the_gm_is_given_the_enemys_list(at_war):
    enemy = press(at_war, "/papers?for=gm", "MegaMek list", "One side of a battle", side="enemy")
    assert 'chassis="Wasp"' in enemy.text
    assert enemy.headers["Content-Disposition"].endswith("-enemy-gm.mul")
    assert 'value="enemy"' not in at_war.get("/papers").text
    at_war.get("/export/force.mul?side=enemy&for=players", 422)


def test_a_roll_table_is_exported(gm):
    table = json.loads(gm.get("/export/tables/battle.type/foundry?role=fight").data)
    assert table["results"]
    gm.get("/export/tables/no-such-table/megamek", 422)


def test_a_table_is_downloaded_to_become_a_house_rule(gm):
    address = "/export/tables/xp.costs/yaml"
    assert address in gm.get("/tables/xp.costs").text
    (gm.folder / "house/xp.yaml").write_bytes(gm.get(address).data)
    assert "House rule (house)" in gm.get("/tables/xp.costs").text


def test_the_papers_page_leads_with_tonight_and_folds_the_rest_away(gm):
    page = BeautifulSoup(gm.get("/papers").text, "html.parser")
    assert page.main.h2.text == "Tonight’s packet"
    assert page.find("a", string="WeasyPrint").find_parent("details", open=False)


def test_a_paper_about_a_person_is_listed_by_their_name(tmp_path):
    gm = begin(tmp_path / "forum", "pbp", 1, seed=1)
    page = BeautifulSoup(gm.get("/papers").text, "html.parser")
    listed = page.select('form[action="/papers/character.pdf"] option')
    assert listed
    assert all(each.text == gm.company.people[each["value"]].name for each in listed)


@pytest.mark.parametrize("pack", shipped_packs())
def test_every_paper_says_what_it_is_for(pack):
    playbook = compose_playbook([pack])
    notes = filter(None, (declared_by(p.id, "paper_notes", "NOTES") for p in playbook.packs))
    assert set(playbook.documents) <= {key for each in notes for key in each.purposes}
