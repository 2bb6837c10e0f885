"""Markdown as people type it in chat and on forums, respelt for the stricter `markdown` library.

The library wants an empty line around each list and table, and four spaces for each level of a
list. It also takes `#1` for a heading, and `3025. ` for the start of a list.
"""

import re
from collections.abc import Iterator
from itertools import groupby, pairwise
from threading import local

from markdown import Markdown
from markdown.extensions.fenced_code import FencedCodeExtension
from markdown.extensions.sane_lists import SaneListExtension
from markdown.extensions.tables import TableExtension
from markdown.preprocessors import Preprocessor

MOST_COLUMNS = 30  # the library fills out every row, so a wider table is left as text
_QUOTES = re.compile(r"(?: {0,3}> ?)*")
_ITEM = re.compile(r" *(?!(?:[-*] *){3,}$)(?P<marker>[-*+]|\d{1,3}[.)]) +(?=\S)")
_HEADING = re.compile(r"#{1,6}( |$)")
_RULED = re.compile(r"(?=.*\|)(?=.*-)[-|: ]+$")  # under a table's headings
_FALSE_START = re.compile(r"^( {0,3})(?:(?!#{1,6}(?: |$))(?=#)|(\d{4,})(?=\. ))")
_BREAK = re.compile(r"(?<!\\)\\$")
_LEVEL = "    "
_IDLE = local()


def as_html(text: str) -> str:
    """A parser is slow to make and keeps state, so each of the desk's threads reuses its own."""
    reader: Markdown = vars(_IDLE).pop("parser", None) or _parser()
    html = reader.convert(text)
    _IDLE.parser = reader.reset()
    return html


def _parser() -> Markdown:
    extensions = [TableExtension(use_align_attribute=True), SaneListExtension()]
    reader = Markdown(extensions=[*extensions, FencedCodeExtension()], output_format="html")
    # With HTML on, cleaning would delete the callsign in "Lt. <Ghost> Kerensky".
    reader.preprocessors.deregister("html_block")
    reader.inlinePatterns.deregister("html")
    reader.preprocessors.register(AsTyped(reader), "as_typed", 20)  # after fenced code is set aside
    return reader


class AsTyped(Preprocessor):
    def run(self, lines: list[str]) -> list[str]:
        return [
            "> " * depth + line
            for depth, quoted in groupby(map(_unquoted, lines), lambda pair: pair[0])
            for line in _respelt([text for _, text in quoted])
        ]


def _unquoted(line: str) -> tuple[int, str]:
    text = _QUOTES.sub("", line, count=1)
    return line.removesuffix(text).count(">"), text


def _respelt(lines: list[str]) -> Iterator[str]:
    margins: list[int] = []  # where the text of each open list item starts
    previous, was_numbered = "", False
    for line, following in pairwise([*lines, ""]):
        indent = len(line) - len(line.lstrip())
        line = _FALSE_START.sub(r"\1\2\\", _BREAK.sub("  ", line) if following else line)
        if line.strip("| ").count("|") >= MOST_COLUMNS and _RULED.match(line):
            line = line.replace("|", r"\|")
        starts_table = "|" in line and _RULED.match(following)
        item = _ITEM.match(line)
        if item and (margins or _opens_list(item["marker"], indent, previous)):
            is_numbered = item["marker"][0].isdigit()
            outer = [margin for margin in margins if margin <= indent]
            if not outer:
                yield from [""] * (not margins or is_numbered != was_numbered)
                was_numbered = is_numbered
            margins = [*outer, item.end()]
            yield f"{_LEVEL * len(outer)}{item['marker'].replace(')', '.')} {line[item.end() :]}"
        elif starts_table or _HEADING.match(line.lstrip() if indent < len(_LEVEL) else line):
            margins = []
            yield from ("", line.lstrip())
            line = line if starts_table else ""
        elif line.strip() and not previous.strip():
            margins = [margin for margin in margins if margin <= indent]
            yield _LEVEL * len(margins) + line[margins[-1] if margins else 0 :]
        else:
            yield line
        previous = line


def _opens_list(marker: str, indent: int, previous: str) -> bool:
    """Within a paragraph, `12. ` is more likely the end of a sentence that wrapped."""
    return indent < len(_LEVEL) and (not previous.strip() or marker[:-1] in ("", "1"))
