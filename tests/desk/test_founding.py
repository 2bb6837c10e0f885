from datetime import date
from urllib.parse import urlencode

import pytest

from kitgen.app.founding.choices import eras
from kitgen.app.founding.new import found
from kitgen.app.outcome import Handling
from tests.desk.sitting import Sitting, filled, words
from tests.desk.touring import links, untypeset


def step(gm, name, status=200, **answers):
    return gm.get(f"/do/new?{urlencode({'step': name, **answers}, doseq=True)}", status).text


def test_the_answers_of_every_step_reach_the_campaign(tmp_path):
    gm = Sitting(tmp_path)
    earlier = {"game": "alpha-strike", "pack": "chaos", "era": "3151-01-01", "players": "3"}
    form = filled(step(gm, "company", inches="60x40", **earlier))
    sent = gm.post("/do/new", form | {"name": "Wolves", "option:book": "hinterlands"})

    campaign = gm.campaign
    assert sent.location == "/first-dossier"
    assert (campaign.packs, campaign.clock.date) == (["chaos", "alpha-strike"], date(3151, 1, 1))
    assert (campaign.options["players"], campaign.options["book"]) == ("3", "hinterlands")
    assert {"60", "40"} <= set(campaign.options.values())
    assert gm.cash == 3000


def test_going_back_keeps_the_answers(tmp_path):
    gm = Sitting(tmp_path)
    page = step(gm, "company", pack=["atb", "keep"], era="3050-01-01", hours="4")
    game, table = (gm.get(a).text for a in links(page) if "step=game" in a or "step=table" in a)
    assert 'value="3050-01-01" checked' in game
    assert 'value="keep" checked' in game
    assert 'name="hours" value="4"' in game
    assert 'value="4"' in table


@pytest.mark.parametrize(("typed", "cash"), [("", 3_000_000), ("0", 0), ("250,000", 250_000)])
def test_a_company_has_no_money_only_on_purpose(tmp_path, typed, cash):
    gm = Sitting(tmp_path)
    gm.post("/do/new", {"name": "Wolves", "cash": typed})
    assert gm.cash == cash


def test_the_terminal_says_when_it_founds_a_company_with_nothing(tmp_path):
    def warnings(**typed):
        return found(tmp_path, {"name": "Wolves", **typed}, None, Handling(dry_run=True)).warnings

    assert "Wolves has no money" in warnings()[0]
    assert warnings(cash="0") == warnings(pack=["chaos"]) == warnings(pack=["coopers"]) == []


def test_each_step_asks_only_what_the_chosen_rules_use(tmp_path):
    gm = Sitting(tmp_path)
    assert {"techs", "shares"} <= filled(step(gm, "company")).keys()
    assert not {"techs", "shares"} & filled(step(gm, "company", pack="chaos")).keys()
    assert "Cash, in Support Points" in step(gm, "company", pack="chaos")
    assert 'name="mapsheets"' not in step(gm, "table", game="alpha-strike")
    assert 'name="inches"' not in step(gm, "table", game="classic")


def test_a_mistake_comes_back_on_its_own_step(tmp_path):
    gm = Sitting(tmp_path)
    assert "<h1>Your game and era" in step(gm, "table", 422, game="alpha-strike", pack="keep")
    assert "<h1>Your game and era" in step(gm, "company", 422, date="someday")
    assert "<h1>Your table" in step(gm, "company", 422, hours="40")


def test_a_typed_day_wins_over_the_era(tmp_path):
    gm = Sitting(tmp_path)
    gm.post("/do/new", {"name": "Wolves", "era": str(eras()[0].first_day), "date": "5 May 3058"})
    assert gm.campaign.clock.date == date(3058, 5, 5)


def test_an_umpire_goes_straight_to_the_steps_on_home(tmp_path):
    gm = Sitting(tmp_path)
    gm.post("/do/new", {"name": "Wolves", "seed": "1", "pack": "coopers"})
    assert gm.get("/first-dossier", 302).location == "/"
    assert "Battles are fitted" not in gm.get("/").text


@pytest.mark.parametrize(("pack", "dossiers"), [("atb", 2), ("chaos", 1)])
def test_the_last_step_offers_papers_that_print(tmp_path, pack, dossiers):
    gm = Sitting(tmp_path)
    gm.post("/do/new", {"name": "Wolves", "seed": "1", "pack": pack})
    page = gm.get("/first-dossier").text
    assert words(page).count("Print the dossier") == dossiers
    with untypeset():
        assert all(gm.get(each).data for each in links(page) if each.startswith("/papers/"))
