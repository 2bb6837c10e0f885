from io import BytesIO

import pytest
from PIL import ExifTags, Image

from kitgen.model.errors import KitgenError
from kitgen.storage.pictures import ACROSS_A_PAGE, decoded


def read(picture, kind, **more):
    picture.save(data := BytesIO(), kind, **more)
    return decoded(data.getvalue(), "The map", ACROSS_A_PAGE)


def test_a_scan_in_16_bit_grey_keeps_its_greys():
    picture, _ = read(Image.new("I;16", (2, 2), 100 * 257), "PNG")
    assert picture.getpixel((0, 0)) == (100, 100, 100, 255)


def test_a_large_photo_taken_sideways_is_upright_and_a_page_across():
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = 6
    picture, pixels = read(Image.new("L", (7000, 5600)), "JPEG", exif=exif)
    assert (picture.size, pixels, picture.info) == ((1120, 1400), 7000 * 5600, {})


def test_a_huge_photo_gets_our_refusal_and_no_warning_of_pillows(recwarn):
    with pytest.raises(KitgenError, match="The map is over 20 MB or 40 megapixels"):
        read(Image.new("1", (12_000, 9_000)), "PNG")
    assert not recwarn
