"""Support Points: how they round, what things cost, and what may not be bought in debt."""

from decimal import Decimal
from math import ceil, floor

from kitgen.engine.turn import Turn
from kitgen.model.company import Company
from kitgen.model.units import Damage, Machine, Technology, UnitKind
from kitgen.model.wording import plain, true_minus
from kitgen.packs.base.game import Game
from kitgen.packs.base.universe.machines import weight_class
from kitgen.rules.rulebook import Rules

COVER = "Employer’s cover: "  # how the ledger's line for it starts. It follows the cost's own.


def sp(amount: Decimal | int) -> str:
    return f"{true_minus(plain(amount))} SP"


def by_game(rules: Rules, table: str, key: str) -> Decimal:
    return rules.row(table, key, game=Game.of(rules).id).number()


def cost_of(rules: Rules, key: str) -> Decimal:
    return rules.number("chaos.costs", key)


def tons_of(rules: Rules, machine: Machine) -> Decimal:
    """As repairs count them."""
    if a_size := by_game(rules, "chaos.prices", "size-tons"):
        figures = machine.alpha_strike
        return a_size * (figures.size if figures else weight_class(rules, machine).step + 1)
    return Decimal(machine.tons)


def price_of(rules: Rules, machine: Machine) -> int:
    if rules.is_on("box-prices"):
        return ceil(machine.tons * cost_of(rules, "box-buy"))
    return ceil(Game.of(rules).strength(machine) * by_game(rules, "chaos.prices", "buy"))


def sale_price(rules: Rules, machine: Machine) -> int:
    if rules.is_on("box-prices"):
        return floor(machine.tons * cost_of(rules, "box-sell"))
    return floor(Game.of(rules).strength(machine) * by_game(rules, "chaos.prices", "sell"))


def repair_price(rules: Rules, machine: Machine, state: Damage) -> Decimal:
    """Not yet rounded. It is nothing for a unit that is whole, or past repair."""
    row = rules.column("chaos.repairs").get(state)
    if row is None:
        return Decimal(0)
    price = tons_of(rules, machine) * row.number("box" if rules.is_on("box-prices") else "ton")
    if machine.tech is Technology.CLAN:
        price *= cost_of(rules, "clan")
    if machine.kind not in (UnitKind.MECH, UnitKind.FIGHTER):
        price *= cost_of(rules, "vehicle")
    return price


def charge(
    turn: Turn,
    company: Company,
    cost: Decimal | int,
    category: str,
    memo: str,
    ref: str | None = None,
    *,
    cover: int = 0,
) -> int:
    """`cover` is in Support Points. Returns what the company paid."""
    turn.post(company, Decimal(-ceil(cost)), category, memo, ref)
    turn.post(company, Decimal(cover), category, COVER + memo, ref)
    return ceil(cost) - cover


def credit(
    turn: Turn,
    company: Company,
    amount: Decimal | int,
    category: str,
    memo: str,
    ref: str | None = None,
) -> int:
    return int(turn.post(company, Decimal(floor(amount)), category, memo, ref))


def share_of(amount: Decimal | int, percent: int) -> int:
    return floor(Decimal(amount) * percent / 100)


def can_afford(turn: Turn, company: Company, cost: Decimal | int) -> bool:
    return cost <= 0 or ceil(cost) <= turn.campaign.cash(company)


def require_points(turn: Turn, company: Company, cost: Decimal | int, what: str) -> None:
    """Only maintenance and transport can overdraw the warchest."""
    if not can_afford(turn, company, cost):
        cash = turn.campaign.cash(company)
        turn.forbid(
            company,
            f"{what} costs {sp(ceil(cost))}, and the warchest holds {sp(cash)}.",
            "Sell a unit, or wait for pay.",
        )


def buy(turn: Turn, company: Company, cost: Decimal | int, category: str, memo: str) -> int:
    require_points(turn, company, cost, memo)
    return charge(turn, company, cost, category, memo)
