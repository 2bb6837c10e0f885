from datetime import date

from kitgen.model.battle import Battle, Combatant
from kitgen.model.shelf import Mini
from kitgen.packs.base.fitting.shelf import pack_minis, swap_for_owned
from kitgen.packs.base.universe.machines import specify
from tests.playing import Table


def fitted(shelf, enemies, *, attached=(), today=date(3025, 1, 1), **options):
    """The battle after a lance of four Griffins meets these models."""
    table = Table(today, **options)
    table.lance("alpha", name="Griffin GRF-1N")
    table.campaign.shelf = [Mini.model_validate(mini) for mini in shelf]

    def force(prefix, part, names):
        crew = {"part": part, "group": "Lance", "gunnery": 4, "piloting": 5, "zone": "north"}
        return {
            f"{prefix}{n}": Combatant(
                tag=f"{prefix}{n}", **specify(table.rules, name).specification(), **crew
            )
            for n, name in enumerate(names, start=1)
        }

    battle = Battle(
        company="wolves",
        contract="raid",
        date=today,
        scenario="stand-up",
        attacking=True,
        lance="alpha",
        lance_name="Alpha",
        lance_role="fight",
        lance_weight="medium",
        friends=force("at", "attached", attached),
        enemies=force("e", "opfor", enemies),
    )
    swap_for_owned(table.turn, battle)
    pack_minis(table.turn, battle)
    return battle


def packed(side):
    return [(unit.name, unit.mini) for unit in side.values()]


def test_a_model_that_the_group_owns_is_kept():
    battle = fitted([{"name": "Wasp"}, {"name": "locust"}], ["Locust LCT-1V"])
    assert packed(battle.enemies) == [("Locust LCT-1V", "locust")]


def test_a_missing_model_becomes_one_of_its_class_and_other_classes_only_stand_in():
    shelf = [{"name": "Atlas"}, {"name": "Wasp"}]
    first, second, third = packed(fitted(shelf, ["Locust LCT-1V"] * 3).enemies)
    assert (first[0].split()[0], first[1]) == ("Wasp", "Wasp")
    assert second == ("Locust LCT-1V", "Atlas")
    assert third == ("Locust LCT-1V", "A counter")


def test_the_players_keep_their_own_minis():
    battle = fitted([{"name": "Griffin", "count": 5}], ["Griffin GRF-1N"] * 2)
    assert [unit.mini for unit in battle.enemies.values()] == ["Griffin", "A counter"]


def test_a_clan_mini_in_3025_stands_in_and_changes_no_model():
    battle = fitted([{"name": "Timber Wolf"}], ["Marauder MAD-3R"])
    assert packed(battle.enemies) == [("Marauder MAD-3R", "Timber Wolf")]


def test_with_swaps_off_every_model_stands():
    battle = fitted([{"name": "Wasp"}], ["Locust LCT-1V"], shelf_swaps="off")
    assert packed(battle.enemies) == [("Locust LCT-1V", "Wasp")]


def test_a_mech_never_stands_in_for_a_tank():
    battle = fitted([{"name": "Atlas"}], ["Galleon Light Tank GAL-100"])
    assert packed(battle.enemies) == [("Galleon Light Tank GAL-100", "A counter")]


def test_the_allies_minis_do_not_depend_on_the_hidden_enemy():
    shelf = [{"name": "Wasp"}, {"name": "Atlas"}]
    for enemy in ("Wasp WSP-1A", "Atlas AS7-D"):
        battle = fitted(shelf, [enemy], attached=["Locust LCT-1V"])
        assert packed(battle.friends) == [("Locust LCT-1V", "Wasp")]
