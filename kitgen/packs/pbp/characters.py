"""Characters: entering and rolling them, their ratings, and the checks that those set."""

from dataclasses import dataclass
from typing import Annotated

from pydantic import Field

from kitgen.engine.turn import Turn
from kitgen.model.arguments import Arguments, Positional, Shown
from kitgen.model.company import Company
from kitgen.model.errors import KitgenError
from kitgen.model.fields import Choice, Price
from kitgen.model.messages import Command, Message
from kitgen.model.money import to_cents
from kitgen.model.people import Person, SkillPoints
from kitgen.model.units import Unit
from kitgen.model.wording import cbills, listed
from kitgen.packs.base.roster.person_commands import AddPerson, SetPerson, add_person, set_person
from kitgen.packs.base.targets import against
from kitgen.packs.pbp.state import PACK, Character, Perk, Rating, Ride, read
from kitgen.rules.dice import parse_dice
from kitgen.rules.rulebook import Rules

Ratings = dict[Rating, int]

_ON_THE_PERSON = (Rating.LEADERSHIP, Rating.TACTICS)


class Check(Choice):
    MENTAL = "mental"
    LEADERSHIP = "leadership"
    TECH = "tech"
    ELECTRONICS = "electronics"


@dataclass(frozen=True)
class Attempt:
    roll: int
    target: int

    @property
    def passed(self) -> bool:
        return self.roll >= self.target

    def __str__(self) -> str:
        return f"{self.roll}, needing {self.target}"


def members(company: Company) -> dict[str, Person]:
    """The company's characters: its warriors, but not its guests."""
    return {key: p for key, p in company.people.items() if p.role.fights and not is_guest(p)}


def is_guest(person: Person) -> bool:
    return PACK in person.ext and read(person, Character).guest_in is not None


def find_member(company: Company, typed: str) -> str:
    key = company.find_person(typed)
    if key not in members(company):
        raise KitgenError(
            f"{company.people[key].name} is not one of the company’s characters (pbp.characters).",
            "Choose one of its own warriors.",
        )
    return key


def rating_label(rules: Rules, rating: Rating) -> str:
    return rules.row("pbp.characters", rating).label


def own_ratings(rules: Rules, person: Person) -> Ratings:
    usual = {rating: rules.row("pbp.characters", rating).integer("default") for rating in Rating}
    shared = {rating: getattr(person, rating) for rating in _ON_THE_PERSON}
    return usual | read(person, Character).ratings | shared


def set_rating(person: Person, rating: Rating, value: int) -> None:
    if rating in _ON_THE_PERSON:
        setattr(person, rating, value)
    else:
        person.kept_by(PACK, Character).ratings[rating] = value


def perks_of(unit: Unit | None, pilot: str) -> list[Perk]:
    return [perk for perk in read(unit, Ride).perks if perk.pilot == pilot] if unit else []


def ratings_of(rules: Rules, company: Company, key: str) -> Ratings:
    """With what an heirloom grants while they ride it."""
    ratings = own_ratings(rules, company.people[key])
    for perk in perks_of(company.unit_of(key), key):
        if perk.grants:
            ratings[perk.grants] = max(ratings[perk.grants], rules.integer("pbp.perks", "level"))
    return ratings


def target_of(rules: Rules, ratings: Ratings, check: Check) -> int:
    row = rules.row("pbp.checks", check)
    return row.integer("base") - sum(ratings.get(Rating(w), 0) for w in row.words("less"))


def make_check(
    turn: Turn, company: Company, key: str, check: Check, rule: str, harder: int = 0
) -> Attempt:
    target = target_of(turn.rules, ratings_of(turn.rules, company, key), check) + harder
    dice = turn.rules.row("pbp.checks", check).text("roll")
    means = against(target, "Passed", "Failed")
    return Attempt(turn.throw(rule, f"{company.id}.{key}", dice, means=means), target)


def unit_roll_target(rules: Rules, company: Company) -> int | None:
    if company.commander is None:
        return None
    return target_of(rules, ratings_of(rules, company, company.commander), Check.LEADERSHIP)


def commander_of(company: Company) -> str:
    if company.commander is None:
        raise KitgenError(
            "The company has no CO (pbp.posts).",
            Message("Use {}.", Command("person.appoint", "PERSON", "co")),
        )
    return company.commander


def unit_roll(turn: Turn, company: Company, modifier: int = 0) -> Attempt:
    commander = commander_of(company)
    return make_check(turn, company, commander, Check.LEADERSHIP, "pbp.unit-roll", modifier)


def best_roll(rules: Rules, check: Check) -> int:
    dice = parse_dice(rules.row("pbp.checks", check).text("roll"))
    return dice.naturals[-1] + dice.plus


Who = Annotated[str, Positional(), Shown("PERSON")]

_HIGHEST_RATING = 10


class CharacterFacts(Arguments):
    mental: SkillPoints | None = Field(default=None, description="It helps every check.")
    x_tech: SkillPoints | None = Field(default=None, description="For salvage and electronics.")
    ballistics: SkillPoints | None = Field(default=None, description="That option’s level.")
    missiles: SkillPoints | None = Field(default=None, description="That option’s level.")
    damage_magnet: SkillPoints | None = Field(default=None, description="That option’s level.")
    trigger_happy: SkillPoints | None = Field(default=None, description="That option’s level.")
    tinker: SkillPoints | None = Field(default=None, description="That option’s level.")
    close_assault: SkillPoints | None = Field(default=None, description="That option’s level.")
    hazard_check: SkillPoints | None = Field(default=None, description="That option’s level.")
    physical_combat: SkillPoints | None = Field(default=None, description="That option’s level.")
    cash: Price | None = Field(default=None, description="The character’s own C-bills.")

    def write_on(self, rules: Rules, person: Person) -> list[str]:
        """Returns what was set."""
        changes = []
        for name in CharacterFacts.model_fields:
            if name != "cash" and (value := getattr(self, name)) is not None:
                set_rating(person, Rating(name), value)
                changes.append(f"{rating_label(rules, Rating(name))} {value}")
        if self.cash is not None:
            person.kept_by(PACK, Character).cash = self.cash
            changes.append(f"{cbills(self.cash)} C-bills")
        return changes


class AddCharacter(CharacterFacts, AddPerson):
    pass


def add_character(turn: Turn, company: Company, arguments: AddCharacter) -> None:
    """Enter a character, or one of the staff. Skills that are not given are Regular."""
    add_person(turn, company, arguments)
    arguments.write_on(turn.rules, next(reversed(company.people.values())))


class SetCharacter(CharacterFacts, SetPerson):
    pass


def set_character(turn: Turn, company: Company, arguments: SetCharacter) -> None:
    """Correct someone's record, ratings or purse. Nothing is charged."""
    person = company.people[company.find_person(arguments.person)]
    changes = arguments.write_on(turn.rules, person)
    others = arguments.model_dump(
        exclude={"person", *CharacterFacts.model_fields}, exclude_defaults=True
    )
    if others or not changes:
        set_person(turn, company, arguments)
    if changes:
        turn.report(f"{person.name} now has {listed(changes)}.", company)


def roll_ratings(turn: Turn, subject: str, person: Person) -> None:
    """For the option `rolled-characters`."""
    rules = turn.rules

    def throw(what: str) -> int:
        return turn.throw("pbp.rolled", f"{subject}.{what}", rules.row("pbp.rolled", what).text())

    def gain(rating: Rating, points: int) -> None:
        value = own_ratings(rules, person)[rating] + max(0, points)
        set_rating(person, rating, min(value, _HIGHEST_RATING))

    gain(Rating.MENTAL, throw("mental"))
    if person.is_officer:
        gain(Rating.LEADERSHIP, throw("leadership"))
    options = [rating for rating in Rating if rating is not Rating.MENTAL]
    for number in range(1, throw("options") + 1):
        gain(turn.pick("pbp.rolled", f"{subject}.option-{number}", options), 1)
    savings = throw("purse") * rules.number("pbp.rolled", "purse-step")
    person.kept_by(PACK, Character).cash = to_cents(savings)


class MakeCheck(Arguments):
    person: Who
    kind: Annotated[Check, Positional()]
    mod: Annotated[int, Field(ge=-20, le=20)] = Field(default=0, description="Added to the target.")
    needs: SkillPoints | None = Field(default=None, description="X-Tech that the device needs.")


def check(turn: Turn, company: Company, arguments: MakeCheck) -> None:
    """Roll a check: mental, leadership, tech or electronics."""
    rules, key, harder = turn.rules, company.find_person(arguments.person), arguments.mod
    if arguments.kind is Check.ELECTRONICS:
        needs = (
            rules.integer("pbp.devices", "needs") if arguments.needs is None else arguments.needs
        )
        harder += max(0, needs - ratings_of(rules, company, key)[Rating.X_TECH])
    attempt = make_check(turn, company, key, arguments.kind, "pbp.checks", harder)
    verdict = "Passed" if attempt.passed else "Failed"
    if arguments.kind is Check.ELECTRONICS:
        mode = rules.row("pbp.electronics", attempt.roll - attempt.target)
        verdict = f"{mode.label}. {mode.text('effect')}"
    name = company.people[key].name
    turn.report(f"{arguments.kind.label} check for {name}: {attempt}. {verdict}.", company)
