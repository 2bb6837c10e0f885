"""What the pack keeps, its money in credits, and who is told what."""

import re
from decimal import ROUND_HALF_UP, Decimal
from typing import Annotated

from pydantic import BeforeValidator, Field

from kitgen.engine.turn import Turn
from kitgen.model.arguments import Shown
from kitgen.model.campaign import Books
from kitgen.model.company import Company
from kitgen.model.fields import Choice, Count, Day, Extensible, Id, Name, Record, Text
from kitgen.model.journal import PLAYERS, ReportLine
from kitgen.model.money import to_cents
from kitgen.model.people import FATAL_HITS, Hits, Level, Person, Skill
from kitgen.model.units import Damage, Machine, Tons, Unit, Weight
from kitgen.model.working import Modifier
from kitgen.packs.base.amending.records import Before
from kitgen.rules.rulebook import Rules

_TYPED = re.compile(r"(\d{1,12}|\d{1,3}([, ']\d{3}){1,3})(\.00?)? ?(cr)?", re.I)


def _read(typed: object) -> int:
    found = _TYPED.fullmatch(" ".join(str(typed).split()))
    if not found:
        raise ValueError(f"'{typed}' is not a whole number of credits. Write it as 1300 or 1,300.")
    return int(re.sub(r"\D", "", found[1]))


Credits = Annotated[int, Field(ge=0, le=100_000_000), BeforeValidator(_read)]
Fee = Annotated[int, Field(ge=1, le=100_000_000), BeforeValidator(_read)]
CR = Shown("CR")


def whole(number: Decimal | int) -> int:
    return int(Decimal(number).to_integral_value(ROUND_HALF_UP))


def share(amount: int, percent: Decimal | int) -> int:
    return whole(Decimal(amount) * percent / 100)


def figure(amount: Decimal | int) -> str:
    return f"{to_cents(amount):,}".removesuffix(".00")


def cr(amount: Decimal | int) -> str:
    return f"{figure(amount)} Cr"


def in_cbills(rules: Rules, credits: Decimal | int) -> Decimal:
    return Decimal(credits) * int(rules.option("cr-value"))


def in_credits(rules: Rules, cbills: Decimal) -> Decimal:
    return cbills / int(rules.option("cr-value"))


def purse(rules: Rules, books: Books, company: Company) -> Decimal:
    return in_credits(rules, books.cash(company))


def post(turn: Turn, company: Company, credits: Decimal | int, category: str, memo: str) -> None:
    turn.post(company, in_cbills(turn.rules, credits), category, memo)


def require_credits(turn: Turn, company: Company, cost: int, what: str) -> None:
    cash = purse(turn.rules, turn.campaign, company)
    if cost and cost > cash:
        turn.forbid(company, f"{what} costs {cr(cost)}, and {company.name} has {cr(cash)}.")


def spend(turn: Turn, company: Company, cost: int, category: str, memo: str) -> None:
    require_credits(turn, company, cost, memo)
    post(turn, company, -cost, category, memo)


ID = "coopers"
BEST_CONDITION = 20
BusinessRating = Annotated[int, Field(ge=1, le=10)]


class Category(Choice):
    INFANTRY = "infantry"
    TANK_CREW = "tank-crew"
    VEHICLE_CREW = "vehicle-crew"
    ARTILLERY = "artillery"
    COMMAND = "command"
    MEDICAL = "medical"
    ENGINEERING = "engineering"

    @classmethod
    def synonyms(cls) -> dict[str, str]:
        return {
            **dict.fromkeys(("tank", "tankcrews", "mechwarrior"), "tank-crew"),
            **dict.fromkeys(("othervehiclecrew", "vehiclecrews"), "vehicle-crew"),
            **dict.fromkeys(("artillerycrew", "artillerycrews"), "artillery"),
            **dict.fromkeys(("engineer", "tech"), "engineering"),
            **dict.fromkeys(("medic", "doctor"), "medical"),
        }


class Grade(Choice):
    UNTRAINED = "untrained"
    REGULAR = "regular"
    VETERAN = "veteran"
    ELITE = "elite"

    @classmethod
    def synonyms(cls) -> dict[str, str]:
        return {"green": "untrained"}

    @property
    def level(self) -> Level:
        return Level.GREEN.shifted(self.step)


class Note(Record):
    date: Day
    text: Text


class Posting(Record):
    """What a TU was before it changed role."""

    category: Category
    grades_lost: Count = 0
    grade: Grade
    gunnery: Skill | None = None
    piloting: Skill | None = None


class Troop(Record):
    category: Category | None = None  # None: by its role
    fee: Credits | None = None  # None: the market price
    hired_as: Posting | None = None


class Job(Record):
    ready: Day
    fitting: list[Name] = Field(default_factory=list)
    into: Machine | None = None
    points: Count = 0  # of an overhaul


class Vehicle(Record):
    condition: Annotated[int, Field(ge=1, le=BEST_CONDITION)] | None = None  # None: as new
    supplier: Id | None = None
    crew: Category = Category.TANK_CREW
    modifications: list[Name] = Field(default_factory=list)
    modifications_cost: Credits = 0
    job: Job | None = None
    advert: Fee | None = None
    fought: Day | None = None


class Stage(Choice):
    DEPARTURE = "departure"
    ARRIVAL = "arrival"
    OPERATING = "operating"


class Bid(Record):
    fee: Fee
    rebid: Fee | None = None
    contested: bool = False

    @property
    def standing(self) -> int:
        return self.rebid or self.fee


class Item(Record):
    name: Name
    price: Fee  # list price
    is_vehicle: bool = False
    tons: Tons | None = None  # of a vehicle that kitgen does not know
    grade: Count | None = None
    weight: Weight | None = None  # the only class that its maker fits it to
    crew: Category | None = None


class Purchase(Record):
    items: list[Item]
    fitting: list[Item] = Field(default_factory=list)  # to each vehicle
    total: Credits
    due: Day


class Account(Record):
    """A company's dealings with one supplier."""

    orders: Count = 0
    honour_at_request: Count | None = None
    pending: Purchase | None = None


class Standing(Record):
    stage: Stage = Stage.OPERATING
    honour: Count = 0
    notoriety: Count = 0
    cleared: Count = 0  # since its last mission
    forms_read: Count = 0
    bids: dict[Id, Bid] = Field(default_factory=dict)
    accounts: dict[Id, Account] = Field(default_factory=dict)
    parts: dict[Name, Count] = Field(default_factory=dict)
    letters: list[Note] = Field(default_factory=list)


class SupplierSecret(Record):
    rating: BusinessRating = 5


class Supplier(Record):
    name: Name
    prices: Annotated[int, Field(ge=1, le=10_000)] = 100  # percent of list
    poor_quality: bool = False
    catalogue: dict[Id, Item] = Field(default_factory=dict)
    secret: SupplierSecret = Field(default_factory=SupplierSecret)


class Hireling(Record):
    """A TU on the wire."""

    name: Name
    category: Category
    grade: Grade
    price: Fee
    closes: Day
    home: bool = False  # in the home system's pool, before departure
    closed: bool = False
    hired_by: Id | None = None


class Progress(Choice):
    PROPOSED = "proposed"
    APPLIED = "applied"
    OFFERED = "offered"
    ENGAGED = "engaged"
    CLOSED = "closed"


class Application(Record):
    portion: Id
    companies: Annotated[list[Id], Field(min_length=1)]
    ask: Fee
    forces: dict[Id, list[Id]] = Field(default_factory=dict)  # a company left out sends everyone
    progress: Progress = Progress.APPLIED
    fee: Credits = 0
    bonuses: Credits = 0  # the cap on their payout
    convertible: Credits = 0  # the part of the fee that may be bonuses instead
    per_kill: Credits | None = None
    clause: Text = ""


class MissionSecret(Record):
    valuations: dict[Id, Fee] = Field(default_factory=dict)  # by portion
    applications: list[Application] = Field(default_factory=list)
    # Joint asks that wait for the partners' own. Only the first company of each knows of it.
    proposals: list[Application] = Field(default_factory=list)


class Fielded(Record):
    name: Name
    unit: Id | None = None
    machine: Name | None = None
    condition: Count | None = None  # its vehicle’s as it went in, if that was not as new
    fate: Text = ""
    xp: Count = 0


class Victim(Choice):
    TROOPS = "troops"
    VETERAN_TROOPS = "veteran-troops"
    ELITE_TROOPS = "elite-troops"
    AFV = "afv"
    VETERAN_AFV = "veteran-afv"
    ELITE_AFV = "elite-afv"

    @property
    def label(self) -> str:
        return self.replace("-", " ").capitalize().replace("afv", "AFV").replace("Afv", "AFV")


class Deeds(Record):
    """What the umpire counted, kept so that it can be amended."""

    objectives: Count = 0
    kills: dict[Victim, Count] = Field(default_factory=dict)
    close: dict[Victim, Count] = Field(default_factory=dict)
    awards: dict[Id, Count] = Field(default_factory=dict)
    misdeeds: dict[Id, Count] = Field(default_factory=dict)
    bonus: Credits = 0  # earned by a written clause


class TroopResult(Record):
    """How one TU came out, as entered."""

    state: Damage = Damage.UNDAMAGED
    detail: Text = ""
    recovered: bool = False
    hits: Hits | None = None
    ammo: Count | None = None

    @property
    def is_casualty(self) -> bool:
        return self.state.is_out or self.hits == FATAL_HITS

    @property
    def is_lost(self) -> bool:
        return self.state is Damage.DESTROYED and not self.recovered


class Tally(Extensible):
    """One company's part in a mission."""

    fielded: dict[Id, Fielded] = Field(default_factory=dict)  # by person
    absent: list[Text] = Field(default_factory=list)
    achieved: bool | None = None  # None until it is reported
    deeds: Deeds | None = None
    honour: list[Modifier] = Field(default_factory=list)
    notoriety: list[Modifier] = Field(default_factory=list)
    honour_before: Count = 0
    after: list[Count] = Field(default_factory=list)  # Honour and Notoriety, once it is over
    notes: Text = ""
    # For amending. Format 1 has none of these.
    reported: Day | None = None
    unit_results: Annotated[dict[Id, TroopResult] | None, Field(alias="tolls")] = None
    before: Before | None = None


class Mission(Record):
    title: Name
    employer: Name
    day: Day
    briefing: Text = ""
    requirements: Text = ""
    objectives: Count = 0
    portions: dict[Id, Name]
    tallies: dict[Id, Tally] = Field(default_factory=dict)
    over: bool = False
    amended: Day | None = None  # which keeps it in the books until that month closes
    secret: MissionSecret = Field(default_factory=MissionSecret)

    @property
    def is_open(self) -> bool:
        return not (self.tallies or self.over)

    @property
    def valuation(self) -> int:
        return sum(self.secret.valuations.values())

    def applications(self, *progress: Progress) -> list[Application]:
        return [each for each in self.secret.applications if each.progress in progress]

    def proposals_by(self, company: str, portion: str | None = None) -> list[Application]:
        own = (each for each in self.secret.proposals if each.companies[0] == company)
        return [each for each in own if portion in (None, each.portion)]

    def engaged(self, portion: str | None = None) -> list[str]:
        deals = self.applications(Progress.ENGAGED)
        return [key for deal in deals if portion in (None, deal.portion) for key in deal.companies]


class World(Record):
    ends: Day | None = None
    missions_posted: Count = 0
    troops_listed: Count = 0
    missions: dict[Id, Mission] = Field(default_factory=dict)
    wire: dict[Id, Hireling] = Field(default_factory=dict)
    news: list[Note] = Field(default_factory=list)
    suppliers: dict[Id, Supplier] = Field(default_factory=dict)


def world_of(books: Books) -> World:
    return books.kept_by(ID, World)


def standing_of(company: Company) -> Standing:
    return company.kept_by(ID, Standing)


def troop_of(person: Person) -> Troop:
    return person.kept_by(ID, Troop)


def vehicle_of(unit: Unit) -> Vehicle:
    return unit.kept_by(ID, Vehicle)


def publish(turn: Turn, text: str) -> None:
    world_of(turn.campaign).news.append(Note(date=turn.today, text=text))
    turn.lines.append(ReportLine(date=turn.today, text=text, audience=PLAYERS))


def write_to(turn: Turn, company: Company, text: str) -> None:
    """It goes in the company's packet."""
    standing_of(company).letters.append(Note(date=turn.today, text=text))
    turn.report(text, company)
