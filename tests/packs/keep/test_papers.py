import re
from functools import partial
from html import unescape

import pytest

from kitgen.render.html import markup
from tests.cli.running import Shell
from tests.packs.atb.views.company_papers import request
from tests.playing import Table, rules
from tests.render.reading import needs_typesetter, page_texts, pdf_of


def text_of(table, name, audience="players"):
    document = table.playbook.documents[name]
    html = markup(document.template, document.show(request(table, audience)))
    return " ".join(unescape(re.sub(r"<[^>]+>", " ", html)).split())


def at_war(**options):
    table = Table(packs=["keep"], cash=100_000, **options)
    table.lance("alpha", walk=4)
    table.contract()
    table.do("battle.add", lance="alpha", scenario="stand-up")
    (battle,) = table.campaign.battles.values()
    battle.field.width = battle.field.height = 20
    return table


def test_a_briefing_is_in_inches():
    table = at_war()
    players, gm = (text_of(table, "briefing", audience) for audience in ("players", "gm"))

    assert "12/18/0" in players
    assert "Within 9 inches" in players
    for page in (players, gm):
        assert "60 × 60 inches" in page
        assert not re.search("hexes|mapsheet", page)
    walk = next(iter(next(iter(table.campaign.battles.values())).enemies.values())).walk
    assert f" {walk * 3}/" in gm


def test_without_miniatures_the_hexes_are_back():
    table = at_war(miniatures="off")
    assert "20 × 20 hexes" in text_of(table, "briefing")
    assert "Free turn" not in text_of(table, "table-card")


@pytest.mark.rules("keep.scale", "keep#12")
def test_moves_ranges_and_the_map_are_three_inches_to_the_hex():
    table = at_war()
    view = table.playbook.documents["briefing"].show(request(table, "players"))
    assert view.friends[0].movement == "12/18/0"  # walk 4, run 6
    assert [hexes * table.rules.number("keep.scale", "hex") for hexes in (3, 6, 9)] == [9, 18, 27]


@pytest.mark.rules("keep#4")
@pytest.mark.parametrize("die", range(1, 7))
def test_damage_that_strips_a_side_torso_goes_to_the_arm_or_the_leg(die):
    table = Table(packs=["keep"]).dice("keep.fork", die)
    assert table.turn.roll("keep.fork", "alpha-1").label.endswith("arm" if die <= 3 else "leg")


@pytest.mark.rules("keep#3", "keep#10")
def test_the_figures_for_cover_and_for_explosions():
    """People apply these at the table, so the engine's part is to hold and to print them."""
    figure = partial(rules("keep").integer, "keep.table-figures")
    assert figure("hidden") == len(["left torso", "left arm", "left leg"])
    assert (figure("cover"), figure("explosion-hits")) == (1, 2)


@pytest.mark.parametrize("row", ["hidden", "cover", "explosion-hits", "heat"])
def test_the_card_prints_the_figures_that_are_in_force(tmp_path, row):
    kitgen = Shell(tmp_path)
    copy = kitgen("table show keep.table-figures --pack keep --yaml").stdout
    (tmp_path / "house").mkdir()
    changed, count = re.subn(rf"(?s)(\n +{row}:.*?value: )[^}}\n]+", r"\g<1>7341", copy, count=1)
    (tmp_path / "house" / "figures.yaml").write_text(changed, "utf-8")
    kitgen(f"print table-card --pack keep --format html --out {tmp_path / 'card.html'}")
    assert count == 1
    assert re.search(r"\b7,?341\b", (tmp_path / "card.html").read_text("utf-8").split("</head>")[1])


@pytest.mark.rules("keep.heat", "keep#11")
def test_the_heat_track_runs_past_thirty():
    table = Table(packs=["keep"])
    view = table.playbook.documents["heat-track"].show(request(table, "players"))
    boxes = [heat for row in view.rows for heat in row]
    assert view.top == 30
    assert boxes[boxes.index(28) + 14 - 10] == 32
    assert 28 + 14 in boxes


@pytest.mark.rules("keep.artemis", "keep.salvage", "keep.equipment-weights")
def test_the_sheets_show_bins_salvage_and_cargo():
    table = at_war()
    table.do("unit.add-bin", unit="alpha-1", weapon="SRM 6")
    table.do("unit.fit", unit="alpha-1", artemis=["srm6"])
    table.do("unit.reload", unit="alpha-1", bin=1, rounds=9, munition="inferno", buy=True)
    table.do("unit.set", unit="alpha-2", state="heavy")
    table.do("unit.lose", unit="alpha-2", location="LA", intact=["<b>PPC</b>"])
    table.do("stores.buy-jets", tonnage=55, count=5, free=True)
    table.do("unit.add-platoon", name="Jumpers", movement="jump")

    assert "SRM 6, Inferno no Artemis 1 15 9" in text_of(table, "loadout")
    assert "Alpha-2 Left arm <b>PPC</b>" in text_of(table, "salvage-form")
    stores = text_of(table, "stores")
    assert "5 0.5 2.5 4,000.00 20,000.00" in stores
    assert "To ship 7 t" in stores  # and three jump squads at 1.5
    assert "Shipping weights house figures" in stores


@needs_typesetter
@pytest.mark.parametrize("name", ["table-card", "loadout", "salvage-form", "stores"])
def test_a_blank_handout_is_one_page(name):
    table = Table(packs=["keep"])
    pdf = pdf_of(table.playbook.documents[name], request(table, blank=True), "letter")
    assert len(page_texts(pdf)) == 1
