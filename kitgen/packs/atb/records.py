"""What Against the Bot and its variants hand to one another. None of it is stored."""

from dataclasses import dataclass
from typing import NamedTuple

from pydantic import Field

from kitgen.model.arguments import Arguments
from kitgen.model.contract import (
    Jumps,
    Months,
    Quality,
)
from kitgen.model.fields import Day, Name, Text
from kitgen.model.people import Level, Person
from kitgen.model.units import LanceRole, Unit, Weight


class OfferTerms(Arguments):
    """Whatever is left out is rolled."""

    employer: Name | None = Field(default=None, description="A faction, or a name of your own.")
    mission: Name | None = Field(default=None, description="Such as objective-raid.")
    enemy: Name | None = Field(default=None, description="A faction, or a name of your own.")
    months: Months | None = None
    world: Name | None = None
    jumps: Jumps | None = None
    command: Name | None = Field(default=None, description="Such as liaison.")
    salvage: Name | None = Field(default=None, description="Such as 40, none or 'exchange 30'.")
    support: Name | None = Field(default=None, description="Such as 'straight 80' or 'blc 40'.")
    transport: Name | None = Field(default=None, description="A percentage.")
    enemy_skill: Level | None = None
    enemy_quality: Quality | None = None
    ally_skill: Level | None = None
    ally_quality: Quality | None = None
    lapses: Day | None = Field(default=None, description="Default: the end of the month.")
    briefing: Text = Field(default="", description="For the dossier, in Markdown. Players read it.")
    notes: Text = Field(default="", description="For the GM’s copy alone.")


class Muster(NamedTuple):
    """A lance as it stands today."""

    lance: str
    role: LanceRole
    units: dict[str, Unit]  # those fit to fight
    size: int  # those of them that take a place, as infantry in a transport does not
    tons: int
    weight: Weight | None  # None when it is too heavy for any class
    officer: Person | None
    can_train: bool
    problem: str  # why it cannot deploy, or empty


@dataclass(frozen=True)
class Encounter:
    lance: Muster
    scenario: str
    attacking: bool
