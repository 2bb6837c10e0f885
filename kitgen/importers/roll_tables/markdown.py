"""The tables of a Markdown file or, if it has none, its numbered lists.

The `markdown` library reads the words in each cell. It keeps no line numbers, drops the cells
beyond the headings and knows nothing of Homebrewery's pages, so the rows are found here.
"""

import html
import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, replace
from itertools import pairwise, zip_longest

import nh3
from markdown import Markdown

from kitgen.importers.cells import Line, Page, Reading
from kitgen.importers.roll_tables.draft import Draft
from kitgen.importers.roll_tables.grid import heading_score, read_grid
from kitgen.rules.dice import Dice

RULED = re.compile(r"^(?=.*\|)(?=.*-)(?:[-:| ]|\d{1,3}%)+$", re.MULTILINE)  # under the headings
_BAR = re.compile(r"(?<!\\)\|")
_ROW = re.compile(r"\||[\d–-]+ *\|")
_ITEM = re.compile(r"(\d{1,9})[.)](?: +|$)")
_HEADING = re.compile(r"#{1,6} +(.*)")
_UNDERLINE = re.compile(r"=+|--+")
_HIDDEN = re.compile(
    r"^(```|~~~)(?!table)(?:.*?^\1|.*)|<!--.*?(?:-->|\Z)|<style\b.*?(?:</style>|\Z)", re.M | re.S
)
_STYLE = r"""(?:[^\s{}"]|"[^"]{0,200}"){0,200}"""  # Homebrewery's `wide,font-size:"9 pt"`
_LAYOUT = re.compile(
    rf"\{{\{{{_STYLE}|\}}\}}|\{{{_STYLE}\}}|\\(?:page|col)\w*(?: *\{{.*\}})?|:+|_{{3,}}|\*{{3,}}"
    r"|```\S*|(?:</?(?:div|br)\b[^<>]*> *)+|!\[.*"
)
_STYLING = re.compile(
    rf"</?(?:a|b|i|u|em|strong|span|div|font|center|small|su[bp])\b[^<>]*>|\{{\{{{_STYLE}|\}}\}}"
    r"|\{[\w-]+:[^\s{}][^{}]*\}",
    re.IGNORECASE,
)
_MARKED_UP = re.compile(r"[*_`\[<&\\]")
_LONGEST_MARKED_UP = 2000  # the library is slow on a long run of brackets
_LONGEST_WHEN = 300  # a longer paragraph above a table is prose of its own


@dataclass
class _Block:
    kind: str  # heading, paragraph, table or list
    lines: list[tuple[int, str]] = field(default_factory=list)

    @property
    def text(self) -> str:
        return " ".join(text for _, text in self.lines)


def read_markdown(text: str, title: str, dice: Dice | None, reading: Reading) -> list[Draft]:
    """Each takes its title from the heading above it, or else from a line in bold."""
    blocks, plain = _blocks(text), _plain_reader()
    wanted = "table" if any(block.kind == "table" for block in blocks) else "list"
    found: list[tuple[str, str, list[Line]]] = []
    when, is_running, has_heading = "", False, False
    for block in blocks:
        if block.kind == "heading":
            title, when, has_heading = plain(block.text), "", True
        elif strays := [n for n, line in block.lines if block.kind != "table" and _ROW.match(line)]:
            fix = "A table has |---|---| under its headings, and no empty line."
            reading.object_to(strays[0], "This row is not part of a table.", fix)
        elif not has_heading and (bold := re.fullmatch(r"\*\*([^*]+)\*\*", block.text)):
            title, when = plain(bold[1]).removesuffix(":"), ""
        elif block.kind == "paragraph":
            when = words if len(words := plain(block.text)) <= _LONGEST_WHEN else ""
        elif block.kind == wanted:
            lines = _rows(block, plain) if wanted == "table" else list(_items(block, plain))
            is_same = is_running or (found and re.match(_continued(found[-1][0]), title))
            if is_same and _goes_on(found[-1][2], lines):
                found[-1][2].extend(lines[1:])
            else:
                found.append((title, when, lines))
            when, has_heading = "", False
        is_running = block.kind == "table"
    return [
        replace(draft, when=when)
        for title, when, lines in found
        if (draft := read_grid(Page(lines, above=[(lines[0][0], [when])]), title, dice, reading))
    ]


def _blocks(text: str) -> list[_Block]:
    shown = _HIDDEN.sub(lambda hidden: "\n" * hidden[0].count("\n"), text)
    lines = [re.sub(r"^(?: {0,3}> ?)+", "", line.expandtabs(4)) for line in shown.split("\n")]
    blocks, is_open = [_Block("")], False
    for number, (typed, following) in enumerate(pairwise([*lines, ""]), start=1):
        line, last = typed.strip(), blocks[-1]
        kind = last.kind if is_open else ""
        is_item = _ITEM.match(line) and not typed.startswith("    ")  # and not of an inner list
        if _UNDERLINE.fullmatch(line) and kind == "paragraph":
            last.kind, line = "heading", ""
        if not line or _LAYOUT.fullmatch(line) or _UNDERLINE.fullmatch(line):
            is_open = False
            continue
        if heading := _HEADING.fullmatch(line) if not RULED.match(following) else None:
            blocks.append(_Block("heading", [(number, heading[1].rstrip("# "))]))
        elif "|" in line and RULED.match(following):
            blocks.append(_Block("table", [(number, line)]))
            while kind == "paragraph" and last.lines and last.lines[-1][1].startswith("|"):
                blocks[-1].lines.insert(0, last.lines.pop())  # headings in several rows
        elif (kind == "table" and "|" in line) or (last.kind == "list" and is_item):
            last.lines.append((number, line))
        elif last.kind == "list" and (is_open or typed.startswith("  ")):
            last.lines[-1] = last.lines[-1][0], f"{last.lines[-1][1]} {line.lstrip('-* ')}"
        elif kind == "paragraph" and not re.match(r"1[.)] ", line):
            last.lines.append((number, line))
        else:
            blocks.append(_Block("list" if _ITEM.match(line) else "paragraph", [(number, line)]))
        is_open = True
    return [block for block in blocks if block.lines]


def _rows(table: _Block, plain: Callable[[str], str]) -> list[Line]:
    rows: list[Line] = []
    for number, line in table.lines:
        if RULED.match(line):
            if len(rows) > 1 and all(n < number <= table.lines[0][0] + 3 for n, _ in rows):
                # The lowest heading of each column says most.
                columns = zip_longest(*(cells for _, cells in reversed(rows)), fillvalue="")
                rows = [(number - 1, [next(filter(None, c), "").rstrip(" ^") for c in columns])]
            continue
        cells = _BAR.split(re.sub(r"^\||(?<!\\)\|$", "", line))
        above = rows[-1][1] if rows else []
        # Homebrewery joins a cell that ends in ^ to the one above.
        rows.append((number, [
            above[place] if cell.strip() == "^" and place < len(above) else plain(cell)
            for place, cell in enumerate(cells)
        ]))  # fmt: skip
    return rows


def _items(numbered: _Block, plain: Callable[[str], str]) -> Iterator[Line]:
    items = [(line, _ITEM.split(text, maxsplit=1)) for line, text in numbered.lines]
    is_counted = len({number for _, (_, number, _) in items}) > 1  # or else each says `1.`
    for place, (line, (_, number, text)) in enumerate(items, start=1):
        yield line, [number if is_counted else str(place), plain(text)]


def _continued(title: str) -> str:
    return rf"(?i){re.escape(title)}\W*(cont\w*\W*d?\W*)?$"


def _goes_on(earlier: list[Line], later: list[Line]) -> bool:
    """A long table is cut at the foot of a column, and its headings are typed again."""
    rolls = {cells[0] for _, cells in earlier[1:]}
    is_new = rolls.isdisjoint(cells[0] for _, cells in later[1:])
    is_whole = any(re.match(r"0?1\b", cells[0]) for _, cells in later[1:2])
    is_headed = later[0][1] == earlier[0][1] and heading_score(later[0][1]) > 1
    return is_headed and is_new and not is_whole


def _plain_reader() -> Callable[[str], str]:
    parser = Markdown()
    parser.preprocessors.deregister("html_block")
    parser.inlinePatterns.deregister("html")  # so that <Ghost> stays a callsign

    def plain(text: str) -> str:
        text = _STYLING.sub("", re.sub(r"(?i)<br ?/?>", " ", text)).replace(r"\|", "|")
        if _MARKED_UP.search(text) and len(text) <= _LONGEST_MARKED_UP:
            # The dot keeps `1. ` or `# ` at the start from being read as a list or a heading.
            marked_up = parser.reset().convert(f". {text}")
            text = html.unescape(nh3.clean(marked_up, tags=set())).removeprefix(".")
        return " ".join(text.split())

    return plain
