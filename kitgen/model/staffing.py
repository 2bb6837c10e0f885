"""Who may join a company, and what wears on those who have."""

from typing import Self

from pydantic import Field, model_validator

from kitgen.model.fields import Count, Day, Id, Name, Percent, Points, Price, Record, Text
from kitgen.model.money import ZERO
from kitgen.model.people import Injury, Person, Role
from kitgen.model.units import Machine


class Recruit(Record):
    person: Person
    unit: Machine | None = None
    custom: bool = False  # the unit may be refitted freely
    captive: bool = False  # a prisoner who changes sides costs no fee
    note: Text = ""
    lapses: Day  # the last day on which they can be hired
    buy_in: Price = ZERO  # an heir's price for the 'Mech that they inherit
    owed: Count = 0  # the class of 'Mech that an heir takes if not hired

    @model_validator(mode="after")
    def _warriors_have_skills(self) -> Self:
        if self.person.role.fights and self.person.gunnery is None:
            raise ValueError(f"{self.person.name} lacks a skill. Give both gunnery and piloting.")
        return self


class Claim(Record):
    """A 'Mech that is owed to someone who has left."""

    name: Name
    owed: Count  # its class


class Decision(Record):
    """One person's retention roll."""

    name: Name
    total: Points
    bonus: Price = ZERO
    left: bool = False
    paid: Price = ZERO
    took: Text = ""  # any 'Mech, in words


class RetentionRound(Record):
    date: Day
    contract: Id | None = None  # whose end brought it about
    decisions: dict[Id, Decision] = Field(default_factory=dict)


class Treatment(Record):
    """This month's search for a cure."""

    person: Id
    injury: Injury
    price: Price | None = None  # None if nothing is on offer


class Staffing(Record):
    recruits: dict[Id, Recruit] = Field(default_factory=dict)
    vacancies: dict[Role, Count] = Field(default_factory=dict)  # places that losses have left
    searched: Day | None = None  # the last paid recruiting
    fatigue: Count = 0
    shared_percent: Percent = 0  # the shareholders' cut of the last contract
    settled_since: Day | None = None  # the last round of retention rolls, or the founding
    next_round: RetentionRound | None = None  # called, and not yet rolled
    last_round: RetentionRound | None = None
    claims: dict[Id, Claim] = Field(default_factory=dict)
    treatments: list[Treatment] = Field(default_factory=list)
