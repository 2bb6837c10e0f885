"""The yearbook's timeline, contracts and battles."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from datetime import date
from decimal import Decimal
from itertools import pairwise
from typing import NamedTuple

from kitgen.model.battle import Battle, Fate, Part
from kitgen.model.campaign import Books
from kitgen.model.company import Company
from kitgen.model.contract import Clause, Contract, Stage
from kitgen.model.dates import month_of
from kitgen.model.money import ZERO
from kitgen.model.wording import cbills, signed, true_minus
from kitgen.model.working import total_value
from kitgen.packs.base.papers.battle_parts import Engagement
from kitgen.packs.base.papers.report_account import account_of
from kitgen.views.request import Request, date_of

# The ledger's entries that are events in a company's life.
_LANDMARKS = ("purchases", "loans")


class Event(NamedTuple):
    day: date
    kind: str
    text: str
    anchor: str = ""  # where the book says more
    is_major: bool = False


class Service(NamedTuple):
    anchor: str
    title: str
    for_whom: str
    enemy: str
    start: date
    end: date
    clauses: str  # empty for a standing duty, which has no pay or score either
    verdict: str
    score: int
    promised: Decimal
    paid: Decimal  # in this year, as are the battles
    won: int
    lost: int


class Action(NamedTuple):
    anchor: str
    contract: str  # its title, since each contract numbers its own battles
    number: int
    name: str
    day: date
    about: str
    outcome: str
    victory: bool
    opening: str
    account: str
    notes: str  # the GM's account, in Markdown
    kills: int
    points: int
    salvaged: int


def contracts_in(months: Sequence[Books], company: str) -> list[Contract]:
    """Each that ran during these months, as it last stood."""
    first = date_of(months[0]).replace(day=1)
    latest = {key: c for books in months for key, c in books.contracts.items()}
    own = (c for c in latest.values() if c.company == company and c.stage is not Stage.OFFER)
    return sorted((c for c in own if c.term[1] >= first), key=lambda contract: contract.term)


def service(contract: Contract, battles: Sequence[Battle], year: int) -> Service:
    wins = [b.result.victory for b in battles if b.result and b.contract == contract.id]
    schedule = contract.pay.schedule if contract.pay else []
    return Service(
        anchor=_anchor(contract),
        title=contract.title,
        for_whom=contract.for_whom,
        enemy=contract.enemy.name,
        start=contract.term[0],
        end=contract.term[1],
        clauses=""
        if contract.standing
        else " · ".join(f"{c.label}: {contract.clauses.label(c)}" for c in Clause),
        verdict=contract.verdict.label if contract.verdict else "Running",
        score=contract.score,
        promised=sum((payment.amount for payment in schedule), ZERO),
        paid=sum((p.amount for p in schedule if p.paid and p.paid.year == year), ZERO),
        won=sum(wins),
        lost=len(wins) - sum(wins),
    )


def action(request: Request, months: Sequence[Books], battle: Battle) -> Action:
    result = battle.result
    assert result
    filed = next(books for books in reversed(months) if battle.id in books.battles)
    asked = replace(request, subject=battle.id, month=month_of(date_of(filed)), gm_copy=False)
    opening, account = account_of(Engagement.find(asked), result)
    own = battle.friends_of(Part.OWN)
    return Action(
        anchor=_anchor(battle),
        contract=filed.contracts[battle.contract].title,
        number=battle.number,
        name=battle.name or battle.scenario_name,
        day=battle.date,
        about=" · ".join(filter(None, [battle.lance_name, battle.summary])),
        outcome=result.outcome,
        victory=result.victory,
        opening=opening,
        account=account,
        notes=result.notes,
        kills=sum(toll.kills for key, toll in result.tolls.items() if key in own),
        points=total_value(result.score_lines),
        salvaged=sum(toll.fate is Fate.SALVAGED for toll in result.tolls.values()),
    )


def timeline(
    months: Sequence[Books], company: Company, contracts: list[Contract], battles: list[Battle]
) -> tuple[Event, ...]:
    last = date_of(months[-1])
    events = [
        Event(company.founded, "Company", f"{company.name} is founded.", is_major=True),
        *(event for contract in contracts for event in _contract_events(contract)),
        *map(_battle_event, battles),
        *(Event(c.died, "Fallen", f"{c.name} dies.", "honour") for c in company.fallen),
        *_company_events(months, company.id),
    ]
    passed = (event for event in events if event.day.year == last.year and event.day <= last)
    return tuple(sorted(passed, key=lambda event: event.day))


def _anchor(record: Contract | Battle) -> str:
    return f"{type(record).__name__.lower()}.{record.id}"


def _contract_events(contract: Contract) -> Iterator[Event]:
    def event(day: date, text: str) -> Event:
        return Event(day, "Contract", text, _anchor(contract), is_major=True)

    if contract.signed and not contract.own_account:
        yield event(contract.signed, f"Signed with {contract.employer.name} for {contract.title}.")
    if contract.term[0] != contract.signed or contract.own_account:
        yield event(contract.term[0], f"{contract.title} begins.")
    if contract.verdict:
        score = true_minus(signed(contract.score))
        yield event(contract.term[1], f"{contract.title} ends: {contract.verdict}, on {score}.")


def _battle_event(battle: Battle) -> Event:
    assert battle.result
    text = f"{battle.result.outcome} at {battle.name or battle.scenario_name}, {battle.lance_name}."
    return Event(battle.date, "Battle", text, _anchor(battle))


def _company_events(months: Sequence[Books], company: str) -> Iterator[Event]:
    for books in months:
        for _, entry, amount, _ in books.ledger.postings(company):
            is_instalment = entry.category == "loans" and amount < 0
            if entry.category in _LANDMARKS and not is_instalment:
                yield Event(entry.date, "Treasury", f"{entry.memo}: {cbills(abs(amount))}.")
    for earlier, later in pairwise(months):
        was, now, day = earlier.companies[company], later.companies[company], date_of(later)
        if not was.people:
            continue  # an imported month holds a ledger and no roster
        if now.rating is not was.rating:
            yield Event(day, "Company", f"Rated {now.rating}, from {was.rating} a month before.")
        if now.leader and now.commander != was.commander:
            yield Event(day, "Company", f"{now.leader.name} now commands.", is_major=True)
