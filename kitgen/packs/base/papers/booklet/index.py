"""The index: chapters, tables, headings, and the terms that open a paragraph in bold."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import groupby

from kitgen.model.names import slug

_PASSAGE = re.compile(r"(?<=\n\n)(?=\*\*)|^(?=##)", re.MULTILINE)
_TERM = re.compile(
    r"##+ *(?P<heading>[^\n\[\]]+?)[ #]*$|\*\*(?P<bold>[^*,\n\[\]]+?)[.:]?\*\*", re.M
)
_ARTICLE = re.compile(r"^(\d+\. )?((the|an?) )?(?=\w)", re.IGNORECASE)  # or a step's number
_QUESTION = re.compile(r"(how|what|when|where) ", re.IGNORECASE)  # nobody looks these up
_STARTS_A_CLAUSE = re.compile(r"(after|at|before|each|for|if|in|on|to|when|with) ", re.IGNORECASE)
_LONGEST_BOLD_TERM = 4  # words


@dataclass(frozen=True)
class Entry:
    term: str
    anchors: tuple[str, ...]


@dataclass(frozen=True)
class Letter:
    initial: str
    entries: tuple[Entry, ...]


def passages(markdown: str) -> Iterator[tuple[str, str]]:
    """The prose cut before each term, with that term or an empty one."""
    for passage in filter(str.strip, _PASSAGE.split(markdown)):
        found = _TERM.match(passage)
        term = (found["heading"] or found["bold"]) if found else ""
        is_clause = _STARTS_A_CLAUSE.match(term) or len(term.split()) > _LONGEST_BOLD_TERM
        yield passage, "" if found and found["bold"] and is_clause else re.sub(r"[\\*`]", "", term)


def index_of(mentions: Iterable[tuple[str, str]]) -> tuple[Letter, ...]:
    """From terms and their anchors, in the order of the book."""
    entries: dict[str, Entry] = {}
    for mention, anchor in mentions:
        if _QUESTION.match(mention):
            continue
        term = _ARTICLE.sub("", mention)
        key = slug(term)
        first = entries.get(key, Entry(term[:1].upper() + term[1:], ()))
        entries[key] = Entry(first.term, (*first.anchors, anchor))
    return tuple(
        Letter(initial, tuple(entries[key] for key in keys))
        for initial, keys in groupby(sorted(entries), _initial)
    )


def _initial(key: str) -> str:
    return key[0].upper() if key[:1].isalpha() else "0–9"
