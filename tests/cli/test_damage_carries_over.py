"""A line of detail and MegaMek's marks last from one battle to the next, until the repair."""

import shutil
from xml.etree.ElementTree import fromstring, tostring

import pytest
from pypdf import PdfWriter

from kitgen.app.session import open_session
from kitgen.importers.entity import marks_of
from kitgen.importers.unit_list import read_unit_list, write_unit_list
from kitgen.model.record_sheet import in_words
from kitgen.model.units import Machine
from tests.cli.running import Shell
from tests.shared_files import shared

WON = "battle report --result victory --field held"
SHEET = """<entity>
  <location index="1"> Center Torso <armor points="4"/><armor points="Destroyed" type="Rear"/>
    <slot index="11" type="IS Ammo LRM-10" shots="7"/></location>
  <location index="4"> Right Arm <armor points="Destroyed"/><armor points="2" type="Internal"/>
    <slot index="3" type="System" isHit="true" isDestroyed="false"/></location>
</entity>"""
# As MULParser reads them: exact spellings, points that are left, and slots counted from 1.
MARKED = {
    ("1", "armor", ("points", "4")),
    ("1", "armor", ("points", "Destroyed"), ("type", "Rear")),
    ("4", "armor", ("points", "Destroyed")),
    ("4", "armor", ("points", "2"), ("type", "Internal")),
    ("4", "slot", ("index", "3"), ("isDestroyed", "true"), ("isHit", "true"), ("type", "System")),
}


@pytest.fixture
def kitgen(folder_at_battle, tmp_path):
    return Shell(shutil.copytree(folder_at_battle, tmp_path / "wolves"))


def griffin(kitgen):
    return open_session(kitgen.folder).campaign.companies["wolves"].units["griffin-grf-1n"]


def page(kitgen, document):
    path = kitgen(f"print {document} --format html").stdout.strip()
    return (kitgen.folder / path).read_text("utf-8")


def marked(entity):
    places = entity.findall("location")
    return {(at.get("index"), mark.tag, *sorted(mark.items())) for at in places for mark in at}


def exported(kitgen, flags=""):
    return marked(fromstring(kitgen(f"export force {flags}").stdout_bytes)[0])


def list_with(kitgen, tmp_path, sheet=SHEET):
    root = fromstring(kitgen("export force --side own").stdout_bytes)
    root[0].extend(fromstring(sheet))
    (tmp_path / "after.mul").write_bytes(tostring(root))
    return tmp_path / "after.mul"


def test_a_detail_on_the_pdf_form_reaches_the_next_briefing_and_goes_with_the_repair(kitgen):
    form = kitgen("print form").stdout.strip()
    filled = PdfWriter(clone_from=form)
    ticks = {name: "/undamaged" for name in filled.get_fields() if name.startswith("damage:")}
    answers = {name: tick for name, tick in ticks.items() if "_" not in name}
    answers |= {"result": "/victory", "field": "/held", "damage:griffin-grf-1n": "/heavy"}
    filled.update_page_form_field_values(None, answers | {"detail:griffin-grf-1n": "hip <hit>"})
    filled.write(form)

    kitgen(f"battle report --from '{form}'")
    kitgen("battle add stand-up --lance alpha")

    for document in ("briefing", "toe", "repairs", "report"):
        assert "hip &lt;hit&gt;" in page(kitgen, document), document
    kitgen(f"{WON} --detail 'A1=PPC out; hip <hit>'")
    assert griffin(kitgen).detail == "hip <hit>; PPC out"
    kitgen("unit set griffin --state undamaged")
    assert griffin(kitgen).detail == ""


def test_the_techs_repair_clears_the_detail_and_the_marks(kitgen, tmp_path):
    kitgen(f"{WON} --from {list_with(kitgen, tmp_path)} --detail 'A1=scorched'")
    kitgen("contract close --verdict success --reason over")
    kitgen("advance --days 20 --auto")

    assert griffin(kitgen).damage() == {
        "state": "undamaged",
        "detail": "",
        "marks": "",
        "suits_lost": 0,
    }
    assert exported(kitgen) == set()


def test_a_detail_needs_damage_and_marks_cannot_be_made_up(kitgen):
    assert "no damage" in kitgen.refused(f"{WON} --detail 'A1=left arm gone'")
    assert "not marks" in kitgen.refused(f"{WON} --damage A1=heavy --marks 'A1=left arm gone'")
    assert "--state" in kitgen.refused("unit set griffin --detail dented")


def test_marks_go_out_in_the_next_battles_list(kitgen, tmp_path):
    kitgen(f"{WON} --from {list_with(kitgen, tmp_path)}")
    kitgen("battle add stand-up --lance alpha")

    assert exported(kitgen, "--side own") == exported(kitgen) == MARKED
    assert "old damage" not in kitgen("export force --side own").stderr
    assert "1 critical hit in right arm" in page(kitgen, "briefing")
    kitgen(f"{WON} --detail 'A1=gyro rattles'")
    assert exported(kitgen) == MARKED
    assert "Griffin GRF-1N (gyro rattles)" in kitgen("export force").stderr


def test_an_amendment_corrects_the_detail_through_a_later_battle(kitgen):
    kitgen(f"{WON} --damage A1=heavy --detail 'A1=left hip'")
    kitgen("battle add stand-up --lance alpha")
    kitgen(f"{WON} --detail 'A1=PPC out'")
    cash = kitgen.wolves["cash"]

    kitgen("battle amend battle-3025-01-05-alpha --detail 'A1=right hip'")
    assert griffin(kitgen).detail == "right hip; PPC out"
    kitgen("battle amend battle-3025-01-05-alpha --detail A1=")
    assert griffin(kitgen).detail == "PPC out"
    assert kitgen.wolves["cash"] == cash


def test_an_amendment_replaces_the_marks_or_drops_those_that_it_overrules(kitgen, tmp_path):
    wrong = list_with(kitgen, tmp_path, SHEET.replace('points="4"', 'points="9"')).read_bytes()
    right = list_with(kitgen, tmp_path)
    (tmp_path / "wrong.mul").write_bytes(wrong)
    kitgen(f"{WON} --from {tmp_path / 'wrong.mul'} --detail A1=scorched")

    kitgen(f"battle amend --from {right}")
    assert exported(kitgen) == MARKED
    kitgen("battle amend --kills A1=1")
    assert exported(kitgen) == MARKED
    kitgen("battle amend --damage A1=light")
    assert (exported(kitgen), griffin(kitgen).detail) == (set(), "scorched")
    kitgen("battle amend --damage A1=undamaged")
    assert griffin(kitgen).detail == ""


@pytest.mark.parametrize(
    ("movement", "sheet", "words", "written"),
    [
        ("Biped", '<location index="5"><blownOff/></location>', "left arm gone", "<blownOff />"),
        (
            "Quad",
            '<location index="9" isDestroyed="true"> Front Right Leg</location>',
            "right foreleg gone",
            '<location index="4" isDestroyed="true" />',
        ),
        (
            "Tracked",
            '<location index="0"> TU<armor points="3"/></location>',
            "armour hit in turret",
            '<location index="5">',
        ),
        (
            "Tracked",
            '<motive damage="1" penalty="2"/><tcriticals driver="hit" engine="none"/>',
            "motive damage; driver hit",
            '<motive damage="1" penalty="2" />',
        ),
    ],
)
def test_marks_are_worded_and_written_by_megameks_numbers(
    tmp_path, movement, sheet, words, written
):
    (tmp_path / "a.mul").write_text(f'<entity chassis="X" type="{movement}">{sheet}</entity>')
    (entity,) = read_unit_list(tmp_path / "a.mul").units

    assert in_words("", marks_of(entity, Machine(name="X", kind=entity.kind, tons=50))) == words
    assert written in write_unit_list([entity]).decode()


@pytest.mark.parametrize("name", ["post-0.50.12-record-batchall", "pre-unversioned-predamaged"])
def test_real_damage_survives_the_round_trip(tmp_path, name):
    units = read_unit_list(shared(f"formats/samples/mul/{name}.mul")).units
    (tmp_path / "again.mul").write_bytes(write_unit_list(units))

    def sheets(entities):
        return [
            {at: (p.points, p.is_lost) for at, p in e.locations.items() if p.points or p.is_lost}
            for e in entities
        ]

    assert any(sheets(units))
    assert sheets(read_unit_list(tmp_path / "again.mul").units) == sheets(units)
