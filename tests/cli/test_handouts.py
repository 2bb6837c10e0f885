"""The GM's handouts, from their files to the players' hands."""

import shutil

import pytest
from PIL import Image
from pypdf import PdfReader

from tests.cli.running import Shell, found_wolves
from tests.cli.test_house_tables import FIGHT, SERVING, table
from tests.desk.sitting import Sitting, words
from tests.render.reading import needs_typesetter


@pytest.fixture(scope="module")
def founded(tmp_path_factory):
    folder = found_wolves(tmp_path_factory.mktemp("handouts")).folder
    (folder / "house/handouts").mkdir()
    Image.new("RGB", (60, 40), "green").save(folder / "house/ford.png")
    return folder


@pytest.fixture
def kitgen(founded, tmp_path):
    return Shell(shutil.copytree(founded, tmp_path / "wolves"))


def write(kitgen, heading, text="Zqx at dawn.", name="note"):
    path = kitgen.folder / f"house/handouts/{name}.md"
    path.write_text(f"---\n{heading}\n---\n{text}\n", "utf-8")


def page(kitgen, flags=""):
    out = kitgen.folder.parent / "page.html"
    kitgen(f"print handout note --format html --out '{out}' {flags}")
    return out.read_text("utf-8")


def pdf_text(path):
    return " ".join(" ".join(each.extract_text() for each in PdfReader(path).pages).split())


@pytest.mark.parametrize(
    ("kind", "mark"),
    [
        ("letter", 'class="house-name"'),
        ("Order", "Received and understood"),
        ("intelligence report", "Eyes only"),
        ("news", 'class="nameplate"'),
    ],
)
def test_each_kind_has_its_own_page_with_facts_and_pictures(kitgen, kind, mark):
    text = "To {{ Commander }} of {{company}}, with {{cash}}.\n\n![The ford](ford.png)\n\nGo."
    write(kitgen, f"kind: {kind}\nfrom: Ana: the Marshal\nto: {{{{commander}}}}", text)
    html = page(kitgen)
    assert mark in html
    assert "To Mara Voss of Wolves, with 2,000,000. The ford Go." in words(html)
    assert "data:image/png" in html


def test_text_stays_text(kitgen):
    kitgen("person set mara-voss --name '*Mara* <b>&amp;'")
    write(kitgen, "title: <script>", "{{commander}} <img src=x.png> <script>x</script>")
    html = page(kitgen)
    assert "*Mara* <b>&amp;" in words(html)
    assert "<script" not in html
    assert "<img src=x" not in html


def test_a_held_handout_is_in_nothing_of_the_players(kitgen, tmp_path):
    write(kitgen, "title: Zqx\nhold: 3025-06-01", name="zqx-dated")
    write(kitgen, "title: Zqx", name="zqx-earned")
    table(kitgen, "defeat", "handout: zqx-earned")
    kitgen(f"print kit --format html --out '{tmp_path / 'kit'}'")
    files = [path for path in (tmp_path / "kit").rglob("*") if path.is_file()]
    seen = [f"{path.name} {path.read_text('utf-8', 'replace')}" for path in files]
    desk = Sitting(kitgen.folder)
    seen += [desk.get("/players/").text, kitgen.refused("print handout")]
    assert not [text[:40] for text in seen if "zqx " in words(text).lower() or "zqx-" in text]
    asked = desk.client.get("/players/players/handout.html?subject=zqx-dated")
    assert "at dawn" not in asked.text


@needs_typesetter
def test_on_its_day_it_joins_the_packet_once(kitgen, tmp_path):
    def tonight():
        kitgen(f"print tonight --out '{tmp_path / 'tonight.pdf'}'")
        return pdf_text(tmp_path / "tonight.pdf")

    write(kitgen, "hold: 2 Jan 3025", "Zqx on {{date}}.")
    for line in (SERVING, "advance --days 1", FIGHT):
        kitgen(line)
    assert "Zqx on 2 Jan 3025." in tonight()
    for line in ("battle report --result victory", "advance --days 1", FIGHT):
        kitgen(line)
    assert "Zqx" not in tonight()


def test_an_event_releases_it_and_an_amendment_or_undo_holds_it_again(kitgen):
    write(kitgen, "hold: victory")
    for line in (SERVING, FIGHT):
        kitgen(line)
    assert "Zqx at dawn" in page(kitgen, "--for gm")
    for line, is_open in (
        ("battle report --result victory", True),
        ("battle amend --result defeat", False),
        ("handout release note", True),
        ("undo", False),
        ("battle amend --result victory", True),
    ):
        kitgen(line)
        kitgen("print handout note --format html", exit_code=0 if is_open else 1)


def test_a_released_handout_keeps_the_facts_of_its_day(kitgen):
    write(kitgen, "hold: yes", "{{commander}} serves {{employer}}.")
    for line in (SERVING, "handout release note", "person set mara-voss --name 'Mara Lund'"):
        kitgen(line)
    assert "Mara Voss serves Federated Suns." in words(page(kitgen))


def test_among_rivals_only_its_company_gets_it(kitgen):
    kitgen("company add Ravens")
    write(kitgen, "company: Ravens")
    assert "Zqx" in page(kitgen, "--for ravens")
    for readers in ("wolves", "players"):
        kitgen.refused(f"print handout note --format html --for {readers}")


@pytest.mark.parametrize(
    ("heading", "text", "line", "fix"),
    [
        ("hodl: yes", "", 2, "hold"),
        ("hold: victroy", "", 2, "victory"),
        ("title: A\nhold: end of ford", "", 3, "house/battles/"),
        ("kind: leter", "", 2, "letter"),
        ("title: A\ncompany: Wolfs", "", 3, "wolves"),
        ("title: A", "\n{{comander}}", 5, "commander"),
        ("title: A", "hold: yes", 4, "very top"),
        ("title: A", "\n![](frod.png)", 5, "Copy it there"),
        ("title: A", "![](../../outside.png)", 4, "no picture from elsewhere"),
    ],
)
def test_a_mistake_has_its_file_line_and_fix(kitgen, heading, text, line, fix):
    shutil.copy(kitgen.folder / "house/ford.png", kitgen.folder / "outside.png")
    write(kitgen, heading, text)
    said = kitgen.refused("check")
    assert f"house/handouts/note.md:{line}:" in said
    assert fix in said


def test_a_picture_cannot_come_from_outside_by_its_full_path_or_a_link(kitgen):
    outside = shutil.copy(kitgen.folder / "house/ford.png", kitgen.folder / "outside.png")
    write(kitgen, "title: A", f"![]({outside})")
    assert "not a file in house/" in kitgen.refused("print handout note --format html")
    try:
        (kitgen.folder / "house/link.png").symlink_to(outside)
    except OSError:
        pytest.skip("This computer makes no links.")
    write(kitgen, "title: A", "![](link.png)")
    assert "not a file in house/" in kitgen.refused("print handout note --format html")
