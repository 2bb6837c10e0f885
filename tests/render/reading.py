"""Reading printed pages back."""

import re
from html import unescape
from io import BytesIO
from pathlib import Path

import pytest
from pypdf import PageObject, PdfReader

from kitgen.app.printing.jobs import Job, rendered
from kitgen.render.html import markup
from kitgen.render.paper import PAPERS
from kitgen.render.pdf import PLUTOPRINT, WEASYPRINT, can_typeset, is_usable

needs_typesetter = pytest.mark.skipif(not can_typeset(), reason="No PlutoPrint and no Pango")
needs_plutoprint = pytest.mark.skipif(not is_usable(PLUTOPRINT), reason="No PlutoPrint wheel")
needs_pango = pytest.mark.skipif(not is_usable(WEASYPRINT), reason="Pango is not installed")
ENGINES = [
    pytest.param(PLUTOPRINT, marks=needs_plutoprint),
    pytest.param(WEASYPRINT, marks=needs_pango),
]
each_engine = pytest.mark.parametrize("engine", ENGINES)


def markup_of(document, request) -> str:
    return markup(document.template, document.show(request))


def words_in(html: str) -> str:
    return " ".join(unescape(re.sub(r"<[^>]+>", " ", html)).split())


def pdf_of(document, request, paper="a4", engine=None) -> PdfReader:
    job = Job(document, document.show(request), "pdf", Path(), engine=engine)
    file = rendered(job, PAPERS[paper])
    assert file.warnings == ()
    return PdfReader(BytesIO(file.data))


def page_texts(pdf: PdfReader) -> list[str]:
    return [page_text(page) for page in pdf.pages]


def page_text(page: PageObject) -> str:
    return " ".join(page.extract_text().split())
