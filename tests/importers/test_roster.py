from decimal import Decimal

import pytest

from kitgen.importers.roster import read_roster
from kitgen.model.errors import KitgenError
from kitgen.model.people import Person
from kitgen.model.roster import RosterUnit
from kitgen.model.sheet_reading import SheetReading
from tests.playing import rules
from tests.shared_files import shared

CLEAN = """\
name,callsign,role,officer,gunnery,piloting,skill,unit,tons,lance
Mara Voss,No,MechWarrior,commander,3,4,,Wolverine WVR-6R,55,Alpha
Zoë Maître,,,yes,,,Veteran,Locust LCT-1V,20,Alpha
Oda Brandt,,Tech,,,,Green,,,
,,,,,,,Wasp WSP-1A,20,
"""
MARA = Person(name="Mara Voss", callsign="No", role="mechwarrior", rank=1, gunnery=3, piloting=4)
ZOE = Person(name="Zoë Maître", role="mechwarrior", rank=1, skill="veteran")
EXPECTED = [
    (MARA, True, RosterUnit(name="Wolverine WVR-6R", tons=55), "Alpha"),
    (ZOE, False, RosterUnit(name="Locust LCT-1V", tons=20), "Alpha"),
    (Person(name="Oda Brandt", role="tech", skill="green"), False, None, None),
    (None, False, RosterUnit(name="Wasp WSP-1A", tons=20), None),
]
HEADER, BODY = CLEAN.split("\n", 1)
SAVED_AS = {
    "clean": CLEAN,
    "semicolons": CLEAN.replace(",", ";"),
    "sep line": "sep=;\n" + CLEAN.replace(",", ";"),
    "unicode text": CLEAN.replace(",", "\t").encode("utf-16"),
    "bom and crlf": CLEAN.replace("\n", "\r\n").encode("utf-8-sig"),
    "old mac line ends": CLEAN.replace("\n", "\r"),
    "titles": "Grey Wolves,,,\nName,Spring 3025\n\n" + CLEAN,
    "empty rows": CLEAN.replace("\n", "\n,,,,,,,,,\n\n"),
    "empty columns": "".join(f",{row},,\n" for row in CLEAN.splitlines()),
    "spaces and quotes": CLEAN.replace(",", " , ").replace("Oda Brandt", '"Oda  Brandt"'),
    "reversed": "\n".join(",".join(row.split(",")[::-1]) for row in CLEAN.splitlines()),
    "synonyms": "Pilot,Call Sign,JOB,Officer?,G,P,Level,'Mech,Weight (t),Lance\n" + BODY,
    "decimals": CLEAN.replace(",3,4,", ',3.0,"4,0",').replace("55", "55 t"),
    "both skills in a cell": CLEAN.replace(",3,4,", ",3/4,,"),
    "dashes": CLEAN.replace("Tech,,,", "Tech,-,n/a,–"),
    "header again": CLEAN.replace("Oda", f"{HEADER}\nOda"),
}


@pytest.fixture
def read(tmp_path):
    def read(content, reading=None):
        path = tmp_path / "roster.csv"
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return read_roster(path, rules(), reading or SheetReading())

    return read


def contents(roster):
    return [(row.person, row.is_commander, row.unit, row.lance) for row in roster.rows]


@pytest.mark.parametrize("form", SAVED_AS)
def test_a_roster_reads_the_same_however_it_was_saved(read, form):
    roster = read(SAVED_AS[form])
    assert contents(roster) == EXPECTED
    assert (roster.file, roster.warnings) == ("roster.csv", [])


def test_windows_1252_is_read_and_the_guess_is_stated(read):
    roster = read(CLEAN.encode("cp1252"))
    assert contents(roster) == EXPECTED
    [warning] = roster.warnings
    assert "roster.csv:3: The file is not UTF-8" in warning
    assert "'Zoë'" in warning


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252", "utf-16"])
def test_a_real_company_keeps_every_row_and_accent(read, encoding):
    text = shared("cases/roster.csv").read_text(encoding="utf-8")
    names = [row.person.name if row.person else "" for row in read(text.encode(encoding)).rows]
    assert names == [row.split(",")[0] for row in text.splitlines()[1:]]


def test_a_list_of_names_is_enough(read):
    assert [(row.line, row.person) for row in read("Name\n\nJo\n").rows] == [
        (3, Person(name="Jo", role="mechwarrior"))
    ]


def test_the_optional_columns_are_read(read):
    [row] = read(
        "first name;last name;player;xp;g/p;abilities;notes;chassis;model;bv;cost;damage\n"
        'Jo;Ito;Sam;12;2/3;Sniper, Dodge;"Two\nlines";Atlas;AS7-D;1.897;9,626,000;Light\n'
    ).rows
    assert row.person == Person(
        name="Jo Ito",
        player="Sam",
        role="mechwarrior",
        xp=12,
        gunnery=2,
        piloting=3,
        abilities=["Sniper", "Dodge"],
        notes="Two\nlines",
    )
    atlas = RosterUnit(name="Atlas AS7-D", bv=1897, price=Decimal(9626000), state="light")
    assert row.unit == atlas


def test_whatever_is_not_read_is_listed(read):
    reading = SheetReading()
    roster = read(
        "Wolves\nname,home,unit,xp\nJo,Skye,Wasp WSP-1A,\n,Terra\n# note\n,,Wasp WSP-1A,5\n",
        reading,
    )
    assert {row.line: row.taken_as for row in reading.rows.values() if row.is_left_out} == {
        1: "above the headings",
        4: "nothing in a column that is read",
        5: "a comment",
    }
    assert [each.wording for each in reading.asked("column")] == ["name", "not read", "unit", "XP"]
    assert "Its xp went unread" in roster.warnings[0]


def test_every_bad_row_is_reported_at_once(read):
    rows = {
        "Al,,commander,9,,": "8 or less",
        "Bo,,commander,4,,": "second commander, after the one on line 2",
        "Cy,Tecch,,,,": "does not know the role",
        "Di,,maybe,4,,": "commander, yes or no",
        "Ed,,,5-Apr,,": "looks like a date",
        "Fay,Doctor,,,Wasp,20": "cannot pilot",
        "Gil,,,4,,70": "tons, and no unit",
        ",,,4,,": "neither a name nor a unit",
        "Voss, Mara,,,4,Wasp,20": "7 cells",
        "```,,,4,,": "not a name",
    }
    with pytest.raises(KitgenError) as refusal:
        read("\n".join(["name,role,officer,gunnery,unit,tons", *rows]))
    problems = refusal.value.problems
    assert [problem.line for problem in problems] == list(range(2, 12))
    for problem, words in zip(problems, rows.values(), strict=True):
        assert words in str(problem)


REFUSED = {
    "damaged or cut short": b"PK\x03\x04rest",
    "not text": CLEAN.encode("utf-16-le"),
    "which line holds the headings": BODY.replace("Maître,,", "Maître,,MechWarrior"),
    "is empty": "",
    "nobody on it": HEADER,
    "quote that does not close": 'name,notes\nJo,"owes\nAl,\n',
    "'name' and 'Pilot' both give": "name,Pilot\nJo,Al\n",
    "Keep to 2,000": "name\n" + "Jo\n" * 2001,
    "too large": "name\n" + "x" * 2**21,
}


@pytest.mark.parametrize("words", REFUSED)
def test_a_file_that_is_no_roster_is_refused_with_the_cause(read, words):
    with pytest.raises(KitgenError, match=words):
        read(REFUSED[words])


def test_a_missing_file_is_refused(tmp_path):
    with pytest.raises(KitgenError, match=r"absent\.csv: The file cannot be read"):
        read_roster(tmp_path / "absent.csv", rules(), SheetReading())
