"""How a pack's forms read on the desk, in a module `boxes` that nothing else imports.

`BOXES` words a field. Its key is an action's id and the field, as in `battle.add on`, or else the
field alone. The word `button` in place of a field names the form's last button. `LAYOUTS` orders a
long form, and `TRIALS` tells the desk how to try an action out.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from kitgen.views.desk import Choices, Offered
from kitgen.views.request import Request


class Box(NamedTuple):
    label: str = ""  # in place of the field's name
    help: str | None = None  # in place of the terminal's
    blank: str = ""  # what it means to leave it empty
    halves: tuple[str, str] | None = None  # the heads of two columns, for entries that are `a=b`


@dataclass(frozen=True)
class Layout:
    """Required fields always show. Any field that is named nowhere is in the last fold."""

    first: Sequence[str] = ()
    folds: Mapping[str, Sequence[str]] = field(default_factory=lambda: {"More": ()})  # by title
    unused: Sequence[str] = ()  # by these rules, and so left out


@dataclass(frozen=True)
class Trial:
    """The desk offers a choice only if the action, tried on a copy, does not refuse it."""

    # Ways to fill in the rest of the form, where a choice cannot be tried without them.
    completions: Sequence[Mapping[str, Any]] = ({},)
    untried: Sequence[str] = ()  # fields whose choices only make sense together with others
    has_odds: bool = True  # or its dice only fill in details, as they do for a new offer


@dataclass(frozen=True)
class Depending:
    """Choices that narrow once another field is filled in. Its value is the request's subject."""

    on: str
    choices: Choices

    def __call__(self, request: Request) -> Offered:
        return self.choices(request)


@dataclass(frozen=True)
class Counted:
    """Choices of which several each may be wanted, sent as `2 x Wasp`."""

    choices: Choices

    def __call__(self, request: Request) -> Offered:
        return self.choices(request)
