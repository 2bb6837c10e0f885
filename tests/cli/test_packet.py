"""Tonight's papers as one short PDF."""

import shutil
from io import BytesIO
from pathlib import Path

import pypdfium2
import pytest
from pypdf import PdfReader, PdfWriter

from kitgen import Campaign
from kitgen.app.printing import jobs
from kitgen.app.session import open_session
from kitgen.render.merging import Part, one_pdf, pages_in
from kitgen.render.paper import PAPERS
from tests.app.campaigning import sign
from tests.cli.running import Shell, found_wolves
from tests.render.reading import needs_typesetter

pytestmark = needs_typesetter


@pytest.fixture
def kitgen(folder_at_battle, tmp_path):
    return Shell(shutil.copytree(folder_at_battle, tmp_path / "wolves"))


def packet(kitgen, flags="", name="tonight"):
    path = kitgen.folder.parent / "packet.pdf"
    assert kitgen(f"print {name} {flags} --out '{path}'").stdout == f"{path}\n"
    return path


def papers_in(path):
    return [item.title.partition(":")[0] for item in PdfReader(path).outline if "/Title" in item]


def texts(path):
    return [
        page.get_textpage().get_text_range() for page in pypdfium2.PdfDocument(path.read_bytes())
    ]


def fill(path, answers, prefix=""):
    pdf = PdfWriter(clone_from=path)
    rows = (name for name in pdf.get_fields() if name.startswith(f"{prefix}damage:"))
    ticks = {name: "/undamaged" for name in rows if "_" not in name}
    pdf.update_page_form_field_values(None, ticks | {prefix + k: v for k, v in answers.items()})
    pdf.write(path)


def blank_pdf(pages):
    pdf = PdfWriter()
    for _ in range(pages):
        pdf.add_blank_page(595, 842)
    pdf.write(data := BytesIO())
    return data.getvalue()


def results(kitgen):
    battles = open_session(kitgen.folder).campaign.battles.values()
    return [battle.result.victory for battle in battles if battle.result]


def test_a_battles_packet_is_in_order_and_its_form_is_read_back(kitgen):
    path = packet(kitgen, "--for gm")

    assert papers_in(path) == ["Battle briefing", "After-action form", "TO&E", "GM sheet"]
    pages = texts(path)
    assert len(pages) <= 8
    is_gms = ["GMONLY" in "".join(page.upper().split()) for page in pages]
    assert is_gms == sorted(is_gms)
    assert is_gms.index(True) % 2 == 0  # the front of a sheet
    assert any("enemy" in name for name in PdfReader(path).attachments)

    fill(path, {"result": "/victory", "field": "/held", "damage:griffin-grf-1n": "/light"})
    kitgen(f"battle report --from '{path}'")
    assert kitgen.wolves["units"][0]["state"] == "light"


def test_the_players_packet_has_no_secret(kitgen):
    enemies = {unit["name"] for unit in kitgen.json("battle show")["enemies"]}
    ours = {unit["name"] for unit in kitgen.wolves["units"]}

    path = packet(kitgen)

    assert papers_in(path) == ["Battle briefing", "After-action form", "TO&E"]
    assert [name[-7:] for name in PdfReader(path).attachments] == ["own.mul"]
    assert enemies - ours
    assert not [name for name in enemies - ours if name in " ".join(texts(path))]


def test_two_battles_forms_keep_their_own_answers(kitgen):
    rows = [f"Ida {name},4,5,Locust LCT-1V,Bravo" for name in ("Ash", "Birch", "Cedar")]
    more = kitgen.folder.parent / "more.csv"
    more.write_text("\n".join(["name,gunnery,piloting,unit,lance", *rows]))
    kitgen(f"import roster '{more}'")
    kitgen("battle add stand-up --lance bravo --reason test")
    path = packet(kitgen)
    fill(path, {"result": "/defeat", "field": "/lost"}, "form-2.")

    kitgen(f"battle report --from '{path}'")
    assert results(kitgen) == [False]
    fill(path, {"result": "/victory", "field": "/held"})
    kitgen(f"battle report --from '{path}'")
    assert results(kitgen) == [True, False]
    assert "several forms" in kitgen.refused(f"battle amend --from '{path}'")


def test_an_unchanged_paper_is_left_out_on_a_later_day_only(kitgen, monkeypatch):
    form = jobs.Rendered(blank_pdf(1))
    monkeypatch.setattr(jobs, "rendered", lambda job, paper: form)
    kitgen("battle report --result victory")
    first = papers_in(packet(kitgen))
    assert {"TO&E", "Month sheet"} <= set(first)
    assert papers_in(packet(kitgen)) == first

    kitgen("advance --days 1")
    assert "TO&E" not in papers_in(packet(kitgen))
    assert "TO&E" in papers_in(packet(kitgen, "--all"))
    kitgen("person set voss --xp 9")
    assert "TO&E" in papers_in(packet(kitgen))


def test_offers_that_cannot_be_signed_are_left_out(kitgen, tmp_path):
    def files(shell):
        paths = shell("print tonight --format html").stdout.splitlines()
        return " ".join(Path(path).name for path in paths)

    assert "offers" in files(found_wolves(tmp_path / "free"))
    kitgen("contract add --world Helm")
    assert "offers" not in files(kitgen)
    assert "helm" not in files(kitgen)


def test_one_pdf_cannot_be_html_or_folded(kitgen):
    assert "--format" in kitgen.refused("print tonight --format html --out a.pdf")
    assert "--fold" in kitgen.refused("print kit --fold --out a.pdf")
    assert "--all" in kitgen.refused("print toe --all")


@pytest.mark.parametrize(
    ("parts", "sides"),
    [
        ([(1, ""), (1, ""), (1, "gm")], 3),
        ([(1, ""), (1, "gm")], 3),
        ([(1, ""), (2, ""), (1, "gm")], 5),
        ([(1, "wolves"), (1, "bears"), (1, "gm"), (1, "gm")], 6),
    ],
)
def test_a_blank_side_parts_two_readers_and_starts_a_long_paper(parts, sides):
    bound = [Part("A", blank_pdf(pages), reader) for pages, reader in parts]

    assert pages_in(bound) == sides
    assert len(PdfReader(BytesIO(one_pdf("Tonight", bound, {}, PAPERS["a4"]))).pages) == sides


@pytest.mark.parametrize(("pack", "scenario"), [("keep", "stand-up"), ("pbp", "convoy-rescue")])
def test_a_packet_is_at_most_eight_pages_and_no_sheet_has_two_readers(tmp_path, pack, scenario):
    campaign = Campaign.create(tmp_path / "big", seed=4, packs=[pack], players=9)
    sign(campaign)
    campaign.do("battle.add", scenario=scenario, reason="To be played now")

    (path,) = campaign.render("tonight", audience="gm", out=tmp_path / "tonight.pdf")

    pages = ["".join(page.upper().split()) for page in texts(path)]
    assert len(pages) <= 8
    assert {"Battle briefing", "After-action form", "GM sheet"} <= set(papers_in(path))
    for front, back in zip(pages[::2], pages[1::2], strict=False):
        marks = [("GMONLY" in side, "ENEMYSIDEONLY" in side) for side in (front, back)]
        assert marks[0] == marks[1] or back.startswith("THISSIDEISBLANK")
