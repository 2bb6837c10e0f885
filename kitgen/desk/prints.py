"""The long prints of one desk: those under way, and the latest that have ended."""

import secrets
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path

from kitgen.app.for_desk.downloads import Download
from kitgen.app.for_desk.errand import Errand
from kitgen.app.outcome import OnProgress
from kitgen.model.errors import KitgenError

MOST_AT_ONCE = 3
_MOST_KEPT = 8


@dataclass(frozen=True)
class Asked:
    title: str
    counted: str  # what its progress is counted in, unless that is only a share
    address: str  # which asks for it
    folder: Path
    state: object  # of the campaign and the choices, so that a second click prints nothing
    players: str | None  # the audience of the players' view that asked, unless the GM did


@dataclass(frozen=True)
class Print:
    ticket: str
    asked: Asked
    errand: Errand[Download]


class Prints:
    def __init__(self) -> None:
        self._all: list[Print] = []

    def __iter__(self) -> Iterator[Print]:
        """Newest first."""
        return reversed(self._all)

    def start(self, asked: Asked, work: Callable[[OnProgress], Download]) -> Print:
        running = [each for each in self._all if each.errand.is_running]
        if same := next((each for each in running if each.asked == asked), None):
            return same
        if len(running) >= MOST_AT_ONCE:
            raise KitgenError(
                f"{MOST_AT_ONCE} long prints are under way already.",
                "Wait for one to finish, or stop one under Papers.",
            )
        for old in [each for each in self._all if each not in running][:-_MOST_KEPT]:
            old.errand.close()
            self._all.remove(old)
        self._all.append(Print(secrets.token_hex(8), asked, Errand(work)))
        return self._all[-1]

    def find(self, ticket: str, players: str | None) -> Print | None:
        """The players find only their own."""
        found = (each for each in self._all if each.ticket == ticket)
        return next((each for each in found if players in (None, each.asked.players)), None)

    def close(self) -> None:
        for each in self._all:
            each.errand.stop()
        for each in self._all:
            each.errand.close()
