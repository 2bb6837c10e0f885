"""What was asked of a view, and how it finds the records that its audience may see."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import date
from typing import Generic, TypeVar

from kitgen.model.battle import Battle
from kitgen.model.campaign import Books, CampaignState, ClosedMonth, History
from kitgen.model.colours import as_hex
from kitgen.model.company import Company
from kitgen.model.contract import Contract, Stage
from kitgen.model.dates import first_day, last_day, month_of
from kitgen.model.errors import KitgenError
from kitgen.model.forecast import Forecast
from kitgen.model.journal import GM, PLAYERS
from kitgen.model.messages import Command, Message
from kitgen.model.names import find, portable, slug
from kitgen.model.theme import USUAL_THEME, Theme, ThemeName
from kitgen.rules.rulebook import Rules
from kitgen.views.frame import GM_STAMP, Field, Frame, Stamp

RecordT = TypeVar("RecordT", Contract, Battle)
_LONGEST_STEM = 150


@dataclass(frozen=True)
class Found(Generic[RecordT]):
    """A contract or battle, with the latest books that hold it."""

    record: RecordT
    books: Books

    @property
    def company(self) -> Company:
        return self.books.companies[self.record.company]


def date_of(books: Books) -> date:
    """Today for the live campaign, and the last day for a closed month."""
    if isinstance(books, ClosedMonth):
        return last_day(first_day(books.month))
    assert isinstance(books, CampaignState)
    return books.clock.date


@dataclass(frozen=True)
class Request:
    """The facts that a view may draw on, and what was asked of it."""

    rules: Rules
    campaign: CampaignState | None
    history: History | None
    audience: str  # `gm`, `players` or a company's id
    company: str | None = None
    subject: str | None = None  # the contract or battle, as typed
    month: str | None = None
    blank: bool = False
    fold: bool = False  # half-size pages
    engine: str | None = None  # the typesetter, if one was named
    theme: ThemeName | None = None  # one to try, in place of the campaign's
    read_theme: Callable[[ThemeName | None], Theme] = lambda name: USUAL_THEME
    house: str = ""  # the folder from which a page may take files
    gm_copy: bool = True  # false when the GM is given the same page as the players
    secrets_only: bool = False  # the GM's copy is bound with the players', so need not repeat it
    read_picture: Callable[[str], bytes] = lambda name: b""
    # A picture in house/ at a page's width, by its name and any folder to look in first.
    read_illustration: Callable[..., bytes] = lambda *_: b""
    files: Callable[[], Mapping[str, bytes]] = dict  # all that the campaign keeps, for its archive
    forecasts: Callable[[], Mapping[str, Forecast]] = dict  # those that still hold, by offer

    @property
    def is_for_gm(self) -> bool:
        return self.audience == GM and self.gm_copy

    @property
    def live(self) -> CampaignState:
        if self.campaign is None:
            raise KitgenError(
                "There is no campaign here to print from.",
                Message(
                    "Go to the campaign's folder, or name it with {}.", Command("", folder="FOLDER")
                ),
            )
        return self.campaign

    @property
    def closed_months(self) -> Sequence[str]:
        return self.history.months() if self.history else ()

    def months(self) -> list[str]:
        """Every month with something to show, oldest first."""
        clock = self.live.clock
        entries = self.live.ledger.entries
        if self.has_rivals and self.audience != GM:  # a rival's spending is no news to this reader
            entries = [entry for entry in entries if self.audience in (entry.payer, entry.payee)]
        has_begun = clock.date.day > 1 or clock.done or entries
        closed = list(self.closed_months)
        return [*closed, month_of(clock.date)] if has_begun or not closed else closed

    def books(self) -> Books:
        """The month asked for, or else the live campaign."""
        if self.month in (None, month_of(self.live.clock.date)):
            return self.live
        if self.history and self.month in self.closed_months:
            return self.history.month(self.month)
        raise KitgenError(
            f"The campaign has no month {self.month}.",
            f"Choose one from {self.months()[0]} to {month_of(self.live.clock.date)}.",
        )

    def books_until(self, books: Books) -> Iterator[Books]:
        """These books, then each earlier month's, newest first."""
        yield books
        for month in reversed(self.closed_months):
            if self.history and month < month_of(date_of(books)):
                yield self.history.month(month)

    def companies(self) -> list[Company]:
        """The companies whose own papers were asked for and may be shown."""
        books = self.books()
        if self.audience == PLAYERS and len(books.companies) > 1:
            return []
        asked = self.live.find_company(self.company).id if self.company else None
        return [
            company
            for key, company in books.companies.items()
            if self.audience in (GM, PLAYERS, key) and asked in (None, key)
        ]

    def find_company(self) -> Company:
        """The one company that the document is about, as it stands in `books()`."""
        companies = self._some_companies()
        return companies[0] if len(companies) == 1 else self.books().find_company(None)

    def contracts(self) -> Iterator[Found[Contract]]:
        """Every contract and offer that the audience may see, newest first."""
        contracts = self._search(lambda books: books.contracts)
        return (found for found in contracts if not found.record.standing)

    def battles(self) -> Iterator[Found[Battle]]:
        """Every battle whose day has come, newest first."""
        battles = self._search(lambda books: books.battles)
        return (found for found in battles if found.record.is_revealed or found.record.result)

    def find_contract(self) -> Found[Contract]:
        """The one named. Failing that: the running one, the newest offer, or the last signed."""
        if self.subject is not None:
            return self._named("contract", self.contracts(), lambda c: c.other_names)
        books, company = self.books(), self.find_company()
        offers = list(books.contracts_of(company, Stage.OFFER))
        if current := books.running_contract(company) or next(reversed(offers), None):
            return Found(current, books)
        for found in self.contracts():
            if found.record.stage is not Stage.OFFER:
                return found
        raise KitgenError(
            f"{company.name} has no contract or offer.",
            Message("Offers come with {}.", Command("advance")),
        )

    def find_battle(self, *, fought: bool = False) -> Found[Battle]:
        """The one named. Failing that: the one waiting (unless `fought`), or the last fought."""
        if self.subject is not None:
            return self._named("battle", self.battles(), _names_of_battle)
        books, company = self.books(), self.find_company()
        waiting = [battle for battle in books.battles_of(company) if battle.is_waiting]
        if waiting and not fought:
            return Found(waiting[0], books)
        for found in self.battles():
            if found.record.result:
                return found
        fix = (
            Message("Enter a result with {battle.report}.")
            if waiting
            else Message("Try {}.", Command("advance"))
        )
        when = f"in {self.month}" if self.month else "yet"
        raise KitgenError(f"{company.name} has fought no battle {when}.", fix)

    def frame(
        self,
        books: Books | None,
        company: Company | None,
        *,
        document: str,
        title: str,
        name: str,
        deck: str = "",
        form: str = "",
        stamp: Stamp | None = None,
        day: date | None = None,
        fields: Sequence[Field] = (),
        key: Field | None = None,
    ) -> Frame:
        """A frame dated `day`, or else by the books. `name` starts the file's name."""
        owner = company.id if books and company and len(books.companies) > 1 else ""
        stem = slug(f"{'blank' if self.blank else ''} {name} {owner}")[:_LONGEST_STEM]
        frame = Frame(
            document=document,
            title=title,
            stem=f"{stem}-gm" if self.is_for_gm else portable(stem),
            company=company.name if company else "",
            deck=deck,
            form=form,
            stamp=GM_STAMP if self.is_for_gm else stamp,
            day=day or (date_of(books) if books else None),
            revision=self.revision_of(books),
            closed_month=books.month if isinstance(books, ClosedMonth) else None,
            gm_only=self.is_for_gm,
            fields=tuple(fields),
            key=key,
        )
        return self.in_livery(frame, company)

    def revision_of(self, books: Books | None) -> int | None:
        """Among rivals it is the GM's secret, since it counts everyone's orders."""
        return books.revision if books and (self.is_for_gm or len(books.companies) == 1) else None

    @property
    def has_rivals(self) -> bool:
        return self.campaign is not None and len(self.campaign.companies) > 1

    def in_livery(self, frame: Frame, company: Company | None) -> Frame:
        """In the theme, and with the company's own accent and insignia if it has them."""
        theme = self.read_theme(self.theme)
        frame = replace(frame, theme=theme, accent=theme.colour("--accent"))
        frame = replace(frame, currency=self.rules.currency)
        if company and company.accent:
            frame = replace(frame, accent=as_hex(company.accent))
        if company and company.insignia:
            frame = replace(frame, picture=self.read_picture(company.insignia))
        return frame

    def _some_companies(self) -> list[Company]:
        if companies := self.companies():
            return companies
        if self.company and self.audience in self.books().companies:
            cause = f"A copy for {self.audience} cannot show another company's papers."
            raise KitgenError(cause, Message("Leave out {company}."))
        raise KitgenError(
            "This document is for one company's players only.",
            Message("Add {audience} with one of: {}.", ", ".join([*self.books().companies, GM])),
        )

    def _search(
        self, records_of: Callable[[Books], Mapping[str, RecordT]]
    ) -> Iterator[Found[RecordT]]:
        visible = {company.id for company in self._some_companies()}
        seen: set[str] = set()
        for books in [self.books()] if self.month else self.books_until(self.live):
            for key, record in reversed(list(records_of(books).items())):
                if key not in seen and record.company in visible:
                    seen.add(key)
                    yield Found(record, books)

    def _named(
        self, what: str, records: Iterator[Found[RecordT]], names: Callable[[RecordT], list[str]]
    ) -> Found[RecordT]:
        known = {}
        for found in records:
            if found.record.id == self.subject:
                return found  # without reading older months
            known[found.record.id] = found
        choices = {key: names(found.record) for key, found in known.items()}
        return known[find(self.subject or "", choices, what)]


def _names_of_battle(battle: Battle) -> list[str]:
    return [f"Battle {battle.number}", str(battle.number), *battle.other_names]
