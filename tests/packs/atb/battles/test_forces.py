"""Who turns up to a standard battle."""

from datetime import date

import pytest

from kitgen.model.battle import Part
from kitgen.model.contract import Party
from kitgen.model.errors import KitgenError
from kitgen.model.people import Injury
from kitgen.model.units import UnitKind
from kitgen.packs.atb.materiel.markets import roll_civilian
from tests.packs.atb.battles.fighting import HEAVY, fight, goals, latest, letters, serving, starting


def hold_the_line(table, lances=7):
    table.dice("opfor.lances", lances).dice("opfor.lance-type", 4, 2).dice("opfor.weights", 6, 4)
    return fight(table.dice("map.size", 12), "hold-the-line", side="defending")


@pytest.mark.rules("opfor.lances", "battles#6")
@pytest.mark.parametrize("die", [7, 19])
def test_the_lance_roll_takes_the_scenarios_bonus_and_stops_at_twenty(die):
    battle = hold_the_line(serving(), die)
    assert [contact.weight for contact in battle.contacts] == ["medium", "light"]


@pytest.mark.rules("opfor.lance-type", "opfor.weights", "battles#7", "battles#9", "map.size")
def test_vehicles_come_two_for_one_and_do_not_enlarge_the_map():
    battle = hold_the_line(serving(enemy_vehicles="on"))
    mixed, tanks = (
        [unit for unit in starting(battle) if unit.group == contact.group]
        for contact in battle.contacts
    )
    assert letters(unit for unit in mixed if unit.kind is UnitKind.MECH) == "MM"
    assert letters(unit for unit in mixed if unit.kind is not UnitKind.MECH) == "MMHH"
    assert letters(tanks) == "LLLLLLMM"
    assert all(unit.kind is not UnitKind.MECH for unit in tanks)
    field = battle.field
    assert (field.width, field.height, field.sheets_across, field.sheets_down) == (45, 25, 3, 1)


@pytest.mark.rules("battle.victory", "battles#8")
@pytest.mark.parametrize(("leadership", "losses"), [(0, 3), (2, 3), (3, 4)])
def test_leadership_raises_the_losses_that_a_lance_can_take(leadership, losses):
    table = serving(terms={"command": "house"}, enemy_vehicles="on")
    table.company.people["alpha-pilot-1"].leadership = leadership
    orders = hold_the_line(table).orders
    assert goals(orders.to_win) == ["Destroy 5 of 14 enemies"]
    assert goals(orders.to_lose) == [f"Lose {losses} of 5 units"]


@pytest.mark.rules("opfor.regional", "battles#13")
@pytest.mark.parametrize(
    ("enemy", "tons", "lances", "weights", "lance"),
    [
        ("draconis-combine", (25,) * 4, 1, 2, "LLMH"),  # from LMMM
        ("lyran-commonwealth", (25,) * 4, 1, 1, "LLMH"),  # from LLMM
        ("free-worlds-league", HEAVY, 8, 3, "HHAA"),  # from HAAA
    ],
)
def test_regional_lances(enemy, tons, lances, weights, lance):
    table = serving(tons=tons, terms={"enemy": enemy}, regional_lances="on")
    table.dice("opfor.lances", lances).dice("opfor.weights", weights)
    assert letters(starting(fight(table))) == lance


def facing(faction, kind, units):
    table = serving(today=date(3060, 1, 2)).dice("opfor.lances", 6).dice("reinforce.bot", 1)
    table.job.enemy = Party(id=faction, name=faction, kind=kind, units=units)
    return table.dice("opfor.star-weights", 1)


@pytest.mark.rules("contract.clan-stars", "opfor.star-weights")
@pytest.mark.parametrize(("die", "points"), [(11, 0), (12, 5)])
def test_a_nova_adds_elementals_that_do_not_count_for_victory(die, points):
    battle = fight(facing("clan-wolf", "clan", "clan-front").dice("contract.clan-stars", die))
    assert letters(starting(battle)) == "MMHHH"
    assert sum(unit.kind is UnitKind.BATTLE_ARMOR for unit in battle.enemies.values()) == points
    assert goals(battle.orders.to_win) == ["Destroy 3 of 5 enemies"]


@pytest.mark.rules("opfor.star-weights")
@pytest.mark.parametrize(
    ("faction", "units", "group", "classes"),
    [
        ("marian-hegemony", "major-periphery", "Heavy Century", "MMHHH"),
        ("comstar", "comstar", "Heavy Level II", "MMHHHH"),
        ("word-of-blake", "comstar", "Heavy Level II", "MMHHHH"),
    ],
)
def test_other_formations(faction, units, group, classes):
    battle = fight(facing(faction, "minor-faction", units))
    assert [contact.group for contact in battle.contacts] == [group]
    assert letters(starting(battle)) == classes


@pytest.mark.rules("opfor.units")
def test_each_side_has_its_own_table_skill_and_quality():
    terms = {"command": "house", "enemy_skill": "veteran", "enemy_quality": "A"}
    table = serving(terms=terms | {"ally_skill": "green"})
    battle = fight(table)
    assert {(unit.gunnery, unit.piloting) for unit in battle.enemies.values()} == {(3, 4)}
    assert (battle.friends["at1"].gunnery, battle.friends["at1"].piloting) == (6, 7)
    assert len(table.rolls("rat.davion-3000")) == 1
    kurita = table.rolls("rat.kurita-3000")
    assert [list(roll.modifiers) for roll in kurita] == [["Quality: A"]] * len(battle.enemies)


@pytest.mark.rules("lance.attached")
@pytest.mark.parametrize(
    ("role", "terms", "classes", "player_runs"),
    [
        ("fight", {"command": "integrated"}, "MM", False),
        ("defend", {"command": "house"}, "M", False),
        ("scout", {"command": "liaison"}, "L", True),
        ("fight", {"command": "independent"}, "", None),
        ("training", {"command": "independent", "mission": "cadre-duty"}, "LLL", True),
    ],
)
def test_attached_units(role, terms, classes, player_runs):
    battle = fight(serving(role, tons=(50, 50, 50), terms=terms), lance="alpha")
    attached = battle.friends_of(Part.ATTACHED).values()
    assert letters(attached) == classes
    assert all(unit.player_runs is player_runs for unit in attached)


@pytest.mark.rules("reinforce.bot")
@pytest.mark.parametrize(
    ("die", "classes", "turns"), [(3, "", []), (4, "LLLM", [6]), (6, "MMMM", [8])]
)
def test_enemy_reinforcements(die, classes, turns):
    table = serving().dice("reinforce.bot", die).dice("opfor.weights/reinforcements", 4)
    late = [unit for unit in fight(table).enemies.values() if unit.reinforcement]
    assert letters(late) == classes
    assert list({unit.turn for unit in late}) == turns


@pytest.mark.rules("reinforce.bot")
def test_enemy_reinforcements_by_speed():
    battle = fight(serving(reinforce_by_speed="on").dice("reinforce.bot", 6))
    late = [unit for unit in battle.enemies.values() if unit.reinforcement]
    assert [unit.turn for unit in late] == [12 - unit.walk - bool(unit.jump) for unit in late] != []


@pytest.mark.rules("reinforce.player", "battles#17")
@pytest.mark.parametrize(("role", "turns"), [("scout", [6] * 4), ("fight", [])])
def test_an_idle_lance_tries_once_to_join(role, turns):
    table = serving("fight", role).dice("reinforce.player", 5)
    table.company.people["alpha-pilot-1"].strategy = 1
    table.company.units["bravo-2"].walk = 8
    fight(table)
    table.do("battle.reinforce", lance="bravo")
    battle = latest(table)
    assert [unit.turn for unit in battle.friends.values() if unit.reinforcement] == turns
    assert goals(battle.orders.to_lose) == ["Lose 2 of 4 units"]
    with pytest.raises(KitgenError, match=r"already|reinforce\.player"):
        table.do("battle.reinforce", lance="bravo")


@pytest.mark.rules("reinforce.player")
def test_a_defend_lance_joins_only_by_the_gms_ruling():
    table = serving("fight", "defend")
    fight(table)
    with pytest.raises(KitgenError, match=r"reinforce\.player"):
        table.do("battle.reinforce", lance="bravo")
    table.turn.roller.reason = "They were next door"
    table.do("battle.reinforce", lance="bravo")
    assert latest(table).reinforcing == ["bravo"]


@pytest.mark.rules("battle.entry-turn")
def test_scouts_enter_by_their_speed():
    table = serving("scout", terms={"command": "house"})
    for key, walk in (("alpha-1", 3), ("alpha-2", 4), ("alpha-3", 8)):
        table.company.units[key].walk = walk
    *own, attached = fight(table).friends.values()
    assert [unit.turn for unit in own] == [3, 2, 1, 1]
    assert attached.turn == max(1, 6 - attached.walk)


@pytest.mark.rules("turret.type", "battles#18")
def test_a_dual_turret():
    table = serving(terms={"mission": "planetary-assault", "enemy_quality": "B"})
    battle = fight(table.dice("turret.type", 11, 12, 6), "base-attack")
    assert battle.enemies["et1"].name == "Dual AC/10 turret"


@pytest.mark.rules("civilian.type", "civilian.model")
@pytest.mark.parametrize(
    ("kind", "model", "name"),
    [
        (3, 1, "J-27 Ordnance Transport"),
        (4, 3, "Armored Personnel Carrier (Hover MG)"),
        (6, 10, "Heavy Tracked APC (SRM)"),
        (7, 3, "Crosscut ED-X2 (Flamer)"),
        (10, 10, "Gladiator GLD-1R"),
    ],
)
def test_civilians(kind, model, name):
    table = serving().dice("civilian.type", kind).dice("civilian.model", model)
    assert roll_civilian(table.dice("civilian.heavy-apc", 5).turn, "one").name == name


@pytest.mark.rules("battle.victory")
def test_platoons_fight_but_do_not_count_and_fighters_do():
    table = serving("defend")
    table.person("grunts", "infantry", crew=28)
    table.unit("guards", kind="infantry", tons=3, bv=150, walk=1, pilot="grunts")
    table.person("ace", "aerospace-pilot", injuries=[Injury.GUNNERY])
    table.unit("corsair", kind="fighter", pilot="ace", lance="alpha")
    battle = fight(table, side="defending")
    table.campaign.battles[battle.id].also.append("guards")
    battle = latest(table)
    assert battle.friends["guards"].part is Part.OWN
    assert battle.friends["corsair"].gunnery == 5
    assert goals(battle.orders.to_lose) == ["Lose 3 of 5 units"]
    assert len({unit.tag for unit in battle.friends.values()}) == 6
