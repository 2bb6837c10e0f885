"""What a pack puts on the desk, in modules `desk` and `choices` that nothing else imports.

A pack may have a module `choices` with a mapping `CHOICES`. A key is an action's or listing's id
and a field, as in `market.use part`, or else a word, as in `part`, which serves every field of
that name or `Shown` as that word. A listing's field is `subject`.

The same module may have `EDITS`, by the id of each action that corrects a record.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from decimal import Decimal
from typing import Any, NamedTuple

from kitgen.model.messages import Command
from kitgen.rules.rulebook import Rules
from kitgen.views.listing import Rows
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
    help: str = ""  # in place of the action's, where that is about flags
    limits: Callable[[Request], str] | None = None  # what the rules allow this record, in words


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


class Tab(NamedTuple):
    """Unless the desk draws this id itself, the page holds its groups' actions and listings."""

    id: str
    title: str
    groups: tuple[str, ...] = ()  # of commands; a group that no tab claims gets one of its own
    before: str | None = None  # an earlier pack's tab
    is_aside: bool = False  # not needed every evening, so its link is a small one
    listings: tuple[str, ...] = ()  # shown first, though they take a subject or are another tab's


class Nothing(NamedTuple):
    """What a listing says while it is empty, and the obvious thing to do about that."""

    sentence: str
    button: Command | None = None


class Task(NamedTuple):
    text: str
    buttons: Mapping[str, Command] = {}
    is_done: bool = False


class Guide(NamedTuple):
    """A decision that takes several steps. The first that is not done is the obvious one."""

    question: str
    tasks: Sequence[Task]


@dataclass(frozen=True)
class DeskParts:
    tabs: Sequence[Tab] = ()  # one with the id of an earlier pack's takes its place
    # By a command's id: the tab that shows it or that it returns to, if not its group's.
    # An empty id is Home.
    homes: Mapping[str, str] = field(default_factory=dict)
    # By the heading of a line of `status`: the tab or the listing that has its working.
    workings: Mapping[str, str] = field(default_factory=dict)
    # By the action that a prompt waits for: the buttons on Home, each a command or a tab.
    answers: Mapping[str, Mapping[str, Command | str]] = field(default_factory=dict)
    # By the action that a prompt waits for, and given the prompt's id: steps in place of those.
    guides: Mapping[str, Callable[[Request, str], Guide]] = field(default_factory=dict)
    # What Home says of a game that is no battle of kitgen's. Empty while there is none.
    next_games: Sequence[Callable[[Request], str]] = ()
    # By its name: a sum of cash in another money, in which the rules give their prices.
    coins: Mapping[str, Callable[[Rules, Decimal], str]] = field(default_factory=dict)
    # By a command's id, or `print.` and a document's. A second, shorter one is for a row's button.
    titles: Mapping[str, str | tuple[str, str]] = field(default_factory=dict)
    groups: Mapping[str, str] = field(default_factory=dict)  # the heading over a group's commands
    when_empty: Mapping[str, Nothing] = field(default_factory=dict)  # by a listing's id
    # Patterns for the ids of earlier packs' tables that this one never uses.
    unused_tables: Sequence[str] = ()
    unused_options: Sequence[str] = ()  # likewise
    before_battle: Sequence[str] = ()  # actions on a waiting battle, which Home links to
    # The listing that is the page of a `battle` or a `contract`.
    pages: Mapping[str, str] = field(default_factory=dict)
    # By a template's name in `templates/desk/`: one that extends it.
    templates: Mapping[str, str] = field(default_factory=dict)
    names: Mapping[str, object] = field(default_factory=dict)  # for those templates to use
    # By a listing's id: its rows as the desk shows them.
    rows: Mapping[str, Callable[[Request, Rows], Rows]] = field(default_factory=dict)
    named_by_id: Sequence[str] = ()  # listings in which no other column says whose a row is
    at_hand: Sequence[str] = ()  # actions whose button stays, however many a row has
    not_on_rows: Sequence[str] = ()  # actions that take a record's rows all together

    def then(self, later: "DeskParts") -> "DeskParts":
        """With a later pack's parts added."""
        parts: dict[str, Any] = {
            name: {**own, **added} if isinstance(own, Mapping) else [*own, *added]
            for (name, own), added in zip(vars(self).items(), vars(later).values(), strict=True)
        }
        tabs = list(self.tabs)
        for tab in later.tabs:
            ids = [each.id for each in tabs]
            if tab.id in ids:
                tabs[ids.index(tab.id)] = tab
            else:
                tabs.insert(ids.index(tab.before) if tab.before else len(tabs), tab)
        parts["tabs"] = tabs
        return DeskParts(**parts)
