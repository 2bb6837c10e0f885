"""A company's first warriors: their paths, then `life.officers`, then their 'Mechs."""

from collections.abc import Mapping, Sequence

from kitgen.engine.turn import Turn
from kitgen.model.company import Company
from kitgen.model.messages import Message
from kitgen.model.names import title
from kitgen.model.people import Person
from kitgen.model.wording import listed
from kitgen.packs.atb.people.recruits import roll_officer_skill, roll_starting_abilities
from kitgen.packs.base.roster.enlisting import receive_unit
from kitgen.packs.life.paths import Given, Growing, mustering, roll_mech, roll_warrior, take_skills
from kitgen.packs.life.state import Life, founders_of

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
