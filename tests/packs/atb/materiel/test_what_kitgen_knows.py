"""Units and worlds: when they exist, what they carry, and what is only a guess."""

from datetime import date

import pytest

from kitgen.model.contract import Quality
from kitgen.model.errors import KitgenError
from kitgen.model.people import Person
from kitgen.model.shelf import Mini
from kitgen.model.units import Weight
from kitgen.packs.atb.materiel.markets import civilian_vehicles, stock_markets
from kitgen.packs.base.battles.aftermath import full_load
from kitgen.packs.base.roster.training import courses
from kitgen.packs.base.universe.machines import roll_model
from kitgen.packs.coopers.state import world_of
from kitgen.packs.coopers.suppliers import open_for_business
from tests.playing import Table


def latest(table, names):
    designs = filter(None, map(table.rules.catalogue.get, names))
    return max(design.year for design in designs)


@pytest.mark.parametrize("year", [2550, 2700, 2900, 3000, 3030, 3050, 3060])
def test_no_market_sells_a_unit_before_it_was_built(year):
    names = []
    for seed in range(6):
        table = Table(date(year, 1, 1), seed=str(seed))
        stock_markets(table.turn, table.company)
        names += [offer.model for offer in table.company.holdings.market.values()]
    assert latest(table, [*names, *civilian_vehicles(table.rules, year)]) <= year


def test_no_supplier_lists_a_unit_before_it_was_built():
    table = Table(date(2600, 1, 1), packs=["coopers"])
    open_for_business(table.turn)
    firms = world_of(table.campaign).suppliers.values()
    assert latest(table, (i.name for firm in firms for i in firm.catalogue.values())) <= 2600


def test_a_model_that_is_still_to_be_built_is_rerolled():
    table = Table(date(2700, 1, 1)).dice("rat.davion-3000", 8, 7)
    model = roll_model(table.turn, "it", "davion", Weight.LIGHT, Quality.F)
    assert model.name == "Locust LCT-1V"  # and not the Valkyrie, of 2787


def test_a_canon_refit_waits_for_its_year():
    table = Table(cash=9_000_000)
    table.person("tech", "tech")
    table.unit("it", tons=25)
    with pytest.raises(KitgenError, match="Nobody has built the Commando COM-5S by 3025"):
        table.do("unit.refit", unit="it", into="Commando COM-5S")


@pytest.mark.parametrize(
    ("name", "typed", "tons"),
    [
        ("Crab CRB-20", None, 0),
        ("Crab CRB-20", 1, 1),
        ("Hunchback HBK-4P", None, 0),
        ("Hunchback HBK-4G", None, 2),
    ],
)
def test_a_model_with_only_energy_weapons_buys_no_ammunition(name, typed, tons):
    table = Table()
    assert full_load(table.rules, table.unit("it", name=name, ammo=typed)) == tons


@pytest.mark.parametrize("held", range(5))
def test_no_training_is_free(held):
    table = Table()
    warrior = table.person("w", rank=1, negotiation=held, tactics=held, gunnery=8 - held)
    others = [table.person("a", "admin"), Person(name="D", role="dependent")]
    offered = [c for person in (warrior, *others) for c in courses(table.rules, person).values()]
    assert min(course.xp for course in offered) > 0


def test_an_estimate_names_its_technology_and_follows_a_correction():
    table = Table()
    table.do("unit.add", name="Zorg", tons=75)
    assert "technology is taken to be introductory" in table.turn.warnings[0]
    table.do("unit.set", unit="zorg", price=7_000_000)
    table.do("unit.set", unit="zorg", tech="clan")
    table.do("unit.add", name="Twin", tons=75, tech="clan")
    zorg, twin = table.company.units.values()
    assert (zorg.bv, zorg.price) == (twin.bv, 7_000_000)
    assert zorg.bv > 1350


@pytest.mark.parametrize("mission", ["garrison-duty", "objective-raid"])
def test_an_invented_world_is_given_no_owner(mission):
    table = Table()
    contract = table.contract(mission=mission, world="Zzyzx")
    assert (contract.world_owner, table.company.place.owner) == (None, None)
    assert "Zzyzx is not on the star map" in table.turn.warnings[0]


def test_an_enemy_of_your_own_is_given_with_its_tons():
    table = Table()
    table.lance("alpha")
    table.contract(mission="garrison-duty")
    with pytest.raises(KitgenError, match='add its tons: "Zorg=75"'):
        table.do("battle.add", scenario="stand-up", lance="alpha", enemy=["Zorg"])
    for typed in ("Zorg=0", "Zorg=heavy", "=75", "Zorg=201"):
        with pytest.raises(KitgenError, match="not a model and its tons"):
            table.do("battle.add", scenario="stand-up", lance="alpha", enemy=[typed])
    table.do("battle.add", scenario="stand-up", lance="alpha", enemy=["Zorg=75"])
    *_, battle = table.campaign.battles.values()
    assert [(unit.name, unit.tons) for unit in battle.enemies.values()] == [("Zorg", 75)]


@pytest.mark.parametrize("limit", ["off", "on"])
def test_a_hand_picked_enemy_gets_a_stand_in_and_is_never_replaced(limit):
    table = Table(opfor_limit=limit, opfor_share=25)
    table.campaign.shelf = [Mini(name="Awesome")]
    table.lance("alpha")
    table.contract(mission="garrison-duty")
    table.do("battle.add", scenario="stand-up", lance="alpha", enemy=["Atlas AS7-D"] * 2)
    *_, battle = table.campaign.battles.values()
    fielded = [(unit.name, unit.mini) for unit in battle.enemies.values()]
    assert fielded == [("Atlas AS7-D", "Awesome"), ("Atlas AS7-D", "A counter")]
