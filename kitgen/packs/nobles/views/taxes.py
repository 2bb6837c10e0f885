"""The month's tax ledger."""

from dataclasses import dataclass
from decimal import Decimal

from kitgen.model.dates import month_name, month_of
from kitgen.model.errors import KitgenError
from kitgen.model.messages import Argument, Command, Message
from kitgen.model.money import ZERO
from kitgen.model.working import total_amount
from kitgen.packs.nobles import land
from kitgen.packs.nobles.aftermath import DAMAGE
from kitgen.packs.nobles.state import has_house, house_of
from kitgen.packs.nobles.views.lines import find_house, house_frame, money
from kitgen.views.frame import Field, Frame
from kitgen.views.request import Request, date_of


@dataclass(frozen=True)
class TaxLine:
    region: str
    terrain: str
    base: Decimal
    starport: Decimal
    mechs: int
    from_mechs: Decimal
    total: Decimal


@dataclass(frozen=True)
class TaxesView:
    frame: Frame
    regions: tuple[TaxLine, ...]
    subtotal: Decimal
    admin: tuple[str, Decimal]
    income: Decimal
    upkeep: tuple[tuple[str, Decimal], ...]
    damage: tuple[tuple[str, Decimal], ...]
    totals: tuple[Decimal, Decimal, Decimal]  # upkeep, damage, and what is left


def taxed_months(request: Request) -> list[str]:
    company, month = request.find_company(), month_of(date_of(request.books()))
    roll = house_of(company).taxed if has_house(company) else None
    return [month] if roll and roll.month == month and roll.regions else []


def taxes_view(request: Request) -> TaxesView:
    rules, books, company = request.rules, request.books(), find_house(request)
    roll, today = house_of(company).taxed, date_of(books)
    if roll is None or roll.month != month_of(today):
        raise KitgenError(
            f"No taxes were collected in {month_name(today)}.",
            Message("They come on the 1st. {} shows what to expect.", Command("print", "landhold")),
        )
    if request.subject not in (None, roll.month):
        raise KitgenError(
            "The taxes take no id.", Message("Use {}.", Argument("month", request.subject))
        )
    damage = tuple(
        (posting.entry.memo, -posting.amount)
        for posting in books.ledger.postings(company.id)
        if posting.entry.category == DAMAGE
    )
    income, upkeep = land.income_of(roll), total_amount(roll.upkeep)
    mending = sum((amount for _, amount in damage), ZERO)
    frame = house_frame(
        request,
        books,
        company,
        kind="taxes",
        document="Tax ledger",
        title=month_name(today),
        deck="What the land paid on the 1st, and what it cost to keep",
        form="Form N-3",
        fields=[
            Field("Regions", str(len(roll.regions))),
            Field("Facilities", str(len(roll.upkeep))),
            Field("Collected by", roll.admin.label),
        ],
        key=Field("Left for the house", money(income - upkeep - mending)),
    )
    return TaxesView(
        frame,
        regions=tuple(
            TaxLine(
                tax.name,
                land.terrain_of(rules, tax.terrain).label,
                tax.base,
                tax.starport,
                tax.mechs,
                tax.from_mechs,
                tax.total,
            )
            for tax in roll.regions
        ),
        subtotal=income - roll.admin.amount,
        admin=(f"{roll.admin.label}, {roll.admin.working.replace('-', '−')}", roll.admin.amount),
        income=income,
        upkeep=tuple((line.label, line.amount) for line in roll.upkeep),
        damage=damage,
        totals=(upkeep, mending, income - upkeep - mending),
    )
