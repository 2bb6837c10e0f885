"""The commands that settle or amend a mutiny's duel or a 'Mech contest."""

from collections.abc import Iterator, Mapping
from typing import Annotated, TypeVar

from pydantic import Field

from kitgen.engine.turn import Turn
from kitgen.model.arguments import Arguments, Positional, Shown
from kitgen.model.company import Company, names_of
from kitgen.model.dates import long_date
from kitgen.model.errors import KitgenError
from kitgen.model.fields import Count
from kitgen.model.messages import Message, drop
from kitgen.model.names import find
from kitgen.model.people import FATAL_HITS, Hits
from kitgen.model.units import Damage
from kitgen.model.wording import counted, listed
from kitgen.packs.base.amending.applying import apply, tell
from kitgen.packs.base.amending.battles import correct_later_results, results_since
from kitgen.packs.base.amending.records import Change
from kitgen.packs.base.amending.replay import Replay
from kitgen.packs.pirates import arena, mutiny, succession
from kitgen.packs.pirates.account import note
from kitgen.packs.pirates.settling import PlayedSettlement, settle, usual_damage
from kitgen.packs.pirates.state import Duel, Verdict, band_of, peek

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
