"""The commands that add, change and remove people."""

from typing import Annotated

from pydantic import Field

from kitgen.engine.turn import Turn
from kitgen.model.arguments import Arguments, Positional, Shown
from kitgen.model.company import Company
from kitgen.model.errors import KitgenError
from kitgen.model.fields import Count, Name, Text
from kitgen.model.messages import Command, Message, drop
from kitgen.model.names import find, slug
from kitgen.model.people import (
    FATAL_HITS,
    AdminFunction,
    Age,
    Injury,
    Level,
    Person,
    Role,
    Skill,
    SkillPoints,
)
from kitgen.model.units import Technology, Weight
from kitgen.model.wording import counted, listed, unless_none
from kitgen.packs.base.game import CLASSIC, Game
from kitgen.packs.base.money.costs import require_cash
from kitgen.packs.base.roster.enlisting import fill_in_skills
from kitgen.packs.base.roster.personnel import (
    close_vacancy,
    enrol,
    raise_rank,
    strike_off,
    take_command,
)
from kitgen.packs.base.roster.skills import (
    crewed_units,
    highest_rank,
    officer_limit,
    ranked_name,
)
from kitgen.packs.base.system import CampaignSystem

# What `--drop` takes besides an ability, and the fields that each one empties.
DETAILS = {
    "callsign": ("callsign",),
    "player": ("player",),
    "age": ("born",),
    "second-role": ("second_role", "second_skill"),
    "second-skill": ("second_skill",),
}


class PersonFacts(Arguments):
    callsign: Name | None = None
    player: Name | None = Field(default=None, description="Who plays this character.")
    age: Age | None = None
    gunnery: Skill | None = None
    piloting: Skill | None = None
    skill: Level | None = Field(default=None, description="For a tech, doctor or admin.")
    function: AdminFunction | None = Field(default=None, description="For an admin.")
    second_role: Role | None = Field(default=None, description="A secondary role, for half pay.")
    second_skill: Level | None = Field(default=None, description="In it. Default: Regular.")
    crew: Annotated[int, Field(ge=1, le=100)] | None = Field(
        default=None, description="People in a crew or platoon."
    )
    leadership: SkillPoints | None = None
    tactics: SkillPoints | None = None
    strategy: SkillPoints | None = None
    negotiation: SkillPoints | None = None
    xp: Count | None = None
    hits: Annotated[int, Field(ge=0, lt=FATAL_HITS)] | None = None
    edge: Count | None = None
    clan: bool | None = Field(default=None, description="Born in the Clans.")
    notes: Text | None = Field(default=None, description="For the GM alone, or none.")
    ability: Annotated[list[Name], Shown("NAME")] = Field(
        default_factory=list, description="A special ability to add."
    )
    injury: Annotated[list[Injury], Shown("gunnery|piloting")] = Field(
        default_factory=list, description="A permanent injury to add."
    )

    def check_skills(self, person: Person) -> None:
        if person.role.fights and self.skill:
            raise KitgenError(
                "A warrior’s level follows from skills.", Message("Use {gunnery} and {piloting}.")
            )
        if not person.role.fights and (self.gunnery, self.piloting) != (None, None):
            raise KitgenError(
                f"{person.name} is not a warrior.", Message("Use {skill}, as in {skill=veteran}.")
            )

    def skill_facts(self, person: Person) -> dict[str, object]:
        return {"skill": self.skill} if self.skill else {}

    def apply_to(self, person: Person, year: int, game: Game = CLASSIC) -> list[str]:
        """Returns what was set, as far as the players may know it."""
        facts = self.model_dump(include=Person.model_fields.keys() - {"skill"}, exclude_none=True)
        facts |= self.skill_facts(person)
        if self.notes:
            facts["notes"] = unless_none(self.notes)
        if self.age is not None:
            facts["born"] = year - self.age
        for field, value in facts.items():
            setattr(person, field, value)
        person.injuries += self.injury
        person.abilities = list(dict.fromkeys([*person.abilities, *self.ability]))
        injuries = [f"a {game.skill_name(injury).lower()} injury" for injury in self.injury]
        facts.pop("notes", None)
        named = [f"{game.skill_name(k).lower().replace('_', ' ')} {v}" for k, v in facts.items()]
        return named + self.ability + injuries


class AddPerson(PersonFacts):
    name: Annotated[Name, Positional()]
    role: Role = Role.MECHWARRIOR
    free: bool = Field(default=False, description="Charge no hiring fee.")


def add_person(turn: Turn, company: Company, arguments: AddPerson) -> None:
    """Enter someone of your own making. Skills that are not given are Regular."""
    rules = turn.rules
    person = Person(name=arguments.name, role=arguments.role)
    arguments.apply_to(person, turn.today.year)
    fill_in_skills(rules, person)
    _check_posts(person)
    CampaignSystem.of(rules).welcome(rules, company, person, None, founder=False)
    if not arguments.free:
        fee = CampaignSystem.of(rules).hiring_fee(rules, person)
        require_cash(turn, company, fee, f"Hiring {person.name} (money.hiring-fee)")
        turn.post(company, -fee, "hiring", f"Hiring fee, {person.name}")
    enrol(turn, company, person)


def _check_posts(person: Person) -> None:
    if person.second_skill and not person.second_role:
        raise KitgenError(f"{person.name} has no secondary role.", Message("Add {second_role}."))
    if person.second_role and (
        person.second_role in (person.role, Role.DEPENDENT) or person.role is Role.DEPENDENT
    ):
        raise KitgenError(
            f"A {person.role.label} cannot also be a {person.second_role.label}.",
            "A secondary role is a second job, beside another.",
        )
    if person.function and person.role is not Role.ADMIN:
        raise KitgenError(f"{person.name} is not an admin.", drop("function"))


class SetPerson(PersonFacts):
    person: Annotated[str, Positional()]
    name: Name | None = None
    role: Role | None = Field(default=None, description="Skills that it lacks become Regular.")
    shares: Count | None = None
    brought: Annotated[Name | None, Shown("CLASS")] = Field(
        default=None, description="The ’Mech they joined with, as in 'heavy advanced', or 'none'."
    )
    drop: Annotated[list[Name], Shown("NAME")] = Field(
        default_factory=list,
        description="An ability, injuries, callsign, player, age, second-role or second-skill.",
    )


def set_person(turn: Turn, company: Company, arguments: SetPerson) -> None:
    """Correct someone's record. Nothing is charged."""
    key = company.find_person(arguments.person)
    person = company.people[key]
    if arguments.role and arguments.role is not person.role:
        _change_role(turn, company, key, arguments.role)
    arguments.check_skills(person)
    changes = [_drop(person, typed) for typed in arguments.drop]
    changes += arguments.apply_to(person, turn.today.year, Game.of(turn.rules))
    _check_posts(person)
    if arguments.brought:
        person.brought = _read_brought(arguments.brought)
    if not changes and arguments.notes is None:
        raise KitgenError(
            "Nothing is given to change.", Message("See {}.", Command("person.set", help=True))
        )
    if arguments.hits is not None:
        person.healing_since = turn.today if arguments.hits else None
    if changes:
        turn.report(f"{person.name} now has {listed(changes)}.", company)
    if arguments.notes is not None:
        turn.report(f"The GM’s notes on {person.name}: {person.notes or 'none.'}")


def _change_role(turn: Turn, company: Company, key: str, role: Role) -> None:
    person = company.people[key]
    if key == company.commander and not role.fights:
        raise KitgenError(
            f"{person.name} commands the company, and support staff cannot (officer.limit).",
            Message("Hand over first, with {}.", Command("person.promote", "NAME", commander=True)),
        )
    for unit in company.units.values():
        if unit.pilot == key:
            unit.pilot = None
            turn.report(f"The {unit.name} is left without a pilot.", company)
        if unit.repair and unit.repair.tech == key:
            unit.pause_work(turn.today)
            turn.report(f"The {unit.name} goes back in the queue, still paid for.", company)
    person.role, person.function, person.trade = role, None, None
    person.crew, person.crewmates = 1, {}
    if not role.fights:
        person.rank, person.brought = 0, None
    if person.second_role is role:
        person.second_role = person.second_skill = None
    fill_in_skills(turn.rules, person)


def _drop(person: Person, typed: str) -> str:
    abilities = {slug(name): name for name in person.abilities}
    key = find(typed, [*abilities, "injuries", *DETAILS], f"detail of {person.name} called")
    if key == "injuries":
        person.injuries = []
    elif key in DETAILS:
        for field in DETAILS[key]:
            setattr(person, field, None)
    else:
        person.abilities.remove(abilities[key])
    return f"no {abilities.get(key, key)}"


def _read_brought(typed: str) -> str | None:
    words = slug(typed).split("-")
    if words == ["none"]:
        return None
    weight = find(words[0], Weight, "weight class")
    tech = find(" ".join(words[1:]) or Technology.INTRODUCTORY, Technology, "technology")
    return f"{weight} {tech}"


class Promote(Arguments):
    person: Annotated[str, Positional()]
    commander: bool = Field(default=False, description="Put them in command of the company.")


def promote(turn: Turn, company: Company, arguments: Promote) -> None:
    """Commission a warrior, or raise an officer one rank."""
    rules = turn.rules
    key = company.find_person(arguments.person)
    person = company.people[key]
    if not person.role.fights:
        if arguments.commander:
            raise KitgenError(
                f"{person.name} is support staff, and cannot command (officer.limit)."
            )
        turn.forbid(
            company, f"{person.name} is support staff, who are never officers (officer.limit)."
        )
    officers = sum(member.is_officer for member in company.people.values())
    if not person.is_officer and officers >= (limit := officer_limit(rules, company)):
        turn.forbid(
            company,
            f"The company has {officers} officers, and room for {limit} (company.officer-limit).",
        )
    if arguments.commander:
        take_command(turn, company, key)
        return
    top = highest_rank(rules, company)
    if key != company.commander:
        top = min(top, company.leader.rank if company.leader else top) - 1
    if person.rank >= max(top, 1):
        turn.forbid(
            company,
            f"{ranked_name(rules, person)} holds rank {person.rank} and can rise no higher: "
            f"{counted(crewed_units(company), 'crewed unit')} allow rank "
            f"{highest_rank(rules, company)}, and only for the commander (company.max-rank).",
        )
    raise_rank(turn, company, key, person.rank + 1)


class RemovePerson(Arguments):
    person: Annotated[str, Positional()]


def remove_person(turn: Turn, company: Company, arguments: RemovePerson) -> None:
    """Take someone off the roster with no payout, as a correction."""
    key = company.find_person(arguments.person)
    person = company.people[key]
    turn.report(f"{person.name} leaves the company.", company)
    strike_off(turn, company, key)
    close_vacancy(company, person.role)


class Dismiss(Arguments):
    person: Annotated[str, Positional()]


def dismiss(turn: Turn, company: Company, arguments: Dismiss) -> None:
    """Send someone away."""
    key = company.find_person(arguments.person)
    turn.report(f"{company.people[key].name} is dismissed, with no payout.", company)
    strike_off(turn, company, key)
