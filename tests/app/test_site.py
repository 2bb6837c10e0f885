"""The players' site: what it tells them, what it must not, and how it fits a phone."""

import re
import shutil
from html import unescape
from urllib.parse import unquote

import pytest

from kitgen.api import Campaign
from kitgen.app.founding.new import add_company
from kitgen.app.outcome import Handling
from kitgen.app.printing.documents import print_document
from kitgen.app.session import open_session
from kitgen.model.villain import Villain
from tests.app.campaigning import SECRET, TERMS, TYPED, eventful
from tests.app.test_every_document import plant_secrets
from tests.desk.browsing import browser_page
from tests.render.phone import PHONE, too_wide


def site_of(session, folder, **asked):
    for slow in ("booklet", "reference"):  # which are the same for every campaign
        session.playbook.documents.pop(slow)
    paths = print_document(session, "kit", format="html", out=folder, **asked).paths
    return {path.name: path.read_text("utf-8").partition("</head>")[2] for path in paths}


def words(page):
    return " ".join(unescape(re.sub(r"<[^>]+>", " ", page)).split())


@pytest.fixture(scope="module")
def played(tmp_path_factory):
    """The campaign, the site's folder and its pages."""
    folder = tmp_path_factory.mktemp("site")
    eventful(folder / "wolves")
    (handouts := folder / "wolves/house/handouts").mkdir(exist_ok=True)
    (handouts / "welcome.md").write_text("---\ntitle: Welcome to Vega\n---\nCome at once.")
    (handouts / "later.md").write_text(f"---\ntitle: {SECRET}\nhold: 3030-01-01\n---\n{SECRET}")
    session = open_session(folder / "wolves")
    plant_secrets(session)
    company = session.campaign.find_company(None)
    for person in company.people.values():
        person.notes, person.xp = SECRET, 40 * person.is_officer
    company.villains["unmet"] = Villain(name=SECRET, reputation=SECRET)
    for villain in company.villains.values():
        villain.notes, villain.abilities = SECRET, [SECRET]
    return session, folder / "shared", site_of(session, folder / "shared")


def test_it_holds_no_secret_and_the_gms_text_stays_text(played):
    for name, page in played[2].items():
        assert SECRET not in name + page, name
        assert "<u>" not in page, name
    assert TYPED in words(played[2]["story.html"])


def test_the_home_page_leads_to_every_page_and_no_link_is_dead(played):
    pages = played[2]
    links = {
        name: {unquote(to) for to in re.findall(r'<a [^>]*?href="([^"#]+)', page)}
        for name, page in pages.items()
    }

    assert links["index.html"] == pages.keys()
    assert all("index.html" in to and to <= pages.keys() for to in links.values())


def test_it_tells_the_story_and_what_is_next(played):
    session, _, pages = played
    campaign, home = session.campaign, words(pages["index.html"])
    books = [*map(session.history.month, session.history.months()), campaign]
    battles = [battle for each in books for battle in each.battles.values()]
    waiting = next(battle for battle in battles if battle.is_waiting)
    amended = [battle for battle in battles if battle.result][-1]

    assert f"ictory at {amended.name}" in words(pages["story.html"])
    assert f"Defeat at {amended.name}" not in words(pages["story.html"])
    assert waiting.name in home.partition("What is next")[2].partition("Decisions to make")[0]
    assert f"{campaign.cash(campaign.find_company(None)):,.2f}" in home
    assert "Welcome to Vega" in home


def test_each_character_has_a_page_with_their_machine_and_their_battles(played):
    session, _, pages = played
    company = session.campaign.find_company(None)
    books = [*map(session.history.month, session.history.months()), session.campaign]
    fought = {key: b for each in books for key, b in each.battles.items() if b.result}

    for key, person in company.people.items():
        if person.role.fights:
            page, unit = words(pages[f"{key}-character.html"]), company.unit_of(key)
            assert f"Gunnery {person.gunnery} Piloting {person.piloting} XP {person.xp}" in page
            assert unit is None or unit.name in page
            for battle in fought.values():
                was_there = any(each.pilot == key for each in battle.friends.values())
                assert (f"at {battle.name}" in page) == was_there


def test_each_contracts_opposing_commander_is_among_the_enemies(played):
    session, _, pages = played
    company = session.campaign.find_company(None)
    running = session.campaign.running_contract(company)
    (commander,) = (each for each in company.villains.values() if running.id in each.commands)

    assert commander.name in words(pages["enemies.html"])


def test_those_with_xp_to_spend_are_among_the_decisions(played):
    session, _, pages = played
    for person in session.campaign.find_company(None).people.values():
        is_listed = f"{person.name} has {person.xp} XP" in words(pages["decisions.html"])
        assert is_listed == person.is_officer


def test_among_rivals_a_company_sees_its_own_offers_and_nothing_of_the_other(tmp_path):
    campaign = Campaign.create(tmp_path / "war", name="Wolves", seed="1")
    add_company(tmp_path / "war", {"name": "Ravens"}, None, Handling())
    for company, world in (("wolves", "Zqwolfhome"), ("ravens", "Zqravenhome")):
        campaign.do("contract.add", company=company, **TERMS, world=world)
    session = open_session(tmp_path / "war")
    pages = site_of(session, tmp_path / "wolves", audience="wolves")
    ours, theirs = (
        {person.name for person in company.people.values()}
        for company in session.campaign.companies.values()
    )

    assert "Zqwolfhome" in pages["decisions.html"]
    for name, page in pages.items():
        assert not [w for w in ("Zqravenhome", "Revision", *theirs - ours) if w in page], name


@pytest.mark.skipif(not shutil.which("chromium"), reason="Chromium is not installed")
def test_the_widest_pages_fit_a_phone(played):
    """benchmarks/phone.py measures every kind of page, in each rule set."""
    pytest.importorskip("playwright", reason="Playwright is not installed")
    pages = [*played[1].glob("*-ledger.html"), *played[1].glob("*-toe.html")]
    pages += [played[1] / "index.html"]
    with browser_page() as page:
        page.set_viewport_size(PHONE)
        assert [(path.name, too_wide(page, path)) for path in pages] == [
            (p.name, []) for p in pages
        ]
