import json

import pytest
from click.testing import CliRunner

from kitgen.cli.exporting import ledger_command
from kitgen.cli.printing import print_command
from kitgen.packs.base.papers import DOCUMENTS
from tests.views.books import entry, live, session


@pytest.fixture
def run(tmp_path, monkeypatch):
    campaign = live("3025-02-09", [entry("3025-02-01", "-5", "Café")])
    books = [each for each in DOCUMENTS if each.id in ("ledger", "archive") or each.in_columns]
    opened = session(tmp_path, books, campaign)
    monkeypatch.setattr("kitgen.app.session.open_session", lambda *_, **__: opened)
    monkeypatch.setattr("kitgen.cli.exporting.open_session", lambda *_, **__: opened)

    def run(command, *arguments):
        return CliRunner().invoke(command, arguments, obj=tmp_path, catch_exceptions=False)

    return run


def test_print_lists_each_path_and_nothing_else(run, tmp_path):
    result = run(print_command, "kit", "--format", "HTML", "--paper", "Letter")

    folder = tmp_path / "output" / "players"
    assert sorted(result.stdout.splitlines()) == sorted(map(str, folder.glob("[!.]*")))


def test_the_name_given_to_out_sets_the_format(run, tmp_path):
    run(print_command, "ledger", "--out", str(tmp_path / "books.html"))
    run(ledger_command, "--out", str(tmp_path / "books.json"))

    assert (tmp_path / "books.html").read_bytes().lstrip().startswith(b"<!DOCTYPE html>")
    assert json.loads((tmp_path / "books.json").read_bytes())[0]["description"] == "Café"


def test_export_writes_csv_to_standard_output(run):
    lines = run(ledger_command, "--format", "csv").stdout.splitlines()
    assert lines[1:] == ["3025-02-01,1,other,Café,-5.00,-5.00"]
