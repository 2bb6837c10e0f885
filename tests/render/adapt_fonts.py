"""Adapts the shipped fonts. The licences of Play and IBM Plex Mono forbid changing those.

The text faces get the codes that `kitgen.render.fonts.VARIANTS` describes. They also lose their
hints, which paper has no use for, and which take half of PlutoPrint's time. Cinzel is set a tenth
smaller, so that it fits wherever Play does.

After you replace one of those fonts, run `python -m tests.render.adapt_fonts`.
"""

from fontTools.ttLib import TTFont, newTable
from fontTools.ttLib.tables.ttProgram import Program

from kitgen.render.font_adapting import add_codes, fit, level_figures
from kitgen.render.fonts import DISPLAY, FAMILIES, FITTING, path_of

TEXT_FACES = [face for face in FAMILIES if face.family in FITTING["--text"]]


def remove_hints(font):
    font["glyf"].removeHinting()
    for table in {"fpgm", "cvt "} & set(font.keys()):
        del font[table]
    # FreeType would make up hints of its own for a font with a shorter program than this.
    font["prep"] = newTable("prep")
    font["prep"].program = Program()
    font["prep"].program.fromAssembly("PUSHW[] 511 SCANCTRL[] PUSHW[] 4 SCANTYPE[]")


if __name__ == "__main__":
    for face in FAMILIES:
        if face in TEXT_FACES or face.family == "Cinzel":
            font = TTFont(path_of(face), recalcTimestamp=False)
            level_figures(font)
            add_codes(font) if face in TEXT_FACES else fit(font, DISPLAY)
            remove_hints(font)
            font.save(path_of(face))
