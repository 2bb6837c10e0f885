"""Coopers World as the campaign's system: alone, and laid over Against the Bot."""

import subprocess
import sys

import pytest

from kitgen.app.session import open_session
from kitgen.model.errors import KitgenError
from kitgen.storage import pack_data
from kitgen.storage.migrations import MIGRATIONS
from tests.cli.running import Shell, found_wolves, go_to_battle
from tests.desk.sitting import Sitting
from tests.packs.coopers.world import World

PLAY = """
import sys, kitgen
campaign = kitgen.Campaign.create(sys.argv[1], name="Wolves", seed=1, packs=["coopers"])
campaign.advance(months=1, auto=True)
campaign.status()
campaign.render("kit", format="html")
print([name for name in sys.modules if name.startswith("kitgen.packs.atb")])
"""


@pytest.fixture
def alone(tmp_path):
    return found_wolves(tmp_path, "--pack coopers")


def packs_of(kitgen):
    return list(open_session(kitgen.folder).rules.manifests)


def test_it_plays_and_prints_without_loading_against_the_bot(tmp_path):
    said = subprocess.check_output([sys.executable, "-c", PLAY, tmp_path / "wolves"], text=True)
    assert said.strip() == "[]"
    assert packs_of(Shell(tmp_path / "wolves")) == ["base", "coopers"]


def test_no_letter_is_shown_where_nothing_rates_the_company(alone, tmp_path):
    assert "rated" not in alone("status").output
    assert "Rating" not in Sitting(alone.folder).get("/players/").text
    (tmp_path / "usual").mkdir()
    usual = found_wolves(tmp_path / "usual")
    assert ", rated " in usual("status").output
    assert "Rating" in Sitting(usual.folder).get("/players/").text


@pytest.mark.parametrize("other", ["atb", "camops"])
def test_a_pack_that_needs_against_the_bot_brings_it_and_coopers_world_stays_in_force(alone, other):
    alone(f"pack on {other}")
    packs = packs_of(alone)
    assert (packs[:2], packs[-1]) == (["base", "atb"], "coopers")
    assert "supplier order" in alone.refused("market buy open-1")
    assert "workshop modify" in alone.refused("unit refit griffin --into 'Griffin GRF-1S'")
    alone("advance --auto --months 2")
    assert alone.wolves["offers"] == []


def test_switched_off_it_leaves_the_campaign_to_the_default_system(alone):
    assert "Against the Bot is on" in alone("pack off coopers").stdout
    assert packs_of(alone) == ["base", "atb"]
    alone("advance --auto --months 2")
    assert "balances" in alone("check").stdout
    categories = {
        entry["category"] for entry in alone.json("ledger list --month 3025-02")["entries"]
    }
    assert {"salaries", "overhead"} <= categories


def test_switched_on_it_serves_out_the_contract_and_its_battle(tmp_path):
    kitgen = found_wolves(tmp_path)
    battle = go_to_battle(kitgen)
    kitgen("pack on coopers")
    kitgen("battle resolve")
    assert open_session(kitgen.folder).campaign.battles[battle].result
    kitgen("advance --auto --months 1")
    entries = kitgen.json("ledger list --month 3025-02")["entries"]
    categories = {entry["category"] for entry in entries}
    assert "upkeep" in categories
    assert "salaries" not in categories


def test_a_campaign_of_the_last_release_keeps_against_the_bot_though_it_does_not_list_it():
    assert MIGRATIONS[1]({"packs": ["coopers"]})["packs"] == ["atb", "coopers"]


def test_two_systems_clash_unless_one_takes_over(monkeypatch):
    usual = pack_data.manifest_of
    rival = usual("coopers").model_copy(update={"after": []})
    monkeypatch.setattr(pack_data, "manifest_of", lambda p: rival if p == "coopers" else usual(p))
    with pytest.raises(KitgenError, match="cannot be used together"):
        pack_data.pack_order(["atb", "coopers"])


def test_a_troop_unit_spends_xp_as_usual():
    table = World()
    table.tank()
    ((key, crew),) = table.company.people.items()
    crew.gunnery, crew.piloting, crew.xp = 4, 5, 100
    table.do("person.train", person=key, subject="gunnery")
    assert (crew.gunnery, crew.xp) == (3, 100 - table.rules.integer("xp.costs", 3))
