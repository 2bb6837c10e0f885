"""A closed month's papers, after the rules and the companies have changed."""

import shutil

import pytest
from PIL import Image

from tests.cli.running import Shell, found_wolves, go_to_battle
from tests.render.reading import needs_typesetter

PAPERS = ["toe --month 3025-01", "ledger 3025-01", "month 3025-01", "cards --month 3025-01"]
PAPERS += ["report 1 --for gm", "dossier --month 3025-01", "yearbook --month 3025-01"]


def papers(kitgen, lines=PAPERS):
    paths = [kitgen(f"print {line} --format html").stdout.strip() for line in lines]
    return {path.rpartition("output")[2]: (kitgen.folder / path).read_bytes() for path in paths}


def paint(kitgen, colour):
    Image.new("RGB", (8, 8), colour).save(kitgen.folder / "house/wolf.png")


def raise_salaries(kitgen):
    table = kitgen("table show money.salary --yaml").stdout
    (kitgen.folder / "house/pay.yaml").write_text(table.replace("tech: 800", "tech: 1900"), "utf-8")


@pytest.fixture(scope="module")
def february(tmp_path_factory):
    """The folder, and January's papers as they first printed."""
    kitgen = found_wolves(tmp_path_factory.mktemp("reprint"))
    paint(kitgen, "red")
    path = kitgen.folder / "campaign.yaml"
    text = path.read_text("utf-8").replace("    founded:", "    insignia: wolf.png\n    founded:")
    path.write_text(text, "utf-8")
    kitgen(f"battle report {go_to_battle(kitgen)} --result victory --field held")
    kitgen("advance --auto")
    return kitgen.folder, papers(kitgen)


@pytest.fixture
def later(february, tmp_path):
    return Shell(shutil.copytree(february[0], tmp_path / "wolves"))


def test_a_closed_month_reprints_the_same_whatever_changes(february, later):
    live = papers(later, ["toe"])
    raise_salaries(later)
    assert papers(later, ["toe"]) != live
    assert papers(later) == february[1]

    paint(later, "blue")
    for line in ("pack on camops", "company add Ravens", "advance --auto"):
        later(line)
    assert papers(later) == february[1]


def test_each_month_has_the_rules_that_it_closed_under_and_undo_takes_them_back(later):
    raise_salaries(later)
    shutil.rmtree(later.folder / "output")
    before = later.files()
    later("advance --auto")
    raised = papers(later, ["toe --month 3025-02"])
    later("undo")
    shutil.rmtree(later.folder / "output")
    assert later.files() == before
    later("redo")
    (later.folder / "house/pay.yaml").unlink()

    assert papers(later, ["toe --month 3025-02"]) == raised


def test_a_month_that_kept_no_rules_takes_those_from_before_the_next_command(february, later):
    shutil.rmtree(later.folder / "past-rules")  # as in format 1
    later("pack on camops")
    raise_salaries(later)
    assert papers(later) == february[1]


def test_a_later_packs_document_still_prints_for_a_month_before_it(later):
    later("pack on coopers")
    assert min(papers(later, ["umpire --for gm --month 3025-01"])).endswith("-gm.html")


@needs_typesetter
def test_the_archive_carries_the_rules_of_closed_months(february, later, tmp_path):
    raise_salaries(later)
    later(f"print archive --for gm --out '{tmp_path}/all.pdf'")
    Shell(tmp_path)(f"restore '{tmp_path}/all.pdf' copy")
    assert papers(Shell(tmp_path / "copy")) == february[1]
