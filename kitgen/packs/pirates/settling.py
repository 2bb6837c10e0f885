"""`company succession`, and a duel's or an appointment's result, kept so that it can be amended."""

from copy import deepcopy
from dataclasses import dataclass
from datetime import date
from typing import Annotated

from pydantic import Field

from kitgen.engine.turn import Turn
from kitgen.model.arguments import Arguments, Positional, Shown
from kitgen.model.battle import UnitResult
from kitgen.model.company import Company
from kitgen.model.errors import KitgenError
from kitgen.model.names import new_id
from kitgen.model.units import Damage
from kitgen.model.wording import listed
from kitgen.packs.base.amending.records import Before, note_everything, put_back, what_changed
from kitgen.packs.base.amending.replay import Scratch
from kitgen.packs.pirates import arena, mutiny, succession
from kitgen.packs.pirates.state import PACK, LaidUp, Settlement, Vacuum, Verdict, band_of, peek
from kitgen.packs.pirates.succession import APPOINT, appointable, favourite, fill_posts

_OPEN = ("lost", "lost_commander", "open_posts", "appointing", "duel")


def vacuum_of(company: Company) -> Vacuum:
    band, people = peek(company), company.people
    vacuum = Vacuum(**{field: getattr(band, field) for field in _OPEN})
    vacuum.laid_up = {key: p.kept_by(PACK, LaidUp) for key, p in people.items() if PACK in p.ext}
    vacuum.account = next((each for each in band.successions[-1:] if not each.settled), None)
    return deepcopy(vacuum)


def is_alike(one: Vacuum, other: Vacuum) -> bool:
    return all(getattr(one, field) == getattr(other, field) for field in _OPEN)


def reopen(vacuum: Vacuum, company: Company) -> None:
    for field in _OPEN:
        setattr(band_of(company), field, deepcopy(getattr(vacuum, field)))


def rewind_to(vacuum: Vacuum, company: Company, day: date) -> None:
    reopen(vacuum, company)
    for key, person in company.people.items():
        person.ext.pop(PACK, None)
        if key in vacuum.laid_up:
            person.ext[PACK] = deepcopy(vacuum.laid_up[key])
    band, account = band_of(company), vacuum.account
    since = account.date if account else day
    band.successions = [each for each in band.successions if each.date < since]
    band.successions += [deepcopy(account)] if account else []


def settle(turn: Turn, company: Company, verdict: Verdict) -> None:
    """Whichever waits: the duel, or else the commander's choice of an officer."""
    settled = band_of(company).settled
    key = new_id(f"succession-{company.id}-{turn.today}", settled)
    with turn.recorder.result(key):
        settled[key] = _carry_out(turn, company, verdict)


def usual_damage(key: str, winner: str) -> Damage:
    return Damage.UNDAMAGED if key == winner else Damage.INOPERABLE


def _carry_out(turn: Turn, company: Company, verdict: Verdict) -> Settlement:
    band, vacuum, winner = band_of(company), vacuum_of(company), verdict.winner
    everything = note_everything(turn.campaign, company, {*company.people, *company.units})
    duel, band.duel, band.appointing, dead = band.duel, None, False, len(company.fallen)
    turn.answered(company, arena.REPORT if duel else succession.APPOINT)
    if duel is None:
        succession.install(turn, company, winner)
    elif duel.is_mutiny:
        unit_results = {
            key: UnitResult(
                state=verdict.damage.get(key, usual_damage(key, winner)),
                hits=verdict.hits.get(key, 0),
            )
            for key in duel.entrants
        }
        mutiny.settle(turn, company, duel.entrants[0], winner, unit_results)
    else:
        succession.win_contest(turn, company, duel.entrants, winner, verdict.kills)
    succession.fill_posts(turn, company)
    return Settlement(
        date=turn.today,
        verdict=verdict,
        vacuum=vacuum,
        before=what_changed(everything, company),
        fallen=deepcopy(company.fallen[dead:]),
    )


@dataclass
class PlayedSettlement:
    id: str
    company: str
    record: Settlement
    correction: Verdict | None = None

    def __post_init__(self) -> None:
        self.again: dict[Scratch, Settlement] = {}  # in each copy where it still takes place

    @property
    def name(self) -> str:
        duel = self.record.vacuum.duel
        return duel.title if duel else "the naming of an officer"

    @property
    def date(self) -> date:
        return self.record.date

    @property
    def before(self) -> Before:
        return self.record.before

    @property
    def fought(self) -> dict[str, list[str]]:
        """A mutiny stands, since no result caused it."""
        duel = self.record.vacuum.duel
        return {"people": duel.entrants} if duel and duel.is_mutiny else {}

    def rewind(self, scratch: Scratch) -> None:
        company = scratch.campaign.companies[self.company]
        put_back(self.before, company)
        company.fallen = [each for each in company.fallen if each not in self.record.fallen]
        rewind_to(self.record.vacuum, company, self.date)
        if self.before.going_in:
            self.before.going_in.put_on(company)

    def play(self, scratch: Scratch, *, corrected: bool) -> None:
        """Unless the right result leaves nothing of the kind to settle."""
        company = scratch.campaign.companies[self.company]
        verdict = self.correction if corrected and self.correction else self.record.verdict
        duel, band = self.record.vacuum.duel, peek(company)
        if duel:
            is_called = band.duel is not None and band.duel.entrants == duel.entrants
            is_due = is_called and company.people.keys() >= set(duel.entrants)
        else:
            is_due = band.appointing and verdict.winner in succession.appointable(company)
        if is_due:
            self.again[scratch] = _carry_out(scratch, company, verdict)


class Appoint(Arguments):
    person: Annotated[str | None, Positional(), Shown("PERSON")] = Field(
        default=None, description="Default: the most skilled warrior."
    )


def appoint(turn: Turn, company: Company, order: Appoint) -> None:
    """Name the officer for an empty post, when the commander has held order."""
    if not peek(company).appointing:
        raise KitgenError("No post is the commander’s to fill (pirates.hold-order).")
    candidates = appointable(company)
    key = company.find_person(order.person) if order.person else None
    if key and key not in candidates:
        raise KitgenError(
            f"{company.people[key].name} cannot take the post (pirates.hold-order).",
            f"Name a warrior who is not an officer: {listed(candidates, 'or') or 'there is none'}.",
        )
    if candidates and company.leader:
        settle(turn, company, Verdict(winner=key or favourite(turn, company)))
        return
    band_of(company).appointing = False
    turn.answered(company, APPOINT)
    fill_posts(turn, company)


def appoint_by_default(turn: Turn, company: Company, _: str) -> None:
    if peek(company).appointing:
        appoint(turn, company, Appoint())
