"""Rolling a weight class, a Star League prize or a civilian vehicle."""

from collections.abc import Collection

from kitgen.engine.turn import Turn
from kitgen.model.units import Machine, Technology, Weight
from kitgen.packs.base.universe.assignment_tables import model_in, roll_built


def roll_royal(turn: Turn, subject: str, weight: Weight) -> Machine:
    row = roll_built(turn, "special.royal", subject, {"weight": weight})
    return model_in(turn, row, tech=Technology.ADVANCED, lostech=True)


def roll_weight(turn: Turn, subject: str, allowed: Collection[Weight] = tuple(Weight)) -> Weight:
    if len(allowed) == 1:
        return next(iter(allowed))
    rolled = turn.roll("market.weight", subject, reroll=lambda r: r.choice(Weight) not in allowed)
    return rolled.row.choice(Weight)


def roll_civilian(turn: Turn, subject: str, kind: str | None = None) -> Machine:
    kind = kind or turn.roll("civilian.type", subject).result
    row = roll_built(turn, "civilian.model", subject, {"kind": kind})
    if row.result == "heavy-apc":
        row = turn.roll("civilian.heavy-apc", subject).row
    return model_in(turn, row)
