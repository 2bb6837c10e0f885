"""A number for every chapter and table of the whole book, so that all editions agree."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from functools import partial
from string import ascii_uppercase

from kitgen.model.errors import KitgenError
from kitgen.model.names import slug
from kitgen.packs.base.papers.booklet.editing import edited, tables_matching
from kitgen.packs.base.papers.booklet.era import columns_in, indexed_in, named_by, of_other_eras
from kitgen.packs.base.papers.booklet.notes import options_in_force, sources
from kitgen.packs.base.papers.booklet.parts import Placed, Ref, Section
from kitgen.packs.base.papers.booklet.placing import arranged, can_join, manner_of
from kitgen.packs.base.papers.booklet.quoting import Quoter
from kitgen.packs.base.papers.booklet.script import Line, Script
from kitgen.rules.rulebook import Rules
from kitgen.rules.tables import Table

CREDITS = "credits"  # the chapter that closes the book
_LONGEST_PHRASE = 80
_SHORT_TABLE = 20  # rows


@dataclass(frozen=True)
class Home:
    """Where a table, chapter or section stands."""

    ref: Ref
    section: Section
    line: Line | None = None


class Numbering:
    def __init__(self, rules: Rules, year: int, *, house_only: bool = False) -> None:
        self.rules, self.year, self.house_only = rules, year, house_only
        self.quoter, self.edited = Quoter(rules, year), edited(rules, year)
        self.problems = self.edited.problems
        self.sections: list[Section] = []
        self.tables: dict[str, Home] = {}  # those printed, and those stated in words
        self.passages: dict[str, Home] = {}  # chapters and sections
        self.placed: dict[Line, list[Placed]] = {}  # without any that an earlier line placed
        self.listings: set[str] = set()  # printed or not
        self.mentioned = set(self.edited.removed_tables)  # or placed in some era, or by some option
        self.scripts = [s for s in self.edited.scripts if s.chapter.is_house or not house_only]
        for script in self.scripts:
            script.book = self._with_figures(script.book)
            script.reference = self._with_figures(script.reference)
        self._number()

    def tables_on(self, line: Line) -> list[Placed]:
        """Each under the id that references use. Tables set side by side are under the first's."""
        try:
            return list(self._tables_on(line))
        except KitgenError as error:
            self.problems += line.problems(error)
            return []

    def _number(self) -> None:
        for line in self.edited.cut:
            self._note_quietly(line)
        for line in (line for script in self.scripts for line in script.book):
            self.placed[line] = self.tables_on(line)
        credits = [script for script in self.scripts if script.chapter.id == CREDITS]
        rest = [script for script in self.scripts if script.chapter.id != CREDITS]
        self._add([script for script in rest if not script.directed("appendix")], "chapter")
        late = [script for script in rest if script.directed("appendix")]
        self._add_house_tables(script for script in late if script.chapter.is_house)
        self._add(late, "appendix")
        self._note_quotations()
        if not self.house_only:
            self._add_other_tables()
            self._add_notes()
        self._add(credits, "")

    def _with_figures(self, lines: list[Line]) -> list[Line]:
        """With each line hidden whose figures cannot be had, and the example around it."""
        lost = {
            line.passage("example") or line
            for line in lines
            for asked in line.placeholders
            if asked.kind in ("figure", "listing") and line.is_shown
            if not self.quoter.is_available(asked.target, is_optional=bool(line.passage("example")))
        }
        return [
            line.hidden() if (line.passage("example") or line) in lost else line for line in lines
        ]

    def _tables_on(self, line: Line) -> Iterator[Placed]:
        block = line.block
        if block is None:
            return
        if block.kind == "options":
            yield Placed("options", options_in_force(self.rules))
            return
        manner = manner_of(block.words[1:])
        if block.kind == "listing":
            self.listings.add(block.target)
            if line.is_shown:
                yield Placed(block.target, self.quoter.listing(block.target), manner.switches)
            return
        if line.chapter.is_house:
            manner = replace(manner, switches=manner.switches | {"odds"})
        table = self.rules.table(block.target)
        tables = [table, *map(self.rules.table, manner.beside)]
        if block.kind == "tables":
            every_era = named_by(self.rules, table.columns)
            if not every_era:
                fix = f"Print the table itself with [[table {table.id}]]."
                raise KitgenError(f"The rows of {table.id} name no other tables.", fix)
            self.mentioned.update(other.id for other in every_era)
            tables = indexed_in(self.rules, table, self.year)
        self.mentioned.update(each.id for each in tables)
        tables = [each for each in tables if each.id not in self.edited.removed_tables]
        manner = replace(manner, beside=tuple(each.id for each in tables[1:] if manner.beside))
        if manner.beside and can_join(tables):
            whole = arranged(self.rules, self.year, tables[0], manner)
            yield from (Placed(each.id, whole, manner.switches) for each in tables)
            return
        own = replace(manner, beside=(), is_strict=len(tables) == 1)
        for each in tables:
            yield Placed(each.id, arranged(self.rules, self.year, each, own), manner.switches)

    def _note_quietly(self, line: Line) -> list[Placed]:
        """The tables of text that is not printed, whose mistakes no longer matter."""
        try:
            for asked in line.placeholders:
                if asked.kind == "stated":
                    self.mentioned.update(self._stated(asked.words))
                elif asked.kind in ("value", "list"):
                    self.mentioned.add(self.quoter.table_of(asked.target)[0].id)
                elif asked.kind == "listing":
                    self.listings.add(asked.target)
            is_table = line.block and line.block.kind in ("table", "tables")
            return list(self._tables_on(line)) if is_table else []
        except KitgenError:
            return []

    def _open(self, name: str, kind: str, title: str, deck: str, is_house: bool) -> Section:
        count = sum(section.ref.kind == kind for section in self.sections)
        number = {"chapter": str(count + 1), "appendix": _letter(count), "": ""}[kind]
        ref = Ref(kind, number, title, f"{kind}-{number}" if kind else name)
        self.sections.append(Section(name, ref, deck, is_house))
        return self.sections[-1]

    def _add(self, scripts: Iterable[Script], kind: str) -> None:
        for script in scripts:
            name, shown = script.chapter.id, [line for line in script.book if line.is_shown]
            if not any(self.placed[line] if line.block else line.text.strip() for line in shown):
                continue
            section = self._open(name, kind, script.title, script.deck, script.chapter.is_house)
            section.lines = script.book
            self.passages[name] = Home(section.ref, section)
            for line in shown:
                if not line.passage("example"):  # whose tables have no numbers
                    self.placed[line] = self._place(self.placed[line], section, line)
                if line.opens and line.opens.name not in self.passages:
                    self.passages[line.opens.name] = _within(section, line, line.opens.name)
            if not self.house_only:
                section.closing = self._place(self._displaced_by(name), section)

    def _displaced_by(self, name: str) -> list[Placed]:
        lines = [line for line in self.edited.displaced.get(name, ()) if line.is_shown]
        if not lines:
            return []
        found = [placed for line in lines for placed in self._note_quietly(line)]
        quoted = (
            self.rules.table(key)
            for line in lines
            for asked in line.placeholders
            if asked.kind in ("list", "stated", "value")
            for key in self._quoted_in(asked.kind, asked.words)
        )
        elsewhere = {p.key for line, here in self.placed.items() if line.is_shown for p in here}
        found += [Placed(table.id, table) for table in quoted]
        return [placed for placed in found if placed.key not in elsewhere]

    def _quoted_in(self, kind: str, words: list[str]) -> list[str]:
        if kind == "stated":
            return [word for word in words if word in self.rules.tables]
        return [key for key in self.rules.tables if f"{words[0]}.".startswith(f"{key}.")]

    def _place(
        self, tables: Iterable[Placed], section: Section, line: Line | None = None
    ) -> list[Placed]:
        new: list[Placed] = []
        taken = len({h.ref for h in self.tables.values() if h.section is section})
        for placed in tables:
            if placed.key in self.tables:
                continue
            if not new or new[-1].table is not placed.table:
                new.append(placed)
            number = f"{section.ref.number or 'Z'}.{taken + len(new)}"
            ref = Ref("table", number, placed.title, f"table-{number.replace('.', '-')}")
            self.tables[placed.key] = Home(ref, section, line)
        return new

    def _add_house_tables(self, appendices: Iterable[Script]) -> None:
        """Those that the body does not place, since the group will want its own rules at hand."""
        later = {p.key for s in appendices for line in s.book for p in self.placed[line]}
        hidden = {p.key for line, here in self.placed.items() if not line.is_shown for p in here}
        taken = {*self.tables, *later, *hidden, *self.edited.removed_tables}
        own = [self.rules.table(key) for key in self.rules.tables if key not in taken]
        if own := [table for table in own if table.is_house]:
            section = self._open(
                "house-tables", "chapter", "House tables", "The group’s own additions", True
            )
            own = sorted(own, key=_bulk) if self.house_only else own
            section.closing = self._place((Placed(table.id, table) for table in own), section)

    def _note_quotations(self) -> None:
        """A table that the prose gives in full is at home in the first line that quotes it."""
        first: dict[str, Home] = {}
        rows: dict[str, set[int]] = {}
        whole: set[str] = set()
        for section in self.sections:
            for line in section.lines:
                for key, quoted in self._quotations(line):
                    if not line.is_shown:
                        self.mentioned.add(key)
                        continue
                    first.setdefault(
                        key, _within(section, line, key, self.rules.table(key).spec.title)
                    )
                    whole.update([key] if quoted is None else [])
                    rows.setdefault(key, set()).update(quoted or ())
        for script in self.scripts:
            if script.chapter.id not in self.passages:
                for line in script.book:
                    self._note_quietly(line)
        for key, home in first.items():
            columns = columns_in(self.rules.table(key), self.year)
            if key in whole or rows[key] >= {id(row) for c in columns for row in c.rows}:
                self.tables.setdefault(key, home)
            elif key not in self.edited.removed_tables:
                self.mentioned.discard(key)

    def _quotations(self, line: Line) -> Iterator[tuple[str, set[int] | None]]:
        """Each table that the line quotes, with the rows, or with None for all of it."""
        for asked in line.placeholders:
            try:
                if asked.kind == "stated":
                    yield from ((key, None) for key in self._stated(asked.words))
                elif asked.kind in ("value", "list"):
                    rows = self.quoter.rows_quoted(asked)
                    yield self.quoter.table_of(asked.target)[0].id, set(map(id, rows))
            except KitgenError as error:
                self.problems += line.problems(error) if asked.kind == "stated" else []

    def _stated(self, patterns: Iterable[str]) -> list[str]:
        return [
            key
            for pattern in patterns
            for key in tables_matching(self.rules, pattern) or [self.rules.table(pattern).id]
        ]

    def _add_other_tables(self) -> None:
        """So that nothing in force goes unprinted."""
        # The `story` tables are the sentences of other papers, and no rule.
        taken = {*self.tables, *self.mentioned, *tables_matching(self.rules, "story.*")}
        whole = partial(arranged, self.rules, self.year, manner=manner_of(()))
        if rest := [
            Placed(k, whole(self.rules.table(k))) for k in self.rules.tables if k not in taken
        ]:
            deck = "In force, but seldom needed at the table"
            section = self._open("other-tables", "appendix", "Other tables", deck, False)
            section.closing = self._place(rest, section)

    def _add_notes(self) -> None:
        deck = "The options in force, and where each table comes from"
        section = self._open("notes", "appendix", "Notes and sources", deck, False)
        homes = sorted(self.tables.items(), key=lambda pair: self.sections.index(pair[1].section))
        current = self.rules.tables.keys() - of_other_eras(self.rules, self.year)
        current -= self.edited.removed_tables
        refs = {key: home.ref for key, home in homes if key in current}
        notes = [
            Placed("options", options_in_force(self.rules)),
            Placed("sources", sources(self.rules, refs)),
        ]
        section.closing = self._place((n for n in notes if getattr(n.table, "rows", ())), section)
        self.passages.setdefault("notes", Home(section.ref, section))


def _within(section: Section, line: Line, name: str, title: str = "") -> Home:
    anchor = f"at-{slug(name)}-{line.number}"
    ref = replace(section.ref, title=title or section.ref.title, anchor=anchor, is_passage=True)
    return Home(ref, section, line)


def _letter(count: int) -> str:
    times, place = divmod(count, len(ascii_uppercase))
    return ascii_uppercase[place] * (times + 1)


def _bulk(table: Table) -> tuple[bool, bool]:
    """Tables of a like shape fill pages together: those of sentences last, and the short first."""
    rows = [row for column in table.columns for row in column.rows]
    return any(len(row.label) > _LONGEST_PHRASE for row in rows), len(rows) > _SHORT_TABLE
