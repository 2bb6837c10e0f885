import re
from copy import deepcopy
from decimal import Decimal
from fractions import Fraction
from math import dist

import pytest

from kitgen.model.battle import Part, Zone
from kitgen.model.contract import Force
from kitgen.model.errors import KitgenError
from kitgen.packs.base.battles.reporting import Report
from kitgen.packs.base.papers.briefing.diagram import Mark, draw_map, zone_hexes
from kitgen.packs.base.papers.common.engagement import tag_runs
from tests.packs.atb.views.fights import (
    BATTLE,
    BRIEFING,
    FORM,
    REPORT,
    SCENARIOS,
    company,
    form_bytes,
    form_pdf,
    html_of,
    meet,
    request,
)
from tests.render.reading import needs_typesetter, page_texts, pdf_of

THIRD = Fraction(1, 3)
AWKWARD = "<b>R&D</b> 2*3*4 {{ 7*7 }}"


def words(html):
    return " ".join(re.sub(r"<[^>]+>", " ", html).split())


def two_lances(scenario="stand-up"):
    """Against eight starting enemies, with no reinforcements."""
    table = meet(company(), scenario)
    battle = table.campaign.battles[BATTLE]
    first = battle.enemies["e1"]
    battle.enemies = {
        f"e{n}": first.model_copy(update={"tag": f"E{n}", "name": "Hidden HDN-1"})
        for n in range(1, 9)
    }
    return table, battle


@pytest.mark.parametrize("attacking", [True, False])
@pytest.mark.parametrize("scenario", SCENARIOS)
def test_every_battle_prints_and_only_the_gm_sees_the_enemy(scenario, attacking):
    table = meet(company(), scenario, attacking)
    enemies = table.campaign.battles[BATTLE].enemies
    for unit in enemies.values():
        unit.name = "Hidden HDN-1"

    assert html_of(BRIEFING, table, "gm").count("Hidden HDN-1</b>") == len(enemies)
    assert "Hidden" not in html_of(BRIEFING, table) + html_of(FORM, table)
    table.do("battle.report", result="defeat", field="lost")
    assert "Hidden" not in html_of(REPORT, table)
    assert "Hidden" in html_of(REPORT, table, "gm")


def test_goals_are_counts_of_the_starting_forces():
    table, _ = two_lances()
    text = words(html_of(BRIEFING, table))
    # A Stand Up fight is won by destroying half, and lost by losing half.
    assert "Destroy 4 of 8 enemies" in text
    assert "Lose 2 of 4 units" in text
    assert "+1 or −2" in text
    assert "A1 Alpha-1" in text
    assert "4/5 5/8/0" in text


@pytest.mark.rules("table.briefing")
def test_the_briefing_carries_all_that_the_table_needs():
    table = company(command="house", world="Kervil")
    table.company.people["alpha-pilot-1"].tactics = 2
    table.dice("map.light", 8).dice("map.weather", 6).dice("map.weather-strength", 6)
    table.dice("map.base-terrain", 4).dice("map.start", 3).dice("map.size", 16)
    table.dice("opfor.lances", 6, 6)  # a Heavy lance each time
    text = words(html_of(BRIEFING, meet(table, "base-attack")))

    for line in (
        "1 Jan 3025",
        "Objective Raid on Kervil",
        "Base Attack, attacking",
        "Alpha Lance, under",
        "Heavy Urban",
        "Rolled as 55 × 55 hexes",  # 20, with 5 for each of five lances and 10 for the base
        "2 × 3 mapsheets",
        "You: east edge",
        "YOUR HOME EDGE",
        "Full moon +2 to hit",
        "To hit: +1. Piloting +1.",
        "2 rerolls left, +2 initiative",
        "The GM",
        "A breach if lost: −1",
        "Allied lance 1 4 units, from turn 1 The GM 4/5",
        "Destroy 4 of 8 enemies",
        "Destroy 14 of 14 base units",
        "Keep 7 of 13 units alive",
        "no turn limit",
        "The winner holds the field.",
        "+1 or −2",
    ):
        assert line in text


@pytest.mark.rules("fault#14")
def test_a_secret_does_not_show_by_its_shape():
    plain, battle = two_lances()
    other = deepcopy(battle)
    before = html_of(BRIEFING, plain), html_of(FORM, plain), form_bytes(plain)
    gm_before = html_of(BRIEFING, plain, "gm")

    contract = plain.campaign.contracts[battle.contract]
    contract.secret.enemy = Force(skill="elite", quality="A")
    for unit in other.enemies.values():
        unit.gunnery, unit.piloting = 2, 3
    for n in range(9, 13):
        late = {"tag": f"E{n}", "group": "Reinforcements", "reinforcement": True, "turn": 14}
        other.enemies[f"e{n}"] = other.enemies["e1"].model_copy(update=late)
    plain.campaign.battles[BATTLE] = other

    assert (html_of(BRIEFING, plain), html_of(FORM, plain), form_bytes(plain)) == before
    assert html_of(BRIEFING, plain, "gm") != gm_before


def test_names_stay_text_on_every_paper():
    table = company()
    table.company.people["alpha-pilot-2"].name = AWKWARD
    table.company.units["alpha-3"].name = AWKWARD
    meet(table).campaign.battles[BATTLE].name = AWKWARD
    pages = [html_of(BRIEFING, table), html_of(BRIEFING, table, "gm"), html_of(FORM, table)]
    assert AWKWARD in page_texts(form_pdf(table))[0]
    table.do("battle.report", result="victory", damage={"E1": "destroyed"}, kills={"A2": 1})

    for html in [*pages, html_of(REPORT, table)]:
        assert "&lt;b&gt;R&amp;D&lt;/b&gt; 2*3*4 {{ 7*7 }}" in html
        assert "<b>R&" not in html


def test_the_report_tells_the_facts_until_the_gm_has_a_story():
    table, battle = two_lances()
    table.company.people["alpha-pilot-2"].name = "Ivo Rask"
    damage = {"E1": "destroyed", "E2": "inoperable", "A3": "destroyed"}
    table.do("battle.report", result="victory", damage=damage, kills={"A2": 2}, turns=9)
    text = words(html_of(REPORT, table))
    account = REPORT.show(request(table)).account
    assert account in text
    assert all(fact in account for fact in ("Ivo Rask", "two kills", "Alpha-3"))
    assert "Lost 1 of 4" in text
    assert "Destroyed 2 of 8" in text
    assert "Before 0 Victory +1 Now +1" in text

    table.campaign.battles[battle.id].result.notes = "We took the *ridge*. <script>x</script>"
    html = html_of(REPORT, table)
    assert "We took the <em>ridge</em>. &lt;script&gt;" in html
    assert "two kills" not in html


def test_a_battle_settled_by_dice_takes_the_gms_story():
    table = meet(company())
    table.do("battle.resolve", notes="A *long* night.")
    assert "A <em>long</em> night." in html_of(REPORT, table)


def test_the_gm_sheet_says_what_stands_in_for_what():
    table = meet(company(command="liaison"))  # the players run the attached unit
    battle = table.campaign.battles[BATTLE]
    for unit in battle.enemies.values():
        unit.name, unit.mini = "Locust LCT-1V", "locust"
    battle.enemies["e2"].mini = battle.friends["at1"].mini = "Atlas"
    sheet = BRIEFING.show(request(table, "gm"))

    assert [(mini.name, mini.count, mini.stands_for) for mini in sheet.minis] == [
        ("Atlas", 2, "for E2 AT1"),
        ("locust", len(battle.enemies) - 1, ""),
    ]
    assert "(for E2 AT1)" in html_of(BRIEFING, table, "gm")


@needs_typesetter
def test_a_crowded_battle_keeps_its_gm_sheet_to_one_side_and_its_form_to_one_sheet():
    table = company()
    table.do("battle.add", scenario="convoy-attack")
    (sheet,) = page_texts(pdf_of(BRIEFING, request(table, "gm"), "letter"))
    assert "EC12" in sheet
    assert len(form_pdf(table, "letter").pages) <= 2


def test_the_reports_totals_add_up_and_match_the_books():
    table, _ = two_lances()
    before = table.cash
    damage = {"E1": "inoperable", "E2": "inoperable", "E3": "destroyed"}
    table.do("battle.report", result="victory", damage=damage, salvage=["E1"], ammo={"A1": 3})
    view = REPORT.show(request(table))

    assert view.cash == table.cash - before != 0
    assert [wreck.goes_to for wreck in view.wrecks] == ["Company", "Employer", "Employer"]
    assert view.salvage.taken == view.wrecks[0].value
    assert abs(view.salvage.allowance - view.on_the_field / 2) < Decimal("0.01")


def test_the_diagram_tells_friendly_civilians_from_hostile_ones():
    table = company()
    table.do("battle.add", scenario="civilian-riot")
    text = words(html_of(BRIEFING, table))
    assert "Friendly: centre Loyalists: 8" in text
    assert "Hostile: centre Rioters: 12" in text


def test_a_report_needs_a_result():
    with pytest.raises(KitgenError, match="has no result yet"):
        REPORT.show(request(meet(company()), subject=BATTLE))


def test_pages_cope_with_a_battle_that_has_no_contacts_and_a_crowd_of_friends():
    table, battle = two_lances()
    battle.contacts = []
    crowd = {"part": Part.INFANTRY, "group": "Militia"}
    for n in range(1, 41):
        battle.friends[f"m{n}"] = battle.enemies["e1"].model_copy(update={"tag": f"M{n}", **crowd})

    assert "M1–40 Militia 40 units" in words(html_of(BRIEFING, table))
    assert "damage:m40" in form_pdf(table).get_fields()


@needs_typesetter
@pytest.mark.parametrize(
    ("scenario", "attacking", "paper"), [("chase", False, "a4"), ("extraction", True, "letter")]
)
def test_a_briefing_is_one_page(scenario, attacking, paper):
    table = company(command="integrated")
    table.lance("bravo")
    meet(table, scenario, attacking)
    (page,) = page_texts(pdf_of(BRIEFING, request(table), paper))
    assert "Bravo Lance needs" in page


@needs_typesetter
def test_the_gm_sheet_and_the_report_are_one_page_each():
    table, _ = two_lances()
    (sheet,) = page_texts(pdf_of(BRIEFING, request(table, "gm")))
    assert "× 8" in sheet.replace("\xa0", " ")
    table.do("battle.report", result="victory", damage={f"E{n}": "destroyed" for n in range(1, 5)})
    assert len(pdf_of(REPORT, request(table, "gm"), "letter").pages) == 1


@needs_typesetter
def test_a_large_force_goes_overleaf_whole():
    table = company()
    table.lance("bravo", tons=(50,) * 6)
    table.lance("charlie", tons=(50,) * 6)
    table.lance("delta", tons=(50,) * 6)
    meet(table).campaign.battles[BATTLE].reinforcing = ["bravo", "charlie", "delta"]
    front, back = page_texts(pdf_of(BRIEFING, request(table)))
    assert "Alpha-1" not in front
    assert "Alpha-1" in back
    assert "Delta-6" in back


@pytest.mark.parametrize(("paper", "size"), [("a4", (595, 842)), ("letter", (612, 792))])
@pytest.mark.parametrize("blank", [False, True])
def test_the_form_is_one_side_with_its_boxes_inside_the_margins(paper, size, blank):
    (page,) = form_pdf(two_lances()[0], paper, blank=blank).pages
    assert (round(page.mediabox.width), round(page.mediabox.height)) == size
    for box in page.annotations:
        left, bottom, right, top = box.get_object()["/Rect"]
        assert min(left, bottom, size[0] - right, size[1] - top) >= 12 * 72 / 25.4


def test_the_form_asks_in_the_order_and_words_of_typed_entry():
    view = FORM.show(request(company(), blank=True))
    in_tables = [question for table in view.tables for question in table.questions]
    questions = [*view.verdicts, *in_tables, *view.closing, view.notes]
    asked = list(dict.fromkeys(question.name for question in questions))

    assert asked == [name for name in Report.model_fields if name in asked]
    assert len(asked) == 12
    assert all(question.label.lower().startswith(question.name) for question in questions)


def test_zones_are_three_rows_deep_or_the_middle_third():
    assert len(zone_hexes(Zone.WEST, 32, 17, 3, THIRD)) == 3 * 17
    assert len(zone_hexes(Zone.CENTRE, 48, 51, 3, THIRD)) == 16 * 17
    assert len(zone_hexes(Zone.ANY_EDGE, 32, 17, 3, THIRD)) == 32 * 17 - 26 * 11
    # Three rows along half of each edge, with the corner counted once.
    assert len(zone_hexes(Zone.NORTH_EAST, 32, 34, 3, THIRD)) == 3 * 16 + 3 * 17 - 9


def test_marks_of_neighbouring_zones_do_not_cover_each_other():
    table, battle = two_lances()
    field = battle.field.model_copy(update={"sheets_across": 2, "sheets_down": 3})
    marks = [(Zone.CENTRE, Mark("own", "A")), (Zone.WEST, Mark("enemy", "H"))]
    own, enemy = draw_map(table.rules, field, marks, Zone.WEST, 55).marks
    assert dist((own.x, own.y), (enemy.x, enemy.y)) > 7  # the width of a mark


def test_tags_are_given_as_runs():
    assert tag_runs(["C1", "C2", "C3", "C5", "AT1"]) == ["C1–3", "C5", "AT1"]
