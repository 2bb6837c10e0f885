"""What a trial layout shows: pages that end badly, pages to refer to, and sums to carry over."""

import re
from bisect import bisect_left
from collections.abc import Iterable, Mapping, Sequence
from html import unescape
from typing import NamedTuple

from kitgen.render.pluto.blocks import Block, Glue

_PAGE_REF = re.compile(r'(<a class="page-ref" href="#([^"]+)">)')
_LINE = 4.5  # mm. With less room than this, a paragraph starts here and its first line overleaf.
_NEAR_THE_TOP = 0.25  # of a page. Moving a block from there would leave the page nearly empty.


class Place(NamedTuple):
    """Of an element's top edge. Lengths are in millimetres."""

    page: int  # from 0
    down: float  # from the top of the type area


Places = Mapping[str, Place]


def first_stranded(
    glue: Sequence[Glue], places: Places, height: float, tried: Iterable[Block]
) -> Block | None:
    """The first block that must go overleaf. Those after it have yet to find their places."""
    last_tried = max((block.start for block in tried), default=-1)
    known = [each for each in glue if each.first.id in places and each.second.id in places]
    for each in known:
        page, down = places[each.second.id]
        page += each.second.tag != "tr" and height - down < _LINE
        if page == places[each.first.id].page + 1:
            block = _head_of_chain(each.first, known)
            is_low = places[block.id] > (page - 1, _NEAR_THE_TOP * height)
            if is_low and block.start > last_tried:
                return block
    return None


def _head_of_chain(block: Block, glue: Sequence[Glue]) -> Block:
    for each in reversed(glue):
        if each.first.start < block.start <= each.second.start:
            return _head_of_chain(each.first, glue)
    return block


def filler(block: Block, room: float) -> str:
    """PlutoPrint ignores a break before a table's row, so an empty row takes up the room."""
    if block.tag == "tr":
        return f'<tr class="filler"><td style="height: {room - 1:.2f}mm"></td></tr>'
    return ""


def break_rules(blocks: Iterable[Block]) -> str:
    return "".join(f'[id="{block.id}"] {{ break-before: page; }}' for block in blocks)


def with_page_numbers(html: str, places: Places) -> str:
    def numbered(link: re.Match[str]) -> str:
        return link[1] + (str(places[link[2]].page + 1) if link[2] in places else "")

    return _PAGE_REF.sub(numbered, html)


def carry_rules(rows: Sequence[Block], places: Places) -> str:
    """For each page that ends within the rows, the `data-carried` of its last, as in ledger.css."""
    if not rows:
        return ""
    rules = []
    for page in range(places[rows[0].id].page + 1, places[rows[-1].id].page + 1):
        last = rows[bisect_left(rows, page, key=lambda row: places[row.id].page) - 1]
        amount = unescape(last.attributes["data-carried"])
        rules += [
            f'@page :nth({page}) {{ @left-bottom {{ content: "Carried forward"; }}',
            f'@right-bottom {{ content: "{amount}"; }} }}',
            f'@page :nth({page + 1}) {{ @top-left {{ content: "Brought forward"; }}',
            f'@top-right {{ content: "{amount}"; }} }}',
        ]
    return "\n".join(rules)
