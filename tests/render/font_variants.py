"""Gives the text faces the codes that `kitgen.render.fonts.VARIANTS` describes.

After you replace one of those fonts, run `python -m tests.render.font_variants`.
"""

from fontTools.ttLib import TTFont
from fontTools.ttLib.tables._c_m_a_p import CmapSubtable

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


def add_codes(path):
    font = TTFont(path, recalcTimestamp=False)
    codes = font.getBestCmap() | variants_in(font)
    for platform, encoding in (UNICODE, WINDOWS):
        table = font["cmap"].getcmap(platform, encoding)
        if table is None:
            table = CmapSubtable.newSubtable(12)
            table.platformID, table.platEncID, table.language = platform, encoding, 0
            font["cmap"].tables.append(table)
        table.cmap = codes
    font.save(path)


if __name__ == "__main__":
    for face in (TEXT, TEXT_ITALIC, TEXT_BOLD):
        add_codes(face.path)
