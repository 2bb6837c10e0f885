from datetime import date
from decimal import Decimal

import pytest

from kitgen.model.errors import KitgenError
from kitgen.model.units import Damage
from kitgen.packs.base.amending.records import before_of
from tests.cli.running import found_wolves, go_to_battle
from tests.packs.atb.field.fighting import meet, on_contract, report

BLC = {"support": "blc-40"}
WRECK = {"damage": {"E1": "inoperable", "E2": "destroyed", "E3": "destroyed"}}


def played(first, *, amended=None, **terms):
    table, contract = on_contract(**terms)
    key = meet(table)
    report(table, key, **first)
    if amended:
        table.do("battle.amend", **amended)
    return table, contract, table.campaign.battles[key]


def standing(table, contract):
    """All that a result decides."""
    company = table.company.model_dump(exclude={"spoils"})
    return table.cash, contract.score, contract.salvage_taken, company


@pytest.mark.parametrize(
    ("wrong", "correction", "right"),
    [
        ({"result": "defeat"}, {"result": "victory"}, {"result": "victory"}),
        ({}, {"result": "defeat"}, {"result": "defeat"}),
        ({"kills": {"A1": 2}}, {"kills": {"A1": 0, "A2": 2}}, {"kills": {"A2": 2}}),
        ({"hits": {"A2": 3}}, {"hits": {"A2": 1}}, {"hits": {"A2": 1}}),
        ({"hits": {"A2": 6}}, {"hits": {"A2": 2}}, {"hits": {"A2": 2}}),
        ({"hits": {"A1": 6}}, {"hits": {"A1": 0}}, {}),
        ({}, {"hits": {"A3": 6}}, {"hits": {"A3": 6}}),
        ({"damage": {"A1": "heavy"}}, {"damage": {"A1": "light"}}, {"damage": {"A1": "light"}}),
        ({}, {"damage": {"A4": "crippled"}}, {"damage": {"A4": "crippled"}}),
        (WRECK, {"salvage": ["E3"]}, WRECK | {"salvage": ["E3"]}),
        (WRECK | {"salvage": ["E2"]}, {"salvage": ["none"]}, WRECK),
        (
            {"result": "defeat", "damage": {"A2": "inoperable"}},
            {"damage": {"A2": "heavy"}},
            {"result": "defeat", "damage": {"A2": "heavy"}},
        ),
    ],
)
def test_an_amended_result_leaves_what_the_right_one_would_have(wrong, correction, right):
    amended, expected = played(wrong, amended=correction, **BLC), played(right, **BLC)
    assert standing(*amended[:2]) == standing(*expected[:2])


def test_money_of_a_closed_month_is_adjusted_in_the_open_one():
    table, _, battle = played({"damage": {"A1": "light"}}, **BLC)
    table.turn.unattended = True
    table.dice("battle.type", *[50] * 5)
    table.advance(date(3025, 2, 1))
    january = table.turn.closed_months[0].model_copy(deep=True)

    table.do("battle.amend", battle=battle.id, damage={"A1": "heavy"})

    # 40% of the parts: Light damage is 1% of 4,000,000, and Heavy is 5%.
    assert table.entries("compensation") == [Decimal(16_000), Decimal(64_000)]
    assert table.campaign.ledger.entries[-1].date == date(3025, 2, 1)
    assert table.turn.closed_months[0] == january
    assert table.company.units["alpha-1"].state is Damage.HEAVY


def test_an_amendment_is_kept_with_what_it_changed():
    table, *_, battle = played({"result": "defeat"}, amended={"result": "victory"})
    (amendment,) = before_of(table.rules, battle).amendments
    assert ("Result", "Defeat", "Victory") in [(c.item, c.was, c.now) for c in amendment.entries]
    assert ("Contract score", "-2", "+1") in [(c.item, c.was, c.now) for c in amendment.effects]


def test_xp_that_has_been_spent_is_named():
    table, *_ = played({"kills": {"A1": 3}})
    table.company.people["alpha-pilot-1"].xp = 1
    with pytest.raises(KitgenError, match="would lose 3 XP, and has spent all but 1"):
        table.do("battle.amend", kills={"A1": 0})


def test_a_correction_that_changes_nothing_is_refused():
    table, *_ = played({})
    with pytest.raises(KitgenError, match="changes nothing"):
        table.do("battle.amend", result="victory")


def test_a_preview_saves_nothing_and_the_amendment_rolls_no_die_again(tmp_path):
    kitgen = found_wolves(tmp_path)
    battle = go_to_battle(kitgen)
    kitgen("battle report --result victory --field held --damage E1=inoperable --hits Rask=2")
    kitgen("advance --auto")
    files, rolls = kitgen.files(), kitgen("log --json").stdout.count('"natural"')

    preview = kitgen(f"battle amend {battle} --kills A1=1 --dry-run").stdout
    assert "Mara Voss, kills" in preview
    assert kitgen.files() == files

    kitgen(f"battle amend {battle} --kills A1=1")
    assert kitgen("log --json").stdout.count('"natural"') == rolls
    assert kitgen.files()["months/3025-01.yaml"] == files["months/3025-01.yaml"]
    kitgen("check")


def test_a_standing_enemys_damage_is_logged_for_the_gm_alone():
    table, *_ = played({}, amended={"damage": {"E1": "heavy", "A1": "light"}})
    readers = {line.text[:2]: line.audience for line in table.turn.lines if "damage:" in line.text}
    assert readers == {"A1": "wolves", "E1": "gm"}


def test_a_ruled_field_stands_where_the_scenario_gives_it_to_the_defender():
    table, _ = on_contract()
    key = meet(table)
    battle = table.campaign.battles[key]
    battle.scenario, battle.attacking = "recon-raid", True
    report(table, key, result="defeat", field="held")
    table.do("battle.amend", result="victory")
    assert table.campaign.battles[key].result.field_held
