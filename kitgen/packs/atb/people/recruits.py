"""Rolling up a new person, dependents, and the list on which recruits wait to be hired."""

from collections.abc import Iterable
from datetime import date, timedelta
from decimal import ROUND_HALF_UP, Decimal

from kitgen.engine.turn import Turn
from kitgen.model.company import Company
from kitgen.model.contract import Quality, Stage
from kitgen.model.dates import add_months
from kitgen.model.money import percent_of
from kitgen.model.names import new_id
from kitgen.model.people import WORST_SKILL, AdminFunction, Level, Person, Role
from kitgen.model.staffing import Recruit
from kitgen.model.units import Machine, Weight
from kitgen.model.wording import counted
from kitgen.model.working import Modifier
from kitgen.packs.atb.field.battle_armor import empty_suits
from kitgen.packs.atb.points import Personnel
from kitgen.packs.base.game import Game
from kitgen.packs.base.roster.abilities import roll_ability
from kitgen.packs.base.roster.crews import roll_platoon, vehicle_crew
from kitgen.packs.base.roster.personnel import roll_name
from kitgen.packs.base.roster.skills import admin_for, job_title, level_of, starting_skills
from kitgen.packs.base.universe.battle_armor import usual_suit
from kitgen.packs.base.universe.factions import dated_label
from kitgen.packs.base.universe.machines import VEHICLES, roll_model
from kitgen.rules.rulebook import Rules
from kitgen.rules.tables import Row

CUSTOM_NOTE = "Custom: may be refitted freely with the era’s equipment."


def roll_person(
    turn: Turn, company: Company, subject: str, role: Role, plus: Iterable[Modifier] = ()
) -> Person:
    level = turn.roll("company.skill-level", subject, plus=plus).row.choice(Level)
    person = Person(name=roll_name(turn, company, subject), role=role)
    person.born = roll_birth(turn, subject, level)
    if not role.fights:
        person.skill = level
        return person
    usual = Game.of(turn.rules).skill_fields(starting_skills(turn.rules, level))
    for skill, number in usual.items():
        setattr(person, skill, _varied(turn, f"{subject}.{skill}", number))
    return person


def roll_birth(turn: Turn, subject: str, level: str) -> int:
    dice = turn.rules.row("recruit.age", level).text("years")
    return turn.today.year - turn.throw("recruit.age", subject, dice)


def roll_starting_abilities(turn: Turn, subject: str, person: Person) -> None:
    level = level_of(turn.rules, person)
    count = turn.rules.integer("company.bonus-abilities", level)
    if turn.rules.is_on("native-abilities"):
        count += turn.roll("company.native-abilities", subject, {"level": level}).row.integer()
    for _ in range(count):
        roll_ability(turn, subject, person)


def roll_officer_skill(turn: Turn, subject: str, person: Person) -> str:
    rolled = turn.roll("company.officer-skill-roll", subject)
    if rolled.result not in ("leadership", "tactics", "strategy", "negotiation"):
        turn.report(f"{person.name} gains {rolled.describe()}. Apply it by hand.")
    else:
        most = turn.rules.integer("xp.other-costs", "officer-most")
        setattr(person, rolled.result, min(most, getattr(person, rolled.result) + 1))
    return rolled.label


def _varied(turn: Turn, subject: str, number: int) -> int:
    if not turn.rules.is_on("skill-variation"):
        return number
    change = turn.roll("skill.variation", subject).row.integer("change")
    return min(max(number + change, 0), WORST_SKILL)


NOBODY = "none"
WEEK = timedelta(days=7)


def add_dependents(turn: Turn, company: Company, subject: str, count: int) -> None:
    for number in range(1, count + 1):
        slot = f"{subject}.dependent-{number}"
        person = Person(name=roll_name(turn, company, slot), role=Role.DEPENDENT)
        person.born = roll_birth(turn, slot, Role.DEPENDENT)
        company.people[new_id(person.name, company.people)] = person
    if count:
        turn.report(f"The company takes in {counted(count, 'dependent')}.", company)


def dependents_of(company: Company) -> list[str]:
    return [key for key, person in company.people.items() if person.role is Role.DEPENDENT]


def roll_dependents(turn: Turn, company: Company) -> None:
    """`dependents.roll`. Those with the least XP are the first to go."""
    percent = turn.roll("dependents.roll", company.id, {"rating": company.rating}).row.number()
    heads = Decimal(sum(person.crew for person in company.people.values()))
    change = int(percent_of(heads, percent).to_integral_value(ROUND_HALF_UP))
    add_dependents(turn, company, company.id, max(change, 0))
    unplayed = (key for key in dependents_of(company) if not company.people[key].player)
    leavers = sorted(unplayed, key=lambda key: company.people[key].xp)[: max(-change, 0)]
    for key in leavers:
        del company.people[key]
    if leavers:
        turn.report(f"The company parts with {counted(len(leavers), 'dependent')}.", company)


def offer_person(
    turn: Turn, company: Company, person: Person, taken: str | None, brings: Machine | None = None
) -> str:
    """Put someone on the list for a week, and return their id there.

    A captive has a note of where they were `taken`.
    """
    recruit = Recruit(
        person=person,
        unit=brings,
        captive=taken is not None,
        note=taken or "",
        lapses=turn.today + WEEK,
    )
    return put_on_list(turn, company, recruit)


def offer_recruit(turn: Turn, company: Company, subject: str, role: Role) -> str:
    """Roll someone up who waits at least a week. Returns their id on the list."""
    return put_on_list(turn, company, roll_recruit(turn, company, subject, role, turn.today + WEEK))


def roll_applicant(turn: Turn, company: Company, subject: str, lapses: date) -> str | None:
    """Whoever `recruit.type` brings, if anyone. Returns their id on the list."""
    role = roll_role(turn, company, subject)
    if role == NOBODY:
        return None
    if role == Role.INFANTRY and empty_suits(company):
        role = Role.BATTLE_ARMOR
    return put_on_list(turn, company, roll_recruit(turn, company, subject, Role(role), lapses))


def waiting_until(turn: Turn, printed: date) -> date:
    """`advance` always stops on the 1st. Unattended, the company has its look every Monday."""
    if turn.rules.option("recruits-wait") == "week" or turn.unattended:
        return printed
    return max(printed, add_months(turn.today.replace(day=1), 1))


def put_on_list(turn: Turn, company: Company, recruit: Recruit) -> str:
    recruits = company.staffing.recruits
    key = new_id(recruit.person.name, {*recruits, *company.people})
    recruits[key] = recruit
    recruit.lapses = waiting_until(turn, recruit.lapses)
    turn.report(f"{recruit.person.name} asks to join: {describe(turn.rules, recruit)}.", company)
    return key


def describe(rules: Rules, recruit: Recruit) -> str:
    person = recruit.person
    brings = recruit.unit and person.role is not Role.INFANTRY
    machine = f", with a {recruit.unit.name}" if recruit.unit and brings else ""
    return f"{job_title(rules, person)}{machine}"


def roll_role(turn: Turn, company: Company, subject: str, barred: tuple[str, ...] = ()) -> str:
    """`recruit.type`: a role, or `none`."""
    rolled = turn.roll("recruit.type", subject, reroll=lambda row: row.result in barred)
    return _first_if_fielded(company, rolled.row)


def roll_recruit(turn: Turn, company: Company, subject: str, role: Role, lapses: date) -> Recruit:
    rules = turn.rules
    person = roll_person(turn, company, subject, role, _hard_to_find(turn, company))
    recruit = Recruit(person=person, lapses=lapses)
    if role is Role.TECH:
        trade = _first_if_fielded(company, turn.roll("recruit.tech-type", subject).row)
        person.trade = rules.table("recruit.tech-type").label(trade)
    elif role is Role.INFANTRY:
        recruit.unit, person.crew = roll_platoon(turn, subject)
    elif role is Role.BATTLE_ARMOR:
        person.crew = empty_suits(company) or usual_suit(rules, None).integer("suits")
    elif role is Role.MECHWARRIOR:
        roll_starting_abilities(turn, subject, person)
        _roll_own_unit(turn, subject, recruit, _roll_origin(turn, subject, recruit))
        if not Personnel.of(rules).recruits_bring_mechs:
            recruit.unit, recruit.custom = None, False
    elif role is Role.VEHICLE_CREW:
        _roll_own_unit(turn, subject, recruit, VEHICLES)
        if recruit.unit:
            person.crew = vehicle_crew(rules, recruit.unit)
        else:
            dice = rules.row("recruit.terms", "crew").text()
            person.crew = turn.throw("recruit.crew", subject, dice)
    return recruit


def is_on_contract(turn: Turn, company: Company) -> bool:
    return any(turn.campaign.contracts_of(company, Stage.ACTIVE, standing=True))


def _first_if_fielded(company: Company, row: Row) -> str:
    kind = row.text("fields", "")
    if kind and all(unit.kind != kind for unit in company.active_units.values()):
        return row.text("otherwise")
    return row.result


def _hard_to_find(turn: Turn, company: Company) -> list[Modifier]:
    """`recruit.skill`."""
    if not is_on_contract(turn, company):
        return []
    admin = admin_for(turn.rules, company, AdminFunction.HUMAN_RESOURCES)
    level = level_of(turn.rules, admin) if admin else None
    label = f"On contract, {level.label if level else 'no'} Human Resources admin"
    return [Modifier(label=label, value=turn.rules.integer("recruit.skill", level or NOBODY))]


def _roll_origin(turn: Turn, subject: str, recruit: Recruit) -> str:
    """`recruit.origin`. Returns the family of unit tables."""
    family = "periphery"
    if not turn.rules.is_on("origins"):
        return family
    origin = turn.roll("company.origin", subject).row
    homeland = dated_label(turn.rules, origin.result, origin.label, turn.today.year)
    recruit.person.origin = origin.text("recruit", homeland)
    recruit.person.clan = origin.result == "clans"
    recruit.custom = origin.flag("custom")
    return origin.text("units", family)


def _roll_own_unit(turn: Turn, subject: str, recruit: Recruit, family: str) -> None:
    weight = turn.roll("recruit.unit", subject).row
    if weight.result == NOBODY:
        recruit.custom = False
        return
    quality = turn.roll("company.random-mech", f"{subject}.quality", {"roll": "quality"}).row
    recruit.unit = roll_model(turn, subject, family, weight.choice(Weight), quality.choice(Quality))
