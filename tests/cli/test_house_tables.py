"""House tables that are rolled in play, and what their results do."""

import shutil
from decimal import Decimal

import pytest

from tests.cli.running import Shell, found_wolves
from tests.desk.sitting import words

SERVING = (
    "contract add --mission garrison-duty --started 3024-12-15 --employer federated-suns "
    "--enemy draconis-combine --command independent --salvage 100 --only-own-battles"
)
FIGHT = "battle add stand-up --lance alpha --enemy 'Wasp WSP-1A'"


@pytest.fixture(scope="module")
def founded(tmp_path_factory):
    return found_wolves(tmp_path_factory.mktemp("tables")).folder


@pytest.fixture
def kitgen(founded, tmp_path):
    return Shell(shutil.copytree(founded, tmp_path / "wolves"))


def table(kitgen, trigger, effects, key="luck"):
    (kitgen.folder / f"house/{key}.yaml").write_text(
        f"house.{key}:\n  title: Luck\n  trigger: {trigger}\n  dice: 1d6\n  rows: {{1..6: hit}}\n"
        f"  results:\n    hit:\n      label: By {key}\n      effects: {{{effects}}}\n"
    )


def paid(kitgen):
    """The day and the table of each payment."""
    rows = (row.split(",") for row in kitgen("export ledger --format csv").stdout.splitlines())
    return [(row[0][5:], row[3][3:]) for row in rows if row[3].startswith("By ")]


def books(kitgen):
    wolves = kitgen.wolves
    return {
        "cash": Decimal(wolves["cash"]),
        "score": wolves["contracts"][0]["score"],
        "xp": sum(person["xp"] for person in wolves["people"]),
        "hits": sum(person["hits"] for person in wolves["people"]),
        "people": sorted(person["name"] for person in wolves["people"]),
        "units": sorted((unit["name"], unit["state"]) for unit in wolves["units"]),
    }


def test_the_calendar_and_a_contract_trigger_their_tables(kitgen):
    for trigger in ("week", "month", "arrival", "contract-start", "contract-end"):
        table(kitgen, trigger, "cash: 5", trigger)
    kitgen("contract add --mission recon-raid --jumps 1 --months 1 --only-own-battles")
    kitgen("contract sign 3")
    (contract,) = kitgen.wolves["contracts"]
    kitgen("advance --days 58 --auto")
    days = {}
    for day, trigger in paid(kitgen):
        days.setdefault(trigger, []).append(day)
    assert days["week"] == ["01-03", "01-10", "01-17", "01-24", "01-31", "02-07", "02-14", "02-21"]
    assert days["month"] == ["01-01", "02-01"]
    assert days["arrival"] == days["contract-start"][:1] == [contract["start"][5:]]
    assert days["contract-end"] == [contract["end"][5:]]


@pytest.mark.parametrize(
    ("command", "rolled"),
    [
        ("report --result victory", ["battle", "victory"]),
        ("report --result defeat", ["battle", "defeat"]),
        ("refuse", []),
    ],
)
def test_a_result_triggers_its_tables(kitgen, command, rolled):
    for trigger in ("battle", "victory", "defeat"):
        table(kitgen, trigger, "cash: 5", trigger)
    for line in (SERVING, FIGHT, f"battle {command}"):
        kitgen(line)
    assert [trigger for _, trigger in paid(kitgen)] == rolled


GAINS = "cash: 1000, score: 3, xp: 2, wounds: 1, damage: heavy, unit: Wasp WSP-1A, person: Zed Orr"


def test_effects_are_applied_logged_and_undone(kitgen):
    kitgen(SERVING)
    kitgen(FIGHT)
    kitgen("battle report --result victory")
    plain = books(kitgen)
    kitgen("undo")
    before = books(kitgen)
    table(kitgen, "victory", GAINS)
    kitgen("battle report --result victory")
    now = books(kitgen)
    gained = {key: now[key] - plain[key] for key in ("cash", "score", "xp", "hits")}
    assert gained == {"cash": 1000, "score": 3, "xp": 4 * 2, "hits": 1}
    assert set(now["people"]) - set(plain["people"]) == {"Zed Orr"}
    assert ("Wasp WSP-1A", "undamaged") in now["units"]
    assert [state for _, state in now["units"]].count("heavy") == 1
    assert "house.luck" in kitgen("log --json").stdout
    kitgen("undo")
    assert books(kitgen) == before


@pytest.mark.parametrize(
    ("effects", "wrong", "right"),
    [
        (GAINS + ", lose: person", "victory", "defeat"),
        (GAINS, "defeat", "victory"),
        ("lose: unit", "victory", "defeat"),
    ],
)
def test_an_amendment_ends_as_the_right_result_would_have(kitgen, tmp_path, effects, wrong, right):
    table(kitgen, "victory", effects)
    kitgen(SERVING)
    kitgen(FIGHT)
    twin = Shell(shutil.copytree(kitgen.folder, tmp_path / "twin"))
    for game, result in ((kitgen, wrong), (twin, right)):
        game(f"battle report --result {result} --field held")
    assert books(kitgen) != books(twin)
    kitgen(f"battle amend --result {right} --field held")
    assert books(kitgen) == books(twin)


def test_a_weekly_result_stands_when_an_earlier_battle_is_amended(kitgen, tmp_path):
    table(kitgen, "week", "cash: 7, score: 1, xp: 1, wounds: 1, who: commander, unit: Wasp WSP-1A")
    for line in (SERVING, "advance --days 1", FIGHT):
        kitgen(line)
    twin = Shell(shutil.copytree(kitgen.folder, tmp_path / "twin"))
    for game, result in ((kitgen, "victory --hits A1=2"), (twin, "defeat --hits A1=1")):
        game(f"battle report --field held --result {result}")
        game("advance --days 3")
    kitgen("battle amend --result defeat --field held --hits A1=1")
    assert books(kitgen) == books(twin)
    assert books(kitgen)["hits"] == 2


def test_a_named_person_joins_once(kitgen):
    table(kitgen, "week", "person: Zed Orr")
    table(kitgen, "month", "person: Zed Orr", "again")
    kitgen("advance --days 3")
    assert [person["name"] for person in kitgen.wolves["people"]].count("Zed Orr") == 1


def test_the_booklet_prints_the_trigger_and_the_effects(kitgen, tmp_path):
    table(kitgen, "victory", "cash: 100000, xp: 1")
    kitgen(f"print tables --format html --out '{tmp_path / 'page.html'}'")
    text = words((tmp_path / "page.html").read_text("utf-8"))
    assert "Rolled after a victory" in text
    assert "By luck: +100,000 C-bills; +1 XP for each warrior" in text


def test_triggers_fire_in_coopers_world(tmp_path):
    Shell(tmp_path)("new wolves --pack coopers --seed 7")
    kitgen = Shell(tmp_path / "wolves")
    for trigger in ("arrival", "contract-start", "month"):
        table(kitgen, trigger, "cash: 5", trigger)
    kitgen("company arrive")
    kitgen("advance --days 1")
    assert {trigger for _, trigger in paid(kitgen)} == {"arrival", "contract-start", "month"}


@pytest.mark.parametrize(
    ("trigger", "effects", "line", "fix"),
    [
        ("victry", "cash: 1", 3, "victory"),
        ("week", "csah: 1", 9, "cash"),
        ("week", "unit: Wosp WSP-1A", 9, "Wasp WSP-1A"),
        ("week", "handout: ransom", 9, "house/handouts/ransom.md"),
        ("week", "wounds: 6", 9, "6"),
        ("contract-end", "score: 1", 9, "another trigger"),
    ],
)
def test_a_mistake_has_its_file_line_and_fix(kitgen, trigger, effects, line, fix):
    table(kitgen, trigger, effects)
    said = kitgen.refused("check")
    assert f"house/luck.yaml:{line}:" in said
    assert fix in said


def test_an_unknown_unit_stops_play_at_its_table(kitgen):
    table(kitgen, "month", "unit: Wosp WSP-1A")
    assert "house/luck.yaml:" in kitgen.refused("advance")


def test_tables_cannot_loop(kitgen):
    table(kitgen, "week", "cash: 1")
    with (kitgen.folder / "house/luck.yaml").open("a") as file:
        file.write("      then: [house.luck]\n")
    assert "house/luck.yaml:" in kitgen.refused("advance")


def test_what_is_never_used_is_named(kitgen):
    table(kitgen, "", "cash: 1")
    for name in (names := ("letter.md", "scan.png", "plot.docx")):
        (kitgen.folder / "house" / name).write_text("x")
    said = kitgen("check").stdout
    assert all(f"house/{name} is not used" in said for name in names)
    assert "effects of house.luck are never applied" in said
