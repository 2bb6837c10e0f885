"""A battle: booked for a date, set up on its day, then fought."""

from typing import Annotated, Literal

from pydantic import Field

from kitgen.model.contract import Force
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
    RealDay,
    Record,
    Text,
)
from kitgen.model.money import ZERO
from kitgen.model.names import title
from kitgen.model.people import Hits, Skill
from kitgen.model.script import Objective, Script
from kitgen.model.units import Damaged, LanceRole, Machine, UnitKind, Weight
from kitgen.model.villain import PilotFate
from kitgen.model.working import Modifier, MoneyLine

Extent = Annotated[int, Field(ge=1, le=1000)]
MOST_STEPS = 10  # by which a battle is made harder or easier


class Zone(Choice):
    NORTH = "north"
    NORTH_EAST = "north-east"
    EAST = "east"
    SOUTH_EAST = "south-east"
    SOUTH = "south"
    SOUTH_WEST = "south-west"
    WEST = "west"
    NORTH_WEST = "north-west"
    CENTRE = "centre"
    ANY_EDGE = "any-edge"

    @property
    def label(self) -> str:
        return "Any edge" if self is Zone.ANY_EDGE else self.value.capitalize()

    @property
    def opposite(self) -> "Zone":
        compass = list(Zone)[:8]
        return compass[(self.step + 4) % 8] if self in compass else self


class Part(Choice):
    """Why a unit is on the field."""

    OWN = "own"
    ATTACHED = "attached"
    ALLY = "ally"
    OPFOR = "opfor"
    INFANTRY = "infantry"
    CIVILIAN = "civilian"
    TURRET = "turret"
    DROPSHIP = "dropship"
    CACHE = "cache"  # a Star League 'Mech, which is outside the salvage clause


class Combatant(Damaged, Machine):
    tag: str  # short and unique in the battle: C1, AT1, E3
    part: Part
    group: str  # its lance or the like, as printed
    gunnery: Skill
    piloting: Skill | None = None  # as for a person
    zone: Zone
    turn: Count = 1
    reinforcement: bool = False
    rival: bool = False  # of a third force, hostile to both sides
    player_runs: bool = False
    family: str = ""  # of the unit tables that it was rolled on
    mini: str = ""  # what stands for it on the table
    villain: Id | None = None  # whose place this is. With no `pilot_name`, a stand-in has it.
    keeps_model: bool = False  # it is the villain's own machine
    # The company's own units and villains, as they went in:
    pilot: Id | None = None
    pilot_name: str = ""
    abilities: list[str] = Field(default_factory=list)
    hits: Hits = 0
    rides: str = ""  # the tag of the unit that carries it on

    @property
    def counts_for_victory(self) -> bool:
        fighting = self.part in (Part.OWN, Part.ATTACHED, Part.ALLY, Part.OPFOR, Part.CACHE)
        # An enemy's squads are its fighting force where the GM has made them so.
        is_infantry = self.kind is UnitKind.INFANTRY or (self.suits and self.part is Part.OWN)
        return fighting and not self.reinforcement and not is_infantry


class Contact(Record):
    """An enemy lance that starts the battle, as far as the players can see it."""

    group: str
    weight: Weight
    units: Count


class Setting(Record):
    """One condition of the field, with its effect in words."""

    id: str
    label: str
    effect: str = ""


class Battlefield(Record):
    terrain: Setting
    template: Setting
    light: Setting
    weather: Setting
    width: Extent  # hexes west to east, as rolled
    height: Extent
    sheets_across: Extent
    sheets_down: Extent
    sheets: str = ""  # the published ones to lay, in words
    own_zone: Zone
    enemy_zone: Zone
    own_home: Zone
    enemy_home: Zone
    own_reinforcements: Zone
    enemy_reinforcements: Zone


class Goal(Record):
    """`Destroy`, 4, 8, `enemy units`."""

    verb: str
    count: Count
    of: Count
    what: str
    working: str = ""


class Orders(Record):
    """What depends on who turns up, and so is fixed only when the result is entered."""

    commander: str = ""
    leadership: Count = 0
    tactics: Count = 0
    strategy: Count = 0
    to_win: list[Goal]  # all of them
    to_lose: list[Goal]  # any of them
    kills_needed: Count = 0
    turn_limit: Count = 0
    at_time: str = ""  # who has won, if nobody has when time is called
    winner_holds_field: bool  # otherwise the defender does
    notes: list[str] = Field(default_factory=list)
    victory_points: Points
    defeat_points: Points


class Fate(Choice):
    KEPT = "kept"  # still with its own side
    LOST = "lost"  # a unit of the company, left to the enemy
    SALVAGED = "salvaged"  # an enemy unit, taken by the company
    EMPLOYER = "employer"  # an enemy unit, taken by the employer


class UnitResult(Damaged):
    """How one combatant came out."""

    hits: Hits = 0
    kills: Count = 0
    ejected: bool = False
    ammo: Count | None = None  # tons paid for
    xp: Count = 0
    fate: Fate = Fate.KEPT
    value: Money = ZERO  # as salvage
    pilot_fate: PilotFate | None = None  # of a villain, if the game settled it
    sold: bool = False  # the company had cash for it, in place of the wreck


class SalvageTally(Record):
    """The contract's running totals after a battle."""

    percent: Percent
    exchange: bool = False
    taken: Money
    total: Money
    allowance: Money


class Method(Choice):
    PLAYED = "played"
    RESOLVED = "resolved"
    REFUSED = "refused"


class BattleResult(Record):
    method: Method
    victory: bool
    field_held: bool
    outcome: str
    played: RealDay | None = None
    turns: Count | None = None
    notes: Text = ""
    civilians_saved: Count = 0
    met: list[Count] = Field(default_factory=list)  # the GM's objectives, by number
    unit_results: Annotated[dict[Id, UnitResult], Field(alias="tolls")] = Field(
        default_factory=dict
    )
    # The unit results as given, before what the units carried in or the aftermath's own changes.
    entered: dict[Id, UnitResult] | None = None
    score_before: Points = 0
    score_lines: list[Modifier] = Field(default_factory=list)
    cash_lines: list[MoneyLine] = Field(default_factory=list)  # posted; income is positive
    repair_estimate: Money = ZERO
    salvage: SalvageTally | None = None
    remarks: list[str] = Field(default_factory=list)

    def entry_for(self, key: str) -> UnitResult:
        """To add to, when dice decide something that is to count as entered."""
        if self.entered is None:  # it can all be read from the unit_results
            return UnitResult()
        return self.entered.setdefault(key, UnitResult())


class BattleKind(Choice):
    STANDARD = "standard"
    SPECIAL = "special"
    BIG = "big"


class Stance(Choice):
    ATTACKING = "attacking"
    DEFENDING = "defending"

    @classmethod
    def synonyms(cls) -> dict[str, str]:
        attack = dict.fromkeys(("att", "attack", "attacker"), "attacking")
        return attack | dict.fromkeys(("def", "defend", "defender"), "defending")


class DropMethod(Choice):
    HOT = "hot"
    LAND = "land"


class Drop(Record):
    """How the lance arrives, when it must come by DropShip."""

    ship: Id | None = None  # none when the employer lends one
    mech_bays: Count = 0
    vehicle_bays: Count = 0
    method: DropMethod | None = None  # until the players say, hot if the bays allow it


class Misfit(Choice):
    """Why a battle could not be fitted."""

    ROOM = "small-table"
    STRONG = "enemy-too-strong"
    WEAK = "enemy-too-weak"
    SHELF = "shelf"
    NAMED = "named-enemy"


class Fit(Record):
    """How a battle was fitted to the table. It is the GM's secret."""

    # As rolled. The units are kept only until there is a result.
    friends: list[Combatant] = Field(default_factory=list)
    enemies: list[Combatant] = Field(default_factory=list)
    counts: dict[str, Count] = Field(default_factory=dict)
    # What the GM has asked for:
    minis: Count = 0
    harder: Annotated[int, Field(ge=-MOST_STEPS, le=MOST_STEPS)] = 0
    is_held: bool = False
    # What it was fitted to, so that a change is noticed:
    settings: str = ""
    own_units: Count = 0
    own_strength: Count = 0
    fielded: list[str] = Field(default_factory=list)
    # What came of it:
    places: Count = 0  # in a big battle
    benched: list[Id] = Field(default_factory=list)  # the company's units that there is no room for
    refits: Count = 0
    notes: list[str] = Field(default_factory=list)
    misfits: dict[Misfit, str] = Field(default_factory=dict)

    @property
    def account(self) -> str:
        return " ".join([*self.misfits.values(), *self.notes])


class Battle(Extensible):
    """Some fields are only kept for the campaign system, and base never reads them.

    They are the lance's role and weight, `to_play`, raiders, rerolls, ships, standby and cache.
    """

    id: str = Field(default="", exclude=True)  # the key under `battles`
    company: Id
    contract: Id | Literal[""] = ""
    date: Day
    kind: BattleKind = BattleKind.STANDARD
    scenario: Id
    scenario_title: str = ""
    attacking: bool  # always, in a special mission or big battle, since a tie is a defeat
    lance: Id | Literal[""] = ""
    lance_name: str
    lance_role: LanceRole = LanceRole.RESERVE
    lance_weight: Weight = Weight.MEDIUM  # in a special mission, the class of the one 'Mech
    picked: list[Id] = Field(default_factory=list)  # the units that fight in place of a lance
    raiders: Force | None = None  # secret: who attacks, if not the contract's enemy
    given: list[Machine] = Field(default_factory=list)  # secret: enemies of the GM's choosing
    hand_picked: bool = False  # the GM named the enemy, so nothing swaps or trims it
    to_play: bool | None = None  # the GM's choice of table or dice, if there has been one
    script: Script | None = None
    # From its day on:
    number: Count = 0
    name: Name | None = None
    world: str = ""
    employer: str = ""
    enemy: str = ""
    field: Battlefield | None = None
    rerolls_used: Count = 0
    reinforcing: list[Id] = Field(default_factory=list)  # the company's other lances
    also: list[Id] = Field(default_factory=list)  # single units that join, such as platoons
    drop: Drop | None = None
    support_ship: Id | None = None  # the company's support DropShip, caught on the map
    standby: dict[Id, Combatant] = Field(default_factory=dict)  # for a big battle's empty places
    cache_claimed: bool = False  # the employer wants the find, and awaits an answer
    contacts: list[Contact] = Field(default_factory=list)
    friends: dict[Id, Combatant] = Field(default_factory=dict)
    enemies: dict[Id, Combatant] = Field(default_factory=dict)  # secret while they stand
    fit: Fit | None = None
    # Once fought:
    orders: Orders | None = None
    result: BattleResult | None = None

    @property
    def scenario_name(self) -> str:
        return self.scenario_title or title(self.scenario)

    @property
    def summary(self) -> str:
        if self.kind is not BattleKind.STANDARD:
            return self.scenario_name
        return f"{self.scenario_name}, {'attacking' if self.attacking else 'defending'}"

    @property
    def other_names(self) -> list[str]:
        return [self.name or self.id, self.lance or self.scenario, self.id.removeprefix("battle-")]

    @property
    def is_revealed(self) -> bool:
        """Until its day, even the fact of a battle is the GM's secret."""
        return self.field is not None

    @property
    def is_waiting(self) -> bool:
        return self.is_revealed and self.result is None

    @property
    def objectives(self) -> dict[int, Objective]:
        return dict(enumerate(self.script.objectives if self.script else (), start=1))

    def written(self, condition: str) -> str:
        """The terrain, light or weather that the GM has set, if any."""
        return getattr(self.script, condition, "")

    def counts(self) -> dict[str, int]:
        """The numbers that a goal may be a share of."""
        return {
            "enemies": sum(u.counts_for_victory and not u.rival for u in self.enemies.values()),
            "allies": len(self.friends_of(Part.ALLY)),
            "charges": len(self.friends_of(Part.CIVILIAN, Part.TURRET)),
        }

    def side(self, *, is_enemy: bool) -> dict[str, Combatant]:
        return self.enemies if is_enemy else self.friends

    def friends_of(self, *parts: Part) -> dict[str, Combatant]:
        return {key: unit for key, unit in self.friends.items() if unit.part in parts}
