"""The night's packet, the form and the desk."""

import re
import shutil
from io import BytesIO

import pytest
from pypdf import PdfReader, PdfWriter

from tests.cli.running import Shell
from tests.desk.sitting import Sitting, filled
from tests.packs.alpha_strike.striking import CLASSIC_WORDS, at_war, cards_in, page, text_of
from tests.render.reading import needs_typesetter


@pytest.fixture(scope="module")
def base_attack(tmp_path_factory):
    """The second battle in two days, so the Marauder carries damage into it."""
    kitgen = at_war(tmp_path_factory.mktemp("strike"))
    kitgen("battle report --result victory --armor A1=4 --crits A1=W")
    kitgen("battle add base-attack --side defending --lance alpha")
    kitgen("advance")
    return kitgen


@pytest.fixture
def kitgen(base_attack, tmp_path):
    return Shell(shutil.copytree(base_attack.folder, tmp_path / "wolves"))


def test_every_unit_has_one_card_and_the_players_have_only_their_own(kitgen):
    battle = kitgen.json("battle show")
    ours, gms = (cards_in(page(kitgen, f"unit-cards --for {who}")) for who in ("players", "gm"))
    assert list(ours) == ["A1", "A2", "A3", "A4"]
    assert sorted([*ours, *gms]) == sorted(u["tag"] for u in battle["friends"] + battle["enemies"])
    assert {"TU1", "CV1", "E1"} <= gms.keys()


def test_a_card_has_its_pilot_figures_and_carried_damage(kitgen):
    cards = cards_in(page(kitgen, "unit-cards"))
    marauder, tank = text_of(cards["A1"]), text_of(cards["A3"])
    assert re.match(r"A1 Marauder MAD-3R PV 42 \(35\) .*Mara Voss", marauder)
    assert "Skill 3 Size 3 Move 8″ TMM 1 S +0 2 M +2 3 L +4 3 OV 1" in marauder
    for marked in ("Armor: 4 of 6", "Structure: 0 of 6", "Weapons: 1 of 4"):
        assert f'aria-label="{marked} marked"' in cards["A1"]
    assert ("Heat" in marauder, "Motive" in marauder) == (True, False)
    assert ("Heat" in tank, "Motive" in tank, "TUR(2/3/2,IF1)" in tank) == (False, True, True)


def test_no_page_speaks_of_classic(kitgen):
    kitgen(f"print kit --for gm --format html --out '{kitgen.folder.parent / 'kit'}'")
    pages = {
        path.name: path.read_text("utf-8")
        for path in (kitgen.folder.parent / "kit").rglob("*.html")
    }
    pages["appendices"] = page(kitgen, "booklet appendices")
    assert len(pages) > 15
    assert "inches of the table" in pages["booklet.html"]  # which a worked example says
    found = {name: CLASSIC_WORDS.search(text_of(markup)) for name, markup in pages.items()}
    assert {name: match[0] for name, match in found.items() if match} == {}
    assert re.search(r"\d\d × \d\d inches", text_of(page(kitgen, "briefing")))


def test_the_filled_form_gives_the_marks(kitgen):
    path = kitgen.folder.parent / "form.pdf"
    kitgen(f"print form --out '{path}'")
    pdf = PdfWriter(clone_from=BytesIO(path.read_bytes()))
    answers = {
        n: "/undamaged" for n in pdf.get_fields() if n.startswith("damage:") and "_" not in n
    }
    answers |= {"result": "/victory", "field": "/held", "damage:locust-lct-1v": "/inoperable"}
    answers |= {"structure:wolverine-wvr-6r": "1", "crits:wolverine-wvr-6r": "mp"}
    pdf.update_page_form_field_values(None, answers)
    pdf.write(path)
    assert "Warning" not in kitgen(f"battle report --from '{path}'").stderr
    states = [unit["state"] for unit in kitgen.wolves["units"]]
    assert states == ["heavy", "heavy", "undamaged", "inoperable"]
    assert "5 armor and 1 structure marked; MP hit" in text_of(page(kitgen, "toe"))


def test_the_desk_takes_the_marks_and_corrects_them(kitgen):
    gm = Sitting(kitgen.folder)
    sheet = gm.get("/do/battle.report").text
    form = filled(sheet)
    assert (form["armor:marauder-mad-3r"], form["crits:marauder-mad-3r"]) == (["4"], ["W"])
    gm.post("/do/battle.report", form | {"result": "victory", "structure:marauder-mad-3r": "3"})
    marauder = gm.company.units["marauder-mad-3r"]
    assert marauder.damage_in_words == "6 armor and 3 structure marked; weapons hit"
    assert marauder.state == "crippled"

    gm.post(
        "/do/battle.amend",
        filled(gm.get("/do/battle.amend").text) | {"structure:marauder-mad-3r": "1"},
    )
    assert gm.company.units["marauder-mad-3r"].state == "heavy"
    for address in ("/do/person.add", "/do/unit.add", "/do/fit", "/do/options", "/orders"):
        assert not CLASSIC_WORDS.search(text_of(gm.get(address).text)), address
    assert not CLASSIC_WORDS.search(text_of(sheet))


@needs_typesetter
def test_in_the_packet_nothing_is_on_the_back_of_a_card(kitgen):
    path = kitgen.folder.parent / "tonight.pdf"
    kitgen(f"print tonight --for gm --out '{path}'")
    pages = [each.extract_text() for each in PdfReader(path).pages]
    fronts = [number for number, text in enumerate(pages) if "Specials" in text]
    assert len(fronts) >= 3
    assert all(number % 2 == 0 for number in fronts)
    assert all("This side is blank" in text for n in fronts for text in pages[n + 1 : n + 2])
