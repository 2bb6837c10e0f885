"""The calculations that the core asks of a rule set, and those that packs have adjusted."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, fields, replace
from typing import TYPE_CHECKING, Any

from kitgen.model.campaign import CampaignState, Outlook
from kitgen.model.company import Company
from kitgen.model.money import Currency
from kitgen.rules.figures import Figures

if TYPE_CHECKING:
    from kitgen.rules.rulebook import Rules


@dataclass(frozen=True)
class Formulas:
    outlook: Callable[["Rules", CampaignState, Company], Outlook] | None = None
    currency: Currency | None = None  # if it is not C-bills
    # By its class, what gives the answers of each `Slot` that a pack has filled.
    slots: Mapping[str, Callable[[], Any]] = field(default_factory=dict)
    # For the booklet, from the rules and the year. `[[figure NAME.KEY]]` quotes one.
    figures: Mapping[str, Callable[["Rules", int], Figures]] = field(default_factory=dict)

    def overlaid(self, other: "Formulas") -> "Formulas":
        given = {f.name: getattr(other, f.name) for f in fields(other) if getattr(other, f.name)}
        given["figures"] = {**self.figures, **other.figures}
        return replace(self, **given)
