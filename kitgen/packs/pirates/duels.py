"""The commands that settle or amend a duel, a 'Mech contest or an appointment."""

from collections.abc import Iterator, Mapping
from copy import deepcopy
from dataclasses import dataclass
from datetime import date
from typing import Annotated, TypeVar

from pydantic import Field

from kitgen.engine.turn import Turn
from kitgen.model.arguments import Arguments, Positional, Shown
from kitgen.model.battle import UnitResult
from kitgen.model.company import Company, names_of
from kitgen.model.dates import long_date
from kitgen.model.errors import KitgenError
from kitgen.model.fields import Count
from kitgen.model.messages import Message, drop
from kitgen.model.names import find, new_id
from kitgen.model.people import FATAL_HITS, Hits
from kitgen.model.units import Damage
from kitgen.model.wording import counted, listed
from kitgen.packs.base.amending.applying import apply, tell
from kitgen.packs.base.amending.battles import correct_later_results, results_since
from kitgen.packs.base.amending.records import (
    Before,
    Change,
    note_everything,
    put_back,
    what_changed,
)
from kitgen.packs.base.amending.replay import Replay, Scratch
from kitgen.packs.pirates import arena, mutiny, succession
from kitgen.packs.pirates.state import (
    PACK,
    Duel,
    LaidUp,
    Settlement,
    Vacuum,
    Verdict,
    band_of,
    note,
    peek,
)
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


def appoint(turn: Turn, company: Company, arguments: Appoint) -> None:
    """Name the officer for an empty post, when the commander has held order."""
    if not peek(company).appointing:
        raise KitgenError("No post is the commander’s to fill (pirates.hold-order).")
    candidates = appointable(company)
    key = company.find_person(arguments.person) if arguments.person else None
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


T = TypeVar("T")


class Report(Arguments):
    winner: Annotated[str, Shown("PERSON")] = Field(description="Whoever was left standing.")
    damage: Annotated[dict[str, Damage], Shown("UNIT=STATE")] = Field(
        default_factory=dict, description="In a mutiny. Default: the loser’s ’Mech is inoperable."
    )
    hits: Annotated[dict[str, Hits], Shown("PERSON=N")] = Field(
        default_factory=dict, description="In a mutiny: all on the record sheet. The sixth kills."
    )
    kills: Annotated[dict[str, Count], Shown("PERSON=N")] = Field(
        default_factory=dict, description="In a contest, for XP."
    )


def report(turn: Turn, company: Company, typed: Report) -> None:
    """Enter the result of a mutiny's duel, or of a 'Mech contest."""
    if duel := _take_up(turn, company):
        winner = _entrant(company, duel, typed.winner)
        settle(turn, company, _verdict(company, duel, Verdict(winner=winner), typed))


class Amend(Report):
    duel: Annotated[str | None, Positional(), Shown("NUMBER")] = Field(
        default=None, description="The band’s first is 1. Default: the latest."
    )
    winner: Annotated[str | None, Shown("PERSON")] = None  # type: ignore[assignment]


def amend(turn: Turn, company: Company, typed: Amend) -> None:
    """Correct a duel's or a contest's result. What you leave out stands, and so does every die."""
    key = _find_fought(company, typed)
    played = PlayedSettlement(key, company.id, peek(company).settled[key])
    old, duel = played.record.verdict, played.record.vacuum.duel
    assert duel
    with turn.recorder.result(None):
        replay = Replay(turn, played, results_since(turn, played.date, {company.id}))
        then = replay.now.campaign.companies[company.id]
        winner = _entrant(then, duel, typed.winner) if typed.winner else old.winner
        new = _verdict(then, duel, old.model_copy(update={"winner": winner}), typed)
        if new == old:
            cause = f"That changes nothing in the result of the {duel.title}."
            raise KitgenError(cause, Message("Give what was wrong, as in {winner=PERSON}."))
        played.correction = new
        turn.report(f"Amended the {duel.title} of {long_date(played.date)}.", company)
        tell(turn, list(_changes(then, duel, old, new)), company)
        replay.run()
        effects = apply(replay, played.again[replay.now].before)
        correct_later_results(turn, replay)
    tell(turn, effects[company.id], company)


def duels_fought(company: Company) -> dict[str, tuple[str, str]]:
    """By number: the id of each, and its title and day."""
    settled = peek(company).settled.items()
    duels = [(key, each.vacuum.duel.title, each.date) for key, each in settled if each.vacuum.duel]
    return {
        str(number): (key, f"{title}, {long_date(day)}")
        for number, (key, title, day) in enumerate(duels, start=1)
    }


def _find_fought(company: Company, typed: Amend) -> str:
    if not (fought := duels_fought(company)):
        raise KitgenError("No duel or contest has a result.", Message("{duel.report} enters one."))
    number = typed.duel or str(len(fought))
    if number not in fought:
        choices = listed((f"{n} ({title})" for n, (_, title) in fought.items()), "or")
        raise KitgenError(f"There is no duel '{number}'.", f"Give {choices}.")
    return fought[number][0]


def _changes(company: Company, duel: Duel, old: Verdict, new: Verdict) -> Iterator[Change]:
    def entries(verdict: Verdict) -> Iterator[tuple[str, object]]:
        yield "Winner", company.people[verdict.winner].name
        for key in duel.entrants:
            name, state = company.people[key].name, usual_damage(key, verdict.winner)
            yield f"{name}, damage", duel.is_mutiny and verdict.damage.get(key, state).label
            yield f"{name}, hits", verdict.hits.get(key, 0)
            yield f"{name}, kills", verdict.kills.get(key, 0)

    for (item, was), (_, now) in zip(entries(old), entries(new), strict=True):
        if was != now:
            yield Change(item=item, was=str(was), now=str(now))


def _verdict(company: Company, duel: Duel, earlier: Verdict, typed: Report) -> Verdict:
    """The winner is the earlier verdict's, and what is typed replaces the rest of it."""
    if duel.is_mutiny and typed.kills:
        raise KitgenError("A mutiny earns no XP (pirates.mutiny).", drop("kills"))
    if not duel.is_mutiny and (typed.damage or typed.hits):
        raise KitgenError(
            "A contest is simulated, and harms nobody (pirates.mech-contest).",
            drop("damage", "hits"),
        )
    winner = earlier.winner
    damage = earlier.damage | _by_entrant(company, duel, typed.damage)
    hits = earlier.hits | _by_entrant(company, duel, typed.hits)
    kills = earlier.kills | _by_entrant(company, duel, typed.kills)
    if hits.get(winner, 0) >= FATAL_HITS:
        name = company.people[winner].name
        raise KitgenError(f"{name} cannot win with {FATAL_HITS} hits.", "Name the survivor.")
    if sum(kills.values()) > len(duel.entrants):
        entrants = counted(len(duel.entrants), "entrant")
        raise KitgenError(f"That makes {sum(kills.values())} kills, among {entrants}.")
    return _plainly(winner, damage, hits, kills)


def _plainly(
    winner: str, damage: dict[str, Damage], hits: dict[str, int], kills: dict[str, int]
) -> Verdict:
    """Without what goes without saying, so that it follows a changed winner."""
    return Verdict(
        winner=winner,
        damage={key: d for key, d in damage.items() if d is not usual_damage(key, winner)},
        hits={key: count for key, count in hits.items() if count},
        kills={key: count for key, count in kills.items() if count},
    )


class Resolve(Arguments):
    pass


def resolve(turn: Turn, company: Company, _: Resolve) -> None:
    """Settle a mutiny's duel or a 'Mech contest off the table."""
    duel = _take_up(turn, company)
    if duel is None:
        return
    winner = arena.roll_winner(turn, company, duel.entrants)
    loser = next(key for key in duel.entrants if key != winner)
    unit_results = mutiny.roll_unit_results(turn, company, winner, loser) if duel.is_mutiny else {}
    damage = {key: unit_result.state for key, unit_result in unit_results.items()}
    settle(
        turn, company, _plainly(winner, damage, {k: t.hits for k, t in unit_results.items()}, {})
    )


def resolve_by_default(turn: Turn, company: Company, _: str) -> None:
    if peek(company).duel:
        resolve(turn, company, Resolve())


def _take_up(turn: Turn, company: Company) -> Duel | None:
    """None if it is off, because an entrant has left the band since it was called."""
    duel = peek(company).duel
    if duel is None:
        raise KitgenError("No duel or contest is waiting for a result.")
    if all(key in company.people for key in duel.entrants):
        return duel
    band_of(company).duel = None
    turn.answered(company, arena.REPORT)
    note(turn, company, "Duel", "One of those called out has gone, so the fight is off.")
    succession.fill_posts(turn, company)
    return None


def _entrant(company: Company, duel: Duel, typed: str) -> str:
    """By their own name or their 'Mech's."""
    names = {key: names_of(company.people[key]) for key in duel.entrants}
    for key, unit in company.units.items():
        if unit.pilot and unit.pilot in names:
            names[unit.pilot] += [key, unit.name]
    return find(typed, names, "entrant")


def _by_entrant(company: Company, duel: Duel, typed: Mapping[str, T]) -> dict[str, T]:
    return {_entrant(company, duel, name): value for name, value in typed.items()}
