"""What each command did. The campaign stands without it, but an amendment replays part of it."""

from typing import Any

from pydantic import Field

from kitgen.model.fields import Choice, Count, Day, Record

# An audience is one of these two, or a company's id.
GM = "gm"
PLAYERS = "players"


class Origin(Choice):
    SEED = "seed"
    TYPED = "typed"
    OVERRULED = "overruled"


class RollRecord(Record):
    key: str  # date/rule/subject
    dice: str
    faces: list[int] = Field(default_factory=list)  # empty unless the seed rolled them
    natural: int
    modifiers: dict[str, int] = Field(default_factory=dict)
    total: int
    result: str = ""
    origin: Origin = Origin.SEED
    reason: str = ""
    audience: str = GM


class ReportLine(Record):
    date: Day
    text: str
    audience: str = GM


class Edit(Record):
    """A record that came or went, or with `field` one that changed."""

    at: list[str]
    field: str = ""
    was: Any = None
    now: Any = None
    place: Count | None = None  # where in its list a record that went had stood
    adds: bool = False  # hits or damage that come on top of whatever there was


class Event(Record):
    """A result, a command that is replayed, or edits alone."""

    date: Day
    after: str = ""  # the last of that day's steps to have run
    unattended: bool = False
    result: str = ""  # its id
    action: str = ""
    company: str = ""
    arguments: dict[str, Any] = Field(default_factory=dict)
    prompt: str = ""  # if the action's policy answered one, in place of arguments
    replayed: bool = False  # a replay makes the edits afresh
    edits: list[Edit] = Field(default_factory=list)


class JournalEntry(Record):
    format: int
    revision: Count
    command: str
    arguments: dict[str, Any] = Field(default_factory=dict)
    date: Day  # the campaign's date before the command
    until: Day  # and after it
    report: list[ReportLine] = Field(default_factory=list)
    rolls: list[RollRecord] = Field(default_factory=list)
    events: list[Event] = Field(default_factory=list)
