"""Every point at which a variant changes Against the Bot. It lists its answers in `Pack.fills`.

An answer of None, or none given, leaves the usual rule. What any campaign system has is changed
through `kitgen.packs.base.points`.
"""

from collections.abc import Callable
from contextlib import AbstractContextManager, nullcontext
from dataclasses import dataclass
from datetime import date
from decimal import Decimal
from typing import TYPE_CHECKING

from kitgen.engine.turn import Turn
from kitgen.model.battle import Battle
from kitgen.model.campaign import CampaignState
from kitgen.model.company import Company
from kitgen.model.contract import Contract, Pay, Verdict
from kitgen.model.holdings import Market
from kitgen.model.people import Person
from kitgen.model.staffing import Recruit
from kitgen.model.units import Machine, Unit
from kitgen.model.working import Modifier
from kitgen.rules.rulebook import Rules
from kitgen.rules.slots import Slot, never, nothing

if TYPE_CHECKING:
    from kitgen.packs.atb.records import Encounter, Muster, OfferTerms


@dataclass(frozen=True)
class Founders(Slot):
    """A company that is rolled up."""

    # How many `mechwarriors` or `staff` it has.
    headcount: Callable[[Rules, str], int] | None = None
    # Rolls one of its MechWarriors, given a subject for the rolls.
    roll_warrior: Callable[[Turn, Company, str], Person] | None = None
    # Gives them posts, abilities and 'Mechs, given the subject of each one's rolls by their id.
    outfit: Callable[[Turn, Company, dict[str, str]], None] | None = None


@dataclass(frozen=True)
class Offers(Slot):
    """Where work comes from."""

    # Finds the company its work in some other way this month, and says whether it did.
    other_work: Callable[[Turn, Company], bool] = never
    # Puts the month's offers on the table.
    roll: Callable[[Turn, Company], list[Contract]] | None = None
    # Writes up an offer from what the GM typed. Subcontracts keep the usual rules.
    draft_typed: Callable[[Turn, Company, "OfferTerms"], Contract] | None = None
    # Why an offer's clauses cannot be rerolled, and what to do instead.
    no_rerolls: Callable[[Contract], tuple[str, str] | None] = nothing
    # What an offer is worth to a company that nobody is playing.
    worth: Callable[[Contract], Decimal | None] = nothing
    # Whether a rogue company may sign this one.
    hires_rogues: Callable[[Company, Contract], bool] = never
    # Whether a contract brings no subcontract, extension, follow-up, repeat offer or retainer.
    dead_ends: tuple[Callable[[Turn, Contract], bool], ...] = ()

    def is_dead_end(self, turn: Turn, contract: Contract) -> bool:
        return any(is_so(turn, contract) for is_so in self.dead_ends)


@dataclass(frozen=True)
class Working:
    """A variant's own arithmetic, as the dossier shows it in place of the rerolls."""

    title: str
    aside: str
    lines: tuple[tuple[str, str, str], ...]  # what, how, and the figure


@dataclass(frozen=True)
class Contracts(Slot):
    """What a contract pays, and how it runs and ends."""

    # Its pay if it is signed on this day, with this percentage for the shareholders.
    pay: Callable[[Rules, Company, Contract, date, int], Pay | None] = nothing
    # The prices of `money.transport-cost` that apply, whatever the option `transport-rate` says.
    transport_rate: str | None = None
    # Rewords the dossier's two sentences, on the job and on the employer's manner.
    briefing: Callable[[Rules, Contract, str, str], tuple[str, str] | None] = nothing
    # How its terms were reached.
    working: Callable[[Rules, Contract], Working | None] = nothing
    # After these contracts have begun.
    started: Callable[[Turn, Company, list[Contract]], None] = nothing
    # Plays a monthly event in its own way, and says whether it did.
    event: Callable[[Turn, Company, Contract, str], bool] = never
    # How it would be judged today, where that is not by its score.
    verdict: Callable[[Rules, Contract], Verdict | None] = nothing
    # Ends it in its own way, given any ruling of the GM's, and says whether it did.
    settle: Callable[[Turn, Company, Contract, Verdict | None], bool] = never
    # After an amendment has changed its verdict.
    verdict_amended: Callable[[Turn, Company, Contract], None] = nothing


@dataclass(frozen=True)
class Battles(Slot):
    """Which battles are rolled, and against what."""

    # What the deployed lances meet this week.
    encounters: Callable[[Turn, Company, Contract, list["Muster"]], list["Encounter"] | None] = (
        nothing
    )
    # The special mission or big battle that takes the place of the one rolled.
    scenario: Callable[[Rules, Contract, str], str | None] = nothing
    # Further modifiers to the roll for the enemy's lances.
    enemy_bonus: Callable[[Rules, Battle], list[Modifier]] = lambda *_: []
    # The players' bonus to initiative, in a mustered battle.
    initiative: Callable[[Rules, Company, Battle], int] | None = None
    # Whether a cache must be fought for whatever it holds, and nobody claims what is won.
    cache_is_plunder: Callable[[Battle], bool] = never
    # Whether the company keeps a cache's 'Mech or hands it over, where it has no choice.
    keeps_cache: Callable[[Rules, Company], bool] | None = None
    # Before a battle that was booked is struck from the calendar.
    cancelled: Callable[[Turn, Battle], None] = nothing


@dataclass(frozen=True)
class Lances(Slot):
    """Who takes the field. A part of a company is a copy of it that holds fewer records."""

    # The part that serves a contract or, given none, the part that travels.
    serving: Callable[[Company, Contract | None], Company] = lambda company, _: company
    # The part whose lances are arranged for a contract. Changes to it reach the whole.
    arranging: Callable[[Company], AbstractContextManager[Company]] = nullcontext
    # The part whose pilots may be moved from seat to seat.
    reseating: Callable[[Company], Company] = lambda company: company
    # The part from which a big battle's force is picked.
    eligible: Callable[[Rules, Company, Battle], Company] = lambda _, company, __: company
    # Forbids these units as a big battle's force.
    check_force: tuple[Callable[[Turn, Company, Battle, list[str]], None], ...] = ()
    # Whether a lance fights whatever its size, and with no officer.
    always_ready: Callable[[Company, str], bool] = never
    # Which of a lance's pilots may lead it when none is an officer, the best first.
    stand_ins: Callable[[list[Person]], list[Person]] = lambda _: []


@dataclass(frozen=True)
class Personnel(Slot):
    """Who joins, who is paid what, and who leaves."""

    # Whether a MechWarrior who asks to join may bring a 'Mech.
    recruits_bring_mechs: bool = True
    # Whether a company that nobody is playing hires this recruit.
    is_wanted: Callable[[Rules, Company, Recruit], bool | None] = nothing
    # Whether such a company makes officers as it needs them.
    commissions_are_free: bool = True
    # Whether salaries are those of `money.salary`, so that a paper can show their factors.
    usual_salaries: bool = True
    # Whether a pilot who is moved to a worse 'Mech rolls to stay.
    seats_matter: bool = True
    # A further reason why someone makes no retention roll.
    exemption: Callable[[Company, str], str | None] = nothing
    # The units that are someone's own. They leave with these, and make no `payout.unit` roll.
    own_units: Callable[[Company, str], list[str] | None] = nothing


@dataclass(frozen=True)
class Equipment(Slot):
    """What can be bought and refitted."""

    # Why a market is closed, or that it is open (an empty text).
    why_closed: Callable[[CampaignState, Company, Market], str | None] = nothing
    # Whether admins look for single parts at all.
    parts_are_sought: bool = True
    # Forbids a refit of this unit into that model, in place of the usual limit.
    check_refit: Callable[[Turn, Company, Unit, Machine], None] | None = None
