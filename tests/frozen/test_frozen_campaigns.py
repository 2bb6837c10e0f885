"""What a release stored must open, whole, in every later one."""

import json
from datetime import date
from decimal import Decimal

import pytest
import yaml

from kitgen.app.settings.packs import optional_packs
from kitgen.model.fields import FORMAT
from tests.cli.running import Shell
from tests.frozen.thawing import FROZEN, facts_in, thaw


def named(path):
    return f"{path.parent.name}/{path.stem}"


each_campaign = pytest.mark.parametrize("frozen", FROZEN, ids=named)
ARCHIVES = [pdf for frozen in FROZEN if (pdf := frozen.with_suffix(".pdf")).exists()]


def stored(file):
    return yaml.load(file.read_text("utf-8"), yaml.CBaseLoader)


def lost_from_status(frozen, kitgen):
    then = json.loads(frozen.with_suffix(".json").read_text("utf-8"))
    return set(facts_in(then)) - set(facts_in(kitgen.json("status")))


def cash_by_the_books(folder, company):
    files = [*sorted(folder.glob("months/*.yaml")), folder / "campaign.yaml"]
    entries = [entry for file in files for entry in stored(file)["ledger"].get("entries", [])]
    return sum(
        Decimal(entry["amount"]) * ((entry.get("to") == company) - (entry.get("from") == company))
        for entry in entries
    )


FIRST_FORMAT = {"chaos": 2}  # of each pack that came after the first release


@pytest.mark.parametrize("released", range(1, FORMAT + 1))
def test_every_format_is_frozen_for_every_pack(released):
    packs = [pack for pack in optional_packs() if FIRST_FORMAT.get(pack, 1) <= released]
    wanted = {f"format-{released}/{pack}" for pack in ["atb", *packs]}
    assert wanted <= set(map(named, FROZEN)), "run 'python -m tests.frozen.freeze'"
    assert f"format-{released}/atb" in map(named, ARCHIVES)


@each_campaign
def test_it_opens_as_it_stood_and_reading_changes_nothing(frozen, tmp_path):
    kitgen = thaw(frozen, tmp_path)
    before = kitgen.files()
    assert not lost_from_status(frozen, kitgen)
    for company, facts in kitgen.json("status")["companies"].items():
        assert Decimal(facts["cash"]) == cash_by_the_books(tmp_path, company)
    kitgen("check")
    assert kitgen.files() == before


@each_campaign
def test_saving_keeps_all_that_it_held(frozen, tmp_path):
    kitgen = thaw(frozen, tmp_path)
    file = tmp_path / "campaign.yaml"
    text, held = file.read_text("utf-8"), stored(file)
    kitgen("ledger add --amount 5 --memo Tea --company wolves")
    lost = set(facts_in(held)) - set(facts_in(stored(file)))
    assert {at for at, _ in lost} - {("format",)} == {("revision",)}
    assert stored(file)["format"] == str(FORMAT)
    if held["format"] == "1":
        assert stored(file)["options"]["resale"] == "stock"
    assert ("# Tuesdays" in text) == ("# Tuesdays" in file.read_text("utf-8"))


@each_campaign
def test_it_undoes_plays_on_and_prints_its_past(frozen, tmp_path):
    kitgen = thaw(frozen, tmp_path)
    revision = int(stored(tmp_path / "campaign.yaml")["revision"])
    kitgen("undo")
    assert int(stored(tmp_path / "campaign.yaml")["revision"]) == revision - 1
    day = date.fromisoformat(kitgen.json("status")["date"])
    kitgen("advance --auto --months 1")
    assert kitgen.json("status")["date"] == str(day.replace(month=day.month + 1))
    page = tmp_path / "past.html"
    year = min(tmp_path.glob("months/*.yaml")).name[:4]
    kitgen(f"print ledger --month {year}-01 --for wolves --format html --out '{page}'")
    assert f"January {year}" in page.read_text("utf-8")


@pytest.mark.parametrize("pdf", ARCHIVES, ids=named)
def test_an_archive_restores_and_its_battle_can_be_fought(pdf, tmp_path):
    Shell(tmp_path)(f"restore '{pdf}' wolves")
    kitgen = Shell(tmp_path / "wolves")
    assert not lost_from_status(pdf, kitgen)
    assert "Steak" in kitgen("roll house.mess --die 6").stdout
    kitgen("battle report --result victory")
    kitgen("check")


@pytest.mark.parametrize("name", ["campaign.yaml", "months/3025-01.yaml", "journal/0001.yaml"])
def test_a_newer_format_is_refused(name, tmp_path):
    kitgen = thaw(FROZEN[0], tmp_path)
    file = tmp_path / name
    file.write_text(file.read_text("utf-8").replace("format: 1\n", "format: 99\n"), "utf-8")
    assert "Upgrade kitgen to open it." in kitgen.refused("check")
