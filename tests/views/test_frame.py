import pytest
from fontTools.ttLib import TTFont

from kitgen.render.fonts import DISPLAY, path_of
from kitgen.views.frame import Field, Frame, Stamp


@pytest.mark.parametrize(
    "title",
    ["March 3025", "Objective Raid on Kervil", "Guerrilla on New Wyoming", "Щит Москвы и Ко"],
)
def test_a_title_fits_on_one_line_beside_its_stamp(title):
    frame = Frame("Dossier", title, "stem", stamp=Stamp("Offer", "Lapses 31 Jan 3025"))
    with TTFont(path_of(DISPLAY)) as font:
        glyphs = [font.getBestCmap()[ord(letter)] for letter in title.upper()]
        ems = sum(font["hmtx"][glyph][0] for glyph in glyphs) / font["head"].unitsPerEm

    # 174 mm of type, less 25 for the insignia
    assert 0.6 < ems * frame.title_size * 25.4 / 72 / (149 - frame.stamp_room) <= 1


def test_a_long_field_wraps_and_leaves_a_short_one_its_room():
    fields = (Field("Employer", "Grand Duchy " * 9), Field("Mission", "Objective Raid"))
    long, short = Frame("Dossier", "Raid", "stem", fields=fields).field_widths

    assert long + short == pytest.approx(120, abs=0.02)
    assert short >= 14 * 1.905 + 4  # 9 pt letters, 0.6 em wide, and padding
