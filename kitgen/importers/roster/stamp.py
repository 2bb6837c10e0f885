"""The last cell of an exported row: whose it is, and a fingerprint of each other cell.

With it an import tells what the GM edited from what play has changed since, on any computer.
"""

import re
from base64 import b32encode
from collections.abc import Mapping
from decimal import Decimal
from hashlib import sha256
from typing import NamedTuple

from kitgen.importers.spellings import figure

# A stamp holds its fingerprints in this order, so a new column goes at the end.
COLUMNS = (
    "name", "callsign", "role", "officer", "gunnery", "piloting", "skill", "unit", "tons", "lance",
    "player", "age", "xp", "hits", "kills", "edge", "leadership", "tactics", "strategy",
    "negotiation", "function", "trade", "crew", "abilities", "notes",
    "kind", "bv", "price", "walk", "jump", "tech", "state", "mothballed", "mini", "ammo",
)  # fmt: skip
_TEXT = ("name", "callsign", "unit", "lance", "player", "trade", "notes", "mini")
_LENGTH = 4
_STAMP = re.compile(rf"([a-z0-9-]*):([a-z0-9-]*):((?:[a-z2-7]{{{_LENGTH}}}|\.){{{len(COLUMNS)}}})")


class Stamp(NamedTuple):
    person: str  # an id, or empty
    unit: str
    prints: dict[str, str]

    def had(self, column: str, cell: object) -> bool:
        return self.prints[column] == fingerprint(column, cell)


def fingerprint(column: str, cell: object) -> str:
    """The same however a spreadsheet spells the number when it saves."""
    text = " ".join(str(cell).split())
    if column not in _TEXT:
        number = Decimal(cell) if isinstance(cell, int | Decimal) else figure(str(cell))
        text = text.lower() if number is None else f"{number.normalize():f}"
    digest = sha256(text.encode(errors="replace")).digest()
    return b32encode(digest)[:_LENGTH].decode().lower() if text else "."


def write_stamp(person: str, unit: str, cells: Mapping[str, object]) -> str:
    return f"{person}:{unit}:{''.join(fingerprint(column, cells[column]) for column in COLUMNS)}"


def read_stamp(cell: str) -> Stamp | None:
    if not (found := _STAMP.fullmatch(cell.lower())):
        return None
    prints = re.findall(rf"\.|.{{{_LENGTH}}}", found[3])
    return Stamp(found[1], found[2], dict(zip(COLUMNS, prints, strict=True)))
