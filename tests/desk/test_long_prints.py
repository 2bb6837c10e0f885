"""A long print runs in a process of its own, beside the desk."""

import os
import tempfile
import time
from functools import partial
from io import BytesIO
from multiprocessing import active_children
from pathlib import Path
from zipfile import ZipFile

import pytest

from kitgen.app.for_desk import downloads
from kitgen.app.for_desk.errand import Errand, Progress
from kitgen.app.outcome import Handling
from kitgen.app.play.changes import act, advance
from kitgen.app.play.undoing import undo
from kitgen.app.workers import Workers
from kitgen.desk import prints
from kitgen.model.errors import KitgenError
from tests.desk.sitting import words

BROWSER = {"Accept": "text/html,*/*;q=0.8"}


@pytest.fixture
def scratch(tmp_path, monkeypatch):
    """Where temporary files go."""
    (folder := tmp_path / "temp").mkdir()
    monkeypatch.setattr(tempfile, "tempdir", str(folder))
    return folder


class Unending:
    """In place of an errand, for the pages of one that is still running."""

    def __init__(self, work):
        self.progress, self.result, self.problems, self.is_running = Progress(3, 9), None, (), True

    def stop(self):
        self.is_running = False

    close = stop


@pytest.fixture
def unending(monkeypatch):
    monkeypatch.setattr(prints, "Errand", Unending)


def click(gm, address):
    response = gm.client.get(address, headers=BROWSER)
    assert response.status_code == 303, words(response.text)
    return response.location


def finish(gm):
    for each in gm.desk.prints:
        each.errand.wait()


def test_a_set_is_printed_while_the_campaign_changes(at_war, scratch):
    page = click(at_war, "/papers/tonight.html?for=gm")
    at_war.post("/do/ledger.add", {"amount": "5", "memo": "A tip"})
    finish(at_war)

    assert "Ready Download" in words(at_war.get(page).text)
    names = ZipFile(BytesIO(at_war.get(f"{page}/file").data)).namelist()
    papers = [name for name in names if name.endswith(".html") and name != "index.html"]
    assert any("briefing" in name for name in papers)
    state = at_war.get(f"{page}/progress").json
    assert (state["running"], state["done"], state["total"]) == (False, len(papers), len(papers))
    assert "Tonight’s packet, for the GM : ready" in words(at_war.get("/papers").text)
    assert not list(scratch.glob("kitgen-*"))
    # The GM's print is not to be had through the players' view.
    at_war.get(f"/players/players{page}/file", 404)


def test_a_print_that_fails_says_why_but_not_to_the_players(gm):
    page = click(gm, "/players/players/archive.pdf")
    finish(gm)
    assert "secrets" not in gm.get(page).text
    assert gm.desk.token not in gm.get(page).text
    gm.get(f"{page}/file", 404)
    told = words(gm.get(page.removeprefix("/players/players")).text)
    assert "It could not be printed" in told
    assert "holds the GM's secrets" in told


@pytest.mark.usefixtures("unending")
def test_a_running_print_shows_its_progress_and_stops(gm):
    page = click(gm, "/papers/kit.pdf")
    assert 'max="9" value="3"' in gm.get(page).text
    assert click(gm, "/papers/kit.pdf") == page
    gm.post(f"{page}/stop", guards={"_token": "another"}, status=403)
    gm.post(f"{page}/stop")
    assert "You stopped this print. Print it again" in words(gm.get(page).text)
    assert click(gm, "/papers/kit.pdf") != page
    assert gm.get("/prints/of-an-earlier-desk", 302).location == "/papers"


@pytest.mark.usefixtures("unending")
def test_only_the_slow_papers_are_errands_and_only_three_at_once(gm):
    for quick in ("dossier.html", "booklet.html?subject=players", "form.pdf?blank"):
        assert gm.client.get(f"/papers/{quick}", headers=BROWSER).status_code == 200
    for slow in ("booklet.pdf", "archive.pdf?for=gm", "offers.pdf?forecast=yes"):
        click(gm, f"/papers/{slow}")
    refused = gm.client.get("/papers/yearbook.pdf", headers=BROWSER)
    assert refused.status_code == 422
    assert "3 long prints are under way" in refused.text


def printed_while(gm, monkeypatch, meddle):
    """The revisions that were printed, the last of which is handed over."""
    printed = []

    def download(opened, *_, **__):
        printed.append(opened.campaign.revision)
        meddle(len(printed))

    monkeypatch.setattr(downloads, "download", download)
    downloads.download_beside_play(gm.folder, "kit", None, {}, lambda *_: None)
    return printed


def test_play_during_a_print_leaves_it_alone(gm, monkeypatch):
    assert printed_while(gm, monkeypatch, lambda _: advance(gm.folder, Handling(), days=1)) == [1]


def test_an_undo_during_a_print_starts_it_again(gm, monkeypatch):
    act(gm.folder, "ledger.add", {"amount": "5", "memo": "A tip"}, Handling())
    printed = printed_while(gm, monkeypatch, lambda n: n == 1 and undo(gm.folder, Handling()))
    assert printed == [2, 1]


def test_house_rules_that_keep_changing_are_refused(gm, monkeypatch):
    with pytest.raises(KitgenError, match="kept changing"):
        printed_while(gm, monkeypatch, lambda n: (gm.folder / "house" / f"{n}.txt").touch())


def with_a_worker_and_a_file(on_progress):
    with Workers(1) as pool:
        Path(pool.submit(tempfile.mkdtemp).result(), "half.pdf").touch()
        on_progress(pool.submit(os.getpid).result(), os.getpid())
        pool.submit(time.sleep, 600).result()


@pytest.mark.skipif(os.name != "posix", reason="it asks after processes with signal 0")
def test_closing_leaves_no_process_or_file(scratch, capfd):
    errand = Errand(with_a_worker_and_a_file)
    while errand.is_running and not errand.progress.total:
        errand.wait(0.05)
    assert list(scratch.rglob("half.pdf"))
    errand.close()
    for process in errand.progress:
        with pytest.raises(ProcessLookupError):
            os.kill(process, 0)
    assert (list(scratch.iterdir()), active_children(), errand.problems) == ([], [], ())
    assert capfd.readouterr().err == ""


def test_work_that_crashes_says_so():
    errand = Errand(partial(divmod, 1))
    errand.wait()
    assert "broke off" in errand.problems[0].cause
