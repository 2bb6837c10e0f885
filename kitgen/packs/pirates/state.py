"""What the pack keeps under `ext.pirates`, and how the rules find it and add to it."""

from datetime import date
from decimal import Decimal
from typing import Annotated

from pydantic import Field

from kitgen.engine.turn import Turn
from kitgen.model.battle import Battle, Setting
from kitgen.model.campaign import Books
from kitgen.model.company import Casualty, Company
from kitgen.model.contract import Contract
from kitgen.model.fields import Choice, Count, Day, Id, Money, Name, Record, Text
from kitgen.model.money import ZERO
from kitgen.model.people import Hits
from kitgen.model.units import Damage
from kitgen.packs.base.amending.records import Before
from kitgen.packs.base.roster.skills import ranked_name
from kitgen.rules.rulebook import Rules

PACK = "pirates"


class Take(Record):
    """One roll for loot or for a captive."""

    roll: Count
    what: Text
    cash: Money = ZERO


class Haul(Record):
    date: Day
    who: Name
    why: Text
    takes: list[Take] = Field(default_factory=list)


class Raid(Record):
    """Kept on the contract as which a one-month job is played."""

    kind: Id  # a row of `pirates.job-kinds`
    hunted: bool = False
    controller: Name
    idle: list[Name] = Field(default_factory=list)  # this week's lances, until they fight
    counted: list[Id] = Field(default_factory=list)  # battles whose haul is in
    hunts: list[Id] = Field(default_factory=list)  # battles that score for the hunters
    hauls: list[Haul] = Field(default_factory=list)
    fled: bool = False  # the Chase after a lost base has been called


class Job(Record):
    """This month's, until it is accepted or declined."""

    kind: Id
    hunted: bool = False  # and so compulsory
    offer: Id | None = None  # a Mercenary Contract's


class Fight(Record):
    """Kept on each battle of a raid."""

    escape: bool = False  # the Chase after a lost base


class LaidUp(Record):
    """Kept on someone who was hurt in a brawl."""

    until: Day


class Affected(Choice):
    """What an event changes."""

    PARTS = "parts"
    WORKSHOP = "workshop"
    PACE = "pace"
    PRICES = "prices"
    PART_PRICES = "part-prices"
    BLACK_MARKET = "black-market"
    BATTLE_ROLL = "battle-roll"
    BATTLES = "battles"
    ESCAPE = "escape"


class EventEffect(Record):
    """An event's effect, from its first day to its last."""

    label: Name
    on: Affected
    by: Annotated[Decimal, Field(ge=-100, le=100)] = Decimal(0)
    start: Day
    until: Day


class Post(Record):
    """An officer's place that has fallen empty."""

    held_by: Name
    rank: Annotated[int, Field(ge=1, le=20)] = 1


class Duel(Record):
    """A mutiny, with the challenger first, or else a 'Mech contest."""

    title: Name
    date: Day
    entrants: Annotated[list[Id], Field(min_length=2)]
    terrain: Setting
    is_mutiny: bool = False
    player_runs: Id | None = None


class Entry(Record):
    stage: Name
    text: Text


class Succession(Record):
    """The account of a mutiny or a power vacuum."""

    date: Day
    cause: Text
    entries: list[Entry] = Field(default_factory=list)
    officers: list[Name] = Field(default_factory=list)  # once it is settled
    settled: bool = False


class Vacuum(Record):
    """What was still open when a result was entered. The fields are the band's."""

    lost: list[Post] = Field(default_factory=list)
    lost_commander: bool = False
    open_posts: list[Post] = Field(default_factory=list)
    appointing: bool = False
    duel: Duel | None = None
    laid_up: dict[Id, LaidUp] = Field(default_factory=dict)
    account: Succession | None = None


class Verdict(Record):
    """A duel's result, by entrant. An officer who is named is a winner too."""

    winner: Id
    damage: dict[Id, Damage] = Field(default_factory=dict)  # where it is not the usual
    hits: dict[Id, Hits] = Field(default_factory=dict)
    kills: dict[Id, Count] = Field(default_factory=dict)


class Settlement(Record):
    """A duel or an appointment, with what an amendment needs of it."""

    date: Day
    verdict: Verdict
    vacuum: Vacuum
    before: Before
    fallen: list[Casualty] = Field(default_factory=list)


class Band(Record):
    cause: Text = ""  # of its going rogue
    job_rolled: Day | None = None
    job: Job | None = None
    confused: bool = False  # Enemy Confusion waits for a choice
    pardon_offered: bool = False
    effects: list[EventEffect] = Field(default_factory=list)
    lost: list[Post] = Field(default_factory=list)  # since the last defection rolls
    lost_commander: bool = False
    open_posts: list[Post] = Field(default_factory=list)
    appointing: bool = False  # the first of them waits for the player
    duel: Duel | None = None
    successions: list[Succession] = Field(default_factory=list)  # this month's
    settled: dict[Id, Settlement] = Field(default_factory=dict)
    open_at: dict[Id, Vacuum] = Field(default_factory=dict)  # by battle, where anything was


def band_of(company: Company) -> Band:
    return company.kept_by(PACK, Band)


def peek(company: Company) -> Band:
    """For reading, which leaves a lawful company's record as it is."""
    return company.seen_by(PACK, Band)


def raid_of(contract: Contract | None) -> Raid | None:
    return contract.kept_by(PACK, Raid) if contract and PACK in contract.ext else None


def running_raid(books: Books, company: Company) -> Contract | None:
    contract = books.running_contract(company) if company.rogue_since else None
    return contract if raid_of(contract) else None


def is_hired(books: Books, company: Company) -> bool:
    """Serving a Mercenary Contract, during which the usual rules return."""
    contract = books.running_contract(company)
    return contract is not None and PACK not in contract.ext


def fight_of(battle: Battle) -> Fight | None:
    return battle.kept_by(PACK, Fight) if PACK in battle.ext else None


def effects_on(company: Company, affected: Affected, day: date) -> list[EventEffect]:
    if not company.rogue_since:
        return []
    return [s for s in band_of(company).effects if s.on is affected and s.start <= day <= s.until]


def figure(rules: Rules, name: str) -> int:
    return rules.integer("pirates.terms", name)


def open_account(turn: Turn, company: Company, cause: str) -> Succession:
    """The one that is open already, if there is one."""
    accounts = band_of(company).successions
    if not accounts or accounts[-1].settled:
        accounts.append(Succession(date=turn.today, cause=cause))
    return accounts[-1]


def note(turn: Turn, company: Company, stage: str, text: str, *, aloud: bool = True) -> None:
    open_account(turn, company, "An empty post").entries.append(Entry(stage=stage, text=text))
    if aloud:
        turn.report(text, company)


def close_account(turn: Turn, company: Company) -> None:
    accounts = band_of(company).successions
    if accounts and not accounts[-1].settled:
        officers = sorted(company.people.values(), key=lambda person: -person.rank)
        accounts[-1].officers = [ranked_name(turn.rules, p) for p in officers if p.is_officer]
        accounts[-1].settled = True
