"""What a GM meets in a first evening: slips of typing, and costs that must not surprise."""

import shlex
from decimal import Decimal

import pytest

from tests.cli.running import Shell, go_to_battle


def found(tmp_path, rows):
    roster = tmp_path / "roster.csv"
    roster.write_text(f"name,unit\n{rows}\n")
    return f"new hounds --seed 1 --roster {shlex.quote(str(roster))}"


@pytest.mark.parametrize(
    ("typed", "meant"), [("Warhammer", "Warhammer WHM-6R"), ("SHD-2H", "Shadow Hawk SHD-2H")]
)
def test_a_chassis_or_variant_alone_suggests_its_model(tmp_path, typed, meant):
    assert meant in Shell(tmp_path)(found(tmp_path, f"Ann,{typed}"), exit_code=1).stderr


def test_a_roster_without_roles_asks_who_is_a_mechwarrior(tmp_path):
    result = Shell(tmp_path)(found(tmp_path, "Ann,Wasp WSP-1A\nOld Pete,"), exit_code=1)
    assert "whether 'Old Pete' is a warrior" in result.stderr


def test_a_corrected_role_gives_up_the_unit_and_the_old_skills(kitgen):
    kitgen("person set rask --role tech --skill veteran")
    rask = next(person for person in kitgen.wolves["people"] if person["id"] == "ivo-rask")
    assert (rask["role"], rask["gunnery"]) == ("tech", None)
    assert "ivo-rask" not in [unit["pilot"] for unit in kitgen.wolves["units"]]
    kitgen("person set pike --role mechwarrior --gunnery 3")
    assert kitgen.json("person show pike")["skills"] == "3/5"
    assert "Hand over first" in kitgen.refused("person set voss --role doctor")
    kitgen("check")


def test_damage_with_no_tech_is_not_said_to_be_queued(kitgen):
    kitgen("person remove pike")
    kitgen("unit set griffin --state heavy")
    assert "no tech to repair it" in kitgen("status").stdout
    assert "person add NAME --role tech" in kitgen.refused("unit repair griffin")


def test_a_waiting_battle_says_what_it_needs_and_takes_lists(kitgen):
    go_to_battle(kitgen)
    held = kitgen("advance")
    assert "cannot move" in held.stderr
    assert "print tonight --for gm" in held.stdout
    assert "--result victory|defeat" in kitgen.refused("battle report")
    report = "battle report --result victory --dry-run --reason test"
    joined = kitgen(f"{report} --damage A1=light,A2=heavy --salvage E1,E2")
    apart = kitgen(f"{report} --damage A1=light --damage A2=heavy --salvage E1 --salvage E2")
    assert joined.stdout == apart.stdout


def test_a_reroll_shows_its_dice_and_what_is_left(kitgen):
    kitgen("person add Fenn --role admin --function command --negotiation 2")
    dice = "--roll contract.clauses/offer-3025-01-1.command#2=5"
    said = kitgen(f"contract negotiate 1 command {dice}").stdout
    assert "Rolled 5," in said
    assert "leaves 1 reroll" in said


def test_the_ledger_lists_its_running_balance(kitgen):
    kitgen("ledger add --amount -1,500 --memo Bribe")
    month = kitgen.json("ledger list")
    assert [entry["balance"] for entry in month["entries"]] == ["2000000.00", "1998500.00"]
    assert (month["opening"], month["closing"]) == ("0.00", "1998500.00")
    assert "no month 3024-01" in kitgen.refused("ledger list --month 3024-01")


def test_a_claim_names_its_cost_before_advancing_pays_it(kitgen):
    kitgen("fit")
    kitgen("person set hale --brought assault")
    assert "1,000,000.00" in kitgen.json("person retention")["mech_claims"]
    said = kitgen("person dismiss hale --roll payout.unit/wolves.noor-hale=4").stdout
    before = Decimal(kitgen.wolves["cash"])
    quoted = said.partition("At last count that was ")[2].splitlines()[0]
    assert f"settled with {quoted}" in kitgen("person settle hale").stdout
    assert quoted.startswith(f"{before - Decimal(kitgen.wolves['cash']):,}")


@pytest.mark.parametrize("table", ["contract.employer", "xp.costs", "battle.chase"])
def test_a_table_copied_to_the_house_is_the_same_table(kitgen, table):
    before = kitgen.json(f"table show {table}")
    (kitgen.folder / "house" / "ours.yaml").write_bytes(
        kitgen(f"table show {table} --yaml").stdout_bytes
    )
    assert kitgen.json(f"table show {table}") == before | {
        "house": True,
        "status": "house",
        "source": "House rule",
    }
