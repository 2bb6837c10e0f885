"""Every player runs something, and nothing is run twice unless it is shared."""

import pytest

from kitgen.model.errors import KitgenError
from kitgen.model.units import Damage
from kitgen.packs.base.battles.orders import mustered
from kitgen.packs.base.fitting.seats import seats_at
from tests.packs.atb.views.fights import BRIEFING, ENEMY_ORDERS, SCENARIOS, company, html_of, meet

PLAYERS = ("Ann", "Ben", "Cy", "Di")


def named(table):
    for number, player in enumerate(PLAYERS, start=1):
        table.company.people[f"alpha-pilot-{number}"].player = player
    return table


def seats(table, players=4, number=1):
    (battle,) = table.campaign.battles.values()
    battle.number = number
    rules = table.rules.with_options({"players": str(players)})
    return seats_at(rules, table.company, mustered(rules, table.company, battle), has_rivals=False)


def tags(table, **asked):
    return {seat.player: [unit.tag for unit in seat.units] for seat in seats(table, **asked)}


def test_each_player_runs_their_own_character():
    table = meet(named(company(command="independent")))
    assert tags(table) == {"Ann": ["A1"], "Ben": ["A2"], "Cy": ["A3"], "Di": ["A4"]}


def test_two_players_divide_a_lance():
    table = meet(company(command="independent"))
    assert tags(table, players=2) == {"Player 1": ["A1", "A3"], "Player 2": ["A2", "A4"]}


def test_a_player_whose_mech_is_in_the_shop_takes_a_spare_then_an_ally_then_an_enemy():
    def seat_of_ben(command, *, has_spare):
        table = meet(named(company(command=command)))
        table.company.units["alpha-2"].state = Damage.CRIPPLED
        if has_spare:
            table.company.people["alpha-pilot-4"].player = None
        return next(s for s in seats(table, players=1) if s.player == "Ben")

    assert [unit.tag for unit in seat_of_ben("house", has_spare=True).units] == ["A4"]
    assert [unit.tag for unit in seat_of_ben("house", has_spare=False).units] == ["AT1"]
    assert seat_of_ben("independent", has_spare=False).is_enemy


def test_the_enemys_seat_goes_round_from_battle_to_battle():
    table = meet(company(command="independent"))
    turns = [[s.player for s in seats(table, 5, number) if s.is_enemy] for number in range(1, 6)]
    assert sorted(turns) == [[f"Player {number}"] for number in range(1, 6)]


@pytest.mark.parametrize("players", [1, 4, 9])
@pytest.mark.parametrize(
    "scenario", [*SCENARIOS, "officer-duel", "ambush", "civilian-help", "convoy-rescue"]
)
def test_nobody_sits_out_and_no_hidden_enemy_is_given_away(scenario, players):
    table = company()
    table.do("battle.add", scenario=scenario)
    found = seats(table, players)

    assert len(found) == players
    assert all(seat.units for seat in found)
    run = [unit for seat in found if not seat.shares_with for unit in seat.units]
    assert len({unit.tag for unit in run}) == len(run)
    assert not [u for seat in found if seat.is_enemy for u in seat.units if u.reinforcement]
    assert any(unit.part == "own" for unit in run)


def test_a_player_who_runs_enemies_gets_their_units_and_no_others():
    table = meet(named(company()))
    table.company.people["alpha-pilot-1"].abilities = ["Sniper"]
    table.company.units["alpha-2"].state = Damage.CRIPPLED
    (battle,) = table.campaign.battles.values()
    for unit in battle.enemies.values():
        unit.name = f"Model-{unit.tag}-of-theirs"
    (ben,) = (seat for seat in seats(table) if seat.is_enemy)

    briefing, orders = html_of(BRIEFING, table), html_of(ENEMY_ORDERS, table, "gm")

    assert "<b>Ben</b> runs the enemy’s" in briefing
    assert "of-theirs" not in briefing
    assert "Range modifiers are halved" in briefing
    assert "BV 3,150" in briefing  # three of 1,050
    shown = [unit for unit in battle.enemies.values() if unit.name in orders]
    assert shown == ben.units
    assert 0 < len(shown) < len(battle.enemies)
    assert "strength" not in orders.lower()
    assert "run by Ben" in html_of(BRIEFING, table, "gm")
    with pytest.raises(KitgenError, match="secrets"):
        html_of(ENEMY_ORDERS, table)
