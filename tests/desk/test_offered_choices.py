"""A form offers only what can succeed, and keeps what needs a ruling apart."""

import re

import pytest

from kitgen.app.outcome import Handling
from kitgen.app.play.changes import act
from kitgen.model.errors import Code, KitgenError
from tests.desk.sitting import RAID, filled, options, words
from tests.desk.touring import begin

# Forms that one pick completes.
PICKED = {
    "atb": {
        "lance.remove": "lance",
        "contract.sign": "offer",
        "person.recruit": "role",
        "person.promote": "person",
        "ship.search": "kind",
        "battle.reinforce": "lance",
        "battle.cache": "answer",
        "unit.repair": "unit",
    },
    "nobles": {
        "household.knight": "person",
        "person.dismiss": "person",
        "landhold.remove": "region",
    },
}


def apart(page, name):
    select = re.search(rf'<select[^>]* name="{name}".*?</select>', page, re.S)[0]
    return re.findall(r'<option value="([^"]+)"', select.partition("<optgroup")[2])


def refusal(gm, action, typed, reason=""):
    try:
        act(gm.folder, action, typed, Handling(reason=reason, dry_run=True))
    except KitgenError as error:
        return error.problems[0].code
    return None


@pytest.mark.parametrize("pack", PICKED)
def test_no_offered_choice_is_refused(at_war, tmp_path, pack):
    gm = at_war if pack == "atb" else begin(tmp_path / pack, pack, 1, 1)
    tried = 0
    for action, name in PICKED[pack].items():
        page = gm.get(f"/do/{action}").text
        offered = list(options(page, name))
        for value in dict.fromkeys(offered[:1] + offered[-1:]):
            is_apart = value in apart(page, name)
            assert refusal(gm, action, {name: value}) == (Code.FORBIDDEN if is_apart else None)
            assert not (is_apart and refusal(gm, action, {name: value}, "Why not"))
            tried += 1
    assert tried >= 2


def test_what_cannot_be_done_is_left_out_and_the_form_says_why(at_war):
    assert list(options(at_war.get("/do/lance.remove").text, "lance")) == ["dagger"]
    assert "warship" not in options(at_war.get("/do/ship.search").text, "kind")
    page = at_war.get("/do/contract.sign").text
    assert not options(page, "offer")
    assert "The company is under contract" in words(page)


def test_training_is_priced_for_the_person_picked_and_set_apart_without_the_xp(gm):
    gm.post("/do/person.set", {"person": "wei-tamura", "xp": "100", "gunnery": "4"})
    gm.post("/do/person.set", {"person": "pilar-ochoa", "xp": "0", "name": "Pilar O."})
    page = gm.get("/do/person.train?person=wei-tamura").text
    assert "pilar-ochoa" in apart(page, "person")
    assert "wei-tamura" not in apart(page, "person")
    assert re.fullmatch(r"Gunnery 3 \(\d+ XP\)", options(page, "subject")["gunnery"])
    assert "skill" not in options(page, "subject")  # which is a tech's


def test_a_pick_brings_its_price_without_saving(gm):
    sent = {"person": "pilar-ochoa", "_preview": "glance"}
    assert "This costs" in words(gm.post("/do/person.dismiss", sent, 200).text)
    assert "brings" in options(gm.get("/do/unit.sell").text, "unit")["locust-lct-1v"]
    assert gm.campaign.revision == 1


def test_a_lance_is_renamed_from_the_toe(at_war):
    assert 'href="/do/lance.rename?lance=anvil"' in at_war.get("/toe").text
    taken = at_war.post("/do/lance.rename", {"lance": "anvil", "name": "Dagger"}, 422)
    assert "Dagger Lance exists already" in words(taken.text)
    at_war.post("/do/lance.rename", {"lance": "anvil", "name": "Hammer"})
    (battle,) = at_war.campaign.battles.values()
    assert (at_war.company.lances["anvil"].title, battle.lance_name) == ("Hammer Lance",) * 2
    assert at_war.campaign.prompts[battle.id].question.startswith("Hammer Lance meets")


def test_a_battle_is_written_in_plain_boxes_with_the_rest_folded_away(gm):
    gm.post("/do/contract.sign", {"offer": RAID, "jumps": "0"})
    page = gm.get("/do/battle.add").text
    first = page.partition('<details class="fold"')[0]
    assert 'name="briefing"' in first
    assert 'name="weather"' not in first
    written = {
        "scenario": "battle.stand-up",
        "lance": "anvil",
        "objectives:0.goal": "Hold the ford",
        "objectives:0.effects.cash": "50,000",
        "enemies:0.unit": "Wasp WSP-1A",
    }
    gm.post("/do/battle.add", filled(page) | written)
    (battle,) = gm.campaign.battles.values()
    assert [(each.goal, each.effects.cash) for each in battle.objectives.values()] == [
        ("Hold the ford", 50_000)
    ]


def test_the_maps_page_leads_to_its_form_though_an_empty_one_is_refused(gm):
    assert 'href="/do/maps.own"' in gm.get("/maps").text
    gm.post("/do/maps.own", {"box": "Beginner Box"})
    assert len(gm.campaign.mapsheets) == 2
