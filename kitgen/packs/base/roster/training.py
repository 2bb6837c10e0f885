"""`xp.spending`: what XP buys, and what a new level brings."""

from typing import Annotated, NamedTuple

from pydantic import Field

from kitgen.engine.turn import Turn
from kitgen.model.arguments import Arguments, Positional
from kitgen.model.company import Company
from kitgen.model.errors import KitgenError
from kitgen.model.fields import Name
from kitgen.model.messages import Message, drop
from kitgen.model.names import find, slug, suggest
from kitgen.model.people import WORST_SKILL, Level, Person, Role
from kitgen.model.wording import listed
from kitgen.packs.base.game import Game
from kitgen.packs.base.roster.abilities import (
    ability_cost,
    ability_names,
    grant,
    need_to_buy,
    roll_ability,
    suits,
)
from kitgen.packs.base.roster.personnel import close_vacancy
from kitgen.packs.base.roster.skills import emptiest_function, level_of
from kitgen.packs.base.system import CampaignSystem
from kitgen.rules.rulebook import Rules

_OFFICER_SKILLS = ("leadership", "tactics", "strategy")
_CAREERS = tuple(role for role in Role if not role.is_troops and role is not Role.DEPENDENT)
_ONE_WEAPON = "that-weapon"


class Course(NamedTuple):
    label: str
    xp: int


def courses(rules: Rules, person: Person) -> dict[str, Course]:
    """Everything that a person could buy next, whether or not they have the XP."""
    if person.role is Role.DEPENDENT:
        return {role: Course(role.label, _career_cost(rules, role)) for role in _CAREERS}
    offered = _main_courses(rules, person)
    for skill in _OFFICER_SKILLS if person.is_officer else ():
        if (held := getattr(person, skill)) < rules.integer("xp.other-costs", "officer-most"):
            cost = held * rules.integer("xp.other-costs", "officer-each")
            first = rules.integer("xp.other-costs", "officer-first")
            offered[skill] = Course(f"{skill.title()} {held + 1}", cost or first)
    if person.negotiation < len(rules.column("xp.negotiation").rows):
        point = person.negotiation + 1
        offered["negotiation"] = Course(
            f"Negotiation {point}", rules.integer("xp.negotiation", point)
        )
    if person.role.fights:
        offered["edge"] = Course(f"Edge {person.edge + 1}", rules.integer("xp.other-costs", "edge"))
    for key, label in ability_names(rules).items() if person.role is Role.MECHWARRIOR else ():
        if (price := ability_cost(rules, person, key)) is not None:
            offered[key] = Course(label, price)
    return offered


def _combat_skills(rules: Rules) -> dict[str, str]:
    """Each one's field, by the name under which it is bought."""
    game = Game.of(rules)
    return dict(zip(map(slug, game.skill_names), game.skills, strict=True))


def _main_courses(rules: Rules, person: Person) -> dict[str, Course]:
    if person.role.fights:
        return {
            slug(name): Course(f"{name} {number - 1}", rules.integer("xp.costs", number - 1))
            for name, number in zip(Game.of(rules).skill_names, person.skills, strict=False)
            if number
        }
    if person.skill in (None, Level.ELITE):
        return {}
    level = level_of(rules, person).shifted(1)
    return {"skill": Course(f"{level.label} skill", rules.integer("xp.support-costs", level))}


def _career_cost(rules: Rules, role: Role) -> int:
    if role.fights:
        return rules.integer("xp.costs", WORST_SKILL) * len(Game.of(rules).skills)
    return rules.integer("xp.support-costs", Level.GREEN)


class Train(Arguments):
    person: Annotated[str, Positional()]
    subject: Annotated[str, Positional()]
    weapon: Name | None = Field(default=None, description="For a Single Weapon Specialist.")


def train(turn: Turn, company: Company, arguments: Train) -> None:
    """Spend XP on a skill, Edge, an ability or a dependent's new job. {person.show} has prices."""
    rules, key = turn.rules, company.find_person(arguments.person)
    person = company.people[key]
    offered = courses(rules, person)
    subject = _find_subject(rules, person, arguments.subject, offered)
    course = offered[subject]
    if (need_to_buy(rules, subject) == _ONE_WEAPON) != bool(arguments.weapon):
        fix = drop("weapon") if arguments.weapon else Message("Add {weapon}, as in {weapon=PPC}.")
        raise KitgenError("A Single Weapon Specialist, and nobody else, names a weapon.", fix)
    if arguments.weapon:
        course = Course(f"{course.label} ({arguments.weapon})", course.xp)
    if person.xp < course.xp:
        cause = (
            f"{course.label} costs {course.xp} XP, and {person.name} has {person.xp} (xp.costs)."
        )
        turn.forbid(company, cause)
    if need := need_to_buy(rules, subject):
        _check_machine(turn, company, key, course.label, need)
    _report(turn, company, person, _learn(turn, company, key, subject, course))


def _find_subject(rules: Rules, person: Person, typed: str, offered: dict[str, Course]) -> str:
    abilities = ability_names(rules)
    every = {*_combat_skills(rules), *_OFFICER_SKILLS, *abilities, "skill", "negotiation", "edge"}
    if slug(typed) in every - set(offered):
        raise KitgenError(
            f"{person.name} cannot buy {abilities.get(slug(typed), typed)} (xp.costs). It is for "
            "others, needs an earlier ability, is not for sale, or can go no higher.",
            suggest("", offered),
        )
    return find(typed, list(offered), "training called")


def _check_machine(turn: Turn, company: Company, key: str, ability: str, need: str) -> None:
    unit = company.unit_of(key)
    fits = unit is not None and suits(turn.rules, ability, unit)
    if unit and fits is None:
        turn.warn(f"The {unit.name} lists no weapons. Check that it suits {ability}.")
    elif not fits:
        row = turn.rules.column("company.ability-needs").get(need)
        wanted = listed(row.words("weapons"), "or") if row else "that weapon"
        if row and not wanted:
            wanted = f"a walk of {row.text('walk')}" if "walk" in row.values else row.label.lower()
        turn.forbid(
            company,
            f"{ability} needs a ’Mech with {wanted} (company.abilities).",
            Message("{unit.set} corrects a unit’s record."),
        )


def spend_xp(turn: Turn, company: Company) -> None:
    """Main skills only, saving up for a step that is too dear."""
    if not (turn.unattended or turn.rules.is_on("auto-xp")):
        return
    for key, person in company.people.items():
        gains: list[str] = []
        while person.xp and (turn.unattended or not person.player):
            offered = _main_courses(turn.rules, person)
            lags = person.role.fights and person.skills[-1] - person.skills[0] >= 2
            subject = "piloting" if lags else next(iter(offered), None)
            if subject is None or offered[subject].xp > person.xp:
                break
            gains += _learn(turn, company, key, subject, offered[subject])
        _report(turn, company, person, gains)


def _report(turn: Turn, company: Company, person: Person, gains: list[str]) -> None:
    if gains:
        turn.report(f"{person.name} gains {listed(gains)}, with {person.xp} XP left.", company)


def _learn(turn: Turn, company: Company, key: str, subject: str, course: Course) -> list[str]:
    """Returns what was gained, in words."""
    rules, person = turn.rules, company.people[key]
    person.xp = max(0, person.xp - course.xp)
    if person.role is Role.DEPENDENT:
        _take_up(rules, company, person, Role(subject))
        return [f"a post as {course.label}"]
    before = level_of(rules, person)
    if person.role.fights and (skill := _combat_skills(rules).get(subject)):
        setattr(person, skill, getattr(person, skill) - 1)
    elif subject in (*_OFFICER_SKILLS, "negotiation", "edge"):
        setattr(person, subject, getattr(person, subject) + 1)
    elif subject == "skill":
        person.skill = before.shifted(1)
    else:
        grant(rules, person, course.label)
    level = level_of(rules, person)
    return [course.label, *(_level_up(turn, company, key, level) if level is not before else ())]


def _level_up(turn: Turn, company: Company, key: str, level: Level) -> list[str]:
    """`xp.level-up`."""
    person, row = company.people[key], turn.rules.row("xp.level-up", level)
    gains = [f"the level of {level.label}"] if person.role.fights else []
    for _ in range(row.integer("abilities") if person.role is Role.MECHWARRIOR else 0):
        gains.append(roll_ability(turn, f"{company.id}.{key}", person))
    if more := CampaignSystem.of(turn.rules).level_up(turn.rules, company, person):
        gains.append(more)
    return gains


def _take_up(rules: Rules, company: Company, person: Person, role: Role) -> None:
    person.role = role
    if role.fights:
        person.skill, game = None, Game.of(rules)
        game.train(person, (WORST_SKILL,) * len(game.skills))
    else:
        person.skill = Level.GREEN
        person.function = emptiest_function(company) if role is Role.ADMIN else None
    CampaignSystem.of(rules).welcome(rules, company, person, None, founder=False)
    close_vacancy(company, role)
