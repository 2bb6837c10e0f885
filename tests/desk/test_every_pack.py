"""Whatever a pack registers has its place on the desk, and keeps its secrets."""

import html
import re

import pytest

from kitgen.model.journal import GM
from kitgen.packs import pack_code
from kitgen.storage.pack_data import pack_order, shipped_packs
from tests.app.campaigning import SECRET, eventful
from tests.desk.sitting import Sitting
from tests.desk.touring import untypeset

USUAL = pack_order(["atb"])
OPTIONAL = [pack for pack in shipped_packs() if pack not in USUAL]


@pytest.fixture(scope="module", params=["atb", *OPTIONAL])
def sitting(request, tmp_path_factory):
    """A desk, and the packs whose parts are to be tried on it."""
    folder, pack = tmp_path_factory.mktemp("campaign") / "wolves", request.param
    if pack == "atb":
        eventful(folder)
        return Sitting(folder), list(map(pack_code, USUAL))
    gm = Sitting(folder)
    gm.post("/do/new", {"name": "Wolves", "seed": SECRET, "cash": "9000000", "pack": pack})
    gm.post("/do/advance", {"days": "10", "auto": "yes"})
    return gm, [pack_code(pack)]


@pytest.fixture(autouse=True)
def without_typesetting():
    with untypeset():
        yield


def test_every_action_has_a_form_that_is_answered(sitting):
    gm, packs = sitting
    directory = gm.get("/orders").text
    for action in (action for pack in packs for action in pack.actions):
        assert f'href="/do/{action.id}"' in directory
        page = gm.get(f"/do/{action.id}").text
        if action.id.startswith("battle.") and "What is wrong" in page:
            continue  # no battle is waiting
        chosen = re.findall(
            r'<select id="\S+" name="(\w+)".*?(?:value="([^"]+)"|</select)', page, re.S
        )
        form = gm.guards() | dict(chosen) | {"_preview": "yes"}
        assert gm.client.post(f"/do/{action.id}", data=form).status_code in (200, 422), action.id


def test_every_listing_and_tab_has_a_page(sitting):
    gm, packs = sitting
    directory = gm.get("/orders").text
    for listing in (listing for pack in packs for listing in pack.listings):
        assert f'href="/list/{listing.id}"' in directory
        page = gm.get(f"/list/{listing.id}").text
        if subject := re.search(r'name="subject".*?<option value="([^"]+)"', page, re.S):
            gm.get(f"/list/{listing.id}?subject={subject[1]}")
    for tab in re.findall(r'<li><a href="([^"]+)"', directory):
        if tab != "/tables" or gm.campaign.packs == ["atb"]:  # it parses every table
            gm.get(tab)


def name_in(address):
    return re.search(r"/([\w-]+)\.", address)[1]


def offered(page):
    """Each Preview and PDF button's address, with the first of each pick-list."""
    for form in re.findall(r"<li><form action=.*?</form>", page, re.S):
        fields = re.findall(r'name="(for|subject|month)".*?value="([^"]+)"', form, re.S)
        query = "&".join(f"{name}={value}" for name, value in fields)
        if ">PDF<" in form:
            for address in re.findall(r'action="([^"]+\.(?:pdf|html))"', form):
                yield html.unescape(f"{address}?{query}")


def test_every_document_previews_and_downloads(sitting):
    gm, packs = sitting
    page, own = gm.get("/papers?for=gm").text, {d.id for pack in packs for d in pack.documents}
    assert all(f'action="/papers/{name}.pdf"' in page for name in own)
    for address in (a for a in offered(page) if name_in(a) in own):
        how = gm.get(address).headers["Content-Disposition"]
        assert how.startswith("inline" if ".html" in address else "attachment")


def test_the_players_view_shows_no_secret(sitting):
    gm, packs = sitting
    opened = gm.desk.watch.open()
    for entry in opened.history.journal():
        for line in (line for line in entry.report if line.audience == GM):
            line.text = SECRET
    for battle in opened.campaign.battles.values():
        for enemy in battle.enemies.values() if battle.is_waiting else ():
            enemy.name = SECRET
    for contract in opened.campaign.contracts.values():
        contract.secret.notes = SECRET

    page = gm.get("/players/").text
    papers = [a for a in offered(page) if ".html" in a and not re.search("booklet|reference", a)]
    assert len(papers) > 4
    own = {document.id for pack in packs for document in pack.documents}
    papers = [address for address in papers if name_in(address) in own]
    for shown in (page, *(gm.get(f"{address}&for=gm").text for address in papers)):
        assert SECRET not in shown
    assert gm.guards()["_token"] not in page
    assert not re.search(r'(href|action)="/(?!players/|static/)', page)
    gm.get("/players/gm/", 404)
    gm.get("/players/gm/month.html", 404)
    gm.get("/players/players/archive.pdf", 422)
    if gm.campaign.packs == ["atb"]:
        assert SECRET in gm.get("/papers/briefing.html?for=gm").text
        assert SECRET in gm.get("/log").text


def test_one_company_does_not_see_anothers_affairs(gm):
    gm.post("/do/company.add", {"name": "Ravens"})
    gm.post("/do/ledger.add?as=ravens", {"amount": "5", "memo": SECRET})
    assert SECRET in gm.get("/players/ravens/").text
    for address in ("/players/", "/players/wolves/", "/players/wolves/ledger.html?as=ravens"):
        assert SECRET not in gm.get(address).text
    gm.get("/players/players/ledger.html", 422)
