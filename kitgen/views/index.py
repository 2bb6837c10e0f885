"""The list of a kit's files."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date

from kitgen.model.wording import counted
from kitgen.views.frame import GM_STAMP, Field, Frame
from kitgen.views.request import Request, date_of


@dataclass(frozen=True)
class Link:
    label: str
    path: str  # relative to the index, with forward slashes


@dataclass(frozen=True)
class Entry:
    """One document and the files that hold it."""

    frame: Frame
    links: tuple[Link, ...]


@dataclass(frozen=True)
class Group:
    name: str
    gm_only: bool
    entries: tuple[Entry, ...]


@dataclass(frozen=True)
class IndexView:
    frame: Frame
    groups: tuple[Group, ...]
    names_companies: bool


def index_view(request: Request, entries: Sequence[Entry], title: str, deck: str) -> IndexView:
    groups: dict[tuple[bool, str], list[Entry]] = {}
    for entry in sorted(entries, key=lambda item: (item.frame.day or date.min, item.frame.stem)):
        groups.setdefault((entry.frame.gm_only, entry.frame.document), []).append(entry)
    companies = {entry.frame.company for entry in entries} - {""}
    secret = sum(entry.frame.gm_only for entry in entries)
    books = request.books() if request.campaign else None
    frame = Frame(
        document="Index",
        title=title,
        stem="index",
        company=min(companies) if len(companies) == 1 else "",
        deck=deck,
        stamp=GM_STAMP if secret else None,
        day=date_of(books) if books else None,
        revision=request.revision_of(books),
        gm_only=bool(secret),
        fields=(
            Field("Handouts", counted(len(entries) - secret, "document")),
            *([Field("For the GM", counted(secret, "document"))] if secret else []),
            Field("Printing", "Actual size"),
        ),
        key=Field("Files", str(sum(len(entry.links) for entry in entries))),
    )
    company = next(iter(request.companies()), None) if books and len(companies) == 1 else None
    frame = request.in_livery(frame, company)
    ordered = (Group(name, gm, tuple(items)) for (gm, name), items in sorted(groups.items()))
    return IndexView(frame, tuple(ordered), names_companies=len(companies) > 1)
