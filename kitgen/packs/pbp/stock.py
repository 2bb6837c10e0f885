"""`pbp.inventory` and `pbp.transport`: how much a company may keep and carry."""

from collections.abc import Callable
from decimal import Decimal

from kitgen.engine.turn import Turn
from kitgen.model.company import Company
from kitgen.model.names import slug
from kitgen.model.units import Machine, Unit, UnitKind
from kitgen.model.wording import plain
from kitgen.packs.base.roster.unit_commands import AddUnit
from kitgen.packs.base.workshop.stores import StockPart
from kitgen.packs.pbp.posts import holder
from kitgen.packs.pbp.ratings import Ratings, ratings_of
from kitgen.packs.pbp.state import Post, Rating, Ride, read
from kitgen.rules.rulebook import Rules
from kitgen.rules.tables import Row

_TRANSPORT, _EQUIPMENT = "transport", "equipment"


def _names(row: Row, name: str) -> bool:
    return not set(slug(name).split("-")).isdisjoint(map(slug, row.words("words")))


def stock_class(rules: Rules, name: str) -> str:
    rows = (row for row in rules.column("pbp.names").rows if row.key != _TRANSPORT)
    return next((row.key for row in rows if _names(row, name)), _EQUIPMENT)


def cap_from(row: Row, ratings: Ratings) -> Decimal:
    """A row's sum, such as `mental + 2 × tinker`."""
    total = Decimal(0)
    for term in row.text("with").split("+"):
        product = Decimal(1)
        for factor in map(str.strip, term.split("×")):
            try:
                product *= Decimal(factor) if factor[:1].isdigit() else ratings[Rating(factor)]
            except (ValueError, ArithmeticError):
                row.source.refuse(
                    f"has '{factor}' in row {row.key}.", "Write a sum such as mental + 2 × tinker."
                )
        total += product
    return total


def caps(rules: Rules, company: Company) -> dict[str, Decimal]:
    keeper, rows = holder(company, Post.LOGISTICS), rules.column("pbp.inventory").rows
    if keeper is None:
        return {row.key: row.number("without") for row in rows}
    ratings = ratings_of(rules, company, keeper)
    return {row.key: cap_from(row, ratings) for row in rows}


def held(rules: Rules, company: Company, kind: str) -> Decimal:
    stores = company.holdings.spares.values()
    return sum((s.tons * s.count for s in stores if stock_class(rules, s.name) == kind), Decimal(0))


def over_cap(rules: Rules, company: Company, name: str, tons: Decimal) -> str:
    kind = stock_class(rules, name)
    row, total = rules.row("pbp.inventory", kind), held(rules, company, kind) + tons
    if total <= (cap := caps(rules, company)[row.key]):
        return ""
    return (
        f"That makes {plain(total)} t of {row.label.lower()}, and the cap is {plain(cap)} t "
        "(pbp.inventory)."
    )


def cap_entries(
    usual: Callable[[Turn, Company, StockPart], None],
    turn: Turn,
    company: Company,
    order: StockPart,
) -> None:
    if order.tons and (
        cause := over_cap(turn.rules, company, order.part, order.tons * order.count)
    ):
        turn.forbid(company, cause)
    usual(turn, company, order)


def transport_allowance(company: Company) -> int:
    leaders = filter(None, (company.commander, holder(company, Post.XO)))
    rides = filter(None, map(company.unit_of, leaders))
    return sum(unit.tons for unit in rides if unit.kind is UnitKind.MECH)


def is_transport(rules: Rules, machine: Machine) -> bool:
    if isinstance(machine, Unit) and read(machine, Ride).transport:
        return True
    is_vehicle = machine.kind in (UnitKind.VEHICLE, UnitKind.VTOL)
    return is_vehicle and _names(rules.row("pbp.names", _TRANSPORT), machine.name)


def transport_tons(rules: Rules, company: Company) -> int:
    return sum(unit.tons for unit in company.units.values() if is_transport(rules, unit))


def check_transports(turn: Turn, company: Company, more: int) -> None:
    total, most = transport_tons(turn.rules, company) + more, transport_allowance(company)
    if total > most:
        turn.forbid(
            company,
            f"That makes {total} tons of transports, and the ’Mechs of the CO and XO allow "
            f"{most} (pbp.transport).",
        )


def cap_bought_transports(
    usual: Callable[[Turn, Company, AddUnit], None], turn: Turn, company: Company, order: AddUnit
) -> None:
    usual(turn, company, order)
    if order.paid and is_transport(turn.rules, next(reversed(company.units.values()))):
        check_transports(turn, company, 0)
