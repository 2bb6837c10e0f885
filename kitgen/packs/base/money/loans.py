"""Borrowing, repaying and default."""

from collections.abc import Callable
from dataclasses import dataclass
from decimal import Decimal
from itertools import count
from typing import Annotated

from pydantic import Field

from kitgen.engine.turn import Turn
from kitgen.model.arguments import Arguments, Positional, Shown
from kitgen.model.company import Company
from kitgen.model.dates import long_date
from kitgen.model.errors import KitgenError
from kitgen.model.fields import Day, Money, Price
from kitgen.model.holdings import Interest, Loan
from kitgen.model.messages import Command, Message, drop
from kitgen.model.money import ZERO
from kitgen.model.names import find
from kitgen.model.wording import cbills, counted, plain
from kitgen.packs.base.money.costs import require_cash
from kitgen.packs.base.money.credit import (
    QUARTERS_A_YEAR,
    amount_due,
    credit_of,
    due_date,
    instalments_due,
    interest_for,
    next_instalment,
)
from kitgen.rules.slots import Slot

REPAY = "loan.repay"

Sum = Annotated[Money, Field(gt=0)]


def _call_in(turn: Turn, company: Company, key: str) -> None:
    owed = company.holdings.loans.pop(key).balance
    turn.post(company, -owed, "loans", f"Called in, {key}")
    turn.report(f"The company defaults on {key}, and the bank takes {cbills(owed)}.", company)


_SALE = Command("unit.sell", "UNIT")


@dataclass(frozen=True)
class Bank(Slot):
    """How the campaign system deals with an instalment that the company cannot pay."""

    foreclose: Callable[[Turn, Company, str], None] = _call_in
    warning: str = "{shortfall} Raise the rest, or the next advance calls in the whole loan."
    sale: Command = _SALE  # which raises cash
    raise_cash: Callable[[Turn, Company, str], None] = lambda *_: None  # in unattended play


class TakeLoan(Arguments):
    amount: Annotated[Sum, Positional()]
    years: Annotated[int, Field(ge=1, le=100)] | None = Field(
        default=None, description="The term. Default: the usual one."
    )


def take_loan(turn: Turn, company: Company, arguments: TakeLoan) -> None:
    """Borrow, up to the ceiling that {loan.list} shows."""
    rules = turn.rules
    credit = credit_of(rules, company, turn.campaign.cash(company))
    if company.rogue_since:
        turn.forbid(company, "Nobody lends to a rogue company (loan.limit).")
    elif arguments.amount > credit.room:
        turn.forbid(
            company,
            f"At rating {company.rating} the company may borrow {cbills(credit.room)} "
            f"(loan.limit): {credit.working}.",
        )
    loan = _new_loan(turn, company, arguments)
    most = rules.integer("loan.terms", "most-years")
    if loan.quarters > most * QUARTERS_A_YEAR:
        turn.forbid(company, f"A loan runs for at most {counted(most, 'year')} (loan.terms).")
    key = _enter(turn, company, loan)
    turn.post(company, arguments.amount, "loans", f"Borrowed, {key}")


class AddLoan(TakeLoan):
    signed: Day = Field(description="When it was taken. Instalments until today count as paid.")
    interest: Annotated[Interest | None, Shown("PERCENT")] = Field(
        default=None, description="A year. Default: the rating’s."
    )
    balance: Price | None = Field(default=None, description="Still owed. Default: by the schedule.")


def add_loan(turn: Turn, company: Company, arguments: AddLoan) -> None:
    """Enter a loan that the company already has, by its original amount. No cash moves."""
    if arguments.signed > turn.today:
        raise KitgenError("That loan is not signed yet.", Message("Use {loan.take} on the day."))
    loan = _new_loan(turn, company, arguments)
    loan.signed = arguments.signed
    loan.interest = loan.interest if arguments.interest is None else arguments.interest
    while due_date(loan, loan.paid + 1) < turn.today:
        loan.balance -= next_instalment(loan).principal
        loan.paid += 1
    loan.balance = loan.balance if arguments.balance is None else arguments.balance
    if not loan.balance:
        raise KitgenError(
            "That loan would be paid off by now.", Message("Check {signed} and {years}.")
        )
    _enter(turn, company, loan)


def _new_loan(turn: Turn, company: Company, arguments: TakeLoan) -> Loan:
    years = arguments.years or turn.rules.integer("loan.terms", "usual-years")
    return Loan(
        principal=arguments.amount,
        balance=arguments.amount,
        interest=interest_for(turn.rules, company),
        signed=turn.today,
        quarters=years * QUARTERS_A_YEAR,
    )


def _enter(turn: Turn, company: Company, loan: Loan) -> str:
    loans = company.holdings.loans
    key = next(key for number in count(1) if (key := f"loan-{number}") not in loans)
    loans[key] = loan
    first = next_instalment(loan)
    turn.report(
        f"The company owes {cbills(loan.balance)} at {plain(loan.interest)}%. "
        f"{cbills(first.amount)} falls due on {long_date(first.due)}.",
        company,
    )
    return key


class Repay(Arguments):
    loan: Annotated[str | None, Positional()] = None
    amount: Sum | None = Field(default=None, description="Default: all that is owed.")


def repay(turn: Turn, company: Company, arguments: Repay) -> None:
    """Repay a loan early, at no charge. On the day of an instalment, pay that first."""
    loans = company.holdings.loans
    if not loans:
        turn.answered(company, REPAY)
        turn.report("The company owes nothing.", company)
        return
    chosen = _find_loan(company, arguments.loan) if arguments.loan else None
    if due := amount_due(company, turn.today):
        require_cash(turn, company, due, "Today’s instalment (loan.terms)")
        for key in instalments_due(company, turn.today):
            _pay_instalment(turn, company, key)
    turn.answered(company, REPAY)
    if (due and not (chosen or arguments.amount)) or not loans or (chosen and chosen not in loans):
        return
    key = chosen or _find_loan(company, None)
    amount = arguments.amount or loans[key].balance
    if amount > loans[key].balance:
        raise KitgenError(f"Only {cbills(loans[key].balance)} is owed on {key}.", drop("amount"))
    require_cash(turn, company, amount, "The repayment (loan.terms)")
    turn.post(company, -amount, "loans", f"Repaid early, {key}")
    _reduce(turn, company, key, amount, f"Repaid {cbills(amount)}")


def _find_loan(company: Company, typed: str | None) -> str:
    loans = company.holdings.loans
    if typed is not None:
        return find(typed, {key: [key.removeprefix("loan-")] for key in loans}, "loan")
    if len(loans) > 1:
        raise KitgenError(f"The company has {len(loans)} loans.", f"Name one: {', '.join(loans)}.")
    return next(iter(loans))


def _pay_instalment(turn: Turn, company: Company, key: str) -> None:
    loan = company.holdings.loans[key]
    instalment = next_instalment(loan)
    loan.paid += 1
    memo = f"Instalment {loan.paid} of {loan.quarters}, {key}"
    turn.post(
        company, -instalment.amount, "loans", f"{memo}, interest {cbills(instalment.interest)}"
    )
    _reduce(turn, company, key, instalment.principal, f"Paid {cbills(instalment.amount)}")


def _reduce(turn: Turn, company: Company, key: str, principal: Decimal, what: str) -> None:
    loan = company.holdings.loans[key]
    loan.balance -= principal
    if not loan.balance:
        del company.holdings.loans[key]
    left = f"{cbills(loan.balance)} is still owed" if loan.balance else "it is paid off"
    turn.report(f"{what} on {key}, and {left}.", company)


def warn_of_default(turn: Turn, company: Company) -> None:
    due, cash = amount_due(company, turn.today), turn.campaign.cash(company)
    if due and due > cash:
        bank = Bank.of(turn.rules)
        shortfall = f"{cbills(due)} is due to the bank today, and the company has {cbills(cash)}."
        turn.ask(
            f"instalment-{company.id}",
            company,
            REPAY,
            bank.warning.format(shortfall=shortfall),
            optional=True,
            answers={"sell a unit": bank.sale, "then pay": Command("loan.repay")},
        )


def collect_instalments(turn: Turn, company: Company) -> None:
    for key, instalment in instalments_due(company, turn.today).items():
        if instalment.amount <= max(turn.campaign.cash(company), ZERO):
            _pay_instalment(turn, company, key)
        else:
            Bank.of(turn.rules).foreclose(turn, company, key)


def meet_instalment(turn: Turn, company: Company, prompt: str) -> None:
    Bank.of(turn.rules).raise_cash(turn, company, prompt)
