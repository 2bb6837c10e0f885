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
    is_cut_up: bool = False  # so each of its pages has a blank back

    @cached_property
    def pages(self) -> int:
        return len(PdfReader(BytesIO(self.pdf)).pages)


def _in_order(parts: Sequence[Part]) -> Iterator[tuple[Part, range] | None]:
    """None is a blank side. A paper of several pages starts on a front, as its margins expect."""
    sides, last = 0, Part("", b"", "")
    for part in parts:
        step = 1 if part.is_cut_up else part.pages
        for first in range(0, part.pages, step):
            is_apart = part.reader != last.reader or part.is_cut_up or last.is_cut_up
            if sides % 2 and (is_apart or step > 1):
                sides += 1
                yield None
            sides, last = sides + step, part
            yield part, range(first, first + step)


def pages_in(parts: Sequence[Part]) -> int:
    return sum(len(run[1]) if run else 1 for run in _in_order(parts))


def one_pdf(title: str, parts: Sequence[Part], files: Mapping[str, bytes], paper: Paper) -> bytes:
    """With a bookmark for each part, and the files attached."""
    writer, forms = PdfWriter(), 0
    for run in _in_order(parts):
        part, pages = run or (None, range(1))
        reader = PdfReader(BytesIO(part.pdf if part else _blank_side(paper)))
        if reader.get_fields():
            forms += 1
            if forms > 1:  # a viewer gives one value to all the boxes that share a name
                reader.add_form_topname(f"form-{forms}")
        title_here = part.title if part and not pages.start else None
        writer.append(reader, outline_item=title_here, pages=list(pages))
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
