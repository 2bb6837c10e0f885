from datetime import date

import pytest

from kitgen.model.errors import KitgenError
from kitgen.packs.base.roster.fitness import can_fight
from kitgen.packs.pirates import arena, succession
from kitgen.packs.pirates.mutiny import break_out
from kitgen.packs.pirates.state import band_of
from tests.packs.atb.field.fighting import meet, report
from tests.packs.pirates.band import (
    OBJECTIVE,
    asked,
    everyone_stays,
    lawful,
    offered,
    pirates,
    raiding,
)

THREE = ("alpha", "bravo", "charlie")
OFFICER_MUTINY, CREW_MUTINY = 12, 14
BOSS, REBEL = "alpha-pilot-1", "bravo-pilot-1"


def mutiny(event, *, defender=1):
    """The first who qualifies is the challenger."""
    table = offered(OBJECTIVE, lances=THREE)
    table.company.leader.rank = 2
    table.do("job.decline")
    table.dice("pirates.events", event).dice("pirates.challenger", 1)
    table.dice("pirates.defender", defender).dice("pirates.mutiny", 3).advance(1)
    return everyone_stays(table)


def officers(table):
    return [key for key, person in table.company.people.items() if person.is_officer]


@pytest.mark.rules(
    "pirates.mutiny",
    "pirates.mutiny-fate",
    "pirates.power-vacuum",
    "pirates.hold-order",
    "pirates#7",
)
@pytest.mark.parametrize(("die", "holds_order"), [(5, False), (6, True)])
def test_a_winning_mutineer_sells_the_commander_and_must_fill_the_old_post(die, holds_order):
    table = mutiny(OFFICER_MUTINY)
    table.company.people[REBEL].leadership = 1
    table.person("clerk", "admin", skill="green", function="human-resources")
    assert band_of(table.company).duel.player_runs == REBEL
    table.dice("pirates.mutiny-fate", 4).dice("pirates.bounty", 3).dice("pirates.hold-order", die)
    table.dice("pirates.power-struggle", 1).do("duel.report", winner=REBEL, hits={REBEL: 1})

    assert table.entries("bounties") == [300_000]
    assert table.entries("payouts") == []
    assert (table.company.commander, table.company.people[REBEL].hits) == (REBEL, 1)
    assert table.company.units["alpha-1"].state == "inoperable"
    defections = table.rolls("retention.roll")
    assert [roll.modifiers["Commander lost"] for roll in defections] == [-2] * 10
    assert table.rolls("pirates.hold-order")[0].total == die - 5
    assert asked(table) == ["company.succession"] * holds_order
    if holds_order:
        with pytest.raises(KitgenError, match="cannot take the post"):
            table.do("company.succession", person="clerk")
        table.do("company.succession", person="alpha-pilot-3")
        assert "alpha-pilot-3" in officers(table)
    assert len(officers(table)) == 3
    assert band_of(table.company).successions[-1].settled


@pytest.mark.rules("pirates.mutiny-fate")
@pytest.mark.parametrize(
    ("die", "bounty", "dead"), [(3, [], 1), (4, [], 0), (5, [], 0), (6, [2_000], 0)]
)
def test_a_beaten_crewman_is_gone_and_starts_no_vacuum(die, bounty, dead):
    table = mutiny(CREW_MUTINY)
    table.dice("pirates.mutiny-fate", die).dice("pirates.bounty", 2).do("duel.report", winner=BOSS)

    assert "alpha-pilot-2" not in table.company.people
    assert (table.entries("bounties"), len(table.company.fallen)) == (bounty, dead)
    assert len(table.company.units) == 12
    assert not table.rolls("retention.roll")


@pytest.mark.rules("pirates.mutiny-fate", "pirates.power-vacuum")
def test_a_demoted_officer_stays_and_the_mutineer_has_the_post():
    table = mutiny(CREW_MUTINY, defender=2)
    table.dice("pirates.mutiny-fate", 6).do("duel.report", winner="alpha-pilot-2")

    assert officers(table) == [BOSS, "alpha-pilot-2", "charlie-pilot-1"]
    assert REBEL in table.company.people
    assert len(table.rolls("retention.roll")) == 10  # all but the commander and the mutineer
    assert asked(table) == []


@pytest.mark.rules("pirates.mutiny")
def test_a_duel_refuses_a_bystander_or_a_dead_winner():
    with pytest.raises(KitgenError, match="no entrant"):
        mutiny(OFFICER_MUTINY).do("duel.report", winner="charlie-pilot-2")
    with pytest.raises(KitgenError, match="cannot win"):
        mutiny(OFFICER_MUTINY).do("duel.report", winner=BOSS, hits={BOSS: 6})


@pytest.mark.rules("pirates.mutiny")
@pytest.mark.parametrize(("die", "commander"), [(50, REBEL), (51, BOSS)])
def test_equal_duellists_have_even_odds_off_the_table(die, commander):
    table = mutiny(OFFICER_MUTINY)
    table.dice("pirates.duel", die).do("duel.resolve")

    assert table.company.commander == commander


@pytest.mark.rules("pirates.mutiny")
def test_a_commander_with_no_other_officer_faces_no_officer_mutiny():
    table = offered(OBJECTIVE)
    table.do("job.decline")
    table.dice("pirates.events", OFFICER_MUTINY).advance(1)

    assert (asked(table), table.turn.today) == ([], date(3025, 1, 2))


@pytest.mark.rules("pirates.new-commander", "pirates.power-vacuum")
def test_officers_who_defect_start_no_new_vacuum():
    table = pirates(*THREE)
    table.dice("retention.roll/charlie-pilot-1", 2)
    everyone_stays(table).dice("pirates.new-commander", 2).dice("pirates.hold-order", 1, 1)
    table.dice("pirates.power-struggle", 1, 2).do("person.dismiss", person=BOSS)

    assert table.company.commander == REBEL
    assert len(table.rolls("retention.roll")) == 11
    assert len(officers(table)) == 3


@pytest.mark.rules("pirates.new-commander", "pirates.mech-contest")
def test_a_contest_gives_the_command_and_xp_and_does_no_harm():
    table = everyone_stays(pirates(*THREE))
    table.dice("pirates.new-commander", 3).do("person.dismiss", person=BOSS)
    assert band_of(table.company).duel.entrants == [REBEL, "charlie-pilot-1"]
    assert table.company.commander is None
    table.do("duel.report", winner="charlie-pilot-1", kills={"charlie-pilot-1": 1})

    assert table.company.commander == "charlie-pilot-1"
    assert (table.company.leader.xp, table.company.people[REBEL].xp) == (2, 1)
    assert {unit.state for unit in table.company.units.values()} == {"undamaged"}


@pytest.mark.rules("pirates.mech-contest")
def test_the_best_five_enter_by_skill_then_tonnage_then_lot():
    table = pirates(*THREE)
    table.company.people["charlie-pilot-4"].gunnery = 3
    table.company.people["charlie-pilot-3"].gunnery = 5
    table.company.units["charlie-3"].tons = table.company.units["bravo-2"].tons = 100
    table.dice("pirates.mech-contest", 2, 2, 2)

    assert arena.best_entrants(table.turn, table.company, list(table.company.people)) == [
        "charlie-pilot-4",
        "bravo-pilot-2",
        *(f"alpha-pilot-{number}" for number in (2, 3, 4)),
    ]


@pytest.mark.rules("pirates.power-struggle", "pirates.violent-struggle", "pirates#8")
def test_a_brawl_that_leaves_nobody_goes_to_the_least_wounded():
    table = everyone_stays(pirates())
    people = table.company.people
    for key in ("alpha-pilot-2", "alpha-pilot-3", "alpha-pilot-4"):
        people[key].hits = 1
    a, b, c, d = (table.person(key) for key in "abcd")
    table.person("mate", rank=1)
    table.dice("pirates.violent-struggle/hits", 6, 3)
    table.dice("pirates.violent-struggle", 2, 5, 7, 9, 4, 1).dice("pirates.power-struggle", 3)
    table.dice("pirates.hold-order", 1).do("person.dismiss", person="mate")

    assert officers(table) == [BOSS, "c"]
    assert [person.hits for person in (a, b, c, d)] == [5, 0, 1, 3]
    assert [person.ext["pirates"].until for person in (a, c, d)] == [
        date(3025, 2, 5),
        date(3025, 1, 8),
        date(3025, 1, 22),
    ]
    for day, is_fit in ((7, False), (8, True)):
        table.turn.today = date(3025, 1, day)
        succession.recover(table.turn, table.company)
        assert can_fight(table.rules, c) is is_fit


@pytest.mark.rules("pirates.violent-struggle")
def test_a_round_in_which_all_back_down_is_rolled_again():
    table = pirates().dice("pirates.violent-struggle", 5, 5, 5, 6)

    winner = succession.fight_it_out(table.turn, table.company, ["alpha-pilot-2", "alpha-pilot-3"])

    assert winner == "alpha-pilot-3"


@pytest.mark.rules("pirates.power-vacuum")
def test_command_is_not_the_players_to_give():
    with pytest.raises(KitgenError, match="won, and not given"):
        pirates(*THREE).do("person.promote", person=REBEL, commander=True)


@pytest.mark.parametrize(("band", "command"), [(lawful, "dismiss"), (pirates, "remove")])
def test_a_lawful_loss_or_a_correction_starts_no_vacuum(band, command):
    table = band(*THREE)
    table.do(f"person.{command}", person=REBEL)

    assert not table.rolls("retention.roll") + table.rolls("pirates.hold-order")


def test_a_duel_entered_for_the_wrong_winner_is_amended_with_its_bounty():
    table = mutiny(CREW_MUTINY)
    table.dice("pirates.mutiny-fate", 6, 6).dice("pirates.bounty", 2, 2)
    table.dice("pirates.hold-order", *[6] * 4).do("duel.report", winner="alpha-pilot-2")
    assert BOSS not in table.company.people

    table.do("duel.amend", winner=BOSS, hits={BOSS: 1})

    company = table.company
    assert (company.commander, company.people[BOSS].hits) == (BOSS, 1)
    assert "alpha-pilot-2" not in company.people
    assert [company.units[f"alpha-{n}"].state for n in (1, 2)] == ["undamaged", "inoperable"]
    assert sum(table.entries("bounties")) == 2_000
    with pytest.raises(KitgenError, match="changes nothing"):
        table.do("duel.amend", winner=BOSS)


def test_a_battle_amended_while_a_duel_waits_leaves_the_command_open():
    table = everyone_stays(raiding(OBJECTIVE, lances=THREE)).dice("pirates.challenger", 4)
    break_out(table.turn, table.company, "Mutiny", by_officer=False)
    report(table, meet(table))

    table.do("battle.amend", hits={"A1": 6})

    band = band_of(table.company)
    assert (table.company.commander, band.lost_commander) == (None, True)
    assert band.duel.is_mutiny
