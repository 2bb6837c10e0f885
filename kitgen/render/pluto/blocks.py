"""The parts of a page's markup whose places matter: headings, glued blocks and carried rows.

A pattern can find the tags, since they are all from our templates. Users' text is escaped.
"""

import re
from bisect import bisect_left
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from html import unescape

_NAMES = "h[1-6]|p|div|section|article|header|table|thead|tbody|tr|ul|ol|li|svg|blockquote|pre"
_TAG = re.compile(rf"<(/?)({_NAMES})\b([^>]*)>")
_ATTRIBUTE = re.compile(r'([\w-]+)="([^"]*)"')
_RULE = re.compile(r"([^{}]+){([^{}]*)}")
_COMMENT = re.compile(r"/\*.*?\*/", re.DOTALL)
_SUBJECT = re.compile(r"(?:^|\s)(\w*)(?:\.([\w-]+))?$")
_WHOLE = ("tr", "svg", "thead")  # what is inside these goes where they go
FOOT = "foot-of-page"  # the id of a mark that shows how much a page holds
_FOOT = f'<div id="{FOOT}" style="position: absolute; bottom: 0; width: 1px; height: 1px"></div>'


@dataclass(slots=True, eq=False)
class Block:
    tag: str
    attributes: dict[str, str]
    start: int
    end: int = 0
    is_leaf: bool = True

    @property
    def id(self) -> str:
        return self.attributes.get("id") or f"at-{self.start}"


@dataclass(frozen=True)
class Heading:
    block: Block
    level: int
    title: str


@dataclass(frozen=True)
class Glue:
    """No page may end between the start of one block and the start of a later one."""

    first: Block
    second: Block


def blocks_in(html: str) -> list[Block]:
    blocks: list[Block] = []
    opened: list[Block] = []
    for found in _TAG.finditer(html):
        is_end, tag, attributes = found.groups()
        if opened and is_end and opened[-1].tag == tag:
            opened.pop().end = found.end()
        elif not (is_end or (opened and opened[-1].tag in _WHOLE)):
            if opened:
                opened[-1].is_leaf = False
            opened.append(Block(tag, dict(_ATTRIBUTE.findall(attributes)), found.start()))
            blocks.append(opened[-1])
    return blocks


def headings_in(blocks: Iterable[Block], html: str) -> list[Heading]:
    """Those that pdf.css makes bookmarks of."""
    return [
        Heading(block, int(block.tag[1]), _title(block, html))
        for block in blocks
        if block.tag in ("h1", "h2") or (block.tag == "h3" and "id" in block.attributes)
    ]


def glue_in(blocks: list[Block], css: str) -> list[Glue]:
    """From the kinds of `break-…: avoid` that PlutoPrint ignores."""
    leaves = [block for block in blocks if block.is_leaf and block.tag != "thead"]
    starts = [leaf.start for leaf in leaves]
    with_next, with_last = _subjects(css, "break-after"), _subjects(css, "break-before")
    unbroken, glue = _subjects(css, "break-inside"), []
    for block in blocks:
        own = bisect_left(starts, block.start)
        last = bisect_left(starts, block.end) - 1
        if block.tag == "table" and own <= last:  # its heading stays with two rows
            glue.append(Glue(block, leaves[min(own + 1, last)]))
        if block.tag == "tbody" and not block.is_leaf and _is_among(block, unbroken):
            glue.append(Glue(leaves[own], leaves[last]))
        if _is_among(block, with_next) and last + 1 < len(leaves):
            glue.append(Glue(block, leaves[last + 1]))
        if _is_among(block, with_last) and own and leaves[own - 1].tag == "tr":
            glue.append(Glue(leaves[own - 1], block))
    return glue


def marked(html: str, wanted: Iterable[Block], before: Mapping[Block, str]) -> str:
    """With an id on each wanted block, and more markup before some of them."""
    pieces, links, done = [], [f'<a href="#{FOOT}"></a>'], 0
    for block in sorted({*wanted, *before}, key=lambda block: block.start):
        named = "" if "id" in block.attributes else f' id="{block.id}"'
        pieces += [html[done : block.start], before.get(block, ""), f"<{block.tag}{named}"]
        links.append(f'<a href="#{block.id}"></a>')
        done = block.start + len(f"<{block.tag}")
    # PlutoPrint records an element's place only if something links to it.
    rest = html[done:].replace("</body>", f"<div hidden>{''.join(links)}</div>{_FOOT}</body>")
    return "".join(pieces) + rest


def _title(block: Block, html: str) -> str:
    words = re.sub("<[^>]*>", "", html[block.start : block.end])
    return " ".join(unescape(block.attributes.get("data-bookmark", words)).split())


def _subjects(css: str, name: str) -> set[tuple[str, str]]:
    """The tag and class that end each selector of a rule that sets this property to `avoid`."""
    rules = _RULE.findall(_COMMENT.sub("", css)) if f"{name}: avoid" in css else []
    selectors = (s for each, body in rules if f"{name}: avoid" in body for s in each.split(","))
    return {(found[1], found[2] or "") for s in selectors if (found := _SUBJECT.search(s.strip()))}


def _is_among(block: Block, subjects: set[tuple[str, str]]) -> bool:
    classes = block.attributes.get("class", "").split()
    return (block.tag, "") in subjects or any(
        (block.tag, name) in subjects or ("", name) in subjects for name in classes
    )
