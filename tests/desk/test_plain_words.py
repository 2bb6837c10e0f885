"""No page speaks as the terminal does, every tab shows a state, and every remedy is a link."""

import re
from fnmatch import fnmatchcase
from pathlib import Path

import pytest

import kitgen
from kitgen.app.for_desk.choices import desk_parts
from kitgen.app.outcome import Handling
from kitgen.app.play.changes import advance
from kitgen.desk.remedies import worded
from kitgen.desk.state import opened
from kitgen.model.messages import Command, Message, by_id
from kitgen.packs import declared_by, pack_code
from kitgen.rules.rulebook import Rules
from kitgen.storage.pack_data import shipped_packs
from tests.desk.plain_words import GAMES, faults_in, kinds_for, lines_of, pages, played
from tests.desk.sitting import RAID, filled, words
from tests.desk.touring import links
from tests.sweeps import swept

DAYS = 50  # long enough for a contract and a closed month


def tabs_of(gm):
    lists = re.findall(r'<ul class="(?:tabs|asides).*?</ul>', gm.get("/").text, re.S)
    return [links(each) for each in lists]


def own_commands(game):
    packs = {"atb": ["base", "atb"], "chaos-cards": ["chaos"]}.get(game, [game])
    return {each.id for p in map(pack_code, packs) for each in (*p.actions, *p.listings)}


@pytest.mark.parametrize("game", swept(GAMES, "atb", "chaos-cards", "coopers"))
def test_no_page_has_terminal_words_or_raw_ids(tmp_path, game):
    gm, own = played(tmp_path / "wolves", game, DAYS), own_commands(game)

    def wanted(address):
        """Each pack's forms and lists are read in its own game."""
        _, kind, name, *_ = [*re.split(r"[/?]", address), ""]
        if kind in ("do", "list"):
            return name in own or game == "atb"
        return not (kind == "pack" or (kind == "tables" and (name or game != "atb")))

    kinds, read = kinds_for(gm), dict(pages(gm, wanted=wanted))
    assert {"/log/2", "/players/"} & read.keys()
    faults = {line: at for at, page in read.items() for _, _, line in faults_in(page, kinds)}
    assert not faults, "\n".join(f"{at}: {line}" for line, at in faults.items())


@pytest.mark.parametrize(
    "said",
    [
        "Use 'kitgen unit set'.",
        "Give --tons.",
        "Try UNIT.",
        "It breaks contract.negotiation.",
        "Signed offer-3025-01-2.",
        "Repaid loan-1.",
        "The locust-lct-1v",
        "repair_cost",
        "Decimal('3')",
        "Undo battle report",
        "Unit: sell",
    ],
)
def test_the_reader_knows_each_kind_of_fault(gm, said):
    assert list(faults_in(f"<p>{said}</p>", kinds_for(gm)))


def test_every_command_has_a_title_of_its_own():
    titles = {}
    for pack in shipped_packs():
        declared = declared_by(pack, "desk", "DESK")
        titles[pack] = set(declared.titles if declared else ())
    for pack in shipped_packs():
        code = pack_code(pack)
        ids = {each.id for each in (*code.actions, *code.listings) if not each.replaces}
        assert ids - titles[pack] - titles["base"] == set(), pack


@pytest.mark.parametrize("game", GAMES)
def test_every_tab_of_a_new_campaign_says_something(tmp_path, game):
    gm = played(tmp_path / "wolves", game, 0)
    large, small = tabs_of(gm)
    assert len(large) <= 12
    for address in (a for a in large + small if not a.startswith(("/tables", "/papers"))):
        page = gm.get(address).text.partition("<main")[2]
        assert re.search('<table|<dl class="facts|class="(nothing|dim|lines|note)', page), address
        assert "There are none." not in page, address
        assert 'role="alert"' not in page, address


def test_an_empty_list_offers_the_obvious_button(tmp_path):
    page = played(tmp_path / "wolves", "coopers", 0).get("/missions").text
    assert re.search(r'No mission is posted\.</span>\s*<a [^>]*href="/do/mission.draw', page)


def test_a_table_that_acts_names_its_contract(tmp_path):
    page = words(played(tmp_path / "wolves", "salt-road", 0).get("/story").text)
    assert "after a victory, during Salt Road." in page


@pytest.mark.parametrize("game", ["chaos", "alpha-strike"])
def test_a_table_is_left_out_only_if_play_never_reads_it(tmp_path, monkeypatch, game):
    read, look_up = set(), Rules.table
    monkeypatch.setattr(Rules, "table", lambda rules, key: read.add(key) or look_up(rules, key))
    gm = played(tmp_path / "wolves", game, 0)
    advance(gm.folder, Handling(), days=120, auto=True)
    now = gm.desk.watch.open()
    unused = desk_parts(now).unused_tables
    hidden = {key for key in now.session.rules.tables if any(fnmatchcase(key, u) for u in unused)}
    assert hidden
    assert "auto.odds" in read  # so a battle was fought
    assert not hidden & read
    assert not {f"/tables/{key}" for key in hidden} & set(links(gm.get("/tables").text))


def test_a_tracks_page_offers_the_choice_of_force_once(tmp_path):
    gm = played(tmp_path / "wolves", "chaos", 0)
    gm.post("/do/battle.add")
    (track,) = gm.campaign.battles
    assert gm.get(f"/list/battle.show?subject={track}").text.count("Choose the force<") == 1


def test_each_applicant_is_chosen_from_its_own_row(tmp_path):
    gm = played(tmp_path / "wolves", "coopers", 1)
    gm.post("/do/mission.post", {"title": "Convoy", "value": "5000"})
    mission = re.search(r"subject=(\w+)[^>]*>Convoy<", gm.get("/missions").text)[1]
    gm.post("/do/mission.apply?as=red-ravens", {"mission": mission, "ask": "4000"})
    page = gm.get(f"/list/mission.show?subject={mission}").text
    assert re.search(r'Red Ravens</td>.*href="/do/mission.negotiate\?for=red-ravens', page)


def test_switching_company_keeps_the_page_but_not_anothers_record(gm):
    assert "Add a company" not in lines_of(gm.get("/people").text)
    gm.post("/do/company.add", {"name": "Ravens"})
    for page, switched in [
        ("/people", "/people?as=ravens"),
        ("/money?month=3025-01", "/money?month=3025-01&as=ravens"),
        ("/list/unit.show?subject=locust-lct-1v", "/toe?as=ravens"),
    ]:
        bar = re.search(r'<div class="tools companies".*?</div>', gm.get(page).text, re.S)[0]
        assert links(bar)[1:] == [switched, "/do/company.add"]
        gm.get(switched)


def test_undo_and_the_log_give_a_change_its_title(gm):
    gm.post("/do/ledger.add", {"amount": "5", "memo": "Tip"})
    assert "Undo “Enter income or a cost”" in words(gm.get("/").text)
    assert "Enter income or a cost 1 Jan 3025" in words(gm.get("/log").text)
    gm.post("/undo")
    assert "Took back “Enter income or a cost”." in words(gm.get("/").text)


def test_an_older_copy_of_the_file_can_be_kept_from_the_desk(gm):
    path = gm.folder / "campaign.yaml"
    older = path.read_bytes()
    gm.post("/do/ledger.add", {"amount": "5", "memo": "Tip"})
    path.write_bytes(older)
    assert {"/back/redo", "/back/keep"} <= set(links(gm.get("/", 422).text))
    gm.post("/back/keep", filled(gm.get("/back/keep").text))
    assert gm.cash == 4_000_000
    gm.get("/")


def test_a_record_goes_by_its_id_in_the_terminal_and_by_its_name_on_a_page(gm):
    message = Message("Send {} to {big-battle|a big battle}.", by_id("li-na", "<Li Na>"))
    assert message == "Send li-na to big-battle."
    with gm.client.application.test_request_context():
        assert worded(message) == "Send &lt;Li Na&gt; to a big battle."
        title = opened().campaign.contracts[RAID].title
        assert worded(f"{RAID} is only an offer.") == f"{title} is only an offer."
        assert worded("offer-3020-01-1 has lapsed.") == "The offer has lapsed."
        assert worded("A hit-and-run (tier-2).") == "A hit-and-run (tier-2)."


def test_every_command_that_a_message_suggests_is_a_link(gm):
    """Of those that belong to no pack, since a pack's own have a form or a list."""
    code = [p for p in Path(kitgen.__file__).parent.rglob("*.py") if "cli" not in p.parts]
    named = {key for p in code for key in re.findall(r'Command\("([\w.-]+)"', p.read_text("utf-8"))}
    named -= {each for game in GAMES for each in own_commands(game)}
    beginnings = {"new", "restore", "import.mekhq"}  # for which the folder must be empty
    for key in named:
        with gm.client.application.test_request_context():
            opened()
            said = worded(Message("{}", Command(key)))
        assert "empty folder" in said if key in beginnings else links(said), key
        for address in links(said):
            assert gm.client.get(address).status_code in (200, 422), address
