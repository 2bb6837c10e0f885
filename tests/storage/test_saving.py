import errno
import itertools
import os
import shutil
import subprocess
import sys
from decimal import Decimal
from pathlib import Path

import pytest

from kitgen.model.errors import KitgenError
from kitgen.storage import folder as folder_module
from kitgen.storage.folder import CampaignFolder
from tests.storage.sample import TEXT, campaign, close_month, edit, entry, found, run, text_of

AFTER_WAGES = Decimal("98500.00")  # 100,000 less 1,500, once
WRITES_OF_A_CLOSE = 5  # note, journal entry, month, copy, campaign
REPO = Path(__file__).parents[2]


def past(folder):
    history = folder.history(folder.load().campaign.revision)
    return list(history.months()), [entry.command for entry in history.journal()]


def cash(folder):
    return folder.load().campaign.ledger.cash("wolves")


def snapshot(path):
    return {file: file.read_bytes() for file in path.rglob("*") if file.is_file()}


def fail_once(monkeypatch, call, turn):
    """Make the disk full at one call of `fsync` on a file, or of `replace`."""
    owner = os if call == "fsync" else Path
    real, count = getattr(owner, call), itertools.count()

    def failing(*arguments):
        is_folder = call == "fsync" and os.path.isdir(arguments[0])  # noqa: PTH112
        if not is_folder and next(count) == turn:
            raise OSError(errno.ENOSPC, "No space left on device")
        return real(*arguments)

    monkeypatch.setattr(owner, call, failing)


def test_a_new_campaign_is_one_readable_file_a_journal_and_an_empty_house(folder):
    assert text_of(folder) == TEXT
    assert folder.load().campaign == campaign()
    assert past(folder) == ([], ["new"])
    assert list(folder.house.iterdir()) == []


def test_founding_keeps_what_the_folder_holds_and_refuses_a_second_campaign(tmp_path):
    (tmp_path / "house").mkdir()
    (tmp_path / "house/notes.md").write_text("Ours")
    found(tmp_path)
    before = snapshot(tmp_path)

    with pytest.raises(KitgenError, match="already holds a campaign"):
        found(tmp_path)
    assert snapshot(tmp_path) == before
    assert before[tmp_path / "house/notes.md"] == b"Ours"


@pytest.mark.parametrize("turn", range(2))
def test_a_founding_that_fails_leaves_nothing(tmp_path, monkeypatch, turn):
    fail_once(monkeypatch, "replace", turn)
    with pytest.raises(KitgenError, match="No space left"):
        found(tmp_path / "games/wolves")
    assert list(tmp_path.iterdir()) == []


def test_founding_over_a_deleted_campaign_does_not_inherit_its_past(folder):
    run(folder, close_month)
    (folder.path / "campaign.yaml").unlink()
    found(folder.path)
    run(folder)

    assert past(folder) == ([], ["new", "edit"])
    assert (folder.path / ".kitgen/undone/months-3025-01.yaml").exists()


@pytest.mark.rules("fault#12")
@pytest.mark.parametrize("call", ["fsync", "replace"])
@pytest.mark.parametrize("turn", range(WRITES_OF_A_CLOSE))
def test_whichever_write_fails_a_retry_pays_wages_once(folder, monkeypatch, call, turn):
    fail_once(monkeypatch, call, turn)
    with pytest.raises(KitgenError, match=r"No space left on device.*Nothing was changed"):
        run(folder, close_month, "advance")
    assert text_of(folder) == TEXT
    assert past(folder) == ([], ["new"])
    assert not list(folder.path.rglob("*.tmp"))

    run(folder, close_month, "advance")
    assert cash(folder) == AFTER_WAGES
    assert past(folder) == (["3025-01"], ["new", "advance"])


KILLED = """
import itertools, os, pathlib, sys
from kitgen.storage.folder import CampaignFolder
from tests.storage.sample import close_month, run

real, count = pathlib.Path.replace, itertools.count()
pathlib.Path.replace = lambda *a: os._exit(9) if next(count) == int(sys.argv[2]) else real(*a)
run(CampaignFolder(pathlib.Path(sys.argv[1])), close_month, "killed")
"""


@pytest.mark.parametrize("turn", [2, WRITES_OF_A_CLOSE - 1])
def test_a_process_killed_while_saving_leaves_the_old_campaign_and_no_lock(folder, turn):
    killed = subprocess.run([sys.executable, "-c", KILLED, folder.path, str(turn)], cwd=REPO)
    assert killed.returncode == 9
    assert text_of(folder) == TEXT
    assert past(folder) == ([], ["new"])

    run(folder, command="other")  # reaches the revision that the leftovers are stamped with
    assert past(folder) == ([], ["new", "other"])
    run(folder, close_month, "advance")
    assert cash(folder) == AFTER_WAGES


@pytest.mark.rules("fault#12")
def test_a_file_cut_at_any_line_end_is_refused_and_names_the_earlier_copy(folder):
    run(folder)
    rows = text_of(folder).splitlines(keepends=True)
    for kept in range(len(rows)):
        (folder.path / "campaign.yaml").write_text("".join(rows[:kept]), encoding="utf-8")
        with pytest.raises(KitgenError, match=r"(?s)incomplete.*\.kitgen/copies/0001\.yaml"):
            folder.load()


def test_a_file_cut_inside_a_bracket_is_incomplete_too(folder):
    (folder.path / "campaign.yaml").write_text(TEXT.partition("category")[0], encoding="utf-8")
    with pytest.raises(KitgenError, match="incomplete"):
        folder.load()


def test_an_edit_made_while_a_command_runs_is_not_overwritten(folder):
    with pytest.raises(KitgenError, match="changed while this command ran"):
        run(folder, lambda state: edit(folder, ("gunnery: 3", "gunnery: 2")))
    assert text_of(folder) == TEXT.replace("gunnery: 3", "gunnery: 2")


def test_a_stale_save_leaves_the_newer_commands_journal_alone(folder):
    stale = folder.load()
    run(folder, close_month, "advance")
    stale.campaign.revision += 1

    with pytest.raises(KitgenError, match="changed while"):
        folder.save(stale, stale.campaign, entry(stale.campaign, "stale"), [])
    assert past(folder) == (["3025-01"], ["new", "advance"])


def test_a_state_that_could_not_be_opened_again_is_not_saved(folder):
    def dismiss_a_pilot(state):
        del state.companies["wolves"].people["jo-maitre"]

    with pytest.raises(KitgenError, match="'jo-maitre', who is not on the roster"):
        run(folder, dismiss_a_pilot)
    assert text_of(folder) == TEXT


def test_a_closed_month_is_never_written_again(folder):
    run(folder, close_month)
    edit(folder, ("date: 3025-02-01", "date: 3025-01-20"))
    (folder.path / "journal/0002.yaml").unlink()  # or the date would be refused first
    with pytest.raises(KitgenError, match="3025-01 is closed already"):
        run(folder, close_month)


def test_a_read_only_campaign_is_not_replaced(folder):
    (folder.path / "campaign.yaml").chmod(0o444)
    with pytest.raises(KitgenError, match="read-only"):
        run(folder)
    assert text_of(folder) == TEXT


def test_a_second_writer_is_refused_while_a_reader_goes_on(folder, monkeypatch):
    monkeypatch.setattr(folder_module, "LOCK_WAIT_SECONDS", 0.01)
    other = CampaignFolder(folder.path)
    with folder.lock():
        with pytest.raises(KitgenError, match="Another kitgen command"):
            run(other)
        assert other.load().campaign.revision == 1
    run(other)
    assert folder.load().campaign.revision == 2


def test_reading_writes_nothing(folder):
    run(folder, close_month)
    shutil.rmtree(folder.path / ".kitgen")
    before = snapshot(folder.path)

    assert folder.history(2).month("3025-01").closing == {"wolves": AFTER_WAGES}
    assert past(folder) == (["3025-01"], ["new", "edit"])
    assert snapshot(folder.path) == before


def test_a_folder_without_a_campaign_is_refused_untouched(tmp_path):
    with pytest.raises(KitgenError, match=r"no campaign\.yaml"):
        run(CampaignFolder(tmp_path))
    assert list(tmp_path.iterdir()) == []


def test_loading_imports_neither_the_lock_nor_the_rules(folder):
    script = (
        "import pathlib, sys; from kitgen.storage.folder import CampaignFolder;"
        "CampaignFolder(pathlib.Path(sys.argv[1])).load(); print(*sys.modules)"
    )
    modules = subprocess.check_output([sys.executable, "-c", script, folder.path], text=True)
    assert {"filelock", "kitgen.rules", "dateutil"}.isdisjoint(modules.split())


def test_undo_restores_the_hand_edits_made_before_the_command(folder):
    edit(folder, ("gunnery: 3", "gunnery:   2 # trained"))
    before = text_of(folder)
    run(folder, close_month, "advance")
    edit(folder, ("piloting: 4", "piloting: 1"))
    after = text_of(folder)

    undone = folder.undo()

    assert text_of(folder) == before
    assert (undone.commands, undone.campaign.revision) == (["advance"], 1)
    assert undone.displaced.read_text(encoding="utf-8") == after
    assert past(folder) == ([], ["new"])
    with pytest.raises(KitgenError, match="nothing to undo"):
        folder.undo()


def test_undoing_the_same_revision_twice_keeps_both_displaced_files(folder):
    displaced = []
    for _ in range(2):
        run(folder, close_month)
        displaced.append(folder.undo().displaced)
    assert len({path for path in displaced if path.exists()}) == 2


@pytest.mark.parametrize("kept", [0, 300])
def test_undo_recovers_from_a_cut_file(folder, kept):
    for _ in range(3):
        run(folder)
    folder.undo()
    (folder.path / "campaign.yaml").write_text(text_of(folder)[:kept], encoding="utf-8")
    assert folder.undo().campaign.revision == 2


@pytest.mark.parametrize("turn", range(7))
def test_an_undo_that_fails_changes_nothing(folder, monkeypatch, turn):
    run(folder, close_month)
    fail_once(monkeypatch, "replace", turn)
    with pytest.raises(KitgenError, match="No space left"):
        folder.undo()
    assert (cash(folder), past(folder)) == (AFTER_WAGES, (["3025-01"], ["new", "edit"]))


def test_only_the_latest_copies_are_kept(folder, monkeypatch):
    monkeypatch.setattr(folder_module, "COPIES_KEPT", 3)
    for _ in range(5):
        run(folder)
    assert [folder.undo().campaign.revision for _ in range(3)] == [5, 4, 3]
    with pytest.raises(KitgenError, match="nothing to undo"):
        folder.undo()
