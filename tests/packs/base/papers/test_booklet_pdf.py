import re
from io import BytesIO

import pytest
from pypdf import PdfReader
from pypdfium2 import PdfDocument

from kitgen.model.errors import KitgenError
from kitgen.packs.base.papers import DOCUMENTS
from kitgen.render.book.folding import gatherings, sheet_sides
from kitgen.render.html import markup
from kitgen.render.paper import PAPERS
from kitgen.render.pdf import book_pdf
from kitgen.storage.pack_data import load_rules
from kitgen.views.request import Request
from tests import playing
from tests.render.reading import page_text, page_texts

BY_ID = {document.id: document for document in DOCUMENTS}
CRATES = 150
MM = 72 / 25.4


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
    assert len(references) > 10
    assert len(listing) > 20
    for number, page in references + listing:
        assert re.search(rf"(?<![\d.]){re.escape(number)} [^a-z]{{3}}", pages[int(page) - 1])


def test_the_usual_book_is_short_and_folds_into_one_bundle(usual):
    assert len(usual[1]) <= 44
    assert re.search(
        r"staple \d+ sheets together",
        page_text(read(printed("booklet", playing.rules(), fold=True)).pages[0]),
    )


@pytest.mark.parametrize("pack", ["keep", "pirates"])
def test_long_contents_keep_to_their_page(pack):
    contents = page_text(read(printed("booklet", playing.rules(pack))).pages[1])
    assert "Jumps from Galatea" in contents
    assert "Notes and sources" in contents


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


def house_book(folder, chapter, tables=""):
    (folder / "text").mkdir(exist_ok=True)
    (folder / "text" / "ours.md").write_text(f"# Ours\n{chapter}", encoding="utf-8")
    (folder / "ours.yaml").write_text(
        f"our.fees: {{title: Fees, rows: {{a: 1}}}}\n{tables}", "utf-8"
    )
    return printed("tables", load_rules(["base"], house=folder))


def words_of(count):
    return " ".join(f"w{n}" for n in range(count))


def assert_clean(data):
    """No letter is outside the type area and its running lines, or on top of another."""
    for page in PdfDocument(data):
        text = page.get_textpage()
        taken = set()
        for place in range(text.count_chars()):
            if text.get_text_range(place, 1).strip():
                left, bottom, right, top = (side / MM for side in text.get_charbox(place))
                assert (left > 15, right < 195, bottom > 20, top < 284) == (True,) * 4
                spot = round(left, 1), round(bottom, 1)
                assert spot not in taken
                taken.add(spot)


LONG = 2600  # words, which is more than a page
AWKWARD = {
    "paragraph": (words_of(LONG), ""),
    "paragraph with a reference": (f"[[ref our.fees]] {words_of(LONG)}", ""),
    "card": (f"[[card Long]]\n{words_of(LONG)}\n[[end]]", ""),
    "heading": (f"## {words_of(LONG)}", ""),
    "headings": ("".join(f"## w{n}\n" for n in range(150)), ""),
    "list": ("".join(f"{'  ' * (n % 25)}- w{n}\n" for n in range(200)), ""),
    "quotation": (f"Said:\n\n{'> ' * 30}{words_of(300)}", ""),
    "code": (f"```\n{words_of(LONG)}\n```", ""),
    "worksheet": (
        "[[worksheet]]\n|a|b|\n|-|-|\n" + "".join(f"|w{n}| |\n" for n in range(90)) + "[[end]]",
        "",
    ),
    "cell": (f"|a|b|\n|-|-|\n|c|{words_of(LONG)}|", ""),
    "columns": (f"|{words_of(40).replace(' ', '|')}|\n{'|-' * 40}|\n{'|x' * 40}|", ""),
    "when": ("Text.", f"our.long: {{title: Long, when: {words_of(LONG)}, rows: {{a: 1}}}}"),
}


@pytest.mark.parametrize("kind", AWKWARD)
def test_a_house_chapter_of_any_length_loses_no_word(tmp_path, kind):
    data = house_book(tmp_path, *AWKWARD[kind])
    whole = "".join("".join(page_texts(read(data))).lower().split())
    typed = re.findall(r"w\d+", "".join(AWKWARD[kind]))
    assert [word for word in typed if word not in whole] == []
    assert_clean(data)


def test_a_link_leads_from_its_words_to_its_table(tmp_path):
    pdf = read(house_book(tmp_path, "See [[ref our.fees]].\n\n" + "A line.\n\n" * 150))
    texts = page_texts(pdf)
    page = next(page for page, text in zip(pdf.pages, texts, strict=True) if "See table" in text)
    link = page["/Annots"][-1].get_object()
    assert "2.1 FEES" in texts[pdf.get_page_number(link["/Dest"][0].get_object())]
    words = PdfDocument(pdf.stream.getvalue())[pdf.get_page_number(page)].get_textpage()
    assert words.get_text_bounded(*map(float, link["/Rect"])).strip(", \r\n").endswith("2.1")


def test_a_users_text_stays_text(tmp_path):
    typed = '<font size="40">big</font> <img src="x.png"/> & <b>so'
    links = "[a](#nowhere) [b](#!page/nowhere) [c](https://example.org/?a=1&b=<2>)"
    pages = page_texts(read(house_book(tmp_path, f"{typed}\n\n{links}\n\n[[tick]] [[blank]]")))
    assert f"{typed} a b c" in " ".join(pages)


def test_a_spread_starts_on_a_left_hand_page_if_it_would_turn_a_leaf(tmp_path):
    def pages_of(before, after):
        line = "A line.\n\n"
        chapter = f"{line * 150}{before}\nFirst step.\n\n{line * 60}Last step.\n{after}"
        pages = page_texts(read(house_book(tmp_path, chapter)))
        return [n for n, text in enumerate(pages, 1) if " step." in text]

    assert pages_of("", "") == [3, 4]
    assert pages_of("[[spread]]", "[[end]]") == [4]


def test_a_table_is_tagged_by_row_and_cell(tmp_path):
    def shape(element):
        children = element["/K"]
        return (
            [shape(c.get_object()) for c in children]
            if isinstance(children, list)
            else element["/S"]
        )

    pdf = read(house_book(tmp_path, "|a|b|\n|-|-|\n|c|d|"))
    elements = (each.get_object() for each in pdf.root_object["/StructTreeRoot"]["/K"]["/K"])
    first = next(element for element in elements if element["/S"] == "/Table")
    assert shape(first) == [["/TH", "/TH"], ["/TD", "/TD"]]
