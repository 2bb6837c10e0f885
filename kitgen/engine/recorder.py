"""What a command notes in the journal, so that an amendment can go over the same days again.

It notes the order of results and of replayed commands, and who and what came and went between.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from operator import attrgetter, itemgetter
from typing import Any

from pydantic import TypeAdapter
from pydantic_core import to_jsonable_python

from kitgen.model.campaign import CampaignState
from kitgen.model.fields import Record
from kitgen.model.holdings import Spares
from kitgen.model.journal import Edit, Event
from kitgen.model.people import Person
from kitgen.model.staffing import Claim
from kitgen.model.units import Unit

# By where a company holds them: the kind of record, and the fields that a replay depends on.
_WATCHED: dict[str, tuple[type[Record], tuple[str, ...]]] = {
    "people": (Person, ("hits", "healing_since", "skill")),
    "units": (
        Unit,
        ("state", "detail", "marks", "repair_held", "consent", "mothballed", "refit", "pilot"),
    ),
    "staffing.claims": (Claim, ("name", "owed")),
    "holdings.spares": (Spares, ("count", "arrives")),
}
_READERS = {name: (attrgetter(name), itemgetter(*each[1])) for name, each in _WATCHED.items()}
# A result keeps these as they stood, so what a replay does to them needs no undoing.
_KEPT_WITH_RESULTS = (
    "hits",
    "healing_since",
    "state",
    "detail",
    "marks",
    "repair_held",
    "consent",
    "bonus_parts",
)

_Path = tuple[str, ...]
_Look = dict[_Path, Any]


class Recorder:
    def __init__(self, campaign: CampaignState, *, is_on: bool, unattended: bool) -> None:
        self.events: list[Event] = []
        self._campaign, self._is_on, self._unattended = campaign, is_on, unattended
        self._seen = _look_at(campaign) if is_on else {}

    def catch_up(self) -> None:
        """Note what has changed since the last look. A replay takes it as given."""
        if not self._is_on:
            return
        campaign, edits = self._campaign, self._edits()
        is_founding = campaign.revision == 1 and not self.events and not campaign.contracts
        if edits and not is_founding:
            self._add(edits=edits)

    def note(self, at: list[str], field: str, was: object, now: object) -> None:
        """A change in a pack's own state on which repairs or wages depend."""
        if self._is_on and was != now:
            self.catch_up()
            self._add(edits=[Edit(at=at, field=field, was=_plain(was), now=_plain(now))])

    @contextmanager
    def replayed(self, **what: Any) -> Iterator[None]:
        """Around a step, or with the fields of an `Event` an action, that a replay runs again."""
        if not self._is_on:
            yield
            return
        with self._paused():
            yield
            edits = [edit for edit in self._edits() if edit.field not in _KEPT_WITH_RESULTS]
        if what or edits:
            self._add(edits=edits, replayed=True, **what)

    @contextmanager
    def adding(self) -> Iterator[None]:
        """Around harm or healing that stands, on top of whatever an amendment leaves."""
        self.catch_up()
        yield
        if self._is_on and (edits := self._edits()):
            self._add(edits=[edit.model_copy(update={"adds": True}) for edit in edits])

    @contextmanager
    def result(self, key: str | None) -> Iterator[None]:
        """Around a result's aftermath, which keeps its own record. With None, an amendment."""
        was_on = self._is_on
        with self._paused():
            yield
        if was_on:
            self._seen = _look_at(self._campaign)
            if key:
                self._add(result=key)

    @contextmanager
    def _paused(self) -> Iterator[None]:
        self.catch_up()
        was_on, self._is_on = self._is_on, False
        try:
            yield
        finally:
            self._is_on = was_on

    def _add(self, **what: Any) -> None:
        clock = self._campaign.clock
        after = clock.done[-1] if clock.done else ""
        self.events.append(Event(date=clock.date, after=after, unattended=self._unattended, **what))

    def _edits(self) -> list[Edit]:
        before, self._seen = self._seen, _look_at(self._campaign)
        if before == self._seen:
            return []
        changed = (at for at, now in self._seen.items() if before.get(at, now) != now)
        return [edit for at in changed for edit in _edits_at(at, before[at], self._seen[at])]


def _look_at(campaign: CampaignState) -> _Look:
    """This runs several times for each day of play, so it copies no record."""
    seen: _Look = {}
    for key, company in campaign.companies.items():
        for field in ("rating", "rogue_since", "in_debt_since"):
            seen["companies", key, field] = getattr(company, field)
        for name, (holder, fields) in _READERS.items():
            held = holder(company)
            seen["companies", key, name] = dict(held), list(map(fields, map(vars, held.values())))
    for key, contract in campaign.contracts.items():
        if contract.start:
            seen["contracts", key, "stage"] = contract.stage
            seen["contracts", key, "bonus_parts"] = contract.bonus_parts
            seen["contracts", key, "secret.effects"] = list(contract.secret.effects)
    return seen


def _edits_at(at: _Path, was: Any, now: Any) -> Iterator[Edit]:
    *owner, name = at
    if name not in _WATCHED:
        *inner, field = name.split(".")
        yield Edit(at=[*owner, *inner], field=field, was=_plain(was), now=_plain(now))
        return
    place, (old, new) = [*owner, *name.split(".")], (was[0], now[0])
    values = dict(zip(old, was[1], strict=True))
    for number, key in reversed(list(enumerate(old))):
        if key not in new:
            yield Edit(at=[*place, key], was=_plain(old[key]), place=number)
    for key, current in zip(new, now[1], strict=True):
        if key not in old:
            yield Edit(at=[*place, key], now=_plain(new[key]))
            continue
        for field, before, after in zip(_WATCHED[name][1], values[key], current, strict=True):
            if before != after:
                yield Edit(at=[*place, key], field=field, was=_plain(before), now=_plain(after))


def _plain(value: Any) -> Any:
    if isinstance(value, Person | Unit | Spares | Claim):
        return value.model_dump(mode="json", exclude_defaults=True)
    return to_jsonable_python(value)


def found_at(campaign: CampaignState, at: list[str]) -> Any:
    """The record that an edit is about, or None."""
    found: Any = campaign
    for key in at:
        found = found.get(key) if isinstance(found, dict) else getattr(found, key, None)
    return found


def insert(held: dict[str, Any], key: str, record: Any, place: int | None) -> None:
    """A roster's order breaks ties, as between two techs, so a record goes back to its place."""
    held[key] = record
    for later in [other for other in held if other != key][place:] if place is not None else ():
        held[later] = held.pop(later)


def put(campaign: CampaignState, edit: Edit, value: Any) -> None:
    """Set an edit's place to its `was` or its `now`."""
    if not edit.field:
        held, key = found_at(campaign, edit.at[:-1]), edit.at[-1]
        if held is not None and value is None:
            held.pop(key, None)
        elif held is not None:
            kind = _WATCHED[".".join(edit.at[2:-1])][0]
            insert(held, key, kind.model_validate(value), edit.place)
    elif isinstance(record := found_at(campaign, edit.at), Record):
        annotation: Any = type(record).model_fields[edit.field].annotation
        typed = TypeAdapter(annotation).validate_python(value)
        if isinstance(record, Unit) and edit.field == "state":
            record.set_state(typed)
        else:
            setattr(record, edit.field, typed)
