"""An umpire runs several companies, and the one that is acting stays so."""

import re
import shutil
from html import unescape

import pytest

from kitgen.packs.coopers.state import world_of
from tests.desk.sitting import Sitting, address_of_form, filled, options, upload, words
from tests.desk.touring import begin


@pytest.fixture(scope="module")
def founded(tmp_path_factory):
    return begin(tmp_path_factory.mktemp("umpire") / "world", "coopers", 3, 1).folder


@pytest.fixture
def umpire(founded, tmp_path):
    return Sitting(shutil.copytree(founded, tmp_path / "world"))


def test_a_rivals_form_asks_only_what_the_rules_use(umpire):
    asked = filled(umpire.get("/do/company.add").text)
    assert not {"shares", "shareholders", "techs", "doctors", "admins", "option"} & asked.keys()
    assert "option:cr-value" not in asked  # it holds for every company alike
    assert umpire.post("/do/company.add?as=ravens", {"name": "Kites"}).location == "/?as=ravens"
    campaign = umpire.campaign
    assert campaign.cash(campaign.companies["kites"]) == campaign.cash(umpire.company) > 0


def test_a_rival_is_penniless_only_on_purpose(gm):
    gm.post("/do/company.add", {"name": "Ravens"})
    gm.post("/do/company.add", {"name": "Paupers", "cash": "0"})
    _, ravens, paupers = map(gm.campaign.cash, gm.campaign.companies.values())
    assert (ravens > 1_000_000, paupers) == (True, 0)


@pytest.mark.parametrize(
    ("address", "box"),
    [
        ("/do/orders.enter?for=ravens", "buy:cmc"),
        ("/do/supplier.order?for=ravens&supplier=cmc", "item"),
    ],
)
def test_two_of_something_are_ordered_for_another_company(umpire, address, box):
    page = umpire.get(address).text
    assert '<option value="2 x Locust LCT-1V">2</option>' in page
    sent = filled(page) | {box: ["", "2 x Locust LCT-1V", ""]}
    again = umpire.post(address_of_form(page), sent | {"_preview": "odds"}, 200).text
    assert '<option value="2 x Locust LCT-1V" selected>' in again
    assert "as=" not in umpire.post(address_of_form(again), sent).location
    units = [len(each.units) for each in umpire.campaign.companies.values()]
    assert units == [0, 2, 0]


def test_a_rivals_file_is_read_without_changing_who_is_acting(umpire):
    orders = upload("orders.yaml", b"company: jackals\nregular: {infantry: 2}\n")
    page = umpire.post(
        "/do/orders.enter?as=ravens", {"_file": orders, "_preview": "odds"}, 200
    ).text
    assert "For Jackals" in words(page)
    assert "as=ravens" in umpire.post(address_of_form(page), filled(page)).location
    assert [len(each.people) for each in umpire.campaign.companies.values()] == [1, 1, 3]


def test_an_applicant_is_chosen_from_those_who_applied(umpire):
    umpire.post("/do/company.arrive")
    portions = {"_left:portion": ["Van", "Rear", ""], "_right:portion": ["1000", "500", ""]}
    umpire.post("/do/mission.post", {"title": "Convoy"} | portions)
    umpire.post("/do/mission.apply?for=jackals", {"mission": "m1a", "ask": "900"})
    umpire.post("/do/mission.apply?for=ravens", {"mission": "m1a", "ask": "950"})
    page = umpire.get("/do/mission.negotiate?mission=m1a").text
    applicants = options(page, "for")
    assert list(applicants) == ["jackals", "ravens"]  # the lower ask first
    assert "asks 900 Cr" in applicants["jackals"]
    assert "as=" not in umpire.post(address_of_form(page), filled(page)).location
    assert world_of(umpire.campaign).missions["m1"].engaged("m1a") == ["jackals"]


def test_a_bid_shows_its_chance_before_it_is_sealed(umpire):
    umpire.post("/do/wire.add", {"category": "infantry", "price": "100", "name": "Ivo"})
    page = words(umpire.get("/do/wire.bid?for=ravens&hireling=w1&fee=100").text)
    assert "Ivo refuses 50.0% Ivo accepts 50.0%" in page  # 4 or more on one die
    page = words(umpire.get("/do/wire.bid?for=ravens&hireling=w1&fee=300").text)
    assert "Ivo accepts 83.3%" in page  # +2 for 200 Cr over the price


def test_a_rivals_battle_is_reported_by_a_company_that_has_none(at_war):
    at_war.post("/do/company.add", {"name": "Ravens"})
    page = at_war.get("/do/battle.report?as=ravens").text
    assert options(page, "for") == {"wolves": "Wolves"}
    saved = at_war.post(address_of_form(page), filled(page) | {"result": "victory"})
    assert saved.location == "/?as=ravens"
    assert [each.result.victory for each in at_war.campaign.battles.values()] == [True]


def test_a_rivals_ledger_is_imported_without_changing_who_is_acting(gm):
    gm.post("/do/company.add", {"name": "Ravens", "cash": "0"})
    page = gm.get("/do/import.ledger?for=ravens").text
    sheet = upload("books.csv", b"date,description,amount\n3025-01-01,Gift,700\n")
    page = gm.post(address_of_form(page), {"_file": sheet}, 200).text
    assert "as=" not in gm.post(address_of_form(page), filled(page)).location
    assert list(map(gm.campaign.cash, gm.campaign.companies.values())) == [4_000_000, 700]


def test_home_ticks_off_the_steps_and_its_forms_return_to_it(umpire):
    home = umpire.get("/").text
    assert "Open the bids" not in home
    assert "Ravens and Jackals." in words(home)
    address = unescape(re.search(r'href="([^"]+)">Orders of Ravens', home)[1])
    page = umpire.get(address).text
    sent = filled(page) | {"regular:infantry": "2"}
    again = umpire.post(address_of_form(page), sent | {"_preview": "odds"}, 200).text
    assert "Hiring 2 × Regular infantry." in words(again)
    assert "600,000.00 C-bills (600 Cr)" in words(again)
    assert '<span class="owner">Ravens</span>' in again
    assert umpire.post(address_of_form(again), sent).location == "/"
    assert re.search(r"Nothing yet from [\w ]+ and Jackals\.", words(umpire.get("/").text))


def test_an_order_form_offers_only_what_is_on_sale(umpire):
    page = umpire.get("/do/orders.enter").text
    assert ("Wasp" in page, "Vedette" in page, "PPC" in page) == (True, False, False)
    umpire.post("/do/company.arrive")
    page = umpire.get("/do/orders.enter").text
    assert ("Vedette" in page, "regular:medical" in page) == (True, False)


def test_a_short_name_in_a_file_sets_its_items_count(umpire):
    orders = upload("orders.yaml", b"buy: {cmc: [2 x wasp, Locust, Com]}\n")
    page = umpire.post("/do/orders.enter", {"_file": orders, "_preview": "odds"}, 422).text
    assert '<option value="2 x Wasp WSP-1A" selected>' in page
    assert '<option value="Locust LCT-1V" selected>' in page
    assert 'value="Com" checked' in page  # a Commando or a command console


def test_nobody_is_chosen_for_a_mission_that_nobody_wants(umpire):
    umpire.post("/do/company.arrive")
    umpire.post("/do/mission.post", {"title": "Convoy", "value": "4200"})
    choosing = "mission.negotiate?mission=m1"
    page = umpire.get("/missions").text
    assert choosing not in page
    assert "4,200" in words(page)
    umpire.post("/do/mission.apply?for=ravens", {"mission": "m1", "ask": "900"})
    assert choosing in umpire.get("/missions").text
