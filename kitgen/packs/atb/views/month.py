"""The month sheet: where play stopped, each lance's weeks, what falls due and what is for sale."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import date, timedelta
from decimal import Decimal
from typing import NamedTuple

from kitgen.model.battle import Battle
from kitgen.model.campaign import Books, CampaignState, ClosedMonth
from kitgen.model.company import Company
from kitgen.model.contract import Contract, Stage, Upshot
from kitgen.model.dates import add_months, last_day, long_date, month_name, month_of, weekday
from kitgen.model.money import to_cents
from kitgen.model.units import LanceRole
from kitgen.model.wording import cbills, counted, true_minus, with_sign
from kitgen.model.working import MoneyLine, total_amount
from kitgen.packs.atb.company.lances import describe_requirement, muster
from kitgen.packs.atb.contracts.score import describe_effect
from kitgen.packs.atb.materiel.markets import machine_of, on_sale
from kitgen.packs.atb.people.hiring import hiring_costs
from kitgen.packs.base.diary import Appointment, falling_due
from kitgen.packs.base.game import skills_text
from kitgen.packs.base.money.costs import INSTALMENT, salary, store_factor
from kitgen.packs.base.papers.common.accounts import as_campaign
from kitgen.packs.base.roster.skills import job_title
from kitgen.rules.rulebook import Rules
from kitgen.views.frame import Field, Frame, Stamp
from kitgen.views.request import Request, date_of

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


_DOCUMENT, _FORM = "Month sheet", "Form M-1"


class Applicant(NamedTuple):
    name: str
    about: str
    until: date
    salary: Decimal
    cost: Decimal


class Ware(NamedTuple):
    id: str
    name: str
    tons: int
    price: Decimal


class Intelligence(NamedTuple):
    """One contract's secrets."""

    contract: str
    morale: str
    enemy: str
    modifiers: tuple[str, ...]


@dataclass(frozen=True)
class MonthView:
    frame: Frame
    is_blank: bool = False
    is_closed: bool = False
    stopped: str = ""
    decisions: tuple[str, ...] = ()
    secrets: tuple[Intelligence, ...] = ()
    weeks: tuple[Week, ...] = ()
    columns: tuple[Column, ...] = ()
    diary: tuple[Appointment, ...] = ()
    applicants: tuple[Applicant, ...] = ()
    wares: tuple[Ware, ...] = ()
    wares_last: str = ""  # until when they can be bought
    roles: tuple[str, ...] = tuple(role.label for role in LanceRole)


def month_view(request: Request) -> MonthView:
    if request.blank:
        frame = request.frame(
            None, None, document=_DOCUMENT, title="Month", name="month", form=_FORM,
            fields=[Field(label) for label in ("Station", "Contract", "Score")],
            key=Field("Cash in hand"),
        )  # fmt: skip
        return MonthView(frame, is_blank=True)
    rules, books, company = request.rules, request.books(), request.find_company()
    battles = _battles(books, company, with_secrets=request.is_for_gm)
    diary = [
        *battles_off_the_grid(books, company, battles),
        *_soon(books, falling_due(rules, books, company)),
        *_payday(rules, books, company),
    ]
    prompts = books.prompts.values() if isinstance(books, CampaignState) else ()
    active = books.contracts_of(company, Stage.ACTIVE, standing=True) if request.is_for_gm else ()
    return MonthView(
        _frame(request, books, company),
        is_closed=isinstance(books, ClosedMonth),
        stopped=" ".join(_where_we_stopped(rules, books, company, battles)),
        decisions=tuple(p.question for p in prompts if p.company == company.id and p.question),
        secrets=tuple(_intelligence(contract, date_of(books)) for contract in active),
        weeks=weeks_of(books),
        columns=columns(rules, books, company, battles),
        diary=tuple(sorted(diary, key=lambda appointment: appointment.day)),
        applicants=tuple(_applicants(rules, company)),
        wares=tuple(_wares(rules, books, company)),
        wares_last=_how_long_wares_last(books, company),
    )


def _frame(request: Request, books: Books, company: Company) -> Frame:
    today, contract = date_of(books), books.running_contract(company)
    work = contract or books.standing_duty(company)
    return request.frame(
        books,
        company,
        document=_DOCUMENT,
        title=month_name(today),
        name=f"{month_of(today)} month",
        deck=work.title if work else "Between contracts",
        form=_FORM,
        stamp=Stamp("Closed" if isinstance(books, ClosedMonth) else "Open", long_date(today)),
        fields=[
            Field("Bound for", company.journey.to.world)
            if company.journey
            else Field("Station", company.place.world),
            Field("Employer", contract.employer_name if contract else "None"),
            Field("Score", with_sign(contract.score) if contract else "–"),
            Field("Rating", company.rating.value),
        ],
        key=Field("Cash in hand", true_minus(cbills(books.cash(company)))),
    )


def _battles(books: Books, company: Company, *, with_secrets: bool) -> list[Battle]:
    """An older battle is in these books only because it was amended."""
    first = date_of(books).replace(day=1)
    battles = sorted(books.battles_of(company), key=lambda battle: (battle.date, battle.number))
    return [b for b in battles if b.date >= first and (with_secrets or b.is_revealed or b.result)]


def _where_we_stopped(
    rules: Rules, books: Books, company: Company, battles: list[Battle]
) -> Iterator[str]:
    today = date_of(books)
    place = (
        f"in transit to {company.journey.to.world}"
        if company.journey
        else f"on {company.place.world}"
    )
    if isinstance(books, ClosedMonth):
        yield f"The month closed with the company {place}."
    else:
        yield f"It is {weekday(today)} {long_date(today)}, and the company is {place}."
    if results := [battle.result for battle in battles if battle.result]:
        won = sum(result.victory for result in results) or "none"
        yield f"It has fought {counted(len(results), 'battle')} this month, and won {won}."
    for contract in books.contracts_of(company, Stage.SIGNED, Stage.ACTIVE):
        required = describe_requirement(rules, contract, contract.required_lances)
        duty = "" if contract.own_account else f" and requires {required}"
        yield f"{contract.title} runs to {long_date(contract.term[1])}{duty}."


def _soon(books: Books, appointments: Iterator[Appointment]) -> Iterator[Appointment]:
    """Until the end of next month."""
    horizon = last_day(add_months(date_of(books), 1))
    return (appointment for appointment in appointments if appointment.day <= horizon)


def _payday(rules: Rules, books: Books, company: Company) -> Iterator[Appointment]:
    if isinstance(books, ClosedMonth):
        outlook = books.outlook.get(company.id)
    else:
        formula = rules.formulas.outlook
        outlook = formula(rules, as_campaign(books), company) if formula else None
    if outlook is None:
        return
    due = as_campaign(books).clock.next_bills
    lines = [
        *((line.label, line.amount) for line in outlook.income),
        ("Salaries and upkeep", -total_amount(outlook.running_costs)),
        *((line.label, -line.amount) for line in outlook.other_bills if not _is_instalment(line)),
    ]
    yield from (Appointment(due, label, amount) for label, amount in lines if amount)


def _is_instalment(line: MoneyLine) -> bool:
    """The diary has those already, each on its own day."""
    return line.label.startswith(INSTALMENT)


def _intelligence(contract: Contract, today: date) -> Intelligence:
    secret, enemy = contract.secret, contract.true_enemy
    until = f" until {long_date(secret.routed_until)}" if secret.routed_until else ""
    modifiers = (
        f"{effect.label}: {describe_effect(effect)}"
        + f", on {long_date(add_months(today.replace(day=1), 1))}" * (effect.on is Upshot.MORALE)
        for effect in secret.effects
        if today <= (effect.until or today)
    )
    return Intelligence(
        contract.title,
        f"{secret.morale.label}{until}",
        f"{enemy.skill.label}, quality {enemy.quality.value}",
        tuple(modifiers),
    )


def _applicants(rules: Rules, company: Company) -> Iterator[Applicant]:
    for recruit in company.staffing.recruits.values():
        person = recruit.person
        about = [
            job_title(rules, person),
            skills_text(person.skills) if person.role.fights else "",
            f"brings {recruit.unit.name}" if recruit.unit else "",
            recruit.note,
        ]
        yield Applicant(
            person.name,
            " · ".join(filter(None, about)),
            recruit.lapses,
            to_cents(salary(rules, person)),
            total_amount(hiring_costs(rules, company, recruit)),
        )


def _how_long_wares_last(books: Books, company: Company) -> str:
    if isinstance(books, ClosedMonth):
        return "unsold at the month’s end"
    if company.holdings.market_month in (None, month_of(date_of(books))):
        return "until the month’s end; tick those to buy"
    return "last month’s stock: buy today, before the calendar moves on"


def _wares(rules: Rules, books: Books, company: Company) -> Iterator[Ware]:
    store = store_factor(rules, as_campaign(books), company)
    is_live = isinstance(books, CampaignState)
    offers = on_sale(rules, as_campaign(books), company) if is_live else company.holdings.market
    for key, offer in offers.items():
        machine = machine_of(rules, offer)
        yield Ware(key, machine.name, machine.tons, to_cents(offer.price * store))
