"""A handout as the GM wrote it: a heading of keys, then Markdown with pictures and placeholders."""

import datetime
import re
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Annotated

from pydantic import Field, PlainValidator

from kitgen.model.company import Company
from kitgen.model.effects import Release, Trigger
from kitgen.model.fields import Choice, Name, Record
from kitgen.model.names import slug, suggest, title
from kitgen.rules.adventure import Cue, Moment, day_of_the_campaign

FOLDER = "handouts"
PLACEHOLDER = re.compile(r"\{\{([^{}\n]*)\}\}")
PLACEHOLDERS = (
    *("company", "commander", "rating", "cash", "world", "date"),
    *("contract", "employer", "enemy", "target"),
)
# Its parts are bounded, or a long line of unclosed brackets would take minutes to search.
PICTURE = re.compile(
    r"!\[(?P<caption>[^\]\n]{0,2000})\]"
    r'\(<?(?P<name>[^\n]{0,260}?)>?(?: "[^"\n]{0,260}")?\)(?!\.\w)'
)
_SWITCH = {"yes": True, "true": True, "no": False, "false": False}


class Kind(Choice):
    LETTER = "letter"
    ORDER = "order"
    INTELLIGENCE = "intelligence"
    NEWS = "news"

    @classmethod
    def synonyms(cls) -> dict[str, str]:
        return {
            **dict.fromkeys(("intel", "report", "intelligencereport"), "intelligence"),
            **dict.fromkeys(("newssheet", "newspaper"), "news"),
            "orders": "order",
        }

    @property
    def label(self) -> str:
        return {"intelligence": "Intelligence report", "news": "News sheet"}.get(self, title(self))


Hold = bool | Trigger | Cue | datetime.date


def _hold(typed: object) -> Hold:
    text = str(typed)
    if text.lower() in _SWITCH:
        return _SWITCH[text.lower()]
    if cue := Cue.read(text):
        if cue.moment is Moment.HANDOUT:
            raise ValueError("A handout cannot wait for another. Give both the same hold.")
        return cue
    if any(map(str.isdigit, text)):
        return day_of_the_campaign(text)
    try:
        return Trigger(text)
    except ValueError:
        near = suggest(text, [*Trigger, "yes"])
        cause = f"'{text}' is not a date, an event, a cue such as 'end of ford', or yes."
        raise ValueError(f"{cause} {near}") from None


class Heading(Record):
    kind: Kind = Kind.LETTER
    title: Name | None = None
    sender: Name | None = Field(default=None, alias="from")
    to: Name | None = None
    date: Name | None = None  # as it is to be printed
    stamp: Name | None = None
    hold: Annotated[Hold, PlainValidator(_hold)] = False
    company: Name | None = None  # among rivals, the only one that gets it


@dataclass(frozen=True)
class Handout:
    id: str
    heading: Heading
    markdown: str
    file: str  # for messages
    first_line: int  # of the Markdown, in that file
    lines: Mapping[str, int]  # of the heading's keys
    uses: frozenset[str]  # its placeholders

    @property
    def title(self) -> str:
        return self.heading.title or title(self.id)

    def line_at(self, place: int) -> int:
        return self.first_line + self.markdown.count("\n", 0, place)

    def is_for(self, company: Company) -> bool:
        named = self.heading.company
        return named is None or slug(named) in (company.id, slug(company.name))

    def release_to(self, company: Company, today: datetime.date) -> Release | None:
        if release := company.handouts.get(self.id):
            return release
        hold = self.heading.hold
        return Release(date=hold) if isinstance(hold, datetime.date) and hold <= today else None

    def is_open_to(self, company: Company, today: datetime.date) -> bool:
        is_out = not self.heading.hold or self.release_to(company, today) is not None
        return is_out and self.is_for(company)
