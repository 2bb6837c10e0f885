"""The classes of ship that kitgen knows by name (`ship.classes`)."""

import re
from typing import NamedTuple

from kitgen.model.holdings import ShipKind
from kitgen.model.names import slug
from kitgen.rules.rulebook import Rules


class ShipClass(NamedTuple):
    name: str
    kind: ShipKind
    year: int  # in which the first was built
    tons: int | None  # none where `ship.hulls` gives them
    shape: str
    chassis: str  # as MegaMek spells it


def ship_classes(rules: Rules) -> dict[str, ShipClass]:
    return {
        row.key: ShipClass(
            row.label,
            ShipKind(row.text("kind")),
            row.integer("year"),
            row.integer("tons", 0) or None,
            row.text("shape", "aerodyne"),
            row.text("megamek", row.label),
        )
        for row in rules.column("ship.classes").rows
    }


def class_id(name: str) -> str:
    """`Union-class DropShip` as `union`."""
    return re.sub("-(class-)?(jumpship|dropship|class)$", "", slug(name))
