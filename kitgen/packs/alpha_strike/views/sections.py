"""The map in inches, and the form's boxes for a card's damage."""

from collections.abc import Sequence
from fractions import Fraction

from kitgen.model.battle import Battlefield, Zone
from kitgen.model.units import Damage
from kitgen.packs.alpha_strike.damage import ARMOR, STRUCTURE
from kitgen.packs.base.battles.scenario import read_fraction
from kitgen.packs.base.papers.briefing.diagram import (
    ABOVE,
    Board,
    Diagram,
    Mark,
    Paths,
    bearing,
    drawn,
)
from kitgen.packs.base.papers.sections import DamageBoxes, PaperSections
from kitgen.rules.rulebook import Rules
from kitgen.views.form import Question

Box = tuple[float, float, float, float]  # west, north, east and south, in inches
_FOOT = 12
_HATCH = 1.6  # millimetres between its lines


class Table(Board):
    """Its columns and rows are inches."""

    @property
    def width(self) -> float:
        return self.columns * self.pitch

    @property
    def height(self) -> float:
        return self.rows * self.pitch

    def place(self, across: float, down: float) -> str:
        return f"{self.x + across * self.pitch:.2f} {ABOVE + down * self.pitch:.2f}"

    def outline(self, boxes: Sequence[Box]) -> str:
        corners = ([(w, n), (e, n), (e, s), (w, s)] for w, n, e, s in boxes)
        return "".join("M" + "L".join(self.place(*c) for c in each) + "z" for each in corners)

    def hatching(self, boxes: Sequence[Box]) -> str:
        """Each line runs where across and down have the same sum."""
        gap, lines = _HATCH / self.pitch, []
        for west, north, east, south in boxes:
            for step in range(int((west + north) / gap) + 1, int((east + south) / gap) + 1):
                total = step * gap
                left, right = max(west, total - south), min(east, total - north)
                lines.append(
                    f"M{self.place(left, total - left)}L{self.place(right, total - right)}"
                )
        return "".join(lines)

    @property
    def feet(self) -> str:
        upright = (f"M{self.place(x, 0)}v{self.height:.2f}" for x in range(0, self.columns, _FOOT))
        level = (f"M{self.place(0, y)}h{self.width:.2f}" for y in range(0, self.rows, _FOOT))
        return "".join([*upright, *level])


def zone_boxes(zone: Zone, width: int, height: int, depth: int, centre: Fraction) -> list[Box]:
    if zone is Zone.CENTRE:
        x, y = float(width * (1 - centre) / 2), float(height * (1 - centre) / 2)
        return [(x, y, width - x, height - y)]
    if zone is Zone.ANY_EDGE:
        sides: list[Box] = [(x, depth, x + depth, height - depth) for x in (0, width - depth)]
        return [(0, 0, width, depth), (0, height - depth, width, height), *sides]
    east, south = bearing(zone)
    # As if it lay to the north and west.
    boxes: list[Box] = [(0, 0, width, depth) if south else (0, 0, depth, height)]
    if east and south:
        boxes = [(0, 0, width / 2, depth), (0, depth, depth, height / 2)]
    if east > 0:
        boxes = [(width - e, n, width - w, s) for w, n, e, s in boxes]
    return [(w, height - s, e, height - n) for w, n, e, s in boxes] if south > 0 else boxes


def draw_table(
    rules: Rules,
    field: Battlefield,
    marks: Sequence[tuple[Zone, Mark]],
    attack_from: Zone,
    room: float,
) -> Diagram:
    depth = rules.integer("strike.scale", "zone")
    centre = read_fraction(rules.row("strike.scale", "centre"))

    def paths(table: Table) -> Paths:
        own, enemy = (
            zone_boxes(zone, field.width, field.height, depth, centre)
            for zone in (field.own_zone, field.enemy_zone)
        )
        return Paths(
            table.feet, "", table.outline(own), table.outline(enemy), table.hatching(enemy), 0.18
        )

    return drawn(
        Table(field.width, field.height, depth, 1, 0), paths, field, marks, attack_from, room
    )


_FATES = (
    (Damage.UNDAMAGED.value, "In play"),
    (Damage.INOPERABLE.value, "Out"),
    (Damage.DESTROYED.value, "Blown up"),
)

SECTIONS = PaperSections(
    diagram=draw_table,
    damage_boxes=DamageBoxes(
        state=Question("damage", "At the end", "choice", 48, _FATES, required=True),
        own=(Question(ARMOR, "Armor", "text", 15), Question(STRUCTURE, "Structure", "text", 17)),
        line=Question("crits", "Crits", "text", 0),
        aside="count every marked bubble on the card, old ones too",
        reminder=(
            "OUT: its structure is gone, or a second engine hit or a dead crew stopped it. BLOWN "
            "UP: an ammunition explosion or a Unit Destroyed critical left nothing to rebuild. "
            "CRITS: copy the letters from the card, such as E, FC or W2, and add K if the crew was "
            "killed. Repairs and wounds follow from these."
        ),
    ),
)
