"""A ReportLab canvas with a title and tags. ReportLab writes no tags, so pypdf adds them."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cache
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


@dataclass(frozen=True, eq=False)
class Tag:
    """An element of the structure, such as a table's row."""

    role: str
    parent: "Tag | None" = None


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

    def _mark(self, tag: Tag | None) -> None:
        """Marks never nest, so a tag within a tag cuts the outer one in two."""
        self._open, tags = tag, self._tags[-1]
        if tag:
            self.addLiteral(f"EMC /{tag.role} <</MCID {len(tags)}>> BDC")
            tags.append(tag)
        else:
            self.addLiteral(f"EMC {_DECORATION}")

    def _add_structure(self, writer: PdfWriter) -> None:
        root = _numbered(writer, Type=NameObject("/StructTreeRoot"))
        whole = _numbered(writer, S=NameObject("/Document"), P=root, K=ArrayObject())
        holders: dict[Tag | None, Any] = {None: whole}

        def add(tag: Tag, **entries: PdfObject | None) -> Any:
            if tag.parent and tag.parent not in holders:
                holders[tag.parent] = add(tag.parent, K=ArrayObject())
            parent = holders[tag.parent]
            element = _numbered(writer, S=_name(tag.role), P=parent, **entries)
            parent.get_object()["/K"].append(element)
            return element

        owners = ArrayObject()
        for number, (page, tags) in enumerate(zip(writer.pages, self._tags, strict=True)):
            place = page.indirect_reference
            marks = (add(tag, K=NumberObject(mark), Pg=place) for mark, tag in enumerate(tags))
            owners += [NumberObject(number), ArrayObject(marks)]
            page.update(_entries(StructParents=NumberObject(number)))
        root.get_object().update(_entries(K=whole, ParentTree=_entries(Nums=owners)))
        is_marked = _entries(Marked=BooleanObject(True))
        writer.root_object.update(_entries(StructTreeRoot=root, MarkInfo=is_marked))


@cache
def _name(word: str) -> NameObject:
    return NameObject(f"/{word}")


def _entries(**entries: PdfObject | None) -> DictionaryObject:
    return DictionaryObject({_name(key): value for key, value in entries.items()})


def _numbered(writer: PdfWriter, **entries: PdfObject | None) -> Any:
    """A reference to a new object. Cloning is pypdf's public way to take one into a file."""
    draft = DictionaryObject()
    draft.indirect_reference = None
    element = draft.clone(writer)
    element.update(_entries(**entries))
    return element.indirect_reference
