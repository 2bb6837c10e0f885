"""Figures that come after a battle was rolled with a guess for one enemy."""

import pytest
import yaml

from kitgen.app.session import open_session
from kitgen.model.battle import Battle
from kitgen.packs.base.universe.machines import complete_forces
from tests.packs.alpha_strike.striking import at_war, cards_in, page, text_of
from tests.playing import rules

GUESSED, TRUE = 23, 29  # the first is that of `strike.estimates` for a light 'Mech
TYPED = "Scrapheap: {pv: 29, size: 1, move: 12, tmm: 2, damage: 3/2/0, armor: 4, structure: 3}\n"
LISTED = "name,pv,size,move,damage,armor,structure\nScrapheap,29,1,12,3/2/0,4,3\n"


@pytest.fixture
def kitgen(tmp_path):
    kitgen = at_war(tmp_path)
    path = kitgen.folder / "campaign.yaml"
    campaign = yaml.load(path.read_text("utf-8"), yaml.BaseLoader)
    (battle,) = campaign["battles"].values()
    battle["enemies"]["e2"]["name"] = "Scrapheap"
    del battle["enemies"]["e2"]["alpha_strike"]
    path.write_text(yaml.dump(campaign, sort_keys=False), "utf-8")
    kitgen("person set oda --skill veteran")  # which saves the guess
    assert stored_pv(kitgen) == GUESSED
    return kitgen


def stored_pv(kitgen):
    (battle,) = open_session(kitgen.folder).loaded.campaign.battles.values()
    return battle.enemies["e2"].alpha_strike.pv


def type_them(kitgen):
    (kitgen.folder / "house/units").mkdir(parents=True, exist_ok=True)
    (kitgen.folder / "house/units/alpha-strike.yaml").write_text(TYPED)


def import_them(kitgen):
    (path := kitgen.folder.parent / "list.csv").write_text(LISTED)
    kitgen(f"import figures '{path}'")


@pytest.mark.parametrize("bring", [type_them, import_them])
def test_a_waiting_battle_takes_them(kitgen, bring):
    bring(kitgen)
    assert stored_pv(kitgen) == TRUE
    card = text_of(cards_in(page(kitgen, "unit-cards --for gm"))["E2"])
    assert "Armor 4 Structure 3" in card
    assert "Estimated" not in card


@pytest.mark.parametrize("bring", [type_them, import_them])
def test_a_battle_that_is_over_keeps_what_it_was_fought_with(kitgen, bring):
    kitgen("battle report --result victory")
    bring(kitgen)
    assert stored_pv(kitgen) == GUESSED


def test_classic_does_not_look_at_its_battles():
    battles = iter([Battle.model_construct()])
    complete_forces(rules(), battles)
    assert len(list(battles)) == 1
