"""Either typesetter ends a page in a sensible place, and knows what is on which page."""

from io import BytesIO

import pytest
from pypdf import PdfReader

from tests.render.reading import each_engine, page_texts
from tests.render.test_pages import typeset, view

pytestmark = each_engine
HEAD = "<thead><tr><th>42</th></tr></thead>"


def near_the_foot(engine, room, markup):
    """The markup starts this many millimetres above the foot of page 2."""
    above = f'<div class="new-page" style="height: {250 - room}mm">Above</div>'
    return PdfReader(BytesIO(typeset(view(), more=above + markup, engine=engine).data))


def rows(*words, kind=""):
    return "".join(f'<tr class="{kind}"><td>{word}</td></tr>' for word in words)


def pages_with(pdf, *words):
    texts = [text.replace(" ", "").lower() for text in page_texts(pdf)]
    return [[n for n, text in enumerate(texts, start=1) if word in text] for word in words]


@pytest.mark.parametrize(
    ("room", "body"),
    [
        (9, "<p>below</p>"),
        (30, '<div class="whole" style="height: 60mm">below</div>'),
        (13, f"<table>{HEAD}{rows('below')}</table>"),
        (13, "<h3>lesser</h3><p>below</p>"),
    ],
    ids=["text", "block", "table", "subheading"],
)
def test_a_heading_goes_overleaf_with_what_it_heads(engine, room, body):
    pdf = near_the_foot(engine, room, f"<h2>heading</h2>{body}")

    assert pages_with(pdf, "heading", "below") == [[3], [3]]
    assert pdf.get_destination_page_number(pdf.outline[1][0]) == 2  # it counts from 0


def test_a_heading_with_room_below_it_stays(engine):
    pdf = near_the_foot(engine, 20, "<h2>heading</h2><p>below</p>")
    assert pages_with(pdf, "heading", "below") == [[2], [2]]


def test_a_total_takes_a_row_with_it(engine):
    table = f"<table>{HEAD}{rows('ant', 'bee', 'cow')}{rows('sum', kind='total')}</table>"
    pdf = near_the_foot(engine, 24, table)  # a row is 5.4 mm

    assert pages_with(pdf, "42", "bee", "cow", "sum") == [[2, 3], [2], [3], [3]]


def test_rows_that_belong_together_are_not_parted(engine):
    group = f'<tbody class="whole">{rows("bee", "cow", "dog")}</tbody>'
    table = f"<table>{rows('ant', 'ape')}{group}</table>"
    assert pages_with(near_the_foot(engine, 24, table), "ant", "bee", "dog") == [[2], [3], [3]]


def test_a_reference_gives_the_page_that_its_target_ends_up_on(engine):
    link = '<p>See page <a class="page-ref" href="#it"></a>.</p>'
    pdf = near_the_foot(engine, 13, f'{link}<h2 id="it">heading</h2><p>below</p>')

    assert pages_with(pdf, "seepage3.", "heading", "page2of3", "page3of3") == [[2], [3], [2], [3]]
    target = pdf.pages[1]["/Annots"][0].get_object()["/Dest"]
    page = pdf.named_destinations[target].page if isinstance(target, str) else target[0]
    assert page.get_object() == pdf.pages[2]


def test_a_reference_to_a_long_passage_gives_its_first_page(engine):
    passage = f'<article id="it">{"<p>line</p>" * 120}</article>'
    pdf = near_the_foot(engine, 40, f'<p>See <a class="page-ref" href="#it"></a>.</p>{passage}')

    assert pages_with(pdf, "see2.", "line") == [[2], [2, 3, 4, 5]]
