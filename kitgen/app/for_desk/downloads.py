"""Documents as the desk offers them: what there is to print, and one file's bytes."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple
from zipfile import ZIP_DEFLATED, ZipFile

from kitgen.app.for_desk.choices import Option
from kitgen.app.for_desk.naming import record_names
from kitgen.app.outcome import OnProgress
from kitgen.app.printing.documents import SETS, print_document
from kitgen.app.requests import request_for
from kitgen.app.watching import Opened, Watch
from kitgen.model.company import Company
from kitgen.model.dates import first_day, long_date, month_name
from kitgen.model.errors import KitgenError
from kitgen.model.journal import GM
from kitgen.model.messages import remedies_in
from kitgen.model.names import slug, title
from kitgen.packs import declared_by
from kitgen.views.document import Document, Request
from kitgen.views.paper_notes import PaperNotes

_LONG = ("booklet", "archive", "yearbook")  # as PDF
_MOST_TRIES = 3


@dataclass(frozen=True)
class Paper:
    id: str
    purpose: str
    formats: tuple[str, ...]
    is_ready: bool  # there is something to put in it
    subjects: tuple[Option, ...]
    months: tuple[Option, ...]
    has_blank: bool
    folds: bool
    has_secrets: bool
    forecasts: bool


class Download(NamedTuple):
    name: str
    data: bytes
    warnings: list[str]
    notes: Sequence[str] = ()
    left_out: Sequence[str] = ()  # documents


def paper_notes(opened: Opened) -> list[PaperNotes]:
    """Of each pack that has any, in the order in which they apply."""
    declared = (
        declared_by(pack.id, "paper_notes", "NOTES") for pack in opened.session.playbook.packs
    )
    return opened.keep("paper notes", lambda: list(filter(None, declared)))


def papers_for(opened: Opened, audience: str, company: str | None) -> list[Paper]:
    request = request_for(opened.session, audience, company=company)
    documents = opened.session.playbook.documents.values()
    allowed = (d for d in documents if audience == GM or not (d.is_backup or d.gm_only))
    purposes = {key: text for each in paper_notes(opened) for key, text in each.purposes.items()}
    return opened.keep(
        ("papers", audience, company),
        lambda: [_paper(opened, d, request, purposes.get(d.id, "")) for d in allowed],
    )


def battles_to_export(opened: Opened, company: Company) -> list[Option]:
    battles = (each for each in opened.campaign.battles_of(company) if each.is_waiting)
    return [Option(battle.id, battle.name or battle.summary) for battle in battles]


def _paper(opened: Opened, document: Document, request: Request, purpose: str) -> Paper:
    months = document.months(request)[::-1] if document.monthly else []
    latest = replace(request, month=months[0]) if months else request
    editions = list(replace(document, in_kit=True).editions(latest))
    subjects = [*dict.fromkeys(edition.subject for edition in editions if edition.subject)]
    running = {key for key, contract in opened.campaign.contracts.items() if contract.is_running}
    subjects.sort(key=lambda key: key not in running)  # the first is the one that is preset
    names = {option.value: option for option in _subjects(request)} if subjects else {}
    parts = document.parts(request) if document.parts else {}
    names |= {key: Option(key, name) for key, name in parts.items()}
    return Paper(
        id=document.id,
        purpose=purpose,
        formats=document.formats,
        is_ready=bool(editions) and (document.in_kit or _can_show(document, editions[0])),
        subjects=tuple(names.get(key) or _by_name(opened, key) for key in (*subjects, *parts)),
        months=tuple(Option(month, month_name(first_day(month))) for month in months),
        has_blank=document.has_blank,
        folds=document.folds,
        has_secrets=request.audience == GM and (document.gm_copy or document.is_backup),
        forecasts=document.forecasts,
    )


def _by_name(opened: Opened, key: str) -> Option:
    return Option(key, record_names(opened).get(key) or title(key))


def _can_show(document: Document, edition: Request) -> bool:
    try:
        document.show(edition)
    except KitgenError:
        return False
    return True


def _subjects(request: Request) -> Iterator[Option]:
    for key, handout in request.rules.handouts.items():
        yield Option(key, handout.title, handout.heading.kind.label)
    for company in request.companies():  # its own, since a rival's person may have the same id
        yield from (Option(key, person.name) for key, person in company.people.items())
    if request.companies():
        for contract in (found.record for found in request.contracts()):
            yield Option(contract.id, contract.title, contract.verdict or contract.stage)
        for battle in (found.record for found in request.battles()):
            yield Option(battle.id, battle.name or battle.summary, long_date(battle.date))


def is_long(document: str, asked: Mapping[str, Any]) -> bool:
    """Whether it takes seconds, and so is worth the second that a process takes to start."""
    return document in SETS or asked["forecast"] or (document in _LONG and asked["format"] == "pdf")


def download_beside_play(
    path: Path,
    document: str,
    subject: str | None,
    asked: Mapping[str, Any],
    on_progress: OnProgress,
) -> Download:
    """Of one state of the campaign, whatever is done to it meanwhile."""
    watch = Watch(path)
    for _ in range(_MOST_TRIES):
        opened = watch.open()
        try:
            made = download(opened, document, subject, on_progress=on_progress, **asked)
        except KitgenError:
            if watch.still_has(opened):
                raise
        else:
            if watch.still_has(opened):
                return made
        on_progress(0, 0)
    raise KitgenError(
        "The campaign’s past or its house rules kept changing while this was printed.",
        "Print it again, and undo nothing until it is done.",
    )


def download(opened: Opened, document: str, subject: str | None, **asked: Any) -> Download:
    """`asked` is as for `print_document`. A set is one PDF, or else a zip of its files."""
    is_zip = document in SETS and asked["format"] != "pdf"
    if is_zip and asked["format"] == "zip":
        asked["format"] = "pdf"
    with TemporaryDirectory() as scratch:
        folder, is_set = Path(scratch), document in SETS
        name = slug(f"{document} {opened.campaign.clock.date} {asked['audience']}")
        out = folder / f"{name}.pdf" if is_set and not is_zip else folder
        parallel = is_set or asked["forecast"]
        printed = print_document(
            opened.session, document, subject, out=out, parallel=parallel, is_scratch=True, **asked
        )
        if not is_zip:
            # The other notes tell the terminal what to type.
            file, notes = printed.paths[0], [n for n in printed.notes if not remedies_in(n)]
            return Download(file.name, file.read_bytes(), printed.warnings, notes, printed.left_out)
        packed = BytesIO()
        with ZipFile(packed, "w", ZIP_DEFLATED) as archive:
            for path in printed.paths:
                archive.write(path, path.relative_to(folder))
    return Download(f"{name}.zip", packed.getvalue(), printed.warnings)
