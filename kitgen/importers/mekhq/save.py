"""A whole save (`.cpnx` or `.cpnx.gz`), in MekHQ's own terms."""

from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from datetime import date
from decimal import Decimal
from pathlib import Path
from typing import TypeVar
from xml.etree.ElementTree import Element

from kitgen.importers.mekhq.missions import Mission, read_mission
from kitgen.importers.mekhq.people import SavedPerson, read_person, read_skill_types
from kitgen.importers.mekhq.units import (
    SavedForce,
    SavedUnit,
    id_of,
    parts_by_unit,
    read_customs,
    read_forces,
    read_unit,
)
from kitgen.importers.mekhq.values import campaign_day, money_of, word_of
from kitgen.importers.xml_file import (
    NEWEST_VERSION,
    as_name,
    attributes,
    is_newer,
    is_true,
    naming,
    number_of,
    read_xml,
    text_of,
)
from kitgen.model.dates import FIRST_YEAR, LAST_YEAR
from kitgen.model.errors import refuse_file
from kitgen.model.messages import Message

_TYPES = (
    "miscellaneous", "equipment-purchase", "unit-purchase", "salaries", "overhead", "maintenance",
    "unit-sale", "equipment-sale", "starting-capital", "transportation", "contract-payment",
    "battle-loss-compensation", "salvage-exchange", "loan-principal", "loan-payment", "repairs",
    "ransom", "carryover",
)  # fmt: skip
_PAYMENTS_A_YEAR = {"biweekly": 26, "monthly": 12, "quarterly": 4, "annually": 1, "semiannually": 2}
_LONGEST_MEMO = 1000


@dataclass(frozen=True)
class Transaction:
    date: date | None
    amount: Decimal
    type: str
    description: str


@dataclass(frozen=True)
class SavedLoan:
    institution: str
    principal: Decimal
    rate: int  # percent a year
    payments_a_year: int
    payments_left: int
    payment: Decimal

    @property
    def balance(self) -> Decimal:
        """The principal still owed: the payments to come, without their interest."""
        rate = Decimal(self.rate) / 100 / self.payments_a_year
        if not rate:
            return self.payment * self.payments_left
        return self.payment * (1 - (1 + rate) ** -self.payments_left) / rate


def read_transaction(element: Element) -> Transaction:
    if not text_of(element, "amount"):
        raise ValueError("It has no amount.")
    return Transaction(
        date=campaign_day(element, "date"),
        amount=money_of(element, "amount"),
        type=word_of(element, "type", "category", numbered=_TYPES, default=_TYPES[0]),
        description=" ".join(text_of(element, "description").split())[:_LONGEST_MEMO],
    )


def read_loan(element: Element) -> SavedLoan:
    term = word_of(element, "financialterm", "schedule", numbered=list(_PAYMENTS_A_YEAR))
    if term not in _PAYMENTS_A_YEAR:
        raise ValueError(f"'{term[:40]}' is not a schedule of payments that kitgen knows.")
    return SavedLoan(
        institution=as_name(text_of(element, "institution")) or "the bank",
        principal=money_of(element, "principal"),
        rate=max(0, number_of(element, "rate")),
        payments_a_year=_PAYMENTS_A_YEAR[term],
        payments_left=min(number_of(element, "remainingpayments", "npayments"), 2600),
        payment=money_of(element, "paymentamount", "payamount"),
    )


MOST_MEGABYTES = 300
_HOMES = {
    "people": ("personnel", "humanresources/personnel"),
    "units": ("units",),
}
_PERSON = "personnel/person/", "humanresources/personnel/person/"
_UNREAD = {
    "assets and their income": ("finances/asset", "finances/assets"),
    "the shopping list": ("shoppinglist",),
    "the pools of astechs and medics": ("*/astechpool", "*/medicpool"),
    "each unit’s assigned tech": ("units/unit/techid",),
    "family ties": tuple(f"{home}{tag}" for home in _PERSON for tag in ("genealogy/*", "spouse")),
    "people’s logs": tuple(f"{home}personnellog" for home in _PERSON),
    "portraits": tuple(f"{home}portrait{end}" for home in _PERSON for end in ("", "file")),
    "toughness": tuple(f"{home}toughness" for home in _PERSON),
}

T = TypeVar("T")


@dataclass(frozen=True)
class Save:
    version: str
    name: str
    faction: str
    began: date | None
    date: date
    world: str
    route: list[str]  # the worlds of the journey in hand
    has_shares: bool
    has_shares_for_all: bool
    rank_system: str  # its code or number, if it has 50 places on which officers start at 31
    rank_names: list[str]  # by place, which the save holds only for a system of the group's own
    people: list[SavedPerson]
    kills: Counter[str]  # by person
    units: list[SavedUnit]
    customs: list[str]  # the names of the group's own designs
    stowed: set[str]  # units that are mothballed only for the journey
    forces: list[SavedForce]
    transactions: list[Transaction]
    loans: list[SavedLoan]
    defaults: int
    missions: list[Mission]
    spares: int
    offers: int
    missing: list[str]  # sections that every known version writes
    unread: list[str]  # what else it holds that a group would miss


def read_save(path: Path, *, allow_newer: bool = False) -> Save:
    root = read_xml(path, "a MekHQ save", ("campaign",), MOST_MEGABYTES)
    version = as_name(attributes(root).get("version", ""))[:30]
    _check_layout(path, root, version, allow_newer)

    def each(what: str, read: Callable[[Element], T], *paths: str) -> list[T]:
        found = []
        for number, element in enumerate(_all(root, paths), start=1):
            with naming(path, f"{what} {number}"):
                found.append(read(element))
        return found

    with naming(path, "The campaign"):
        today = campaign_day(root, "info/calendar")
        if today is None:
            raise ValueError(f"It needs a date from the years {FIRST_YEAR} to {LAST_YEAR}.")
        skills, parts = read_skill_types(root), parts_by_unit(root)
        customs = read_customs(root)
        place = next(iter(_all(root, ("location", "locations/location"))), Element("location"))
        people = [f"{home}/person" for home in _HOMES["people"]]
        ledger = ("finances/transaction", "finances/transactions/transaction")
        world = text_of(place, "currentsystemid", "currentplanetid", "currentplanetname")
        return Save(
            version=version,
            name=as_name(text_of(root, "info/name")),
            faction=text_of(root, "info/faction"),
            date=today,
            began=campaign_day(root, "info/campaignstartdate"),
            world=as_name(world),
            route=[as_name(stop.text or "") for stop in place.findall("jumppath/*")],
            has_shares=is_true(root, "campaignoptions/usesharesystem"),
            has_shares_for_all=is_true(root, "campaignoptions/sharesforall"),
            rank_system=text_of(root, "info/ranksystem/system", "info/ranksystem/code"),
            rank_names=[_rank_name(rank) for rank in root.findall("info/ranksystem/rank")],
            people=each("Person", lambda person: read_person(person, skills), *people),
            kills=Counter(text_of(kill, "pilotid").lower() for kill in root.findall("kills/kill")),
            units=each(
                "Unit", lambda u: read_unit(u, parts.get(id_of(u), []), customs), "units/unit"
            ),
            customs=list(customs),
            stowed={
                (u.text or "").strip().lower() for u in root.findall("automatedmothballunits/*")
            },
            forces=list(read_forces(root)),
            transactions=each("Ledger entry", read_transaction, *ledger),
            loans=each("Loan", read_loan, "finances/loan", "finances/loans/loan"),
            defaults=max(0, number_of(root, "finances/loandefaults")),
            missions=each("Mission", read_mission, "missions/*"),
            spares=len(parts.get("", [])),
            offers=len(root.findall("contractmarket/mission")),
            missing=[tag for tag in ("finances", "missions") if root.find(tag) is None],
            unread=[
                what for what, paths in _UNREAD.items() if any(map(_has_any, _all(root, paths)))
            ],
        )


def _all(root: Element, paths: Iterable[str]) -> list[Element]:
    return [element for path in paths for element in root.findall(path)]


def _has_any(element: Element) -> bool:
    return len(element) > 0 or (element.text or "").strip() not in ("", "0", "-1", "null")


def _check_layout(path: Path, root: Element, version: str, allow_newer: bool) -> None:
    newest = ".".join(map(str, NEWEST_VERSION))
    newer = f"The save is from MekHQ {version}, a newer version than kitgen knows ({newest})."
    for what, homes in _HOMES.items():
        if not _all(root, homes):
            cause = newer if is_newer(version) else "The save has an unknown layout."
            fix = f"Use a whole save from MekHQ {newest} or earlier."
            refuse_file(path, f"{cause} Its {what} cannot be found.", fix)
    if is_newer(version) and not allow_newer:
        refuse_file(
            path, newer, Message("Add {allow_newer} to try it, and check the result against MekHQ.")
        )


def _rank_name(rank: Element) -> str:
    """The MechWarriors' is the first of a list. `Adept:25` has 25 levels, and `-` is no rank."""
    name = text_of(rank, "ranknames", "rankname").partition(",")[0].partition(":")[0].strip()
    return "" if name.startswith("-") or name == "None" else as_name(name)
