"""What is fixed on a contract's first day, and what a unit fetches."""

from datetime import date

import pytest

from kitgen.model.company import Rating
from kitgen.model.errors import KitgenError
from kitgen.model.people import Role
from kitgen.packs.atb.contracts.serving import start_contracts
from kitgen.packs.atb.materiel.markets import stock_markets
from kitgen.packs.atb.people.recruits import offer_recruit
from kitgen.packs.base.workshop.repairs import start_repairs, workshop_of
from tests.packs.atb.materiel.outfit import affect, listed, with_mechs
from tests.playing import Table


@pytest.mark.rules("lance.required")
def test_lances_are_counted_on_the_first_day_and_then_stand():
    table = with_mechs(11)
    table.unit("platoon", kind="infantry")
    contract = table.contract(jumps=1)
    assert contract.required_lances == 1
    table.unit("twelfth", kind="fighter")
    table.turn.today = contract.start
    start_contracts(table.turn, table.company)
    table.company.units.clear()
    start_contracts(table.turn, table.company)
    assert contract.required_lances == 2


@pytest.mark.rules("repair.location", "parts.level")
def test_the_workshop_and_parts_level_are_set_on_the_first_day():
    table = with_mechs(4, today=date(3040, 12, 1))
    table.company.rating = Rating.B
    table.contract(mission="recon-raid")
    table.company.rating, table.campaign.clock.date = Rating.C, date(3041, 1, 5)
    workshop = workshop_of(table.rules, table.campaign, table.company)
    assert (workshop.name, workshop.parts_level) == ("Field Workshop", 0)


@pytest.mark.rules("cycle.conventions", "ship.search", "repair.refit")
def test_travel_is_not_time_on_contract():
    table = with_mechs(4, cash=1_000_000)
    table.person("tech", "tech")
    table.contract(jumps=2)
    table.do("ship.search", kind="dropship")
    table.do("unit.refit", unit="m0", into="Special", price=4_000_000)
    assert (table.entries("transport"), table.entries("repairs")) == ([-100_000], [-200_000])


@pytest.mark.rules("repair.job", "recruit.tech-type")
def test_the_best_free_tech_takes_the_job_whatever_their_trade():
    table = Table(cash=1_000_000)
    table.person("plain", "tech", trade="’Mech tech")
    table.person("ace", "tech", skill="elite", trade="Mechanic")
    unit = table.unit("griffin", state="heavy")
    start_repairs(table.turn, table.company)
    assert unit.repair.tech == "ace"


@pytest.mark.rules("market.price", "recruit.unit")
def test_a_recruits_mech_cannot_go_to_market_in_the_month_of_hiring():
    table = Table(cash=10_000_000)
    table.dice("recruit.unit", 8)
    table.do("person.hire", recruit=offer_recruit(table.turn, table.company, "x", Role.MECHWARRIOR))
    with pytest.raises(KitgenError, match="bought this month"):
        table.do("market.sell", market="open", unit=list(table.company.units))


@pytest.mark.rules("market.price", "cycle#21")
@pytest.mark.parametrize(("resale", "paid"), [("stock", 3_800_000), ("value", 1_870_000)])
def test_by_option_a_wreck_fetches_only_about_its_value(resale, paid):
    # By value: 7 against 5 is 110% of the 1,700,000 that a Crippled unit sells for outright.
    table = Table(resale=resale)
    for key in "abc":
        table.unit(key, state="crippled")
    table.dice("market.price", 7, 7, 7).do("market.sell", market="auction", unit=list("abc"))
    assert table.entries("sales") == [paid] * 3


@pytest.mark.rules("market.price")
def test_a_listing_shows_the_working_of_its_price():
    table = with_mechs(4)
    affect(table.contract(), "company-store")
    table.dice("market.generate/open.mechs", 3).dice("market.price/open-1", 9)
    stock_markets(table.turn, table.company)
    shown = listed(table, "market.show", "open-1")
    stock, roll, store = shown["price_lines"]
    assert roll["working"] == "9 against 7, at 5% a point"
    tenth = stock["amount"] / 10
    assert (roll["amount"], store["amount"], shown["price"]) == (-tenth, 9 * tenth, 18 * tenth)
