import pytest

from kitgen.model.contract import Stage
from kitgen.model.units import LanceRole
from kitgen.packs.atb.company.deployment import count_breaches, train
from kitgen.packs.atb.company.lances import deployed, muster
from tests.packs.atb.field.fighting import MONDAY, on_contract, platoon
from tests.playing import Table


def company_of(*roles, **terms):
    table = Table(MONDAY)
    for name in ("alpha", "bravo", "charlie")[: len(roles)]:
        table.lance(name)
    contract = table.contract(**terms)
    for lance, role in zip(table.company.lances.values(), roles, strict=True):
        lance.role = LanceRole(role)
    return table, contract


def alpha(table, contract=None):
    return muster(table.rules, table.company, "alpha", contract)


def subcontract(table, parent, mission):
    key = f"sub-{mission}"
    facts = {"id": key, "parent": parent.id, "mission": mission, "stage": Stage.ACTIVE}
    table.campaign.contracts[key] = parent.model_copy(update=facts, deep=True)
    return table.campaign.contracts[key]


@pytest.mark.rules("lance.composition", "cycle#2")
@pytest.mark.parametrize(
    ("tons", "weight"),
    [
        ((55, 55, 45, 45), "medium"),
        ((55, 55, 50, 45), "heavy"),
        ((50, 40, 40), "light"),
        ((50, 41, 40), "medium"),
        ((70, 70, 70, 70), "heavy"),
        ((70, 70, 70, 71), "assault"),
        ((100, 100, 100, 90), "assault"),
        ((100, 100, 100, 91), None),
    ],
)
def test_weight_leaves_out_the_attached_unit(tons, weight):
    table = Table(MONDAY)
    table.lance("alpha", tons=tons)
    lance = alpha(table, table.contract(command="liaison"))
    assert (lance.tons, lance.weight, bool(lance.problem)) == (sum(tons), weight, not weight)


@pytest.mark.rules("lance.composition")
@pytest.mark.parametrize(
    ("units", "command", "deploys"),
    [
        (2, "independent", False),
        (2, "liaison", True),
        (6, "independent", True),
        (6, "liaison", False),
        (5, "integrated", False),
    ],
)
def test_attached_units_count_towards_the_size(units, command, deploys):
    table = Table(MONDAY)
    table.lance("alpha", tons=[30] * units)
    assert (not alpha(table, table.contract(command=command)).problem) is deploys


@pytest.mark.rules("lance.composition")
def test_only_the_fit_count():
    table, contract = on_contract()
    table.company.people["alpha-pilot-1"].hits = 3
    assert alpha(table, contract).problem == "has no officer fit to fight"
    table.do("unit.set", unit="alpha-2", state="crippled")
    assert alpha(table, contract).problem == "has 2 units fit to fight, and needs 3"


@pytest.mark.rules("lance.composition")
def test_strategy_caps_fight_and_scout_lances():
    table, contract = company_of("fight", "scout", "fight")
    table.lance("delta", role="scout")
    table.lance("echo", role="defend")
    assert len(deployed(table.rules, table.company, contract)) == 4
    table.company.leader.strategy = 1
    assert len(deployed(table.rules, table.company, contract)) == 5


@pytest.mark.rules("lance.required", "cycle#3")
@pytest.mark.parametrize(
    ("roles", "breaches"),
    [
        (("fight", "scout", "reserve"), 0),
        (("fight", "fight", "reserve"), 1),
        (("fight", "reserve", "reserve"), 1),
        (("reserve", "reserve", "reserve"), 2),
    ],
)
def test_twelve_units_on_a_raid(roles, breaches):
    table, contract = company_of(*roles)
    count_breaches(table.turn, table.company)
    assert (contract.required_lances, contract.score) == (2, -breaches)


@pytest.mark.rules("lance.required", "cycle#4")
def test_eleven_units_and_a_platoon_owe_one_lance_in_any_role():
    table = Table(MONDAY)
    table.lance("alpha", role="scout")
    for number in range(7):
        table.unit(f"spare-{number}")
    platoon(table)
    contract = table.contract(mission="garrison-duty")
    count_breaches(table.turn, table.company)
    assert table.company.lances["alpha"].role == "scout"
    assert (contract.required_lances, contract.score) == (1, 0)


@pytest.mark.rules("lance.required")
@pytest.mark.parametrize(
    ("roles", "scores"),
    [
        (("defend", "fight", "scout"), (0, 0)),
        (("defend", "defend", "defend"), (0, -1)),
        (("defend", "scout", "reserve"), (0, -1)),
        (("scout", "fight", "fight"), (-1, 0)),
        (("reserve", "reserve", "reserve"), (-2, -1)),
    ],
)
def test_a_subcontract_adds_a_lance_of_its_role(roles, scores):
    table, garrison = company_of(*roles, mission="garrison-duty")
    raid = subcontract(table, garrison, "recon-raid")
    count_breaches(table.turn, table.company)
    assert (garrison.score, raid.score) == scores


@pytest.mark.rules("lance.required")
def test_arranging_meets_a_subcontract_too():
    table, garrison = company_of("reserve", "reserve", "reserve", mission="garrison-duty")
    subcontract(table, garrison, "pirate-hunting")
    table.do("lance.arrange")
    roles = sorted(lance.role for lance in table.company.lances.values())
    assert roles == ["defend", "defend", "fight"]


@pytest.mark.rules("lance.roles")
def test_training_takes_a_veteran_officer_and_teaches_the_green_once_a_week():
    table, garrison = company_of("training", mission="garrison-duty")
    subcontract(table, garrison, "recon-raid")
    people = list(table.company.people.values())
    for person, skills in zip(people[1:], [(6, 7), (7, 8)], strict=False):
        person.gunnery, person.piloting = skills
    train(table.turn, table.company)
    assert [person.xp for person in people] == [0, 0, 0, 0]
    people[0].gunnery, people[0].piloting = 3, 4
    train(table.turn, table.company)
    assert [person.xp for person in people] == [0, 1, 1, 0]


@pytest.mark.rules("infantry.deployment")
def test_foot_infantry_defends_unless_it_rides_and_then_takes_no_place():
    table, contract = on_contract()
    foot = platoon(table)
    table.do("unit.assign", unit=foot, lance="alpha")
    assert "can only Defend" in alpha(table, contract).problem
    table.do("lance.role", lance="alpha", role="defend")
    assert (alpha(table, contract).size, alpha(table, contract).problem) == (5, "")

    table.person("driver", "vehicle-crew")
    table.unit("apc", kind="vehicle", tons=10, pilot="driver", lance="alpha")
    table.do("unit.mount", platoon="grey", transport="apc")
    table.do("lance.role", lance="alpha", role="fight")
    assert (alpha(table, contract).size, alpha(table, contract).problem) == (5, "")
    del table.company.units["apc"]
    assert "can only Defend" in alpha(table, contract).problem


@pytest.mark.rules("infantry.deployment")
def test_arranging_leaves_foot_infantry_out_of_a_raid_and_seats_a_fighter_pilot():
    table, contract = on_contract()
    del table.company.units["alpha-3"], table.company.units["alpha-4"]
    foot = platoon(table)
    table.do("unit.assign", unit=foot, lance="alpha")
    table.person("ace", "aerospace-pilot")
    fighter = table.unit("sparrow", kind="fighter", tons=30)
    table.do("lance.arrange")
    assert (fighter.pilot, fighter.lance) == ("ace", "alpha")
    assert table.company.units[foot].lance is None
    assert (alpha(table, contract).role, alpha(table, contract).problem) == ("scout", "")
