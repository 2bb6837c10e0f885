"""A typesetter reads our assets and the campaign's house/ folder, and nothing else."""

from http.server import BaseHTTPRequestHandler, HTTPServer
from io import BytesIO
from threading import Thread

import pytest
from fontTools.ttLib import TTFont
from PIL import Image
from pypdf import PdfReader

from kitgen.render.font_adapting import variants_in
from kitgen.render.fonts import path_of
from tests.render.adapt_fonts import TEXT_FACES
from tests.render.reading import each_engine, page_texts
from tests.render.test_pages import typeset, view

SHAPES = [
    '<img src="{}.png">',
    '<div style="height: 9mm; background: url({}.png)"></div>',
    '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9" aria-hidden="true">'
    '<image href="{}.png" width="9" height="9"/></svg>',
    '<link rel="stylesheet" href="{}.css">',
    '<style>@import "{}.css";</style>',
    '<a rel="attachment" href="{}.css">notes</a>',
]


@pytest.fixture
def house(tmp_path):
    house = tmp_path / "Wölfe 1" / "house"
    for folder in (house, house.parent, house.with_name("house-2")):
        folder.mkdir(parents=True, exist_ok=True)
        Image.new("RGB", (9, 9), "green").save(folder / "map.png")
        (folder / "map.css").write_text('body::after { content: "betrayal"; }')
    return house


def taken_in(engine, house, url, shapes=SHAPES):
    """What the PDF holds of the files, and the warnings."""
    more = "".join(shape.replace("{}", url) for shape in shapes).replace("<img", '<img alt="Map"')
    rendered = typeset(view(), more=more, engine=engine, house=house)
    pdf = PdfReader(BytesIO(rendered.data))
    holds = {
        "picture": b"/Image" in rendered.data,
        "styles": "betrayal" in page_texts(pdf)[0],
        "attachment": b"/EmbeddedFile" in rendered.data,
    }
    return {name for name, is_held in holds.items() if is_held}, rendered.warnings


@each_engine
def test_a_file_in_house_is_read(engine, house):
    assert taken_in(engine, house, (house / "map").as_uri(), SHAPES[:5]) == (
        {"picture", "styles"},
        (),
    )


@each_engine
@pytest.mark.parametrize("path", ["../map", "%2e%2e/map", "../house-2/map", "link", "absent"])
def test_any_other_file_is_left_out_with_a_warning(engine, house, path):
    for ending in (".png", ".css") if path == "link" else ():
        try:
            (house / f"link{ending}").symlink_to(house.parent / f"map{ending}")
        except OSError:
            pytest.skip("This account may not make links")
    held, warnings = taken_in(engine, house, f"{house.as_uri()}/{path}")

    assert held == set()
    assert any(".png is left out" in warning for warning in warnings)


@each_engine
def test_the_network_is_never_asked(engine, house):
    asked = []

    class Recorder(BaseHTTPRequestHandler):
        def do_GET(self):
            asked.append(self.path)
            self.send_error(404)

    with HTTPServer(("127.0.0.1", 0), Recorder) as server:
        Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        _, warnings = taken_in(engine, house, f"http://127.0.0.1:{server.server_port}/map")
        server.shutdown()

    assert asked == []
    assert any("map.png is left out" in warning for warning in warnings)


@pytest.mark.parametrize("face", TEXT_FACES, ids=lambda face: face.file)
def test_each_small_capital_and_tabular_figure_has_a_code(face):
    font = TTFont(path_of(face))
    wanted = variants_in(font)

    assert {0xF0000 + ord(letter) for letter in "A7Ж"} <= wanted.keys()
    assert wanted.items() <= font.getBestCmap().items()
