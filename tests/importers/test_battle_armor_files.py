"""Battle armor in each kind of file."""

from pathlib import Path
from xml.etree.ElementTree import SubElement, fromstring, tostring

import pytest

from kitgen.app.session import open_session
from kitgen.importers.megamek.units import read_blk
from tests.cli.running import Shell
from tests.importers.test_mekhq import OLD, imported
from tests.shared_files import shared

POINT = "elemental-battle-armor-laser-sqd5"
ROSTER = """Name,Role,Unit,Lance,Rank
Ada Voss,MechWarrior,Timber Wolf Prime,Command,Captain
Bo Lind,MechWarrior,Atlas AS7-D,Command,
Cy Park,MechWarrior,Wasp WSP-1A,Command,
Fang,Battle Armour Trooper,Elementals,Command,
Dee,,Gnome Battle Armor (Sqd4),,
"""


def company_in(folder):
    return next(iter(open_session(folder).campaign.companies.values()))


def squads_in(folder):
    company = company_in(folder)
    return [
        (unit.suits, unit.suits_lost, unit.state, troopers.role, troopers.crew)
        for unit in company.units.values()
        if unit.kind == "battle-armor" and (troopers := company.pilot_of(unit))
    ]


def founded(folder: Path, roster=ROSTER):
    folder.mkdir(exist_ok=True)
    (folder / "roster.csv").write_text(roster, encoding="utf-8")
    Shell(folder)(f"new game --date 3075-01-01 --seed 1 --roster '{folder / 'roster.csv'}'")
    return Shell(folder / "game"), folder / "game"


def test_a_roster_and_a_unit_list_carry_squads_both_ways(tmp_path):
    kitgen, game = founded(tmp_path)
    whole = [(5, 0, "undamaged", "battle-armor", 5), (4, 0, "undamaged", "battle-armor", 4)]
    assert squads_in(game) == whole
    _, again = founded(tmp_path / "again", kitgen("export roster --format csv").stdout)
    assert squads_in(again) == whole

    kitgen("unit set elemental --suits-lost 2")
    kitgen(f"export force --out '{tmp_path / 'own.mul'}'")
    other, folder = founded(tmp_path / "other", "Name,Unit\nJo Ito,Wasp WSP-1A\n")
    other(f"import force '{tmp_path / 'own.mul'}'")
    assert squads_in(folder) == [(5, 2, "heavy", "battle-armor", 5), whole[1]]


def test_megameks_record_gives_the_suits_lost_and_an_amendment_corrects_them(tmp_path):
    kitgen, game = founded(tmp_path)
    kitgen("battle add --contract none --enemy 'Locust LCT-1V'")
    own = fromstring(kitgen("export force --side own").stdout)
    for trooper in "135":
        squad = own.find("entity[@chassis='Elemental Battle Armor']")
        SubElement(squad, "location", index=trooper, isDestroyed="true")
    (tmp_path / "after.mul").write_bytes(tostring(own))
    kitgen(f"battle report --result victory --from '{tmp_path / 'after.mul'}'")
    assert squads_in(game)[0][:3] == (5, 3, "crippled")
    kitgen("battle amend --suits-lost fang=1 --damage fang=heavy")
    assert squads_in(game)[0][:3] == (5, 1, "heavy")


@pytest.mark.parametrize("model", ["[Laser]", "[Laser](Sqd5)"])
def test_a_mekhq_save_keeps_its_squads(tmp_path, model):
    troopers = "".join(
        f'<person id="t{n}"><name>Toad {n}</name><primaryRole>7</primaryRole>'
        "<skill><type>Gunnery/Battlesuit</type><level>4</level></skill></person>"
        for n in range(5)
    )
    squad = (
        f'<unit id="u-ba"><entity chassis="Elemental Battle Armor" model="{model}" type="Jump">'
        '<location index="2" isDestroyed="true"/></entity>'
        + "".join(f"<driverId>t{n}</driverId><gunnerId>t{n}</gunnerId>" for n in range(5))
    )
    save = OLD.replace("</personnel>", f"{troopers}</personnel>")
    imported(tmp_path, save.replace("<units>\n", f"<units>\n{squad}</unit>", 1))
    assert squads_in(tmp_path / "game") == [(5, 1, "heavy", "battle-armor", 5)]


@pytest.mark.parametrize(
    ("file", "suits"), [("Elemental BA [Laser] (Sqd5)", 5), ("Gnome BA (Sqd4)", 4)]
)
def test_megameks_own_files_give_the_size_of_a_squad(file, suits):
    design = read_blk(shared(f"formats/samples/blk/2025/{file}.blk").read_text(encoding="utf-8"))
    assert (design.kind, design.suits, design.tons) == ("battle-armor", suits, suits)
