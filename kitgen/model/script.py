"""What the GM has written for a battle. The dice decide whatever it leaves out."""

from typing import Annotated, Any

from pydantic import Field, model_validator

from kitgen.model.effects import Effects
from kitgen.model.fields import Count, Name, Record, Text
from kitgen.model.units import MOST_TONS
from kitgen.model.villain import Abilities

MOST_OBJECTIVES = 12
MOST_ENEMIES = 60


def one_or_many(value: object) -> object:
    """A list of one may be written without its brackets."""
    return value if isinstance(value, list | tuple) else [value]


class Objective(Record):
    goal: Name = Field(examples=["Keep the bridge whole"])
    effects: Effects = Field(default_factory=Effects, examples=["cash: 50000, score: 1"])

    @model_validator(mode="before")
    @classmethod
    def _from_words(cls, data: Any) -> Any:
        return {"goal": data} if isinstance(data, str) else data


class WrittenEnemy(Record):
    unit: Name | None = Field(default=None, examples=["Locust LCT-1V"])
    pilot: Name | None = None
    skills: Name | None = Field(default=None, examples=["3/4"])
    abilities: Abilities = Field(default_factory=list)
    tons: Annotated[int, Field(ge=1, le=MOST_TONS)] | None = None  # of an unlisted model

    @model_validator(mode="before")
    @classmethod
    def _from_words(cls, data: Any) -> Any:
        return {"unit": data} if isinstance(data, str) else data


class Script(Record):
    briefing: Text = ""
    notes: Text = ""  # secret
    objectives: list[Objective] = Field(default_factory=list)
    enemies: list[WrittenEnemy] = Field(default_factory=list)  # secret
    villain: str = ""  # who comes with an enemy that is rolled, or `none`
    surprise: bool = False  # the briefing warns of no villain
    against: str = ""  # what the players know the enemy as
    terrain: str = ""
    light: str = ""
    weather: str = ""
    map: str = ""  # a picture in house/
    rewrites: Count = 0  # of the objectives or the enemies, which a printed form refers to
