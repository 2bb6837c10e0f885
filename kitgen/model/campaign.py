"""The live campaign, as `campaign.yaml` holds it, and the months that it has closed."""

import datetime
from collections.abc import Iterator, Sequence
from datetime import date
from decimal import Decimal
from typing import Protocol, Self

from pydantic import Field, model_validator

from kitgen.model.battle import Battle
from kitgen.model.company import Company
from kitgen.model.contract import Contract, Stage
from kitgen.model.dates import add_months
from kitgen.model.errors import KitgenError
from kitgen.model.fields import Count, Day, Extensible, Id, Money, Month, Record
from kitgen.model.journal import JournalEntry
from kitgen.model.ledger import Ledger
from kitgen.model.messages import Command, Message
from kitgen.model.money import ZERO
from kitgen.model.names import find
from kitgen.model.shelf import Mini
from kitgen.model.theme import ThemeName
from kitgen.model.working import MoneyLine


class Clock(Record):
    date: Day
    done: list[str] = Field(default_factory=list)  # today's steps that have run

    @property
    def next_bills(self) -> datetime.date:
        """The 1st whose bills come next. The calendar stops on that morning, unpaid."""
        is_unpaid = self.date.day == 1 and "payroll" not in self.done
        return self.date if is_unpaid else add_months(self.date.replace(day=1), 1)


class Prompt(Record):
    """A question that stops the calendar, and the action that answers it."""

    company: Id  # or `gm`, for a question that is no one company’s
    action: str
    question: str = ""
    optional: bool = False  # advancing again passes it by
    answers: dict[str, str] = Field(default_factory=dict)  # a purpose: its command, as text

    @property
    def commands(self) -> dict[str, Command]:
        return {purpose: Command.stored(words) for purpose, words in self.answers.items()}


class Books(Extensible):
    """What the live campaign and a closed month both hold."""

    format: int
    revision: Count

    companies: dict[Id, Company]
    contracts: dict[Id, Contract] = Field(default_factory=dict)
    battles: dict[Id, Battle] = Field(default_factory=dict)
    ledger: Ledger = Field(default_factory=Ledger)

    @model_validator(mode="after")
    def _records_know_their_ids(self) -> Self:
        for records in (self.companies, self.contracts, self.battles):
            for key, record in records.items():
                record.id = key
        return self

    def cash(self, company: Company) -> Decimal:
        return self.ledger.cash(company.id)

    def find_company(self, typed: str | None) -> Company:
        if typed is not None:
            names = {key: [company.name] for key, company in self.companies.items()}
            return self.companies[find(typed, names, "company")]
        if len(self.companies) != 1:
            raise KitgenError(
                f"This campaign has {len(self.companies)} companies.",
                Message("Add {company} with one of: {}.", ", ".join(self.companies)),
            )
        return next(iter(self.companies.values()))

    def contracts_of(
        self, company: Company, *stages: Stage, standing: bool = False
    ) -> Iterator[Contract]:
        """With `standing`, any standing duty too."""
        for contract in list(self.contracts.values()):
            if contract.standing and not standing:
                continue
            if contract.company == company.id and (not stages or contract.stage in stages):
                yield contract

    def running_contract(self, company: Company) -> Contract | None:
        """The one that the company travelled for, and not a subcontract of it."""
        running = self.contracts_of(company, Stage.SIGNED, Stage.ACTIVE)
        return next((contract for contract in running if not contract.parent), None)

    def standing_duty(self, company: Company) -> Contract | None:
        active = self.contracts_of(company, Stage.ACTIVE, standing=True)
        return next((contract for contract in active if contract.standing), None)

    def contract_of(self, battle: Battle) -> Contract | None:
        return self.contracts.get(battle.contract)

    def battles_of(self, company: Company) -> list[Battle]:
        return [battle for battle in self.battles.values() if battle.company == company.id]


class CampaignState(Books):
    seed: str
    packs: list[Id]
    options: dict[str, str] = Field(default_factory=dict)
    theme: ThemeName = ThemeName.STANDARD
    clock: Clock
    prompts: dict[Id, Prompt] = Field(default_factory=dict)
    shelf: list[Mini] = Field(default_factory=list)
    mapsheets: list[Id] = Field(default_factory=list)  # those owned, of `map.published`
    megamek: Id | None = None  # which index in `megamek/` is in force


class Outlook(Record):
    """What the 1st of next month will bring."""

    running_costs: list[MoneyLine] = Field(default_factory=list)
    other_bills: list[MoneyLine] = Field(default_factory=list)
    income: list[MoneyLine] = Field(default_factory=list)
    debts: list[MoneyLine] = Field(default_factory=list)
    fares: Money = ZERO  # for the rest of a journey, and among the debts too


class ClosedMonth(Books):
    """The state at a month's end, with its ledger, its battles and the figures to reprint it."""

    month: Month
    closing: dict[Id, Money]
    outlook: dict[Id, Outlook] = Field(default_factory=dict)


class History(Protocol):
    """Read on demand."""

    def months(self) -> Sequence[str]:
        """Ids of the closed months, oldest first."""

    def month(self, month: str) -> ClosedMonth: ...

    def journal(self, *, newest_first: bool = False) -> Iterator[JournalEntry]: ...

    def roll_keys_on(self, today: date) -> Iterator[str]: ...
