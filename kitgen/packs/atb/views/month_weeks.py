"""The month sheet's grid, with weeks down and lances across, and its diary."""

from collections.abc import Iterator, Sequence
from datetime import date, timedelta
from decimal import Decimal
from typing import NamedTuple

from kitgen.model.battle import Battle
from kitgen.model.campaign import Books, ClosedMonth
from kitgen.model.company import Company
from kitgen.model.contract import Contract, Stage
from kitgen.model.dates import last_day, month_of
from kitgen.model.wording import counted
from kitgen.packs.atb.company.lances import muster
from kitgen.packs.atb.company.travel import arrival, fares_to_come
from kitgen.packs.base.money.credit import instalments_due
from kitgen.packs.base.roster.healing import sick_list
from kitgen.rules.rulebook import Rules
from kitgen.views.request import date_of

_DAY, _WEEK = timedelta(days=1), timedelta(days=7)


class Week(NamedTuple):
    first: date
    last: date
    is_past: bool
    is_now: bool


class Clash(NamedTuple):
    day: date
    name: str
    role: str
    outcome: str  # empty until it is fought
    is_secret: bool


class Column(NamedTuple):
    lance: str
    role: str
    fit: str
    weeks: tuple[tuple[Clash, ...], ...]


class Appointment(NamedTuple):
    day: date
    what: str
    amount: Decimal | None = None  # income is positive
    is_secret: bool = False


def weeks_of(books: Books) -> tuple[Week, ...]:
    """Monday to Sunday, cut short at the month's ends."""
    today, is_closed = date_of(books), isinstance(books, ClosedMonth)
    first, weeks = today.replace(day=1), []
    while first <= last_day(today):
        last = min(first - _DAY * first.weekday() + _WEEK - _DAY, last_day(today))
        is_past = is_closed or last < today
        weeks.append(Week(first, last, is_past, first <= today and not is_past))
        first = last + _DAY
    return tuple(weeks)


def columns(
    rules: Rules, books: Books, company: Company, battles: Sequence[Battle]
) -> tuple[Column, ...]:
    weeks, contract = weeks_of(books), books.running_contract(company)

    def column(key: str) -> Column:
        lance, own = company.lances[key], [b for b in battles if b.lance == key]
        fit = len(muster(rules, company, key, contract).units)
        cells = (tuple(_clash(b) for b in own if w.first <= b.date <= w.last) for w in weeks)
        strength = f"{fit} of {len(company.units_in(key))} fit"
        return Column(lance.title, lance.role.label, strength, tuple(cells))

    return tuple(map(column, company.lances))


def _clash(battle: Battle) -> Clash:
    outcome = battle.result.outcome if battle.result else ""
    is_secret = not (battle.is_revealed or battle.result)
    name = battle.name or battle.summary
    return Clash(battle.date, name, battle.lance_role.label, outcome, is_secret)


def battles_off_the_grid(
    books: Books, company: Company, battles: Sequence[Battle]
) -> Iterator[Appointment]:
    """Those of no lance, and those of next month."""
    month = month_of(date_of(books))
    for battle in battles:
        if battle.lance not in company.lances or month_of(battle.date) != month:
            clash = _clash(battle)
            what = f"{clash.outcome or 'Battle'}: {clash.name}, {battle.lance_name}"
            yield Appointment(battle.date, what, is_secret=clash.is_secret)


def falling_due(rules: Rules, books: Books, company: Company) -> Iterator[Appointment]:
    """Deliveries, recoveries and dates that are already fixed."""
    today = date_of(books)
    ready: dict[date, list[str]] = {}
    for unit in company.units.values():
        if unit.repair:
            ready.setdefault(unit.repair.ready, []).append(unit.name)
    for day, names in ready.items():
        yield Appointment(day, f"Out of the workshop: {', '.join(names)}")
    for care in sick_list(rules, company):
        hits = counted(care.patient.hits, "hit")
        yield Appointment(care.whole_on(today), f"{care.patient.name} recovers from {hits}")
    for spares in company.holdings.spares.values():
        if spares.arrives:
            yield Appointment(spares.arrives, f"Delivery of {spares.count} × {spares.name}")
    if journey := company.journey:
        landing = arrival(rules, journey.left, journey.jumps)
        yield Appointment(landing, f"Landing on {journey.to.world}")
    for day, fare in fares_to_come(rules, company):
        yield Appointment(day, "Fare for a jump", -fare)
    for ship in company.holdings.ships.values():
        if ship.hired_until:
            yield Appointment(ship.hired_until, f"The hire of the {ship.name} ends")
    for instalment in instalments_due(company, last_day(today) + _DAY).values():
        yield Appointment(instalment.due, "Loan instalment", -instalment.amount)
    is_free = books.running_contract(company) is None
    for contract in books.contracts_of(company):
        if contract.stage is not Stage.OFFER or is_free or contract.is_local:
            yield from _contract_dates(contract)


def _contract_dates(contract: Contract) -> Iterator[Appointment]:
    if contract.stage is Stage.OFFER:
        yield Appointment(contract.lapses, f"Last day to sign for {contract.title}")
    if contract.stage is Stage.SIGNED:
        yield Appointment(contract.term[0], f"{contract.title} begins")
    if contract.is_running:
        yield Appointment(contract.term[1], f"{contract.title} ends")
