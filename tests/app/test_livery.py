"""What a GM adds to the pages: an insignia, an accent, Markdown, and names in any script."""

import subprocess
from dataclasses import replace
from functools import partial
from io import BytesIO
from types import SimpleNamespace

import pytest
from PIL import Image, PngImagePlugin
from pydantic import ValidationError
from pypdf import PdfReader
from pypdfium2 import PdfDocument

from kitgen.app.printing.documents import print_document
from kitgen.app.requests import request_for
from kitgen.model.errors import KitgenError
from kitgen.render import pen
from kitgen.render.paper import PAPERS
from kitgen.render.pdf import PLUTOPRINT, WEASYPRINT, book_pdf
from kitgen.render.prose import markdown
from kitgen.render.system_fonts import borrowed_font
from kitgen.views.frame import Field, Frame
from tests.app.test_printing import ORDERS
from tests.render.reading import each_engine, needs_pango, needs_plutoprint
from tests.render.test_pages import typeset, view
from tests.views.books import WOLVES, contract, live, session

COVER = '<main><div data-columns="1"><header class="cover">{}<p></p></header></div></main>'
FIELDS = '<div class="fields"><div><span class="label">Name</span>{}</div></div>'
BLUE, GREEN, RED = (0x1F, 0x4E, 0x8C), (0, 200, 0), (0x9C, 0x2A, 0x14)


def typeset_page(engine, frame):
    return typeset(SimpleNamespace(frame=frame), engine=engine)


def drawn_page(frame):
    return book_pdf(COVER.format(FIELDS.format(frame.deck)), frame, PAPERS["a4"])


engines = pytest.mark.parametrize(
    "engine",
    [
        pytest.param(partial(typeset_page, PLUTOPRINT), marks=needs_plutoprint, id=PLUTOPRINT),
        pytest.param(partial(typeset_page, WEASYPRINT), marks=needs_pango, id=WEASYPRINT),
        drawn_page,
    ],
)


def wolves(folder, **livery):
    companies = {"wolves": {**WOLVES["wolves"], **livery}}
    campaign = live("3025-02-09", companies=companies, contracts={"one": contract("Vega")})
    (folder / "house").mkdir(exist_ok=True)
    return session(folder, [ORDERS], campaign)


def green_png():
    notes, png = PngImagePlugin.PngInfo(), BytesIO()
    notes.add_text("Comment", "taken at home")
    Image.new("RGBA", (40, 30), GREEN).save(png, "PNG", pnginfo=notes)
    return png.getvalue()


def named(name):
    return Frame("Orders", name, "orders", company=name, deck=name, fields=(Field("Name", name),))


def text_of(rendered):
    return "".join(PdfDocument(rendered.data)[0].get_textpage().get_text_range().split())


@engines
def test_a_companys_picture_and_accent_replace_the_usual_ones(tmp_path, engine):
    company = wolves(tmp_path, insignia="wolf.png", accent="Blue")
    (tmp_path / "house/wolf.png").write_bytes(green_png())
    frame = ORDERS.show(request_for(company, "players")).frame

    page = PdfDocument(engine(frame).data)[0].render(scale=2).to_pil().convert("RGB")
    colours = {colour for _, colour in page.getcolors(1 << 20)}
    assert {BLUE, GREEN} <= colours
    assert RED not in colours
    assert b"taken at home" not in frame.picture


@pytest.mark.parametrize(
    ("accent", "cause"), [("ff0", "too pale"), ("red;x:url(a)", "not a colour")]
)
def test_an_accent_must_be_a_colour_that_can_be_read(tmp_path, accent, cause):
    with pytest.raises(ValidationError, match=cause):
        wolves(tmp_path, accent=accent)


@pytest.mark.parametrize("name", ["../private.png", "{folder}/private.png", "link.png", "lost.png"])
def test_an_insignia_comes_only_from_the_house_folder(tmp_path, name):
    company = wolves(tmp_path, insignia=name.format(folder=tmp_path))
    (tmp_path / "private.png").write_bytes(green_png())
    (tmp_path / "house/link.png").symlink_to(tmp_path / "private.png")

    with pytest.raises(KitgenError, match="is not a file in"):
        print_document(company, "orders", format="html")


@pytest.mark.parametrize(
    "content",
    [b'<svg><image href="../a.png"/></svg>', green_png()[:70], b""],
    ids=["svg", "cut short", "empty"],
)
def test_a_damaged_picture_or_a_drawing_that_could_link_to_files_is_refused(tmp_path, content):
    company = wolves(tmp_path, insignia="wolf.png")
    (tmp_path / "house/wolf.png").write_bytes(content)

    with pytest.raises(KitgenError, match="Save it as PNG or JPEG"):
        print_document(company, "orders", format="html")


@each_engine
def test_markdown_asks_for_no_file_and_no_address(tmp_path, engine):
    notes = tmp_path / "notes.txt"
    notes.write_text("The employer will betray them.")
    shapes = ["![map]({})", '<img src="{}">', '<link rel="attachment" href="{}">', "[notes]({})"]
    places = [notes.as_uri(), "../notes.txt", "https://pictures.invalid/map.png"]
    prose = markdown("\n\n".join(shape.format(place) for shape in shapes for place in places))
    rendered = typeset(view(), more=prose, engine=engine)
    pdf = PdfReader(BytesIO(rendered.data))

    assert rendered.warnings == ()  # as there would be for a file that was refused
    assert not pdf.attachments
    assert "<img" not in prose
    assert [link.get_object()["/A"]["/URI"] for link in pdf.pages[0]["/Annots"]] == [places[2]]


@engines
def test_latin_cyrillic_and_greek_need_only_our_fonts(engine):
    rendered = engine(named("Łukasz Nguyễn Жуков Ωμέγα"))

    fonts = PdfReader(BytesIO(rendered.data)).pages[0]["/Resources"]["/Font"].values()
    families = {font.get_object()["/BaseFont"].partition("+")[2][:3] for font in fonts}
    assert families - {"IBM"} == {"Fir", "Pla"}  # the booklet has no typed entries
    assert rendered.warnings == ()
    assert "ŁukaszNguyễnЖуковΩμέγα" in text_of(rendered)


@engines
def test_cjk_prints_with_the_systems_fonts(engine):
    if not all(borrowed_font(letter, "Probe") for letter in "栗た김"):
        pytest.skip("No CJK font is installed")
    rendered = engine(named("栗田 たかし 김"))

    assert rendered.warnings == ()
    assert "栗田たかし김" in text_of(rendered)


@engines
def test_a_letter_that_no_font_has_is_a_warning(engine):
    (warning,) = engine(replace(named("Vega"), deck="\u0378")).warnings
    assert "\u0378" in warning


def test_without_fontconfig_a_drawn_page_spells_a_name_in_latin_letters(monkeypatch):
    def absent(*command, **how):
        raise FileNotFoundError

    monkeypatch.setattr(subprocess, "run", absent)
    monkeypatch.setattr(pen, "_font_for", pen._font_for.__wrapped__)
    monkeypatch.setattr(pen, "_borrowed", pen._borrowed.__wrapped__)
    rendered = drawn_page(named("さくら"))

    assert "sakura" in text_of(rendered)
    assert "さ" in rendered.warnings[0]
