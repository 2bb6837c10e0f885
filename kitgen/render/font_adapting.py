"""Any font file, made into one that both typesetters, ReportLab and a browser all set alike."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from functools import lru_cache
from hashlib import sha256
from io import BytesIO
from logging import ERROR, getLogger
from pathlib import Path
from typing import Any

from fontTools.fontBuilder import FontBuilder
from fontTools.pens.cu2quPen import Cu2QuPen
from fontTools.pens.recordingPen import DecomposingRecordingPen
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib import TTFont, getTableModule, newTable
from jinja2 import FileSystemBytecodeCache

from kitgen.model.errors import KitgenError
from kitgen.model.theme import Face
from kitgen.render.fonts import DISPLAY, TYPED, VARIANTS, bytes_of

# Capitals come first, so that a small capital reads as one.
_FEATURES = ("c2sc", "smcp", "lnum", "tnum")
_UNICODE, _WINDOWS = (0, 4), (3, 10)
_SAMPLE = "The company holds the bridge until dawn, and the enemy lance withdraws on turn 12."
_LEEWAY, _MOST_SHRINKING = 1.03, 1.45
_NOT_STATIC = (
    "CFF ",
    "CFF2",
    "fvar",
    "gvar",
    "avar",
    "cvar",
    "HVAR",
    "VVAR",
    "MVAR",
    "STAT",
    "VORG",
)
_NO_EMBEDDING = 2
_DIGEST = 32  # bytes

getLogger("fontTools").setLevel(ERROR)  # its remarks on a font's tables are of no use to a GM


@contextmanager
def _opened(face: Face) -> Iterator[TTFont]:
    try:
        yield TTFont(BytesIO(bytes_of(face)), recalcTimestamp=False)
    except KitgenError:
        raise
    except Exception:  # a damaged font can fail in any way
        cause = f"{face.file} is damaged, or is not a font that kitgen reads."
        raise KitgenError(cause, "Use a .ttf, .otf, .woff or .woff2 file.") from None


def described(face: Face) -> Face:
    """With the weight and slant that its file gives, where the style sheet gave none."""
    with _opened(face) as font:
        facts = font["OS/2"]
        if facts.fsType & 0xF == _NO_EMBEDDING:
            cause = f"The maker of {face.file} does not allow it to be put into documents."
            raise KitgenError(cause, "Choose another font.")
        style = face.style or ("italic" if facts.fsSelection & 1 else "normal")
        return replace(face, weight=face.weight or facts.usWeightClass, style=style)


@lru_cache(maxsize=32)
def adapted(face: Face, weight: int, standard: Face | None) -> Face:
    """As plain TrueType, and set small enough to fit wherever the `standard` face does."""
    with _opened(face) as original:
        plain = _kept(original, bytes_of(face), weight if "fvar" in original else 0)
        font = TTFont(BytesIO(plain), recalcBBoxes=False, recalcTimestamp=False)
        if standard:
            fit(font, standard)
        # ReportLab takes two fonts with one name to be the same.
        mark = sha256(b"%d" % font["head"].unitsPerEm + plain).hexdigest()[:6]
        words = (font["name"].getDebugName(6) or "Font")[:40]
        name = "".join(c for c in words if c.isascii() and (c.isalnum() or c == "-")) + f"-{mark}"
        font["name"].removeNames(nameID=6)
        font["name"].setName(name, 6, 3, 1, 0x409)
        font.save(data := BytesIO())
    return replace(face, file=f"{name}.ttf", data=data.getvalue())


def _kept(font: TTFont, source: bytes, weight: int) -> bytes:
    """A large font takes seconds, so the result is kept where the compiled templates are."""
    key = sha256(b"%d" % weight + Path(__file__).read_bytes() + source).hexdigest()
    path = None
    with suppress(OSError, RuntimeError):
        path = Path(FileSystemBytecodeCache().directory) / f"kitgen-{key}.font"
        kept = path.read_bytes()
        if sha256(kept[_DIGEST:]).digest() == kept[:_DIGEST]:  # or it was cut short
            return kept[_DIGEST:]
    plain = _plain(font, weight)
    with suppress(OSError):
        if path:
            path.write_bytes(sha256(plain).digest() + plain)
    return plain


def _plain(font: TTFont, weight: int) -> bytes:
    from reportlab.pdfbase.ttfonts import TTFont as ReportLabFont

    font.flavor = None
    if "glyf" not in font or "fvar" in font:
        _redraw(font, weight)
    level_figures(font)
    add_codes(font)
    font["OS/2"].fsType &= 0xF
    font.ensureDecompiled()  # so that a damaged table is found now, and not halfway through a page
    font.save(data := BytesIO())
    ReportLabFont("trial", BytesIO(data.getvalue()))
    return data.getvalue()


def _redraw(font: TTFont, weight: int) -> None:
    """ReportLab reads neither PostScript outlines nor a font whose weight can vary."""
    glyphs = font.getGlyphSet(location={"wght": weight} if "fvar" in font else None)
    outlines, metrics = {}, {}
    for name in font.getGlyphOrder():
        glyph, strokes, pen = glyphs[name], DecomposingRecordingPen(glyphs), TTGlyphPen(None)
        glyph.draw(strokes)
        strokes.replay(Cu2QuPen(pen, max_err=1, reverse_direction="glyf" not in font))
        outlines[name] = drawn = pen.glyph()
        metrics[name] = round(glyph.width), min((x for x, _ in drawn.coordinates), default=0)
    for table in set(_NOT_STATIC) & set(font.keys()):
        del font[table]
    font.sfntVersion = "\0\1\0\0"
    font["maxp"] = newTable("maxp")
    builder = FontBuilder(font=font)
    builder.isTTF = True
    builder.setupGlyf(outlines)
    builder.setupMaxp()
    builder.setupHorizontalMetrics(metrics)
    builder.setupPost()


def fit(font: TTFont, standard: Face) -> None:
    """Columns and titles are measured for the standard faces, so a wider font is set smaller."""
    usual = TTFont(BytesIO(bytes_of(standard)))
    samples = [_SAMPLE.upper() if standard is DISPLAY else _SAMPLE]
    samples += ["0123456789"] * (standard.family == TYPED.family)
    excess = max(_width(font, sample) / _width(usual, sample) for sample in samples)
    if excess > _LEEWAY:
        font["head"].unitsPerEm = round(font["head"].unitsPerEm * min(excess, _MOST_SHRINKING))


def _width(font: TTFont, text: str) -> float:
    glyphs = font.getBestCmap()
    widths = [font["hmtx"][glyphs[ord(letter)]][0] for letter in text if ord(letter) in glyphs]
    return float(sum(widths) / max(len(widths), 1) / font["head"].unitsPerEm)


def variants_in(font: TTFont) -> dict[int, str]:
    """Each small capital and figure that takes a letter's place, by the code of `VARIANTS`."""
    letters = {code: glyph for code, glyph in font.getBestCmap().items() if code not in VARIANTS}
    known, found = set(letters.values()), dict[int, str]()
    for feature in _FEATURES:
        for swaps in _swaps_of(font, feature):
            for code, glyph in sorted(letters.items()):
                new = swaps.get(glyph)
                if feature == "tnum":  # which follows lnum
                    new = swaps.get(found.get(VARIANTS.start + code, glyph), new)
                if new and new not in known and VARIANTS.start + code in VARIANTS:
                    known.add(new)
                    found[VARIANTS.start + code] = new
    return found


def _swaps_of(font: TTFont, feature: str) -> Iterator[dict[str, Any]]:
    table = font["GSUB"].table if "GSUB" in font else None
    records = table.FeatureList.FeatureRecord if table and table.FeatureList else ()
    for record in [each for each in records if each.FeatureTag == feature][:1]:
        assert table
        for index in record.Feature.LookupListIndex:
            for part in table.LookupList.Lookup[index].SubTable:
                swaps = getattr(getattr(part, "ExtSubTable", part), "mapping", {})
                yield {old: new for old, new in swaps.items() if isinstance(new, str)}


def level_figures(font: TTFont) -> None:
    """ReportLab applies no features, and would fill a table with old-style figures."""
    for swaps in _swaps_of(font, "lnum"):
        for table in (table for table in font["cmap"].tables if table.isUnicode()):
            digits = (code for code in map(ord, "0123456789") if code in table.cmap)
            table.cmap |= {code: swaps.get(table.cmap[code], table.cmap[code]) for code in digits}


def add_codes(font: TTFont) -> None:
    codes = font.getBestCmap() | variants_in(font)
    for platform, encoding in (_UNICODE, _WINDOWS):
        table = font["cmap"].getcmap(platform, encoding)
        if table is None:
            table = getTableModule("cmap").CmapSubtable.newSubtable(12)
            table.platformID, table.platEncID, table.language = platform, encoding, 0
            font["cmap"].tables.append(table)
        table.cmap = codes
