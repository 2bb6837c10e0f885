from datetime import date

import pytest

from kitgen.model.errors import KitgenError
from kitgen.model.holdings import Market
from kitgen.packs.atb.materiel.markets import why_closed
from kitgen.packs.nobles import household
from kitgen.packs.nobles.state import Station
from tests.packs.nobles.holding import attacked, house, quiet, rider, station, step

CROSSCUT = "Crosscut ED-X2 (Flamer)"


def barony():
    table = house(cash=1_000_000, town="light-urban basic-base", woods="wooded")
    rider(table, "cy")
    return table


@pytest.mark.rules("nobles.knights")
def test_a_knight_owns_the_mech_and_nobody_else_may_pilot_or_sell_it():
    table = barony()
    table.do("household.knight", person="cy")
    assert household.mounts(table.company)["cy"] == "cy-mech"
    assert table.company.people["cy"].is_officer

    with pytest.raises(KitgenError, match="Cy, who alone may pilot it"):
        table.do("unit.assign", unit="cy-mech", pilot="noble")
    with pytest.raises(KitgenError, match="must own a ’Mech"):
        table.do("unit.sell", unit="ann-mech")


@pytest.mark.rules("nobles.knights", "nobles#9")
def test_nobody_is_knighted_with_a_crosscut_or_while_a_knight_is_on_foot():
    table = barony()
    table.unit("crosscut", name=CROSSCUT)
    with pytest.raises(KitgenError, match="is civilian"):
        table.do("household.knight", person="cy", unit="crosscut")

    station(table, "town", "ann")
    attacked(table, "town")
    table.do("battle.report", result="victory", damage={"ann-mech": "destroyed"})
    assert table.campaign.prompts["knights-wolves"].question == "The house owes a ’Mech to Ann."
    with pytest.raises(KitgenError, match="while Ann lacks a ’Mech"):
        table.do("household.knight", person="cy")

    table.unit("wasp", tech="primitive")
    table.do("household.grant", person="ann", unit="wasp")
    table.do("household.knight", person="cy")
    assert set(household.mounts(table.company).values()) == {"wasp", "bob-mech", "cy-mech"}
    assert "knights-wolves" not in table.campaign.prompts


@pytest.mark.rules("nobles.titles")
def test_a_baronets_third_knight_needs_leadership():
    table = house()
    rider(table, "cy")
    with pytest.raises(KitgenError, match="2 knights, and may have 2"):
        table.do("household.knight", person="cy")
    table.company.leader.leadership = 1
    table.do("household.knight", person="cy")
    assert household.standing_of(table.company, "cy") == "knight"


@pytest.mark.rules("nobles.knights")
def test_a_knight_who_leaves_takes_the_mech_with_no_roll():
    table = barony()
    table.do("person.dismiss", person="ann")

    assert "ann-mech" not in table.company.units
    assert not table.rolls("payout.unit")


def test_a_knight_of_the_family_inherits():
    table = house()
    table.do("household.kin", person="ann", bond="vassal")
    table.do("household.kin", person="bob", bond="family")
    table.do("person.remove", person="noble")

    assert table.company.commander == "bob"
    assert table.company.leader.kept_by("nobles", Station).title == "Baronet"


@pytest.mark.rules("nobles.squires", "nobles.vehicles", "nobles#9")
def test_a_squire_needs_a_knight_beside_them_and_a_vehicle_does_not():
    table = barony()
    rider(table, "crew", "vehicle-crew", unit={"kind": "vehicle"})
    station(table, "town", "crew")
    with pytest.raises(KitgenError, match="no knight or noble to stand beside Cy"):
        station(table, "town", "cy")

    station(table, "town", "ann", "cy")
    table.do("person.dismiss", person="ann")
    quiet(table).advance(7)
    assert list(table.company.units_in("town")) == ["crew-mech"]


def test_a_garrison_that_the_gm_allowed_stays():
    table = barony()
    table.turn.roller.reason = "She is trusted"
    station(table, "woods", "cy")
    quiet(table).advance(7)

    assert list(table.company.units_in("woods")) == ["cy-mech"]


@pytest.mark.rules("nobles.squires", "nobles.standing")
def test_the_monthly_recruit_brings_no_mech_and_must_fit_the_limit():
    table = house(cash=1_000_000)
    table.dice("recruit.type", 4).dice("recruit.unit", 12)
    quiet(table).advance(date(3025, 2, 28))
    ((key, recruit),) = table.company.staffing.recruits.items()
    assert (recruit.unit, len(table.rolls("recruit.type"))) == (None, 1)

    for squire in "wxyz":
        table.person(squire)
    with pytest.raises(KitgenError, match="5 squires, and the house may have 4"):
        table.do("person.hire", recruit=key)


@pytest.mark.rules("nobles.squires")
def test_a_dependent_becomes_a_squire_for_ten_xp():
    table = house()
    kid = table.person("kid", "dependent", xp=9)
    with pytest.raises(KitgenError, match="costs 10 XP"):
        table.do("household.squire", person="kid")
    kid.xp = 10
    table.do("household.squire", person="kid")

    assert (kid.skills, kid.xp, household.standing_of(table.company, "kid")) == (
        (8, 8),
        0,
        "squire",
    )


@pytest.mark.rules("nobles.squires")
@pytest.mark.parametrize("kind", ["mech", "vehicle"])
def test_a_civilian_becomes_a_squire_only_for_killing_a_mech(kind):
    table = house()
    table.unit("crosscut", name=CROSSCUT)
    table.do("landhold.garrison", region="farm", unit=["crosscut"])
    civilian = table.company.units["crosscut"].pilot
    victim = {"mech": "Wasp WSP-1A", "vehicle": "Manticore"}[kind]
    enemies = [victim, "Griffin GRF-1N"]
    table.do("battle.add", scenario="stand-up", lance="farm", enemy=enemies)
    table.do("battle.report", result="victory", kills={"crosscut": 1}, damage={"e1": "destroyed"})

    if kind == "vehicle":
        with pytest.raises(KitgenError, match="needs 1 ’Mech kill"):
            table.do("household.squire", person=civilian)
    else:
        table.do("household.squire", person=civilian)
        assert household.standing_of(table.company, civilian) == "squire"
        assert table.company.units["crosscut"].pilot not in (None, civilian)


@pytest.mark.rules("nobles.standing")
def test_the_house_is_rated_d_gets_no_offers_and_has_its_own_markets():
    table = house(cash=20_000_000, city="heavy-urban")
    table.company.rating_adjustment = 500
    quiet(table).advance(1)

    def closed():
        return {
            market
            for market in Market
            if why_closed(table.rules, table.campaign, table.company, market)
        }

    assert (table.company.rating, list(table.campaign.contracts)) == ("D", ["landhold-3025"])
    assert closed() == {Market.BLACK, Market.FACTORY}
    table.do("landhold.build", region="city", facility="factory")
    assert closed() == {Market.BLACK}


@pytest.mark.rules("nobles.standing")
def test_a_default_forfeits_the_nobles_own_units_and_makes_no_pirate():
    table = house(date(3025, 3, 1))
    table.unit("truck", price=1_000_000)
    table.do("loan.add", amount=1_000_000, signed="3024-12-01", balance=100_000)
    step(table, "loans")

    worth = 1_000_000 * table.rules.number("money.unit-value", "D")
    assert list(table.company.units) == ["noble-mech", "ann-mech", "bob-mech"]
    assert (table.cash, table.company.holdings.loans) == (worth - 100_000, {})
    assert table.company.rogue_since is None


def test_the_warning_of_a_default_speaks_of_foreclosure():
    table = house(date(3025, 3, 1))
    table.do("loan.add", amount=1_000_000, signed="3024-12-01", balance=100_000)
    step(table, "loan-warning")

    assert table.campaign.prompts["instalment-wolves"].question.endswith("the bank forecloses.")
