import pytest

from kitgen.model.errors import KitgenError
from tests.playing import Table


@pytest.mark.rules("company.tactics", "officer.skills")
def test_each_point_of_tactics_is_one_reroll():
    table = Table()
    table.lance("alpha")
    table.company.leader.tactics = 2
    table.dice("event.roll", 18).contract()
    table.dice("battle.type", 70).advance(10)

    for _ in range(2):
        table.do("battle.reroll", condition="weather")
    with pytest.raises(KitgenError, match="Tactics 2"):
        table.do("battle.reroll", condition="weather")
    assert [battle.rerolls_used for battle in table.campaign.battles.values()] == [2]
