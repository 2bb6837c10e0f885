"""What the packs in force give the desk, from their `choices` and `desk` modules."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache, reduce
from typing import Any, NamedTuple

from kitgen.app.insignia import PICTURES
from kitgen.app.watching import Opened
from kitgen.model.errors import KitgenError
from kitgen.model.journal import GM
from kitgen.packs import declared_by
from kitgen.views.boxes import Box as Box
from kitgen.views.boxes import Counted, Depending, Trial
from kitgen.views.boxes import Layout as Layout
from kitgen.views.desk import Choices, Suggested
from kitgen.views.desk import DeskParts as DeskParts
from kitgen.views.desk import Editing as Editing
from kitgen.views.desk import Tab as Tab
from kitgen.views.listing import Facts as Facts
from kitgen.views.listing import Rows as Rows
from kitgen.views.request import Request


class Option(NamedTuple):
    value: str
    name: str
    detail: str = ""
    needs_ruling: bool = False  # the rules forbid it, but the GM may overrule them
    is_refused: bool = False

    @property
    def label(self) -> str:
        return f"{self.name} ({self.detail})" if self.detail else self.name


@dataclass(frozen=True)
class PickList:
    options: Mapping[str, Option]
    is_open: bool = False  # other text is taken too
    depends_on: str = ""  # the field whose value narrows it
    is_counted: bool = False


@dataclass(frozen=True)
class Picker:
    """The GM's questions about one company."""

    opened: Opened
    company: str

    def request(self, subject: str | None = None) -> Request:
        session = self.opened.session
        return Request(session.rules, session.campaign, session.history, GM, self.company, subject)

    def listing(self, listing: str, subject: str | None = None) -> Rows | Facts:
        view = self.opened.session.playbook.listings[listing].view
        key = "listing", self.company, listing, subject
        return self.opened.keep(key, lambda: view(self.request(subject)))

    def pick_list(self, *keys: str, subject: str | None = None) -> PickList | None:
        """By the first key that a pack knows."""
        known: dict[str, Choices] = self._declared("CHOICES")
        if (key := next((key for key in keys if key in known), None)) is None:
            return None
        kept_as = "choices", self.company, key, subject
        return self.opened.keep(kept_as, lambda: self._offered(known[key], subject))

    def box(self, command: str, name: str) -> Box:
        known: dict[str, Box] = self._declared("BOXES", "boxes")
        return known.get(f"{command} {name}") or known.get(name) or Box()

    def layout(self, command: str) -> Layout | None:
        return self._declared("LAYOUTS", "boxes").get(command)

    def trial(self, action: str) -> Trial:
        return self._declared("TRIALS", "boxes").get(action) or Trial()

    def pictures(self) -> list[str]:
        """Those in the campaign's `house/`."""
        files = (self.opened.path / "house").glob("*")
        return sorted(each.name for each in files if each.suffix.lower() in PICTURES)

    def editing(self, action: str) -> Editing | None:
        return self._declared("EDITS").get(action)

    def _declared(self, name: str, module: str = "choices") -> dict[str, Any]:
        return _declared(_pack_ids(self.opened), module, name)

    def subjects(self, listing: str) -> PickList | None:
        word = self.opened.session.playbook.listings[listing].subject
        return self.pick_list(f"{listing} subject", word.lower()) if word else None

    def _offered(self, choices: Choices, subject: str | None) -> PickList:
        try:
            offered = choices(self.request(subject))
        except KitgenError:  # the action gives the reason, if it is tried
            return PickList({}, is_open=True)
        options = {str(value): _option(str(value), text) for value, text in offered.items()}
        wrappers = list(_unwrapped(choices))
        return PickList(
            options,
            is_open=any(isinstance(each, Suggested) for each in wrappers),
            depends_on=next((each.on for each in wrappers if isinstance(each, Depending)), ""),
            is_counted=any(isinstance(each, Counted) for each in wrappers),
        )


def _option(value: str, text: str | tuple[str, str]) -> Option:
    return Option(value, text) if isinstance(text, str) else Option(value, *text)


def _unwrapped(choices: Choices) -> Iterator[Choices]:
    while isinstance(choices, Suggested | Depending | Counted):
        yield choices
        choices = choices.choices


def desk_parts(opened: Opened) -> DeskParts:
    return _desk_parts(_pack_ids(opened))


def _pack_ids(opened: Opened) -> tuple[str, ...]:
    return tuple(pack.id for pack in opened.session.playbook.packs)


@cache
def _desk_parts(packs: Sequence[str]) -> DeskParts:
    declared = (declared_by(pack, "desk", "DESK") for pack in packs)
    return reduce(DeskParts.then, filter(None, declared), DeskParts())


@cache
def _declared(packs: Sequence[str], module: str, name: str) -> dict[str, Any]:
    declared = (declared_by(pack, module, name) or {} for pack in packs)
    return {key: each for mapping in declared for key, each in mapping.items()}
