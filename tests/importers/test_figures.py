"""Alpha Strike's figures, as spreadsheets and army builders give them."""

import csv
import json

import pytest

from kitgen.importers.figures import read_figures
from kitgen.model.errors import KitgenError
from kitgen.model.sheet_reading import SheetReading
from tests.cli.running import Shell
from tests.packs.alpha_strike.striking import found
from tests.shared_files import shared

NAME = "Scrapheap SCR-1"
CARD = {
    "pv": 29, "size": 2, "move": "12/6j", "tmm": 2, "damage": "3/2/0*", "overheat": 1, "armor": 4,
    "structure": 3, "role": "Striker", "specials": ("CASE", "TUR(1/1/-,AMS)"), "estimated": False,
}  # fmt: skip
SPECIALS = "CASE,TUR(1/1/-,AMS)"
PLAIN = (
    "name,tons,pv,size,move,damage,overheat,armor,structure,role,specials\n"
    f'{NAME},45,29,2,12/6j,3/2/0*,1,4,3,Striker,"{SPECIALS}"\n'
)
MASTER_LIST = {
    "Name": NAME, "Class": "Scrapheap", "Variant": "SCR-1", "Tonnage": 45, "Cost": 3000000,
    "Role": {"Id": 1, "Name": "Striker"}, "Type": {"Id": 18, "Name": "BattleMech"},
    "BFType": "BM", "BFSize": 2, "BFMove": '12"/6"j', "BFTMM": 0, "BFArmor": 4, "BFStructure": 3,
    "BFDamageShort": 3, "BFDamageMedium": 2, "BFDamageLong": 0, "BFDamageLongMin": True,
    "BFDamageExtreme": 0, "BFOverheat": 1, "BFPointValue": 29, "BFAbilities": SPECIALS,
}  # fmt: skip
JEFFS = {
    "name": NAME, "variant": "SCR-1", "type": "BM", "size": 2, "tmm": 0, "tonnage": 45,
    "basePoints": 29, "currentPoints": 35, "currentSkill": 3, "armor": 4, "structure": 3,
    "move": [{"move": 12, "type": ""}, {"move": 6, "type": "j"}], "overheat": 1, "role": "Striker",
    "damage": {"short": 3, "medium": 2, "long": 0, "extreme": 0, "longMinimal": True},
    "abilities": ["CASE", "TUR(1/1/-,AMS)"],
}  # fmt: skip
SPELLINGS = {
    "plain": PLAIN,
    "typed": "Our cards;\r\n\r\nUnit;PV;SZ;MV;S;M;L;OV;A;S;Role;Special\r\n"
    f"{NAME};29,0;2;12″/6″j;3;2;0*;1;4;3;Striker;CASE, TUR(1/1/-,AMS)\r\n",
    "mekbay": "group,chassis,model,skill,adjustedPV,armorDamage,PV,role,SZ,usesOV,OV,MV,TMM,Str,TP,"
    "Arm,dmgS,dmgM,dmgL,dmgE,specials,frontArc specials\n"
    f'Lance,Scrapheap,SCR-1,3,35,1,29,Striker,2,TRUE,1,"12""/6""j",2,3,BM,4,3,2,0*,0,"{SPECIALS}",\n',
    "master list": json.dumps(
        {"Units": [MASTER_LIST, MASTER_LIST | {"Name": "X", "BFPointValue": 0}]}
    ),
    "jeff's": json.dumps([{"name": "Lance", "members": [JEFFS, JEFFS]}]),
}


def read(tmp_path, text):
    path = tmp_path / "list.txt"
    path.write_bytes(text.encode())
    return read_figures(path, SheetReading())[0]


@pytest.mark.parametrize("spelling", SPELLINGS)
def test_every_source_gives_the_same_card(tmp_path, spelling):
    units = read(tmp_path, SPELLINGS[spelling])
    assert [(unit.name, unit.card.model_dump()) for unit in units] == [(NAME, CARD)]


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("3/2/0*", "2001-03-02", "2: '2001-03-02' under damage looks like a date"),
        ("12/6j", "fast", "2: Scrapheap SCR-1: .*'fast' is not a move"),
        ("armor", "plates", "no column headed 'armor'"),
        ("overheat", "heat value", "may be the overheat"),
        (",45,", ",about 45,", "2: Scrapheap SCR-1: 'about 45' under tons is not an amount"),
        ("tons", "skill", "2: Scrapheap SCR-1: its Skill is '45', so its PV may have been"),
    ],
)
def test_a_fault_is_named_with_its_line(tmp_path, old, new, cause):
    with pytest.raises(KitgenError, match=cause):
        read(tmp_path, PLAIN.replace(old, new))


@pytest.mark.parametrize(("heading", "skill"), [("pv", "4"), ("pv", ""), ("base PV", "3")])
def test_a_printed_pv_is_taken_beside_a_skill(tmp_path, heading, skill):
    text = PLAIN.replace("tons,pv", f"skill,{heading}").replace(",45,", f",{skill},")
    assert [unit.card.pv for unit in read(tmp_path, text)] == [29]


def test_a_variant_alone_is_no_name(tmp_path):
    with pytest.raises(KitgenError, match="figures, and no name"):
        read(tmp_path, json.dumps({"Units": [MASTER_LIST, MASTER_LIST | {"Name": ""}]}))


def test_rows_of_the_master_unit_list_keep_their_figures(tmp_path):
    with shared("formats/reference/alpha_strike.csv").open(encoding="utf-8") as file:
        head, *rows = csv.reader(file)
    rows = [row for row in rows[::25] if row[2] in ("BM", "CV", "BA", "CI")]
    rows = [row for row in rows if not row[11].startswith("0")]  # immobile, which the list omits
    with (tmp_path / "list.csv").open("w", encoding="utf-8", newline="") as file:
        csv.writer(file).writerows([head, *rows])
    units, _ = read_figures(tmp_path / "list.csv", SheetReading())
    assert [(u.card.pv, u.card.move, u.card.tmm, u.card.damage) for u in units] == [
        (int(row[9]), row[11], int(row[12]), "/".join(row[16:19])) for row in rows
    ]


def test_imported_figures_serve_a_new_unit_and_undo_takes_them_back(tmp_path):
    kitgen = found(tmp_path)
    (path := tmp_path / "list.csv").write_text(PLAIN + "MAD-3R Marauder,75,36,3,8,2/3/3,1,6,6,,\n")
    before = kitgen.files().keys()
    assert "Marauder MAD-3R has a new card, of 36 PV" in kitgen(f"import figures '{path}'").stdout
    kitgen(f"unit add '{NAME}'")
    assert [unit["pv"] for unit in kitgen.wolves["units"]] == [36, 30, 28, 18, 29]
    kitgen("undo")
    kitgen("undo")
    assert not [name for name in kitgen.files().keys() - before if name.startswith("house/")]
    assert kitgen.wolves["units"][0]["pv"] == 35


def test_figures_can_be_brought_before_the_company_is_founded(tmp_path):
    (path := tmp_path / "list.csv").write_text(PLAIN)
    Shell(tmp_path / "wolves")(f"import figures '{path}'")
    kitgen = found(tmp_path, f"name,skill,unit\nMara Voss,3,{NAME}\n")
    assert [(unit["pv"], unit["tons"]) for unit in kitgen.wolves["units"]] == [(29, 45)]
