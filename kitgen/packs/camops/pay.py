"""`camops.payment`, with its base payment and transport period."""

from collections.abc import Sequence
from datetime import date
from decimal import ROUND_CEILING, ROUND_HALF_UP, Decimal
from math import prod

from kitgen.model.company import Company
from kitgen.model.contract import Contract, Factor, Pay, Payment
from kitgen.model.dates import FIRST_YEAR
from kitgen.model.errors import KitgenError
from kitgen.model.holdings import ShipKind
from kitgen.model.messages import Message
from kitgen.model.money import ZERO, percent_of, to_cents
from kitgen.model.names import find
from kitgen.model.wording import cbills, counted, plain
from kitgen.model.working import MoneyLine, total_amount
from kitgen.packs.atb.company.travel import fare_per_jump
from kitgen.packs.atb.contracts.pay import schedule_of
from kitgen.packs.base.money.value import in_service, owned_ships
from kitgen.packs.base.system import Quote, QuoteTerms
from kitgen.packs.camops.offers import employer_names
from kitgen.packs.camops.peacetime import peacetime_cost
from kitgen.packs.camops.reputation import pay_factor, reputation
from kitgen.packs.camops.stages import (
    INDEPENDENT,
    MISSIONS,
    NOBLE,
    class_of,
    employer_rows,
    mission_row,
    special_rows,
)
from kitgen.packs.camops.state import Basis, Deal, ForceType, Job, Temper, deal_of
from kitgen.rules.rulebook import Rules

_WAYS = 2  # out and back


def figure(rules: Rules, name: str) -> Decimal:
    return rules.number("camops.payment", name)


def unit_prices(company: Company) -> Decimal:
    ships = (ship for ship in owned_ships(company) if ship.kind is not ShipKind.JUMPSHIP)
    return sum((unit.price for unit in in_service(company)), ZERO) + sum(s.price for s in ships)


def base_payment(rules: Rules, peacetime: Decimal, prices: Decimal) -> Decimal:
    from_costs = percent_of(peacetime, figure(rules, "peacetime"))
    return to_cents(from_costs + percent_of(prices, figure(rules, "units")))


def travel_weeks(rules: Rules, jumps: int) -> Decimal:
    return figure(rules, "weeks") + figure(rules, "weeks-a-jump") * jumps * _WAYS if jumps else ZERO


def transport_period(rules: Rules, jumps: int) -> int:
    rounding = ROUND_CEILING if rules.option("travel-rounding") == "up" else ROUND_HALF_UP
    months = travel_weeks(rules, jumps) / figure(rules, "weeks-a-month")
    return int(months.to_integral_value(rounding))


def tempo(rules: Rules, job: Job, mission: str) -> Decimal:
    return sum(row.number("tempo") for row in special_rows(rules, job)) + mission_row(
        rules, mission
    ).number("tempo")


def _factors(
    rules: Rules, employer_class: str, tempers: list[Temper], rating: Decimal
) -> list[Factor]:
    rows = employer_rows(rules, employer_class, tempers)
    return [
        Factor(label="Employer", value=sum((row.number("factor") for row in rows), ZERO)),
        Factor(label="Reputation", value=pay_factor(rules, rating)),
    ]


def _line(label: str, base: Decimal, months: int, factors: Sequence[Factor]) -> MoneyLine:
    values = [factor.value for factor in factors]
    working = " × ".join(["Base", counted(months, "month"), *map(plain, values)])
    return MoneyLine(label=label, amount=to_cents(base * months * prod(values)), working=working)


def _share(label: str, amount: Decimal, how: str, percent: int) -> MoneyLine:
    share = to_cents(percent_of(amount, percent))
    return MoneyLine(label=label, amount=share, working=f"{how} × {percent}%")


def work_out_pay(
    rules: Rules, company: Company, contract: Contract, today: date, shares: int
) -> Pay | None:
    deal = deal_of(contract)
    if deal is None:
        return None
    fare, agreed = fare_per_jump(rules, company), contract.agreed
    if deal.force is ForceType.PIRATE:
        return _no_pay(fare)
    standing = reputation(rules, company, today)
    basis = deal.basis = Basis(
        peacetime_cost=peacetime_cost(rules, company),
        unit_prices=unit_prices(company),
        score=standing.score,
        travel_months=transport_period(rules, contract.jumps),
    )
    base = agreed.monthly_base
    if base is None:
        base = base_payment(rules, basis.peacetime_cost, basis.unit_prices)
    common = agreed.factors or _factors(rules, deal.employer_class, deal.tempers, standing.rating)

    def factors_for(mission: str) -> list[Factor]:
        pace = Factor(label="Tempo", value=tempo(rules, deal.job, mission))
        return agreed.factors or [pace, *common]

    service = [
        *(_line(label, base, n, factors_for(part)) for label, part, n in _parts(contract, deal)),
        _line("Travel pay", base, basis.travel_months, common),
    ]
    lines = [*service, *_expenses(contract, basis.peacetime_cost, fare)]
    fee = figure(rules, "fee") if agreed.fee is None else Decimal(agreed.fee)
    pay = Pay(
        monthly_base=base,
        factors=factors_for(deal.job.mission),
        lines=lines,
        fee=_fee(total_amount(lines), fee),
        fare=fare,
        share_percent=shares,
    )
    cut = to_cents(percent_of(percent_of(total_amount(service), 100 - fee), shares))
    pay.schedule = _schedule(rules, contract, today, pay, cut, basis.travel_months)
    return pay


def _parts(contract: Contract, deal: Deal) -> list[tuple[str, str, int]]:
    job, first = deal.job, deal.first_part
    if not (job.then and first):
        return [("Mission pay", job.mission, contract.months)]
    return [("First part", job.mission, first), ("Second part", job.then, contract.months - first)]


def _expenses(contract: Contract, peacetime: Decimal, fare: Decimal) -> list[MoneyLine]:
    clauses, months, jumps = contract.clauses, contract.months, contract.jumps * _WAYS
    term, way = counted(months, "month"), counted(jumps, "jump")
    support = _share(
        "Support", peacetime * months, f"{cbills(peacetime)} × {term}", clauses.support
    )
    if clauses.battle_loss:
        support.working = f"BLC {clauses.battle_loss}% is paid after each battle"
    transport = _share("Transport", fare * jumps, f"{cbills(fare)} × {way}", clauses.transport)
    if not fare:
        transport.working = "Carried by its own ships"
    return [support, transport]


def _fee(gross: Decimal, percent: Decimal) -> MoneyLine:
    working = f"{plain(percent)}% of gross" if percent else "None is charged"
    return MoneyLine(label="Fee", amount=to_cents(percent_of(gross, percent)), working=working)


def _no_pay(fare: Decimal) -> Pay:
    return Pay(
        monthly_base=ZERO,
        factors=[Factor(label="No paymaster", value=ZERO)],
        lines=[MoneyLine(label="Mission pay", amount=ZERO, working="Pirates live on salvage")],
        fee=_fee(ZERO, ZERO),
        fare=fare,
    )


def _schedule(
    rules: Rules, contract: Contract, today: date, pay: Pay, cut: Decimal, travel_months: int
) -> list[Payment]:
    """Equal parts from signing on. Those for the journey home come together on the last day."""
    agreed, end = contract.agreed.model_copy(), contract.term[1]
    if agreed.advance is None:
        agreed.advance = int(figure(rules, "advance"))
    spread = {"months": contract.months + travel_months, "start": today, "agreed": agreed}
    payments = schedule_of(rules, contract.model_copy(update=spread), today, pay, cut)
    late = [payment for payment in payments if payment.due > end]
    closing = Payment(
        label="Closing payment",
        due=end,
        amount=sum((payment.amount for payment in late), ZERO),
        shareholders=sum((payment.shareholders for payment in late), ZERO),
    )
    timely = [payment for payment in payments if payment.due <= end]
    monthly = [payment for payment in timely if payment.due > today]
    for number, payment in enumerate(monthly, start=1):
        payment.label = f"Instalment {number} of {len(monthly)}"
    return timely + [closing] * bool(late)


def quote(rules: Rules, terms: QuoteTerms) -> Quote:
    """Mission and travel pay. The other lines depend on a company, and a quote has none."""
    if terms.rating is not None or terms.reputation is None:
        raise KitgenError(
            "Campaign Operations pays by reputation, and not by a letter rating.",
            Message("Give {reputation} alone, as the score divided by 10: 3.5 for a score of 35."),
        )
    if terms.jumps is not None and terms.travel_months is not None:
        raise KitgenError(
            Message("{jumps} and {travel_months} both give the travel time."), "Drop one."
        )
    mission = find(terms.mission, [row.key for row in rules.column(MISSIONS).rows], "mission")
    names = {row.key: [row.label] for row in rules.column("faction.list").rows}
    names |= employer_names(rules)
    employer = find(terms.employer, names, "employer")
    employer_class = class_of(rules, NOBLE if employer == INDEPENDENT else employer, FIRST_YEAR)

    months = terms.months or mission_row(rules, mission).integer("months")
    travel = terms.travel_months or transport_period(rules, terms.jumps or 0)
    pace = Factor(label="Tempo", value=tempo(rules, Job(mission=mission), mission))
    common = _factors(rules, employer_class, [], terms.reputation)
    lines = [
        _line("Mission pay", terms.base, months, [pace, *common]),
        _line("Travel pay", terms.base, travel, common),
    ]
    factors = ", ".join(f"{each.label.lower()} {plain(each.value)}" for each in (pace, *common))
    notes = [
        f"Base {cbills(terms.base)}, {factors}.",
        "Support and transport payments depend on the company and the clauses.",
    ]
    return Quote(total_amount(lines), lines, notes)
