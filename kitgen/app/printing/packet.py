"""A set as one PDF. Tonight's is the packet: only what the evening needs, in order."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from datetime import date
from hashlib import sha256
from pathlib import Path

from kitgen.app.outcome import OnProgress
from kitgen.app.printing.folders import require_safe_place
from kitgen.app.printing.jobs import Job, Printed, rendered_jobs
from kitgen.app.printing.sets import Contents
from kitgen.model.errors import KitgenError
from kitgen.model.journal import GM
from kitgen.model.messages import Command, Message
from kitgen.model.wording import counted, listed
from kitgen.render.merging import Part, one_pdf, pages_in
from kitgen.render.paper import Paper
from kitgen.storage.outputs import HandedOut, Outputs
from kitgen.views.document import Need, Request

PAGES_FOR_A_BATTLE = 8  # with the GM's pages and any blank sides, but without cards
_ENEMY_SIDE = "enemy side"


@dataclass(frozen=True)
class _Paper:
    job: Job
    part: Part


def print_as_one(
    contents: Contents,
    request: Request,
    path: Path,
    paper: Paper,
    outputs: Outputs,
    on_progress: OnProgress | None,
    *,
    parallel: bool,
    leave_nothing_out: bool,
) -> Printed:
    jobs = [job for job in contents.jobs if not job.document.is_backup]
    notes: list[str] = [
        Message("The archive is a file of its own: {}.", Command("print", "archive", audience="gm"))
    ]
    notes *= len(jobs) < len(contents.jobs)
    if not jobs:
        raise KitgenError(
            "There is nothing to print for these readers.", Message("Add {audience=COMPANY}.")
        )
    is_packet = contents.is_passing
    handed_out, is_short = HandedOut.read(outputs.home), is_packet and not leave_nothing_out
    wanted = _needed(jobs, handed_out, request.live.clock.date) if is_short else jobs
    if is_packet:
        # A rules card is printed once, so it goes before a paper that changes after every game.
        wanted = sorted(wanted, key=lambda job: (job.document.need, job.document.needs_campaign))

    for owner in {job.secret_of for job in wanted}:
        require_safe_place(outputs, path, owner)
    made = {id(job): pdf for job, pdf in rendered_jobs(wanted, paper, on_progress, parallel)}
    papers = [
        _Paper(
            job,
            Part(_title(job), made[id(job)].data, _reader(job, request), job.document.is_cut_up),
        )
        for job in wanted
    ]
    papers = _within_the_limit(papers) if is_short else papers
    parts, files = _by_reader(papers), {each.name: each.data for each in contents.enclosures}
    owners = {each.job.secret_of for each in papers}
    secret_of = GM if GM in owners else max(owners)
    title = contents.title + " (GM only)" * (secret_of == GM)
    outputs.write(path, one_pdf(title, parts, files, paper), secret_of=secret_of)

    if is_short:
        for each in papers:
            handed_out.note(_key(each.job), _content(each.job), request.live.clock.date)
        handed_out.save(outputs.home)
    if left_out := _left_out(jobs, papers):
        why = "Left out, as unchanged or not needed for this game"
        notes.insert(0, Message("{}: {}. Add {all} for every paper.", why, listed(left_out)))
    notes.insert(0, _summary(parts))
    if files:
        notes.append(
            Message("Unit lists for record sheets are attached. {export.force} writes them.")
        )
    warnings = [f"{e.part.title}: " + w for e in papers for w in made[id(e.job)].warnings]
    return Printed([path], warnings, notes=notes, left_out=left_out)


def _needed(jobs: Sequence[Job], handed_out: HandedOut, today: date) -> Sequence[Job]:
    is_battle = any(job.document.need is Need.BATTLE for job in jobs)

    def is_needed(job: Job) -> bool:
        need = job.document.need
        if need in (Need.BATTLE, Need.WORKSHEET):
            return True
        is_for_later = is_battle and need is Need.BETWEEN_BATTLES
        return not (is_for_later or handed_out.has(_key(job), _content(job), today))

    return list(filter(is_needed, jobs)) or jobs


def _within_the_limit(papers: list[_Paper]) -> list[_Paper]:
    """A battle's own papers, and then as many of the rest as leave it short."""
    kept = [each for each in papers if each.job.document.need is Need.BATTLE]
    limit = PAGES_FOR_A_BATTLE * len({each.job.subject for each in kept})
    if not limit:
        return papers
    handouts = [each for each in papers if each.job.document.need is Need.HANDOUT]
    for each in papers[len(kept) + len(handouts) :]:
        counted_papers = (paper for paper in (*kept, each) if not paper.part.is_cut_up)
        if pages_in(_by_reader(counted_papers)) <= limit:
            kept.append(each)
    return [*handouts, *kept]


def _by_reader(papers: Iterable[_Paper]) -> list[Part]:
    """Handouts come first, and the GM's pages last."""
    parts = (each.part for each in papers)
    return sorted(
        parts, key=lambda p: (p.reader == GM, p.reader == _ENEMY_SIDE, p.reader, p.is_cut_up)
    )


def _reader(job: Job, request: Request) -> str:
    if job.view.frame.gm_only:
        return _ENEMY_SIDE if job.view.frame.for_enemy_side else GM
    return job.company if request.has_rivals else ""


def _title(job: Job) -> str:
    frame = job.view.frame
    return f"{frame.document}: {frame.title}" + f" ({frame.secrecy})" * frame.gm_only


def _key(job: Job) -> str:
    return "/".join([job.document.id, job.company, job.subject, GM * job.view.frame.gm_only])


def _content(job: Job) -> str:
    """A later date or revision is no change to a paper."""
    if job.document.need is Need.HANDOUT:
        return "given"  # nor are new facts in a handout's placeholders
    frame = job.view.frame
    undated = replace(frame, day=None, revision=None, stem="")
    return sha256(repr(job.view).replace(repr(frame), repr(undated)).encode()).hexdigest()


def _summary(parts: Sequence[Part]) -> str:
    pages = counted(pages_in(parts), "page")
    for count, part in enumerate(parts):
        if part.reader == GM and count:
            first = pages_in(parts[: count + 1]) - pages_in([part]) + 1
            return f"{pages}, for one side of the paper or both. The GM's start at page {first}."
    return f"{pages}, for one side of the paper or both."


def _left_out(jobs: Sequence[Job], papers: Sequence[_Paper]) -> list[str]:
    printed = {id(each.job) for each in papers}
    return list(dict.fromkeys(job.document.id for job in jobs if id(job) not in printed))
