"""What the desk says of a pack's papers: `NOTES`, in a module `paper_notes`."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from enum import Enum
from typing import NamedTuple

from kitgen.views.frame import Field
from kitgen.views.request import Request


class Topic(Enum):
    """What leads the players' view, in this order."""

    CONTRACT = "The contract"
    BATTLE = "The next battle"
    OFFER = "On offer"


class Card(NamedTuple):
    topic: Topic
    title: str
    deck: str = ""
    fields: Sequence[Field] = ()
    document: str = ""  # which has the rest
    subject: str | None = None


@dataclass(frozen=True)
class PaperNotes:
    purposes: Mapping[str, str] = field(default_factory=dict)  # a line for each, by its id
    # Documents whose players' copies for tonight lead the players' view, each by its masthead.
    leads: Mapping[str, Topic] = field(default_factory=dict)
    # For what has no paper of its own. It must show only what the request's audience may know.
    cards: Callable[[Request], Iterable[Card]] = lambda _: ()
    # Lines for a company's own view of itself, under the same condition.
    standing: Callable[[Request], Iterable[Field]] = lambda _: ()
