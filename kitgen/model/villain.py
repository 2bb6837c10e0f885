"""An enemy who is remembered from one battle to the next."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from datetime import date
from typing import Annotated

from pydantic import BeforeValidator, Field

from kitgen.model.fields import Choice, Count, Day, Id, Name, Price, Record, Text
from kitgen.model.money import ZERO
from kitgen.model.names import slug
from kitgen.model.people import Hits, Skill
from kitgen.model.units import Damage, Damaged, Machine

MOST_ABILITIES = 12
START = "start"  # the key of a ruling that was made before any meeting


def _apart(value: object) -> object:
    words = value if isinstance(value, list | tuple) else [value]
    if not all(isinstance(each, str) for each in words):
        return value
    return [part for each in words for part in str(each).split(",") if part.strip()]


Abilities = Annotated[list[Name], BeforeValidator(_apart), Field(max_length=MOST_ABILITIES)]


class PilotFate(Choice):
    ESCAPED = "escaped"
    CAPTURED = "captured"
    KILLED = "killed"

    @classmethod
    def synonyms(cls) -> dict[str, str]:
        free = dict.fromkeys(("atlarge", "free", "gotaway", "escapes", "fled"), "escaped")
        return free | {"dead": "killed", "prisoner": "captured", "caught": "captured"}

    @property
    def status(self) -> str:
        return {"escaped": "At large", "captured": "Captured", "killed": "Dead"}[self]


class Returns(Choice):
    DICE = "dice"
    WRITTEN = "written"

    @classmethod
    def synonyms(cls) -> dict[str, str]:
        return {"yes": "dice", "no": "written", "never": "written"}

    @property
    def label(self) -> str:
        return "When the dice say" if self is Returns.DICE else "Only when written into a battle"


class Meeting(Damaged):
    """A battle against the company, which saw all of this. The damage is how the machine ended."""

    date: Day
    battle: Name
    unit: Machine
    unit_lost: bool = False
    hits: Hits = 0
    kills: Count = 0
    was_beaten: bool
    fate: PilotFate
    grudge: Count = 0  # gained
    blames: str = ""  # a warrior of the company


class Ruling(Record):
    """What the GM has decided between two meetings. The company does not know of it."""

    date: Day
    fate: PilotFate | None = None
    unit: Machine | None = None
    state: Damage | None = None
    grudge: Count | None = None


@dataclass
class Standing:
    """What the meetings add up to."""

    fate: PilotFate = PilotFate.ESCAPED
    unit: Machine | None = None
    damage: Damaged = field(default_factory=Damaged)
    damaged: date = date.min
    hits: int = 0
    grudge: int = 0
    blames: str = ""
    meetings: list[Meeting] = field(default_factory=list)

    @property
    def is_at_large(self) -> bool:
        return self.fate is PilotFate.ESCAPED

    @property
    def kills(self) -> int:
        return sum(meeting.kills for meeting in self.meetings)

    def meet(self, meeting: Meeting) -> None:
        self.meetings.append(meeting)
        self.fate, self.hits = meeting.fate, meeting.hits
        self.unit = None if meeting.unit_lost else meeting.unit
        self.damage, self.damaged = Damaged.model_validate(meeting.damage()), meeting.date
        self.grudge += meeting.grudge
        self.blames = meeting.blames or self.blames

    def obey(self, ruling: Ruling) -> None:
        self.fate = ruling.fate or self.fate
        self.grudge = self.grudge if ruling.grudge is None else ruling.grudge
        if ruling.unit:
            self.unit, self.damage = ruling.unit, Damaged()
        if ruling.state:
            self.damage, self.damaged = Damaged(state=ruling.state), ruling.date


class Villain(Record):
    """Only meetings and rulings are stored, so an amended battle corrects all that followed."""

    name: Name
    side: Id | None = None  # the faction that they last fought for
    commands: list[Id] = Field(default_factory=list)  # contracts, as the opposing commander
    is_rolled: bool = False  # and untouched by the GM
    reputation: Text = ""
    bounty: Price = ZERO
    meetings: dict[Id, Meeting] = Field(default_factory=dict)  # by battle
    # The GM's secrets:
    notes: Text = ""
    skills: list[Skill] = Field(default_factory=list)  # as the game counts them
    abilities: list[Name] = Field(default_factory=list)
    returns: Returns = Returns.DICE
    rulings: dict[Id, Ruling] = Field(default_factory=dict)  # by the meeting that each follows

    @property
    def other_names(self) -> list[str]:
        return [self.name, self.name.split()[-1]]

    def is_called(self, name: str) -> bool:
        return slug(name) == slug(self.name)

    def in_order(self) -> list[str]:
        return sorted(self.meetings, key=lambda key: self.meetings[key].date)

    def standing(self, before: str = "", *, as_known: bool = False) -> Standing:
        """Today, or going into the battle `before`. `as_known` leaves out the GM's rulings."""
        standing = Standing()
        for key in self._until(before):
            if key != START:
                standing.meet(self.meetings[key])
            if key in self.rulings and not as_known:
                standing.obey(self.rulings[key])
        return standing

    def _until(self, battle: str) -> Iterator[str]:
        for key in (START, *self.in_order()):
            if key == battle:
                return
            yield key
