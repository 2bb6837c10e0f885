"""A roster typed as a list: `1. Capt. Mara Voss - Marauder MAD-3R (3/4)`."""

import re
from collections.abc import Sequence

from kitgen.importers.cells import Line
from kitgen.importers.parts import Part
from kitgen.importers.roster import words
from kitgen.rules.catalogue import Catalogue

_HEADER = ["Name", "Unit", "G/P", "Role", "Notes"]
_BULLET = re.compile(r"^(\d{1,3}[.)]|[-*•]) +")
_SKILLS = re.compile(r"[(\[]?\b(\d ?/ ?\d)\b[)\]]?")
_BETWEEN = re.compile(r" [-–—] |: ")


def as_table(catalogue: Catalogue, lines: Sequence[Line]) -> list[Part]:
    """None, unless every line is one cell and some of them name a person and a unit."""
    if any(sum(map(bool, cells)) > 1 for _, cells in lines):
        return []
    body = [(line, _cells("".join(cells), catalogue)) for line, cells in lines]
    has_units = any(cells[0] and catalogue.variants(cells[1]) for _, cells in body)
    return [Part(None, _HEADER, body)] if has_units else []


def _cells(text: str, catalogue: Catalogue) -> list[str]:
    if words.section(text):
        return [text, "", "", "", ""]
    skills = _SKILLS.search(text)
    pieces = _BETWEEN.split(_SKILLS.sub("", _BULLET.sub("", text), count=1))
    pieces = [piece for each in pieces if (piece := each.strip(" -–—"))]
    unit = next((piece for piece in reversed(pieces) if catalogue.variants(piece)), "")
    name, *rest = [piece for piece in pieces if piece is not unit] or [""]
    role = next(filter(words.role, rest), "")
    rest = [piece for piece in rest if piece is not role]
    unit = unit or (rest.pop(0) if rest and not role else "")
    return [name, unit, skills[1] if skills else "", role, "; ".join(rest)]
