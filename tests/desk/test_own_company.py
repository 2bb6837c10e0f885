"""What a group meets when it brings the company that it has kept in a workbook of its own."""

import pytest

from kitgen.app.outcome import Handling
from kitgen.app.play.changes import act
from tests.desk.sitting import RAID, Sitting, filled, options, upload, words
from tests.importers.workbooks import workbook

ROSTER = [["Name", "'Mech", "Tons"], ["Jo Ito", "Wasp WSP-1A", 20], ["Total", None, "=SUM(C2:C2)"]]


def added(gm, name, **figures):
    outcome = act(gm.folder, "unit.add", {"name": name, **figures}, Handling())
    return [*gm.company.units][-1], " ".join(outcome.warnings)


def read(tmp_path, status, **sheets):
    gm, book = Sitting(tmp_path / "empty"), workbook(tmp_path / "ours.xlsx", **sheets)
    form = {"name": "Hounds", "_file": upload(book.name, book.read_bytes())}
    return gm, gm.post("/do/new", form, status).text


def test_a_roster_with_a_total_and_its_techs_beside_it_needs_no_correction(tmp_path):
    gm, page = read(tmp_path, 200, Roster=ROSTER, Techs=[["Name", "Job"], ["Di Ng", "Tech"]])
    assert "Roster: B 'Mech'" in words(page)
    assert "Techs: B 'Job'" in words(page)
    gm.post("/do/new", filled(page))
    assert [*gm.company.people] == ["jo-ito", "di-ng"]


def test_two_rosters_are_still_asked_about(tmp_path):
    _, page = read(tmp_path, 422, Roster=ROSTER, Rivals=ROSTER, Techs=[["Name", "Job"], ["Di", ""]])
    assert "each hold a table" in words(page)


@pytest.mark.parametrize(
    ("typed", "tons", "name"),
    [
        ("Shadow Hawk 2H", 55, "Shadow Hawk SHD-2H"),
        ("hunchback 4g", None, "Hunchback HBK-4G"),
        ("Shadow Hawk 2H", 60, "Shadow Hawk 2H"),
        ("Shadow Hawk 99Z", 55, "Shadow Hawk 99Z"),
    ],
)
def test_a_model_may_be_named_as_players_say_it(gm, typed, tons, name):
    key, _ = added(gm, typed, tons=tons)
    assert gm.company.units[key].name == name


def test_a_listed_name_replaces_the_estimates_and_keeps_what_was_given(gm):
    key, warning = added(gm, "Phoenix Hawk", tons=45, price=1_000_000)
    assert "Did you mean" in warning
    outcome = act(gm.folder, "unit.set", {"unit": key, "name": "Phoenix Hawk PXH-1"}, Handling())
    assert outcome.report[0] == "The Phoenix Hawk is now the Phoenix Hawk PXH-1."
    unit = gm.company.units[key]
    assert (unit.bv, unit.walk, unit.jump, unit.price, unit.estimated) == (1041, 6, 6, 10**6, [])


def test_the_name_of_a_model_of_another_weight_brings_no_figures(gm):
    key, _ = added(gm, "Locust", tons=20)
    act(gm.folder, "unit.set", {"unit": key, "name": "Atlas AS7-D"}, Handling())
    assert gm.company.units[key].estimated == ["bv", "price", "walk"]


def test_the_result_form_says_what_the_states_of_damage_mean(at_war):
    assert "LIGHT: only armour is marked" in words(at_war.get("/do/battle.report").text)


def test_repairs_lists_no_part_that_is_still_to_be_invented(gm):
    page = words(gm.get("/repairs").text)
    assert "Autocannon" in page
    assert "Rotary autocannon" not in page


def test_the_dossier_is_preset_to_the_contract_in_hand(gm):
    act(gm.folder, "contract.sign", {"offer": RAID}, Handling())
    page = gm.get("/players/").text
    offered = [*options(page[page.index('aria-label="Contract dossier"') :], "subject")]
    assert offered[0] == RAID
    assert offered[1:]


def test_undo_names_no_file(at_war):
    at_war.post("/undo")
    page = words(at_war.get("/").text)
    assert "Took back" in page
    assert ".kitgen" not in page


def test_people_says_who_plays_whom(gm):
    act(gm.folder, "person.set", {"person": gm.company.commander, "player": "Priya"}, Handling())
    assert "Priya" in words(gm.get("/people").text)


@pytest.mark.parametrize(("scenario", "is_race"), [("chase", True), ("stand-up", False)])
def test_a_runner_that_gets_away_is_not_said_to_be_destroyed(gm, scenario, is_race):
    act(gm.folder, "contract.sign", {"offer": RAID, "jumps": 0}, Handling())
    battle = {"scenario": scenario, "lance": "anvil", "enemy": ["Wasp WSP-1A"] * 4}
    act(gm.folder, "battle.add", battle, Handling())
    briefing = words(gm.get("/papers/briefing.html").text)
    assert ("fled by another edge" in briefing) == is_race
    assert ("fled units count as destroyed" in briefing) != is_race
