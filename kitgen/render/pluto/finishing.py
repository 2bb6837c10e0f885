"""What pypdf adds to PlutoPrint's file: bookmarks, attachments and text that can be searched."""

import re
from collections.abc import Iterator, Sequence
from io import BytesIO
from typing import Any

from pypdf import PdfReader, PdfWriter
from pypdf.generic import (
    BooleanObject,
    Destination,
    Fit,
    IndirectObject,
    NameObject,
    TextStringObject,
)

from kitgen.render.fonts import VARIANTS
from kitgen.render.manuscript import Manuscript
from kitgen.render.pluto.blocks import Heading
from kitgen.render.pluto.corrections import Places

_POINTS_PER_MM = 72 / 25.4
_SURROGATE_PAIR = re.compile(rb"<(d[89ab][0-9a-f]{6})>")


def finished(
    pdf: PdfReader, headings: Sequence[Heading], places: Places, manuscript: Manuscript
) -> bytes:
    def spot(name: str) -> Fit:
        top = manuscript.paper.height - manuscript.paper.top - places[name].down
        return Fit.xyz(0, round(top * _POINTS_PER_MM, 1))

    # Most named places were only for measuring. Links go straight to their pages instead.
    pdf.root_object.pop("/Names", None)
    writer = PdfWriter(clone_from=pdf)
    for link in (link.get_object() for page in writer.pages for link in page.annotations or ()):
        if (name := link.pop("/Dest", None)) in places:
            target: Any = writer.pages[places[name].page].indirect_reference
            link[NameObject("/Dest")] = Destination(name, target, spot(name)).dest_array
    writer.pdf_header = pdf.pdf_header
    for table in _letter_tables(writer):
        table.set_data(_SURROGATE_PAIR.sub(_as_its_letter, table.get_data()))

    parents: list[tuple[int, IndirectObject]] = []
    for heading in (heading for heading in headings if heading.block.id in places):
        parents = [each for each in parents if each[0] < heading.level]
        mark = writer.add_outline_item(
            title=heading.title,
            page_number=places[heading.block.id].page,
            parent=parents[-1][1] if parents else None,
            fit=spot(heading.block.id),
        )
        parents.append((heading.level, mark))

    if manuscript.attachments:
        from kitgen.render.attachments import embedded  # a working paper has none

        for file in map(embedded, manuscript.attachments):
            attached = writer.add_attachment(file.name, file.content)
            attached.alternative_name = TextStringObject(file.name)
            attached.description = TextStringObject(file.description)
            attached.subtype = NameObject(f"/{file.media_type}")

    facts = {key: value for key, value in (pdf.metadata or {}).items() if value}
    del facts["/CreationDate"]  # or no reprint would be the same
    writer.metadata = None
    writer.add_metadata(facts | {"/Creator": "kitgen"})
    writer.root_object[NameObject("/Lang")] = TextStringObject("en")
    writer.create_viewer_preferences()[NameObject("/DisplayDocTitle")] = BooleanObject(True)
    writer.write(data := BytesIO())
    return data.getvalue()


def has_boxes(pdf: PdfReader) -> bool:
    return any(b"<fffd>" in table.get_data() for table in _letter_tables(pdf))


def unreadable(pdf: PdfReader) -> list[int]:
    """The pages that have a box in place of a letter."""
    return [number for number, page in enumerate(pdf.pages) if "\ufffd" in page.extract_text()]


def _letter_tables(pdf: PdfReader | PdfWriter) -> Iterator[Any]:
    """Each font's table from its glyphs to the letters that they show."""
    resources: list[Any] = [page["/Resources"] for page in pdf.pages]
    fonts = {font.idnum: font for each in resources for font in each.get("/Font", {}).values()}
    return (font["/ToUnicode"] for font in fonts.values() if "/ToUnicode" in font)


def _as_its_letter(found: re.Match[bytes]) -> bytes:
    code = ord(bytes.fromhex(found[1].decode()).decode("utf-16-be"))
    return b"<%04x>" % (code - VARIANTS.start) if code in VARIANTS else found[0]
