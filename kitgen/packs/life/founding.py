"""Life paths for a company's first warriors and for newcomers, and reading anyone's back."""

from collections.abc import Mapping, Sequence
from typing import Annotated

from pydantic import Field

from kitgen.engine.turn import Turn
from kitgen.model.arguments import Arguments, Positional, Shown
from kitgen.model.company import Company, names_of
from kitgen.model.errors import KitgenError
from kitgen.model.fields import Name
from kitgen.model.messages import Command, Message
from kitgen.model.names import find, title
from kitgen.model.people import Age, Person, Role
from kitgen.model.wording import cbills, listed
from kitgen.model.working import total_amount
from kitgen.packs.atb.people.hiring import hiring_costs
from kitgen.packs.atb.people.recruits import (
    offer_person,
    roll_officer_skill,
    roll_starting_abilities,
)
from kitgen.packs.base.roster.enlisting import receive_unit
from kitgen.packs.base.roster.personnel import appoint_commander, enrol
from kitgen.packs.base.system import CampaignSystem
from kitgen.packs.life.paths import (
    CombatSkill,
    Given,
    Growing,
    mustering,
    roll_mech,
    roll_warrior,
    take_skills,
)
from kitgen.packs.life.state import Life, founders_of, life_of
from kitgen.views.listing import Facts
from kitgen.views.request import Request

COMMANDER, OFFICER = "commander", "officer"
LATER_WARRIORS = Message("{person.roll} rolls a life path for a new warrior.")


def roll_founder(turn: Turn, company: Company, subject: str) -> Person:
    person, life = roll_warrior(turn, company, subject, Given())
    life.founder = len(founders_of(company)) + 1
    return person


def outfit_founders(turn: Turn, company: Company, warriors: dict[str, str]) -> None:
    lives = founders_of(company)
    posts = posts_for(by_precedence(lives)[: turn.rules.integer("company.personnel", "officers")])
    for key, life in lives.items():
        outfit(turn, company, key, warriors[key], life, posts.get(key, ""))
    if posts:
        turn.report(
            Message(
                "{} To choose others, run {company.officers} today.", describe_posts(company, posts)
            ),
            company,
        )


def by_precedence(lives: Mapping[str, Life]) -> list[str]:
    """Academies, then OCS, then the best skills, then the order of rolling."""

    def precedence(key: str) -> tuple[int, int, int]:
        life = lives[key]
        skills = life.path[-1].gunnery + life.path[-1].piloting
        return -life.education.step * life.education.makes_officers, skills, life.founder

    return sorted(lives, key=precedence)


def posts_for(officers: Sequence[str]) -> dict[str, str]:
    return {key: OFFICER if place else COMMANDER for place, key in enumerate(officers)}


def describe_posts(company: Company, posts: Mapping[str, str]) -> str:
    first, *others = (company.people[key].name for key in posts)
    return f"{first} commands" + (f", with {listed(others)} as officers." if others else ".")


def outfit(turn: Turn, company: Company, key: str, subject: str, life: Life, post: str) -> None:
    growing, life.post = mustering(turn, subject, life), post
    if post:
        effects = growing.apply(turn.rules.row("life.officers", post), post)
        skill_rolls = turn.rules.row("company.officers", post).integer("skill-rolls")
        commission(growing, company.people[key], effects, skill_rolls)
    if post == COMMANDER:
        company.commander = key
    saddle(growing, company, key)


def commission(growing: Growing, person: Person, effects: list[str], skill_rolls: int) -> None:
    learnt = [roll_officer_skill(growing.turn, growing.subject, person) for _ in range(skill_rolls)]
    growing.note("Post", None, title(growing.life.post), *effects, *(f"{s} +1" for s in learnt))
    person.rank = 1


def saddle(growing: Growing, company: Company, key: str, *, barred: tuple[str, ...] = ()) -> None:
    """The final skills, the abilities that they earn, and a 'Mech."""
    turn, person = growing.turn, company.people[key]
    take_skills(person, growing.life)
    roll_starting_abilities(turn, growing.subject, person)
    if mech := roll_mech(growing, barred=barred):
        company.units[receive_unit(turn, company, mech)].pilot = key


def explain_missing_paths(turn: Turn, company: Company) -> None:
    """For a roster, or a company that is older than the pack."""
    if not founders_of(company):
        turn.report(f"The company’s warriors stay as they are. {LATER_WARRIORS}", company)


_SECOND_SKILLS = (Role.TECH, Role.ADMIN, Role.DOCTOR)


class RollWarrior(Arguments):
    name: Annotated[Name | None, Positional()] = Field(default=None, description="Default: rolled.")
    player: Name | None = Field(default=None, description="Who plays this character.")
    age: Age | None = Field(default=None, description="Before school and careers. Default: rolled.")
    tie: CombatSkill | None = Field(
        default=None, description="What a Training Battalion improves when the skills are equal."
    )
    second_skill: Annotated[Role | None, Shown("tech|admin|doctor")] = Field(
        default=None, description="If Covert Ops leave a free choice."
    )
    free: bool = Field(default=False, description="They join at once, and nothing is charged.")


def roll_newcomer(turn: Turn, company: Company, arguments: RollWarrior) -> None:
    """Roll a life path and a ’Mech for a new MechWarrior, who then waits to be hired."""
    if arguments.second_skill and arguments.second_skill not in _SECOND_SKILLS:
        raise KitgenError(
            f"Covert Ops do not teach that: {arguments.second_skill.label} (life.second-skill).",
            "Use tech, admin or doctor.",
        )
    subject = f"{company.id}.newcomer"
    given = Given(
        arguments.name, age=arguments.age, tie=arguments.tie, second_skill=arguments.second_skill
    )
    person, life = roll_warrior(turn, company, subject, given)
    person.player = arguments.player
    roll_starting_abilities(turn, subject, person)
    mech = roll_mech(mustering(turn, subject, life))
    turn.report(f"{person.name}: {in_brief(life)}.", company)
    if not arguments.free:
        key = offer_person(turn, company, person, taken=None, brings=mech)
        recruit = company.staffing.recruits[key]
        cost = cbills(total_amount(hiring_costs(turn.rules, company, recruit)))
        turn.report(
            Message("{} takes them on, for {}.", Command("person.hire", key), cost), company
        )
        return
    CampaignSystem.of(turn.rules).welcome(turn.rules, company, person, mech, founder=False)
    key = enrol(turn, company, person)
    if mech:
        company.units[receive_unit(turn, company, mech)].pilot = key
        turn.report(f"They bring the {mech.name}.", company)
    if company.leader is None:
        appoint_commander(turn, company)


def in_brief(life: Life) -> str:
    stages = [line.result for line in life.path if line.stage == "Class"]
    careers = [line.result for line in life.path if line.stage.startswith("Career")]
    served = ", ".join([life.homeland, *stages, life.school, *careers[: len(life.careers)]])
    return f"{served}; {life.gunnery}/{life.piloting}"


def find_life(company: Company, typed: str) -> tuple[Person, Life]:
    """Of someone on the roster, or waiting to be hired."""
    people = {key: recruit.person for key, recruit in company.staffing.recruits.items()}
    people = {key: person for key, person in people.items() if life_of(person)} | company.people
    person = people[find(typed, {key: names_of(p) for key, p in people.items()}, "person")]
    life = life_of(person)
    if life is None:
        raise KitgenError(f"{person.name} has no life path.", LATER_WARRIORS)
    return person, life


def show_life(request: Request) -> Facts:
    """Someone's life path, with each roll and its effect. Default: the commander's."""
    company = request.find_company()
    typed = request.subject or company.commander
    if typed is None:
        raise KitgenError("The company has no commander.", "Name the person to show.")
    person, life = find_life(company, typed)
    steps = [line.model_dump() for line in (*life.path, *life.mustering)]
    return {"name": person.name, "steps": steps}
