"""Base measures a battle as the game in force does."""

from dataclasses import replace
from decimal import Decimal

from kitgen.packs.base.battles.orders import mustered
from kitgen.packs.base.battles.resolving import odds
from kitgen.packs.base.game import Game
from kitgen.packs.pack import Pack, Playbook
from tests.playing import Table

BY_TONS = Game(
    strength=lambda machine: machine.tons,
    with_crew=lambda _, points, __: Decimal(points),
    fatal_hits=3,
)


def battle_by_tons():
    """Four 50-ton units meet two Atlases and a Wasp."""
    table = Table()
    formulas = Playbook([*table.playbook.packs, Pack("tons", fills=[BY_TONS])]).formulas
    table.rules = table.turn.rules = replace(table.rules, formulas=formulas)
    table.lance("alpha")
    table.contract()
    table.advance(1)
    enemy = ["Atlas AS7-D", "Atlas AS7-D", "Wasp WSP-1A"]
    table.do("battle.add", scenario="stand-up", lance="alpha", enemy=enemy)
    return table, next(b for b in table.campaign.battles.values() if b.is_waiting)


def test_the_odds_go_by_the_games_strength():
    table, battle = battle_by_tons()
    # 200 tons against 220.
    assert odds(table.rules, mustered(table.rules, table.company, battle)) == 90


def test_the_game_says_how_many_hits_kill():
    table, _ = battle_by_tons()
    table.do("battle.report", result="victory", hits={"A2": 3, "A3": 2})
    assert [each.name for each in table.company.fallen] == ["Alpha-Pilot-2"]
    assert table.company.people["alpha-pilot-3"].hits == 2
