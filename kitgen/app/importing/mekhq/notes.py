"""The report of what an import left out, guessed or changed."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass, field

from kitgen.model.wording import listed


@dataclass
class Notes:
    skipped: list[str] = field(default_factory=list)
    estimated: list[str] = field(default_factory=list)
    changed: list[str] = field(default_factory=list)

    def lines(self) -> Iterator[str]:
        parts = {"Skipped": self.skipped, "Estimated": self.estimated, "Changed": self.changed}
        for heading, notes in parts.items():
            yield from (f"{heading}: {note}" for note in notes)


def naming_all(what: str, names: Collection[str]) -> list[str]:
    """One note for all of the names, and none if there are none."""
    return [f"{what}: {listed(dict.fromkeys(names))}."] if names else []
