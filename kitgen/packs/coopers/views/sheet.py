"""The shape that the pack's printed sheets share: numbered sections of notices and tables."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from decimal import Decimal

from kitgen.model.campaign import Books
from kitgen.model.wording import true_minus
from kitgen.packs.coopers.state import figure
from kitgen.views.frame import Field, Frame, Stamp
from kitgen.views.request import Request

TEMPLATE = "coopers/sheet.html"
_SHORT = 16  # rows


@dataclass(frozen=True)
class Column:
    label: str
    width: int = 0  # in millimetres; 0 takes what is left
    style: str = ""  # `num`, `tag`, `name` or `date`


@dataclass(frozen=True)
class Table:
    columns: tuple[Column, ...]
    rows: tuple[tuple[str, ...], ...]
    total: tuple[str, ...] = ()


@dataclass(frozen=True)
class Notice:
    tag: str
    title: str
    status: str
    facts: tuple[Field, ...]
    prose: str = ""  # Markdown


@dataclass(frozen=True)
class Section:
    title: str
    aside: str = ""
    table: Table | None = None
    pair: tuple[Table, ...] = ()  # side by side, above the table
    notices: tuple[Notice, ...] = ()
    prose: str = ""  # Markdown
    empty: str = ""  # said in place of a table with no rows
    note: str = ""

    @property
    def is_short(self) -> bool:
        """It is kept to one page. A plain list of dated lines may run on."""
        grid = self.table
        return bool(grid and len(grid.columns) > 2 and len(grid.rows) <= _SHORT and not self.prose)

    @property
    def is_empty(self) -> bool:
        return not (self.notices or self.pair or self.prose or (self.table and self.table.rows))


@dataclass(frozen=True)
class Sheet:
    frame: Frame
    sections: tuple[Section, ...]


def sheet(frame: Frame, sections: Iterable[Section]) -> Sheet:
    return Sheet(frame, tuple(each for each in sections if each.empty or not each.is_empty))


def table(
    columns: Sequence[Column], rows: Iterable[Sequence[object]], total: Sequence[object] = ()
) -> Table:
    return Table(tuple(columns), tuple(tuple(map(text, row)) for row in rows), (*map(text, total),))


def text(value: object) -> str:
    if isinstance(value, int | Decimal):
        return true_minus(figure(value))
    return "" if value is None else str(value)


def number(label: str, width: int = 20) -> Column:
    return Column(label, width, "num")


def world_frame(
    request: Request,
    books: Books,
    *,
    document: str,
    title: str,
    name: str,
    deck: str,
    form: str,
    fields: Sequence[Field],
    key: Field,
    stamp: Stamp | None = None,
) -> Frame:
    """For a paper that is no one company's, unless there is only one."""
    only = next(iter(books.companies.values())) if len(books.companies) == 1 else None
    frame = request.frame(
        books,
        only,
        document=document,
        title=title,
        name=name,
        deck=deck,
        form=form,
        fields=fields,
        key=key,
        stamp=stamp,
    )
    return replace(frame, company=frame.company or "Coopers World")
