"""The people of a company."""

from functools import cached_property
from typing import Annotated

from pydantic import Field

from kitgen.model.fields import Choice, Count, Day, Extensible, Name, Text

FATAL_HITS = 6  # the boxes on a record sheet
WORST_SKILL = 8
LARGEST_CREW = 100
MOST_SKILL_POINTS = 10

Skill = Annotated[int, Field(ge=0, le=WORST_SKILL)]
Age = Annotated[int, Field(ge=0, le=120)]
SkillPoints = Annotated[int, Field(ge=0, le=MOST_SKILL_POINTS)]
Crew = Annotated[int, Field(ge=1, le=LARGEST_CREW)]
Hits = Annotated[int, Field(ge=0, le=FATAL_HITS)]


class Level(Choice):
    ULTRA_GREEN = "ultra-green"
    GREEN = "green"
    REGULAR = "regular"
    VETERAN = "veteran"
    ELITE = "elite"

    @property
    def label(self) -> str:
        return self.value.capitalize()


class Role(Choice):
    MECHWARRIOR = "mechwarrior"
    VEHICLE_CREW = "vehicle-crew"
    AEROSPACE_PILOT = "aerospace-pilot"
    INFANTRY = "infantry"
    BATTLE_ARMOR = "battle-armor"
    TECH = "tech"
    DOCTOR = "doctor"
    ADMIN = "admin"
    DEPENDENT = "dependent"

    @classmethod
    def synonyms(cls) -> dict[str, str]:
        return {
            **dict.fromkeys(("mekwarrior", "mw", "pilot", "warrior"), "mechwarrior"),
            **dict.fromkeys(("crew", "driver", "tanker", "vehicle"), "vehicle-crew"),
            **dict.fromkeys(("technician", "mechtech", "mektech", "mechanic"), "tech"),
            **dict.fromkeys(("medic", "doc"), "doctor"),
            **dict.fromkeys(("aerospace", "aero", "fighterpilot"), "aerospace-pilot"),
            **dict.fromkeys(("platoon", "soldier"), "infantry"),
            **dict.fromkeys(("ba", "battlearmour", "elemental"), "battle-armor"),
            "administrator": "admin",
            "dependant": "dependent",
        }

    @property
    def label(self) -> str:
        return "MechWarrior" if self is Role.MECHWARRIOR else self.replace("-", " ").capitalize()

    @cached_property
    def fights(self) -> bool:
        return self.is_troops or self in (Role.MECHWARRIOR, Role.VEHICLE_CREW, Role.AEROSPACE_PILOT)

    @cached_property
    def is_troops(self) -> bool:
        return self in (Role.INFANTRY, Role.BATTLE_ARMOR)


class AdminFunction(Choice):
    COMMAND = "command"
    TRANSPORT = "transport"
    LOGISTICS = "logistics"
    HUMAN_RESOURCES = "human-resources"

    @classmethod
    def synonyms(cls) -> dict[str, str]:
        return {"logistical": "logistics", "hr": "human-resources"}


class Injury(Choice):
    """A permanent injury, named for the skill that it worsens."""

    GUNNERY = "gunnery"
    PILOTING = "piloting"


class Person(Extensible):
    name: Name
    callsign: Name | None = None
    player: Name | None = None
    role: Role
    born: Annotated[int, Field(ge=2000, le=3999)] | None = None  # the year
    rank: Annotated[int, Field(ge=0, le=20)] = 0  # 0 is not an officer
    titles: dict[int, Name] = Field(default_factory=dict)  # their own, while they hold that rank
    gunnery: Skill | None = None  # or the only skill, in a game that has one
    piloting: Skill | None = None
    skill: Level | None = None  # support staff only; a warrior's level follows from the numbers
    second_role: Role | None = None  # it counts half, for pay and for the rating
    second_skill: Level | None = None
    function: AdminFunction | None = None
    trade: Name | None = None  # a tech's
    crew: Crew = 1  # a crew or platoon is one record
    leadership: SkillPoints = 0
    tactics: SkillPoints = 0
    strategy: SkillPoints = 0
    negotiation: SkillPoints = 0
    abilities: list[Name] = Field(default_factory=list)
    edge: Count = 0
    origin: Name | None = None
    shares: Count = 0
    brought: Name | None = None  # weight and technology of the 'Mech they joined with
    clan: bool = False  # born in the Clans
    bondsman: Count | None = None  # contract ends still to pass before the bond is cut
    xp: Count = 0
    kills: Count = 0
    tasks: Count = 0  # finished by a tech or doctor, towards their next XP
    hits: Annotated[int, Field(ge=0, lt=FATAL_HITS)] = 0
    healing_since: Day | None = None
    injuries: list[Injury] = Field(default_factory=list)
    notes: Text = ""
    external_id: Name | None = None  # MekHQ's or MegaMek's
    crewmates: dict[Name, Name] = Field(default_factory=dict)  # the others' names, by that id

    def age_in(self, year: int) -> int | None:
        return None if self.born is None else year - self.born

    @property
    def is_officer(self) -> bool:
        return self.rank > 0

    @property
    def skills(self) -> tuple[int, ...]:
        """Those of the game in force, which reading a campaign checks that every warrior has."""
        return tuple([skill for skill in (self.gunnery, self.piloting) if skill is not None])
