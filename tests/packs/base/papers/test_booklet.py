import re
from dataclasses import replace
from datetime import date
from itertools import product

import pytest

from kitgen.model.errors import KitgenError
from kitgen.packs.base.papers.booklet.outline import check_prose
from kitgen.packs.base.papers.booklet.view import booklet_view
from kitgen.render.html import web_page
from kitgen.render.paper import PAPERS
from kitgen.rules.rulebook import Chapter
from kitgen.storage.pack_data import load_rules
from kitgen.views.request import Request
from tests import playing
from tests.views import books

FINDS = """\
salvage.find:
  title: Battlefield finds
  dice: 2d6
  by: year
  columns:
    3000..3049: {..6: nothing, 7..11: parts, 12..: cache}
    3050..: {..5: nothing, 6..9: parts, 10..: omnipod}
salvage.fees:
  title: Fees
  rows: {crane: 1500, haulage: {label: Haulage by road, value: 25000}}
"""


@pytest.fixture
def housed(tmp_path):
    def rules(chapter=None, tables=FINDS, packs=("base",), **options):
        (tmp_path / "tables.yaml").write_text(tables)
        if chapter:
            (tmp_path / "text").mkdir(exist_ok=True)
            (tmp_path / "text" / "ours.md").write_text(f"# Ours\n{chapter}", encoding="utf-8")
        return load_rules(packs, house=tmp_path, options=options)

    return rules


@pytest.fixture(scope="module")
def shipped():
    return view_of(playing.rules())


def view_of(rules, year=None, part="everything"):
    campaign = books.live(date(year, 1, 1)) if year else None
    return booklet_view(Request(rules, campaign, None, "players", subject=part))


def sheets(view):
    return {sheet.id: sheet for chapter in view.chapters for sheet in chapter.sheets}


def rows(sheet):
    return [[cell.text for cell in row if not cell.bar] for g in sheet.grids for row in g.rows]


def prose(view):
    chapter = next(chapter for chapter in view.chapters if chapter.ref.title == "Ours")
    return "".join(block.markdown for block in chapter.blocks).strip()


def test_odds_are_the_ways_that_the_dice_can_fall(housed):
    totals = [a + b for a, b in product(range(1, 7), repeat=2)]
    low, middle = sum(t <= 6 for t in totals), sum(7 <= t <= 11 for t in totals)
    assert rows(sheets(view_of(housed()))["salvage.find"]) == [
        ["6 or less", "Nothing", f"{low}/36"],
        ["7–11", "Parts", f"{middle}/36"],
        ["12 or more", "Cache", "1/36"],
    ]


def test_only_the_campaigns_era_is_printed(housed):
    assert rows(sheets(view_of(housed(), 3055))["salvage.find"])[-1][:2] == [
        "10 or more",
        "Omnipod",
    ]
    rules = housed("[[tables rat.tables]]", packs=["atb"])
    for year, table in ((3025, "rat.davion-3000"), (3055, "rat.davion-3050")):
        assert [key for key in sheets(view_of(rules, year)) if "rat.davion" in key] == [table]


def test_tables_are_numbered_as_placed_and_the_rest_come_last(housed):
    view = view_of(housed("[[table salvage.fees]]"))
    found, titles = sheets(view), [chapter.ref.title for chapter in view.chapters]
    ours = titles.index("Ours") + 1
    assert titles[ours] == "House tables"
    assert found["salvage.fees"].ref.number == f"{ours}.1"
    assert found["salvage.find"].ref.number == f"{ours + 1}.1"


def test_amounts_share_a_column_and_are_grouped_alike(housed):
    assert rows(sheets(view_of(housed()))["salvage.fees"]) == [
        ["Crane", "1,500"],
        ["Haulage by road", "25,000"],
    ]


def test_a_replacement_keeps_the_number_and_is_marked_in_a_page_that_stands_alone(housed, shipped):
    table = "company.origin: {title: <Our> patrons, replaces: true, dice: 1d6, rows: {1..6: x}}"
    view = view_of(housed(tables=table, packs=["atb"]))
    html = web_page("base/booklet.html", view, PAPERS["a4"])

    ours, usual = sheets(view)["company.origin"], sheets(shipped)["company.origin"]
    assert ours.ref.number == usual.ref.number
    assert (usual.is_house, ours.is_house) == (False, True)
    assert html.count("Our house rule: replaces the usual table") == 1
    assert "<Our>" not in html
    assert not re.search(r"\[\[|src=|<link|url\(\"(?!data:)", html)
    assert set(re.findall(r'href="#(.*?)"', html)) <= set(re.findall(r' id="(.*?)"', html))


def test_prose_sends_the_reader_to_a_house_table_that_lacks_what_it_quotes(housed):
    chapter = Chapter("ours", "# Ours\nPay [[value salvage.fees.tolls]].", "data/ours.md")
    view = view_of(replace(housed(), load_chapters=lambda: [chapter]))
    assert prose(view) == "Pay (see [table\xa02.2](#table-2-2))."


def test_prose_quotes_and_links_tables_and_hides_rule_ids(housed):
    chapter = "Pay [[value salvage.fees.haulage]]\n[[rule a.b c.d]]\nby [[ref salvage.fees]].\n"
    view = view_of(housed(f"{chapter}[[table salvage.fees]]"))
    ref = sheets(view)["salvage.fees"].ref
    assert prose(view) == f"Pay 25,000\nby [table\xa0{ref.number}](#{ref.anchor})."


@pytest.mark.parametrize(("setting", "is_printed"), [("on", True), ("off", False)])
def test_an_option_shows_or_hides_its_prose_and_tables(housed, setting, is_printed):
    chapter = "Always.\n[[if enemy-vehicles]]\nTanks.\n[[table salvage.fees]]\n[[end]]"
    view = view_of(housed(chapter, packs=["atb"], **{"enemy-vehicles": setting}))
    assert ("Tanks." in prose(view), "salvage.fees" in sheets(view)) == (is_printed, is_printed)


def test_the_index_files_terms_without_their_articles(housed):
    view = view_of(housed("## The bar\n\n**Ale.** Dear.\n\n**On Mondays** it shuts.\n\n## Ale"))
    entries = {e.term: len(e.anchors) for letter in view.index for e in letter.entries}
    assert entries["Ale"] == 2
    assert "Bar" in entries
    assert "On Mondays" not in entries


def test_every_wrong_placeholder_is_reported_at_its_line(housed):
    lines = {
        "[[table salvage.fnd]]": "Did you mean 'salvage.find'?",
        "See [[ref salvage.fee]].": "Did you mean 'salvage.fees'?",
        "[[value salvage.fees.crnae]]": "Did you mean 'crane'?",
        "[[tabel salvage.find]]": "Did you mean 'table'?",
        "Roll [[table salvage.find]]": "[[ref ID]]",
        "[[rule]]": "[[rule ID ID]]",
        "[[end]]": "Remove it.",
        "[[ref salvage.find": "Write it as",
    }
    with pytest.raises(KitgenError) as refusal:
        check_prose(housed("\n".join(lines)))
    problems = refusal.value.problems
    assert [(p.file, p.line) for p in problems] == [("house/text/ours.md", n) for n in range(2, 10)]
    assert all(fix in problem.fix for fix, problem in zip(lines.values(), problems, strict=True))


@pytest.mark.parametrize(
    ("chapter", "says"),
    [
        ("[[if origin]]\n[[end]]", "Did you mean 'origins'?"),
        ("[[if maintenance]]\n[[end]]", "percent or flat"),
        ("[[if origins]]", "never ends"),
        ("[[if origins off]]\n[[ref nowhere]]\n[[end]]", "no table or chapter 'nowhere'"),
    ],
)
def test_conditions_and_what_they_hide_are_checked(housed, chapter, says):
    with pytest.raises(KitgenError, match=re.escape(says)):
        check_prose(housed(chapter, packs=["atb"]))


def test_the_credits_close_the_book_and_name_every_pack(housed):
    *_, ours, house_tables, last = view_of(
        housed("Ours.", packs=("keep", "life")), part=None
    ).chapters
    titles = [chapter.ref.title for chapter in (ours, house_tables, last)]
    assert titles == ["Ours", "House tables", "Credits"]
    words = " ".join(block.markdown for block in last.blocks)
    for credit in ("version 2.31", "a miniatures campaign of 1999", "an unfinished draft"):
        assert words.count(credit) == 1


def test_a_value_that_names_a_table_is_printed_as_its_number(housed):
    found = sheets(
        view_of(housed(tables=f"{FINDS}our.index: {{title: X, rows: {{a: salvage.fees}}}}"))
    )
    assert found["our.index"].grids[0].rows[0][-1].refs == (found["salvage.fees"].ref,)
