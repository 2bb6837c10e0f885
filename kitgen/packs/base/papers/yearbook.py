"""The yearbook: one company's year, bound as a book. It holds no secrets."""

from dataclasses import dataclass, replace
from datetime import date

from kitgen.model.campaign import Books, ClosedMonth
from kitgen.model.dates import long_date, month_of
from kitgen.model.errors import KitgenError
from kitgen.model.wording import listed
from kitgen.packs.base.papers import yearbook_people as people
from kitgen.packs.base.papers import yearbook_story as story
from kitgen.packs.base.papers.contract_accounts import Loss, battles_in, losses
from kitgen.packs.base.papers.yearbook_accounts import Accounts, accounts
from kitgen.packs.base.roster.skills import ranked_name
from kitgen.views.frame import Frame
from kitgen.views.request import Request, date_of


@dataclass(frozen=True)
class YearbookView:
    frame: Frame
    year: int
    commander: str
    rating: str
    worlds: tuple[str, ...]
    timeline: tuple[story.Event, ...]
    contracts: tuple[story.Service, ...]
    battles: tuple[story.Action, ...]
    won: int
    aces: tuple[people.Ace, ...]
    kills: int
    fallen: tuple[people.Fallen, ...]
    machines_lost: tuple[Loss, ...]
    muster: tuple[people.Member, ...]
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
    contracts = story.contracts_in(months, company.id)
    actions = tuple(story.action(request, months, battle) for battle in battles)
    aces = people.kill_board(battles)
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
        rating=company.rating.value,
        worlds=tuple(dict.fromkeys(contract.world for contract in contracts)),
        timeline=story.timeline(months, company, contracts, battles),
        contracts=tuple(story.service(contract, battles, year) for contract in contracts),
        battles=actions,
        won=sum(action.victory for action in actions),
        aces=aces,
        kills=sum(ace.kills for ace in aces),
        fallen=tuple(people.fallen(company, battles, year)),
        machines_lost=tuple(losses(battles, with_dead=False)),
        muster=people.muster_roll(rules, company),
        departed=people.departed([month.companies[company.id] for month in months]),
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
