"""The offer comparison: everything on the table, side by side."""

from dataclasses import dataclass
from datetime import date
from decimal import Decimal
from math import ceil

from kitgen.model.contract import Contract, Stage
from kitgen.model.dates import long_date, month_name, month_of
from kitgen.model.money import ZERO
from kitgen.model.wording import cbills, counted
from kitgen.model.working import total_amount
from kitgen.packs.atb.company.lances import describe_requirement
from kitgen.packs.atb.views.contract_terms import pitch, profit, terms
from kitgen.packs.atb.views.offers_forecast import Forecasts, forecasts_of
from kitgen.packs.base.money.costs import running_costs
from kitgen.packs.base.papers.dossier.annex import Strength
from kitgen.packs.base.papers.dossier.pay import Profit
from kitgen.packs.base.papers.dossier.view import dates, priced
from kitgen.packs.base.papers.sections import PaperSections, Pitch, Term
from kitgen.rules.rulebook import Rules
from kitgen.views.frame import Field, Frame
from kitgen.views.request import Found, Request, date_of

_MOST_COLUMNS = 4


@dataclass(frozen=True)
class Offer:
    number: str  # enough to name it in a command
    mission: str
    world: str
    pitch: Pitch | None  # none when the GM wrote the briefing
    employer: str
    enemy: str
    reported_enemy: Strength
    allies: Strength
    months: int
    dates: str
    jumps: int
    lapses: date
    requirement: str
    terms: tuple[Term, ...]
    profit: Profit

    @property
    def amounts(self) -> dict[str, Decimal]:
        """By each label's first words, as "Costs, 5 months" differs from offer to offer."""
        amounts: dict[str, Decimal] = {}
        for line in self.profit.lines:
            kind = line.label.partition(",")[0]
            amounts[kind] = amounts.get(kind, ZERO) + line.amount
        return amounts


@dataclass(frozen=True)
class OffersView:
    frame: Frame
    tables: tuple[tuple[Offer, ...], ...]
    money_rows: tuple[str, ...]
    best: Decimal  # the highest profit a month
    running_costs: Decimal
    forecasts: Forecasts | None
    is_rogue: bool


def while_an_offer_can_be_signed(request: Request) -> bool:
    offers = request.live.contracts_of(request.find_company(), Stage.OFFER)
    return any(PaperSections.of(request.rules).can_sign(request, offer) for offer in offers)


def offers_view(request: Request) -> OffersView:
    rules, books, company = request.rules, request.books(), request.find_company()
    today = date_of(books)
    records = list(books.contracts_of(company, Stage.OFFER))
    offers = [_offer(rules, priced(request, Found(record, books)), records) for record in records]
    best = max((offer.profit.monthly for offer in offers), default=ZERO)
    frame = request.frame(
        books,
        company,
        document="Offer comparison",
        title=f"Offers, {month_name(today)}",
        name=f"{month_of(today)} offers",
        deck=f"{counted(len(offers), 'offer')} on the table, as if signed on {long_date(today)}"
        if offers
        else "Nothing on the table",
        form="Form C-1",
        fields=[
            Field("Station", company.place.world),
            Field("Rating", company.rating.value),
            Field("Cash, C-bills", cbills(books.cash(company))),
        ],
        key=Field("Best profit a month", cbills(best)) if offers else None,
    )
    across = ceil(len(offers) / ceil(len(offers) / _MOST_COLUMNS)) if offers else 1
    kept = request.forecasts() if books is request.campaign else {}
    pairs = zip(offers, records, strict=True)
    return OffersView(
        frame,
        tables=tuple(tuple(offers[n : n + across]) for n in range(0, len(offers), across)),
        money_rows=tuple(dict.fromkeys(kind for offer in offers for kind in offer.amounts)),
        best=best,
        running_costs=total_amount(running_costs(rules, company)),
        forecasts=forecasts_of([(o.number, o.world, kept.get(record.id)) for o, record in pairs]),
        is_rogue=company.rogue_since is not None,
    )


def _offer(rules: Rules, found: Found[Contract], rivals: list[Contract]) -> Offer:
    contract = found.record
    number = contract.id.rpartition("-")[2]
    is_shared = sum(rival.id.endswith(f"-{number}") for rival in rivals) > 1
    return Offer(
        number=contract.id.removeprefix("offer-") if is_shared else number,
        mission=contract.mission_name + f", {contract.kind_name.lower()}" * contract.is_local,
        world=contract.world,
        pitch=None if contract.briefing else pitch(rules, contract),
        employer=contract.employer.name,
        enemy=contract.enemy.name,
        reported_enemy=Strength.of(contract.reported_enemy),
        allies=Strength.of(contract.allies),
        months=contract.months,
        dates=dates(contract),
        jumps=contract.jumps,
        lapses=contract.lapses,
        requirement=describe_requirement(rules, contract, contract.required_lances),
        terms=terms(rules, contract),
        profit=profit(rules, found),
    )
