from datetime import date

import pytest

from kitgen.model.contract import ScoreLine, Verdict
from kitgen.model.errors import KitgenError
from kitgen.model.units import UnitKind
from kitgen.packs.atb.company.travel import fare_per_jump
from tests.packs.pirates.band import (
    EXTRACTION,
    FEUD,
    FIRST_SUNDAY_NIGHT,
    GUERRILLA,
    LAY_LOW,
    OBJECTIVE,
    QUIET,
    asked,
    offered,
    raid_of,
    raiding,
    waiting,
)

THREE = ("alpha", "bravo", "charlie")
FEBRUARY = date(3025, 2, 1)
STAND_UP = 70


@pytest.mark.rules("pirates.job", "pirates.break-force")
@pytest.mark.parametrize(
    ("die", "name", "mission"),
    [
        (1, "Guerrilla", "guerrilla"),
        (3, "Extraction Raid", "extraction-raid"),
        (4, "Objective Raid", "objective-raid"),
        (7, "Objective Raid", "objective-raid"),
        (8, "Break Force", "planetary-assault"),
    ],
)
def test_a_job_is_played_as_a_base_mission(die, name, mission):
    raid = raid_of(raiding(die))

    assert (raid.mission_name, raid.mission) == (name, mission)


@pytest.mark.rules("pirates.job")
def test_a_declined_job_is_followed_by_another_on_the_next_first():
    table = offered(OBJECTIVE)
    table.do("job.decline")
    table.dice("pirates.events", 1).dice("pirates.job", FEUD).advance(40)

    assert table.turn.today == FEBRUARY
    assert [roll.natural for roll in table.rolls("pirates.job")] == [OBJECTIVE, FEUD]


@pytest.mark.rules("pirates.sequence", "pirates.job-terms", "pirates.break-force")
def test_a_raid_lasts_the_month_with_no_pay_breach_record_or_retention_roll():
    table = offered(FEUD)
    table.company.lances["alpha"].role = "defend"
    table.dice("pirates.job-terms", 5).dice("pirates.events", 1).do("job.accept")
    raid = raid_of(table)
    table.dice("battle.type", *[QUIET] * 5).advance(FEBRUARY)

    order = [roll.key.split("/")[1] for roll in table.turn.rolls]
    rules = ["market.generate", "pirates.job", "pirates.job-terms", "pirates.opfor"]
    assert sorted([*rules, "pirates.events"], key=order.index) == [*rules, "pirates.events"]
    assert (raid.jumps, raid.clauses.salvage, raid.clauses.command) == (3, 100, "independent")
    assert table.entries("transport") == [-3 * fare_per_jump(table.rules, table.company)]
    assert (raid.term, raid.score) == ((date(3025, 1, 1), date(3025, 1, 31)), 1)
    assert table.entries("contract-pay") == table.company.record == asked(table) == []
    assert not table.rolls("pirates.loot") + table.rolls("event.roll")


@pytest.mark.rules("pirates.job-terms")
def test_refusing_a_battle_on_a_raid_is_no_breach_and_nobody_lends_a_ship():
    table = raiding(FEUD, dropships="on")
    table.dice("dropship.use", 1).do("battle.add", scenario="stand-up", lance="alpha")

    assert waiting(table).drop is None
    table.do("battle.refuse")
    assert raid_of(table).score == -2


@pytest.mark.rules("pirates.opfor")
def test_on_a_nine_the_enemy_comes_from_the_controllers_enemy_table():
    table = offered(OBJECTIVE)
    table.dice("pirates.opfor", 9).do("job.accept", target="Draconis Combine")

    assert raid_of(table).enemy.id == table.rolls("contract.enemy-draconis-combine")[-1].result
    assert raid_of(table).ext["pirates"].controller == "Draconis Combine"


@pytest.mark.rules("pirates.looting", "pirates.loot", "pirates.opfor", "pirates#3")
def test_lances_with_no_battle_loot():
    table = raiding(OBJECTIVE, lances=THREE)
    raid = raid_of(table)
    table.dice("battle.type", STAND_UP, QUIET, QUIET).dice("pirates.loot", 3, 7).advance(9)
    table.do("battle.report", result="victory")
    table.advance(FIRST_SUNDAY_NIGHT)

    assert (raid.jumps, raid.enemy.id) == (0, "draconis-combine")
    assert (table.entries("loot"), raid.bonus_parts) == ([500_000], 5)
    assert len(table.rolls("pirates.loot")) == 2


@pytest.mark.rules("pirates.loot")
def test_a_voucher_buys_a_part_beyond_the_parts_level_at_its_normal_price():
    table = raiding(OBJECTIVE)
    raid = raid_of(table)
    table.dice("battle.type", *[QUIET] * 5).dice("pirates.loot", 6, 1, 1, 1, 1)
    table.advance(FIRST_SUNDAY_NIGHT)
    with pytest.raises(KitgenError, match="parts level"):
        table.do("market.order", part="gyro", price=300_000)
    table.do("market.order", part="gyro", price=300_000, bonus_part=True)

    assert (table.entries("parts"), raid.bonus_parts) == ([-300_000], 1)
    table.advance(FEBRUARY)
    assert raid.bonus_parts == 0


@pytest.mark.rules("pirates.loot")
def test_a_looted_mech_is_never_heavy():
    table = raiding(OBJECTIVE, lances=THREE[:2])
    table.dice("battle.type", QUIET, QUIET).dice("pirates.loot", 10, 9)
    table.dice("market.weight/lance-1", 10, 8, 4, 10).advance(FIRST_SUNDAY_NIGHT)
    *_, mech, vehicle = table.company.units.values()

    assert (mech.kind, vehicle.kind) == (UnitKind.MECH, UnitKind.VEHICLE)
    assert 40 <= mech.tons <= 55
    assert vehicle.tons >= 80


@pytest.mark.rules("pirates.extraction", "pirates#4")
def test_idle_lances_and_destroyed_civilians_yield_captives():
    table = raiding(EXTRACTION, lances=THREE)
    table.company.lances["alpha"].role = "defend"
    table.dice("battle.type", 10, QUIET, QUIET).advance(9)  # an Extraction, defending
    with pytest.raises(KitgenError, match="only 4 civilians"):
        table.do("battle.report", result="defeat", civilians=5)
    table.do("battle.report", result="defeat", civilians=3)
    table.dice("pirates.extraction", 1, 2, 4, 6, 3).advance(FIRST_SUNDAY_NIGHT)

    assert len(table.rolls("pirates.extraction")) == 5
    assert sum(table.entries("ransoms")) == 1_250_000
    assert len(table.rolls("recruit.type")) == 1 + 2  # Monday's own, and the captives'


@pytest.mark.rules("pirates.extraction")
def test_a_lance_that_reinforces_has_had_a_battle():
    table = raiding(EXTRACTION, lances=THREE[:2])
    table.dice("battle.type", STAND_UP, QUIET).advance(9)
    table.dice("reinforce.player", 6).do("battle.reinforce", lance="bravo")
    table.do("battle.report", result="victory")
    table.advance(FIRST_SUNDAY_NIGHT)

    assert not table.rolls("pirates.extraction")


@pytest.mark.rules("pirates.guerrilla")
@pytest.mark.parametrize(("score", "bonuses"), [(9, 0), (10, 1)])
def test_a_guerrilla_score_of_ten_earns_a_bonus(score, bonuses):
    table = raiding(GUERRILLA)
    line = ScoreLine(date=table.turn.today, event="victory", points=score, label="Victories")
    raid_of(table).score_lines.append(line)
    table.dice("battle.type", *[QUIET] * 5).advance(FEBRUARY)

    assert len(table.rolls("event.bonus")) == bonuses


@pytest.mark.rules("pirates.lay-low", "pirates#1")
def test_a_hunted_band_plays_the_other_side_of_the_fight_column_with_modifiers_reversed():
    table = raiding(LAY_LOW, OBJECTIVE, event=16)
    table.company.lances["alpha"].role = "defend"
    # Local Intel's -5 becomes +5, and 87 is the hunters' Chase (Defender).
    table.dice("pirates.betrayal", 3).dice("battle.type", 82).advance(9)

    assert table.rolls("battle.type")[0].total == 87
    assert (waiting(table).scenario, waiting(table).attacking) == ("chase", True)


@pytest.mark.rules("pirates.lay-low", "pirates#5")
@pytest.mark.parametrize(("losses", "verdict"), [(2, Verdict.SUCCESS), (3, Verdict.FAILURE)])
def test_a_hunted_month_is_judged_by_the_hunters_score(losses, verdict):
    table = offered(9, 10, 9, 2)
    with pytest.raises(KitgenError, match=r"pirates\.lay-low"):
        table.do("job.decline")
    table.dice("pirates.events", 1).do("job.accept")
    raid = raid_of(table)
    for result in ["victory", *["defeat"] * losses]:
        table.do("battle.add", scenario="stand-up", lance="alpha")
        table.do("battle.report", result=result)
    table.dice("battle.type", *[QUIET] * 5).advance(FEBRUARY)

    assert (raid.mission, raid.verdict) == ("extraction-raid", verdict)


@pytest.mark.rules("pirates.lay-low")
def test_an_amended_hunted_month_is_still_judged_by_the_hunters_score():
    table = raiding(LAY_LOW, FEUD)
    raid = raid_of(table)
    for _ in range(2):
        table.do("battle.add", scenario="stand-up", lance="alpha")
        table.do("battle.report", result="victory")
    table.do("contract.close")
    table.do("battle.amend", result="defeat")

    # The band has 1 - 2, and so have the hunters.
    assert (raid.score, raid.verdict) == (-1, Verdict.SUCCESS)


def test_an_amendment_corrects_a_haul_that_has_come_in():
    def played(civilians):
        table = raiding(EXTRACTION, lances=THREE)
        table.company.lances["alpha"].role = "defend"
        table.dice("battle.type", 10, QUIET, QUIET).advance(9)
        table.do("battle.report", result="defeat", civilians=civilians)
        table.dice("pirates.extraction", 1, 2, 4, 4, 4).advance(FIRST_SUNDAY_NIGHT)
        return table

    wrong, right = played(3), played(1)
    assert wrong.cash > right.cash
    wrong.do("battle.amend", civilians=1)
    assert wrong.cash == right.cash
