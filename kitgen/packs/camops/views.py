"""The reputation sheet: the score, the peacetime cost, and what to add to the month's rolls."""

from dataclasses import dataclass
from datetime import date
from decimal import Decimal

from kitgen.model.campaign import Books
from kitgen.model.company import Company
from kitgen.model.contract import Clause
from kitgen.model.dates import long_date, month_of
from kitgen.model.money import percent_of, to_cents
from kitgen.model.wording import cbills, plain, true_minus
from kitgen.model.working import Modifier, total_amount, total_value
from kitgen.packs.camops.halls import fixed_for, footing_of, negotiator
from kitgen.packs.camops.listings import describe_force
from kitgen.packs.camops.pay import base_payment, figure, unit_prices
from kitgen.packs.camops.peacetime import peacetime_cost, peacetime_lines
from kitgen.packs.camops.reputation import reputation
from kitgen.packs.camops.state import ForceType
from kitgen.rules.rulebook import Rules
from kitgen.views.document import Document, importing_later
from kitgen.views.frame import Field, Frame
from kitgen.views.request import Request, date_of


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
