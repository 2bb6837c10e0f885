"""The slips that a GM makes in writing an adventure, and what kitgen makes of them."""

import re
import shutil

import pytest

from tests.cli.running import Shell
from tests.cli.test_adventure import rewrite, states
from tests.cli.test_own_battles import page
from tests.desk.sitting import Sitting, words


@pytest.fixture(scope="module")
def founded(tmp_path_factory):
    """The Salt Road, not yet signed, for a rolled company of three lances."""
    parent = tmp_path_factory.mktemp("slips")
    Shell(parent)("new wolves --adventure salt-road --seed 1")
    return parent / "wolves"


@pytest.fixture
def kitgen(founded, tmp_path):
    return Shell(shutil.copytree(founded, tmp_path / "wolves"))


def write(kitgen, name, text):
    (kitgen.folder / "house" / name).write_text(text, "utf-8")


def to_the_pumps(kitgen):
    kitgen("contract sign saltmarch")
    kitgen("advance")


def villains(kitgen):
    return sorted(row["name"] for row in kitgen.json("villain list"))


def test_one_check_names_the_mistakes_of_every_file_and_invents_none(kitgen):
    write(kitgen, "handouts/courier.md", "Dear {{comander}}")  # which an objective releases
    write(kitgen, "battles/pumps.yaml", "name: Pumps\ndays: soon\n")  # which another waits for
    write(kitgen, "battles/x.yaml", "after: end of tolhouse\nbreifing: Go\nenemies: [Lcust]\n")
    write(
        kitgen, "battles/y.yaml", "scenario: convoy-rescue\nlance: Alfa\nenemies: [Locust LCT-1V]"
    )
    write(kitgen, "contracts/z.yaml", "mnths: 2\nmission: pirate-hnuting\n")
    write(kitgen, "villains/v.yaml", "name: Vane\nbonty: 5\nunit: Lcust\n")
    rewrite(kitgen, "loot.yaml", "xp: 1", "morale: 1")
    assert sorted(re.findall(r"^house/(\S+):(\d+):", kitgen.refused("check"), re.MULTILINE)) == [
        ("battles/pumps.yaml", "2"),
        *[("battles/x.yaml", line) for line in "123"],
        *[("battles/y.yaml", line) for line in "23"],
        *[("contracts/z.yaml", line) for line in "12"],
        ("handouts/courier.md", "1"),
        ("loot.yaml", "9"),
        *[("villains/v.yaml", line) for line in "23"],
    ]


@pytest.mark.parametrize(
    ("name", "folder"),
    [
        ("battles/pumps", "battles"),
        ("contracts/salt-road", "contracts"),
        ("villains/marrack", "villains"),
    ],
)
def test_a_file_in_the_wrong_folder_is_told_where_to_go(kitgen, name, folder):
    shutil.copy(kitgen.folder / f"house/{name}.yaml", kitgen.folder / "house/stray.yaml")
    said = kitgen.refused("check")
    assert said.count("house/stray.yaml") == 1
    assert f"Move it to house/{folder}/." in said


def test_a_picture_is_found_in_any_case_and_a_near_one_is_offered(kitgen):
    rewrite(kitgen, "battles/causeway.yaml", "causeway.png", "Causeway.PNG")
    said = kitgen("check").stdout
    assert "1 table, 1 contract, 3 battles, 1 villain and 4 handouts.\nThe history" in said
    rewrite(kitgen, "battles/causeway.yaml", "Causeway.PNG", "causeway.jpg")
    assert "Did you mean 'causeway.png'?" in kitgen.refused("check")


def test_one_word_of_a_name_is_enough_for_a_guess(kitgen):
    write(kitgen, "battles/x.yaml", "weather: fog")
    assert "Did you mean 'light-fog' or 'heavy-fog'?" in kitgen.refused("check")


@pytest.mark.parametrize(
    ("name", "text", "said"),
    [
        ("battles/x", "villain: Ysolde Marack", "new villain, and not Ysolde Marrack"),
        ("battles/x", "villain: Captain Ysolde Marrack", "new villain, and not Ysolde Marrack"),
        ("battles/x", "enemies: [{pilot: Marack}]", "new villain, and not Ysolde Marrack"),
        ("battles/x", "briefing: Go, {{comander}}", "Did you mean 'commander'?"),
        ("contracts/x", "briefing: See ![it](causeway.png)", "is not printed"),
        ("villains/x", "abilities: [Dodeg]\nname: Vane", "Did you mean 'Dodge'?"),
        ("villains/x", "commands: Saltmarsh\nname: Vane", "Did you mean 'Saltmarch'?"),
    ],
)
def test_a_likely_slip_is_named_and_stops_nothing(kitgen, name, text, said):
    write(kitgen, f"{name}.yaml", text)
    assert re.search(f"house/{name}.yaml:1: .*{re.escape(said)}", kitgen("check").stdout)
    assert f"house/{name}.yaml:1" in Sitting(kitgen.folder).get("/story").text


def test_a_villain_is_known_without_their_rank_and_commands_by_the_file(kitgen):
    rewrite(kitgen, "villains/marrack.yaml", "name: Ysolde", "name: Major Ysolde")
    rewrite(kitgen, "villains/marrack.yaml", "commands: Saltmarch", "commands: salt-road")
    to_the_pumps(kitgen)
    assert villains(kitgen) == ["Major Ysolde Marrack"]
    assert kitgen.json("villain show marrack")["opposing_commander_in"]
    assert "Major Ysolde Marrack" in [
        unit["pilot"] for unit in kitgen.json("battle show")["enemies"]
    ]


def test_a_last_name_that_two_share_is_refused(kitgen):
    kitgen("villain add 'Tam Marrack'")
    assert "Ysolde Marrack or Tam Marrack" in kitgen.refused("battle add --villain Marrack")


def test_correcting_a_name_leaves_no_second_villain(kitgen):
    assert "and not Ysolde" in kitgen("battle add stand-up --villain 'Isolde Marrack'").stderr
    kitgen("battle edit --villain 'Ysolde Marrack'")
    assert villains(kitgen) == ["Ysolde Marrack"]
    kitgen("battle edit --villain Vane")
    kitgen("battle edit --villain Marrack")
    assert villains(kitgen) == ["Vane", "Ysolde Marrack"]


def test_a_contract_has_its_own_name_and_briefings_take_placeholders(kitgen):
    write(
        kitgen,
        "contracts/dam.yaml",
        "name: The Black Dam\nworld: Orlo\njumps: 0\nmonths: 2\nmission: garrison-duty\n"
        "briefing: Bring {{company}} to {{target}}. {{7*7}}",
    )
    kitgen("adventure start dam")
    kitgen("contract sign orlo")
    dossier = words(page(kitgen, "dossier 'The Black Dam'"))
    assert "Garrison Duty on Orlo, for 2 months" in dossier
    assert "Bring Wolves to Orlo. {{7*7}}" in dossier
    kitgen("battle add stand-up --briefing 'This is {{contract}}, on {{date}}.'")
    assert "This is The Black Dam, on 1 Jan 3025." in words(page(kitgen, "briefing"))


def test_an_adventures_table_rests_outside_its_contract(kitgen):
    loot = "What the gang left behind"
    kitgen("battle add stand-up")
    assert loot not in kitgen("battle report --result victory").stdout
    to_the_pumps(kitgen)
    assert loot in kitgen("battle report --result victory").stdout
    kitgen("contract close")
    kitgen("battle add stand-up")
    assert loot not in kitgen("battle report --result victory").stdout


@pytest.mark.parametrize("trigger", ["week", "contract-start", "contract-end"])
def test_during_holds_for_the_calendar_too(kitgen, trigger):
    loot = "What the gang left behind"
    rewrite(kitgen, "loot.yaml", "victory", trigger)
    assert loot not in kitgen("advance --days 7").stdout
    lines = ("contract sign saltmarch", "advance --days 7 --auto", "contract close")
    assert sum(kitgen(line).stdout.count(loot) for line in lines) == 1
    assert loot not in kitgen("advance --days 7 --auto").stdout


def test_during_must_name_a_contract(kitgen):
    rewrite(kitgen, "loot.yaml", "salt-road", "salt-raod")
    assert re.search(r"loot.yaml:4: .*\n.*'salt-road'", kitgen.refused("check"))


def test_a_reserve_lance_fights_when_the_deployed_one_cannot(kitgen):
    to_the_pumps(kitgen)
    wrecks = " ".join(f"--damage A{number}=inoperable" for number in (1, 2, 3))
    kitgen(f"battle report --result victory {wrecks}")
    assert "Bravo Lance will meet the enemy" in kitgen("adventure start causeway").stdout
    assert states(kitgen)["causeway"] == "Waiting for its result"


def test_only_the_gm_is_told_which_handout_an_objective_earns(kitgen):
    kitgen("adventure start causeway")
    assert "releases the handout courier" in words(page(kitgen, "briefing --for gm"))
    assert "handout courier" not in words(page(kitgen, "briefing"))


@pytest.mark.parametrize(
    "reward",
    ["reward: {handout: courier}", "effects: {handuot: courier}", "effects: 'handout: courier'"],
)
def test_a_slip_in_an_objective_does_not_show_its_handout(kitgen, reward):
    write(kitgen, "handouts/courier.md", "Pell is the spy.")
    write(kitgen, "battles/causeway.yaml", f"objectives:\n  - goal: Stop it\n    {reward}")
    assert "Pell" not in kitgen.refused("print handout courier")
    assert states(kitgen, "handout")["courier"].startswith("Held")


def test_an_empty_file_is_named(kitgen):
    write(kitgen, "handouts/x.md", "")
    assert "house/handouts/x.md:1: The handout has no text." in kitgen("check").stdout
    write(kitgen, "villains/x.yaml", "")
    assert "house/villains/x.yaml:1: The file holds no keys." in kitgen.refused("check")
