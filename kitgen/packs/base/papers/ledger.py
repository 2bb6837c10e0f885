"""The monthly ledger: where the money came from, where it went and how long it will last."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from datetime import date
from decimal import Decimal
from itertools import accumulate

from kitgen.model.campaign import Books, ClosedMonth, Outlook
from kitgen.model.company import Company
from kitgen.model.contract import Stage
from kitgen.model.dates import add_months, long_date, month_name, month_of
from kitgen.model.ledger import Posting
from kitgen.model.money import ZERO
from kitgen.model.names import title
from kitgen.model.wording import cbills
from kitgen.model.working import MoneyLine, total_amount
from kitgen.packs.base.papers.common.money_charts import cash_chart, cost_chart
from kitgen.packs.base.papers.ledger_sheet import ledger_sheet
from kitgen.views.frame import Stamp
from kitgen.views.ledger import Accounts, Ahead, Figures, LedgerView, Line, Sum, Tally
from kitgen.views.request import Request, date_of

_DOCUMENT, _FORM = "Monthly ledger", "Form A-1"
_MOST_CATEGORIES = 15
# In the chart's quarter millimetres, so that it stands as tall as the categories beside it.
_ROW_HEIGHT, _LEAST_ROWS = 20.2, 7
# The characters of an amount that fit at full size.
_USUAL_FIGURE, _WIDEST_HEADLINE, _WIDEST_FIGURE = 12, 14, 16


def ledger_view(request: Request) -> LedgerView:
    if request.blank:
        frame = request.frame(
            None, None, document=_DOCUMENT, title="Ledger", name="ledger", form=_FORM
        )
        return LedgerView(frame, None)
    books, company = request.books(), request.find_company()
    day = date_of(books)
    accounts = _accounts(request, books, company)
    frame = request.frame(
        books,
        company,
        document=_DOCUMENT,
        title=month_name(day),
        name=f"{month_of(day)} ledger",
        deck=_whereabouts(books, company),
        form=_FORM,
        stamp=Stamp("Closed" if accounts.is_closed else "Open", long_date(day)),
    )
    return LedgerView(frame, accounts, (ledger_sheet(request, frame.stem),))


def _whereabouts(books: Books, company: Company) -> str:
    if company.journey:
        return f"In transit to {company.journey.to.world}"
    if duty := books.standing_duty(company):
        return f"{duty.title} · {duty.employer.name}"
    if contract := next(books.contracts_of(company, Stage.ACTIVE), None):
        if contract.own_account:
            return contract.title
        return f"On contract at {contract.world} · {contract.employer.name}"
    if contract := books.running_contract(company):
        return f"At {company.place.world}, signed for {contract.world} · {contract.employer.name}"
    return f"At {company.place.world}, between contracts"


def _accounts(request: Request, books: Books, company: Company) -> Accounts:
    today = date_of(books)
    first = today.replace(day=1)
    postings = list(books.ledger.postings(company.id))
    opening, closing = books.ledger.opening.get(company.id, ZERO), books.cash(company)
    lines = _lines(postings, _references(request, books, postings))
    paid_in = sum((line.paid_in for line in lines), ZERO)
    paid_out = sum((line.paid_out for line in lines), ZERO)
    categories = _categories(postings)
    height = round(_ROW_HEIGHT * max(len(categories.lines) + 1, _LEAST_ROWS))
    outlook = _outlook(request, books, company)
    due = add_months(first, 1) if isinstance(books, ClosedMonth) else request.live.clock.next_bills
    ahead = _ahead(outlook, due, closing) if outlook else None
    tallies = [categories, *([ahead.bills, ahead.income, ahead.debts] if ahead else [])]
    amounts = [opening, paid_in, paid_out, *(line.balance for line in lines)]
    return Accounts(
        first=first,
        is_closed=isinstance(books, ClosedMonth),
        opening=opening,
        paid_in=paid_in,
        paid_out=paid_out,
        closing=closing,
        chart=cash_chart(first, _daily_balances(opening, postings, today), height),
        costs=cost_chart({"": postings}),
        categories=categories,
        lines=lines,
        ahead=ahead,
        figures=figures_for([*amounts, *(tally.total for tally in tallies)]),
    )


def _lines(postings: Sequence[Posting], references: dict[str, str]) -> tuple[Line, ...]:
    return tuple(
        Line(
            number=number,
            day=entry.date,
            starts_day=index > 0 and postings[index - 1].entry.date != entry.date,
            memo=entry.dated_memo,
            belongs_to=references.get(entry.ref or "", ""),
            paid_in=max(ZERO, amount),
            paid_out=max(ZERO, -amount),
            balance=balance,
        )
        for index, (number, entry, amount, balance) in enumerate(postings)
    )


def _references(request: Request, books: Books, postings: Sequence[Posting]) -> dict[str, str]:
    """Short names for battles and contracts. Later months are never read, so reprints agree."""
    wanted = {posting.entry.ref for posting in postings if posting.entry.ref}
    names: dict[str, str] = {}
    for source in request.books_until(books):
        battles = {key: f"Battle {b.number}" for key, b in source.battles.items() if b.number}
        contracts = {key: contract.world for key, contract in source.contracts.items()}
        names = contracts | battles | names
        if wanted <= names.keys():
            break
    return names


def _categories(postings: Sequence[Posting]) -> Tally:
    totals: dict[str, Decimal] = defaultdict(Decimal)
    for posting in postings:
        totals[posting.entry.category] += posting.amount
    by_size = sorted(totals.items(), key=lambda item: -abs(item[1]))
    shown = [Sum(_category_name(key), amount) for key, amount in by_size[:_MOST_CATEGORIES]]
    shown.sort(key=lambda line: line.amount <= 0)
    if rest := [amount for _, amount in by_size[_MOST_CATEGORIES:]]:
        shown.append(Sum("All the rest", sum(rest, ZERO)))
    return Tally(tuple(shown), sum(totals.values(), ZERO))


def _category_name(category: str) -> str:
    return "Contract pay" if category == "contract-pay" else title(category)


def _daily_balances(opening: Decimal, postings: Sequence[Posting], today: date) -> list[Decimal]:
    changes = [ZERO] * today.day
    for posting in postings:
        # An imported entry may be dated outside the month that took it in.
        day = min(max(posting.entry.date, today.replace(day=1)), today)
        changes[day.day - 1] += posting.amount
    return list(accumulate(changes, initial=opening))


def _outlook(request: Request, books: Books, company: Company) -> Outlook | None:
    if isinstance(books, ClosedMonth):
        return books.outlook.get(company.id)
    formula = request.rules.formulas.outlook
    return formula(request.rules, request.live, company) if formula else None


def _ahead(outlook: Outlook, due: date, cash: Decimal) -> Ahead:
    running_costs, spare = total_amount(outlook.running_costs), max(cash - outlook.fares, ZERO)
    return Ahead(
        due=due,
        bills=_tally([*outlook.running_costs, *outlook.other_bills]),
        income=_tally(outlook.income),
        debts=_tally(outlook.debts),
        running_costs=running_costs,
        fares=outlook.fares,
        months_left=int(spare // running_costs) if running_costs > 0 else None,
        is_overdrawn=cash < 0,
    )


def _tally(lines: Sequence[MoneyLine]) -> Tally:
    sums = tuple(Sum(line.label, line.amount) for line in lines if line.amount)
    return Tally(sums, total_amount(lines))


def figures_for(amounts: Iterable[Decimal]) -> Figures:
    longest = max(_USUAL_FIGURE, *(len(cbills(amount)) for amount in amounts))
    return Figures(
        column=round(1.91 * min(longest, _WIDEST_FIGURE) + 3.4, 1),
        scale=round(min(_WIDEST_FIGURE / longest, 1), 2),
        headline_scale=round(min(_WIDEST_HEADLINE / longest, 1), 2),
    )
