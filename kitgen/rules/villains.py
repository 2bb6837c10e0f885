"""A villain as the GM writes one, in `house/villains/` or for a command."""

from typing import Annotated

from pydantic import Field

from kitgen.model.arguments import Positional, Shown
from kitgen.model.fields import Name, Price, Record, Text
from kitgen.model.units import Tons
from kitgen.model.villain import Abilities, Returns


class Particulars(Record):
    unit: Annotated[Name | None, Shown("MODEL")] = Field(
        default=None, description="What they pilot. Default: a machine of the enemy’s next force."
    )
    tons: Tons | None = Field(default=None, description="Of a model that kitgen does not know.")
    skills: Annotated[Name | None, Shown("SKILLS")] = Field(
        default=None, description="As in 2/3. Default: a level above the enemy’s."
    )
    abilities: Abilities = Field(default_factory=list)
    reputation: Text = Field(
        default="", description="What is said of them, in Markdown. Players read it."
    )
    notes: Text = Field(default="", description="Their secrets, in Markdown, for the GM alone.")
    bounty: Price | None = Field(
        default=None, description="Paid to the company if they are captured or killed."
    )
    commands: Annotated[Name | None, Shown("CONTRACT")] = Field(
        default=None, description="A contract whose opposing commander they are."
    )
    returns: Returns | None = Field(
        default=None, description="'written' keeps them to the battles that name them."
    )


class _Named(Record):
    name: Annotated[Name, Positional()]


class WrittenVillain(Particulars, _Named):
    pass
