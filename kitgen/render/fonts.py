"""A theme's faces: linked for a PDF, cut down and embedded for a web page."""

from base64 import b64encode
from collections.abc import Iterable
from functools import lru_cache
from io import BytesIO
from pathlib import Path

from kitgen.model.messages import Message
from kitgen.model.theme import DISPLAY_FONT, TEXT_FONT, TYPED_FONT, Face, Theme
from kitgen.resources import TEMPLATES

# Latin text and our punctuation are always kept, so that a kit's pages share one subset.
_USUAL = frozenset(map(chr, range(0x180))) | frozenset("–—‘’“”†‡•…−→≤≥")
_FEATURES = ["kern", "liga", "ccmp", "smcp", "c2sc", "tnum", "lnum"]
_MOST_LISTED = 10
# PlutoPrint can name a glyph's letter only if the font has a code for that glyph. So our text faces
# give each small capital and tabular figure a private one: this range's start plus the letter's.
VARIANTS = range(0xF0000, 0xFFFFE)

TEXT = Face("Fira Sans Condensed", "FiraSansCondensed-Regular.ttf")
TEXT_ITALIC = Face("Fira Sans Condensed", "FiraSansCondensed-Italic.ttf", style="italic")
TEXT_BOLD = Face("Fira Sans Condensed", "FiraSansCondensed-SemiBold.ttf", 600)
TYPED = Face("IBM Plex Mono", "IBMPlexMono-Regular.ttf")
TYPED_BOLD = Face("IBM Plex Mono", "IBMPlexMono-SemiBold.ttf", 600)
DISPLAY = Face("Play", "Play-Bold.ttf", 700)
FACES = (TEXT, TEXT_ITALIC, TEXT_BOLD, TYPED, TYPED_BOLD, DISPLAY)
STANDARD_FACES = {
    TEXT_FONT: (TEXT, TEXT_ITALIC, TEXT_BOLD),
    TYPED_FONT: (TYPED, TYPED_BOLD),
    DISPLAY_FONT: (DISPLAY,),
}
# All that a theme may ask for without a file of its own.
FAMILIES = (
    *FACES,
    Face("Alegreya", "Alegreya-Regular.ttf"),
    Face("Alegreya", "Alegreya-Italic.ttf", style="italic"),
    Face("Alegreya", "Alegreya-Bold.ttf", 600),
    Face("Cinzel", "Cinzel-Bold.ttf", 700),
    Face("Courier Prime", "CourierPrime-Regular.ttf"),
    Face("Courier Prime", "CourierPrime-Bold.ttf", 600),
)
GENERIC = {"serif": "Alegreya", "sans-serif": TEXT.family, "monospace": TYPED.family}
# The families that are narrow enough for each use as they are.
FITTING = {
    TEXT_FONT: (TEXT.family, "Alegreya"),
    TYPED_FONT: (TYPED.family, "Courier Prime"),
    DISPLAY_FONT: (DISPLAY.family, "Cinzel", TYPED.family, "Courier Prime"),
}


def path_of(face: Face) -> Path:
    return TEMPLATES / "fonts" / face.file


def bytes_of(face: Face) -> bytes:
    return face.data or path_of(face).read_bytes()


def family_for(variable: str) -> str:
    """The name under which a theme's font is declared, with the weights that our styles ask for."""
    return f"kitgen {variable.removeprefix('--')}"


def stack_for(variable: str) -> str:
    """Our text face, which has the most letters, stands behind any other."""
    return f'"{family_for(variable)}", "{TEXT.family}", sans-serif'


def _faces_of(theme: Theme) -> Iterable[Face]:
    return dict.fromkeys([*map(theme.face, FACES), TEXT, TEXT_BOLD, *theme.named_faces])


def linked_fonts(theme: Theme) -> str:
    return "".join(
        face.rule(_data_url("ttf", face.data) if face.data else path_of(face).as_uri())
        for face in _faces_of(theme)
    )


def embedded_fonts(text: str, theme: Theme) -> str:
    """CSS that holds every glyph the text needs, in either letter case."""
    letters = _USUAL | frozenset(text) | frozenset("".join(set(text) - _USUAL).upper())
    return _embedded(letters, theme)


def _data_url(kind: str, data: bytes) -> str:
    return f"data:font/{kind};base64,{b64encode(data).decode()}"


def warnings_about(missing: Iterable[str], wording: str) -> tuple[str, ...]:
    """One warning, if any character is missing, with the first few in place of `{}`."""
    found = sorted(set(missing))
    shown = " ".join(found[:_MOST_LISTED]) + (" …" if len(found) > _MOST_LISTED else "")
    return (Message(wording, shown),) if found else ()


@lru_cache(maxsize=16)
def _embedded(characters: frozenset[str], theme: Theme) -> str:
    return "".join(
        face.rule(_data_url("woff", _subset(face, characters))) for face in _faces_of(theme)
    )


def _subset(face: Face, characters: frozenset[str]) -> bytes:
    from fontTools import subset  # slow to import, and a PDF never needs it

    options = subset.Options(layout_features=_FEATURES, hinting=False, flavor="woff")
    # Cutting down the text faces' kerning would take four times as long as all the rest.
    options.drop_tables += ["meta"] if face.weight == DISPLAY.weight else ["meta", "GPOS"]
    subsetter = subset.Subsetter(options)
    subsetter.populate(unicodes=map(ord, characters))
    data = BytesIO()
    with subset.load_font(BytesIO(bytes_of(face)), options, dontLoadGlyphNames=True) as font:
        subsetter.subset(font)
        subset.save_font(font, data, options)
    return data.getvalue()
