"""A chapter's parts as the blocks that a template prints, in bands of columns."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import count, groupby

from kitgen.packs.base.papers.booklet.index import passages
from kitgen.packs.base.papers.booklet.parts import Mark, Part, Placed
from kitgen.packs.base.papers.booklet.sheet import Setting, Sheet, sheet_of

_FEW_LINES = 420  # letters
_RULED = re.compile(r"^(?=.*\|)(?=.*-)[-|: ]+$", re.MULTILINE)  # under a table's headings


@dataclass(frozen=True)
class Box:
    kind: str  # box, card, example or worksheet
    title: str
    blocks: tuple["Block", ...]


@dataclass(frozen=True)
class Block:
    """Prose, a table, a box, or only an anchor."""

    markdown: str = ""
    sheet: Sheet | None = None
    box: Box | None = None
    anchor: str = ""
    term: str = ""  # for the index
    is_listed: bool = False  # in the contents
    is_wide: bool = False
    spread: str = ""  # the same for blocks that are kept on one opening

    @property
    def dashes(self) -> str:
        """For each table in it, how many stand under each heading. They size a worksheet."""
        lines = _RULED.findall(self.markdown)
        return ";".join(" ".join(str(len(run)) for run in re.findall("-+", line)) for line in lines)

    @property
    def only_leads(self) -> bool:
        """An anchor or a bare heading, which belongs with what follows."""
        text = self.markdown.strip()
        return not (self.sheet or self.box or "\n" in text or text[:1] not in ("", "#"))


@dataclass(frozen=True)
class Band:
    """Blocks that run in columns, or in one across the page."""

    columns: int
    blocks: tuple[Block, ...]


def _is_too_short(blocks: Sequence[Block]) -> bool:
    """For two columns: beside a wide table, a few lines would leave the second one empty."""
    is_prose = not any(block.sheet or block.box for block in blocks)
    return is_prose and sum(len(block.markdown) for block in blocks) < _FEW_LINES


def within(blocks: Iterable[Block]) -> Iterator[Block]:
    """With those in boxes."""
    for block in blocks:
        yield block
        yield from block.box.blocks if block.box else ()


class Setter:
    def __init__(self, setting: Setting) -> None:
        self.setting = setting
        self.anchors = (f"passage-{number}" for number in count(1))
        self.spreads: dict[object, str] = {None: ""}

    def bands(self, parts: Iterable[Part]) -> tuple[Band, ...]:
        blocks = list(self._boxed(parts))
        for place in reversed(range(len(blocks) - 1)):
            if blocks[place].only_leads:
                blocks[place] = replace(blocks[place], is_wide=blocks[place + 1].is_wide)
        runs = [(is_wide, tuple(run)) for is_wide, run in groupby(blocks, lambda b: b.is_wide)]
        return tuple(
            Band(1 if is_wide or (len(runs) > 1 and _is_too_short(run)) else 2, run)
            for is_wide, run in runs
        )

    def _boxed(self, parts: Iterable[Part]) -> Iterator[Block]:
        for box, run in groupby(parts, lambda part: part.box):
            blocks = tuple(block for part in run for block in self._placed(part))
            if box is None:
                yield from blocks
                continue
            is_listed = bool(box.name) and box.kind != "example"
            yield Block(
                box=Box(box.kind, box.name, tuple(replace(b, is_listed=False) for b in blocks)),
                anchor=next(self.anchors),
                term=box.name * is_listed,
                is_listed=is_listed,
                is_wide=any(block.is_wide for block in blocks),
                spread=blocks[0].spread,
            )

    def _placed(self, part: Part) -> Iterator[Block]:
        spread = self.spreads.setdefault(part.spread, f"spread-{len(self.spreads)}")
        for block in self._blocks(part):
            # The terms of an example or a battle's card are no news to the index.
            term = block.term if block.sheet or not part.box or part.box.kind == "box" else ""
            yield replace(block, term=term, spread=spread, is_wide=block.is_wide or part.is_wide)

    def _blocks(self, part: Part) -> Iterator[Block]:
        content = part.content
        if isinstance(content, Mark):
            yield Block(anchor=content.anchor)
        elif isinstance(content, Placed):
            sheet = sheet_of(self.setting, content, is_wide=part.is_wide)
            title, is_wide = sheet.ref.title, any(grid.is_wide for grid in sheet.grids)
            yield Block(
                sheet=sheet, anchor=sheet.ref.anchor, term=title, is_listed=True, is_wide=is_wide
            )
        else:
            for markdown, term in passages(content):
                is_listed = markdown.startswith("## ") and not term[:1].isdigit()  # not a step
                yield Block(markdown, anchor=next(self.anchors), term=term, is_listed=is_listed)
