import re
from datetime import date

import pytest

from kitgen.model.errors import KitgenError
from kitgen.packs.base.papers.yearbook import yearbook_view, years
from tests.packs.atb.field.fighting import meet, on_contract
from tests.packs.atb.views.company_papers import MARKUP, amounts, between
from tests.packs.atb.views.histories import (
    fight,
    html_of,
    pass_quietly,
    pdf,
    request,
    stays_inside_the_margins,
    text_of,
)
from tests.playing import Table
from tests.render.reading import needs_typesetter, page_texts

STORY = "We went in at dawn, and nothing went to plan. " * 150


def a_year():
    """November and December: Pilot 2 is promoted between two battles, and dies in the second."""
    table, contract = on_contract(date(3025, 11, 7), months=6)
    wrecks = {"E1": "destroyed", "E2": "destroyed", "E3": "destroyed"}
    fight(table, "first", damage=wrecks, kills={"A1": 1, "A2": 2}, notes=STORY)
    table.company.people["alpha-pilot-2"].rank = 1
    pass_quietly(table, date(3025, 12, 6))
    fight(table, "second", "defeat", damage={"E1": "destroyed"}, kills={"A2": 1}, hits={"A2": 6})
    for number in range(50):
        table.turn.post(table.company, -100 - number, "other", f"Sundry {number}")
    pass_quietly(table, date(3026, 1, 2))
    return table, contract


def test_the_kill_board_and_the_roll_of_honour_follow_a_warrior_through_promotion():
    view = yearbook_view(request(a_year()[0], subject="3025"))

    best, second, *rest = view.aces
    assert best.name.endswith("Alpha-Pilot-2")
    assert (best.battles, best.kills, best.has_fallen) == (2, 3, True)
    assert (second.kills, [ace.kills for ace in rest], view.kills) == (1, [0, 0], 4)
    assert [(dead.name, dead.day) for dead in view.fallen] == [(best.name, date(3025, 12, 6))]
    assert view.departed == ()


def test_a_closed_year_reprints_identically_and_the_next_has_its_own_book():
    table, _ = a_year()
    before = html_of("yearbook", table, subject="3025")
    table.do("battle.amend", battle="first", kills={"A1": 0})
    pass_quietly(table, date(3026, 2, 2))

    assert html_of("yearbook", table, subject="3025") == before
    assert years(request(table)) == ["3025", "3026"]
    latest = yearbook_view(request(table))
    assert (latest.year, latest.battles, len(latest.contracts)) == (3026, (), 1)
    assert "The year to 30 Nov 3025" in text_of("yearbook", table, month="3025-11")
    with pytest.raises(KitgenError, match="no year '3024'"):
        html_of("yearbook", table, subject="3024")


def test_the_book_holds_no_secret_and_names_stay_text():
    table, contract = on_contract()
    table.company.name = table.company.people["alpha-pilot-1"].name = contract.world = MARKUP
    battle = fight(table, "first")
    battle.enemies["e1"].name = contract.secret.notes = "MARKER"
    table.campaign.battles[meet(table, key="second")].name = "MARKER"

    html = html_of("yearbook", table, audience="gm")

    assert "MARKER" not in html
    assert "<b>r&d" not in html.lower()
    assert MARKUP in text_of("yearbook", table)


def test_an_empty_year_says_so():
    text = text_of("yearbook", Table())

    assert "The company served no contract." in text
    assert "The company fought no battle." in text


@pytest.fixture(scope="module")
def book():
    table, _ = a_year()
    return table, pdf("yearbook", table, "letter", subject="3025")


def squeezed(text):
    return text.lower().replace(" ", "")


@needs_typesetter
def test_every_page_number_in_the_contents_and_timeline_is_true(book):
    table, document = book
    pages = page_texts(document)
    _, contents, timeline, *_ = map(squeezed, pages)
    headings = ["1timeline", "2contracts", "3battles", "4killboard", "5rollofhonour"]
    headings += ["6theyear’saccounts", "7ledgers"]

    for heading in headings:
        printed = re.search(rf"{heading}(\d)", contents)[1]
        assert heading in squeezed(pages[int(printed) - 1])
        assert int(printed) > 2
    for month in ("november3025", "december3025"):
        printed = re.search(rf"{month}(\d+)", contents)[1]
        assert f"{month}opening" in squeezed(pages[int(printed) - 1])
    battles = [battle for month in table.turn.closed_months for battle in month.battles.values()]
    for battle in battles:
        name = squeezed(battle.name)
        printed = re.search(rf"at{name},alphalance\.(\d)", timeline)[1]
        assert f"{battle.number}{name}" in squeezed(pages[int(printed) - 1])
    assert len(battles) == 2


@needs_typesetter
def test_the_ledgers_add_up_as_printed_under_repeated_headings(book):
    table, document = book
    pages = page_texts(document)
    summary = next(page for page in pages if "The year " in page and "November 3025" in page)
    figures = amounts(summary.partition("November 3025")[2])
    november, december, year = figures[:4], figures[4:8], figures[8:12]

    for opening, paid_in, paid_out, closing in (november, december, year):
        assert opening + paid_in - paid_out == closing
    assert (november[3], year[3]) == (december[0], table.campaign.ledger.opening["wolves"])
    assert year[2] == november[2] + december[2]
    continued = [page for page in pages if "Sundry" in page]
    assert len(continued) > 1
    assert all("inoutbalance" in squeezed(page) for page in continued)
    sundries = re.findall(r"Sundry \d+ ([\d.]+)", " ".join(continued))
    assert sum(amounts(" ".join(sundries))) == sum(range(100, 150))
    assert amounts(between(pages[-1], "Totals and balance", "Page")) == december[1:]


@needs_typesetter
def test_the_book_has_a_bare_cover_and_no_blank_or_overfull_page(book):
    _, document = book
    cover, *pages = page_texts(document)

    assert "Page" not in cover
    assert all(len(page) > 150 for page in pages)
    assert " ".join(pages).count("dawn") == 150
    assert stays_inside_the_margins(document)
