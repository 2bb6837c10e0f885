"""Rosters as groups keep them. Each is read rightly, or refused until the GM says how."""

import pytest

from kitgen.importers.roster import read_roster
from kitgen.model.errors import KitgenError
from tests.importers.test_ledger_shapes import saved, told
from tests.importers.workbooks import workbook
from tests.playing import rules

WASP, LOCUST, TANK = "Wasp WSP-1A", "Locust LCT-1V", "Manticore Heavy Tank"
JO, AL = f"Jo Ito, MechWarrior, {WASP}", f"Al Roe, MechWarrior, {LOCUST}"
SPARE = f"{LOCUST} with no pilot"
FIRST = f"Name,Mech|Jo Ito,{WASP}"

# The rows, with a bar between them, and what the reading then says of those that it takes.
READ = {
    "a column for each pilot": (
        f"Our company|Name,Jo Ito,Al Roe|Mech,{WASP},{LOCUST}|Lance,Fire,Recon",
        [f"{JO}, Fire Lance", f"{AL}, Recon Lance"],
    ),
    "the commander in the title": (
        f"Commander:,Capt. Al Roe|{FIRST}|Al Roe,{LOCUST}",
        [JO, f"Al Roe, MechWarrior, commander, {LOCUST}"],
    ),
    "a second unit": (
        f"Name,Mech,Backup Mech|Jo Ito,{WASP},{LOCUST}|Al Roe,{LOCUST},-",
        [f"{JO}; {SPARE}", AL],
    ),
    "other ways to write skills": (
        f"Name,Mech,G/P|Jo Ito,{WASP} #2,3-4|Al Roe,{LOCUST},G4 P2",
        [f"Jo Ito, MechWarrior, 3/4, {WASP}", f"Al Roe, MechWarrior, 4/2, {LOCUST}"],
    ),
    "the hangar is no lance": (f"Name,Mech,Lance|,{LOCUST},Mech bay", [SPARE]),
    "lances side by side": (
        f"Alpha Lance,,,Bravo Lance,|Pilot,Mech,,Pilot,Mech|Jo Ito,{WASP},,Al Roe,{LOCUST}",
        [f"{JO}, Alpha Lance", f"{AL}, Bravo Lance"],
    ),
    "a typed list": (
        f"Fire Lance|1. Jo Ito - {WASP} (3/4)|2. {LOCUST}: Al Roe|- Di Ng - Chief Tech",
        [f"Jo Ito, MechWarrior, 3/4, {WASP}, Fire Lance", f"{AL}, Fire Lance", "Di Ng, Tech"],
    ),
    "a footnote": (
        f"Name,Mech|Al Roe,{LOCUST}|Jo Ito*,{WASP}|* = company commander,",
        [AL, f"Jo Ito, MechWarrior, commander, {WASP}"],
    ),
    "a form's questions": (
        f"What is your character's name?,Which 'Mech are you piloting?|Jo Ito,{WASP}",
        [JO],
    ),
    "a shortened model": ("Name,Mech|Jo Ito,Wasp 1A", [JO]),
    "a model in the middle of its name": (
        "Name,Unit|Jo Ito,Warrior H-7 Attack Helicopter",
        ["Jo Ito, Vehicle crew, Warrior Attack Helicopter H-7"],
    ),
    "notes beside a heading and on their own": (
        f"Rank,Name,Mech,Notes|Fire Lance,,,our best|,Jo Ito,{WASP},|,,,ask Sam|Total,,,",
        [f"{JO}, Fire Lance"],
    ),
    "crew as the name": (f"Unit,Crew|{WASP},Jo Ito", [JO]),
    "techs beside their units": (
        f"Name,Mech,Tech|Jo Ito,{WASP},Di Ng|Al Roe,{LOCUST},Di Ng",
        [f"{JO}; Di Ng, Tech", AL],
    ),
    "units in a table of their own": (
        f"Name,Mech,Lance|Jo Ito,{WASP},Fire||Mech,Tons,BV|{WASP},20,384|{LOCUST},20,432",
        [f"{JO}, Fire Lance", SPARE],
    ),
    "German": (
        f"Name;Rang;Mech;Lanze|Jo Ito;Leutnant;{WASP};Anton",
        [f"Jo Ito, MechWarrior, officer, {WASP}, Anton Lance"],
    ),
    "lances as headings": (
        "Our TO&E|Pilot,Mech,Variant,G/P,Tons|Command Lance,,,,"
        "|Capt. Jo Ito,Wasp,WSP-1A,3/4,20|,,,,"
        "|== Recon Lance (light) ==,,,,20|Vacant,Locust,LCT-1V,,20|Support Staff,,,,|Total,,,,40",
        [f"Jo Ito, MechWarrior, officer, 3/4, {WASP}, Command Lance", f"{SPARE}, Recon Lance"],
    ),
    "headings under each lance": (
        f"Alpha Lance|Name,Mech|Jo Ito,{WASP}||Bravo Lance|Name,Mech|Al Roe,{LOCUST}",
        [f"{JO}, Alpha Lance", f"{AL}, Bravo Lance"],
    ),
    "a lance named once": (
        f"Lance,Name,Mech|Anvil,Jo Ito,{WASP}|,Al Roe,{LOCUST}",
        [f"{JO}, Anvil Lance", f"{AL}, Anvil Lance"],
    ),
    "a lance alone on its row": (f"Lance,Name,Mech|Anvil,,|,Jo Ito,{WASP}", [f"{JO}, Anvil Lance"]),
    "the dead": (
        f"Name,Mech,Status|Jo Ito,{WASP},Active|Al Roe,{LOCUST},K.I.A.|Di Ng,,Retired",
        [JO, f"{SPARE}; Al Roe is left out (K.I.A.)"],
    ),
    "ditto marks": (
        f"Name,Mech,Lance|Jo Ito,{WASP},Fire|Al Roe,{LOCUST},〃",
        [f"{JO}, Fire Lance", f"{AL}, Fire Lance"],
    ),
    "a dagger": (f"{FIRST}|Al Roe †,{LOCUST}", [JO, f"{SPARE}; Al Roe is left out (dead)"]),
    "a date of death": (f"Name,Mech,Died|Jo Ito,{WASP},|Al Roe,,3024-05-01", [JO]),
    "a roll of honour": (f"{FIRST}|,|The Fallen,|Al Roe,{LOCUST}", [JO]),
    "positions": (
        f"Name,Position,Mech,GS,PS|Jo Ito,Lance Leader,{WASP},2,3"
        "|Di Ng,Chief Tech,,,|Ed Po,Surgeon,,,",
        [f"Jo Ito, MechWarrior, officer, 2/3, {WASP}", "Di Ng, Tech", "Ed Po, Doctor"],
    ),
    "staff under headings": (
        f"{FIRST}|Techs,|Di Ng,|Medical staff,|Ed Po,|Spare Mechs,|{LOCUST},",
        [JO, "Di Ng, Tech", "Ed Po, Doctor", SPARE],
    ),
    "staff in a table of their own": (
        f"{FIRST}||Name,Job,Experience|Di Ng,Tech,Veteran",
        [JO, "Di Ng, Tech"],
    ),
    "a tank": (f"name,unit|Jo Ito,{TANK}", [f"Jo Ito, Vehicle crew, {TANK}"]),
    "a tank that is not listed": (
        "name,role,unit,tons|Jo Ito,Pilot,Bob Hover Tank,30",
        ["Jo Ito, Vehicle crew, Bob Hover Tank"],
    ),
    "everything in the name": (
        f'Name,Mech|"Lt. Col. Jo ""Kite"" Ito (CO)",{WASP}',
        [f"Jo Ito, MechWarrior, commander, {WASP}"],
    ),
    "piloting first": (
        f"Name,Mech,Skills (P/G)|Jo Ito,{WASP},5/3",
        [f"Jo Ito, MechWarrior, 3/5, {WASP}"],
    ),
    "pilot as a skill": (
        f"Name,Mech,Gun,Pilot|Jo Ito,{WASP},3,5",
        [f"Jo Ito, MechWarrior, 3/5, {WASP}"],
    ),
    "unit as the lance": (f"Unit,Name,Mech|Fire Lance,Jo Ito,{WASP}", [f"{JO}, Fire Lance"]),
    "name as the unit": (f"Name,Pilot,Weight|{WASP},Jo Ito,Light", [JO]),
    "two rows of headings": (
        f"Name,Mech,Skills,|,,Gunnery,Piloting|Jo Ito,{WASP},3,5",
        [f"Jo Ito, MechWarrior, 3/5, {WASP}"],
    ),
    "the dispossessed": (f"{FIRST}|Al Roe,Dispossessed", [JO, "Al Roe, MechWarrior"]),
    "columns that change nothing": (
        f"#,Name,Mech,Salary,Homeworld|1,Jo Ito,{WASP},15000,Skye",
        [JO],
    ),
    "somebody called Lance": (
        f"Name,Mech|Lance Murdock,{WASP}",
        [f"Lance Murdock, MechWarrior, {WASP}"],
    ),
}

# The rows, words of the refusal, the flags that settle it, and the reading then.
ASKED = {
    "Alpha Strike's one skill": (
        f"Name,Mech,Pilot Skill|Jo Ito,{WASP},3",
        "Alpha Strike",
        "column C=gunnery",
        [f"Jo Ito, MechWarrior, 3/?, {WASP}"],
    ),
    "a group's own word for the commander": (
        f"Name,Mech,Role|Jo Ito,{WASP},Old Man",
        "does not know the role",
        "word 'Old Man=commander'",
        [f"Jo Ito, MechWarrior, commander, {WASP}"],
    ),
    "two companies": (
        f"Unit,Name,Model|Wolves,Jo Ito,{WASP}|Hawks,Al Roe,{LOCUST}",
        "whose each row is",
        "column Unit=company word Wolves=keep word Hawks=skip",
        [JO],
    ),
    "a language that is not known": (
        f"Name,Grade,Mech,Groupe,Surnom|Jo Ito,Sergent,{WASP},Feu,Milan",
        "'Groupe' is one of many",
        "column Grade=ignore column Groupe=lance column Surnom=callsign",
        [f"{JO}, Feu Lance"],
    ),
    "a mark with no footnote": (f"Name,Mech|Jo Ito*,{WASP}", "what the mark", "row 2=keep", [JO]),
    "a nickname for a unit": (
        "Name,Mech|Jo Ito,Urbie",
        "Did you mean 'UrbanMech UM-R60'",
        "word 'Urbie=UrbanMech UM-R60'",
        ["Jo Ito, MechWarrior, UrbanMech UM-R60"],
    ),
    "skills that became a date": (
        f"Name,Mech,Skills|Jo Ito,{WASP},2024-04-03",
        "looks like a date",
        "word 2024-04-03=3/4",
        [f"Jo Ito, MechWarrior, 3/4, {WASP}"],
    ),
    "damage of no degree": (
        f"Name,Mech,Status|Jo Ito,{WASP},In repair",
        "does not say how badly",
        "word 'In repair=light'",
        [JO],
    ),
    "two answers that overlap": (
        f"Name,Mech,Role|Jo Ito,{WASP},Pilot|Astechs (12),,Astech",
        "seems to be several",
        "row 3=skip word Astech=skip",
        [JO],
    ),
    "staff with no roles": (f"{FIRST}|Di Ng,", "Nothing says", "row 3=tech", [JO, "Di Ng, Tech"]),
    "a lance with a fancy name": (
        f"Name,Mech|The Hammers,|Jo Ito,{WASP}",
        "Nothing says",
        "row 2=lance",
        [f"{JO}, The Hammers Lance"],
    ),
    "roles under an unknown heading": (
        f"Name,Mech,Does|Jo Ito,{WASP},Fights|Di Ng,,Tech",
        "'Does' seems to hold roles",
        "column Does=role word Fights=warrior",
        [JO, "Di Ng, Tech"],
    ),
    "fates under an unknown heading": (
        f"Name,Mech,Now|Jo Ito,{WASP},|Di Ng,,Dead",
        "who still serves",
        "column Now=status",
        [JO],
    ),
    "ticks": (f"Name,Mech,Out?|Jo Ito,{WASP},|Di Ng,,x", "yes and no", "column Out?=gone", [JO]),
    "the missing": (f"Name,Mech,Status|Jo Ito,{WASP},|Di Ng,,MIA", "'MIA'", "word mia=gone", [JO]),
    "a death in the notes": (
        f"Name,Mech,Notes|Jo Ito,{WASP},|Al Roe,{LOCUST},killed on Styk",
        "'killed'",
        "row 3=skip",
        [JO],
    ),
    "an unknown role": (
        "Name,Role|Di Ng,Astech|Ed Po,Medic",
        "'Astech'",
        "word Astech=skip",
        ["Ed Po, Doctor"],
    ),
    "an unknown rank": (
        f"Rank,Name,Mech|Khan,Jo Ito,{WASP}",
        "rank 'Khan'",
        "word Khan=colonel",
        [f"Jo Ito, MechWarrior, officer, {WASP}"],
    ),
    "units under an unknown heading": (
        f"Name,Steed|Jo Ito,{WASP}",
        "hold units",
        "column Steed=unit",
        [JO],
    ),
    "a misspelt heading": (
        "Name,Gunery|Jo Ito,2",
        "may be the gunnery",
        "column B=gunnery",
        ["Jo Ito, MechWarrior, 2/?"],
    ),
    "a pilot with two units": (
        f"{FIRST}|Jo Ito,{LOCUST}",
        "also on line 2",
        "row 3=spare",
        [JO, SPARE],
    ),
    "a stand-in for a pilot": (
        f"{FIRST}|Needs pilot,{LOCUST}",
        "not be a person",
        "row 3=spare",
        [JO, SPARE],
    ),
    "a former tech": (
        "Name,Role|Ed Po,Doc|Di Ng,Former tech",
        "'Former tech'",
        "word 'Former tech=skip'",
        ["Ed Po, Doctor"],
    ),
    "a row for each seat of a tank": (
        f"Name,Role,Vehicle|Jo Ito,Tank commander,{TANK}|Al Roe,Driver,{TANK}",
        "the same",
        "row 3=unit-gone",
        [
            f"Jo Ito, Vehicle crew, {TANK}",
            f"Al Roe, Vehicle crew; {TANK} is left out (as you said)",
        ],
    ),
    "a gap below a lance": (
        f"Name,Mech|Fire Lance,|Jo Ito,{WASP}|,|,{LOCUST}",
        "An empty row",
        "lances as-typed",
        [f"{JO}, Fire Lance", SPARE],
    ),
    "a chassis alone": ("Name,Mech|Jo Ito,Wasp", "which model", f"word 'Wasp={WASP}'", [JO]),
    "a head count": (
        "Name,Role|Ed Po,Doc|Astechs x6,Tech",
        "several",
        "row 3=skip",
        ["Ed Po, Doctor"],
    ),
    "a total that disagrees": (
        f"Name,Mech,Tons|Jo Ito,{WASP},20|Total,,40",
        "total of 40",
        "row 3=skip",
        [JO],
    ),
}


def taken(path, flags=""):
    read_roster(path, rules(), reading := told(flags))
    reading.require_answers()
    return [row.taken_as for row in reading.rows.values() if not row.is_left_out]


@pytest.mark.parametrize("shape", READ)
def test_a_roster_that_says_enough_is_read(tmp_path, shape):
    rows, expected = READ[shape]
    assert taken(saved(tmp_path, rows)) == expected


@pytest.mark.parametrize("shape", ASKED)
def test_a_roster_in_doubt_is_refused_until_the_gm_says(tmp_path, shape):
    rows, words, flags, expected = ASKED[shape]
    with pytest.raises(KitgenError, match=words):
        taken(saved(tmp_path, rows))
    assert taken(saved(tmp_path, rows), flags) == expected


def test_worksheets_of_pilots_units_and_techs_make_one_roster(tmp_path):
    path = workbook(
        tmp_path / "r.xlsx",
        Pilots=[["Name", "Assigned Mech", "G/P"], ["Jo Ito", "M-2", "3/4"], ["Al Roe", "", "4/5"]],
        Mechs=[["ID", "Mech", "Pilot"], ["M-1", LOCUST, "Al Roe"], ["M-2", WASP], ["M-3", LOCUST]],
        Techs=[["Name", "Skill"], ["Di Ng", "Vet"]],
    )
    assert taken(path) == [
        f"Jo Ito, MechWarrior, 3/4, {WASP}",
        f"Al Roe, MechWarrior, 4/5, {LOCUST}",
        SPARE,
        "Di Ng, Tech",
    ]


def test_short_skill_levels_and_counted_spares_are_kept(tmp_path):
    path = saved(tmp_path, f"Name,Role,Exp,Mech|Di Ng,Sr. Tech,Vet,|,,,{LOCUST} x2")
    tech, *spares = read_roster(path, rules(), told()).rows
    assert tech.person.skill == "veteran"
    assert [row.unit.name for row in spares] == [LOCUST, LOCUST]


def test_an_admins_role_gives_their_function(tmp_path):
    [row] = read_roster(saved(tmp_path, "Name,Role|Di Ng,Admin/Logistical"), rules(), told()).rows
    assert row.person.function == "logistics"


def test_a_wikis_emphasis_is_no_part_of_a_name(tmp_path):
    text = f"| Name | Mech |\n|---|---|\n| **Jo Ito** | {WASP} |\n| ~~Al Roe~~ | {LOCUST} |\n"
    (path := tmp_path / "s.csv").write_text(text, encoding="utf-8")
    with pytest.raises(KitgenError, match=":4: The row is struck through"):
        taken(path)
    assert taken(path, "row 4=skip") == [JO]


def test_merged_cells_make_no_second_pilot_and_no_second_unit(tmp_path):
    rows = [["Name", "Mech"], ["Jo Ito", WASP], [None, LOCUST]]
    assert taken(workbook(tmp_path / "r.xlsx", merge="A2:A3", Pilots=rows)) == [JO, SPARE]
    rows = [["Name", "Vehicle"], ["Jo Ito", TANK], ["Al Roe"]]
    with pytest.raises(KitgenError, match="shares its unit"):
        taken(workbook(tmp_path / "r.xlsx", merge="B2:B3", Crews=rows))


def test_a_worksheet_for_each_lance_needs_no_word_and_one_for_each_company_does(tmp_path):
    jo, al = ([["Name", "Mech"], row] for row in (["Jo Ito", WASP], ["Al Roe", LOCUST]))
    lances = workbook(tmp_path / "a.xlsx", **{"Fire Lance": jo, "Recon Lance": al})
    assert taken(lances) == [f"{JO}, Fire Lance", f"{AL}, Recon Lance"]
    with pytest.raises(KitgenError, match="each hold a table"):
        taken(workbook(tmp_path / "b.xlsx", **{"Wolf Company": jo, "Hawk Company": al}))


def test_npc_is_nobodys_name_as_a_player(tmp_path):
    path = saved(
        tmp_path, f"Name,Mech,Player|Jo Ito,{WASP},Sam|Al Roe,{LOCUST},NPC|Bo Ek,{WASP},GM"
    )
    rows = read_roster(path, rules(), told()).rows
    assert [row.person.player for row in rows if row.person.player] == ["Sam"]
