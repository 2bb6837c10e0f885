"""A ReportLab canvas with a title and tags. ReportLab writes no tags, so pypdf adds them."""

from collections.abc import Iterator
from contextlib import contextmanager
from io import BytesIO
from typing import Any

from pypdf import PdfWriter
from pypdf.generic import (
    ArrayObject,
    BooleanObject,
    DictionaryObject,
    NameObject,
    NumberObject,
    PdfObject,
)
from reportlab import rl_config
from reportlab.lib.units import mm
from reportlab.pdfgen.canvas import Canvas

from kitgen.render.fonts import TEXT
from kitgen.render.pen import font_of
from kitgen.views.frame import Frame

rl_config.useA85 = 0  # spelling streams in ASCII is slow, and makes them a quarter larger
_DECORATION = "/Artifact BMC"


class TaggedCanvas(Canvas):
    """What is drawn outside `tag` is decoration, which a screen reader passes over."""

    def __init__(self, frame: Frame, width: float, height: float) -> None:
        super().__init__(
            "",
            pagesize=(width * mm, height * mm),
            invariant=1,
            lang="en",
            initialFontName=font_of(TEXT).fontName,  # type: ignore[arg-type]  # wrong in the stubs
        )
        self.setViewerPreference("DisplayDocTitle", "true")
        self._frame = frame
        self._roles: list[list[str]] = []  # of each page's marks, in order
        self._role = ""

    @contextmanager
    def page(self) -> Iterator[None]:
        self._roles.append([])
        self.addLiteral(_DECORATION)
        yield
        self.addLiteral("EMC")
        self.showPage()

    @contextmanager
    def tag(self, role: str) -> Iterator[None]:
        """An element on one page that holds what is drawn, such as P or H2."""
        outer = self._role
        self._mark(role)
        yield
        self._mark(outer)

    def finish(self) -> bytes:
        drawn, frame = self.getpdfdata(), self._frame  # type: ignore[no-untyped-call]
        writer = PdfWriter(clone_from=BytesIO(drawn))
        writer.pdf_header = "%PDF-1.7"
        self._add_structure(writer)
        title = f"{frame.document}: {frame.title}{' (GM only)' if frame.gm_only else ''}"
        author = {"/Author": frame.company} if frame.company else {}
        writer.metadata = None
        writer.add_metadata({"/Title": title, **author, "/Creator": "kitgen"})
        writer.write(data := BytesIO())
        return data.getvalue()

    def _mark(self, role: str) -> None:
        """Marks never nest, so a tag within a tag cuts the outer one in two."""
        self._role, roles = role, self._roles[-1]
        if role:
            self.addLiteral(f"EMC /{role} <</MCID {len(roles)}>> BDC")
            roles.append(role)
        else:
            self.addLiteral(f"EMC {_DECORATION}")

    def _add_structure(self, writer: PdfWriter) -> None:
        root = _numbered(writer, Type=NameObject("/StructTreeRoot"))
        whole = _numbered(writer, S=NameObject("/Document"), P=root)
        elements, owners = ArrayObject(), ArrayObject()
        for number, (page, roles) in enumerate(zip(writer.pages, self._roles, strict=True)):
            place = {"P": whole, "Pg": page.indirect_reference}
            marks = ArrayObject(
                _numbered(writer, S=NameObject(f"/{role}"), K=NumberObject(mark), **place)
                for mark, role in enumerate(roles)
            )
            elements += marks
            owners += [NumberObject(number), marks]
            page.update(_entries(StructParents=NumberObject(number)))
        whole.get_object().update(_entries(K=elements))
        root.get_object().update(_entries(K=whole, ParentTree=_entries(Nums=owners)))
        is_marked = _entries(Marked=BooleanObject(True))
        writer.root_object.update(_entries(StructTreeRoot=root, MarkInfo=is_marked))


def _entries(**entries: PdfObject | None) -> DictionaryObject:
    return DictionaryObject({NameObject(f"/{key}"): value for key, value in entries.items()})


def _numbered(writer: PdfWriter, **entries: PdfObject | None) -> Any:
    """A reference to a new object. Cloning is pypdf's public way to take one into a file."""
    draft = _entries(**entries)
    draft.indirect_reference = None
    return draft.clone(writer).indirect_reference
