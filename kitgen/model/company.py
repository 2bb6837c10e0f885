"""A company: its people, units, whereabouts and reputation."""

from pydantic import Field

from kitgen.model.adventure import Progress
from kitgen.model.colours import Accent
from kitgen.model.contract import Verdict
from kitgen.model.dealings import Dealings
from kitgen.model.effects import Release
from kitgen.model.fields import Choice, Count, Day, Extensible, Id, Name, Percent, Points, Record
from kitgen.model.holdings import Holdings
from kitgen.model.names import find
from kitgen.model.people import Person
from kitgen.model.spoils import Spoils
from kitgen.model.staffing import Staffing
from kitgen.model.tags import tags_by_lance
from kitgen.model.units import Lance, Unit
from kitgen.model.villain import Villain


class Rating(Choice):
    F = "F"
    D = "D"
    C = "C"
    B = "B"
    A = "A"
    A_STAR = "A*"

    @property
    def letter(self) -> str:
        """A* reads as A in a table that has no row for it."""
        return self.value[0]


class Ownership(Choice):
    WAGES = "wages"
    SHARES = "shares"


class Shareholders(Choice):
    MECHWARRIORS = "mechwarriors"
    COMBAT = "combat"
    EVERYONE = "everyone"


class Place(Record):
    world: Name
    owner: Id | None = None
    backwater: bool = False


class Journey(Record):
    to: Place
    left: Day
    jumps: Count
    jumps_made: Count = 0
    prepaid: bool = False
    contract: Id | None = None


class PastContract(Record):
    contract: Id | None = None
    employer: Id
    verdict: Verdict
    ended: Day | None = None
    rating_before: Rating | None = None  # on either side of the verdict
    rating_after: Rating | None = None


class Casualty(Record):
    name: Name
    died: Day
    battle: Id | None = None


class Company(Extensible):
    # The key under `companies`, copied in on reading so that rules need only the record.
    id: str = Field(default="", exclude=True)
    name: Name
    founded: Day
    faction: Name | None = None  # that it belongs to, which changes no rule
    insignia: Name | None = None  # a picture in house/
    accent: Accent | None = None
    ownership: Ownership = Ownership.WAGES
    shareholders: Shareholders = Shareholders.MECHWARRIORS
    share_percent: Percent = 0  # the cut proposed for the next contract
    commander: Id | None = None
    rating: Rating = Rating.D  # as last assessed
    rating_adjustment: Points = 0
    rogue_since: Day | None = None  # outlawed, as by a loan default
    in_debt_since: Day | None = None
    place: Place
    journey: Journey | None = None
    people: dict[Id, Person] = Field(default_factory=dict)
    lances: dict[Id, Lance] = Field(default_factory=dict)
    units: dict[Id, Unit] = Field(default_factory=dict)
    dealings: Dealings = Field(default_factory=Dealings)
    staffing: Staffing = Field(default_factory=Staffing)
    holdings: Holdings = Field(default_factory=Holdings)
    spoils: Spoils = Field(default_factory=Spoils)
    record: list[PastContract] = Field(default_factory=list)
    fallen: list[Casualty] = Field(default_factory=list)
    villains: dict[Id, Villain] = Field(default_factory=dict)
    handouts: dict[Id, Release] = Field(default_factory=dict)  # those that were held
    episodes: dict[Id, Progress] = Field(default_factory=dict)  # those that have come

    @property
    def leader(self) -> Person | None:
        return self.people.get(self.commander or "")

    @property
    def has_players(self) -> bool:
        return any(person.player for person in self.people.values())

    @property
    def active_units(self) -> dict[str, Unit]:
        return {key: unit for key, unit in self.units.items() if not unit.mothballed}

    def units_in(self, lance: str) -> dict[str, Unit]:
        return {key: unit for key, unit in self.units.items() if unit.lance == lance}

    def pilot_of(self, unit: Unit) -> Person | None:
        return self.people.get(unit.pilot or "")

    def unit_of(self, person: str) -> Unit | None:
        return next((unit for unit in self.units.values() if unit.pilot == person), None)

    def find_person(self, typed: str) -> str:
        return find(typed, {key: names_of(p) for key, p in self.people.items()}, "person")

    def unit_tags(self, *, loose: bool = False) -> dict[str, str]:
        """The second unit of Combat Lance is `C2`. With `loose`, units in no lance get tags too."""
        return tags_by_lance([*self.lances, *[None] * loose], self.units)

    def find_unit(self, typed: str) -> str:
        """By id, name or tag. A tag must be whole, or every letter would be a prefix of one."""
        if typed not in self.units:
            tagged = {tag: key for key, tag in self.unit_tags(loose=True).items()}
            typed = tagged.get(typed.strip().upper(), typed)
        return find(typed, {key: [unit.name] for key, unit in self.units.items()}, "unit")

    def find_lance(self, typed: str) -> str:
        return find(typed, {key: [lance.title] for key, lance in self.lances.items()}, "lance")


def names_of(person: Person) -> list[str]:
    """What the table may call someone: full name, last name or callsign."""
    return [person.name, person.name.split()[-1], *filter(None, [person.callsign])]
