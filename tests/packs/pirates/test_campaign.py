"""A band in a real campaign folder: saved, switched, amended and printed."""

import shutil

import pytest

from kitgen.api import Campaign
from kitgen.app.outcome import Handling
from kitgen.app.settings.packs import switch_pack
from kitgen.storage.folder import CampaignFolder
from tests.packs.pirates.band import OBJECTIVE
from tests.playing import Table

NAME = "<b>Corsairs"


@pytest.fixture(scope="module")
def founded(tmp_path_factory):
    folder = tmp_path_factory.mktemp("pirates") / "band"
    rolls = {"pirates.job/b-corsairs-b": OBJECTIVE}
    Campaign.create(folder, name=f"{NAME}</b>", seed=4, packs=["pirates"], rolls=rolls)
    return folder


@pytest.fixture
def folder(founded, tmp_path):
    return shutil.copytree(founded, tmp_path / "band")


def prompts(campaign):
    return [prompt["action"] for prompt in campaign.status()["prompts"]]


def page(campaign, document, folder):
    (path,) = campaign.render(document, format="html", out=folder.parent / f"{document}.html")
    text = path.read_text(encoding="utf-8")
    assert NAME not in text
    return text


@pytest.mark.rules("pirates.going-rogue")
def test_a_new_band_has_a_job_and_no_offers_or_retention_roll(founded):
    campaign = Campaign.open(founded)
    (band,) = campaign.status()["companies"].values()

    assert (band["rating"], band["offers"], prompts(campaign)) == ("F", [], ["job.accept"])


def test_the_job_waits_while_the_pack_is_off(folder):
    campaign = Campaign.open(folder)
    switch_pack(folder, "pirates", Handling(), on=False)
    assert prompts(campaign) == []
    switch_pack(folder, "pirates", Handling(), on=True)

    assert prompts(campaign) == ["job.accept"]


def test_the_papers_follow_a_mutiny_and_a_haul(folder):
    campaign = Campaign.open(folder)
    assert "On offer" in page(campaign, "raid", folder)
    campaign.do("job.accept", target="Draconis Combine", world="Vega")
    assert "Held by Draconis Combine" in page(campaign, "raid", folder)

    campaign.advance(rolls={"pirates.events/b-corsairs-b": 12})
    band = CampaignFolder(folder).load().campaign.companies["b-corsairs-b"]
    rebel, commander = band.ext["pirates"]["duel"]["entrants"]
    campaign.do("person.set", person=commander, player="Sam")
    assert f"If {band.people[rebel].name} loses" in page(campaign, "duel", folder)
    assert f"</b> for {band.people[commander].name}" in page(campaign, "duel", folder)
    campaign.do("duel.report", winner=commander, hits={rebel: 6})
    campaign.advance(days=9, auto=True)

    assert f"{band.people[rebel].name} is killed." in page(campaign, "succession", folder)
    assert "3 Jan" in page(campaign, "hauls", folder)


def test_a_raid_has_no_employer_on_paper(folder):
    campaign = Campaign.open(folder)
    campaign.do("job.accept", target="Draconis Combine", world="Vega")
    ledger = page(campaign, "ledger", folder)

    assert "on Vega" in ledger
    assert "On contract" not in ledger
    assert "signed for" not in ledger


@pytest.mark.parametrize("is_rogue", [False, True])
def test_with_camops_only_a_lawful_company_gets_its_offers(is_rogue):
    table = Table(packs=["pirates", "camops"], cash=1_000_000)
    table.lance("alpha")
    if is_rogue:
        table.dice("retention.roll", 12, 12, 12).do("company.go-rogue")
    table.dice("pirates.job", OBJECTIVE).advance(1)
    rules = {roll.key.split("/")[1].partition(".")[0] for roll in table.turn.rolls}

    assert ("camops" in rules, "pirates" in rules) == (not is_rogue, is_rogue)
    assert (table.company.rating == "F") or not is_rogue
