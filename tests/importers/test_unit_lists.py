import shutil
from xml.etree.ElementTree import Element, SubElement, fromstring, tostring

import pytest

from kitgen.app.exporting.force import battle_force_files
from kitgen.app.session import open_session
from kitgen.importers.entity import read_entity, state_of
from kitgen.model.units import Machine
from tests.cli.running import Shell, found_wolves, go_to_battle

LIST = """<?xml version="1.0" encoding="UTF-8"?>
<unit version="0.49.19">
  <entity chassis="Locust" model="LCT-1V" type="Biped" externalId="abc">
    <pilot name="Ada &quot;Dash&quot; Roe & <Co>" gunneryL="2" gunneryM="3" gunneryB="3"
      piloting="4" hits="2" advantages="sniper" edge="edge 1"/>
    <location index="1"> Center Torso <armor points="4"/></location>
    <Force force="Company|0||Scouts|1||"/>
  </entity>
  <entity chassis="Griffin" model="GRF-1N (Mine)" type="Biped">
    <crew><crewMember slot="0" name="Bo Lind" gunnery="4" piloting="5"/></crew>
  </entity>
  <entity chassis="Mystery Tank" type="Hover"/>
  <entity chassis="MechWarrior" model="Bo Lind" type="Leg"/>
</unit>"""


@pytest.fixture(scope="module")
def at_battle(tmp_path_factory):
    kitgen = found_wolves(tmp_path_factory.mktemp("battle"))
    return kitgen.folder, go_to_battle(kitgen)


@pytest.fixture
def kitgen(at_battle, tmp_path):
    return Shell(shutil.copytree(at_battle[0], tmp_path / "wolves"))


def wolves(kitgen):
    return open_session(kitgen.folder).campaign.companies["wolves"]


def hit(index, *slots):
    marks = "".join(f'<slot index="{slot}" type="System" isHit="true"/>' for slot in slots)
    return f'<location index="{index}">{marks}</location>'


def lost(index):
    return f'<location index="{index}" isDestroyed="true"/>'


@pytest.mark.parametrize(
    ("movement", "marks", "state"),
    [
        (
            "Biped",
            '<location index="2"><slot index="1" type="Ammo" shots="0"/></location>',
            "undamaged",
        ),
        ("Biped", '<location index="2"><armor points="Destroyed"/></location>', "light"),
        ("Biped", '<location index="2"><armor points="3" type="Internal"/></location>', "heavy"),
        ("Biped", hit(1, 1), "heavy"),
        ("Biped", hit(1, 1) + hit(2, 1), "crippled"),
        ("Biped", hit(1, 4), "crippled"),
        ("Biped", '<location index="5"><blownOff/></location>', "crippled"),
        ("Biped", hit(1, 4, 5), "inoperable"),
        ("Biped", hit(1, 1, 2, 8), "inoperable"),
        ("Biped", lost(0), "inoperable"),
        ("Biped", lost(6) + lost(7), "inoperable"),
        ("Biped", '<pilot ejected="true"/>', "inoperable"),
        ("Biped", lost(1), "destroyed"),
        ("Tracked", '<motive damage="1" penalty="2"/>', "heavy"),
        ("Tracked", '<movement speed="immobile"/><motive damage="4"/>', "inoperable"),
        ("Tracked", lost(5), "crippled"),
        ("VTOL", lost(5), "inoperable"),
        ("Tracked", lost(3), "destroyed"),
        ("Aerodyne", '<structural integrity="0"/>', "destroyed"),
        ("Leg", '<location index="0"><armor points="Destroyed"/></location>', "undamaged"),
        ("Leg", '<location index="0"><armor points="9" type="Internal"/></location>', "heavy"),
        ("Leg", '<location index="0"><armor points="0" type="Internal"/></location>', "destroyed"),
    ],
)
def test_a_record_sheet_becomes_the_booklets_state(movement, marks, state):
    xml = f'<entity chassis="X" type="{movement}">{marks}</entity>'
    entity = read_entity(fromstring(xml.replace("blownOff", "blownoff")))
    assert state_of(entity, Machine(name="X", kind=entity.kind, tons=50, walk=5)) == state


def test_a_force_joins_and_its_export_reads_back_equal(kitgen, tmp_path):
    (tmp_path / "in.mul").write_text(LIST)
    said = kitgen(f"import force {tmp_path / 'in.mul'}")
    assert "does not know the Mystery Tank" in said.stderr
    company = wolves(kitgen)
    locust = company.units["locust-lct-1v"]
    ada = company.pilot_of(locust)
    assert (locust.tons, locust.state, locust.lance) == (20, "light", "scouts")
    assert (ada.name, ada.skills, ada.hits) == ('Ada "Dash" Roe & <Co>', (2, 4), 2)
    assert company.units["griffin-grf-1n-mine"].tons == 55
    assert len(company.units) == 4 + 3

    out = tmp_path / "out.mul"
    kitgen(f"export force --format mul --out {out}")
    assert "no unit that is new" in kitgen.refused(f"import force {out}")
    (tmp_path / "doctor.csv").write_text("name,role\nOda Pike,Doctor\n")
    Shell(tmp_path)(f"new other --roster {tmp_path / 'doctor.csv'}")
    other = Shell(tmp_path / "other")
    other(f"import force {out}")
    assert other("export force").stdout == out.read_text("utf-8")


def test_players_get_only_their_own_side(kitgen, at_battle):
    session, battle = open_session(kitgen.folder), at_battle[1]
    assert list(battle_force_files(session, battle, "players")) == [f"{battle}-own.mul"]
    files = battle_force_files(session, battle, "gm")
    enemies = [read_entity(e) for e in fromstring(files[f"{battle}-enemy-gm.mul"])]
    assert [(e.name, e.pilot.gunnery, e.pilot.piloting) for e in enemies] == [
        (u.name, u.gunnery, u.piloting) for u in session.campaign.battles[battle].enemies.values()
    ]
    own = fromstring(kitgen(f"export force {battle} --for players").stdout_bytes)
    assert [e.get("chassis") for e in own] == [
        "Griffin",
        "Wolverine",
        "Phoenix Hawk",
        "Scrapheap SCR-1",
    ]
    assert kitgen(f"export force {battle} --for gm").stdout_bytes == files[f"{battle}-enemy-gm.mul"]
    assert "GM alone" in kitgen.refused("export force --side enemy --for players")


def record(kitgen, tmp_path, *, ids=True):
    """The Griffin kills E1 and loses an arm. The Wolverine's pilot ejects, and is hurt on foot."""
    own, enemy = (
        list(fromstring(kitgen(f"export force --side {side}").stdout_bytes))
        for side in ("own", "enemy")
    )
    own[0].append(fromstring(lost(4)))
    own[1].find("pilot").set("ejected", "true")
    walker = Element("entity", chassis="Pilot", model="Ivo Rask", type="Leg")
    SubElement(walker, "pilot", own[1].find("pilot").attrib, hits="3")
    root = Element("record", version="0.50.06")
    SubElement(root, "survivors").extend([own[0], *own[2:], walker])
    SubElement(root, "salvage").extend([own[1], *enemy])
    kills = SubElement(root, "kills")
    for killed in (f"{enemy[0].get('chassis')} {enemy[0].get('model')} #2", "Pilot E1"):
        SubElement(kills, "kill", killed=f"{killed} (Bot)", killer=own[0].get("externalId"))
    for element in () if ids else root.iter():
        element.attrib.pop("externalId", None)
    (tmp_path / "after.mul").write_bytes(tostring(root))
    return tmp_path / "after.mul"


def unit_results(kitgen):
    [battle] = (b for b in open_session(kitgen.folder).campaign.battles.values() if b.result)
    return {
        (battle.friends | battle.enemies)[key].tag: (
            unit_result.state,
            unit_result.hits,
            unit_result.kills,
            unit_result.ejected,
        )
        for key, unit_result in battle.result.unit_results.items()
        if unit_result.state != "undamaged"
    }


def test_a_record_is_previewed_entered_and_amended(kitgen, tmp_path):
    file, before = record(kitgen, tmp_path), kitgen.files()
    assert "does not record who won" in kitgen.refused(f"battle report --from {file}")
    said = kitgen(f"battle report --from {file} --result victory --dry-run")
    assert "A1 Griffin GRF-1N: crippled, 1 kill." in said.stdout
    assert kitgen.files() == before

    kitgen(f"battle report --from {file} --result victory --damage voss=light")
    fought = {
        "A1": ("crippled", 0, 1, False),
        "A2": ("inoperable", 3, 0, True),
        "E1": ("inoperable", 0, 0, False),
    }
    assert unit_results(kitgen) == fought | {"A1": ("light", 0, 1, False)}
    assert "battle amend" in kitgen.refused(f"battle report --from {file} --result victory")
    kitgen(f"battle amend --from {file}")
    assert unit_results(kitgen) == fought
    assert wolves(kitgen).units["griffin-grf-1n"].state == "crippled"


def test_a_record_without_ids_is_matched_by_name_and_says_so(kitgen, tmp_path):
    said = kitgen(f"battle report --from {record(kitgen, tmp_path, ids=False)} --result victory")
    assert "Matched by name" in said.stderr
    assert unit_results(kitgen)["A2"] == ("inoperable", 3, 0, True)


def test_another_battles_record_is_refused(kitgen, tmp_path):
    file = record(kitgen, tmp_path)
    file.write_text(file.read_text().replace("6b697467-", "6b697467-0"))
    assert "from another battle" in kitgen.refused(f"battle report --from {file} --result victory")
    file.write_text(LIST)
    assert "None of the company's units" in kitgen.refused(f"battle report --from {file}")
