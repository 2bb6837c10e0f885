"""Typesetting ahead of need, in a process of its own, so that a download does not wait for it."""

from concurrent.futures import Future
from concurrent.futures.process import BrokenProcessPool
from contextlib import suppress
from dataclasses import replace

from kitgen.app.printing import request_for
from kitgen.app.reprinting import Reprinter
from kitgen.app.session import Session
from kitgen.app.workers import Workers
from kitgen.model.errors import KitgenError
from kitgen.render.html import markup
from kitgen.render.paper import PAPERS, Rendered
from kitgen.render.pdf import flowing_pdf
from kitgen.views.attachment import attachments_of
from kitgen.views.document import Request

_DOCUMENT = "dossier"  # what a table waits for
_MOST_AHEAD = 6
_MOST_KEPT = 24


class Press:
    """A PDF is kept under its markup, so one that is out of date is never found."""

    def __init__(self) -> None:
        self._pool = Workers(1)
        self._sheets: dict[tuple[str, str], Future[Rendered]] = {}

    def prepare(self, session: Session, audience: str, company: str, paper: str) -> None:
        """Start on the dossier of each of the company's offers and contracts."""
        if paper not in PAPERS:
            return
        request = request_for(session, audience, company=company)
        self._sheets = {key: sheet for key, sheet in self._sheets.items() if not sheet.cancel()}
        with suppress(KitgenError, BrokenProcessPool):  # the download will say what is wrong
            contracts = list(request.live.contracts_of(request.find_company()))
            for contract in contracts[:_MOST_AHEAD]:
                self._start(session, replace(request, subject=contract.id), paper)

    def take(
        self, session: Session, document: str, request: Request, paper: str
    ) -> tuple[str, Rendered] | None:
        """The file's name and content, or None if it is to be printed in the usual way."""
        if document != _DOCUMENT or paper not in PAPERS:
            return None
        with suppress(BrokenProcessPool):
            stem, sheet = self._start(session, request, paper)
            return f"{stem}.pdf", sheet.result()
        return None

    def close(self) -> None:
        self._pool.shutdown(cancel_futures=True)  # or Python's own exit would race with it

    def _start(
        self, session: Session, request: Request, paper: str
    ) -> tuple[str, Future[Rendered]]:
        document, view = Reprinter(session).show(session.game.documents[_DOCUMENT], request)
        html = markup(document.template, view)
        if (html, paper) not in self._sheets:
            sheet = self._pool.submit(
                flowing_pdf, html, document.template, PAPERS[paper], attachments_of(view)
            )
            self._sheets = dict([*self._sheets.items(), ((html, paper), sheet)][-_MOST_KEPT:])
        return view.frame.stem, self._sheets[html, paper]
