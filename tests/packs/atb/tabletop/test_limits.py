import pytest

from kitgen.model.battle import Method
from kitgen.packs.atb.tabletop.limits import trim_opfor
from tests.packs.atb.field.fighting import meet, on_contract, report


@pytest.mark.rules("table.opfor-limit")
@pytest.mark.parametrize(
    ("values", "kept"),
    [
        # Four Regulars at 1,050 make 4,200, and 110% of that is 4,620.
        ([1200, 1200, 1200, 1020], [1200, 1200, 1200, 1020]),
        ([1200, 1200, 1200, 1021], [1200, 1200, 1200]),
        ([400, 2000, 500, 2000, 600], [2000, 2000, 600]),
        ([9000, 8000], [9000]),
    ],
)
def test_the_weakest_enemies_stay_home_until_the_fight_is_fair(values, kept):
    table, _ = on_contract(options={"opfor_limit": "on", "opfor_share": 110})
    battle = table.campaign.battles[meet(table, *({"bv": bv} for bv in values))]
    battle.friends = {}
    trim_opfor(table.turn, battle)
    assert [unit.bv for unit in battle.enemies.values()] == kept


def test_dice_settle_the_battles_past_the_months_cap():
    table, _ = on_contract(options={"battle_cap": 1})
    first = meet(table)
    assert report(table, first).method is Method.PLAYED

    second = meet(table)
    assert table.campaign.battles[second].result.method is Method.RESOLVED
    assert second not in table.campaign.prompts
