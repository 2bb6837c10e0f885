"""Levels, ranks and who holds which post."""

from kitgen.model.company import Company
from kitgen.model.people import AdminFunction, Level, Person, Role
from kitgen.model.working import Modifier
from kitgen.packs.base.game import Game, Skills
from kitgen.packs.base.points import Roster
from kitgen.rules.rulebook import Rules, per_rules


@per_rules
def combat_level(rules: Rules, *skills: int) -> Level:
    """`skill.experience-level`: the mean of the skills' levels, rounded down."""
    steps = [
        rules.row("skill.experience-level", number, skill=skill).choice(Level).step
        for skill, number in zip(Game.of(rules).skills, skills, strict=True)
    ]
    return Level.ULTRA_GREEN.shifted(sum(steps) // len(steps))


def level_of(rules: Rules, person: Person) -> Level:
    if person.role.fights:
        return combat_level(rules, *Game.of(rules).skills_of(person))
    return person.skill or Level.REGULAR


def job_title(rules: Rules, person: Person) -> str:
    """Such as `Veteran MechWarrior`."""
    if person.role is Role.DEPENDENT:
        return person.role.label
    if own := Roster.of(rules).job_title(rules, person):
        return own
    job = f"{person.function.label} admin" if person.function else person.role.label
    heads = f" of {person.crew}" if person.crew > 1 else ""
    also = f" and {second[1].label} {second[0].label}" if (second := second_job(person)) else ""
    return f"{level_of(rules, person).label} {person.trade or job}{heads}{also}"


def second_job(person: Person) -> tuple[Role, Level] | None:
    role = person.second_role
    return (role, person.second_skill or Level.REGULAR) if role else None


@per_rules
def starting_skills(rules: Rules, level: Level) -> Skills:
    row = rules.row("skill.levels", level)
    return tuple(row.integer(name) for name in Game.of(rules).skills)


def staff(rules: Rules, company: Company, role: Role) -> dict[str, Person]:
    """Everyone in a role, the most skilled first."""
    members = [(key, person) for key, person in company.people.items() if person.role is role]
    return dict(sorted(members, key=lambda m: (-level_of(rules, m[1]).step, -m[1].negotiation)))


def admin_for(rules: Rules, company: Company, function: AdminFunction) -> Person | None:
    admins = staff(rules, company, Role.ADMIN).values()
    return next((a for a in admins if (a.function or AdminFunction.COMMAND) is function), None)


def emptiest_function(company: Company) -> AdminFunction:
    filled = [person.function for person in company.people.values()]
    return min(AdminFunction, key=filled.count)


def admin_modifier(rules: Rules, company: Company, function: AdminFunction) -> Modifier:
    admin = admin_for(rules, company, function)
    level = level_of(rules, admin) if admin else None
    return Modifier(
        label=f"{level.label if level else 'No'} {function.label} admin",
        value=rules.integer("company.admin-modifier", level or "none"),
    )


_PLACES = (32, 33, 34, 35, 38)  # of each of our ranks in `names.rank`


def army_title(rules: Rules, army: str, place: int) -> str:
    return rules.row("names.rank", place, army=army).label


def ranked_name(rules: Rules, person: Person) -> str:
    if own := Roster.of(rules).ranked_name(rules, person):
        return own
    if title := person.titles.get(person.rank):
        return f"{title} {person.name}"
    if not person.is_officer:
        return person.name
    if (army := rules.option("rank-names")) != "mercenary":
        place = _PLACES[min(person.rank, len(_PLACES)) - 1]
        return f"{army_title(rules, army, place)} {person.name}"
    return f"{rules.row('company.ranks', person.rank).text('short')} {person.name}"


def crewed_units(company: Company) -> int:
    return sum(unit.pilot is not None for unit in company.units.values())


def highest_rank(rules: Rules, company: Company) -> int:
    own = Roster.of(rules).highest_rank
    return own(rules, company) if own else rules.integer("company.max-rank", crewed_units(company))


def officer_limit(rules: Rules, company: Company) -> int:
    warriors = sum(person.role.fights for person in company.people.values())
    usual = warriors // rules.integer("officer.skills", "warriors-per-officer")
    return Roster.of(rules).officer_limit(company, usual)


def credit_tasks(rules: Rules, person: Person, tasks: int) -> None:
    award = rules.row("xp.awards", "tasks")
    earned, person.tasks = divmod(person.tasks + tasks, award.integer("per"))
    person.xp += earned * award.integer()
