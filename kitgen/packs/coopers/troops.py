"""Troop units: their category, grade and upkeep, and the commands that change them."""

from collections.abc import Callable
from decimal import Decimal
from typing import Annotated

from pydantic import Field

from kitgen.engine.turn import Turn
from kitgen.model.arguments import Arguments, Positional, Shown
from kitgen.model.company import Company, names_of
from kitgen.model.errors import KitgenError
from kitgen.model.fields import Name
from kitgen.model.messages import Message
from kitgen.model.names import find, new_id
from kitgen.model.people import Person, Role
from kitgen.model.units import Unit
from kitgen.model.wording import counted
from kitgen.model.working import MoneyLine
from kitgen.packs.base.game import Game
from kitgen.packs.base.money.costs import maintenance
from kitgen.packs.base.roster.crews import FOOT, crew_for, full_strength
from kitgen.packs.base.roster.personnel import roll_name
from kitgen.packs.base.roster.skills import level_of, starting_skills
from kitgen.packs.base.roster.unit_commands import AssignUnit
from kitgen.packs.coopers.reputation import require_between_missions
from kitgen.packs.coopers.state import (
    CR,
    Category,
    Credits,
    Grade,
    Posting,
    Stage,
    cr,
    in_cbills,
    share,
    spend,
    standing_of,
    troop_of,
    vehicle_of,
)
from kitgen.rules.rulebook import Rules

NOT_FROM_THE_ARMY = (Category.COMMAND, Category.ENGINEERING, Category.MEDICAL)
_ROLES = {
    Category.INFANTRY: Role.INFANTRY,
    Category.TANK_CREW: Role.MECHWARRIOR,
    Category.VEHICLE_CREW: Role.VEHICLE_CREW,
    Category.ARTILLERY: Role.VEHICLE_CREW,
    Category.COMMAND: Role.MECHWARRIOR,
    Category.MEDICAL: Role.DOCTOR,
    Category.ENGINEERING: Role.TECH,
}
_BY_ROLE = {
    Role.INFANTRY: Category.INFANTRY,
    Role.BATTLE_ARMOR: Category.INFANTRY,
    Role.DOCTOR: Category.MEDICAL,
    Role.TECH: Category.ENGINEERING,
    Role.ADMIN: Category.COMMAND,
}
_SIMILAR = (
    {Category.INFANTRY, Category.COMMAND},
    {Category.TANK_CREW, Category.VEHICLE_CREW},
)


def troops_of(company: Company) -> dict[str, Person]:
    return {key: p for key, p in company.people.items() if p.role is not Role.DEPENDENT}


def category_of(person: Person) -> Category:
    return troop_of(person).category or _BY_ROLE.get(person.role, Category.TANK_CREW)


def category_name(rules: Rules, category: Category) -> str:
    return rules.row("coopers.categories", category).label


def grade_of(rules: Rules, person: Person) -> Grade:
    return Grade.UNTRAINED.shifted(level_of(rules, person).step - Grade.UNTRAINED.level.step)


def described(rules: Rules, category: Category, grade: Grade) -> str:
    return f"{grade.label} {category_name(rules, category).lower()}"


def market_price(rules: Rules, category: Category, grade: Grade) -> int:
    return rules.row("coopers.categories", category).integer(grade)


def fee_of(rules: Rules, person: Person) -> int:
    fee = troop_of(person).fee
    return market_price(rules, category_of(person), grade_of(rules, person)) if fee is None else fee


def upkeep_of(rules: Rules, person: Person) -> int:
    return share(fee_of(rules, person), int(rules.option("troop-upkeep")))


def salary(rules: Rules, person: Person) -> Decimal:
    """Upkeep is all that a TU is paid, whatever its roles."""
    return in_cbills(rules, 0 if person.role is Role.DEPENDENT else upkeep_of(rules, person))


def job_title(rules: Rules, person: Person) -> str:
    return described(rules, category_of(person), grade_of(rules, person))


def running_costs(rules: Rules, company: Company) -> list[MoneyLine]:
    """`coopers.upkeep` stands in for salaries, and so for the overhead on them."""
    troops = troops_of(company).values()
    total = in_cbills(rules, sum(upkeep_of(rules, person) for person in troops))
    upkeep = MoneyLine(label="Upkeep", amount=total, working=counted(len(troops), "TU"))
    return [upkeep, maintenance(rules, company)]


def find_troop(company: Company, typed: str) -> str:
    """By its own name, or by its vehicle's."""
    names = {key: names_of(person) for key, person in troops_of(company).items()}
    for key, unit in company.units.items():
        if unit.pilot in names:
            if key == typed:
                return unit.pilot
            names[unit.pilot] += [key, unit.name]
    return find(typed, names, "troop unit")


def _take_up(rules: Rules, person: Person, category: Category, grade: Grade) -> None:
    troop_of(person).category, person.role = category, _ROLES[category]
    person.crew = full_strength(rules, FOOT) if category is Category.INFANTRY else 1
    person.function = None
    if person.role.fights:
        person.skill = None
        Game.of(rules).train(person, starting_skills(rules, grade.level))
    else:
        person.skill, person.gunnery, person.piloting = grade.level, None, None


def enlist(
    rules: Rules, company: Company, name: str, category: Category, grade: Grade, fee: int
) -> str:
    person = Person(name=name, role=_ROLES[category])
    _take_up(rules, person, category, grade)
    troop_of(person).fee = fee
    key = new_id(name, company.people)
    company.people[key] = person
    seat_the_idle(company)
    return key


def crew_wanted(unit: Unit) -> Category:
    return Category.INFANTRY if unit.kind.is_troops else vehicle_of(unit).crew


def may_crew(person: Person, unit: Unit) -> bool:
    """A command TU may lead from any AFV."""
    category, wanted = category_of(person), crew_wanted(unit)
    leads = (category, wanted) == (Category.COMMAND, Category.TANK_CREW)
    return person.role.fights and (category is wanted or leads)


def seat_the_idle(company: Company) -> None:
    seated = {unit.pilot for unit in company.units.values()}
    for unit in company.active_units.values():
        if unit.pilot is None and not vehicle_of(unit).advert:
            idle = (k for k, p in company.people.items() if k not in seated and may_crew(p, unit))
            if key := next(idle, None):
                unit.pilot, company.people[key].role = key, crew_for(unit)
                seated.add(key)


def assign(
    usual: Callable[[Turn, Company, AssignUnit], None],
    turn: Turn,
    company: Company,
    arguments: AssignUnit,
) -> None:
    """A TU's category says what it may crew, so a tank crew takes a 'Mech or a tank alike."""
    unit = company.units[company.find_unit(arguments.unit)]
    if arguments.pilot and arguments.pilot.lower() != "none":
        key = company.find_person(arguments.pilot)
        moves = [(company.people[key], unit)]
        if arguments.swap and (old := company.unit_of(key)) and (other := company.pilot_of(unit)):
            moves.append((other, old))
        for person, seat in (move for move in moves if move[0].role.fights):
            if not may_crew(person, seat):
                turn.forbid(
                    company,
                    f"The {seat.name} needs a TU of the category {crew_wanted(seat)}, and "
                    f"{person.name} serves as {category_of(person)} (coopers.role-change).",
                    Message("See {troop.reassign}."),
                )
            troop_of(person).category, person.role = category_of(person), crew_for(seat)
    usual(turn, company, arguments)


class Hire(Arguments):
    category: Annotated[Category, Positional()]
    grade: Grade = Field(default=Grade.REGULAR, description="Better troops come from the wire.")
    count: Annotated[int, Field(ge=1, le=50)] = 1
    name: Name | None = Field(default=None, description="Default: a rolled one.")
    price: Annotated[Credits | None, CR] = Field(default=None, description="Default: the list’s.")


def hire(turn: Turn, company: Company, arguments: Hire) -> None:
    """Hire Regular or Untrained troops at the market price."""
    rules, what = turn.rules, described(turn.rules, arguments.category, arguments.grade)
    if arguments.grade.step > Grade.REGULAR.step:
        cause = "Veterans and Elites are hired only by sealed bid (coopers.wire)."
        turn.forbid(company, cause, Message("See {wire.list}."))
    if standing_of(company).stage is Stage.ARRIVAL and arguments.category in NOT_FROM_THE_ARMY:
        cause = f"On arrival the army parts with no {arguments.category} troops (coopers.setup)."
        turn.forbid(company, cause, "Hire them once the campaign has opened.")
    price = (
        market_price(rules, arguments.category, arguments.grade)
        if arguments.price is None
        else arguments.price
    )
    spend(turn, company, price * arguments.count, "hiring", f"Hiring {arguments.count} × {what}")
    for _ in range(arguments.count):
        name = arguments.name or roll_name(
            turn, company, f"{company.id}.tu-{len(company.people) + 1}"
        )
        key = enlist(rules, company, name, arguments.category, arguments.grade, price)
        turn.report(f"{name} ({key}) joins as {what}, for {cr(price)}.", company)


class Reassign(Arguments):
    person: Annotated[str, Positional()]
    category: Annotated[Category, Positional()]


def reassign(turn: Turn, company: Company, arguments: Reassign) -> None:
    """Move a TU to another category, at the cost of one grade or two."""
    rules, key = turn.rules, find_troop(company, arguments.person)
    person = company.people[key]
    troop, now, grade = troop_of(person), category_of(person), grade_of(rules, person)
    if arguments.category is now:
        raise KitgenError(f"{person.name} serves as {now} already.")
    troop.fee = fee_of(rules, person)
    home = troop.hired_as or Posting(
        category=now, grade=grade, gunnery=person.gunnery, piloting=person.piloting
    )
    # Promotions earned away from home count there too.
    full = max(grade.shifted(home.grades_lost), home.grade, key=lambda each: each.step)
    if arguments.category is home.category:
        _take_up(rules, person, arguments.category, full)
        if full is home.grade and home.gunnery is not None and person.role.fights:
            person.gunnery, person.piloting = home.gunnery, home.piloting
        troop.hired_as = None
    else:
        kinship = "similar" if {home.category, arguments.category} in _SIMILAR else "unrelated"
        lowered = full.shifted(-rules.integer("coopers.troops", kinship))
        _take_up(rules, person, arguments.category, lowered)
        troop.hired_as, home.grades_lost = home, full.step - lowered.step
    for unit in company.units.values():
        if unit.pilot == key and may_crew(person, unit):
            person.role = crew_for(unit)
        elif unit.pilot == key:
            unit.pilot = None
        if unit.repair and unit.repair.tech == key:
            unit.pause_work(turn.today)
    what = described(rules, arguments.category, grade_of(rules, person))
    turn.report(f"{person.name} now serves as {what}.", company)


class Amalgamate(Arguments):
    person: Annotated[str, Positional()]
    other: Annotated[str, Positional(), Shown("PERSON")]


def amalgamate(turn: Turn, company: Company, arguments: Amalgamate) -> None:
    """Pool the experience of two TUs of one category."""
    one, other = (
        company.people[find_troop(company, t)] for t in (arguments.person, arguments.other)
    )
    if one is other:
        raise KitgenError(f"That names {one.name} twice.", "Name two TUs.")
    require_between_missions(turn, company, "coopers.amalgamation")
    if category_of(one) is not category_of(other):
        turn.forbid(
            company,
            f"Only TUs of one category pool experience (coopers.amalgamation). {one.name} is "
            f"{category_of(one)}, and {other.name} is {category_of(other)}.",
        )
    pool, loss = one.xp + other.xp, turn.rules.integer("coopers.troops", "pooling")
    if pool < loss:
        turn.forbid(
            company, f"Pooling costs {loss} XP (coopers.amalgamation), and they have {pool}."
        )
    one.xp = other.xp = max(0, pool - loss) // 2
    turn.report(f"{one.name} and {other.name} now have {one.xp} XP each.", company)
