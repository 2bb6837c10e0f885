"""What Chaos Campaign keeps on a company, a person, a contract and a battle."""

from typing import Annotated

from pydantic import Field

from kitgen.model.battle import Battle
from kitgen.model.company import Company
from kitgen.model.contract import Contract
from kitgen.model.fields import Choice, Count, Day, Id, Name, Points, Record, Text
from kitgen.model.money import Currency
from kitgen.model.people import Hits, Person
from kitgen.model.record_sheet import Marks
from kitgen.model.units import Damage, Suits

ID = "chaos"
SUPPORT_POINTS = Currency("Support Points", "SP", is_whole=True, experience="SP", chest="warchest")
MOST_SCALE = 10  # whatever a house table allows
MOST_TRACKS = 9  # in a month, which is one digit of a schedule
MOST_TIMES = 100  # that an objective is met, or tons of ammunition

Scale = Annotated[int, Field(ge=1, le=MOST_SCALE)]
Few = Annotated[int, Field(ge=0, le=MOST_TIMES)]
Balance = Annotated[int, Field(ge=-(10**15), le=10**15)]


class Term(Choice):
    PAY = "pay"
    SUPPORT = "support"
    TRANSPORT = "transport"
    SALVAGE = "salvage"
    COMMAND = "command"


class Mark(Record):
    """One change of Reputation."""

    date: Day
    event: Id  # a row of `chaos.reputation`, or `ruling`
    label: str
    points: Points
    contract: Id | None = None


class Standing(Record):
    scale: Scale = 1
    marks: list[Mark] = Field(default_factory=list)
    at_hall: bool = False  # and idle there
    cheap_months: Count = 0  # of the hall's allowance, used
    full_months: Count = 0  # towards restoring it
    arrives: Day | None = None  # from its journey
    formation: Name | None = None
    abilities: list[Name] = Field(default_factory=list)


class Pilot(Record):
    """A named pilot's unplaced Support Points are the person's `xp`."""

    named: bool = False


class Plan(Record):
    """A track that is still to come, or has been."""

    date: Day
    kind: Id
    attacking: bool
    turnaround: Id | None = None  # a result of `chaos.repair-time`, after a track in the same month
    opened: bool = False


class Deal(Record):
    scale: Scale = 1
    offered: dict[Term, Count] = Field(default_factory=dict)  # steps
    agreed: dict[Term, Count] = Field(default_factory=dict)
    schedule: Annotated[str, Field(pattern=r"^\d{0,120}$")] = ""  # each month's tracks
    given: list[Name] = Field(default_factory=list)  # the tracks, as the GM named them
    plans: list[Plan] = Field(default_factory=list)
    opposes: Id | None = None  # another company's contract
    held_back: Count = 0  # support that the employer pays at the end


class Salvagers(Choice):
    WINNER = "winner"
    POOL = "pool"
    NOBODY = "nobody"
    WINNING_ATTACKER = "winning-attacker"
    WINNING_DEFENDER = "winning-defender"

    @property
    def label(self) -> str:
        return self.value.replace("-", " ").capitalize()


class Objective(Record):
    text: Text
    vp: Count
    each: bool = False  # it scores every time that it is met


class Complication(Record):
    name: str
    effect: Text = ""


class Outcome(Choice):
    POINTS = "points"
    VICTORY = "victory"
    DRAW = "draw"
    DEFEAT = "defeat"

    @classmethod
    def synonyms(cls) -> dict[str, str]:
        won, lost = ("win", "won"), ("loss", "lost")
        return {**dict.fromkeys(won, "victory"), **dict.fromkeys(lost, "defeat"), "tie": "draw"}

    @property
    def label(self) -> str:
        return "By the points" if self is Outcome.POINTS else self.value.capitalize()

    @property
    def opposite(self) -> "Outcome":
        return {Outcome.VICTORY: Outcome.DEFEAT, Outcome.DEFEAT: Outcome.VICTORY}.get(self, self)


class Sheet(Record):
    """A track's result for both sides, as one of them entered it. Units go by their ids."""

    result: Outcome = Outcome.POINTS
    scored: list[Id] = Field(default_factory=list)
    times: dict[Id, Few] = Field(default_factory=dict)
    damage: dict[Id, Damage] = Field(default_factory=dict)
    detail: dict[Id, Name] = Field(default_factory=dict)
    marks: dict[Id, Marks] = Field(default_factory=dict)
    card: dict[Id, dict[Id, Name]] = Field(default_factory=dict)  # by `Game.damage_fields`
    suits_lost: dict[Id, Suits] = Field(default_factory=dict)
    ammo: dict[Id, Few] = Field(default_factory=dict)
    advanced: dict[Id, Few] = Field(default_factory=dict)
    hits: dict[Id, Hits] = Field(default_factory=dict)
    kills: dict[Id, Count] = Field(default_factory=dict)
    ejected: list[Id] = Field(default_factory=list)
    salvage: list[Id] = Field(default_factory=list)
    best: list[Id] = Field(default_factory=list)
    leave: list[Id] = Field(default_factory=list)
    pilot_pay: Count = 0
    rival_pilot_pay: Count = 0
    recovery: dict[Id, Count] = Field(default_factory=dict)  # each wreck's roll


class TrackSecrets(Record):
    rolled: list[Name] = Field(default_factory=list)  # the enemy, before it was fitted
    family: str = ""  # of its unit tables
    fitted_to: str = ""
    harder: Points = 0
    units: Count = 0  # if the GM has asked for so many
    is_held: bool = False


class Track(Record):
    scale: Scale = 1
    turns: Count = 0
    salvagers: Salvagers = Salvagers.WINNER
    set_up: Text = ""
    # Ours are `o1` and so on, and theirs `t1`.
    objectives: dict[Id, Objective] = Field(default_factory=dict)
    complications: list[Complication] = Field(default_factory=list)
    turnaround: Id | None = None
    # Against another company: its own record of this track, and its unit for each enemy.
    twin: Id | None = None
    rival: Id | None = None
    rival_units: dict[Id, Id] = Field(default_factory=dict)
    handicaps: list[Count] = Field(default_factory=list)  # ours and theirs, in tenths
    is_picked: bool = False  # the players have chosen the force
    sheet: Sheet | None = None
    warchest: Balance = 0  # before the result, on which it depends what could be paid for
    secret: TrackSecrets = Field(default_factory=TrackSecrets)


def standing_of(company: Company) -> Standing:
    return company.kept_by(ID, Standing)


def deal_of(contract: Contract) -> Deal:
    return contract.kept_by(ID, Deal)


def track_of(battle: Battle) -> Track:
    return battle.kept_by(ID, Track)


def is_named(person: Person) -> bool:
    return person.seen_by(ID, Pilot).named
