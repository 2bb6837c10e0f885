"""The month sheet's grid, with weeks down and lances across, and its diary."""

from collections.abc import Iterator, Sequence
from datetime import date, timedelta
from typing import NamedTuple

from kitgen.model.battle import Battle
from kitgen.model.campaign import Books, ClosedMonth
from kitgen.model.company import Company
from kitgen.model.dates import last_day, month_of
from kitgen.packs.atb.company.lances import muster
from kitgen.packs.base.diary import Appointment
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
