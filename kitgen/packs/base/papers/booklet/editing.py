"""The chapters as they stand once packs and the house have removed, replaced and moved them."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field, replace
from fnmatch import fnmatchcase

from kitgen.model.errors import KitgenError, Problem
from kitgen.model.names import suggest, title
from kitgen.packs.base.papers.booklet.script import Line, Script, read_script
from kitgen.rules.rulebook import Chapter, Rules


@dataclass
class Edited:
    scripts: list[Script]
    titles: dict[str, str] = field(default_factory=dict)  # of every chapter and section there was
    heirs: dict[str, str] = field(default_factory=dict)  # the chapter that took a section's place
    cut: list[Line] = field(default_factory=list)
    # What a house chapter took the place of. Its tables are still rolled, so they are printed.
    displaced: dict[str, list[Line]] = field(default_factory=dict)
    removed_tables: set[str] = field(default_factory=set)
    problems: list[Problem] = field(default_factory=list)


def edited(rules: Rules, year: int) -> Edited:
    book = Edited([read_script(rules, year, chapter) for chapter in rules.load_chapters()])
    for script in book.scripts:
        book.problems += script.problems
        book.titles |= {name: title(name) for name in _sections([*script.book, *script.reference])}
        for earlier in _replaced_by(script.chapter):
            lines = read_script(rules, year, earlier).book
            book.titles |= {name: title(name) for name in _sections(lines)}
            book.heirs |= dict.fromkeys(_sections(lines), script.chapter.id)
            _displace(book, script, lines if earlier is script.chapter.replaces else [], lines)
    book.titles |= {script.chapter.id: script.title for script in book.scripts}
    # The house has the last word, even from a chapter that stands early in the book.
    for script in sorted(book.scripts, key=lambda script: script.chapter.is_house):
        _apply(rules, book, script)
    return book


def tables_matching(rules: Rules, pattern: str) -> list[str]:
    if "*" not in pattern:
        return [pattern] if pattern in rules.tables else []
    return [key for key in rules.tables if fnmatchcase(key, pattern)]


def _apply(rules: Rules, book: Edited, script: Script) -> None:
    name = script.chapter.id
    for other in book.scripts:
        if other is not script and script.chapter.is_house:
            taken = _splice(other.book, name, lambda _: [])
            _splice(other.reference, name, lambda _: [])
            book.heirs |= dict.fromkeys(_sections(taken), name)
            _displace(book, script, taken, taken)
    for line in script.directed("remove"):
        for word in line.placeholders[0].words:
            tables = tables_matching(rules, word)
            book.removed_tables.update(tables)
            if not tables and _is_known(book, line, word, rules.tables):
                _remove(book, word)
    for line in script.directed("after"):
        target = line.placeholders[0].target
        if _is_known(book, line, target) and target != name:
            _move(book, script, target)
    _replace(book, script.book, lambda other: other.book)
    _replace(book, script.reference, lambda other: other.reference)


def _remove(book: Edited, name: str) -> None:
    for script in book.scripts:
        if script.chapter.id == name:
            book.cut += script.book
            script.book, script.reference = [], []
        book.cut += _splice(script.book, name, lambda _: [])
        _splice(script.reference, name, lambda _: [])


def _move(book: Edited, script: Script, after: str) -> None:
    others = [other for other in book.scripts if other is not script]
    for place, other in enumerate(others):
        if other.chapter.id == after or after in _sections(other.book):
            book.scripts = [*others[: place + 1], script, *others[place + 1 :]]


def _replace(book: Edited, own: list[Line], lines_of: Callable[[Script], list[Line]]) -> None:
    for opener in [line for line in own if line.opens and line.opens.kind == "replace"]:
        passage = opener.opens
        assert passage
        new = [line for line in own if passage in line.within and line is not opener]
        own[:] = [line for line in own if passage not in line.within]
        book.cut += new  # in case its section is gone
        if not (opener.is_shown and _is_known(book, opener, passage.name)):
            continue

        def stand_in(start: Line, new: list[Line] = new) -> list[Line]:
            return [start, *(replace(line, within=(*start.within, *line.within)) for line in new)]

        for script in book.scripts:
            book.cut += _splice(lines_of(script), passage.name, stand_in)


def _splice(lines: list[Line], name: str, stand_in: Callable[[Line], list[Line]]) -> list[Line]:
    """Changes each section of that name for what stands in for its first line. Returns the old."""
    old: list[Line] = []
    new: list[Line] = []
    for line in lines:
        section = next((p for p in line.within if p.kind == "section" and p.name == name), None)
        (old if section else new).append(line)
        if section and line.opens is section:
            new += stand_in(line)
    lines[:] = new
    return old


def _displace(book: Edited, heir: Script, in_force: list[Line], lines: list[Line]) -> None:
    book.cut += lines
    if heir.chapter.is_house and in_force:
        book.displaced.setdefault(heir.chapter.id, []).extend(in_force)


def _is_known(book: Edited, line: Line, name: str, others: Iterable[str] = ()) -> bool:
    if name not in book.titles:
        fix = suggest(name, [*book.titles, *others])
        book.problems += line.problems(
            KitgenError(f"There is no chapter or section '{name}'.", fix)
        )
    return name in book.titles


def _sections(lines: Iterable[Line]) -> list[str]:
    return [line.opens.name for line in lines if line.opens and line.opens.kind == "section"]


def _replaced_by(chapter: Chapter) -> Iterator[Chapter]:
    while chapter.replaces:
        chapter = chapter.replaces
        yield chapter
