"""The workshop that a company has on a mission, and ordering single parts (`parts.*`)."""

from dataclasses import replace
from datetime import timedelta
from decimal import Decimal
from typing import Annotated

from pydantic import Field

from kitgen.engine.turn import Turn
from kitgen.model.arguments import Shown
from kitgen.model.campaign import CampaignState
from kitgen.model.company import Company
from kitgen.model.contract import Stage, Upshot
from kitgen.model.dates import short_date
from kitgen.model.errors import KitgenError
from kitgen.model.fields import Name
from kitgen.model.holdings import PartHunt, Spares
from kitgen.model.messages import Message
from kitgen.model.names import find, title
from kitgen.model.people import Role
from kitgen.model.wording import cbills, counted
from kitgen.model.working import Modifier, total_value
from kitgen.packs.atb.company.travel import support_dropship
from kitgen.packs.base.money.costs import require_cash, store_factor
from kitgen.packs.base.roster.skills import level_of, staff
from kitgen.packs.base.system import Workshop
from kitgen.packs.base.targets import against
from kitgen.packs.base.workshop.repairs import (
    home_workshop,
    spend_bonus_part,
    workshop_at,
    workshop_of,
)
from kitgen.packs.base.workshop.stores import StockPart, put_in_store
from kitgen.rules.rulebook import Rules, per_rules
from kitgen.rules.tables import Row


def workshop_for(
    rules: Rules, company: Company, mission: str | None, year: int, rating: str | None = None
) -> Workshop:
    """On a mission or between contracts, before any event. A contract keeps its first day's."""
    if not mission:
        return home_workshop(rules, company, year, rating)
    has_ship = bool(support_dropship(company))
    return _on_mission(rules, mission, year, rating or company.rating.letter, has_ship)


@per_rules
def _on_mission(rules: Rules, mission: str, year: int, rating: str, has_ship: bool) -> Workshop:
    standing = rules.row("parts.level-by-rating", rating)
    missions = rules.column("parts.level")
    row = missions.get(mission) or missions.row("other")
    step = row.integer("workshop") + standing.integer("contract-bonus")
    if has_ship:
        step += rules.integer("repair.job", "support-dropship")
    step = min(step, rules.integer("repair.job", "best-field-workshop"))
    supply = [Modifier(label=title(mission), value=row.integer("parts"))]
    return workshop_at(rules, step, supply, year)


def on_contract(rules: Rules, campaign: CampaignState, company: Company) -> Workshop | None:
    """Today's, with events counted. Of several contracts, the best serves."""
    today = campaign.clock.date
    contracts = list(campaign.contracts_of(company, Stage.ACTIVE))
    if not contracts:
        return None
    shops = [
        workshop_for(rules, company, c.mission, c.term[0].year, c.opening_rating) for c in contracts
    ]
    supplies = [
        (*shop.supply, *contract.effects_on(Upshot.PARTS, today))
        for shop, contract in zip(shops, contracts, strict=True)
    ]
    return replace(
        max(shops, key=lambda shop: shop.step),
        supply=max(supplies, key=total_value),
        prices=store_factor(rules, campaign, company),
        bonus_parts=sum(contract.bonus_parts for contract in contracts),
    )


def company_store(rules: Rules, campaign: CampaignState, company: Company) -> Decimal:
    """Repeats of the event do not add up."""
    contracts = campaign.contracts_of(company, Stage.ACTIVE, standing=True)
    if any(c.effects_on(Upshot.COMPANY_STORE, campaign.clock.date) for c in contracts):
        return rules.number("market.price", "company-store")
    return Decimal(1)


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


def order_part(turn: Turn, company: Company, arguments: OrderPart) -> None:
    """Have an admin find a part from {market.parts}, and pay for it if they do."""
    rules = turn.rules
    rows = rules.column("parts.table")
    part = rows.row(find(arguments.part, {row.key: [row.label] for row in rows.rows}, "part"))
    kind = "Clan " * arguments.clan + "Primitive " * arguments.primitive
    usual_name = f"{kind}{part.label}{' ammunition' * arguments.ammunition}"
    name, level = arguments.name or usual_name, part_level(turn, company, part, arguments)
    workshop = workshop_of(rules, turn.campaign, company)
    over = 0 if arguments.bonus_part else max(0, level - workshop.parts_level)
    if over and not (arguments.industrial or _is_on_industrial_world(rules, company)):
        turn.forbid(
            company,
            f"{name} is level {level}, and the company’s parts level is "
            f"{workshop.parts_level} (parts.level).",
        )
        over = 0
    cost = arguments.price * arguments.count * (1 + over) * workshop.prices
    require_cash(turn, company, cost, f"{name} (parts.adjustments)")

    spares = Spares(name=name, count=arguments.count, price=arguments.price, tons=arguments.tons)
    if arguments.bonus_part:
        if workshop.bonus_parts < arguments.count:
            raise KitgenError(f"The company has {counted(workshop.bonus_parts, 'bonus part')}.")
        for _ in range(arguments.count):
            spend_bonus_part(turn.campaign, company)
    elif (days := _hunt(turn, company, usual_name, is_clan=arguments.clan)) is None:
        return
    else:
        spares.arrives = turn.today + timedelta(days=days)
    paid = -turn.post(company, -cost, "parts", f"Bought {arguments.count} × {name}")
    dearer = f", {counted(over, 'level')} over" if over else ""
    when = f"due on {short_date(spares.arrives)}" if spares.arrives else "in hand"
    key = put_in_store(company, spares)
    turn.report(
        f"Bought {arguments.count} × {name} ({key}) for {cbills(paid)}{dearer}, {when}.", company
    )


def on_sale_from(rules: Rules, part: Row) -> int | None:
    released = part.integer("year", 0)
    return released + rules.integer("parts.adjustments", "wait") if released else None


def part_level(turn: Turn, company: Company, part: Row, arguments: OrderPart) -> int:
    def adjustment(name: str) -> int:
        return turn.rules.integer("parts.adjustments", name)

    level = part.integer("level")
    for_lostech = (
        arguments.unit is not None and company.units[company.find_unit(arguments.unit)].lostech
    )
    year = on_sale_from(turn.rules, part)
    if arguments.clan:
        level = adjustment("clan")
    elif year and turn.today.year < year:
        level += adjustment("lostech")
        if arguments.bonus_part:
            turn.forbid(company, f"A bonus part cannot be Lostech until {year} (event.bonus).")
        elif not for_lostech:
            turn.forbid(
                company,
                f"{part.label} is not sold to mercenaries until {year} (parts.table).",
                Message("If it is for a Star League unit, add {unit}."),
            )
    level += (
        adjustment("ammunition") * arguments.ammunition
        + adjustment("primitive") * arguments.primitive
    )
    return max(0, level)


def _is_on_industrial_world(rules: Rules, company: Company) -> bool:
    world = rules.column("parts.industrial").get(company.place.world)
    return not company.journey and world is not None and world.text() == "yes"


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
            Message("Hire one, or enter the part with {market.stock}."),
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
    means = against(target, "Found and bought", "Not found today")
    roll = turn.throw("parts.acquire", subject, terms.row("roll").text(), plus=plus, means=means)
    if roll < target:
        hunt.failed.append(name)
        turn.report(
            f"{admins[admin].name} finds no {name} today: {roll}, needing {target}.", company
        )
        return None
    days = turn.throw("parts.delivery", subject, terms.row("delivery").text())
    return max(terms.row("soonest").integer(), days - (roll - target))
