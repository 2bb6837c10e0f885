"""The example adventure, played through, and the links that an adventure is made of."""

import re
import shlex
import shutil
from pathlib import Path

import pytest

from kitgen.app.importing.restoring import restore
from kitgen.resources import DATA
from tests.cli.running import Shell, found_wolves
from tests.cli.test_manual import BLOCK
from tests.desk.sitting import Sitting, words
from tests.render.reading import needs_typesetter

MANUAL = (Path(__file__).parents[2] / "docs/adventures.md").read_text("utf-8")


def states(kitgen, group="adventure"):
    return {row["id"]: row["state"] for row in kitgen.json(f"{group} list")}


def released(kitgen):
    return {key for key, state in states(kitgen, "handout").items() if state.startswith("Rel")}


def rewrite(kitgen, name, old, new):
    path = kitgen.folder / "house" / name
    text = path.read_text("utf-8")
    assert old in text
    path.write_text(text.replace(old, new), "utf-8")


def test_the_example_plays_on_the_desk(tmp_path):
    gm, kitgen = Sitting(tmp_path), Shell(tmp_path)
    assert "Play the example adventure" in gm.get("/").text
    gm.post("/do/new", {"adventure": "salt-road", "name": "Wolves", "seed": "1"})
    assert "Mistakes" not in (story := words(gm.get("/story").text))
    assert "Passed over" not in story
    assert "What the gang left behind is rolled after a victory, during Salt Road" in story
    assert released(kitgen) == {"plea"}
    (offer,) = gm.campaign.contracts
    gm.post("/do/contract.sign", {"offer": offer})
    assert released(kitgen) == {"plea", "receipt"}

    fought = []
    while len(fought) < 3:
        gm.post("/do/advance")
        for battle in (each for each in gm.campaign.battles.values() if each.is_waiting):
            fought.append((battle.date.day, battle.name))
            assert "in salt" not in words(gm.get("/players/players/briefing.html").text)
            assert "road-open" not in released(kitgen)
            sheet = gm.get("/papers/briefing.html?for=gm").text
            assert ("paid her lance in salt" in words(sheet)) == (len(fought) != 2)
            marrack = {1: "--damage marrack=light", 3: "--damage marrack=inoperable"}
            fate = "--fate marrack=captured" * (len(fought) == 3)
            flags = f"--met all --roll house.loot=6 {marrack.get(len(fought), '')} {fate}"
            kitgen(f"battle report --result victory {flags}")
    assert fought == [(3, "Number Four Pump"), (13, "The Causeway"), (23, "The Tollhouse")]
    assert released(kitgen) == {"plea", "receipt", "courier", "road-open"}
    assert "Wolves climbed" in words(gm.get("/players/players/handout.html?subject=road-open").text)
    assert "Wenna Crake" in [person.name for person in gm.company.people.values()]
    rewards = [entry.amount for entry in gm.campaign.ledger.entries if entry.category == "events"]
    assert sum(rewards) == 150_000 + 100_000 + 3 * 100_000 + 250_000  # objectives, loot, bounty
    kitgen("advance --days 10 --auto")
    assert states(kitgen)["salt-road"] == "Ended on 1 Feb 3025"
    assert gm.company.record[0].verdict == "success"


def test_the_example_leaves_nothing_behind_unless_it_begins(tmp_path):
    Shell(tmp_path)("new a --adventure salt-road --dry-run")
    Shell(tmp_path)("new b --adventure salt-road --pack coopers", exit_code=1)
    assert "salt-road" in Shell(tmp_path)("new c --adventure pepper", exit_code=1).stderr
    assert not list(tmp_path.iterdir())
    (tmp_path / "d/house").mkdir(parents=True)
    (tmp_path / "d/house/loot.yaml").write_text("# mine")
    assert "loot.yaml" in Shell(tmp_path).refused("new d --adventure salt-road")


@needs_typesetter
def test_the_archive_restores_an_adventure(tmp_path):
    kitgen = found_wolves(tmp_path, "--adventure salt-road")
    kitgen(f"print archive --for gm --engine plutoprint --out '{tmp_path / 'archive.pdf'}'")
    restore(tmp_path / "archive.pdf", tmp_path / "again")
    shipped = DATA / "adventures/salt-road"
    for path in shipped.rglob("*.*"):
        restored = tmp_path / "again/house" / path.relative_to(shipped)
        assert restored.read_bytes() == path.read_bytes()
    assert released(Shell(tmp_path / "again")) == {"plea"}


@pytest.fixture(scope="module")
def written(tmp_path_factory):
    """The adventure that the manual writes, with its first battle waiting."""
    kitgen = found_wolves(tmp_path_factory.mktemp("manual"), fitted=True)
    for name, language, text in BLOCK.findall(MANUAL):
        if name:
            (kitgen.folder / name).parent.mkdir(exist_ok=True)
            (kitgen.folder / name).write_text(text, "utf-8")
        for line in text.splitlines() if language == "console" else ():
            kitgen(shlex.join(shlex.split(line)[1:]))
    kitgen("advance")
    return kitgen.folder


@pytest.fixture
def kitgen(written, tmp_path):
    return Shell(shutil.copytree(written, tmp_path / "wolves"))


def test_an_amended_result_takes_the_other_way_until_one_is_taken(kitgen):
    kitgen("battle report --result victory")
    assert states(kitgen)["tollhouse"] == "Comes on 13 Jan 3025"
    kitgen("battle amend --result defeat")
    assert states(kitgen)["retreat"] == "Comes on 10 Jan 3025"
    assert "The Last Dyke" in kitgen("advance").stdout
    kitgen("battle report --result victory")
    kitgen("battle amend 'Number Four' --result victory")
    kitgen("advance --days 5 --auto")
    assert [row["name"] for row in kitgen.json("battle list")].count("The Tollhouse") == 0


def test_a_battle_that_is_added_by_hand_does_not_come_again(kitgen):
    kitgen("battle report --result victory")
    kitgen(f"battle add --from '{kitgen.folder / 'house/battles/tollhouse.yaml'}'")
    kitgen("battle report --result defeat")
    assert states(kitgen)["tollhouse"] == "Lost on 3 Jan 3025"
    assert "has come already" in kitgen.refused("adventure start tollhouse")


def test_a_battle_is_missed_with_its_contract(kitgen):
    kitgen("battle report --result victory")
    kitgen("contract close")
    assert states(kitgen)["tollhouse"].startswith("Missed")
    assert "The Tollhouse" in kitgen("adventure start tollhouse").stdout


def test_a_handout_can_be_a_cue(kitgen):
    rewrite(kitgen, "battles/retreat.yaml", "defeat at pumps", "[3025-09-01, Handout Plea.md]")
    assert states(kitgen)["retreat"] == "Comes on 8 Jan 3025"


def test_a_battle_that_cannot_be_fought_is_put_off(kitgen):
    rewrite(kitgen, "battles/retreat.yaml", "side: defending", "lance: zulu")
    kitgen("battle report --result defeat")
    assert "house/battles/retreat.yaml, is put off" in kitgen("advance --days 8").stderr
    rewrite(kitgen, "battles/retreat.yaml", "zulu", "alpha")
    assert "The Last Dyke" in kitgen("advance").stdout


@pytest.mark.parametrize(
    ("name", "old", "new", "line", "fix"),
    [
        ("battles/retreat.yaml", "at pumps", "at pump", 2, "Did you mean 'pumps'"),
        ("battles/retreat.yaml", "at pumps", "at Number Four Pump", 2, "Did you mean 'pumps'"),
        ("battles/retreat.yaml", "at pumps", "at salt-road", 2, "'end of salt-road'"),
        ("battles/retreat.yaml", "at pumps", "at retreat", 2, "circle"),
        ("battles/retreat.yaml", "after:", "afer:", 2, "after"),
        ("battles/tollhouse.yaml", "days: 10", "days: soon", 3, "number"),
        ("contracts/salt-road.yaml", "hunting", "hnuting", 2, "pirate-hunting"),
        ("contracts/salt-road.yaml", "months:", "mnths:", 6, "months"),
    ],
)
def test_a_mistake_has_its_file_line_and_fix(kitgen, name, old, new, line, fix):
    rewrite(kitgen, name, old, new)
    assert re.search(f"house/{name}:{line}:.*{fix}", kitgen.refused("check"), re.DOTALL)


def test_the_desk_names_a_mistake_too(kitgen):
    rewrite(kitgen, "contracts/salt-road.yaml", "months:", "mnths:")
    assert "house/contracts/salt-road.yaml" in Sitting(kitgen.folder).get("/story").text


def test_links_work_under_another_campaign_system(tmp_path):
    Shell(tmp_path)("new wolves --pack chaos --seed 1")
    kitgen = Shell(tmp_path / "wolves")
    for name, text in (
        ("contracts/job", "world: Saltmarch"),
        ("battles/ford", "after: start of job"),
    ):
        (kitgen.folder / "house" / name).parent.mkdir()
        (kitgen.folder / f"house/{name}.yaml").write_text(text)
    (kitgen.folder / "house/tips.yaml").write_text(
        "house.tips: {title: Tips, trigger: battle, during: job, dice: 1d6, rows: {1..6: purse},\n"
        "  results: {purse: {label: A purse, effects: {cash: 37}}}}"
    )
    for line in ("adventure start job", "contract sign saltmarch", "advance --days 9 --auto"):
        kitgen(line)
    assert re.fullmatch("(Won|Lost) on 8 Jan 3025", states(kitgen)["ford"])
    assert "A purse" in kitgen("ledger list").stdout
