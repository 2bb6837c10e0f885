"""One edition's chapters, with their prose filled in and their references made."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import groupby, zip_longest

from kitgen.model.errors import KitgenError, refuse_if_any
from kitgen.model.names import suggest
from kitgen.packs.base.papers.booklet.edition import (
    EVERYTHING,
    PLAYERS,
    Edition,
    edition_of,
    sections_in,
)
from kitgen.packs.base.papers.booklet.era import USUAL_YEAR
from kitgen.packs.base.papers.booklet.numbering import CREDITS, Home, Numbering
from kitgen.packs.base.papers.booklet.parts import Mark, Part, Placed, Ref, Section
from kitgen.packs.base.papers.booklet.placeholders import BOXES, Placeholder
from kitgen.packs.base.papers.booklet.quoting import QUOTES, as_text
from kitgen.packs.base.papers.booklet.script import Line
from kitgen.rules.rulebook import Rules

_USUAL_BLANK, _LONGEST_BLANK = 18, 160  # millimetres


@dataclass(frozen=True)
class Outline:
    edition: Edition
    sections: list[Section]
    refs: Mapping[str, Ref]  # of the tables in force
    reference: list[Part]
    left_out: list[Section]


def outline(
    rules: Rules, year: int, part: str | None = None, *, house_only: bool = False
) -> Outline:
    numbering = Numbering(rules, year, house_only=house_only)
    return _Writer(numbering, edition_of(numbering.sections, part)).run()


def check_prose(rules: Rules, year: int = USUAL_YEAR) -> None:
    """Refuse every wrong placeholder at once, each with its file, line and fix."""
    outline(rules, year, EVERYTHING)


class _Writer:
    def __init__(self, numbering: Numbering, edition: Edition) -> None:
        self.numbering, self.rules, self.edition = numbering, numbering.rules, edition
        self.printed = sections_in(edition, numbering.sections)
        self.refs = {key: self._ref(home) for key, home in numbering.tables.items()}
        self.passages = {name: self._ref(home) for name, home in numbering.passages.items()}
        self.anchors: dict[Line | None, list[str]] = {}
        for home in (*numbering.tables.values(), *numbering.passages.values()):
            if home.ref.is_passage:
                self.anchors.setdefault(home.line, []).append(home.ref.anchor)

    def run(self) -> Outline:
        numbering = self.numbering
        # Chapters that are not printed are filled in too, so that every edition finds a mistake.
        parts = {script.chapter.id: self._parts(script.book) for script in numbering.scripts}
        reference = [part for s in numbering.scripts for part in self._parts(s.reference)]
        for section in numbering.sections:
            own = parts[section.name] if section.lines else []
            section.parts = [*own, *map(Part, section.closing), *map(Part, self._credits(section))]
        refuse_if_any(
            sorted(dict.fromkeys(numbering.problems), key=lambda p: (p.file, p.line or 0))
        )
        left_out = [section for section in numbering.sections if section not in self.printed]
        return Outline(self.edition, self.printed, self.refs, reference, left_out)

    def _ref(self, home: Home) -> Ref:
        is_shown = home.line is None or self.edition.shows(home.line)
        if is_shown and home.section in self.printed:
            return home.ref
        if home.section.ref.kind == "appendix":
            elsewhere = "of the appendices" * (home.ref.kind == "table")
        else:
            elsewhere = "of the GM’s edition" * (self.edition.name == PLAYERS)
        return replace(home.ref, anchor="", elsewhere=elsewhere)

    def _credits(self, section: Section) -> Iterator[str]:
        """Each pack's credit, unless this chapter is that pack's own."""
        if section.name == CREDITS and not self.numbering.house_only:
            for pack in self.rules.manifests.values():
                if pack.credit and (section.is_house or CREDITS not in pack.chapters):
                    yield f"**{as_text(pack.title)}.** {as_text(pack.credit)}"

    def _parts(self, lines: Sequence[Line]) -> list[Part]:
        contents = {line: self._contents(line) for line in lines}  # hidden ones are checked
        shown = list(filter(self.edition.shows, lines))
        parts: list[Part] = []
        for line, following in zip_longest(shown, shown[1:]):
            box = line.passage(*BOXES)
            is_wide = bool(line.passage("wide", "worksheet"))
            setting = Part("", box, line.passage("spread"), is_wide)
            parts += (replace(setting, content=content) for content in contents[line])
            for anchor in self.anchors.get(line, ()):
                _mark(parts, replace(setting, content=Mark(anchor)), line, following)
        return list(_joined(parts))

    def _contents(self, line: Line) -> Sequence[str | Placed]:
        if line.opens:
            return []
        if line.block is None:
            text = self._filled(line)
            # A line that only names rules leaves no gap in its paragraph or list.
            return [text] if text.strip() or not line.text.strip() else []
        if line not in self.numbering.placed:  # the quick reference repeats the book's tables
            backwards = {id(p.table): p for p in reversed(self.numbering.tables_on(line))}
            return list(reversed(backwards.values()))
        target = line.block.target
        if line.block.kind == "table" and not self.numbering.placed[line] and target in self.refs:
            return [
                "",
                f"See also *{as_text(self.refs[target].title)}* ({self._link(target)}).",
                "",
            ]
        return self.numbering.placed[line]

    def _filled(self, line: Line) -> str:
        filled = line.text
        for asked in reversed(line.placeholders):
            try:
                text = self._text(line, asked)
            except KitgenError as error:
                self.numbering.problems += line.problems(error)
                text = ""
            before = filled[: asked.start]
            if asked.kind == "blank" and before.endswith(" ") and before[-2:-1].isalnum():
                filled = f"{before[:-1]}\N{NO-BREAK SPACE}{filled[asked.start :]}"  # by its label
            filled = filled[: asked.start] + text + filled[asked.end :]
        # Two spaces at the end would break the line.
        return filled if line.text.endswith("  ") else filled.rstrip(" ")

    def _text(self, line: Line, asked: Placeholder) -> str:
        if asked.kind in ("ref", "page"):
            return self._link(asked.target, is_page=asked.kind == "page")
        if asked.kind in QUOTES and (line.is_shown or asked.kind != "figure"):
            return self._quoted(line, asked)
        if asked.kind == "blank":
            width = asked.target or str(_USUAL_BLANK)
            if not (width.isdecimal() and len(width) < 4 and 0 < int(width) <= _LONGEST_BLANK):
                fix = f"Give its width in millimetres, up to {_LONGEST_BLANK}."
                raise KitgenError(f"A blank cannot be '{width}' wide.", fix)
            return f"[](#!blank-{int(width)})"
        return "[](#!tick)" if asked.kind == "tick" else ""

    def _quoted(self, line: Line, asked: Placeholder) -> str:
        """A house table need not have all that our prose quotes, so the reader is sent to it."""
        try:
            return self.numbering.quoter.quote(asked)
        except KitgenError:
            if line.chapter.is_house or asked.kind in ("figure", "setting", "term", "skills"):
                raise
            table, _ = self.numbering.quoter.table_of(asked.target)
            if not table.is_house:
                raise
            return f"(see {self._link(table.id)})"

    def _link(self, target: str, *, is_page: bool = False) -> str:
        edited = self.numbering.edited
        ref = self.refs.get(target) or self.passages.get(target)
        if ref := ref or self.passages.get(edited.heirs.get(target, "")):
            if not ref.anchor:
                return as_text(ref.label)
            form = "!p/" if is_page else "!page/" if ref.is_passage else ""
            return f"[{ref.label if ref.number else as_text(ref.title)}](#{form}{ref.anchor})"
        absence = "in the rules booklet" if self.numbering.house_only else "not in use"
        if target in self.rules.tables:
            return as_text(f"{self.rules.table(target).spec.title}, {absence}")
        if target in edited.titles:
            return as_text(f"{edited.titles[target]}, {absence}")
        if target in self.numbering.listings:
            return f"a table that is {absence}"
        fix = suggest(target, [*self.rules.tables, *edited.titles])
        raise KitgenError(f"There is no table or chapter '{target}'.", fix)


def _mark(parts: list[Part], mark: Part, line: Line, following: Line | None) -> None:
    """Between paragraphs it is a part of its own. Within one, it is an empty link."""
    assert isinstance(mark.content, Mark)
    last = parts[-1].content if parts else None
    is_in_paragraph = not line.opens or (
        following is not None
        and following.text.strip()[:1] not in ("", "#")
        and not following.block
        and following.passage(*BOXES) is mark.box
    )
    is_open = (
        isinstance(last, str) and last.strip()[:1] not in ("", "#") and parts[-1].box is mark.box
    )
    if is_in_paragraph and is_open:
        text, link = str(last).rstrip(), f"[](#!at/{mark.content.anchor})"
        marked = f"{text[:-1]}{link}|" if text.endswith("|") else f"{text}{link}"
        parts[-1] = replace(parts[-1], content=marked + str(last)[len(text) :])
        return
    filled = [place for place, part in enumerate(parts) if part.content != ""]
    if filled and not line.opens and isinstance(parts[filled[-1]].content, Placed):
        # The table above is what states it.
        parts.insert(filled[-1], replace(parts[filled[-1]], content=mark.content))
    else:
        parts.append(mark)


def _joined(parts: Iterable[Part]) -> Iterator[Part]:
    """With neighbouring lines of prose made one."""

    def setting(part: Part) -> Part:
        return replace(part, content="") if isinstance(part.content, str) else part

    for first, run in groupby(parts, setting):
        if first.content != "":
            yield from run
        elif (prose := "\n".join(str(part.content) for part in run)).strip():
            yield replace(first, content=prose)
