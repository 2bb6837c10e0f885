"""How a change is to be made, and what came of it. Every command imports this, so it is light."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any

from kitgen.model.errors import Code, KitgenError
from kitgen.model.messages import Command
from kitgen.model.sheet_reading import SheetReading

if TYPE_CHECKING:
    from kitgen.engine.rolling import AskDice

OnProgress = Callable[[int, int], None]


@dataclass(frozen=True)
class Handling:
    rolls: Mapping[str, int | str] = field(default_factory=dict)
    reason: str = ""
    dry_run: bool = False
    ask: "AskDice | None" = None
    seen: str | None = None  # the digest of the campaign.yaml that the person was looking at
    reading: SheetReading = field(default_factory=SheetReading)  # of a spreadsheet, if there is one

    def require_seen(self, digest: str) -> None:
        if self.seen not in (None, digest):
            raise KitgenError(
                "The campaign has changed since this page was drawn, so nothing was done.",
                "Check that you still want this, then send it again.",
                Code.STALE,
            )


@dataclass(frozen=True)
class Outcome:
    """What a command did, in plain values."""

    date: str
    report: list[str]
    rolls: list[dict[str, Any]]
    prompts: list[dict[str, str]]
    warnings: list[str] = field(default_factory=list)
    # What to do next, each with its purpose.
    _next: list[tuple[str, Command]] = field(default_factory=list, repr=False, compare=False)
    # As the journal has them, with what any file supplied.
    _arguments: dict[str, Any] = field(default_factory=dict, repr=False, compare=False)
