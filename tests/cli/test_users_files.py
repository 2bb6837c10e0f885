"""Printing and exporting beside the user's own files, and into folders that are handed over."""

import os
import signal
import subprocess
import sys
from pathlib import PureWindowsPath

import pytest
from pypdf import PdfWriter

from kitgen.app.printing import jobs
from kitgen.model.names import portable
from kitgen.packs.base import papers
from kitgen.render.paper import Rendered
from tests.cli.running import Shell, go_to_battle
from tests.recording import WITHOUT_BOOKS


@pytest.fixture(autouse=True)
def quick_pages(monkeypatch):
    """Only a form is really drawn. Any other page says whose it is, and of which revision."""
    render = jobs.rendered

    def quickly(job, paper):
        if job.document.id == "form":
            return render(job, paper)
        frame = job.view.frame
        return Rendered(f"{'SECRET' * frame.gm_only} {frame.company} {frame.revision}".encode())

    monkeypatch.setattr(jobs, "rendered", quickly)
    monkeypatch.setattr(papers, "DOCUMENTS", WITHOUT_BOOKS)
    monkeypatch.setattr(jobs, "can_typeset", lambda engines: True)
    monkeypatch.setattr(os, "cpu_count", lambda: 1)


def contents(folder):
    return {p.name: p.read_bytes() for p in folder.iterdir() if p.is_file() and p.name[0] != "."}


def test_a_filled_form_outlives_printing_the_form_again(kitgen):
    go_to_battle(kitgen)
    kitgen("print form")
    (form,) = (kitgen.folder / "output/players").iterdir()
    empty, filled = form.read_bytes(), PdfWriter(clone_from=form)
    filled.update_page_form_field_values(None, {"notes": "We held the ford."})
    filled.write(form)
    saved = form.read_bytes()

    said = kitgen("print form").stderr

    assert contents(form.parent) == {form.name: empty, f"{form.stem}-kept.pdf": saved}
    assert f"{form.stem}-kept.pdf" in said


WRITERS = [
    "export roster",
    "export ledger",
    "export force",
    "export table morale.roll",
    "print toe",
]


@pytest.mark.parametrize("command", WRITERS)
def test_each_of_the_users_files_is_kept_and_our_own_are_replaced(kitgen, tmp_path, command):
    ours = tmp_path / "documents/ours.dat"
    ours.parent.mkdir()
    for text in ("Ten years of books", "And a second file"):
        ours.write_text(text)
        assert "ours-kept" in kitgen(f"{command} --out '{ours}'").stderr
    kitgen("ledger add --amount 100 --memo Bet")
    kitgen("person set rask --callsign Ace")

    assert "kept" not in kitgen(f"{command} --out '{ours}'").stderr
    assert sorted(path.name for path in ours.parent.iterdir()) == [
        "ours-kept-2.dat",
        "ours-kept.dat",
        "ours.dat",
    ]
    assert contents(ours.parent)["ours-kept.dat"] == b"Ten years of books"
    assert contents(ours.parent)["ours-kept-2.dat"] == b"And a second file"


def test_without_a_campaign_our_own_pages_are_still_known(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for paper in ("a4", "letter"):
        assert not Shell(tmp_path)(f"print form --blank --paper {paper}").stderr
    assert len(contents(tmp_path / "output/players")) == 1


def test_a_set_keeps_the_groups_own_index_and_a_page_that_was_marked_up(kitgen, tmp_path):
    site = tmp_path / "site"
    site.mkdir()
    (site / "index.html").write_text("Our home page")
    kitgen(f"print tonight --out '{site}'")
    (toe,) = site.glob("*toe.pdf")
    toe.write_text("Marked up")

    kitgen(f"print tonight --out '{site}'")

    assert (site / "index-kept.html").read_text() == "Our home page"
    assert toe.with_stem(f"{toe.stem}-kept").read_text() == "Marked up"


@pytest.mark.parametrize("first", ["kit", "kit --format html", "kit --month 3025-01", "report"])
def test_the_report_of_an_undone_battle_leaves_the_kit(kitgen, first):
    kitgen(f"battle report {go_to_battle(kitgen)} --result victory --field held")
    kitgen(f"print {first}")
    players = kitgen.folder / "output/players"
    (players / "notes.txt").write_text("Mine")
    assert list(players.glob("*-report-*"))
    kitgen("undo")
    kitgen("undo")

    assert "Removed" in kitgen("print kit").stderr
    assert not list(players.glob("*battle*"))
    assert not list(players.glob("*-report-*"))
    assert (players / "notes.txt").exists()


def test_a_kit_keeps_earlier_archives_and_the_pages_of_other_parts(kitgen):
    for line in ("print kit --for gm", "print kit --blank --for gm", "advance --days 3 --auto"):
        kitgen(line)
    kitgen("print kit --for gm")

    assert len(list(kitgen.folder.glob("output/gm/*archive*"))) == 2
    assert list(kitgen.folder.glob("output/gm/blank-*"))


@pytest.mark.parametrize(
    "secret",
    [
        "print kit --for gm --out '{}'",
        "print tonight --for gm --out '{}'",
        "print briefing --for gm --out '{}/plans.pdf'",
        "export force 1 --for gm --out '{}/them.mul'",
    ],
)
def test_the_gms_files_are_moved_out_of_the_players_folder(kitgen, tmp_path, secret):
    go_to_battle(kitgen)
    share = tmp_path / "share"
    kitgen(secret.format(share))
    secrets = {
        name: data
        for name, data in contents(share).items()
        if b"SECRET" in data or name.endswith(("-gm.mul", "them.mul"))
    }

    said = kitgen(f"print kit --out '{share}'").stderr

    assert secrets
    assert secrets.keys().isdisjoint(contents(share))
    assert secrets.items() <= contents(kitgen.folder / "output/gm/from-share").items()
    assert "from-share" in said
    assert b"-gm" not in (share / ".printed.json").read_bytes() + contents(share)["index.html"]


def test_a_set_with_secrets_is_refused_another_audiences_folder(kitgen, tmp_path):
    kitgen("company add Ravens")
    share = tmp_path / "share"
    kitgen(f"print tonight --for wolves --out '{share}'")
    before = contents(share)

    for audience in ("gm", "ravens"):
        assert "secrets" in kitgen.refused(f"print tonight --for {audience} --out '{share}'")
    assert "secrets" in kitgen.refused(f"export ledger --company ravens --out '{share}/l.csv'")
    assert contents(share) == before
    kitgen(f"print tonight --out '{share}'")
    assert not list(share.glob("*wolves*"))


@pytest.mark.parametrize(
    "secret",
    [
        "print briefing --for gm --out '{}'",
        "print briefing --for gm --out '{}/more/plans.pdf'",
        "print tonight --for gm --out '{}/all.pdf'",
        "print tonight --for gm --out '{}/mine'",
        "export force 1 --for gm --out '{}/them.mul'",
        "export roster --for gm --out '{}/roster.csv'",
    ],
)
def test_nothing_with_secrets_is_put_among_the_players_papers(kitgen, tmp_path, secret):
    go_to_battle(kitgen)
    share, usual = tmp_path / "share", kitgen.folder / "output" / "players"
    kitgen(f"print tonight --format html --out '{share}'")
    kitgen("print toe --format html")
    for folder in (share, usual):
        before = sorted(folder.rglob("*.*"))
        assert "secrets" in kitgen.refused(secret.format(folder))
        assert sorted(folder.rglob("*.*")) == before


def test_a_folder_with_secrets_further_down_is_refused(kitgen, tmp_path):
    kitgen(f"print archive --for gm --out '{tmp_path}/share/old/all.pdf'")
    assert "all.pdf holds secrets" in kitgen.refused(f"print kit --out '{tmp_path}/share'")


@pytest.mark.parametrize("name", ["aux", "CON", "nul.yaml", "com1.loot.yaml", "lpt9", "prn .md"])
def test_no_name_of_ours_is_a_device_on_windows(name):
    assert PureWindowsPath(name).is_reserved()
    assert not PureWindowsPath(portable(name)).is_reserved()
    assert portable(f"{name[:3]}voy.pdf") == f"{name[:3]}voy.pdf"


def test_table_aux_and_company_con_get_names_that_windows_allows(kitgen, tmp_path):
    (tmp_path / "aux.csv").write_text("1d2,Result\n1,Heads\n2,Tails\n")
    kitgen(f"import table '{tmp_path}/aux.csv'")
    kitgen(f"import table '{tmp_path}/aux.csv' --replace")
    kitgen("company add Con")
    kitgen("print toe --for con")
    kitgen("print tables aux")

    assert "Heads" in kitgen("table show aux").stdout
    assert not [p for p in kitgen.folder.rglob("*") if PureWindowsPath(p.name).is_reserved()]


FULL_DISK = """
import resource, signal
from kitgen.cli import main
signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
resource.setrlimit(resource.RLIMIT_FSIZE, (10, 10))
main()
"""


@pytest.mark.skipif(sys.platform == "win32", reason="It limits the size of files as Unix does.")
@pytest.mark.parametrize(
    "line", ["print toe --out r.xlsx", "export roster --out r.xlsx", "export ledger", "--help"]
)
def test_a_full_disk_gets_a_message_and_loses_nothing(kitgen, tmp_path, line):
    (kitgen.folder / "r.xlsx").write_text("Ours")
    before = kitgen.files()
    words = [kitgen.folder / word if "." in word else word for word in line.split()]
    with (tmp_path / "stdout").open("w") as stdout:
        ran = subprocess.run(
            [sys.executable, "-B", "-c", FULL_DISK, "-C", kitgen.folder, *words],
            stdout=stdout,
            stderr=subprocess.PIPE,
            text=True,
        )

    assert ran.returncode == 1
    assert "disk has room" in ran.stderr
    assert "Traceback" not in ran.stderr
    assert kitgen.files() == before


@pytest.mark.skipif(sys.platform == "win32", reason="It signals a group of processes.")
def test_the_desk_closes_quietly_even_while_it_starts(kitgen):
    words = [sys.executable, "-m", "kitgen", "-C", kitgen.folder, "serve", "--port", "0"]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen(words, start_new_session=True, **pipes) as desk:
        desk.stdout.readline()
        os.killpg(desk.pid, signal.SIGTERM)

        assert (desk.communicate()[1], desk.returncode) == (b"", 0)
