"""What other packs add to a battle is fitted with the rest."""

from kitgen.model.battle import Part
from kitgen.packs.base.battles.orders import mustered
from tests.packs.base.fitting.measures import fits
from tests.packs.nobles.holding import attacked, house, latest, station
from tests.packs.pbp.forum import Forum
from tests.packs.pirates.band import OBJECTIVE, raiding, waiting

FITTED = {"mini-limit": "12", "opfor-limit": "on", "early-entry": "on"}


def test_ally_attack_keeps_a_relief_force_and_says_how_large_it_is():
    table = raiding(OBJECTIVE, event=20, fitted=True, battle_cap=0)
    table.dice("big.type", 1).dice("event.day", 1).advance(1)
    battle = mustered(table.rules, table.company, waiting(table))
    relief = sum(unit.reinforcement for unit in battle.enemies.values())
    assert fits(battle)
    assert 0 < relief < len(battle.enemies)
    assert f"A relief force of {relief} " in " ".join(battle.orders.notes)
    assert battle.orders.to_win[0].count == -(-7 * (len(battle.enemies) - relief) // 12)


def test_the_militia_is_thinned_and_stays_with_the_garrison_through_a_refit():
    table = house()
    station(table, "farm", "ann", "bob")
    table.rules = table.turn.rules = table.rules.with_options(FITTED)
    assert fits(attacked(table, "farm"))
    table.do("battle.refit", smaller=True)
    battle = latest(table)
    assert {unit.zone for unit in battle.friends_of(Part.ALLY).values()} == {battle.field.own_zone}


def test_support_that_was_paid_for_stays_and_counts():
    table = Forum(points=2, fitted=True)
    table.contract()
    table.do("battle.add", scenario="base-attack", lance="alpha", side="defending")
    table.dice("pbp.unit-roll", 12).do("mission.support", kind="pegasus-scout")
    battle = mustered(table.rules, table.company, table.battle)
    (support,) = table.mission.support.values()
    assert battle.friends[support.vehicle].name.startswith("Pegasus")
    assert len(battle.friends) + len(battle.enemies) <= 12
