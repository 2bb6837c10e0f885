"""A custom unit's own file, which a unit list or a MekHQ save carries inside it."""

import zlib
from base64 import b64decode
from contextlib import suppress
from xml.etree.ElementTree import Element

from kitgen.importers.megamek.files import UnreadableError
from kitgen.importers.megamek.units import read_blk, read_mtf
from kitgen.rules.catalogue import Design

_MOST_BYTES = 200_000  # a unit file is a few thousand
_GZIP = 16 + zlib.MAX_WBITS


def design_in(text: str) -> Design | None:
    """None if it cannot be read, and the unit then goes by its name, as in MegaMek."""
    with suppress(UnreadableError):
        return (read_blk if "<unittype>" in text.lower() else read_mtf)(text)
    return None


def packed_design(element: Element | None) -> Design | None:
    if element is not None:
        with suppress(ValueError, zlib.error):
            data = zlib.decompressobj(_GZIP).decompress(b64decode(element.text or ""), _MOST_BYTES)
            return design_in(data.decode(errors="replace"))
    return None
