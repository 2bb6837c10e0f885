"""Repairs and healing: paid for at once, and finished by the 1st.

A unit whose repair is paid for has `paid_for` at its state. A pilot whose wounds of this month are
paid for has `healing_since`.
"""

from collections.abc import Iterator
from datetime import date
from decimal import Decimal
from math import ceil, floor
from typing import Annotated, NamedTuple

from pydantic import Field

from kitgen.engine.turn import Turn
from kitgen.model.arguments import Arguments, Positional
from kitgen.model.campaign import Books
from kitgen.model.company import Company
from kitgen.model.contract import Contract, Stage
from kitgen.model.dates import add_months
from kitgen.model.errors import KitgenError
from kitgen.model.messages import Command, Message
from kitgen.model.people import Person
from kitgen.model.units import Damage, Unit
from kitgen.model.wording import counted
from kitgen.packs.chaos import money
from kitgen.packs.chaos.money import sp
from kitgen.packs.chaos.state import deal_of, standing_of
from kitgen.packs.chaos.terms import variant_figure
from kitgen.rules.rulebook import Rules
from kitgen.rules.tables import Row


class Bill(NamedTuple):
    memo: str
    category: str
    cost: int
    cover: int = 0
    held_back: int = 0  # cover that comes only at the contract's end

    @property
    def due(self) -> int:
        return self.cost - self.cover


def hall_of(rules: Rules, world: str) -> Row:
    halls = rules.column("chaos.halls")
    return halls.get(world) or halls.row("other")


def employed_on(books: Books, company: Company) -> Contract | None:
    return next(books.contracts_of(company, Stage.ACTIVE), None)


def bill_for(
    rules: Rules,
    company: Company,
    contract: Contract | None,
    price: Decimal,
    category: str,
    memo: str,
) -> Bill:
    """Under the contract's Support term, or else at the prices of where the company is."""
    if contract is None:
        if standing_of(company).at_hall:
            grade = hall_of(rules, company.place.world).text("grade")
            price = price * rules.number("chaos.hall-grades", grade) / 100
        return Bill(memo, category, ceil(price))
    cost = ceil(price * variant_figure(rules, contract, "costs", 1))
    cover = money.share_of(cost, contract.clauses.support)
    if later := variant_figure(rules, contract, "held-back"):
        return Bill(memo, category, cost, held_back=floor(cover * later))
    return Bill(memo, category, cost, cover)


def pay(
    turn: Turn, company: Company, contract: Contract | None, bill: Bill, ref: str | None = None
) -> None:
    money.charge(turn, company, bill.cost, bill.category, bill.memo, ref, cover=bill.cover)
    if contract:
        deal_of(contract).held_back += bill.held_back
    covered = f", of which the employer covers {bill.cover}" * bool(bill.cover)
    turn.report(f"{bill.memo}: {sp(bill.cost)}{covered}.", company)


def needs_repair(unit: Unit) -> bool:
    return unit.state is not Damage.DESTROYED and not unit.is_paid_for


def is_in_the_workshop(unit: Unit) -> bool:
    return unit.state is not Damage.UNDAMAGED and unit.is_paid_for


def unpaid_repair(rules: Rules, unit: Unit) -> Decimal:
    """Less any lighter repair that was paid for and not finished. A squad hires troopers too."""
    if not needs_repair(unit):
        return Decimal(0)
    now, paid = (money.repair_price(rules, unit, state) for state in (unit.state, unit.paid_for))
    return max(Decimal(0), now - paid) + unit.suits_lost * money.cost_of(rules, "trooper-hired")


def repair_bill(rules: Rules, company: Company, contract: Contract | None, unit: Unit) -> Bill:
    troopers = f", and {counted(unit.suits_lost, 'trooper')}" * bool(unit.suits_lost)
    memo = f"Repair of {unit.name}, {unit.state}{troopers}"
    return bill_for(rules, company, contract, unpaid_repair(rules, unit), "repairs", memo)


def start_repair(
    turn: Turn, company: Company, contract: Contract | None, unit: Unit, ref: str | None = None
) -> None:
    pay(turn, company, contract, repair_bill(turn.rules, company, contract, unit), ref)
    unit.paid_for, unit.repair_held = unit.state, False


def wounds_a_month(rules: Rules) -> int:
    return int(money.by_game(rules, "chaos.prices", "wounds"))


def treated(rules: Rules, person: Person) -> int:
    return min(person.hits, wounds_a_month(rules)) if person.healing_since else 0


def healing_bill(
    rules: Rules, company: Company, contract: Contract | None, person: Person, paid_for: int = 0
) -> Bill:
    wounds = min(person.hits, wounds_a_month(rules)) - paid_for
    memo = f"Healing {person.name}, {counted(wounds, 'wound')}"
    price = wounds * money.cost_of(rules, "trooper-healed" if person.role.is_troops else "wound")
    return bill_for(rules, company, contract, price, "repairs", memo)


def pay_what_waits(turn: Turn, company: Company) -> None:
    """Work starts on the first day that the warchest can pay for it."""
    units = [
        unit
        for unit in company.units.values()
        if unit.state.step and needs_repair(unit) and not (unit.repair_held or unit.mothballed)
        if unit.damaged != turn.today  # its track has tried already
    ]
    wounded = [person for person in company.people.values() if person.hits]
    if not (units or wounded):
        return
    rules, contract = turn.rules, employed_on(turn.campaign, company)
    for unit in units:
        if money.can_afford(turn, company, repair_bill(rules, company, contract, unit).due):
            start_repair(turn, company, contract, unit)
    is_track_day = contract and any(plan.date == turn.today for plan in deal_of(contract).plans)
    for person in (person for person in wounded if not (person.healing_since or is_track_day)):
        bill = healing_bill(rules, company, contract, person)
        if money.can_afford(turn, company, bill.due):
            pay(turn, company, contract, bill)
            person.healing_since = turn.today


def finish_work(turn: Turn, company: Company) -> None:
    """On the 1st, and in part before a month's second track."""
    if turn.today.day == 1:
        _finish(turn, company, Damage.INOPERABLE, healing=True)
    elif contract := employed_on(turn.campaign, company):
        for plan in deal_of(contract).plans:
            if plan.date == turn.today and (row := turnaround(turn.rules, plan.turnaround)):
                _finish(turn, company, row.choice(Damage, "mended"), healing=row.flag("healing"))


def turnaround(rules: Rules, result: str | None) -> Row | None:
    return next(
        (row for row in rules.column("chaos.repair-time").rows if row.result == result), None
    )


def _finish(turn: Turn, company: Company, worst: Damage, *, healing: bool) -> None:
    for unit in company.units.values():
        if is_in_the_workshop(unit) and unit.state.step <= worst.step:
            unit.set_state(Damage.UNDAMAGED)
            turn.report(f"The {unit.name} is repaired.", company)
    for person in company.people.values() if healing else ():
        if wounds := treated(turn.rules, person):
            person.hits, person.healing_since = person.hits - wounds, None
            left = f"has {counted(person.hits, 'wound')} left" if person.hits else "has recovered"
            turn.report(f"{person.name} {left}.", company)


def work_in_hand(rules: Rules, company: Company, today: date) -> Iterator[tuple[date, str]]:
    first = add_months(today.replace(day=1), 1)
    if names := [unit.name for unit in company.units.values() if is_in_the_workshop(unit)]:
        yield first, f"Out of the workshop: {', '.join(names)}"
    for person in company.people.values():
        if wounds := treated(rules, person):
            yield first, f"{person.name} recovers from {counted(wounds, 'wound')}"


class Repair(Arguments):
    unit: Annotated[str, Positional()]
    hold: bool = Field(default=False, description="Leave it unrepaired, until you say otherwise.")


def repair(turn: Turn, company: Company, arguments: Repair) -> None:
    """Pay for a repair that was left, such as a wreck’s. It is finished on the 1st."""
    key = company.find_unit(arguments.unit)
    unit, contract = company.units[key], employed_on(turn.campaign, company)
    if unit.state is Damage.DESTROYED:
        fix = Message("Strike it off with {}.", Command("unit.sell", key))
        raise KitgenError(f"The {unit.name} is truly destroyed.", fix)
    if not needs_repair(unit):
        cause = "is paid for already" if unit.state.step else "is undamaged"
        raise KitgenError(f"The {unit.name} {cause}.", "Choose another unit.")
    if arguments.hold:
        unit.repair_held = True
        turn.report(f"The {unit.name} is left as it is.", company)
        return
    bill = repair_bill(turn.rules, company, contract, unit)
    money.require_points(turn, company, bill.due, f"Repairing the {unit.name}")
    start_repair(turn, company, contract, unit)
