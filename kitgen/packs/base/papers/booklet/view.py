"""What the templates of the booklet and the quick reference are given."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, replace

from kitgen.model.errors import KitgenError
from kitgen.model.messages import Command, Message
from kitgen.model.wording import counted
from kitgen.packs.base.papers.booklet.blocks import Band, Block, Setter, within
from kitgen.packs.base.papers.booklet.editing import edited
from kitgen.packs.base.papers.booklet.edition import EDITIONS, EVERYTHING
from kitgen.packs.base.papers.booklet.era import USUAL_YEAR
from kitgen.packs.base.papers.booklet.grid import FULL_PAGE, HALF_PAGE
from kitgen.packs.base.papers.booklet.index import Letter, index_of
from kitgen.packs.base.papers.booklet.numbering import CREDITS
from kitgen.packs.base.papers.booklet.outline import Outline, outline
from kitgen.packs.base.papers.booklet.parts import Part, Placed, Ref
from kitgen.packs.base.papers.booklet.sheet import Setting, Sheet
from kitgen.views.frame import Field, Frame
from kitgen.views.request import Request, date_of


@dataclass(frozen=True)
class ChapterView:
    ref: Ref
    deck: str
    is_house: bool
    bands: tuple[Band, ...]

    @property
    def blocks(self) -> list[Block]:
        return list(within(block for band in self.bands for block in band.blocks))

    @property
    def sheets(self) -> list[Sheet]:
        return [block.sheet for block in self.blocks if block.sheet]


@dataclass(frozen=True)
class BookletView:
    frame: Frame
    is_folded: bool
    chapters: tuple[ChapterView, ...]
    index: tuple[Letter, ...] = ()
    credits: tuple[str, ...] = ()
    appendices: tuple[Ref, ...] = ()  # those that are printed apart
    is_excerpt: bool = False  # one chapter, without a cover


@dataclass(frozen=True)
class ReferenceView:
    frame: Frame
    bands: tuple[Band, ...]


def booklet_view(request: Request) -> BookletView:
    """The subject is a chapter or an edition. With none it is all the rules that a group needs."""
    rules = request.rules
    plan = outline(rules, _year(request), request.subject)
    edition, chapters = plan.edition, _chapters(plan, _setting(request, plan.refs))
    house_rules = sum(sheet.is_house for chapter in chapters for sheet in chapter.sheets)
    part = edition.chapter.name if edition.chapter else edition.name
    name = f"booklet {part} {'folded' * request.fold}"
    frame = replace(
        _frame(request, "Campaign tables", name),
        deck="Rules and roll tables for a mercenary campaign",
        fields=(
            Field("Edition", EDITIONS.get(edition.name, "For the whole group")),
            Field("House rules", counted(house_rules, "table") if house_rules else "None"),
        ),
    )
    if edition.chapter:
        return BookletView(frame, request.fold, chapters, is_excerpt=True)
    return BookletView(
        frame,
        request.fold,
        chapters,
        index_of(_mentions(chapters)),
        tuple(pack.credit for pack in rules.manifests.values() if pack.credit),
        tuple(section.ref for section in plan.left_out if section.ref.kind == "appendix"),
    )


def booklet_parts(request: Request) -> Mapping[str, str]:
    """What may be asked for, each with its title. It reads no table, so it gives no numbers."""
    chapters = {}
    for script in edited(request.rules, _year(request)).scripts:
        if script.chapter.id != CREDITS and any(n.is_shown and n.text.strip() for n in script.book):
            kind = "Appendix" if script.directed("appendix") else "Chapter"
            chapters[script.chapter.id] = f"{kind}: {script.title}"
    return {"": "The book, for the whole group", **EDITIONS, **chapters}


def own_tables_view(request: Request) -> BookletView:
    """The group's own tables and chapters alone. The subject is the book's title."""
    plan = outline(request.rules, _year(request), EVERYTHING, house_only=True)
    if not plan.sections:
        raise KitgenError(
            "There are no tables of your own here.",
            Message(
                "Bring some in with {}, or write them in house/.", Command("import.table", "FILE")
            ),
        )
    frame = replace(
        _frame(request, "Roll tables", "tables folded" if request.fold else "tables"),
        title=request.subject or "Our tables",
        deck="With the odds of every result",
        fields=(),
        key=Field("Tables", str(len(plan.refs))),
    )
    setting = replace(_setting(request, plan.refs), is_all_house=True)
    return BookletView(frame, request.fold, _chapters(plan, setting))


def reference_view(request: Request) -> ReferenceView:
    plan = outline(request.rules, _year(request))
    frame = _frame(request, "Quick reference", "reference")
    deck = "The month and its usual rolls. Table numbers are those of the booklet."
    return ReferenceView(
        replace(frame, deck=deck, form=f"Year {_year(request)}"),
        Setter(_setting(request, plan.refs)).bands(plan.reference),
    )


def leaflet_view(request: Request, chapter: str, title: str, deck: str) -> ReferenceView:
    """One chapter of the booklet, set as the quick reference is."""
    plan = outline(request.rules, _year(request), EVERYTHING)
    parts = [part for section in plan.sections if section.name == chapter for part in section.parts]
    return _leaflet(request, plan, parts, title, deck)


def table_leaflet(request: Request, prefix: str, title: str, deck: str) -> ReferenceView:
    """The tables in force whose ids start with `prefix`, without the booklet's prose."""
    rules = request.rules
    plan = outline(rules, _year(request), EVERYTHING)
    keys = [key for key in plan.refs if key.startswith(prefix) and key in rules.tables]
    parts = [Part(Placed(key, rules.table(key), frozenset(["odds"]))) for key in keys]
    return _leaflet(request, plan, parts, title, deck)


def _leaflet(
    request: Request, plan: Outline, parts: list[Part], title: str, deck: str
) -> ReferenceView:
    frame = replace(_frame(request, "Quick reference", title), title=title, deck=deck)
    return ReferenceView(frame, Setter(_setting(request, plan.refs)).bands(parts))


def _year(request: Request) -> int:
    return date_of(request.books()).year if request.campaign else USUAL_YEAR


def _setting(request: Request, refs: Mapping[str, Ref]) -> Setting:
    companies = request.companies() if request.campaign else []
    rating = companies[0].rating.value if len(companies) == 1 else None
    measure = HALF_PAGE if request.fold else FULL_PAGE
    return Setting(request.rules, _year(request), refs, measure, rating)


def _frame(request: Request, document: str, name: str) -> Frame:
    books = request.books() if request.campaign else None
    companies = list(books.companies.values()) if books else []
    packs = [pack for key, pack in request.rules.manifests.items() if key != "base"]
    frame = request.frame(
        books,
        companies[0] if len(companies) == 1 else None,
        document=document,
        title=", ".join(pack.title for pack in packs if pack.chapters) or "Tables",
        name=name,
        key=Field("Tables for the year", str(_year(request))),
    )
    return replace(frame, day=None, revision=None)  # the rules outlast a day's play


def _chapters(plan: Outline, setting: Setting) -> tuple[ChapterView, ...]:
    setter = Setter(setting)
    return tuple(
        ChapterView(s.ref, s.deck, s.is_house, setter.bands(s.parts)) for s in plan.sections
    )


def _mentions(chapters: Iterable[ChapterView]) -> Iterator[tuple[str, str]]:
    for chapter in chapters:
        if chapter.ref.number:
            yield chapter.ref.title, chapter.ref.anchor
            yield from ((block.term, block.anchor) for block in chapter.blocks if block.term)
