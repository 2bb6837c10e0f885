"""The ships on a roster become the company's own."""

import pytest
import yaml

from kitgen.importers.roster import read_roster
from kitgen.model.errors import KitgenError
from tests.cli.running import Shell
from tests.importers.test_ledger_shapes import saved, told
from tests.playing import rules

JO = "Jo Ito,Wasp WSP-1A"

SHIPS = {
    "called one": (f"Name,Mech|{JO}|,Leopard DropShip", ["Leopard"]),
    "by its class alone": (f"Name,Mech|{JO}|,Union", ["Union"]),
    "with its captain": (f"Name,Mech|{JO}|Al Roe,Union-class Dropship", ["Union"]),
    "with a name": (f"Name,Mech|{JO}|,Leopard CV “Dog House”", ["Dog House, Leopard CV"]),
    "by its kind": (f"Name,Unit,Type|{JO},Mech|,Excalibur,DropShip", ["Excalibur"]),
    "left out of the total": (f"Name,Mech,Tons|{JO},20|,Fury,1900 t|Total,,20", ["Fury"]),
    "in the total": (f"Name,Mech,Tons|{JO},20|,Fury,1900|Total,,1920", ["Fury"]),
    "under a heading": (f"Name,Mech|{JO}|Transport,|,Invader JumpShip", ["Invader"]),
    "in a table of their own": (
        f"Name,Mech,|{JO},||DropShips,,|Name,Class,Crew|Penny,Leopard,9|Lion Heart,Mule,20",
        ["Penny, Leopard", "Lion Heart, Mule"],
    ),
    "headed by ship": (f"Name,Mech,|{JO},||Ship,Class,Tons|Penny,Union,3500", ["Penny, Union"]),
    "one to a line": (f"Name,Mech|{JO}|Ships,|Penny (Union class),", ["Penny, Union"]),
    "of an unknown class": (f"Name,Mech|{JO}|,Black Eagle DropShip", ["Black Eagle"]),
    "its crew": (f"Name,Mech,Role|{JO},|,Union,|Al Roe,,DropShip pilot", ["Union"]),
    "lost": (f"Name,Mech|{JO}|Losses,|,Leopard DropShip", []),
    "the one that a pilot rides in": (f"Name,Mech,Ship|{JO},Leopard", []),
}


@pytest.mark.parametrize("shape", SHIPS)
def test_a_ships_row_is_a_ship_and_neither_a_person_nor_a_unit(tmp_path, shape):
    rows, expected = SHIPS[shape]
    roster = read_roster(saved(tmp_path, rows), rules(), told())
    assert [ship.title for ship in roster.ships] == expected
    assert [(row.person.name, row.unit.name) for row in roster.rows] == [("Jo Ito", "Wasp WSP-1A")]


@pytest.mark.parametrize("unit", ["Excalibur,70", "Union,55", "Scout Car,10"])
def test_a_unit_with_a_ships_name_stays_a_unit(tmp_path, unit):
    roster = read_roster(saved(tmp_path, f"Name,Mech,Tons|Al Roe,{unit}"), rules(), told())
    assert (len(roster.rows), roster.ships) == (1, [])


def test_a_ship_that_may_be_somebody_elses_is_asked_about(tmp_path):
    path = saved(tmp_path, f"Name,Mech,Notes|{JO},|,Union,leased from Davion")
    with pytest.raises(KitgenError, match="may not own"):
        read_roster(path, rules(), told())
    assert read_roster(path, rules(), told("row 3=skip")).ships == []
    assert len(read_roster(path, rules(), told("row 3=keep")).ships) == 1


def test_ships_join_at_the_founding_and_only_new_ones_at_a_later_import(tmp_path):
    def ships():
        campaign = yaml.safe_load((kitgen.folder / "campaign.yaml").read_text("utf-8"))
        return campaign["companies"]["wolves"]["holdings"]["ships"]

    rows = f"Name,Mech,Crew|{JO},|,Leopard “Penny”,11"
    kitgen = Shell(tmp_path / "wolves")
    kitgen(f"new '{kitgen.folder}' --roster '{saved(tmp_path, rows)}' --seed 1")
    assert [ships()["penny"][figure] for figure in ("tons", "mech_bays", "crew")] == [1900, 4, 11]
    assert "already matches" in kitgen(f"import roster '{saved(tmp_path, rows)}'").stdout
    kitgen(f"import roster '{saved(tmp_path, f'{rows}|,Leopard,')}'")
    assert list(ships()) == ["penny", "leopard"]
