"""What the templates of the booklet and the quick reference are given."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import count, groupby

from kitgen.model.errors import KitgenError
from kitgen.model.wording import counted
from kitgen.packs.base.papers.booklet.era import USUAL_YEAR
from kitgen.packs.base.papers.booklet.grid import FULL_PAGE, HALF_PAGE
from kitgen.packs.base.papers.booklet.index import Letter, index_of, passages
from kitgen.packs.base.papers.booklet.outline import OptionList, Part, Ref, Section, outline
from kitgen.packs.base.papers.booklet.sheet import Sheet, sheet_of
from kitgen.rules.rulebook import Rules
from kitgen.views.frame import Field, Frame
from kitgen.views.request import Request, date_of


@dataclass(frozen=True)
class Option:
    name: str
    setting: str
    help: str
    is_changed: bool


@dataclass(frozen=True)
class Block:
    """Prose, a table or the list of options."""

    markdown: str = ""
    sheet: Sheet | None = None
    options: tuple[Option, ...] = ()
    term: str = ""  # for the index
    anchor: str = ""

    @property
    def is_wide(self) -> bool:
        return any(g.is_wide for g in self.sheet.grids) if self.sheet else bool(self.options)


@dataclass(frozen=True)
class Band:
    """Blocks that run in columns, or in one across the page."""

    columns: int
    blocks: tuple[Block, ...]


@dataclass(frozen=True)
class ChapterView:
    ref: Ref
    frame: Frame
    bands: tuple[Band, ...]

    @property
    def blocks(self) -> list[Block]:
        return [block for band in self.bands for block in band.blocks]

    @property
    def sheets(self) -> list[Sheet]:
        return [block.sheet for block in self.blocks if block.sheet]


@dataclass(frozen=True)
class BookletView:
    frame: Frame
    is_folded: bool
    chapters: tuple[ChapterView, ...]
    index: tuple[Letter, ...]
    credits: tuple[str, ...]


@dataclass(frozen=True)
class ReferenceView:
    frame: Frame
    bands: tuple[Band, ...]


def booklet_view(request: Request) -> BookletView:
    rules, year = request.rules, _year(request)
    plan = outline(rules, year)
    house_rules = sum(rules.table(key).is_house for key in plan.refs)
    frame = replace(
        _frame(request, "Campaign tables", "booklet folded" if request.fold else "booklet"),
        deck="Rules and roll tables for a mercenary campaign",
        fields=(
            Field("Chapters", str(len(plan.sections))),
            Field("Tables", str(len(plan.refs))),
            Field("House rules", counted(house_rules, "table") if house_rules else "None"),
        ),
    )
    setter = _Setter(request, plan.refs)
    titles = ["Contents", *(section.ref.title for section in plan.sections), "Index"]
    chapters = tuple(
        _chapter(section, setter.bands(section.parts), frame, year, titles[place : place + 3 : 2])
        for place, section in enumerate(plan.sections)
    )
    credits = tuple(pack.credit for pack in rules.manifests.values() if pack.credit)
    return BookletView(frame, request.fold, chapters, index_of(_mentions(chapters)), credits)


def own_tables_view(request: Request) -> BookletView:
    """The group's own tables and chapters alone. The subject is the book's title."""
    year = _year(request)
    plan = outline(request.rules, year, house_only=True)
    if not plan.sections:
        raise KitgenError(
            "There are no tables of your own here.",
            "Bring some in with 'kitgen import table FILE', or write them in house/.",
        )
    frame = replace(
        _frame(request, "Roll tables", "tables folded" if request.fold else "tables"),
        title=request.subject or "Our tables",
        deck="With the odds of every result",
        fields=(),
        key=Field("Tables", str(len(plan.refs))),
    )
    setter = _Setter(request, plan.refs, frames_house=False)
    chapters = tuple(
        ChapterView(
            section.ref,
            replace(frame, title=section.ref.title, deck=section.deck, key=None),
            setter.bands(section.parts),
        )
        for section in plan.sections
    )
    return BookletView(frame, request.fold, chapters, (), ())


def reference_view(request: Request) -> ReferenceView:
    plan = outline(request.rules, _year(request))
    frame = _frame(request, "Quick reference", "reference")
    deck = "The month and its usual rolls. Table numbers are those of the booklet."
    return ReferenceView(
        replace(frame, deck=deck, form=f"Year {_year(request)}"),
        _Setter(request, plan.refs).bands(plan.reference),
    )


def leaflet_view(request: Request, chapter: str, title: str, deck: str) -> ReferenceView:
    """One chapter of the booklet, set as the quick reference is."""
    plan = outline(request.rules, _year(request))
    parts = [p for s in plan.sections if s.ref == plan.chapters.get(chapter) for p in s.parts]
    frame = replace(_frame(request, "Quick reference", title), title=title, deck=deck)
    return ReferenceView(frame, _Setter(request, plan.refs).bands(parts))


def table_leaflet(request: Request, prefix: str, title: str, deck: str) -> ReferenceView:
    """The booklet's tables whose ids start with `prefix`, without its prose."""
    plan = outline(request.rules, _year(request))
    parts = [request.rules.table(table) for table in plan.refs if table.startswith(prefix)]
    frame = replace(_frame(request, "Quick reference", title), title=title, deck=deck)
    return ReferenceView(frame, _Setter(request, plan.refs).bands(parts))


def _year(request: Request) -> int:
    return date_of(request.books()).year if request.campaign else USUAL_YEAR


def _frame(request: Request, document: str, name: str) -> Frame:
    books = request.books() if request.campaign else None
    companies = list(books.companies.values()) if books else []
    titles = [pack.title for pack in request.rules.manifests.values() if pack.chapters]
    frame = request.frame(
        books,
        companies[0] if len(companies) == 1 else None,
        document=document,
        title=", ".join(titles) or "Tables",
        name=name,
        key=Field("Tables for the year", str(_year(request))),
    )
    return replace(frame, day=None, revision=None)  # the rules outlast a day's play


def _chapter(
    section: Section, bands: tuple[Band, ...], book: Frame, year: int, neighbours: Sequence[str]
) -> ChapterView:
    numbers = [block.sheet.ref.number for band in bands for block in band.blocks if block.sheet]
    ends = " to ".join(dict.fromkeys(numbers[:1] + numbers[-1:]))
    frame = replace(
        book,
        title=section.ref.title,
        deck=section.deck,
        form="House rules" if section.is_house else f"Year {year}",
        fields=tuple(map(Field, ("Before this", "After this"), neighbours)),
        key=Field("Tables", ends) if ends else None,
    )
    return ChapterView(section.ref, frame, bands)


def _mentions(chapters: Iterable[ChapterView]) -> Iterator[tuple[str, str]]:
    for chapter in chapters:
        yield chapter.ref.title, chapter.ref.anchor
        yield from ((block.term, block.anchor) for block in chapter.blocks if block.term)


class _Setter:
    def __init__(
        self, request: Request, refs: Mapping[str, Ref], *, frames_house: bool = True
    ) -> None:
        self.frames_house = frames_house
        self.rules, self.year, self.refs = request.rules, _year(request), refs
        self.measure = HALF_PAGE if request.fold else FULL_PAGE
        self.columns = 1 if request.fold else 2
        self.anchors = (f"passage-{number}" for number in count(1))

    def bands(self, parts: Iterable[Part]) -> tuple[Band, ...]:
        blocks = (block for part in parts for block in self._blocks(part))
        runs = groupby(blocks, lambda block: 1 if block.is_wide else self.columns)
        return tuple(Band(columns, tuple(run)) for columns, run in runs)

    def _blocks(self, part: Part) -> Iterator[Block]:
        if isinstance(part, str):
            for markdown, term in passages(part):
                yield Block(markdown, term=term, anchor=next(self.anchors))
        elif not isinstance(part, OptionList):
            sheet = sheet_of(self.rules, self.year, part, self.refs, self.measure)
            sheet = replace(sheet, is_house=sheet.is_house and self.frames_house)
            yield Block(sheet=sheet, term=sheet.ref.title, anchor=sheet.ref.anchor)
        elif options := _options(self.rules):
            yield Block(options=options, term="Options", anchor=next(self.anchors))


def _options(rules: Rules) -> tuple[Option, ...]:
    return tuple(
        Option(name, rules.option(name), spec.help, rules.option(name) != spec.default)
        for name, spec in rules.option_specs.items()
    )
