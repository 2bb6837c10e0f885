"""What a pack declares in order to print something, and which editions game night needs."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from enum import IntEnum, auto
from importlib import import_module
from typing import Any

from kitgen.model.contract import Stage
from kitgen.model.dates import month_of
from kitgen.model.errors import KitgenError
from kitgen.model.messages import Message
from kitgen.views.frame import View
from kitgen.views.request import Found, Request


def always(request: Request) -> bool:
    """Every edition, or for a monthly document the latest month's."""
    return True


def until_it_closes(request: Request) -> bool:
    """For a contract's papers."""
    contract = request.live.contracts.get(request.subject or "")
    return contract is not None and (contract.stage is Stage.OFFER or contract.is_running)


def until_it_is_fought(request: Request) -> bool:
    """For a battle's papers."""
    battle = request.live.battles.get(request.subject or "")
    return battle is not None and battle.is_waiting


__all__ = ["FORMATS", "Document", "Found", "Need", "Request", "importing_later"]

PAGE_FORMATS = ("pdf", "html")
FORMATS = (*PAGE_FORMATS, "md", "bbcode")


def importing_later(package: str) -> Callable[[str], Callable[[Any], Any]]:
    """Stands in for the package's `module:function`, so that one paper loads no other's view."""

    def stand_in(name: str) -> Callable[[Any], Any]:
        module, function = name.split(":")
        return lambda request: getattr(import_module(f"{package}.{module}"), function)(request)

    return stand_in


class Need(IntEnum):
    """What a paper is to a game night. Tonight's one PDF has them in this order."""

    BATTLE = auto()  # the game cannot be played without it
    HANDOUT = auto()  # it is printed once, however long the packet is
    WORKSHEET = auto()  # it is used up in each game, so it is printed if there is room
    REFERENCE = auto()  # it is printed if it has changed and there is room
    BETWEEN_BATTLES = auto()  # it is printed if it has changed and no battle waits


@dataclass(frozen=True)
class Document:
    id: str
    view: Callable[[Request], View]
    template: str  # under templates/; a .css file of the same name is added to the shared styles
    subjects: Callable[[Request], Iterable[str]] | None = None  # one company's, as ids
    # What else may be asked for in place of the whole, as ids with their titles.
    parts: Callable[[Request], Mapping[str, str]] | None = None
    needs_campaign: bool = True
    monthly: bool = False
    looks_ahead: bool = False  # monthly, and wanted for a month in which nothing has happened yet
    whole_campaign: bool = False  # it is no one company's, so the kit prints it once
    gm_only: bool = False  # with `gm_copy`: there is no copy for players
    gm_copy: bool = False  # the GM's copy holds more than the players'
    is_backup: bool = False  # it holds the whole campaign: one PDF, of today, for the GM alone
    is_kept: bool = False  # a record, so it is worth the slower typesetter, which writes tags
    is_cut_up: bool = False  # so in a set's one PDF nothing is printed on its back
    has_blank: bool = False
    drawer: str | None = None  # the module of kitgen.render that draws its PDF with ReportLab
    in_columns: bool = False  # kitgen.render.book draws its PDF from the markup
    folds: bool = False  # in columns, and its view handles `request.fold`
    tonight: Callable[[Request], bool] | None = None  # whether the next game needs this edition
    need: Need = Need.BETWEEN_BATTLES
    texts: tuple[str, ...] = ()  # `md` or `bbcode`, each from a template with that extension
    forecasts: bool = False  # it shows those of the company's offers
    in_kit: bool = True
    before: str | None = None  # an earlier pack's document, ahead of which a set binds it
    replaces: bool = False

    @property
    def formats(self) -> tuple[str, ...]:
        return ("pdf",) if self.is_backup else (*PAGE_FORMATS, *self.texts)

    def months(self, request: Request) -> list[str]:
        """Those that it has an edition for, oldest first."""
        today = [month_of(request.live.clock.date)] * self.looks_ahead
        return list(dict.fromkeys([*request.months(), *today]))

    def show(self, request: Request) -> View:
        if request.blank and not self.has_blank and self.needs_campaign:
            raise KitgenError(f"The {self.id} has no blank form.", Message("Leave out {blank}."))
        if request.subject is not None and not (self.subjects or self.parts):
            raise KitgenError(f"The {self.id} takes no id.", f"Leave out '{request.subject}'.")
        if request.fold and not self.folds:
            raise KitgenError(f"The {self.id} cannot be folded.", Message("Leave out {fold}."))
        if (self.is_backup or self.gm_only) and not request.is_for_gm:
            cause = f"'{self.id}' holds the GM's secrets, so it is never made for players."
            raise KitgenError(cause, Message("Add {audience=gm}."))
        if self.is_backup and request.month:
            cause = f"The {self.id} holds the campaign as it stands, with every month in it."
            raise KitgenError(cause, Message("Leave out {month}."))
        gm_copy, blank = request.gm_copy and self.gm_copy, request.blank and self.has_blank
        request = replace(request, gm_copy=gm_copy, blank=blank)
        if self.monthly and request.month is None and not request.blank:
            request = replace(request, month=self.months(request)[-1])
        return self.view(request)

    def editions(self, request: Request) -> Iterator[Request]:
        """A request for each copy of this document in the whole kit."""
        if not self.in_kit or (self.gm_only and not request.is_for_gm):
            return
        request = replace(request, fold=request.fold and self.folds)
        if self.is_backup:
            if request.is_for_gm and not (request.blank or request.month):
                yield request
        elif not self.needs_campaign or (request.blank and self.has_blank):
            yield request
        elif not request.blank:
            months = self.months(request) if self.monthly and not request.month else [request.month]
            for dated in (replace(request, month=month) for month in months):
                owners = [None] if self.whole_campaign else [c.id for c in dated.companies()]
                for owned in (replace(dated, company=owner) for owner in owners):
                    subjects = self.subjects(owned) if self.subjects else [None]
                    yield from (replace(owned, subject=subject) for subject in subjects)

    def editions_for_tonight(self, request: Request) -> Iterator[Request]:
        """The GM brings the players' copies to the table as well as the secret ones."""
        if self.tonight is None:
            return
        if self.monthly:
            request = replace(request, month=self.months(request)[-1])
        for edition in filter(self.tonight, self.editions(request)):
            if not self.gm_only:
                yield replace(edition, gm_copy=False)
            if self.gm_copy and edition.is_for_gm:
                yield edition
