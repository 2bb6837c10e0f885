"""What the company, its battles and its papers ask of the campaign system."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from datetime import date
from decimal import Decimal
from typing import TYPE_CHECKING, Protocol

from kitgen.engine.turn import Turn
from kitgen.model.campaign import CampaignState, Outlook
from kitgen.model.company import Company, Rating
from kitgen.model.money import ZERO
from kitgen.model.people import Person
from kitgen.model.roster import Founding
from kitgen.model.units import Machine, Unit
from kitgen.model.working import Modifier, MoneyLine, total_value
from kitgen.rules.rulebook import Rules
from kitgen.rules.slots import Slot, nothing

if TYPE_CHECKING:
    from kitgen.packs.base.takeover import Takeover


@dataclass(frozen=True)
class Assessment:
    rating: Rating
    lines: list[Modifier]


@dataclass(frozen=True)
class QuoteTerms:
    """Terms typed by hand. Each rule set reads the ones that it uses."""

    base: Decimal
    mission: str
    employer: str
    rating: str | None = None
    reputation: Decimal | None = None
    jumps: int | None = None
    travel_months: int | None = None
    months: int | None = None


@dataclass(frozen=True)
class Quote:
    total: Decimal
    lines: list[MoneyLine]
    notes: list[str] = field(default_factory=list)


def _free(*_: object) -> Decimal:
    return ZERO


@dataclass(frozen=True)
class Workshop:
    name: str
    step: int
    pace: Decimal  # multiplies a job's days
    supply: tuple[Modifier, ...]  # what the parts level is made of
    prices: Decimal = Decimal(1)  # Company Store
    bonus_parts: int = 0
    priced_by: str = "Company Store"  # why `prices` is not 1

    @property
    def parts_level(self) -> int:
        return max(0, total_value(self.supply))


class Welcome(Protocol):
    def __call__(
        self,
        rules: Rules,
        company: Company,
        who: Person,
        brings: Machine | None,
        /,
        *,
        founder: bool,
    ) -> None: ...


@dataclass(frozen=True)
class CampaignSystem(Slot):
    """Where work comes from, what it pays and what upkeep costs. Ask `CampaignSystem.of(rules)`."""

    # Fills a new, empty company with people and units. Without it, only a roster does.
    found: Callable[[Turn, Company, Founding], None] | None = None
    # What a new company has, unless the GM says otherwise.
    starting_cash: Callable[[Rules], Decimal] = _free
    # What to offer the GM, where the rules give nothing.
    suggested_cash: Callable[[Rules], Decimal] = _free
    # Which of the founding's settings it uses, apart from the cash.
    founding_settings: frozenset[str] = frozenset({"world"})
    # What the desk says of a founding, where the dice do not make a whole company.
    founding_note: str = ""
    # Or else the GM sets the enemy and the ground, and nothing is fitted to the table.
    rolls_battles: bool = True
    # What someone gets for joining, such as shares, given the machine that they bring.
    welcome: Welcome = nothing
    # What a rise to this rank brings, in words, before the rank is given.
    promote: Callable[[Turn, Company, str, int], str | None] = nothing
    # What the level that someone has just reached brings, in words.
    level_up: Callable[[Rules, Company, Person], str | None] = nothing
    # After a pilot has been moved from one unit to another.
    reseated: Callable[[Turn, Company, str, Unit | None, Unit | None], None] = nothing

    # A person's pay for a month, and what it costs to take them on.
    salary: Callable[[Rules, Person], Decimal] = _free
    hiring_fee: Callable[[Rules, Person], Decimal] = _free
    # The month's bills, which `calendar.PAYROLL` pays.
    running_costs: Callable[[Rules, Company], list[MoneyLine]] = lambda *_: []
    # What the prices of equipment and supplies are multiplied by today.
    price_factor: Callable[[Rules, CampaignState, Company], Decimal] = lambda *_: Decimal(1)
    # Where the techs work today, unless the company is at home.
    workshop: Callable[[Rules, CampaignState, Company], Workshop | None] = nothing
    # When repairs and healing end, in a system that has no techs and doctors: the day, and what.
    work_in_hand: Callable[[Rules, Company, date], Iterable[tuple[date, str]]] | None = None

    # The company's letter, and how it comes about.
    rating: Callable[[Rules, CampaignState, Company], Assessment] | None = None
    # The coming bills and income, where there is more to them than `costs.outlook` knows.
    outlook: Callable[[Rules, CampaignState, Company], Outlook] | None = None
    # The id of the action that signs an `offer`, with which each run of a forecast begins.
    signing: str = ""
    # A contract's pay, from terms typed by hand.
    quote: Callable[[Rules, QuoteTerms], Quote] | None = None
    # What is still to come on a company's journey: the day, what happens, and any change in cash.
    journey_ahead: Callable[[Rules, Company], Iterable[tuple[date, str, Decimal | None]]] = (
        lambda *_: ()
    )
    # Loads what it can take from another program's save, beyond the roster and the ledger.
    takeover: Callable[[], "Takeover | None"] = nothing
