import pytest

from kitgen.model.errors import KitgenError
from kitgen.packs.atb.company.lances import muster
from kitgen.packs.keep.state import fittings_of
from tests.playing import Table


def company(*packs, **options):
    table = Table(packs=["keep", *packs], cash=20_000_000, **options)
    table.lance("alpha")
    table.person("oda", "tech")
    table.unit("apc", kind="vehicle", tons=20, lance="alpha")
    return table


def refit(table, unit, into="Mongrel MGL-1", **order):
    table.do("unit.refit", unit=unit, into=into, custom=True, **{"price": 4_000_000} | order)


@pytest.mark.rules("keep.squad-weights", "keep#7")
@pytest.mark.parametrize(("squad", "fit"), [("foot", 4), ("jump", 2), ("Battle armour", 3)])
def test_a_three_ton_bay(squad, fit):
    table = company()
    table.do("unit.fit", unit="apc", bay=3)
    table.do("unit.load", unit="apc", squad=squad, count=fit)
    table.do("unit.load", unit="apc", squad=squad, off=True)
    table.do("unit.load", unit="apc", squad=squad)
    with pytest.raises(KitgenError, match="has a bay of 3 tons"):
        table.do("unit.load", unit="apc", squad=squad)


@pytest.mark.rules("keep.squad-weights")
def test_a_platoon_weighs_its_squads_and_mechanized_infantry_stay_out():
    table = company()
    table.do("unit.add-platoon", name="Rifles", soldiers=22)
    table.do("unit.fit", unit="apc", bay="2.5")
    with pytest.raises(KitgenError, match="makes 3 tons of infantry"):
        table.do("unit.mount", platoon="rifles", transport="apc")
    with pytest.raises(KitgenError, match="cannot be carried"):
        table.do("unit.load", unit="apc", squad="mechanized")


@pytest.mark.rules("keep.artemis", "keep#13")
@pytest.mark.parametrize("launcher", ["Streak SRM 2", "MRM 10", "LRM 7", "Narc", "Arrow IV"])
def test_artemis_fits_no_other_launcher(launcher):
    table = company()
    table.do("unit.fit", unit="alpha-1", artemis=["lrm-15", "SRM 4 (OS)", "one-shot LRM 5"])
    with pytest.raises(KitgenError, match=r"keep\.artemis"):
        table.do("unit.fit", unit="alpha-1", artemis=[launcher])


@pytest.mark.rules("keep.construction")
def test_a_unit_is_modified_without_limit_but_none_is_built():
    table = company()
    refit(table, "apc", "Battle Bus")
    assert table.company.units["apc"].refit.into.name == "Battle Bus"
    with pytest.raises(KitgenError, match=r"100-ton mech would be a new machine"):
        refit(table, "alpha-1", "Atlas AS7-D")
    table.contract()
    with pytest.raises(KitgenError, match="between contracts"):
        refit(table, "alpha-2")


@pytest.mark.rules("keep.tsm", "keep#13")
def test_a_myomer_mech_is_repaired_but_never_modified():
    table = company()
    table.do("unit.fit", unit="alpha-1", tsm=True)
    table.do("unit.add", name="No-Dachi NDA-1K")
    for unit in ("alpha-1", "no-dachi"):
        with pytest.raises(KitgenError, match="never modified"):
            refit(table, unit)
    table.do("unit.set", unit="alpha-1", state="light")
    table.do("unit.repair", unit="alpha-1")
    assert table.company.units["alpha-1"].repair


@pytest.mark.rules("keep.tsm")
def test_myomer_is_neither_bought_nor_fitted():
    table = company()
    with pytest.raises(KitgenError, match=r"keep\.tsm"):
        table.do("market.order", part="Triple-Strength Myomer", price=1)
    with pytest.raises(KitgenError, match="cannot be fitted"):
        refit(table, "alpha-1", "Hunchback (TSM)")


@pytest.mark.rules("keep.aerospace", "keep#13")
def test_a_fighter_is_fielded_only_with_the_option():
    def with_a_fighter(**options):
        table = company(**options)
        table.person("ace", "aerospace-pilot")
        table.unit("corsair", kind="fighter", pilot="ace", lance="alpha")
        return table, muster(table.rules, table.company, "alpha", None).units

    assert "corsair" in with_a_fighter(aerospace="on")[1]
    table, fielded = with_a_fighter()
    assert "corsair" not in fielded
    with pytest.raises(KitgenError, match=r"keep\.aerospace"):
        table.do("unit.assign", unit="corsair", lance="alpha")


@pytest.mark.rules("keep.tsm", "keep.construction")
@pytest.mark.parametrize(
    ("order", "message"),
    [
        ({"unit": "alpha-1", "part": "Laser"}, "never modified"),
        ({"unit": "alpha-2", "part": "TSM"}, "cannot be bought or fitted"),
        ({"unit": "alpha-2", "part": "Armour", "into": "Atlas AS7-D"}, "new machine"),
    ],
)
def test_a_workshop_of_coopers_world_keeps_the_limits(order, message):
    table = company("coopers")
    table.do("unit.fit", unit="alpha-1", tsm=True)
    assert fittings_of(table.company.units["alpha-1"]).has_tsm
    with pytest.raises(KitgenError, match=message):
        table.do("workshop.modify", base=100, **order)
