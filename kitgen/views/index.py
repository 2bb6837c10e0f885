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
class Listing:
    """One document and the files that hold it."""

    frame: Frame
    links: tuple[Link, ...]


@dataclass(frozen=True)
class Shelf:
    name: str
    gm_only: bool
    listings: tuple[Listing, ...]


@dataclass(frozen=True)
class IndexView:
    frame: Frame
    shelves: tuple[Shelf, ...]
    names_companies: bool


def index_view(request: Request, listings: Sequence[Listing], title: str, deck: str) -> IndexView:
    shelves: dict[tuple[bool, str], list[Listing]] = {}
    for listing in sorted(listings, key=lambda item: (item.frame.day or date.min, item.frame.stem)):
        shelves.setdefault((listing.frame.gm_only, listing.frame.document), []).append(listing)
    companies = {listing.frame.company for listing in listings} - {""}
    secret = sum(listing.frame.gm_only for listing in listings)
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
            Field("Handouts", counted(len(listings) - secret, "document")),
            *([Field("For the GM", counted(secret, "document"))] if secret else []),
            Field("Printing", "Actual size"),
        ),
        key=Field("Files", str(sum(len(listing.links) for listing in listings))),
    )
    if len(companies) == 1:
        company = next(iter(request.companies()), None) if books else None
        frame = request.in_livery(frame, company)
    ordered = (Shelf(name, gm, tuple(items)) for (gm, name), items in sorted(shelves.items()))
    return IndexView(frame, tuple(ordered), names_companies=len(companies) > 1)
