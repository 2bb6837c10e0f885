"""Every point at which a pack changes the company's own rules. It lists answers in `Pack.fills`.

An answer of None, or none given, leaves the usual rule. A tuple holds every pack's answer.
The points for amending, `Amendments`, stand beside their types in `amending.replay`.

What base cannot do by itself it asks of the campaign system, and a variant may answer instead:

- `system.CampaignSystem`: founding, pay, running costs, the workshop and the rating
- `battles.system.BattleRules`: setting a battle up, and judging its result
- `amending.records.AmendingRules`: what an amendment means for a contract
- `money.loans.Bank`: a loan that cannot be paid
- `papers.sections.PaperSections`: what it adds to the papers
- `game.Game`: how the table measures skill, strength, damage and distance
"""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from decimal import Decimal
from typing import TYPE_CHECKING

from kitgen.model.battle import Battle, Combatant, Setting, UnitResult
from kitgen.model.campaign import CampaignState, Outlook
from kitgen.model.company import Company
from kitgen.model.people import Person
from kitgen.model.units import Unit
from kitgen.rules.rulebook import Rules
from kitgen.rules.slots import Slot, never, nothing

if TYPE_CHECKING:
    from kitgen.engine.turn import Turn
    from kitgen.packs.base.system import Workshop


@dataclass(frozen=True)
class Roster(Slot):
    """People, their ranks and their units."""

    # Whether someone is out of action, whatever their wounds.
    is_laid_up: Callable[[Person], bool] = never
    # Whether a unit cannot take the field, whatever its damage.
    grounded: tuple[Callable[[Rules, Unit], bool], ...] = ()
    # Further work on a unit that has been paid for and not yet done, in words.
    unfinished_work: Callable[[Unit], str | None] = nothing
    # Whether any pilot may be somebody's character, or only the commander.
    pilots_are_played: bool = True
    # Someone's name with their rank or title.
    ranked_name: Callable[[Rules, Person], str | None] = nothing
    # Someone's grade and job.
    job_title: Callable[[Rules, Person], str | None] = nothing
    # What an ability does, by its id, where the system's abilities are not those of the table.
    ability_effect: Callable[[Rules, str], str] | None = None
    # The rank of a company's commander.
    highest_rank: Callable[[Rules, Company], int] | None = None
    # How many officers a company may have, given the usual number.
    officer_limit: Callable[[Company, int], int] = lambda _, usual: usual
    # Puts this person in command.
    take_command: Callable[["Turn", Company, str], None] | None = None
    # Finds a commander for a company that has none.
    succession: Callable[["Turn", Company], None] | None = None
    # Before someone is struck off the roster.
    leaving: Callable[[Company, str], None] = nothing


@dataclass(frozen=True)
class Upkeep(Slot):
    """Bills, prices and repairs."""

    # Adds to the coming month's income and bills.
    outlook: tuple[Callable[[Rules, CampaignState, Company, Outlook], None], ...] = ()
    # A further factor on the prices of equipment and supplies.
    price_factor: Callable[[CampaignState, Company], Decimal] = lambda *_: Decimal(1)
    # The company's workshop today, given the usual one.
    workshop: Callable[[Rules, CampaignState, Company, "Workshop"], "Workshop | None"] = nothing
    # Where one unit is worked on, given the company's workshop.
    place_for: Callable[[Rules, CampaignState, Company, Unit, "Workshop"], "Workshop | None"] = (
        nothing
    )
    # Before a tech starts to repair or refit a unit.
    work_starts: Callable[[Rules, Company, Unit], None] = nothing


@dataclass(frozen=True)
class Fighting(Slot):
    """A battle, from its field to its result."""

    # Its terrain, where that is not rolled.
    terrain: Callable[[Rules, Battle], Setting | None] = nothing
    # Who commands the company's force, given its senior officer.
    commander: Callable[[Rules, Company, Battle, Person | None], Person | None] = (
        lambda _rules, _company, _battle, senior: senior
    )
    # Changes when and where the company's units enter.
    arrivals: Callable[[Rules, Battle, dict[str, Combatant]], None] = nothing
    # Whether it goes ahead though none of the company's units can start it.
    is_fought_anyway: Callable[[Rules, Company, Battle], bool] = never
    # Changes the orders of a mustered battle.
    orders: Callable[[Rules, Company, Battle], None] = nothing
    # Whether the company holds the field, given what became of each unit.
    holds_field: Callable[[Rules, Battle, Mapping[str, UnitResult]], bool | None] = nothing
