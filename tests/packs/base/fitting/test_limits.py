from kitgen.model.battle import Method
from tests.packs.atb.field.fighting import meet, on_contract, report


def test_dice_settle_the_battles_past_the_months_cap():
    table, _ = on_contract(options={"battle_cap": 1})
    first = meet(table)
    assert report(table, first).method is Method.PLAYED

    second = meet(table)
    assert table.campaign.battles[second].result.method is Method.RESOLVED
    assert second not in table.campaign.prompts
