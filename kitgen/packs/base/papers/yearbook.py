"""The yearbook: one company's year, bound as a book. It holds no secrets."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import date
from decimal import Decimal
from itertools import accumulate, pairwise
from typing import NamedTuple

from kitgen.model.battle import Battle, Fate, Part
from kitgen.model.campaign import Books, ClosedMonth
from kitgen.model.company import Company
from kitgen.model.contract import Clause, Contract, Stage
from kitgen.model.dates import MONTH_NAMES, long_date, month_of
from kitgen.model.errors import KitgenError
from kitgen.model.ledger import Posting
from kitgen.model.money import ZERO
from kitgen.model.people import Role
from kitgen.model.wording import cbills, listed, true_minus, with_sign
from kitgen.model.working import total_value
from kitgen.packs.base.game import Game
from kitgen.packs.base.papers import villains
from kitgen.packs.base.papers.common.accounts import Loss, Tally, battles_in, by_category, losses
from kitgen.packs.base.papers.common.engagement import Engagement
from kitgen.packs.base.papers.common.money_charts import cash_chart, cost_chart
from kitgen.packs.base.papers.story.telling import account_of
from kitgen.packs.base.roster.skills import job_title, ranked_name
from kitgen.packs.base.system import CampaignSystem
from kitgen.rules.rulebook import Rules
from kitgen.views.charts import CashChart, CostChart
from kitgen.views.frame import Frame
from kitgen.views.request import Request, date_of

# The ledger's entries that are events in a company's life.
_LANDMARKS = ("purchases", "loans")


# The charts are in quarters of a millimetre.
_COLUMN_STEP, _TOP, _BOTTOM, _MONTH_CHART = 58, 18, 160, 124
_UNITS = ((10**12, "T"), (10**9, "B"), (10**6, "M"), (10**3, "k"))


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
    fight = Engagement.find(asked)
    opening, account = account_of(fight)
    own = battle.friends_of(Part.OWN)
    return Action(
        anchor=_anchor(battle),
        contract=fight.contract.title if fight.contract else "",
        number=battle.number,
        name=battle.name or battle.scenario_name,
        day=battle.date,
        about=" · ".join(filter(None, [battle.lance_name, battle.summary])),
        outcome=result.outcome,
        victory=result.victory,
        opening=opening,
        account=account,
        notes=result.notes,
        kills=sum(
            unit_result.kills for key, unit_result in result.unit_results.items() if key in own
        ),
        points=total_value(result.score_lines),
        salvaged=sum(
            unit_result.fate is Fate.SALVAGED for unit_result in result.unit_results.values()
        ),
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
        score = with_sign(contract.score)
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


class Ace(NamedTuple):
    name: str
    unit: str  # the last that they took into battle
    battles: int
    kills: int
    xp: int
    has_fallen: bool
    place: int = 0  # equal kills share one


class Fallen(NamedTuple):
    name: str
    day: date
    how: str


class Member(NamedTuple):
    name: str
    job: str


def kill_board(game: Game, battles: Sequence[Battle]) -> tuple[Ace, ...]:
    """Everyone who fought, the most kills first."""
    aces: dict[str, Ace] = {}
    dead: list[Ace] = []  # kept apart, since their ids may be given out again
    for battle in battles:
        for key, unit in battle.friends_of(Part.OWN).items():
            if (
                unit.pilot
                and battle.result
                and (unit_result := battle.result.unit_results.get(key))
            ):
                so_far = aces.get(unit.pilot, Ace("", "", 0, 0, 0, has_fallen=False))
                aces[unit.pilot] = Ace(
                    unit.pilot_name,
                    unit.name,
                    so_far.battles + 1,
                    so_far.kills + unit_result.kills,
                    so_far.xp + unit_result.xp,
                    has_fallen=game.is_fatal(unit_result.hits),
                )
                if game.is_fatal(unit_result.hits):
                    dead.append(aces.pop(unit.pilot))
    ranked = sorted([*aces.values(), *dead], key=lambda ace: (-ace.kills, ace.battles, ace.name))
    kills = [ace.kills for ace in ranked]
    return tuple(ace._replace(place=kills.index(ace.kills) + 1) for ace in ranked)


def fallen(company: Company, battles: Sequence[Battle], year: int) -> Iterator[Fallen]:
    fought = {battle.id: battle for battle in battles}
    for casualty in sorted(company.fallen, key=lambda casualty: casualty.died):
        if casualty.died.year != year:
            continue
        how = "Died in the company’s service"
        if battle := fought.get(casualty.battle or ""):
            rides = (u.name for u in battle.friends.values() if u.pilot_name == casualty.name)
            how = f"Fell at {battle.name or battle.scenario_name}"
            how += f" on {battle.world}" * bool(battle.world)
            how += f", with the {ride}" if (ride := next(rides, "")) else ""
        yield Fallen(casualty.name, casualty.died, how)


def muster_roll(rules: Rules, company: Company) -> tuple[Member, ...]:
    people = [person for person in company.people.values() if person.role is not Role.DEPENDENT]
    people.sort(key=lambda person: (-person.rank, person.role.step, person.name))
    return tuple(Member(ranked_name(rules, person), job_title(rules, person)) for person in people)


def departed(states: Sequence[Company]) -> tuple[str, ...]:
    """Those on an earlier month's roster who are neither on the last nor among the dead."""
    last = states[-1]
    names = (
        person.name
        for state in states
        for key, person in state.people.items()
        if key not in last.people and person.role is not Role.DEPENDENT
        if not any(dead.name.endswith(person.name) for dead in last.fallen)  # after any rank
    )
    return tuple(dict.fromkeys(names))


class Line(NamedTuple):
    number: int
    day: date
    memo: str
    amount: Decimal
    balance: Decimal


class Flow(NamedTuple):
    opening: Decimal
    paid_in: Decimal
    paid_out: Decimal
    closing: Decimal


class MonthLedger(NamedTuple):
    day: date  # its last, or today
    flow: Flow
    chart: CashChart
    lines: tuple[Line, ...]


class Column(NamedTuple):
    x: float  # its middle
    top: float
    height: float
    month: str
    figure: str


class YearChart(NamedTuple):
    zero: float
    columns: tuple[Column, ...]


class Accounts(NamedTuple):
    flow: Flow
    months: tuple[MonthLedger, ...]
    categories: Tally
    cash: YearChart
    costs: CostChart | None


def accounts(months: Sequence[Books], company: str) -> Accounts:
    postings = [list(books.ledger.postings(company)) for books in months]
    ledgers = tuple(_ledger(b, company, own) for b, own in zip(months, postings, strict=True))
    flows = [ledger.flow for ledger in ledgers]
    return Accounts(
        flow=Flow(
            flows[0].opening,
            sum((flow.paid_in for flow in flows), ZERO),
            sum((flow.paid_out for flow in flows), ZERO),
            flows[-1].closing,
        ),
        months=ledgers,
        categories=by_category((posting.entry for own in postings for posting in own), company),
        cash=_year_chart(ledgers),
        costs=cost_chart({_short(m.day): own for m, own in zip(ledgers, postings, strict=True)}),
    )


def _ledger(books: Books, company: str, postings: Sequence[Posting]) -> MonthLedger:
    today, opening = date_of(books), books.ledger.opening.get(company, ZERO)
    first, changes = today.replace(day=1), [ZERO] * today.day
    for posting in postings:
        changes[min(max(posting.entry.date, first), today).day - 1] += posting.amount
    paid_in = sum((max(ZERO, posting.amount) for posting in postings), ZERO)
    paid_out = sum((max(ZERO, -posting.amount) for posting in postings), ZERO)
    return MonthLedger(
        today,
        Flow(opening, paid_in, paid_out, books.ledger.cash(company)),
        cash_chart(first, list(accumulate(changes, initial=opening)), _MONTH_CHART),
        tuple(Line(p.number, p.entry.date, p.entry.memo, p.amount, p.balance) for p in postings),
    )


def _year_chart(ledgers: Sequence[MonthLedger]) -> YearChart:
    closings = [ledger.flow.closing for ledger in ledgers]
    low, high = min(ZERO, *closings), max(Decimal(1), *closings)

    def y(amount: Decimal) -> float:
        return round(_BOTTOM - (_BOTTOM - _TOP) * float((amount - low) / (high - low)), 1)

    columns = (
        Column(
            x=_COLUMN_STEP * (ledger.day.month - 0.5),
            top=y(max(cash, ZERO)),
            height=round(abs(y(cash) - y(ZERO)), 1),
            month=_short(ledger.day),
            figure=_roughly(cash),
        )
        for ledger, cash in zip(ledgers, closings, strict=True)
    )
    return YearChart(y(ZERO), tuple(columns))


def _short(day: date) -> str:
    return MONTH_NAMES[day.month - 1][:3]


def _roughly(amount: Decimal) -> str:
    size, suffix = next((unit for unit in _UNITS if abs(amount) >= unit[0]), (1, ""))
    return true_minus(f"{amount / size:.{int(size > 1)}f}{suffix}")


@dataclass(frozen=True)
class YearbookView:
    frame: Frame
    year: int
    commander: str
    rating: str
    worlds: tuple[str, ...]
    timeline: tuple[Event, ...]
    contracts: tuple[Service, ...]
    battles: tuple[Action, ...]
    won: int
    aces: tuple[Ace, ...]
    kills: int
    foes: tuple[villains.Profile, ...]
    fallen: tuple[Fallen, ...]
    machines_lost: tuple[Loss, ...]
    muster: tuple[Member, ...]
    departed: tuple[str, ...]
    accounts: Accounts


def years(request: Request) -> list[str]:
    """Those of the company's books. `--month` stops the book at that month."""
    months = [request.month] if request.month else request.months()
    last_months = {month[:4]: month for month in months}
    return [y for y, month in last_months.items() if replace(request, month=month).companies()]


def yearbook_view(request: Request) -> YearbookView:
    request = replace(request, month=_last_month(request))
    rules, books, company = request.rules, request.books(), request.find_company()
    year = date_of(books).year
    months = _months(request, books, company.id)
    battles = [battle for battle in battles_in(months, company.id) if battle.date.year == year]
    contracts = contracts_in(months, company.id)
    actions = tuple(action(request, months, battle) for battle in battles)
    aces = kill_board(Game.of(rules), battles)
    is_whole = isinstance(books, ClosedMonth) and date_of(books) == date(year, 12, 31)
    frame = request.frame(
        books,
        company,
        document="Yearbook",
        title=str(year),
        name=f"{year} yearbook",
        deck="The record of the year" if is_whole else f"The year to {long_date(date_of(books))}",
    )
    return YearbookView(
        frame,
        year,
        commander=ranked_name(rules, company.leader) if company.leader else "",
        rating=company.rating.value if CampaignSystem.of(rules).rating else "",
        worlds=tuple(dict.fromkeys(contract.world for contract in contracts)),
        timeline=timeline(months, company, contracts, battles),
        contracts=tuple(service(contract, battles, year) for contract in contracts),
        battles=actions,
        won=sum(action.victory for action in actions),
        aces=aces,
        kills=sum(ace.kills for ace in aces),
        foes=villains.for_the_yearbook(rules, company, contracts, year),
        fallen=tuple(fallen(company, battles, year)),
        machines_lost=tuple(losses(Game.of(rules), battles, with_dead=False)),
        muster=muster_roll(rules, company),
        departed=departed([month.companies[company.id] for month in months]),
        accounts=accounts(months, company.id),
    )


def _last_month(request: Request) -> str:
    request.books()  # which refuses a month that the campaign lacks
    months = [month for month in request.months() if month <= (request.month or month)]
    last_months = {month[:4]: month for month in months}
    year = (request.subject or months[-1][:4]).strip()
    if year not in last_months:
        raise KitgenError(
            f"The campaign has no year '{year}'.", f"Choose {listed(last_months, 'or')}."
        )
    return last_months[year]


def _months(request: Request, last: Books, company: str) -> list[Books]:
    """The year's books, oldest first. No other year's are read, so that a reprint agrees."""
    month = month_of(date_of(last))
    earlier = (m for m in request.closed_months if m[:4] == month[:4] and m < month)
    months = [*(replace(request, month=m).books() for m in earlier), last]
    return [books for books in months if company in books.companies]
