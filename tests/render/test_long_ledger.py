import re
from decimal import Decimal
from io import BytesIO
from itertools import pairwise
from pathlib import Path

import pytest
from pypdf import PdfReader

from kitgen.app.printing.jobs import Job, rendered
from kitgen.model.campaign import Outlook
from kitgen.model.errors import KitgenError
from kitgen.packs.base.papers import DOCUMENTS
from kitgen.render.paper import PAPERS
from kitgen.render.pdf import PLUTOPRINT, WEASYPRINT
from kitgen.views.ledger import MOST_LINES_TAGGED
from tests.render.reading import ENGINES, needs_plutoprint, page_texts
from tests.views.books import SEED, closed, contract, entry, live, request

LEDGER = next(document for document in DOCUMENTS if document.id == "ledger")
OUTLOOK = Outlook(
    running_costs=[{"label": "Salaries", "amount": 400}], debts=[{"label": "Loan", "amount": 9}]
)
AMOUNT = r"−?[\d,]+\.\d\d"
ROWS = 120


def spares(count=ROWS):
    """Entry n pays out n.01 when n is odd, and brings it in when n is even."""
    return [
        entry(f"3025-03-{1 + n // 20:02}", f"{'-' * (n % 2)}{n}.01", "Spares", ref="raid")
        for n in range(1, count + 1)
    ]


def job_for(entries, engine=None):
    books = {"contracts": {"raid": contract("Kervil")}, "outlook": {"wolves": OUTLOOK}}
    march = closed("3025-03", entries, opening="1000", **books)
    view = LEDGER.show(request(live("3025-04-01"), march))
    return Job(LEDGER, view, "pdf", Path(), engine=engine)


def drawn(entries, engine, paper="a4"):
    return rendered(job_for(entries, engine), PAPERS[paper])


def amounts(pattern, text):
    found = re.search(pattern.replace("#", f"({AMOUNT})"), text)
    return [Decimal(part.replace(",", "").replace("−", "-")) for part in found.groups()]


@pytest.fixture(scope="module", params=ENGINES)
def engine(request):
    return request.param


@pytest.fixture(scope="module")
def data(engine):
    return drawn(spares(), engine).data


@pytest.fixture(scope="module")
def pages(data):
    return page_texts(PdfReader(BytesIO(data), strict=True))


def rows_on(page):
    """Each entry's number, amount and balance."""
    found = re.finditer(rf"(\d+) \d+ Mar Spares Kervil {AMOUNT} {AMOUNT}", page)
    return [(int(row[1]), *amounts("# #", row[0])) for row in found]


def test_only_a_ledger_past_the_limit_goes_untagged():
    usual, long = spares(MOST_LINES_TAGGED), spares(MOST_LINES_TAGGED + 1)

    assert job_for(usual).engines == (WEASYPRINT, PLUTOPRINT)
    assert job_for(long).engines == (PLUTOPRINT, WEASYPRINT)
    assert job_for(long, WEASYPRINT).engines == (WEASYPRINT,)


def test_a_paper_with_too_many_rows_is_refused(monkeypatch):
    monkeypatch.setattr("kitgen.app.printing.jobs.MOST_ROWS", 100)
    with pytest.raises(KitgenError, match=r"(?s)more than 100 rows.*--format html"):
        drawn(spares(), None)


def test_every_page_adds_up_as_printed(pages):
    cash, numbers = Decimal(1000), []
    for number, page in enumerate(pages, start=1):
        assert "DESCRIPTIONFORINOUTBALANCE" in page.replace(" ", "").upper()
        assert f"Page {number} of {len(pages)}" in page
        for line, amount, balance in rows_on(page):
            numbers.append(line)
            cash += -amount if line % 2 else amount
            assert balance == cash
    assert numbers == list(range(1, ROWS + 1))
    # In: 2 + 4 + ... + 120 = 60 x 61. Out: 1 + 3 + ... + 119 = 60 x 60. Each has 60 cents.
    assert "Closing balance 3,660.60 3,600.60 1,060.00" in " ".join(pages)


def test_each_page_brings_forward_what_the_last_carried(pages):
    assert len(pages) > 3
    for page, overleaf in pairwise(pages):
        balance = f"{rows_on(page)[-1][2]:,}"
        assert "Carried forward" in page
        assert "Brought forward" in overleaf
        # Its row, and then the margin.
        assert re.findall(AMOUNT, page).count(balance) >= 2
        assert balance in re.findall(AMOUNT, overleaf)
    assert "Brought" not in pages[0]
    assert "Carried" not in pages[-1]


def test_it_keeps_its_attachment_title_and_bookmarks(data):
    pdf = PdfReader(BytesIO(data))
    rows = pdf.attachments["3025-03-ledger.csv"][0].decode().splitlines()

    assert (len(rows), rows[-1]) == (ROWS + 1, "3025-03-07,120,other,Spares,120.01,1060.00")
    assert pdf.metadata.title == "Monthly ledger: March 3025"
    assert [mark.title for mark in pdf.outline[1][:3]] == ["Cash in hand", "By category", "Entries"]
    assert SEED.encode() not in data


@needs_plutoprint
def test_it_breaks_alike_on_either_paper():
    a4, letter = (PdfReader(BytesIO(drawn(spares(), PLUTOPRINT, p).data)) for p in PAPERS)

    assert letter.pages[0].mediabox[2:] == pytest.approx([612, 792], abs=0.1)
    assert list(map(rows_on, page_texts(letter))) == list(map(rows_on, page_texts(a4)))


def test_awkward_memos_stay_whole(engine):
    memos = ["word " * 3000, "W" * 300, "<b>R&D</b> (Łukasz)\\ Рейд Ωμέγα", "two\nlines"]
    result = drawn([entry("3025-03-01", "5", memo.strip()) for memo in memos], engine)
    text = " ".join(page_texts(PdfReader(BytesIO(result.data))))

    assert result.warnings == ()
    assert text.count("word") == 3000
    assert sum(map(len, re.findall("W{3,}", text))) == 300
    assert memos[2] in text
    assert "two lines" in text


def test_a_character_that_no_font_has_is_reported_and_kept_in_the_csv(engine):
    result = drawn([entry("3025-03-01", "5", "Odd \u0378")], engine)

    assert "\u0378" in result.warnings[0]
    assert "Odd \u0378" in next(PdfReader(BytesIO(result.data)).attachment_list).content.decode()
