"""A fillable form, described once for its web page and for the drawer of its PDF."""

from dataclasses import dataclass
from typing import Literal

from kitgen.views.frame import Frame

HOW_TO_ENTER = "for the GM to type in, or to upload on the desk"


@dataclass(frozen=True)
class Question:
    """One answer, or a column of them. In a table, a field's name is `<name>:<row's key>`."""

    name: str
    label: str
    kind: Literal["choice", "tick", "text"]
    width: float  # in millimetres, for all of its options together
    options: tuple[tuple[str, str], ...] = ()  # value and label
    required: bool = False  # in a table, only of the rows that have a name


@dataclass(frozen=True)
class FormRow:
    """A row without a tag is a spare, whose field `tag:<key>` says which unit it is for."""

    key: str
    tag: str = ""
    name: str = ""
    detail: str = ""
    without: tuple[str, ...] = ()  # the questions that do not apply to it


@dataclass(frozen=True)
class FormTable:
    title: str
    aside: str
    heading: str  # over the names. A table without one is narrow, and is set in two halves.
    questions: tuple[Question, ...]
    rows: tuple[FormRow, ...]
    row_height: float = 8  # in millimetres
    line: Question | None = None  # a line to write on, under each row's other answers

    def has_line(self, row: FormRow) -> bool:
        return self.line is not None and self.line.name not in row.without

    @property
    def lines(self) -> list[tuple[FormRow, ...]]:
        """The rows that stand side by side, read down the left half and then down the right."""
        if self.heading:
            return [(row,) for row in self.rows]
        half = (len(self.rows) + 1) // 2
        return [self.rows[index::half] for index in range(half)]


@dataclass(frozen=True)
class FormView:
    """The frame's key shows the first of `printed_for`, and is written in when it has no value."""

    frame: Frame
    document: str  # its id
    printed_for: tuple[tuple[str, str], ...]  # answers that the PDF keeps out of sight, by name
    seal: str
    verdicts: tuple[Question, ...]
    tables: tuple[FormTable, ...]
    closing_title: str
    closing_aside: str
    closing: tuple[Question, ...]
    notes: Question
    reminders: tuple[str, ...] = ()  # paragraphs under the tables
