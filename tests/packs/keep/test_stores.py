from datetime import date
from decimal import Decimal

import pytest

from kitgen.app.session import open_session
from kitgen.model.company import Rating
from kitgen.model.errors import KitgenError
from kitgen.packs.base.papers.booklet.outline import outline
from kitgen.packs.keep.state import fittings_of
from kitgen.packs.keep.stores import tons_held
from tests.cli.running import found_wolves, go_to_battle
from tests.playing import Table


@pytest.fixture
def table():
    table = Table(packs=["keep"], cash=1_000_000)
    table.lance("alpha")
    table.person("clerk", "admin")
    return table


def loaded(table, unit="alpha-1"):
    return [held.loaded for held in fittings_of(table.company.units[unit]).bins]


def weight(table):
    return sum(lot.tons * lot.count for lot in table.company.holdings.spares.values())


def fight(table, **report):
    table.contract()
    table.do("battle.add", lance="alpha", scenario="stand-up")
    table.do("battle.report", result="victory", **report)


@pytest.mark.rules("keep.ammo-loads", "keep#1")
def test_a_short_load_takes_the_whole_bins_tonnage(table):
    table.do("unit.add-bin", unit="alpha-1", weapon="MG", tons="0.5")
    table.do("stores.buy-ammo", weapon="machine gun ammo", tons=2)
    table.do("unit.rounds", unit="alpha-1", left={1: 0})
    table.do("unit.reload", unit="alpha-1", bin=1, rounds=25)

    assert loaded(table) == [25]
    assert weight(table) == Decimal("1.5")
    table.do("unit.reload")
    assert (loaded(table), weight(table)) == ([100], 1)
    assert sum(lot.price * lot.count for lot in table.company.holdings.spares.values()) == 10_000


@pytest.mark.parametrize(
    ("order", "message"),
    [
        ({}, "takes 1 ton of AC/5 ammunition, and the stores have 0 tons"),
        ({"bin": 1, "rounds": 21}, "holds 20 rounds, not 21"),
        ({"bin": 0}, "no bin 0"),
        ({"rounds": 5}, "one bin of one unit"),
    ],
)
def test_a_load_that_cannot_be_made_is_refused(table, order, message):
    table.do("unit.add-bin", unit="alpha-1", weapon="Autocannon 5")
    table.do("unit.rounds", unit="alpha-1", left={1: 4})
    with pytest.raises(KitgenError, match=message):
        table.do("unit.reload", unit="alpha-1", **order)


@pytest.mark.rules("keep.ammo-loads")
def test_listed_bins_take_the_place_of_rearming_and_may_be_left_short(table):
    table.do("unit.add-bin", unit="alpha-1", weapon="SRM 6", count=2)
    fight(table)

    assert table.entries("ammunition") == [-3 * 2 * 10_000]  # the other three Mediums
    assert loaded(table) == [7, 7]
    assert table.campaign.prompts["reload-wolves"].optional

    table.playbook.actions["unit.reload"].policy(table.turn, table.company, "reload-wolves")
    assert loaded(table) == [15, 15]
    assert table.entries("ammunition")[1:] == [-10_000, -10_000]


def test_the_call_to_reload_can_be_answered_when_nothing_was_fired(table):
    table.do("unit.add-bin", unit="alpha-1", weapon="SRM 6")
    fight(table)
    table.do("unit.rounds", unit="alpha-1", left={1: 15})
    table.do("unit.reload", buy=True)
    assert "reload-wolves" not in table.campaign.prompts
    assert len(table.entries("ammunition")) == 1


def test_tons_given_in_the_result_are_paid_for_and_fill_the_bins(table):
    table.do("unit.add-bin", unit="alpha-1", weapon="SRM 6")
    fight(table, ammo={"alpha-1": 1})
    assert (loaded(table), table.entries("ammunition")) == ([15], [-70_000])


@pytest.mark.rules("keep.jump-jets", "keep#2", "keep#5")
@pytest.mark.parametrize(
    ("tonnage", "count", "price", "tons"),
    [(20, 1, 4_000, 0.5), (55, 5, 20_000, 2.5), (60, 4, 48_000, 4), (90, 3, 54_000, 6)],
)
def test_jump_jets_are_stock_items(table, tonnage, count, price, tons):
    table.company.rating = Rating.A
    table.campaign.clock.date = table.turn.today = date(3060, 1, 1)  # for the parts level
    table.dice("parts.acquire", 12).do("stores.buy-jets", tonnage=tonnage, count=count)
    assert (table.entries("parts"), weight(table)) == ([-price], tons)


@pytest.mark.rules("keep.jump-jets")
def test_the_usual_commands_get_the_stock_price_too(table):
    table.do("market.stock", part="Jump jets", price=99_000, tons=1)
    table.do("stores.buy-jets", tonnage=85, free=True)
    (lot,) = table.company.holdings.spares.values()
    assert (lot.count, lot.price) == (2, 12_000)
    with pytest.raises(KitgenError, match=r"0\.5, 1 or 2 tons"):
        table.do("market.order", part="jump jet", price=1)


@pytest.mark.rules("keep.flamer-fuel", "keep#6")
@pytest.mark.parametrize(
    ("weapon", "munition", "cost"),
    [
        ("flamer", "standard", 3_000),
        ("Vehicle Flamer", "INFERNO", 6_000),
        ("heavy-flamer", "standard", 6_000),
        ("heavy flamer fuel", "inferno", 12_000),
    ],
)
def test_three_tons_of_flamer_fuel(table, weapon, munition, cost):
    table.do("stores.buy-ammo", weapon=weapon, munition=munition, tons=3)
    assert table.entries("ammunition") == [-cost]
    assert ("60 rounds" in table.turn.lines[-1].text) is ("heavy" not in weapon)


def test_fuel_has_one_price_and_a_mechs_flamer_needs_none(table):
    with pytest.raises(KitgenError, match=r"costs 1,000\.00 a ton"):
        table.do("stores.buy-ammo", weapon="flamer", price=5)
    with pytest.raises(KitgenError, match="burns no fuel"):
        table.do("unit.add-bin", unit="alpha-1", weapon="Flamer")


@pytest.mark.rules("keep.equipment-weights", "keep#8")
def test_equipment_with_no_weight_gets_a_shipping_weight(table):
    for part in ("Cockpit", "Life Support", "sensors"):
        table.do("market.stock", part=part, price=1)
    assert weight(table) == 3
    table.do("market.stock", part="Hand actuator", price=1, count=2)
    assert weight(table) == Decimal("3.5")
    table.do("market.stock", part="Small cockpit", price=1, tons=1)
    assert weight(table) == Decimal("4.5")


@pytest.mark.rules("keep.salvage", "keep#9")
def test_what_survives_in_a_destroyed_location_is_salvage(table):
    table.do("unit.add-bin", unit="alpha-1", weapon="SRM 4", location="RT")
    table.do("unit.set", unit="alpha-1", state="crippled")
    table.do("unit.rounds", unit="alpha-1", left={1: 10})
    table.do(
        "unit.lose", unit="alpha-1", location="rt", intact=["Medium laser"], wrecked=["Heat sink"]
    )
    with pytest.raises(KitgenError, match="no use until that is repaired"):
        table.do("unit.reload", unit="alpha-1", bin=1, buy=True)

    table.do("unit.salvage", unit="alpha-1", tons={"medium": 1}, price={"medium": 40_000})
    stores = {lot.name: lot.tons for lot in table.company.holdings.spares.values()}
    assert stores == {"Medium laser": 1, "SRM 4 ammunition": Decimal("0.4")}  # 10 of 25
    with pytest.raises(KitgenError, match="Nothing is left"):
        table.do("unit.salvage", unit="alpha-1")

    table.do("unit.set", unit="alpha-1", state="undamaged")
    table.advance(1)
    table.do("unit.reload", unit="alpha-1", buy=True)
    assert (loaded(table), table.entries("ammunition")) == ([25], [-6_000])
    assert tons_held(table.company, "SRM 4 ammunition") == 0


@pytest.mark.rules("keep.amendments")
def test_the_campaign_master_changes_a_price_and_adds_a_rule(tmp_path):
    kitgen = found_wolves(tmp_path, "--pack keep")
    house = kitgen.folder / "house"
    (house / "text").mkdir(parents=True, exist_ok=True)
    (house / "fuel.yaml").write_text(
        "keep.flamer-fuel:\n  title: Fuel\n  replaces: true\n"
        "  rows: {vehicle-flamer: {standard: 1500, inferno: 2500}}\n"
    )
    (house / "text" / "ours.md").write_text("# Ours\n\nNobody touches the trees.\n")

    assert "for 3,000.00" in kitgen("stores buy-ammo flamer --tons 2").stdout
    chapters = outline(open_session(kitgen.folder).rules, 3025, house_only=True).sections
    assert "Nobody touches the trees." in chapters[0].parts[0].content


def test_bins_survive_saving_amending_and_switching_off(tmp_path):
    kitgen = found_wolves(tmp_path, "--pack keep")
    kitgen("unit add-bin griffin lrm10")
    go_to_battle(kitgen)
    kitgen("battle report --result victory")
    kitgen("battle amend --damage griffin=light")
    assert "1 bin short" in kitgen("status").stdout
    kitgen("pack off keep")
    kitgen("pack on keep")
    assert [held["loaded"] for held in kitgen.json("unit bins")] == [6]


def test_ammunition_that_an_amendment_pays_for_is_not_taken_from_the_bins_too(table):
    table.do("unit.add-bin", unit="alpha-1", weapon="LRM 10")
    fight(table)
    table.do("unit.rounds", unit="alpha-1", left={1: 3})
    table.do("battle.amend", ammo={"alpha-1": 1})
    assert loaded(table) == [12]


@pytest.mark.parametrize("field", ["held", "lost"])
def test_a_unit_that_an_amendment_brings_back_has_fought_only_once(table, field):
    table.do("unit.add-bin", unit="alpha-1", weapon="MG")
    table.do("unit.add-bin", unit="alpha-2", weapon="MG")
    fight(table, field=field, damage={"A1": "destroyed"})
    table.do("battle.amend", damage={"A1": "light"})
    assert loaded(table) == loaded(table, "alpha-2") == [100]
    (battle,) = table.campaign.battles.values()
    assert "Reloading from the stores: A1 and A2." in battle.result.remarks


def test_a_salvaged_jump_jet_has_its_own_weight_and_price_and_a_cut_off_bin_says_so(table):
    table.do("unit.add-bin", unit="alpha-1", weapon="SRM 4", location="RT")
    table.do("unit.set", unit="alpha-1", state="heavy", tons=35)
    table.do("unit.lose", unit="alpha-1", location="RT", intact=["Jump jet"])
    table.do("unit.salvage", unit="alpha-1", item=["Jump jet"])
    (jet,) = table.company.holdings.spares.values()
    assert (jet.tons, jet.price) == (Decimal("0.5"), 4000)
    table.do("unit.reload")
    assert "until its right torso is repaired" in table.turn.lines[-2].text


def test_rounds_that_were_bought_for_a_reload_are_refunded_with_its_cause(table):
    table.do("unit.add-bin", unit="alpha-1", weapon="LRM 10")
    fight(table)
    cash = table.cash
    table.do("unit.reload", buy=True)
    assert table.cash < cash
    table.do("battle.amend", ammo={"alpha-1": 0})
    assert (table.cash, loaded(table)) == (cash, [12])


@pytest.mark.parametrize(("state", "lost"), [("undamaged", 0), ("light", 0), ("heavy", 1)])
def test_a_destroyed_location_goes_with_the_damage_that_an_amendment_takes_back(table, state, lost):
    fight(table, damage={"A1": "crippled"})
    table.do("unit.lose", unit="alpha-1", location="RT")
    table.do("battle.amend", damage={"A1": state})
    assert len(fittings_of(table.company.units["alpha-1"]).destroyed) == lost
