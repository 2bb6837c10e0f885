"""A ReportLab canvas with a title and tags. ReportLab writes no tags, so pypdf adds them."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from io import BytesIO
from typing import IO, Any, cast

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
from reportlab.pdfbase.pdfmetrics import registerFont
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas

from kitgen.model.theme import Face
from kitgen.render.fonts import TEXT, bytes_of
from kitgen.views.frame import Frame

rl_config.useA85 = 0  # spelling streams in ASCII is slow, and makes them a quarter larger
_DECORATION = "/Artifact BMC"


@dataclass(frozen=True, eq=False)
class Tag:
    """An element of the structure, such as a table's row."""

    role: str
    parent: "Tag | None" = None


_REGISTERED: dict[str, TTFont] = {}


def font_of(face: Face) -> TTFont:
    """A file is registered once, under whichever family it serves."""
    if face.file not in _REGISTERED:
        font = _REGISTERED[face.file] = TTFont(face.file[: -len(".ttf")], BytesIO(bytes_of(face)))
        registerFont(font)
    return _REGISTERED[face.file]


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
        self._tags: list[list[Tag]] = []  # of each page's marks, in order
        self._open: Tag | None = None
        self._anchors: dict[str, tuple[int, float]] = {}  # each one's page and height
        self._links: list[tuple[int, str, str]] = []  # each one's page, area and anchor

    @contextmanager
    def page(self) -> Iterator[None]:
        self._tags.append([])
        self.addLiteral(_DECORATION)
        yield
        self.addLiteral("EMC")
        self.showPage()

    @contextmanager
    def tag(self, role: str, parent: Tag | None = None) -> Iterator[None]:
        """An element on one page that holds what is drawn, such as P or H2."""
        outer = self._open
        self._mark(Tag(role, parent))
        yield
        self._mark(outer)

    def anchor(self, name: str, top: float) -> None:
        self._anchors.setdefault(name, (len(self._tags) - 1, top))

    def linkRect(self, _: str, name: str, rect: Any, *__: Any, **___: Any) -> None:  # type: ignore[override]  # noqa: N802
        """To an anchor. It is added last, since pypdf is slow to read ReportLab's own."""
        corners = (*self.absolutePosition(*rect[:2]), *self.absolutePosition(*rect[2:]))
        self._links.append((len(self._tags) - 1, " ".join(f"{n:.1f}" for n in corners), name))

    def finish(self) -> bytes:
        drawn, frame = self.getpdfdata(), self._frame  # type: ignore[no-untyped-call]
        writer = PdfWriter(clone_from=BytesIO(drawn))
        writer.pdf_header = "%PDF-1.7"
        self._add_structure(writer)
        self._add_links(writer)
        title = f"{frame.document}: {frame.title}{' (GM only)' if frame.gm_only else ''}"
        author = {"/Author": frame.company} if frame.company else {}
        writer.metadata = None
        writer.add_metadata({"/Title": title, **author, "/Creator": "kitgen"})
        writer.write(data := BytesIO())
        return data.getvalue()

    def _mark(self, tag: Tag | None) -> None:
        """Marks never nest, so a tag within a tag cuts the outer one in two."""
        self._open, tags = tag, self._tags[-1]
        if tag:
            self.addLiteral(f"EMC /{tag.role} <</MCID {len(tags)}>> BDC")
            tags.append(tag)
        else:
            self.addLiteral(f"EMC {_DECORATION}")

    def _add_links(self, writer: PdfWriter) -> None:
        pages = list(writer.pages)
        for place, area, name in self._links:
            page, top = self._anchors[name]
            leads = f"/Dest [{_reference(pages[page])} /XYZ null {top:.1f} null]"
            link = _Element.within(writer, f"/Subtype /Link /Rect [{area}] /Border [0 0 0] {leads}")
            pages[place].setdefault(NameObject("/Annots"), ArrayObject()).append(
                link.indirect_reference
            )

    def _add_structure(self, writer: PdfWriter) -> None:
        root = _Element.within(writer, "/Type /StructTreeRoot")
        holders: dict[Tag | None, _Element] = {}

        def add(role: str, parent: _Element) -> _Element:
            element = _Element.within(writer, f"/S /{role} /P {parent.reference}")
            parent.children.append(element.reference)
            return element

        def holder(tag: Tag | None) -> _Element:
            if tag not in holders:
                holders[tag] = add(tag.role, holder(tag.parent)) if tag else add("Document", root)
            return holders[tag]

        owners = []
        for number, (page, tags) in enumerate(zip(writer.pages, self._tags, strict=True)):
            marks = [add(tag.role, holder(tag.parent)) for tag in tags]
            for place, mark in enumerate(marks):
                mark.entries += f" /Pg {_reference(page)} /K {place}"
            owners.append(f"{number} [{' '.join(mark.reference for mark in marks)}]")
            page.update(_entries(StructParents=NumberObject(number)))
        root.entries += f" /K {holder(None).reference} /ParentTree <</Nums [{' '.join(owners)}]>>"
        root.children = []
        is_marked = _entries(Marked=BooleanObject(True))
        writer.root_object.update(
            _entries(StructTreeRoot=root.indirect_reference, MarkInfo=is_marked)
        )


class _Element(DictionaryObject):
    """One whose entries are already spelt out. A book has thousands, and pypdf's own are slow."""

    def __init__(self) -> None:
        self.entries, self.children, self.indirect_reference = "", list[str](), None

    @classmethod
    def within(cls, writer: PdfWriter, entries: str) -> "_Element":
        """Cloning is pypdf's public way to take an object into a file."""
        element = cast("_Element", cls().clone(writer))
        element.entries = entries
        return element

    @property
    def reference(self) -> str:
        return _reference(self)

    def write_to_stream(self, stream: IO[Any], *_: Any, **__: Any) -> None:
        children = f" /K [{' '.join(self.children)}]" if self.children else ""
        stream.write(f"<<{self.entries}{children}>>".encode())


def _reference(target: PdfObject) -> str:
    assert target.indirect_reference
    return f"{target.indirect_reference.idnum} 0 R"


def _entries(**entries: PdfObject | None) -> DictionaryObject:
    return DictionaryObject({NameObject(f"/{key}"): value for key, value in entries.items()})
