"""Rolling up a new person."""

from collections.abc import Iterable

from kitgen.engine.turn import Turn
from kitgen.model.company import Company
from kitgen.model.people import WORST_SKILL, Level, Person, Role
from kitgen.model.working import Modifier
from kitgen.packs.base.roster.abilities import roll_ability
from kitgen.packs.base.roster.personnel import roll_name
from kitgen.packs.base.roster.skills import level_of, starting_skills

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
    person.gunnery, person.piloting = (
        _varied(turn, f"{subject}.{skill}", number)
        for skill, number in zip(
            ("gunnery", "piloting"), starting_skills(turn.rules, level), strict=True
        )
    )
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
