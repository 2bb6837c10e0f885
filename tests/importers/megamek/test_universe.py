"""Planets and factions, in each of MekHQ's layouts."""

from datetime import date

import pytest

from kitgen.importers.megamek.universe import chart
from kitgen.storage.pack_data import faction_ids, starter_map
from tests.importers.megamek.installs import FILES, planets, read

PLANETS = """<Planets><planet><id>Old (New 3040+)</id><XCOOD>1.5</XCOOD><ycood>-700</ycood>
<faction>UND</faction><event><date>3030-06-01</date><faction>DC,FS</faction></event>
<event><date>2700-01-01</date><faction>DC</faction></event></planet></Planets>"""
RENAMES = """<planets><planet><id>Old (New 3040+)</id>
<event><date>0000-01-01</date><name>Old</name></event>
<event><date>3040-01-01</date><name>New</name></event></planet></planets>"""
SYSTEMS = """<systems><system><id>Old (New 3040+)</id><xcood>1.5</xcood><ycood>-700</ycood>
<primarySlot source="canon">2</primarySlot><planet><name>Rock</name><sysPos>1</sysPos></planet>
<planet><name source="canon">Old</name><sysPos>2</sysPos></planet></system></systems>"""
EVENTS = """<systems><system><id>Old (New 3040+)</id><planet><sysPos>2</sysPos>
<event><date>2700-01-01</date><faction source="canon">DC</faction></event>
<event><date>3030-06-01</date><faction>DC,FS</faction></event>
<event><date>3040-01-01</date><name>New</name></event></planet></system></systems>"""
SYSTEM = """\
id: Old (New 3040+)
xcood: 1.5
ycood: -700
primarySlot: {source: canon, value: 2}
planet:
  - {name: Rock, sysPos: 1, event: [{date: '2700-01-01', faction: [LA]}]}
  - name: {source: canon, value: Old}
    sysPos: {source: canon, value: 2}
    event:
      - {date: '2700-01-01', faction: {source: canon, value: [DC]}}
      - {date: '3030-06-01', faction: [DC, FS]}
      - {date: '3040-01-01', name: New}
"""


def drawn(folder, files, year=3025):
    return chart(read(folder, files).universe, starter_map(), faction_ids(), date(year, 1, 1))


@pytest.mark.parametrize(
    "files",
    [
        {"universe/planets.xml": PLANETS, "universe/planets/0999_namechanges.xml": RENAMES},
        {"universe/systems.xml": SYSTEMS, "universe/system_events.xml": EVENTS},
        {"universe/planetary_systems/Old.yml": SYSTEM},
    ],
)
def test_each_layout_gives_the_same_world(tmp_path, files):
    early, late = drawn(tmp_path, files), drawn(tmp_path, files, 3050)
    world = early.worlds[0]
    assert (world.name, late.worlds[0].name, world.position) == ("Old", "New", (1.5, -700))
    assert early.spellings["new"] == early.spellings["old-new-3040"] == 0
    assert world.owners(date(2600, 1, 1)) == []
    assert world.owners(date(3030, 5, 31)) == ["draconis-combine"]
    assert world.owners(date(3030, 6, 1)) == ["draconis-combine", "federated-suns"]


def test_of_two_namesakes_the_one_on_our_map_takes_the_bare_name(tmp_path):
    x, y = starter_map().worlds[starter_map().find("Alphard")].position
    twins = {"Alphard (MH)": (x, y, "MH"), "Alphard (FWL)": (0, -99, "FWL")}
    found = drawn(tmp_path, {"planets.xml": planets(twins)})
    assert [world.name for world in found.worlds[:2]] == ["Alphard", "Alphard (FWL)"]
    assert found.spellings["alphard"] == 0
    assert len(found.worlds) == len(starter_map().worlds) + 1


def test_a_jump_reaches_thirty_light_years_and_no_more(tmp_path):
    line = {"A": (0, 900, "DC"), "B": (18, 924, "DC"), "C": (48.01, 924, "DC")}
    links = drawn(tmp_path, {"planets.xml": planets(line)}).links
    assert [link for link in links if min(link) < 3] == [(0, 1)]


def test_a_faction_that_we_lack_gets_its_name_from_the_folder(tmp_path):
    assert drawn(tmp_path, FILES).realms["zed-zone"] == "Zed Zone"


@pytest.mark.parametrize(
    ("name", "text", "cause"),
    [
        ("planets.xml", PLANETS[:150], "planets.xml:2: It is cut short"),
        ("planets.xml", PLANETS.replace("1.5", "nan"), "has the xcood 'nan'"),
        ("planets.xml", PLANETS.replace("3030-06-01", "soon"), "has an event dated 'soon'"),
        ("planets.xml", "<planets>" + "<a>" * 5000, "nested too deeply"),
        ("system.yml", "a: " + "[" * 50 + "]" * 50, "nested too deeply"),
        ("system.yml", "id: [x\nb: }", "not sound YAML"),
    ],
    ids=range(6),
)
def test_a_faulty_file_is_named(tmp_path, name, text, cause):
    (problem,) = read(tmp_path, {name: text}).skipped
    assert cause in str(problem)
