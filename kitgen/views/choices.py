"""What the desk offers in place of a typed id.

A pack may have a module `choices` with a mapping `CHOICES`. A key is an action's or listing's id
and a field, as in `market.use part`, or else a word, as in `part`, which serves every field of
that name or `Shown` as that word. A listing's field is `subject`.

The same module may have `EDITS`, by the id of each action that corrects a record.
"""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any

from kitgen.views.request import Request

# By the value to send: its name, or its name and a detail that tells it from others.
Offered = Mapping[str, str | tuple[str, str]]
Choices = Callable[[Request], Offered]


@dataclass(frozen=True)
class Suggested:
    """Choices for a field that takes other text as well."""

    choices: Choices

    def __call__(self, request: Request) -> Offered:
        return self.choices(request)


@dataclass(frozen=True)
class Editing:
    """How an action's form opens with a record's values, and what an emptied box means."""

    subject: str | None  # the field that names the record, and so the request's subject
    values: Callable[[Request], Mapping[str, Any]]  # as the action's arguments
    # The arguments that clear each box. Any other box cannot be emptied.
    emptied: Mapping[str, Mapping[str, Any]] = field(default_factory=dict)
    always: tuple[str, ...] = ()  # the action needs these, changed or not
    needless: tuple[str, ...] = ()  # flags that do what emptying a box does
    # For ticks that the action only adds: the field that takes away those that are unticked.
    unticked: Mapping[str, str] = field(default_factory=dict)


def cleared(value: object, *names: str) -> dict[str, dict[str, object]]:
    """For `Editing.emptied`: boxes that this value clears."""
    return {name: {name: value} for name in names}


def rows_of(table: str) -> Choices:
    return lambda request: {row.key: row.label for row in request.rules.column(table).rows}


def names(texts: Iterable[str]) -> Offered:
    return {text: text for text in texts}


def free_text(request: Request) -> Offered:
    return {}


FREE_TEXT = Suggested(free_text)  # for a field whose name would otherwise give it a list
