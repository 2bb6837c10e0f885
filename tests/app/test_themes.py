"""Every kind of page follows the theme, and a closed month keeps the look that it had."""

from io import BytesIO

import pytest
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.t2CharStringPen import T2CharStringPen
from pypdf import PdfReader
from pypdfium2 import PdfDocument

from kitgen.api import Campaign
from kitgen.app.audit import check
from kitgen.app.importing.restoring import restore
from kitgen.app.outcome import Handling
from kitgen.app.printing.documents import print_document
from kitgen.app.session import open_session
from kitgen.app.settings.theme import set_theme
from kitgen.model.errors import KitgenError
from kitgen.render.pdf import ENGINES, PLUTOPRINT, WEASYPRINT, is_usable
from tests.render.reading import needs_pango, needs_plutoprint, needs_typesetter

OWN = ':root { --accent: #00a000; --ink: #000080; --display: "Block Letters"; }'
GREEN, NAVY, RUST = (0, 160, 0), (0, 0, 128), (0x9C, 0x2A, 0x14)
PAPERS = [
    pytest.param("repairs", {"engine": PLUTOPRINT}, marks=needs_plutoprint, id=PLUTOPRINT),
    pytest.param("repairs", {"engine": WEASYPRINT}, marks=needs_pango, id=WEASYPRINT),
    pytest.param("form", {"blank": True}, id="form"),
    pytest.param("reference", {}, id="book"),
]


def block_letters(path):
    """A wide font with PostScript outlines, which ReportLab cannot read as it is."""
    pen = T2CharStringPen(800, None)
    pen.moveTo((50, 0))
    for corner in ((750, 0), (750, 700), (50, 700)):
        pen.lineTo(corner)
    pen.closePath()
    letters = {code: f"uni{code:04X}" for code in range(32, 127)}
    names = [".notdef", *letters.values()]
    font = FontBuilder(1000, isTTF=False)
    font.setupGlyphOrder(names)
    font.setupCharacterMap(letters)
    font.setupCFF("BlockLetters", {}, dict.fromkeys(names, pen.getCharString()), {})
    font.setupHorizontalMetrics(dict.fromkeys(names, (800, 50)))
    font.setupHorizontalHeader(ascent=800, descent=-200)
    font.setupNameTable(
        {"familyName": "Block Letters", "styleName": "Regular", "psName": "BlockLetters"}
    )
    font.setupOS2(fsType=0)
    font.setupPost()
    path.parent.mkdir(exist_ok=True)
    font.save(path)


def found(folder):
    Campaign.create(folder, name="Wolves", date="3025-01-25", seed="1", cash=9_000_000)
    return folder


def with_own_look(folder):
    (folder / "house/theme.css").write_text(OWN)
    block_letters(folder / "house/fonts/block.otf")
    return folder


@pytest.fixture(scope="module")
def plain(tmp_path_factory):
    return found(tmp_path_factory.mktemp("plain") / "wolves")


@pytest.fixture(scope="module")
def own(tmp_path_factory):
    return with_own_look(found(tmp_path_factory.mktemp("own") / "wolves"))


def printed(folder, document, **asked):
    made = print_document(open_session(folder), document, **asked)
    assert made.warnings == []
    return made.paths[0].read_bytes()


def colours_of(pdf):
    """Each colour on the first page, with how many pixels have it."""
    page = PdfDocument(pdf)[0].render(scale=2).to_pil().convert("RGB")
    return {colour: count for count, colour in page.getcolors(1 << 20)}


def fonts_of(pdf):
    fonts = PdfReader(BytesIO(pdf)).pages[0]["/Resources"]["/Font"].values()
    return " ".join(font.get_object()["/BaseFont"] for font in fonts).replace("-", "")


@pytest.mark.parametrize(("document", "asked"), PAPERS)
def test_a_groups_own_colours_and_font_reach_every_kind_of_pdf(own, document, asked):
    pdf = printed(own, document, **asked)

    assert {GREEN, NAVY} <= colours_of(pdf).keys()
    assert RUST not in colours_of(pdf)
    assert "Play" not in fonts_of(pdf)
    assert "BlockLetters" in fonts_of(pdf) or "kitgendisplay" in fonts_of(pdf)


def test_a_web_page_holds_the_groups_font_and_may_fetch_nothing(own):
    html = printed(own, "toe", format="html").decode()

    assert "--accent: #00a000" in html
    assert '"kitgen display"; font-weight: 700; font-style: normal; src: url("data:' in html
    assert "default-src 'none'" in html
    assert "block.otf" not in html


@pytest.mark.parametrize(("document", "asked"), [PAPERS[0], *PAPERS[2:]])
def test_the_ink_saver_has_no_colour_and_less_ink(plain, document, asked):
    usual, sparing = (
        colours_of(printed(plain, document, theme=theme, **asked))
        for theme in ("standard", "ink-saver")
    )

    def ink(colours):
        return sum((765 - sum(colour)) * count for colour, count in colours.items())

    assert all(max(colour) - min(colour) <= 2 for colour in sparing)
    assert ink(sparing) < 0.85 * ink(usual)


def test_the_reference_sheet_is_one_sheet_in_other_fonts_too(plain):
    assert len(PdfDocument(printed(plain, "reference", theme="heraldic"))) == 2


def test_a_fault_is_left_out_with_a_warning_and_check_gives_its_line(tmp_path):
    folder = found(tmp_path / "wolves")
    (folder / "house/theme.css").write_text(
        'h1 { color: red; }\n@import "https://a.invalid/b.css";'
    )
    made = print_document(open_session(folder), "toe", format="html")

    assert "a.invalid" not in made.paths[0].read_text("utf-8")
    assert made.warnings[0].startswith("house/theme.css:2: ")
    with pytest.raises(KitgenError, match=r"house/theme\.css:2: .* outside house/"):
        check(folder)


def test_check_names_a_font_that_no_style_uses(own):
    block_letters(spare := own / "house/fonts/spare.otf")
    (own / "house/theme.css").write_text(
        OWN.replace("Block Letters", "block")  # a font may go by its file's name too
    )
    lines = check(own).lines
    spare.unlink()
    (own / "house/theme.css").write_text(OWN)

    assert [line for line in lines if "not used" in line] == ["house/fonts/spare.otf is not used."]


@needs_typesetter
def test_closed_months_keep_their_look_and_an_archive_restores_it(tmp_path):
    folder = found(tmp_path / "wolves")

    def ledger(month, at=folder):
        return printed(at, "ledger", month=month, format="html")

    def next_month():
        Campaign.open(folder).advance(months=1, auto=True)

    next_month()
    january = ledger("3025-01")
    set_theme(with_own_look(folder), {"theme": "heraldic"}, Handling())
    next_month()
    february = ledger("3025-02")
    (folder / "house/theme.css").write_text(":root { --accent: purple; }")
    (folder / "house/fonts/block.otf").unlink()
    set_theme(folder, {"theme": "ink-saver"}, Handling())
    quick = next(filter(is_usable, ENGINES))
    archive = print_document(open_session(folder), "archive", audience="gm", engine=quick).paths[0]
    restore(archive, again := tmp_path / "again")

    assert b"--accent: #9c2a14" in january
    assert b"--accent: #00a000" in february
    for at in (folder, again):
        assert (ledger("3025-01", at), ledger("3025-02", at)) == (january, february)
        assert b"--accent: #800080" in ledger("3025-03", at)
