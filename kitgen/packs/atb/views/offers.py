"""The offer comparison: everything on the table side by side, with its forecast profit."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from decimal import Decimal
from math import ceil

from kitgen.model.contract import Contract, Stage
from kitgen.model.dates import long_date, month_name, month_of
from kitgen.model.forecast import ASSUMPTIONS, Forecast, Percentile
from kitgen.model.money import ZERO
from kitgen.model.wording import cbills, counted
from kitgen.model.working import total_amount
from kitgen.packs.atb.company.lances import describe_requirement
from kitgen.packs.atb.views.contract_terms import pitch, profit, terms
from kitgen.packs.base.money.costs import running_costs
from kitgen.packs.base.papers.common.money_charts import round_levels, short_amount
from kitgen.packs.base.papers.dossier.pay import Profit
from kitgen.packs.base.papers.dossier.view import Strength, dates, priced
from kitgen.packs.base.papers.sections import PaperSections, Pitch, Term
from kitgen.rules.rulebook import Rules
from kitgen.views.charts import Tick
from kitgen.views.frame import Field, Frame
from kitgen.views.request import Found, Request, date_of

_LEFT, _RIGHT = 140, 590
_TOP, _ROW, _UNDER_AXIS = 26, 56, 20
_MOST_BANDS = 7
_MOST_ROWS = 8  # in one chart, which cannot break across pages


@dataclass(frozen=True)
class Mark:
    at: float
    low: float  # the ends of its sampling error
    high: float


@dataclass(frozen=True)
class Spread:
    number: str
    world: str
    forecast: Forecast
    y: int
    p10: Mark
    p50: Mark
    p90: Mark


@dataclass(frozen=True)
class SpreadChart:
    spreads: tuple[Spread, ...]
    levels: tuple[Tick, ...]
    zero: float
    top: int
    axis: int
    height: int


@dataclass(frozen=True)
class Forecasts:
    charts: tuple[SpreadChart, ...]
    missing: tuple[str, ...]  # the numbers of the offers that have none
    assumptions: tuple[str, ...] = ASSUMPTIONS


def forecasts_of(offers: Sequence[tuple[str, str, Forecast | None]]) -> Forecasts | None:
    """From each offer's number, world and forecast. Every chart has the same scale."""
    made = [(number, world, forecast) for number, world, forecast in offers if forecast]
    if not made:
        return None
    ends = [
        end for *_, f in made for percentile in (f.p10, f.p50, f.p90) for end in _ends(percentile)
    ]
    levels = round_levels(min(*ends, Decimal(0)), max(*ends, Decimal(0)), _MOST_BANDS)
    return Forecasts(
        tuple(_chart(made[n : n + _MOST_ROWS], levels) for n in range(0, len(made), _MOST_ROWS)),
        missing=tuple(number for number, _, forecast in offers if not forecast),
    )


def _chart(made: Sequence[tuple[str, str, Forecast]], levels: list[Decimal]) -> SpreadChart:
    def x(amount: Decimal) -> float:
        share = float((amount - levels[0]) / (levels[-1] - levels[0]))
        return round(_LEFT + (_RIGHT - _LEFT) * share, 1)

    def mark(percentile: Percentile) -> Mark:
        return Mark(x(percentile.amount), *map(x, _ends(percentile)))

    axis = _TOP + _ROW * len(made)
    return SpreadChart(
        spreads=tuple(
            Spread(number, world, f, _TOP + _ROW * row, mark(f.p10), mark(f.p50), mark(f.p90))
            for row, (number, world, f) in enumerate(made)
        ),
        levels=tuple(Tick(x(level), short_amount(level)) for level in levels),
        zero=x(Decimal(0)),
        top=_TOP,
        axis=axis,
        height=axis + _UNDER_AXIS,
    )


def _ends(percentile: Percentile) -> tuple[Decimal, Decimal]:
    return percentile.amount - percentile.error, percentile.amount + percentile.error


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
