"""A handout of the GM's, as a letter, an order, an intelligence report or a news sheet."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from datetime import date
from itertools import accumulate
from zlib import crc32

from kitgen.model.battle import Method
from kitgen.model.company import Company
from kitgen.model.contract import Stage
from kitgen.model.effects import handout_id
from kitgen.model.errors import KitgenError, refuse_file
from kitgen.model.journal import GM
from kitgen.model.messages import Message
from kitgen.model.names import find, slug
from kitgen.packs.base.house.handouts import facts_of, of_the_day
from kitgen.rules.handouts import FOLDER, PICTURE, PLACEHOLDER, Handout, Kind
from kitgen.views.frame import Frame, Stamp
from kitgen.views.request import Request

_MARKUP = re.compile(r"[\\`*_{}\[\]()#+.!|>-]")
# A news sheet's length, in lines of one column. Two columns cannot run on to another page.
_LINE_LETTERS, _PICTURE_LINES, _MOST_LINES_IN_A_COLUMN = 48, 15, 36
_LONGEST_CLOSING = 800
_STAMPS = {Kind.INTELLIGENCE: "Secret"}


@dataclass(frozen=True)
class Block:
    """Markdown, or a picture with its caption."""

    text: str
    picture: bytes = b""

    @property
    def lines(self) -> int:
        rows = sum(len(row) // _LINE_LETTERS + 1 for row in self.text.splitlines())
        return rows + 1 + _PICTURE_LINES * bool(self.picture)


@dataclass(frozen=True)
class HandoutView:
    frame: Frame
    kind: str
    subject: str  # empty if the GM gave no title
    sender: str
    to: str
    date: str
    world: str
    serial: str
    stamp: Stamp | None
    columns: tuple[tuple[Block, ...], ...]
    closing: str  # the last paragraph, which keeps the signature from standing alone on a page

    @property
    def monogram(self) -> str:
        """For the sender's seal: the first and last initials of the name, without any post."""
        words = [word for word in self.sender.partition(",")[0].split() if word[0].isalpha()]
        return "".join(word[0].upper() for word in words[-2:])


def handout_view(request: Request) -> HandoutView:
    company, today = request.find_company(), request.live.clock.date
    handout = _asked_for(request, company)
    heading, given = handout.heading, handout.release_to(company, today)
    day = given.date if given else heading.hold if isinstance(heading.hold, date) else today
    facts = _facts(request, company, day) | (given.facts if given else {})
    name = f"handout {handout.id}"
    frame = replace(request, gm_copy=not handout.is_open_to(company, today)).frame(
        request.live,
        company,
        document=heading.kind.label,
        title=_filled(handout.title, facts),
        name=name,
        day=day,
    )
    blocks = tuple(_blocks(request, handout, facts))
    stamp = _filled(heading.stamp or _STAMPS.get(heading.kind, ""), facts)
    blocks, closing = (blocks, "") if heading.kind is Kind.NEWS else _without_closing(blocks)
    number = crc32(handout.id.encode())
    return HandoutView(
        frame=replace(frame, revision=None),
        kind=heading.kind.value,
        subject=_filled(heading.title or "", facts),
        sender=_filled(heading.sender or "", facts),
        to=_filled(heading.to or "", facts),
        date=_filled(heading.date or "{{date}}", facts),
        world=facts["world"],
        serial=f"{day:%y%m}-{number % 9000 + 1000}",
        stamp=Stamp(stamp) if stamp and stamp.lower() != "none" else None,
        columns=_in_columns(blocks) if heading.kind is Kind.NEWS else (blocks,),
        closing=closing,
    )


def handout_ids(request: Request) -> list[str]:
    """A handout is no part of a month's own papers."""
    return [] if request.month else list(_readable(request, request.find_company()))


def is_new(request: Request) -> bool:
    """Released by the last battle that was played at the table, or since."""
    company = request.find_company()
    handout = request.rules.handouts[request.subject or ""]
    if not (given := handout.release_to(company, request.live.clock.date)):
        return False
    battles = (found.record for found in request.battles())
    played = (each.date for each in battles if each.result and each.result.method is Method.PLAYED)
    return given.date >= next(played, given.date)


def _readable(request: Request, company: Company) -> dict[str, Handout]:
    today = request.live.clock.date
    return {
        key: handout
        for key, handout in request.rules.handouts.items()
        if handout.is_open_to(company, today)
        or (request.audience == GM and handout.is_for(company))
    }


def _asked_for(request: Request, company: Company) -> Handout:
    """A refusal does not tell players whether a held handout exists."""
    handouts, typed = _readable(request, company), handout_id(request.subject or "")
    if not typed and len(handouts) == 1:
        return next(iter(handouts.values()))
    if not typed and handouts:
        raise KitgenError("Name the handout to print.", f"Choose from {', '.join(handouts)}.")
    fix = "Write one as house/handouts/NAME.md."
    if request.audience != GM:
        fix = Message("One that is held prints with {audience=gm}. See {handout.list}.")
    if not handouts:
        raise KitgenError("There is no handout for these readers.", fix)
    names = {key: [each.title] for key, each in handouts.items()}
    try:
        return handouts[find(typed, names, "handout")]
    except KitgenError as error:
        if request.audience == GM:
            raise
        raise KitgenError(error.problems[0].cause, error.problems[0].fix + " " + fix) from None


def _facts(request: Request, company: Company, day: date) -> dict[str, str]:
    """The contract is the one in hand, or else the last."""
    signed = (f.record for f in request.contracts() if f.record.stage is not Stage.OFFER)
    contract = request.live.running_contract(company) or next(signed, None)
    return facts_of(company, contract) | of_the_day(request.live.cash(company), day)


def _filled(text: str, facts: Mapping[str, str]) -> str:
    return PLACEHOLDER.sub(lambda found: facts[slug(found[1])], text)


def _blocks(request: Request, handout: Handout, facts: Mapping[str, str]) -> Iterator[Block]:
    # A name stays a name, whatever marks it has.
    plain = {key: _MARKUP.sub(r"\\\g<0>", v).replace("&", "&amp;") for key, v in facts.items()}
    text, start = handout.markdown, 0
    for found in [*PICTURE.finditer(text), None]:
        if prose := text[start : found.start() if found else None].strip("\n"):
            yield Block(_filled(prose, plain))
        if found:
            start = found.end()
            try:
                picture = request.read_illustration(found["name"].strip(), FOLDER)
            except KitgenError as error:
                problem = error.problems[0]
                refuse_file(handout.file, problem.cause, problem.fix, handout.line_at(start))
            yield Block(_filled(found["caption"], facts), picture)


def _without_closing(blocks: tuple[Block, ...]) -> tuple[tuple[Block, ...], str]:
    if not blocks or blocks[-1].picture or "```" in blocks[-1].text:
        return blocks, ""
    rest, _, last = blocks[-1].text.rstrip().rpartition("\n\n")
    if not last[:1].isalpha() or len(last) > _LONGEST_CLOSING or _is_a_heading(Block(rest)):
        return blocks, ""
    return (*blocks[:-1], *[Block(rest)] * bool(rest)), last


def _in_columns(blocks: tuple[Block, ...]) -> tuple[tuple[Block, ...], ...]:
    """Two that are as even as the paragraphs allow, if they fit the page."""
    parts = [
        part
        for block in blocks
        for part in ([block] if block.picture else map(Block, re.split(r"\n\s*\n", block.text)))
        if part.picture or part.text.strip()
    ]
    ends = list(accumulate(part.lines for part in parts))
    longer = {
        cut: max(ends[cut - 1], ends[-1] - ends[cut - 1])
        for cut in range(len(parts) - 1, 0, -1)
        if not _is_a_heading(parts[cut - 1])
    }
    cut = min(longer, key=longer.__getitem__, default=0)
    if not cut or longer[cut] > _MOST_LINES_IN_A_COLUMN or any("```" in b.text for b in blocks):
        return (blocks,)
    return tuple(parts[:cut]), tuple(parts[cut:])


def _is_a_heading(block: Block) -> bool:
    return block.text.strip().rpartition("\n")[2].startswith("#")
