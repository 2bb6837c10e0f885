"""A campaign system of a hundred lines gets a whole campaign from base, and needs no other pack."""

import json
import subprocess
import sys
from decimal import Decimal
from pathlib import Path

import pytest
from pypdf import PdfReader

ROOT = Path(__file__).parents[3]


@pytest.fixture(scope="module")
def seen(tmp_path_factory):
    home = tmp_path_factory.mktemp("patrol")
    command = [sys.executable, "-m", "tests.packs.base.tiny_system.play", str(home)]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, check=False)
    assert done.returncode == 0, done.stderr
    return json.loads((home / "seen.json").read_text("utf-8"))


def test_no_other_pack_is_loaded(seen):
    packs = {name.split(".")[2] for name in seen["modules"] if name.startswith("kitgen.packs.")}
    assert packs == {"base", "pack", "patrol"}


def test_the_system_sets_the_pay_and_base_keeps_the_books(seen):
    cash = {moment: Decimal(amount) for moment, amount in seen["cash"].items()}
    assert cash["waiting"] == 1_000_000 - 13 * 1_000  # the roster's thirteen salaries
    assert cash["lost"] == cash["waiting"] - 10 * 10_000  # ten tons of ammunition
    assert cash["amended"] == cash["lost"] + 50_000  # the bounty


def test_a_battle_with_no_contract_is_fitted_fought_and_amended(seen):
    papers = seen["papers"]
    assert "Battle 1: Patrol, attacking, with Anvil Lance" in papers["waiting briefing"]
    assert "Fitted to your table" in papers["waiting briefing"]
    assert "Victory at" in papers["amended report"]
    assert "Inoperable Company" in papers["amended report"]  # the wreck, with nobody to share it


def test_dice_settle_a_battle_under_a_contract(seen):
    assert "Battle 2: Patrol" in seen["papers"]["hired report"]
    assert "after the granary" in seen["papers"]["hired report"]


@pytest.mark.parametrize(
    ("paper", "words"),
    [
        ("booklet", "Bounty for a victory"),
        ("dossier", "The Duke"),
        ("ledger", "Salaries"),
        ("toe", "Mara Voss"),
        ("report", "Anvil Lance"),
    ],
)
def test_the_five_main_papers_print(seen, paper, words):
    text = " ".join(page.extract_text() for page in PdfReader(seen["pdfs"][paper]).pages)
    assert words in " ".join(text.split())


def test_a_paper_numbers_its_headings_without_the_sections_that_it_lacks(seen):
    dossier = seen["papers"]["blank dossier"]
    assert all(head in dossier for head in ("4 Pay", "5 Schedule", "6 Riders", "7 Signatures"))


def test_what_is_exported_can_be_imported(seen):
    said, closing = seen["exchanged"], Decimal(seen["cash"]["later"])
    assert "marauder-mad-3r: Marauder MAD-3R" in said["force"]
    assert "The sheet has 13 people" in said["roster"]
    assert f"Cash was 0.00, and is {closing:,}." in said["ledger"]


def test_a_mekhq_save_comes_over_and_says_what_the_system_cannot_take(seen):
    said = seen["exchanged"]
    assert "Brought over: 7 people, 4 units" in said["mekhq"]
    assert "contracts, which these rules cannot carry on: First job and Second job" in said["mekhq"]
    assert "Skipped: 1 loan, as these rules have no bank." in said["mekhq"]
    assert "April 3025 closes" in said["played on"]


def test_every_desk_tab_opens(seen):
    for moment in seen["cash"]:
        assert {f"{moment} {tab}" for tab in ("/", "/toe", "/money")} <= seen["desk"].keys()
    assert "Marauder" in seen["desk"]["waiting /toe"]


def test_nothing_speaks_of_against_the_bot(seen):
    for name, page in (seen["papers"] | seen["desk"]).items():
        for word in ("morale", "tactics", "dragoons", "retention", "shareholder", "breach"):
            assert word not in page.lower(), name
