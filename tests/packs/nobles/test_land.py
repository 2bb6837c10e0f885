from datetime import date

import pytest

from kitgen.model.errors import KitgenError
from kitgen.model.people import Injury
from kitgen.model.units import Damage
from kitgen.packs.base.workshop.repairs import workshop_of
from kitgen.packs.nobles import household, land
from tests.packs.nobles.holding import attacked, house, quiet, rider, station, step

ANT = "Harvester Ant KIC-3M AgroMech (MG)"
BUSTER = "Buster BC XV-M HaulerMech MOD"


def put_to_work(table, region, key, model):
    table.unit(key, name=model)
    table.do("landhold.garrison", region=region, unit=[key])
    return table.company.pilot_of(table.company.units[key])


def slots(table):
    return {key: land.slots_of(table.rules, region) for key, region in table.house.regions.items()}


@pytest.mark.rules("nobles.taxes", "nobles.civilian-mechs", "nobles.admins", "nobles#3")
def test_the_first_ledger():
    table = house(woods="wooded", farm="flatlands basic-base")
    table.person("clerk", "admin", skill="green", function="command")
    civilian = put_to_work(table, "farm", "ant", ANT)
    step(table, "taxes")

    assert table.entries("taxes") == [60_000, 110_000, -17_000]
    assert (table.entries("facilities"), table.cash) == ([-30_000], 123_000)
    assert slots(table) == {"woods": 1, "farm": 4}
    assert land.capitol_of(table.rules, table.house) == "farm"
    assert civilian.skills == (8, 8)
    assert not household.those(table.company, "squire")


@pytest.mark.rules("nobles.titles", "nobles.officer-skills", "nobles.battles", "nobles#4")
def test_a_city():
    table = house(city="heavy-urban standard-base starport factory")
    table.person("clerk", "admin", skill="elite", function="command")
    table.company.leader.leadership = 2
    put_to_work(table, "city", "one", BUSTER)
    put_to_work(table, "city", "two", BUSTER)
    step(table, "taxes")
    assert (sum(table.entries("taxes")), sum(table.entries("facilities"))) == (816_000, -450_000)
    assert table.house.title == "duke"
    assert household.knight_limit(table.rules, table.company) == 26
    assert household.squire_limit(table.rules, table.company) == 52

    table.dice("opfor.lances", 17)
    assert attacked(table, "city").lance_weight == "heavy"
    (roll,) = table.rolls("opfor.lances")
    assert (roll.total, roll.result) == (
        21,
        table.rules.row("opfor.lances", 20, weight="heavy").result,
    )
    table.do("battle.report", result="victory")
    assert table.entries("war-damage") == [-400_000]


@pytest.mark.rules("nobles.civilian-mechs", "nobles.admins")
def test_a_civilian_mech_earns_nothing_in_other_terrain_and_no_admin_costs_a_fifth():
    table = house(woods="wooded")
    put_to_work(table, "woods", "ant", ANT)
    step(table, "taxes")

    assert table.entries("taxes") == [60_000, -12_000]


@pytest.mark.rules("nobles.urban-growth", "nobles#5")
@pytest.mark.parametrize(
    ("roll", "terrain", "title"), [(10, "light-urban", "baron"), (9, "hills", "baronet")]
)
def test_hills_with_three_facilities_grow_on_a_ten(roll, terrain, title):
    table = house(date(3025, 12, 31), bare="hills", built="hills basic-base basic-base basic-base")
    quiet(table).dice("nobles.urban-growth", roll).advance(2)

    assert [roll.key for roll in table.rolls("nobles.urban-growth")] == [
        "3026-01-01/nobles.urban-growth/wolves.built"
    ]
    assert (table.house.regions["built"].terrain, table.house.title) == (terrain, title)


@pytest.mark.rules("nobles.urban-growth", "nobles.sequence")
def test_a_town_grows_with_no_facility_but_not_on_the_founding_day():
    table = house(date(3025, 1, 1), town="light-urban")
    table.dice("nobles.urban-growth", 12)
    step(table, "urban-growth")
    assert table.house.title == "baron"

    table.turn.today = date(3026, 1, 1)
    step(table, "urban-growth")
    assert (table.house.regions["town"].terrain, table.house.title) == ("heavy-urban", "viscount")


@pytest.mark.rules("nobles.facilities", "nobles#8")
def test_scrapping_refunds_half_and_sends_the_slotless_to_the_reserve():
    table = house(cash=15_000_000, farm="flatlands")
    table.do("landhold.build", region="farm", facility="standard-base")
    station(table, "farm", "noble", "ann")
    assert (table.cash, slots(table)) == (0, {"farm": 12})

    table.do("landhold.scrap", region="farm", facility="standard-base")
    assert table.cash == 7_500_000
    assert list(table.company.units_in("farm")) == ["noble-mech"]


@pytest.mark.rules("nobles.facilities", "nobles#9")
@pytest.mark.parametrize(
    ("region", "facility", "refusal"),
    [
        ("hills", "hospital", "needs: Urban terrain"),
        ("hills", "training-grounds", "needs: Baron or higher"),
        ("hills basic-base", "maintenance-facility", "needs: Standard Base"),
        ("heavy-urban", "starport", "Heavy Urban and a base"),
        ("light-urban basic-base", "starport", "Heavy Urban and a base"),
        ("heavy-urban", "factory", "costs 20,000,000.00"),
    ],
)
def test_a_facility_whose_needs_are_not_met_is_refused(region, facility, refusal):
    table = house(cash=10_000_000, here=region)
    with pytest.raises(KitgenError, match=refusal):
        table.do("landhold.build", region="here", facility=facility)


@pytest.mark.rules("nobles.titles")
@pytest.mark.parametrize(
    ("regions", "title"),
    [
        ({"a": "heavy-urban", "b": "heavy-urban"}, "count"),
        ({"a": "heavy-urban starport", "b": "hills maintenance-facility"}, "marquis"),
    ],
)
def test_a_title_needs_only_its_own_requirement_and_can_fall(regions, title):
    table = house(**regions)
    assert table.house.title == title
    table.do("landhold.remove", region="b")
    assert table.house.title == "viscount"


@pytest.mark.rules("nobles.capitol")
@pytest.mark.parametrize(
    ("second", "capitol"),
    [
        ("basic-base basic-base", "b"),
        ("standard-base", "b"),
        ("hospital", "a"),
        ("basic-base", "a"),
    ],
)
def test_the_capitol_has_the_most_facilities_then_the_costliest_then_is_the_oldest(second, capitol):
    table = house(a="light-urban hospital", b=f"light-urban {second}")

    assert land.capitol_of(table.rules, table.house) == capitol


@pytest.mark.rules("nobles.garrison", "nobles.officer-skills", "nobles#9")
def test_a_fifth_unit_needs_a_strategy_slot():
    table = house(farm="flatlands basic-base", woods="wooded")
    rider(table, "cy"), rider(table, "di")
    station(table, "farm", "noble", "ann", "bob", "cy")
    with pytest.raises(KitgenError, match="4 garrison slots, for 5 units"):
        table.do("unit.assign", unit="di-mech", lance="farm")

    table.company.leader.strategy = 1
    table.do("landhold.slot", region="farm")
    station(table, "farm", "di")
    assert slots(table) == {"farm": 5, "woods": 1}
    with pytest.raises(KitgenError, match="none is spare"):
        table.do("landhold.slot", region="woods")
    quiet(table).advance(1)
    with pytest.raises(KitgenError, match="only on the 1st"):
        table.do("landhold.slot", region="woods", take_from="farm")


@pytest.mark.rules("nobles.facilities", "nobles.sequence")
def test_the_hospital_and_the_training_grounds_work_at_the_months_end():
    table = house(date(3025, 2, 28), town="light-urban hospital hospital training-grounds")
    green = table.person("cy", gunnery=5, piloting=6, injuries=["gunnery", "piloting"])
    assert put_to_work(table, "town", "buster", BUSTER).skills == (7, 7)
    table.dice("recruit.type", 7).dice("nobles.hospital", 6, 5).advance(1)

    assert (green.injuries, green.xp, table.company.leader.xp) == ([Injury.PILOTING], 1, 0)
    assert len(table.rolls("nobles.hospital")) == 2


@pytest.mark.rules("nobles.repairs")
def test_each_place_takes_one_repair_and_the_rest_use_the_field_workshop():
    table = house(cash=9_000_000, city="heavy-urban basic-base factory")
    for key in ("noble", "ann", "bob"):
        table.person(f"{key}-tech", "tech")
        table.company.units[f"{key}-mech"].set_state(Damage.HEAVY)
    step(table, "repairs")
    heavy = table.rules.row("repair.states", "heavy")
    days = [(u.repair.ready - table.turn.today).days for u in table.company.units.values()]

    work = [each - heavy.integer("delivery") for each in days]
    assert work == [-(-heavy.integer("days") * halves // 2) for halves in (1, 2, 3)]
    era = table.rules.integer("parts.level-by-year", 3025)
    assert workshop_of(table.rules, table.campaign, table.company).parts_level == 4 + 1 + era


@pytest.mark.rules("nobles.sequence")
def test_the_order_of_the_first():
    table = house(date(3025, 1, 31))
    quiet(table).advance(2)
    wanted = ["market.generate", "morale.roll", "recruit.type", "event.roll", "battle.type"]
    rules = [roll.key.split("/")[1] for roll in table.turn.rolls if "02-01" in roll.key]

    assert [rule for rule in dict.fromkeys(rules) if rule in wanted] == wanted
    categories = dict.fromkeys(entry.category for entry in table.campaign.ledger.entries)
    assert list(categories)[:3] == ["taxes", "facilities", "salaries"]
