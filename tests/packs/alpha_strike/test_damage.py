"""A card's marks: entered, carried, repaired and corrected."""

import pytest

from kitgen.model.errors import KitgenError
from kitgen.packs.alpha_strike.damage import CardDamage, carried_by, read_criticals
from kitgen.packs.base.universe.machines import specify
from tests.packs.alpha_strike.striking import at_war, fight, in_the_field
from tests.playing import rules

ENEMY = ["Atlas AS7-D"] * 2


def after(**entries):
    table = in_the_field()
    battle = fight(table, enemy=ENEMY)
    table.do("battle.report", result="victory", **entries)
    return table, table.campaign.battles[battle.id].result.unit_results


@pytest.mark.parametrize(
    ("tag", "entries", "state", "hits"),
    [
        ("A1", {"armor": 6}, "light", 0),
        ("A1", {"structure": 2}, "heavy", 0),
        ("A1", {"structure": 3}, "crippled", 1),  # 3 of 6 are left
        ("A1", {"structure": 6}, "inoperable", 2),
        ("A1", {"armor": 1, "crits": "E"}, "heavy", 0),
        ("A1", {"crits": "E2"}, "inoperable", 2),
        ("A1", {"crits": "W2"}, "heavy", 0),  # 2/3/3 is now 0/1/1
        ("A1", {"crits": "W3"}, "crippled", 1),
        ("A1", {"crits": "MP2"}, "heavy", 0),  # 8 inches, then 4, then 2
        ("A1", {"crits": "MP3"}, "crippled", 1),
        ("A1", {"crits": "K"}, "inoperable", 6),
        ("A1", {"structure": 1, "damage": "destroyed"}, "destroyed", 4),
        ("A1", {"structure": 6, "hits": 1}, "inoperable", 1),
        ("A3", {"crits": "S2"}, "heavy", 0),
        ("A3", {"crits": "I"}, "crippled", 1),
    ],
)
def test_the_marks_give_the_state_and_the_crews_hits(tag, entries, state, hits):
    _, results = after(**{name: {tag: value} for name, value in entries.items()})
    result = results[{"A1": "marauder-mad-3r", "A3": "manticore-heavy-tank"}[tag]]
    assert (result.state, result.hits) == (state, hits)


@pytest.mark.parametrize(
    "typed",
    [
        "FC W2",
        "w, W; fc",
        "2 W + FC",
        "fire control and weapons x2",
        "FC 2xW",
        "1 FC, 2 weapon hits",
        "FC, W 2",
    ],
)
def test_critical_hits_read_the_same_however_they_are_written(typed):
    game = rules("alpha-strike")
    assert read_criticals(game, specify(game, "Atlas AS7-D"), typed) == {
        "fire-control": 1,
        "weapons": 2,
    }


@pytest.mark.parametrize(
    ("entries", "cause"),
    [
        ({"armor": {"A1": 7}}, "A1 has 6 armor bubbles"),
        ({"crits": {"A1": "S"}}, "not a critical hit that the Marauder MAD-3R can take"),
        ({"crits": {"A1": "W5"}}, "has 4 Weapons boxes"),
        ({"crits": {"A1": "gyro"}}, "'gyro' is not a critical hit"),
    ],
)
def test_marks_that_the_card_cannot_hold_are_refused(entries, cause):
    with pytest.raises(KitgenError, match=cause):
        after(**entries)


def test_marks_are_carried_into_the_next_battle_and_go_with_the_repair():
    table, _ = after(structure={"A1": 1}, crits={"A1": "FC"})
    unit = table.company.units["marauder-mad-3r"]
    assert carried_by(table.rules, unit) == CardDamage(6, 1, {"fire-control": 1})

    fight(table, enemy=ENEMY)
    table.do("battle.report", result="victory", damage={"A1": "undamaged"}, crits={"A1": "W"})
    assert carried_by(table.rules, unit) == CardDamage(6, 1, {"fire-control": 1, "weapons": 1})
    assert table.turn.warnings == []

    table.person("tech", "tech")
    table.do("unit.repair", unit="marauder")
    table.do("unit.set", unit="marauder", state="undamaged")
    # Heavy damage costs 5% of the price, at least.
    assert -sum(table.entries("repairs")) >= unit.price / 20
    assert carried_by(table.rules, unit) == CardDamage()


def test_damage_that_came_as_a_word_has_the_usual_marks():
    table, _ = after(damage={"A1": "heavy", "A2": "light"})
    marauder, wolverine = list(table.company.units.values())[:2]
    # Half of 6 armor and a quarter of 6 structure, rounded down. A quarter of 5, rounded up.
    assert carried_by(table.rules, marauder) == CardDamage(3, 1)
    assert carried_by(table.rules, wolverine) == CardDamage(2, 0)


def test_an_amendment_corrects_one_mark_and_all_that_followed(tmp_path):
    kitgen = at_war(tmp_path)
    kitgen("battle report --result victory --structure A1=4 --crits A1=FC")

    def marauder():
        company = kitgen.wolves
        return company["units"][0]["state"], company["people"][0]["hits"]

    assert marauder() == ("crippled", 1)
    assert (
        "6 armor and 1 structure marked; fire control hit"
        in kitgen("battle amend --structure A1=1").stdout
    )
    assert marauder() == ("heavy", 0)
    kitgen("battle amend --clear structure --clear crits --armor A1=2")
    assert marauder() == ("light", 0)
    kitgen("undo")
    assert marauder() == ("heavy", 0)
