"""The packet is all that the table needs: squads, lances on call, and nothing of Classic's."""

import re

from pypdf import PdfReader

from tests.desk.sitting import Sitting, filled
from tests.packs.alpha_strike.striking import (
    CONTRACT,
    ROSTER,
    at_war,
    cards_in,
    found,
    page,
    text_of,
)
from tests.render.reading import needs_typesetter

SQUAD = "elemental-battle-armor-laser-sqd5"
BRAVO = """\
Ada Reyes,MechWarrior,officer,2,Griffin GRF-1N,Bravo
Bo Stern,MechWarrior,,4,Wasp WSP-1A,Bravo
Cy Tran,MechWarrior,,4,Stinger STG-3R,Bravo
"""


def with_a_squad(parent):
    roster = ROSTER.replace("Marauder MAD-3R", "Mad Cat Prime")
    kitgen = found(parent, roster, "--date 3151-01-01")
    added = kitgen("unit add-squad 'Point Fang' --armor Elemental")
    assert "Warning" not in added.stderr
    for command in (
        "unit assign elemental --lance alpha",
        "unit mount fang 'mad cat'",
        CONTRACT,
        "contract sign 3",
        "battle add stand-up --lance alpha",
    ):
        kitgen(command)
    return kitgen


def test_the_papers_say_who_carries_a_squad_and_that_it_does_not_count(tmp_path):
    kitgen = with_a_squad(tmp_path)
    card = text_of(cards_in(page(kitgen, "unit-cards"))["A5"])
    assert re.search("Point Fang.*carried by A1 .*Takes no critical hits", card)
    briefing = text_of(page(kitgen, "briefing"))
    assert re.search(r"Lose \d of 4 units", briefing)
    assert re.search(r"A5 .*Carried by A1\. Its loss does not count against you", briefing)
    assert briefing.count("does not count against you") == 1


@needs_typesetter
def test_a_squad_is_asked_for_no_critical_hits_and_its_name_is_whole(tmp_path):
    kitgen = with_a_squad(tmp_path)
    for name in ("form", "briefing"):
        kitgen(f"print {name} --out '{tmp_path / name}.pdf'")
    on_the_desk = filled(Sitting(kitgen.folder).get("/do/battle.report").text)
    for fields in (PdfReader(tmp_path / "form.pdf").get_fields(), on_the_desk):
        assert {f"armor:{SQUAD}", "crits:locust-lct-1v"} <= fields.keys()
        assert f"crits:{SQUAD}" not in fields
    assert "Laser" in PdfReader(tmp_path / "briefing.pdf").pages[0].extract_text()


@needs_typesetter
def test_eight_cards_fill_a_page_and_no_word_of_an_ability_is_split(tmp_path):
    kitgen = found(tmp_path, ROSTER + BRAVO + "Di Uys,MechWarrior,,4,Atlas AS7-D,Bravo\n")
    kitgen("person set mara --ability 'Jumping Jack' --ability 'Maneuvering Ace'")
    kitgen(f"print company-cards --out '{tmp_path}/cards.pdf'")
    first = PdfReader(tmp_path / "cards.pdf").pages[0].extract_text()
    assert (first.count("Specials"), "Maneuvering" in first) == (8, True)


def test_the_desk_has_the_words_of_the_paper_form(tmp_path):
    sheet = text_of(Sitting(at_war(tmp_path).folder).get("/do/battle.report").text)
    assert "Unit In play Light Heavy Crippled Out Blown up Armor" in sheet


def test_a_lance_on_call_has_its_cards_before_it_is_called(tmp_path):
    kitgen = found(tmp_path, ROSTER + BRAVO)
    for command in (CONTRACT, "contract sign 3", "lance role bravo fight", "advance --days 3"):
        kitgen(command)
    kitgen("battle add stand-up --lance alpha")
    turn = re.search(r"Bravo Lance needs \d\+, for turn (\d)", text_of(page(kitgen, "briefing")))[1]
    cards = cards_in(page(kitgen, "unit-cards"))
    assert list(cards) == ["A1", "A2", "A3", "A4", "B1", "B2", "B3"]
    assert re.search(f"Ada Reyes · turn {turn}, if called Skill 2", text_of(cards["B1"]))
    assert not {"B1", "B2", "B3"} & cards_in(page(kitgen, "unit-cards --for gm")).keys()


def test_a_riot_asks_for_no_weapon_that_a_card_cannot_show(tmp_path):
    kitgen = found(tmp_path)
    for command in (CONTRACT, "contract sign 3", "battle add civilian-riot"):
        kitgen(command)
    briefing = text_of(page(kitgen, "briefing"))
    assert "rioters" in briefing
    assert not re.search("flamer|hexes", briefing)


def test_the_booklet_has_one_skill_and_averages_it_as_the_rating_does(tmp_path):
    kitgen = found(tmp_path, flags="--option skill-variation=on")
    booklet = text_of(page(kitgen, "booklet"))
    assert "played under the rules of Alpha Strike" in booklet
    assert re.search(r"Experience Skill\W+÷ \(crews\W*\) = average", booklet)
    assert not re.findall(r"(?:two|both|the|crew’s|warrior’s|ace’s) skills\b", booklet)
    assert "Average skill 3.75, Regular" in kitgen("company show").stdout  # 3, 4, 5 and 3
