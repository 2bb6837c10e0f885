"""The players' site: pages that stand around the papers of a kit, and link to them."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass
from typing import NamedTuple

from kitgen.views.frame import Frame, View
from kitgen.views.index import Link
from kitgen.views.request import Request

HOME = "index"


class Filed(NamedTuple):
    """A paper of the kit, as a web page beside the site's own."""

    document: str
    subject: str
    frame: Frame
    path: str


@dataclass(frozen=True)
class Kit:
    """What a site is made from. The papers are the readers' own, so their frames hold no secret."""

    request: Request
    papers: tuple[Filed, ...]
    actions: Collection[str]  # the ids of what the campaign can do

    def all_of(self, document: str) -> list[Filed]:
        return [paper for paper in self.papers if paper.document == document]

    def paper(self, document: str, subject: str) -> Filed | None:
        return next((each for each in self.all_of(document) if each.subject == subject), None)

    def path(self, document: str, subject: str) -> str:
        return found.path if (found := self.paper(document, subject)) else ""


class Page(NamedTuple):
    template: str
    view: View  # its frame's stem names the file


class Site(NamedTuple):
    menu: tuple[Link, ...]  # which heads every page, the papers too
    pages: Iterable[Page]  # the home page comes last
