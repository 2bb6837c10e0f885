import subprocess
import sys

import pytest

from kitgen.app.settings.packs import optional_packs


def imported_by(kitgen, command):
    words = [sys.executable, "-X", "importtime", "-m", "kitgen", "-C", kitgen.folder]
    trace = subprocess.run(
        [*words, *command.split()], capture_output=True, text=True, check=True
    ).stderr
    return {line.rpartition("|")[2].strip() for line in trace.splitlines()}


@pytest.mark.parametrize(
    ("command", "unwanted"),
    [
        ("status", {"weasyprint", "reportlab", "jinja2", "kitgen.rules"}),
        ("advance", {"weasyprint", "reportlab", "jinja2", "markdown"}),
    ],
)
def test_commands_that_print_nothing_import_no_printing(kitgen, command, unwanted):
    imported = imported_by(kitgen, command)
    assert "kitgen.model.campaign" in imported
    assert not unwanted & imported


def test_a_paper_loads_no_other_paper_and_nothing_that_only_play_needs(kitgen):
    imported = imported_by(kitgen, "print dossier --blank --format html")
    assert "kitgen.packs.base.papers.dossier.pay" in imported
    others = ("base.papers.common", "base.battles", "atb.battles", "atb.people.retention")
    assert not [name for name in imported if name.removeprefix("kitgen.packs.").startswith(others)]


def test_a_pack_that_is_off_is_not_imported(kitgen):
    modules = (name.split(".") for name in imported_by(kitgen, "advance"))
    packs = {parts[2] for parts in modules if parts[:2] == ["kitgen", "packs"] and parts[2:]}
    assert "atb" in packs
    assert not packs & set(optional_packs())
