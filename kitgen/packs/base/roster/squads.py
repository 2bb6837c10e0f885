"""Squads of battle armor on the roster. The troopers are one record, and their suits one unit."""

from typing import Annotated

from pydantic import Field

from kitgen.engine.turn import Turn
from kitgen.model.arguments import Arguments, Positional
from kitgen.model.company import Company
from kitgen.model.errors import KitgenError
from kitgen.model.fields import Name
from kitgen.model.messages import Message
from kitgen.model.names import new_id
from kitgen.model.people import Level, Person, Role
from kitgen.model.units import MOST_SUITS, Technology, UnitKind
from kitgen.packs.base.roster.enlisting import fill_in_skills, receive_unit, warn_of_guesses
from kitgen.packs.base.universe.machines import specify


class AddSquad(Arguments):
    name: Annotated[Name, Positional()] = Field(description="The squad’s, or its leader’s.")
    armor: Name = Field(default="IS Standard", description="The model, such as Elemental.")
    skill: Level = Level.REGULAR
    suits: Annotated[int, Field(ge=1, le=MOST_SUITS)] | None = Field(
        default=None, description="Default: as usual for the model."
    )
    tech: Technology | None = Field(default=None, description="Of a model that is not listed.")


def add_squad(turn: Turn, company: Company, arguments: AddSquad) -> None:
    """Enter a squad of battle armor that the company has, with its troopers. Nothing is charged."""
    rules = turn.rules
    if (design := rules.catalogue.get(arguments.armor)) and not design.suits:
        raise KitgenError(f"The {design.name} is not battle armor.", Message("Use {unit.add}."))
    kind = None if design else UnitKind.BATTLE_ARMOR
    model = specify(rules, arguments.armor, kind=kind, suits=arguments.suits, tech=arguments.tech)
    warn_of_guesses(turn, model)
    troopers = Person(
        name=arguments.name, role=Role.BATTLE_ARMOR, skill=arguments.skill, crew=model.suits
    )
    fill_in_skills(rules, troopers)
    person, key = new_id(arguments.name, company.people), receive_unit(turn, company, model)
    company.people[person], company.units[key].pilot = troopers, person
    turn.report(f"{arguments.name} joins the company, in {model.name} ({key}).", company)
