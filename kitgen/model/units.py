"""'Mechs and vehicles, and the lances they form."""

import re
from datetime import date
from typing import Annotated

from pydantic import AfterValidator, Field

from kitgen.model.alpha_strike import AlphaStrike
from kitgen.model.fields import Choice, Count, Day, Extensible, Id, Name, Price, Record, Text
from kitgen.model.money import ZERO
from kitgen.model.names import slug
from kitgen.model.record_sheet import Marked, Marks, in_words, joined
from kitgen.model.wording import counted

MOST_TONS = 200
Tons = Annotated[int, Field(ge=1, le=MOST_TONS)]
MOST_SUITS = 6
Suits = Annotated[int, Field(ge=0, le=MOST_SUITS)]
Speed = Annotated[int, Field(ge=0, le=30)]
Word = Annotated[Name, AfterValidator(lambda name: slug(name) or name)]

_FORMATION = re.compile(r"(?i)lance\b|\b(star|binary|trinary|platoon|company|garrison|level ii)\b")


class UnitKind(Choice):
    MECH = "mech"
    VEHICLE = "vehicle"
    VTOL = "vtol"
    FIGHTER = "fighter"
    INFANTRY = "infantry"
    DROPSHIP = "dropship"  # on a battlefield; the company's own are ships
    TURRET = "turret"
    BATTLE_ARMOR = "battle-armor"

    @classmethod
    def synonyms(cls) -> dict[str, str]:
        suits = dict.fromkeys(("ba", "battlearmour", "battlesuit"), "battle-armor")
        return {"mek": "mech", "battlemech": "mech", "tank": "vehicle", **suits}

    @property
    def is_troops(self) -> bool:
        return self in (UnitKind.INFANTRY, UnitKind.BATTLE_ARMOR)


class Technology(Choice):
    PRIMITIVE = "primitive"
    INTRODUCTORY = "introductory"
    ADVANCED = "advanced"
    CLAN = "clan"


class Weight(Choice):
    LIGHT = "light"
    MEDIUM = "medium"
    HEAVY = "heavy"
    ASSAULT = "assault"


class Damage(Choice):
    UNDAMAGED = "undamaged"
    LIGHT = "light"
    HEAVY = "heavy"
    CRIPPLED = "crippled"
    INOPERABLE = "inoperable"
    DESTROYED = "destroyed"

    @classmethod
    def synonyms(cls) -> dict[str, str]:
        return {"none": "undamaged", "ready": "undamaged"}

    def worst(self, other: "Damage") -> "Damage":
        return self if self.step >= other.step else other

    @property
    def is_out(self) -> bool:
        """Left lying on the field."""
        return self in (Damage.INOPERABLE, Damage.DESTROYED)

    def fewest_lost(self, suits: int) -> int:
        """By a squad of battle armor in this state. Losing half of them cripples it."""
        if self.is_out or not suits:
            return suits
        if self is Damage.CRIPPLED:
            return min(suits - 1, (suits + 1) // 2)
        return int(self is Damage.HEAVY and suits > 2)


class Damaged(Record):
    """A unit's state, and what more is known of its damage."""

    state: Damage = Damage.UNDAMAGED
    detail: Text = ""  # such as `left arm gone`
    marks: Marks = ""
    suits_lost: Suits = 0  # by a squad of battle armor, each with its trooper

    @property
    def damage_in_words(self) -> str:
        suits = f"{counted(self.suits_lost, 'suit')} lost" if self.suits_lost else ""
        return in_words(joined(suits, self.detail), self.marks) if self.state.step else ""

    def settle_losses(self, suits: int) -> None:
        """A squad's state follows from the suits that it has lost, and they from its state."""
        lost = min(self.suits_lost, suits)
        if lost and not self.state.is_out:
            by_count = Damage.CRIPPLED if 2 * lost >= suits else Damage.HEAVY
            self.state = self.state.worst(Damage.DESTROYED if lost == suits else by_count)
        self.suits_lost = max(lost, self.state.fewest_lost(suits))

    @property
    def marked_state(self) -> Damage:
        """What the marks alone amount to."""
        return Damage(Marked.read(self.marks).state) if self.marks else Damage.UNDAMAGED

    def damage(self) -> dict[str, object]:
        """These fields alone, to build another kind of record from."""
        return {field: getattr(self, field) for field in _DAMAGE}

    def take_damage_from(self, other: "Damaged") -> None:
        self.state, self.detail, self.marks = other.state, other.detail, other.marks
        self.suits_lost = other.suits_lost


_DAMAGE = tuple(Damaged.model_fields)


class Condition(Choice):
    """State of wear, from A (worst) to F (best)."""

    A = "A"
    B = "B"
    C = "C"
    D = "D"
    E = "E"
    F = "F"


class Machine(Record):
    """What a model is, whoever owns it. In a company, a 0 is looked up or estimated."""

    name: Name
    kind: UnitKind = UnitKind.MECH
    motive: Name | None = None
    tons: Tons
    suits: Suits = 0  # of battle armor, at full strength
    bv: Count = 0
    price: Price = ZERO
    walk: Speed = 0
    jump: Speed = 0
    tech: Technology = Technology.INTRODUCTORY
    omni: bool = False
    lostech: bool = False  # a Star League machine
    alpha_strike: AlphaStrike | None = None  # the unit list gives it only where that is the game
    estimated: list[str] = Field(default_factory=list)  # names of the fields that are guesses

    def specification(self) -> dict[str, object]:
        """These fields alone, to build another kind of machine record from."""
        held = vars(self)
        return {field: held[field] for field in _SPECIFICATION}


_SPECIFICATION = tuple(Machine.model_fields)


class RepairJob(Record):
    tech: Id
    ready: Day


class Refit(Record):
    into: Machine
    days: Count  # before the workshop and the tech are counted
    custom: bool = False
    paid: Price = ZERO


class Consent(Choice):
    """To a repair that is too costly for the techs to start unasked."""

    ASKED = "asked"
    GIVEN = "given"


class Unit(Extensible, Damaged, Machine):
    pilot: Id | None = None
    lance: Id | None = None
    mini: Name | None = None
    ammo: Annotated[int, Field(ge=0, le=100)] | None = None  # tons carried
    quirks: list[Word] = Field(default_factory=list)
    weapons: list[Word] = Field(default_factory=list)  # those that a rule turns on, such as lrm
    bought: Day | None = None
    condition: Condition = Condition.D
    mothballed: bool = False
    damaged: Day | None = None
    damaged_in: Id | None = None  # the battle
    repair: RepairJob | None = None
    repair_paid: Price = ZERO
    paid_for: Damage = Damage.UNDAMAGED  # what a repair that was broken off had been paid to mend
    days_left: Count = 0  # of a repair or refit that was broken off
    repair_held: bool = False  # the techs leave it until told otherwise
    consent: Consent | None = None
    bonus_part: bool = False  # one has been spent on this damage
    refit: Refit | None = None  # paid for; `repair` is its job once the unit is undamaged
    notes: Text = ""
    external_id: Name | None = None  # MekHQ's or MegaMek's

    @property
    def covered(self) -> Damage:
        """The worst damage whose repair has been paid for."""
        return self.paid_for.worst(self.state) if self.repair else self.paid_for

    @property
    def is_paid_for(self) -> bool:
        return self.covered.step >= self.state.step

    def pause_work(self, today: date) -> None:
        """Take the tech off it. The job keeps its payment and its progress."""
        if self.repair:
            self.paid_for, self.days_left = self.covered, max(1, (self.repair.ready - today).days)
            self.repair = None

    def set_state(self, state: Damage) -> None:
        """A new state voids the job in hand. What was paid counts towards the next."""
        if state.step < self.state.step:
            self.detail, self.marks, self.suits_lost = "", "", 0
        if state is not self.state:
            self.paid_for, self.days_left = self.covered, 0
            self.state, self.repair, self.bonus_part, self.consent = state, None, False, None
        if state is Damage.UNDAMAGED:
            self.damaged = self.damaged_in = None
            self.repair_paid, self.paid_for, self.repair_held = ZERO, state, False
        self.settle_losses(self.suits)

    def lose_suits(self, lost: int) -> None:
        """Each further one voids the job in hand. What was paid counts towards the next."""
        if lost > self.suits_lost:
            self.repair, self.days_left, self.paid_for = None, 0, Damage.UNDAMAGED
            self.suits_lost, self.bonus_part, self.consent = lost, False, None
            self.settle_losses(self.suits)


class LanceRole(Choice):
    FIGHT = "fight"
    DEFEND = "defend"
    SCOUT = "scout"
    TRAINING = "training"
    RESERVE = "reserve"


class Lance(Extensible):
    name: Name
    role: LanceRole = LanceRole.RESERVE
    committed: Day | None = None  # its latest battle, or try at joining another's
    part_of: Name | None = None  # a larger formation, such as a battalion
    external_id: Name | None = None  # MekHQ's, where the name is complete as it stands

    @property
    def title(self) -> str:
        return (
            self.name if self.external_id or _FORMATION.search(self.name) else f"{self.name} Lance"
        )
