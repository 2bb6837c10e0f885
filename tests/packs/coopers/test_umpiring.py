"""Four companies on disk, through the command line."""

import shutil
from datetime import date
from io import BytesIO

import pytest
from pypdf import PdfWriter

from kitgen.app.printing.reprinting import Reprinter
from kitgen.app.printing.sets import jobs_for
from kitgen.app.requests import request_for
from kitgen.app.session import open_session
from kitgen.packs.coopers.state import standing_of
from tests.cli.running import Shell, found_wolves
from tests.packs.coopers.world import World
from tests.render.reading import needs_typesetter

COMPANIES = ("wolves", "bears", "crows", "drakes")


@pytest.fixture(scope="module")
def founded(tmp_path_factory):
    """On 14 January, with two missions and two TUs on the boards."""
    parent = tmp_path_factory.mktemp("coopers")
    Shell(parent)("new wolves --pack coopers --seed 1 --date 3025-01-14")
    kitgen = Shell(parent / "wolves")
    for name in COMPANIES[1:]:
        kitgen(f"company add {name.title()}")
    kitgen("orders enter --buy cmc=Wasp --company wolves")
    kitgen("company arrive")
    kitgen("mission post Raid --value 7654 --on 3025-02-10")
    kitgen("mission post Siege --value 9000 --on 3025-02-20")
    kitgen("wire add infantry --name Guards")
    kitgen("wire add tank-crew --name Aces")
    return kitgen


@pytest.fixture
def copy(founded, tmp_path):
    return lambda name="copy": Shell(shutil.copytree(founded.folder, tmp_path / name))


def scheme(kitgen, company, price):
    """All that a company can do without the others' knowing."""
    orders = f"--ask m1={price} --bid w1={price // 100} --buy titan=Atlas --notes Plots"
    kitgen(f"orders enter {orders} --company {company}")
    kitgen(f"ledger add --amount -{price} --memo Bribes --company {company}")


def close_the_month(kitgen):
    kitgen("advance")
    kitgen("wire resolve")
    kitgen("supplier set titan --rating 10")
    kitgen("advance")


def views(kitgen, audience):
    session = open_session(kitgen.folder)
    request = request_for(session, audience)
    documents = [d for d in session.playbook.documents.values() if d.needs_campaign]
    editions = [(d, edition) for d in documents for edition in d.editions(request)]
    return {
        job.path.name: repr(job.view)
        for job in jobs_for(Reprinter(session), editions, ["html"], kitgen.folder)
    }


@pytest.fixture(scope="module")
def twins(founded, tmp_path_factory):
    """They differ in the secrets of the Drakes and the umpire, before and after a month's end."""
    pair = [
        Shell(shutil.copytree(founded.folder, tmp_path_factory.mktemp("twin") / "c")) for _ in "ab"
    ]
    scheme(pair[1], "drakes", 4321)
    pair[1]("supplier set meridian --rating 9")
    for kitgen in pair:
        scheme(kitgen, "wolves", 5000)
        close_the_month(kitgen)
        kitgen("wire add medical --name Medics")
    pair[1]("orders enter --bid w3=987 --company drakes")
    pair[1]("orders enter --ask m2=8765 --partner m2=wolves --company drakes")
    pair[1]("loan take 1000000 --company drakes")
    return pair


@pytest.mark.rules("coopers.secrecy")
def test_no_companys_pages_change_when_only_a_rivals_secrets_do(twins):
    for audience in ("players", *COMPANIES[:3]):
        before, after = (views(kitgen, audience) for kitgen in twins)
        assert before == after
        assert "3025-01-news.html" in before
        assert not any(secret in str(before) for secret in ("7,654", "7654", "4,321", "8,765"))
    for audience in ("drakes", "gm"):
        before, after = (str(views(kitgen, audience)) for kitgen in twins)
        assert ("8,765" in before, "8,765" in after) == (False, True)


@needs_typesetter
def test_a_companys_files_are_the_same_byte_for_byte(twins):
    def files(kitgen):
        for what in ("tonight --format html", "packet", "orders", "ledger 3025-01"):
            kitgen(f"print {what} --for wolves")
        return {name: data for name, data in kitgen.files().items() if name.startswith("output/")}

    before, after = map(files, twins)
    assert [name for name in before | after if before.get(name) != after.get(name)] == []
    assert any("packet-wolves" in name for name in before)
    assert not any(rival in name for name in before for rival in COMPANIES[1:])


def test_the_umpires_sheet_is_for_nobody_else(founded):
    assert "--for gm" in founded.refused("print umpire --for wolves")
    assert "--for" in founded.refused("print packet")
    assert "Leave out --company" in founded.refused("print packet --for bears --company wolves")


def fill(kitgen, what, answers):
    path = kitgen.folder.parent / "form.pdf"
    kitgen(f"print {what} --out '{path}'")
    writer = PdfWriter(clone_from=BytesIO(path.read_bytes()))
    writer.update_page_form_field_values(None, answers)
    writer.write(path)
    return f"--from '{path}'"


def test_a_filled_order_form_a_yaml_file_and_flags_give_one_campaign(copy, tmp_path):
    typed, filed, written = copy("typed"), copy("filed"), copy("written")
    typed(
        "orders enter --company wolves --ask m1=8000 --partner m1=Bears --bid w2=900 "
        "--regular tank-crew=2 --buy 'cmc=2 x Vedette, SRM 6' --advert wasp-wsp-1a=700"
    )
    answers = {
        "ask:m1": "8,000 Cr",
        "partner:m1": "Bears",
        "bid:w2": " 900",
        "regular:tank-crew": "2",
    }
    answers |= {"buy:cmc": "2 x Vedette, SRM 6", "advert:wasp-wsp-1a": "700"}
    form = fill(filed, "orders --for wolves", answers)
    assert "the command names 'bears'" in filed.refused(f"orders enter {form} --company bears")
    assert "'kitgen print tally' makes" in filed.refused(f"mission report {form}")
    filed(f"orders enter {form}")
    (tmp_path / "orders.yaml").write_text(
        "Company: Wolves\nask: {m1: 8000}\npartner: {m1: Bears}\nbid: {w2: 900}\n"
        "regular: {Tank crew: 2}\nbuy:\n  cmc: [2 x Vedette, SRM 6]\nadvert: {wasp-wsp-1a: 700}\n"
    )
    written(f"orders enter --from '{tmp_path / 'orders.yaml'}'")

    def campaign(kitgen):
        state = open_session(kitgen.folder).campaign
        standing_of(state.companies["wolves"]).forms_read = 0
        return state.model_dump()

    assert campaign(filed) == campaign(typed)
    assert typed.files() == written.files()
    assert len(filed.wolves["units"]) == 3
    assert "a repeat" in filed.refused(f"orders enter {form}")


def test_typed_orders_leave_the_form_that_a_player_holds_valid(copy):
    kitgen = copy()
    form = fill(kitgen, "orders --for wolves", {"bid:w2": "900", "repair:wasp-wsp-1a": "/Yes"})
    kitgen("orders enter --regular infantry=1 --company wolves")
    said = kitgen(f"orders enter {form}").stdout
    assert "Sealed: 900 Cr for Aces" in said
    assert "has no repair waiting" in said


def test_on_the_first_a_packet_holds_the_month_just_closed(twins):
    packet = views(twins[0], "wolves")["3025-02-packet-wolves.html"]
    assert packet.index("Ledger, January") < packet.index("Bribes") < packet.index("Ledger, Feb")


def test_the_toe_gives_the_packs_own_titles_and_pay(copy):
    kitgen = copy()
    kitgen("troop hire infantry --company wolves")
    kitgen("troop hire engineering --price 300 --reason Testing --company wolves")
    kitgen("unit set wasp --state heavy --company wolves")
    pages = views(kitgen, "wolves")
    toe = pages["3025-01-toe-wolves.html"]
    assert "salary=Decimal('30000.00')" in toe  # a tenth of 300 Cr
    assert "Regular engineering team" in toe
    assert "MechWarrior" not in toe
    assert "has_foot_troops=True" in toe
    assert "own=None" in pages["3025-01-repairs-wolves.html"]


def test_a_bad_line_names_its_place_and_refuses_the_whole_form(copy, tmp_path):
    kitgen = copy()
    kitgen("wire bid w1 --fee 4321 --company drakes")
    form = fill(
        kitgen, "orders --for bears", {"ask:m1": "9000", "bid:w1": "35001", "buy:cmc": "Tank"}
    )
    said = kitgen.refused(f"orders enter {form}")
    assert "form.pdf: W1 Fee, Cr: Open bids may not exceed cash" in said
    assert "S1 Items: There is no CMC item 'Tank'" in said
    assert not any(secret in said for secret in ("4,321", "Drakes"))

    path = tmp_path / "orders.yaml"
    path.write_text("company: bears\nbid:\n  w1: 700\n  w9: 700\n")
    assert "orders.yaml:4: There is no W9" in kitgen.refused(f"orders enter --from '{path}'")


def test_a_blank_order_form_comes_back_with_its_company_and_tags_written_in(copy):
    kitgen = copy()
    answers = {"company": "Wolves", "tag:bids_1": "W2", "bid:bids_1": "850"}
    answers |= {"tag:vehicles_1": "v1", "dealer:vehicles_1": "/Yes"}
    answers |= {"tag:suppliers_1": "S2", "buy:suppliers_1": "Bulldog"}
    said = kitgen(f"orders enter {fill(kitgen, 'orders --blank', answers)}").stdout
    assert "[Wolves] Sealed: 850 Cr for Aces" in said
    assert "533 Cr for the Wasp" in said  # 33% of 1,614
    assert "Ashgrove Motors answers" in said


@pytest.mark.rules("coopers.key-moments", "coopers.civilians")
def test_a_tally_sheet_carries_the_table_rules_and_comes_back(copy):
    kitgen = copy()
    kitgen("mission apply m2 --ask 9000 --company wolves")
    kitgen("mission negotiate m2 --company wolves")
    hints = kitgen("mission muster m2").stdout
    assert "print tally m2 --for wolves" in hints
    assert "mission resolve m2 --company wolves" in hints
    sheet = views(kitgen, "wolves")["3025-01-14-tally-m2-wolves.html"]
    assert "killed on 1–2 for artillery and 1 for other fire" in sheet
    assert "must bring evidence" in sheet

    answers = {"result": "/victory", "kills:afv": "3", "award:skill": "2", "misdeed:gossip": "1"}
    kitgen(f"mission report {fill(kitgen, 'tally --for wolves', answers)}")
    # 9 x 1.5 rounds to 14, and 3 + 2 - 1 more.
    assert kitgen.json("reputation list")[0] == {
        "id": "wolves", "honour": 18, "notoriety": 1, "next_point": 2
    }  # fmt: skip
    assert "3025-01-14-debrief-m2.html" in views(kitgen, "players")


def test_the_umpires_own_questions_name_no_company(copy):
    kitgen = copy()
    lines = kitgen("advance").stdout.splitlines()
    assert lines[-1].endswith("wire resolve")
    assert kitgen("status").stdout.count("Honour 0, Notoriety 0") == 4
    assert "waits for an answer" in kitgen.refused("pack off coopers")


def test_the_pack_switches_on_and_off_with_its_state_kept(tmp_path):
    kitgen = found_wolves(tmp_path)
    kitgen("pack on coopers")
    assert (kitgen.wolves["offers"], kitgen.wolves["rating"]) == ([], "C")
    kitgen("reputation set --honour 40")
    kitgen("pack off coopers")
    kitgen("advance --days 2")
    kitgen("pack on coopers")
    assert kitgen.json("reputation list")[0]["honour"] == 40
    assert [troop["category"] for troop in kitgen.json("troop list")][-2:] == [
        "tank-crew",
        "engineering",
    ]


def test_it_plays_unattended_across_a_reload(copy):
    kitgen = copy()
    for _ in range(2):
        kitgen("advance --auto --months 1")
    assert "balances" in kitgen("check").stdout
    fought = {name for name in views(kitgen, "players") if "debrief" in name}
    assert fought == {"3025-02-10-debrief-m1.html", "3025-02-20-debrief-m2.html"}


def test_a_refused_form_says_that_its_sound_lines_were_not_entered():
    refusal = World().refusal("orders.enter", regular={"infantry": 1}, bid={"w9": 100})
    assert "There is no W9" in refusal
    assert "None of these orders was entered" in refusal


def test_the_catalogues_give_the_set_up_rules_only_while_they_hold(copy):
    kitgen = copy()

    def catalogues():
        return views(kitgen, "players")["catalogues.html"]

    assert "20% off" in catalogues()
    assert "Before departure" not in catalogues()
    kitgen("advance")
    assert "Setting up" not in catalogues()
    kitgen("company add Eagles")
    assert "no weapon above grade 4. A further 25,000 Cr" in catalogues()


def test_a_mission_that_nobody_wants_asks_for_an_application_on_its_day():
    table = World()
    table.do("mission.post", title="Raid", value=1000, on="3025-01-03")
    table.advance(date(3025, 1, 4))
    first, *_ = table.campaign.prompts["m1"].answers.values()
    assert first.startswith("mission apply m1")
