"""The calculations that the core asks of a rule set, and those that packs have adjusted."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, fields, replace
from decimal import Decimal
from typing import TYPE_CHECKING, Any

from kitgen.model.campaign import CampaignState, Outlook
from kitgen.model.company import Company, Rating
from kitgen.model.working import Modifier, MoneyLine
from kitgen.rules.figures import Figures

if TYPE_CHECKING:
    from kitgen.rules.rulebook import Rules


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


@dataclass(frozen=True)
class Formulas:
    rating: Callable[["Rules", CampaignState, Company], Assessment] | None = None
    outlook: Callable[["Rules", CampaignState, Company], Outlook] | None = None
    quote: Callable[["Rules", QuoteTerms], Quote] | None = None
    adjusted: Mapping[Callable[..., Any], Callable[..., Any]] = field(default_factory=dict)
    # For the booklet, from the rules and the year. `[[figure NAME.KEY]]` quotes one.
    figures: Mapping[str, Callable[["Rules", int], Figures]] = field(default_factory=dict)

    def overlaid(self, other: "Formulas") -> "Formulas":
        given = {f.name: getattr(other, f.name) for f in fields(other) if getattr(other, f.name)}
        given["figures"] = {**self.figures, **other.figures}
        return replace(self, **given)
