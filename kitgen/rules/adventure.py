"""An adventure as the GM wrote it: episodes, and the cues that link them.

An episode is a contract or a battle in a file of its own. Each comes once, so cues cannot loop.
"""

import re
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, replace
from datetime import date
from enum import StrEnum
from typing import Annotated, Any

from pydantic import Field, PlainValidator

from kitgen.model.company import Company
from kitgen.model.dates import FIRST_YEAR, LAST_YEAR, long_date, parse_date
from kitgen.model.errors import Location, Problem
from kitgen.model.fields import Record
from kitgen.model.names import slug

USUAL_DAYS = 7
MOST_DAYS = 3650
NEVER = "never"
_ENDING = re.compile(r"\.(ya?ml|md)$")
_CUE = re.compile(
    r"(?:the |an? )?(offer|start|end|victory|defeat|handout)(?: (?:of|at|in|on))? (\S.*)"
)


class Moment(StrEnum):
    OFFER = "offer of"
    START = "start of"
    END = "end of"
    VICTORY = "victory at"
    DEFEAT = "defeat at"
    HANDOUT = "handout"


def episode_id(typed: str) -> str:
    return slug(_ENDING.sub("", typed.lower()))


@dataclass(frozen=True)
class Cue:
    moment: Moment
    of: str  # an episode or a handout

    def __str__(self) -> str:
        return f"{self.moment} {self.of}"

    @classmethod
    def read(cls, text: str) -> "Cue | None":
        found = _CUE.fullmatch(" ".join(text.lower().split()))
        return cls(Moment[found[1].upper()], episode_id(found[2])) if found else None

    @property
    def opposite(self) -> "Cue | None":
        other = {Moment.VICTORY: Moment.DEFEAT, Moment.DEFEAT: Moment.VICTORY}.get(self.moment)
        return Cue(other, self.of) if other else None

    def came_on(self, company: Company) -> date | None:
        if self.moment is Moment.HANDOUT:
            release = company.handouts.get(self.of)
            return release.date if release else None
        if not (progress := company.episodes.get(self.of)):
            return None
        return {
            Moment.OFFER: progress.offered,
            Moment.START: progress.started,
            Moment.END: progress.ended,
            Moment.VICTORY: progress.ended if progress.victory else None,
            Moment.DEFEAT: None if progress.victory else progress.ended,
        }[self.moment]


def day_of_the_campaign(text: str) -> date:
    if not FIRST_YEAR <= (day := parse_date(text)).year <= LAST_YEAR:
        raise ValueError(f"{long_date(day)} is out of range. Give a date of the campaign.")
    return day


def _cues(typed: object) -> tuple[Cue | date, ...]:
    texts: list[Any] = typed if isinstance(typed, list) else [typed]
    if not all(isinstance(text, str) for text in texts):
        raise ValueError("This is not a cue. Write it as in 'victory at ford'.")
    return tuple(
        Cue.read(text)
        or (
            day_of_the_campaign(text)
            if re.search(r"\d{4}", text)
            else Cue(Moment.END, episode_id(text))
        )
        for text in texts
        if text.lower() != NEVER
    )


class Link(Record):
    """The keys that an episode's file has besides those of the command that adds it."""

    after: Annotated[tuple[Cue | date, ...] | None, PlainValidator(_cues)] = None  # any one
    days: Annotated[int, Field(ge=0, le=MOST_DAYS)] | None = None


@dataclass(frozen=True)
class Episode:
    id: str
    is_battle: bool
    title: str
    link: Link
    arguments: Mapping[str, Any]  # as written
    file: str
    locate: Callable[[Iterable[Problem]], list[Problem]]  # gives each its file and line

    @property
    def kind(self) -> str:
        return "battle" if self.is_battle else "contract"

    @property
    def is_named(self) -> bool:
        return any(key.lower() == "name" and value for key, value in self.arguments.items())

    @property
    def action(self) -> str:
        return f"{self.kind}.add"

    @property
    def comes_at_once(self) -> bool:
        return self.link.after is None and not self.is_battle

    def place(self, problems: Iterable[Problem]) -> list[Problem]:
        """A refusal that names no key is put at the key whose value it quotes."""

        def at(problem: Problem) -> Location:
            cause = problem.cause.lower()
            quoted = (k for k, value in self.arguments.items() if f"'{value}'".lower() in cause)
            return problem.at or tuple(quoted)[:1]

        return self.locate(replace(problem, at=at(problem)) for problem in problems)

    def days_after(self, cue: Cue | date) -> int:
        usual = USUAL_DAYS if isinstance(cue, Cue) else 0
        return usual if self.link.days is None else self.link.days
