"""`infantry.type`: a platoon's equipment, as the unit in which its soldiers are seated."""

from kitgen.engine.turn import Turn
from kitgen.model.names import slug
from kitgen.model.units import Machine, Unit, UnitKind
from kitgen.rules.rulebook import Rules

FOOT = "foot"


def roll_platoon(turn: Turn, subject: str) -> tuple[Machine, int]:
    """The platoon's equipment, and its number of soldiers."""
    movement, weapon = (
        turn.roll("infantry.type", f"{subject}.{feature}", {"feature": feature}).result
        for feature in ("movement", "weapon")
    )
    return outfit(turn.rules, movement, weapon), full_strength(turn.rules, movement)


def full_strength(rules: Rules, movement: str) -> int:
    return rules.row("infantry.movement", movement).integer("soldiers")


def outfit(rules: Rules, movement: str, weapon: str) -> Machine:
    legs, arms = rules.row("infantry.movement", movement), rules.row("infantry.weapons", weapon)
    return Machine(
        name=f"{legs.label} {arms.label} Platoon",
        kind=UnitKind.INFANTRY,
        motive=legs.key,
        tons=legs.integer("tons"),
        bv=legs.integer("bv") + arms.integer("bv"),
        price=legs.number("price") + arms.number("price"),
        walk=legs.integer("walk"),
        jump=legs.integer("jump"),
    )


def movement_of(rules: Rules, platoon: Machine) -> str:
    row = rules.column("infantry.movement").get(platoon.motive or FOOT)
    return row.key if row else FOOT


def weapon_of(rules: Rules, platoon: Unit) -> str:
    """The one on its record, or else in its name, or else the table's first."""
    known = [row.key for row in rules.column("infantry.weapons").rows]
    named = [weapon for weapon in known if f"-{weapon}-" in f"-{slug(platoon.name)}-"]
    return next(w for w in (*map(slug, platoon.weapons), *named, *known) if w in known)


def is_on_foot(rules: Rules, unit: Machine) -> bool:
    return unit.kind is UnitKind.INFANTRY and movement_of(rules, unit) == FOOT
