"""Squads of battle armor, from buying one to losing it."""

from datetime import date
from decimal import Decimal

import pytest

from kitgen.model.errors import KitgenError
from kitgen.model.holdings import Ship
from kitgen.packs.atb.company.lances import muster
from kitgen.packs.atb.company.travel import fare_per_jump, overflow
from kitgen.packs.atb.materiel.markets import machine_of, stock_markets
from kitgen.packs.atb.materiel.support import unit_hours
from kitgen.packs.atb.people.recruits import roll_applicant
from kitgen.packs.base.money.costs import salary, weekly_maintenance
from kitgen.packs.base.money.value import damaged_parts
from kitgen.packs.base.roster.fitness import is_fit
from kitgen.packs.base.universe.machines import specify
from tests.packs.atb.battles.fighting import fight, serving
from tests.playing import Table, rules

TODAY = date(3075, 1, 4)
SQUAD = "is-standard-battle-armor-laser-sqd4"
POINT = "elemental-battle-armor-laser-sqd5"


def with_squad(table, armor="IS Standard", **more):
    table.do("unit.add-squad", name="Fang", armor=armor, **more)
    return list(table.company.units.values())[-1]


def at_war(armor="IS Standard", **terms):
    table = serving(today=TODAY, terms=terms)
    squad = with_squad(table, armor)
    squad.lance = "alpha"
    fight(table)
    return table, squad


def report(table, **entries):
    table.do("battle.report", result="victory", field="held", **entries)


def test_a_squad_is_paid_and_kept_at_the_printed_rates():
    table = Table(TODAY)
    squad = with_squad(table)
    troopers = table.company.people["fang"]
    assert (squad.suits, squad.tons, squad.price, troopers.crew) == (4, 4, 1_600_000, 4)
    assert salary(table.rules, troopers) == 4 * 960
    troopers.abilities = ["Anti-Mech"]
    assert salary(table.rules, troopers) == 4 * 960 * Decimal("1.5")
    assert weekly_maintenance(table.rules, table.company, squad) == Decimal(800_000 * 3) / 100 / 52
    assert weekly_maintenance(rules(maintenance="flat"), table.company, squad) == 4 * 50
    assert unit_hours(table.rules, squad) == 5 + 2 * 4 * 10


@pytest.mark.parametrize(
    ("name", "given", "figures"),
    [
        ("Elemental", {}, ("Elemental Battle Armor [Laser](Sqd5)", 5, 447, 2_500_000)),
        ("Elemental", {"suits": 4}, ("Elemental Battle Armor [Laser](Sqd4)", 4, 332, 2_000_000)),
        ("Gnome Battle Armor (Sqd4)", {}, ("Gnome Battle Armor (Sqd4)", 4, 464, 2_000_000)),
        ("Tin Men", {"kind": "battle-armor"}, ("Tin Men", 4, 240, 1_600_000)),
        ("Tin Men", {"suits": 6, "tech": "clan"}, ("Tin Men", 6, 540, 3_000_000)),
    ],
)
def test_a_squad_of_any_size_has_figures(name, given, figures):
    squad = specify(rules(), name, **given)
    assert (squad.name, squad.suits, squad.bv, squad.price) == figures
    assert (squad.kind, squad.tons) == ("battle-armor", squad.suits)


def test_a_platoon_that_is_really_battle_armor_can_be_corrected():
    table = Table(TODAY)
    table.person("fang", "infantry", crew=28)
    table.unit("toads", name="Elemental", kind="infantry", tons=4, pilot="fang")
    table.do("unit.set", unit="toads", kind="battle-armor")
    unit, fang = table.company.units["toads"], table.company.people["fang"]
    assert (unit.suits, unit.bv, fang.role, fang.crew) == (5, 447, "battle-armor", 5)


def test_only_a_squad_has_suits():
    table = Table(TODAY)
    for flags in ({"suits": 4}, {"suits_lost": 1}):
        with pytest.raises(KitgenError, match="is not battle armor"):
            table.do("unit.add", name="Wasp WSP-1A", **flags)
    with pytest.raises(KitgenError, match="is not battle armor"):
        with_squad(table, "Wasp WSP-1A")


@pytest.mark.parametrize(
    ("armor", "carrier", "refusal"),
    [
        ("Elemental", "Mad Cat Prime", None),
        ("Elemental", "Atlas AS7-D", "is not an Omni"),
        ("Fa Shih", "Atlas AS7-D", None),  # it has magnetic clamps
        ("Kanazuchi", "Mad Cat Prime", "cannot cling"),
        ("Kanazuchi", "Maxim Mk II", None),
        ("Elemental", "Maxim", "has room inside for 3 tons"),
    ],
)
def test_what_can_carry_a_squad(armor, carrier, refusal):
    table = Table(TODAY)
    table.do("unit.add", name=carrier)
    (ride,) = table.company.units
    with_squad(table, armor)
    if refusal:
        with pytest.raises(KitgenError, match=refusal):
            table.do("unit.mount", platoon="fang", transport=ride)
    else:
        table.do("unit.mount", platoon="fang", transport=ride)
        assert list(table.company.spoils.carriers.values()) == [ride]


def test_a_carried_squad_takes_no_place_and_an_omni_takes_only_one():
    table = serving(today=TODAY)
    table.company.units["alpha-1"].omni = True
    with_squad(table).lance = "alpha"
    assert muster(table.rules, table.company, "alpha", None).size == 5
    table.do("unit.mount", platoon="fang", transport="alpha-1")
    assert muster(table.rules, table.company, "alpha", None).size == 4
    squad = fight(table).friends[SQUAD]
    assert (squad.rides, squad.counts_for_victory) == ("A1", False)
    with_squad(table, "Elemental")
    with pytest.raises(KitgenError, match="carries one squad already"):
        table.do("unit.mount", platoon=POINT, transport="alpha-1")


def test_five_suits_fill_a_bay_and_the_rest_ride_free():
    table = Table(TODAY)
    squads = [with_squad(table) for _ in range(3)]
    assert fare_per_jump(table.rules, table.company) == 0
    table.company.holdings.ships["fury"] = Ship(name="Fury", infantry_bays=2)
    assert overflow(table.rules, table.company, squads).units == 1  # 12 suits, and room for 10


@pytest.mark.parametrize(
    ("entry", "state", "lost", "parts"),
    [
        ({"damage": {"fang": "light"}}, "light", 0, 25_000),
        ({"suits_lost": {"fang": 2}}, "heavy", 2, 500_000),
        ({"suits_lost": {"fang": 3}}, "crippled", 3, 750_000),
        ({"damage": {"fang": "heavy"}}, "heavy", 1, 250_000),
        ({"damage": {"fang": "inoperable"}}, "inoperable", 5, 1_250_000),
    ],
)
def test_suits_and_state_follow_each_other(entry, state, lost, parts):
    table, squad = at_war("Elemental")
    report(table, **entry)
    assert (squad.state, squad.suits_lost) == (state, lost)
    assert damaged_parts(table.rules, squad, squad.state) == parts
    assert is_fit(table.rules, table.company, squad) == (state in ("light", "heavy"))
    assert table.company.people["fang"].crew == 5


def test_a_squad_that_loses_every_suit_is_wiped_out():
    table, squad = at_war()
    report(table, suits_lost={"fang": 4})
    assert squad.state == "destroyed"
    assert [fallen.name for fallen in table.company.fallen] == ["Fang"]


@pytest.mark.parametrize(("unit", "cause"), [("fang", "has 4 suits"), ("A1", "not battle armor")])
def test_no_more_suits_are_lost_than_there_were(unit, cause):
    with pytest.raises(KitgenError, match=cause):
        report(at_war()[0], suits_lost={unit: 5})


def test_each_lost_suit_is_compensated_and_paid_for_once():
    table, squad = at_war("Elemental", support="BLC 100")
    table.person("tam", "tech")
    report(table, suits_lost={"fang": 1})
    table.do("unit.repair", unit=POINT)
    (first,) = table.entries("repairs")
    fight(table)
    report(table, suits_lost={"fang": 2})
    table.do("unit.repair", unit=POINT)
    assert table.entries("compensation") == [250_000, 250_000]
    assert table.entries("repairs") == [first, first]
    table.dice("battle.chance", *[100] * 20).advance(1)
    squad.repair.ready = table.turn.today
    table.advance(2)
    assert (squad.state, squad.suits_lost) == ("undamaged", 0)


@pytest.mark.parametrize(("year", "squads"), [(3054, 0), (3055, 2)])
def test_markets_sell_squads_that_have_been_built(year, squads):
    table = Table(date(year, 1, 1))
    table.dice("battle-armor.supply/open", 6).dice("battle-armor.supply", *[1] * 4)
    stock_markets(table.turn, table.company)
    models = (machine_of(table.rules, offer) for offer in table.company.holdings.market.values())
    years = [table.rules.catalogue.get(model.name).year for model in models if model.suits]
    assert (len(years), [built for built in years if built > year]) == (squads, [])


def test_empty_suits_draw_troopers_in_place_of_a_platoon():
    table = Table(TODAY)
    table.do("unit.add", name="Elemental")
    key = roll_applicant(table.dice("recruit.type", 6).turn, table.company, "wolves", TODAY)
    recruit = table.company.staffing.recruits[key]
    assert (recruit.person.role, recruit.person.crew, recruit.unit) == ("battle-armor", 5, None)


@pytest.mark.parametrize(("year", "squads"), [(3069, []), (3070, ["Raiden Battle Armor"] * 2)])
def test_later_enemies_bring_their_own_makers_squads(year, squads):
    table = serving(today=date(year, 1, 4))
    table.dice("battle-armor.escort", 12, *[1] * 9).dice("battle-armor.model", 2, 3)
    enemies = fight(table).enemies.values()
    assert [unit.name.partition(" [")[0] for unit in enemies if unit.suits] == squads
