"""The quartermaster's sheet: the stores by weight and price, and the lists that set them."""

from dataclasses import dataclass
from decimal import Decimal

from kitgen.model.company import Company
from kitgen.model.dates import short_date
from kitgen.model.money import ZERO
from kitgen.model.units import UnitKind
from kitgen.model.wording import plain
from kitgen.packs.keep.limits import platoon_tons
from kitgen.packs.keep.stores import weight_of
from kitgen.rules.rulebook import Rules
from kitgen.views.frame import Field, Frame
from kitgen.views.request import Request, date_of

_LINES = 11  # that share a page with the lists
_LISTS = {
    "keep.jump-jets": ("tons", "price"),
    "keep.flamer-fuel": ("standard", "inferno"),
    "keep.equipment-weights": ("tons",),
    "keep.squad-weights": ("troopers", "tons"),
}


@dataclass(frozen=True)
class StoreLine:
    name: str
    due: str
    count: int
    each: Decimal
    tons: Decimal
    price: Decimal
    worth: Decimal


@dataclass(frozen=True)
class PriceList:
    title: str
    aside: str
    heads: tuple[str, ...]
    rows: tuple[tuple[str, ...], ...]


@dataclass(frozen=True)
class StoresView:
    frame: Frame
    lines: tuple[StoreLine, ...]
    blank_lines: int
    tons: Decimal
    worth: Decimal
    lists: tuple[PriceList, ...]


def stores_view(request: Request) -> StoresView:
    rules, company = request.rules, None if request.blank else request.find_company()
    books = request.books() if company else None
    lines = _lines(rules, company) if company else ()
    tons = sum((line.tons for line in lines), Decimal(0))
    troops = _infantry_tons(rules, company) if company else Decimal(0)

    def weight(label: str, amount: Decimal) -> Field:
        return Field(label, f"{plain(amount)} t" if company else "")

    frame = request.frame(
        books,
        company,
        document="Quartermaster’s sheet",
        title="Stores",
        name=f"{date_of(books) if books else ''} stores",
        deck="What the company holds, what it weighs and what it costs",
        form="Form K-1",
        fields=[weight("Stores", tons), weight("Infantry", troops)],
        key=weight("To ship", tons + troops),
    )
    worth = sum((line.worth for line in lines), ZERO)
    lists = tuple(_price_list(rules, table, names) for table, names in _LISTS.items())
    return StoresView(frame, lines, max(0, _LINES - len(lines)), tons, worth, lists)


def _lines(rules: Rules, company: Company) -> tuple[StoreLine, ...]:
    return tuple(
        StoreLine(
            name=lot.name,
            due=short_date(lot.arrives) if lot.arrives else "",
            count=lot.count,
            each=weight_of(rules, lot),
            tons=weight_of(rules, lot) * lot.count,
            price=lot.price,
            worth=lot.price * lot.count,
        )
        for lot in sorted(company.holdings.spares.values(), key=lambda lot: lot.name.casefold())
    )


def _infantry_tons(rules: Rules, company: Company) -> Decimal:
    platoons = (unit for unit in company.units.values() if unit.kind is UnitKind.INFANTRY)
    return sum((platoon_tons(rules, company, platoon) for platoon in platoons), Decimal(0))


def _price_list(rules: Rules, table_id: str, names: tuple[str, ...]) -> PriceList:
    table = rules.table(table_id)
    rows = tuple(
        (row.span.label if row.span else row.label, *(plain(row.number(name)) for name in names))
        for row in rules.column(table_id).rows
    )
    asides = {"house": "house figures", "reconstructed": "rebuilt figures"}
    aside = asides.get(table.spec.status, "C-bills a ton")
    return PriceList(table.spec.title, aside, tuple(map(table.label, ("key", *names))), rows)
