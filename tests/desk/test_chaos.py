"""What the desk tells the GM of a Chaos Campaign before it would have to refuse."""

import pytest

from kitgen.app.founding.new import found
from kitgen.app.outcome import Handling
from kitgen.app.play.changes import act, advance
from tests.desk.sitting import Sitting, filled, options, words

HINTERLANDS = {
    "tamar-pact",
    "vesper-marches",
    "alyina-mercantile-league",
    "arc-royal-liberty-coalition",
}


def founded(folder, date="3151-01-01"):
    chosen = {"book": "hinterlands", "region": "hinterlands"}
    settings = {"pack": ["chaos"], "game": "alpha-strike", "date": date, "option": chosen}
    found(folder, {"name": "Hounds", "seed": "1", "players": 3, **settings}, None, Handling())
    return Sitting(folder)


@pytest.fixture
def gm(tmp_path):
    return founded(tmp_path / "hounds")


@pytest.fixture
def at_war(gm):
    act(gm.folder, "contract.sign", {}, Handling())
    while not any(battle.is_waiting for battle in gm.campaign.battles.values()):
        advance(gm.folder, Handling())
    return gm


def test_what_cannot_be_changed_later_is_asked_in_plain_view(tmp_path):
    page = Sitting(tmp_path).get("/do/new?step=company&pack=chaos").text
    in_view = words(page[: page.index("More choices")])
    assert "Book Draconis Reach Hinterlands" in in_view
    assert "It cannot be changed later. Region Anywhere Hinterlands" in in_view


def test_work_keeps_to_the_hinterlands_once_its_states_exist(gm, tmp_path):
    for _ in range(5):
        act(gm.folder, "contract.add", {}, Handling())
    assert {offer.host for offer in gm.campaign.contracts.values()} <= HINTERLANDS
    (early,) = founded(tmp_path / "early", "3025-01-01").campaign.contracts.values()
    assert early.host not in HINTERLANDS


def test_optional_rules_offer_only_what_can_change_this_campaign(gm):
    page = gm.get("/do/options").text
    assert "It is Hinterlands, and can no longer be changed." in words(page)
    assert options(page, "book") == {}
    assert {"region", "maintenance", "unit-value"} & set(filled(page)) == {"region"}


def test_bargaining_states_its_limits(gm):
    page = words(gm.get("/do/contract.negotiate").text)
    assert "you have 1 step left to use, and no term may rise more than 1 step" in page
    assert "Preview Bargain" in page


def test_the_force_opens_as_it_stands_with_its_limit(at_war):
    (battle,) = at_war.campaign.battles.values()
    assert f"/do/battle.pick?battle={battle.id}" in at_war.get("/").text
    page = at_war.get("/do/battle.pick").text
    assert "Scale 1 allows 3 units worth 100 PV." in words(page)
    assert filled(page)["unit"] == battle.picked
    at_war.post("/do/battle.pick", filled(page) | {"unit": battle.picked[:1]})
    assert at_war.campaign.battles[battle.id].picked == battle.picked[:1]


def test_a_waiting_track_is_still_to_come(at_war):
    (contract,) = at_war.campaign.contracts.values()
    tracks = sum(map(int, contract.ext["chaos"]["schedule"]))
    assert f"0 won of 0 fought, and {tracks} to come" in words(at_war.get("/").text)


def test_a_result_accounts_for_shares_and_wrecks_and_paid_repairs_need_no_attention(at_war):
    act(at_war.folder, "battle.goals", {"salvagers": "winner"}, Handling())
    damage = {"A1": "light", "E1": "inoperable"}
    report = {"result": "defeat", "damage": damage, "pilot_pay": 50, "best": ["A1"]}
    said = " ".join(map(str, act(at_war.folder, "battle.report", report, Handling()).report))
    assert "gains 70 SP to place, 20 of them for being the best." in said
    assert "Shares for 2 named pilots: 100 SP from the warchest." in said
    assert "The company gets no salvage from the" in said
    assert "Repairs are still to be done" not in at_war.get("/").text


def test_a_buyer_under_contract_is_not_told_to_travel(at_war):
    page = words(at_war.post("/do/market.buy", {"model": "Locust LCT-1V"}, status=422).text)
    assert "is over, or keep a wreck after a track." in page


def test_the_result_form_has_no_jargon_and_suggests_a_real_date(at_war):
    page = at_war.get("/do/battle.report").text
    assert "The story. Players read it. Type *italics*" in words(page)
    assert "Markdown" not in page
    assert "Such as 3151" not in page
