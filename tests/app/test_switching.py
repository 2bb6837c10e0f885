"""Switching a pack or an option in a running campaign shows its cost, or is refused."""

import re

import pytest

from kitgen.api import Campaign
from kitgen.app.founding.new import add_company
from kitgen.app.outcome import Handling
from kitgen.app.settings.packs import switch_pack
from kitgen.model.errors import KitgenError
from kitgen.packs.nobles.state import house_of
from tests.desk.sitting import address_of_form, filled, words
from tests.desk.touring import begin


@pytest.fixture
def gm(tmp_path):
    return begin(tmp_path / "wolves", "atb", 1, 1)


@pytest.mark.parametrize(
    ("pack", "offers", "market"),
    [("coopers", 1, 1), ("nobles", 1, 0), ("pbp", 0, 1), ("keep", 0, 0)],
)
def test_a_preview_names_what_closes(gm, pack, offers, market):
    titles = [offer.title for offer in gm.campaign.contracts.values()]
    said = " ".join(switch_pack(gm.folder, pack, Handling(dry_run=True), on=True).report)
    assert titles
    assert [title in said for title in titles] == [bool(offers)] * len(titles)
    assert (f"closes {len(gm.company.holdings.market)} units for sale" in said) == bool(market)
    assert gm.campaign.revision == 1


def test_the_desk_previews_a_switch_and_takes_the_packs_options(gm):
    assert 'href="/pack/coopers/on"' in gm.get("/orders").text
    page = gm.get("/pack/coopers/on").text
    assert f"This closes {len(gm.campaign.contracts)} offer" in words(page)
    assert gm.campaign.packs == ["atb"]
    gm.post(address_of_form(page), filled(page) | {"cr-value": "500"})
    assert (gm.campaign.packs, gm.campaign.options["cr-value"]) == (["atb", "coopers"], "500")


@pytest.mark.parametrize(
    ("pack", "option", "old", "new"),
    [
        ("coopers", "cr-value", "1000", "1"),
        ("nobles", "liege", "davion", "liao"),
        ("nobles", "baronet-tie", "gunnery", "piloting"),
        ("nobles", "family-knights", "1", "2"),
        ("pbp", "rolled-characters", "off", "on"),
    ],
)
def test_an_option_that_has_acted_is_refused(tmp_path, pack, option, old, new):
    gm = begin(tmp_path / "wolves", pack, 1, 1)
    assert f"Leave it at {old}." in gm.post("/do/options", {option: new}, 422).text
    assert gm.campaign.options[option] == old


def test_credits_keep_their_worth_while_the_pack_is_off(gm):
    for on in (True, False):
        switch_pack(gm.folder, "coopers", Handling(), on=on)
    with pytest.raises(KitgenError, match="would revalue"):
        switch_pack(gm.folder, "coopers", Handling(), on=True, options={"cr-value": "1"})
    path = gm.folder / "campaign.yaml"
    path.write_text(re.sub(r"cr-value: .*", "cr-value: 1", path.read_text("utf-8")), "utf-8")
    with pytest.raises(KitgenError, match="would revalue"):
        Campaign(gm.folder).advance()


def test_a_further_company_has_founding_options_of_its_own(tmp_path):
    gm = begin(tmp_path / "wolves", "nobles", 1, 1)
    add_company(gm.folder, {"name": "Ravens", "option": {"liege": "liao"}}, None, Handling())
    assert [house_of(each).liege for each in gm.campaign.companies.values()] == ["davion", "liao"]
    assert gm.campaign.options["liege"] == "davion"
    with pytest.raises(KitgenError, match="every company alike"):
        add_company(gm.folder, {"name": "Owls", "option": {"fatigue": "on"}}, None, Handling())
