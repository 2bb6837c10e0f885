import gzip
import json
import re
import shlex
import shutil
from pathlib import Path

import pytest
from pypdf import PdfReader

from tests.cli.running import Shell, found_wolves, go_to_battle
from tests.importers.megamek.installs import FILES, WORLDS, install, planets
from tests.importers.workbooks import workbook
from tests.render.reading import needs_typesetter

DOCS = Path(__file__).parents[2] / "docs"
# A block of commands, or one that follows "Write `PATH`".
BLOCK = re.compile(
    r"(?:^Write `([^`]+)`(?:(?!```).)*)?```(\w+)\n(.*?)```", re.DOTALL | re.MULTILINE
)


def commands_in(block):
    lines = block.replace("\\\n", "").splitlines()
    return [shlex.split(line, comments=True) for line in lines]


@pytest.fixture
def follow(tmp_path, monkeypatch):
    """Do what a page says, and return all that kitgen said."""
    shutil.copytree(DOCS, tmp_path / "docs")
    monkeypatch.chdir(tmp_path)

    def run(page, kitgen=None, *, but=()):
        kitgen, said = kitgen or Shell(tmp_path), ""
        for path, language, text in BLOCK.findall((DOCS / page).read_text("utf-8")):
            if path:
                (kitgen.folder / path).parent.mkdir(exist_ok=True)
                (kitgen.folder / path).write_text(text, "utf-8")
            for program, *words in commands_in(text) if language in ("sh", "console") else ():
                if program == "cd":
                    kitgen = Shell(tmp_path / words[0])
                elif not shlex.join(words).startswith(but):
                    # Other tests read the PDFs, which are slow to make.
                    is_page = "print" in words and not {"--format", "--fold", "archive"} & {*words}
                    is_page &= not words[-1].endswith(".pdf")
                    said += kitgen(shlex.join(words) + " --format html" * is_page).stdout
        return said

    return run


@needs_typesetter
def test_the_first_month_plays_as_the_manual_says(follow, tmp_path):
    said = follow("first-month.md")
    assert "Lifted for Northwind" in said
    assert "It is 18 Feb 3025.\nAnvil Lance meets the enemy at Quarry Cross" in said
    assert "spend 263,428.00 on the Thunderbolt" in said
    assert "The Thunderbolt TDR-5S is repaired" in said
    assert "February 3025 closes" in said

    battle = Shell(tmp_path / "wolves").json("battle show battle-3025-02-18-anvil")
    assert (len(battle["friends"]), len(battle["enemies"])) == (5, 7)
    assert 0.9 < battle["strength"]["ours"] / battle["strength"]["theirs"] < 1.15
    packet = PdfReader(tmp_path / "tonight.pdf")
    assert len(packet.pages) == 5
    assert "After turn 8" in packet.pages[0].extract_text()


def test_the_alpha_strike_page_ends_with_a_card_for_the_imported_unit(follow, tmp_path):
    blocks = BLOCK.findall((DOCS / "alpha-strike.md").read_text("utf-8"))
    (tmp_path / "cards.csv").write_text(next(text for _, kind, text in blocks if kind == "csv"))
    follow("alpha-strike.md")
    (cards,) = tmp_path.glob("strikers/output/**/*company-cards.html")
    assert "CASE, ECM" in cards.read_text("utf-8")


def test_the_recipe_for_a_house_pack_works(follow, tmp_path):
    said = follow("packs.md")
    assert "house/ is in order: 2 tables." in said
    assert "Actuator" in said
    booklet = (tmp_path / "wolves/output/players/booklet.html").read_text("utf-8")
    assert "in which you hold the field, roll once" in booklet
    assert "Is the employer right about the enemy?" in booklet


def test_the_python_example_prints_a_dossier(follow, tmp_path, capsys):
    blocks = BLOCK.findall((DOCS / "commands.md").read_text("utf-8"))
    (example,) = (text for _, language, text in blocks if language == "python")
    exec(example, {})
    assert capsys.readouterr().out
    assert list(tmp_path.glob("wolves/output/**/*dossier*.html"))


def test_the_spreadsheet_commands_run(follow, tmp_path):
    workbook(tmp_path / "pilots.xlsx", Pilots=[["name", "unit"], ["Ada Roe", "Wasp WSP-1A"]])
    entries = [["date", "description", "amount"], ["3024-05-01", "Old prize", 900]]
    workbook(tmp_path / "accounts.xlsx", **{"3024": entries})
    (tmp_path / "recruits.csv").write_text("name,role\nOda Pike,Tech\n")
    (tmp_path / "minis.csv").write_text("2x Locust\n")
    follow("spreadsheets.md")
    assert "Old prize" in (tmp_path / "books.beancount").read_text("utf-8")


def test_the_table_commands_run(follow, tmp_path):
    (tmp_path / "finds.md").write_text("# Finds\n\n1. Scrap\n2. Parts\n")
    workbook(
        tmp_path / "weather.xlsx", Weather=[["1d6", "result"], ["1-4", "Sun"], ["5-6", "Hail"]]
    )
    rumors = {"name": "Rumors", "formula": "1d1", "results": [{"range": [1, 1], "text": "War"}]}
    (tmp_path / "fvtt-RollTable-rumors.json").write_text(json.dumps(rumors))
    (tmp_path / "Kurita Heavy A.txt").write_text("Kurita Heavy A\nDragon DRG-1N,3\n")
    follow("tables.md")
    assert "Hail" in (tmp_path / "weather.json").read_text("utf-8")


def test_the_mekhq_commands_run(follow, tmp_path):
    save = DOCS.parent / "tests/importers/fixtures/old.cpnx"
    (tmp_path / "My Company30250408.cpnx.gz").write_bytes(gzip.compress(save.read_bytes()))
    follow("mekhq.md", but="battle report")  # which test_unit_lists.py runs on a battle's record
    assert list(tmp_path.glob("wolves/output/**/index.html"))


def test_the_megamek_commands_run(follow, tmp_path, monkeypatch):
    near = {"Outreach": (-53.8, 14.1, "LA"), "Helm": (-33.8, 34.1, "LA")}
    files = FILES | {"data/universe/planets.xml": planets(WORLDS | near)}
    install(tmp_path / "~/Games/MekHQ", files)  # no shell is here to expand the tilde
    monkeypatch.setenv("HOME", str(tmp_path / "~"))
    assert "Kell's Folly" in follow("megamek.md", found_wolves(tmp_path))


def test_the_printing_commands_run(follow, tmp_path):
    kitgen = found_wolves(tmp_path)
    go_to_battle(kitgen)
    kitgen("advance --auto --months 3")
    assert "index.html" in follow("printing.md", kitgen)


@pytest.mark.parametrize(
    ("pack", "words"),
    [
        ("camops", "234,617,958.79"),
        ("coopers", "debrief"),
        ("keep", "LRM 10"),
        ("life", "founders"),
        ("nobles", "Kentares IV"),
        ("pbp", "unit-sheet"),
        ("pirates", "rogue"),
    ],
)
def test_a_packs_page_founds_a_campaign(follow, pack, words):
    assert words in follow(f"packs/{pack}.md", but="demo")
