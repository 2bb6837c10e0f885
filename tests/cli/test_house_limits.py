"""What a GM writes in house/, at each limit and past it, with little memory and time to spend."""

from io import BytesIO

import pytest
from PIL import Image

from tests.cli.running import Shell
from tests.cli.test_limits import refusal, run
from tests.render.reading import needs_typesetter

HANDOUT, THEME, CHAPTER = "house/handouts/note.md", "house/theme.css", "house/text/mine.md"
FIGURES = "name,pv,size,move,damage,armor,structure\n"


def png(width, height):
    Image.new("1", (width, height)).save(data := BytesIO(), "PNG")
    return data.getvalue()


def write(kitgen, files):
    for name, content in files.items():
        (path := kitgen.folder / name).parent.mkdir(exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else content.encode())


def battle(objectives=1, enemies=1):
    goals = "".join(f"- Goal {n}\n" for n in range(objectives))
    return f"name: Ford\nobjectives:\n{goals}enemies:\n" + "- Wasp WSP-1A\n" * enemies


def chain(length, fan=1, *, is_circle=False):
    """Weekly tables, each of which pays 1 C-bill and rolls the next `fan` times."""
    tables = []
    for n in range(length):
        following = [f"t{(n + 1) % length}"] * fan * (is_circle or n + 1 < length)
        result = f"{{label: Coin, then: [{', '.join(following)}], effects: {{cash: 1}}}}"
        trigger = "" if n else "trigger: week, "
        tables.append(
            f"t{n}: {{title: T, {trigger}dice: 1d6, rows: {{1..: x}}, results: {{x: {result}}}}}"
        )
    return {"house/chain.yaml": "\n".join(tables)}


def villains(count):
    return {f"house/villains/v{n}.yaml": f"name: Vane {n}" for n in range(count)}


def doubling(links):
    steps = "".join(f"--v{n + 1}: var(--v{n}) var(--v{n});\n" for n in range(links // 2))
    return f":root {{ --v0: 1px;\n{steps}}} p {{ margin: var(--v{links // 2}) }}"


def figures(count):
    return {"list.csv": FIGURES + "".join(f"Golem G-{n},30,2,8,2/2/1,5,4\n" for n in range(count))}


PAST = {
    "handout": (lambda: {HANDOUT: "a" * 50_001}, "check", "note.md", "50,000 characters"),
    "pictures in a handout": (lambda: {HANDOUT: "![](a.png)\n" * 21}, "check", "note.md", "to 20"),
    "pixels in a handout": (
        lambda: {HANDOUT: "![](a.png)", "house/a.png": png(8001, 5000)},
        "print handout note --format html",
        "note.md:1",
        "40 megapixels",
    ),
    "files in a folder": (lambda: villains(501), "check", "house/villains", "limit is 500"),
    "size of a folder": (
        lambda: {"house/contracts/big.yaml": "- a\n" * 5_000_000},
        "check",
        "contracts/big.yaml",
        "2,000 KB",
    ),
    "chapters": (lambda: {CHAPTER: "March. " * 80_000}, "print booklet", "mine.md", "500 KB"),
    "a paragraph": (
        lambda: {CHAPTER: "# Mine\n\n" + "March.\n" * 60_000},
        "print booklet",
        "mine.md:3",
        "50,000 characters",
    ),
    "a long circle": (lambda: chain(2000, is_circle=True), "check", "chain.yaml:1", "circle"),
    "a long chain": (lambda: chain(2000), "advance --days 8 --auto", "chain.yaml", "100 further"),
    "a battle": (
        lambda: {"house/battles/ford.yaml": battle(13, 61)},
        "check",
        "ford.yaml:2: There are too many entries for 'objectives'.\n  Keep to 12.",
        "Keep to 60.",
    ),
    "a file of answers": (
        lambda: {"ford.yaml": battle(enemies=1_000_000)},
        "battle add --from ford.yaml",
        "ford.yaml",
        "1 MB",
    ),
    "tables in a circle": (lambda: chain(3, is_circle=True), "check", "chain.yaml:1", "circle"),
    "tables that fan out": (
        lambda: chain(40, fan=2),
        "advance --days 8 --auto",
        "chain.yaml",
        "more than 100 further rolls",
    ),
}


@pytest.mark.parametrize("case", PAST)
def test_a_file_past_a_limit_is_named_with_the_limit(kitgen, case):
    files, line, place, limit = PAST[case]
    write(kitgen, files())
    said = refusal(kitgen, line)
    assert (place in said, limit in said) == (True, True), said


def test_each_part_of_a_theme_that_is_past_a_limit_is_named_and_left_out(kitgen):
    lines = [
        "@import 'long.css';",
        "h1 { background: url(a.png) }",
        "h2 { background: url(b.png) }",
        "td { height: 99999999mm }",
        "td { line-height: 1000000 }",
        "@page { size: 1mm 1mm }",
        doubling(80),
    ]
    pictures = {"house/a.png": png(6000, 4000), "house/b.png": png(6000, 4000)}
    write(kitgen, {THEME: "\n".join(lines), "house/long.css": " " * 102_401, **pictures})

    ended = run(kitgen.folder, "print toe --format html")

    said = " ".join(ended.stderr.decode().split())
    assert ended.returncode == 0
    assert "theme.css:1: The styles come to over 100 KB" in said
    assert "theme.css:3: With b.png, the pictures come to over 40 megapixels" in said
    assert "theme.css:4: 99999999mm is far longer than a page" in said
    assert "theme.css:5: 1000000 is far longer than a page" in said
    assert "theme.css:6: A theme cannot set the size of the paper" in said
    assert "use var() more than 20 times" in said


@needs_typesetter
def test_margins_that_leave_no_page_are_refused(kitgen):
    pytest.importorskip("plutoprint")
    write(kitgen, {THEME: "@page { margin: 200mm }"})
    assert "house/theme.css" in refusal(kitgen, "print toe")


def test_a_house_that_is_at_every_limit_is_in_order_and_plays(kitgen):
    handouts = {
        HANDOUT: "![](a.png)\n" * 20,
        "house/handouts/unclosed.md": "![](" * 12_500,
        "house/a.png": png(8000, 5000),
    }
    others = {CHAPTER: ("March. " * 72 + "\n\n") * 1000, "house/battles/ford.yaml": battle(12, 60)}
    write(kitgen, handouts | others | villains(500) | chain(101) | {THEME: doubling(20)})

    checked, played = (run(kitgen.folder, line) for line in ("check", "advance --days 3 --auto"))

    assert (checked.returncode, played.returncode) == (0, 0), checked.stderr + played.stderr
    assert (kitgen.folder / "campaign.yaml").read_text("utf-8").count("Coin") >= 101


def test_a_table_of_too_many_columns_stays_text(kitgen):
    wide, widest = (f"{'a|' * count}\n{'-|' * count}\n" for count in (4000, 30))
    write(kitgen, {HANDOUT: f"{widest}\n{wide}" + "b|\n" * 10_000})

    assert run(kitgen.folder, "print handout note --format html").returncode == 0

    page = (kitgen.folder / "output/players/handout-note.html").read_text("utf-8")
    assert (page.count(">a</th>"), "b|" in page) == (30, True)


def test_a_list_of_figures_at_its_limit_and_past_it(tmp_path):
    Shell(tmp_path)("new wolves --seed 1 --game alpha-strike")
    kitgen = Shell(tmp_path / "wolves")
    write(kitgen, figures(2001))
    assert "Keep to 2,000" in refusal(kitgen, "import figures list.csv")
    write(kitgen, figures(2000))
    assert b"new figures for 2000 units" in run(kitgen.folder, "import figures list.csv").stdout
