"""What a chapter is made of, once its tables have numbers."""

from dataclasses import dataclass, field

from kitgen.packs.base.papers.booklet.script import Line, Passage
from kitgen.rules.figures import Listing
from kitgen.rules.tables import Table


@dataclass(frozen=True)
class Ref:
    """Where something is printed. One that this edition lacks has no anchor."""

    kind: str  # `table`, `chapter` or `appendix`
    number: str
    title: str
    anchor: str = ""
    is_passage: bool = False  # of that chapter, so a PDF gives its page alone
    elsewhere: str = ""  # the edition that has it

    @property
    def label(self) -> str:
        name = f"{self.kind}\N{NO-BREAK SPACE}{self.number}" if self.number else self.title
        return f"{name} {self.elsewhere}".strip()


@dataclass(frozen=True)
class Placed:
    key: str
    table: Table | Listing
    switches: frozenset[str] = frozenset()

    @property
    def title(self) -> str:
        return self.table.title if isinstance(self.table, Listing) else self.table.spec.title


@dataclass(frozen=True)
class Mark:
    """A place that references lead to."""

    anchor: str


@dataclass(frozen=True)
class Part:
    content: str | Placed | Mark  # prose is Markdown
    box: Passage | None = None
    spread: Passage | None = None
    is_wide: bool = False


@dataclass(eq=False)
class Section:
    """One chapter or appendix."""

    name: str
    ref: Ref
    deck: str = ""
    is_house: bool = False
    lines: list[Line] = field(default_factory=list)
    closing: list[Placed] = field(default_factory=list)  # tables that no line places
    parts: list[Part] = field(default_factory=list)
