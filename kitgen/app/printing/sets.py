"""The sets, `kit` and `tonight`: many documents in one folder, under an index."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import cache
from hashlib import sha256
from io import BytesIO
from pathlib import Path

from kitgen.app.outcome import OnProgress
from kitgen.app.printing.folders import remove_secrets, remove_stale, require_own_folder, secret_of
from kitgen.app.printing.jobs import Job, Printed, run_jobs
from kitgen.app.printing.reprinting import Reprinter
from kitgen.app.session import Session
from kitgen.model.journal import GM
from kitgen.render.paper import Paper
from kitgen.resources import DATA, TEMPLATES
from kitgen.storage.layout import PAST_RULES, Layout
from kitgen.storage.outputs import Outputs, PrintRecord, Sheet, content_of
from kitgen.views.document import Document, Request
from kitgen.views.frame import Frame, View
from kitgen.views.index import Entry, Link, index_view
from kitgen.views.site import Filed, Kit

_LIBRARIES = ("plutoprint", "weasyprint", "reportlab")


def digest(*facts: object) -> str:
    """Of these facts and of kitgen itself, since a new version may set a page differently."""
    return sha256(repr((_program(), facts)).encode()).hexdigest()


def campaign_digest(session: Session) -> str:
    folder = session.folder
    parts = (
        [folder.path / name for name in ("months", "journal", "house", PAST_RULES)]
        if folder
        else []
    )
    parts += [Layout(folder.path).forecasts] if folder else []
    state = session.campaign.model_dump_json() if session.campaign else ""
    return digest(state, list(session.rules.manifests), list(_stamps(parts)))


@cache
def _program() -> str:
    from importlib.metadata import distributions  # slow to import, and only a set needs it

    stamps = _stamps([Path(__file__).parents[2], TEMPLATES, DATA])
    engines = [found.version for name in _LIBRARIES for found in distributions(name=name)]
    return sha256(repr((list(stamps), engines)).encode()).hexdigest()


def _stamps(folders: Iterable[Path]) -> Iterator[tuple[str, int, int]]:
    for folder in folders:
        for path in sorted(folder.rglob("*.*"), key=str):
            if path.suffix != ".pyc" and path.is_file():
                status = path.stat()
                yield path.name, status.st_size, status.st_mtime_ns


_INDEX = "index.html"
_FIXED = 1  # the flag of a form's read-only fields


@dataclass(frozen=True)
class Enclosure:
    """A file that goes out with the documents as it is."""

    frame: Frame  # how the index lists it
    name: str
    data: bytes


@dataclass(frozen=True)
class Contents:
    title: str
    deck: str
    jobs: Sequence[Job]
    enclosures: Sequence[Enclosure] = field(default_factory=list)
    is_passing: bool = False  # it is for one night, and leaves a kit's files alone


def job_for(document: Document, request: Request, view: View, format: str, path: Path) -> Job:
    owner = _owner(request, gm_only=view.frame.gm_only) if _is_of_play(document, request) else ""
    job = Job(document, view, format, path, request.fold, owner, _is_of_play(document, request))
    job = replace(job, engine=request.engine, house=Path(request.house) if request.house else None)
    return replace(job, company=request.company or "", subject=request.subject or "")


def _is_of_play(document: Document, request: Request) -> bool:
    return document.needs_campaign and not request.blank


def _owner(request: Request, *, gm_only: bool) -> str:
    return secret_of(request.audience, has_rivals=request.has_rivals, gm_only=gm_only)


def jobs_for(
    reprinter: Reprinter,
    editions: Iterable[tuple[Document, Request]],
    formats: Sequence[str],
    folder: Path,
) -> Iterator[Job]:
    taken: set[str] = set()
    for document, edition in editions:
        if not (wanted := [kind for kind in formats if kind in document.formats]):
            continue
        shown, view = reprinter.show(document, edition)
        stem, copy = view.frame.stem, 1
        while stem in taken:
            copy += 1
            stem = f"{view.frame.stem}-{copy}"
        taken.add(stem)
        for kind in wanted:
            yield job_for(shown, edition, view, kind, folder / f"{stem}.{kind}")


def as_a_site(session: Session, request: Request, jobs: Sequence[Job], folder: Path) -> list[Job]:
    """A whole kit for one company's players gains the site's pages, and a menu on every page."""
    is_whole = request.campaign and not (request.blank or request.month)
    make = session.playbook.site
    if not (make and is_whole and request.audience != GM and len(request.companies()) == 1):
        return list(jobs)
    web = [job for job in jobs if job.format == "html"]
    papers = tuple(Filed(j.document.id, j.subject, j.view.frame, j.path.name) for j in web)
    site = make(Kit(request, papers, session.playbook.actions.keys()))
    pages = [
        job_for(_page(template, view), request, view, "html", folder / f"{view.frame.stem}.html")
        for template, view in site.pages
    ]
    return [replace(j, menu=site.menu) if j.format == "html" else j for j in (*jobs, *pages)]


def _page(template: str, view: View) -> Document:
    return Document("site", lambda _: view, template)


def print_set(
    gather: Callable[[], Contents],
    source: str,
    request: Request,
    folder: Path,
    paper: Paper,
    outputs: Outputs,
    on_progress: OnProgress | None,
    *,
    parallel: bool,
    is_for_all: bool = False,
) -> Printed:
    """`source` is a digest of all that `gather` reads. While it stands, nothing is gathered.

    With `is_for_all`, the folder has a folder inside it for each audience.
    """
    if request.has_rivals and not request.is_for_gm:
        source = ""  # the record goes out with the files, and this would change with any secret
    record = PrintRecord.read(folder)
    owner = "" if request.blank else _owner(request, gm_only=request.audience == GM)
    if owner:
        require_own_folder(record, folder, request.audience)
    if not is_for_all:
        remove_secrets(outputs, record, folder, request.audience)
        record.audience = request.audience
    record.forget_changed(folder)
    if source and record.source == source and set(record.order) <= record.files.keys():
        notes = remove_stale(outputs, folder, set(), set(record.order))
        return Printed([folder / name for name in record.order], [], len(record.order), notes)

    contents = gather()
    jobs = {job.path.relative_to(folder).as_posix(): job for job in contents.jobs}
    sources = {name: _source_of(job, paper) for name, job in jobs.items()}
    current = {name for name, sheet in record.files.items() if sheet.source == sources.get(name)}
    filled = {name for name in jobs.keys() - record.files.keys() if _is_filled_in(folder / name)}
    due = [job for name, job in jobs.items() if name not in current | filled]
    warnings = run_jobs(due, paper, outputs, on_progress, parallel=parallel)
    for name in current:
        job, content = jobs[name], record.files[name].content
        outputs.note(job.path, content, secret_of=job.secret_of, shows_play=job.shows_play)
    owners = {name: job.secret_of for name, job in jobs.items()}
    for each in contents.enclosures:
        owners[each.name] = _owner(request, gm_only=each.frame.gm_only)
        outputs.write(folder / each.name, each.data, secret_of=owners[each.name], shows_play=True)
    owners[_INDEX] = owner
    if _INDEX not in jobs:  # a site has a home page of its own
        outputs.write(folder / _INDEX, _index(contents, request, folder, paper), secret_of=owner)

    record.order = list(owners)
    record.source = "" if warnings else source
    scope = " ".join(filter(None, [request.month, request.company, "blank" * request.blank]))
    for name in (name for name in record.order if name not in filled):
        # A file that drew a warning is made again, in case its cause has been put right.
        is_sound = not any(line.startswith(f"{Path(name).name}: ") for line in warnings)
        is_in_a_kit = name in record.files and not record.files[name].is_passing
        record.files[name] = Sheet(
            source=sources.get(name, "") if is_sound else "",
            content=content_of(folder / name),
            is_passing=contents.is_passing and not is_in_a_kit,
            scope=scope,
            secret_of=owners[name],
        )
    alike = {
        name
        for name, sheet in record.files.items()
        if sheet.is_passing == contents.is_passing and (sheet.is_passing or sheet.scope == scope)
    }
    notes = remove_stale(outputs, folder, alike, set(record.order))
    record.files = {name: sheet for name, sheet in record.files.items() if (folder / name).exists()}
    record.save(folder)
    warnings += [
        f"{name} has been filled in, so it was kept. Move or delete it to get a new one."
        for name in sorted(filled)
    ]
    return Printed([folder / name for name in record.order], warnings, len(current), notes)


def _source_of(job: Job, paper: Paper) -> str:
    """A new revision number alone is no reason to print a page again."""
    facts = repr(replace(job, document=None, path=None))  # type: ignore[arg-type]
    facts = facts.replace(f"revision={job.view.frame.revision}", "")
    return digest(job.document.template, facts, paper)


def _is_filled_in(path: Path) -> bool:
    if path.suffix != ".pdf" or not path.is_file():
        return False
    from pypdf import PdfReader
    from pypdf.errors import PyPdfError

    data = path.read_bytes()
    try:
        fields = PdfReader(BytesIO(data)).get_fields() if data.startswith(b"%PDF") else None
    except PyPdfError:
        return False
    answers = (box.get("/V") for box in (fields or {}).values() if not box.get("/Ff", 0) & _FIXED)
    return any(answer not in (None, "", "/Off") for answer in answers)


def _index(contents: Contents, request: Request, folder: Path, paper: Paper) -> bytes:
    from kitgen.render.html import web_page

    entries: dict[Path, Entry] = {}
    files = [(job.view.frame, job.path) for job in contents.jobs]
    files += [(enclosure.frame, folder / enclosure.name) for enclosure in contents.enclosures]
    for frame, path in files:
        key = path.with_suffix("")
        link = Link(path.suffix[1:].upper(), path.relative_to(folder).as_posix())
        earlier = entries[key].links if key in entries else ()
        entries[key] = Entry(frame, (*earlier, link))
    view = index_view(request, list(entries.values()), contents.title, contents.deck)
    return web_page("shared/index.html", view, paper).encode()
