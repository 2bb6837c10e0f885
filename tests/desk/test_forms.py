from decimal import Decimal
from pathlib import Path
from typing import Annotated, Literal

import pytest
from pydantic import Field

from kitgen.api import Campaign
from kitgen.desk.fields import Values, fields_of, read_form
from kitgen.model.arguments import Arguments, Shown
from kitgen.model.units import Damage
from tests.desk.sitting import RAID, ROSTER, Sitting, filled, options, upload, words
from tests.render.reading import needs_typesetter

FINE = {"amount": "-1,000", "memo": "Docking fine"}
SAVE = Path(__file__).parents[1] / "importers" / "fixtures" / "old.cpnx"


def test_a_wrong_field_comes_back_with_its_message_and_the_rest(gm):
    page = gm.post("/do/ledger.add", FINE | {"amount": "lots"}, 422).text
    assert 'name="amount" aria-describedby="f-amount-help" aria-invalid="true"' in page
    assert "'lots'" in words(page.partition('id="f-amount-help"')[2].partition("</div>")[0])
    assert (filled(page)["amount"], filled(page)["memo"]) == (["lots"], ["Docking fine"])
    assert gm.campaign.revision == 1


def test_a_preview_saves_nothing(gm):
    page = gm.post("/do/ledger.add", FINE | {"_preview": "yes"}, 200).text
    assert "nothing is saved yet" in page
    assert gm.cash == 4_000_000
    gm.post("/do/ledger.add", filled(page))
    assert gm.cash == 3_999_000


def test_a_double_click_applies_once_and_so_does_a_double_undo(gm):
    gm.post("/do/ledger.add", FINE)
    for address, form, cash in (("/do/ledger.add", FINE, 3_998_000), ("/undo", {}, 3_999_000)):
        drawn = gm.guards()
        gm.post(address, form, guards=drawn)
        gm.post(address, form, guards=drawn)
        assert gm.cash == cash


@pytest.mark.parametrize("address", ["/do/ledger.add", "/do/advance", "/undo"])
def test_a_stale_tab_neither_applies_nor_loses_the_command_lines_change(gm, address):
    drawn = gm.guards()
    Campaign.open(gm.folder).do("ledger.add", amount="500", memo="Typed in a terminal")
    page = gm.post(address, FINE, 409, guards=drawn).text
    assert "has changed since this page was drawn" in page
    assert (gm.cash, gm.campaign.revision) == (4_000_500, 2)
    if address == "/do/ledger.add":
        gm.post(address, filled(page))
        assert gm.cash == 3_999_500


def test_a_form_drawn_before_an_undo_and_another_change_is_stale(gm):
    gm.post("/do/ledger.add", FINE)
    drawn = gm.guards()
    gm.post("/undo")
    gm.post("/do/ledger.add", FINE | {"amount": "7"})  # the same revision again
    gm.post("/do/ledger.add", FINE, 409, guards=drawn)


def test_real_dice_are_typed_into_the_preview(gm):
    page = gm.post("/do/contract.add", {"_preview": "yes"}, 200).text
    key = next(name for name in filled(page) if name.startswith("_roll:") and "mission" in name)
    assert "cannot show 99" in words(gm.post("/do/contract.add", {key: "99"}, 422).text)
    gm.post("/do/contract.add", {key: "7"})
    (roll,) = (r for r in gm.desk.notice.rolls if r["origin"] == "typed")
    assert (f"_roll:{roll['key']}", roll["natural"]) == (key, 7)


def test_ids_are_picked_by_name(gm):
    page = gm.get("/do/unit.assign?unit=locust-lct-1v").text
    assert '<option value="locust-lct-1v" selected>Locust LCT-1V (Pilar Ochoa)' in page
    assert options(page, "lance") == {
        "anvil": "Anvil Lance",
        "dagger": "Dagger Lance",
        "none": "None",
    }
    assert len(options(page, "pilot")) == 8 + 1
    techs = options(gm.get("/do/unit.repair").text, "tech")
    assert list(techs) == ["greta-kessler", "omar-diallo", "rhys-keane"]


def test_the_toe_swaps_pilots_and_sets_roles(gm):
    row = {"unit": "locust-lct-1v", "swap": "yes", "pilot": "wei-tamura", "lance": ""}
    gm.post("/do/unit.assign", row)
    gm.post("/do/unit.assign", row | {"pilot": "", "lance": "anvil"})
    gm.post("/do/lance.role", {"lance": "dagger", "role": "scout"})
    locust, valkyrie = (gm.company.units[key] for key in ("locust-lct-1v", "valkyrie-vlk-qa"))
    assert (locust.pilot, locust.lance, valkyrie.pilot) == ("wei-tamura", "anvil", "pilar-ochoa")
    assert gm.company.lances["dagger"].role == "scout"


def test_any_shape_of_argument_has_a_widget_and_reads_back():
    class Odd(Arguments):
        side: Literal["left", "right"]
        wear: list[Damage] = Field(default_factory=list)
        stakes: Annotated[dict[str, Decimal], Shown("NAME=N")] = Field(default_factory=dict)
        words: list[str] = Field(default_factory=list)
        loud: bool = True
        quick: bool = False

    fields = fields_of("odd.one", Odd, None)
    assert [f.widget for f in fields] == ["choice", "ticks", "pairs", "lines", "choice", "tick"]
    sent = {"side": "left", "wear": ["light", "heavy"], "stakes": "Ivo = 5\r\n\r\nWei=2"}
    values = Values(sent | {"words": "one\r\ntwo", "loud": "no", "quick": "yes"})
    assert Odd.model_validate(read_form(fields, values)) == Odd(
        side="left",
        wear=["light", "heavy"],
        stakes={"Ivo": 5, "Wei": 2},
        words=["one", "two"],
        loud=False,
        quick=True,
    )


def test_the_gm_picks_which_company_acts(gm):
    gm.post("/do/company.add", {"name": "Ravens", "cash": "100"})
    assert 'href="/do/ledger.add?as=ravens"' in gm.get("/money?as=ravens").text
    assert gm.post("/do/ledger.add?as=ravens", FINE).location == "/money?as=ravens"
    campaign = gm.campaign
    assert [campaign.cash(each) for each in campaign.companies.values()] == [4_000_000, -900]
    assert RAID not in options(gm.get("/do/contract.sign?as=ravens").text, "offer")


def test_an_option_is_switched(gm):
    assert "on" in options(gm.get("/do/options").text, "enemy-vehicles")
    assert "maybe" in gm.post("/do/options", {"enemy-vehicles": "maybe"}, 422).text
    gm.post("/do/options", {"enemy-vehicles": "on"})
    assert gm.campaign.options["enemy-vehicles"] == "on"


def test_a_refused_founding_keeps_its_roster(tmp_path):
    gm = Sitting(tmp_path)
    assert gm.get("/toe", 302).location == "/"
    form = {"name": "Wolves", "cash": "plenty", "_file": upload("our.csv", ROSTER.read_bytes())}
    page = gm.post("/do/new", form, 422).text
    page = gm.post("/do/new", filled(page) | {"cash": "5"}, 200).text  # with the roster's reading
    gm.post("/do/new", filled(page))
    assert (gm.cash, gm.company.leader.name, len(gm.company.units)) == (5, "Mara Voss", 8)


def test_a_bad_roster_is_named_with_its_line(tmp_path):
    form = {"_file": upload("our.csv", b"name,gunnery,piloting\nIvo,good,5\n")}
    assert "<code>our.csv, line 2</code>" in Sitting(tmp_path).post("/do/new", form, 422).text


@needs_typesetter
def test_a_mekhq_save_becomes_a_campaign_and_its_archive_restores(tmp_path):
    gm, later = Sitting(tmp_path / "first"), Sitting(tmp_path / "second")
    assert "No file is chosen" in gm.post("/do/import.mekhq", status=422).text
    gm.post("/do/import.mekhq", {"_file": upload("старый.cpnx", SAVE.read_bytes())})
    assert gm.company.name in words(gm.get("/").text)
    archive = gm.get("/papers/archive.pdf?for=gm").data
    later.post("/do/restore", {"_file": upload("archive.pdf", archive)})
    assert later.campaign == gm.campaign


def test_the_demo_leaves_the_folder_free(tmp_path, monkeypatch):
    monkeypatch.setattr("kitgen.app.founding.demo._MONTHS", 1)
    gm = Sitting(tmp_path)
    gm.post("/do/demo")
    assert "Lodestar Company" in gm.get("/").text
    gm.post("/leave-demo")
    assert "no campaign in this folder" in gm.get("/").text


def test_a_forecast_is_played_on_request_and_shown_beside_its_offer(gm):
    gm.post("/do/contract.add", {"mission": "recon-raid", "months": "1", "jumps": "0"})
    gm.post("/forecast", {"offer": "offer-3025-01-3", "runs": "10"})
    gm.desk.forecasting.join()
    assert gm.get("/forecast").json == {"running": False, "done": 10}
    page = words(gm.get("/offers").text)
    assert "Profit, on one scale Not forecast Not forecast Success" in page
    assert "Runs 10 " in page


def test_a_table_shows_its_odds_and_takes_real_dice(gm):
    (gm.folder / "house/own.yaml").write_text(
        "house.omens:\n  title: Omens\n  dice: 2d6\n  rows: {2-6: Ill, 7: Mixed, 8-12: Fair}\n"
    )
    page = words(gm.get("/tables/house.omens?_roll=yes&own_dice=6&own_modifier=1").text)
    assert "Rolled 6, making 7 this roll is not saved Mixed" in page
    page = words(gm.get("/tables/house.omens").text)
    assert "2–6 Ill 41.7% 7 Mixed 16.7% 8–12 Fair 41.7%" in page  # 15, 6 and 15 of 36
    page = words(gm.get("/tables/house.omens?own_modifier=3").text)
    assert "2–6 Ill 8.3% 7 Mixed 8.3% 8–12 Fair 83.3%" in page  # the dice show 2-3, 4 and 5-12
    assert "cannot show 13" in gm.get("/tables/house.omens?_roll=yes&own_dice=13", 422).text


def test_an_admins_negotiation_puts_a_reroll_beside_the_clause(gm):
    assert "Reroll" not in words(gm.get("/offers").text)
    gm.post("/do/person.set", {"person": "luka-horvath", "negotiation": "1"})
    assert words(gm.get("/offers").text).count("Reroll 1 left") == 2
    gm.post("/do/contract.negotiate", {"offer": RAID, "clause": "command"})
    assert gm.campaign.contracts[RAID].rerolls_used == {"command": 1}


def test_a_pack_is_switched_on_and_brings_its_tab(gm):
    gm.post("/pack/keep/on")
    assert 'href="/stores"' in gm.get("/").text
    gm.post("/pack/keep/off")
    gm.get("/stores", 404)
