"""A contract, from offer to verdict."""

from datetime import date
from decimal import Decimal
from typing import Annotated

from pydantic import Field

from kitgen.model.fields import (
    Choice,
    Count,
    Day,
    Extensible,
    Id,
    Money,
    Name,
    Percent,
    Points,
    Price,
    Record,
    Text,
)
from kitgen.model.money import ZERO
from kitgen.model.names import slug, title
from kitgen.model.people import Level
from kitgen.model.working import Modifier, MoneyLine, total_amount

Jumps = Annotated[int, Field(ge=0, le=200)]
Months = Annotated[int, Field(ge=1, le=120)]


class Stage(Choice):
    OFFER = "offer"
    SIGNED = "signed"
    ACTIVE = "active"
    ENDED = "ended"


class Sequel(Choice):
    """How a contract grew out of the one before."""

    FOLLOW_UP = "follow-up"
    EXTENSION = "extension"


class Verdict(Choice):
    SUCCESS = "success"
    PARTIAL = "partial"
    FAILURE = "failure"
    BREACHED = "breached"


class Quality(Choice):
    F = "F"
    D = "D"
    C = "C"
    B = "B"
    A = "A"


class Morale(Choice):
    ROUT = "rout"
    VERY_LOW = "very-low"
    LOW = "low"
    NORMAL = "normal"
    HIGH = "high"
    INVINCIBLE = "invincible"


class CommandRights(Choice):
    INTEGRATED = "integrated"
    HOUSE = "house"
    LIAISON = "liaison"
    INDEPENDENT = "independent"


class Clause(Choice):
    COMMAND = "command"
    SALVAGE = "salvage"
    SUPPORT = "support"
    TRANSPORT = "transport"


class Party(Record):
    """An employer or an enemy."""

    id: Id
    name: Name
    kind: Id  # a row of `contract.employer-class` or a kind of enemy, such as `is-house`
    units: Id  # the family of assignment tables that it draws on


class Force(Record):
    skill: Level
    quality: Quality
    primitive: bool = False


class Clauses(Record):
    command: CommandRights
    salvage: Percent = 0
    exchange: bool = False
    support: Percent = 0
    battle_loss: Percent = 0
    transport: Percent = 0

    def label(self, clause: Clause) -> str:
        if clause is Clause.COMMAND:
            return self.command.label
        if clause is Clause.SALVAGE and self.exchange:
            return f"Exchange {self.salvage}%"
        if clause is Clause.SUPPORT and self.battle_loss:
            return f"BLC {self.battle_loss}%"
        percent: int = getattr(self, clause.value)
        if not percent:
            return "None"
        return f"Straight {percent}%" if clause is Clause.SUPPORT else f"{percent}%"


class Factor(Record):
    label: str
    value: Annotated[Decimal, Field(ge=0, le=1000)]


class Agreed(Record):
    """Figures that stand in place of the usual ones when pay is worked out."""

    monthly_base: Price | None = None
    factors: list[Factor] = Field(default_factory=list)
    advance: Percent | None = None
    signing_bonus: Percent | None = None
    overhead: Percent | None = None
    fee: Percent | None = None  # the review board’s


class Payment(Record):
    label: str
    due: Day
    amount: Money
    shareholders: Money = ZERO
    paid: Day | None = None


class Pay(Record):
    """Every amount of a contract. An offer's are worked out afresh; signing fixes them."""

    monthly_base: Money
    factors: list[Factor]
    lines: list[MoneyLine]  # these add up to the gross
    fee: MoneyLine
    fare: Money = ZERO  # for one jump
    share_percent: Percent = 0
    schedule: list[Payment] = Field(default_factory=list)

    @property
    def gross(self) -> Decimal:
        return total_amount(self.lines)

    @property
    def net(self) -> Decimal:
        return self.gross - self.fee.amount

    @property
    def to_shareholders(self) -> Decimal:
        return sum((payment.shareholders for payment in self.schedule), ZERO)


class ScoreLine(Record):
    date: Day
    event: Id  # a row of `contract.score`, or `ruling`
    points: Points
    label: str
    battle: Id | None = None


class Upshot(Choice):
    """What an event changes."""

    MORALE = "morale"  # the next morale roll
    PARTS = "parts"  # the parts level
    BATTLES = "battles"  # the weekly battle roll
    COMPANY_STORE = "company-store"
    STRANDED = "stranded"


class Effect(Record):
    on: Upshot
    value: Points = 0
    label: Name
    until: Day | None = None  # its last day, if that comes before the contract's


class ContractSecrets(Record):
    """For the GM alone. Morale and effects are kept for the campaign system: base reads neither."""

    enemy: Force | None = None  # the truth, where it differs from the employer's report
    morale: Morale = Morale.NORMAL
    routed_until: Day | None = None
    effects: list[Effect] = Field(default_factory=list)
    notes: Text = ""
    episode: Id | None = None  # the file in house/contracts/ that it came from
    only_own_battles: bool = False  # the GM writes them all


class Contract(Extensible):
    id: str = Field(default="", exclude=True)  # the key under `contracts`
    company: Id
    stage: Stage = Stage.OFFER
    parent: Id | None = None  # the garrison, if this is a subcontract
    standing: bool = False  # a duty without pay or score, which leaves the company free to sign
    own_account: bool = False  # the company works for itself, and stands in as the employer
    sequel: Sequel | None = None
    first_term: Months | None = None  # of the contract that an extension prolongs
    offered: Day
    lapses: Day  # the last day on which the offer can be signed
    employer: Party
    host: Id | None = None  # the faction whose quarrels and worlds the employer shares
    enemy: Party
    mission: Id
    name: Name | None = None  # the GM's own title for it
    called: Name | None = None  # a pack's own mission, which is fought as `mission`
    months: Months
    origin: Name  # the world on which it was offered
    world: Name
    world_owner: Id | None = None
    jumps: Jumps
    allies: Force
    reported_enemy: Force
    clauses: Clauses
    clause_modifiers: dict[Clause, list[Modifier]] = Field(default_factory=dict)
    clause_dice: dict[Clause, Count] = Field(default_factory=dict)  # of those that were rolled
    rerolls_used: dict[Clause, Count] = Field(default_factory=dict)
    agreed: Agreed = Field(default_factory=Agreed)
    briefing: Text = ""
    signed: Day | None = None
    start: Day | None = None
    end: Day | None = None
    pay: Pay | None = None
    required_lances: Count = 0
    opening_rating: Quality | None = None  # the company's on the first day, for the workshop
    score_lines: list[ScoreLine] = Field(default_factory=list)
    salvage_taken: Price = ZERO
    salvage_left: Price = ZERO  # what went to the employer
    bonus_parts: Count = 0
    ends_early: Verdict | None = None  # `success` for an early victory, `failure` for a lost base
    verdict: Verdict | None = None
    secret: ContractSecrets = Field(default_factory=ContractSecrets)

    @property
    def mission_name(self) -> str:
        return self.called or title(self.mission)

    @property
    def mission_id(self) -> str:
        """Of the mission as it is called."""
        return slug(self.called) if self.called else self.mission

    @property
    def title(self) -> str:
        return self.name or self.usual_title

    @property
    def usual_title(self) -> str:
        if self.standing:
            return f"Defence of {self.world}"
        return f"{self.mission_name} on {self.world}"

    @property
    def has_paymaster(self) -> bool:
        return not (self.standing or self.own_account)

    @property
    def for_whom(self) -> str:
        return "on its own account" if self.own_account else f"for {self.employer.name}"

    @property
    def employer_name(self) -> str:
        return "None" if self.own_account else self.employer.name

    @property
    def is_local(self) -> bool:
        """Served where the company already is, and so without a Transport clause."""
        return bool(self.parent or self.sequel)

    @property
    def kind_name(self) -> str:
        if self.sequel:
            return "Emergency extension" if self.sequel is Sequel.EXTENSION else "Follow-up"
        return "Subcontract" if self.parent else "Contract"

    @property
    def other_names(self) -> list[str]:
        """`2` is enough for `offer-3025-03-2`."""
        short = self.id.removeprefix("offer-")
        return [self.title, self.world, short, short.rpartition("-")[2]]

    @property
    def score(self) -> int:
        return sum(line.points for line in self.score_lines)

    def effects_on(self, upshot: Upshot, today: date) -> list[Modifier]:
        return [
            Modifier(label=effect.label, value=effect.value)
            for effect in self.secret.effects
            if effect.on is upshot and today <= (effect.until or today)
        ]

    @property
    def true_enemy(self) -> Force:
        return self.secret.enemy or self.reported_enemy

    @property
    def is_running(self) -> bool:
        return self.stage in (Stage.SIGNED, Stage.ACTIVE)

    @property
    def term(self) -> tuple[date, date]:
        """Start and end, which reading a campaign checks that every signed contract has."""
        assert self.start is not None
        assert self.end is not None
        return self.start, self.end
