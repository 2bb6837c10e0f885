"""A battle of the GM's own, written on the desk."""

import html
import re
from io import BytesIO

from PIL import Image
from pypdf import PdfReader

from tests.cli.running import Shell
from tests.desk.sitting import filled, options, upload, words

ADD, EDIT = "/do/battle.add", "/do/battle.edit"
FORD = {
    "name": "Ford",
    "scenario": "battle.stand-up",
    "objectives:0.goal": "Hold the mill",
    "objectives:0.effects.cash": "150,000",
    "enemies:0.unit": "Firestarter FS9-H",
    "enemies:0.pilot": "Silas Crowe",
}


def sketch(colour="blue", name="My sketch.png"):
    Image.new("RGB", (60, 40), colour).save(png := BytesIO(), "PNG")
    return {"_picture:map": upload(name, png.getvalue())}


def pictures(gm):
    return sorted(path.name for path in gm.folder.rglob("*.png"))


def the_battle(gm):
    (battle,) = gm.campaign.battles.values()
    return battle


def test_a_picture_outlasts_a_refusal(gm):
    page = gm.post(ADD, FORD | sketch() | {"enemies:0.unit": "Firestarter"}, 422).text
    gm.post(ADD, filled(page) | {"enemies:0.unit": "Firestarter FS9-H"})
    assert the_battle(gm).script.map == "my-sketch.png"


def test_a_picture_never_replaces_another_and_can_be_taken_away(gm):
    gm.post(ADD, FORD | sketch())
    first = (gm.folder / "house" / "my-sketch.png").read_bytes()
    gm.post(EDIT, filled(gm.get(EDIT).text) | sketch("red"))
    assert the_battle(gm).script.map == "my-sketch-2.png"
    assert (gm.folder / "house" / "my-sketch.png").read_bytes() == first
    gm.post(EDIT, filled(gm.get(EDIT).text) | sketch())
    assert the_battle(gm).script.map == "my-sketch.png"
    assert pictures(gm) == ["my-sketch-2.png", "my-sketch.png"]
    gm.post(EDIT, filled(gm.get(EDIT).text) | {"map": ""})
    assert the_battle(gm).script.map == ""


def test_a_picture_stays_in_the_house_folder_whatever_its_name(gm):
    gm.post(ADD, FORD | sketch(name="../rules.yaml"))
    assert [path.name for path in (gm.folder / "house").iterdir()] == ["rules.png"]


def test_what_is_no_picture_is_refused_and_the_form_keeps_its_words(gm):
    page = gm.post(ADD, FORD | {"_picture:map": upload("map.png", b"words")}, 422).text
    assert "The picture 'map.png' is damaged" in words(page)
    assert filled(page)["objectives:0.goal"] == ["Hold the mill"]
    assert not pictures(gm)
    assert not gm.campaign.battles


def test_the_form_of_an_earlier_desk_keeps_no_picture(gm):
    form = FORD | sketch() | gm.guards() | {"_token": "old"}
    answer = gm.client.post(ADD, data=form, headers={"Sec-Fetch-Site": "same-origin"})
    assert answer.status_code == 409
    assert not pictures(gm)


def test_the_usual_answer_is_listed_once(gm):
    page = gm.get(ADD).text
    assert list(options(page, "side").values()) == ["Defending"]
    assert '<option value="">Attacking</option>' in page


def test_a_battle_for_later_says_when_its_papers_come(gm):
    gm.post(ADD, FORD | {"on": "3025-01-07"})
    assert "Ford is booked. Its odds and papers come on that day" in words(gm.get("/battles").text)


def test_nothing_is_offered_for_editing_until_there_is_one(gm):
    assert "Edit the villain" not in gm.get("/story").text
    assert "Edit a battle" not in gm.get("/battles").text
    gm.post(ADD, FORD)
    assert "Edit the villain" in gm.get("/story").text
    assert "Edit a battle" in gm.get("/battles").text


def test_a_written_enemy_is_edited_rather_than_resized(gm):
    gm.post(ADD, FORD)
    home = words(gm.get("/").text)
    assert "Edit the battle" in home
    assert "harder or easier" not in home
    form = filled(gm.get(EDIT).text)
    assert form["objectives:0.effects.cash"] == ["150,000"]
    gm.post(EDIT, form | {"enemies:1.unit": "Atlas AS7-D"})
    assert "% of the enemy’s strength" in words(gm.get("/battles").text)


def test_home_prints_the_briefing_and_the_gm_sheet_apart(gm):
    gm.post(ADD, FORD | {"notes": "The miller pays."})
    links = re.findall(r'href="([^"]+)"[^>]*>[^<]* as PDF<', gm.get("/").text)
    papers = (PdfReader(BytesIO(gm.get(html.unescape(each)).data)) for each in links)
    texts = ["".join(page.extract_text() for page in paper.pages) for paper in papers]
    assert ["The miller pays." in text for text in texts] == [False, True]


def test_a_nameless_enemy_has_a_pilot_for_programs_and_none_on_the_page(at_war):
    shown = Shell(at_war.folder).json("battle show")
    (force,) = {enemy["pilot"] for enemy in shown["enemies"]}
    page = words(at_war.get(f"/list/battle.show?subject={shown['id']}").text)
    assert force in page
    assert f"{force} {force}" not in page
