"""Whole campaigns on disk: founding, unattended play, amending, the papers and the desk."""

import re
import shutil

import pytest
from pypdf import PdfReader, PdfWriter

from kitgen import Campaign
from kitgen.app.founding.new import add_company
from kitgen.app.outcome import Handling
from kitgen.app.queries.status import load_campaign
from kitgen.model.errors import KitgenError
from kitgen.packs.chaos.state import is_named, standing_of
from tests.cli.running import Shell
from tests.desk.sitting import Sitting, address_of_form, filled, words
from tests.packs.chaos.league import TERMS


def founded(folder, game="classic", **more):
    return Campaign.create(folder, name="Wolves", seed=1, packs=["chaos"], game=game, **more)


def to_the_track(game):
    while not any(prompt["action"] == "battle.report" for prompt in game.status()["prompts"]):
        game.advance()


def opposed(folder, played="classic", **terms):
    game = founded(folder, played)
    add_company(folder, {"name": "Foxes"}, None, Handling())
    game.do("contract.add", company="wolves", **TERMS | {"schedule": "1-1"} | terms)
    first = list(load_campaign(folder).contracts)[-1]
    game.do("contract.sign", company="wolves", offer=first)
    game.do("contract.add", company="foxes", opposes=first, mission="garrison", salvage="50%")
    game.do("contract.sign", company="foxes", offer=list(load_campaign(folder).contracts)[-1])
    to_the_track(game)
    return game


@pytest.mark.rules("chaos.found")
def test_a_new_command(tmp_path):
    founded(tmp_path / "c")
    campaign = load_campaign(tmp_path / "c")
    company = campaign.companies["wolves"]
    assert (campaign.cash(company), [mark.points for mark in standing_of(company).marks]) == (
        3000,
        [1],
    )
    assert 2000 <= sum(unit.bv for unit in company.units.values()) <= 3000
    assert [(p.skills, p.xp, p.edge, is_named(p)) for p in company.people.values()] == [
        ((4, 5), 150, 1, True)
    ] * 2


@pytest.mark.parametrize("pack", ["keep", "camops", "coopers"])
def test_another_pack_is_refused_with_its_cause(tmp_path, pack):
    with pytest.raises(KitgenError, match=f"{pack} does not work with Chaos Campaign. .*\n.*Leave"):
        Campaign.create(tmp_path / "c", packs=["chaos", pack])


def standing(folder):
    campaign = load_campaign(folder)
    return {
        key: (
            campaign.cash(company),
            [(mark.event, mark.points) for mark in standing_of(company).marks],
            {k: (u.state, u.paid_for) for k, u in company.units.items()},
            {k: (p.hits, p.xp, p.kills) for k, p in company.people.items()},
        )
        for key, company in campaign.companies.items()
    }


WRONG = {"scored": ["T1", "T2"], "damage": {"A1": "crippled", "E1": "light"}, "hits": {"A1": 2}}
RIGHT = {
    "scored": ["O1", "O2"],
    "damage": {"A1": "light", "E1": "inoperable"},
    "hits": {"A1": 0, "E1": 2},
    "best": ["A2"],
    "pilot_pay": 60,
}


@pytest.mark.parametrize("mission", ["raid", "guerrilla"])
def test_an_amendment_leaves_both_sides_as_if_it_had_been_entered_rightly(tmp_path, mission):
    opposed(tmp_path / "right", mission=mission)
    shutil.copytree(tmp_path / "right", tmp_path / "wrong")
    for name, first in (("right", RIGHT), ("wrong", WRONG)):
        game = Campaign.open(tmp_path / name)
        game.do("battle.report", company="wolves", **first)
        to_the_track(game)
        game.do("battle.report", company="wolves", result="defeat", damage={"A2": "heavy"})
        game.advance()
    before = standing(tmp_path / "wrong")
    assert before != standing(tmp_path / "right")
    game.do("battle.amend", company="wolves", battle="track-3025-01-14", **RIGHT)
    assert standing(tmp_path / "wrong") == standing(tmp_path / "right")
    game.undo()
    assert standing(tmp_path / "wrong") == before


@pytest.mark.parametrize("played", ["classic", "alpha-strike"])
def test_a_track_is_entered_and_corrected_on_the_desk(tmp_path, played):
    opposed(tmp_path / "c", played)
    gm = Sitting(tmp_path / "c")
    before, page = gm.cash, gm.get("/do/battle.report?as=wolves").text
    gm.post(address_of_form(page), filled(page) | {"scored": ["o1", "o2", "t1"], "best": ["e1"]})
    won = gm.cash
    assert 400 < won - before <= 500

    page = gm.get("/do/battle.amend?as=wolves").text
    assert (filled(page)["scored"], filled(page)["best"]) == (["o1", "o2", "t1"], ["e1"])
    assert "changes nothing" in gm.post(address_of_form(page), filled(page), status=422).text
    gm.post(address_of_form(page), filled(page) | {"scored": ["t1"]})
    assert gm.cash == won - 250


def test_a_league_plays_itself_and_no_page_says_c_bills(tmp_path):
    game = founded(tmp_path / "c", date="3151-01-01")
    add_company(tmp_path / "c", {"name": "Foxes"}, None, Handling())
    game.advance(months=7, auto=True)
    assert all(company.record for company in load_campaign(tmp_path / "c").companies.values())
    gm = Sitting(tmp_path / "c")
    pages = [gm.get(tab).text for tab in re.findall(r'<li><a href="([^"]+)"', gm.get("/").text)]
    for paper in ("booklet", "dossier", "ledger", "toe", "cards", "report", "yearbook"):
        (page,) = game.render(paper, audience="wolves", format="html")
        pages.append(page.read_text("utf-8"))
    assert [words(page)[:80] for page in pages if "c-bill" in words(page).lower()] == []


def alone_on_a_track(folder, played="classic"):
    game = founded(folder, played)
    game.do("contract.add", **TERMS)
    game.do("contract.sign", offer=list(load_campaign(folder).contracts)[-1])
    to_the_track(game)
    return game


@pytest.mark.parametrize("played", ["classic", "alpha-strike"])
def test_one_filled_record_settles_a_track_as_the_same_words_typed(tmp_path, played):
    (form,) = alone_on_a_track(tmp_path / "paper", played).render("form")
    shutil.copytree(tmp_path / "paper", tmp_path / "typed")
    first = next(iter(load_campaign(tmp_path / "paper").companies["wolves"].units))
    worn = "ammo" if played == "classic" else "armor"
    ticks = dict.fromkeys(("scored:o1", "scored:o2", "scored:t1", f"best:{first}"), "/Yes")
    pdf = PdfWriter(clone_from=form)
    pdf.update_page_form_field_values(
        None, ticks | {"damage:e1": "/inoperable", f"{worn}:{first}": "2", "pilot_pay": "80"}
    )
    pdf.write(tmp_path / "filled.pdf")
    said = Shell(tmp_path / "paper")(f"battle report --from '{tmp_path / 'filled.pdf'}'").stdout
    Shell(tmp_path / "typed")(
        "battle report --scored O1 --scored O2 --scored T1 --best A1 --damage E1=inoperable "
        f"--{worn} A1=2 --pilot-pay 80"
    )
    assert "Combat pay: 500 SP" in said
    assert "gains 100 SP to place" in said
    assert standing(tmp_path / "paper") == standing(tmp_path / "typed")


def test_the_briefing_works_out_the_shares_and_keeps_an_unknown_villain_secret(tmp_path):
    game = alone_on_a_track(tmp_path / "c")
    game.do("battle.edit", enemy=["Atlas AS7-D"], villain="Red Duke")
    ours, gms = (
        words(game.render("briefing", audience=who, format="html")[0].read_text("utf-8"))
        for who in ("players", "gm")
    )
    assert "Of 1,897 BV, ¼ is 475, ⅓ is 633, ½ is 949 and ¾ is 1,423." in gms
    assert ("Red Duke" in gms, "Red Duke" in ours, "Of 1,897" in ours) == (True, False, False)
    assert "run by Player 1" in ours
    assert re.search(r"Player \d.* will run the enemy with the GM", ours)
    assert "fate:e1" not in PdfReader(game.render("form")[0]).get_fields()


def test_the_terminal_speaks_of_objectives_and_whole_support_points(tmp_path):
    game, kitgen = alone_on_a_track(tmp_path / "c"), Shell(tmp_path / "c")
    assert "--scored O1" in kitgen("status").stdout
    assert re.search(r"Base pay +550\n", kitgen("contract show").stdout)
    assert ".00" not in kitgen("ledger list").stdout
    assert "field" not in kitgen("battle report --scored O1 --scored T1").stdout
    assert "Neither side won" in game.render("yearbook", format="html")[0].read_text("utf-8")


@pytest.mark.parametrize("played", ["classic", "alpha-strike"])
def test_the_longest_objectives_leave_a_briefing_at_scale_1_on_one_page(tmp_path, played):
    game = opposed(tmp_path / "c", played, track=["pushback, attacking"])
    for audience in ("wolves", "gm"):
        (paper,) = game.render("briefing", audience=audience, company="wolves")
        assert len(PdfReader(paper).pages) == 1
