"""What must follow when someone joins, takes a commission or leaves the roster."""

from kitgen.engine.turn import Turn
from kitgen.model.company import Company
from kitgen.model.names import new_id
from kitgen.model.people import Person, Role
from kitgen.model.wording import cbills
from kitgen.packs.base.money.costs import salary
from kitgen.packs.base.points import Roster
from kitgen.packs.base.roster.skills import (
    emptiest_function,
    highest_rank,
    job_title,
    level_of,
    ranked_name,
)
from kitgen.packs.base.system import CampaignSystem


def raise_rank(turn: Turn, company: Company, key: str, rank: int) -> None:
    person = company.people[key]
    brings = CampaignSystem.of(turn.rules).promote(turn, company, key, rank)
    gains = f", gaining {brings}" if brings else ""
    person.rank = rank
    turn.report(f"{person.name} is now {ranked_name(turn.rules, person)}{gains}.", company)


def appoint_commander(turn: Turn, company: Company) -> None:
    (Roster.of(turn.rules).succession or appoint_the_senior)(turn, company)


def appoint_the_senior(turn: Turn, company: Company) -> None:
    """The senior officer, or failing any the best warrior."""
    warriors = {key: person for key, person in company.people.items() if person.role.fights}
    company.commander = max(
        warriors,
        key=lambda key: (
            warriors[key].rank,
            warriors[key].bondsman is None,
            level_of(turn.rules, warriors[key]).step,
        ),
        default=None,
    )
    if company.commander:
        take_command(turn, company, company.commander)


def take_command(turn: Turn, company: Company, key: str) -> None:
    """`company.max-rank`: the commander outranks everyone, so any equal steps down."""
    if own := Roster.of(turn.rules).take_command:
        own(turn, company, key)
        return
    company.commander = key
    leader, top = company.people[key], highest_rank(turn.rules, company)
    if leader.rank < top:
        raise_rank(turn, company, key, top)
    for other in company.people.values():
        if other is not leader:
            other.rank = min(other.rank, leader.rank - 1)
    turn.report(f"{ranked_name(turn.rules, leader)} takes command.", company)


def strike_off(turn: Turn, company: Company, key: str) -> None:
    """Off the roster, with no payout."""
    Roster.of(turn.rules).leaving(company, key)
    role = company.people.pop(key).role
    staffing = company.staffing
    if role is not Role.DEPENDENT:
        staffing.vacancies[role] = staffing.vacancies.get(role, 0) + 1
    staffing.treatments = [found for found in staffing.treatments if found.person != key]
    for unit in company.units.values():
        if unit.pilot == key:
            unit.pilot = None
        if unit.repair and unit.repair.tech == key:
            unit.pause_work(turn.today)
    if company.commander == key:
        appoint_commander(turn, company)


def close_vacancy(company: Company, role: Role) -> None:
    vacancies = company.staffing.vacancies
    if (left := vacancies.pop(role, 0) - 1) > 0:
        vacancies[role] = left


def roll_name(turn: Turn, company: Company, subject: str) -> str:
    # Surnames are how the table tells people apart, so use each once while enough are left.
    taken = {person.name.split()[-1] for person in company.people.values()}
    is_crowded = len(taken) * 2 > len(turn.rules.column("names.family").rows)
    family = turn.roll(
        "names.family", subject, reroll=None if is_crowded else lambda row: row.label in taken
    )
    return f"{turn.roll('names.given', subject).label} {family.label}"


def enrol(turn: Turn, company: Company, person: Person) -> str:
    if person.role is Role.ADMIN:
        person.function = person.function or emptiest_function(company)
    key = new_id(person.name, company.people)
    company.people[key] = person
    close_vacancy(company, person.role)
    pay = salary(turn.rules, person)
    title = job_title(turn.rules, person)
    turn.report(
        f"{person.name} ({key}) joins: {title}{f', at {cbills(pay)} a month' * bool(pay)}.", company
    )
    return key
