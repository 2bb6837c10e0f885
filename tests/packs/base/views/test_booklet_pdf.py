import re
from io import BytesIO

import pytest
from pypdf import PdfReader

from kitgen.model.errors import KitgenError
from kitgen.packs.base.papers import DOCUMENTS
from kitgen.render.book.folding import gatherings, sheet_sides
from kitgen.render.html import markup
from kitgen.render.paper import PAPERS
from kitgen.render.pdf import book_pdf
from kitgen.storage.pack_data import load_rules
from kitgen.views.request import Request
from tests import playing
from tests.render.reading import page_texts

BY_ID = {document.id: document for document in DOCUMENTS}
CRATES = 150


def printed(name, rules, paper="a4", fold=False, part=None):
    document, sheet = BY_ID[name], PAPERS[paper]
    view = document.show(Request(rules, None, None, "players", subject=part, fold=fold))
    rendered = book_pdf(
        markup(document.template, view), view.frame, sheet.folded if fold else sheet
    )
    assert rendered.warnings == ()
    return rendered.data


def read(data):
    return PdfReader(BytesIO(data))


@pytest.fixture(scope="module")
def small(tmp_path_factory):
    house = tmp_path_factory.mktemp("house")
    rows = "".join(f"    crate-{n}: {{tons: {n}}}\n" for n in range(CRATES))
    (house / "stores.yaml").write_text(f"our.stores:\n  title: Stores\n  rows:\n{rows}")
    return load_rules(["base"], house=house)


@pytest.fixture(scope="module")
def usual():
    pdf = read(printed("booklet", playing.rules()))
    return pdf, [text.replace("\xa0", " ") for text in page_texts(pdf)]


def test_every_page_reference_names_the_page_that_holds_the_table(usual):
    _, pages = usual
    references = re.findall(r"table (\d+\.\d+), p\. (\d+)", " ".join(pages))
    listing = re.findall(r"(\d+\.\d+) [^.\d]*?(\d+)(?= \d+\.\d+ )", pages[1])
    assert len(references) > 20
    assert len(listing) > 20
    for number, page in references + listing:
        assert re.search(rf"(?<![\d.]){re.escape(number)} [^a-z]{{3}}", pages[int(page) - 1])


def test_bookmarks_lead_to_the_chapters_and_the_tables_come_in_order(usual):
    pdf, pages = usual
    chapters = [mark for mark in pdf.outline if "/Title" in mark]
    assert len(chapters) > 8
    for mark in chapters:
        assert mark.title.upper() in pages[pdf.get_destination_page_number(mark)]
    titles = [mark.title for marks in pdf.outline if isinstance(marks, list) for mark in marks]
    numbers = [tuple(map(int, n.groups())) for t in titles if (n := re.match(r"(\d+)\.(\d+)", t))]
    assert len(numbers) > 40
    assert numbers == sorted(numbers)


def test_a_table_longer_than_a_page_repeats_its_headings_and_loses_no_row(small):
    whole = " ".join(page_texts(read(printed("booklet", small, part="house"))))
    assert re.findall(r"Crate (\d+)", whole) == [str(n) for n in range(CRATES)]
    assert whole.count("STORES, CONTINUED") == whole.count("STORES, CONTINUED TONS Crate") >= 2


def test_both_papers_break_alike_and_reprints_are_identical(small):
    a4, letter = (printed("tables", small, paper) for paper in ("a4", "letter"))
    assert page_texts(read(a4)) == page_texts(read(letter))
    assert read(letter).pages[0].mediabox.width == pytest.approx(8.5 * 72)
    assert a4 == printed("tables", small)


def test_the_quick_reference_is_two_pages():
    first, second = page_texts(read(printed("reference", playing.rules())))
    assert "WEEKLY BATTLE" in first + second
    assert ", p. " not in first + second


def test_eight_pages_fold_as_a_printer_would_lay_them():
    assert sheet_sides(8) == sheet_sides(5) == [(8, 1), (2, 7), (6, 3), (4, 5)]


def test_a_thick_book_folds_in_gatherings():
    assert gatherings(64) == [16]
    assert gatherings(65) == [9, 8]
    assert sheet_sides(65)[17:19] == [(18, 19), (68, 37)]


def test_folded_sheets_read_in_order_once_nested(small):
    pdf = read(printed("tables", small, fold=True))
    sides = [[int(n) for n in re.findall(r"Page (\d+) of", text)] for text in page_texts(pdf)]
    last, count = 2 * len(sides), max(map(max, filter(None, sides)))
    assert pdf.pages[0].mediabox.width == pytest.approx(297 / 25.4 * 72)
    assert len(sides) % 2 == 0
    assert sorted(n for side in sides for n in side) == list(range(2, count + 1))  # 1 is the cover
    for left, right in (side for side in sides if len(side) == 2):
        assert (left % 2, left + right) == (0, last + 1)


def test_only_the_booklet_folds(small):
    with pytest.raises(KitgenError, match="cannot be folded"):
        printed("reference", small, fold=True)
