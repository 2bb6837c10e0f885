"""Which part of the book is asked for."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from textwrap import shorten

from kitgen.model.errors import KitgenError
from kitgen.model.names import find, slug
from kitgen.model.wording import listed
from kitgen.packs.base.papers.booklet.parts import Section
from kitgen.packs.base.papers.booklet.script import Line

EVERYTHING, APPENDICES, PLAYERS = "everything", "appendices", "players"
_LONGEST_ECHO = 80
EDITIONS = {
    PLAYERS: "Players’ edition",
    APPENDICES: "Appendices",
    EVERYTHING: "With the appendices",
}


@dataclass(frozen=True)
class Edition:
    name: str = ""  # one of `EDITIONS`, or empty for the usual book
    chapter: Section | None = None  # the only one, if one was asked for

    def shows(self, line: Line) -> bool:
        return line.is_shown and not (self.name == PLAYERS and line.passage("gm"))


def edition_of(sections: Sequence[Section], typed: str | None) -> Edition:
    if not (typed and typed.strip()):
        return Edition()
    number = slug(typed).removeprefix("chapter-").removeprefix("appendix-").lstrip("0").upper()
    numbered = [section for section in sections if section.ref.number]
    for section in numbered:
        if section.ref.number == number:
            return Edition(chapter=section)
    by_name = {section.name: section for section in reversed(sections)}
    names = {name: [section.ref.title] for name, section in by_name.items()}
    names |= {PLAYERS: [EDITIONS[PLAYERS]], APPENDICES: ["appendix"], EVERYTHING: ["all"]}
    with suppress(KitgenError):
        if len(number) > 1 and not number.isdecimal():
            name = find(typed, names, "chapter")
            return Edition(name) if name in EDITIONS else Edition(chapter=by_name[name])
    known = "; ".join(f"{section.ref.number} {section.ref.title}" for section in numbered)
    fix = f"Give one of these by number or name: {known}. Or ask for {listed(EDITIONS, 'or')}."
    raise KitgenError(f"The booklet has no chapter '{shorten(typed, _LONGEST_ECHO)}'.", fix)


def sections_in(edition: Edition, sections: Sequence[Section]) -> list[Section]:
    if edition.chapter:
        return [edition.chapter]
    chosen = [s for s in sections if (s.ref.kind == "appendix") == (edition.name == APPENDICES)]
    has_no_rules = all(section.is_house or not section.ref.kind for section in chosen)
    if edition.name == EVERYTHING or (has_no_rules and not edition.name):
        chosen = list(sections)
    return [
        section
        for section in chosen
        if section.closing
        or any(edition.shows(line) and line.text.strip() for line in section.lines)
    ]
