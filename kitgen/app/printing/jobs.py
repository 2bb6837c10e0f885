"""Turning views into files, with the slow ones shared among processes."""

import os
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING

from kitgen.app.outcome import OnProgress
from kitgen.model.errors import KitgenError
from kitgen.model.messages import Message
from kitgen.render.manuscript import Manuscript
from kitgen.render.paper import Paper, Rendered
from kitgen.render.pdf import (
    ENGINES,
    PLUTOPRINT,
    WEASYPRINT,
    book_pdf,
    can_typeset,
    drawn_pdf,
    flowing_pdf,
    load_typesetters,
    no_typesetter,
)
from kitgen.storage.outputs import Outputs
from kitgen.views.attachment import attachments_of
from kitgen.views.document import Document
from kitgen.views.frame import View
from kitgen.views.index import Link

if TYPE_CHECKING:
    from kitgen.app.workers import Workers

MOST_ROWS = 50_000
# Work is counted in untagged papers.
_TAGGING = 8
_WORK_PER_WORKER = 20  # a new process takes about as long to load its typesetters
_MOST_WORKERS = 6
_standing_by: ContextVar["Workers | None"] = ContextVar("standing_by", default=None)


@dataclass(frozen=True)
class Job:
    document: Document
    view: View
    format: str
    path: Path
    fold: bool = False
    secret_of: str = ""  # the GM or company that alone may read it
    shows_play: bool = False  # so an undo can make it untrue
    company: str = ""  # whose paper it is
    subject: str = ""
    engine: str | None = None
    menu: tuple[Link, ...] = ()  # of the site that it is a page of
    house: Path | None = field(default=None, repr=False)  # moving a campaign changes no page

    @property
    def is_typeset(self) -> bool:
        return self.format == "pdf" and not (self.document.drawer or self.document.in_columns)

    @property
    def engines(self) -> tuple[str, ...]:
        """The typesetters that may set it, the best first."""
        if self.engine:
            return (self.engine,)
        is_tagged = self.document.is_kept and not getattr(self.view, "is_too_long_to_tag", False)
        return (WEASYPRINT, PLUTOPRINT) if is_tagged else ENGINES


@dataclass(frozen=True)
class Printed:
    paths: list[Path]  # a set's index comes last
    warnings: list[str]
    unchanged: int = 0  # how many of them were up to date already
    notes: list[str] = field(default_factory=list)
    left_out: Sequence[str] = ()  # the documents that tonight's one PDF did without


def run_jobs(
    jobs: Sequence[Job],
    paper: Paper,
    outputs: Outputs,
    on_progress: OnProgress | None,
    *,
    parallel: bool,
) -> list[str]:
    """Write every job's file, and return the warnings."""
    warnings = []
    for job, result in rendered_jobs(jobs, paper, on_progress, parallel):
        outputs.write(job.path, result.data, secret_of=job.secret_of, shows_play=job.shows_play)
        warnings += [f"{job.path.name}: " + warning for warning in result.warnings]
    return sorted(warnings)


def rendered_jobs(
    jobs: Sequence[Job], paper: Paper, on_progress: OnProgress | None, parallel: bool
) -> Iterator[tuple[Job, Rendered]]:
    """In the order in which they finish."""
    for job in jobs:
        if job.is_typeset and not can_typeset(job.engines):
            raise no_typesetter(job.engines)
    for done, result in enumerate(_results(jobs, paper, parallel), start=1):
        yield result
        if on_progress:
            on_progress(done, len(jobs))


@contextmanager
def workers_standing_by() -> Iterator[None]:
    """They load their typesetters now, for one large set that is printed before the block ends."""
    from kitgen.app.workers import Workers

    with Workers(count := _most_workers()) as pool:
        for _ in range(count if count > 1 else 0):
            pool.submit(load_typesetters)
        token = _standing_by.set(pool)
        try:
            yield
        finally:
            _standing_by.reset(token)


def _most_workers() -> int:
    return min(os.cpu_count() or 1, _MOST_WORKERS)


def _results(jobs: Sequence[Job], paper: Paper, parallel: bool) -> Iterator[tuple[Job, Rendered]]:
    flowing = [job for job in jobs if job.is_typeset]
    work = sum(_TAGGING if job.engines[0] == WEASYPRINT else 1 for job in flowing)
    workers = min(_most_workers(), work // _WORK_PER_WORKER)
    if not parallel or workers < 2:
        yield from ((job, rendered(job, paper)) for job in jobs)
        return
    from concurrent.futures import as_completed

    from kitgen.app.workers import Workers

    pool = _standing_by.get() or Workers(workers)
    try:
        pages = [(_manuscript(job, paper), job) for job in flowing]
        # The slowest go first, so that none of them finishes alone.
        pages.sort(key=lambda page: (page[1].engines[0] != WEASYPRINT, -len(page[0].html)))
        futures = {pool.submit(flowing_pdf, page, job.engines): job for page, job in pages}
        # What the workers finish meanwhile is given at once, so that the progress shown is true.
        own = (job for job in jobs if not job.is_typeset)
        for job in sorted(own, key=lambda job: job.document.in_columns):
            yield job, rendered(job, paper)
            for future in [future for future in futures if future.done()]:
                yield futures.pop(future), future.result()
        yield from ((futures[future], future.result()) for future in as_completed(futures))
    finally:
        pool.shutdown(cancel_futures=True)


def _manuscript(job: Job, paper: Paper) -> Manuscript:
    from kitgen.render.html import markup

    template, view = job.document.template, job.view
    html = markup(template, view)
    if html.count("<tr") > MOST_ROWS:
        cause = f"{job.path.name} would have more than {MOST_ROWS:,} rows, too many for a PDF."
        raise KitgenError(cause, Message("Use {format=html}, or {export.ledger} for the entries."))
    return Manuscript(html, template, paper, attachments_of(view), job.house, view.frame.theme)


def rendered(job: Job, paper: Paper) -> Rendered:
    # Imported late, so that a set with nothing new to print loads no template engine.
    from kitgen.render.html import markup, web_page
    from kitgen.render.plain_text import plain_text

    template = job.document.template
    if job.format in job.document.texts:
        return Rendered(plain_text(template, job.view, job.format).encode())
    if job.format == "html":
        return Rendered(web_page(template, job.view, paper, job.menu).encode())
    if job.document.drawer:
        return drawn_pdf(job.document.drawer, job.view, paper)
    if job.document.in_columns:
        sheet = paper.folded if job.fold else paper
        return book_pdf(markup(template, job.view), job.view.frame, sheet)
    return flowing_pdf(_manuscript(job, paper), job.engines)
