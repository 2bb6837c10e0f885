"""A chapter line by line, each with the passages that it stands in."""

import re
from dataclasses import dataclass, field, replace
from functools import cached_property

from kitgen.model.errors import KitgenError, Problem
from kitgen.model.names import suggest, title
from kitgen.packs.base.papers.booklet.placeholders import (
    BLOCKS,
    BOXES,
    PASSAGES,
    Placeholder,
    placeholders_in,
)
from kitgen.rules.rulebook import Chapter, Rules
from kitgen.rules.spans import parse_span

_HEADING = re.compile(r"\s*#(?!#) *(?P<title>[^\n]+?)[ #]*(\n\s*> *(?P<deck>[^\n]*))?(\n|$)")


@dataclass(frozen=True, eq=False)
class Passage:
    """From a placeholder such as `[[gm]]` to its `[[end]]`."""

    kind: str
    name: str  # or a box's title
    line: int
    holds: bool = True
    needs_more: bool = False  # it may name packs, options or tables that are not here


@dataclass(frozen=True, eq=False)
class Line:
    chapter: Chapter
    number: int
    text: str
    within: tuple[Passage, ...] = ()
    opens: Passage | None = None  # then it has no text, and stands within that passage

    @cached_property
    def is_shown(self) -> bool:
        """A hidden line is still checked."""
        return all(passage.holds for passage in self.within)

    @cached_property
    def placeholders(self) -> tuple[Placeholder, ...]:
        return placeholders_in(self.text)

    @cached_property
    def block(self) -> Placeholder | None:
        return next((found for found in self.placeholders if found.kind in BLOCKS), None)

    def passage(self, *kinds: str) -> Passage | None:
        return next((passage for passage in self.within if passage.kind in kinds), None)

    def hidden(self) -> "Line":
        return replace(self, within=(*self.within, Passage("if", "", self.number, holds=False)))

    def problems(self, error: KitgenError) -> list[Problem]:
        if any(passage.needs_more and not passage.holds for passage in self.within):
            return []
        return [
            p if p.file else Problem(p.cause, p.fix, (), self.chapter.file, self.number)
            for p in error.problems
        ]


@dataclass
class Script:
    chapter: Chapter
    title: str
    deck: str
    book: list[Line] = field(default_factory=list)
    reference: list[Line] = field(default_factory=list)
    directions: list[Line] = field(default_factory=list)  # about the book as a whole
    problems: list[Problem] = field(default_factory=list)

    def directed(self, kind: str) -> list[Line]:
        return [d for d in self.directions if d.is_shown and d.placeholders[0].kind == kind]


def read_script(rules: Rules, year: int, chapter: Chapter) -> Script:
    text = chapter.markdown
    heading = _HEADING.match(text)
    name, deck = (heading["title"], heading["deck"]) if heading else (title(chapter.id), "")
    reader = _Reader(rules, year, Script(chapter, name, deck or ""))
    start = heading.end() if heading else 0
    for number, typed in enumerate(text[start:].split("\n"), start=text[:start].count("\n") + 1):
        line = Line(chapter, number, typed, tuple(reader.open))
        try:
            reader.read(line)
        except KitgenError as error:
            reader.script.problems += line.problems(error)
    for passage in reader.open:
        cause, fix = f"This [[{passage.kind}]] never ends.", "Add a line [[end]] after it."
        reader.script.problems.append(Problem(cause, fix, (), chapter.file, passage.line))
    return reader.script


class _Reader:
    def __init__(self, rules: Rules, year: int, script: Script) -> None:
        self.rules, self.year, self.script = rules, year, script
        self.lines = script.book
        self.open: list[Passage] = []

    def read(self, line: Line) -> None:
        for placeholder in line.placeholders:
            placeholder.check_form()
        kind = line.placeholders[0].kind if line.placeholders else ""
        if kind in PASSAGES:
            self._begin(line, line.placeholders[0])
        elif kind == "end":
            if not self.open:
                raise KitgenError("This [[end]] has no [[if]] before it.", "Remove it.")
            self.open.pop()
        elif kind == "else":
            if not self.open or self.open[-1].kind != "if":
                raise KitgenError("This [[else]] has no [[if]] before it.", "Remove it.")
            self.open[-1] = replace(self.open[-1], holds=not self.open[-1].holds)
        elif kind == "reference":
            self.lines = self.script.reference
        elif kind in ("appendix", "after", "remove"):
            self.script.directions.append(line)
        else:
            self.lines.append(line)

    def _begin(self, line: Line, opener: Placeholder) -> None:
        name = opener.typed if opener.kind in BOXES else opener.target
        passage = Passage(opener.kind, name, line.number)
        self.open.append(passage)  # first, so that its [[end]] is not a second mistake
        if opener.kind == "if":
            words = " ".join(opener.words).replace("=", " ").split()
            self.open[-1] = replace(passage, needs_more=bool({"pack", "table"} & {*words[:2]}))
            self.open[-1] = replace(self.open[-1], holds=self._holds(words))
        elif opener.kind in BOXES and line.passage(*BOXES):
            raise KitgenError("A box cannot stand in another.", "End the first with [[end]].")
        elif opener.kind in ("section", "replace"):
            self.lines.append(replace(line, text="", within=tuple(self.open), opens=passage))

    def _holds(self, words: list[str]) -> bool:
        name, *rest = words or [""]
        typed = " ".join(rest)
        if name == "not" and rest and rest[0] != "not":
            return not self._holds(rest)
        if name == "pack" and rest:
            return typed in self.rules.manifests
        if name == "table" and rest:
            return typed in self.rules.tables
        if name == "year":
            if span := parse_span(typed):
                return self.year in span
            raise KitgenError(f"'{typed}' is not a span of years.", "Write [[if year 3050..]].")
        specs = self.rules.option_specs
        if name not in specs:
            raise KitgenError(f"There is no option '{name}'.", suggest(name, specs))
        setting = specs[name].read(typed or "on")
        if setting is None:
            fix = f"Name {specs[name].allowed} after it."
            raise KitgenError(f"Option {name} cannot be '{typed or 'on'}'.", fix)
        return self.rules.option(name) == setting
