"""A user's picture, as pixels that any typesetter or browser can be given."""

import warnings
from io import BytesIO
from typing import TYPE_CHECKING

from kitgen.model.errors import KitgenError

if TYPE_CHECKING:
    from PIL.Image import Image as Picture

MOST_MEGABYTES, MOST_MEGAPIXELS = 20, 40
MOST_BYTES, MOST_PIXELS = MOST_MEGABYTES * 10**6, MOST_MEGAPIXELS * 10**6
ACROSS_A_PAGE = (1400, 1400)
_FORMATS = ["PNG", "JPEG", "GIF", "WEBP"]  # not SVG, which can name other files


def decoded(data: bytes, called: str, size: tuple[int, int]) -> tuple["Picture", int]:
    """Upright, no larger than `size` and without its metadata; and how many pixels it had."""
    from PIL import Image, ImageOps  # slow to import, and most campaigns have no picture

    try:
        # Pillow has a warning of its own for a picture that is refused here.
        quietly = warnings.catch_warnings(action="ignore", category=Image.DecompressionBombWarning)
        with quietly, Image.open(BytesIO(data), formats=_FORMATS) as opened:
            pixels = opened.width * opened.height
            if pixels > MOST_PIXELS or len(data) > MOST_BYTES:
                raise Image.DecompressionBombError
            opened.draft(
                None, (2 * max(size),) * 2
            )  # a JPEG is then read at a fraction of its size
            ImageOps.exif_transpose(opened, in_place=True)
            # Converting 16-bit grey clips it, which would leave a scanned map white.
            is_deep = opened.mode == "I;16"
            picture = (opened.point(lambda v: v / 257) if is_deep else opened).convert("RGBA")
    except Image.DecompressionBombError:
        raise KitgenError(
            f"{called} is over {MOST_MEGABYTES} MB or {MOST_MEGAPIXELS} megapixels.",
            f"Save a smaller copy. {round(size[1], -2)} pixels across is plenty.",
        ) from None
    except (OSError, SyntaxError, ValueError):
        cause = f"{called} is damaged, or is not a picture that kitgen reads."
        raise KitgenError(cause, "Save it as PNG or JPEG.") from None
    picture.thumbnail(size)
    picture.info.clear()
    return picture, pixels


def on_white(picture: "Picture") -> "Picture":
    """Transparency can upset a printer."""
    from PIL import Image

    sheet = Image.new("RGB", picture.size, "white")
    sheet.paste(picture, mask=picture)
    return sheet


def as_png(picture: "Picture") -> bytes:
    picture.save(png := BytesIO(), "PNG")
    return png.getvalue()
