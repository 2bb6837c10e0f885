"""What a pack works out for the booklet: the figures of its examples, and computed tables."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from decimal import Decimal


@dataclass(frozen=True)
class Listing:
    """A table that is computed, and is not rolled on by the engine.

    A row whose only text is in capitals heads the rows below it.
    """

    title: str
    headings: Sequence[str]
    rows: Sequence[Sequence[str]]
    when: str = ""


Figure = str | int | Decimal | Listing
Figures = Mapping[str, Figure]
