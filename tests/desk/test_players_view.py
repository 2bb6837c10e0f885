"""What leads the players' view, and what its refreshing gives away."""

import pytest
from bs4 import BeautifulSoup

from kitgen.app.outcome import Handling
from kitgen.app.play.changes import act, advance
from kitgen.model.contract import Stage
from kitgen.model.dates import long_date
from tests.desk.sitting import RAID, words
from tests.desk.touring import begin


def sections(gm, address="/players/"):
    page = BeautifulSoup(gm.get(address).text, "html.parser")
    return {each.h2.text: each for each in page.select("main > section")}


def text(section):
    return words(str(section))


def test_it_opens_on_the_contract_and_the_battle(at_war):
    shown, contract = sections(at_war), at_war.campaign.contracts[RAID]
    assert list(shown)[:2] == ["The contract", "The next battle"]
    for fact in (contract.employer.name, contract.mission_name, "Term", "Score 0"):
        assert fact in text(shown["The contract"])
    briefing = at_war.get(shown["The next battle"].a["href"]).text
    assert shown["The next battle"].h3.text in words(briefing)


def test_without_a_contract_it_opens_on_the_offers(gm):
    title, first = next(iter(sections(gm).items()))
    offers = [offer.title for offer in gm.campaign.contracts_of(gm.company, Stage.OFFER)]
    assert title == "On offer"
    assert sorted(each.text for each in first.select("h3")) == sorted(offers)


def test_under_chaos_it_gives_the_next_tracks_day_and_not_its_type(tmp_path):
    from kitgen.packs.chaos.state import deal_of

    gm = begin(tmp_path / "wolves", "chaos", 1, seed=1)
    assert next(iter(sections(gm))) == "On offer"
    offer = next(gm.campaign.contracts_of(gm.company, Stage.OFFER))
    act(gm.folder, "contract.sign", {"offer": offer.id}, Handling())
    now, shown = gm.desk.watch.open(), sections(gm)
    plan = deal_of(now.campaign.contracts[offer.id]).plans[0]
    assert offer.employer.name in text(shown["The contract"])
    assert "0 won of 0 fought" in text(shown["The contract"])
    assert words(long_date(plan.date)) in text(shown["The next battle"])
    kind = now.session.rules.row("chaos.tracks", plan.kind).label
    assert kind not in text(shown["The next battle"])


def test_among_rivals_a_mission_and_its_fee_lead_only_the_holders_view(tmp_path):
    from kitgen.packs.coopers.state import Application, Progress, world_of

    gm = begin(tmp_path / "world", "coopers", 2, seed=1)
    advance(gm.folder, Handling(), days=1, auto=True)  # which posts the first missions
    mission = next(iter(world_of(gm.desk.watch.open().campaign).missions.values()))
    deal = {"companies": ["wolves"], "portion": next(iter(mission.portions)), "ask": 4321}
    mission.secret.applications = [Application(**deal, fee=4321, progress=Progress.ENGAGED)]
    held = text(sections(gm, "/players/wolves/")["The contract"])
    assert all(fact in held for fact in (mission.title, mission.employer, "4,321"))
    for address in ("/players/ravens/", "/players/"):
        assert "The contract" not in sections(gm, address)
        assert "4,321" not in gm.get(address).text


def is_fresh(gm, address, tag):
    return gm.client.get(address, headers={"If-None-Match": tag}).status_code == 304


def test_it_is_sent_again_only_when_it_has_changed(gm):
    tag = gm.get("/players/").headers["ETag"]
    assert is_fresh(type(gm)(gm.folder), "/players/", tag)  # even by a desk that was restarted
    gm.post("/do/ledger.add", {"amount": "5", "memo": "A tip"})
    assert not is_fresh(gm, "/players/", tag)


@pytest.mark.parametrize("pack", ["atb", "coopers"])
def test_a_rivals_secret_moves_change_nothing(tmp_path, pack):
    gm = begin(tmp_path / "world", pack, 2, seed=1)
    gm.post("/do/ledger.add?as=wolves", {"amount": "5", "memo": "Our own news"})
    tags = {at: gm.get(at).headers["ETag"] for at in ("/players/", "/players/wolves/")}
    for amount in range(1, 12):
        move = {"amount": str(amount), "memo": "A bribe"}
        act(gm.folder, "ledger.add", move, Handling(), company="ravens")
    assert all(is_fresh(gm, address, tag) for address, tag in tags.items())
    assert "Our own news" in gm.get("/players/wolves/").text


def test_a_duty_with_no_dossier_leads_it_too(tmp_path):
    gm = begin(tmp_path / "house", "nobles", 1, seed=1)
    duty = gm.campaign.standing_duty(gm.company)
    assert text(sections(gm)["The contract"]).endswith(f"{duty.title} Enemy {duty.enemy.name}")
