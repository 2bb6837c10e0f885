"""The starter map, and where contracts fall on it."""

import csv
import re
from datetime import date
from math import dist

import pytest

from kitgen.model.company import Place
from kitgen.model.errors import KitgenError
from kitgen.packs.atb.company.travel import travel_on
from kitgen.packs.base.universe.factions import distance
from kitgen.rules.star_map import StarMap, World
from kitgen.storage.pack_data import faction_ids, starter_map
from tests.playing import Table, rules
from tests.shared_files import shared

STARS = starter_map()


def game(world="Galatea", year=3025):
    table = Table(date(year, 1, 1), cash=50_000_000)
    table.lance("alpha")
    table.company.place = Place(world=world)
    return table


def offer(table, **terms):
    usual = {"employer": "lyran-commonwealth", "enemy": "draconis-combine", "mission": "recon-raid"}
    table.do("contract.add", **(usual | terms))
    return list(table.campaign.contracts.values())[-1]


def owners(world, year):
    return STARS.worlds[STARS.find(world)].owners(date(year, 1, 1))


def test_every_capital_and_hiring_hall_is_on_the_map():
    columns = [*rules().table("world.capitals").columns, rules().column("contract.hiring-halls")]
    assert [r.key for column in columns for r in column.rows if STARS.find(r.key) is None] == []
    assert 200 <= len(STARS.worlds) <= 350


def test_every_state_on_the_list_of_factions_has_worlds():
    states = {
        row.key
        for row in rules().column("faction.list").rows
        if row.text("kind") in ("is-house", "minor-faction", "clan")
    }
    holders = {owner for year in range(3000, 3153) for owner in STARS.held(date(year, 1, 1))}
    assert states - holders == {"minor-faction"}


@pytest.mark.parametrize("year", [3000, 3025, 3031, 3050, 3053, 3058])
def test_positions_and_owners_agree_with_mekhq(year):
    with shared("formats/reference/planets.csv").open(encoding="utf-8") as file:
        theirs = {}
        for row in csv.DictReader(file):
            theirs.setdefault(re.sub(r" \(.*", "", row["id"]).replace("'", "’"), []).append(row)
    for world in STARS.worlds:
        (row,) = (
            r
            for r in theirs[world.name]
            if dist(world.position, (float(r["x"]), float(r["y"]))) < 1
        )
        holders = [faction_ids()[code] for code in row[f"owner_{year}"].split()]
        assert world.owners(date(year, 1, 1)) == list(filter(None, holders)), world.name


@pytest.mark.rules("contract.location")
@pytest.mark.parametrize(
    ("dice", "world", "jumps"), [((1, 1), "Near", 2), ((2, 3), "Middle", 5), ((6, 12), "Far", 9)]
)
def test_the_extra_jumps_count_from_the_nearest_world_that_suits(dice, world, jumps, monkeypatch):
    held = [("Home", 0, "lyran-commonwealth"), ("Neutral", 110, "free-worlds-league")]
    held += [(n, x, "draconis-combine") for n, x in (("Near", 40), ("Middle", 110), ("Far", 200))]
    worlds = [World(name, x, 0, [1], [owner]) for name, x, owner in held]
    table = game("Home")
    stars = StarMap([*worlds, World("Outpost", 150, 40, [1], ["lyran-commonwealth"])], STARS.realms)
    monkeypatch.setitem(table.rules.__dict__, "star_map", stars)
    made = offer(table.dice("contract.location", *dice))
    assert (made.world, made.jumps, made.world_owner) == (world, jumps, "draconis-combine")


@pytest.mark.parametrize(
    ("year", "terms", "holder", "held_in"),
    [
        (3025, {}, "draconis-combine", 3025),
        (3025, {"mission": "garrison-duty"}, "lyran-commonwealth", 3025),
        (3025, {"enemy": "pirates"}, "lyran-commonwealth", 3025),
        (3025, {"employer": "regional-government", "mission": "cadre-duty"}, "independent", 3025),
        (3055, {"enemy": "clan-wolf"}, "clan-wolf", 3055),
        (3050, {"enemy": "clan-jade-falcon"}, "clan-jade-falcon", 3053),
    ],
)
def test_a_contract_falls_on_a_world_of_the_side_that_defends(year, terms, holder, held_in):
    table = game(year=year)
    for made in [offer(table, **terms) for _ in range(6)]:
        assert holder in owners(made.world, held_in)
        assert made.world_owner == holder


def test_a_clan_that_has_yet_to_invade_is_not_raided_in_its_homeworlds():
    invasion = date(3051, 6, 1).toordinal()
    home = World("Home", 0, 1700, [1], ["clan-wolf"])
    prize = World("Prize", 0, 400, [1, invasion], ["pirates", "clan-wolf"])
    assert StarMap([home, prize], STARS.realms).claimed("clan-wolf", date(3050, 1, 1)) == [1]


def test_a_raid_falls_on_the_border_with_the_employer():
    table = game("Luthien")
    lyran = [STARS.worlds[n].position for n in STARS.held(table.turn.today)["lyran-commonwealth"]]
    for made in [offer(table) for _ in range(10)]:
        there = STARS.worlds[STARS.find(made.world)].position
        assert min(dist(there, world) for world in lyran) < 130


def test_a_world_that_the_gm_names():
    table = game()
    known = offer(table, world="tharkad")
    # 198 light years, at 23.4 a jump.
    assert (known.world, known.jumps, known.world_owner) == ("Tharkad", 9, "lyran-commonwealth")
    assert offer(table, world="Tharkad", jumps=2).jumps == 2
    own = offer(table.dice("contract.location", 2, 3), world="Homebrew")
    assert (own.world, own.jumps, own.world_owner) == ("Homebrew", 1 + 3, None)


def test_travel_takes_its_distance_from_the_map_and_offers_are_measured_again():
    table = game()
    measured = offer(table, world="Tharkad", lapses="3025-06-01")
    typed = offer(table, world="Tharkad", jumps=2, lapses="3025-06-01")
    table.do("company.travel", world="solaris")
    assert (table.company.journey.to.world, table.company.journey.jumps) == ("Solaris", 4)
    table.turn.today = date(3025, 2, 5)
    travel_on(table.turn, table.company)
    assert (measured.origin, measured.jumps, typed.jumps) == ("Solaris", 8, 2)


def test_travel_off_the_map_needs_a_distance():
    with pytest.raises(KitgenError, match=r"(?s)Solarus is not on .*--jumps.*'Solaris'"):
        game().do("company.travel", world="Solarus")
    assert distance(STARS, "Galatea", "Homebrew") is None
