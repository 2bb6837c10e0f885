"""`kitgen import megamek`, and playing on afterwards."""

import shutil
from datetime import date

import pytest

from kitgen.app.session import open_session
from kitgen.engine.turn import Turn
from kitgen.model.contract import Quality
from kitgen.model.units import Weight
from kitgen.packs.atb.materiel.markets import offer_unit
from kitgen.packs.base.universe.machines import roll_model, specify
from tests.cli.running import Shell, found_wolves
from tests.importers.megamek.installs import FILES, OLD_MTF, install, zipped
from tests.playing import PLAYBOOK, Table


@pytest.fixture(scope="module")
def imported(tmp_path_factory):
    parent = tmp_path_factory.mktemp("megamek")
    kitgen = found_wolves(parent)
    said = kitgen(f"import megamek '{install(parent / 'mekhq')}'")
    shutil.rmtree(parent / "mekhq")
    return kitgen.folder, said


@pytest.fixture
def kitgen(imported, tmp_path):
    return Shell(shutil.copytree(imported[0], tmp_path / "wolves"))


def table_with(kitgen, year=3025):
    table = Table(date(year, 1, 1))
    table.rules = open_session(kitgen.folder).rules
    table.turn = Turn(table.campaign, table.rules, PLAYBOOK.steps, table.turn.roller)
    return table


def light_kurita(table):
    return roll_model(table.turn, "x", "kurita", Weight.LIGHT, Quality.C).name


def test_it_says_what_it_read_and_passed_over(imported):
    _, said = imported
    for line in ("3 units and 2 renames", "2 assignment tables, with 1", "7 worlds and 1 faction"):
        assert line in said.stdout
    assert "rat_default.zip/k.txt:4: There is no usable unit 'No Such Unit'." in said.stderr


def test_the_folders_units_are_known_by_any_name(kitgen):
    rules = table_with(kitgen).rules
    deer = specify(rules, "doe d-0")
    assert (deer.name, deer.bv, deer.price) == ("Mule Deer MD-1", 1612, 2_100_500)
    assert specify(rules, "Heron Prime").estimated == ["bv", "price"]
    assert [design.tons for design in rules.catalogue.variants("Grey Stalker")] == [35]
    assert {"Señor Tank", "Atlas AS7-D"} <= {*rules.catalogue.designs}


def test_its_tables_are_rolled_by_weight_and_lead_to_each_other(kitgen):
    table = table_with(kitgen).dice("rat.kurita-3028-light-mechs-c", 3, 4, 4, 1)
    table.dice("rat.salvage", 9, 10)
    names = [light_kurita(table) for _ in range(3)]
    assert names == ["Mule Deer MD-1", "Heron (Grey Stalker) Prime", "Mule Deer MD-1"]
    assert [roll.dice for roll in table.turn.rolls] == ["1d4", "1d4", "1d10", "1d4", "1d10", "1d4"]


def test_a_unit_not_yet_built_is_not_rolled(kitgen):
    table = table_with(kitgen, 3005).dice("rat.kurita-3028-light-mechs-c", 4, 1)
    assert light_kurita(table) == "Mule Deer MD-1"


def test_our_tables_serve_where_the_folder_has_none_for_the_time(kitgen):
    table = table_with(kitgen, 3065)
    light_kurita(table)
    assert [roll.key.split("/")[1] for roll in table.turn.rolls] == ["rat.kurita-3060"]


def test_house_units_and_tables_win_over_the_folders(kitgen):
    install(
        kitgen.folder / "house",
        {
            "units/own.yaml": "Mule Deer MD-1: {chassis: Mule Deer, tons: 25, year: 3000}",
            "own.yaml": "rat.kurita-3000:\n  replaces: yes\n  title: Ours\n"
            "  dice: 1d6\n  rows: {1..6: Wasp WSP-1A}\n",
        },
    )
    table = table_with(kitgen)
    assert (specify(table.rules, "Doe D-1").tons, light_kurita(table)) == (25, "Wasp WSP-1A")


def test_a_route_is_the_shortest_chain_of_jumps(kitgen):
    kitgen("contract add --employer lyran --enemy draconis --mission recon-raid --world dusk")
    page = kitgen("print dossier offer-3025-01-3 --format html").stdout.splitlines()[0]
    html = (kitgen.folder / page).read_text(encoding="utf-8")
    assert "4 jumps · 35 days" in html
    assert "100 light years" in html
    assert [word for word in ("Brightwater", "Detour", "estimated 4") if word in html] == [
        "Brightwater"
    ]
    said = kitgen("contract sign offer-3025-01-3").stdout
    assert "Lifted for Dusk by way of Ashfall, Brightwater and Cinder: 4 jumps" in said


def test_only_a_world_with_no_foreign_neighbour_is_interior(kitgen):
    stars, day = table_with(kitgen).rules.star_map, date(3025, 1, 1)
    worlds = ("Detour", "Brightwater", "Faraway")
    assert [stars.is_interior(stars.find(name), day) for name in worlds] == [False] * 3
    assert stars.is_interior(stars.find("Galatea"), day)


def test_a_listing_keeps_its_figures_for_a_machine_without_the_index(kitgen):
    table = table_with(kitgen)
    deer = specify(table.rules, "Mule Deer MD-1")
    key = offer_unit(table.turn, table.company, deer, deer.price, "a dealer")
    assert table.company.holdings.market[key].machine == deer


def test_play_goes_on_without_the_index(kitgen):
    kitgen("advance --auto --months 1")
    shutil.rmtree(kitgen.folder / "megamek")
    assert "MegaMek index is missing" in kitgen("advance --auto --months 1").stderr


def test_a_damaged_index_is_named(kitgen):
    next((kitgen.folder / "megamek").glob("*.sqlite")).write_bytes(b"junk" * 100)
    assert "The index is damaged" in kitgen.refused("company travel Dusk")


def test_a_zipped_install_replaces_the_last_and_undo_brings_that_back(kitgen, tmp_path):
    files = FILES | {"data/mekfiles/own.mtf": OLD_MTF.replace(":30", ":20")}
    (tmp_path / "hq.zip").write_bytes(zipped({f"hq/{name}": v for name, v in files.items()}))
    before = kitgen.files()
    kitgen(f"import megamek '{tmp_path / 'hq.zip'}' --dry-run")
    assert kitgen.files() == before
    kitgen(f"import megamek '{tmp_path / 'hq.zip'}'")
    assert specify(table_with(kitgen).rules, "Mule Deer MD-1").tons == 20
    kitgen("undo")
    assert specify(table_with(kitgen).rules, "Mule Deer MD-1").tons == 30


def test_the_wrong_folder_changes_nothing(kitgen, tmp_path):
    assert "no such folder" in kitgen.refused(f"import megamek '{tmp_path / 'nowhere'}'")
    assert "holds no units" in kitgen.refused(f"import megamek '{kitgen.folder}'")
