import re
from io import BytesIO
from xml.etree.ElementTree import Element, SubElement, fromstring, tostring
from zipfile import ZipFile

from pypdf import PdfReader, PdfWriter

from kitgen.app.exporting.force import export_force
from kitgen.app.session import open_session
from tests.desk.sitting import filled, upload, words
from tests.render.reading import needs_typesetter

REPORT, AMEND = "/do/battle.report", "/do/battle.amend"


def battle_of(gm):
    return next(battle for battle in gm.campaign.battles.values() if battle.is_revealed)


def test_a_result_is_entered_and_then_corrected(at_war):
    first, second, *_ = at_war.company.units_in("anvil")
    form = filled(at_war.get(REPORT).text) | {"result": "victory", f"damage:{first}": "heavy"}
    form |= {f"hits:{first}": "two", "ejected": second, "damage:e1": "destroyed"}
    back = at_war.post(REPORT, form, 422).text
    assert "found 'two'" in words(back)

    drawn, form = at_war.guards(), filled(back) | {f"hits:{first}": "2", f"kills:{first}": "1"}
    for _ in ("click", "click"):
        at_war.post(REPORT, form, guards=drawn)
    unit_results = battle_of(at_war).result.unit_results
    assert (unit_results[first].state, unit_results[first].hits, unit_results[first].kills) == (
        "heavy",
        2,
        1,
    )
    assert (unit_results[second].ejected, unit_results["e1"].state) == (True, "destroyed")
    assert "has its result already" in at_war.post(REPORT, form | {"turns": "3"}, 409).text

    standing = filled(at_war.get(AMEND).text)
    assert "changes nothing" in at_war.post(AMEND, standing, 422).text
    at_war.post(AMEND, standing | {f"kills:{first}": "", "ejected": []})
    unit_results = battle_of(at_war).result.unit_results
    assert (unit_results[first].state, unit_results[first].kills, unit_results[second].ejected) == (
        "heavy",
        0,
        False,
    )


def test_the_filled_pdf_fills_the_page_and_is_previewed_before_saving(at_war):
    battle = battle_of(at_war)
    first = next(iter(at_war.company.units_in("anvil")))
    pdf = PdfWriter(clone_from=BytesIO(at_war.get("/papers/form.pdf").data))
    answers = {name: "/undamaged" for name in pdf.get_fields() if name.startswith("damage:")}
    answers = {name: tick for name, tick in answers.items() if "_" not in name}
    answers |= {"result": "/defeat", "field": "/lost", f"damage:{first}": "/light", "turns": "9"}
    pdf.update_page_form_field_values(None, answers)
    pdf.write(data := BytesIO())

    form = filled(at_war.get(REPORT).text) | {"_file": upload("form.pdf", data.getvalue())}
    page = at_war.post(REPORT, form, 200).text
    assert f"Defeat at {battle.name}" in words(page)
    assert (filled(page)[f"damage:{first}"], battle_of(at_war).result) == (["light"], None)

    at_war.post(REPORT, filled(page) | {"turns": "10"})
    result = battle_of(at_war).result
    assert (result.victory, result.unit_results[first].state, result.turns) == (False, "light", 10)


def test_a_megamek_record_waits_while_the_gm_says_who_won(at_war):
    session, record = open_session(at_war.folder), Element("record", version="0.50.06")
    for section, side in (("survivors", "own"), ("devastated", "enemy")):
        SubElement(record, section).extend(fromstring(export_force(session, side=side)))
    form = filled(at_war.get(REPORT).text) | {"_file": upload("after.mul", tostring(record))}
    back = at_war.post(REPORT, form, 422).text
    assert "does not record who won" in back
    assert filled(back)["damage:e1"] == ["destroyed"]

    at_war.post(REPORT, filled(back) | {"result": "victory"})
    assert battle_of(at_war).result.unit_results["e1"].state == "destroyed"


def test_tonights_papers_come_as_one_file_with_no_secret_for_players(at_war):
    names = ZipFile(BytesIO(at_war.get("/papers/tonight.html").data)).namelist()
    assert "index.html" in names
    assert any("briefing" in name for name in names)
    assert not any("-gm" in name for name in names)


def test_an_amendment_books_what_its_form_shows(at_war):
    first = next(iter(at_war.company.units_in("anvil")))
    form = {"result": "victory", "field": "held", f"ammo:{first}": "7", "notes": "A rout."}
    form |= {"damage:e1": "destroyed", "salvage": "e1", "turns": "9"}
    at_war.post(REPORT, filled(at_war.get(REPORT).text) | form | {"_reason": "Agreed"})

    shown = filled(at_war.get(AMEND).text)
    at_war.post(AMEND, shown | {"result": "defeat", f"ammo:{first}": "", "notes": ""})

    result = battle_of(at_war).result
    assert (result.victory, result.field_held, result.unit_results["e1"].fate) == (
        False,
        True,
        "salvaged",
    )
    assert (result.notes, result.turns) == ("", 9)
    assert result.unit_results[first].ammo == 3  # all that a heavy ’Mech is taken to carry
    assert filled(at_war.get(AMEND).text)[f"ammo:{first}"] == [""]


def test_a_detail_and_a_files_marks_are_saved_and_survive_an_amendment(at_war):
    first = next(iter(at_war.company.units_in("anvil")))
    ours = fromstring(export_force(open_session(at_war.folder), side="own"))
    SubElement(SubElement(ours[0], "location", index="1"), "armor", points="4")
    form = filled(at_war.get(REPORT).text) | {"_file": upload("after.mul", tostring(ours))}
    back = filled(at_war.post(REPORT, form, 422).text)
    at_war.post(REPORT, back | {"result": "victory", f"detail:{first}": "scorched"})
    assert at_war.company.units[first].damage_in_words == "scorched; armour hit in centre torso"

    at_war.post(AMEND, filled(at_war.get(AMEND).text) | {f"detail:{first}": ""})
    assert at_war.company.units[first].damage_in_words == "armour hit in centre torso"


@needs_typesetter
def test_one_button_gives_the_packet_as_one_pdf(at_war):
    address = re.search(r'href="([^"]+)">Print tonight’s packet', at_war.get("/").text)[1]
    packet = PdfReader(BytesIO(at_war.get(address).data))
    assert packet.outline[0].title.startswith("Battle briefing")
    assert "result" in packet.get_fields()
    assert any(
        name.endswith(".mul")
        for name in ZipFile(BytesIO(at_war.get("/papers/tonight.zip").data)).namelist()
    )
