from datetime import date
from decimal import Decimal

import pytest

from kitgen.model.company import Rating
from kitgen.model.errors import KitgenError
from kitgen.packs.atb.field.prisoners import count_contract
from tests.packs.atb.field.fighting import fight, mission, on_contract, pass_monday, report

VETERAN = {"gunnery": 3, "piloting": 4}
WRECK = {"E1": "inoperable"}


def against_the_clans():
    return on_contract(date(3052, 1, 5), enemy="clan-smoke-jaguar")


def defectors(table):
    return [recruit.person for recruit in table.company.staffing.recruits.values()]


@pytest.mark.rules("prisoner.capture", "prisoner.defect", "prisoner.ransom", "cycle#26")
@pytest.mark.parametrize(
    ("capture", "defect", "ransoms", "offers"),
    [(3, 9, [75_000], 0), (3, 10, [], 1), (4, 12, [], 0)],
)
def test_a_wounded_veteran_of_a_regular_force(capture, defect, ransoms, offers):
    table, _ = on_contract()
    table.company.rating = Rating.D
    table.dice("prisoner.capture", capture).dice("prisoner.defect", defect)
    fight(table, VETERAN, damage=WRECK, hits={"E1": 2})
    assert table.entries("ransom") == ransoms
    assert [(p.skills, p.hits, p.bondsman) for p in defectors(table)] == [
        ((3, 4), 2, None)
    ] * offers


@pytest.mark.rules("prisoner.capture", "prisoner.ransom")
def test_the_dead_and_those_who_withdrew_are_not_taken_and_a_crew_is_cheaper():
    table, _ = on_contract()
    table.dice("prisoner.capture", 1).dice("prisoner.defect", 2)
    damage = {"E1": "destroyed", "E2": "crippled", "E3": "destroyed"}
    fight(table, {}, {}, {"kind": "vehicle"}, damage=damage, hits={"E1": 6})
    assert len(table.rolls("prisoner.capture")) == 1
    assert table.entries("ransom") == [10_000]


@pytest.mark.rules("prisoner.capture", "prisoner.defect", "prisoner.ransom")
@pytest.mark.parametrize(
    ("roll", "player", "stays"), [(6, None, True), (7, None, False), (12, "Sam", True)]
)
def test_the_company_s_own_are_bought_back_or_lost(roll, player, stays):
    table, _ = on_contract(enemy_quality="A")
    table.company.people["alpha-pilot-2"].player = player
    table.dice("prisoner.capture", 1).dice("prisoner.defect", roll)
    result = fight(table, result="defeat", damage={"alpha-2": "destroyed", **WRECK})
    assert ("alpha-pilot-2" in table.company.people) is stays
    assert [line.amount for line in result.cash_lines] == [-25_000] * stays + [-60_000]


@pytest.mark.rules("contract.clan-prisoners")
def test_the_clans_pay_nothing_and_return_nobody():
    table, _ = against_the_clans()
    table.dice("prisoner.capture", 1, 1).dice("prisoner.defect", 2)
    fight(table, damage=WRECK)
    fight(table, result="defeat", damage={"alpha-2": "inoperable"})
    assert not table.unused_dice
    assert table.entries("ransom") == []
    assert "alpha-pilot-2" not in table.company.people


@pytest.mark.rules("contract.clan-prisoners", "contract.bondsman")
def test_a_clan_defector_serves_three_further_contracts():
    table, contract = against_the_clans()
    table.company.rating = Rating.C
    table.dice("prisoner.capture", 1).dice("prisoner.defect", 7)
    fight(table, damage=WRECK)
    table.do("contract.close")
    table.company.people["aidan"] = defectors(table)[0]
    table.company.staffing.recruits.clear()
    asked = []
    for _ in range(3):
        count_contract(table.turn, contract.model_copy(update={"parent": contract.id}))
        count_contract(table.turn, contract)
        asked.append("bond-wolves-aidan" in table.campaign.prompts)
    assert asked == [False, False, True]


def bond_served():
    table, contract = against_the_clans()
    table.person("aidan", clan=True, bondsman=1)
    table.person("marthe", clan=True)
    table.unit("wasp", price=1_500_000)
    table.unit("summoner", pilot="marthe")
    count_contract(table.turn, contract)
    return table


@pytest.mark.rules("contract.bondsman")
@pytest.mark.parametrize(
    ("roll", "officer", "rank"), [(4, True, None), (5, False, None), (5, True, 1), (6, True, 0)]
)
def test_cutting_the_bond(roll, officer, rank):
    table = bond_served()
    table.dice("contract.bondsman", roll).do("person.free", person="aidan", officer=officer)
    aidan, wasp = table.company.people.get("aidan"), table.company.units.get("wasp")
    if rank is None:
        assert (aidan, wasp) == (None, None)
    else:
        assert (aidan.rank, aidan.bondsman, wasp.pilot) == (rank, None, "aidan")
    assert not table.campaign.prompts


@pytest.mark.rules("contract.bondsman")
def test_passing_the_question_by_gives_the_cheapest_spare():
    table = bond_served()
    table.dice("contract.bondsman", 1)
    pass_monday(table)
    assert "wasp" not in table.company.units
    assert "marthe" in table.company.people


def test_with_no_spare_a_bondsman_takes_a_players_mech_last():
    table = bond_served()
    del table.company.units["wasp"]
    for unit in table.company.units.values():
        unit.price = Decimal(9_000_000 if unit.pilot == "marthe" else 1_000_000)
        table.company.people[unit.pilot].player = None if unit.pilot == "marthe" else "Sam"
    table.dice("contract.bondsman", 1)
    pass_monday(table)
    assert list(table.company.units) == [f"alpha-{seat}" for seat in (1, 2, 3, 4)]


@pytest.mark.rules("contract.bondsman")
def test_a_broken_bond_costs_every_clan_warrior_for_good():
    table = bond_served()
    table.do("person.free", person="aidan", refuse=True)
    assert not {"aidan", "marthe"} & set(table.company.people)
    assert list(table.company.units)[4:] == ["wasp"]
    table.dice("prisoner.capture", 1).dice("prisoner.defect", 12)
    fight(table, damage=WRECK)
    assert not defectors(table)


def test_a_wreck_is_no_gift():
    table = bond_served()
    table.unit("hulk", state="crippled")
    with pytest.raises(KitgenError, match="not a working ’Mech"):
        table.do("person.free", person="aidan", unit="hulk")


@pytest.mark.rules("contract.clan-prisoners")
def test_traitors_on_a_clan_contract_are_ransomed():
    table, contract = against_the_clans()
    table.dice("prisoner.capture", 1).dice("prisoner.defect", 2)
    report(table, mission(table, contract, "allied-traitors").id, damage=WRECK)
    assert table.entries("ransom") == [25_000]
