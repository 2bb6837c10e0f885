"""What units are worth (`money.unit-value`, `repair.value`), and which of them count."""

from decimal import Decimal

from kitgen.model.company import Company
from kitgen.model.holdings import Ship, Spares
from kitgen.model.money import ZERO, percent_of, to_cents
from kitgen.model.units import Condition, Damage, Damaged, Machine, Unit
from kitgen.model.wording import cbills, counted, plain
from kitgen.rules.rulebook import Rules


def damaged_parts(rules: Rules, machine: Machine, state: Damage, suits_lost: int = 0) -> Decimal:
    if lost := suits_to_replace(machine, state, suits_lost):
        share = rules.number("battle-armor.terms", "replacement")
        return percent_of(machine.price * lost / machine.suits, share)
    return percent_of(machine.price, rules.row("repair.states", state).number("percent"))


def suits_to_replace(machine: Machine, state: Damage, suits_lost: int = 0) -> int:
    """A unit in the state that it is really in knows its own losses."""
    if not machine.suits or state is Damage.DESTROYED:
        return 0
    if isinstance(machine, Damaged) and machine.state is state:
        suits_lost = max(suits_lost, machine.suits_lost)
    return min(machine.suits, max(suits_lost, state.fewest_lost(machine.suits)))


def parts_working(rules: Rules, unit: Unit) -> str:
    """How `damaged_parts` is reached."""
    if lost := suits_to_replace(unit, unit.state):
        share = plain(rules.number("battle-armor.terms", "replacement"))
        return f"{counted(lost, 'suit')} at {share}% of {cbills(unit.price / unit.suits)}"
    percent = rules.row("repair.states", unit.state).number("percent")
    return f"{plain(percent)}% of {cbills(unit.price)}"


def value_in(
    rules: Rules, machine: Machine, state: Damage, condition: Condition = Condition.D
) -> Decimal:
    return (machine.price - damaged_parts(rules, machine, state)) * wear_factor(rules, condition)


def wear_factor(rules: Rules, condition: Condition = Condition.D) -> Decimal:
    if rules.option("unit-value") == "stock":
        return Decimal(1)
    return rules.number("money.unit-value", condition)


def sale_value(rules: Rules, unit: Unit) -> Decimal:
    return value_in(rules, unit, unit.state, unit.condition)


def in_service(company: Company) -> list[Unit]:
    """The TO&E, as pay, rating and lance requirements count it: no scrap, nothing in storage."""
    return [unit for unit in company.active_units.values() if unit.state is not Damage.DESTROYED]


def ship_value(rules: Rules, ship: Ship) -> Decimal:
    """A hired ship is worth nothing to the company."""
    return ZERO if ship.hire else ship.price * wear_factor(rules)


def spares_value(rules: Rules, spares: Spares) -> Decimal:
    return spares.price * spares.count * wear_factor(rules)


def net_worth(rules: Rules, company: Company, cash: Decimal, *, ships: bool) -> Decimal:
    """Cash, units and parts, less loans. It may be below zero."""
    holdings = company.holdings
    worth = cash + sum(sale_value(rules, unit) for unit in company.units.values())
    worth += sum(spares_value(rules, spares) for spares in holdings.spares.values())
    if ships:
        worth += sum(ship_value(rules, ship) for ship in holdings.ships.values())
    return to_cents(worth - sum(loan.balance for loan in holdings.loans.values()))


def owned_ships(company: Company) -> list[Ship]:
    """Those whose crew and upkeep the company pays."""
    return [ship for ship in company.holdings.ships.values() if not ship.hire]
