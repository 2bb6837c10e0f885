"""`money.contract-total`, `money.advance` and `money.share-payment`."""

from dataclasses import dataclass
from datetime import date
from decimal import Decimal
from math import prod

from kitgen.model.company import Company, Ownership, Rating
from kitgen.model.contract import Contract, Factor, Pay, Payment
from kitgen.model.dates import add_months
from kitgen.model.errors import KitgenError
from kitgen.model.holdings import ShipKind
from kitgen.model.messages import Message
from kitgen.model.money import ZERO, instalments, percent_of, to_cents
from kitgen.model.names import find
from kitgen.model.wording import cbills, counted, plain
from kitgen.model.working import MoneyLine, total_amount
from kitgen.packs.atb.company.lances import required_lances
from kitgen.packs.atb.company.travel import arrival, fare_per_jump
from kitgen.packs.atb.contracts.size import unit_count
from kitgen.packs.atb.people.salaries import overhead
from kitgen.packs.atb.points import Contracts
from kitgen.packs.base.money.costs import maintenance, running_costs
from kitgen.packs.base.money.value import in_service, sale_value, ship_value
from kitgen.packs.base.system import Quote, QuoteTerms
from kitgen.rules.rulebook import Rules


def as_if_signed(
    rules: Rules,
    company: Company,
    offer: Contract,
    today: date,
    share_percent: int | None = None,
    *,
    start: date | None = None,
) -> Contract:
    """A copy of an offer with the dates, lances and pay that signing today would fix."""
    draft = offer.model_copy(deep=True)
    draft.origin = company.place.world
    draft.start = start or arrival(rules, today, offer.jumps)
    draft.end = add_months(draft.start, offer.months)
    draft.required_lances = 1 if offer.parent else required_lances(rules, company)
    if company.ownership is Ownership.WAGES:
        share_percent = 0
    elif share_percent is None:
        share_percent = company.share_percent
    draft.pay = work_out_pay(rules, company, draft, today, share_percent)
    return draft


def work_out_pay(
    rules: Rules, company: Company, contract: Contract, today: date, shares: int
) -> Pay:
    if own := Contracts.of(rules).pay(rules, company, contract, today, shares):
        return own
    months, clauses, agreed = contract.months, contract.clauses, contract.agreed
    base = monthly_base(rules, company) if agreed.monthly_base is None else agreed.monthly_base
    employer = contract.employer.kind
    factors = agreed.factors or _factors(rules, company.rating, employer, contract.mission)
    fare = fare_per_jump(rules, company)
    trips = rules.integer("money.rates", "fares-paid")
    term = counted(months, "month")

    def line(label: str, each: Decimal, times: int, percent: int, how: str) -> MoneyLine:
        working = f"{cbills(each)} × {how} × {percent}%"
        amount = to_cents(percent_of(each * times, percent))
        return MoneyLine(label=label, amount=amount, working=working)

    covered = rules.row("contract.overhead", unit_count(rules, company)).integer("percent")
    covered = covered if agreed.overhead is None else agreed.overhead
    fee = rules.number("money.rates", "board-fee") if agreed.fee is None else Decimal(agreed.fee)
    way = f"{counted(contract.jumps, 'jump')} × {counted(trips, 'way')}"
    shared = [
        _base_pay(base, factors, months),
        line("Overhead", overhead(rules, company).amount, months, covered, term),
    ]
    upkeep = maintenance(rules, company, infantry=False).amount
    lines = [*shared, line("Straight support", upkeep, months, clauses.support, term)]
    if not contract.is_local:
        lines.append(line("Transport", fare, contract.jumps * trips, clauses.transport, way))
    pay = Pay(
        monthly_base=base,
        factors=factors,
        lines=lines,
        fee=_fee(fee, total_amount(lines)),
        fare=fare,
        share_percent=shares,
    )
    after_fee = percent_of(total_amount(shared), 100 - fee)
    pay.schedule = schedule_of(rules, contract, today, pay, to_cents(percent_of(after_fee, shares)))
    return pay


def _factors(rules: Rules, rating: Rating, employer_class: str, mission: str) -> list[Factor]:
    by_rating = rules.row("contract.terms-by-rating", rating.letter)
    rows = [
        rules.row("contract.terms-by-employer", employer_class),
        rules.row("contract.terms-by-mission", mission),
    ]
    return [
        Factor(label=f"Rating {rating}", value=by_rating.number("pay")),
        *(Factor(label=row.label, value=row.number("pay")) for row in rows),
    ]


def _base_pay(base: Decimal, factors: list[Factor], months: int) -> MoneyLine:
    multiplier = prod((factor.value for factor in factors), start=Decimal(1))
    return MoneyLine(
        label="Base pay",
        amount=to_cents(base * multiplier * months),
        working=f"{cbills(base)} × {plain(multiplier)} × {counted(months, 'month')}",
    )


def _fee(percent: Decimal, gross: Decimal) -> MoneyLine:
    amount = to_cents(percent_of(gross, percent))
    return MoneyLine(label="Review board fee", amount=amount, working=f"{plain(percent)}% of gross")


def schedule_of(
    rules: Rules, contract: Contract, today: date, pay: Pay, to_shareholders: Decimal
) -> list[Payment]:
    months, first = contract.months, contract.term[0].replace(day=1)

    def rate(agreed: int | None, usual: str) -> Decimal:
        return rules.number("money.rates", usual) if agreed is None else Decimal(agreed)

    def split(total: Decimal) -> list[Decimal]:
        advance = to_cents(percent_of(total, rate(contract.agreed.advance, "advance")))
        return [advance, *instalments(total - advance, months)]

    schedule = [
        Payment(
            label=f"Instalment {number} of {months}" if number else "Advance",
            due=add_months(first, number) if number else today,
            amount=amount,
            shareholders=cut,
        )
        for number, (amount, cut) in enumerate(
            zip(split(pay.net), split(to_shareholders), strict=True)
        )
    ]
    bonus = to_cents(percent_of(pay.gross, rate(contract.agreed.signing_bonus, "signing-bonus")))
    schedule.insert(0, Payment(label="Signing bonus", due=today, amount=bonus))
    return [payment for payment in schedule if payment.amount or payment.due > today]


@dataclass(frozen=True)
class Prospect:
    """What a contract leaves before battles: income is positive."""

    lines: list[MoneyLine]
    months_away: int

    @property
    def profit(self) -> Decimal:
        return total_amount(self.lines)


def prospect(rules: Rules, company: Company, contract: Contract, today: date) -> Prospect:
    """For a signed contract, or one from `as_if_signed`."""
    pay, left, end = contract.pay, contract.signed or today, contract.term[1]
    assert pay
    paydays = max(1, (end.year - left.year) * 12 + end.month - left.month)
    fares = pay.fare * contract.jumps * rules.integer("money.rates", "fares-paid")
    # The garrison bears the running costs of its subcontracts.
    upkeep = ZERO if contract.parent else total_amount(running_costs(rules, company)) * paydays
    lines = [
        MoneyLine(label="Net pay", amount=sum((p.amount for p in pay.schedule), ZERO)),
        MoneyLine(label="Fare, both ways", amount=-fares),
        MoneyLine(label=f"Shares, {pay.share_percent}%", amount=-pay.to_shareholders),
        MoneyLine(label=f"Costs, {counted(paydays, 'month')}", amount=-upkeep),
    ]
    return Prospect([line for line in lines if line.amount], paydays)


def quote(rules: Rules, terms: QuoteTerms) -> Quote:
    """Base pay. The other lines depend on a company, and a quote has none."""
    if terms.reputation is not None:
        raise KitgenError(
            "Against the Bot pays by rating, not reputation.", Message("Use {rating=D}.")
        )
    missions = [row.key for row in rules.column("contract.terms-by-mission").rows]
    mission = find(terms.mission, missions, "mission")
    classes = {row.key: row.text("kind") for row in rules.column("faction.list").rows}
    classes |= {row.key: row.key for row in rules.column("contract.terms-by-employer").rows}
    employer = classes[find(terms.employer, list(classes), "employer")]
    try:
        rating = Rating(terms.rating or Rating.C)
    except ValueError:
        raise KitgenError(f"There is no rating '{terms.rating}'.", "Use A, B, C, D or F.") from None

    months = terms.months or rules.row("contract.terms-by-mission", mission).integer("months")
    factors = _factors(rules, rating, employer, mission)
    base_pay = _base_pay(terms.base, factors, months)
    fee = _fee(rules.number("money.rates", "board-fee"), base_pay.amount)
    notes = [
        " × ".join(f"{plain(factor.value)} ({factor.label})" for factor in factors),
        f"The review board keeps {cbills(fee.amount)} of it, {fee.working}.",
        "Overhead, support and transport depend on the company. Time in transit is not paid.",
    ]
    return Quote(base_pay.amount, [base_pay], notes)


def monthly_base(rules: Rules, company: Company) -> Decimal:
    """`money.contract-base`, for units and DropShips."""
    units = sum((sale_value(rules, unit) for unit in in_service(company)), ZERO)
    dropships = (s for s in company.holdings.ships.values() if s.kind is ShipKind.DROPSHIP)
    ships = sum((ship_value(rules, ship) for ship in dropships), ZERO)
    return to_cents(
        percent_of(units, rules.number("money.rates", "contract-base"))
        + percent_of(ships, rules.number("money.rates", "dropship-base"))
    )
