"""What an import shows of its reading, and what it does to a campaign."""

import csv
import shutil

import pytest
from openpyxl import load_workbook

from kitgen.app.queries.status import load_campaign
from tests.cli.running import ROSTER, Shell, found_wolves, go_to_battle

BOOKS = "Date,Description,Revenue,Expenses\n3024-01-01,Pay,900,\n3024-01-09,Ammo,,100\n"


@pytest.fixture(scope="module")
def folders(tmp_path_factory):
    """A new company, and the same after a battle. Its roster was exported before the battle."""
    top = tmp_path_factory.mktemp("sheets")
    new, kitgen = found_wolves(top / "new"), found_wolves(top / "fought")
    go_to_battle(kitgen)
    kitgen(f"export roster --out {top}/before.csv")
    kitgen("battle report --result victory --hits A2=6 --hits A3=2 --damage A1=heavy --kills A1=1")
    return new.folder, kitgen.folder, top / "before.csv"


@pytest.fixture
def kitgen(folders, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return Shell(shutil.copytree(folders[0], tmp_path / "wolves"))


@pytest.fixture
def fought(folders, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    shutil.copy(folders[2], "r.csv")
    return Shell(shutil.copytree(folders[1], tmp_path / "wolves"))


def write(text, name="s.csv"):
    with open(name, "w", encoding="utf-8") as stream:  # noqa: PTH123
        stream.write(text)


def edit(change):
    """`change` is given the rows of r.csv by their people's first names."""
    with open("r.csv", encoding="utf-8-sig", newline="") as stream:  # noqa: PTH123
        rows = {row["name"].split()[0]: row for row in csv.DictReader(stream)}
    columns = list(rows["Mara"])
    change(rows)
    with open("r.csv", "w", encoding="utf-8", newline="") as stream:  # noqa: PTH123
        writer = csv.DictWriter(stream, columns)
        writer.writeheader()
        writer.writerows(rows.values())


def company(kitgen):
    return next(iter(load_campaign(kitgen.folder).companies.values()))


def founded(tmp_path, roster):
    (tmp_path / "s.csv").write_text(roster, encoding="utf-8")
    said = Shell(tmp_path)(f"new c --seed 1 --roster {tmp_path}/s.csv").stdout
    return company(Shell(tmp_path / "c")), said


def test_an_import_shows_its_columns_what_it_left_out_and_its_totals(kitgen):
    write(f"Our books\n{BOOKS}3024-01-31,Total,900,100\n")
    said = kitgen("import ledger s.csv").stdout
    assert "C 'Revenue' = income; D 'Expenses' = expense" in " ".join(said.split())
    assert "Line 1 (Our books) is left out: above the headings." in said
    assert "Line 5 (3024-01-31 | Total | 900 | 100) is left out: a total, which agrees" in said
    assert "900.00 in and 100.00 out. Cash was 2,000,000.00, and is 2,000,800.00." in said


def test_a_refusal_shows_the_reading_and_the_flag_that_settles_it(kitgen):
    write(BOOKS.replace("Revenue", "Booty"))
    refusal = kitgen.refused("import ledger s.csv")
    assert "C 'Booty' = unclear" in refusal
    assert "--column Booty=ANSWER" in refusal
    kitgen("import ledger s.csv --column booty=Income")
    assert kitgen.wolves["cash"] == "2000800.00"


def test_a_ledger_is_posted_once_and_a_longer_one_adds_only_its_new_rows(kitgen):
    write(BOOKS)
    kitgen("import ledger s.csv")
    kitgen("advance --months 1 --auto")
    assert "already has 2 of this file’s 2 entries" in kitgen.refused("import ledger s.csv")
    write(BOOKS.replace(",100", ",150"))
    assert "This may be the same" in kitgen.refused("import ledger s.csv --repeats skip")
    write(f"{BOOKS}3024-01-09,Ammo,,100\n")
    assert "1 entry: 0.00 in and 100.00 out" in kitgen("import ledger s.csv --repeats skip").stdout


def test_starting_cash_that_the_treasury_has_is_not_added_again(kitgen):
    write("Date,Item,Amount\n3024-01-01,Starting funds,2000000\n3024-01-09,Ammo,-100\n")
    kitgen("import ledger s.csv")
    write("Date,Item,Amount,Balance\n3024-02-09,Fuel,-50,1999850\n")
    kitgen("import ledger s.csv")
    assert kitgen.wolves["cash"] == "1999850.00"


def test_another_opening_balance_is_asked_about_and_can_replace_the_treasury(kitgen):
    rows = "Date,Item,Amount\n3024-01-01,Starting funds,700000\n3024-01-09,Ammo,-100\n"
    write(rows)
    assert "--opening replace" in kitgen.refused("import ledger s.csv")
    kitgen("import ledger s.csv --opening replace")
    assert kitgen.wolves["cash"] == "699900.00"
    write(f"{rows}3024-01-20,Fuel,-50\n")
    assert "does not fit" in kitgen.refused("import ledger s.csv --opening replace --repeats skip")
    kitgen("import ledger s.csv --opening skip --repeats skip")
    assert kitgen.wolves["cash"] == "699850.00"


def test_a_ledgers_questions_come_together(kitgen):
    write("Date,Item,Amount\n3024-01-01,Starting funds,7\n3024-01-09,Ammo (unpaid),-100\n")
    refusal = kitgen.refused("import ledger s.csv")
    assert "--opening replace" in refusal
    assert "--row 3=skip" in refusal


def test_a_roster_with_headings_founds_its_lances_and_no_more_people(tmp_path):
    wolves, said = founded(
        tmp_path,
        "Pilot,Mech,Tons\nCommand Lance,,\nCapt. Mara Voss,Marauder MAD-3R,75\n,,\nRecon Lance,,\n"
        "Lt. Jo Ito,Jenner JR7-D,35\nVacant,Wasp WSP-1A,20\nSupport Staff,,\nTotal,,130\n",
    )
    assert [person.name for person in wolves.people.values()] == ["Mara Voss", "Jo Ito"]
    assert [unit.lance for unit in wolves.units.values()] == ["command", "recon", "recon"]
    assert "Capt. Capt." not in said


def test_the_senior_living_officer_commands_and_the_wounded_serve(tmp_path):
    wolves, _ = founded(
        tmp_path,
        "Lance,Rank,Name,Mech,Gunnery,Status\nAnvil,Lieutenant,Ivo Rask,Wasp WSP-1A,2,Active\n"
        ",Major,Mara Voss,Wasp WSP-1A,5,Wounded\n,Colonel,Al Roe,Wasp WSP-1A,1,KIA\n"
        ",Private,Jo Ito,Wasp WSP-1A,1,Active\n",
    )
    assert (wolves.commander, wolves.leader.hits) == ("mara-voss", 1)
    assert [(key, person.is_officer) for key, person in wolves.people.items()] == [
        ("ivo-rask", True), ("mara-voss", True), ("jo-ito", False),
    ]  # fmt: skip
    assert len(wolves.units_in("anvil")) == 4


def test_a_tank_has_a_crew_of_the_usual_size(tmp_path):
    wolves, _ = founded(tmp_path, "name,unit\nJo Ito,Manticore Heavy Tank\n")
    # 60 tons, at 15 for each of the crew
    assert (wolves.people["jo-ito"].role, wolves.people["jo-ito"].crew) == ("vehicle-crew", 4)


def test_an_old_export_changes_only_what_was_edited(fought):
    expected = company(fought)
    assert "ivo-rask" not in expected.people
    edit(lambda rows: rows["Noor"].update(callsign="Kite", name="Noor Hall"))
    said = fought("import roster r.csv").stdout

    expected.people["noor-hale"].callsign, expected.people["noor-hale"].name = "Kite", "Noor Hall"
    assert company(fought).model_dump() == expected.model_dump()
    assert "Noor Hale: callsign was none, and is Kite." in said
    assert "Noor Hale: name was Noor Hale, and is Noor Hall." in said
    assert "is left out: died on" in said
    assert "already matches" in fought("import roster r.csv").stdout


def test_an_old_workbook_brings_back_nobody_dismissed_and_nothing_sold(kitgen):
    kitgen("export roster --out r.xlsx")
    for command in (
        "person dismiss oda",
        "unit sell wolverine --price 1",
        "person set noor --xp 9",
    ):
        kitgen(command)
    book, expected = load_workbook("r.xlsx"), company(kitgen)
    book.active["B2"] = expected.people["mara-voss"].callsign = "Lodestar"
    book.save("r.xlsx")
    said = kitgen("import roster r.xlsx").stdout
    assert company(kitgen).model_dump() == expected.model_dump()
    assert "is left out: has left since" in said
    assert "Wolverine WVR-6R is no longer the company’s" in said


def test_a_cell_that_both_the_gm_and_play_changed_waits_for_a_ruling(fought):
    edit(lambda rows: rows["Noor"].update(hits="1"))
    assert "moved on to '2'" in fought.refused("import roster r.csv")
    fought("import roster r.csv --conflicts sheet")
    assert company(fought).people["noor-hale"].hits == 1


def test_swapped_units_keep_their_own_figures_and_damage(fought):
    def swap(rows):
        rows["Mara"]["unit"], rows["Noor"]["unit"] = rows["Noor"]["unit"], rows["Mara"]["unit"]

    expected = company(fought)
    edit(swap)
    fought("import roster r.csv")
    expected.units["griffin-grf-1n"].pilot = "noor-hale"
    expected.units["phoenix-hawk-pxh-1"].pilot = "mara-voss"
    assert company(fought).model_dump() == expected.model_dump()


def test_a_corrected_model_an_emptied_cell_and_a_copied_row_do_what_they_look_like(fought):
    def change(rows):
        rows["Noor"]["unit"] = "Phoenix Hawk PXH-1D"
        rows["Kenji"]["lance"] = ""
        rows["Di"] = rows["Oda"] | {"name": "Di Ng"}

    edit(change)
    fought("import roster r.csv")
    wolves = company(fought)
    assert (len(wolves.units), wolves.unit_of("noor-hale").name) == (4, "Phoenix Hawk PXH-1D")
    assert wolves.unit_of("kenji-lund").lance is None
    assert [p.name for p in wolves.people.values() if p.role == "tech"] == ["Oda Pike", "Di Ng"]


def test_the_groups_own_old_sheet_raises_no_dead_and_knows_a_corrected_name(fought):
    expected = company(fought)
    write(ROSTER.replace("Hale", "Hall"))
    fought("import roster s.csv")
    expected.people["noor-hale"].name = "Noor Hall"
    assert company(fought).model_dump() == expected.model_dump()

    write("name,kills,unit,state\nMara Voss,0,Griffin GRF-1N,undamaged\n")
    assert "--conflicts campaign" in fought.refused("import roster s.csv")
    assert "already matches" in fought("import roster s.csv --conflicts campaign").stdout


def test_an_old_sheet_brings_back_nobody_who_was_dismissed(kitgen):
    kitgen("person dismiss oda")
    write(ROSTER)
    assert "may have left the company" in kitgen.refused("import roster s.csv")
    assert "already matches" in kitgen("import roster s.csv --row 6=skip").stdout


def test_a_shelf_shows_its_reading_and_leaves_out_what_is_no_mini(kitgen):
    write("Mech,Stock\nLight Mechs,\nLocust,2\nAtlas,1\nTotal,3\nWish list,\nMarauder,1\n")
    assert "may say how many" in kitgen.refused("import shelf s.csv")
    said = kitgen("import shelf s.csv --column Stock=count").stdout
    assert "The shelf holds 3 minis." in said
    assert "Line 7 (Marauder | 1) is left out" in said
