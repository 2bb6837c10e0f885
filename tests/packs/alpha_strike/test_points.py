"""One Skill, and forces that are weighed and fitted in points."""

import pytest

from kitgen.packs.alpha_strike.points_value import adjusted_pv
from kitgen.packs.base.battles.orders import mustered
from kitgen.packs.base.battles.resolving import odds, strength
from kitgen.packs.base.roster.skills import level_of
from tests.packs.alpha_strike.striking import fight, in_the_field
from tests.playing import rules

# The rulebook's tables, by the highest PV for each step.
BETTER = (7, 12, 17, 22, 27, 32, 37, 42, 47, 52)
WORSE = (14, 24, 34, 44, 54)


def test_skill_changes_points_as_the_printed_tables_do():
    """`points.skill`."""
    game = rules("alpha-strike")
    assert [adjusted_pv(game, 30, (skill,)) for skill in (3, 4, 5)] == [36, 30, 27]
    for points in range(1, 53):
        up, down = (1 + sum(points > top for top in tops) for tops in (BETTER, WORSE))
        assert adjusted_pv(game, points, (2,)) == points + 2 * up
        assert adjusted_pv(game, points, (7,)) == max(1, points - 3 * down)


def test_a_side_is_worth_its_adjusted_points():
    table = in_the_field()
    table.do("person.set", person="alpha-pilot-1", skill="3")
    battle = mustered(table.rules, table.company, fight(table, enemy=["Atlas AS7-D"] * 2))
    # The Marauder's 35 and 7 for its pilot, then 30, 28 and 18. Each Atlas is 52.
    assert [strength(table.rules, s.values()) for s in (battle.friends, battle.enemies)] == [
        118,
        104,
    ]


@pytest.mark.parametrize("side", ["attacking", "defending"])
@pytest.mark.parametrize("scenario", ["stand-up", "chase", "base-attack"])
def test_a_rolled_battle_fits_the_table_and_every_unit_has_a_card(scenario, side):
    table = in_the_field(table_length=60, table_width=36)
    battle = mustered(table.rules, table.company, fight(table, scenario, side=side))
    units = [*battle.friends.values(), *battle.enemies.values()]
    assert len(units) <= 24
    assert 75 <= odds(table.rules, battle) <= 135
    assert all(unit.alpha_strike and unit.piloting is None for unit in units)
    short, long = sorted((battle.field.width, battle.field.height))
    assert 24 <= short <= 36
    assert long <= 60


def test_skill_is_bought_with_experience_and_sets_level_and_salary():
    table = in_the_field()
    pilot = table.company.people["alpha-pilot-2"]
    pilot.xp = 31
    table.do("person.train", person="alpha-pilot-2", subject="skill")
    # As much as Classic's 4/5 pays to become 3/4: 20 and 10.
    assert (pilot.skills, pilot.xp, level_of(table.rules, pilot)) == ((3,), 1, "veteran")
