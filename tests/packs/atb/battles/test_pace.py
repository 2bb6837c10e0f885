"""Two battles a month, and which two."""

from datetime import date

import pytest

from kitgen.model.errors import KitgenError
from kitgen.packs.atb.battles.pace import offer_the_choice
from tests.packs.atb.battles.fighting import fight, serving


def booked(*battles, today=date(3025, 1, 3), **options):
    """Each battle is its lance, scenario and day of January, as if Monday had rolled it."""
    table = serving("fight", "fight", "fight", today=today, fitted=True, **options)
    for lance, scenario, day in battles:
        table.do("battle.add", scenario=scenario, lance=lance, on=f"3025-01-{day:02}")
    for battle in table.campaign.battles.values():
        battle.to_play = None
    table.dice("battle.type", *[50] * 20)  # no others
    return table


def played(table):
    """Play to the next Monday, winning whatever comes to the table."""
    until, lances = date(3025, 1, table.turn.today.day + 7), []
    while table.turn.today < until:
        table.advance(until)
        for battle in list(table.campaign.battles.values()):
            if battle.is_waiting:
                lances.append(battle.lance)
                table.do("battle.report", battle=battle.id, result="victory")
    assert all(battle.result for battle in table.campaign.battles.values())
    return lances


THREE = (("alpha", "probe", 4), ("bravo", "probe", 5), ("charlie", "stand-up", 6))


def test_two_battles_a_month_are_played():
    assert played(booked(*THREE)) == ["alpha", "bravo"]


def test_as_written_all_are():
    assert played(booked(*THREE, battle_cap=0)) == ["alpha", "bravo", "charlie"]


def test_the_gm_chooses():
    table = booked(*THREE)
    table.do("battle.choose", play=["charlie"], resolve=["alpha"])
    assert played(table) == ["bravo", "charlie"]


def test_a_base_attack_comes_before_a_skirmish():
    table = booked(*THREE[:2], ("charlie", "base-attack", 6))
    assert played(table) == ["alpha", "charlie"]


@pytest.mark.parametrize(
    ("choice", "lances"), [("best", ["charlie"]), ("first", ["alpha", "bravo"])]
)
def test_the_players_own_lance_comes_first_and_a_place_is_kept_for_it(choice, lances):
    table = booked(*THREE, battle_choice=choice)
    table.company.people["charlie-pilot-2"].player = "Sam"
    assert played(table) == lances


def test_a_place_is_kept_while_the_month_has_a_monday_left():
    table = booked(("alpha", "probe", 25), ("bravo", "probe", 26), today=date(3025, 1, 24))
    table.company.people["charlie-pilot-2"].player = "Sam"
    assert played(table) == ["alpha"]


def test_monday_stops_only_when_there_is_a_choice_and_tells_only_the_gm():
    quiet, busy = booked(*THREE[:2]), booked(*THREE)
    for table in (quiet, busy):
        offer_the_choice(table.turn, table.company)
    assert not quiet.campaign.prompts
    (prompt,) = busy.campaign.prompts.values()
    assert (prompt.company, prompt.optional) == ("gm", True)
    assert "Dice will settle Charlie Lance" in prompt.question


def test_choosing_more_than_the_cap_is_allowed_with_a_warning():
    table = booked(*THREE)
    table.do("battle.choose", play=["alpha", "bravo", "charlie"])
    assert "the cap is 2" in table.turn.warnings[-1]
    assert len(played(table)) == 3


def test_a_battle_cannot_be_both():
    with pytest.raises(KitgenError, match="to play and to resolve"):
        booked(*THREE).do("battle.choose", play=["alpha"], resolve=["alpha"])


@pytest.mark.parametrize(("even", "score"), [("on", 2 - 1), ("off", 1 - 2)])
def test_a_win_and_a_loss_in_fair_fights_leave_the_contract_ahead(even, score):
    table = serving(even_score=even)
    for result in ("victory", "defeat"):
        orders = fight(table).orders
        table.do("battle.report", result=result)
    assert table.job.score == orders.victory_points + orders.defeat_points == score
