"""The raid dossier: the month's job, its target and its terms."""

from dataclasses import dataclass
from decimal import Decimal
from typing import NamedTuple

from kitgen.model.campaign import Books
from kitgen.model.company import Company
from kitgen.model.contract import Contract
from kitgen.model.dates import long_date, month_name, month_of
from kitgen.model.names import title
from kitgen.model.wording import counted, true_minus, with_sign
from kitgen.packs.atb.company.lances import muster
from kitgen.packs.atb.company.travel import fare_per_jump
from kitgen.packs.atb.contracts.score import points_for
from kitgen.packs.atb.materiel.parts import workshop_for
from kitgen.packs.base.roster.skills import ranked_name
from kitgen.packs.pirates.events import describe
from kitgen.packs.pirates.hauls import table_of
from kitgen.packs.pirates.jobs import HIRED, job_name
from kitgen.packs.pirates.raids import hunters_score
from kitgen.packs.pirates.state import Job, figure, peek
from kitgen.packs.pirates.views.parts import ShortTable, find_raid, raids, short_table
from kitgen.rules.rulebook import Rules
from kitgen.views.document import until_it_closes
from kitgen.views.frame import Field, Frame, Stamp
from kitgen.views.request import Request, date_of

_ON_OFFER = "offer"
_DOCUMENT, _FORM = "Raid dossier", "Form R-1"
_TRACK = range(-6, 7)


class Target(NamedTuple):
    world: str
    origin: str
    controller: str
    jumps: int
    fare: Decimal
    enemy: str
    skill: str
    quality: str


class LanceLine(NamedTuple):
    name: str
    officer: str
    role: str
    units: int
    tons: int


class Terms(NamedTuple):
    haul: str  # what the job brings
    mission: str  # that it is played as, if that has another name
    salvage: int
    workshop: str
    parts_level: int
    distance: str
    fare_per_jump: Decimal
    bonus_score: int
    victory: int
    defeat: int
    hunters: tuple[int, int]  # their points for a victory and a defeat, always as printed


@dataclass(frozen=True)
class RaidView:
    frame: Frame
    terms: Terms
    hunted: bool
    target: Target | None  # until the job is taken
    table: ShortTable | None
    lances: tuple[LanceLine, ...]
    effects: tuple[tuple[str, str], ...]
    track: tuple[str, ...]
    score: str  # the hunters', if the band is hunted


def _on_offer(request: Request) -> Job | None:
    job = peek(request.find_company()).job
    return job if job and job.kind != HIRED and request.books() is request.live else None


def raid_subjects(request: Request) -> list[str]:
    return [_ON_OFFER] * bool(_on_offer(request)) + [found.record.id for found, _ in raids(request)]


def is_current(request: Request) -> bool:
    return request.subject == _ON_OFFER or until_it_closes(request)


def raid_view(request: Request) -> RaidView:
    if request.subject in (None, _ON_OFFER) and (job := _on_offer(request)):
        return _offer_view(request, job)
    rules, (found, raid) = request.rules, find_raid(request)
    contract, company = found.record, found.company
    start, end = contract.term
    stamp = Stamp("Hunted" if raid.hunted else "Taken", long_date(start))
    frame = request.frame(
        found.books,
        company,
        document=_DOCUMENT,
        title=contract.world,
        name=f"{month_of(start)} raid {contract.world}",
        deck=f"{contract.mission_name}, {month_name(start)}",
        form=_FORM,
        stamp=Stamp(contract.verdict.label, long_date(end)) if contract.verdict else stamp,
        fields=[
            Field("Job", contract.mission_name),
            Field("Enemy", contract.enemy.name),
            Field("Compulsory", "Yes" if raid.hunted else "No"),
        ],
        key=Field("Distance", counted(contract.jumps, "jump")),
    )
    fare, force = contract.pay.fare if contract.pay else Decimal(0), contract.reported_enemy
    target = Target(
        contract.world,
        contract.origin,
        raid.controller,
        contract.jumps,
        fare * contract.jumps,
        contract.enemy.name,
        force.skill.label,
        force.quality.value,
    )
    score = hunters_score(rules, contract) if raid.hunted else contract.score
    return RaidView(
        frame,
        _terms(rules, found.books, company, raid.kind)._replace(fare_per_jump=fare),
        raid.hunted,
        target,
        _table(rules, raid.kind),
        _lances(rules, company, contract),
        _effects(company),
        _track(score),
        with_sign(score),
    )


def _offer_view(request: Request, job: Job) -> RaidView:
    rules, books, company = request.rules, request.live, request.find_company()
    today = date_of(books)
    frame = request.frame(
        books,
        company,
        document=_DOCUMENT,
        title=job_name(rules, job.kind),
        name=f"{month_of(today)} raid on offer",
        deck=f"The job for {month_name(today)}",
        form=_FORM,
        stamp=Stamp("Hunted" if job.hunted else "On offer", long_date(today)),
        fields=[
            Field("Lair", company.place.world),
            Field("Target"),
            Field("Compulsory", "Yes" if job.hunted else "No"),
        ],
        key=Field("Jumps"),
    )
    terms, table = _terms(rules, books, company, job.kind), _table(rules, job.kind)
    lances = _lances(rules, company, None)
    return RaidView(frame, terms, job.hunted, None, table, lances, (), _track(0), "0")


def _terms(rules: Rules, books: Books, company: Company, kind: str) -> Terms:
    row = rules.row("pirates.job-kinds", kind)
    shop = workshop_for(rules, company, row.text("mission"), date_of(books).year, "F")
    return Terms(
        haul=row.text("haul"),
        mission="" if row.text("mission") == kind else title(row.text("mission")),
        salvage=figure(rules, "salvage"),
        workshop=shop.name,
        parts_level=shop.parts_level,
        distance=rules.row("pirates.terms", "jumps").text().replace("-", " − "),
        fare_per_jump=fare_per_jump(rules, company),
        bonus_score=figure(rules, "guerrilla"),
        victory=points_for(rules, "victory"),
        defeat=points_for(rules, "defeat"),
        hunters=(
            rules.integer("contract.score", "victory"),
            rules.integer("contract.score", "defeat"),
        ),
    )


def _table(rules: Rules, kind: str) -> ShortTable | None:
    table = table_of(rules, kind)
    return short_table(rules, table) if table else None


def _lances(rules: Rules, company: Company, contract: Contract | None) -> tuple[LanceLine, ...]:
    musters = (muster(rules, company, key, contract) for key in company.lances)
    return tuple(
        LanceLine(
            company.lances[lance.lance].title,
            ranked_name(rules, lance.officer) if lance.officer else "",
            lance.role.label,
            len(lance.units),
            lance.tons,
        )
        for lance in musters
        if company.units_in(lance.lance)
    )


def _effects(company: Company) -> tuple[tuple[str, str], ...]:
    return tuple((effect.label, true_minus(describe(effect))) for effect in peek(company).effects)


def _track(score: int) -> tuple[str, ...]:
    shift = score - min(max(score, _TRACK[0]), _TRACK[-1])
    return tuple(with_sign(step + shift) for step in _TRACK)
