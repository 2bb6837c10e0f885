"""A campaign is fitted to the group's table, unless it plays the rules as printed."""

import re
import shutil
from pathlib import Path

import pytest
import yaml

from kitgen.app.session import open_session
from kitgen.model.errors import KitgenError
from kitgen.model.form_fields import seal_of
from kitgen.packs.base.battles.reporting import Report
from tests.cli.running import Shell, found_wolves, go_to_battle

FORMAT_1 = Path(__file__).parents[1] / "frozen" / "format-1"


def options(kitgen):
    saved = yaml.load((kitgen.folder / "campaign.yaml").read_bytes(), yaml.BaseLoader)
    return saved["options"]


@pytest.mark.parametrize(
    ("flags", "limit"),
    [
        ("", "12"),  # 3 hours x 4
        ("--hours 2.5", "10"),
        ("--hours 5 --players 6", "20"),
        ("--hours 5 --mapsheets 2", "16"),  # 2 mapsheets x 8
        ("--hours 2 --players 7", "14"),  # 7 players x 2
        ("--hours 5 --option mini-limit=9", "9"),
    ],
)
def test_the_limit_follows_from_what_the_group_knows(tmp_path, flags, limit):
    chosen = options(found_wolves(tmp_path, flags, fitted=True))
    assert (chosen["mini-limit"], chosen["opfor-limit"]) == (limit, "on")


def test_a_roster_that_names_its_players_says_how_many_there_are(tmp_path):
    (tmp_path / "r.csv").write_text("name,gunnery,player\nAda,4,Sam\nBo,4,sam\nCy,4,Kim\nDee,4,\n")
    Shell(tmp_path)(f"new wolves --roster '{tmp_path / 'r.csv'}'")
    assert options(Shell(tmp_path / "wolves"))["players"] == "2"


def test_as_written_brings_back_every_printed_rule_but_those_chosen(tmp_path):
    chosen = options(found_wolves(tmp_path, "--option class-price=value"))
    names = ("mini-limit", "opfor-limit", "resale", "class-price")
    assert [chosen[name] for name in names] == ["0", "off", "stock", "value"]


def test_a_stored_campaign_plays_on_as_it_did_until_one_command_fits_it(tmp_path):
    shutil.unpack_archive(FORMAT_1 / "atb.zip", tmp_path)
    kitgen = Shell(tmp_path)
    kitgen("ledger add --amount 1 --memo Found")
    assert (options(kitgen)["mini-limit"], options(kitgen)["opfor-limit"]) == ("0", "off")
    assert "Mini Limit is now 16." in kitgen("fit --hours 4").stdout
    assert (options(kitgen)["opfor-limit"], options(kitgen)["resale"]) == ("on", "value")


def test_a_new_table_keeps_earlier_answers_and_the_gms_other_choices(tmp_path):
    kitgen = found_wolves(tmp_path, "--hours 5 --option resale=stock", fitted=True)
    kitgen("fit --players 5")
    names = ("players", "mini-limit", "resale")
    assert [options(kitgen)[name] for name in names] == ["5", "20", "stock"]
    assert "already" in kitgen.refused("fit --players 5")
    kitgen("fit --as-written")
    assert options(kitgen)["mini-limit"] == "0"


@pytest.mark.parametrize("flags", ["--players 0", "--hours 0.1", "--hours nan", "--mapsheets two"])
def test_a_table_that_cannot_be_is_refused(kitgen, flags):
    assert flags.split()[0].strip("-") in kitgen.refused(f"fit {flags}")


def test_a_waiting_battle_is_fitted_with_its_campaign_and_follows_the_table(kitgen):
    go_to_battle(kitgen)
    kitgen("battle refuse")
    kitgen("battle add convoy-rescue")

    def size():
        shown = kitgen.json("battle show")
        return len(shown["friends"]) + len(shown["enemies"])

    assert size() == 8 + 12 + 12
    assert "as they are rolled" in kitgen.refused("battle refit")
    assert "Print its papers again" in kitgen("fit").stdout
    assert 8 < size() <= 12
    kitgen("fit --hours 2")
    assert size() <= 8
    kitgen("battle refit --minis 15")
    assert size() == 15
    assert re.search(r"Strength +ours \d+, theirs \d+", kitgen("battle show").stdout)


def test_a_form_printed_before_a_refit_is_refused(tmp_path):
    kitgen = found_wolves(tmp_path, fitted=True)
    key = go_to_battle(kitgen)
    seal = seal_of(open_session(kitgen.folder).campaign.battles[key])
    kitgen("battle refit --harder")
    with pytest.raises(KitgenError, match="has since been changed"):
        Report.admit_form(open_session(kitgen.folder).campaign, {"battle": key}, seal)
