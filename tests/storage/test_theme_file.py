"""Reading house/theme.css: as people type it, and with nothing let out of house/."""

import re
from base64 import b64decode

import pytest
from PIL import Image, PngImagePlugin

from kitgen.app.theme import theme_of
from kitgen.model.theme import COLOURS, THEMES, ThemeName
from kitgen.resources import TEMPLATES


@pytest.fixture
def house(tmp_path):
    (house := tmp_path / "house").mkdir()
    for folder in (house, tmp_path):
        Image.new("RGB", (4, 4), "green").save(folder / "map.png")
    (tmp_path / "secret.css").write_text('body::after { content: "betrayal"; }')
    return house


def read(house, css):
    (house / "theme.css").write_bytes(css if isinstance(css, bytes) else css.encode())
    return theme_of(ThemeName.STANDARD, house)


def test_the_usual_colours_are_those_of_the_style_sheet():
    css = (TEMPLATES / "shared/page.css").read_text("utf-8")
    written = dict(re.findall(r"(--\w+): (#\w+);", css))

    assert {
        k: v if len(v) == 7 else "#" + "".join(c * 2 for c in v[1:]) for k, v in written.items()
    } == COLOURS


@pytest.mark.parametrize("name", THEMES)
def test_a_shipped_theme_has_no_fault(tmp_path, name):
    assert theme_of(name, tmp_path).problems == ()


@pytest.mark.parametrize(
    "css",
    [
        ":root { --accent: #000080; }",
        "HTML{--Accent:NAVY}",
        "body { --accent: rgb(0, 0, 128) !important }",
        ":root { --accent: rgb(0 0 128) }",  # as a browser's colour picker gives it
        ":root { --ours: navy; --accent: var(--ours); }",
        "/* Wölfe */\r\n:root {\r\n\t--accent:\xa0navy;\r\n}".encode("cp1252"),
        ":root { --accent: navy; }".encode("utf-16"),
        '@charset "utf-8"; :root { --accent: navy; }'.encode("utf-8-sig"),
    ],
)
def test_a_colour_is_read_however_it_was_typed_and_saved(house, css):
    theme = read(house, css)

    assert (theme.colour("--accent"), theme.problems) == ("#000080", ())


@pytest.mark.parametrize(
    ("line", "cause", "fix"),
    [
        ("--acent: navy;", "There is no variable '--acent'", "Did you mean '--accent'?"),
        ("--accent: 1f4e8c;", "'1f4e8c' is not a colour", "Write #1f4e8c."),
        ("--accent: navy\n--line: grey;", "cannot be read", "semicolon"),
        ("--text: Georgia, serif;", "There is no font 'Georgia'", "Copy its .ttf"),
        ("--display: url(a.ttf);", "takes the name of a font", "write its name"),
        ("background: url(lost.png);", "'lost.png' is not a file in house/", "Copy the file"),
        ("} .panel { --ink: red;", "the booklet and the forms cannot follow", ":root"),
        ("} @font-face { font-family: A; src: url(map.png);", "is not a font", ".ttf"),
        ("--rule: 1pt solid var(--rule);", "only a colour’s variable", "var(--ink)"),
    ],
)
def test_a_mistake_gets_its_line_and_a_fix_and_the_rest_still_holds(house, line, cause, fix):
    theme = read(house, f":root {{\n  --soft: teal;\n  {line}\n}}")
    (problem,) = theme.problems

    assert (problem.file, problem.line) == ("house/theme.css", 3)
    assert cause in problem.cause
    assert fix in problem.fix
    assert theme.colour("--soft") == "#008080"


ADDRESSES = ["../map.png", "%2e%2e/map.png", "..\\\\map.png", "{outside}/map.png", "link.png"]
ADDRESSES += ["file://{outside}/map.png", "https://maps.invalid/map.png", "//maps.invalid/map.png"]
ADDRESSES += ["data:image/svg+xml,map.png"]
SHAPES = [
    'h1 { background: url("@"); }',
    'h1 { background: \\75rl("@"); }',
    'h1 { background: image-set("@" 1x); }',
    'h1 { background: u/**/rl("@"); }',
    'h1 { background: url/**/("@"); }',
    ':root { --art: url("@"); } h1 { background: var(--art); }',
    ':root { --hair: url("@"); }',
    '@media screen { h1 { & b { cursor: url("@"), auto; } } }',
    '@page { @top-left { content: url("@"); } }',
    '@supports (background: url("@")) { h1 { color: red; } }',
    '@font-face { font-family: A; src: url("@"); }',
    '@namespace url("@");',
    '@import "@";',
]


@pytest.mark.parametrize("shape", SHAPES)
def test_nothing_outside_house_is_read_or_named(house, shape):
    try:
        (house / "link.png").symlink_to(house.parent / "map.png")
    except OSError:
        pytest.skip("This account may not make links")
    for address in ADDRESSES:
        typed = address.replace("{outside}", house.parent.as_posix())
        theme = read(house, shape.replace('"@"', f'"{typed}"'))

        assert theme.problems, address
        assert not re.search(r"\.png|data:", theme.css + str(theme.variables)), address


def test_a_style_sheet_outside_is_not_imported_and_one_inside_is_read_once(house):
    (house / "more.css").write_text('@import "theme.css"; h1 { color: red; }')
    theme = read(house, '@import "../secret.css";\n@import url(More.css);')

    assert theme.css == "h1 {color: red;}\n"
    assert [(p.file, p.line) for p in theme.problems] == [
        ("house/more.css", 1),
        ("house/theme.css", 1),
    ]


def test_a_theme_cannot_close_its_style_element_and_keeps_no_comment(house):
    theme = read(house, '/* Vane is a spy */ h1::after { content: "</style><script>"; }')

    assert "<" not in theme.css
    assert "spy" not in theme.css
    assert "content" in theme.css


def test_a_picture_in_house_is_put_into_the_styles_without_its_notes(house):
    notes = PngImagePlugin.PngInfo()
    notes.add_text("Comment", "taken at home")
    Image.new("RGB", (4, 4), "green").save(house / "map.png", pnginfo=notes)
    theme = read(house, "body { background: url(map.png); }")
    (data,) = re.findall(r'url\("data:image/png;base64,(.+?)"\)', theme.css)

    assert b64decode(data).startswith(b"\x89PNG")
    assert b"taken at home" not in b64decode(data)


@pytest.mark.parametrize(
    ("css", "cause"),
    [
        ("h1 { color: red; }" * 6000, "over 100 KB"),
        ("h1 { width: " + "calc(" * 5000, "over 20 deep"),
        ("h1 { background: url(map.png); }" * 31, "may use 30 files"),
    ],
    ids=["long", "deep", "many"],
)
def test_each_limit_is_named(house, css, cause):
    assert cause in read(house, css).problems[0].cause
