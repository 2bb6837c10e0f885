"""What a month costs. The papers ask this, so it imports little."""

from decimal import Decimal
from math import ceil

from kitgen.model.company import Company
from kitgen.model.working import MoneyLine
from kitgen.packs.chaos.state import standing_of
from kitgen.rules.rulebook import Rules


def has_hall_rate(rules: Rules, company: Company) -> bool:
    standing = standing_of(company)
    return standing.at_hall and standing.cheap_months < rules.integer("chaos.hall", "months")


def maintenance_at(rules: Rules, scale: int) -> int:
    return ceil(scale * rules.number("chaos.month", "maintenance"))


def running_costs(rules: Rules, company: Company) -> list[MoneyLine]:
    scale = standing_of(company).scale
    amount, working = maintenance_at(rules, scale), f"Scale {scale}"
    if has_hall_rate(rules, company):
        amount, working = ceil(rules.number("chaos.hall", "maintenance")), "idle at a hiring hall"
    return [MoneyLine(label="Maintenance", amount=Decimal(amount), working=working)]
