"""Entering and rolling characters, and their checks."""

from typing import Annotated

from pydantic import Field

from kitgen.engine.turn import Turn
from kitgen.model.arguments import Arguments, Positional, Shown
from kitgen.model.company import Company
from kitgen.model.fields import Price
from kitgen.model.money import to_cents
from kitgen.model.people import Person, SkillPoints
from kitgen.model.wording import cbills, listed
from kitgen.packs.base.roster.person_commands import AddPerson, SetPerson, add_person, set_person
from kitgen.packs.pbp.ratings import (
    Check,
    make_check,
    own_ratings,
    rating_label,
    ratings_of,
    set_rating,
)
from kitgen.packs.pbp.state import PACK, Character, Rating
from kitgen.rules.rulebook import Rules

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


def add_character(turn: Turn, company: Company, order: AddCharacter) -> None:
    """Enter a character, or one of the staff. Skills that are not given are Regular."""
    add_person(turn, company, order)
    order.write_on(turn.rules, next(reversed(company.people.values())))


class SetCharacter(CharacterFacts, SetPerson):
    pass


def set_character(turn: Turn, company: Company, order: SetCharacter) -> None:
    """Correct someone's record, ratings or purse. Nothing is charged."""
    person = company.people[company.find_person(order.person)]
    changes = order.write_on(turn.rules, person)
    others = order.model_dump(
        exclude={"person", *CharacterFacts.model_fields}, exclude_defaults=True
    )
    if others or not changes:
        set_person(turn, company, order)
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


def check(turn: Turn, company: Company, order: MakeCheck) -> None:
    """Roll a check of this KIND: mental, leadership, tech or electronics."""
    rules, key, harder = turn.rules, company.find_person(order.person), order.mod
    if order.kind is Check.ELECTRONICS:
        needs = rules.integer("pbp.devices", "needs") if order.needs is None else order.needs
        harder += max(0, needs - ratings_of(rules, company, key)[Rating.X_TECH])
    attempt = make_check(turn, company, key, order.kind, "pbp.checks", harder)
    verdict = "Passed" if attempt.passed else "Failed"
    if order.kind is Check.ELECTRONICS:
        mode = rules.row("pbp.electronics", attempt.roll - attempt.target)
        verdict = f"{mode.label}. {mode.text('effect')}"
    name = company.people[key].name
    turn.report(f"{order.kind.label} check for {name}: {attempt}. {verdict}.", company)
