"""Undo and redo, and files that were put back, deleted or edited behind kitgen's back."""

import itertools
import shutil
from pathlib import Path

import pytest

from tests.cli.running import Shell, found_wolves
from tests.render.reading import needs_typesetter

MONTH = "advance --auto --months 1"
BET = "ledger add --amount 100 --memo Bet"


@pytest.fixture(scope="module")
def played(tmp_path_factory):
    """A campaign on 1 April, and a copy of its folder from the 1st of each month before."""
    home = tmp_path_factory.mktemp("played")
    kitgen = found_wolves(home)
    for month in ("january", "february", "march"):
        shutil.copytree(kitgen.folder, home / month)
        kitgen(MONTH)
    return home


@pytest.fixture
def april(played, tmp_path):
    return Shell(shutil.copytree(played / "wolves", tmp_path / "wolves"))


def edit(kitgen, old, new, name="campaign.yaml"):
    """Returns the place of the edit, as a message gives it."""
    path = kitgen.folder / name
    text = path.read_text("utf-8")
    path.write_text(text.replace(old, new, 1), "utf-8")
    return f"{name}:{text[: text.index(old)].count(chr(10)) + 1}:"


def test_undo_is_refused_with_copies_from_earlier_on(played, april):
    shutil.rmtree(april.folder / ".kitgen")
    shutil.copytree(played / "february/.kitgen", april.folder / ".kitgen")

    assert "no copy from just before" in april.refused("undo")
    assert "no copy from just before" in april.refused("undo --dry-run")
    before = april.files()
    april(BET)
    april("undo")
    assert april.files() == before


def test_undo_is_refused_with_the_copies_of_a_computer_that_played_differently(played, april):
    other = Shell(shutil.copytree(played / "february", april.folder.parent / "other"))
    other(BET)
    other(BET)
    shutil.copytree(other.folder / ".kitgen", april.folder / ".kitgen", dirs_exist_ok=True)

    assert "no copy from just before" in april.refused("undo")


def test_gits_line_endings_are_no_hand_edit(april):
    for path in (p for p in april.folder.rglob("*.yaml") if ".kitgen" not in p.parts):
        path.write_bytes(path.read_bytes().replace(b"\n", b"\r\n"))
    assert not april("undo").stderr


def test_each_undo_is_one_command_and_each_can_be_redone(played, april):
    end = april.files()
    for month in ("march", "february", "january"):
        april("undo")
        assert april.files() == Shell(played / month).files()
    assert "1 Feb 3025" in april("redo --dry-run").stdout
    for month in ("february", "march"):
        assert "Brought back 'advance'" in april("redo").stdout
        assert april.files() == Shell(played / month).files()
    april("redo")

    assert april.files() == end
    assert "nothing to redo" in april.refused("redo")
    april("undo")
    april("undo")
    april(BET)
    assert "nothing to redo" in april.refused("redo")


def test_undo_says_when_it_drops_a_hand_edit_and_redo_brings_it_back(april):
    edit(april, "name: Mara Voss", "name: Mara Vance")
    april(BET)

    assert not april("undo").stderr
    assert "hand edits" in april("undo --dry-run").stdout
    assert "hand edits" in april("undo").stderr
    april("redo")
    assert "Mara Vance" in april("person list").stdout


def test_redo_does_not_drop_an_edit_made_after_the_undo(april):
    april("undo")
    edit(april, "name: Mara Voss", "name: Mara Vance")
    assert "edited after the undo" in april.refused("redo")


@pytest.mark.parametrize("month", ["february", "march"])
def test_an_older_file_is_refused_with_the_way_to_each_version(played, april, month):
    newer, older = april.files(), Shell(played / month).files()
    live = april.folder / "campaign.yaml"
    live.write_bytes(older["campaign.yaml"])

    for line in ("check", "status", BET, "export ledger"):
        said = april.refused(line)
        assert "campaign.yaml:4: This is an older copy" in said
        assert "'kitgen redo'" in said
        assert "'kitgen undo --keep-file'" in said
    april.refused("undo")
    april("undo --keep-file")
    assert april.files() == older
    april("redo")
    assert april.files() == newer

    live.write_bytes(older["campaign.yaml"])
    kept = april("redo").stdout.partition("kept as ")[2].partition(".\n")[0]
    assert april.files() == newer
    assert Path(kept).read_bytes() == older["campaign.yaml"]


@pytest.mark.parametrize(("way", "month"), [("redo", "wolves"), ("undo", "february")])
def test_a_file_from_before_an_undo_is_refused_too(played, april, way, month):
    newer = april.files()["campaign.yaml"]
    april("undo")
    april("undo")
    (april.folder / "campaign.yaml").write_bytes(newer)

    assert "from before an undo" in april.refused(BET)
    april(way)
    assert april.files() == Shell(played / month).files()


@pytest.mark.parametrize("left", [None, "", "format: 2"])
def test_redo_brings_back_a_lost_file_without_losing_a_command(april, left):
    before = april.files()
    (april.folder / "campaign.yaml").unlink()
    if left is not None:
        (april.folder / "campaign.yaml").write_text(left)

    assert "'kitgen redo'" in april.refused("status")
    april("redo")
    assert april.files() == before


def test_founding_over_a_deleted_campaign_says_where_its_history_went(april):
    (april.folder / "campaign.yaml").unlink()
    assert ".kitgen/undone/" in april("new .").stdout


@pytest.mark.parametrize("month", ["3025-01", "3025-02", "3025-03"])
def test_whatever_needs_a_deleted_month_is_refused_and_play_goes_on(april, month):
    (april.folder / f"months/{month}.yaml").unlink()

    for line in (
        "export ledger",
        "print archive --for gm",
        "print kit --format html",
        "print yearbook --format html",
        f"print ledger --month {month}",
        "check",
    ):
        assert f"months/{month}.yaml" in april.refused(line)
    april(BET)


@needs_typesetter
def test_an_archive_says_that_it_lacks_a_lost_journal_entry(april):
    (april.folder / "journal/0002.yaml").unlink()
    assert "lacks 1 file of journal/" in april("print archive --for gm").stderr


def test_a_month_copied_over_another_is_refused(april):
    shutil.copy(april.folder / "months/3025-01.yaml", april.folder / "months/3025-02.yaml")
    assert "named for 3025-02" in april.refused("export ledger")


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("date: 3025-04-01", "date: 3025-04-02"),
        ("date: 3025-04-01", "date: 3025-06-10"),
        ("date: 3025-04-01", "date: 3025-03-31"),
        ("date: 3025-04-01", "done: [wages], date: 3025-04-01"),
        ("opening: {wolves: ", "opening: {wolves: 1"),
        ("revision: 4", "revision: 3"),
    ],
)
def test_an_edit_that_would_skip_or_repeat_play_is_refused_at_its_line(april, old, new):
    place = edit(april, old, new)
    for line in ("check", "advance"):
        assert april.refused(line).startswith(place)


@pytest.mark.parametrize("command", ["import", "undo", "redo"])
def test_a_table_and_its_revision_come_and_go_together_wherever_a_kill_falls(
    kitgen, tmp_path, monkeypatch, command
):
    (tmp_path / "coin.csv").write_text("1d2,Result\n1,Heads\n2,Tails\n")
    lines = {"import": f"import table '{tmp_path}/coin.csv'", "undo": "undo", "redo": "redo"}
    for earlier in itertools.takewhile(command.__ne__, lines):
        kitgen(lines[earlier])
    # A kill leaves the folder as it is at that moment, so copy it at every moment.
    moments = []

    def copying(real):
        def call(*arguments, **keywords):
            moments.append(shutil.copytree(kitgen.folder, tmp_path / f"moment-{len(moments)}"))
            return real(*arguments, **keywords)

        return call

    with monkeypatch.context() as patch:
        patch.setattr(Path, "replace", copying(Path.replace))
        patch.setattr(Path, "unlink", copying(Path.unlink))
        kitgen(lines[command])

    found = set()
    for after_a_kill in map(Shell, moments):
        revision = after_a_kill.json("status")["revision"]
        found.add((revision, (after_a_kill.folder / "house/coin.yaml").exists()))
        after_a_kill(BET)
        assert [e["command"] for e in after_a_kill.json("log")][revision:] == ["ledger.add"]
    assert found == {(1, False), (2, True)}


def test_undo_and_redo_of_an_import_keep_both_tables_with_their_edits(kitgen, tmp_path):
    (tmp_path / "coin.csv").write_text("1d2,Result\n1,Heads\n2,Tails\n")
    table = kitgen.folder / "house/coin.yaml"
    for face in ("Crown", "Eagle"):
        kitgen(f"import table '{tmp_path}/coin.csv' --replace")
        edit(kitgen, "title: ", f"title: {face} ", "house/coin.yaml")

    for line, face in [("undo", "Crown"), ("redo", "Eagle"), ("undo", "Crown")]:
        kitgen(line)
        assert face in table.read_text()


@needs_typesetter
def test_an_archive_restores_beside_itself_and_the_users_other_files(april, tmp_path):
    (april.folder / "house/aux.yaml").write_text("")
    home = tmp_path / "home"
    april(f"print archive --for gm --out '{home}/archive.pdf'")
    (home / "months").mkdir()
    (home / "months/3025-01.yaml").write_text("Another campaign's")
    assert "3025-01.yaml is in the way" in Shell(home).refused(f"restore '{home}/archive.pdf' .")
    (home / "months").rename(home / "old")

    Shell(home)(f"restore '{home}/archive.pdf' .")

    assert Shell(home).json("status") == april.json("status")
    assert {"archive.pdf", "old/3025-01.yaml", "house/aux_.yaml"} < Shell(home).files().keys()
