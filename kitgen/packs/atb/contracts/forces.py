"""`contract.force-rating`: how good the allies and the enemy are."""

from kitgen.engine.turn import Turn
from kitgen.model.contract import Force, Party, Quality
from kitgen.model.people import Level
from kitgen.model.working import Modifier
from kitgen.packs.base.universe.factions import CLAN, HOUSE, PIRATES, REBELS
from kitgen.rules.tables import Row

ALLY = "ally"
ENEMY = "enemy"


def roll_forces(
    turn: Turn, subject: str, employer: Party, enemy: Party, mission: str
) -> tuple[Force, Force]:
    """The allies, and the enemy as reported."""
    allies = roll_force(turn, subject, ALLY, employer, enemy, mission)
    return allies, roll_force(turn, subject, ENEMY, employer, enemy, mission)


def roll_force(
    turn: Turn, subject: str, side: str, employer: Party, enemy: Party, mission: str
) -> Force:
    table = turn.rules.column("contract.force-modifiers")
    conditions = [
        _enemy_condition(enemy),
        mission,
        turn.rules.row("contract.employer-class", employer.kind).text("forces", ""),
    ]
    both = [row for condition in conditions if (row := table.get(condition))]
    early = table.get("early")
    quality_only = [early] if early and turn.today.year <= early.integer("through") else []

    def roll(column: str, rows: list[Row]) -> Row:
        plus = [Modifier(label=row.label, value=row.integer(side)) for row in rows]
        key = f"{subject}.{side}-{column}"
        return turn.roll("contract.force-rating", key, {"roll": column}, plus=plus).row

    skill = roll("skill", both).choice(Level)
    quality = roll("quality", both + quality_only)
    if quality.result == "primitive":
        return Force(skill=skill, quality=Quality.F, primitive=True)
    return Force(skill=skill, quality=quality.choice(Quality))


def _enemy_condition(enemy: Party) -> str:
    if enemy.kind == CLAN:
        return enemy.units
    if enemy.kind in (REBELS, PIRATES):
        return enemy.kind
    return "" if enemy.kind == HOUSE else "minor-enemy"
