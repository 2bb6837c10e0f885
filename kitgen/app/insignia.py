"""A company's own picture, from the campaign's `house/` folder and from nowhere else."""

from functools import lru_cache
from io import BytesIO
from pathlib import Path

from kitgen.model.errors import KitgenError

_LARGEST_FILE = 20_000_000
_MOST_PIXELS = 40_000_000
_PRINTED_SIZE = (640, 720)  # sharp at the size of the booklet's cover


def read_insignia(house: Path, name: str) -> bytes:
    path = (house / name).resolve()
    if not path.is_relative_to(house.resolve()) or not path.is_file():
        raise KitgenError(
            f"The insignia '{name}' is not a file in {house}.",
            "Copy the picture there, or change the company's insignia line in campaign.yaml.",
        )
    if path.stat().st_size > _LARGEST_FILE:
        raise _too_large(name)
    return _as_png(path.read_bytes(), name)


@lru_cache(maxsize=8)
def _as_png(data: bytes, name: str) -> bytes:
    """Only the pixels are kept, on white: no metadata, and no transparency to upset a printer."""
    from PIL import Image, ImageOps

    try:
        with Image.open(BytesIO(data), formats=["PNG", "JPEG", "GIF", "WEBP"]) as opened:
            if opened.width * opened.height > _MOST_PIXELS:
                raise _too_large(name)
            picture = ImageOps.exif_transpose(opened).convert("RGBA")
    except Image.DecompressionBombError:
        raise _too_large(name) from None
    except (OSError, SyntaxError, ValueError):
        raise KitgenError(
            f"The insignia '{name}' is damaged, or is not a picture that kitgen reads.",
            "Save it as PNG or JPEG.",
        ) from None
    picture.thumbnail(_PRINTED_SIZE)
    sheet, png = Image.new("RGB", picture.size, "white"), BytesIO()
    sheet.paste(picture, mask=picture)
    sheet.save(png, "PNG")
    return png.getvalue()


def _too_large(name: str) -> KitgenError:
    return KitgenError(
        f"The insignia '{name}' is over 20 MB or 40 megapixels.",
        "Save a smaller copy. 700 pixels across is plenty.",
    )
