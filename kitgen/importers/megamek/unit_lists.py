"""`name_changes.txt` and `Units.txt`, and the catalogue that they complete."""

import csv
import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from decimal import ROUND_HALF_UP, Decimal
from itertools import product
from typing import NamedTuple

from kitgen.importers.megamek.files import UnreadableError
from kitgen.importers.pages import MOST_TITLE_LINES
from kitgen.model.units import Technology
from kitgen.rules.catalogue import Catalogue, Design

_MOST_RENAMINGS = 10
_GROUPED = re.compile(r"\d{1,3}(?:([,. '\xa0\u202f])\d{3})(?:\1\d{3})*(?:(?!\1)[.,](\d+))?")
_PLAIN = re.compile(r"\d{1,12}([.,]\d{1,20})?([eE]\+?0?\d)?")


class Figures(NamedTuple):
    name: str
    bv: int
    price: Decimal


def read_renames(text: str) -> dict[str, str]:
    rows = (line.split("|") for line in text.splitlines() if not line.lstrip().startswith("#"))
    return {row[0].strip(): row[1].strip() for row in rows if len(row) > 1}


def read_figures(text: str, skip: Callable[[str, int], None]) -> Iterator[Figures]:
    """Columns go by their headings. A spreadsheet may have saved it with another separator."""
    lines = text.splitlines()
    for start, separator in product(range(min(len(lines), MOST_TITLE_LINES)), "|\t;,"):
        headings = [cell.lower() for cell in _cells(lines[start], separator)]
        if {"chassis", "model", "bv", "cost"} <= {*headings}:
            break
    else:
        raise UnreadableError("It has no columns headed Chassis, Model, BV and Cost.")
    columns = [headings.index(heading) for heading in ("chassis", "model", "bv", "cost")]
    for number, line in enumerate(lines[start + 1 :], start + 2):
        cells = _cells(line, separator)
        if len(cells) < 2 or not any(cells):
            continue  # a unit's notes run on over several lines
        if len(cells) <= max(columns):
            skip("The row is cut short.", number)
            continue
        chassis, model, bv, cost = (cells[column] for column in columns)
        value, price = _whole(bv), _whole(cost)
        if value is None or price is None or value > 10**6 or price >= 10**12:
            skip(f"BV {bv[:20]!r} or cost {cost[:20]!r} is not a usable number.", number)
        else:
            yield Figures(f"{chassis} {model}".strip(), int(value), price)


def _cells(line: str, separator: str) -> list[str]:
    # MegaMek quotes nothing, though names hold quotation marks.
    is_unquoted = (separator == "|" and '"|"' not in line) or len(line) > csv.field_size_limit()
    cells = line.split(separator) if is_unquoted else next(csv.reader([line], delimiter=separator))
    return [cell.strip() for cell in cells]


def _whole(text: str) -> Decimal | None:
    """MegaMek writes whole numbers, so `1.897` and `1,897` both hold a thousands mark."""
    if grouped := _GROUPED.fullmatch(text):
        text = text.replace(grouped[1], "")
    if not _PLAIN.fullmatch(text or "0"):
        return None
    return Decimal(text.replace(",", ".") or 0).to_integral_value(ROUND_HALF_UP)


def complete_catalogue(
    designs: Iterable[Design],
    renames: Mapping[str, str],
    figures: Iterable[Figures],
    starter: Catalogue,
) -> Catalogue:
    """The folder's designs under their old names too. Ours fill whatever the folder lacks."""
    theirs = {design.name: design for design in designs}
    for old, new in renames.items():
        for _ in range(_MOST_RENAMINGS):
            new = new if new in theirs else renames.get(new, new)
        if new in theirs and old not in theirs and old:
            theirs[new].aliases.append(old)
    found, missing = Catalogue(theirs.values()), []
    for ours in starter.designs.values():
        if design := found.get(ours.name):
            design.bv, design.price = design.bv or ours.bv, ours.price
            design.lostech, design.estimated = ours.lostech, list(ours.estimated)
            design.tech = ours.tech if ours.tech is Technology.PRIMITIVE else design.tech
            design.aliases += [name for name in (ours.name, *ours.aliases) if name != design.name]
        else:
            missing.append(ours.model_copy(deep=True))
    catalogue = Catalogue([*missing, *theirs.values()])
    # A row under the very name comes last, and so wins over one that is only spelt like it.
    for name, bv, price in sorted(figures, key=lambda row: row.name in catalogue.designs):
        if design := catalogue.get(name):
            design.bv, design.price = bv or design.bv, price or design.price
            design.estimated = [] if price else design.estimated
    return catalogue
