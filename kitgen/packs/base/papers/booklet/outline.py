"""The booklet's chapters, with their prose filled in and every table given a number."""

import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from itertools import groupby

from kitgen.model.errors import KitgenError, refuse_if_any
from kitgen.model.names import suggest
from kitgen.packs.base.papers.booklet.era import USUAL_YEAR, indexed_in, named_by
from kitgen.packs.base.papers.booklet.placeholders import Placeholder, placeholders_in, quote
from kitgen.packs.base.papers.booklet.script import Line, Script, read_script
from kitgen.rules.rulebook import Rules
from kitgen.rules.tables import Table

_LONGEST_PHRASE = 80
_SHORT_TABLE = 20  # rows
_CREDITS = "credits"  # the chapter that closes the book


@dataclass(frozen=True)
class Ref:
    kind: str  # `table` or `chapter`
    number: str
    title: str

    @property
    def anchor(self) -> str:
        return f"{self.kind}-{self.number.replace('.', '-')}"


@dataclass(frozen=True)
class OptionList:
    """Where the options in force are listed."""


Part = str | Table | OptionList  # prose is Markdown


@dataclass
class Section:
    """One chapter."""

    ref: Ref
    deck: str
    is_house: bool
    parts: list[Part] = field(default_factory=list)


@dataclass(frozen=True)
class Outline:
    sections: list[Section]
    refs: Mapping[str, Ref]  # of the tables that are printed
    reference: list[Part]
    chapters: Mapping[str, Ref]  # by the name of the file, for those that are printed


def outline(rules: Rules, year: int, *, house_only: bool = False) -> Outline:
    return _Outliner(rules, year, house_only).run()


def check_prose(rules: Rules, year: int = USUAL_YEAR) -> None:
    """Refuse every wrong placeholder at once, each with its file, line and fix."""
    outline(rules, year)


class _Outliner:
    def __init__(self, rules: Rules, year: int, house_only: bool) -> None:
        self.rules, self.year, self.house_only = rules, year, house_only
        self.absence = "in the rules booklet" if house_only else "not in use"
        self.sections: list[Section] = []
        self.refs: dict[str, Ref] = {}
        self.chapter_refs: dict[str, Ref] = {}
        self.empty_chapters: dict[str, str] = {}  # their titles; they are not printed
        self.mentioned: set[str] = set()  # placed in some era or under some option
        # The tables that start at each chapter's line. One placed earlier is left out.
        self.placed: dict[tuple[str, int], list[Table]] = {}

    def run(self) -> Outline:
        scripts = [read_script(self.rules, chapter) for chapter in self.rules.load_chapters()]
        if self.house_only:
            self.empty_chapters = {s.chapter.id: s.title for s in scripts if not s.chapter.is_house}
            scripts = [script for script in scripts if script.chapter.is_house]
        # Numbers first, since prose refers forwards.
        closing = [script for script in scripts if script.chapter.id == _CREDITS]
        body = [script for script in scripts if script.chapter.id != _CREDITS]
        self._note_mentions(scripts)
        sections = [self._number(script) for script in body]
        self._gather_the_rest()
        sections += [self._number(script) for script in closing]
        reference: list[Part] = []
        for script, section in zip([*body, *closing], sections, strict=True):
            section.parts += _joined([*self._parts(script, script.book), *self._credits(script)])
            reference += _joined(self._parts(script, script.reference))
        problems = dict.fromkeys(problem for script in scripts for problem in script.problems)
        refuse_if_any(sorted(problems, key=lambda p: (p.file, p.line or 0)))
        return Outline(self.sections, self.refs, reference, self.chapter_refs)

    def _open(self, name: str, deck: str, is_house: bool) -> Section:
        self.sections.append(
            Section(Ref("chapter", str(len(self.sections) + 1), name), deck, is_house)
        )
        return self.sections[-1]

    def _place(self, tables: list[Table]) -> list[Table]:
        chapter = self.sections[-1].ref.number
        new = [table for table in tables if table.id not in self.refs]
        taken = sum(ref.number.startswith(f"{chapter}.") for ref in self.refs.values())
        for number, table in enumerate(new, start=taken + 1):
            self.refs[table.id] = Ref("table", f"{chapter}.{number}", table.spec.title)
        return new

    def _note_mentions(self, scripts: Iterable[Script]) -> None:
        for script in scripts:
            for line in script.book:
                if block := _block_on(line):
                    self.mentioned.update(table.id for table in self._tables(script, line, block))

    def _credits(self, script: Script) -> Iterator[str]:
        """Each pack's credit, unless this chapter is that pack's own."""
        if script.chapter.id == _CREDITS and not self.house_only:
            for pack in self.rules.manifests.values():
                if pack.credit and (script.chapter.is_house or _CREDITS not in pack.chapters):
                    yield f"\n**{_as_text(pack.title)}.** {_as_text(pack.credit)}"

    def _number(self, script: Script) -> Section:
        chapter = script.chapter
        section = self._open(script.title, script.deck, chapter.is_house)
        if any(line.is_shown and line.text.strip() for line in script.book):
            self.chapter_refs[chapter.id] = section.ref
        else:
            self.empty_chapters[chapter.id] = self.sections.pop().ref.title
        for line in script.book:
            block = _block_on(line) if line.is_shown else None
            if block and (tables := self._tables(script, line, block)):
                self.placed[chapter.id, line.number] = self._place(tables)
        return section

    def _tables(self, script: Script, line: Line, block: Placeholder) -> list[Table]:
        try:
            if block.kind == "options":
                return []
            table = self.rules.table(block.target)
            if block.kind == "table":
                return [table]
            every_era = named_by(self.rules, table.columns)
            if not every_era:
                fix = f"Print the table itself with [[table {table.id}]]."
                raise KitgenError(f"The rows of {table.id} name no other tables.", fix)
            self.mentioned.update(other.id for other in every_era)
            return indexed_in(self.rules, table, self.year)
        except KitgenError as error:
            script.note(error, line.number)
            return []

    def _gather_the_rest(self) -> None:
        """Tables that no chapter places, so that nothing in force goes unprinted."""
        ids = [key for key in self.rules.tables if key not in self.mentioned]
        rest = [self.rules.table(key) for key in ids]
        if self.house_only:
            rest = sorted((table for table in rest if table.is_house), key=_bulk)
        for name, deck, is_house in (
            ("Appendix", "Other tables in force", False),
            ("House tables", "The group’s own additions", True),
        ):
            if tables := [table for table in rest if table.is_house == is_house]:
                self._open(name, deck, is_house).parts.extend(self._place(tables))

    def _parts(self, script: Script, lines: Iterable[Line]) -> Iterator[Part]:
        for line in lines:
            parts = self._parts_of(script, line)
            yield from parts if line.is_shown else ()

    def _parts_of(self, script: Script, line: Line) -> Iterable[Part]:
        block = _block_on(line)
        if block is None:
            text = self._filled(script, line)
            # A line that only names rules leaves no gap in its paragraph or list.
            return [text] if text.strip() or not line.text.strip() else []
        if block.kind == "options":
            return [OptionList()]
        placed = self.placed.get((script.chapter.id, line.number))
        if placed is None:
            return self._tables(script, line, block)  # the reference repeats the book's tables
        if block.kind == "table" and not placed:
            name = _as_text(self.refs[block.target].title)
            return ["", f"See also *{name}* ({self._link(block.target)}).", ""]
        return placed

    def _filled(self, script: Script, line: Line) -> str:
        filled, is_house = line.text, script.chapter.is_house
        for placeholder in reversed(list(placeholders_in(line.text))):
            text, target = "", placeholder.target
            try:
                if placeholder.kind == "ref":
                    text = self._link(target)
                elif placeholder.kind == "value":
                    text = _as_text(quote(self.rules, self.year, target, is_house_text=is_house))
            except KitgenError as error:
                script.note(error, line.number)
            filled = filled[: placeholder.start] + text + filled[placeholder.end :]
        return filled

    def _link(self, target: str) -> str:
        if ref := self.refs.get(target) or self.chapter_refs.get(target):
            return f"[{ref.kind}\N{NO-BREAK SPACE}{ref.number}](#{ref.anchor})"
        if target in self.empty_chapters:
            return _as_text(f"{self.empty_chapters[target]}, {self.absence}")
        if target in self.rules.tables:
            return _as_text(f"{self.rules.table(target).spec.title}, {self.absence}")
        fix = suggest(target, [*self.rules.tables, *self.chapter_refs])
        raise KitgenError(f"There is no table or chapter '{target}'.", fix)


def _bulk(table: Table) -> tuple[bool, bool]:
    """Tables of a like shape fill pages together: those of sentences last, and the short first."""
    rows = [row for column in table.columns for row in column.rows]
    return any(len(row.label) > _LONGEST_PHRASE for row in rows), len(rows) > _SHORT_TABLE


def _block_on(line: Line) -> Placeholder | None:
    return next((found for found in placeholders_in(line.text) if found.is_block), None)


def _joined(parts: Iterable[Part]) -> Iterator[Part]:
    """With neighbouring lines of prose made one."""
    for is_prose, run in groupby(parts, lambda part: isinstance(part, str)):
        if not is_prose:
            yield from run
        elif (prose := "\n".join(map(str, run))).strip():
            yield prose


def _as_text(text: str) -> str:
    """So that Markdown leaves it alone, even the star of a rating A*."""
    return re.sub(r"([\\`*_\[\]#+.-])", r"\\\1", text)
