"""What the company, its battles and its papers ask of the campaign system."""

from collections.abc import Callable
from dataclasses import dataclass

from kitgen.engine.turn import Turn
from kitgen.model.campaign import CampaignState, Outlook
from kitgen.model.company import Company
from kitgen.model.founding import Founding
from kitgen.rules.formulas import Assessment, Quote, QuoteTerms
from kitgen.rules.rulebook import Rules
from kitgen.rules.slots import Slot


def _nothing(*_: object) -> None:
    return None


@dataclass(frozen=True)
class CampaignSystem(Slot):
    """Where work comes from, what it pays and what upkeep costs. Ask `CampaignSystem.of(rules)`."""

    # Fills a new, empty company with people and units.
    found: Callable[[Turn, Company, Founding], None] = _nothing
    # The company's letter, and how it comes about.
    rating: Callable[[Rules, CampaignState, Company], Assessment] | None = None
    # The coming bills and income, where there is more to them than `costs.outlook` knows.
    outlook: Callable[[Rules, CampaignState, Company], Outlook] | None = None
    # A contract's pay, from terms typed by hand.
    quote: Callable[[Rules, QuoteTerms], Quote] | None = None
