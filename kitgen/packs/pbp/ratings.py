"""`pbp.characters` and `pbp.checks`: ratings, and the rolls that they set."""

from dataclasses import dataclass

from kitgen.engine.turn import Turn
from kitgen.model.company import Company
from kitgen.model.errors import KitgenError
from kitgen.model.fields import Choice
from kitgen.model.messages import Command, Message
from kitgen.model.people import Person
from kitgen.model.units import Unit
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
    return Attempt(turn.throw(rule, f"{company.id}.{key}", dice), target)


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
