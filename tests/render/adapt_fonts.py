"""Adapts the text faces for PlutoPrint. The other faces' licences forbid changing them.

They get the codes that `kitgen.render.fonts.VARIANTS` describes. They also lose their hints, which
paper has no use for, and which take half of PlutoPrint's time.

After you replace one of those fonts, run `python -m tests.render.adapt_fonts`.
"""

from fontTools.ttLib import TTFont
from fontTools.ttLib.tables._c_m_a_p import CmapSubtable
from fontTools.ttLib.tables.ttProgram import Program

from kitgen.render.fonts import TEXT, TEXT_BOLD, TEXT_ITALIC, VARIANTS

FEATURES = ("c2sc", "smcp", "tnum")  # capitals first, so that a small capital reads as one
UNICODE, WINDOWS = (0, 4), (3, 10)


def variants_in(font):
    """Each glyph that those features put in a letter's place, and its private code."""
    table = font["GSUB"].table
    letters = {code: glyph for code, glyph in font.getBestCmap().items() if code not in VARIANTS}
    codes = dict.fromkeys(letters.values())
    for feature in FEATURES:
        record = next(r for r in table.FeatureList.FeatureRecord if r.FeatureTag == feature)
        for index in record.Feature.LookupListIndex:
            (swaps,) = table.LookupList.Lookup[index].SubTable
            for code, glyph in sorted(letters.items()):
                if glyph in swaps.mapping:
                    codes.setdefault(swaps.mapping[glyph], VARIANTS.start + code)
    return {code: glyph for glyph, code in codes.items() if code}


def add_codes(font):
    codes = font.getBestCmap() | variants_in(font)
    for platform, encoding in (UNICODE, WINDOWS):
        table = font["cmap"].getcmap(platform, encoding)
        if table is None:
            table = CmapSubtable.newSubtable(12)
            table.platformID, table.platEncID, table.language = platform, encoding, 0
            font["cmap"].tables.append(table)
        table.cmap = codes


def remove_hints(font):
    font["glyf"].removeHinting()
    for table in {"fpgm", "cvt "} & set(font.keys()):
        del font[table]
    # FreeType would make up hints of its own for a font with a shorter program than this.
    font["prep"].program = Program()
    font["prep"].program.fromAssembly("PUSHW[] 511 SCANCTRL[] PUSHW[] 4 SCANTYPE[]")


if __name__ == "__main__":
    for face in (TEXT, TEXT_ITALIC, TEXT_BOLD):
        font = TTFont(face.path, recalcTimestamp=False)
        add_codes(font)
        remove_hints(font)
        font.save(face.path)
