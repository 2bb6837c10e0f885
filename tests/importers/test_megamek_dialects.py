"""Unit lists as MegaMek's and MekBay's own code writes and reads them."""

import base64
import csv
import gzip
import shutil
from itertools import product
from xml.etree.ElementTree import fromstring, tostring

import pytest

from kitgen.app.megamek_names.abilities import abilities_for, option_for
from kitgen.app.megamek_names.ships import ship_kind
from kitgen.app.megamek_names.terms import chassis_and_model
from kitgen.importers.entity import Entity, state_of
from kitgen.importers.unit_list import read_unit_list
from kitgen.model.units import Machine
from kitgen.packs.base.roster.abilities import ability_names
from kitgen.packs.base.roster.crews import outfit
from kitgen.rules.ship_classes import ship_classes
from tests.cli.running import Shell, found_wolves, go_to_battle
from tests.importers.test_unit_lists import lost, record, unit_results, wolves
from tests.playing import rules
from tests.shared_files import shared

SLAIN = '<location index="0"> Troopers <armor points="0" type="Internal"/></location>'
MEKBAY_CREW = '<crew crewType="{}"><crewMember slot="0" name="Bo" gunnery="4" piloting="5"/></crew>'
TANK = MEKBAY_CREW.format("crew")


@pytest.fixture(scope="module")
def at_battle(tmp_path_factory):
    kitgen = found_wolves(tmp_path_factory.mktemp("battle"))
    go_to_battle(kitgen)
    return kitgen.folder


@pytest.fixture
def kitgen(at_battle, tmp_path):
    return Shell(shutil.copytree(at_battle, tmp_path / "wolves"))


def listed(folder, entities):
    (folder / "in.mul").write_text(f'<unit version="0.50.06">{entities}</unit>', "utf-8")
    return folder / "in.mul"


def gone(index, text):
    return f'<location index="{index}" isDestroyed="true"> {text}\n</location>'


def named(index, *names):
    slots = (f'<slot index="9" type="{name}" isHit="true"/>' for name in names)
    return f'<location index="{index}">{"".join(slots)}</location>'


SHEETS = [
    ("Tracked", '<motive damage="4" penalty="0"/>', "inoperable"),
    ("Tracked", '<motive damage="3" penalty="3"/>', "heavy"),
    ("Tracked", '<turretlock direction="2"/>', "heavy"),
    ("Tracked", '<location index="1"><stabilizer isHit="true"/></location>', "heavy"),
    ("Aerodyne", '<acriticals lifeSupport="none"/>', "heavy"),
    ("Aerodyne", '<acriticals engine="1"/>', "heavy"),
    ("Aerodyne", '<acriticals engine="2"/>', "crippled"),
    ("Aerodyne", '<acriticals engine="3"/>', "inoperable"),
    ("Quad", lost(6) + lost(7), "crippled"),
    ("Quad", lost(4) + lost(6) + lost(7), "inoperable"),
    ("Jump", '<pilot size="2"/>' + lost(1), "heavy"),
    ("Jump", '<pilot size="2"/>' + lost(1) + lost(2), "destroyed"),
    # MekBay's
    ("Biped", named(1, "Gyro"), "crippled"),
    ("Biped", named(1, "XL Fusion Engine") + named(3, "XL Fusion Engine"), "crippled"),
    ("Biped", named(1, "Engine", "Engine", "Engine"), "inoperable"),
    ("Biped", named(0, "Cockpit"), "inoperable"),
    ("Biped", named(1, "Medium Laser", "Heat Sink", "Jump Jet"), "heavy"),
    ("Quad", gone(9, "Front Right Leg") + gone(11, "Rear Right Leg") + gone(12, "Rear Left Leg"),
     "inoperable"),
    ("Tracked", TANK + gone(0, "TU"), "crippled"),
    ("Tracked", TANK + gone(2, "Right Torso"), "crippled"),
    ("Tracked", TANK + gone(0, "FR") + '<location index="0"> RS<armor points="3"/></location>',
     "destroyed"),
    ("VTOL", TANK + gone(0, "RO"), "inoperable"),
    ("Jump", gone(0, "T1"), "heavy"),
    ("Aerodyne", gone(0, "Structural Integrity"), "destroyed"),
]  # fmt: skip


@pytest.mark.parametrize(("movement", "marks", "state"), SHEETS)
def test_a_sheet_gives_the_booklets_state(tmp_path, movement, marks, state):
    file = listed(tmp_path, f'<entity chassis="X" type="{movement}">{marks}</entity>')
    (entity,) = read_unit_list(file).units
    assert state_of(entity, Machine(name="X", kind=entity.kind, tons=50, walk=4)) == state


@pytest.mark.parametrize(("section", "marks"), [("salvage", SLAIN), ("devastated", "")])
def test_a_pilot_who_is_shot_on_foot_is_killed(kitgen, tmp_path, section, marks):
    file = record(kitgen, tmp_path)
    root = fromstring(file.read_bytes())
    walker = root.find("survivors/entity[@chassis='Pilot']")
    root.find("survivors").remove(walker)
    walker.set("chassis", "MechWarrior")
    del walker.find("pilot").attrib["hits"]
    walker.extend(fromstring(f"<marks>{marks}</marks>"))
    root.append(fromstring(f"<{section}/>"))
    root[-1].append(walker)
    file.write_bytes(tostring(root))

    kitgen(f"battle report --from {file} --result victory")
    assert [dead.name for dead in wolves(kitgen).fallen] == ["Ivo Rask"]


def test_a_mekbay_list_leaves_typed_wounds_alone(kitgen, tmp_path):
    kitgen("battle report --result victory --damage A1=heavy --hits A1=2 --ejected A2")
    root = fromstring(kitgen("export force").stdout_bytes)
    root.set("version", "mekbay-1.4.0")
    root[0].append(fromstring(gone(4, "Right Arm")))
    for element in root.iter():
        element.attrib.pop("hits", None)
    (tmp_path / "bay.mul").write_bytes(tostring(root))

    assert "MekBay" in kitgen(f"battle amend --from {tmp_path / 'bay.mul'}").stderr
    assert unit_results(kitgen)["A1"] == ("crippled", 2, 0, False)


def test_ships_join_the_fleet_with_each_guess_named(kitgen, tmp_path):
    ships = [
        ("Invader JumpShip", "(2631)", "Aerodyne", ""),
        ("Triumph", "(2593)", "Aerodyne", ""),
        ("Fortress", "(2613)", "Spheroid", '<pilot size="42"/>'),
        ("Sky Barge", "Mk I", "Aerodyne", '<transportBay index="1"/>'),
        ("Aegis Heavy Cruiser", "(2372)", "Aerodyne", '<KF integrity="16"/>'),
        ("Leopard", "'Pocket Warship'", "Aerodyne", MEKBAY_CREW.format("vessel")),
        ("Sparrowhawk", "SPR-H5", "Aerodyne", ""),
    ]
    form = '<entity chassis="{}" model="{}" type="{}">{}</entity>'
    said = kitgen(f"import force {listed(tmp_path, ''.join(form.format(*s) for s in ships))}")

    company = wolves(kitgen)
    invader, triumph, fortress, barge, aegis, leopard = company.holdings.ships.values()
    assert (invader.kind, invader.tons, invader.collars) == ("jumpship", 152_000, 3)
    assert (triumph.kind, triumph.tons) == ("dropship", 8600)
    assert triumph.price == 381_000_000  # 8,600 tons at an Overlord's 430 million for 9,700
    assert (fortress.tons, fortress.crew) == (6000, 42)
    assert (barge.kind, aegis.kind, leopard.kind) == ("dropship", "warship", "dropship")
    assert company.units["sparrowhawk-spr-h5"].kind == "fighter"
    assert "Fortress (2613), kitgen guesses the price and bays" in said.stderr
    assert "Sky Barge Mk I, kitgen guesses the tonnage, price, crew and bays" in said.stderr


def test_a_crew_of_no_size_has_the_usual_number_as_an_estimate(kitgen, tmp_path):
    pilot = '<pilot name="{}" gunnery="4" piloting="5"{}/>'
    units = [
        ("Foot Platoon (Rifle)", "Leg", pilot.format("Al", "")),
        ("Jump Platoon (Laser)", "Jump", pilot.format("Cy", ' size=""')),
        ("Manticore Heavy Tank", "Tracked", TANK),
        ("Field Gunners (AC5)", "Tracked", pilot.format("Di", ' size="20"')),
        ("Elemental Battle Armor [Laser](Sqd5)", "Jump", pilot.format("Ed", "")),
    ]
    form = '<entity chassis="{}" type="{}">{}</entity>'
    said = kitgen(f"import force {listed(tmp_path, ''.join(form.format(*u) for u in units))}")

    people = list(wolves(kitgen).people.values())[-5:]
    assert [(p.role, p.crew, "estimate" in p.notes) for p in people] == [
        ("infantry", 28, True),
        ("infantry", 21, True),
        ("vehicle-crew", 60 // 15, True),
        ("infantry", 20, False),
        ("battle-armor", 5, False),
    ]
    assert said.stderr.count("is an estimate") == 3


def test_a_custom_unit_has_the_figures_of_the_file_that_it_carries(kitgen, tmp_path):
    mtf = "chassis:Junker\nmodel:J-1\nConfig:Biped\nmass:85\nwalk mp:3\njump mp:2\n"
    data = base64.b64encode(gzip.compress(mtf.encode())).decode()
    entity = f"""<entity chassis="Junker" model="J-1" type="Biped" camoCategory="Black & Blue/"
        quirks="Easy to Maintain"><pilot name="Al" gunnery="4" piloting="5" implants="vdni"/>
        <construction_data filename="j.mtf">\n{data}\n</construction_data></entity>
        <entity chassis="Pods/Lifeboats from " model="Union (2708)" type="Aerodyne"/>
        <pilot name="Spare" gunnery="4" piloting="5"/>"""
    said = kitgen(f"import force {listed(tmp_path, entity)}")

    company = wolves(kitgen)
    unit = company.units["junker-j-1"]
    assert (unit.tons, unit.walk, unit.jump, unit.quirks) == (85, 3, 2, ["easy-to-maintain"])
    assert company.pilot_of(unit).notes == "Implants: vdni."
    assert len(company.units) == 5
    assert not company.holdings.ships
    assert "1 pilot with no unit" in said.stderr


@pytest.mark.parametrize(
    ("ability", "option"),
    [
        ("Single Weapon Specialist (medium laser)", "weapon_specialist Medium Laser"),
        ("Weapon Specialist (er large laser)", "weapon_specialist ER Large Laser"),
        ("Single Weapon Specialist (LRM-20)", "weapon_specialist LRM 20"),
        ("Single Weapon Specialist (ac10)", "weapon_specialist AC/10"),
        ("Single Weapon Specialist (LB 10-X AC)", "weapon_specialist LB 10-X AC"),
        ("Single Weapon Specialist (Rotary AC/5)", "weapon_specialist Rotary AC/5"),
        ("Natural Aptitude (Gunnery)", "aptitude_gunnery"),
        ("Natural Aptitude (Piloting)", "aptitude_piloting"),
        ("Laser Specialist", "specialist Energy"),
        ("Terrain Master (Frogman)", "tm_frogman"),
        ("Single Weapon Specialist", None),
        ("Anti-Mech", None),
    ],
)
def test_an_ability_is_an_option_that_megamek_has_or_is_left_out(ability, option):
    assert option_for(ability) == option
    assert not option or option_for(*abilities_for(rules(), [option])) == option


def test_megamek_has_every_ability_of_the_rules():
    unnamed = [label for label in ability_names(rules()).values() if not option_for(label)]
    assert unnamed == ["Single Weapon Specialist"]  # until it has a weapon


@pytest.mark.parametrize(
    ("name", "today"),
    [
        ("Kodiak (Standard)", "Kodiak"),
        ("Unheard Of Tank (Standard)", "Unheard Of Tank"),
        ("Timber Wolf Prime", "Mad Cat (Timber Wolf) Prime"),
        ("Koshi (Standard) 2", "Koshi (Standard) 2"),
    ],
)
def test_a_unit_is_exported_under_todays_name(name, today):
    assert " ".join(chassis_and_model(rules(), name)).strip() == today


def test_an_export_has_ships_by_class_and_names_what_it_cannot_carry(tmp_path):
    kitgen = found_wolves(tmp_path)
    kitgen("ship add union --name Kettle")
    kitgen("person set voss --ability Anti-Mech")
    kitgen("unit set griffin --state light")
    said = kitgen("export force")

    *_, ship = fromstring(said.stdout_bytes)
    assert (ship.get("chassis"), ship.get("model")) == ("Union", "(2708)")
    assert "advantages" not in said.stdout
    for words in ("Anti-Mech (Mara Voss)", "sheets of Griffin GRF-1N", "has Scrapheap SCR-1"):
        assert words in said.stderr


def test_a_battles_dropship_is_exported_by_its_class(tmp_path):
    kitgen = found_wolves(tmp_path, "--option dropships=on")
    kitgen("ship add union --name Kettle")
    kitgen("contract add --mission garrison-duty --started 3024-12-15")
    kitgen("battle add stand-up --lance alpha --roll dropship.use=1")
    lists = "".join(kitgen(f"export force --side {side}").stdout for side in ("own", "allies"))
    assert 'chassis="Union"' in lists
    assert "Kettle" not in lists


def test_megamek_has_our_ships_and_platoons_and_no_fighter_is_taken_for_a_ship():
    with shared("formats/reference/units.csv").open(encoding="utf-8") as file:
        units = {(row["chassis"], row["model"]): row for row in csv.DictReader(file)}
    for each in ship_classes(rules()).values():
        row = units[each.chassis, f"({each.year})"]
        assert (row["motive"].lower(), int(row["tons"])) == (
            each.shape,
            each.tons or int(row["tons"]),
        )
    tables = (rules().column(f"infantry.{name}").rows for name in ("movement", "weapons"))
    for legs, weapon in product(*tables):
        assert chassis_and_model(rules(), outfit(rules(), legs.key, weapon.key).name) in units
    fighters = (key for key, row in units.items() if row["type"] in ("Aero", "ConvFighter"))
    assert [key for key in fighters if ship_kind(rules(), Entity(*key, "aerodyne"))] == []
