"""The factions, worlds and tables of each year agree with each other, and with the references."""

import csv
from datetime import date
from functools import cache
from math import dist

import pytest

from kitgen.packs.atb.contracts.parties import enemy_table
from kitgen.packs.base.universe.factions import exists, years_of
from kitgen.packs.base.universe.powers import hiring_halls
from kitgen.storage.pack_data import faction_ids, starter_map
from tests.playing import rules
from tests.shared_files import shared

STARS, LATER = starter_map(), range(3070, 3153)
# Sarna's codes, where they are not MekHQ's.
SARNA = {
    "WB": "WOB", "GBD": "CGB", "LC": "LA", "CWF": "CW", "WE": "CWE", "RS": "ROS", "TR": "ROS",
    "CF": "CIR", "RC": "RIM", "FrR": "FR", "FvC": "FVC", "CSF": "CDS", "MaC": "MALC", "VM": "VSM",
    "I": "IND", "A": "ABN",
}  # fmt: skip
# The force generator's codes for those who roll on each family of tables.
FIELDED_BY = {
    "kurita": "DC IS",
    "davion": "FS IS",
    "steiner": "LA IS",
    "marik": "FWL MSC OP IS",
    "liao": "CC IS",
    "periphery": "MERC IS Periphery",
    "major-periphery": "TC MOC Periphery",
    "clan-front": "CW CWE CJF CGB RD CHH CLAN.IS CLAN",
    "clan-second": "CW CWE CJF CGB RD CHH CLAN.IS CLAN",
    "republic": "ROS CS WOB IS",
    "vehicles": "MERC IS DC FS LA FWL CC",
}


@cache
def reference(name):
    with shared(f"formats/reference/{name}.csv").open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file))


def results(table, year):
    return {row.result for row in rules().column(table, year=year).rows}


def quarrels(year):
    for employer in sorted(results("contract.employer", year) - {"others"}):
        for enemy in results(enemy_table(rules(), employer, year), year):
            yield employer, enemy


def test_every_employer_and_enemy_exists_and_holds_worlds_in_its_year():
    listed = rules().column("faction.list")
    for year in LATER:
        held = STARS.held(date(year, 1, 1))
        for employer, enemy in quarrels(year):
            assert employer != enemy
            for side in {employer, enemy} - {"others", "rebels", "pirates"}:
                assert listed.get(side), side
                assert exists(rules(), side, year), (side, year)
                # ComStar, the Blakists at their end and the Foxes' fleets have no realm.
                is_landless = side in ("comstar", "word-of-blake", "clan-sea-fox", "star-league")
                assert is_landless or side in held, (side, year)


def test_no_world_is_held_by_a_faction_out_of_its_time():
    for year in range(3000, 3153):
        assert [f for f in STARS.held(date(year, 1, 1)) if not exists(rules(), f, year)] == []


def test_each_capital_is_held_by_its_state():
    for year in LATER:
        for row in rules().column("world.capitals", year=year).rows:
            assert row.result in STARS.worlds[STARS.find(row.key)].owners(date(year, 1, 1))


@pytest.mark.parametrize(
    ("year", "world", "is_open"),
    [
        (3060, "Outreach", True),
        (3075, "Outreach", False),
        (3075, "Northwind", True),
        (3145, "Northwind", False),
        (3148, "Arc-Royal", False),
        (3151, "Arc-Royal", True),
        (3151, "Galatea", True),
    ],
)
def test_hiring_halls_open_and_close(year, world, is_open):
    assert (world in hiring_halls(rules(), date(year, 1, 1))) is is_open


def test_the_later_worlds_take_no_contracts_before_3070():
    arcturus = STARS.find("Arcturus")
    assert STARS.worlds[arcturus].owners(date(3025, 1, 1)) == ["lyran-commonwealth"]
    assert arcturus not in STARS.held(date(3069, 12, 31))["lyran-commonwealth"]
    assert arcturus in STARS.held(date(3151, 1, 1))["tamar-pact"]


def test_the_factions_years_lie_within_mekhqs():
    checked = 0
    for row in reference("factions"):
        faction = faction_ids().get(row["code"], "")
        # The second is an older state of the same name, and MekHQ ends the Wolves in 3142.
        if row["code"] in ("MCM", "DO", "PR", "TamP", "CW") or not years_of(rules(), faction):
            continue
        spans = years_of(rules(), faction)
        first = {"MSC": 3079, "OP": 3079, "RF": 3079}.get(row["code"], int(row["start"] or 0))
        assert spans[0].low >= first - 1, faction
        assert not row["end"] or spans[-1].bounds[1] <= int(row["end"]), faction
        checked += 1
    assert checked >= 35


def sarnas_owners(row, year):
    ids = (faction_ids().get(SARNA.get(code, code)) for code in row[f"owner_{year}"].split())
    return [faction for faction in ids if faction]


@pytest.mark.parametrize("year", [3075, 3085, 3130, 3145, 3151, 3152])
def test_owners_agree_with_sarnas_map(year):
    """But for the small states that kitgen counts as independent, or as part of a neighbour."""
    theirs = {(round(float(r["x"])), round(float(r["y"]))): r for r in reference("planet_owners")}
    agreed = 0
    for world in STARS.worlds:
        x, y = round(world.x), round(world.y)
        near = (theirs.get((x + i, y + j)) for i in (0, -1, 1) for j in (0, -1, 1))
        agreed += world.owners(date(year, 1, 1)) == sarnas_owners(next(filter(None, near)), year)
    assert agreed >= 0.93 * len(STARS.worlds)


@pytest.mark.parametrize("year", [3075, 3130, 3145, 3152])
def test_enemies_are_neighbours_on_sarnas_map(year):
    realms = {}
    for row in reference("planet_owners"):
        for owner in sarnas_owners(row, year):
            realms.setdefault(owner, []).append((float(row["x"]), float(row["y"])))
    far = {
        (employer, enemy)
        for employer, enemy in quarrels(year)
        if {employer, enemy} <= realms.keys() - {"word-of-blake", "clan-sea-fox"}
        and not any(dist(a, b) < 200 for a in realms[employer] for b in realms[enemy])
    }
    assert far == set()


@pytest.mark.parametrize(
    ("year", "era", "file"),
    [
        (3075, 3075, "availability_3075_3100"),
        (3100, 3100, "availability_3075_3100"),
        (3131, 3131, "availability_3131_3160"),
        (3145, 3145, "availability_3131_3160"),
        (3151, 3150, "availability_3131_3160"),
    ],
)
def test_each_family_rolls_chassis_that_the_force_generator_gives_it(year, era, file):
    fielded = {}
    for row in reference(file):
        if row["era"] == str(era) and row["model"] == "*":
            codes = {code.partition(":")[0] for code in row["availability"].split(",")}
            for name in (row["chassis"], *row["chassis"].rstrip(")").split(" (")):
                fielded.setdefault(name, set()).update(codes)
    for family, codes in FIELDED_BY.items():
        table = rules().table(rules().row("rat.tables", family, year=year).result)
        chassis = [rules().catalogue.get(r.result).chassis for c in table.columns for r in c.rows]
        # That generator dates from 2023, and lacks the newest designs.
        known = [fielded[n] for name in chassis for n in [name.partition(" (")[0]] if n in fielded]
        share = sum(bool(users & {*codes.split(), "General"}) for users in known) / len(known)
        assert share >= 0.75, (family, share)
