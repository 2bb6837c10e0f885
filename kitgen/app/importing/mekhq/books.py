"""A save's money as monthly ledgers and quarterly loans."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from datetime import date
from decimal import Decimal
from math import ceil

from kitgen.app.importing.mekhq.notes import Notes
from kitgen.importers.mekhq.save import Save
from kitgen.model.campaign import CampaignState, ClosedMonth
from kitgen.model.company import Company, Place
from kitgen.model.contract import Contract, Stage
from kitgen.model.dates import add_months, first_day, last_day, long_date, month_of
from kitgen.model.holdings import Loan
from kitgen.model.ledger import Entry, Ledger
from kitgen.model.money import ZERO, to_cents
from kitgen.model.names import new_id, title
from kitgen.model.wording import cbills, counted
from kitgen.packs.base.money.credit import QUARTERS_A_YEAR

_MOST_MONTHS = 600
# kitgen's own headings, so that a total does not split at the import.
_CATEGORIES = {
    **dict.fromkeys(("starting-capital", "carryover", "financial-term-end-carryover"), "capital"),
    **dict.fromkeys(("loan-principal", "loan-payment"), "loans"),
    **dict.fromkeys(("salvage-exchange", "salvage"), "salvage"),
    **dict.fromkeys(("unit-sale", "equipment-sale"), "sales"),
    "unit-purchase": "purchases",
    "equipment-purchase": "parts",
    "recruitment": "hiring",
    "payout": "payouts",
    "medical-expenses": "medical",
    "miscellaneous": "other",
    "contract-payment": "contract-pay",
    "transportation": "transport",
}


def open_books(
    save: Save, campaign: CampaignState, company: Company, ended: Sequence[Contract], notes: Notes
) -> list[ClosedMonth]:
    """Fill the open month's ledger, and return the months before it."""
    entries: dict[str, list[Entry]] = defaultdict(list)
    for entry in _entries(save, company, notes):
        entries[month_of(entry.date)].append(entry)
    first, now = min([*entries, month_of(save.date)]), month_of(save.date)
    contracts: dict[str, dict[str, Contract]] = defaultdict(dict)
    for contract in ended:
        contracts[max(first, month_of(contract.term[1]))][contract.id] = contract
    for contract in [*ended, *campaign.contracts.values()]:
        last = min(now, month_of(contract.term[1])) if contract.verdict else now
        for served in _months(max(first, month_of(contract.term[0])), last):
            contracts[served][contract.id] = _as_of(contract, last_day(first_day(served)))

    closed, cash = [], ZERO
    for month in _months(first, now):
        world = next((c.world for c in reversed(contracts[month].values())), None)
        place = Place(world=world) if world else company.place
        # The save does not say who was on the roster in an earlier month.
        then = Company(id=company.id, name=company.name, founded=company.founded, place=place)
        ledger = Ledger(opening={company.id: cash}, entries=entries[month])
        cash = ledger.cash(company.id)
        closed.append(
            ClosedMonth(
                format=campaign.format,
                revision=campaign.revision,
                month=month,
                companies={company.id: then},
                contracts=contracts[month],
                ledger=ledger,
                closing={company.id: cash},
            )
        )
    campaign.ledger = Ledger(opening={company.id: cash}, entries=entries[now])
    campaign.contracts |= contracts[now]
    return closed


def _months(month: str, before: str) -> Iterator[str]:
    while month < before:
        yield month
        month = month_of(add_months(first_day(month), 1))


def _as_of(contract: Contract, day: date) -> Contract:
    """As it stood on a day of its term."""
    then = contract.model_copy(deep=True, update={"stage": Stage.ACTIVE, "verdict": None})
    then.score_lines = [line for line in then.score_lines if line.date <= day]
    for payment in then.pay.schedule if then.pay else ():
        payment.paid = payment.paid if payment.due <= day else None
    return then


def _entries(save: Save, company: Company, notes: Notes) -> Iterator[Entry]:
    oldest = add_months(save.date.replace(day=1), -_MOST_MONTHS)
    first = min(
        (t.date for t in save.transactions if t.date and t.date >= oldest), default=date.max
    )

    def day_for(day: date | None) -> date:
        return min(max(day or save.date, first), save.date)

    if moved := sum(day_for(t.date) != t.date for t in save.transactions):
        notes.changed.append(
            f"the date of {counted(moved, 'ledger entry', 'ledger entries')}, which was missing, "
            f"after {long_date(save.date)} or over {_MOST_MONTHS // 12} years before."
        )
    exact = posted = Decimal(0)
    for line in sorted(save.transactions, key=lambda t: day_for(t.date)):
        exact += line.amount  # MekHQ keeps fractions of a cent, so the balance is what is rounded
        amount = to_cents(exact) - posted
        posted += amount
        yield Entry(
            date=day_for(line.date),
            amount=abs(amount),
            payer=company.id if amount < 0 else None,
            payee=None if amount < 0 else company.id,
            category=_CATEGORIES.get(line.type) or new_id(line.type, ()),
            memo=line.description or title(line.type),
        )


def take_over_loans(save: Save, company: Company, notes: Notes) -> None:
    """Each starts afresh from what is still owed, over the time that it has left."""
    company.holdings.defaults = save.defaults
    owing = (loan for loan in save.loans if to_cents(loan.balance) > 0)
    for number, saved in enumerate(owing, start=1):
        balance = to_cents(saved.balance)
        quarters = min(ceil(saved.payments_left * QUARTERS_A_YEAR / saved.payments_a_year), 400)
        company.holdings.loans[f"loan-{number}"] = Loan(
            principal=balance,
            balance=balance,
            interest=Decimal(min(saved.rate, 100)),
            signed=save.date,
            quarters=quarters,
        )
        notes.changed.append(
            f"loan-{number}, {cbills(saved.principal)} from {saved.institution} at {saved.rate}%. "
            f"Its {counted(saved.payments_left, 'payment')} of {cbills(saved.payment)} are "
            f"{cbills(balance)} before interest, now due over {counted(quarters, 'quarter')}."
        )
