"""A d66 table that gives each die a place of its own, rewritten with one column of rolls."""

import re
from collections.abc import Iterator

from kitgen.importers.cells import Line
from kitgen.rules.spans import parse_span

_FACES = list("123456")
_ONE_DIE = re.compile(r"((first|second|1st|2nd) )?(1?d6|die)( [12])?|tens|units|ones", re.I)


def as_tens_and_units(header: list[str], body: list[Line]) -> tuple[list[str], list[Line]]:
    """Any other table comes back as it is."""
    if header[1:] == _FACES and [cells[0] for _, cells in body] == _FACES:
        return ["d66", "Result"], [
            (line, [tens + units, result])
            for line, (tens, *results) in body
            for units, result in zip(_FACES, results, strict=False)
        ]
    if len(header) > 2 and all(map(_ONE_DIE.fullmatch, header[:2])):
        return ["d66", *header[2:]], list(_paired(body))
    return header, body


def _paired(body: list[Line]) -> Iterator[Line]:
    """The first die is often written once, beside the first of its rows."""
    tens = ""
    for line, cells in body:
        first, second, *rest = [*cells, ""]
        tens = first or tens
        for digit in _shown(tens) or [tens]:
            units = _shown(second) or [second]
            yield line, [f"{digit}{units[0]}..{digit}{units[-1]}", *rest[:-1]]


def _shown(roll: str) -> list[str]:
    span = parse_span(roll)
    return [face for face in _FACES if span and int(face) in span]
