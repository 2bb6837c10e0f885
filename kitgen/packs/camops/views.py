"""The reputation sheet, and what the dossier says of a Campaign Operations contract."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date
from decimal import Decimal

from kitgen.model.campaign import Books
from kitgen.model.company import Company
from kitgen.model.contract import Clause, Contract
from kitgen.model.dates import long_date, month_of
from kitgen.model.money import percent_of, to_cents
from kitgen.model.names import title
from kitgen.model.wording import cbills, counted, listed, plain, signed, true_minus
from kitgen.model.working import Modifier, total_amount, total_value
from kitgen.packs.atb.points import Working
from kitgen.packs.camops.halls import fixed_for, footing_of, negotiator
from kitgen.packs.camops.listings import describe_force
from kitgen.packs.camops.pay import base_payment, figure, travel_weeks, unit_prices
from kitgen.packs.camops.peacetime import peacetime_cost, peacetime_lines
from kitgen.packs.camops.reputation import pay_factor, rating_of, reputation
from kitgen.packs.camops.stages import employer_rows, mission_row, special_rows
from kitgen.packs.camops.state import Deal, ForceType, deal_of
from kitgen.rules.rulebook import Rules
from kitgen.rules.tables import Row
from kitgen.views.document import Document, importing_later
from kitgen.views.frame import Field, Frame
from kitgen.views.request import Request, date_of

Line = tuple[str, str, str]


def briefing(rules: Rules, contract: Contract, job: str, manner: str) -> tuple[str, str] | None:
    deal = deal_of(contract)
    if deal is None:
        return None
    key = deal.force if deal.force is ForceType.PIRATE else contract.mission_id
    if own := rules.column("camops.briefing").get(key):
        job = own.text("words")
    return job, manner if contract.verdict else _rider(deal, contract) or manner


def _rider(deal: Deal, contract: Contract) -> str:
    job = deal.job
    if job.then and deal.first_part:
        term = counted(deal.first_part, "month")
        return f"High risk: after {term} of {title(job.mission)} comes a {title(job.then)}."
    if job.covert:
        return "The work is covert, and nobody will admit to sending you."
    if job.instead and not contract.signed:
        return f"You may take {title(job.instead)} instead."
    if deal.force is ForceType.PIRATE:
        return "Nobody pays you, and all that you take is yours."
    return "These are orders from your own high command." * (deal.force is ForceType.GOVERNMENT)


def working(rules: Rules, contract: Contract) -> Working | None:
    deal = deal_of(contract)
    if deal is None:
        return None
    lines = [_clause(contract, deal, clause) for clause in Clause]
    if deal.force is not ForceType.PIRATE:
        lines += _pay(rules, contract, deal)
    aside = f"{deal.hall.label}, reputation {signed(deal.reputation)}"
    shown = tuple((what, _minus(how), result) for what, how, result in lines)
    return Working("How the terms were reached", _minus(aside), shown)


def _minus(text: str) -> str:
    return text.replace(" -", " −")


def _clause(contract: Contract, deal: Deal, clause: Clause) -> Line:
    dice, modifiers = contract.clause_dice.get(clause), contract.clause_modifiers.get(clause)
    if dice is None:
        how = f"Fixed for a {deal.force} force" if modifiers is None else "As agreed"
    else:
        parts = [f"Rolled {dice}", *(f"{m.label} {signed(m.value)}" for m in modifiers or [])]
        how = f"{', '.join(parts)} = {dice + total_value(modifiers or [])}"
    return clause.label, how, contract.clauses.label(clause)


def _pay(rules: Rules, contract: Contract, deal: Deal) -> Iterator[Line]:
    assert contract.pay
    basis, job = deal.basis, deal.job
    costs, units = (plain(figure(rules, name)) for name in ("peacetime", "units"))
    how = (
        f"{costs}% of {cbills(basis.peacetime_cost)} peacetime cost + "
        f"{units}% of {cbills(basis.unit_prices)} in units"
    )
    how = how if contract.agreed.monthly_base is None else "As agreed"
    yield "Monthly base", how, cbills(contract.pay.monthly_base)
    if not contract.agreed.factors:
        rows = [mission_row(rules, job.mission), *special_rows(rules, job)]
        what, how, result = _sum("Tempo", rows, "tempo")
        if job.then:
            rows[0] = mission_row(rules, job.then)
            _, second, total = _sum("", rows, "tempo")
            how, result = f"{how}; then {second}", listed([result, total], "then")
        yield what, how, result
        yield _sum("Employer", employer_rows(rules, deal.employer_class, deal.tempers), "factor")
        yield _reputation(rules, basis.score)
    yield "Travel", _travel(rules, contract.jumps), counted(basis.travel_months, "month")


def _sum(what: str, rows: list[Row], name: str) -> Line:
    how = ", ".join(f"{row.label} {plain(row.number(name))}" for row in rows if row.number(name))
    return what, how, plain(sum(row.number(name) for row in rows))


def _reputation(rules: Rules, score: int) -> Line:
    points, each, least = (
        plain(rules.number("camops.reputation-factor", key)) for key in ("points", "each", "least")
    )
    how = f"Score {score} ÷ {points} × {each} + {least}" + f", and at least {least}" * (score < 0)
    return "Reputation", how, plain(pay_factor(rules, rating_of(rules, score)))


def _travel(rules: Rules, jumps: int) -> str:
    if not jumps:
        return "The contract is in the same system"
    weeks, each, month = (
        plain(figure(rules, k)) for k in ("weeks", "weeks-a-jump", "weeks-a-month")
    )
    total = plain(travel_weeks(rules, jumps))
    return f"{weeks} + {each} × {counted(jumps, 'jump')} out and back = {total} weeks, ÷ {month}"


@dataclass(frozen=True)
class Points:
    label: str
    working: str
    value: int


@dataclass(frozen=True)
class Sum:
    label: str
    working: str
    amount: Decimal
    style: str = ""


@dataclass(frozen=True)
class Roll:
    label: str
    how: str
    modifier: int | None  # none where there is no roll


@dataclass(frozen=True)
class ReputationView:
    frame: Frame
    parts: tuple[Points, ...]
    score: int
    rating: Decimal
    modifier: int
    factor: Decimal
    is_pirate: bool
    costs: tuple[Sum, ...]
    stages: tuple[Roll, ...]
    clauses: tuple[Roll, ...]


def reputation_view(request: Request) -> ReputationView:
    rules, books, company = request.rules, request.books(), request.find_company()
    today, speaker = date_of(books), negotiator(company)
    standing, footing = reputation(rules, company, today), footing_of(rules, books, company, today)
    frame = request.frame(
        books,
        company,
        document="Reputation sheet",
        title="Reputation",
        name=f"{month_of(today)} reputation",
        deck=f"{describe_force(rules, company, today.year)}, on {long_date(today)}",
        form="Form C-4",
        fields=[
            Field("Station", "In transit" if company.journey else company.place.world),
            Field("Hiring hall", footing.hall.label),
            Field("Negotiator", speaker.name if speaker else "None"),
        ],
        key=Field("Reputation score", true_minus(standing.score)),
    )
    by_reputation = rules.row("camops.terms-by-reputation", standing.modifier)
    fixed = {clause: fixed_for(rules, footing.force, clause) for clause in Clause}
    return ReputationView(
        frame,
        parts=tuple(Points(line.label, line.working, line.value) for line in standing.lines),
        score=standing.score,
        rating=standing.rating,
        modifier=standing.modifier,
        factor=standing.factor,
        is_pirate=footing.force is ForceType.PIRATE,
        costs=_costs(rules, company, is_paid=footing.force is not ForceType.PIRATE),
        stages=_stages(rules, books, company, today),
        clauses=tuple(
            Roll(clause.label, "", by_reputation.integer(clause))
            if row.result == "roll"
            else Roll(clause.label, row.label, None)
            for clause, row in fixed.items()
        ),
    )


def _costs(rules: Rules, company: Company, *, is_paid: bool) -> tuple[Sum, ...]:
    lines = peacetime_lines(rules, company)
    cost, prices = peacetime_cost(rules, company), unit_prices(company)

    def share(label: str, name: str, amount: Decimal) -> Sum:
        percent = figure(rules, name)
        working = f"{plain(percent)}% of {cbills(amount)}"
        return Sum(label, working, to_cents(percent_of(amount, percent)))

    base = [
        share("For costs", "peacetime", cost),
        share("For combat units", "units", prices),
        Sum("Monthly base", "", base_payment(rules, cost, prices), "total"),
    ]
    return (
        *(Sum(line.label, line.working, line.amount) for line in lines),
        Sum("Peacetime cost", "", total_amount(lines), "sub" if is_paid else "total"),
        *(base if is_paid else []),
    )


def _stages(rules: Rules, books: Books, company: Company, today: date) -> tuple[Roll, ...]:
    footing = footing_of(rules, books, company, today)

    def roll(label: str, plus: list[Modifier]) -> Roll:
        how = ", ".join(true_minus(f"{m.label} {m.value:+d}") for m in plus if m.value)
        return Roll(label, how, total_value(plus))

    offers = roll("Check for offers", [footing.skill, *footing.with_reputation(rules, "offers")])
    employer = roll("Employer", footing.with_reputation(rules, "employer"))
    if footing.force is ForceType.GOVERNMENT:
        offers = Roll("Offers", "Assigned without a roll", None)
        employer = Roll("Employer", "The force’s own state", None)
    mission = roll("Check for a mission", [footing.skill, footing.from_hall(rules, "mission")])
    return offers, employer, mission


DOCUMENTS = [
    Document(
        "reputation",
        reputation_view,
        "camops/reputation.html",
        tonight=importing_later("kitgen.packs.atb.views")("offers:while_an_offer_can_be_signed"),
    )
]
