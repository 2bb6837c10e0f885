import shutil
import subprocess
import sys
import tracemalloc
from io import BytesIO
from zipfile import ZIP_BZIP2, ZIP_DEFLATED, ZipFile

import pytest
from pypdf import PdfReader, PdfWriter

from kitgen.app.requests import request_for
from kitgen.app.session import open_session
from kitgen.model import archive as limits
from kitgen.storage.folder import CampaignFolder
from kitgen.storage.snapshot import gather, unpacked
from tests.cli.running import Shell, found_wolves
from tests.render.reading import needs_pango, needs_plutoprint, needs_typesetter, page_texts
from tests.render.test_long_ledger import drawn, spares

pytestmark = needs_typesetter
HOUSE = {"text/Тактика.md": b"# Tactics\n\nStay in the woods.\n", "maps/a.bin": b"\0\xff"}


@pytest.fixture(scope="module")
def home(tmp_path_factory):
    """A campaign in February with house rules, its archive, and January's ledger."""
    home = tmp_path_factory.mktemp("archive")
    kitgen = found_wolves(home)
    for name, content in {**HOUSE, ".git/config": b"private"}.items():
        (kitgen.folder / "house" / name).parent.mkdir(exist_ok=True)
        (kitgen.folder / "house" / name).write_bytes(content)
    kitgen("advance --auto --months 1")
    kitgen(f"print ledger --month 3025-01 --out '{home}/ledger.pdf'")
    (kitgen.folder / "journal/0099.yaml").write_text("revision: 99\n")  # as a crash leaves
    kitgen(f"print archive --for gm --out '{home}/archive.pdf'")
    (kitgen.folder / "journal/0099.yaml").unlink()
    shutil.rmtree(kitgen.folder / "house/.git")
    return home


@pytest.fixture
def original(home, tmp_path):
    return Shell(shutil.copytree(home / "wolves", tmp_path / "original"))


@pytest.fixture
def refusal(tmp_path):
    """The message for a file's content, once the folders around are seen to be unchanged."""

    def refuse(content):
        (tmp_path / "given.pdf").write_bytes(content)
        (tmp_path / "desk").mkdir(exist_ok=True)
        before = set(tmp_path.rglob("*"))
        message = Shell(tmp_path / "desk").refused(f"restore '{tmp_path}/given.pdf' new")
        assert set(tmp_path.rglob("*")) == before
        return message

    return refuse


def pdf_with(attachment):
    writer, data = PdfWriter(), BytesIO()
    writer.add_blank_page(100, 100)
    writer.add_attachment("campaign.zip", attachment)
    writer.write(data)
    return data.getvalue()


def zipped(files, method=ZIP_DEFLATED):
    data = BytesIO()
    with ZipFile(data, "w", method) as packed:
        for name, content in files.items():
            packed.writestr(name, content)
    return data.getvalue()


def test_a_restored_campaign_plays_on_as_the_original_does(home, original, tmp_path):
    said = Shell(tmp_path)(f"restore '{home}/archive.pdf' copy").stdout
    copy = Shell(tmp_path / "copy")

    assert "1 Feb 3025" in said
    assert copy.files() == original.files()
    assert {"months/3025-01.yaml", "journal/0002.yaml", "house/maps/a.bin"} < copy.files().keys()
    for kitgen in (original, copy):
        kitgen("advance --auto --months 1")
    assert "months/3025-02.yaml" in copy.files()
    assert copy.files() == original.files()
    copy("check")


def test_a_closed_month_reprints_byte_for_byte_later_and_in_another_process(home, original):
    original("advance --auto --days 3")
    words = ["-C", original.folder, "print", "ledger", "--month", "3025-01"]
    subprocess.run([sys.executable, "-m", "kitgen", *words], check=True)

    reprint = original.folder / "output/players/3025-01-ledger.pdf"
    assert reprint.read_bytes() == (home / "ledger.pdf").read_bytes()


def test_a_ledger_is_tagged_and_carries_its_export_and_nothing_else(home, original):
    pdf = PdfReader(home / "ledger.pdf")

    exported = original("export ledger --month 3025-01").stdout_bytes
    assert dict(pdf.attachments) == {"3025-01-ledger.csv": [exported]}
    assert b"Starting cash,2000000.00" in exported
    assert pdf.root_object["/MarkInfo"]["/Marked"]


def test_the_archive_carries_the_whole_ledger_and_says_how_to_restore(home, original):
    pdf = PdfReader(home / "archive.pdf")

    assert pdf.attachments["ledger-wolves.csv"] == [original("export ledger").stdout_bytes]
    (page,) = page_texts(pdf)
    assert "kitgen restore 3025-02-01-archive-gm.pdf" in page
    assert f"{float(original.wolves['cash']):,.2f}" in page[page.index("In all") :]


@needs_plutoprint
def test_an_archive_made_without_pango_restores(original, tmp_path):
    files = original.files()
    original(f"print archive --for gm --engine plutoprint --out '{tmp_path}/plain.pdf'")
    Shell(tmp_path)(f"restore '{tmp_path}/plain.pdf' copy")

    assert Shell(tmp_path / "copy").files() == files


@needs_pango
@pytest.mark.skipif(not shutil.which("verapdf"), reason="veraPDF is not on PATH")
def test_verapdf_passes_a_ledger_one_of_many_pages_and_an_archive(home):
    (home / "long.pdf").write_bytes(drawn(spares(), "weasyprint").data)
    files = [home / f"{name}.pdf" for name in ("ledger", "long", "archive")]
    command = ["verapdf", "--flavour", "3a", "--format", "text", "--verbose", *files]
    report = subprocess.run(command, capture_output=True, text=True, check=False).stdout

    assert [line.split()[0] for line in report.splitlines()] == ["PASS"] * 3, report


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ("", "never made for players"),
        ("--for wolves", "never made for players"),
        ("--for gm --month 3025-01", "Leave out --month"),
        ("--for gm --format html", "Use --format pdf."),
    ],
)
def test_an_archive_is_only_todays_pdf_for_the_gm(original, flags, cause):
    assert cause in original.refused(f"print archive {flags}")


@pytest.mark.parametrize(("audience", "count"), [("players", 0), ("wolves", 0), ("gm", 1)])
def test_only_the_gms_kit_has_an_archive(home, audience, count):
    session = open_session(home / "wolves")
    editions = session.playbook.documents["archive"].editions(request_for(session, audience))
    assert len(list(editions)) == count


def test_the_megamek_index_in_use_goes_with_the_campaign(original, tmp_path):
    folder = CampaignFolder(original.folder)
    loaded = folder.load()
    loaded.campaign.megamek = "now"
    (original.folder / "megamek").mkdir()
    for name in ("now", "earlier"):
        (original.folder / f"megamek/{name}.sqlite").write_text(name)

    with unpacked(gather(folder, loaded), tmp_path / "copy"):
        assert [path.read_text() for path in (tmp_path / "copy/megamek").iterdir()] == ["now"]


def test_a_campaign_too_large_to_restore_is_not_archived(original):
    with (original.folder / "house/film.bin").open("wb") as film:
        film.truncate((limits.MOST_MEGABYTES + 1) * 2**20)
    assert "too large for an archive" in original("print archive --for gm", exit_code=1).stderr


def test_nor_is_one_that_packs_too_large(original, monkeypatch):
    monkeypatch.setattr("kitgen.render.attachments.MOST_PACKED_MEGABYTES", 0.001)
    assert "packs to more than" in original.refused("print archive --for gm")


def test_a_players_ledger_is_named_as_one(home, refusal):
    assert "This is a monthly ledger" in refusal((home / "ledger.pdf").read_bytes())


def test_damage_is_named(home, refusal):
    whole = (home / "archive.pdf").read_bytes()
    inside = whole.index(b"stream", whole.index(b"application#2fzip")) + 900

    assert "damaged" in refusal(whole[: len(whole) // 2])
    assert "damaged" in refusal(whole[:inside] + b"damage" + whole[inside + 6 :])
    assert "damaged" in refusal(pdf_with(b"not a zip file"))
    assert "is not a PDF" in refusal(b"date,amount\n")
    assert "is empty" in refusal(b"")


def test_a_copy_that_is_locked_or_has_lost_its_attachment_is_named(home, refusal):
    writer, stripped, locked = PdfWriter(), BytesIO(), BytesIO()
    writer.add_blank_page(100, 100)
    writer.add_metadata({"/Title": PdfReader(home / "archive.pdf").metadata.title})
    writer.write(stripped)
    writer.encrypt("word")
    writer.write(locked)

    assert "lost its attachment" in refusal(stripped.getvalue())
    assert "password" in refusal(locked.getvalue())


def test_an_archive_saved_again_by_another_program_restores(home, original, tmp_path):
    PdfWriter(clone_from=home / "archive.pdf").write(tmp_path / "saved.pdf")
    (tmp_path / "empty").mkdir()
    Shell(tmp_path)(f"restore '{tmp_path}/saved.pdf' empty")

    assert Shell(tmp_path / "empty").files() == original.files()


@pytest.mark.parametrize(
    "name", ["../out.txt", "house/../../out.txt", "{tmp}/out.txt", "house//x", ".kitgen/lock", "x"]
)
def test_a_path_that_no_campaign_has_is_refused(original, refusal, tmp_path, name):
    files = {**original.files(), name.format(tmp=tmp_path): b"stray"}
    assert "which no campaign has" in refusal(pdf_with(zipped(files)))


def test_a_campaign_that_cannot_be_opened_or_written_leaves_nothing_behind(original, refusal):
    files = original.files()
    message = refusal(pdf_with(zipped({**files, "campaign.yaml": files["campaign.yaml"][:500]})))

    assert "nothing was restored" in message
    assert "campaign.yaml:" in message
    assert "has no campaign.yaml" in refusal(pdf_with(zipped({"house/a.md": b""})))
    assert "Nothing was changed" in refusal(pdf_with(zipped({**files, "house/maps": b""})))


def test_too_much_is_refused_before_it_is_unpacked(refusal, monkeypatch):
    monkeypatch.setattr(limits, "MOST_MEGABYTES", 10)
    monkeypatch.setattr(limits, "MOST_FILES", 3)
    swollen = pdf_with(zipped({"campaign.yaml": bytes(11 * 2**20)}))
    many = pdf_with(zipped({f"house/{n}": b"" for n in range(4)}))

    assert "it has 4 files, and the limit is 3" in refusal(many)
    tracemalloc.start()
    message = refusal(swollen)
    held = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert "more than 10 MB" in message
    assert held < 5 * 2**20
    assert "not packed by kitgen" in refusal(pdf_with(zipped({"campaign.yaml": b""}, ZIP_BZIP2)))


def test_a_pdf_past_the_limit_is_refused(tmp_path):
    with (tmp_path / "huge.pdf").open("wb") as huge:
        huge.truncate(limits.MOST_PDF_MEGABYTES * 2**20 + 1)
    said = Shell(tmp_path)(f"restore '{tmp_path}/huge.pdf' new", exit_code=1).stderr
    assert "too large. The limit is 50 MB" in said


def test_a_folder_in_use_is_left_alone(home, original):
    assert "in use already" in original.refused(f"restore '{home}/archive.pdf' .")
    assert "There is no folder" in original.refused(f"restore '{home}/archive.pdf' no/such")
    assert "cannot be read" in original.refused(f"restore '{home}/absent.pdf' new")
