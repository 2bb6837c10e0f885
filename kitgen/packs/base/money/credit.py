"""The sums behind a loan: the ceiling (`loan.limit`) and the instalments (`loan.terms`)."""

from dataclasses import dataclass
from datetime import date
from decimal import ROUND_DOWN, Decimal

from kitgen.model.company import Company, Rating
from kitgen.model.dates import add_months
from kitgen.model.holdings import Loan
from kitgen.model.money import ZERO, percent_of, to_cents
from kitgen.model.wording import cbills, plain
from kitgen.packs.base.money.value import net_worth
from kitgen.rules.rulebook import Rules

QUARTERS_A_YEAR = 4
_QUARTER = 3  # months


@dataclass(frozen=True)
class Credit:
    worth: Decimal
    percent: Decimal
    ceiling: Decimal
    borrowed: Decimal  # the original principal of running loans

    @property
    def room(self) -> Decimal:
        return max(ZERO, self.ceiling - self.borrowed)

    @property
    def working(self) -> str:
        return (
            f"{plain(self.percent)}% of a net worth of {cbills(self.worth)} rounds down to "
            f"{cbills(self.ceiling)}, less {cbills(self.borrowed)} borrowed"
        )


def credit_of(rules: Rules, company: Company, cash: Decimal) -> Credit:
    rating = Rating.F if company.rogue_since else company.rating
    percent = rules.row("loan.limit", rating.letter).number("ceiling")
    worth = net_worth(rules, company, cash, ships=True)
    step = max(rules.number("loan.terms", "step"), Decimal(1))
    ceiling = to_cents(percent_of(max(worth, ZERO), percent) // step * step)
    borrowed = sum((loan.principal for loan in company.holdings.loans.values()), ZERO)
    return Credit(worth, percent, ceiling, borrowed)


def interest_for(rules: Rules, company: Company) -> Decimal:
    """A loan that the GM allows to a company with no credit has the worst rate."""
    rates = rules.column("loan.limit")
    worst = max(row.number("interest", 0) for row in rates.rows)
    row = rates.row(company.rating.letter)
    return row.number("interest") if "interest" in row.values else worst


@dataclass(frozen=True)
class Instalment:
    due: date
    principal: Decimal
    interest: Decimal

    @property
    def amount(self) -> Decimal:
        return self.principal + self.interest


def due_date(loan: Loan, number: int) -> date:
    return add_months(loan.signed.replace(day=1), _QUARTER * number)


def next_instalment(loan: Loan) -> Instalment:
    part = (loan.principal / loan.quarters).quantize(Decimal("0.01"), ROUND_DOWN)
    is_last = loan.paid + 1 >= loan.quarters
    return Instalment(
        due=due_date(loan, loan.paid + 1),
        principal=loan.balance if is_last else min(part, loan.balance),
        interest=to_cents(percent_of(loan.balance, loan.interest) / QUARTERS_A_YEAR),
    )


def instalments_due(company: Company, by: date) -> dict[str, Instalment]:
    loans = company.holdings.loans
    coming = {key: next_instalment(loan) for key, loan in loans.items() if not loan.defaulted}
    return {key: instalment for key, instalment in coming.items() if instalment.due <= by}


def amount_due(company: Company, by: date) -> Decimal:
    return sum((instalment.amount for instalment in instalments_due(company, by).values()), ZERO)
