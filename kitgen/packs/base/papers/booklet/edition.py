"""Which part of the book is asked for."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass

from kitgen.model.errors import KitgenError
from kitgen.model.names import find, slug
from kitgen.packs.base.papers.booklet.parts import Section
from kitgen.packs.base.papers.booklet.script import Line

EVERYTHING, APPENDICES, PLAYERS = "everything", "appendices", "players"
EDITIONS = {
    PLAYERS: "Players’ edition",
    APPENDICES: "Appendices",
    EVERYTHING: "With the appendices",
}


@dataclass(frozen=True)
class Edition:
    name: str  # one of `EDITIONS`, a chapter's name, or empty for the usual book
    chapters: Collection[str]

    @property
    def is_one_chapter(self) -> bool:
        return bool(self.name) and self.name not in EDITIONS

    def shows(self, line: Line) -> bool:
        return line.is_shown and not (self.name == PLAYERS and line.passage("gm"))

    def where_else(self, section: Section) -> str:
        """How a reference says that this edition lacks what it names."""
        if self.name == PLAYERS and section.ref.kind != "appendix":
            return "of the GM’s edition"
        return ""


def edition_of(sections: Sequence[Section], typed: str | None) -> Edition:
    name = _name_of(sections, typed) if typed and typed.strip() else ""
    if name and name not in EDITIONS:
        return Edition(name, [name])
    kinds = {APPENDICES: ["appendix"], EVERYTHING: ["chapter", "appendix", ""]}
    chosen = [
        section for section in sections if section.ref.kind in kinds.get(name, ["chapter", ""])
    ]
    if not name and all(not section.ref.kind or section.is_house for section in chosen):
        chosen = [s for s in sections if s.name != "notes"]  # rules that have tables and no prose
    edition = Edition(name, ())
    return Edition(name, [s.name for s in chosen if _has_text(edition, s)])


def _has_text(edition: Edition, section: Section) -> bool:
    return bool(section.closing) or any(edition.shows(n) and n.text.strip() for n in section.lines)


def _name_of(sections: Sequence[Section], typed: str) -> str:
    number = slug(typed).removeprefix("chapter-").removeprefix("appendix-").lstrip("0").upper()
    for section in sections:
        if number and section.ref.number == number:
            return section.name
    names = {section.name: [section.ref.title] for section in sections}
    names |= {PLAYERS: [EDITIONS[PLAYERS]], APPENDICES: ["appendix"], EVERYTHING: ["all"]}
    try:
        if not number.isdecimal():
            return find(typed, names, "chapter")
    except KitgenError as error:
        if "more than one" in str(error):
            raise
    known = "; ".join(f"{s.ref.number} {s.ref.title}" for s in sections if s.ref.number)
    fix = f"Give one of these by number or name: {known}. Or ask for {', '.join(EDITIONS)}."
    raise KitgenError(f"The booklet has no chapter '{typed}'.", fix)
