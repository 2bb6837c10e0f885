"""The shipped faces: linked for a PDF, cut down and embedded for a web page."""

from base64 import b64encode
from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache
from io import BytesIO
from pathlib import Path

from kitgen.model.messages import Message
from kitgen.resources import TEMPLATES

# Latin text and our punctuation are always kept, so that a kit's pages share one subset.
_USUAL = frozenset(map(chr, range(0x180))) | frozenset("–—‘’“”†‡•…−→≤≥")
_FEATURES = ["kern", "liga", "ccmp", "smcp", "c2sc", "tnum", "lnum"]
_MOST_LISTED = 10
# PlutoPrint can name a glyph's letter only if the font has a code for that glyph. So our text faces
# give each small capital and tabular figure a private one: this range's start plus the letter's.
VARIANTS = range(0xF0000, 0xFFFFE)


@dataclass(frozen=True)
class Face:
    family: str
    file: str
    weight: int = 400
    style: str = "normal"

    @property
    def path(self) -> Path:
        return TEMPLATES / "fonts" / self.file

    def rule(self, url: str) -> str:
        return (
            f'@font-face {{ font-family: "{self.family}"; font-weight: {self.weight}; '
            f'font-style: {self.style}; src: url("{url}"); }}\n'
        )


TEXT = Face("Fira Sans Condensed", "FiraSansCondensed-Regular.ttf")
TEXT_ITALIC = Face("Fira Sans Condensed", "FiraSansCondensed-Italic.ttf", style="italic")
TEXT_BOLD = Face("Fira Sans Condensed", "FiraSansCondensed-SemiBold.ttf", 600)
TYPED = Face("IBM Plex Mono", "IBMPlexMono-Regular.ttf")
TYPED_BOLD = Face("IBM Plex Mono", "IBMPlexMono-SemiBold.ttf", 600)
DISPLAY = Face("Play", "Play-Bold.ttf", 700)
FACES = (TEXT, TEXT_ITALIC, TEXT_BOLD, TYPED, TYPED_BOLD, DISPLAY)


def linked_fonts() -> str:
    return "".join(face.rule(face.path.as_uri()) for face in FACES)


def embedded_fonts(text: str) -> str:
    """CSS that holds every glyph the text needs, in either letter case."""
    return _embedded(_USUAL | frozenset(text) | frozenset("".join(set(text) - _USUAL).upper()))


def warnings_about(missing: Iterable[str], wording: str) -> tuple[str, ...]:
    """One warning, if any character is missing, with the first few in place of `{}`."""
    found = sorted(set(missing))
    shown = " ".join(found[:_MOST_LISTED]) + (" …" if len(found) > _MOST_LISTED else "")
    return (Message(wording, shown),) if found else ()


@lru_cache(maxsize=16)
def _embedded(characters: frozenset[str]) -> str:
    return "".join(
        face.rule(f"data:font/woff;base64,{b64encode(_subset(face, characters)).decode()}")
        for face in FACES
    )


def _subset(face: Face, characters: frozenset[str]) -> bytes:
    from fontTools import subset  # slow to import, and a PDF never needs it

    options = subset.Options(layout_features=_FEATURES, hinting=False, flavor="woff")
    # Cutting down the text faces' kerning would take four times as long as all the rest.
    options.drop_tables += ["meta"] if face is DISPLAY else ["meta", "GPOS"]
    subsetter = subset.Subsetter(options)
    subsetter.populate(unicodes=map(ord, characters))
    data = BytesIO()
    with subset.load_font(face.path, options, dontLoadGlyphNames=True) as font:
        subsetter.subset(font)
        subset.save_font(font, data, options)
    return data.getvalue()
