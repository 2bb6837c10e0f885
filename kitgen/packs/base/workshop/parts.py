"""Single parts, for a company that tracks them (`parts.table`, `parts.acquire`)."""

from datetime import timedelta
from decimal import Decimal
from typing import Annotated

from pydantic import Field

from kitgen.engine.turn import Turn
from kitgen.model.arguments import Arguments, Positional, Shown
from kitgen.model.company import Company
from kitgen.model.dates import short_date
from kitgen.model.errors import KitgenError
from kitgen.model.fields import Name, Price
from kitgen.model.holdings import Load, PartHunt, Spares
from kitgen.model.names import find, new_id
from kitgen.model.people import Role
from kitgen.model.units import Unit
from kitgen.model.wording import cbills, counted
from kitgen.model.working import Modifier
from kitgen.packs.base.money.costs import require_cash
from kitgen.packs.base.roster.skills import level_of, staff
from kitgen.packs.base.roster.value import spares_value
from kitgen.packs.base.workshop.repairs import needs_repair
from kitgen.packs.base.workshop.workshop import spend_bonus_part, workshop_of
from kitgen.rules.adjusting import adjustable
from kitgen.rules.rulebook import Rules
from kitgen.rules.tables import Row

Quantity = Annotated[int, Field(ge=1, le=10_000)]


class StockPart(Arguments):
    part: Annotated[Name, Positional()]
    price: Price = Field(description="The list price of one.")
    count: Quantity = 1
    tons: Annotated[Load, Shown("TONS")] = Field(
        default=Decimal(0), description="The weight of one, which travels as cargo."
    )


def stock_part(turn: Turn, company: Company, order: StockPart) -> None:
    """Enter parts that the company already has, under any name. Nothing is charged."""
    key = shelve(company, Spares(name=order.part, **order.model_dump(exclude={"part"})))
    turn.report(f"The stores gain {order.count} × {order.part} ({key}).", company)


class OrderPart(StockPart):
    name: Name | None = Field(default=None, description="What to call it, such as “LRM 20”.")
    ammunition: bool = Field(default=False, description="Ordinary ammunition for that weapon.")
    primitive: bool = False
    clan: bool = False
    unit: Annotated[str | None, Shown("UNIT")] = Field(
        default=None, description="The Star League unit that it is for."
    )
    industrial: bool = Field(default=False, description="This world is heavily industrialised.")
    bonus_part: bool = Field(default=False, description="Spend one for each: no level, no roll.")


def order_part(turn: Turn, company: Company, order: OrderPart) -> None:
    """Have an admin find a part from 'market parts', and pay for it if they do."""
    rules = turn.rules
    rows = rules.column("parts.table")
    part = rows.row(find(order.part, {row.key: [row.label] for row in rows.rows}, "part"))
    kind = "Clan " * order.clan + "Primitive " * order.primitive
    usual_name = f"{kind}{part.label}{' ammunition' * order.ammunition}"
    name, level = order.name or usual_name, part_level(turn, company, part, order)
    workshop = workshop_of(rules, turn.campaign, company)
    over = 0 if order.bonus_part else max(0, level - workshop.parts_level)
    if over and not (order.industrial or _is_on_industrial_world(rules, company)):
        turn.forbid(
            company,
            f"{name} is level {level}, and the company’s parts level is "
            f"{workshop.parts_level} (parts.level).",
        )
        over = 0
    cost = order.price * order.count * (1 + over) * workshop.prices
    require_cash(turn, company, cost, f"{name} (parts.adjustments)")

    spares = Spares(name=name, count=order.count, price=order.price, tons=order.tons)
    if order.bonus_part:
        if workshop.bonus_parts < order.count:
            raise KitgenError(f"The company has {counted(workshop.bonus_parts, 'bonus part')}.")
        for _ in range(order.count):
            spend_bonus_part(turn.campaign, company)
    elif (days := _hunt(turn, company, usual_name, is_clan=order.clan)) is None:
        return
    else:
        spares.arrives = turn.today + timedelta(days=days)
    paid = -turn.post(company, -cost, "parts", f"Bought {order.count} × {name}")
    dearer = f", {counted(over, 'level')} over" if over else ""
    when = f"due on {short_date(spares.arrives)}" if spares.arrives else "in hand"
    key = shelve(company, spares)
    turn.report(
        f"Bought {order.count} × {name} ({key}) for {cbills(paid)}{dearer}, {when}.", company
    )


def on_sale_from(rules: Rules, part: Row) -> int | None:
    released = part.integer("year", 0)
    return released + rules.integer("parts.adjustments", "wait") if released else None


def part_level(turn: Turn, company: Company, part: Row, order: OrderPart) -> int:
    def adjustment(name: str) -> int:
        return turn.rules.integer("parts.adjustments", name)

    level = part.integer("level")
    for_lostech = order.unit is not None and company.units[company.find_unit(order.unit)].lostech
    year = on_sale_from(turn.rules, part)
    if order.clan:
        level = adjustment("clan")
    elif year and turn.today.year < year:
        level += adjustment("lostech")
        if order.bonus_part:
            turn.forbid(company, f"A bonus part cannot be Lostech until {year} (event.bonus).")
        elif not for_lostech:
            turn.forbid(
                company,
                f"{part.label} is not sold to mercenaries until {year} (parts.table).",
                "If it is for a Star League unit, add --unit.",
            )
    level += adjustment("ammunition") * order.ammunition + adjustment("primitive") * order.primitive
    return max(0, level)


def _is_on_industrial_world(rules: Rules, company: Company) -> bool:
    world = rules.column("parts.industrial").get(company.place.world)
    return not company.journey and world is not None and world.text() == "yes"


@adjustable
def can_be_sought(rules: Rules) -> bool:
    """Whether admins look for single parts at all."""
    return True


def _hunt(turn: Turn, company: Company, name: str, *, is_clan: bool) -> int | None:
    """The days until it arrives, if the best admin with a try left finds it."""
    rules, hunt = turn.rules, company.holdings.part_hunt
    terms = rules.column("parts.acquire")
    if hunt is None or hunt.day != turn.today:
        hunt = company.holdings.part_hunt = PartHunt(day=turn.today)
    admins, most = staff(rules, company, Role.ADMIN), terms.row("tries").integer()
    if not admins:
        raise KitgenError(
            "Only an admin can find parts (parts.acquire), and the company has none.",
            "Hire one, or enter the part with 'kitgen market stock'.",
        )
    if name in hunt.failed:
        turn.forbid(company, f"{name} was sought today (parts.acquire).", "Try tomorrow.")
    admin = next((key for key in admins if hunt.tries.get(key, 0) < most), None)
    if admin is None:
        turn.forbid(company, f"Every admin has tried {most} times today (parts.acquire).")
        admin = next(iter(admins))
    hunt.tries[admin] = hunt.tries.get(admin, 0) + 1

    subject = f"{company.id}.{admin}"
    plus = [Modifier(label="Clan part", value=terms.row("clan").integer())] * is_clan
    target = rules.row("skill.levels", level_of(rules, admins[admin])).integer("support")
    roll = turn.throw("parts.acquire", subject, terms.row("roll").text(), plus=plus)
    if roll < target:
        hunt.failed.append(name)
        turn.report(
            f"{admins[admin].name} finds no {name} today: {roll}, needing {target}.", company
        )
        return None
    days = turn.throw("parts.delivery", subject, terms.row("delivery").text())
    return max(terms.row("soonest").integer(), days - (roll - target))


def shelve(company: Company, spares: Spares) -> str:
    stores = company.holdings.spares
    for key, held in stores.items():
        if held.model_copy(update={"count": spares.count}) == spares:
            held.count += spares.count
            return key
    key = new_id(spares.name, stores)
    stores[key] = spares
    return key


def deliver_parts(turn: Turn, company: Company) -> None:
    for spares in company.holdings.spares.values():
        if spares.arrives and spares.arrives <= turn.today:
            spares.arrives = None
            turn.report(f"Delivered: {spares.count} × {spares.name}.", company)


class UsePart(Arguments):
    part: Annotated[str, Positional()]
    count: Quantity = 1
    sell: bool = Field(default=False, description="Sell it, at its sale value, instead.")
    unit: Annotated[str | None, Shown("UNIT")] = Field(
        default=None, description="The damaged unit that it goes into. Its repair costs that less."
    )


def use_part(turn: Turn, company: Company, order: UsePart) -> None:
    """Take a part out of the stores, to fit it or to sell it."""
    stores = company.holdings.spares
    key = find(order.part, {key: [held.name] for key, held in stores.items()}, "part in store")
    held = stores[key]
    if order.sell and order.unit:
        raise KitgenError("A part cannot be both sold and fitted.", "Drop --sell or --unit.")
    if held.arrives and held.arrives > turn.today:
        turn.forbid(company, f"{held.name} arrives on {short_date(held.arrives)} (parts.acquire).")
    if order.count > held.count:
        raise KitgenError(f"The stores hold only {held.count} × {held.name}.")
    held.count -= order.count
    if not held.count:
        del stores[key]
    taken = f"{order.count} × {held.name}"
    if order.sell:
        value = spares_value(turn.rules, held.model_copy(update={"count": order.count}))
        paid = turn.post(company, value, "sales", f"Sold {taken}")
        turn.report(f"Sold {taken} for {cbills(paid)}.", company)
    elif order.unit:
        unit = company.units[company.find_unit(order.unit)]
        _fit(turn, company, unit, taken, held.price * order.count)
    else:
        turn.report(f"Used {taken}.", company)


def _fit(turn: Turn, company: Company, unit: Unit, parts: str, price: Decimal) -> None:
    """A repair's bill includes its parts, so one from the stores comes off it."""
    if not needs_repair(unit):
        raise KitgenError(f"The {unit.name} is {unit.state}, and has no repair.", "Drop --unit.")
    if not unit.is_paid_for:
        raise KitgenError(
            f"The repair of the {unit.name} has not begun.",
            "Start it with 'kitgen unit repair', and the part's price is then refunded.",
        )
    refund = min(price, unit.repair_paid)
    unit.repair_paid -= refund
    turn.post(company, refund, "repairs", f"Own parts for {unit.name}", unit.damaged_in)
    turn.report(f"Used {parts} on the {unit.name}, which saves {cbills(refund)}.", company)
