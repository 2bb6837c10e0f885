"""What a pack puts on the desk: `DESK`, in a module `desk` that nothing else imports."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from kitgen.model.messages import Command
from kitgen.views.listing import Rows
from kitgen.views.request import Request


class Tab(NamedTuple):
    """Unless the desk draws this id itself, the page holds its groups' actions and listings."""

    id: str
    title: str
    groups: tuple[str, ...] = ()  # of commands; a group that no tab claims gets one of its own
    before: str | None = None  # an earlier pack's tab


@dataclass(frozen=True)
class DeskParts:
    tabs: Sequence[Tab] = ()
    # By a command's id: the tab that shows it or that it returns to, if not its group's.
    # An empty id is Home.
    homes: Mapping[str, str] = field(default_factory=dict)
    # By the heading of a line of `status`: the tab or the listing that has its working.
    workings: Mapping[str, str] = field(default_factory=dict)
    # By the action that a prompt waits for: the buttons on Home, each a command or a tab.
    answers: Mapping[str, Mapping[str, Command | str]] = field(default_factory=dict)
    # By a command's id, or `print.` and a document's, where the id does not read well.
    titles: Mapping[str, str] = field(default_factory=dict)
    # The listing that is the page of a `battle` or a `contract`.
    pages: Mapping[str, str] = field(default_factory=dict)
    # By a template's name in `templates/desk/`: one that extends it.
    templates: Mapping[str, str] = field(default_factory=dict)
    names: Mapping[str, object] = field(default_factory=dict)  # for those templates to use
    # By a listing's id: its rows as the desk shows them.
    rows: Mapping[str, Callable[[Request, Rows], Rows]] = field(default_factory=dict)
    named_by_id: Sequence[str] = ()  # listings in which no other column says whose a row is
    at_hand: Sequence[str] = ()  # actions whose button stays, however many a row has

    def then(self, later: "DeskParts") -> "DeskParts":
        """With a later pack's parts added."""
        parts: dict[str, Any] = {
            name: {**own, **added} if isinstance(own, Mapping) else [*own, *added]
            for (name, own), added in zip(vars(self).items(), vars(later).values(), strict=True)
        }
        tabs = list(self.tabs)
        for tab in later.tabs:
            ids = [each.id for each in tabs]
            tabs.insert(ids.index(tab.before) if tab.before else len(tabs), tab)
        parts["tabs"] = tabs
        return DeskParts(**parts)
