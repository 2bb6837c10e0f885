"""Carrying the difference between two versions of a record over to a third."""

from collections.abc import Iterator
from copy import deepcopy
from decimal import Decimal
from typing import Any, NamedTuple

from pydantic import BaseModel

from kitgen.model.errors import Location

ABSENT: Any = object()


class Difference(NamedTuple):
    at: Location
    was: Any
    now: Any

    @property
    def is_a_count(self) -> bool:
        """A mapping leaves out a count of nothing."""
        values = (value for value in (self.was, self.now) if value is not ABSENT)
        return all(type(value) in (int, Decimal) for value in values)


def differences(was: Any, now: Any, at: Location = ()) -> Iterator[Difference]:
    if was == now:
        return
    if isinstance(was, BaseModel) and type(was) is type(now):
        was, now = dict(was), dict(now)
    if not (isinstance(was, dict) and isinstance(now, dict)):
        yield Difference(at, was, now)
        return
    for key in was | now:
        yield from differences(was.get(key, ABSENT), now.get(key, ABSENT), (*at, key))


def value_at(record: Any, at: Location) -> Any:
    for key in at:
        is_mapping = isinstance(record, dict)
        record = record.get(key, ABSENT) if is_mapping else getattr(record, str(key), ABSENT)
    return record


def carry_over(record: Any, difference: Difference) -> None:
    """Counts move by the difference, and lists gain and lose the same items.

    Anything else is replaced, unless later play has changed it.
    """
    at, was, now = difference
    owner, held = value_at(record, at[:-1]), value_at(record, at)
    if owner is ABSENT or owner is None:
        return
    if held == was:
        pass
    elif difference.is_a_count and held is not None:
        held, was, now = (0 if count is ABSENT else count for count in (held, was, now))
        now += held - was
        if now <= 0 and isinstance(owner, dict):
            now = ABSENT
        elif now < 0 and not _may_be_negative(owner, str(at[-1])):
            now = type(now)()
    elif all(isinstance(value, list) for value in (was, now, held)):
        now = _spliced(held, was, now)
    else:
        return
    if not isinstance(owner, dict):
        setattr(owner, str(at[-1]), deepcopy(now))
    elif now is ABSENT:
        owner.pop(at[-1], None)
    else:
        owner[at[-1]] = deepcopy(now)


def _may_be_negative(owner: BaseModel, field: str) -> bool:
    limits = type(owner).model_fields[field].metadata
    return any(getattr(limit, "ge", 0) < 0 for limit in limits)


def _spliced(held: list[Any], was: list[Any], now: list[Any]) -> list[Any]:
    """New items take the place of those that they replace, so that a score keeps its order."""
    kept, gained, place = list(held), list(now), None
    for item in was:
        if item in gained:
            gained.remove(item)
        elif item in kept:
            place = kept.index(item)
            del kept[place]
    if place is None:
        shared = [item for item in now if item in was and item in kept]
        place = kept.index(shared[-1]) + 1 if shared else len(kept)
    return [*kept[:place], *gained, *kept[place:]]
