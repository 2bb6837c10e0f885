"""What has happened since a result, in order, from the journal and the books."""

from collections.abc import Iterable, Iterator, Sequence
from datetime import date, timedelta
from decimal import Decimal
from itertools import takewhile
from typing import NamedTuple

from kitgen.engine.calendar import all_books
from kitgen.engine.steps import Phase, Step, phases_on
from kitgen.engine.turn import Turn
from kitgen.model.campaign import Books, ClosedMonth
from kitgen.model.contract import Contract, Stage
from kitgen.model.dates import month_of
from kitgen.model.journal import Edit, Event, JournalEntry

CORRECTION = "Correction to "  # how the ledger’s line for an amendment starts
_NOT_ARGUMENTS = ("company", "reason")


class Moment(NamedTuple):
    day: date
    place: float  # among the calendar's steps
    what: Step[Turn] | Event


def books_since(turn: Turn, day: date) -> list[Books]:
    def is_recent(books: Books) -> bool:
        return not isinstance(books, ClosedMonth) or books.month >= month_of(day)

    return list(takewhile(is_recent, all_books(turn)))


def journal_since(turn: Turn, day: date) -> list[JournalEntry]:
    """Oldest first."""
    journal = turn.history.journal(newest_first=True) if turn.history else iter(())
    return list(takewhile(lambda entry: entry.until >= day, journal))[::-1]


def contracts_in(books: Sequence[Books]) -> dict[str, Contract]:
    """The newest copy of each."""
    return {key: contract for each in reversed(books) for key, contract in each.contracts.items()}


def cash_for_repairs(
    books: Sequence[Books], company: str, day: date, to_come: Iterable[str]
) -> Decimal:
    """What the treasury held on an evening, before that day's repairs were paid for.

    Later corrections count too, except those of the results that are `to_come`, by name.
    """
    filed = (b for b in books if isinstance(b, ClosedMonth) and b.month == month_of(day))
    ledger = next(filed, books[0]).ledger
    entries = (e for e in ledger.entries if (e.date, e.category == "repairs") < (day, True))
    not_yet = tuple(f"{CORRECTION}{name}:" for name in to_come)
    corrections = (
        e
        for each in books
        for e in each.ledger.entries
        if e.date > day and e.memo.startswith(CORRECTION) and not e.memo.startswith(not_yet)
    )
    changes = (entry.change_for(company) for entry in (*entries, *corrections))
    return sum(changes, ledger.opening.get(company, Decimal()))


def moments_since(turn: Turn, first: str, results: dict[str, date]) -> list[Moment]:
    """From the result `first` until now. `results` has the date of each that may lie between."""
    start = results[first]
    steps = [step for phase in Phase if phase <= Phase.MONTH_END for step in turn.steps_in[phase]]
    places = {step.id: place for place, step in enumerate(steps)}
    # Format 1 noted no events. Most commands come after the day's battles, before its repairs.
    evening = (places[step.id] for step in turn.steps_in[Phase.DAY] if step.replayed)
    usual = max(evening, default=0) - 1
    events = [*_events(turn, start, steps[usual].id), *turn.recorder.events]
    noted = {event.result for event in events}
    unnoted = [
        Event(date=day, after=steps[usual].id, result=key)
        for key, day in results.items()
        if key not in noted
    ]
    events = [*unnoted, *events, *_unnoted_stages(turn, start, events, steps[usual].id)]
    moments = [Moment(e.date, places.get(e.after, -1) + 0.5, e) for e in events]
    for day in (start + timedelta(days=n) for n in range((turn.today - start).days + 1)):
        due = (step for step in steps if step.replayed and step.phase in phases_on(day))
        ran = (step for step in due if day < turn.today or step.id in turn.campaign.clock.done)
        moments += [Moment(day, places[step.id], step) for step in ran]
    moments.sort(key=lambda moment: moment[:2])
    ids = [moment.what.result if isinstance(moment.what, Event) else "" for moment in moments]
    return moments[ids.index(first) :]


def _events(turn: Turn, start: date, usual_step: str) -> Iterator[Event]:
    for entry in journal_since(turn, start):
        yield from entry.events
        action = turn.actions.get(entry.command)
        if action and action.replayed and not entry.events:
            yield Event(
                date=entry.date,
                after=usual_step,
                action=action.id,
                company=entry.arguments.get("company") or next(iter(turn.campaign.companies)),
                arguments={k: v for k, v in entry.arguments.items() if k not in _NOT_ARGUMENTS},
                replayed=True,
            )


def _unnoted_stages(
    turn: Turn, start: date, events: Sequence[Event], usual_step: str
) -> Iterator[Event]:
    """Contracts that began or ended, by their own dates."""
    edits = (edit for event in events for edit in event.edits if edit.field == "stage")
    noted = {(edit.at[-1], edit.now) for edit in edits}
    for key, contract in contracts_in(books_since(turn, start)).items():
        changes = []
        if contract.stage in (Stage.ACTIVE, Stage.ENDED) and contract.term[0] > start:
            changes.append((contract.term[0], "", Stage.SIGNED, Stage.ACTIVE))
        if contract.stage is Stage.ENDED and contract.term[1] >= start:
            changes.append((contract.term[1], usual_step, Stage.ACTIVE, Stage.ENDED))
        for day, after, was, now in changes:
            if (key, now) not in noted:
                edit = Edit(at=["contracts", key], field="stage", was=was, now=now)
                yield Event(date=day, after=after, edits=[edit])
