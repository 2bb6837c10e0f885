"""Printing one document or a set. Nothing here rolls dice or changes the campaign."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from pathlib import Path

from kitgen.app.outcome import OnProgress
from kitgen.app.printing.folders import require_safe_place, secret_of
from kitgen.app.printing.jobs import Printed, run_jobs
from kitgen.app.printing.reprinting import Reprinter
from kitgen.app.printing.sets import (
    Contents,
    Enclosure,
    as_a_site,
    campaign_digest,
    digest,
    job_for,
    jobs_for,
    print_set,
)
from kitgen.app.requests import home_folder, request_for
from kitgen.app.session import Session, lacks_megamek
from kitgen.model.dates import parse_month
from kitgen.model.errors import KitgenError
from kitgen.model.journal import GM, PLAYERS
from kitgen.model.messages import Argument, Message
from kitgen.model.names import find, portable, title
from kitgen.model.theme import THEMES, Theme, ThemeName
from kitgen.model.wording import counted
from kitgen.packs.base.game import Game
from kitgen.render.paper import PAPERS
from kitgen.render.pdf import ENGINES, can_typeset, no_typesetter
from kitgen.storage.outputs import Outputs, refusing_to_write
from kitgen.views.document import FORMATS, PAGE_FORMATS, Document, Request
from kitgen.views.frame import Frame

TONIGHT = "tonight"
SETS = ("kit", TONIGHT)


def print_document(
    session: Session,
    document: str,
    subject: str | None = None,
    *,
    audience: str = PLAYERS,
    company: str | None = None,
    format: str = "pdf",
    paper: str = "a4",
    month: str | None = None,
    out: Path | None = None,
    blank: bool = False,
    fold: bool = False,
    engine: str | None = None,
    theme: str | None = None,
    on_progress: OnProgress | None = None,
    parallel: bool = False,
    forecast: bool = False,
    is_scratch: bool = False,
    leave_nothing_out: bool = False,
) -> Printed:
    """`parallel` starts processes that import the main script again, so it needs a main guard.

    With `forecast`, a document that shows forecasts first makes those that are missing.
    `is_scratch` says that `out` is about to be deleted.
    A set comes as one file if `out` names a PDF, and `leave_nothing_out` is for tonight's.
    """
    reprinter = Reprinter(session)
    # A month may be given in place of an id, and may have had documents that are gone now.
    documents = session.playbook.documents | reprinter.documents(_as_month(month or subject))
    name = find(document, [*documents, *SETS], "document")
    format, sheet = find(format, FORMATS, "format"), PAPERS[find(paper, list(PAPERS), "paper")]
    if fold and format != "pdf":
        raise KitgenError("Only a PDF can be folded.", Message("Leave out {fold}, or print a PDF."))
    engine = find(engine, ENGINES, "engine") if engine else None
    if name not in SETS and documents[name].monthly and subject and not month:
        subject, month = None, subject
    request = request_for(session, audience, company=company, month=month)
    request = replace(request, subject=subject, blank=blank, fold=fold, engine=engine)
    if theme:
        request = replace(request, theme=ThemeName(find(theme, list(THEMES), "theme")))
    folder = out or home_folder(session) / "output" / portable(request.audience)
    outputs = _outputs(session, is_scratch=is_scratch)
    _check_format(
        format, documents.values() if name in SETS else [documents[name]], documents.values()
    )

    is_one_file = out is not None and out.suffix.lower() == ".pdf" and not out.is_dir()
    if leave_nothing_out and name != TONIGHT:
        raise KitgenError("Only 'tonight' leaves papers out.", Message("Leave out {all}."))
    if name in SETS:
        _check_set(name, request, format, is_one_file=is_one_file)
        request = replace(request, secrets_only=is_one_file and name == TONIGHT)
        gather = partial(_kit, session, reprinter, request, [format], folder)
        if name == TONIGHT:
            folder = out or folder / TONIGHT
            gather = partial(_tonight, session, reprinter, request, format, folder)
        if is_one_file:
            from kitgen.app.printing.packet import print_as_one

            how = {"parallel": parallel, "leave_nothing_out": leave_nothing_out}
            with outputs, refusing_to_write(folder):
                printed = print_as_one(
                    gather(), request, folder, sheet, outputs, on_progress, **how
                )
            warnings = [*_set_warnings(request), *printed.warnings, *outputs.warnings]
            return replace(printed, warnings=warnings)
        asked = name, request.audience, company, format, sheet, request.month, blank, fold, engine
        source = digest(campaign_digest(session), asked, request.theme)
        has_rivals = len(request.live.companies) > 1 if session.campaign else False
        secret = secret_of(request.audience, has_rivals=has_rivals, gm_only=request.audience == GM)
        with outputs, refusing_to_write(folder):
            require_safe_place(outputs, folder, secret)
            printed = print_set(
                gather, source, request, folder, sheet, outputs, on_progress, parallel=parallel
            )
        return replace(
            printed, warnings=[*_set_warnings(request), *printed.warnings, *outputs.warnings]
        )

    shown, view = reprinter.show(documents[name], request)
    if forecast and documents[name].forecasts and request.books() is session.campaign:
        from kitgen.app.play.forecast import forecast_missing

        forecast_missing(session, request.find_company(), None if parallel else 1, on_progress)
        view = documents[name].show(request)
    path = out if out and not out.is_dir() else folder / f"{view.frame.stem}.{format}"
    job = job_for(shown, request, view, format, path)
    if path == out:  # a name of the user's own is not for a set to clear away
        job = replace(job, shows_play=False)
    with outputs, refusing_to_write(path):
        require_safe_place(outputs, path, job.secret_of)
        warnings = run_jobs([job], sheet, outputs, on_progress, parallel=False)
    warnings += _not_archived(session) if shown.is_backup else []
    return Printed([path], [*_left_out_of(view.frame.theme), *warnings, *outputs.warnings])


def print_demo_kit(session: Session, on_progress: OnProgress | None = None) -> Printed:
    """Every handout and the GM's own copies, in both formats, under one index."""
    home, documents = home_folder(session), list(session.playbook.documents.values())
    request = request_for(session, PLAYERS)
    companies, output = request.live.companies, home / "output"
    documents_for = {
        PLAYERS: documents,
        **{
            key: [d for d in documents if d.needs_campaign and not d.whole_campaign]
            for key in companies
            if len(companies) > 1
        },
        GM: [document for document in documents if document.gm_copy],
    }

    def gather() -> Contents:
        kits = [
            _kit(
                session,
                Reprinter(session),
                replace(request, audience=key),
                PAGE_FORMATS,
                output / portable(key),
                wanted,
            )
            for key, wanted in documents_for.items()
        ]
        jobs = [job for kit in kits for job in kit.jobs if can_typeset() or not job.is_typeset]
        return replace(kits[0], jobs=jobs)

    source = digest(campaign_digest(session), "demo", can_typeset())
    with _outputs(session) as outputs, refusing_to_write(home):
        printed = print_set(
            gather,
            source,
            request,
            home,
            PAPERS["a4"],
            outputs,
            on_progress,
            parallel=True,
            is_for_all=True,
        )
    hint = [] if can_typeset() else [str(no_typesetter())]
    return replace(printed, warnings=[*hint, *printed.warnings, *outputs.warnings])


def write_export(
    session: Session, path: Path, data: bytes, *, is_secret: bool, company: str = ""
) -> list[str]:
    """Returns the warnings. Among rivals, a `company`'s own figures are its secret."""
    has_rivals = bool(session.campaign and len(session.campaign.companies) > 1)
    owner = secret_of(company, has_rivals=has_rivals, gm_only=is_secret)
    with _outputs(session) as outputs:
        require_safe_place(outputs, path, owner)
        outputs.write(path, data, secret_of=owner)
    return outputs.warnings


def _not_archived(session: Session) -> list[str]:
    """What play can do without. A missing month is refused instead."""
    folder, campaign = session.folder, session.campaign
    assert folder
    assert campaign
    lost = campaign.revision - len(folder.history(campaign.revision).revisions())
    missing = [f"{counted(lost, 'file')} of journal/"] if lost else []
    missing += ["the MegaMek index"] if lacks_megamek(folder, campaign) else []
    return [f"The archive lacks {what}, which the campaign has lost." for what in missing]


def _outputs(session: Session, *, is_scratch: bool = False) -> Outputs:
    revision = session.campaign.revision if session.campaign else 0
    return Outputs(home_folder(session), revision, is_scratch=is_scratch)


def _left_out_of(theme: Theme) -> list[str]:
    return [
        f"{problem} Until then it is left out.".replace("\n ", "") for problem in theme.problems
    ]


def _set_warnings(request: Request) -> list[str]:
    return [*_left_out_of(request.read_theme(request.theme)), *_withheld(request)]


def _withheld(request: Request) -> list[str]:
    if request.blank or request.audience != PLAYERS or len(request.live.companies) == 1:
        return []
    return [
        Message(
            "This set holds only what every company may see. Add {audience=COMPANY} for its "
            "own papers."
        )
    ]


def _as_month(typed: str | None) -> str | None:
    with suppress(ValueError):
        return parse_month(typed) if typed else None
    return None


def _kit(
    session: Session,
    reprinter: Reprinter,
    request: Request,
    formats: Sequence[str],
    folder: Path,
    only: Iterable[Document] | None = None,
) -> Contents:
    documents = list(reprinter.documents(request.month).values() if only is None else only)
    editions = [
        (d, each) for d in documents for each in d.editions(reprinter.dated(request, request.month))
    ]
    # A pack that came later has nothing to say of the months before it.
    editions = [(d, each) for d, each in editions if d.id in reprinter.documents(each.month)]
    jobs = list(jobs_for(reprinter, editions, formats, folder))
    if "html" in formats:
        jobs = as_a_site(session, request, jobs, folder)
    return Contents("Campaign kit", "Every paper, ready to read or print", jobs)


def _tonight(
    session: Session, reprinter: Reprinter, request: Request, format: str, folder: Path
) -> Contents:
    documents = session.playbook.documents.values()
    editions = ((d, edition) for d in documents for edition in d.editions_for_tonight(request))
    jobs = list(jobs_for(reprinter, editions, [format], folder))
    forces = [] if Game.of(session.rules).damage_fields else list(_force_files(session, request))
    deck = "What the next game night needs"
    return Contents("Tonight", deck, jobs, forces, is_passing=True)


def _force_files(session: Session, request: Request) -> Iterator[Enclosure]:
    """Unit lists for each waiting battle, from which other programs print record sheets."""
    from kitgen.app.exporting.force import battle_force_files

    for company in request.companies():
        for battle in filter(lambda b: b.is_waiting, request.live.battles_of(company)):
            for name, data in battle_force_files(session, battle.id, request.audience).items():
                stem = Path(name).stem
                frame = Frame(
                    "Unit list for MegaMek",
                    battle.name or battle.scenario_name,
                    stem,
                    company.name,
                    deck=title(stem.removeprefix(f"{battle.id}-").removesuffix("-gm")) + " side",
                    day=battle.date,
                    gm_only=stem.endswith("-gm"),
                )
                yield Enclosure(frame, name, data)


def _check_set(name: str, request: Request, format: str, *, is_one_file: bool) -> None:
    if is_one_file and (format != "pdf" or request.fold):
        flag = Argument("fold" if request.fold else "format")
        cause = Message(
            "{out} names one PDF for the whole set, which cannot be made with {}.", flag
        )
        raise KitgenError(cause, Message("Leave out {}, or give {out} a folder.", flag))
    if request.subject is not None:
        raise KitgenError(f"'{name}' takes no id.", f"Leave out '{request.subject}'.")
    if name == TONIGHT:
        for field in ("month", "blank"):
            if getattr(request, field):
                raise KitgenError(
                    "Tonight's papers show the campaign as it stands.",
                    Message("Leave out {}.", Argument(field)),
                )
        request.companies()  # refuses when there is no campaign


def _check_format(format: str, wanted: Iterable[Document], documents: Iterable[Document]) -> None:
    if not any(format in document.formats for document in wanted):
        others = [document.id for document in documents if format in document.formats]
        instead = f" Only these do: {', '.join(others)}." if others and format != "html" else ""
        usual = [kind for kind in PAGE_FORMATS if any(kind in d.formats for d in wanted)]
        raise KitgenError(
            f"That does not come as {format}.{instead}",
            Message("Use {}.", Argument("format", " or ".join(usual))),
        )
