import pytest

from kitgen.model.errors import KitgenError
from kitgen.storage import pack_data
from kitgen.storage.pack_data import load_rules, pack_order, shipped_packs, shipped_problems

SHIPPED = {
    "base/pack.yaml": "title: Base\nchapters: [intro, money]",
    "base/text/intro.md": "Welcome",
    "base/text/money.md": "Cash",
    "base/units/mechs.yaml": "Wasp WSP-1A: {chassis: Wasp, tons: 20, year: 2471}",
    "base/tables/fees.yaml": "# Fees\nfees:\n  title: Fees\n  rows: {hire: 100, fire: 50}",
    "war/pack.yaml": "title: War\nrequires: [base]\noptions: {fog: {default: off, help: Fog}}",
    "peace/pack.yaml": "title: Peace\nrequires: [base]\nconflicts: [war]",
    "peace/tables/broken.yaml": "truce:\n  title: [unclosed",
}
FINDS = "finds:\n  title: Finds\n  dice: 1d100\n  rows:\n    ..6: a\n    7..21: b\n    22..: c\n"
FEES = "fees:\n  title: Ours\n  replaces: true\n  rows: {hire: 7}\n"


def write(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text, encoding="utf-8")
    return folder


@pytest.fixture
def with_house(tmp_path, monkeypatch):
    monkeypatch.setattr(pack_data, "DATA", write(tmp_path / "data", SHIPPED))
    return lambda files, **more: load_rules(["war"], house=write(tmp_path / "house", files), **more)


def refusal(load, *arguments, **more):
    with pytest.raises(KitgenError) as raised:
        load(*arguments, **more)
    return raised.value.problems


@pytest.mark.parametrize("pack", shipped_packs())
def test_every_shipped_pack_is_sound(pack):
    assert [str(problem) for problem in shipped_problems(load_rules([pack]))] == []


@pytest.mark.usefixtures("with_house")
def test_packs_follow_their_requirements_and_bad_ones_are_named():
    assert pack_order(["war", "base", "war"]) == ["base", "war"]
    unknown, clash = refusal(pack_order, ["war", "peace", "bace"])
    assert (unknown.fix, unknown.at) == ("Did you mean 'base'?", ("packs", 2))
    assert "peace and war" in clash.cause


@pytest.mark.usefixtures("with_house")
def test_a_shipped_file_is_not_parsed_until_one_of_its_tables_is_used():
    rules = load_rules(["peace"])
    assert list(rules.tables) == ["fees", "truce"]
    assert rules.integer("fees", "hire") == 100
    assert refusal(rules.table, "truce")[0].file == "data/peace/tables/broken.yaml"
    assert [problem.line for problem in shipped_problems(rules)] == [2]


def test_a_house_table_replaces_the_shipped_one_whole(with_house):
    rules = with_house({"tables/ours/money.YML": f"\n{FEES}"})
    table = rules.table("fees")
    assert [(row.key, row.integer()) for row in table.columns[0].rows] == [("hire", 7)]
    assert table.is_house
    assert (table.source.file, table.source.line) == ("house/tables/ours/money.YML", 2)


def test_one_campaigns_house_leaves_the_shipped_rules_as_they_are_for_the_next(with_house):
    heavy = "Wasp WSP-1A: {chassis: Wasp, tons: 25, year: 2471}"
    before, ours = load_rules(["war"]), with_house({"fees.yaml": FEES, "units/a.yaml": heavy})
    found = [
        (rules.integer("fees", "hire"), rules.catalogue.get("Wasp WSP-1A").tons)
        for rules in (before, ours, load_rules(["war"]))
    ]
    assert found == [(100, 20), (7, 25), (100, 20)]


def test_reserved_hidden_and_empty_files_hold_no_tables(with_house):
    others = {"pack.yaml": "x: y", "theme.yaml": "x: y", "._a.yaml": "\0", "b.yaml": "# later"}
    assert list(with_house(others | {"a.yaml": FINDS}).tables) == ["fees", "finds"]


def test_house_units_and_chapters_replace_or_follow_the_shipped_ones(with_house):
    units = "Wasp WSP-1A: {chassis: Wasp, tons: 25, year: 2471}\nX: {chassis: X, tons: 5, year: 1}"
    rules = with_house({"units/a.yaml": units, "text/Intro.md": "Ours", "text/bets.md": "Bets"})
    assert {name: design.tons for name, design in rules.catalogue.designs.items()} == {
        "Wasp WSP-1A": 25,
        "X": 5,
    }
    chapters = [(chapter.markdown, chapter.is_house) for chapter in rules.load_chapters()]
    assert chapters == [("Ours", True), ("Cash", False), ("Bets", True)]


def test_an_overlap_is_refused_naming_the_number_and_both_rows(with_house):
    overlapping = FINDS.replace("7..21", "7–21").replace("22..: c", "21–71: c\n    72..: d")
    [problem] = refusal(with_house, {"tables/x.yaml": overlapping})
    assert str(problem).startswith("house/tables/x.yaml:7: The rows 7–21 and 21–71 overlap at 21.")


def test_every_mistake_in_the_house_is_reported_at_once(with_house):
    files = {
        "a.yaml": FEES.replace("  replaces: true\n", ""),
        "b.yaml": FEES.replace("fees:", "feez:"),
        "c.yaml": FINDS.replace("title", "titel").replace("22..", "23.."),
        "d.yaml": FINDS,
        "e.yaml": FINDS.replace("finds:", "more:") + "  next: fnds\n",
        "f.yaml": "- a list",
        "g.yaml.txt": FINDS,
        "units/a.yaml": "X: {chassis: X, tons: 500, year: 3000}",
    }
    expected = {
        ("", None): "Did you mean 'fog'?",
        ("house/a.yaml", 1): "Add 'replaces: true'",
        ("house/b.yaml", 3): "Did you mean 'fees'?",
        ("house/c.yaml", 2): "Did you mean 'title'?",
        ("house/c.yaml", 7): "No row covers 22",
        ("house/d.yaml", 1): "also in house/c.yaml:1",
        ("house/e.yaml", 8): "Did you mean 'finds'?",
        ("house/f.yaml", 1): "not a set of tables",
        ("house/g.yaml.txt", None): "Rename it g.yaml",
        ("house/units/a.yaml", 1): "200 or less",
    }
    problems = refusal(with_house, files, options={"fogg": "on"})
    assert len(problems) == len(expected)
    for problem in problems:
        assert expected[problem.file, problem.line] in str(problem)


@pytest.mark.parametrize(
    "body", ["", " text", " [a]", "\n  title: T\n  rows: x", "\n  replaces: ?x"]
)
def test_a_table_of_the_wrong_shape_is_refused_at_its_place(with_house, body):
    assert {problem.file for problem in refusal(with_house, {"a.yaml": f"x:{body}"})} == {
        "house/a.yaml"
    }
