"""Several PDFs as one, for a printer that uses both sides of the paper."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from io import BytesIO

from pypdf import PdfReader, PdfWriter

from kitgen.render.fonts import TEXT
from kitgen.render.paper import TYPE_HEIGHT, TYPE_WIDTH, Paper
from kitgen.render.pen import CENTRE, SOFT, Pen, Style
from kitgen.render.tagged_canvas import TaggedCanvas
from kitgen.views.frame import Frame

_BLANK = "This side is blank, so that the next paper starts on a sheet of its own."


@dataclass(frozen=True)
class Part:
    title: str
    pdf: bytes
    reader: str  # two readers never share a sheet

    @cached_property
    def pages(self) -> int:
        return len(PdfReader(BytesIO(self.pdf)).pages)


def _in_order(parts: Sequence[Part]) -> Iterator[Part | None]:
    """None is a blank side. A paper of several pages starts on a front, as its margins expect."""
    sides, reader = 0, ""
    for part in parts:
        if sides % 2 and (part.reader != reader or part.pages > 1):
            sides += 1
            yield None
        sides, reader = sides + part.pages, part.reader
        yield part


def pages_in(parts: Sequence[Part]) -> int:
    return sum(part.pages if part else 1 for part in _in_order(parts))


def one_pdf(title: str, parts: Sequence[Part], files: Mapping[str, bytes], paper: Paper) -> bytes:
    """With a bookmark for each part, and the files attached."""
    writer, forms = PdfWriter(), 0
    for part in _in_order(parts):
        reader = PdfReader(BytesIO(part.pdf if part else _blank_side(paper)))
        if reader.get_fields():
            forms += 1
            if forms > 1:  # a viewer gives one value to all the boxes that share a name
                reader.add_form_topname(f"form-{forms}")
        writer.append(reader, outline_item=part.title if part else None)
    for name, data in files.items():
        writer.add_attachment(name, data)
    writer.add_metadata({"/Title": title, "/Creator": "kitgen"})
    writer.write(output := BytesIO())
    return output.getvalue()


def _blank_side(paper: Paper) -> bytes:
    canvas = TaggedCanvas(Frame("Blank side", "", ""), paper.width, paper.height)
    with canvas.page():
        Pen(canvas, paper).write(_BLANK, TYPE_WIDTH / 2, TYPE_HEIGHT, Style(TEXT, 8, SOFT), CENTRE)
    return canvas.finish()
