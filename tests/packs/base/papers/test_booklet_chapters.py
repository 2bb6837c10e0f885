"""What a chapter can say, how later chapters edit earlier ones, and the book's editions."""

import re
from dataclasses import replace
from datetime import date
from decimal import Decimal

import pytest
from bs4 import BeautifulSoup

from kitgen.model.errors import KitgenError
from kitgen.packs.base.papers.booklet.view import booklet_view
from kitgen.render.html import markup
from kitgen.rules.figures import Listing
from kitgen.rules.formulas import Formulas
from kitgen.rules.rulebook import Chapter
from kitgen.storage.pack_data import load_rules
from kitgen.views.request import Request
from tests.views import books

TABLES = """\
camp.offers:
  title: Offers
  source: An old sheet
  status: reconstructed
  note: The column had spilled.
  dice: 1d6
  modifiers:
    rating: {label: Rating, values: {A: 0, B: -1, D: -3}}
    hall: {label: Hiring hall, value: 1}
  rows: {..0: none, 1..5: one, 6..: two}
camp.rates:
  title: Rates
  rows: {advance: {value: 0.25}, guards: {value: 3}}
camp.terms:
  title: Terms
  rows: {raid: {pay: 2, risk: -1}, siege: {pay: 3, risk: 0}, clan: {pay: 9, risk: 4}}
camp.months:
  title: Months
  rows: {raid: {value: 3}, siege: {value: 12}}
"""


@pytest.fixture(scope="module")
def book(tmp_path_factory):
    """Prints chapters as if a pack shipped them, and those named `house_...` as the group's."""
    house = tmp_path_factory.mktemp("house")
    (house / "camp.yaml").write_text(TABLES)
    loaded = load_rules(["base"], house=house)
    ids = re.findall(r"(?m)^(\S+):", TABLES)
    tables = {key: replace(loaded.table(key), is_house=False) for key in ids}

    def page(part=None, *, campaign=None, figures=None, **texts):
        chapters = {}
        for name, text in texts.items():
            key = name.removeprefix("house_")
            whole = f"# {key.title()}\n{text}"
            chapters[key] = Chapter(key, whole, f"{name}.md", key != name, chapters.get(key))
        rules = replace(
            loaded,
            tables=tables,
            load_chapters=lambda: list(chapters.values()),
            formulas=Formulas(figures=figures or {}),
        )
        view = booklet_view(Request(rules, campaign, None, "players", subject=part))
        html = markup("base/booklet.html", view)
        assert set(re.findall(r'href="#(.*?)"', html)) <= set(re.findall(r' id="(.*?)"', html))
        return BeautifulSoup(html, "html.parser")

    return page


def words(page):
    return " ".join(" ".join(band.get_text() for band in page.select(".band")).split())


def titles(page):
    return [
        h1.get_text() for h1 in page.select(".opens h1") if h1.text not in ("Contents", "Index")
    ]


def cells(page):
    return [
        [cell.get_text().strip() for cell in row.find_all(True, recursive=False)]
        for row in page.select("tr")
    ]


@pytest.mark.parametrize(
    ("typed", "printed"),
    [
        ("[[value camp.rates.advance as percent]]", "25%"),
        ("[[value camp.rates.guards as words]]", "three"),
        ("[[value camp.terms.raid.pay as signed]]", "+2"),
        ("One. [[rule a.b]] [[stated camp.rates]]\nTwo.", "One. Two."),
        ("Ours\n[[if table no.such]]\n[[value no.such.row]]\n[[table no.such]]\n[[end]]", "Ours"),
        ("[[dice camp.offers]]", "1d6"),
        ("[[list camp.offers]]", "0 or less None, 1–5 One, 6 or more Two"),
        ("[[list camp.terms.pay without clan]]", "Raid 2, Siege 3"),
        ("[[modifiers camp.offers]]", "Rating B −1, D −3; Hiring hall +1"),
        ("[[modifiers camp.offers.hall]]", "+1"),
        ("Old\n[[if year 3050..]]\nClans\n[[else]]\nHouses\n[[end]]", "Old Houses"),
        ("[[if not pack camops]]\nOurs\n[[end]]", "Ours"),
    ],
)
def test_a_table_becomes_a_sentence(book, typed, printed):
    page = book(work=typed)
    assert (words(page), page.find("br")) == (printed, None)


def test_only_a_table_that_is_quoted_whole_counts_as_printed(book):
    work = "[[list camp.offers]] [[value camp.rates.guards]] [[stated camp.term*]]"
    page = book("other-tables", work=work)
    assert [title.text for title in page.select(".sheet .title")] == ["Rates", "Months"]
    link = book(work=work, pay="See [[ref camp.offers]].").select_one("[data-page]")
    assert link.text == "chapter\xa01"


def test_tables_are_trimmed_and_set_side_by_side_with_no_cell_of_0(book):
    assert cells(book(work="[[table camp.terms + camp.months without clan pay]]")) == [
        ["", "Risk", "Months"],
        ["Raid", "−1", "3"],
        ["Siege", "–", "12"],
    ]


def test_ids_and_notes_on_sources_are_in_an_appendix_alone(book):
    work = "[[table camp.offers]]"
    assert not re.search(r"camp\.|spilled|old sheet", words(book(work=work)))
    note = "An old sheet. Uncertain reading. The column had spilled."
    assert ["1.1", "Offers", "camp.offers", note] in cells(book("appendices", work=work))


def test_odds_are_for_the_companys_own_rating(book):
    work = "[[table camp.offers odds]]"
    rated = book(work=work, campaign=books.live(date(3025, 1, 1)))
    # At D the die gives −2 to 3: three faces bring no offer, and none brings two.
    assert [row[2] for row in cells(rated)] == ["Odds", "3/6", "3/6", "–"]
    assert "your rating of D (−3)" in words(rated)
    assert "Odds" not in words(book(work=work))


PARTS = {
    "work": "Roll [[ref camp.rates]], [[ref camp.terms]] and [[ref ships]].\n"
    "[[gm]]\nLie.\n[[table camp.rates]]\n[[end]]\n[[table camp.offers]]",
    "ships": "[[appendix]]\n[[table camp.terms]]",
    "enemy": "[[gm]]\nAmbush them.\n[[end]]",
}


@pytest.mark.parametrize(
    ("part", "chapters"),
    [
        (None, ["Work", "Enemy"]),
        ("players", ["Work"]),
        ("Appendices", ["Ships", "Other tables", "Notes and sources"]),
        ("everything", ["Work", "Enemy", "Ships", "Other tables", "Notes and sources"]),
        *((typed, ["Enemy"]) for typed in ("2", "02", "Chapter 2", "ENEMY", "ene")),
        *((typed, ["Ships"]) for typed in ("a", "Appendix A", "ships")),
    ],
)
def test_the_book_is_printed_in_parts(book, part, chapters):
    assert titles(book(part, **PARTS)) == chapters


def test_a_house_chapter_may_have_the_name_of_an_edition_or_appendix(book):
    texts = {"work": "Ours.", "house_players": "Who plays.", "house_notes": "Ours too."}
    assert titles(book(**texts)) == ["Work", "Players", "Notes"]
    assert titles(book("2", **texts)) == ["Players"]
    assert titles(book("notes", **texts)) == ["Notes"]


def test_every_edition_has_the_same_numbers_and_says_where_the_rest_is(book):
    text = words(book("players", **PARTS))
    assert "table 1.1 of the GM’s edition, table A.1 of the appendices and appendix A." in text
    assert "1.2 Offers" in text
    assert "Lie." not in text


@pytest.mark.parametrize("typed", ["3", "0", "dragons", "../x", "9" * 5000, "?"])
def test_an_unknown_chapter_is_refused_with_those_that_there_are(book, typed):
    with pytest.raises(KitgenError, match="no chapter") as refusal:
        book(typed, **PARTS)
    assert "1 Work; 2 Enemy; A Ships" in refusal.value.problems[0].fix


WORK = (
    "Seek work.\n\n[[section pay]]\nPay is low.\n[[table camp.rates]]\n[[end]]\n\n"
    "See [[ref pay]] and [[ref camp.rates]]."
)


def test_a_pack_replaces_a_section_and_its_tables_go_with_it(book):
    texts = {"work": WORK, "rich": "[[replace pay]]\nPay is high.\n[[end]]"}
    assert titles(book(**texts)) == ["Work"]
    assert words(book(**texts)) == "Seek work. Pay is high. See chapter 1 and Rates, not in use."
    assert "Rates" not in words(book("appendices", **texts))


def test_what_is_removed_leaves_no_broken_reference(book):
    page = book(
        work=WORK,
        terms="[[table camp.terms]]\nSee [[ref work]], [[ref pay]] and [[page camp.terms]].",
        lean="[[remove work camp.ter*]]",
    )
    assert words(page) == "See Work, not in use, Pay, not in use and Terms, not in use."


@pytest.mark.parametrize("name", ["house_work", "house_pay"])
def test_a_house_chapter_replaces_a_chapter_or_section_and_keeps_its_tables(book, name):
    text = words(book(work=WORK, last="See [[ref pay]].", **{name: "Our way."}))
    assert "Pay is low" not in text
    assert re.search(r"Our way\. \d\.1 Rates", text)
    assert "not in use" not in text


def test_a_chapter_moves_behind_another(book):
    assert titles(book(one="A.", two="B.", late="[[after one]]\nC.")) == ["One", "Late", "Two"]


def test_an_example_takes_its_figures_from_the_rules_in_force(book):
    def offer(rules, year):
        pay = 1_000_000 * rules.number("camp.rates", "advance")
        return {
            "advance": pay,
            "fee": Decimal("1234.5"),
            "units": Listing("Units", ["Year"], [[str(year)]]),
        }

    def impossible(rules, year):
        raise KitgenError("No such mission.", "Add it.")

    work = (
        "[[example Pay]]\n[[figure offer.advance]] less [[figure offer.fee]].\n[[end]]\n"
        "[[example Lost]]\nNever [[figure other.pay]].\n[[end]]\n[[listing offer.units]]"
    )
    page = book(work=work, figures={"offer": offer, "other": impossible})
    assert words(page).startswith("Example Pay 250,000 less 1,234.50. 1.1 Units")
    assert cells(page) == [["Year"], ["3025"]]


@pytest.mark.parametrize(
    ("typed", "says"),
    [
        ("[[remove wrok]]", "Did you mean 'work'?"),
        ("[[replace nothing]]\n[[end]]", "no chapter or section 'nothing'"),
        ("[[table camp.terms without clans]]", "Did you mean 'clan'?"),
        ("[[table camp.terms odd]]", "Did you mean 'odds'?"),
        ("[[value camp.rates.guards as word]]", "Did you mean 'words'?"),
        ("[[if year soon]]\n[[end]]", "not a span of years"),
        ("[[gm]]\n[[else]]\n[[end]]", "no [[if]] before it"),
        ("[[card A]]\n[[box B]]\n[[end]]\n[[end]]", "cannot stand in another"),
        ("[[blank wide]]", "millimetres"),
        ("[[stated camp.rate]]", "Did you mean 'camp.rates'?"),
        ("[[dice camp.rates]]", "has no dice"),
    ],
)
def test_a_mistake_is_refused_at_its_line(book, typed, says):
    with pytest.raises(KitgenError, match=re.escape(says)) as refusal:
        book(work="Text.", house_ours=typed)
    (problem,) = refusal.value.problems
    assert (problem.file, problem.line in (2, 3)) == ("house_ours.md", True)
