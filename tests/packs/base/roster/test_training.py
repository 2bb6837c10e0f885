from datetime import date

import pytest

from kitgen.model.errors import KitgenError
from kitgen.packs.atb.company.experience import reward_contract_end
from kitgen.packs.base.roster.abilities import roll_ability
from kitgen.packs.base.roster.skills import credit_tasks
from kitgen.packs.base.roster.training import spend_xp
from tests.playing import Table


def spent(table, *subjects, **flags):
    person = table.company.people["voss"]
    before = person.xp
    for subject in subjects:
        table.do("person.train", person="voss", subject=subject, **flags)
    return before - person.xp


@pytest.fixture
def table():
    table = Table()
    table.person("voss", xp=1000, rank=1)
    table.unit("griffin", pilot="voss", jump=5, weapons=["Medium Laser"])
    return table


@pytest.mark.rules("cycle#14", "xp.spending", "xp.level-up")
def test_a_pilot_spends_on_the_first():
    table = Table(date(3025, 2, 1), auto_xp="on")
    table.dice("xp.monthly", 2, 2).dice("company.abilities", 45)
    pilot, played = table.person("voss", xp=34), table.person("hero", xp=34, player="Sam")
    table.advance(1)
    assert (pilot.skills, pilot.xp, pilot.abilities) == ((3, 4), 4, ["Pain Resistance"])
    assert played.xp == 34


@pytest.mark.rules("xp.spending")
@pytest.mark.parametrize("unattended", [True, False])
def test_only_unattended_play_spends_without_the_option(unattended):
    table = Table(unattended=unattended)
    saver, tech = table.person("voss", xp=19), table.person("wrench", "tech", xp=61)
    spend_xp(table.turn, table.company)
    assert saver.skills == (4, 5)  # Gunnery costs 20, so it waits
    assert (tech.skill, tech.xp) == (("elite", 1) if unattended else ("regular", 61))


@pytest.mark.rules("example.skills", "xp.costs", "skill.xp-costs", "xp.level-up")
def test_the_price_of_a_career():
    table = Table().dice("company.abilities", 99, 100)
    pilot = table.person("voss", gunnery=6, piloting=7, xp=1000)
    assert spent(table, "gunnery", "gunnery", "piloting", "piloting") == 25
    assert [spent(table, "gunnery", "piloting") for _ in range(2)] == [30, 60]
    assert pilot.abilities == ["Natural Aptitude (Gunnery)", "Tactical Genius"]
    assert [spent(table, "gunnery") for _ in range(2)] == [60, 100]
    with pytest.raises(KitgenError, match="cannot buy"):
        spent(table, "gunnery")


@pytest.mark.rules("xp.costs", "skill.xp-costs")
def test_support_skills_and_negotiation():
    table = Table()
    table.person("voss", "admin", skill="ultra-green", xp=150)
    assert [spent(table, "skill") for _ in range(4)] == [5, 10, 20, 40]
    table.company.people["voss"].xp += 5
    assert [spent(table, "negotiation") for _ in range(5)] == [5, 5, 10, 20, 40]


@pytest.mark.rules("example.company-xp", "company.officer-skills")
def test_officer_skills(table):
    assert [spent(table, "tactics") for _ in range(4)] == [10, 10, 20, 30]
    table.company.people["voss"].tactics = 10
    with pytest.raises(KitgenError, match="cannot buy"):
        spent(table, "tactics")
    table.company.people["voss"].rank = 0
    with pytest.raises(KitgenError, match="cannot buy"):
        spent(table, "strategy")


@pytest.mark.rules("example.company-xp", "company.ability-upgrades", "company.ability-rules")
@pytest.mark.parametrize(
    ("bought", "cost", "held"),
    [
        (["jumping-jack"], 60, ["Jumping Jack"]),
        (["hopping-jack", "jumping-jack"], 20 + 40, ["Jumping Jack"]),
        (["laser-specialist", "Gunnery/Laser"], 80, ["Gunnery/Laser"]),
        (["edge"], 10, []),
    ],
)
def test_abilities_that_replace_others(table, bought, cost, held):
    assert spent(table, *bought) == cost
    assert table.company.people["voss"].abilities == held


@pytest.mark.rules("company.ability-upgrades", "xp.abilities")
def test_unlisted_weapons_are_left_to_the_gm(table):
    table.company.units["griffin"].weapons = []
    assert spent(table, "melee-specialist", "melee-master") == 40
    assert table.company.people["voss"].abilities == ["Melee Specialist", "Melee Master"]
    assert "lists no weapons" in table.turn.warnings[0]


@pytest.mark.rules("xp.abilities", "company.abilities")
@pytest.mark.parametrize(
    ("ability", "cause"),
    [
        ("maneuvering-ace", "a walk of 6"),
        ("oblique-attacker", "lrm or artillery"),
        ("tactical-genius", "cannot buy"),
        ("gunnery-missile", "cannot buy"),
        ("single-weapon-specialist", "--weapon"),
    ],
)
def test_an_ability_has_requirements(table, ability, cause):
    with pytest.raises(KitgenError, match=cause):
        spent(table, ability)


@pytest.mark.rules("xp.abilities")
def test_a_specialist_names_a_weapon_that_the_mech_has(table):
    with pytest.raises(KitgenError, match="that weapon"):
        spent(table, "single", weapon="PPC")
    assert spent(table, "single", weapon="medium laser") == 20


@pytest.mark.rules("company.ability-rules")
def test_rolling_an_outgrown_ability_gives_edge(table):
    pilot = table.person("ace", abilities=["Jumping Jack", "Single Weapon Specialist (PPC)"])
    for roll in (21, 51):
        roll_ability(table.dice("company.abilities", roll).turn, "ace", pilot)
    assert (len(pilot.abilities), pilot.edge) == (2, 2)


@pytest.mark.rules("dependents.roll", "xp.costs")
def test_a_dependent_buys_a_job():
    table = Table()
    child = table.person("voss", "dependent", xp=9, skill=None)
    with pytest.raises(KitgenError, match="costs 10 XP"):
        spent(table, "mechwarrior")
    assert (spent(table, "tech"), child.role, child.skill) == (5, "tech", "green")
    child = table.person("voss", "dependent", xp=10, skill=None)
    assert (spent(table, "mechwarrior"), child.skills) == (10, (8, 8))


@pytest.mark.rules("cycle#15", "xp.awards")
def test_admins_learn_from_a_contract():
    table = Table()
    table.lance("alpha")
    functions = ("command", "transport", "logistics", "hr")
    admins = [table.person(function, "admin", function=function) for function in functions]
    contract = table.contract(command="liaison", transport="50", support="blc 20")
    assert [admin.xp for admin in admins] == [3, 2, 3, 2]
    reward_contract_end(table.turn, contract)
    assert [admin.xp for admin in admins] == [4, 3, 4, 3]


@pytest.mark.rules("xp.awards")
def test_months_and_tasks_earn_xp():
    table = Table(date(3025, 2, 1)).dice("xp.monthly", 10, 9)
    child, tech = table.person("child", "dependent"), table.person("wrench", "tech", tasks=20)
    table.advance(1)
    credit_tasks(table.rules, tech, 35)
    assert (child.xp, tech.xp, tech.tasks) == (1, 2, 5)
