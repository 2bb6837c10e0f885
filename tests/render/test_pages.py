import re
import subprocess
import sys
from base64 import b64decode
from io import BytesIO
from pathlib import Path
from types import SimpleNamespace

import pytest
from fontTools.ttLib import TTFont
from pypdf import PdfReader

from kitgen.render.html import markup, web_page
from kitgen.render.manuscript import Manuscript
from kitgen.render.paper import PAPERS
from kitgen.render.pdf import ENGINES, WEASYPRINT, flowing_pdf, no_typesetter
from kitgen.views.frame import Frame
from tests.render.reading import each_engine, needs_plutoprint, page_texts

LAYOUT = "shared/layout.html"
ROOT = Path(__file__).parents[2]


def view(title="Raid", **more):
    return SimpleNamespace(frame=Frame("Orders", title, "orders", **more))


def typeset(page, paper="a4", more="", engine=None, house=None):
    html = markup(LAYOUT, page).replace("</body>", f"{more}</body>")
    return flowing_pdf(
        Manuscript(html, LAYOUT, PAPERS[paper], house=house), [engine] if engine else ENGINES
    )


def test_a_web_page_stands_alone_and_holds_the_glyphs_it_needs():
    html = web_page(LAYOUT, view("Рейд", company="<b>R&D</b>"), PAPERS["letter"])

    assert set(re.findall(r'(?:url\(|src=|href=)"(\w*)', html)) == {"data"}
    assert "&lt;b&gt;R&amp;D&lt;/b&gt;" in html
    assert "size: letter" in html
    display = re.search(r'font-family: "Play";[^}]*base64,([^"]+)', html)[1]
    assert set(map(ord, "РЕЙД")) <= TTFont(BytesIO(b64decode(display))).getBestCmap().keys()


@each_engine
@pytest.mark.parametrize(("paper", "points"), [("a4", (595.3, 841.9)), ("letter", (612, 792))])
def test_a_pdf_has_its_papers_size_and_a_title(engine, paper, points):
    pdf = PdfReader(BytesIO(typeset(view(), paper, engine=engine).data))

    assert [float(edge) for edge in pdf.pages[0].mediabox[2:]] == pytest.approx(points, abs=0.1)
    assert pdf.metadata.title == "Orders: Raid"


@each_engine
def test_every_page_of_a_gm_copy_is_marked_top_and_bottom(engine):
    rendered = typeset(view(gm_only=True), more='<p class="new-page">Overleaf</p>', engine=engine)

    texts = page_texts(PdfReader(BytesIO(rendered.data)))
    assert [text.replace(" ", "").count("GMONLY") for text in texts] == [2, 2]


@each_engine
def test_a_character_that_no_font_has_is_reported(engine):
    (warning,) = typeset(view(deck="Unassigned in Łódź: \u0378"), engine=engine).warnings
    assert "No font here has \u0378, so" in warning


@pytest.mark.parametrize(
    ("system", "line"), [("linux", "apt install"), ("darwin", "brew install"), ("win32", "pacman")]
)
def test_each_system_is_told_its_own_way_to_get_pango(monkeypatch, system, line):
    monkeypatch.setattr(sys, "platform", system)
    assert line in str(no_typesetter([WEASYPRINT]))


@needs_plutoprint
def test_a_process_that_has_used_many_sizes_of_type_ends_cleanly():
    script = """
from tests.render.test_pages import typeset, view
for _ in range(4):
    sizes = "".join(f'<p style="font-size: {9 + n / 99}pt">a</p>' for n in range(100))
    typeset(view(), more=f"{sizes}<p style='font-family: serif'>a</p>", engine="plutoprint")
"""
    assert subprocess.run([sys.executable, "-c", script], cwd=ROOT, check=False).returncode == 0
