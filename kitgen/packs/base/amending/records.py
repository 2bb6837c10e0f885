"""What is kept with a result for amending it, and what amending asks of the campaign system."""

from collections.abc import Callable, Container, Iterable, Iterator, Mapping
from dataclasses import dataclass
from decimal import Decimal
from typing import Annotated, Any, NamedTuple, Self

from pydantic import Field, SerializeAsAny, model_validator

from kitgen.engine.recorder import insert
from kitgen.engine.turn import Turn
from kitgen.model.arguments import Arguments, Shown
from kitgen.model.battle import Battle
from kitgen.model.campaign import CampaignState
from kitgen.model.company import Company
from kitgen.model.contract import Contract
from kitgen.model.fields import Count, Day, Id, Money, Price, Record, Text
from kitgen.model.holdings import Ship
from kitgen.model.money import ZERO
from kitgen.model.names import slug
from kitgen.model.people import Hits, Injury, Person, Role
from kitgen.model.units import Consent, Damage, Damaged, RepairJob, Unit
from kitgen.packs.base.amending.differences import Difference, differences
from kitgen.rules.rulebook import Rules
from kitgen.rules.slots import Slot

_NEVER_CLEARED = ("battle", "mission", "result", "clear")


class Correcting(Arguments):
    clear: Annotated[list[str], Shown("FLAG")] = Field(
        default_factory=list, description="Forget what was entered for a field, such as notes."
    )

    @classmethod
    def clearable(cls) -> list[str]:
        return [name for name in cls.model_fields if name not in _NEVER_CLEARED]

    @classmethod
    def implied_by_form(cls, questions: Container[str]) -> dict[str, object]:
        """A printed form is the whole result, so a box that is empty is an answer too."""
        return {"clear": [name for name in cls.clearable() if name in questions]}

    @model_validator(mode="before")
    @classmethod
    def _blank_means_cleared(cls, data: Any) -> Any:
        if not isinstance(data, dict):
            return data
        blank = [name for name in cls.clearable() if name in data and _is_blank(data[name])]
        named = data.get("clear") or []
        clear = [*(named if isinstance(named, list) else [named]), *blank]
        return {k: v for k, v in data.items() if k not in blank} | {"clear": clear}

    @model_validator(mode="after")
    def _clears_what_exists(self) -> Self:
        self.clear = list(dict.fromkeys(map(slug, self.clear)))
        if unknown := [name for name in self.clear if name not in self.clearable()]:
            known = ", ".join(self.clearable())
            raise ValueError(f"'{unknown[0]}' cannot be cleared. Give one of: {known}.")
        return self


def _is_blank(value: object) -> bool:
    if isinstance(value, list):
        return [str(each).lower() for each in value] in ([], ["none"], [""])
    return value is None or (isinstance(value, str) and not value.strip())


class Change(Record):
    item: Text
    was: Text = ""
    now: Text = ""
    posted: Money = ZERO  # to the ledger


class Amendment(Record):
    date: Day
    reason: Text = ""
    entries: list[Change] = Field(default_factory=list)  # of the result
    effects: list[Change] = Field(default_factory=list)  # on the company
    reports: dict[Id, Count] = Field(default_factory=dict)  # later battles that change, by number


class _Part(Record):
    """Some fields of a larger record, which change together."""

    def put_on(self, record: Record) -> None:
        for field, value in self.model_copy(deep=True):
            setattr(record, field, value)


class Repairs(_Part, Damaged):
    """A unit's damage, and the work on it."""

    damaged: Day | None = None
    damaged_in: Id | None = None
    repair: RepairJob | None = None
    repair_paid: Price = ZERO
    paid_for: Damage = Damage.UNDAMAGED
    days_left: Count = 0
    repair_held: bool = False
    consent: Consent | None = None
    bonus_part: bool = False

    @classmethod
    def of(cls, unit: Unit) -> "Repairs":
        return cls(**{f: getattr(unit, f) for f in cls.model_fields}).model_copy(deep=True)

    @property
    def work(self) -> "Repairs":
        """Without the detail, on which no cost or date depends."""
        return self.model_copy(update={"detail": "", "marks": ""})


class Wounds(_Part):
    hits: Hits = 0
    healing_since: Day | None = None
    injuries: list[Injury] = Field(default_factory=list)

    @classmethod
    def of(cls, person: Person) -> "Wounds":
        return cls(hits=person.hits, healing_since=person.healing_since, injuries=person.injuries)


class GoingIn(Record):
    """The whole company's repairs and wounds. Whoever is not listed had none."""

    units: dict[Id, Repairs] = Field(default_factory=dict)
    people: dict[Id, Wounds] = Field(default_factory=dict)
    bonus_parts: dict[Id, Count] = Field(default_factory=dict)  # by contract
    rescues_made: Count = 0
    vacancies: dict[Role, Count] = Field(default_factory=dict)

    def put_on(self, company: Company) -> None:
        for key, unit in company.units.items():
            self.units.get(key, Repairs()).put_on(unit)
        for key, person in company.people.items():
            self.people.get(key, Wounds()).put_on(person)


class Command(Record):
    """The chain of command, before a death changed it."""

    commander: Id | None = None
    promoted: dict[Id, Person] = Field(default_factory=dict)  # an heir too


class Before(Record):
    """How things stood before a result, as far as its aftermath changed them."""

    gained: dict[str, list[Id]] = Field(default_factory=dict)  # ids, by what holds them
    people: dict[Id, Person] = Field(default_factory=dict)  # these three hold what was lost
    units: dict[Id, Unit] = Field(default_factory=dict)
    ships: dict[Id, Ship] = Field(default_factory=dict)
    places: dict[str, Count] = Field(default_factory=dict)  # in the roster, as `units/griffin`
    seats: dict[Id, str] = Field(default_factory=dict)  # a unit's pilot, where that changed
    going_in: GoingIn | None = None  # format 1 has none
    standing: SerializeAsAny[Any] = None  # the system's record of the contract, if that changed
    command: Command | None = None
    amendments: list[Amendment] = Field(default_factory=list)


def counts_apart(was: Person | Unit | None, now: Person | Unit | None) -> Iterator[Difference]:
    """The counts in which two copies differ, such as XP, apart from those of damage and wounds."""
    for difference in differences(was, now) if was and now else ():
        field = difference.at[0]
        if difference.is_a_count and field not in (*Repairs.model_fields, *Wounds.model_fields):
            yield difference


def collections_of(company: Company) -> Iterator[tuple[str, dict[str, Any]]]:
    yield "people", company.people
    yield "units", company.units
    yield "ships", company.holdings.ships
    yield "recruits", company.staffing.recruits
    yield "claims", company.staffing.claims
    yield "prizes", company.spoils.prizes


def note_everything(campaign: CampaignState, company: Company, fighting: set[str]) -> Before:
    """`fighting` has the ids of the people and units that the aftermath may change and remove."""
    contracts = campaign.contracts_of(company, standing=True)
    repairs = (
        (k, Repairs.of(u)) for k, u in company.units.items() if u.state.step or u.repair or u.refit
    )
    wounds = ((k, Wounds.of(p)) for k, p in company.people.items() if p.hits or p.injuries)
    before = Before(
        gained={name: list(held) for name, held in collections_of(company)},
        going_in=GoingIn(
            units=dict(repairs),
            people=dict(wounds),
            bonus_parts={each.id: each.bonus_parts for each in contracts if each.bonus_parts},
            rescues_made=company.spoils.rescues_made,
            vacancies=dict(company.staffing.vacancies),
        ),
        command=Command(commander=company.commander),
    )
    before.people = {k: p.model_copy(deep=k in fighting) for k, p in company.people.items()}
    before.units = {k: u.model_copy(deep=k in fighting) for k, u in company.units.items()}
    before.ships = dict(company.holdings.ships)
    return before


def what_changed(everything: Before, company: Company) -> Before:
    """What must be kept of `note_everything`, now that the aftermath has run."""
    kept = Before(going_in=everything.going_in)
    for name, held in collections_of(company):
        had = everything.gained[name]
        if gained := [key for key in held if key not in had]:
            kept.gained[name] = gained
        for place, (key, record) in enumerate(getattr(everything, name, {}).items()):
            if key not in held:
                getattr(kept, name)[key], kept.places[f"{name}/{key}"] = record, place
    for key, was in everything.units.items():
        if key in company.units and company.units[key].pilot != was.pilot:
            kept.seats[key] = was.pilot or ""
    promoted = {
        key: old
        for key, old in everything.people.items()
        if (now := company.people.get(key)) and (old.rank, old.role) != (now.rank, now.role)
    }
    assert everything.command
    if promoted or everything.command.commander != company.commander:
        kept.command = Command(commander=everything.command.commander, promoted=promoted)
    return kept


def put_back(before: Before, company: Company) -> None:
    """The roster as it was, apart from repairs and wounds."""
    before = before.model_copy(deep=True)
    for name, held in collections_of(company):
        for key in before.gained.get(name, []):
            held.pop(key, None)
        for key, record in getattr(before, name, {}).items():
            insert(held, key, record, before.places.get(f"{name}/{key}"))
    for key in before.seats.keys() & company.units.keys():
        company.units[key].pilot = before.seats[key] or None
    if before.command:
        company.commander = before.command.commander
        company.people |= before.command.promoted


def changes_between(was: Mapping[str, str], now: Mapping[str, str]) -> Iterator[Change]:
    for item in {**was, **now}:
        if was.get(item) != now.get(item):
            yield Change(item=item, was=was.get(item, ""), now=now.get(item, ""))


Sums = dict[str, list[Decimal]]  # by the ledger's category: as it was, and as it should be


class AmendedContract(NamedTuple):
    old: Contract  # as it stood before the amendment
    live: Contract  # with the replay's differences carried over
    replayed: Contract  # as the corrected result left it


@dataclass(frozen=True)
class AmendingRules(Slot):
    # The key under a battle's `ext` that holds its `Before`.
    kept_under: str = "base"
    # What a result can change in a contract besides its counts. `Before.standing` keeps it.
    standing: Callable[[Contract], Record | None] = lambda _: None
    # Undoes the system's part of a battle's aftermath, given that standing if it was changed.
    rewind: Callable[[Contract, Battle, Any], None] = lambda *_: None
    # Draws the consequences for an amended contract. It adds any money to the sums.
    settle: Callable[[Turn, Company, AmendedContract, Sums], Iterable[Change]] = lambda *_: ()


def before_of(rules: Rules, battle: Battle) -> Before:
    return battle.seen_by(AmendingRules.of(rules).kept_under, Before)
