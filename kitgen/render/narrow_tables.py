"""Marking the tables that are too wide for a phone, where phone.css stacks each row's cells."""

import re
from collections.abc import Iterator
from html import escape, unescape
from math import ceil

_TABLE = re.compile(r"<table\b((?:(?!<table\b).)*?)</table>", re.DOTALL)
_ROW = re.compile(r"<tr\b.*?</tr>", re.DOTALL)
_CELL = re.compile(r"<(t[dh])\b([^>]*)>(.*?)</\1>", re.DOTALL)
_SPAN = re.compile(r'colspan="(\d+)"')
_NEW_LINE = re.compile(r"(?=<(?:small|br|div|p)\b)")
_TAG = re.compile(r"<[^>]*>")
_UNBROKEN = re.compile(r'class="(?:[^"]* )?(?:num|r|typed)[ "]')
_MARK = re.compile(r'class="(box|pip|blank|write-in)')
# In letters, of about 1.8 mm each.
_PHONE, _PADDING = 56, 1.5
_LEAST_FOR_PROSE, _MOST_FOR_PROSE = 13, 22
_LINE = 12  # the parts that a stacked row is shared out in
_MARKS = {"box": 2.8, "pip": 1.8, "blank": 5, "write-in": 5.5}


def with_labelled_cells(html: str) -> str:
    return _TABLE.sub(_labelled, html)


def _labelled(table: re.Match[str]) -> str:
    least: dict[int, float] = {}
    wanted: dict[int, float] = {}
    heads: dict[int, str] = {}
    for column, span, cell in (each for row in _ROW.findall(table[0]) for each in _placed(row)):
        if span == 1:
            least[column] = max(least.get(column, 0), _width(cell, _LEAST_FOR_PROSE))
            wanted[column] = max(wanted.get(column, 0), _width(cell, _MOST_FOR_PROSE))
        if cell[1] == "th" and (span == 1 or column not in heads):
            heads |= dict.fromkeys(range(column, column + span), _words(cell[3]))
    if sum(least.values()) <= _PHONE:
        return table[0]
    if heads and not heads.get(0) and wanted.get(0, 0) > _PHONE / 6:  # the rows' own headings
        wanted[0] = _PHONE
    shares = _shares([wanted.get(column, 0) for column in range(max(wanted) + 1)])

    def labelled(row: re.Match[str]) -> str:
        text = row[0]
        for column, span, cell in reversed(list(_placed(text))):
            if cell[1] == "td":
                share = f"--twelfths: {min(sum(shares[column : column + span]), _LINE)};"
                own = cell[2] if 'style="' in cell[2] else f'{cell[2]} style=""'
                own = own.replace('style="', f'style="{share}')
                if span <= 2 and heads.get(column):
                    own += f' data-label="{escape(heads[column])}"'
                text = text[: cell.start(2)] + own + text[cell.end(2) :]
        return text

    return "<table data-wide" + _ROW.sub(labelled, table[0]).removeprefix("<table")


def _shares(widths: list[float]) -> list[int]:
    """Of a line, for each column, so that every row breaks in the same places."""
    lines: list[list[int]] = [[]]
    for width in widths:
        share = min(max(ceil(width * _LINE / _PHONE - 0.15), 1), _LINE)
        if sum(lines[-1]) + share > _LINE:
            lines.append([])
        lines[-1].append(share)
    for line in lines:
        for spare in range(_LINE - sum(line)):
            line[-1 - spare % len(line)] += 1
    return [share for line in lines for share in line]


def _placed(row: str) -> Iterator[tuple[int, int, re.Match[str]]]:
    """Each cell, with its first column and how many it spans."""
    column = 0
    for cell in _CELL.finditer(row):
        span = int(found[1]) if (found := _SPAN.search(cell[2])) else 1
        yield column, span, cell
        column += span


def _words(markup: str) -> str:
    return " ".join(unescape(_TAG.sub(" ", markup)).split())


def _width(cell: re.Match[str], for_prose: int) -> float:
    words = _words(cell[3])
    letters: float = max(map(len, words.split()), default=0) * (1.15 if cell[1] == "th" else 1)
    if cell[1] == "td" and _UNBROKEN.search(cell[2]):
        letters = 1.2 * len(words)
    elif cell[1] == "td":
        letters = max(
            letters, min(max(len(_words(line)) for line in _NEW_LINE.split(cell[3])), for_prose)
        )
    marked = sum(_MARKS[kind] for kind in _MARK.findall(cell[3]))
    return _PADDING + min(letters + marked, _PHONE)
