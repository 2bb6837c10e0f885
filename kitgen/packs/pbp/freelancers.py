"""`pbp.freelancers`: the pool of characters who belong to no company."""

from typing import Annotated

from pydantic import Field

from kitgen.engine.turn import Turn
from kitgen.model.arguments import Arguments, Positional, Shown
from kitgen.model.company import Company, names_of
from kitgen.model.contract import Quality
from kitgen.model.errors import KitgenError
from kitgen.model.fields import Count, Name
from kitgen.model.messages import Command, Message
from kitgen.model.names import find, new_id
from kitgen.model.people import Person, Role, Skill, SkillPoints
from kitgen.model.units import Damage, Tons, Unit, Weight
from kitgen.model.wording import listed
from kitgen.packs.atb.people.recruits import roll_person
from kitgen.packs.base.roster.crews import crew_for
from kitgen.packs.base.roster.enlisting import fill_in_skills, warn_of_guesses
from kitgen.packs.base.roster.personnel import close_vacancy, enrol, strike_off
from kitgen.packs.base.system import CampaignSystem
from kitgen.packs.base.universe.machines import roll_model, specify
from kitgen.packs.pbp.characters import CharacterFacts, Who, find_member, roll_ratings
from kitgen.packs.pbp.state import PACK, Character, Freelancer, Pool, Ride

Hand = Annotated[str, Positional(), Shown("FREELANCER")]

_PERSONAL = {"name", "callsign", "player", "gunnery", "piloting", "leadership", "tactics", "xp"}


def pool_of(turn: Turn) -> dict[str, Freelancer]:
    return turn.campaign.kept_by(PACK, Pool).freelancers


def find_freelancer(pool: dict[str, Freelancer], typed: str) -> str:
    return find(typed, {key: names_of(hand.person) for key, hand in pool.items()}, "freelancer")


def seat(unit: Unit, old: str, new: str) -> None:
    """A pilot's id may change with the roster. Their familiarity and perks follow it."""
    unit.pilot = new
    if old != new and PACK in unit.ext:
        ride = unit.kept_by(PACK, Ride)
        ride.familiarity = {new: ride.familiarity[old]} if old in ride.familiarity else {}
        ride.perks = [p.model_copy(update={"pilot": new}) for p in ride.perks if p.pilot == old]


def add_to_pool(turn: Turn, key: str, person: Person, unit: Unit | None) -> str:
    pool = pool_of(turn)
    free = new_id(key, pool)
    if unit:
        seat(unit, key, free)
        unit.lance = None
        unit.pause_work(turn.today)
    pool[free] = Freelancer(person=person, unit=unit)
    return free


class FreelancerFacts(CharacterFacts):
    callsign: Name | None = Field(default=None, description="What others call them, or 'none'.")
    player: Name | None = Field(default=None, description="Who plays them, or 'none'.")
    gunnery: Skill | None = Field(default=None, description="Default: a Regular’s.")
    piloting: Skill | None = Field(default=None, description="Default: a Regular’s.")
    leadership: SkillPoints | None = Field(default=None, description="That option’s level.")
    tactics: SkillPoints | None = Field(default=None, description="That option’s level.")
    xp: Count | None = Field(default=None, description="Unspent experience.")
    model: Name | None = Field(default=None, description="Their ’Mech, such as “Griffin GRF-1N”.")
    tons: Tons | None = Field(default=None, description="For a model that kitgen does not know.")

    def apply_to(self, turn: Turn, key: str, hand: Freelancer) -> list[str]:
        facts = self.model_dump(include=_PERSONAL, exclude_none=True)
        for name, value in facts.items():
            is_cleared = name in ("callsign", "player") and value.lower() == "none"
            setattr(hand.person, name, None if is_cleared else value)
        changes = [f"{name} {value}" for name, value in facts.items()]
        if self.model:
            machine = specify(turn.rules, self.model, tons=self.tons)
            warn_of_guesses(turn, machine)
            hand.unit = Unit.model_validate(machine.specification() | {"pilot": key})
            hand.person.role = crew_for(machine)
            changes.append(f"the {machine.name}")
        return changes + self.write_on(turn.rules, hand.person)


class AddFreelancer(FreelancerFacts):
    name: Annotated[Name, Positional()]


def add_freelancer(turn: Turn, _: Company, arguments: AddFreelancer) -> None:
    """Enter a character who belongs to no company."""
    person = Person(name=arguments.name, role=Role.MECHWARRIOR)
    fill_in_skills(turn.rules, person)
    key = add_to_pool(turn, new_id(arguments.name, ()), person, None)
    arguments.apply_to(turn, key, pool_of(turn)[key])
    turn.report(f"{person.name} ({key}) is on the freelancer list.")


class SetFreelancer(FreelancerFacts):
    freelancer: Hand
    name: Name | None = Field(default=None, description="A new name.")


def set_freelancer(turn: Turn, _: Company, arguments: SetFreelancer) -> None:
    """Correct a freelancer's record, or give them another 'Mech."""
    pool = pool_of(turn)
    key = find_freelancer(pool, arguments.freelancer)
    if not (changes := arguments.apply_to(turn, key, pool[key])):
        raise KitgenError(
            "Nothing is given to change.", Message("See {}.", Command("freelancer.set", help=True))
        )
    turn.report(f"{pool[key].person.name} now has {listed(changes)}.")


class OneFreelancer(Arguments):
    freelancer: Hand


def remove_freelancer(turn: Turn, _: Company, arguments: OneFreelancer) -> None:
    """Take someone off the list, and out of the campaign."""
    pool = pool_of(turn)
    turn.report(
        f"{pool.pop(find_freelancer(pool, arguments.freelancer)).person.name} is off the list."
    )


def join(turn: Turn, company: Company, arguments: OneFreelancer) -> None:
    """Make a freelancer a member of the company, with their 'Mech."""
    pool = pool_of(turn)
    old = find_freelancer(pool, arguments.freelancer)
    hand = pool.pop(old)
    CampaignSystem.of(turn.rules).welcome(
        turn.rules, company, hand.person, hand.unit, founder=False
    )
    key = enrol(turn, company, hand.person)
    if hand.unit:
        seat(hand.unit, old, key)
        company.units[new_id(hand.unit.name, company.units)] = hand.unit


class Release(Arguments):
    person: Who
    with_unit: bool = Field(default=False, description="They take the ’Mech that they ride.")


def release(turn: Turn, company: Company, arguments: Release) -> None:
    """Let a member go freelance, with no payout."""
    key = find_member(company, arguments.person)
    person, unit = company.people[key], company.unit_of(key) if arguments.with_unit else None
    company.units = {k: other for k, other in company.units.items() if other is not unit}
    strike_off(turn, company, key)
    close_vacancy(company, person.role)
    person.shares, person.kept_by(PACK, Character).post = 0, None
    add_to_pool(turn, key, person, unit)
    turn.report(f"{person.name} goes freelance.", company)


def rest_freelancers(turn: Turn) -> None:
    """They have no workshop or doctor on the books, so each bookkeeping finds them mended."""
    for hand in pool_of(turn).values():
        hand.person.hits, hand.person.healing_since = 0, None
        if hand.unit and hand.unit.state is Damage.DESTROYED:
            hand.unit = None
        elif hand.unit:
            hand.unit.set_state(Damage.UNDAMAGED)


def roll_freelancers(turn: Turn, company: Company) -> None:
    for number in range(1, turn.rules.integer("pbp.rolled", "freelancers") + 1):
        subject = f"freelancer-{number}"
        person = roll_person(turn, company, subject, Role.MECHWARRIOR)
        roll_ratings(turn, subject, person)
        weight = turn.roll("market.weight", subject).row.choice(Weight)
        terms = turn.rules.row("market.generate", "auction")
        quality = terms.choice(Quality, "quality")
        model = roll_model(turn, subject, terms.text("units"), weight, quality)
        unit = Unit.model_validate(model.specification())
        add_to_pool(turn, new_id(person.name, ()), person, unit)
